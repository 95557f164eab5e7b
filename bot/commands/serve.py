"""`cuecard serve`, `cuecard worker` and the terminal chat: the agent in real time."""

import asyncio
import logging
import signal
import sys
from contextlib import AbstractAsyncContextManager, AsyncExitStack, suppress
from functools import partial

from bot.commands.health import beat
from bot.folder import Use
from bot.logs import logs_shown_by
from bot.settings import Settings
from bot.wiring import make_channels, make_queue, open_agent
from core.agent import Agent
from core.people.identity import TERMINAL_USER, owner_of
from core.people.pairing import pairing_code
from core.ports import SetupError

log = logging.getLogger(__name__)


async def serve_or_chat(settings: Settings) -> None:
    tokens = (settings.telegram_bot_token, settings.slack_bot_token, settings.slack_app_token)
    await (serve if any(tokens) else chat)(settings)


async def serve(settings: Settings) -> None:
    channels = make_channels(settings)
    if not channels:
        raise SetupError("No channel is set up. Run `cuecard setup`, or chat here with `cuecard chat`.")
    async with open_agent(settings, Use.ALONE) as agent:
        for channel in channels:
            agent.attach(channel)
        beating = asyncio.create_task(beat(settings.data, lambda: agent.runtime.db.write(owner_of)))
        inviting = asyncio.create_task(_invite_the_owner(agent))
        try:
            await _until_stopped(agent, settings, asyncio.Event())
        finally:
            beating.cancel()
            inviting.cancel()
            await asyncio.gather(beating, inviting, return_exceptions=True)


async def _invite_the_owner(agent: Agent) -> None:
    # After a token has been accepted, so that a wrong one gives its one line and no code to send to nobody.
    await agent.connected.wait()
    if code := await agent.runtime.db.write(pairing_code):
        print(f"Pairing code: {code}\nSend it to the bot in a direct message to become its owner.", flush=True)


async def work(settings: Settings) -> None:
    if not settings.redis_url:
        raise SetupError("A separate worker needs CUECARD_REDIS_URL. Without Redis, `cuecard serve` has its own.")
    async with open_agent(settings, Use.BESIDE) as agent:
        log.info("The worker is running")
        await _until_stopped(agent, settings, asyncio.Event())


async def chat(settings: Settings) -> None:
    from adapters.terminal.chat import TerminalChannel

    async with open_agent(settings, Use.ALONE_IF_FREE) as agent:

        async def finish() -> None:
            await agent.lanes.idle()
            await agent.flush()

        terminal = TerminalChannel(TERMINAL_USER, settings.data / "downloads", finish)
        agent.attach(terminal, only_user=TERMINAL_USER)
        print(
            "Cuecard. Try: remind me in 10 minutes to stretch · 提醒我明天给绿萝浇水 · /help\n"
            "Type a button's letter to press it, @PATH to send a file, /quit to leave.\n"
        )
        with terminal.restoring_the_keyboard(), logs_shown_by(terminal.aside):
            await _until_stopped(agent, settings, terminal.left, listen=False)
        if not sys.stdin.isatty():
            await agent.settle()
        await agent.flush()


async def _until_stopped(agent: Agent, settings: Settings, stop: asyncio.Event, *, listen: bool = True) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # Windows has no such handlers, and Ctrl-C cancels there anyway
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with AsyncExitStack() as stack:
        if settings.http and listen:
            await stack.enter_async_context(_http_server(agent, settings))
        await _serve_until(agent, settings, stop)


def _http_server(agent: Agent, settings: Settings) -> AbstractAsyncContextManager[None]:
    from adapters.http import listening

    host, _, port = settings.http.rpartition(":")
    routes = {where: partial(answer, agent.runtime) for where, answer in agent.runtime.registry.routes.items()}
    return listening(host.strip("[]"), int(port), routes)


async def _serve_until(agent: Agent, settings: Settings, stop: asyncio.Event) -> None:
    queue = make_queue(settings)
    serving, stopping = asyncio.create_task(agent.serve(queue)), asyncio.create_task(stop.wait())
    try:
        await asyncio.wait([serving, stopping], return_when=asyncio.FIRST_COMPLETED)
    finally:
        stopping.cancel()
        serving.cancel()
        try:
            with suppress(asyncio.CancelledError):
                await serving
        finally:
            await queue.close()
