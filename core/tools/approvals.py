"""Confirms or cancels an approval card. Only its owner can decide it, once, and before it expires."""

import json
from collections.abc import Sequence
from dataclasses import replace

from sqlmodel import col, select

from core.calls import Call, Reply, Result
from core.runtime.context import Context, Tx
from core.runtime.events import Decided
from core.store.messages import Message
from core.tools.gate import Then, call_approved
from core.tools.models import Approval, CallStage, ToolCall, Verdict, record


def escaped(value: object) -> str:
    """The value as JSON, with invisible characters escaped."""
    text = json.dumps(value, ensure_ascii=False, indent=1)
    return "".join(each if each.isprintable() or each == "\n" else json.dumps(each)[1:-1] for each in text)


def waiting(tx: Tx) -> Sequence[Approval]:
    return tx.db.exec(
        select(Approval).where(
            Approval.person_id == tx.person.id, Approval.verdict == Verdict.WAITING, col(Approval.expires_at) > tx.now
        )
    ).all()


def confirmed_by(tx: Tx) -> Approval | None:
    """The approval that this message already confirmed, if the message is being replayed after a crash."""
    return tx.db.exec(select(Approval).where(Approval.decided_by == tx.message.id)).first() if tx.message else None


def close(tx: Tx, approval: Approval, verdict: Verdict, why: str) -> Result:
    """Close an approval without running its call, and remove the card's buttons."""
    approval.verdict = verdict
    card = tx.db.get(Message, approval.card_id) if approval.card_id else None
    tx.say(Reply(f"{card.text}\n\n{why}".strip() if card else why), replaces=approval.card_id)
    result = Result(error=why)
    if tx.db.get(ToolCall, approval.call_id):
        record(replace(tx, call_id=approval.call_id), Call(approval.tool, approval.args), CallStage.FINISHED, result)
    tx.emit(Decided(approval.call_id, result))
    return result


async def decide(ctx: Context, approval_id: str, yes: bool, then: Then) -> None:
    press_id = ctx.message.id if ctx.message else None

    def claim(tx: Tx) -> Approval | None:
        approval = tx.db.get(Approval, approval_id)
        if approval and approval.person_id != tx.person.id:
            approval = None
        if approval and approval.verdict == Verdict.CONFIRMED and approval.decided_by == press_id:
            return approval  # this very press, replayed after a crash
        if approval is None or approval.verdict != Verdict.WAITING:
            tx.say(Reply(tx.t("gate.already_decided")))
        elif approval.expires_at <= tx.now:
            close(tx, approval, Verdict.VOID, tx.t("gate.expired"))
        elif not yes:
            close(tx, approval, Verdict.REJECTED, tx.t("gate.rejected"))
        else:
            approval.verdict, approval.decided_by = Verdict.CONFIRMED, press_id
            return approval
        then(tx, Result())
        return None

    approval = await ctx.write(claim)
    if approval is None:
        return

    def finish(tx: Tx, result: Result) -> None:
        if not result.waiting:
            tx.emit(Decided(approval.call_id, result))
        then(tx, result)

    await call_approved(replace(ctx, editing=approval.card_id), approval, finish)
