"""Scores the fast path on CLINC150 and xSID: python -m bench.intents [DATA_FOLDER] [--misses].

Each text goes through the product's own routing, with no model, for a person who has nothing stored.
`--misses` prints the tuning rows that went wrong, and never those that are held out.
"""

import asyncio
import json
import re
import sys
import zlib
from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from adapters.terminal.local import LocalChannel, local_message
from bench.measure import DATA, scratch
from bot.presence import Use
from bot.settings import Settings
from bot.wiring import open_agent
from core.clock import SimulatedClock
from core.conversation import routing
from core.people.identity import find_person
from core.store.messages import Message
from core.tools import Context, Problem, Tx

CREATE, LIST, CANCEL = "reminder.create", "reminder.list", "reminder.cancel"
WANTED = {
    "reminder_update": CREATE,
    "alarm": CREATE,
    "timer": CREATE,
    "reminder": LIST,
    "reminder/set_reminder": CREATE,
    "alarm/set_alarm": CREATE,
    "reminder/show_reminders": LIST,
    "alarm/show_alarms": LIST,
    "reminder/cancel_reminder": CANCEL,
    "alarm/cancel_alarm": CANCEL,
}
UNDERSTOOD, TRIGGERED = 0.93, 0.005


class Row(NamedTuple):
    text: str
    wanted: str | None
    held_out: bool


def _held_out(text: str) -> bool:
    return zlib.crc32(text.encode()) % 3 == 0


def clinc(folder: Path) -> Iterator[Row]:
    for split in json.loads((folder / "clinc150" / "clinc-dev.json").read_text(encoding="utf-8")).values():
        yield from (Row(text, WANTED.get(label), _held_out(text)) for text, label in split)


def xsid(folder: Path, language: str) -> Iterator[Row]:
    for block in (folder / "xsid" / f"{language}.valid.conll").read_text(encoding="utf-8").strip().split("\n\n"):
        fields = dict(re.findall(r"^# ([\w-]+) ?[=:] ?(.*)$", block, re.MULTILINE))
        # Snoozing or changing an alarm is neither one of the three requests nor other text.
        if fields["intent"] in WANTED or not fields["intent"].startswith(("alarm/", "reminder/")):
            # A translation is held out with its original.
            yield Row(fields["text"], WANTED.get(fields["intent"]), _held_out(fields.get("text-en", fields["text"])))


def intent_of(tx: Tx, text: str) -> str | None:
    message = Message(id=0, person_id=tx.person.id, account_id=tx.account.id, from_person=True, text=text, at=tx.now)
    tx.message = message
    try:
        return (routing.match_call(tx, message) or routing.without_model(tx, message)).intent
    except Problem:
        return None


async def intents(texts: Sequence[str]) -> list[str | None]:
    clock = SimulatedClock(datetime.fromisoformat("2027-03-10T10:18:00+08:00"))
    with scratch() as folder:
        settings = Settings(_env_file=None, data=folder, tz="Asia/Shanghai", index_uri="off")
        async with open_agent(settings, Use.ALONE, clock) as agent:
            agent.attach(LocalChannel())
            await agent.lanes.receive(local_message("ann", "/help"))
            await agent.settle()
            runtime = agent.runtime
            ctx = await runtime.db.read(lambda db: Context.of(runtime, db, find_person(db, "local:ann").id))
            return await ctx.read(lambda tx: [intent_of(tx, text) for text in texts])


def score(label: str, rows: Sequence[Row], heard: dict[str, str | None]) -> bool:
    requests, others = [row for row in rows if row.wanted], [row for row in rows if not row.wanted]
    right = sum(heard[row.text] == row.wanted for row in requests)
    stray = sum((heard[row.text] or "").startswith("reminder.") for row in others)
    met = right >= UNDERSTOOD * len(requests) and stray <= TRIGGERED * len(others)
    print(
        f"{label:22} understood {right:3}/{len(requests):3} ({right / len(requests):6.1%})   "
        f"triggered {stray:2}/{len(others):5} ({stray / len(others):5.2%})   {'met' if met else 'MISSED'}"
    )
    return met


def main() -> None:
    folder = Path(next((each for each in sys.argv[1:] if each != "--misses"), DATA))
    if not (folder / "clinc150").is_dir():
        print(f"No scores: {folder / 'clinc150'} is missing.")
        return
    sets = {"CLINC150": list(clinc(folder)), "xSID en": list(xsid(folder, "en")), "xSID zh": list(xsid(folder, "zh"))}
    texts = list({row.text for rows in sets.values() for row in rows})
    heard = dict(zip(texts, asyncio.run(intents(texts)), strict=True))
    print(
        f"Targets: at least {UNDERSTOOD:.0%} of requests understood, at most {TRIGGERED:.1%} of other text triggering."
    )
    met = [
        score(f"{name}, {part}", [row for row in rows if row.held_out == held_out], heard)
        for name, rows in sets.items()
        for part, held_out in (("tuning", False), ("held out", True))
    ]
    if "--misses" in sys.argv:
        for row in (row for rows in sets.values() for row in rows if not row.held_out):
            got = heard[row.text] or ""
            if got != row.wanted and (row.wanted or got.startswith("reminder.")):
                print(f"{row.wanted} as {got}: {row.text}")
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
