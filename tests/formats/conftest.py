import pytest
import pytest_asyncio
from aiohttp import web

from adapters.formats import Files


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def files():
    """One for a module, so that its child process starts once."""
    files = Files()
    yield files
    await files.close()


@pytest.fixture
async def serve():
    runners = []

    async def start(handle, **options):
        runners.append(web.ServerRunner(web.Server(handle)))
        await runners[-1].setup()
        await web.TCPSite(runners[-1], "127.0.0.1", 0, **options).start()
        return runners[-1].addresses[0][1]

    yield start
    for runner in runners:
        await runner.cleanup()
