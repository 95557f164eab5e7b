"""Giving a reminder another time, priority or wording."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any

from core import attention
from core import when as times
from core.attention import Priority
from core.projects.moving import Moving
from core.reminders import firing
from core.reminders.confirming import confirm
from core.reminders.creating import give_priority, give_time
from core.reminders.reminder import KIND, Again, Reminder, Status, own_reminder
from core.reminders.undoing import several, undo_for
from core.reminders.wording import line, next_time
from core.tools import Call, Choice, Effect, Feature, Problem, Reply, Result, Tx

feature = Feature()

_DAY = timedelta(days=1)


def with_rule_at(tx: Tx, rule: str, moment: datetime) -> times.Reading | None:
    """The days of a repeat, at the time of day of this moment."""
    moved = times.at_time(rule, moment.astimezone(tx.zone).time())
    start = next(times.occurrences(moved, tx.now, tx.zone), None) if moved else None
    return times.Reading(start, has_time=True, rule=moved) if moved and start else None


def _read(tx: Tx, reminder: Reminder, words: str) -> times.Reading:
    start = reminder.start(tx.zone)
    if start and start.astimezone(tx.zone).date() < tx.now.date():
        # Of an overdue one, only the time of day is worth keeping.
        start = firing.at(tx, tx.now.date(), start.astimezone(tx.zone).time())
    reading = times.read(words, tx.frame, base=start, base_has_time=reminder.due is not None)
    if reading.problem == "past":
        reading = times.read(words, tx.frame)
    if reading.rule and not reading.has_time and reminder.due:
        return with_rule_at(tx, reading.rule, reminder.due) or reading
    return reading


def _shifted(tx: Tx, reminder: Reminder, shift: timedelta) -> times.Reading:
    start = reminder.start(tx.zone)
    if shift % _DAY:
        return times.Reading(max(reminder.due or tx.now, tx.now).astimezone(UTC) + shift, has_time=True, has_date=True)
    return times.Reading((start or tx.now).astimezone(tx.zone) + shift, reminder.due is not None, has_date=True)


@feature.tool(Effect.REVERSIBLE, topic="reminders")
def move_reminder(tx: Tx, id: str, when: str = "", *, reading: Any = None, shift: float = 0) -> Result:
    """Give a reminder another time, in the user's own time words."""
    reminder = own_reminder(tx, id)
    if shift:
        new = _shifted(tx, reminder, timedelta(seconds=shift))
    else:
        new = _read(tx, reminder, when) if reading is None else times.Reading.from_json(reading)
    if new.start is None:
        question = tx.t(f"reminders.time_{new.problem}", words=when)
        asks = Call("move_reminder", {"id": id})
        return Result(Reply(question, about=[reminder.ref], asks=asks), error=question, retryable=True)
    if new.start < tx.frame.now if new.has_time else new.start.date() < tx.now.date():
        raise Problem(tx.t("reminders.time_past", words=tx.moment(new.start) if new.has_time else tx.day(new.start)))
    undo, dated = undo_for(tx, [reminder]), reminder.start(tx.zone) is not None
    if reminder.unanswered:
        attention.answered(tx, reminder.ref, "snoozed")
    if reminder.rule and not new.rule:
        one_day = shift or new.relative or (when and times.read(when, tx.frame).has_date)
        whole = None if one_day or not new.has_time else with_rule_at(tx, reminder.rule, new.start)
        if whole is None and not one_day and new.has_time:
            raise Problem(tx.t("reminders.several_times", text=reminder.text))
        if whole is None:
            return _move_one_occurrence(tx, reminder, new, undo)
        others = [with_rule_at(tx, reminder.rule, each.start) for each in new.alternatives if each.start]
        new = replace(whole, alternatives=tuple(each for each in others if each))
    if not dated and reminder.priority == Priority.P3 and new.has_time:
        # "No rush" was said of a thing with no time. Now a moment is named.
        reminder.priority_named = False
    give_time(reminder, replace(new, deadline=new.deadline or reminder.deadline))
    reminder.status = Status.OPEN
    firing.arm(tx, reminder)
    return confirm(tx, reminder, new, undo, "moved" if dated else "set")


def _move_one_occurrence(tx: Tx, reminder: Reminder, new: times.Reading, undo: Choice) -> Result:
    assert new.start
    coming = None if reminder.unanswered else reminder.start(tx.zone)
    firing.hush(tx, reminder)
    firing.advance(tx, reminder, max(coming or new.start, new.start))
    firing.tell_again(tx, reminder, Again.SNOOZED if new.has_time else Again.MORNING, new.start)
    shown = tx.moment(new.start) if new.has_time else tx.day(new.start)
    lines = [tx.t("reminders.moved_once", text=reminder.text, when=shown)]
    lines += [tx.t("reminders.after_that", when=next_time(tx, reminder))] if reminder.armed else []
    return Result(Reply("\n".join(lines), [[undo]], [reminder.ref]))


@feature.tool(Effect.REVERSIBLE)
def rename_reminder(tx: Tx, id: str, text: str) -> Result:
    reminder, quote = own_reminder(tx, id), None if text else tx.pointed_at
    undo = undo_for(tx, [reminder])
    reminder.text = text or (quote.text.strip() if quote else "") or reminder.text
    if quote:
        reminder.link, reminder.marked = quote.link, quote.outside
    return confirm(tx, reminder, None, undo)


@feature.tool(Effect.READ)
def ask_priority(tx: Tx, id: str) -> Result:
    reminder = own_reminder(tx, id)
    levels: dict[str, str | None] = {"urgent": "P0", "usual": None, "P1": "P1", "P2": "P2", "P3": "P3"}
    choices = [
        Choice(tx.t(f"reminders.level_{name}"), "priority", Call("set_priority", {"id": id, "priority": priority}))
        for name, priority in levels.items()
    ]
    return Result(
        Reply(tx.t("reminders.which_priority", text=reminder.text), attention.rows_of(choices, 2), [reminder.ref])
    )


def _reprioritise(reminder: Reminder, priority: str | None) -> None:
    reminder.priority_named = False
    reminder.priority = Priority.P0 if reminder.due else Priority.P1 if reminder.day else Priority.P3
    give_priority(reminder, priority)


@feature.tool(Effect.REVERSIBLE)
def set_priority(tx: Tx, id: str, priority: str | None = None) -> Result:
    reminder = own_reminder(tx, id)
    undo = undo_for(tx, [reminder])
    _reprioritise(reminder, priority)
    if reminder.paused or (reminder.fired_at and not reminder.armed and reminder.start(tx.zone)):
        return Result(Reply(tx.t("reminders.changed", text=line(tx, reminder)), [[undo]], [reminder.ref]))
    firing.arm(tx, reminder)
    return confirm(tx, reminder, None, undo, "changed")


@feature.tool(Effect.REVERSIBLE)
def revise_reminders(tx: Tx, ids: list[str], items: list[dict[str, Any]]) -> Result:
    """The message that set them was edited."""
    reminders = [own_reminder(tx, each) for each in ids]
    undo, reading = undo_for(tx, reminders), None
    for reminder, item in zip(reminders, items, strict=True):
        reminder.text = item["text"] or reminder.text
        reading = times.Reading.from_json(item["reading"]) if item["reading"] else None
        moved = item["when"] != reminder.words and not (reading and reading.problem == "vague")
        if moved and reading and reading.start is None:
            raise Problem(tx.t("reminders.edit_unread", words=item["when"]))
        if moved and reading:
            give_time(reminder, reading, item["when"])
        elif moved:
            reminder.due, reminder.day, reminder.rule, reminder.words, reminder.deadline = None, None, "", "", False
        if item["priority"] or moved:
            _reprioritise(reminder, item["priority"])
        if moved or reminder.armed or reminder.fired_at is None:
            reminder.status = Status.OPEN
            firing.arm(tx, reminder)
        reading = reading if moved else None
    if len(reminders) == 1 and reminders[0].armed:
        return confirm(tx, reminders[0], reading, undo, "changed")
    text = several(tx, "changed", [line(tx, each) for each in reminders])
    return Result(Reply(text, [[undo]], [each.ref for each in reminders]))


@feature.on(Moving)
def move_to_project(tx: Tx, event: Moving) -> None:
    kind, _, reminder_id = event.ref.partition(":")
    if kind == KIND:
        reminder = own_reminder(tx, reminder_id, must_be_open=False)
        reminder.project, event.text = event.project, reminder.text
        waiting = attention.waiting_for(tx, reminder.ref)
        attention.withdraw(tx, reminder.ref)
        attention.put_back(tx, [each | {"project": event.project} for each in waiting])
