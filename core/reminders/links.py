"""Keeps a reminder that is tied to a thing in step with it: it moves, goes and comes back as the thing does."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, time, timedelta

from sqlmodel import col, select

from core import when
from core.reminders import schedule
from core.reminders.anchors import Anchor, anchor_of
from core.reminders.leads import Lead
from core.reminders.models import Reminder, ReminderStatus, give_time
from core.reminders.tools.answer import arm
from core.tools import Feature, Tx
from core.tools.events import ClockSetBack, ZoneChanged
from core.when.rules import Rule

feature = Feature()

GONE = "gone"
"""The `anchor_state` of a reminder that was cancelled with its thing, and comes back with it."""
UNSEEN = "?"
"""Begins the state of an imported one, whose calendar may not be connected yet. Till then it keeps its time."""
_CHANGES = "alerts followed"
_RELEASED_AFTER = timedelta(days=30)


def lead_of(reminder: Reminder) -> Lead:
    clock = time.fromisoformat(reminder.lead_clock) if reminder.lead_clock else None
    return Lead(timedelta(seconds=reminder.lead_seconds), clock)


def _before(lead: Lead, reading: when.Reading, frame: when.Frame) -> when.Reading:
    """Hours before a thing that has only a day is that day's morning."""
    return (lead if reading.has_time else replace(lead, length=timedelta(lead.length.days))).before(reading, frame)


def alert_time(anchor: Anchor, coming: Sequence[when.Reading], lead: Lead, frame: when.Frame) -> when.Reading:
    if anchor.reading:
        return _before(lead, anchor.reading, frame)
    alerts = [alert for each in coming if (alert := _before(lead, each, frame)).start]
    alerts = [each for each in alerts if each.has_time == alerts[0].has_time]
    if not alerts:
        return when.Reading(problem="past")
    walls = sorted({each.start.astimezone(frame.zone).replace(tzinfo=None) for each in alerts if each.start})
    timed = alerts[0].has_time
    rule = Rule(walls[0], "DAILY", has_time=timed, zone=str(frame.zone) if timed else "", listed=tuple(walls))
    return replace(alerts[0], rule=str(rule))


def tie(tx: Tx, reminder: Reminder, anchor: Anchor, lead: Lead) -> None:
    """For a reminder that has been given its time."""
    reminder.anchor, reminder.anchor_state = anchor.ref, anchor.state(anchor.coming(tx.now))
    reminder.lead_seconds = round(lead.length.total_seconds())
    reminder.lead_clock = f"{lead.clock:%H:%M}" if lead.clock else ""
    reminder.untrusted |= anchor.untrusted
    kind, _, key = anchor.ref.partition(":")
    if kind == "reminder":
        tx.db.get_one(Reminder, key).followed = True
    _look_again(tx, reminder)


def _look_again(tx: Tx, reminder: Reminder) -> None:
    """A list of dates is topped up before it runs out."""
    if reminder.rule and (rule := Rule.parse(reminder.rule)).listed:
        halfway = rule.listed[(len(rule.listed) - 1) // 2].replace(tzinfo=tx.zone)
        if halfway > tx.now:
            tx.schedule(schedule.FOLLOW, reminder.anchor, halfway.astimezone(UTC))


def _tied(tx: Tx, start: str) -> Sequence[Reminder]:
    mine = select(Reminder).where(Reminder.person_id == tx.person.id, Reminder.anchor > "")
    return tx.db.exec(mine.where(col(Reminder.anchor).startswith(start, autoescape=True))).all()


def has_alerts(tx: Tx, ref: str) -> bool:
    return any(each.anchor == ref and each.status == ReminderStatus.OPEN for each in _tied(tx, ref))


def follow_soon(tx: Tx, start: str) -> None:
    """As `follow`, once this transaction is over. For a change that is made in several steps."""
    if _tied(tx, start):
        tx.schedule(schedule.FOLLOW, start, tx.runtime.clock.now())


@feature.job(schedule.FOLLOW, punctual=True)
def follow(tx: Tx, start: str) -> None:
    """Bring up to date the reminders whose anchors' refs start so."""
    anchors: dict[str, Anchor | None] = {}
    changes = tx.trail[_CHANGES] = Counter[str]()
    for reminder in _tied(tx, start):
        if reminder.anchor not in anchors:
            anchors[reminder.anchor] = anchor_of(tx, reminder.anchor)
        before = reminder.status, reminder.due, reminder.day
        _follow(tx, reminder, anchors[reminder.anchor])
        if (reminder.status, reminder.due, reminder.day) != before:
            changes["cancelled_too" if reminder.status == ReminderStatus.CANCELLED else "moved_too"] += 1


def what_followed(tx: Tx) -> list[str]:
    """Lines for the reply to the change that was just followed."""
    return [tx.t(f"alerts.{key}", count=count) for key, count in tx.trail.get(_CHANGES, {}).items()]


def _follow(tx: Tx, reminder: Reminder, anchor: Anchor | None) -> None:
    is_open, was_gone = reminder.status == ReminderStatus.OPEN, reminder.anchor_state == GONE
    coming = anchor.coming(tx.now) if anchor else []
    times = [each for each in (reminder.start(tx.zone), *(it.start for it in coming)) if each]
    if not is_open and all(each < tx.now - _RELEASED_AFTER for each in times):
        reminder.anchor = ""
        return
    # What the person cancelled, or did ahead of its alert, stays so.
    if not (is_open or was_gone or (reminder.status == ReminderStatus.DONE and reminder.fired_at)):
        return
    if anchor is None or not coming:
        if is_open and not reminder.anchor_state.startswith(UNSEEN):
            _drop(tx, reminder)
        return
    known, reminder.anchor_state = reminder.anchor_state.removeprefix(UNSEEN), anchor.state(coming)
    if known != reminder.anchor_state:
        _move(tx, reminder, anchor, coming, owed=reminder.armed or (was_gone and reminder.fired_at is None))
    _look_again(tx, reminder)


def _drop(tx: Tx, reminder: Reminder) -> None:
    reminder.status, reminder.anchor_state = ReminderStatus.CANCELLED, GONE
    schedule.disarm(tx, reminder)


def _move(tx: Tx, reminder: Reminder, anchor: Anchor, coming: Sequence[when.Reading], *, owed: bool) -> None:
    """`owed`: the person has not yet been told."""
    now = tx.now
    new = alert_time(anchor, coming, lead_of(reminder), replace(tx.frame, now=now))
    if new.rule and reminder.rule and reminder.status == ReminderStatus.OPEN:
        _change_dates(tx, reminder, new)
        return
    if new.start is None:
        start = coming[0].start
        ahead = start is not None and (start > now if coming[0].has_time else start.date() >= now.date())
        if owed and not ahead:
            _drop(tx, reminder)
        if not (owed and ahead):
            return
        # The thing came so near that its alert is overdue.
        new = when.Reading(now, has_time=True)
    give_time(reminder, new)
    reminder.status = ReminderStatus.OPEN
    arm(tx, reminder)


def _change_dates(tx: Tx, reminder: Reminder, new: when.Reading) -> None:
    """Its skipped days, its pause and its unanswered alert stay."""
    start, old = reminder.start(tx.zone), Rule.parse(reminder.rule)
    reminder.rule = str(replace(Rule.parse(new.rule), skips=old.skips))
    if reminder.paused or (start and start <= tx.now):
        return
    # An occurrence that was closed ahead of its time is not brought back.
    earlier = when.occurrences(str(old), tx.now, tx.zone)
    closed = set[datetime]()
    while start and (each := next(earlier, start)) < start:
        closed.add(each)
    after = tx.now
    while (first := next(when.occurrences(reminder.rule, after, tx.zone), None)) and first in closed:
        after = first
    if new.has_time != (reminder.due is not None):
        give_time(reminder, replace(new, rule=reminder.rule))
    if not schedule.advance(tx, reminder, after) and not reminder.unanswered:
        _drop(tx, reminder)


@feature.on(ZoneChanged)
@feature.on(ClockSetBack)
def follow_all(tx: Tx, event: object) -> None:
    follow_soon(tx, "")
