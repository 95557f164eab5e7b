"""Answers a message with the model: asks it, runs its tool calls through the gate, and checks its reply."""

import logging
from collections import Counter
from dataclasses import asdict, replace
from typing import Any

from sqlmodel import col, select, update

from core.calls import TYPED
from core.llm import citations, guards, own_words, paused, pictures, rounds, tool_choice
from core.llm.history import is_small_talk
from core.llm.offer import END_TURN, HAND_OVER, Offer
from core.llm.preview import Preview
from core.llm.prompt import Prompt, assemble, trim_to_budget
from core.llm.rounds import CallResult
from core.ports import Completion, NoCredit, Rejected, Throttled, Unavailable
from core.runtime.context import DayBudgetSpent, Meter, ModelCallsExhausted
from core.runtime.registry import Tool
from core.runtime.stop import Stopped, refuse_if_stopped
from core.store.messages import Inbox, Message
from core.tools import Call, Choice, Context, Reply, Result, Tx, cards
from core.tools.gate import Batch, Then
from core.tools.models import Approval, Verdict

log = logging.getLogger(__name__)

_ALL_BYTES = 28_000
_CALLS_A_ROUND = 16
_IDLE_ROUNDS = 3
_QUESTION_CHARACTERS = 160
"""A longer text of the model's says more than the question that a tool would ask in its place."""
_FAULTS = ((NoCredit, "unpaid"), (Rejected, "refused"), (Throttled, "busy"), (Unavailable, "away"))


async def answer_with_model(
    ctx: Context,
    message: Message,
    steps: list[dict[str, Any]],
    end: Then,
    resumes: int | None = None,
    *,
    past_budget: bool = False,
) -> bool:
    """Returns False if the model is unavailable and nothing was done, so that the caller can answer without it.

    `steps` holds the completions of an interrupted attempt, whose calls keep their ids and so run once. `resumes` is
    the id of the earlier message that Continue, Try again or the answer to a card resumes.
    """
    stopped = select(Inbox.stopped).where(Inbox.message_id == message.id)
    meter = Meter(ctx.runtime.max_model_calls, calls=0 if resumes else len(steps), daily=not past_budget)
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
        self.offer = Offer(ctx, self.request)
        self.batch = Batch(lambda call: own_words.are_all_of(call, self.request, self.offer.asked))
        self.answered: dict[str, Approval] = {}
        self.made: list[CallResult] = []
        self.blind = False

    @property
    def done(self) -> list[Tool]:
        changed = [self.ctx.tool(each.call.tool) for each in self.made if each.changes and each.ok]
        confirmed = [self.answered[each.id].tool for each in self.made if each.ok and each.id in self.answered]
        return list(filter(None, [*changed, *map(self.ctx.tool, confirmed)]))

    def _vetted(self, text: str) -> tuple[str, bool]:
        read = filter(None, (self.ctx.tool(each.call.tool) for each in self.made if each.ok and not each.changes))
        return guards.drop_unsupported(text, [*self.done, *read], self.request.text)

    @property
    def room(self) -> int:
        model = self.ctx.runtime.model
        return min(_ALL_BYTES, (model and model.room) or _ALL_BYTES)

    async def run(self) -> bool:
        prompt = await assemble(self.ctx, self.request)
        self.ctx = replace(self.ctx, untrusted=prompt.untrusted, private=prompt.private)
        if prompt.pictures:
            self._limit_changes()
        self.offer.choose(prompt, self.room)
        if self.steps:
            self.answered = await self.ctx.read(lambda tx: paused.answered(tx, self.request.id))
        try:
            await self._run_rounds(prompt)
        except ModelCallsExhausted:
            await self._pause("conversation.model_limit", "continue")
        except DayBudgetSpent:
            await self._pause("conversation.day_spent", "continue")
        except (Unavailable, Rejected) as error:
            log.warning("The model did not answer: %s", error)
            why = next(word for kind, word in _FAULTS if isinstance(error, kind))
            over = bool(self.steps) or self.request.id != self.inbox_id
            await self._pause(f"conversation.model_{why}", "retry", over=over)
            return over
        return True

    def _limit_changes(self) -> None:
        """Anyone can write a web page or a poster, so from here only what the person asked for runs unasked."""
        self.ctx = replace(self.ctx, asked_topics=self.offer.asked)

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
                if len(completion.calls) > _CALLS_A_ROUND:
                    kept = [each for each in completion.calls if each.name != END_TURN]
                    completion = replace(completion, calls=tuple(kept[:_CALLS_A_ROUND]))
                await self.preview.withdraw()
                await self._keep(completion)
            ids = [f"m{self.request.id}_{number}_{index}" for index in range(len(completion.calls))]
            seen = Counter(each.signature for each in self.made)
            made = await self._run(completion, ids)
            if waiting := [each.id for each in made if each.result.waiting]:
                return await self._wait(waiting)
            if any(each.ok and each.call.tool == HAND_OVER for each in made):
                return await self._close(None)
            if number + 1 >= replayed and self._is_whole_job(made):
                # Its text was written before the results, so it stands only if all went as proposed.
                text = completion.text.strip() if all(each.ok or each.call.tool == END_TURN for each in made) else ""
                return await self._answer("" if is_small_talk(text) else text, prompt, cut=False)
            progress = any(each.ok and not seen[each.signature] for each in made)
            idle = 0 if progress or number < replayed else idle + 1
            exchanges += rounds.exchange(completion, ids, made)
            number += 1
        return await self._pause("conversation.model_loops", "continue")

    def _is_whole_job(self, made: list[CallResult]) -> bool:
        """Whether the model said that it has finished, and has no result to read or failure to mend."""
        others = [each for each in made if each.call.tool != END_TURN]
        settled = all(each.changes and (each.ok or each.id in self.answered) for each in others)
        return len(others) < len(made) and settled and bool(self.done or self.answered)

    async def _wait(self, call_ids: list[str]) -> None:
        """The cards come last, so that a typed "yes" answers them, and commit with the steps that they pause."""

        def work(tx: Tx) -> None:
            refuse_if_stopped(tx)
            cards.show(tx, self.batch.cards)
            paused.wait(tx, self.request.id, self.steps, call_ids)
            self.end(tx, Result(waiting=True))

        await self.ctx.write(work)

    async def _complete(self, prompt: Prompt, exchanges: list[dict[str, Any]]) -> Completion:
        tools = self.offer.schemas()
        talk = trim_to_budget(prompt.messages, exchanges, _ALL_BYTES - tool_choice.size(tools))

        def vetted(text: str) -> str:
            return self._grounded(self._vetted(text)[0], prompt)[0]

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
        real = [(each, call_id) for each, call_id in pairs if each.name not in (tool_choice.MORE_TOOLS, END_TURN)]
        proposed, real_ids = [each for each, _ in real], [call_id for _, call_id in real]
        ran = await rounds.run_calls(self.ctx, proposed, real_ids, self.offer.allowed, self.made, self.batch)
        results, made = iter(ran), []
        for each, call_id in pairs:
            if each.name == tool_choice.MORE_TOOLS:
                made.append(self.offer.show_more(rounds.read_call(each), call_id, self.room))
            elif each.name == END_TURN:
                made.append(CallResult(call_id, Call(END_TURN), Result(error="Not ended: see the other results.")))
            else:
                made.append(self._with_verdict(next(results)))
        self.made += made
        self.ctx = replace(self.ctx, untrusted=self.ctx.untrusted or any(each.result.untrusted for each in ran))
        if any(each.ok and each.result.data != [] and not each.result.sources for each in ran):
            self.ctx = replace(self.ctx, private=True)
        if any(each.result.sources for each in ran):
            self._limit_changes()
        return made

    def _with_verdict(self, made: CallResult) -> CallResult:
        """A call whose card was answered counts as a change, so that the same card is not shown twice."""
        if (approval := self.answered.get(made.id)) is None:
            return made
        if approval.verdict == Verdict.REJECTED:
            made = replace(made, result=Result(error="The user cancelled it, and knows. Don't try another way."))
        return replace(made, changes=True)

    def _unmended(self) -> Result | None:
        """The last change that failed, unless a later round made one of the same topic."""
        topics = {tool.name: tool.topic for tools in self.offer.topics.values() for tool in tools}
        for index, each in reversed(list(enumerate(self.made))):
            if each.changes and each.result.error and each.id not in self.answered:
                its_round = each.id.rpartition("_")[0] + "_"
                later = [it for it in self.made[index:] if it.changes and not it.id.startswith(its_round)]
                if not any(topics.get(it.call.tool) == topics.get(each.call.tool) for it in later):
                    return each.result
        return None

    async def _answer(self, text: str, prompt: Prompt, *, cut: bool) -> None:
        if self.answered and is_small_talk(text):
            text = ""  # After a card's own confirmation, "Okay." adds nothing.
        failed = self._unmended()
        if failed and failed.retryable and self.done and not text:
            return await self._close(Reply(self.ctx.t("conversation.part_failed", why=failed.error)))
        if failed and not failed.retryable:
            # The tool's own question can be answered with a button, or without the model.
            own = failed.reply or Reply(failed.error)
            if not text or ((own.asks or own.choices) and len(text) < _QUESTION_CHARACTERS):
                return await self._close(own)
        if not text and cut:
            return await self._pause("conversation.model_spent", "retry")
        if not text:
            return await (
                self._close(None) if self.done or self.answered else self._pause("conversation.model_silent", "retry")
            )
        text, backing = self._grounded(text, prompt)
        vetted, unfounded = self._vetted(text)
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
        leave = {"past_budget": True} if why == "conversation.day_spent" else {}
        again = Call(TYPED, {"text": "", "resumes": self.request.id, **leave})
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
