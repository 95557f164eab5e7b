"""Undo for reminders: saves their whole state before a change, and restores it."""

from collections.abc import Sequence
from typing import Any

from core import attention
from core.reminders import schedule
from core.reminders.models import Reminder, ReminderStatus, own_reminder
from core.reminders.render import line
from core.tools import Call, Choice, Effect, Feature, Reply, Result, Tx

feature = Feature()

_UNCHANGING = {"person_id", "account_id", "project", "origin_id", "created_at", "untrusted", "link", "sort"}
_UNCHANGING |= {"followed", "set_in"}
_NAMED = 10


def undo_for(tx: Tx, reminders: Sequence[Reminder]) -> Choice:
    """An Undo button that restores the reminders' current state. Call it before the change."""
    states = [
        each.model_dump(mode="json", exclude=_UNCHANGING) | {"waiting": attention.waiting_for(tx, each.ref)}
        for each in reminders
    ]
    return Choice(tx.t("common.undo"), "undo", Call.of(restore_reminders, states=states))


def several(tx: Tx, key: str, texts: Sequence[str]) -> str:
    """One sentence for one thing; for more, a count and the first few."""
    if len(texts) == 1:
        return tx.t(f"reminders.{key}", text=texts[0])
    rest = [tx.t("reminders.and_more", count=len(texts) - _NAMED)] if len(texts) > _NAMED else []
    return "\n".join([tx.t(f"reminders.{key}_many", count=len(texts)), *(f"• {it}" for it in texts[:_NAMED]), *rest])


@feature.tool(Effect.REVERSIBLE)
def restore_reminders(tx: Tx, states: list[dict[str, Any]]) -> Result:
    reminders = [own_reminder(tx, state["id"], must_be_open=False) for state in states]
    for reminder, state in zip(reminders, states, strict=True):
        schedule.disarm(tx, reminder)
        fields = {name: value for name, value in state.items() if name != "waiting"}
        before = Reminder.model_validate(reminder.model_dump() | fields)
        for name in fields:
            setattr(reminder, name, getattr(before, name))
        schedule.schedule(tx, reminder)
        if reminder.anchor:
            # Its thing may have moved since.
            tx.schedule(schedule.FOLLOW, reminder.anchor, tx.runtime.clock.now())
        attention.put_back(tx, state["waiting"])
        if reminder.unanswered:
            attention.answered(tx, reminder.ref, "")
    text = several(tx, "restored", [line(tx, each) for each in reminders])
    return Result(Reply(text, about=[each.ref for each in reminders]))


@feature.tool(Effect.REVERSIBLE)
def take_back_reminders(tx: Tx, ids: list[str]) -> Result:
    reminders = [own_reminder(tx, each, must_be_open=False) for each in ids]
    for reminder in reminders:
        reminder.status = ReminderStatus.CANCELLED
        schedule.disarm(tx, reminder)
    text = several(tx, "undone", [each.text for each in reminders])
    return Result(Reply(text, about=[each.ref for each in reminders]))
