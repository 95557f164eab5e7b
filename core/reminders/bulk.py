"""Ending hundreds of reminders at once, and undoing that, without holding up anybody else."""

from typing import Any

from core.reminders.answering import cancel_reminders, complete_reminders
from core.reminders.reminder import Reminder, Status, own_reminder
from core.reminders.undoing import restore_reminders, undo_for
from core.tools import Call, Choice, Effect, Feature, Reply, Result, Tx
from core.tools.slices import FEW, go_on_with, in_slices

feature = Feature()

_NAMED = 10
_UNTOUCHED = {"text", "words", "priority", "priority_named", "due", "day", "rule", "deadline"}
"""Ending a reminder leaves these alone, so its Undo need not hold them."""


def ending(action: str, ids: list[str]) -> Call:
    """`action` is "cancel" or "done"."""
    if len(ids) > FEW:
        return Call("end_many_reminders", {"action": action, "ids": ids}, f"reminder.{action}")
    return Call("cancel_reminders" if action == "cancel" else "complete_reminders", {"ids": ids}, f"reminder.{action}")


@feature.tool(Effect.REVERSIBLE)
def end_many_reminders(tx: Tx, action: str, ids: list[str], states: list[dict[str, Any]] | None = None) -> Result:
    """`states` are those of the reminders before the first was ended, where this is a replay."""
    if states is None:
        states = [
            {name: value for name, value in state.items() if name not in _UNTOUCHED}
            for some in in_slices(tx, ids)
            for state in undo_for(tx, [own_reminder(tx, id, must_be_open=False) for id in some]).call.args["states"]
        ]
        go_on_with(
            tx, Call("end_many_reminders", {"action": action, "ids": ids, "states": states}, f"reminder.{action}")
        )
    end, status = (cancel_reminders, Status.CANCELLED) if action == "cancel" else (complete_reminders, Status.DONE)
    for some in in_slices(tx, ids):
        if left := [each for id in some if (each := tx.db.get(Reminder, id)) and each.answerable]:
            end(tx, [each.id for each in left])
    undo = Choice(tx.t("common.undo"), "undo", Call("restore_many_reminders", {"states": states}))
    return _summary(tx, status, ids, undo)


@feature.tool(Effect.REVERSIBLE)
def restore_many_reminders(tx: Tx, states: list[dict[str, Any]]) -> Result:
    for some in in_slices(tx, states, 10):
        restore_reminders(tx, list(some))
    return _summary(tx, "restored", [state["id"] for state in states])


def _summary(tx: Tx, key: str, ids: list[str], *choices: Choice) -> Result:
    named = [own_reminder(tx, id, must_be_open=False) for id in ids[:_NAMED]]
    lines = [tx.t(f"reminders.{key}_many", count=len(ids)), *(f"• {each.text}" for each in named)]
    lines.append(tx.t("reminders.and_more", count=len(ids) - len(named)))
    return Result(Reply("\n".join(lines), [choices] if choices else [], [each.ref for each in named]))
