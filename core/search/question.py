"""Parses a search query into its subject terms, the speakers that it names, and its period."""

import re
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import chain, pairwise
from typing import Any

from sqlalchemy import bindparam, func
from sqlmodel import Session, col, select

from core import locale, when
from core.search import lexicon
from core.search.entries import Entry
from core.search.words import is_unspaced, query_terms, subject_terms, terms, vocabulary

_MOST_SPEAKERS = 500
_LONGEST_DATED = 300
"""In a longer text, a date is part of the story and not a filter."""
_PROPER_NAME = re.compile(r"(?<=[a-z,] )[A-Z][a-z]{2,}")


@dataclass(frozen=True)
class Question:
    text: str
    """What is embedded."""
    terms: tuple[str, ...]
    """Empty where it asks for whatever was said in `period`."""
    frame: when.Frame
    period: when.Period | None = None
    speakers: frozenset[str] = frozenset()
    """Those whom it names."""
    speaker_terms: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    """The terms that were written as proper names."""
    asks_when: bool = False
    same: dict[str, frozenset[str]] = field(default_factory=dict)
    """For a term such as "mum" or "buy", all its names or forms."""
    others: frozenset[str] = frozenset()
    """The names that it must not be confused with, such as "dad"."""
    kin: frozenset[str] = frozenset()
    """The terms that `others` could be taken for."""
    related: dict[str, frozenset[str]] = field(default_factory=dict)
    """For a term, its synonyms and the things that it covers, as "pet" does "dog"."""
    phrases: tuple[str, ...] = ()
    """Pairs of terms that stand side by side."""

    @property
    def wanted(self) -> list[str]:
        """The terms to look up."""
        return list(dict.fromkeys(chain(self.terms, *map(sorted, self.same.values()))))


def read(db: Session, person_id: str, text: str, frame: when.Frame) -> Question:
    period = _period(db, person_id, text, frame)
    subject = period.rest if period else text
    wanted = subject_terms(subject) if period else query_terms(subject)

    # Everything that a speaker says would match their name, which then drowns the subject.
    named = {speaker: name for speaker in _speakers(db, person_id) if (name := _as_named(speaker, subject))}
    unnamed = _without(subject, named)
    speaker_terms = tuple(terms(" ".join(named.values())))
    if named and (subject_terms(unnamed) or period):
        wanted, text = subject_terms(unnamed), _without(text, named)
    else:
        named = {}

    same: dict[str, frozenset[str]] = {}
    others: set[str] = set()
    for family in _families():
        if meant := {term: member for member in family for term in member.intersection(wanted)}:
            same |= meant
            others |= {term for member in family if member not in meant.values() for term in member}
    return Question(
        text,
        tuple(wanted),
        frame,
        period,
        frozenset(named),
        speaker_terms,
        tuple(term for term in terms(" ".join(_PROPER_NAME.findall(subject))) if term in wanted),
        bool(_asking_when().search(text)),
        {term: found for term in wanted if (found := lexicon.forms_of(term))} | same,
        frozenset(others),
        frozenset(same),
        {term: found for term in wanted if (found := lexicon.related_to(term))},
        tuple(f"{a} {b}" for a, b in pairwise(terms(subject)) if a in wanted and b in wanted and not is_unspaced(a)),
    )


def _period(db: Session, person_id: str, text: str, frame: when.Frame) -> when.Period | None:
    period = when.period(text, frame) if len(text) <= _LONGEST_DATED else None
    if period is None:
        return None

    def read_at(moment: datetime) -> when.Period | None:
        return when.period(text, replace(frame, now=moment.astimezone(frame.zone)))

    # If the history ended long ago, "on 2 May" means its last 2 May. "Last week" still counts from today.
    newest = db.exec(
        select(Entry.at).where(Entry.person_id == person_id).order_by(col(Entry.at).desc()).limit(1)
    ).first()
    if newest and newest < period.start.astimezone(UTC) - timedelta(days=180):
        readings = [read_at(period.start + timedelta(days=days, hours=1)) for days in (0, 200)]
        if all(each and each.start == period.start for each in readings) and (period.end - period.start).days < 200:
            return read_at(newest) or period
    return period


def _speakers_query() -> Any:
    """Query the distinct speakers by skipping through the index. DISTINCT would read an entry for every message."""
    mine = Entry.person_id == bindparam("person")
    found = select(func.min(Entry.speaker).label("name")).where(mine, Entry.speaker > "").cte(recursive=True)
    following = select(func.min(Entry.speaker)).where(mine, Entry.speaker > found.c.name).scalar_subquery()
    found = found.union_all(select(following).where(found.c.name.is_not(None)))
    return select(found.c.name).where(found.c.name.is_not(None)).limit(_MOST_SPEAKERS)


_SPEAKERS = _speakers_query()


def _speakers(db: Session, person_id: str) -> list[str]:
    return list(db.connection().scalars(_SPEAKERS, {"person": person_id}))


def _as_named(speaker: str, text: str) -> str:
    """The speaker's full or first name, if the text has it."""
    for name in (speaker, *speaker.split()[:1]):
        if len(name) > 1 and name.casefold() in text.casefold() and subject_terms(name) and _name(name).search(text):
            # "Mark" and "Will" are names, and "mark" and "will" may be words, but not in a text that has no capitals.
            return name if name in text or text.islower() else ""
    return ""


def _name(name: str) -> re.Pattern[str]:
    if is_unspaced(name):
        return re.compile(re.escape(name) + "的?")
    return re.compile(rf"(?<![a-z]){re.escape(name)}(['’]s)?(?![a-z])", re.IGNORECASE)


def _without(text: str, named: dict[str, str]) -> str:
    for name in sorted(named.values(), key=len, reverse=True):
        text = _name(name).sub("", text)
    return text


@cache
def _asking_when() -> re.Pattern[str]:
    return re.compile("|".join(locale.load(each, "search")["asks_when"] for each in locale.LANGUAGES), re.IGNORECASE)


@cache
def _families() -> list[list[frozenset[str]]]:
    families = locale.load(locale.DEFAULT, "search")["families"]
    return [[vocabulary("families", family, member) for member in members] for family, members in families.items()]
