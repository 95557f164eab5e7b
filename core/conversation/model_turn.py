"""A turn that the model answers. It proposes calls; the gate decides."""

import asyncio
import json
from dataclasses import asdict, replace
from typing import Any

from sqlmodel import col, update

from core.conversation.prompt import assemble, outside
from core.ports import Completion, ProposedCall
from core.store.columns import storable
from core.store.messages import Inbox, Message
from core.tools import Call, Choice, Context, Effect, Reply, Result, Tx
from core.tools.calls import TYPED
from core.tools.gate import Then, call_for_model


async def answer_with_model(ctx: Context, message: Message, steps: list[dict[str, Any]], end: Then) -> None:
    """`steps` holds the completions of an interrupted attempt, whose calls keep their ids and so run once."""
    prompt = await assemble(ctx, message)
    ctx = replace(ctx, marked=prompt.marked)
    offered = {
        name: tool
        for name, tool in ctx.runtime.registry.tools.items()
        if tool.topic and (tool.available is None or tool.available(ctx))
    }
    talk = list(prompt.messages)
    confirmed = False
    for number in range(ctx.runtime.max_model_calls):
        if number < len(steps):
            completion = _restored(steps[number])
        else:
            completion = await _complete(ctx, talk, [tool.schema for tool in offered.values()])
            if not completion.calls:
                text = completion.text.strip() or ("" if confirmed else ctx.t("conversation.model_silent"))
                return await _close(ctx, Reply(text, markdown=True, about=prompt.about) if text else None, end)
            await _keep(ctx, message, [*steps, asdict(completion)])
            steps.append(asdict(completion))

        ids = [f"m{message.id}_{number}_{index}" for index in range(len(completion.calls))]
        reads = [each.name in offered and offered[each.name].effect is Effect.READ for each in completion.calls]
        calls = list(zip(completion.calls, ids, strict=True))
        if all(reads):
            results = await asyncio.gather(*(_run(ctx, each, call_id, offered) for each, call_id in calls))
        else:
            results = [await _run(ctx, each, call_id, offered) for each, call_id in calls]
        if any(result.waiting for result in results):
            return await _close(ctx, None, end)
        confirmed |= any(not (read or result.error) for read, result in zip(reads, results, strict=True))
        ctx = replace(ctx, marked=ctx.marked or any(result.marked for result in results))
        talk += _exchange(completion, ids, results)

    go_on = Choice(ctx.t("conversation.go_on"), "continue", Call(TYPED, {"text": ctx.t("conversation.go_on_text")}))
    pause = ctx.t("conversation.model_limit", count=ctx.runtime.max_model_calls)
    return await _close(ctx, Reply(pause, [[go_on]]), end)


async def _complete(ctx: Context, talk: list[dict[str, Any]], tools: list[dict[str, Any]]) -> Completion:
    channel = ctx.runtime.channels.get(ctx.account.channel)
    typing = asyncio.create_task(channel.typing(ctx.account.chat)) if channel else None
    try:
        return await ctx.ask_model(talk, tools)
    finally:
        if typing:
            typing.cancel()


def _restored(step: dict[str, Any]) -> Completion:
    return replace(Completion(**step), calls=tuple(ProposedCall(**each) for each in step["calls"]))


async def _keep(ctx: Context, message: Message, steps: list[dict[str, Any]]) -> None:
    await ctx.write(lambda tx: tx.db.exec(update(Inbox).where(col(Inbox.message_id) == message.id).values(steps=steps)))


async def _run(ctx: Context, proposed: ProposedCall, call_id: str, offered: dict[str, Any]) -> Result:
    try:
        args = json.loads(proposed.arguments or "{}")
    except (ValueError, RecursionError):
        args = None
    if not isinstance(args, dict):
        return Result(error="The arguments must be one JSON object.", retryable=True)
    args = json.loads(storable(json.dumps(args, ensure_ascii=False).replace("\\u0000", "")))
    return await call_for_model(ctx, Call(proposed.name, args), call_id, offered)


def _exchange(completion: Completion, ids: list[str], results: list[Result]) -> list[dict[str, Any]]:
    calls = [
        {"id": call_id, "type": "function", "function": {"name": each.name, "arguments": each.arguments}}
        for each, call_id in zip(completion.calls, ids, strict=True)
    ]
    talk = [{"role": "assistant", "content": completion.text, "tool_calls": calls} | completion.echo]
    for call_id, result in zip(ids, results, strict=True):
        content = json.dumps(result.for_model(), ensure_ascii=False, default=str)
        talk.append(
            {"role": "tool", "tool_call_id": call_id, "content": outside(content) if result.marked else content}
        )
    return talk


async def _close(ctx: Context, reply: Reply | None, end: Then) -> None:
    def work(tx: Tx) -> None:
        if reply:
            tx.say(reply)
        end(tx, Result(reply))

    await ctx.write(work)
