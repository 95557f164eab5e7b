"""Each adapter, through its real SDK, against its loopback server."""

import asyncio
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime

import pytest

from adapters.slack import SlackChannel
from adapters.telegram import TelegramChannel
from core.messages import Command, Outgoing
from tests.fakes.slack import FakeSlack
from tests.fakes.telegram import FakeTelegram

COMMANDS = [
    Command("help", {"en": "What I can do", "zh": "我能做什么"}),
    Command("remind", {"en": "Set a reminder", "zh": "设置提醒"}),
]


class Line:
    """A channel, the server at its other end, and a stand-in for the inbox."""

    commands = COMMANDS

    def __init__(self, server):
        self.server, self.heard, self.channels = server, [], []
        self.disk_full, self.refusals = False, 0
        self.channel = self.listening = None

    def another(self, **settings):
        server = self.server
        if server.name == "telegram":
            channel = TelegramChannel(**{"token": server.token, "url": server.url} | settings)
        else:
            tokens = {"bot_token": server.bot_token, "app_token": server.app_token, "url": server.url}
            channel = SlackChannel(**tokens | settings)
        self.channels.append(channel)
        return channel

    async def start(self, **settings):
        await self.stop()
        self.channel = self.another(**settings)
        await self.channel.connect(COMMANDS)
        self.listening = asyncio.create_task(self.channel.listen(self.receive))

    async def stop(self):
        if self.listening:
            self.listening.cancel()
            with suppress(asyncio.CancelledError):
                await self.listening

    async def receive(self, incoming):
        if self.disk_full:
            self.refusals += 1
            raise OSError(f"No space left for {incoming.text}")
        self.heard.append(incoming)

    async def refused(self, times=1):
        async with asyncio.timeout(10):
            while self.refusals < times:
                await asyncio.sleep(0.01)

    async def send(self, text, **more):
        user, chat = self.server.account("ann"), self.server.chat("ann")
        return await self.channel.send(Outgoing(user, more.pop("chat", chat), text, datetime.now(UTC), **more))


@asynccontextmanager
async def opened(server):
    await server.start()
    line = Line(server)
    await line.start()
    yield line
    await line.stop()
    for channel in line.channels:
        await channel.close()
    await server.stop()
    assert server.violations == []


@pytest.fixture(params=[FakeTelegram, FakeSlack], ids=["telegram", "slack"])
async def line(request):
    async with opened(request.param()) as line:
        yield line


@pytest.fixture
async def telegram():
    async with opened(FakeTelegram()) as line:
        yield line


@pytest.fixture
async def slack():
    async with opened(FakeSlack()) as line:
        yield line
