"""Stop: nothing further starts, and the person hears what was already done."""

from collections.abc import Sequence

from sqlmodel import col, select

from core import locale
from core.messages import Kind
from core.store.messages import Inbox, Message, mentioned
from core.tasks import status
from core.tasks.task import FINISHED, Status, Task, feature, own_task, records_of, tasks_of
from core.tools import Call, Effect, Reply, Result, Tx, approvals, stops
from core.tools.events import Stopping
from core.tools.records import Approval, ToolCall, Verdict

_STOP = Call("stop_everything", intent="task.stop")

feature.interrupts("tasks.stop")
feature.interrupts("tasks.bare_stop")


@feature.command("stop", "tasks.stop_help", at_once=True)
def _stop_command(tx: Tx, words: str) -> Call:
    return _STOP


def hear_stop(tx: Tx, text: str) -> Call | None:
    if locale.hear("tasks.stop", text) is not None:
        return _STOP
    if locale.hear("tasks.bare_stop", text) is None:
        return None
    shown = tx.replied_to or tx.previous
    of_reminder = shown and (shown.kind == Kind.REMINDER or mentioned(tx.db, shown.id, "reminder"))
    if of_reminder and (tx.replied_to or not (_turns(tx) or tasks_of(tx, Status.WORKING, Status.WAITING))):
        return None
    return _STOP


def _turns(tx: Tx) -> Sequence[Inbox]:
    """The earlier messages that a model is answering, or may be about to."""
    if tx.runtime.model is None or tx.message is None:
        return ()
    earlier = select(Inbox).join(Message).where(Message.person_id == tx.person.id, col(Message.id) < tx.message.id)
    return tx.db.exec(earlier).all()


def void_cards(tx: Tx, task: Task, why: str) -> int:
    """If the task goes on, it asks afresh."""
    waiting = select(Approval).where(Approval.person_id == task.person_id, Approval.verdict == Verdict.WAITING)
    cards = [card for card in tx.db.exec(waiting) if card.call_id.startswith(task.call_prefix)]
    task.waits_for = ""
    for card in cards:
        if record := tx.db.get(ToolCall, card.call_id):
            tx.db.delete(record)
            tx.db.flush()
        approvals.close(tx, card, Verdict.VOID, why)
    return len(cards)


def halt(tx: Tx, task: Task) -> list[str]:
    task.status, task.updated_at = Status.STOPPED, tx.now
    voided = void_cards(tx, task, tx.t("tasks.card_void"))
    stops.announce(tx)
    status.show(tx, task)
    done = status.section(tx, "tasks.already_done", status.deeds(tx, records_of(tx, task)))
    lines = [status.headline(tx, task), *(done or [tx.t("tasks.unchanged")])]
    return [*lines, tx.t("tasks.cards_void", count=voided)] if voided else lines


@feature.tool(Effect.REVERSIBLE)
def stop_task(tx: Tx, id: str) -> Result:
    task = own_task(tx, id)
    if task.status in FINISHED:
        return Result(Reply(status.headline(tx, task)))
    return Result(Reply("\n".join([*halt(tx, task), tx.t("tasks.how_to_continue")]), about=[task.ref]))


@feature.tool(Effect.REVERSIBLE)
def stop_everything(tx: Tx) -> Result:
    tasks = tasks_of(tx, Status.WORKING, Status.WAITING, Status.PAUSED)
    lines = [line for task in tasks for line in halt(tx, task)]
    if turns := _turns(tx):
        for turn in turns:
            turn.stopped = True
        made = select(ToolCall).where(
            col(ToolCall.origin_id).in_([turn.message_id for turn in turns]), col(ToolCall.id).startswith("m")
        )
        done = status.section(tx, "tasks.already_done", status.deeds(tx, tx.db.exec(made).all()))
        lines += [tx.t("tasks.turn_stopped"), *done]
    if cards := approvals.waiting(tx):
        for card in cards:
            approvals.close(tx, card, Verdict.VOID, tx.t("tasks.card_void"))
        lines.append(tx.t("tasks.cards_void", count=len(cards)))
    lines += tx.gather(Stopping())
    stops.announce(tx)
    lines += [tx.t("tasks.how_to_continue")] if tasks else []
    return Result(Reply("\n".join(lines) or tx.t("tasks.nothing_to_stop"), about=[task.ref for task in tasks]))
