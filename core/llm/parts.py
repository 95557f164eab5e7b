"""Tells a job of several unlike parts from one request, so that no phrase acts on half of it while a model is there."""

import re
from collections import Counter

from core import when
from core.calls import SEVERAL, TYPED
from core.llm import day, tool_choice
from core.tools import Call, Tx
from core.tools.gate import DECIDE
from core.understanding import Lookup
from core.understanding.classifier import classify
from core.understanding.clauses import pieces, quotes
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
_HOLD_REQUESTS = ("routine", "task", "watch", "library.save", "library.draft", "library.revise")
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


def leaves_some_out(tx: Tx, text: str, call: Call) -> bool:
    """Whether the message asks for more kinds of things than this call, which a phrase made of it, can do."""
    exempt = call.tool in (DECIDE, TYPED) or (call.intent or "").startswith(_HOLD_REQUESTS)
    if exempt or text.startswith(("/", "／")) or len(text) > _LONGEST or quotes(text):
        return False
    stretches = [words_of(each) for each in _DICTATED.split(text)]
    clauses = [[words.slice(each.start, each.end) for each in pieces(words)] for words in stretches if len(words)]
    if sum(map(len, clauses)) < 2:
        return False
    kinds = _kinds(Lookup(tx), clauses, call.intent or "")
    if "files" in kinds and (call.intent or "").startswith(("list.", "reminder.", "event.")):
        return True
    return len(kinds) > (len(call.args["clauses"]) if call.tool == SEVERAL else 1)
