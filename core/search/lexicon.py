"""A sentence as a row of words, each with what the languages' `lexicon.toml` say about it.

Chinese is cut at the longest listed word, and what is not listed stays as single characters.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from core import locale
from core.search.words import UNSPACED, fold, stem

# Compiled at first use, since a range of Chinese characters takes milliseconds.
_UNIT = (
    r"(?i)[a-z0-9_.+-]{1,64}@[a-z0-9.-]+"
    rf"|[{UNSPACED}]|\d+(?:st|nd|rd|th)\b|\d+(?:[.,:]\d+)*|[^\W\d_{UNSPACED}]+|[$€£¥]"
)
_LONGEST_PHRASE = 5
_ROLES = (
    "grammar",
    "me",
    "determiners",
    "before_verbs",
    "selectors",
    "light",
    "verbs",
    "links",
    "titles",
    "reports",
    "owns",
    "directed",
    "categories",
    "copulas",
    "yes_or_no",
)


@dataclass
class Sense:
    """What is known of one word or phrase."""

    roles: set[str] = field(default_factory=set)
    """The lists that hold it, such as `light` or `asks:place`."""
    members: set[tuple[int, int]] = field(default_factory=set)
    """Its families, and its place in each."""
    heads: set[int] = field(default_factory=set)
    """The families that it names as a whole."""


class Word(NamedTuple):
    text: str
    key: str
    start: int
    end: int
    sense: Sense

    def has(self, *roles: str) -> bool:
        return not self.sense.roles.isdisjoint(roles)

    def means(self, other: "Word") -> bool:
        mine, its = self.sense, other.sense
        return self.key == other.key or bool(mine.members & its.members or mine.heads & its.heads)

    def covers(self, other: "Word") -> bool:
        """As "pet" does "dog"."""
        return any(family in self.sense.heads for family, _ in other.sense.members)

    def excludes(self, other: "Word") -> bool:
        """As "front" does "rear"."""
        families = {family for family, _ in self.sense.members}
        return any(family in families for family, _ in other.sense.members) and not self.means(other)


_UNKNOWN = Sense()


def _lists(name: str, subject: str = "lexicon") -> str:
    return "\n".join(locale.load(language, subject).get(name, "") for language in locale.LANGUAGES)


@cache
def _forms() -> list[list[str]]:
    """The irregular forms of a word, the plain one first."""
    return [group.split(",") for group in _lists("forms").split()]


@cache
def _plain_forms() -> dict[str, str]:
    return {form: group[0] for group in _forms() for form in group[1:]}


def _key(word: str) -> str:
    return stem(_plain_forms().get(word, word))


def _listed_key(phrase: str) -> str:
    return " ".join(map(_key, re.findall(_UNIT, phrase)))


def _with_roles() -> Iterator[tuple[str, str]]:
    yield "grammar", _lists("filler", "search")
    yield from ((role, _lists(role)) for role in _ROLES)
    for language in locale.LANGUAGES:
        for kind, lists in locale.load(language, "lexicon").get("kinds", {}).items():
            yield from ((f"{role}:{kind}", words) for role, words in lists.items())


@cache
def senses() -> dict[str, Sense]:
    known: dict[str, Sense] = defaultdict(Sense)
    for role, words in _with_roles():
        for word in words.split():
            known[_listed_key(word)].roles.add(role)
    lines = [(role, line) for role in ("people", "qualifiers", "things") for line in _lists(role).splitlines()]
    for family, (role, line) in enumerate(lines):
        heads, _, members = line.rpartition(":")
        for word in heads.split():
            known[_listed_key(word)].heads.add(family)
            known[_listed_key(word)].roles.add(role)
        for place, member in enumerate(members.split("|")):
            for word in member.split():
                known[_listed_key(word)].members.add((family, place))
                known[_listed_key(word)].roles.add(role)
    return dict(known)


@cache
def _forms_by_term() -> dict[str, frozenset[str]]:
    groups = [frozenset(map(stem, group)) for group in _forms()]
    return {term: group for group in groups for term in group}


def forms_of(term: str) -> frozenset[str]:
    """The search terms of all forms of an irregular word, such as "buy" and "bought"."""
    return _forms_by_term().get(term, frozenset())


def _term(key: str) -> str:
    return key if key.isascii() else key.replace(" ", "")


@cache
def _by_term() -> dict[str, Sense]:
    """The listed words that are one search term: an English word, or one or two Chinese characters."""
    return {_term(key): sense for key, sense in senses().items() if key.count(" ") <= (not key.isascii())}


@cache
def _related() -> dict[str, frozenset[str]]:
    members: dict[tuple[int, int], set[str]] = defaultdict(set)
    families: dict[int, set[str]] = defaultdict(set)
    for term, sense in _by_term().items():
        for member in sense.members:
            members[member].add(term)
            families[member[0]].add(term)
    return {
        term: frozenset().union(*map(members.__getitem__, sense.members), *map(families.__getitem__, sense.heads))
        - {term}
        for term, sense in _by_term().items()
    }


def related_to(term: str) -> frozenset[str]:
    return _related().get(term, frozenset())


def read(text: str) -> list[Word]:
    units, known = list(re.finditer(_UNIT, text)), senses()
    keys = [_key(fold(unit[0])) for unit in units]
    words, at = [], 0
    while at < len(units):
        sizes = range(min(_LONGEST_PHRASE, len(units) - at), 1, -1)
        size = next((size for size in sizes if " ".join(keys[at : at + size]) in known), 1)
        key, start, end = " ".join(keys[at : at + size]), units[at].start(), units[at + size - 1].end()
        words.append(Word(text[start:end], key, start, end, known.get(key, _UNKNOWN)))
        at += size
    return words
