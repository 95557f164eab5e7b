"""How alike two texts are: by their rarer words and, where the embedding model is loaded, by meaning."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from functools import cache, lru_cache

from core import locale
from core.search.finder import Search
from core.search.ports import Vector
from core.search.scales import Scale, cosines
from core.search.words import is_unspaced, terms, vocabulary
from core.tools import Context

_SINGLE_CHARACTER = 0.35
"""What a lone Chinese character weighs against a pair, which is more often a word."""


@cache
def _common() -> frozenset[str]:
    listed = (word for each in locale.LANGUAGES for word in locale.load(each, "support")["common"].split())
    return vocabulary("filler") | {word if is_unspaced(word) else terms(word)[0] for word in listed}


@lru_cache(2048)
def key_terms(text: str) -> frozenset[str]:
    """The terms that carry the text's subject."""
    common = _common()
    kept = (term for term in terms(text) if term not in common)
    return frozenset(term for term in kept if not (is_unspaced(term) and common.intersection(term)))


def key_words(text: str) -> frozenset[str]:
    """The key terms without lone Chinese characters."""
    return frozenset(term for term in key_terms(text) if len(term) > 1 or not is_unspaced(term))


def held(wanted: frozenset[str], present: Collection[str]) -> set[str]:
    """The wanted terms that are present. A pair of Chinese characters that only joins two present words counts too."""
    found = {term for term in wanted if term in present}
    pairs = [term for term in found if len(term) == 2 and is_unspaced(term)]
    return found | (wanted & {first[1] + second[0] for first in pairs for second in pairs})


class Likeness:
    """A word that many of the given texts hold counts for little."""

    def __init__(self, texts: Iterable[str], vectors: Mapping[str, Vector] = {}, scale: Scale | None = None) -> None:
        distinct = set(texts)
        self._count = len(distinct)
        self._holders = Counter(term for text in distinct for term in key_terms(text))
        self._vectors, self._scale = vectors, scale

    @property
    def by_meaning(self) -> bool:
        return bool(self._vectors)

    def _weight(self, some: Iterable[str]) -> float:
        return sum(
            math.log(1 + (self._count + 1) / (self._holders[term] + 1))
            * (_SINGLE_CHARACTER if len(term) == 1 and is_unspaced(term) else 1)
            for term in some
        )

    def cover(self, wanted: str, text: str) -> float:
        """The share of the wanted words that the text holds."""
        ours = key_terms(wanted)
        return self._weight(held(ours, key_terms(text))) / self._weight(ours) if ours else 0

    def words(self, first: str, second: str, apart_from: frozenset[str] = frozenset()) -> float:
        """From 0 with no word in common to 1 with all."""
        ours, theirs = key_terms(first) - apart_from, key_terms(second) - apart_from
        shared = self._weight(ours & theirs)
        return shared and shared / math.sqrt(self._weight(ours) * self._weight(theirs))

    def shared_words(self, first: str, second: str) -> float:
        """As `words`, but lone Chinese characters do not count."""
        both = key_terms(first) | key_terms(second)
        return self.words(first, second, apart_from=both - key_words(first) - key_words(second))

    def meaning(self, first: str, second: str) -> float:
        """About 1 for a question and its answer, and 0 for unrelated texts or without the embedding model."""
        if not (self._scale and first in self._vectors and second in self._vectors):
            return 0
        return max(self._scale.closeness(cosines(self._vectors[first], [self._vectors[second]])[0]), 0)

    def between(self, first: str, second: str) -> float:
        """Both measures on one scale, on which 0.5 is about the same matter."""
        words = self.words(first, second)
        return 0.6 * self.meaning(first, second) + 0.8 * words if self.by_meaning else 2.2 * words


async def measure(ctx: Context, texts: Iterable[str], others: Iterable[str] = ()) -> Likeness:
    """The `others` are compared by their words alone."""
    distinct = list(dict.fromkeys(filter(None, texts)))
    vectors, scale = await ctx.use(Search).vectors_of(distinct)
    return Likeness([*distinct, *others], dict(zip(distinct, vectors, strict=False)), scale)
