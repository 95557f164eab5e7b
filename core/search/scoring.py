"""The final score: relevance first, with recency and importance to settle near-ties."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from core.search.entries import Entry
from core.search.ranking import FOUND, MAYBE

_FADING_PER_DAY = 0.05
_NEAR_TIE = 0.9
"""The short list holds the entries with at least this share of the best one's relevance."""


@dataclass(frozen=True)
class Weights:
    relevance: float = 0.6
    recency: float = 0.2
    importance: float = 0.2


@dataclass(frozen=True)
class Hit:
    entry: Entry
    score: float
    """The weighted sum of the next three, which sets the order. To judge a hit, use `found` and `maybe`."""
    relevance: float
    """How well it answers, from 0 to 1, whatever its age."""
    recency: float
    """exp(-0.05 × days). Like importance, it is 0 for a hit that is not on the short list."""
    importance: float
    words: float
    """The share of the query's words that the entry holds."""

    @property
    def found(self) -> bool:
        """Good enough to give as the answer."""
        return self.relevance >= FOUND

    @property
    def maybe(self) -> bool:
        """Good enough to offer as a candidate."""
        return self.relevance >= MAYBE


def hits(judged: Sequence[tuple[Entry, float, float]], weights: Weights, now: datetime) -> list[Hit]:
    """Turns (entry, relevance, words) into hits, best first.

    Over every candidate, the formula would put any fresh remark above an old exact answer.
    """
    least = _NEAR_TIE * max((relevance for _, relevance, _ in judged), default=0)
    scored = []
    for entry, relevance, words in judged:
        recency = importance = 0.0
        if relevance >= least:
            days = abs((now - entry.at).total_seconds()) / 86400
            recency, importance = math.exp(-_FADING_PER_DAY * days), entry.importance
        score = weights.relevance * relevance + weights.recency * recency + weights.importance * importance
        scored.append(Hit(entry, score, relevance, recency, importance, words))
    return sorted(scored, key=lambda hit: (hit.score, hit.relevance, hit.entry.at), reverse=True)
