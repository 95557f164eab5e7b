"""Completes or cancels hundreds of reminders, and undoes that, in slices that delay nobody else."""

from collections.abc import Sequence
from typing import Any

from sqlmodel import col, select

from core.reminders.models import Reminder, ReminderStatus, own_reminder
from core.reminders.tools.answer import cancel_reminders, complete_reminders
from core.reminders.tools.undo import restore_reminders, undo_for
from core.tools import Call, Choice, Effect, Feature, Reply, Result, Tx, tool_name
from core.tools.slices import FEW, in_counted_slices, in_slices

feature = Feature()

_NAMED, _AT_ONCE = 10, 10
_UNTOUCHED = {"id", "text", "words", "priority", "priority_named", "due", "day", "rule", "deadline"}
"""Ending a reminder leaves these alone, so its Undo need not hold them."""


def ending(action: str, ids: list[str]) -> Call:
    """`action` is "cancel" or "done"."""
    if len(ids) > FEW:
        return Call.of(end_many_reminders, action=action, ids=ids).with_intent(f"reminder.{action}")
    return Call(
        tool_name(cancel_reminders) if action == "cancel" else tool_name(complete_reminders),
        {"ids": ids},
        f"reminder.{action}",
    )


@feature.tool(Effect.REVERSIBLE)
def end_many_reminders(
    tx: Tx, action: str, ids: list[str], before: list[dict[str, Any]] | None = None, done: int = 0
) -> Result:
    """In a replay, `before` is how they stood before the first was ended, and `done` how many have been since."""
    before = _states(tx, ids) if before is None else before
    replay = Call.unchecked(end_many_reminders, action=action, ids=ids, before=before, done=done)
    end = cancel_reminders if action == "cancel" else complete_reminders
    status = ReminderStatus.CANCELLED if action == "cancel" else ReminderStatus.DONE
    for some in in_counted_slices(tx, replay.with_intent(f"reminder.{action}"), ids, _AT_ONCE):
        if left := [each for each in _load(tx, some) if each.answerable]:
            end(tx, [each.id for each in left])
    undo = Choice(tx.t("common.undo"), "undo", Call.of(restore_many_reminders, before=before))
    return _summary(tx, status, ids, undo)


@feature.tool(Effect.REVERSIBLE)
def restore_many_reminders(tx: Tx, before: list[dict[str, Any]], done: int = 0) -> Result:
    replay = Call.unchecked(restore_many_reminders, before=before, done=done)
    states = {id: group["state"] for group in before for id in group["ids"]}
    for some in in_counted_slices(tx, replay, list(states), _AT_ONCE):
        if reminders := _load(tx, some):
            restore_reminders(tx, [states[each.id] | {"id": each.id} for each in reminders])
    return _summary(tx, "restored", list(states))


def _load(tx: Tx, ids: Sequence[str]) -> list[Reminder]:
    # By id alone, or SQLite goes through all of the person's.
    found = tx.db.exec(select(Reminder).where(col(Reminder.id).in_(ids)))
    return [each for each in found if each.person_id == tx.person.id]


def _states(tx: Tx, ids: list[str]) -> list[dict[str, Any]]:
    """Each state once, with the ids of all that are in it. Most are alike, which keeps the Undo small."""
    groups: dict[str, dict[str, Any]] = {}
    for some in in_slices(tx, ids, _AT_ONCE):
        for whole in undo_for(tx, _load(tx, some)).call.args["states"]:
            state = {name: value for name, value in whole.items() if name not in _UNTOUCHED}
            state |= {name: whole[name] for name in ("due", "day", "deadline") if whole["after_done"]}
            groups.setdefault(repr(sorted(state.items())), {"state": state, "ids": []})["ids"].append(whole["id"])
    return list(groups.values())


def _summary(tx: Tx, key: str, ids: list[str], *choices: Choice) -> Result:
    named = [own_reminder(tx, id, must_be_open=False) for id in ids[:_NAMED]]
    lines = [tx.t(f"reminders.{key}_many", count=len(ids)), *(f"• {each.text}" for each in named)]
    lines.append(tx.t("reminders.and_more", count=len(ids) - len(named)))
    return Result(Reply("\n".join(lines), [choices] if choices else [], [each.ref for each in named]))
