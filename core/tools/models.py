"""The tables of tool calls and approvals, which keep a call from running twice after a crash."""

from dataclasses import replace
from datetime import datetime
from enum import StrEnum
from typing import Any

from pydantic_core import to_jsonable_python
from sqlmodel import Field, SQLModel

from core.calls import Call, Result
from core.compat import with_stored_name
from core.runtime.context import Tx
from core.store.columns import json_column, origin_key, person_key, random_key, untrusted_column


class CallStage(StrEnum):
    WAITING = "waiting"
    STARTED = "started"
    FINISHED = "finished"


class ToolCall(SQLModel, table=True):
    """The record of a model's call, or of any external action. A person's own local call needs none, because it commits
    together with the end of its turn."""

    id: str = Field(primary_key=True)
    person_id: str = person_key()
    origin_id: int | None = origin_key()
    tool: str
    args: dict[str, Any] = json_column()
    stage: str
    outcome: dict[str, Any] = json_column()
    at: datetime

    @property
    def result(self) -> Result:
        return Result(**self.outcome)

    @property
    def as_given(self) -> Call:
        return Call(**first) if (first := self.outcome.get("first")) else Call(self.tool, self.args)


class Verdict(StrEnum):
    WAITING = "waiting"
    CONFIRMED = "confirmed"
    REJECTED = "rejected"
    VOID = "void"


class Approval(SQLModel, table=True):
    id: str = random_key()
    person_id: str = person_key()
    call_id: str = Field(index=True)
    tool: str
    args: dict[str, Any] = json_column()
    untrusted: bool = untrusted_column("marked")
    card_id: int | None = origin_key()
    expires_at: datetime
    verdict: str = Verdict.WAITING
    decided_by: int | None = origin_key()


def record(tx: Tx, call: Call, stage: CallStage, result: Result | None = None, first: Call | None = None) -> None:
    row = tx.db.get(ToolCall, tx.call_id) or ToolCall(
        id=tx.call_id,
        person_id=tx.person.id,
        origin_id=tx.message.id if tx.message else None,
        tool=call.tool,
        stage=stage,
        at=tx.now,
    )
    row.tool, row.args, row.stage = call.tool, call.args, stage
    if result:
        kept = replace(result, reply=None, data=result.for_model().get("data"))
        if reply := result.reply:
            shown = " · ".join(filter(None, reply.text.strip().splitlines()[:2]))
            kept = replace(kept, summary=result.summary or shown, about=result.about or reply.about)
        handed_over = {"tool": first.tool, "args": first.args} if first and first.tool != call.tool else None
        kept = replace(kept, first=row.outcome.get("first") or handed_over)
        row.outcome = with_stored_name(to_jsonable_python(kept, fallback=str))
    tx.db.add(row)
