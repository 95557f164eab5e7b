"""The running agent: the features, and the loops that move messages and jobs."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import datetime
from functools import partial

from core import account, attention, connections, library, memory, metrics, projects, reminders
from core.clock import SimulatedClock
from core.conversation.lanes import Lanes
from core.messages import LOCAL
from core.ports import Channel, Queue, SetupError, Unavailable
from core.sender import Sender
from core.store import leases
from core.tools import Feature, Runtime
from core.worker import SWEEP_SECONDS, Worker

log = logging.getLogger(__name__)

FEATURES: list[Feature] = [
    # In the order of the command menu.
    reminders.feature,
    memory.feature,
    library.feature,
    projects.feature,
    attention.feature,
    account.feature,
    connections.feature,
    metrics.feature,
]

_DRAIN_SECONDS = 8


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

    async def serve(self, queue: Queue) -> None:
        """Work in real time until cancelled. Raises `SetupError` for a wrong token."""
        loops: list[Callable[[], Awaitable[None]]] = [
            partial(self.worker.feed, queue),
            partial(queue.work, self.worker.run_job),
            partial(self._sweep, queue),
            *(partial(run, self.runtime) for run in self.runtime.registry.backgrounds),
        ]
        connected = {name: asyncio.Event() for name in self._senders}
        listening = [
            asyncio.create_task(_keep_running(partial(self._listen, channel, connected[name])))
            for name, channel in self.runtime.channels.items()
        ]
        loops += [partial(self._send, name, event) for name, event in connected.items()]
        working = [asyncio.create_task(_keep_running(loop)) for loop in loops]
        try:
            done, _ = await asyncio.wait(listening + working, return_when=asyncio.FIRST_EXCEPTION)
            for task in done:
                task.result()
        finally:
            await _stop(listening)
            await self.lanes.close(_DRAIN_SECONDS)
            await _stop(working)

    async def settle(self) -> None:
        """In place of `serve`: finish all that is due now, then return. Nothing is sent until `flush`."""
        await self.lanes.idle()
        tried: set[int] = set()
        while due := [job for job in await self.worker.next_due(self.runtime.clock.now(), 500) if job.id not in tried]:
            for job in due:
                tried.add(job.id)
                await self.worker.run_job(job.id)
            await self.lanes.idle()

    async def run_until(self, clock: SimulatedClock, moment: datetime) -> None:
        """Move a simulated clock, running everything that falls due on the way, in order."""
        await self.settle()
        while (due := await self.worker.next_due(moment)) and due[0].due > clock.now():
            clock.set(due[0].due)
            await self.settle()
        clock.set(moment)
        await self.settle()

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
        await channel.listen(self.lanes.receive)

    async def _send(self, name: str, connected: asyncio.Event) -> None:
        await connected.wait()
        if name == LOCAL:
            return await self._senders[name].run()
        while True:
            async with leases.holding(self.runtime.db, f"sender:{name}") as held:
                if held:
                    await _while_held(self.runtime, held, self._senders[name].run())
            await asyncio.sleep(1)

    async def _sweep(self, queue: Queue) -> None:
        while True:
            await self.lanes.recover()
            await self.worker.sweep(queue)
            await asyncio.sleep(SWEEP_SECONDS)


async def _while_held(runtime: Runtime, held: leases.Held, work: Awaitable[None]) -> None:
    task = asyncio.ensure_future(work)
    try:
        while not task.done():
            await asyncio.wait([task], timeout=leases.SECONDS / 3)
            await runtime.db.write(held.check)
        task.result()
    finally:
        await _stop([task])


async def _keep_running(loop: Callable[[], Awaitable[None]]) -> None:
    pause = 0.5
    while True:
        try:
            return await loop()
        except SetupError:
            raise
        except Unavailable as error:
            log.warning("%s; trying again in %.0f s", error, pause)
        except Exception:
            log.exception("A background loop failed; restarting it in %.0f s", pause)
        await asyncio.sleep(pause)
        pause = min(pause * 2, 10)


async def _stop(tasks: list[asyncio.Task[None]]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
