"""How a person likes things done. A preference is updated in place, and may hold only under a condition."""

from datetime import date

from sqlmodel import col

from core import locale
from core.memory import records
from core.memory.records import Memory
from core.search.words import query_terms, terms
from core.tools import Tx


def holds(condition: str, day: date) -> bool:
    """A condition that names no kind of day, such as "when I travel", is left to the reader."""
    if not condition:
        return True
    weekend = day.weekday() >= 5
    if locale.hear("memory.on_weekdays", condition) is not None:
        return not weekend
    return weekend or locale.hear("memory.on_weekends", condition) is None


def applying(tx: Tx, about: str = "", day: date | None = None) -> list[Memory]:
    """Newest first: those that share a word with `about` and hold on `day`, where these are given.

    `content` is the person's own words, and `value` the preferred part of them, such as "in the morning".
    """
    wanted = set(query_terms(about))
    return [
        each
        for each in records.in_use(tx, col(Memory.standing), Memory.type == "preference")
        if (not wanted or wanted & set(terms(f"{each.subject} {each.content}")))
        and (day is None or holds(each.condition, day))
    ]
