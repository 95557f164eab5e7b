import pytest

from tests.pictures.samples import slanted_photo


@pytest.fixture
def as_file(tmp_path):
    def write(name, data):
        (tmp_path / name).write_bytes(data)
        return tmp_path / name

    return write


@pytest.fixture
def poster(as_file):
    return as_file("poster.jpg", slanted_photo("Harbour Jazz\n20 March, 7 pm"))
