"""Cuecard as the benchmarks run it: serving in this process, or as `cuecard serve` in another."""

import asyncio
import os
import subprocess
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from adapters.terminal.local import LocalChannel, local_message
from bench.measure import ROOT
from bench.servers import InstantTelegram, listening
from bot.presence import Use
from bot.settings import Settings
from bot.wiring import make_queue, open_agent
from core.agent import Agent
from core.messages import Outgoing


class Watched(LocalChannel):
    def __init__(self) -> None:
        super().__init__()
        self.replies: asyncio.Queue[tuple[float, Outgoing]] = asyncio.Queue()

    async def send(self, message: Outgoing) -> str:
        self.replies.put_nowait((time.perf_counter(), message))
        return await super().send(message)


@dataclass
class Chat:
    agent: Agent
    channel: Watched

    async def ask(self, text: str, user: str = "ann") -> tuple[float, Outgoing]:
        """The reply, and the seconds from receiving the message to handing that to the channel."""
        started = time.perf_counter()
        await self.agent.lanes.receive(local_message(user, text))
        sent, reply = await asyncio.wait_for(self.channel.replies.get(), 60)
        await asyncio.sleep(0.02)
        return sent - started, reply

    async def remind(self, text: str, user: str = "ann") -> float:
        took, reply = await self.ask(text, user)
        assert "undo" in [button.action for row in reply.buttons for button in row], reply.text
        return took


@asynccontextmanager
async def chatting(data: Path, **options: Any) -> AsyncIterator[Chat]:
    """An agent that is serving, with its queue and all its background work."""
    settings = Settings(_env_file=None, data=data, tz="Asia/Shanghai", **options)
    async with open_agent(settings, Use.ALONE) as agent:
        channel, queue = Watched(), make_queue(settings)
        agent.attach(channel)
        serving = asyncio.create_task(agent.serve(queue))
        try:
            yield Chat(agent, channel)
        finally:
            serving.cancel()
            with suppress(asyncio.CancelledError):
                await serving
            await queue.close()


@asynccontextmanager
async def served(data: Path, **settings: str) -> AsyncIterator[tuple[InstantTelegram, int]]:
    """`cuecard serve`, once it is polling Telegram, and its process id."""
    telegram = InstantTelegram()
    async with listening(telegram.answer) as url:
        settings |= {"CUECARD_DATA": str(data), "TELEGRAM_BOT_TOKEN": "1:bench", "CUECARD_TELEGRAM_URL": url}
        env = os.environ | settings | {"PYTHONPATH": str(ROOT), "CUECARD_LOG_LEVEL": "WARNING"}
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-m", "bot", "serve", env=env, cwd=data.parent, stdout=subprocess.DEVNULL
        )
        try:
            await asyncio.wait_for(telegram.polled.wait(), 120)
            yield telegram, process.pid
        finally:
            process.terminate()
            await process.wait()
