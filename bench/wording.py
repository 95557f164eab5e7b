"""Scores short conversations by what they change: python -m bench.wording [FILE...] [--misses].

A case is a JSON line. After its `setup` (messages, and "@TIME" to move the clock) it says `say`. `has` lists what must
then be new or changed, as [kinds, word, next time]; `gone` what must be closed, as [kinds, word]; and `reply` the
words that the answer must hold. Any other change is a wrong action. A word after "=" is the whole title, and
several times, closed by "end" where there are no more, are a repeat's next occurrences.
"""

import asyncio
import json
import sys
from collections import Counter
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from sqlmodel import select

from adapters.terminal.local import LocalChannel, local_message
from bench.measure import scratch
from bot.folder import Use
from bot.settings import Settings
from bot.wiring import open_agent
from core.clock import SimulatedClock
from core.memory.models import Memory, MemoryStatus
from core.people.identity import find_person
from core.tools import Context, Tx
from core.understanding import Lookup

ZONE = ZoneInfo("America/New_York")
_START = datetime(2027, 3, 10, 9, tzinfo=ZONE)
RIGHT, WRONG = 0.85, 0.02
Case = dict[str, Any]


class State(NamedTuple):
    kind: str
    title: str
    times: tuple[str, ...]
    """Its next few."""
    waiting: bool


class Outcome(NamedTuple):
    verdict: str
    """`right`, `missed` where something is left undone, or `wrong` where something was done that was not asked for."""
    reply: str
    changed: list[State]
    gone: list[State]


def _things(tx: Tx) -> dict[str, State]:
    things = {}
    for each in Lookup(tx).things:
        since = (
            min(each.at or tx.now, tx.now)
            if not each.repeats
            else tx.now - timedelta(hours=tx.now.hour, minutes=tx.now.minute)
        )
        times = [] if each.paused else each.times(since, tx.now + timedelta(days=800))[:14]
        shown = tuple(f"{time.astimezone(ZONE):%Y-%m-%dT%H:%M}" for time in times)
        things[each.ref] = State(each.kind, each.title.casefold(), shown, each.rung_at is not None)
    kept = select(Memory).where(Memory.person_id == tx.person.id, Memory.status == MemoryStatus.ACTIVE)
    return things | {each.ref: State("memory", each.content.casefold(), (), False) for each in tx.db.exec(kept)}


def _fits(state: State, kinds: str, word: str, time: str | None = None) -> bool:
    times = " ".join(state.times) + " end"
    timely = time is None or state.kind in ("memory", "item") or times.startswith(time)
    titled = state.title == word[1:].casefold() if word.startswith("=") else word.casefold() in state.title
    return state.kind in kinds.split("|") and titled and timely


def judge(case: Case, before: dict[str, State], after: dict[str, State], reply: str) -> Outcome:
    changed = [state for ref, state in after.items() if before.get(ref) != state]
    gone = [state for ref, state in before.items() if ref not in after or (state.waiting and not after[ref].waiting)]
    has, closes = case.get("has", []), case.get("gone", [])
    done = all(any(_fits(state, *wanted) for state in changed) for wanted in has)
    done &= all(
        any(_fits(state, *wanted) for state in (*gone, *(it for it in changed if it.times[1:] or not it.times)))
        for wanted in closes
    )
    done &= all(word.casefold() in reply.casefold() for word in case.get("reply", []))
    stray = [it for it in changed if not any(_fits(it, *wanted) for wanted in (*has, *closes))]
    # A snooze ends an alert, and a corrected fact its earlier version.
    replaced = [
        it
        for it in gone
        if any(new.kind == it.kind and (it.kind == "memory" or new.title == it.title) for new in changed)
    ]
    stray += [it for it in gone if it not in replaced and not any(_fits(it, *wanted) for wanted in closes)]
    return Outcome("wrong" if stray else "right" if done else "missed", reply, changed, gone)


def _steps(case: Case) -> Iterator[tuple[datetime, str | None]]:
    """Each message with its time. None asks for the state of the person's things."""
    now = _START
    for line in ("/help", *case.get("setup", []), None, case["say"], None):
        if line and line.startswith("@"):
            now = max(now, datetime.fromisoformat(line[1:]).replace(tzinfo=ZONE))
        else:
            yield now, line


async def play(cases: list[Case]) -> list[Outcome]:
    """The cases share one agent and one clock, each as a person of its own."""
    steps = sorted(((now, at, line) for at, case in enumerate(cases) for now, line in _steps(case)), key=_by_time)
    clock, channel = SimulatedClock(_START), LocalChannel()
    states: dict[int, dict[str, State]] = {}
    outcomes: dict[int, Outcome] = {}
    with scratch() as folder:
        settings = Settings(_env_file=None, data=folder, tz=ZONE.key, index_uri="off")
        async with open_agent(settings, Use.ALONE, clock) as agent:
            agent.attach(channel)
            runtime, reached = agent.runtime, _START
            for now, at, line in steps:
                if now > reached:
                    await agent.run_until(clock, reached := now)
                    await agent.flush()
                if line is not None:
                    channel.sent.clear()
                    await agent.lanes.receive(local_message(f"person{at}", line))
                    await agent.settle()
                    await agent.flush()
                    continue
                state = await runtime.db.read(partial(_state_of, runtime, user=f"person{at}"))
                if at in states:
                    shown = (
                        f"{it.text} {[each.label for row in it.buttons for each in row]}" for _, it in channel.sent
                    )
                    outcomes[at] = judge(cases[at], states[at], state, "\n".join(shown))
                states[at] = state
    return [outcomes[at] for at in range(len(cases))]


def _by_time(step: tuple[datetime, int, str | None]) -> tuple[datetime, int]:
    return step[:2]


def _state_of(runtime: Any, db: Any, user: str) -> dict[str, State]:
    person = find_person(db, f"local:{user}")
    assert person
    return _things(Context.of(runtime, db, person.id).within(db, person))


def main() -> None:
    named = [Path(each) for each in sys.argv[1:] if not each.startswith("--")]
    met = True
    for path in named or sorted((Path(__file__).parent / "data").glob("wording-*.jsonl")):
        cases = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]
        outcomes = asyncio.run(play(cases))
        share = {name: count / len(cases) for name, count in Counter(each.verdict for each in outcomes).items()}
        right, wrong = share.get("right", 0), share.get("wrong", 0)
        met &= right >= RIGHT and wrong < WRONG
        print(f"{path.name}: {len(cases)} cases, {right:.1%} right, {wrong:.1%} a wrong action")
        for case, outcome in zip(cases, outcomes, strict=True) if "--misses" in sys.argv else ():
            if outcome.verdict != "right":
                print(f"  {outcome.verdict}: {json.dumps(case, ensure_ascii=False)}\n      -> {outcome.reply[:160]!r}")
    sys.exit(not met)


if __name__ == "__main__":
    main()
