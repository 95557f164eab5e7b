"""Scheduling and cancelling a reminder's jobs."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta

from core import attention, when
from core.reminders.models import Again, Reminder
from core.tools import Tx
from core.when.calendars import add_months
from core.when.rules import STEPS, Rule

DAY_KIND = "reminders.kind_day"
DUE = "reminder"
AGAIN = "reminder.again"
HEADS_UP = "reminder.heads_up"
EARLY = "reminder.early"
FOLLOW = "reminder.follow"
AFTERNOON_BEGINS = time(14)
SOON = timedelta(minutes=10)
DAY = timedelta(days=1)
_TIME_TO_DO_IT = timedelta(minutes=30)


def at(tx: Tx, day: date, clock: time = time()) -> datetime:
    return datetime.combine(day, clock, tx.zone).astimezone(UTC)


def digest_time(tx: Tx, midnight: datetime) -> datetime:
    return attention.schedule_of(tx).next_digest(midnight, any_day=True)


def schedule(tx: Tx, reminder: Reminder) -> None:
    """Schedule the jobs that the reminder's current state needs."""
    if reminder.armed and (start := reminder.start(tx.zone)):
        tx.schedule(DUE, reminder.id, start)
        if first := next(heads_ups(tx, reminder), None):
            tx.schedule(HEADS_UP, reminder.id, first)
        if early := early_alert(tx, reminder):
            tx.schedule(EARLY, reminder.id, early)
    if reminder.again_at:
        tx.schedule(AGAIN, reminder.id, reminder.again_at)
    _tell_followers(tx, reminder)


def _tell_followers(tx: Tx, reminder: Reminder) -> None:
    if reminder.followed:
        tx.schedule(FOLLOW, reminder.ref, tx.runtime.clock.now())


def early_alert(tx: Tx, reminder: Reminder) -> datetime | None:
    """An alert at 6 for "before 6" would leave no time. Set within the hour, it comes halfway."""
    if not (reminder.deadline and reminder.due and reminder.armed and reminder.priority == attention.Priority.P0):
        return None
    margin = min(_TIME_TO_DO_IT, (reminder.due - reminder.created_at) / 2)
    early = (reminder.due - margin).replace(second=0, microsecond=0)
    return early if margin >= SOON / 2 and early > tx.now else None


def next_nag(tx: Tx, reminder: Reminder, after: datetime) -> datetime:
    return after.astimezone(UTC) + timedelta(seconds=reminder.nag_seconds)


def next_after_done(tx: Tx, reminder: Reminder, done: datetime) -> when.Reading:
    """One interval after it was done. Intervals of days keep the time of day that was asked for."""
    rule = Rule.parse(reminder.after_done)
    if rule.frequency in STEPS:
        return when.Reading(done.astimezone(UTC) + STEPS[rule.frequency] * rule.interval, has_time=True)
    day = done.astimezone(tx.zone).date()
    if months := {"MONTHLY": 1, "YEARLY": 12}.get(rule.frequency):
        day = add_months(day, months * rule.interval)
    else:
        day += DAY * rule.interval * (7 if rule.frequency == "WEEKLY" else 1)
    return when.Reading(datetime.combine(day, rule.start.time(), tx.zone), rule.has_time)


def heads_ups(tx: Tx, reminder: Reminder) -> Iterator[datetime]:
    """The midnights of the days whose digests will still announce this deadline in advance."""
    start = reminder.start(tx.zone)
    if not (reminder.deadline and start):
        return
    day = start.astimezone(tx.zone).date()
    eve = when.previous_working_day(day, tx.frame)
    if reminder.rule and eve <= tx.now.date():
        return
    for midnight in (at(tx, eve), at(tx, day)):
        if tx.now < digest_time(tx, midnight) < start:
            yield midnight


def disarm(tx: Tx, reminder: Reminder) -> None:
    if reminder.armed:
        tx.unschedule(DUE, reminder.id)
        tx.unschedule(HEADS_UP, reminder.id)
    if reminder.deadline:
        tx.unschedule(EARLY, reminder.id)
    reminder.armed = False
    silence(tx, reminder)


def silence(tx: Tx, reminder: Reminder) -> None:
    """Withdraw this occurrence's waiting notice and its repeat alerts."""
    cancel_alerts(tx, reminder)
    if reminder.unanswered:
        attention.retract(tx, reminder.ref)
    reminder.unanswered = False
    attention.withdraw(tx, reminder.ref)
    _tell_followers(tx, reminder)


def cancel_alerts(tx: Tx, reminder: Reminder) -> None:
    if reminder.again_at:
        tx.unschedule(AGAIN, reminder.id)
    reminder.again, reminder.again_at, reminder.alerts = "", None, 0


def alert_again(tx: Tx, reminder: Reminder, why: Again, moment: datetime) -> None:
    reminder.again, reminder.again_at = why, moment.astimezone(UTC)
    tx.schedule(AGAIN, reminder.id, reminder.again_at)


def advance(tx: Tx, reminder: Reminder, after: datetime) -> bool:
    """Move to the first occurrence after a moment. If there is none, the reminder stops repeating."""
    following = next(when.occurrences(reminder.rule, after, tx.zone), None)
    tx.unschedule(HEADS_UP, reminder.id)
    if following is None:
        _tell_followers(tx, reminder)
        tx.unschedule(DUE, reminder.id)
        reminder.spent_rule, reminder.rule, reminder.armed = reminder.rule, "", False
        return False
    if reminder.day:
        reminder.day = following.date()
    else:
        reminder.due = following.astimezone(UTC)
    reminder.armed = True
    schedule(tx, reminder)
    return True
