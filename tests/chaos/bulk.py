"""One more person, who ends all of their many reminders at once, and then undoes that."""

import json
import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

from core.account.export import FORMAT
from core.tools.slices import FEW
from tests.chaos.process import PATIENCE

MANY = FEW + 20
NAME = "clerk"
ENDING_ALL = ["cancel all my reminders", "mark all my reminders done", "取消所有提醒"]
_OPEN = "reminder WHERE text LIKE 'invoice %' AND status = 'open'"
_JOBS = "job JOIN reminder ON reminder.id = job.key WHERE reminder.text LIKE 'invoice %'"


class Bulk:
    def __init__(self, platform, records, dice):
        self.platform, self.records, self.dice = platform, records, dice
        self.account = f"{platform.name}:{platform.account(NAME)}"
        self.changes, self.wrong = 0, []
        self.waiting, self._undo, self._read = False, None, 0
        self._summaries = set()

    async def say_hello(self):
        await self.platform.say(NAME, "/reminders", wait=False)
        await self.platform.until(lambda: any(shown.user == NAME for shown in self.platform.shown), PATIENCE)

    def write_export(self, folder):
        now = datetime.now(UTC)
        same = {"priority": "P0", "status": "open", "created": now.isoformat()}
        rows = [same | {"text": f"invoice {n}", "due": (now + timedelta(30, n)).isoformat()} for n in range(MANY)]
        path = Path(folder) / "invoices.json"
        path.write_text(json.dumps({"cuecard": FORMAT, "reminders": rows}))
        return str(path)

    @property
    def half_done(self):
        return 0 < self.records.count(_OPEN) < MANY

    async def change_all(self):
        if self.waiting:
            return
        self.waiting = True
        if self._undo:
            await self.platform.press(NAME, self._undo, wait=False)
        else:
            await self.platform.say(NAME, self.dice.choice(ENDING_ALL), wait=False)

    def check_answer(self):
        """A summary counts them all, even after a kill, and comes only once all have changed."""
        new, self._read = self.platform.shown[self._read :], len(self.platform.shown)
        for shown in new:
            if shown.user != NAME or "invoice" not in shown.text:
                continue
            # A repeated send has the same button, and a repeated edit is of the same message.
            if (summary := shown.buttons[0].id if shown.buttons else shown.id) in self._summaries:
                continue
            self._summaries.add(summary)
            left = 0 if shown.buttons else MANY
            found = (int(re.search(r"\d+", shown.text)[0]), self.records.count(_OPEN), self.records.count(_JOBS))
            if not self.waiting or found != (MANY, left, left):
                self.wrong.append(f"{shown.text[:40]!r}: (named, open, scheduled) is {found}; asked: {self.waiting}")
            self.waiting, self._undo = False, summary if shown.buttons else None
            self.changes += 1
