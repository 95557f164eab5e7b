"""The product as people meet it, on any channel, with a simulated clock."""

import asyncio
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from adapters.terminal.local import LocalChannel, local_message
from bot.presence import Use
from bot.settings import Settings
from bot.wiring import make_channels, make_queue, open_agent
from core.clock import SimulatedClock
from core.messages import Quote
from core.people.identity import find_person
from core.tools import Context
from core.tools.events import Exporting
from tests.fakes.slack import FakeSlack
from tests.fakes.telegram import FakeTelegram

ZONE = ZoneInfo("Asia/Shanghai")
START = datetime(2027, 3, 10, 10, 18, tzinfo=ZONE)  # a Wednesday


@dataclass
class Shown:
    """A message as a person sees it."""

    user: str
    id: str
    text: str
    buttons: list = field(default_factory=list)
    silent: bool = False
    edit: bool = False
    file: object = None

    @property
    def labels(self):
        return [button.label for button in self.buttons]


class LocalPlatform:
    """The terminal's channel, with the same handles as the fake Telegram and Slack servers."""

    def __init__(self):
        self.channel = LocalChannel()
        self.violations = []
        self._said = {}

    @property
    def shown(self):
        return [
            Shown(m.user, id, m.text, [b for row in m.buttons for b in row], m.silent, bool(m.replaces), m.file)
            for id, m in self.channel.sent
        ]

    def account(self, name):
        return name

    async def say(self, name, text, *, reply_to=None, forward=None, file=None, at=None):
        quote = Quote(forward, "Priya", outside=True) if forward else None
        if reply_to:
            quote = Quote((self._said | {m.id: m.text for m in self.shown})[reply_to], platform_id=reply_to)
        incoming = replace(local_message(name, text, file=file, quote=quote), sent_at=at)
        self._said[incoming.platform_id] = text
        await self.receive(incoming)
        return incoming.platform_id

    async def edit(self, name, message_id, text):
        await self.receive(replace(local_message(name, text), platform_id=message_id, edited=True))

    async def press(self, name, button_id):
        await self.receive(local_message(name, press=button_id))


PLATFORMS = {"local": LocalPlatform, "telegram": FakeTelegram, "slack": FakeSlack}
PEOPLE = ("ann", "bob")
"""They are let in on every channel. On Telegram and Slack, anyone else is a stranger."""


class World:
    def __init__(self, folder, channel="local"):
        self.folder = folder
        self.channel = channel
        self.clock = SimulatedClock(START)
        self.settings = {"data": folder, "tz": ZONE.key}
        self.platform = PLATFORMS[channel]()
        self.platform.now = self.clock.now
        self._seen = 0

    async def start(self, **settings):
        self._running = AsyncExitStack()
        if self.channel != "local":
            await self.platform.start()
            self._running.push_async_callback(self.platform.stop)
            allowed = ",".join(f"{self.channel}:{self.platform.account(name)}" for name in PEOPLE)
            self.settings = {"allow": allowed} | self.platform.settings | self.settings
        self.settings |= settings
        opening = open_agent(Settings(_env_file=None, **self.settings), Use.ALONE, self.clock)
        self.agent = await self._running.enter_async_context(opening)
        if self.settings.get("redis_url"):
            self._send_jobs_through_redis()
        await self._connect()

    def _send_jobs_through_redis(self):
        """The simulated clock says when a job is due, and a real queue carries it to the worker."""
        queue, run_job, ran = make_queue(Settings(_env_file=None, **self.settings)), self.agent.worker.run_job, {}

        async def by_queue(job_id, *, ahead=False):
            if ahead:
                return await run_job(job_id, ahead=True)
            ran[job_id] = asyncio.Event()
            while not ran[job_id].is_set():
                await queue.enqueue(job_id, datetime.now(ZONE) - timedelta(seconds=1))
                await asyncio.sleep(0.02)
            del ran[job_id]
            return await run_job(job_id)

        async def woken(job_id):
            ran.get(job_id, asyncio.Event()).set()

        self.agent.worker.run_job = by_queue
        self._running.push_async_callback(queue.close)
        self._running.push_async_callback(_cancel, asyncio.create_task(queue.work(woken)))

    async def _connect(self):
        if self.channel == "local":
            self.agent.attach(self.platform.channel)
            self.platform.receive = self.agent.lanes.receive
            return
        [channel] = make_channels(Settings(_env_file=None, **self.settings))
        # Pacing runs on the real clock, which a story does not wait for.
        channel.chat_interval = channel.overall_interval = 0
        self.agent.attach(channel)
        await channel.connect(self.agent.runtime.registry.menu())
        self._running.push_async_callback(_cancel, asyncio.create_task(channel.listen(self.agent.lanes.receive)))

    async def stop(self):
        await self._running.aclose()

    async def restart(self, at=None, **settings):
        """Stop, be down until `at`, start, and give what arrives then."""
        await self.stop()
        if at:
            self.clock.set(self.time(at))
        await self.start(**settings)
        await self.agent.lanes.recover()
        return await self.news()

    async def news(self):
        """Finish what is due, and give the messages shown since the last look."""
        await self.agent.settle()
        await self.agent.flush()
        assert self.platform.violations == []
        shown = self.platform.shown
        new, self._seen = shown[self._seen :], len(shown)
        return new

    def time(self, words):
        """ "15:00" is the next such time; "03-12 08:00" a day of 2027. Both are Shanghai time."""
        if not isinstance(words, str):
            return self.clock.now() + words if isinstance(words, timedelta) else words
        if " " in words:
            return datetime.fromisoformat(f"2027-{words}").replace(tzinfo=ZONE)
        now = self.clock.now().astimezone(ZONE)
        moment = datetime.fromisoformat(f"{now.date()} {words}").replace(tzinfo=ZONE)
        return moment if moment >= now else moment + timedelta(days=1)

    async def run_until(self, words):
        await self.agent.run_until(self.clock, self.time(words))
        return await self.news()

    def person(self, name):
        return Someone(self, name)


@dataclass
class Someone:
    world: World
    name: str
    last_id: str = ""

    async def sends(self, text, **how):
        """All the messages that follow."""
        self.last_id = await self.world.platform.say(self.name, text, **how)
        return await self.world.news()

    async def says(self, text, **how):
        """The one message that follows."""
        [reply] = await self.sends(text, **how)
        return reply

    async def edits(self, message_id, text):
        await self.world.platform.edit(self.name, message_id, text)
        [reply] = await self.world.news()
        return reply

    async def taps(self, message, label):
        """All the messages that follow."""
        ids = [button.id for button in message.buttons if button.label == label]
        assert ids, f"no button {label!r} among {[button.label for button in message.buttons]}"
        await self.world.platform.press(self.name, ids[0])
        return await self.world.news()

    async def presses(self, message, label):
        """The one message that follows."""
        [reply] = await self.taps(message, label)
        return reply

    async def export(self):
        runtime = self.world.agent.runtime

        def gather(db):
            person = find_person(db, f"{self.world.channel}:{self.world.platform.account(self.name)}")
            return Context.of(runtime, db, person.id).within(db, person).emit(Exporting()).document

        return await runtime.db.read(gather)


async def _cancel(task):
    task.cancel()
    with suppress(asyncio.CancelledError):
        await task
