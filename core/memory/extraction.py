"""Extracts memories from ordinary chat. Patterns read the simple sentences, and a model proposes the rest."""

from dataclasses import replace
from datetime import timedelta

from core import locale
from core.erasure import erase
from core.llm.asks import told_beside_asks
from core.llm.history import is_small_talk
from core.memory import statements, store
from core.memory.models import ToExtract, WhyPending
from core.memory.statements import Statement
from core.search.words import query_terms
from core.text import plain
from core.tools import Feature, Tx
from core.tools.events import Answered
from core.understanding.classifier import classify

feature = Feature()

_BATCH_DELAY = timedelta(seconds=20)
"""Messages that come in a burst share one call."""
MESSAGES_A_CALL, MESSAGE_BYTES, MOST_CANDIDATES = 8, 2_400, 10
LONGEST_QUOTE = 400
_EVERYDAY, _SURELY = ("reminder.done", "reminder.snooze", "reminder.move", "list.tick"), 0.85


def why_pending(text: str) -> str:
    text = text[:MESSAGE_BYTES]
    return (
        WhyPending.JOKE if statements.says("joke", text) else WhyPending.GUESS if statements.says("guess", text) else ""
    )


def may_state_a_fact(sentence: str) -> bool:
    sentence = statements.without_lead(sentence[:LONGEST_QUOTE])
    return statements.says("telling", sentence) and not statements.says("request", sentence)


def _is_worth_a_call(sentence: str) -> bool:
    told = told_beside_asks(sentence[:LONGEST_QUOTE])
    # "Took my pills" and "I got the milk" are for a reminder or a list, and are stale by tomorrow.
    everyday = sum(share for intent, share in classify(told).items() if intent.startswith(_EVERYDAY))
    return may_state_a_fact(told) and everyday < _SURELY


def plain_statement(text: str) -> Statement | None:
    """Parse a message that is one confident statement. Returns None for anything else."""
    if not text or len(text) > 300 or "\n" in text or statements.is_question(text) or why_pending(text):
        return None
    return statements.read(statements.without_lead(text))[0]


def sentence_quoted(text: str, quote: str) -> str:
    """The part of the text that contains the quote word for word, or "" if none does."""
    wanted = plain(quote).rstrip("!！")
    if len(query_terms(wanted)) < 1 or len(wanted.encode()) < 6 or wanted not in plain(text):
        return ""
    return next((each for each in statements.sentences(text) if wanted in plain(each)), text)


@feature.on(Answered)
def _notice(tx: Tx, event: Answered) -> None:
    message = event.message
    if not event.by_model or is_small_talk(message.text):
        return
    forwarded = bool(message.quote and message.quote.outside and not message.quote.platform_id)
    said = statements.sentences(message.text[:MESSAGE_BYTES])
    unread = forwarded and not message.text
    for sentence in (each for each in said if not statements.is_question(each)):
        words = statements.without_lead(sentence)
        read = statements.read(words)
        if hedged := locale.hear("statements.hedged", words[:LONGEST_QUOTE]):
            read = [replace(statements.read(hedged["rest"])[0], content=words)]
        # A long text is probably pasted, not the person's own statement.
        if len(said) <= 4 and all(each.personal for each in read):
            if not (erase.was_forgotten(tx) or statements.looks_secret(sentence)):
                for statement in read:
                    store.store(tx, statement, unasked=True, doubt=why_pending(message.text))
        else:
            unread = unread or _is_worth_a_call(words)
    if unread and tx.runtime.model and not erase.was_forgotten(tx):
        tx.db.merge(ToExtract(message_id=message.id, person_id=tx.person.id))
        tx.schedule("extract", "", tx.runtime.clock.now() + _BATCH_DELAY)
