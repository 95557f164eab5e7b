"""The table of routines, and the scheduling of their next run."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta
from typing import Any

from sqlmodel import SQLModel, col, select

from core import when
from core.attention import schedule_of
from core.library.models import clip
from core.store.columns import json_column, origin_key, person_key, random_key, untrusted_column
from core.tools import BaseContext, Problem, Tx
from core.watches.models import Watch, watches

KIND = JOB = "routine"
BRIEFING = "briefing"
"""Stands as the tool of a briefing's only step, whose arguments are its `reads` and `only_if`."""
TRIGGER = ("on", "source", "words", "minutes")

_STILL_ON_TIME = timedelta(minutes=15)
_BETWEEN_TRIGGERS = timedelta(minutes=5)
"""The least time between triggered runs, so that a burst or a self-triggering routine cannot cause a loop."""


class Routine(SQLModel, table=True):
    id: str = random_key()
    person_id: str = person_key()
    origin_id: int | None = origin_key()
    account_id: str = ""
    project: str = ""
    request: str
    """What the person asked for, the first time."""
    steps: list[dict[str, Any]] = json_column(list)
    """Each has a `tool`, and `args` with dates as parameters. There are none where a model must do the work."""
    rule: str = ""
    trigger: dict[str, Any] = json_column()
    """In place of a rule: that of a watch, and whether the watch is the routine's `own`."""
    untrusted: bool = untrusted_column("marked")
    created_at: datetime
    on_time: bool = False
    """A time that its rule names is kept even in quiet hours and focus."""

    paused: bool = False
    next_at: datetime | None = None
    asked: bool = False
    """The person wants a run now, whatever the hour."""
    news: str = ""
    """The news that triggered the next run."""
    runs: int = 0
    as_of: datetime | None = None
    """The scheduled time of the current run. None between runs."""
    waits_for: str = ""
    """The id of the call whose card is waiting."""
    task_id: str = ""
    began_at: datetime | None = None
    failures: int = 0
    """Consecutive failed runs."""
    fault: str = ""

    @property
    def ref(self) -> str:
        return f"{KIND}:{self.id}"

    @property
    def name(self) -> str:
        return clip(" ".join(self.request.split()), 70)

    @property
    def call_prefix(self) -> str:
        return f"r{self.id}.{self.runs}."

    @property
    def briefing(self) -> dict[str, Any]:
        return next((dict(step["args"]) for step in self.steps if step["tool"] == BRIEFING), {})

    @property
    def ignores_holds(self) -> bool:
        return self.on_time and bool(self.rule) and "VALUE=DATE" not in self.rule

    def follows(self, watch: Watch) -> bool:
        return bool(self.trigger) and all(getattr(watch, name) == self.trigger[name] for name in TRIGGER)

    def timing(self, ctx: BaseContext) -> str:
        if self.rule:
            return when.describe(self.rule, ctx.language, ctx.person.clock24)
        watch = Watch(person_id=self.person_id, created_at=self.created_at, **{n: self.trigger[n] for n in TRIGGER})
        return ctx.t("routines.on_trigger", watch=watch.described(ctx))


def routines_of(tx: Tx) -> Sequence[Routine]:
    own = select(Routine).where(Routine.person_id == tx.person.id)
    return tx.db.exec(own.order_by(col(Routine.created_at), col(Routine.origin_id), col(Routine.id))).all()


def own_routine(tx: Tx, id: str) -> Routine:
    routine = tx.db.get(Routine, id)
    if routine is None or routine.person_id != tx.person.id:
        raise Problem(tx.t("routines.gone"))
    return routine


def watch_of(tx: Tx, routine: Routine) -> Watch | None:
    return next(filter(routine.follows, watches(tx)), None)


def times_after(ctx: BaseContext, rule: str, after: datetime) -> Iterator[datetime]:
    """The rule's occurrences after a moment. A rule without a time runs in the morning."""
    if "VALUE=DATE" not in rule:
        return when.occurrences(rule, after, ctx.zone)
    morning = time.fromisoformat({**when.DAY_PARTS, **ctx.frame.day_parts}["morning"])
    days: Iterator[date] = (each.date() for each in when.occurrences(rule, after - timedelta(days=2), ctx.zone))
    return (moment for day in days if (moment := datetime.combine(day, morning, ctx.zone)) > after)


def start_afresh(tx: Tx, routine: Routine) -> None:
    routine.next_at = next(times_after(tx, routine.rule, tx.now), None) if routine.rule else None
    plan(tx, routine)


def release_time(tx: Tx, routine: Routine) -> datetime | None:
    """When the next run may begin, after quiet hours and focus."""
    if routine.paused or routine.next_at is None:
        return None
    rested = routine.began_at + _BETWEEN_TRIGGERS if routine.trigger and routine.began_at else tx.now
    due = max(routine.next_at, rested)
    if routine.ignores_holds and tx.now - routine.next_at < _STILL_ON_TIME:
        return due
    # The person's hours may change before then, so they are applied only once the run is due.
    return due if due > tx.now else schedule_of(tx).end_of_hold(tx.now)


def plan(tx: Tx, routine: Routine) -> None:
    under_way = routine.as_of is not None and not routine.waits_for
    due = tx.now if under_way or routine.asked else release_time(tx, routine)
    if due is None:
        tx.unschedule(JOB, routine.id)
    else:
        # A hold can end early, as when focus is switched off.
        held = routine.next_at is not None and routine.next_at <= tx.now
        tx.schedule(JOB, routine.id, min(due, tx.now + timedelta(minutes=30)) if held else due)
