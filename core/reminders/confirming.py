"""The reply to a new or changed reminder: what, when, how it will come, and its buttons."""

from collections.abc import Sequence
from datetime import datetime

from core import attention, when
from core.attention import Priority
from core.attention.policy import Schedule
from core.projects.moving import with_project
from core.reminders import firing
from core.reminders.reminder import Reminder, Sort
from core.reminders.wording import when_it_is
from core.tools import Call, Choice, Reply, Result, Tx

_OFFERS = (("in_an_hour", "in 1 hour"), ("tomorrow_morning", "tomorrow at 9am"), ("next_week", "next Monday"))


def confirmation(tx: Tx, reminder: Reminder, heading: str = "set") -> str:
    day = attention.schedule_of(tx)
    now, first, start = tx.runtime.clock.now(), firing.first_heard(tx, reminder, day), reminder.start(tx.zone)
    plain = reminder.text == tx.t(f"reminders.name_{reminder.sort}")
    if heading == "set" and reminder.sort != Sort.REMINDER:
        heading = f"set_{reminder.sort}" + ("_plain" if plain else "")
    if start is None:
        time_line = tx.t("reminders.no_time_yet")
    else:
        time_line = tx.t("reminders.left", when=when_it_is(tx, reminder), left=tx.span((reminder.due or first) - now))
    lines = [tx.t(f"reminders.{heading}", text=reminder.text), time_line]
    if early := [tx.day(each) for each in firing.heads_ups(tx, reminder)]:
        lines.append(tx.t("reminders.heads_up", days=tx.t("reminders.and").join(early)))
    same_day = start is not None and start.astimezone(tx.zone).date() == first.astimezone(tx.zone).date()
    how = _delivery(tx, reminder, day)
    lines.append(tx.t(f"reminders.{how}", at=tx.clock(first) if same_day else tx.moment(first)))
    if reminder.urgent:
        lines.append(tx.t("reminders.until_answered"))
    return "\n".join(lines)


def _delivery(tx: Tx, reminder: Reminder, day: Schedule) -> str:
    if reminder.due:
        if reminder.priority == Priority.P0:
            return "on_time_quiet" if day.is_quiet(reminder.due) else "on_time"
        if day.holds(reminder.due):
            return "after_quiet" if day.is_quiet(reminder.due) else "after_focus"
    if reminder.priority == Priority.P3:
        return "in_digest"
    if reminder.day and reminder.armed and not (reminder.urgent or reminder.again):
        muted = not reminder.priority_named and attention.kept_to_digest(tx, firing.DAY_KIND)
        return "in_digest" if muted else "in_digest_and_afternoon"
    return "in_batch" if reminder.priority == Priority.P2 else "at"


def _other_time(tx: Tx, start: datetime, other: when.Reading) -> str:
    if other.rule:
        return when.describe(other.rule, tx.language, tx.person.clock24)
    return tx.moment(start) if other.has_time else tx.day(start)


def other_times(tx: Tx, reminder: Reminder, reading: when.Reading | None, *, keep: bool = False) -> list[Choice]:
    this = {"id": reminder.id}
    if reminder.start(tx.zone) is None:
        return [
            Choice(tx.t(f"reminders.{name}"), "time", Call("move_reminder", this | {"when": words}), keep)
            for name, words in _OFFERS
        ]
    return [
        Choice(
            _other_time(tx, other.start, other),
            "alternative",
            Call("move_reminder", this | {"reading": other.to_json()}),
            keep,
        )
        for other in (reading.alternatives if reading else ())
        if other.start
    ]


def confirm(
    tx: Tx,
    reminder: Reminder,
    reading: when.Reading | None,
    undo: Choice,
    heading: str = "set",
    notes: Sequence[str] = (),
) -> Result:
    keys = [*(reading.notes if reading else ()), *notes]
    text = "\n".join([confirmation(tx, reminder, heading), *(tx.t(key) for key in keys)])
    last_row = [undo]
    if reminder.sort == Sort.REMINDER:
        ask = Call("ask_priority", {"id": reminder.id})
        last_row.append(Choice(tx.t("reminders.priority_button"), "priority", ask, keep=True))
    asks = None if reminder.start(tx.zone) else Call("move_reminder", {"id": reminder.id})
    reply = Reply(text, [other_times(tx, reminder, reading), last_row], [reminder.ref], asks=asks)
    return Result(with_project(tx, reply, reminder.ref, reminder.project), data={"id": reminder.id, "shown": text})
