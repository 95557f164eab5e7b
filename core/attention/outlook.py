"""The evening look at tomorrow and the weekly review, which a person can switch on."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from core.attention import models
from core.attention.digest import Digesting, LookingAhead
from core.attention.policy import schedule_of
from core.messages import Kind
from core.store.messages import Lane
from core.tools import Call, Choice, Effect, Feature, Reply, Result, Tx
from core.tools.events import ZoneChanged

feature = Feature()

_JOB = "attention.outlook"
_AT = time(20)
_DAY = timedelta(days=1)
_SUNDAY = 6
_MOST_LINES = 12


@dataclass
class EventsAhead(LookingAhead):
    """Like `LookingAhead`, for the calendar's events."""


def _time_on(tx: Tx, day: date) -> datetime:
    """20:00, or half an hour before quiet hours if they begin sooner."""
    moment, hours = datetime.combine(day, _AT, tx.zone), schedule_of(tx)
    if hours.is_quiet(moment) and hours.rhythm.quiet_from <= _AT:
        return datetime.combine(day, hours.rhythm.quiet_from, tx.zone) - timedelta(minutes=30)
    return moment


def plan_outlook(tx: Tx) -> None:
    rhythm = models.hours_of(tx)
    if rhythm.evening_look or rhythm.weekly_review:
        times = (_time_on(tx, tx.now.date() + days * _DAY) for days in range(3))
        tx.schedule(_JOB, "", next(each for each in times if each > tx.now))


@feature.on(ZoneChanged)
def keep_outlook_local(tx: Tx, event: ZoneChanged) -> None:
    plan_outlook(tx)


@feature.tool(Effect.REVERSIBLE)
def set_outlook(tx: Tx, weekly: bool, on: bool) -> Result:
    rhythm, name = models.hours_of(tx), "weekly_review" if weekly else "evening_look"
    undo = Choice(tx.t("common.undo"), "undo", Call.of(set_outlook, weekly=weekly, on=getattr(rhythm, name)))
    setattr(rhythm, name, on)
    tx.db.add(rhythm)
    plan_outlook(tx)
    text = tx.t(f"attention.{name}_{'on' if on else 'off'}", time=tx.clock(_time_on(tx, tx.now.date())))
    return Result(Reply(text, [[undo]]))


def _ahead(tx: Tx, days: int) -> list[str]:
    since = datetime.combine(tx.now.date() + _DAY, time(), tx.zone)
    found = [each for query in (EventsAhead, LookingAhead) for each in tx.gather(query(since, since + days * _DAY))]
    tx.untrusted = any(untrusted for _, untrusted in found)
    lines = [line for line, _ in found if line]
    more = [tx.t("attention.more_ahead")] if len(lines) > _MOST_LINES else []
    return [*lines[:_MOST_LINES], *more]


def _review(tx: Tx) -> list[str]:
    answers = Counter(
        outcome for outcome, _ in {(each.outcome, each.ref) for each in models.sent_since(tx, tx.now - 7 * _DAY)}
    )
    overdue = sum(item.section == "attention.overdue" for item in tx.gather(Digesting(asked=True)))
    summary = tx.t("attention.week_behind", done=answers["done"], open=overdue)
    return [summary, "", tx.t("attention.week_ahead"), *(_ahead(tx, 7) or [tx.t("attention.nothing_ahead")])]


@feature.job(_JOB)
def send_outlook(tx: Tx, key: str) -> None:
    plan_outlook(tx)
    day = schedule_of(tx)
    # After downtime it would describe the wrong day, and it is not worth holding until the morning's digest.
    if day.holds(tx.now) or tx.now < _time_on(tx, tx.now.date()):
        return
    weekly = day.rhythm.weekly_review and tx.now.weekday() == _SUNDAY
    if weekly:
        lines = _review(tx)
    elif day.rhythm.evening_look and (ahead := _ahead(tx, 1)):
        lines = [tx.t("attention.tomorrow"), *ahead]
    else:
        return
    off = Choice(tx.t("attention.switch_off"), "mute", Call.of(set_outlook, weekly=weekly, on=False), keep=True)
    tx.say(Reply("\n".join(lines), [[off]], kind=Kind.DIGEST), lane=Lane.REST)
