"""`cuecard route`: how a message is read. It changes nothing."""

from typing import Any

from bot.commands.lines import write
from bot.presence import Use
from bot.settings import Settings
from bot.wiring import open_agent
from core.conversation import routing
from core.llm import parts
from core.messages import LOCAL
from core.people.identity import TERMINAL_USER, Account, Person, find_person
from core.store.columns import storable
from core.store.messages import Message
from core.tools import Call, Context, Problem, Runtime, Tx
from core.understanding import meaning, several
from core.understanding.decision import LONGEST, Decision
from core.understanding.phrases import hear_inferred

_LAST_ID = 2**62
"""Above every stored message's, so that all of the talk so far comes before this one."""
_SHOWN = 5


async def _context(runtime: Runtime, user: str | None) -> Context:
    """Someone who was never seen has no things, and is not created."""
    if known := await runtime.db.read(lambda db: find_person(db, user)):
        return await runtime.db.read(lambda db: Context.of(runtime, db, known.id))
    person = Person(name=TERMINAL_USER, created_at=runtime.clock.now())
    return Context(runtime, person, Account(person_id=person.id, channel=LOCAL, user=TERMINAL_USER, chat=TERMINAL_USER))


def _decided(tx: Tx, message: Message, by_meaning: dict[str, float] | None) -> dict[str, Any]:
    call: Call | None
    try:
        call = routing.match_call(tx, message) or hear_inferred(tx, message.text, by_meaning)
        if tx.runtime.model and (call is None or parts.leaves_some_out(tx, message.text, call)):
            return {"action": "model", "intent": None}
        action, call = ("act", call) if call else ("fallback", routing.without_model(tx, message))
    except Problem as problem:
        return {"action": "refuse", "intent": None, "reason": problem.text}
    action = "offer" if "readings" in call.args else "act" if call.intent else action
    return {"action": action, "intent": call.intent, "tool": call.tool, "args": call.args}


def _reading(tx: Tx, message: Message, by_meaning: dict[str, float] | None) -> dict[str, Any]:
    decision = Decision(tx, message.text[:LONGEST], by_meaning)
    clauses = [words for words, _ in several.requests(decision)] or [decision.text]
    candidates = [
        {"clause": at, "intent": each.intent, "score": round(each.score, 2), "stage": each.stage}
        for at, words in enumerate(clauses)
        for each in decision.candidates(words)[:_SHOWN]
    ]
    return {"clauses": clauses, "candidates": candidates, "decision": _decided(tx, message, by_meaning)}


async def route(settings: Settings, text: str, user: str | None, as_json: bool) -> None:
    async with open_agent(settings, Use.BESIDE, one_shot=True) as agent:
        ctx = await _context(agent.runtime, user)
        who: dict[str, Any] = {"person_id": ctx.person.id, "account_id": ctx.account.id, "project": ctx.person.project}
        ctx.message = message = Message(id=_LAST_ID, from_person=True, text=storable(text), at=ctx.now, **who)
        by_meaning = await meaning.probabilities(ctx, message.text)
        found = await ctx.read(lambda tx: _reading(tx, message, by_meaning))
    if as_json:
        return write(found)
    for at, words in enumerate(found["clauses"]):
        print(f"Clause: {words}")
        for each in (each for each in found["candidates"] if each["clause"] == at):
            print(f"  {each['score']:5.2f}  {each['intent']} ({each['stage']})")
    decided = found["decision"]
    return print("Decision:", *filter(None, (decided.get(key) for key in ("action", "intent", "tool", "reason"))))
