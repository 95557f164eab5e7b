import pytest

from tests.library.material import ENGLISH, write


@pytest.fixture
async def essays(tmp_path, ann):
    """Ann has sent two essays on architecture."""
    for path in write(tmp_path / "essays", ENGLISH):
        await ann.says("", file=path)
    return tmp_path / "essays"
