"""Parses one round of a model's tool calls, runs them through the gate, and formats the results for the model."""

import asyncio
import hashlib
import json
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any

from core.ports import Completion, ProposedCall
from core.store.columns import storable
from core.tools import Call, Context, Effect, Result
from core.tools.gate import Batch, call_for_model

RESULT_BYTES = 8_000

_FENCE = re.compile(r"\A\s*```(?:json)?|```\s*\Z")


@dataclass(frozen=True)
class CallResult:
    """A call that a model proposed, with its result."""

    id: str
    call: Call
    result: Result
    changes: bool = False
    """Its tool does more than read."""

    @property
    def ok(self) -> bool:
        return not (self.result.error or self.result.waiting)

    @property
    def signature(self) -> str:
        return signature(self.call)


def signature(call: Call) -> str:
    return json.dumps([call.tool, call.args], sort_keys=True)


def load_completion(stored: dict[str, Any]) -> Completion:
    """Rebuild a completion that was stored with `asdict`."""
    return replace(Completion(**stored), calls=tuple(ProposedCall(**each) for each in stored["calls"]))


def read_call(proposed: ProposedCall) -> Call | None:
    """Parse the arguments, allowing a code fence or double encoding. Returns None unless they are a JSON object."""
    try:
        args = json.loads(_FENCE.sub("", proposed.arguments).strip() or "{}", strict=False)
        args = json.loads(args) if isinstance(args, str) else args
        # A null means "not given" to most models, while most parameters have another default.
        given = {name: value for name, value in args.items() if value is not None}
        text = json.dumps(given, ensure_ascii=False, allow_nan=False)
        return Call(proposed.name[:100], json.loads(storable(re.sub(r"(?<!\\)\\u0000", "", text))))
    except (ValueError, RecursionError, AttributeError):
        return None


async def run_calls(
    ctx: Context,
    proposed: Sequence[ProposedCall],
    ids: Sequence[str],
    allowed: Collection[str],
    earlier: Sequence[CallResult] = (),
    batch: Batch | None = None,
) -> list[CallResult]:
    """Run the calls in order, adjacent reads concurrently. Without a `batch`, stop at the first that shows a card.

    A change that was already made, was rejected, or has an unknown outcome is not tried again.
    """
    tools = ctx.tools()
    made: list[CallResult] = []

    def changes(name: str) -> bool:
        return name in allowed and name in tools and tools[name].effect is not Effect.READ

    async def run(each: ProposedCall, call_id: str) -> CallResult:
        call = read_call(each)
        if call is None:
            malformed = Result(error="The arguments must be one JSON object.", retryable=True)
            return CallResult(call_id, Call(each.name[:100]), malformed)
        for before in (*earlier, *made):
            if before.changes and not before.result.retryable and before.signature == signature(call):
                return before
        result = await call_for_model(ctx, call, call_id, allowed, batch=batch)
        return CallResult(call_id, call, result, changes(each.name))

    left = list(zip(proposed, ids, strict=True))
    while left and (batch or not any(each.result.waiting for each in made)):
        count = next((index for index, (each, _) in enumerate(left) if changes(each.name)), len(left)) or 1
        together, left = left[:count], left[count:]
        for outcome in await asyncio.gather(*(run(*each) for each in together), return_exceptions=True):
            if isinstance(outcome, BaseException):
                raise outcome
            made.append(outcome)
        ctx = replace(ctx, untrusted=ctx.untrusted or any(each.result.untrusted for each in made))
    return made


def clipped(text: str, limit: int) -> str:
    """Truncate the text to about `limit` bytes."""
    data = text.encode()
    return text if len(data) <= limit else data[:limit].decode(errors="ignore") + "…"


def wrap_untrusted(text: str) -> str:
    return "<outside>" + re.sub(r"(?i)</(?=outside)", "< /", text) + "</outside>"


def result_text(result: Result, limit: int = RESULT_BYTES) -> str:
    """Format a result for the model: JSON, truncated, and wrapped if it is untrusted."""
    content = clipped(storable(json.dumps(result.for_model(), ensure_ascii=False, default=str)), limit)
    return wrap_untrusted(content) if result.untrusted else content


def exchange(completion: Completion, ids: Sequence[str], made: Sequence[CallResult]) -> list[dict[str, Any]]:
    """The calls and their results as chat messages, sanitised so that strict servers accept them."""
    calls, results = [], []
    for proposed, call_id, each in zip(completion.calls, ids, made, strict=True):
        short_id = hashlib.sha256(call_id.encode()).hexdigest()[:9]  # Mistral takes no other length.
        name = re.sub(r"[^\w-]", "_", each.call.tool, flags=re.ASCII)[:64] or "unnamed"
        function = {"name": name, "arguments": json.dumps(each.call.args, ensure_ascii=False)}
        calls.append({"id": short_id, "type": "function", "function": function} | proposed.echo)
        content = result_text(each.result, min(RESULT_BYTES, 2 * RESULT_BYTES // len(made)))
        results.append({"role": "tool", "tool_call_id": short_id, "content": content})
    return [{"role": "assistant", "content": completion.text, "tool_calls": calls} | completion.echo, *results]
