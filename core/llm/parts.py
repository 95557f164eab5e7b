"""Tells a job of several unlike parts from one request, so that no phrase acts on half of it while a model is there."""

import re
from collections import Counter
from dataclasses import replace

from core import when
from core.calls import SEVERAL, TYPED
from core.llm import day, tool_choice
from core.llm.asks import Ask, Joint, asks_in
from core.tools import Call, Problem, Tx
from core.tools.gate import DECIDE
from core.understanding import Lookup
from core.understanding.classifier import classify
from core.understanding.clauses import is_only_time, pieces, quotes
from core.understanding.families import family_of
from core.understanding.templates import begins, holds, is_a, strip
from core.understanding.text import words_of

_LONGEST = 400
_ASKED, _IN_PASSING = 0.55, 0.35
_KINDS = {
    "new": ("reminder.create", "reminder.errand", "event.create"),
    "change": ("reminder.cancel", "reminder.move", "reminder.skip", "reminder.snooze", "event.cancel", "event.move"),
    "done": ("reminder.done", "list.tick"),
    "list": ("list.add", "list.create"),
    "memory": ("memory.remember", "memory.forget"),
    "mail": ("topic.mail",),
    "files": ("topic.files",),
}
_OF_A_THING = ("change", "done")
"""A reason is worded like these too, so they count only where they name one of the person's things."""
_OPEN_ENDED = {"reminder.create": "new", "memory.remember": "memory"}
"""What follows "remind me to" may be worded like any request."""
_HOLD_REQUESTS = ("routine", "task", "watch", "library.save", "library.draft", "library.revise", "library.compare")
_SENDS = ("mail", "household", "event.invite")
_ERRANDS = ("reminder.create", "reminder.errand", "household.remind")
_ITEM_WORDS = 4
"""A longer text after "also" is a sentence, and no further item."""
_QUOTED = 0.7
"""The share of a clause's words that a call must hold for the clause to count as its content."""
_DICTATED = re.compile(r"[:：](?!\d)|\n")
_FILE_NAME = re.compile(r"\w\.(?:md|txt|csv|tsv|xlsx|docx|pdf|json|html)(?![a-z])", re.IGNORECASE)


def _kind(lookup: Lookup, clause: str, intent: str) -> str:
    if _FILE_NAME.search(clause):
        return "files"
    shares = classify(clause)
    by_kind = Counter({kind: sum(shares.get(each, 0) for each in intents) for kind, intents in _KINDS.items()})
    [(kind, share)] = by_kind.most_common(1)
    if kind in _OF_A_THING and share >= _IN_PASSING:
        return kind if day.named_in(lookup.things, clause) else ""
    if share >= (_IN_PASSING if kind == "mail" and tool_choice.relevant([kind], clause) else _ASKED):
        return kind
    # Finishing one thing does not account for a time that is given to another.
    timed = intent in _KINDS["done"] and any(each.reading.has_time for each in when.mentions(clause, lookup.tx.frame))
    return "change" if timed and day.named_in(lookup.things, clause) else ""


def _kinds(lookup: Lookup, stretches: list[list[str]], intent: str) -> set[str]:
    """What follows a request and a colon is its content, as in "email Dana: please call me"."""
    kinds = set[str]()
    for clauses in stretches:
        for clause in clauses:
            for opener, kind in _OPEN_ENDED.items():
                if classify(clause).get(opener, 0) >= _ASKED:
                    return kinds | {kind}
            kinds |= {_kind(lookup, clause, intent)} - {""}
        if kinds:
            break
    return kinds


def _has_more_kinds(tx: Tx, text: str, call: Call) -> bool:
    if (call.intent or "").startswith(_HOLD_REQUESTS) or quotes(text):
        return False
    stretches = [words_of(each) for each in _DICTATED.split(text)]
    clauses = [[words.slice(each.start, each.end) for each in pieces(words)] for words in stretches if len(words)]
    if sum(map(len, clauses)) < 2:
        return False
    kinds = _kinds(Lookup(tx), clauses, call.intent or "")
    if "files" in kinds and (call.intent or "").startswith(("list.", "reminder.", "event.")):
        return True
    return len(kinds) > (len(call.args["clauses"]) if call.tool == SEVERAL else 1)


def _heard(tx: Tx, text: str) -> Call | None:
    """The call that the phrases make of other words than the message's."""
    tx = replace(tx, message=tx.message.retyped(text)) if tx.message else tx
    calls = (hear(tx, text) for _, for_edits, hear in tx.runtime.registry.phrases if text and not for_edits)
    try:
        return next(filter(None, calls), None)
    except Problem:
        return None


def _is_content(ask: Ask, call: Call) -> bool:
    held, words = words_of(str(list(call.args.values()))).vocabulary, words_of(ask.words).words
    return sum(word in held for word in words) >= _QUOTED * len(words)


def _is_swallowed(ask: Ask, call: Call, text: str) -> bool:
    """Whether a clause that the call took as a title, an item or a body is rather a request of its own."""
    intent = call.intent or ""
    if ask.dictated:
        own = begins("remind", ask.words) or (ask.reaches_someone and intent.startswith("memory."))
        return ask.joint >= Joint.SENTENCE and own
    if intent.startswith(_HOLD_REQUESTS):
        return ask.doable and ask.joint is Joint.MARKED
    if ask.for_agent:
        return not ask.question or ask.joint > Joint.BARE or not intent.startswith(("reminder.", *_SENDS))
    if intent not in _ERRANDS:
        return ask.doable or ask.branches or (ask.aside and len(words_of(ask.words)) > _ITEM_WORDS)
    # "Call Mum and tell her the news" is one errand.
    if begins("part_goes_on", ask.words):
        return ask.joint >= Joint.SENTENCE
    return (ask.doable and ask.joint > Joint.BARE) or (ask.reaches_someone and not holds("remind", text))


def _is_ignored(tx: Tx, ask: Ask, call: Call, *, opens: bool) -> bool:
    """Whether the call would be the same without a clause, which asks for something else."""
    intent = call.intent or ""
    beyond = ask.branches or (ask.reaches_someone and not intent.startswith((*_SENDS, *_HOLD_REQUESTS)))
    beyond |= is_a("part_keep", ask.words) and intent.startswith("reminder.") and holds("remind", ask.rest)
    if beyond and not (opens and len(words_of(ask.rest)) < _ITEM_WORDS):
        return True
    repeats = sum(classify(ask.words).get(each, 0) for each in family_of(intent)) >= _ASKED
    if repeats or is_a("part_says_nothing", ask.words) or is_a("part_keep", ask.words):
        return False
    without = _heard(tx, ask.rest)
    return without is not None and (without.tool, without.args) == (call.tool, call.args)


def _is_whole(call: Call | None) -> bool:
    """ "Remind me at 5" is not, so a clause beside it is what to remind of."""
    return call is not None and (call.args.get("sort") != "reminder" or bool(call.args.get("text")))


def _passes_over_a_thing(tx: Tx, text: str, call: Call) -> bool:
    """As in "cancel the standup, the dentist and the gym", where the call acts on one of them."""
    if call.intent not in (*_KINDS["change"], *_KINDS["done"]) or not call.args.keys() & {"id", "event"}:
        return False
    words = words_of(text)
    short = [words.slice(each.start, each.end) for each in pieces(words) if each.end - each.start <= _ITEM_WORDS]
    if len(pieces(words)) < 2 or not (nouns := [each for each in short if not holds("part_tells", each)]):
        return False
    things = Lookup(tx).things
    named = (day.named_in(things, each) for each in nouns)
    return any(each and not any(thing.id in str(call.args) for thing in each) for each in named)


def _drops_a_request(tx: Tx, text: str, call: Call) -> bool:
    if call.tool == SEVERAL:
        heard = [(clause, _heard(tx, clause)) for clause in call.args["clauses"]]
        return any(each is None or (each.tool != SEVERAL and _drops_a_request(tx, it, each)) for it, each in heard)
    if begins("joint", str(call.args.get("text", ""))) or _passes_over_a_thing(tx, text, call):
        return True
    for ask in asks_in(text):
        if not ask.rest or is_only_time(ask.words, tx.frame):
            continue
        if not _is_content(ask, call):
            if _is_ignored(tx, ask, call, opens=text.startswith(ask.words)):
                return True
        elif not text.startswith(ask.words) and _is_swallowed(ask, call, text) and _is_whole(_heard(tx, ask.rest)):
            return True
    return False


def _leaves_a_choice(text: str, call: Call) -> bool:
    """As in "think of three gifts and list them". A phrase would store the request in place of its answer."""
    if call.tool != SEVERAL and call.intent not in (*_KINDS["new"], *_KINDS["list"]):
        return False
    if begins("remind", strip(text, front="part_lead")):
        return False
    return begins("part_invents", strip(text, front="part_lead")) or holds("part_open_time", text)


def leaves_some_out(tx: Tx, text: str, call: Call) -> bool:
    """Whether the message asks for more than this call, which a phrase made of it, would do."""
    if call.tool in (DECIDE, TYPED) or text.startswith(("/", "／")) or len(text) > _LONGEST:
        return False
    return _leaves_a_choice(text, call) or _has_more_kinds(tx, text, call) or _drops_a_request(tx, text, call)
