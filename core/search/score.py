"""Computes the final score: mainly relevance, with recency and importance to break near-ties."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from core.search.entries import Entry
from core.search.evidence import Ranked
from core.search.scales import FOUND, MAYBE

_FADING_PER_DAY = 0.05
_NEAR_TIE = 0.7
"""The short list holds the entries within this much of the best one's log odds: those at least half as likely."""
_ODDS_PER_STEP = 1.5
"""Spreads relevance, so that a good answer and a perfect one do not both read 1.00."""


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


def best(ranked: Sequence[Ranked], weights: Weights, now: datetime, limit: int) -> dict[str, tuple[float, ...]]:
    """The score and its parts for the best entries, by id and in order.

    Recency and importance count only in near-ties, or any fresh remark would beat an old exact answer.
    """
    least = max((each.odds for each in ranked), default=0) - _NEAR_TIE
    scored = []
    for each in ranked:
        relevance, recency, importance = 1 / (1 + math.exp(-each.odds / _ODDS_PER_STEP)), 0.0, 0.0
        if each.odds >= least:
            days = abs((now - each.candidate.at).total_seconds()) / 86400
            recency, importance = math.exp(-_FADING_PER_DAY * days), each.candidate.importance
        score = weights.relevance * relevance + weights.recency * recency + weights.importance * importance
        scored.append(((score, relevance, recency, importance, each.words), each.candidate.at, each.candidate.id))
    return {id: parts for parts, _, id in sorted(scored, reverse=True)[:limit]}


def hits(parts: Mapping[str, tuple[float, ...]], entries: Mapping[str, Entry]) -> list[Hit]:
    return [Hit(entries[id], *each) for id, each in parts.items() if id in entries]
