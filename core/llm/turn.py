"""Answers a message with the model: asks it, runs its tool calls through the gate, and checks its reply."""

import logging
from collections import Counter
from dataclasses import asdict, replace
from typing import Any

from sqlmodel import col, select, update

from core.calls import TYPED
from core.llm import citations, guards, pictures, rounds, tool_choice
from core.llm.preview import Preview
from core.llm.prompt import Prompt, assemble, trim_to_budget
from core.llm.rounds import CallResult
from core.ports import Completion, NoCredit, Rejected, Throttled, Unavailable
from core.runtime.context import Meter, ModelCallsExhausted
from core.runtime.registry import Tool
from core.runtime.stop import Stopped, refuse_if_stopped
from core.store.messages import Inbox, Message
from core.tools import Call, Choice, Context, Reply, Result, Tx
from core.tools.gate import Then

log = logging.getLogger(__name__)

_HAND_OVER = "start_task"
"""The tool that is always offered. Once it has run, the task replies instead of this turn."""

_FIRST_BYTES = 6_600
"""The budget for the instructions, the message and the tools that are offered at first."""
_SLACK_BYTES, _BRIEF_BYTES = 300, 1_000
_ALL_BYTES = 28_000
_CALLS_A_ROUND = 8
_IDLE_ROUNDS = 3
_FAULTS = ((NoCredit, "unpaid"), (Rejected, "refused"), (Throttled, "busy"), (Unavailable, "away"))


async def answer_with_model(
    ctx: Context, message: Message, steps: list[dict[str, Any]], end: Then, resumes: int | None = None
) -> bool:
    """Returns False if the model is unavailable and nothing was done, so that the caller can answer without it.

    `steps` holds the completions of an interrupted attempt, whose calls keep their ids and so run once. `resumes` is
    the id of the earlier message that Continue or Try again resumes.
    """
    stopped = select(Inbox.stopped).where(Inbox.message_id == message.id)
    meter = Meter(ctx.runtime.max_model_calls, calls=0 if resumes else len(steps))
    ctx = replace(ctx, stopped=lambda tx: bool(tx.db.exec(stopped).first()), meter=meter)
    if resumes and (request := await ctx.read(lambda tx: tx.db.get(Message, resumes))):
        ctx, steps = replace(ctx, message=request), steps or list(request.extra.steps)
    turn = _ModelTurn(ctx, message.id, steps, end)
    try:
        return await turn.run()
    except Stopped:
        # /stop sends its own reply, so this turn sends none.
        await ctx.write(lambda tx: end(tx, Result(error="stopped")))
        return True
    finally:
        await turn.preview.withdraw()


class _ModelTurn:
    def __init__(self, ctx: Context, inbox_id: int, steps: list[dict[str, Any]], end: Then) -> None:
        assert ctx.message
        self.ctx, self.request, self.inbox_id, self.steps, self.end = ctx, ctx.message, inbox_id, steps, end
        self.preview = Preview(ctx)
        self.topics = tool_choice.available(ctx)
        self.allowed = {tool.name for tools in self.topics.values() for tool in tools}
        self.shown: list[str] = []
        self.made: list[CallResult] = []
        self.blind = False

    @property
    def done(self) -> list[Tool]:
        changed = [self.ctx.tool(each.call.tool) for each in self.made if each.changes and each.ok]
        return list(filter(None, changed))

    @property
    def room(self) -> int:
        model = self.ctx.runtime.model
        return min(_ALL_BYTES, (model and model.room) or _ALL_BYTES)

    async def run(self) -> bool:
        prompt = await assemble(self.ctx, self.request)
        self.ctx = replace(self.ctx, untrusted=prompt.untrusted, private=prompt.private)
        if prompt.pictures:
            self._limit_changes()
        self._choose_tools(prompt)
        try:
            await self._run_rounds(prompt)
        except ModelCallsExhausted:
            await self._pause("conversation.model_limit", "continue")
        except (Unavailable, Rejected) as error:
            log.warning("The model did not answer: %s", error)
            why = next(word for kind, word in _FAULTS if isinstance(error, kind))
            over = bool(self.steps) or self.request.id != self.inbox_id
            await self._pause(f"conversation.model_{why}", "retry", over=over)
            return over
        return True

    def _limit_changes(self) -> None:
        """Anyone can write a web page or a poster, so from here only what the person asked for runs unasked."""
        asked = frozenset(tool_choice.relevant(self.topics, self.request.text))
        self.ctx = replace(self.ctx, asked_topics=asked)

    def _choose_tools(self, prompt: Prompt) -> None:
        # Include the last two messages, since "make it Friday instead" names no topic.
        before = " ".join(str(each["content"])[:500] for each in prompt.messages[1:-1][-2:])
        quoted = self.request.quote.text if self.request.quote else ""
        most = min(_FIRST_BYTES, self.room * 3 // 4)
        room = most - tool_choice.size([prompt.messages[0], prompt.messages[-1], self._tools()])
        self.shown = tool_choice.within(
            self.topics, tool_choice.relevant(self.topics, self.request.text, quoted, before), room
        )
        # Keep a conversation's first request small even when notes fill it. The model can still ask for tools.
        opens_briefly = len(prompt.messages) == 2 and tool_choice.size(self.request.text + quoted) < _BRIEF_BYTES
        if opens_briefly and tool_choice.size([prompt.messages, self._tools()]) > _FIRST_BYTES + _SLACK_BYTES:
            self.shown = []

    def _tools(self) -> list[dict[str, Any]]:
        tools = self.ctx.runtime.registry.tools
        always = [tools[_HAND_OVER].schema] if _HAND_OVER in self.allowed else []
        return always + [each for each in tool_choice.schemas(self.topics, self.shown) if each not in always]

    async def _run_rounds(self, prompt: Prompt) -> None:
        exchanges: list[dict[str, Any]] = []
        replayed, idle, number = len(self.steps), 0, 0
        while idle < _IDLE_ROUNDS:
            if number < replayed:
                completion = rounds.load_completion(self.steps[number])
            else:
                completion = await self._complete(prompt, exchanges)
                if not completion.calls:
                    return await self._answer(completion.text.strip(), prompt, cut=completion.cut)
                completion = replace(completion, calls=completion.calls[:_CALLS_A_ROUND])
                await self.preview.withdraw()
                await self._keep(completion)
            ids = [f"m{self.request.id}_{number}_{index}" for index in range(len(completion.calls))]
            seen = Counter(each.signature for each in self.made)
            made = await self._run(completion, ids)
            if any(each.result.waiting or (each.ok and each.call.tool == _HAND_OVER) for each in made):
                return await self._close(None)
            progress = any(each.ok and not seen[each.signature] for each in made)
            idle = 0 if progress or number < replayed else idle + 1
            exchanges += rounds.exchange(completion, ids, made)
            number += 1
        return await self._pause("conversation.model_loops", "continue")

    async def _complete(self, prompt: Prompt, exchanges: list[dict[str, Any]]) -> Completion:
        tools = self._tools()
        talk = trim_to_budget(prompt.messages, exchanges, _ALL_BYTES - tool_choice.size(tools))

        def vetted(text: str) -> str:
            return self._grounded(guards.drop_unsupported(text, self.done)[0], prompt)[0]

        async with self.preview.showing(vetted) as on_text:
            completion = await self.ctx.ask_model(pictures.attach(talk, prompt.pictures), tools, on_text=on_text)
        self.blind |= completion.blind
        return completion

    def _grounded(self, text: str, prompt: Prompt) -> tuple[str, guards.Support]:
        results = [each.result for each in self.made if each.ok]
        found = [rounds.result_text(each) for each in results if each.about or (each.reply and each.reply.about)]
        talk = [*(each["content"] for each in prompt.messages[1:]), *map(rounds.result_text, results)]
        if self.ctx.asked_topics is not None:
            text = citations.without_composed_links(self.ctx, text, talk)
        return guards.without_invented(text, self.request.text, talk, [*prompt.notes, *found])

    async def _keep(self, completion: Completion) -> None:
        steps = [*self.steps, asdict(completion)]
        keep = update(Inbox).where(col(Inbox.message_id) == self.inbox_id).values(steps=steps)
        await self.ctx.write(lambda tx: tx.db.exec(keep))
        self.steps.append(steps[-1])

    async def _run(self, completion: Completion, ids: list[str]) -> list[CallResult]:
        pairs = list(zip(completion.calls, ids, strict=True))
        real = [(each, call_id) for each, call_id in pairs if each.name != tool_choice.MORE_TOOLS]
        ran = await rounds.run_calls(
            self.ctx, [each for each, _ in real], [call_id for _, call_id in real], self.allowed, self.made
        )
        results = iter(ran)
        made = [
            self._show_more(rounds.read_call(each), call_id)
            if each.name == tool_choice.MORE_TOOLS
            else next(results, None)
            for each, call_id in pairs
        ]
        self.made += filter(None, made)
        self.ctx = replace(self.ctx, untrusted=self.ctx.untrusted or any(each.result.untrusted for each in ran))
        if any(each.ok and each.result.data != [] and not each.result.sources for each in ran):
            self.ctx = replace(self.ctx, private=True)
        if any(each.result.sources for each in ran):
            self._limit_changes()
        return list(filter(None, made))

    def _show_more(self, call: Call | None, call_id: str) -> CallResult:
        call = call or Call(tool_choice.MORE_TOOLS)
        topic = str(call.args.get("topic"))
        if topic not in self.topics:
            return CallResult(call_id, call, Result(error=f"The topics are: {', '.join(self.topics)}", retryable=True))
        self.shown = tool_choice.within(self.topics, dict.fromkeys([topic, *self.shown]), self.room // 2)
        return CallResult(call_id, call, Result(data=[tool.name for tool in self.topics[topic]]))

    async def _answer(self, text: str, prompt: Prompt, *, cut: bool) -> None:
        if not text and cut:
            return await self._pause("conversation.model_spent", "retry")
        if not text:
            return await (self._close(None) if self.done else self._pause("conversation.model_silent", "retry"))
        text, backing = self._grounded(text, prompt)
        vetted, unfounded = guards.drop_unsupported(text, self.done)
        if unfounded and guards.allows_claim_wording(self.request.text) and not self.done:
            text = f"{text}\n\n{self.ctx.t('conversation.words_only')}"
        elif unfounded:
            warning = self.ctx.t("conversation.claimed_more" if self.done else "conversation.claimed")
            text = f"{vetted}\n\n{warning}".strip()
        if backing < guards.Support.ENOUGH:
            text = f"{text}\n\n{self.ctx.t('conversation.unchecked' if backing else 'conversation.invented')}".strip()
        if cut:
            fence = "\n```" * (text.count("```") % 2)
            text = f"{text}{fence}\n\n{self.ctx.t('conversation.model_cut')}"
        text = citations.with_sources(self.ctx, text, [each.result for each in self.made if each.ok])
        about = [*prompt.about, *(ref for each in self.made for ref in each.result.about)]
        return await self._close(Reply(text, markdown=True, about=list(dict.fromkeys(about))))

    async def _pause(self, why: str, action: str, *, over: bool = True) -> None:
        """Store the steps so far and show a button that resumes the turn without repeating them."""
        assert self.ctx.meter
        again = Call(TYPED, {"text": "", "resumes": self.request.id})
        button = Choice(self.ctx.t(f"conversation.{action}"), action, again)
        reply = Reply(self.ctx.t(why, count=self.ctx.meter.calls), [[button]])

        def keep(tx: Tx) -> None:
            refuse_if_stopped(tx)
            if self.steps and (request := tx.db.get(Message, self.request.id)):
                request.extra = replace(request.extra, steps=self.steps)
            tx.say(reply)
            if over:
                self.end(tx, Result(reply))

        await self.ctx.write(keep)

    async def _close(self, reply: Reply | None) -> None:
        def work(tx: Tx) -> None:
            refuse_if_stopped(tx)
            if reply:
                said = tx.say(pictures.with_hint(tx, reply) if self.blind else reply)
                if self.preview.id:
                    said.extra = replace(said.extra, preview=self.preview.id)
            self.end(tx, Result(reply))

        await self.ctx.write(work)
        if reply:
            self.preview.id = ""
