"""Runs one turn: routes a stored message, runs the call or the model, and removes it from the inbox."""

import logging
from dataclasses import replace
from functools import partial

from sqlalchemy import bindparam
from sqlmodel import col, delete, select, update

from core import limits, locale, projects
from core.calls import SEVERAL, TYPED
from core.conversation import pieces, routing
from core.llm import parts, paused
from core.llm.turn import answer_with_model
from core.messages import Kind
from core.store.messages import Inbox, Message
from core.tools import Call, Choice, Context, Problem, Reply, Result, Tx
from core.tools.approvals import decide
from core.tools.events import Answered
from core.tools.gate import DECIDE, call_for_person
from core.understanding import meaning
from core.understanding.phrases import hear_inferred

log = logging.getLogger(__name__)

_ATTEMPTS = 3
_MAX_CRASHES = 10
"""Higher than `_ATTEMPTS`, because a crash is often not the fault of the message that was running."""
_NOTE_INTENT = update(Message).where(col(Message.id) == bindparam("message"))
_DONE = delete(Inbox).where(col(Inbox.message_id) == bindparam("message"))


class Turn:
    def __init__(self, ctx: Context, message: Message, inbox: Inbox) -> None:
        self.ctx = ctx
        self.message = message
        self.inbox = inbox
        self.call: Call | None = None
        self.resumes = message.extra.resumes
        self.past_budget = False

    @property
    def out_of_attempts(self) -> bool:
        return self.inbox.failures >= _ATTEMPTS or self.inbox.attempts > _MAX_CRASHES

    async def _set_aside(self, why: str) -> None:
        """Try again goes on from the model's steps so far, or with work that is half done, and repeats nothing."""
        message, steps = self.message, self.inbox.steps
        again: Call | None = None
        if steps or self.resumes or why == "interrupted" or await self.ctx.read(self._offered_retry):
            again = Call(TYPED, {"text": "", "resumes": self.resumes or message.id})
        elif message.extra.begun and not message.extra.clauses:
            again = message.extra.begun
        elif message.text and message.kind != Kind.EDIT and not (message.attachments or message.quote):
            again = Call(TYPED, {"text": message.text})

        def work(tx: Tx) -> None:
            if steps and (request := tx.db.get(Message, self.resumes or message.id)):
                request.extra = replace(request.extra, steps=steps)
            text = tx.t(f"conversation.{why}", time=tx.clock(message.at))
            tx.say(Reply(text, [[Choice(tx.t("conversation.retry"), "retry", again)]] if again else []))
            self._end(tx, Result(error=text))

        failed = self.inbox.failures
        # Before the commit, so that no crash leaves a message set aside with no cause in the log.
        cut_off = max(self.inbox.attempts - 1 - failed, 0)
        log.warning("Message %s is set aside: %s attempts were cut off, and %s failed", message.id, cut_off, failed)
        await self.ctx.write(work)
        self.ctx.runtime.counts["messages_set_aside"] += 1

    def _offered_retry(self, tx: Tx) -> bool:
        """Then both buttons must resume the one request, whose calls run once however often it is resumed."""
        replies = tx.db.exec(select(Message).where(Message.origin_id == self.message.id))
        return any(choice.action == "retry" for reply in replies for choice in reply.extra.buttons)

    async def run(self) -> None:
        try:
            await (self._set_aside("set_aside") if self.out_of_attempts else self._answer())
        except Problem as problem:
            await self.end_with(problem.text)

    async def end_with(self, text: str) -> None:
        def work(tx: Tx) -> None:
            tx.say(Reply(text))
            self._end(tx, Result(error=text))

        await self.ctx.write(work)

    async def _answer(self) -> None:
        if refusal := self.message.extra.refused:
            most = {"characters": limits.MESSAGE_CHARACTERS, "messages": limits.MESSAGES_A_MINUTE}
            raise Problem(self.ctx.t(f"limits.{refusal}", **most))
        if self.message.extra.open:
            await pieces.complete(self.ctx, self.message)
        if self.message.press and not self.message.extra.resumes:
            await self._take_press()
        if self.message.extra.begun:
            # As stored: after a commit that failed, the copy here counts work that was rolled back.
            self.call = await self.ctx.read(lambda tx: tx.db.get_one(Message, self.message.id).extra.begun) or self.call
        for prepare in self.ctx.runtime.registry.preparers if self.message.attachments else ():
            await prepare(self.ctx, self.message)
        if self.call is None and (self.ctx.person.projects or self.message.project):
            await self._route()
        # If the model has begun, a replay goes back to it, even if a phrase would match by now.
        needs_model = self.message.extra.about_picture and self.ctx.runtime.model
        if self.call is None and not (self.inbox.steps or self.resumes or needs_model or self.message.extra.clauses):
            self.call = await self._understand()
        if self.call and self.call.tool == TYPED:
            await self._resume_paused(self.call.args["button"])
        if self.message.extra.clauses or (self.call and self.call.tool == SEVERAL):
            await self._take_clauses()
            return
        call = self.call
        if call is None:
            if self.ctx.runtime.model and await self._ask_model():
                return
            call = await self.ctx.read(lambda tx: routing.without_model(tx, self.message))
        if call.tool == DECIDE:
            await self._decide(call.args["approval"], yes=call.args["yes"])
        else:
            await call_for_person(self.ctx, call, f"m{self.message.id}", self._end)

    async def _understand(self) -> Call | None:
        """The call that the message is without a model. None too where that would do only a part of it."""
        message, text = self.message, self.message.text

        def checked(tx: Tx, call: Call | None) -> tuple[Call | None, bool]:
            may_hand_over = tx.runtime.model and message.kind != Kind.EDIT
            return call, bool(call and may_hand_over and parts.leaves_some_out(tx, text, call))

        call, halves = await self.ctx.read(lambda tx: checked(tx, routing.match_call(tx, message)))
        if call is None and locale.hear("gate.undo", text) is not None:
            call = await self.ctx.write(routing.typed_undo)
        if call is None and (by_meaning := await meaning.probabilities(self.ctx, text)):
            call, halves = await self.ctx.read(lambda tx: checked(tx, hear_inferred(tx, text, by_meaning)))
        return None if halves else call

    async def _take_clauses(self) -> None:
        """Each clause is read once the one before it has run, and commits with the list of those that are left."""
        message = self.message
        left = list(message.extra.clauses)
        call = self.call if left else None
        if self.call and not left:
            left, message.intent = self.call.args["clauses"], self.call.intent

        def read(tx: Tx) -> Call:
            clause = message.retyped(left[0])
            tx = replace(tx, message=clause)
            return routing.match_call(tx, clause) or routing.without_model(tx, clause)

        def finish(tx: Tx, result: Result) -> None:
            stored = tx.db.get_one(Message, message.id)
            stored.extra, stored.intent = replace(stored.extra, clauses=left[1:], begun=None), message.intent
            if len(left) == 1:
                self.call = Call(SEVERAL, intent=message.intent)
                self._end(tx, result)

        def refuse(text: str, tx: Tx) -> None:
            tx.say(Reply(text))
            finish(tx, Result(error=text))

        while left:
            message.extra = replace(message.extra, clauses=left)
            try:
                await call_for_person(self.ctx, call or await self.ctx.read(read), f"m{message.id}.{len(left)}", finish)
            except Problem as problem:
                await self.ctx.write(partial(refuse, problem.text))
            left, call = left[1:], None

    async def _route(self) -> None:
        message = self.message
        project, message.text = projects.route(self.ctx.person, message.text)
        # A replay keeps the project that it began in, even if one of its tools has switched since.
        if project != message.project and not self.inbox.steps:
            message.project = project
            moved = update(Message).where(col(Message.id) == message.id).values(project=project)
            await self.ctx.write(lambda tx: tx.db.exec(moved))

    async def _decide(self, approval_id: str, *, yes: bool) -> None:
        """Answer a card, and go on with the model's turn if it waited for that."""

        def then(tx: Tx, result: Result) -> None:
            if not paused.hand_to_answer(tx, approval_id):
                self._end(tx, result)

        def handed(tx: Tx) -> tuple[Inbox | None, Message | None]:
            return tx.db.get(Inbox, self.message.id), tx.db.get(Message, self.message.id)

        await decide(self.ctx, approval_id, yes, then)
        inbox, stored = await self.ctx.read(handed)
        if inbox and stored:
            self.inbox, self.message.extra, self.resumes = inbox, stored.extra, stored.extra.resumes
            self.call = None
            await self._ask_model()

    async def _take_press(self) -> None:
        def take(tx: Tx) -> routing.Press:
            press = routing.pressed(tx, self.message.press)
            routing.claim_button(tx, press)
            return press

        press = await self.ctx.write(take)
        if press.call.tool == TYPED:
            self.message.text, self.resumes = press.call.args["text"], press.call.args.get("resumes")
            self.past_budget = "past_budget" in press.call.args
        else:
            self.call, self.ctx = press.call, replace(self.ctx, editing=press.editing)
            self.message.project = press.project

    async def _resume_paused(self, button: str) -> None:
        """Resume a paused turn as if its button were pressed. The resumed message's id is stored for replays."""

        def take(tx: Tx) -> int:
            press = routing.pressed(tx, button)
            routing.claim_button(tx, press)
            extra = replace(self.message.extra, resumes=press.call.args["resumes"])
            tx.db.exec(update(Message).where(col(Message.id) == self.message.id).values(extra=extra))
            self.past_budget = "past_budget" in press.call.args
            return int(press.call.args["resumes"])

        self.call, self.resumes = None, await self.ctx.write(take)

    async def _ask_model(self) -> bool:
        if self.inbox.attempts > _ATTEMPTS:
            await self._set_aside("interrupted")
            return True
        return await answer_with_model(
            self.ctx, self.message, self.inbox.steps, self._end, self.resumes, past_budget=self.past_budget
        )

    def _end(self, tx: Tx, result: Result) -> None:
        message = self.message
        message.intent = self.call.intent if self.call else None
        connection = tx.db.connection()
        if message.intent:
            connection.execute(_NOTE_INTENT, {"message": message.id, "intent": message.intent})
        if message.extra.begun and (stored := tx.db.get(Message, message.id)):
            stored.extra = replace(stored.extra, begun=None)
        connection.execute(_DONE, {"message": message.id})
        if not result.error:
            tx.emit(Answered(message, by_model=self.call is None))
        if tx.lease:
            tx.lease.release(tx.db)
