"""Detects whether a text repeats a memory, word for word or reworded. Erasure uses it to find copies."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from core.search.words import query_terms, terms
from core.text import plain

# Shorter texts, such as "tea", also occur by chance inside unrelated words.
_SHORTEST_DISTINCTIVE_BYTES = 8


@dataclass(frozen=True)
class TextMatcher:
    phrases: Sequence[str] = ()
    words: Sequence[tuple[frozenset[str], int]] = ()
    """Search terms, and how many of them a text must hold."""

    @classmethod
    def exactly(cls, texts: Iterable[str]) -> "TextMatcher":
        folded = [plain(text) for text in texts]
        short = [text for text in folded if len(text.encode()) < _SHORTEST_DISTINCTIVE_BYTES]
        return cls([text for text in folded if text not in short], cls.of_words(*short).words)

    @classmethod
    def of_words(cls, *queries: str) -> "TextMatcher":
        return cls(words=[(each, len(each)) for query in queries if (each := frozenset(query_terms(query)))])

    def found_in(self, text: str) -> bool:
        folded = plain(text)
        if any(phrase in folded for phrase in self.phrases):
            return True
        # Stemming is slow, so first test for each stem as a substring.
        likely = [(each, need) for each, need in self.words if sum((t[:-1] or t) in folded for t in each) >= need]
        held = set(terms(text)) if likely else set()
        return any(len(each & held) >= need for each, need in likely)

    def without(self, value: Any) -> Any:
        """A copy of a JSON value with every matching string made empty."""
        if isinstance(value, dict):
            return {key: self.without(each) for key, each in value.items()}
        if isinstance(value, list):
            return [self.without(each) for each in value]
        return "" if isinstance(value, str) and self.found_in(value) else value
