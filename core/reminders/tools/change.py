"""Tools that change a reminder's time, priority or text, and the reply that confirms a new or changed one."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any

from core import attention
from core import when as times
from core.attention import Priority
from core.attention.policy import Schedule
from core.locale.dates import at_night
from core.projects.tools import Moving, with_project
from core.reminders import schedule
from core.reminders.models import KIND, Again, Reminder, ReminderStatus, Sort, give_priority, give_time, own_reminder
from core.reminders.render import line, next_time, title, when_it_is
from core.reminders.tools import answer
from core.reminders.tools.undo import several, undo_for
from core.tools import Call, Choice, Effect, Feature, Problem, Reply, Result, Tx

feature = Feature()

_NEAR = timedelta(hours=2)
_DAY = timedelta(days=1)
_SOON = timedelta(hours=1)
_OFFERS = (("in_an_hour", "in 1 hour"), ("tomorrow_morning", "tomorrow at 9am"), ("next_week", "next Monday"))


def with_rule_at(tx: Tx, rule: str, moment: datetime) -> times.Reading | None:
    """The days of a repeat, at the time of day of this moment."""
    moved = times.at_time(rule, moment.astimezone(tx.zone).time())
    start = next(times.occurrences(moved, tx.now, tx.zone), None) if moved else None
    return times.Reading(start, has_time=True, rule=moved) if moved and start else None


def _on_day(tx: Tx, rule: str, moment: datetime, has_time: bool) -> times.Reading | None:
    """The period of a repeat, on the day of this moment."""
    moved = times.on_day(rule, moment.astimezone(tx.zone).date())
    since = tx.now if has_time else schedule.at(tx, tx.now.date()) - timedelta(seconds=1)
    start = next(times.occurrences(moved, since, tx.zone), None) if moved else None
    return times.Reading(start, has_time, rule=moved) if moved and start else None


def _near(reading: times.Reading, old: datetime) -> times.Reading:
    """A 7 o'clock alarm that moves to "6:15" stays in the morning."""
    ways = [replace(reading, alternatives=()), *reading.alternatives]
    near = next((each for each in ways if each.start and each.has_time and abs(each.start - old) <= _NEAR), None)
    return replace(near, alternatives=tuple(each for each in ways if each is not near)) if near else reading


def _read(tx: Tx, reminder: Reminder, words: str) -> times.Reading:
    start = reminder.start(tx.zone)
    if start and start.astimezone(tx.zone).date() < tx.now.date():
        # Of an overdue one, only the time of day is worth keeping.
        start = schedule.at(tx, tx.now.date(), start.astimezone(tx.zone).time())
    reading = times.read(words, tx.frame, base=start, base_has_time=reminder.due is not None)
    if reading.problem == "past":
        reading = times.read(words, tx.frame)
    if start and reminder.due and not reminder.unanswered:
        reading = _near(reading, start)
    kept = reminder.snoozed_until or reminder.start(tx.zone)
    if reading.rule and kept and times.names_no_day(words):
        reading = _on_day(tx, reading.rule, kept, reading.has_time) or reading
    if reading.rule and not reading.has_time and reminder.due:
        moved_once = reminder.snoozed_until if reminder.again == Again.SNOOZED and not reminder.fired_at else None
        return with_rule_at(tx, reading.rule, moved_once or reminder.due) or reading
    is_new = reminder.rule and reminder.fired_at is None
    if is_new and reading.start and not reading.rule and times.names_day_of(words, reminder.rule):
        # Before it has ever rung, "Thursday" corrects the rule.
        rule = (reading.has_time and times.at_time(reminder.rule, reading.start.time())) or reminder.rule
        return _on_day(tx, rule, reading.start, reading.has_time) or reading
    return reading


def _shifted(tx: Tx, reminder: Reminder, shift: timedelta) -> times.Reading:
    start = reminder.start(tx.zone)
    if shift % _DAY:
        return times.Reading(max(reminder.due or tx.now, tx.now).astimezone(UTC) + shift, has_time=True, has_date=True)
    return times.Reading((start or tx.now).astimezone(tx.zone) + shift, reminder.due is not None, has_date=True)


@feature.tool(Effect.REVERSIBLE, topic="reminders", attests={"reminded"})
def move_reminder(tx: Tx, id: str, when: str = "", *, reading: Any = None, shift: float = 0) -> Result:
    """Give a reminder another time, in the user's own time words."""
    reminder = own_reminder(tx, id)
    if not (when or shift or reading):
        question = tx.t("reminders.move_to_when", text=reminder.text)
        asks = Call.of(move_reminder, id=id)
        return Result(Reply(question, about=[reminder.ref], asks=asks), error=question, retryable=True)
    if shift and reminder.sort == Sort.TIMER and not reminder.rule:
        left = answer.time_left(tx, reminder)
        if left.total_seconds() + shift <= 0:
            raise Problem(tx.t("reminders.timer_too_short", left=tx.span(left)))
        return answer.run_timer(tx, reminder, left + timedelta(seconds=shift), paused=reminder.paused)
    if shift:
        new = _shifted(tx, reminder, timedelta(seconds=shift))
    else:
        new = _read(tx, reminder, when) if reading is None else times.Reading.from_json(reading)
    if new.start is None:
        question = tx.t(f"reminders.time_{new.problem}", words=when)
        asks = Call.of(move_reminder, id=id)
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
        if reminder.anchor:
            reminder.lead_seconds -= reminder.lead_seconds % round(_DAY.total_seconds())
            reminder.lead_clock = f"{new.start.astimezone(tx.zone):%H:%M}"
        others = [with_rule_at(tx, reminder.rule, each.start) for each in new.alternatives if each.start]
        new = replace(whole, alternatives=tuple(each for each in others if each))
    if not dated and reminder.priority == Priority.P3 and new.has_time:
        # "No rush" was said of a thing with no time. Now a moment is named.
        reminder.priority_named = False
    if reminder.anchor and new.rule and times.read(when, tx.frame).rule:
        # It has a repeat of its own now.
        reminder.anchor = ""
    if reminder.after_done and new.start and new.has_time and not (shift or new.relative or reminder.fired_at):
        clock = new.start.astimezone(tx.zone).time()
        reminder.after_done = times.at_time(reminder.after_done, clock) or reminder.after_done
    from_completion = reminder.after_done and new.rule and times.names_no_day(when)
    give_time(reminder, replace(new, deadline=new.deadline or reminder.deadline))
    if from_completion:
        reminder.after_done, reminder.rule = reminder.rule, ""
    reminder.status = ReminderStatus.OPEN
    answer.arm(tx, reminder)
    return confirm(tx, reminder, new, undo, "moved" if dated else "set")


def _move_one_occurrence(tx: Tx, reminder: Reminder, new: times.Reading, undo: Choice) -> Result:
    assert new.start
    coming = None if reminder.unanswered else reminder.start(tx.zone)
    schedule.silence(tx, reminder)
    schedule.advance(tx, reminder, max(coming or new.start, new.start))
    schedule.alert_again(tx, reminder, Again.SNOOZED if new.has_time else Again.MORNING, new.start)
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
        reminder.link, reminder.untrusted = quote.link, quote.outside
    return confirm(tx, reminder, None, undo)


@feature.tool(Effect.READ)
def ask_priority(tx: Tx, id: str) -> Result:
    reminder = own_reminder(tx, id)
    levels: dict[str, str | None] = {"urgent": "P0", "usual": None, "P1": "P1", "P2": "P2", "P3": "P3"}
    choices = [
        Choice(tx.t(f"reminders.level_{name}"), "priority", Call.of(set_priority, id=id, priority=priority))
        for name, priority in levels.items()
    ]
    rows = [*attention.rows_of(choices, 2), _usual_times(tx, reminder)]
    return Result(Reply(tx.t("reminders.which_change", text=reminder.text), rows, [reminder.ref]))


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
    _arm_at_same_time(tx, reminder)
    return confirm(tx, reminder, None, undo, "changed")


def _arm_at_same_time(tx: Tx, reminder: Reminder) -> None:
    """A repeat's occurrence that is unanswered or snoozed stays open. The next one reads its priority when due."""
    if not (reminder.rule and (reminder.unanswered or reminder.again_at)):
        answer.arm(tx, reminder)
    elif reminder.unanswered and reminder.again == Again.URGENT and not reminder.urgent:
        schedule.cancel_alerts(tx, reminder)


@feature.tool(Effect.REVERSIBLE)
def revise_reminders(tx: Tx, ids: list[str], items: list[dict[str, Any]]) -> Result:
    """Update reminders after the message that set them was edited."""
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
            reminder.status = ReminderStatus.OPEN
            (answer.arm if moved else _arm_at_same_time)(tx, reminder)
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


def confirmation(tx: Tx, reminder: Reminder, heading: str = "set") -> str:
    """One line, and a second only if the delivery is not what the person would assume."""
    day = attention.schedule_of(tx)
    first, start = answer.next_delivery(tx, reminder, day), reminder.start(tx.zone)
    when = when_it_is(tx, reminder)
    left = reminder.due - tx.runtime.clock.now() if reminder.due else None
    if left is not None and (reminder.sort == Sort.TIMER or left <= _SOON) and not reminder.rule:
        when = tx.t("reminders.left", when=when, left=tx.span(left))
    lines = [tx.t(f"reminders.{heading}", text=f"{title(tx, reminder)} · {when}")]
    notes = []
    if early := [tx.day(each) for each in schedule.heads_ups(tx, reminder)]:
        notes.append(tx.t("reminders.heads_up", days=tx.t("reminders.and").join(early)))
    if how := _unusual_delivery(tx, reminder, day, first):
        same_day = start is not None and start.astimezone(tx.zone).date() == first.astimezone(tx.zone).date()
        notes.append(tx.t(f"reminders.{how}", at=tx.clock(first) if same_day else tx.moment(first)))
    if reminder.urgent:
        notes.append(tx.t("reminders.until_answered"))
    return "\n".join([*lines, tx.t("common.word_gap").join(notes)]).strip()


def _unusual_delivery(tx: Tx, reminder: Reminder, day: Schedule, first: datetime) -> str | None:
    """People assume that a moment rings on time, and that a day comes on that day."""
    if reminder.day:
        on_its_day = first.astimezone(tx.zone).date() <= reminder.day
        if reminder.priority == Priority.P3:
            return "in_digest"
        return None if on_its_day else "at"
    if reminder.due is None:
        return "no_time_yet"
    if reminder.priority == Priority.P0:
        return "on_time_quiet" if day.is_quiet(reminder.due) and reminder.sort == Sort.REMINDER else None
    if day.holds(reminder.due):
        return "after_quiet" if day.is_quiet(reminder.due) else "after_focus"
    if reminder.priority == Priority.P3:
        return "in_digest"
    return "in_batch" if reminder.priority == Priority.P2 else "at" if first != reminder.due else None


def _other_time(tx: Tx, start: datetime, other: times.Reading) -> str:
    if other.rule:
        return times.describe(other.rule, tx.language, tx.person.clock24)
    return tx.moment(start) if other.has_time else tx.day(start)


def _usual_times(tx: Tx, reminder: Reminder, *, keep: bool = False) -> list[Choice]:
    return [
        Choice(tx.t(f"reminders.{name}"), "time", Call.of(move_reminder, id=reminder.id, when=words), keep)
        for name, words in _OFFERS
    ]


def other_times(tx: Tx, reminder: Reminder, reading: times.Reading | None, *, keep: bool = False) -> list[Choice]:
    if reminder.start(tx.zone) is None:
        return _usual_times(tx, reminder, keep=keep)
    return [
        Choice(
            _other_time(tx, other.start, other),
            "alternative",
            Call.of(move_reminder, id=reminder.id, reading=other.to_json()),
            keep,
        )
        for other in (reading.alternatives if reading else ())
        if other.start and (reminder.sort == Sort.ALARM or not (other.has_time and at_night(other.start)))
    ]


def confirm(
    tx: Tx,
    reminder: Reminder,
    reading: times.Reading | None,
    undo: Choice,
    heading: str = "set",
    notes: Sequence[str] = (),
) -> Result:
    keys = [*(reading.notes if reading else ()), *notes]
    text = "\n".join([confirmation(tx, reminder, heading), *(tx.t(key) for key in keys)])
    last_row = [undo]
    if reminder.sort == Sort.REMINDER:
        ask = Call.of(ask_priority, id=reminder.id)
        last_row.append(Choice(tx.t("reminders.change_button"), "priority", ask, keep=True))
    asks = None if reminder.start(tx.zone) else Call.of(move_reminder, id=reminder.id)
    reply = Reply(text, [other_times(tx, reminder, reading), last_row], [reminder.ref], asks=asks)
    return Result(with_project(tx, reply, reminder.ref, reminder.project), data={"id": reminder.id, "shown": text})
