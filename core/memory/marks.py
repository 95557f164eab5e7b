"""Telling whether a text carries a memory, in its own words or in others."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from core.memory.records import Memory, plain
from core.search.words import query_terms, terms

# Shorter texts, such as "tea", turn up by chance inside words that never carried the memory.
_SHORTEST_TELLING_BYTES = 8
_CODE = re.compile(r"(?=[\w@.+-]*[\d@])[a-z0-9][\w@.+-]{2,}[a-z0-9]|[a-z]{13,}", re.ASCII)
_NAME = re.compile(r"(?<=\s)[A-Z][a-z]{2,}\b")
_COMMON_FIGURE = re.compile(r"(?:19|20)\d\d|\d+(?:[ap]m|st|nd|rd|th)")
_MOST_OF_IT = 0.75


def versions(memories: Iterable[Memory]) -> list[str]:
    return [text for memory in memories for text in (memory.content, memory.was) if text]


def codes(texts: Iterable[str], staying: str) -> list[str]:
    """The numbers, addresses and rare words that give a fact away alone, and that no other memory holds."""
    found = dict.fromkeys(code for text in texts for code in _CODE.findall(plain(text)))
    return [code for code in found if code not in staying and not _COMMON_FIGURE.fullmatch(code)]


@dataclass(frozen=True)
class Marks:
    phrases: Sequence[str] = ()
    words: Sequence[tuple[frozenset[str], int]] = ()
    """Search terms, and how many of them a text must hold."""

    @classmethod
    def exactly(cls, texts: Iterable[str]) -> "Marks":
        folded = [plain(text) for text in texts]
        short = [text for text in folded if len(text.encode()) < _SHORTEST_TELLING_BYTES]
        return cls([text for text in folded if text not in short], cls.of_words(*short).words)

    @classmethod
    def of_words(cls, *queries: str) -> "Marks":
        return cls(words=[(each, len(each)) for query in queries if (each := frozenset(query_terms(query)))])

    @classmethod
    def of(cls, memories: Sequence[Memory], staying: str) -> "Marks":
        """Wide on purpose: a blanked copy of a message costs little, and a fact that is left costs much."""
        texts = versions(memories)
        exact = cls.exactly([*texts, *codes(texts, staying)])
        values = [memory.value for memory in memories if memory.attribute not in ("liking", "need", "vip")]
        names = [name for text in texts for name in _NAME.findall(text[:300])]
        telling = [
            each
            for each in (*values, *names)
            if len(each.encode()) > 3 and not all(term in staying for term in query_terms(each))
        ]
        wholes = [frozenset(query_terms(text)) for text in texts]
        most = [(each, max(round(len(each) * _MOST_OF_IT), 2)) for each in wholes]
        return cls(exact.phrases, [*exact.words, *cls.of_words(*telling).words, *most])

    def found_in(self, text: str) -> bool:
        folded = plain(text)
        if any(phrase in folded for phrase in self.phrases):
            return True
        # Stemming is slow, and a stem is nearly all of its word.
        likely = [(each, need) for each, need in self.words if sum((t[:-1] or t) in folded for t in each) >= need]
        held = set(terms(text)) if likely else set()
        return any(len(each & held) >= need for each, need in likely)

    def without(self, value: Any) -> Any:
        """A JSON value with every string that carries a mark made empty."""
        if isinstance(value, dict):
            return {key: self.without(each) for key, each in value.items()}
        if isinstance(value, list):
            return [self.without(each) for each in value]
        return "" if isinstance(value, str) and self.found_in(value) else value
