"""Scores understanding on public sets: python -m bench.intents [DATA_FOLDER] [--misses] [--only=SET] [--held-out].

Each text goes through the product's own routing, for a person who has nothing stored. A third of the rows are held
out. `--misses` prints the other rows that went wrong, and never those. `--held-out` scores those alone.
"""

import asyncio
import statistics
import sys
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple, cast

from adapters.terminal.local import LocalChannel, local_message
from bench.intent_sets import Row, all_sets
from bench.measure import DATA, scratch
from bot.folder import Use
from bot.settings import Settings
from bot.wiring import open_agent
from core import when
from core.clock import SimulatedClock
from core.conversation import routing
from core.people.identity import find_person
from core.ports import Model
from core.store.messages import Message
from core.tools import Call, Context, Problem, Tx
from core.understanding.descriptions import terms_of

RIGHT = {"TOPv2": 0.90, "SLURP": 0.75, "CLINC150": 0.93, "xSID en": 0.93, "xSID zh": 0.89}
WRONG, STRAY, MILLISECONDS = 0.025, 0.01, 50
_OURS = ("reminder.", "event.", "list.", "agenda", "memory.remember")
_SHOWING = ("reminder.list", "list.show", "agenda")


class Outcome(NamedTuple):
    verdict: str
    """`right`, `missed`, `wrong` for an action that was not asked for, or `stray` where other text was taken up."""
    call: Call | None
    needs_no_model: bool
    seconds: float


def _call(tx: Tx, text: str, *, fall_back: bool) -> Call | None:
    message = Message(id=0, person_id=tx.person.id, account_id=tx.account.id, from_person=True, text=text, at=tx.now)
    tx.message = message
    try:
        return routing.match_call(tx, message) or (routing.without_model(tx, message) if fall_back else None)
    except Problem:
        return None


def _details_agree(tx: Tx, row: Row, call: Call) -> bool:
    """The title holds most of the labelled subject, and the time is what its labelled words say on their own."""
    item = call.args["items"][0] if call.tool == "set_reminders" else call.args
    if "reading" not in item:
        return True
    wanted, got = set(terms_of(row.subject)), set(terms_of(f"{item['text']} {item['when']}"))
    if 2 * len(wanted & got) < len(wanted):
        return False
    labelled = when.find(row.time, tx.frame) if row.time and item["sort"] == "reminder" else None
    reading = when.Reading.from_json(item["reading"]) if item["reading"] else None
    if labelled is None or labelled.reading.start is None or labelled.rest or (reading and reading.start is None):
        return True
    if reading is None or reading.start is None:
        return False
    same_clock = not labelled.reading.has_time or reading.start.time() == labelled.reading.start.time()
    return same_clock and (not labelled.reading.has_date or reading.start.date() == labelled.reading.start.date())


def _outcome(tx: Tx, with_model: Tx, row: Row) -> Outcome:
    began = time.process_time()
    call = _call(tx, row.text, fall_back=True)
    seconds, intent = time.process_time() - began, (call and call.intent) or ""
    if not row.wanted:
        return Outcome("stray" if intent.startswith(_OURS) else "right", call, False, seconds)
    if call and intent in row.wanted:
        verdict = "right" if _details_agree(tx, row, call) else "wrong"
    else:
        verdict = "wrong" if intent.startswith(_OURS) and intent not in _SHOWING else "missed"
    return Outcome(
        verdict, call, verdict == "right" and _call(with_model, row.text, fall_back=False) is not None, seconds
    )


async def outcomes(rows: Sequence[Row]) -> list[Outcome]:
    clock = SimulatedClock(datetime.fromisoformat("2027-03-10T10:18:00+08:00"))

    def run(tx: Tx) -> list[Outcome]:
        # Routing asks only whether there is a model, and never calls it.
        with_model = replace(tx, runtime=replace(tx.runtime, model=cast(Model, object())))
        return [_outcome(tx, with_model, row) for row in rows]

    with scratch() as folder:
        settings = Settings(_env_file=None, data=folder, tz="Asia/Shanghai", index_uri="off")
        async with open_agent(settings, Use.ALONE, clock) as agent:
            agent.attach(LocalChannel())
            await agent.lanes.receive(local_message("ann", "/help"))
            await agent.settle()
            runtime = agent.runtime
            ctx = await runtime.db.read(lambda db: Context.of(runtime, db, find_person(db, "local:ann").id))
            return await ctx.read(run)


def score(name: str, part: str, scored: Sequence[tuple[Row, Outcome]]) -> bool:
    requests = [outcome for row, outcome in scored if row.wanted]
    verdicts, count = Counter(outcome.verdict for outcome in requests), len(requests)
    others, stray = len(scored) - count, sum(outcome.verdict == "stray" for _, outcome in scored)
    met = verdicts["right"] >= RIGHT[name] * count and verdicts["wrong"] <= WRONG * count and stray <= STRAY * others
    print(
        f"{name:9}{part:9} right {verdicts['right']:3}/{count:3} ({verdicts['right'] / count:6.1%})  "
        f"wrong action {verdicts['wrong'] / count:5.1%}  other text {stray:2}/{others:5} ({stray / others:5.2%})  "
        f"needs no model {sum(each.needs_no_model for each in requests) / count:6.1%}  {'met' if met else 'MISSED'}"
    )
    return met


def main() -> None:
    folder = Path(next((each for each in sys.argv[1:] if not each.startswith("--")), DATA))
    if not (folder / "topv2").is_dir():
        print(f"No scores: {folder / 'topv2'} is missing.")
        return
    only = [each.removeprefix("--only=") for each in sys.argv if each.startswith("--only=")]
    met, seconds = [], []
    for name, every in all_sets(folder).items():
        if only and not name.startswith(tuple(only)):
            continue
        rows = [row for row in every if row.held_out or "--held-out" not in sys.argv]
        scored = list(zip(rows, asyncio.run(outcomes(rows)), strict=True))
        if tuning := [pair for pair in scored if not pair[0].held_out]:
            score(name, "tuning", tuning)
        met.append(score(name, "held out", [pair for pair in scored if pair[0].held_out]))
        seconds += [outcome.seconds for row, outcome in scored if not row.wanted]
        for row, outcome in scored if "--misses" in sys.argv else ():
            if outcome.verdict != "right" and not row.held_out:
                print(f"  {outcome.verdict} {row.wanted[:1]} as {outcome.call and outcome.call.intent}: {row.text}")
    median = statistics.median(seconds) * 1000
    print(f"A message that passes every stage takes {median:.1f} ms (median), against {MILLISECONDS}.")
    sys.exit(not all(met) or median > MILLISECONDS)


if __name__ == "__main__":
    main()
