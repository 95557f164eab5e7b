import pytest

from core.agent import FEATURES
from tests.tasks.office import office


@pytest.fixture(autouse=True)
def outside(tmp_path):
    """Gives what has happened outside so far."""
    log = tmp_path / "outside.log"
    FEATURES.append(feature := office(log))
    yield lambda: log.read_text().splitlines()
    FEATURES.remove(feature)
