"""The running agent: starts and stops the loops that receive messages, run jobs and send replies."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from datetime import datetime
from functools import partial

from core import (
    account,
    attention,
    calendar,
    connections,
    drafts,
    erasure,
    household,
    library,
    lists,
    mail,
    mcp,
    memory,
    metrics,
    pasted,
    projects,
    questions,
    reminders,
    routines,
    stages,
    tasks,
    understanding,
    watches,
    weather,
    web,
    workspace,
)
from core.clock import SimulatedClock
from core.conversation import discussion, export
from core.conversation.lanes import Lanes
from core.messages import LOCAL
from core.ports import Channel, Queue, SetupError, Unavailable, Webhook
from core.runtime import clock_watch
from core.runtime.sender import Sender
from core.runtime.worker import Worker
from core.store import leases
from core.store.database import OUTAGE
from core.tools import Feature, Runtime

log = logging.getLogger(__name__)

FEATURES: list[Feature] = [
    stages.feature,
    # The rest are in the order of the command menu.
    reminders.feature,
    lists.feature,
    household.feature,
    erasure.feature,
    memory.feature,
    library.feature,
    drafts.feature,
    tasks.feature,
    routines.feature,
    calendar.feature,
    watches.feature,
    mail.feature,
    web.feature,
    weather.feature,
    projects.feature,
    attention.feature,
    account.feature,
    discussion.feature,
    export.feature,  # Of summaries. After `account`, which restores the messages that they count.
    connections.feature,
    workspace.feature,
    mcp.feature,
    metrics.feature,
    questions.feature,
    pasted.feature,
    understanding.feature,
    clock_watch.feature,
]

_DRAIN_SECONDS = 6
"""Together with the sender's final flush, this fits in the ten seconds that Docker waits after SIGTERM."""


class Agent:
    def __init__(self, runtime: Runtime) -> None:
        self.runtime = runtime
        self.lanes = Lanes(runtime)
        self.worker = Worker(runtime)
        self.connected = asyncio.Event()
        """Set once any channel's service has accepted us."""
        self._senders: dict[str, Sender] = {}
        runtime.on_outbox = self._wake_sender

    def attach(self, channel: Channel, only_user: str | None = None) -> None:
        self.runtime.channels[channel.name] = channel
        self._senders[channel.name] = Sender(self.runtime, channel, only_user)

    async def serve(self, queue: Queue, *, talking: bool = True) -> None:
        """Run in real time until cancelled. Raises `SetupError` for a wrong token.

        With `talking=False` it is a worker: it runs turns and jobs, but neither receives nor sends messages.
        """
        connected = {name: asyncio.Event() for name in self._senders if talking}
        taking = _start(
            *(partial(self._listen, self.runtime.channels[name], event) for name, event in connected.items()),
            partial(self.worker.feed, queue),
            partial(queue.work, self.worker.take),
            partial(self.worker.sweep, queue),
            self.worker.run_punctual,
            self.lanes.watch,
        )
        finishing = _start(
            *(partial(run, self.runtime) for run in self.runtime.registry.backgrounds),
            *(partial(self._send, name, event) for name, event in connected.items()),
        )
        try:
            done, _ = await asyncio.wait(taking + finishing, return_when=asyncio.FIRST_EXCEPTION)
            for task in done:
                task.result()
        finally:
            await _stop(taking, again_after=0.5)
            await asyncio.gather(self.lanes.close(_DRAIN_SECONDS), self.worker.close(_DRAIN_SECONDS))
            await _stop(finishing)

    async def settle(self) -> None:
        """Run every turn and job that is due now, then return. An alternative to `serve`; `flush` sends the replies."""
        await self.lanes.idle()
        with suppress(*OUTAGE):
            await self.worker.clock_watch.look()
        tried: set[int] = set()
        while due := [job for job in await self.worker.next_due(self.runtime.clock.now(), 500) if job.id not in tried]:
            for job in due:
                tried.add(job.id)
                await self.worker.run_job(job.id)
            await self.lanes.idle()

    async def run_until(self, clock: SimulatedClock, moment: datetime) -> None:
        """Move a simulated clock, running and sending everything that falls due on the way, in order."""

        async def step(to: datetime) -> None:
            # What still waited when the clock moved on would count as late, or be overtaken by its repeat.
            await self.flush()
            self.worker.clock_watch.expected = to
            clock.set(to)
            await self.settle()

        await self.settle()
        while (due := await self.worker.next_due(moment)) and due[0].due > clock.now():
            await step(due[0].due)
        await step(moment)

    async def flush(self) -> None:
        for sender in self._senders.values():
            await sender.flush()

    async def close(self) -> None:
        await self.lanes.close(0)
        for channel in self.runtime.channels.values():
            await channel.close()

    def _wake_sender(self, channel: str) -> None:
        if sender := self._senders.get(channel):
            sender.wake()

    async def _listen(self, channel: Channel, connected: asyncio.Event) -> None:
        name = await channel.connect(self.runtime.registry.menu())
        if channel.name != LOCAL:
            log.info("Connected to %s as %s", channel.name, name)
        connected.set()
        self.connected.set()
        if channel.name == LOCAL or self.runtime.db.sqlite or isinstance(channel, Webhook):
            await channel.listen(self.lanes.receive)
        else:
            # Only one process may listen: Telegram refuses two pollers, and Slack would split messages between two.
            lease = f"listener:{channel.name}"
            await _run_with_lease(self.runtime, lease, lambda _: channel.listen(self.lanes.receive))

    async def _send(self, name: str, connected: asyncio.Event) -> None:
        await connected.wait()
        if name == LOCAL:
            await self._senders[name].run()
        else:
            await _run_with_lease(self.runtime, f"sender:{name}", self._senders[name].run)


async def _run_with_lease(
    runtime: Runtime, name: str, work: Callable[[leases.HeldLease], Coroutine[None, None, None]]
) -> None:
    """Run `work` whenever this process holds the named lease, and wait while another process holds it."""
    while True:
        with suppress(leases.LeaseLost, *OUTAGE):
            async with leases.claimed(runtime.db, name) as held:
                if held:
                    async with leases.kept_alive(runtime.db, held) as heartbeat:
                        task = asyncio.create_task(work(held))
                        try:
                            await asyncio.wait([task, heartbeat], return_when=asyncio.FIRST_COMPLETED)
                            if task.done():
                                task.result()
                        finally:
                            await _stop([task])
        await asyncio.sleep(1)


def _start(*loops: Callable[[], Awaitable[None]]) -> list[asyncio.Task[None]]:
    return [asyncio.create_task(_keep_running(loop)) for loop in loops]


async def _keep_running(loop: Callable[[], Awaitable[None]]) -> None:
    pause = 0.5
    while True:
        began = time.monotonic()
        try:
            return await loop()
        except SetupError:
            raise
        except Unavailable as error:
            log.warning("%s; trying again", error)
        except OUTAGE as error:
            log.warning("The database is not answering (%s); trying again", type(error).__name__)
        except Exception:
            log.exception("A background loop failed; restarting it")
        pause = 0.5 if time.monotonic() - began > 10 else min(pause * 2, 5)
        await asyncio.sleep(pause)


async def _stop(tasks: list[asyncio.Task[None]], again_after: float = 4) -> None:
    """Cancel the tasks until they end. Some network libraries swallow the first cancellation."""
    while running := [task for task in tasks if not task.done()]:
        for task in running:
            task.cancel()
        await asyncio.wait(running, timeout=again_after)
    await asyncio.gather(*tasks, return_exceptions=True)
