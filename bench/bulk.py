"""How late another person's P0 is while 5,000 reminders are imported, cancelled, moved, linked and erased."""

import asyncio
import gc
import json
import os
import re
import sys
import time
from collections.abc import Awaitable
from datetime import UTC, datetime, timedelta
from pathlib import Path

from sqlmodel import func, select

from adapters.terminal.local import local_message
from bench.measure import ROOT, scratch
from bench.stage import Chat, chatting
from core.library.disk import context_of
from core.messages import Kind, Outgoing
from core.reminders.models import Reminder, ReminderStatus
from core.reminders.tools import answer
from core.store.jobs import any_due
from core.tools import Tx

REMINDERS, MESSAGES = 5_000, 20_000
TARGET = 1.0
_GAP = 0.25
_SECOND_ACCOUNT = "ann-at-work"


def _export(path: Path) -> Path:
    now = datetime.now(UTC)
    same = {"priority": "P0", "status": "open", "created": now.isoformat()}
    reminders = [
        same | {"text": f"pay invoice {n}", "due": (now + timedelta(days=2, minutes=n)).isoformat()}
        for n in range(REMINDERS)
    ]
    messages = [{"from": "person", "text": f"note {n} on the garden", "at": now.isoformat()} for n in range(MESSAGES)]
    path.write_text(json.dumps({"cuecard": 1, "reminders": reminders, "messages": messages}))
    return path


class _Run:
    def __init__(self, chat: Chat) -> None:
        self.chat, self.runtime = chat, chat.agent.runtime
        self.anns: asyncio.Queue[Outgoing] = asyncio.Queue()
        self.bobs: asyncio.Queue[float] = asyncio.Queue()
        self.met = True

    async def sort_replies(self) -> None:
        while True:
            at, message = await self.chat.channel.replies.get()
            if message.user in ("ann", _SECOND_ACCOUNT):
                self.anns.put_nowait(message)
            elif message.kind == Kind.REMINDER:
                self.bobs.put_nowait(at)

    async def say(self, text: str = "", press: str = "", user: str = "ann") -> Outgoing:
        await self.chat.agent.lanes.receive(local_message(user, text, press))
        return await asyncio.wait_for(self.anns.get(), 300)

    async def _lateness(self) -> float:
        """Of one P0 of Bob's. Its time is fixed before it is stored, so that no wait for the database is left out."""
        due, started = datetime.now(UTC) + timedelta(seconds=_GAP), time.perf_counter()

        def add(tx: Tx) -> None:
            reminder = Reminder(person_id=tx.person.id, text="tea", priority="P0", due=due, created_at=tx.now)
            tx.db.add(reminder)
            answer.arm(tx, reminder)

        await self.bob.write(add)
        return await asyncio.wait_for(self.bobs.get(), 300) - started - _GAP

    async def begin(self) -> None:
        self.bob = await context_of(self.runtime, "bob")
        self.ann = await context_of(self.runtime, "ann")
        await self._lateness()
        await self.say("remember that my locker code is 48213")

    async def during(self, label: str, work: Awaitable[object], left_open: int) -> None:
        task, started, late = asyncio.ensure_future(work), time.perf_counter(), []
        while not task.done():
            late.append(await self._lateness())
        task.result()
        hers = select(func.count()).where(
            Reminder.person_id == self.ann.person.id, Reminder.status == ReminderStatus.OPEN
        )
        found = await self.runtime.db.read(lambda db: db.exec(hers).one())
        assert found == left_open, f"{found} reminders are open, and not {left_open}"
        self.met &= max(late) < TARGET
        print(
            f"{label}, in {time.perf_counter() - started:.1f} s: another's P0 was at worst {max(late) * 1000:.0f} ms "
            f"late (n={len(late)}); target {TARGET * 1000:g} ms {'met' if max(late) < TARGET else 'MISSED'}",
            flush=True,
        )

    async def confirm(self, text: str) -> None:
        card = await self.say(text)
        await self.finish(press=card.buttons[0][0].id)

    async def link(self) -> None:
        """The account that sends the code takes over all of the other's rows."""
        code = re.findall(r"\w{4}-\w{4}", (await self.say("/link")).text)[0]
        await self.say("remember that I like tea", user=_SECOND_ACCOUNT)
        card = await self.say(f"/link {code}", user=_SECOND_ACCOUNT)
        await self.say(press=card.buttons[0][0].id, user=_SECOND_ACCOUNT)
        await asyncio.wait_for(self.anns.get(), 300)  # Both accounts are told.
        self.ann = await context_of(self.runtime, "ann")
        await self.finish("hello")

    async def finish(self, text: str = "", press: str = "") -> None:
        await self.say(text, press)
        # The jobs that follow are part of the work, and must not be counted against the next.
        while await self.runtime.db.read(lambda db: any_due(db, self.ann.person.id, datetime.now(UTC))):
            await asyncio.sleep(_GAP)


async def _import(file: Path, data: Path) -> None:
    settings = {"CUECARD_DATA": str(data), "CUECARD_EMBEDDING_MODEL": "off", "PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-m", "bot", "import", str(file), "--user", "ann"]
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        *command, env=os.environ | settings, cwd=file.parent, stdout=pipe, stderr=pipe
    )
    _, complaint = await process.communicate()
    assert process.returncode == 0, complaint.decode()


async def measure(folder: Path) -> bool:
    file = _export(folder / "export.json")
    async with chatting(folder / "data", embedding_model="off") as chat:
        run = _Run(chat)
        sorting = asyncio.create_task(run.sort_replies())
        await run.begin()
        label = f"{REMINDERS:,} reminders and {MESSAGES:,} messages imported"
        await run.during(label, _import(file, folder / "data"), REMINDERS)
        await run.during("/forget over that history", run.confirm("/forget locker code"), REMINDERS)
        await run.during("All cancelled", run.say("cancel all my reminders"), 0)
        await run.during("That undone", run.say("undo"), REMINDERS)
        await run.during("A change of zone", run.finish("/timezone Pacific/Auckland"), REMINDERS)
        await run.during("/link", run.link(), REMINDERS)
        await run.during("/erase", run.confirm("/erase"), 0)
        sorting.cancel()
    return run.met


def main() -> None:
    # As `cuecard serve` does. A collection that scans every imported object stops all threads for 0.1 s.
    gc.set_threshold(50_000)
    gc.freeze()
    with scratch() as folder:
        sys.exit(not asyncio.run(measure(folder)))


if __name__ == "__main__":
    main()
