"""How people name their things: by words, by a time, by a number, or as "it", "both" and "all but the yogurt"."""

import re
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cache, lru_cache

from py_rust_stemmers import SnowballStemmer

from core import locale, when
from core.understanding.clauses import names_a_clock, pieces
from core.understanding.templates import find, holds, is_a, match, remove, rule, strip
from core.understanding.text import is_han, join, words_of

SORTS = ("alarm", "timer", "reminder", "event")
_STEMMER = SnowballStemmer("english")
_NUMBER_RUN = re.compile(r"(\d{1,5})(?:\s*(?:[-–~到至]|to|through|thru)\s*第?\s*(\d{1,5}))?")
_MOST_NUMBERS = 100
_WEAK = 0.3
_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Description:
    terms: tuple[str, ...] = ()
    """The words that say what it is about."""
    timed_terms: tuple[str, ...] = ()
    """The same with the words of the time, which may be part of a title: "the Friday report"."""
    sort: str = ""
    numbers: tuple[int, ...] = ()
    ordinal: bool = False
    """"The second one" needs no numbered list."""
    every: bool = False
    other: bool = False
    overdue: bool = False
    last: bool = False
    next: bool = False
    period: tuple[datetime, datetime] | None = None
    clock: when.Reading | None = None
    but: "Description | None" = None

    @property
    def points(self) -> bool:
        """It says nothing of the thing but perhaps its sort, as "it" and "that reminder" do."""
        return not (self.terms or self.numbers or self.period or self.clock or self.overdue)


@cache
def _same_words() -> dict[str, str]:
    groups = (
        line.split() for each in locale.LANGUAGES for line in locale.load(each, "understanding")["same"].split("\n")
    )
    return {word: group[0] for group in groups for word in group[1:]}


@cache
def _weak_terms() -> frozenset[str]:
    return frozenset(_term(word) for name in ("verb", "vague_noun") for word in rule(name).first or ())


def _term(word: str) -> str:
    word = _same_words().get(word, word)
    return word if is_han(word) else _STEMMER.stem_word(word)


@lru_cache(64)
def terms_in_order(raw: str) -> tuple[str, ...]:
    """Stems and Chinese characters, with "" for a pause or a word that says nothing."""
    for word, usual in _same_words().items() if not raw.isascii() else ():
        raw = raw.replace(word, usual) if is_han(word) else raw
    text = words_of(raw)
    empty = {at for start, end in find("empty_word", text) for at in range(start, end)}
    terms: list[str] = []
    for at, word in enumerate(text.with_numbers):
        terms += [""] * text.pauses_at(at)
        terms.append("" if at in empty or not word[:1].isalnum() else _term(word))
    return tuple(terms)


def terms_of(raw: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, terms_in_order(raw))))


def without_kept(raw: str) -> str:
    """Without the clauses that say what to leave alone: "but keep the other"."""
    text = words_of(raw)
    clauses = (text.slice(each.start, each.end) for each in pieces(text))
    return " ".join(each for each in clauses if not holds("keeping_one", each))


def weight(term: str) -> float:
    """A verb says little about which thing is meant: many errands begin with "call"."""
    return _WEAK if term in _weak_terms() else 1.0


def numbers_in(raw: str) -> tuple[int, ...]:
    """Where the words are all numbers of a list: "2", "1-3 and 5", "the second one", "5到13"."""
    if first := match("first_few", raw):
        counts = [locale.load(language, "understanding")["counts"].split() for language in locale.LANGUAGES]
        if count := next((names.index(first["count"]) + 2 for names in counts if first["count"] in names), 0):
            return tuple(range(1, count + 1))
    if not is_a("numbering", raw):
        return ()
    runs = ((int(first), int(last or first)) for first, last in _NUMBER_RUN.findall(raw))
    numbers = [number for first, last in runs for number in range(first, min(last, first + _MOST_NUMBERS) + 1)]
    places = [locale.load(language, "understanding")["places"].split() for language in locale.LANGUAGES]
    numbers += [names.index(word) + 1 for word in words_of(raw).words for names in places if word in names]
    return tuple(dict.fromkeys(numbers))


def _with_time(found: Description, raw: str, frame: when.Frame) -> Description:
    raw = remove("owner", re.sub(r"['’]s\b", "", raw))
    clock = when.find(raw, frame)
    if clock and clock.reading.rule and not clock.reading.has_time and is_a("how_often", clock.words):
        return replace(found, terms=terms_of(clock.rest))
    if clock and clock.reading.has_time and names_a_clock(clock.words, frame):
        return replace(found, terms=terms_of(clock.rest), clock=clock.reading)
    if period := when.period(raw, frame, ahead=True):
        return replace(found, terms=terms_of(period.rest), period=(period.start, period.end))
    if clock and (start := clock.reading.start):
        if clock.reading.has_time:
            return replace(found, terms=terms_of(clock.rest), clock=clock.reading)
        return replace(found, terms=terms_of(clock.rest), period=(start, start + _DAY))
    return found


def describe(raw: str, frame: when.Frame) -> Description:
    raw = without_kept(raw) if holds("keeping_one", raw) and not holds("every_word", raw) else raw
    if (parts := match("exception", raw)) and ("what" not in parts or holds("every_word", raw)):
        but = describe(parts["but"], frame)
        return replace(describe(join(parts.get("what", ""), parts.get("more", "")), frame), every=True, but=but)
    text = words_of(raw)
    nouns = {start: (sort, end) for sort in reversed(SORTS) for start, end in find(f"{sort}_noun", text)}
    sort = min((sort for sort, _ in nouns.values()), key=SORTS.index, default="")
    plural = any(text.words[end - 1].endswith("s") for _, end in nouns.values())
    flags = {name: holds(f"{name}_word", raw) for name in ("every", "other", "overdue", "last", "next")}
    if sort and sort != "event":
        raw = remove(f"{sort}_noun", raw)
    if numbers := numbers_in(strip(raw, "owner", "every_word")) or numbers_in(strip(raw, "owner")):
        return Description(sort=sort, numbers=numbers, ordinal=not any(map(str.isdigit, raw)), every=True)
    raw = remove("overdue_word", raw)
    found = Description(terms_of(raw), terms_of(raw), sort, every=flags["every"] or plural or flags["overdue"])
    found = _with_time(found, raw, frame) if found.terms or holds("time_word", raw) else found
    pointing = not (found.period or found.clock)
    return replace(
        found,
        other=flags["other"],
        overdue=flags["overdue"],
        last=flags["last"] and pointing,
        next=flags["next"] and pointing,
    )
