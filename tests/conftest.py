import gc
import os
from contextlib import ExitStack

import pytest

from tests import shortcuts
from tests.fakes.model import FakeModel
from tests.fakes.services import FakeServices
from tests.forks import Forks
from tests.servers import new_database
from tests.world import World

CHANNELS = ["local", "telegram", "slack"]


def pytest_configure():
    # As in the product. At Python's default, garbage collection takes a fifth of the time.
    gc.set_threshold(50_000)
    # Every core has a worker, so numpy's own threads would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def pytest_collection_finish():
    gc.freeze()


def pytest_generate_tests(metafunc):
    # A story runs on every channel; other tests use the local one.
    if "channel" in metafunc.fixturenames and "stories" in metafunc.definition.path.parts:
        metafunc.parametrize("channel", CHANNELS)


@pytest.fixture(scope="session", autouse=True)
def shared_setup():
    with pytest.MonkeyPatch.context() as patch:
        shortcuts.install(patch)
        yield


@pytest.fixture(scope="session")
def forks():
    with ExitStack() as stack:
        yield Forks(stack)


@pytest.fixture(autouse=True)
def no_real_services(monkeypatch):
    """No test may reach the developer's own bot, model or data."""
    for name in list(os.environ):
        if name.startswith(("CUECARD_", "TELEGRAM_", "SLACK_", "OPENAI_")) and not name.startswith("CUECARD_TEST_"):
            monkeypatch.delenv(name)
    for name in ("CUECARD_TELEGRAM_URL", "CUECARD_SLACK_URL", "OPENAI_BASE_URL", "CUECARD_WEATHER_URL"):
        monkeypatch.setenv(name, "http://127.0.0.1:9")
    for name in ("CUECARD_GOOGLE_URL", "CUECARD_MICROSOFT_URL"):
        monkeypatch.setenv(name, "http://127.0.0.1:9")
    # Search then scans SQL. The index and the model take seconds to load, and have tests of their own.
    monkeypatch.setenv("CUECARD_INDEX_URI", "off")
    monkeypatch.setenv("CUECARD_SPEECH_MODEL", "off")
    monkeypatch.setenv("CUECARD_OCR", "off")


@pytest.fixture
def channel():
    return "local"


@pytest.fixture
def servers():
    """Settings for PostgreSQL and Redis where `make test-grown` has started them, and else none."""
    if not (server := os.environ.get("CUECARD_TEST_DATABASE_URL")):
        yield {}
        return
    # Tests that run side by side must not share a queue.
    number = os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw")
    redis = os.environ.get("CUECARD_TEST_REDIS_URL", "")
    with new_database(server) as url:
        yield {"database_url": url, "redis_url": redis and f"{redis.rpartition('/')[0]}/{number}"}


@pytest.fixture
async def world(tmp_path, channel, servers):
    world = World(tmp_path / "data", channel)
    await world.start(**servers)
    assert world.agent.runtime.db.sqlite == (not servers)
    yield world
    await world.stop()


@pytest.fixture
def ann(world):
    return world.person("ann")


@pytest.fixture
def bob(world):
    return world.person("bob")


@pytest.fixture
async def model(world):
    """Restarts the world with a scripted model."""
    fake = FakeModel()
    await fake.start()
    await world.restart(model="scripted", OPENAI_BASE_URL=fake.url)
    yield fake
    await fake.stop()


@pytest.fixture
async def services(world):
    """Restarts the world with web search, the weather and a web site on loopback."""
    fake = FakeServices(world.clock.now)
    await fake.start()
    await world.restart(search_url=fake.url, weather_url=fake.url, fetch_allow="127.0.0.1")
    yield fake
    await fake.stop()
