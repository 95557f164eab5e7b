"""Scheduling and cancelling a reminder's jobs."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta

from core import attention, when
from core.reminders.models import Again, Reminder
from core.tools import Tx

DAY_KIND = "reminders.kind_day"
DUE = "reminder"
AGAIN = "reminder.again"
HEADS_UP = "reminder.heads_up"
AFTERNOON_BEGINS = time(14)
SOON = timedelta(minutes=10)
DAY = timedelta(days=1)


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
    if reminder.again_at:
        tx.schedule(AGAIN, reminder.id, reminder.again_at)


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
    reminder.armed = False
    silence(tx, reminder)


def silence(tx: Tx, reminder: Reminder) -> None:
    """Withdraw this occurrence's waiting notice and its repeat alerts."""
    cancel_alerts(tx, reminder)
    if reminder.unanswered:
        attention.retract(tx, reminder.ref)
    reminder.unanswered = False
    attention.withdraw(tx, reminder.ref)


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
