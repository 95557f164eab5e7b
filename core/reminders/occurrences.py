"""Leaving out or moving single occurrences of a repeat, while the rest of it goes on."""

import hashlib
from datetime import UTC, date, datetime, time, timedelta

from core import attention, when
from core.reminders import schedule
from core.reminders.models import Again, Reminder, ReminderStatus, give_time
from core.tools import Tx

_SECOND = timedelta(seconds=1)
_COPIED = (
    "person_id",
    "text",
    "link",
    "sort",
    "priority",
    "priority_named",
    "account_id",
    "project",
    "untrusted",
    "origin_id",
)


def whole_day(tx: Tx, day: date) -> tuple[datetime, datetime]:
    return schedule.at(tx, day), schedule.at(tx, day, time(23, 59, 59))


def pending(reminder: Reminder) -> datetime | None:
    """The occurrence that its row has already moved on from: one put off, or told and not answered."""
    if reminder.snoozed_until:
        return reminder.snoozed_until
    return reminder.fired_at if reminder.unanswered else reminder.again_at


def first_within(tx: Tx, reminder: Reminder, first: datetime, last: datetime) -> datetime | None:
    """Its first occurrence still to come in a stretch."""
    start = reminder.start(tx.zone)
    if start and start < first:
        start = next(when.occurrences(reminder.rule, first - _SECOND, tx.zone), None)
    return start if start and start <= last else None


def leave_out(tx: Tx, reminder: Reminder, first: datetime, last: datetime) -> bool:
    """Whether the repeat had anything in the stretch to lose."""
    told = pending(reminder)
    if was_told := bool(told and first <= told <= last):
        schedule.silence(tx, reminder)
    if first_within(tx, reminder, first, last) is None:
        return was_told
    _skip(tx, reminder, first, last)
    _end_if_spent(tx, reminder)
    return True


def _skip(tx: Tx, reminder: Reminder, first: datetime, last: datetime) -> None:
    reminder.rule = when.skip(reminder.rule, first.astimezone(tx.zone), last.astimezone(tx.zone), today=tx.now.date())
    start = reminder.start(tx.zone)
    if not reminder.paused and start and first <= start <= last:
        schedule.advance(tx, reminder, last)


def _end_if_spent(tx: Tx, reminder: Reminder) -> None:
    if not (reminder.rule or pending(reminder)):
        reminder.status = ReminderStatus.DONE
        schedule.disarm(tx, reminder)


def copy_id(tx: Tx, reminder_id: str, rule: str) -> str:
    """A replayed turn arrives at the same id, and so makes no second copy."""
    return hashlib.sha256(f"{reminder_id} {rule} {tx.now.isoformat()}".encode()).hexdigest()[: len(reminder_id)]


def move_one(tx: Tx, reminder: Reminder, old: datetime, new: when.Reading) -> Reminder | None:
    """A row keeps one moved occurrence until it next rings. A later one becomes a copy, for the caller to plan."""
    assert new.start
    rule, start, told = reminder.rule, reminder.start(tx.zone), pending(reminder)
    if old == told:
        if reminder.unanswered:
            attention.answered(tx, reminder.ref, "snoozed")
        schedule.silence(tx, reminder)
    else:
        _skip(tx, reminder, *((old, old) if reminder.due else whole_day(tx, old.astimezone(tx.zone).date())))
    following = reminder.start(tx.zone) if reminder.armed else None
    if reminder.rule and first_within(tx, reminder, new.start, new.start):
        # It rings then anyway.
        return None
    if (old == told or (old == start and not reminder.snoozed_until)) and (not following or new.start < following):
        schedule.silence(tx, reminder)
        schedule.alert_again(tx, reminder, Again.SNOOZED if new.has_time else Again.MORNING, new.start)
        return None
    _end_if_spent(tx, reminder)
    facts = {name: getattr(reminder, name) for name in _COPIED}
    copy = tx.db.merge(Reminder(id=copy_id(tx, reminder.id, rule), created_at=tx.now.astimezone(UTC), **facts))
    give_time(copy, new)
    return copy
