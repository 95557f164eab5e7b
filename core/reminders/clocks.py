"""Reschedules reminders when the person's time zone changes or the system clock is corrected."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from sqlmodel import col, select

from core import when
from core.reminders import schedule
from core.reminders.models import Again, Reminder, ReminderStatus, open_reminders
from core.tools import Feature, Tx
from core.tools.events import ClockSetBack, ZoneChanged
from core.when.rules import STEPS, Rule

feature = Feature()

_SECOND = timedelta(seconds=1)
_DAY = timedelta(days=1)


@feature.on(ZoneChanged)
def keep_wall_time(tx: Tx, event: ZoneChanged) -> None:
    """After a zone change, day and repeating reminders keep their local time. A one-off keeps its instant."""

    def same_wall_time(moment: datetime) -> datetime:
        return moment.astimezone(event.old).replace(tzinfo=tx.zone).astimezone(UTC)

    for reminder in open_reminders(tx):
        if reminder.again_at and reminder.day and reminder.again in (Again.MORNING, Again.AFTERNOON):
            reminder.again_at = same_wall_time(reminder.again_at)
        if reminder.armed and reminder.due and reminder.rule and when.follows_person(reminder.rule):
            rule = Rule.parse(reminder.rule)
            if rule.frequency not in STEPS:
                # From the occurrence that was next, so that flying west repeats none, and a skip or a pause holds.
                # One that is past in the new zone falls due at once.
                _resume_at(tx, reminder, same_wall_time(reminder.due))
            elif not rule.window:
                # "Every 8 hours" keeps its gaps. By the wall clock it would be silent for the hours flown west.
                moved = reminder.due.astimezone(tx.zone).replace(tzinfo=event.old) - reminder.due.astimezone(event.old)
                until = rule.until and rule.until + moved
                reminder.rule = str(replace(rule, start=rule.start + moved, until=until))
            elif reminder.due > tx.now:
                _resume_at(tx, reminder, reminder.due)
        schedule.schedule(tx, reminder)


def _resume_at(tx: Tx, reminder: Reminder, moment: datetime) -> None:
    if first := next(when.occurrences(reminder.rule, moment - _SECOND, tx.zone), None):
        reminder.due = first.astimezone(UTC)


@feature.on(ClockSetBack)
def arm_again(tx: Tx, event: ClockSetBack) -> None:
    """Schedule again the reminders that were delivered early by the wrong clock."""
    now = tx.runtime.clock.now()
    rung = select(Reminder).where(Reminder.person_id == tx.person.id, col(Reminder.fired_at) > now)
    for reminder in tx.db.exec(rung).all():
        start, fired_at, reminder.fired_at = reminder.start(tx.zone), reminder.fired_at, now
        if not (reminder.answerable and start and fired_at) or reminder.paused or start <= now:
            continue
        # An alarm that rang on time is over: it may be the clock that is wrong now.
        if reminder.status == ReminderStatus.DONE and fired_at - start < _DAY:
            continue
        schedule.disarm(tx, reminder)
        reminder.status, reminder.fired_at, reminder.armed = ReminderStatus.OPEN, None, True
        reminder.rule = reminder.rule or reminder.spent_rule
        if reminder.rule:
            schedule.advance(tx, reminder, now)
    # Their jobs were moved with all the others, and only the rows know the right times.
    for reminder in open_reminders(tx):
        schedule.schedule(tx, reminder)
