"""`cuecard serve`, `cuecard worker` and the terminal chat: the agent in real time."""

import asyncio
import logging
import signal
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial

from adapters import heap
from bot.commands.health import beat
from bot.logs import logs_shown_by
from bot.presence import Use
from bot.settings import Settings
from bot.wiring import make_channels, make_queue, open_agent
from core.agent import Agent
from core.people.identity import TERMINAL_USER
from core.people.pairing import pairing_code
from core.ports import Channel, Handler, SetupError, Webhook
from core.store.probe import try_writing

log = logging.getLogger(__name__)


async def serve_or_chat(settings: Settings) -> None:
    tokens = (settings.telegram_bot_token, settings.slack_bot_token, settings.slack_app_token)
    await (serve if any(tokens) else chat)(settings)


async def serve(settings: Settings) -> None:
    channels = make_channels(settings)
    if not channels:
        raise SetupError("No channel is set up. Run `cuecard setup`, or chat here with `cuecard chat`.")
    for channel in channels:
        if isinstance(channel, Webhook) and not settings.http:
            raise SetupError(f"To be called by {channel.name.title()}, set CUECARD_HTTP, such as 0.0.0.0:8080.")
    stop = _stop_signal()
    async with open_agent(settings, Use.SERVE) as agent, _on_duty(agent, settings, channels, talking=True):
        await _serve_until(stop, agent, settings)


async def _invite_the_owner(agent: Agent) -> None:
    # After a token has been accepted, so that a wrong one gives its one line and no code to send to nobody.
    await agent.connected.wait()
    if code := await agent.runtime.db.write(pairing_code):
        print(f"Pairing code: {code}\nSend it to the bot in a direct message to become its owner.", flush=True)


async def work(settings: Settings) -> None:
    if not settings.redis_url:
        raise SetupError("A separate worker needs CUECARD_REDIS_URL. Without Redis, `cuecard serve` has its own.")
    stop, channels = _stop_signal(), make_channels(settings)
    async with open_agent(settings, Use.WORK) as agent, _on_duty(agent, settings, channels, talking=False):
        log.info("The worker is running")
        await _serve_until(stop, agent, settings, talking=False)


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
            await _serve_until(_stop_signal(terminal.left), agent, settings)
        if not sys.stdin.isatty():
            await agent.settle()
        await agent.flush()


def _stop_signal(stop: asyncio.Event | None = None) -> asyncio.Event:
    stop = stop or asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # Windows has no such handlers, and Ctrl-C cancels there anyway
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop


@asynccontextmanager
async def _on_duty(agent: Agent, settings: Settings, channels: list[Channel], *, talking: bool) -> AsyncIterator[None]:
    """Run the heartbeat and the HTTP server. A worker connects the channels too, to fetch files."""
    for channel in channels:
        agent.attach(channel)
    async with AsyncExitStack() as stack:
        if settings.http:
            await _listen(stack, agent, settings, channels if talking else [], required=talking)
        chores = [asyncio.create_task(beat(settings.data, partial(try_writing, agent.runtime.db), worker=not talking))]
        chores.append(asyncio.create_task(heap.keep_trimmed()))
        if talking:
            chores.append(asyncio.create_task(_invite_the_owner(agent)))
        try:
            yield
        finally:
            for chore in chores:
                chore.cancel()
            await asyncio.gather(*chores, return_exceptions=True)


async def _listen(
    stack: AsyncExitStack, agent: Agent, settings: Settings, channels: list[Channel], *, required: bool
) -> None:
    from adapters.http import listening

    runtime = agent.runtime
    routes: dict[tuple[str, str], Handler] = {
        where: partial(answer, runtime) for where, answer in runtime.registry.routes.items()
    }
    routes |= {("POST", f"/{each.name}"): each.take for each in channels if isinstance(each, Webhook)}
    host, _, port = settings.http.rpartition(":")
    try:
        await stack.enter_async_context(listening(host.strip("[]"), int(port), routes))
    except SetupError as error:
        if required:
            raise
        # Workers often share the settings of the server beside them.
        log.warning("%s This worker goes on without an HTTP server.", error)


async def _serve_until(stop: asyncio.Event, agent: Agent, settings: Settings, *, talking: bool = True) -> None:
    queue = make_queue(settings)
    serving, stopping = asyncio.create_task(agent.serve(queue, talking=talking)), asyncio.create_task(stop.wait())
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
