"""Quotes what was said or saved: the one sentence that answers, and the day that its "tomorrow" meant."""

from dataclasses import replace
from datetime import datetime, timedelta

from core import when
from core.memory.statements import sentences
from core.search.answers import Comparison
from core.search.words import query_terms, terms
from core.tools import Tx
from core.understanding import holds

_SHORT, _LONGEST_DATED, _MOST_SENTENCES = 100, 300, 40
_DAY = timedelta(days=1)


def days_named(tx: Tx, text: str, said_at: datetime) -> when.Period | None:
    """The days that a sentence speaks of, counted from when it was said."""
    if len(text) > _LONGEST_DATED or not (holds("time_word", text) or holds("relative_day", text) or "/" in text):
        return None
    frame = replace(tx.frame, now=said_at.astimezone(tx.zone))
    if any(each.reading.rule for each in when.mentions(text, frame)):
        return None
    return when.period(text, frame, ahead=not holds("asks_of_the_past", text))


def said_line(tx: Tx, text: str, at: datetime, *, saved: bool = False) -> str:
    line = tx.t("memory.you_saved" if saved else "memory.you_said", content=text, day=tx.day(at))
    days = days_named(tx, text, at) if at.astimezone(tx.zone).date() != tx.now.date() else None
    if days is None or days.end - days.start > _DAY or not holds("relative_day", days.words):
        return line
    return f"{line}\n{tx.t('questions.that_is', words=days.words, day=tx.day(days.start))}"


def answering_sentence(question: str, text: str) -> str:
    """The whole text where it is short, or where no one sentence answers."""
    parts = sentences(text)[:_MOST_SENTENCES] if len(text) > _SHORT else []
    odds, best = max(((Comparison(question, each).odds(), each) for each in parts), default=(0.0, ""))
    answers = odds > 0 or set(query_terms(question)) <= set(terms(best))
    return best if answers and len(best) > len(question) / 2 else text
