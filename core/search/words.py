"""Splits text into search terms: English stems, and single Chinese characters and adjacent pairs.

Pairs rank whole words first and single characters find 猫 in 橘猫, with no dictionary that could lack a name.
"""

import re
import unicodedata
from collections.abc import Collection, Iterator
from functools import cache
from typing import Any

from py_rust_stemmers import SnowballStemmer

from core import locale

UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff\U00020000-\U000323af"
_PIECE = re.compile(rf"(?P<run>[{UNSPACED}]+)|\d+|[^\W\d_{UNSPACED}]+|[\u2600-\u27bf\U0001f300-\U0001faff]")
_ANY_UNSPACED = re.compile(f"[{UNSPACED}]")
_ACCENTS = re.compile("[\u0300-\u036f]")
_STEMMER = SnowballStemmer("english")
_LONGEST_WORD = 40
_MOST_QUERY_TERMS = 64


def fold(text: str) -> str:
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", text))).casefold()


def stem(folded: str) -> str:
    return str(_STEMMER.stem_word(folded[:_LONGEST_WORD]))


def _terms(folded: str, skip: frozenset[str] = frozenset()) -> Iterator[str]:
    for piece in _PIECE.finditer(folded):
        if run := piece["run"]:
            yield from run
            yield from (run[place : place + 2] for place in range(len(run) - 1))
        elif piece[0] not in skip:
            yield _STEMMER.stem_word(piece[0][:_LONGEST_WORD])


def terms(text: str) -> list[str]:
    return list(_terms(fold(text)))


def _listed(*path: str) -> Iterator[str]:
    for language in locale.LANGUAGES:
        value: Any = locale.load(language, "search")
        for key in path:
            value = (value or {}).get(key)
        yield from (value or "").split()


@cache
def vocabulary(*path: str) -> frozenset[str]:
    """A list of words from every language's `search.toml`, as terms."""
    return frozenset(word if is_unspaced(word) else _STEMMER.stem_word(word) for word in _listed(*path))


@cache
def _filler() -> tuple[frozenset[str], re.Pattern[str]]:
    words = list(_listed("filler"))
    unspaced = sorted(filter(is_unspaced, words), key=len, reverse=True)
    return frozenset(words), re.compile("|".join(unspaced))


def subject_terms(query: str) -> list[str]:
    """The distinct terms that name the subject of a question."""
    spaced, unspaced = _filler()
    return list(dict.fromkeys(_terms(unspaced.sub(" ", fold(query)), spaced)))[:_MOST_QUERY_TERMS]


def query_terms(query: str) -> list[str]:
    """The terms of the subject, or all of them where the question has none."""
    return subject_terms(query) or list(dict.fromkeys(terms(query)))[:_MOST_QUERY_TERMS]


def without(text: str, unwanted: Collection[str]) -> str:
    """The text less the words, or the Chinese characters, that are among those terms."""

    def kept(piece: re.Match[str]) -> str:
        parts = piece["run"] or [piece[0]]
        return "".join(part for part in parts if not any(term in unwanted for term in terms(part)))

    return _PIECE.sub(kept, text)


def has_unspaced(text: str) -> bool:
    return not text.isascii() and _ANY_UNSPACED.search(text) is not None


def is_unspaced(term: str) -> bool:
    piece = _PIECE.match(term)
    return bool(piece and piece["run"])
