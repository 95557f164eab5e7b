"""Confirms or cancels an approval card. Only its owner can decide it, once, and before it expires."""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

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


def _on_its_card(tx: Tx, approval: Approval) -> list[Approval]:
    """The approvals that share this one's card and verdict, in the order of their calls."""
    if approval.card_id is None:
        return [approval]
    shared = select(Approval).where(Approval.person_id == approval.person_id, Approval.card_id == approval.card_id)
    return [each for each in tx.db.exec(shared.order_by(Approval.call_id)) if each.verdict == approval.verdict]


def close(tx: Tx, approval: Approval, verdict: Verdict, why: str) -> Result:
    """Close a card without running its calls, and remove its buttons."""
    result = Result(error=why)
    if approval.verdict == verdict:
        return result
    card = tx.db.get(Message, approval.card_id) if approval.card_id else None
    tx.say(Reply(f"{card.text}\n\n{why}".strip() if card else why), replaces=approval.card_id)
    for each in _on_its_card(tx, approval):
        each.verdict = verdict
        if tx.db.get(ToolCall, each.call_id):
            record(replace(tx, call_id=each.call_id), Call(each.tool, each.args), CallStage.FINISHED, result)
        tx.emit(Decided(each.call_id, result))
    return result


def _has_run(tx: Tx, approval: Approval) -> bool:
    call = tx.db.get(ToolCall, approval.call_id)
    asked_again = any(each.call_id == approval.call_id for each in waiting(tx))
    return asked_again or (call is not None and call.stage == CallStage.FINISHED)


async def decide(ctx: Context, approval_id: str, yes: bool, then: Then) -> None:
    """`then` commits with the last of the card's calls."""
    press_id = ctx.message.id if ctx.message else None

    def claim(tx: Tx) -> list[tuple[Approval, bool]]:
        """The approvals to run, each with whether its reply takes the card's place."""
        approval = tx.db.get(Approval, approval_id)
        if approval and approval.person_id != tx.person.id:
            approval = None
        if approval and approval.verdict == Verdict.CONFIRMED and approval.decided_by == press_id:
            # This very press, replayed after a crash.
            shared = _on_its_card(tx, approval)
            if left := [(each, each is shared[0]) for each in shared if not _has_run(tx, each)]:
                return left
        elif approval is None or approval.verdict != Verdict.WAITING:
            tx.say(Reply(tx.t("gate.already_decided")))
        elif approval.expires_at <= tx.now:
            close(tx, approval, Verdict.VOID, tx.t("gate.expired"))
        elif not yes:
            close(tx, approval, Verdict.REJECTED, tx.t("gate.rejected"))
        else:
            for each in (shared := _on_its_card(tx, approval)):
                each.verdict, each.decided_by = Verdict.CONFIRMED, press_id
            return [(each, each is shared[0]) for each in shared]
        then(tx, Result())
        return []

    def finish(approval: Approval, tx: Tx, result: Result) -> None:
        if not result.waiting:
            tx.emit(Decided(approval.call_id, result))
        if approval is confirmed[-1][0]:
            then(tx, result)

    confirmed = await ctx.write(claim)
    for approval, replaces in confirmed:
        editing = approval.card_id if replaces else None
        await call_approved(replace(ctx, editing=editing), approval, partial(finish, approval))
