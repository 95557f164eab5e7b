"""Done, snooze, cancel, and undoing them."""

from datetime import UTC, date, datetime

from core import when
from core.attention import Priority
from core.reminders import firing
from core.reminders.creating import confirmation
from core.reminders.reminder import Reminder, Status, own_reminder
from core.tools import Call, Choice, Effect, Feature, Problem, Reply, Result, Tx

feature = Feature()


def _undo(tx: Tx, reminder: Reminder) -> list[list[Choice]]:
    before = reminder.model_dump(mode="json", include={"id", "due", "day", "rule", "priority"})
    return [[Choice(tx.t("common.undo"), "undo", Call("restore_reminder", before))]]


@feature.tool(Effect.REVERSIBLE, topic="reminders")
def complete_reminder(tx: Tx, id: str) -> Result:
    """Mark a reminder as done. A repeating one goes on."""
    reminder = own_reminder(tx, id)
    text = tx.t("reminders.done", text=reminder.text)
    if reminder.rule:
        firing.hush(tx, reminder)
        return Result(Reply(text, about=[reminder.ref]))
    reminder.status = Status.DONE
    firing.disarm(tx, reminder)
    return Result(Reply(text, _undo(tx, reminder), [reminder.ref]))


@feature.tool(Effect.REVERSIBLE, topic="reminders")
def cancel_reminder(tx: Tx, id: str, *, undone: bool = False) -> Result:
    """Cancel a reminder, with all its repeats."""
    reminder = own_reminder(tx, id)
    reminder.status = Status.CANCELLED
    firing.disarm(tx, reminder)
    text = tx.t("reminders.undone" if undone else "reminders.cancelled", text=reminder.text)
    return Result(Reply(text, () if undone else _undo(tx, reminder), [reminder.ref]))


@feature.tool(Effect.REVERSIBLE)
def snooze_reminder(tx: Tx, id: str, until: str) -> Result:
    reminder = own_reminder(tx, id)
    base = tx.now.replace(second=0, microsecond=0)
    if reminder.due:
        base = datetime.combine(tx.now.date(), reminder.due.astimezone(tx.zone).timetz())
    reading = when.read(until, tx.frame, base=base)
    if reading.start is None:
        raise Problem(tx.t(f"reminders.time_{reading.problem}", words=until))
    moment, undo = reading.start.astimezone(UTC), _undo(tx, reminder)
    if reminder.rule:
        firing.snooze_occurrence(tx, reminder, moment)
    else:
        # The person has now named a moment.
        reminder.due, reminder.day, reminder.priority, reminder.fired_at = moment, None, Priority.P0, None
        firing.arm(tx, reminder)
    return Result(Reply(tx.t("reminders.snoozed", text=reminder.text, until=tx.moment(moment)), undo, [reminder.ref]))


@feature.tool(Effect.REVERSIBLE)
def restore_reminder(tx: Tx, id: str, due: datetime | None, day: date | None, rule: str, priority: Priority) -> Result:
    reminder = own_reminder(tx, id, must_be_open=False)
    reminder.status, reminder.due, reminder.day, reminder.rule, reminder.priority = (
        Status.OPEN,
        due,
        day,
        rule,
        priority,
    )
    if not rule and ((due and due <= tx.now) or (day and day < tx.now.date())):
        firing.disarm(tx, reminder)
        return Result(Reply(tx.t("reminders.reopened", text=reminder.text), about=[reminder.ref]))
    return Result(Reply(confirmation(tx, reminder, firing.arm(tx, reminder)), about=[reminder.ref]))
