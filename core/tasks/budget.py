"""Tracks model usage, and enforces the budgets of a task and of a person's day."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from datetime import date, timedelta

from sqlalchemy import Date, bindparam, text
from sqlmodel import col, select

from core.runtime.events import DaySpent
from core.tasks.models import Spending, Task
from core.tools import Feature, Tx
from core.tools.events import Reporting, Spent

feature = Feature()

_MEASURES = ("calls", "tokens", "steps", "seconds")


@dataclass(frozen=True)
class Budget:
    steps: int
    tokens: int
    seconds: float


@dataclass(frozen=True)
class Budgets:
    task: Budget
    day: Budget


# As text, since SQLAlchemy would compile an upsert anew for every turn.
_ADD = text(
    "INSERT INTO spending (person_id, day, calls, tokens, steps, seconds) "
    "VALUES (:person_id, :day, :calls, :tokens, :steps, :seconds) ON CONFLICT (person_id, day) DO UPDATE SET "
    + ", ".join(f"{name} = spending.{name} + excluded.{name}" for name in _MEASURES)
).bindparams(bindparam("day", type_=Date))


def _add(tx: Tx, **amounts: float) -> None:
    row = {"person_id": tx.person.id, "day": tx.now.date()} | dict.fromkeys(_MEASURES, 0) | amounts
    tx.db.connection().execute(_ADD, row)


@feature.on(Spent)
def _book_model_calls(tx: Tx, event: Spent) -> None:
    _add(tx, calls=event.calls, tokens=event.tokens)


_TOKENS = select(Spending.tokens).where(Spending.person_id == bindparam("person"), Spending.day == bindparam("day"))


@feature.answers(DaySpent)
def _is_day_spent(tx: Tx, query: DaySpent) -> list[bool]:
    saved = tx.db.connection().scalar(_TOKENS, {"person": tx.person.id, "day": tx.now.date()}) or 0
    unsaved = tx.runtime.unsaved_usage.get(tx.person.id, Spent())
    return [saved + unsaved.tokens >= tx.use(Budgets).day.tokens]


def record_usage(tx: Tx, task: Task, *, calls: int = 0, tokens: int = 0, steps: int = 0, seconds: float = 0) -> None:
    amounts = zip(_MEASURES, (calls, tokens, steps, seconds), strict=True)
    task.spent = {name: task.spent.get(name, 0) + amount for name, amount in amounts}
    _add(tx, steps=steps, seconds=seconds)


def used(task: Task, measure: str) -> float:
    return task.spent.get(measure, 0) - task.spent_before.get(measure, 0)


def renew(tx: Tx, task: Task) -> None:
    """Reset the task's budget, and charge it with what the current turn has used."""
    task.spent_before, task.idle_rounds = dict(task.spent), 0
    if tx.meter:
        record_usage(tx, task, calls=tx.meter.calls, tokens=tx.meter.tokens)
    if task.pause.startswith("day_"):
        task.waived_on = tx.now.date().isoformat()


def limit_reached(tx: Tx, task: Task, *, new_step: bool) -> str:
    """The name of the budget that is used up, if any. A step that has begun is not cut off by the count of steps."""
    budgets, today = tx.use(Budgets), tx.db.get(Spending, (tx.person.id, tx.now.date()))
    for measure, limit in asdict(budgets.task).items():
        if measure == "steps" and not new_step:
            continue
        if used(task, measure) >= limit:
            return measure
        if today and getattr(today, measure) >= getattr(budgets.day, measure) and task.waived_on != str(today.day):
            return f"day_{measure}"
    return ""


def spending_of(tx: Tx, since: date = date.min) -> list[Spending]:
    mine = select(Spending).where(Spending.person_id == tx.person.id, col(Spending.day) >= since)
    return list(tx.db.exec(mine.order_by(col(Spending.day))))


@feature.answers(Reporting)
def _report(tx: Tx, query: Reporting) -> Iterator[str]:
    days = spending_of(tx, query.since.astimezone(tx.zone).date())
    if not days and tx.runtime.model is None:
        return
    today = [day for day in days if day.day == tx.now.date()]
    calls, tokens, steps, seconds = (sum(getattr(day, name) for day in days) for name in _MEASURES)
    yield tx.t("tasks.stats_model", count=calls, tokens=f"{tokens:,}")
    if steps:
        yield tx.t("tasks.stats_steps", count=steps, time=tx.span(timedelta(seconds=max(seconds, 1))))
    budget = f"{tx.use(Budgets).day.tokens:,}"
    yield tx.t("tasks.stats_today", tokens=f"{today[0].tokens if today else 0:,}", budget=budget)
