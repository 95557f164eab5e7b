"""A model's turn that waits for its cards. Its steps so far are kept with the request until the last is answered."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sqlmodel import col, select, update

from core.store.messages import Inbox, Message
from core.tools import Tx
from core.tools.models import Approval, CallStage, ToolCall, Verdict


def wait(tx: Tx, request_id: int, steps: Sequence[dict[str, Any]], call_ids: Sequence[str]) -> None:
    if request := tx.db.get(Message, request_id):
        request.extra = replace(request.extra, steps=list(steps), waits=list(call_ids))


def hand_to_answer(tx: Tx, approval_id: str) -> bool:
    """If this message has answered a turn's last card, make it go on with that turn, also after a crash."""
    answer = tx.db.get(Message, tx.message.id) if tx.message else None
    if answer is None or answer.extra.resumes:
        return answer is not None
    approval = tx.db.get(Approval, approval_id)
    call = tx.db.get(ToolCall, approval.call_id) if approval and approval.person_id == tx.person.id else None
    request = tx.db.get(Message, call.origin_id) if call and call.origin_id else None
    if not (approval and request and approval.call_id in request.extra.waits):
        return False
    unfinished = select(ToolCall.id).where(
        col(ToolCall.id).in_(request.extra.waits), ToolCall.stage != CallStage.FINISHED
    )
    if tx.db.exec(unfinished).first():
        return False
    steps, request.extra = list(request.extra.steps), replace(request.extra, steps=(), waits=())
    if approval.verdict == Verdict.VOID or not steps or tx.runtime.model is None:
        return False
    answer.extra = replace(answer.extra, resumes=request.id)
    tx.db.exec(update(Inbox).where(col(Inbox.message_id) == answer.id).values(steps=steps))
    return True


def answered(tx: Tx, request_id: int) -> dict[str, Approval]:
    """The cards that a request's turn has shown, by the id of their calls."""
    calls = select(ToolCall.id).where(ToolCall.origin_id == request_id)
    return {each.call_id: each for each in tx.db.exec(select(Approval).where(col(Approval.call_id).in_(calls)))}
