"""Telling whether a text carries a memory, in its own words or in others."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from core.search.words import query_terms, terms
from core.text import plain

# Shorter texts, such as "tea", turn up by chance inside words that never carried the memory.
_SHORTEST_TELLING_BYTES = 8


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
