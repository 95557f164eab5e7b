"""Reschedules reminders when the person's time zone changes or the system clock is corrected."""

import json
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from sqlmodel import col, select

from core import when
from core.reminders import schedule
from core.reminders.models import Again, Reminder, ReminderStatus, open_reminders
from core.store.jobs import Job
from core.tools import Feature, Tx
from core.tools.events import ClockSetBack, ZoneChanged
from core.tools.slices import FEW
from core.when.rules import STEPS, Rule

feature = Feature()

_SECOND = timedelta(seconds=1)
_DAY = timedelta(days=1)
_MOVE, _AT_ONCE = "reminder.zone", 20


class _Move(NamedTuple):
    """A change of zone that is not yet applied to every reminder."""

    old: str
    new: str
    at: float
    last_id: str = ""


@feature.on(ZoneChanged)
def keep_wall_time(tx: Tx, event: ZoneChanged) -> None:
    """After a zone change, day and repeating reminders keep their local time. A one-off keeps its instant."""
    keys = tx.db.exec(select(Job.key).where(Job.person_id == tx.person.id, Job.kind == _MOVE)).all()
    if not keys and len(few := _open_after(tx, "", FEW + 1)) <= FEW:
        for reminder in few:
            _move(tx, reminder, event.old, tx.zone)
        return
    for key in keys:
        tx.unschedule(_MOVE, key)
    earlier = [move for key in keys for move in json.loads(key)]
    now = tx.runtime.clock.now()
    tx.schedule(_MOVE, json.dumps([*earlier, _Move(event.old.key, tx.zone.key, now.timestamp())]), now)


@feature.job(_MOVE)
def move_some(tx: Tx, key: str) -> None:
    """Moving a reminder twice would be wrong, so each slice commits with the job that says where to go on."""
    move, *later = (_Move(*each) for each in json.loads(key))
    some = _open_after(tx, move.last_id, _AT_ONCE)
    for reminder in some:
        # One that was set or has rung since the change is in the new zone already.
        if max(reminder.created_at, reminder.fired_at or reminder.created_at).timestamp() <= move.at:
            _move(tx, reminder, ZoneInfo(move.old), ZoneInfo(move.new))
    if left := [move._replace(last_id=some[-1].id), *later] if some else later:
        tx.schedule(_MOVE, json.dumps(left), tx.runtime.clock.now())


def _open_after(tx: Tx, last_id: str, most: int) -> Sequence[Reminder]:
    mine = select(Reminder).where(Reminder.person_id == tx.person.id, Reminder.status == ReminderStatus.OPEN)
    return tx.db.exec(mine.where(Reminder.id > last_id).order_by(col(Reminder.id)).limit(most)).all()


def _move(tx: Tx, reminder: Reminder, old: ZoneInfo, new: ZoneInfo) -> None:
    def same_wall_time(moment: datetime) -> datetime:
        return moment.astimezone(old).replace(tzinfo=new).astimezone(UTC)

    if reminder.again_at and reminder.day and reminder.again in (Again.MORNING, Again.AFTERNOON):
        reminder.again_at = same_wall_time(reminder.again_at)
    if reminder.armed and reminder.due and reminder.rule and when.follows_person(reminder.rule):
        rule = Rule.parse(reminder.rule)
        if rule.frequency not in STEPS:
            # From the occurrence that was next, so that flying west repeats none, and a skip or a pause holds.
            # One that is past in the new zone falls due at once.
            _resume_at(reminder, same_wall_time(reminder.due), new)
        elif not rule.window:
            # "Every 8 hours" keeps its gaps. By the wall clock it would be silent for the hours flown west.
            moved = reminder.due.astimezone(new).replace(tzinfo=old) - reminder.due.astimezone(old)
            until = rule.until and rule.until + moved
            reminder.rule = str(replace(rule, start=rule.start + moved, until=until))
        elif reminder.due > tx.now:
            _resume_at(reminder, reminder.due, new)
    schedule.schedule(tx, reminder)


def _resume_at(reminder: Reminder, moment: datetime, zone: ZoneInfo) -> None:
    if first := next(when.occurrences(reminder.rule, moment - _SECOND, zone), None):
        reminder.due = first.astimezone(UTC)


@feature.on(ClockSetBack)
def arm_again(tx: Tx, event: ClockSetBack) -> None:
    """Schedule again the reminders that were delivered early by the wrong clock."""
    now = tx.runtime.clock.now()
    rung = select(Reminder).where(Reminder.person_id == tx.person.id, col(Reminder.fired_at) > now)
    for reminder in tx.db.exec(rung).all():
        start, fired_at, reminder.fired_at = reminder.start(tx.zone), reminder.fired_at, now
        if reminder.again == Again.NAG:
            reminder.again_at = schedule.next_nag(tx, reminder, now)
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
