"""Reads plain facts, questions about the person's own things, and wishes to forget, however they are worded."""

from core import when
from core.memory import extraction, lookup, statements
from core.memory.tools.forget import forget
from core.memory.tools.recall import recall
from core.memory.tools.remember import remember_call
from core.tools import Call, Feature, Tx
from core.understanding import Clause, Reading, holds, is_a, is_question, label, remove, strip, words_of
from core.understanding.clauses import is_pasted

feature = Feature()

_LONGEST_FACT = 300
_PERSONAL = 0.7
"""Evidence: it states a taste, a need or a detail of the person's profile in so many words."""


def _keeping(tx: Tx, words: str, *, asked: bool) -> Reading | None:
    if not words or len(words) > _LONGEST_FACT or is_question(words) or is_pasted(words):
        return None
    unsure = statements.says("joke", words) or statements.says("guess", words)
    if unsure and not asked:
        return None
    # A model notes facts in passing, and answers what is said around them.
    personal = (statement := extraction.plain_statement(words)) is not None and statement.personal
    call = remember_call(tx, words, with_quote=False)
    return Reading(call, label(tx, "remember"), _PERSONAL if personal else 0.0, for_model=True)


@feature.intent("memory.fact")
def read_fact(tx: Tx, clause: Clause) -> Reading | None:
    return (
        None
        if holds("remind", clause.text) or is_question(clause.text)
        else _keeping(tx, strip(clause.text, "greeting"), asked=False)
    )


@feature.intent("memory.remember")
def read_remember(tx: Tx, clause: Clause) -> Reading | None:
    words = strip(clause.plain, "keeping_opening", "keeping_closing")
    timed = any(each.reading.has_time for each in when.mentions(clause.text, tx.frame))
    return None if timed or is_question(clause.text) or len(words_of(words)) < 3 else _keeping(tx, words, asked=True)


@feature.intent("memory.recall")
def read_question(tx: Tx, clause: Clause) -> Reading | None:
    return Reading(Call.of(recall, query=clause.plain), for_model=True)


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
