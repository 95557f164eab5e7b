"""How well an entry answers a query, from 0 to 1, whatever the model and however much else is stored.

A rank or a BM25 score only says which entry is best, so it can never say that none is any good.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from core.search.ports import Vector
from core.search.words import is_unspaced

FOUND = 0.5
"""From here up, an entry is offered as an answer."""
MAYBE = 0.3
"""From here up, it is worth showing as a candidate."""


@dataclass(frozen=True)
class Scale:
    """The cosines that one model gives to a question with an unrelated text, and with its answer."""

    unrelated: float
    related: float

    @classmethod
    def measure(cls, questions: Sequence[Vector], answers: Sequence[Vector]) -> "Scale":
        rows = [cosines(question, answers) for question in questions]
        count = len(rows)
        matched = sum(row[place] for place, row in enumerate(rows))
        unrelated = (sum(map(sum, rows)) - matched) / (count * count - count)
        return cls(unrelated, max(matched / count, unrelated + 0.01))

    @classmethod
    def across(cls, languages: Sequence["Scale"]) -> "Scale":
        """Leaves out a language that the model cannot read, in which all texts look alike."""
        widest = max(each.related - each.unrelated for each in languages)
        read = [each for each in languages if each.related - each.unrelated >= widest / 2]
        return cls(fmean(each.unrelated for each in read), fmean(each.related for each in read))

    def closeness(self, cosine: float) -> float:
        """An S-curve: about 0.7 for a typical answer, and under 0.05 for a typical stranger."""
        position = (cosine - self.unrelated) / (self.related - self.unrelated)
        return 1 / (1 + math.exp(min(50, 4 * (0.8 - position))))


def cosines(query: Vector, others: Sequence[Vector]) -> list[float]:
    import numpy as np

    vector = np.frombuffer(query, "<f4")
    matrix = np.frombuffer(b"".join(others), "<f4").reshape(-1, len(vector))
    return list((matrix * vector).sum(axis=1).tolist())


def coverage(query: Sequence[str], entries: Sequence[str]) -> list[float]:
    """The share of the query that each entry holds, with rare terms counting for more.

    Rarity is judged among the candidates, so one person's words never move another's scores.
    """
    held = [{term for term in query if f" {term} " in entry} for entry in entries]
    weights = {}
    for term in query:
        count = sum(term in terms for terms in held)
        weights[term] = math.log(1 + (len(entries) + 10) / (max(count, 1) + 0.5))
        if is_unspaced(term) and len(term) == 2 and not count:
            weights[term] *= 0.25  # Most such pairs straddle two words.
    total = sum(weights.values()) or 1
    return [sum(weights[term] for term in terms) / total for terms in held]


def relevance(words: float, meaning: float) -> float:
    """Either kind of evidence can carry an entry alone, and together they add up."""
    return 1 - (1 - 0.9 * words) * (1 - 0.7 * meaning)
