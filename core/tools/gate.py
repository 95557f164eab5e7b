"""The gate. Every tool call passes through it for permission, validation, approval and a timeout."""

import asyncio
import json
import logging
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import Any

from sqlmodel import col, select

from core.calls import Call, Problem, Reply, Result
from core.runtime.context import Context, Tx
from core.runtime.registry import Effect, Outcome, Tool
from core.runtime.stop import Stopped, refuse_if_stopped, unless_stopped
from core.store.database import OUTAGE
from core.store.leases import LeaseLost
from core.tools import cards
from core.tools.cards import DECIDE, Card
from core.tools.models import Approval, CallStage, ToolCall, record

log = logging.getLogger(__name__)

__all__ = ["DECIDE", "Batch", "Then", "call_approved", "call_for_model", "call_for_person", "call_for_routine"]

Then = Callable[[Tx, Result], None]
"""Runs in the transaction that completes a call."""


@dataclass
class Batch:
    """The calls of a model's turn. Their cards and errors are not shown at once, but left to the turn."""

    is_own: Callable[[Call], bool]
    """Whether all the words of a call are the person's, so that it runs as if no untrusted text were in the prompt."""
    cards: list[Card] = field(default_factory=list)


async def call_for_person(ctx: Context, call: Call, call_id: str, then: Then) -> Result:
    """Run a call from a command, phrase or button. `then` must end the turn, or a replay would repeat the call."""
    return await _GatedCall(replace(ctx, call_id=call_id), then).run(call)


async def call_for_model(
    ctx: Context,
    call: Call,
    call_id: str,
    offered: Collection[str],
    then: Then | None = None,
    batch: Batch | None = None,
) -> Result:
    """Run a call that a model proposed. Repeating a `call_id` returns the stored result and runs nothing."""
    untrusted = ctx.untrusted and not (batch and batch.is_own(call))
    return await _GatedCall(replace(ctx, call_id=call_id, untrusted=untrusted), then, offered, batch=batch).run(call)


async def call_for_routine(ctx: Context, call: Call, call_id: str, heading: str) -> Result:
    """Run a routine's step, once for each `call_id`. Its reply is shown under `heading`."""
    return await _GatedCall(replace(ctx, call_id=call_id), None, (), heading=heading).run(call)


async def call_approved(ctx: Context, approval: Approval, then: Then) -> Result:
    ctx = replace(ctx, call_id=approval.call_id, untrusted=approval.untrusted)
    return await _GatedCall(ctx, then, approved=True).run(Call(approval.tool, approval.args))


@dataclass
class _GatedCall:
    ctx: Context
    then: Then | None
    offered: Collection[str] | None = None
    approved: bool = False
    heading: str = ""
    batch: Batch | None = None
    first: Call | None = None
    """The original call, before any tool delegated to another."""

    @property
    def by_model(self) -> bool:
        return self.offered is not None

    async def run(self, call: Call) -> Result:
        if self.by_model and (known := await self.ctx.read(self._known)):
            return known
        self.first, proposed = call, self.by_model and not self.heading
        while True:
            try:
                outcome = await self._attempt(call, proposed=proposed)
            except Problem as problem:
                return await self._fail(call, problem)
            except (*OUTAGE, LeaseLost, Stopped):
                raise
            except Exception:
                if not (self.by_model or self.approved):
                    raise
                log.exception("The tool %s failed", call.tool)
                return await self._fail(call, Problem(self.ctx.t("gate.failed")))
            if isinstance(outcome, Result):
                return outcome
            call, proposed, self.approved = outcome, False, False

    def _known(self, tx: Tx) -> Result | None:
        row = tx.db.get(ToolCall, tx.call_id)
        if row and row.stage != CallStage.STARTED:
            return row.result
        if row and tx.db.exec(select(Approval.id).where(Approval.call_id == row.id)).first():
            return Result(waiting=True)  # The press that approved it is running it.
        refuse_if_stopped(tx)
        return None

    def _cached(self, tx: Tx, call: Call, lasts: timedelta) -> Result | None:
        recent = select(ToolCall).where(ToolCall.person_id == tx.person.id, col(ToolCall.at) > tx.now - lasts)
        rows = tx.db.exec(recent.order_by(col(ToolCall.at).desc()).limit(100)).all()
        tools = tx.tools()
        changes = [row.at for row in rows if row.tool in tools and tools[row.tool].effect is not Effect.READ]
        for row in rows:
            same = Call(row.tool, row.args) == Call(call.tool, call.args) and row.stage == CallStage.FINISHED
            if same and not (row.result.error or row.result.read_at) and all(at < row.at for at in changes):
                return replace(row.result, read_at=tx.iso(row.at) or "")
        return None

    async def _row(self) -> ToolCall | None:
        return await self.ctx.read(lambda tx: tx.db.get(ToolCall, tx.call_id))

    async def _attempt(self, call: Call, *, proposed: bool) -> Result | Call:
        tool = self._permit(call, proposed=proposed)
        args = self._validate(tool, call, proposed=proposed)
        if not self.approved and (tool.effect is Effect.IRREVERSIBLE or await self._may_be_planted(tool, args)):
            if self.batch is None:
                return await self.ctx.write(lambda tx: self._ask(tx, self._card(tx, tool, call, args)))
            self.batch.cards.append(await self.ctx.write(lambda tx: self._card(tx, tool, call, args)))
            return Result(waiting=True)
        outcome = await self._run_async(tool, call, args) if tool.is_async else lambda tx: tool.run(tx, **args)
        if isinstance(outcome, Call):
            return outcome

        def complete(tx: Tx) -> Result | Call:
            if not tool.is_async:
                refuse_if_stopped(tx)
            result = outcome(tx) if callable(outcome) else outcome
            return result if isinstance(result, Call) else self._finish(tx, call, result, tool)

        return await self.ctx.write(complete)

    async def _may_be_planted(self, tool: Tool, args: dict[str, Any]) -> bool:
        """Whether untrusted text may have caused this call, and it could store something or send data out."""
        if not (self.by_model and self.ctx.untrusted):
            return False
        asked, exempt = self.ctx.asked_topics, tool.exempt
        if asked is not None and tool.topic and tool.effect is not Effect.READ and tool.topic not in asked:
            return True
        if tool.guarded and exempt:
            return await self.ctx.read(lambda tx: not exempt(tx, **args))
        return tool.guarded

    def _permit(self, call: Call, *, proposed: bool) -> Tool:
        tool = self.ctx.tool(call.tool)
        if proposed and call.tool not in (self.offered or ()):
            raise Problem(f"There is no tool named {call.tool!r}.", retryable=True)
        if tool is None or (tool.available and not tool.available(self.ctx)):
            raise Problem(self.ctx.t("gate.unavailable"))
        return tool

    def _validate(self, tool: Tool, call: Call, *, proposed: bool) -> dict[str, Any]:
        try:
            return tool.accept(call.args, proposed=proposed)
        except ValueError as faults:
            raise Problem(self.ctx.t("gate.invalid", faults=faults), retryable=True) from None

    async def _run_async(self, tool: Tool, call: Call, args: dict[str, Any]) -> Outcome:
        reads, lasts = tool.effect is Effect.READ, tool.cached
        if lasts and self.by_model and (cached := await self.ctx.read(lambda tx: self._cached(tx, call, lasts))):
            return cached
        # A tool with `verify` has external effects even if it is reversible, so it too is checked after a crash.
        final = tool.effect is Effect.IRREVERSIBLE or tool.verify is not None
        row = await self._row() if final else None
        interrupted = row is not None and row.stage == CallStage.STARTED
        if final and not interrupted:
            await self.ctx.write(lambda tx: record(tx, call, CallStage.STARTED))
        try:
            async with asyncio.timeout(tool.timeout):
                if interrupted:
                    if tool.verify is None:
                        raise Problem(self.ctx.t("gate.unknown_outcome"))
                    if happened := await tool.verify(self.ctx, **args):
                        return happened
                # /stop cancels only reads. A change that has begun finishes, so that its record is accurate.
                watched = self.ctx if reads else replace(self.ctx, stopped=None)
                outcome: Outcome = await unless_stopped(watched, lambda: tool.run(self.ctx, **args))
                return outcome
        except TimeoutError:
            key = "gate.unknown_outcome" if final else "gate.timeout"
            raise Problem(self.ctx.t(key), retryable=not final) from None

    def _card(self, tx: Tx, tool: Tool, call: Call, args: dict[str, Any]) -> Card:
        refuse_if_stopped(tx)
        if tool.card:
            card = tool.card(tx, **args)
        else:
            details = json.dumps(call.args, ensure_ascii=False, indent=1)
            card = Reply(tx.t("gate.card", tool=tool.name, details=details))
        return Card(tx.call_id, call, self._headed(card), tx.untrusted, self.first if self.by_model else None)

    def _ask(self, tx: Tx, card: Card) -> Result:
        cards.show(tx, [card])
        result = Result(waiting=True)
        if self.then:
            self.then(tx, result)
        return result

    def _headed(self, reply: Reply) -> Reply:
        return replace(reply, text=f"{self.heading}\n\n{reply.text}") if self.heading else reply

    async def _fail(self, call: Call, problem: Problem) -> Result:
        result = Result(Reply(problem.text), error=problem.text, retryable=problem.retryable)
        return await self.ctx.write(lambda tx: self._finish(tx, call, result, None))

    def _finish(self, tx: Tx, call: Call, result: Result, tool: Tool | None) -> Result:
        if self.by_model or (self.approved and tx.db.get(ToolCall, tx.call_id) is not None):
            record(tx, call, CallStage.FINISHED, result, self.first)
        elif tool and tool.verify and (started := tx.db.get(ToolCall, tx.call_id)):
            tx.db.delete(started)
        if result.reply and not result.about:
            result = replace(result, about=result.reply.about)
        changed = tool is not None and (tool.effect is not Effect.READ or bool(self.heading))
        changed &= not (self.batch and result.error)
        reply = result.reply or (Reply(tx.t("gate.done")) if self.approved else None)
        if reply and (changed or not self.by_model):
            tx.untrusted = tx.untrusted or result.untrusted
            # A failed press leaves its message alone, but a decided card must lose its buttons.
            tx.say(self._headed(reply), replaces=tx.editing if self.approved or not result.error else None)
        if self.then:
            self.then(tx, result)
        return result
