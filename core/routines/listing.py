"""Listing, running, pausing and deleting routines."""

from typing import Literal

from core.routines import running
from core.routines.routine import JOB, Routine, feature, own_routine, plan, routines_of, start_afresh, watch_of
from core.routines.saving import ensure_watch
from core.tools import Call, Choice, Effect, Reply, Result, Tx
from core.watches.watch import end

Action = Literal["run", "pause", "resume", "delete"]

_WITH_BUTTONS = 10
_KEPT = {"request", "steps", "rule", "trigger", "marked", "project", "account_id"}


def _is_deaf(tx: Tx, routine: Routine) -> bool:
    return bool(routine.trigger) and watch_of(tx, routine) is None


def _state(tx: Tx, routine: Routine) -> str:
    if routine.paused:
        return tx.t("routines.is_paused")
    if routine.waits_for:
        return tx.t("routines.is_waiting")
    if routine.trigger:
        return tx.t("routines.is_deaf") if _is_deaf(tx, routine) else ""
    return tx.t("routines.is_next", time=tx.moment(routine.next_at)) if routine.next_at else tx.t("routines.is_over")


def _button(tx: Tx, routine: Routine, action: Action, number: int | None = None) -> Choice:
    label = tx.t(f"routines.{action}") if number is None else tx.t(f"routines.{action}_number", number=number)
    return Choice(label, action, Call("change_routine", {"id": routine.id, "action": action}), keep=number is not None)


@feature.tool(Effect.READ, topic="routines")
def list_routines(tx: Tx) -> Result:
    """The user's routines."""
    own, entries, rows = routines_of(tx), {}, []
    if not own:
        return Result(Reply(tx.t("routines.none")))
    for number, each in enumerate(own, 1):
        lines = [f"{number}. {each.name}", " · ".join(filter(None, (each.timing(tx), _state(tx, each))))]
        entries[each.id] = "\n".join(lines + ([tx.t("routines.last_fault", fault=each.fault)] if each.fault else []))
        actions: list[Action] = ["run", "resume" if each.paused or _is_deaf(tx, each) else "pause", "delete"]
        rows.append([_button(tx, each, action, number) for action in actions])
    text = "\n".join([tx.t("routines.list_heading"), *entries.values()])
    reply = Reply(text, rows[:_WITH_BUTTONS], [each.ref for each in own], numbered_from=1)
    return Result(reply, entries, marked=any(each.marked or each.fault for each in own))


def _delete(tx: Tx, routine: Routine) -> Choice:
    running.abandon(tx, routine)
    watch = watch_of(tx, routine) if routine.trigger.get("own") else None
    if watch and not any(each.follows(watch) for each in routines_of(tx) if each is not routine):
        end(tx, watch)
    tx.unschedule(JOB, routine.id)
    tx.db.delete(routine)
    again = Call("keep_routine", {"routine": routine.model_dump(include=_KEPT), "others": []})
    return Choice(tx.t("common.undo"), "undo", again)


def _card(tx: Tx, id: str, action: Action) -> Reply:
    return Reply(tx.t("routines.change_card", action=tx.t(f"routines.{action}"), name=own_routine(tx, id).name))


@feature.tool(Effect.REVERSIBLE, topic="routines", guarded=True, card=_card)
def change_routine(tx: Tx, id: str, action: Action) -> Result:
    """Run a routine now, or pause, resume or delete it."""
    routine, buttons = own_routine(tx, id), []
    if action == "delete":
        buttons = [_delete(tx, routine)]
    elif action == "pause":
        routine.paused, routine.asked, buttons = True, False, [_button(tx, routine, "resume")]
        running.abandon(tx, routine)
        plan(tx, routine)
    elif action == "resume":
        ensure_watch(tx, routine)
        if routine.paused:
            routine.paused, routine.failures, routine.news = False, 0, ""
            start_afresh(tx, routine)
    else:
        # A second press, while it is at work, asks for nothing more.
        routine.asked = routine.as_of is None or bool(routine.waits_for)
        plan(tx, routine)
    lines = [tx.t(f"routines.did_{action}", name=routine.name), _state(tx, routine) if action == "resume" else ""]
    return Result(Reply("\n".join(filter(None, lines)), [buttons], [routine.ref]), marked=routine.marked)
