"""The stages of understanding, as the phrase handlers that `core/stages.py` puts in order."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import timedelta

from core import locale
from core.calls import SEVERAL
from core.tools import Call, Tx
from core.understanding import several, tools
from core.understanding.changes import last_intent
from core.understanding.classifier import classify
from core.understanding.decision import LONGEST, SURE, Decision
from core.understanding.templates import holds, is_a

_WITHDRAWN = {"reminder.create": "reminder.cancel", "event.create": "event.cancel", "list.add": "list.remove"}
_WITHDRAWN_WITHIN = timedelta(minutes=30)
_BY_WORDS = "the decision by words"
_SURELY_NOTHING = 0.8
_WORTH_SHOWING = 0.48
"""From here, showing a person their own things is a better last resort than saying nothing."""
_PLAINLY_MISSING = 1.5
"""Below this, other features get their turn before the answer that there is no such thing."""
_ANSWERS_NOTHING = ("reminder.errand", "memory.fact", "list.add")
"""A bare errand or name is what an open question asks for, so these do not count as a change of subject."""


def _decision(tx: Tx, text: str, by_meaning: Mapping[str, float] | None = None) -> Decision | None:
    """A typed "undo" is left to the turn, which presses the button."""
    key = Decision, text, by_meaning is None
    if key not in tx.cache:
        usable = text and len(text) <= LONGEST and locale.hear("gate.undo", text) is None
        tx.cache[key] = Decision(tx, text, by_meaning) if usable else None
    decision: Decision | None = tx.cache[key]
    return decision


def hear_several(tx: Tx, text: str) -> Call | None:
    """Several requests in one message. With a model, all of them must be sure, or it takes the whole message."""
    if (tx.message and tx.message.extra.clauses) or (decision := _decision(tx, text)) is None:
        return None
    requests = several.requests(decision)
    if not requests or (tx.runtime.model and not all(decision.is_sure(each) for _, each in requests)):
        return None
    first = requests[0][1].reading.call
    return several.call_of(tx, requests) or Call(SEVERAL, {"clauses": [words for words, _ in requests]}, first.intent)


def hear_withdrawal(tx: Tx, text: str) -> Call | None:
    """ "Never mind" undoes what the last message did."""
    shown = (tx.replied_to or tx.previous) if is_a("withdrawal", text) else None
    undos = [each.call for each in shown.extra.buttons if each.action == "undo"] if shown else []
    if shown is None or len(undos) != 1 or not (tx.replied_to or tx.now - shown.at < _WITHDRAWN_WITHIN):
        return None
    intent = _WITHDRAWN.get(last_intent(tx), "undo")
    # Said of a memory, "forget that" asks to erase it, which is more than an Undo does.
    return None if intent == "undo" and holds("keeping_word", text) else undos[0].with_intent(intent)


def hear_exact(tx: Tx, text: str) -> Call | None:
    call = hear_exact_list(tx, text)
    return None if call and (call.intent or "").startswith("list.") else call


def hear_exact_list(tx: Tx, text: str) -> Call | None:
    """Lists have a later stage, so that another feature can take "add X to my Y" for a Y of its own."""
    decision = _decision(tx, text)
    found = decision.exact(decision.text) if decision else None
    if decision is None or found is None or not found.exact or not decision.is_sure(found):
        return None
    if found.reading.missing and (found := decision.best(decision.text) or found).score < _PLAINLY_MISSING:
        return None
    return None if several.may_hold_more(decision) else found.reading.call


def hear_inferred(tx: Tx, text: str, by_meaning: Mapping[str, float] | None = None) -> Call | None:
    """A turn asks by words, and straight after that by meaning."""
    decision = _decision(tx, text, by_meaning)
    earlier: Decision | None = tx.trail.pop(_BY_WORDS, None)
    if by_meaning is None:
        tx.trail[_BY_WORDS] = decision
    elif decision and earlier and earlier.text == decision.text:
        decision.take_over(earlier)
    found = decision.best(decision.text) if decision else None
    if decision is None or found is None or not decision.is_sure(found) or several.may_hold_more(decision):
        return None
    return found.reading.call


def is_new_request(tx: Tx, text: str) -> bool:
    """Whether a message plainly asks for something else, and so answers no open question."""
    decision = _decision(tx, text)
    found = decision.best(decision.text) if decision else None
    if found is None or found.score < SURE or found.intent in _ANSWERS_NOTHING:
        return False
    return found.exact or not (found.reading.leans or found.reading.missing)


def guess_reading(tx: Tx, text: str) -> Call | None:
    """With no model to ask: act on what a model would only have done better, and offer what is likely."""
    if (decision := _decision(tx, text)) is None or (best := decision.best(decision.text)) is None:
        return None
    if best.score >= SURE and not best.reading.doubt:
        return best.reading.call
    if is_a("withdrawal", text):
        return None
    if not (best.reading.label or best.reading.missing) and best.score >= _WORTH_SHOWING and decision.lookup.things:
        return best.reading.call
    offers = [best] if best.reading.doubt and best.score >= SURE else decision.offers()
    readings = [
        {"label": it.reading.label, "intent": it.intent, "tool": it.reading.call.tool, "args": it.reading.call.args}
        for it in offers
    ]
    call = Call.of(tools.offer_readings, readings=readings, question=best.reading.doubt)
    return replace(call, intent=best.reading.call.intent if best.exact else None) if offers else None


def declining(text: str) -> Call | None:
    """A few words, for chatter and for requests that only a model could take."""
    shares = classify(text[:LONGEST])
    beyond = sum(share for intent, share in shares.items() if intent.startswith(("other", "topic.")))
    # A path or a code is no chatter, though the classifier knows none of its words.
    if shares["chat"] + beyond < _SURELY_NOTHING or ("/" in text and " " not in text):
        return None
    return Call.of(tools.not_understood, chat=shares["chat"] > beyond)
