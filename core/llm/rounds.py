"""One round of a model's calls, for a turn or a task: reading them, running them, and reporting back."""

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
from core.tools.gate import call_for_model

RESULT_BYTES = 8_000

_FENCE = re.compile(r"\A\s*```(?:json)?|```\s*\Z")


@dataclass(frozen=True)
class Made:
    """A call that a model proposed, and what came of it."""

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


def restored(stored: dict[str, Any]) -> Completion:
    """A completion from its `asdict`."""
    return replace(Completion(**stored), calls=tuple(ProposedCall(**each) for each in stored["calls"]))


def read_call(proposed: ProposedCall) -> Call | None:
    """None where the arguments are no JSON object, even without a fence or a second layer of quotes."""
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
    earlier: Sequence[Made] = (),
) -> list[Made]:
    """Neighbouring reads run side by side, and the rest in order, as far as the first that waits for a button.

    A change that was made before, turned down, or left with an unknown outcome, is not tried again.
    """
    tools = ctx.tools()
    made: list[Made] = []

    def changes(name: str) -> bool:
        return name in allowed and name in tools and tools[name].effect is not Effect.READ

    async def run(each: ProposedCall, call_id: str) -> Made:
        call = read_call(each)
        if call is None:
            malformed = Result(error="The arguments must be one JSON object.", retryable=True)
            return Made(call_id, Call(each.name[:100]), malformed)
        for before in (*earlier, *made):
            if before.changes and not before.result.retryable and before.signature == signature(call):
                return before
        return Made(call_id, call, await call_for_model(ctx, call, call_id, allowed), changes(each.name))

    left = list(zip(proposed, ids, strict=True))
    while left and not any(each.result.waiting for each in made):
        count = next((index for index, (each, _) in enumerate(left) if changes(each.name)), len(left)) or 1
        batch, left = left[:count], left[count:]
        for outcome in await asyncio.gather(*(run(*each) for each in batch), return_exceptions=True):
            if isinstance(outcome, BaseException):
                raise outcome
            made.append(outcome)
        ctx = replace(ctx, marked=ctx.marked or any(each.result.marked for each in made))
    return made


def clipped(text: str, limit: int) -> str:
    """At most about `limit` bytes."""
    data = text.encode()
    return text if len(data) <= limit else data[:limit].decode(errors="ignore") + "…"


def outside(text: str) -> str:
    return "<outside>" + re.sub(r"(?i)</(?=outside)", "< /", text) + "</outside>"


def told(result: Result, limit: int = RESULT_BYTES) -> str:
    """A result as a model reads it."""
    content = clipped(storable(json.dumps(result.for_model(), ensure_ascii=False, default=str)), limit)
    return outside(content) if result.marked else content


def exchange(completion: Completion, ids: Sequence[str], made: Sequence[Made]) -> list[dict[str, Any]]:
    """The calls and their results as chat messages, in a form that strict servers take whatever the model wrote."""
    calls, results = [], []
    for proposed, call_id, each in zip(completion.calls, ids, made, strict=True):
        short_id = hashlib.sha256(call_id.encode()).hexdigest()[:9]  # Mistral takes no other length.
        name = re.sub(r"[^\w-]", "_", each.call.tool, flags=re.ASCII)[:64] or "unnamed"
        function = {"name": name, "arguments": json.dumps(each.call.args, ensure_ascii=False)}
        calls.append({"id": short_id, "type": "function", "function": function} | proposed.echo)
        content = told(each.result, min(RESULT_BYTES, 2 * RESULT_BYTES // len(made)))
        results.append({"role": "tool", "tool_call_id": short_id, "content": content})
    return [{"role": "assistant", "content": completion.text, "tool_calls": calls} | completion.echo, *results]
