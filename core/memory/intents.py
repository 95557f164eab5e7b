"""Reads plain facts, questions about the person's own things, and wishes to forget, however they are worded."""

from dataclasses import replace

from core import when
from core.memory import extraction, lookup, statements
from core.memory.tools.forget import forget
from core.memory.tools.recall import recall
from core.memory.tools.remember import remember_call
from core.tools import Call, Feature, Tx
from core.understanding import (
    Clause,
    Reading,
    begins,
    ends,
    find,
    holds,
    is_a,
    is_question,
    label,
    remove,
    strip,
    words_of,
)
from core.understanding.clauses import is_pasted

feature = Feature()

_LONGEST_FACT = 300
_PERSONAL = 0.7
"""Evidence: it states a taste, a need or a detail of the person's profile in so many words."""
_ASKED, _A_DETAIL = 0.45, 0.2
"""Evidence: it asks for the words to be kept, or it gives a name, a number or a place."""
_ASKS_INSIDE = 0.5
"""Evidence: it reports a question, as in "the tenant is asking where the valve is"."""


def _keeping(tx: Tx, words: str, *, asked: bool) -> Reading | None:
    if (
        not words
        or len(words) > _LONGEST_FACT
        or is_question(words)
        or holds("asking_inside", words)
        or is_pasted(words)
    ):
        return None
    unsure = statements.says("joke", words) or statements.says("guess", words)
    if unsure and not asked:
        return None
    # A model notes facts in passing, and answers what is said around them.
    personal = (statement := extraction.plain_statement(words)) is not None and statement.personal
    call = remember_call(tx, words, with_quote=False)
    detail = _A_DETAIL if holds("fact_word", words) and not when.find(words, tx.frame) else 0.0
    return Reading(call, label(tx, "remember"), _PERSONAL if personal else _ASKED if asked else detail, for_model=True)


def _names_a_fact(raw: str) -> bool:
    """ "Bike lock number" gives no number, and so asks for it."""
    return ends("kept_fact", raw) and len(words_of(raw)) <= (4 if raw.isascii() else 8) and not holds("stating", raw)


@feature.intent("memory.fact")
def read_fact(tx: Tx, clause: Clause) -> Reading | None:
    return (
        None
        if holds("remind", clause.text) or is_question(clause.text) or _names_a_fact(clause.text)
        else _keeping(tx, strip(clause.text, "greeting"), asked=False)
    )


@feature.intent("memory.remember")
def read_remember(tx: Tx, clause: Clause) -> Reading | None:
    words = strip(clause.plain, "keeping_opening", "keeping_closing")
    timed = any(each.reading.has_time for each in when.mentions(clause.text, tx.frame))
    if timed or is_question(clause.text) or len(words_of(words)) < 3:
        return None
    reading = _keeping(tx, words, asked=True)
    said = begins("asking_to_keep", clause.plain) or ends("keeping_closing", clause.plain)
    return replace(reading, evidence=0.0) if reading and reading.evidence == _ASKED and not said else reading


@feature.intent("memory.recall")
def read_question(tx: Tx, clause: Clause) -> Reading | None:
    text = words_of(clause.plain)
    inside = next(find("asking_inside", text), None)
    query = text.slice(inside[1] - 1) if inside else clause.plain
    return Reading(
        Call.of(recall, query=query), evidence=_ASKS_INSIDE if inside or _names_a_fact(query) else 0.0, for_model=True
    )


@feature.intent("memory.forget")
def read_forget(tx: Tx, clause: Clause) -> Reading | None:
    words = remove("forgetting_word", clause.plain)
    if not words or is_a("it", words):
        return None
    known = bool(lookup.containing(tx, words))
    if not known and lookup.is_a("no_memory", words):  # 忘记带钥匙了 tells of a slip, and asks for nothing.
        return None
    return Reading(
        Call.of(forget, words=words), label(tx, "forget", text=words), 0.2 if known else 0.0, missing=not known
    )
