import pytest

from adapters.model import OpenAIModel
from tests.fakes.model import FakeModel


@pytest.fixture
async def server():
    fake = FakeModel()
    await fake.start()
    yield fake
    await fake.stop()


@pytest.fixture
async def client(server):
    model = OpenAIModel("scripted", server.url, "sk-not-a-real-key")
    yield model
    await model.close()
