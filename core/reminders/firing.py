"""Handing a reminder to attention when it falls due."""

from dataclasses import asdict
from datetime import UTC, datetime, time, timedelta

from core import attention, when
from core.attention import Notice, Priority
from core.reminders.reminder import KIND, Reminder, Status, open_reminders
from core.tools import Call, Choice, Feature, Tx
from core.tools.events import ZoneChanged

feature = Feature()

_DUE = "reminder"
_AFTERNOON = "reminder.afternoon"
_SNOOZED = "reminder.snoozed"
_AFTERNOON_BEGINS = time(14)


def arm(tx: Tx, reminder: Reminder) -> datetime:
    """Plan its delivery afresh, and say when the person will first hear of it."""
    disarm(tx, reminder)
    now, day = tx.runtime.clock.now(), attention.schedule_of(tx)
    start = reminder.start(tx.zone) or now
    first = attention.release_time(_notice(reminder, start, whole_day=bool(reminder.day)), day)
    if reminder.day and first < now:
        # That morning's digest is out already.
        if reminder.rule:
            _advance(tx, reminder)
        if reminder.priority == Priority.P3:
            attention.post(tx, _with_buttons(tx, _notice(reminder, now)))
            return attention.release_time(_notice(reminder, now), day)
        later = max(_afternoon(tx, start), now + timedelta(hours=1))
        tx.schedule(_AFTERNOON, reminder.id, later)
        return attention.release_time(_notice(reminder, later), day)
    tx.schedule(_DUE, reminder.id, start)
    return first


def disarm(tx: Tx, reminder: Reminder) -> None:
    tx.unschedule(_DUE, reminder.id)
    hush(tx, reminder)


def hush(tx: Tx, reminder: Reminder) -> None:
    """Say no more about this occurrence."""
    tx.unschedule(_AFTERNOON, reminder.id)
    tx.unschedule(_SNOOZED, reminder.id)
    attention.withdraw(tx, reminder.ref)


def snooze_occurrence(tx: Tx, reminder: Reminder, until: datetime) -> None:
    hush(tx, reminder)
    tx.schedule(_SNOOZED, reminder.id, until)


def _afternoon(tx: Tx, day: datetime) -> datetime:
    return datetime.combine(day.astimezone(tx.zone).date(), _AFTERNOON_BEGINS, tx.zone).astimezone(UTC)


def _notice(reminder: Reminder, due: datetime, *, whole_day: bool = False) -> Notice:
    return Notice(
        person_id=reminder.person_id,
        ref=reminder.ref,
        kind=KIND,
        priority=reminder.priority,
        text=f"{reminder.text}\n{reminder.link}".strip(),
        due=due,
        whole_day=whole_day,
        fixed=True,
        account_id=reminder.account_id,
        project=reminder.project,
        marked=reminder.marked,
        origin_id=reminder.origin_id,
    )


def _with_buttons(tx: Tx, notice: Notice) -> Notice:
    this = {"id": notice.ref.removeprefix(f"{KIND}:")}
    done = Choice(tx.t("reminders.done_button"), "done", Call("complete_reminder", this))
    snoozes = [
        Choice(tx.t(f"reminders.snooze_{name}"), "snooze", Call("snooze_reminder", this | {"until": until}))
        for name, until in (("short", "in 10 minutes"), ("hour", "in 1 hour"), ("day", "tomorrow"))
    ]
    notice.buttons = [[asdict(done)], [asdict(choice) for choice in snoozes]]
    return notice


def _open(tx: Tx, reminder_id: str) -> Reminder | None:
    reminder = tx.db.get(Reminder, reminder_id)
    return reminder if reminder and reminder.status == Status.OPEN else None


@feature.job(_DUE)
def fall_due(tx: Tx, reminder_id: str) -> None:
    if (reminder := _open(tx, reminder_id)) is None:
        return
    now = tx.runtime.clock.now()
    due = reminder.start(tx.zone) or now
    if reminder.rule:
        # After downtime, only the last of the occurrences that were missed is told.
        for occurrence in when.occurrences(reminder.rule, due, tx.zone):
            if occurrence > now:
                break
            due = occurrence.astimezone(UTC)
    reminder.fired_at = now
    attention.post(tx, _with_buttons(tx, _notice(reminder, due, whole_day=bool(reminder.day))))
    if reminder.day and reminder.priority != Priority.P3:
        afternoon = _afternoon(tx, due)
        if afternoon > max(now, attention.schedule_of(tx).next_digest(due)):
            tx.schedule(_AFTERNOON, reminder.id, afternoon)
    if reminder.rule:
        _advance(tx, reminder)


def _advance(tx: Tx, reminder: Reminder) -> None:
    following = next(when.occurrences(reminder.rule, tx.now, tx.zone), None)
    if following is None:
        reminder.rule = ""
        return
    if reminder.day:
        reminder.day = following.date()
    else:
        reminder.due = following.astimezone(UTC)
    tx.schedule(_DUE, reminder.id, following)


@feature.job(_AFTERNOON)
@feature.job(_SNOOZED)
def tell_again(tx: Tx, reminder_id: str) -> None:
    if reminder := _open(tx, reminder_id):
        reminder.fired_at = tx.runtime.clock.now()
        attention.post(tx, _with_buttons(tx, _notice(reminder, reminder.fired_at)))


@feature.on(ZoneChanged)
def keep_wall_time(tx: Tx, event: ZoneChanged) -> None:
    """A day or a repeat moves with the person. A one-off moment stays the instant that it was."""
    for reminder in open_reminders(tx):
        start = reminder.start(event.old)
        if reminder.rule and reminder.due:
            _advance(tx, reminder)
        elif reminder.day and start and start > tx.now:
            arm(tx, reminder)
