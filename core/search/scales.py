"""Relevance thresholds, and the calibration that makes different embedding models' cosines comparable."""

import math
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from statistics import fmean, pstdev
from typing import Any

from core.search.ports import Vector

FOUND = 0.5
"""From this relevance up, an entry is offered as an answer."""
MAYBE = 0.2
"""From here up, it is worth showing as a candidate."""
WEIGHTS = Path(__file__).with_name("weights.toml")


@cache
def weights(name: str) -> dict[str, float]:
    """One table of `weights.toml`, which `python -m bench.fit` writes."""
    table: dict[str, float] = tomllib.loads(WEIGHTS.read_text(encoding="utf-8"))[name]
    return table


@dataclass(frozen=True)
class Scale:
    """A model's typical cosine between a question and an unrelated text, and between a question and its answer."""

    unrelated: float
    related: float

    @classmethod
    def measure(cls, questions: Sequence[Vector], answers: Sequence[Vector]) -> "Scale":
        rows = [cosines(question, answers) for question in questions]
        strangers = [cosine for place, row in enumerate(rows) for other, cosine in enumerate(row) if other != place]
        unrelated, related = fmean(strangers), fmean(row[place] for place, row in enumerate(rows))
        # If a model barely separates answers from unrelated texts, widen the scale so that noise scores low.
        return cls(unrelated, max(related, unrelated + 4 * pstdev(strangers), unrelated + 0.01))

    @classmethod
    def across(cls, languages: Sequence["Scale"]) -> "Scale":
        """Average the scales, leaving out any language in which the model finds all texts alike."""
        widest = max(each.related - each.unrelated for each in languages)
        read = [each for each in languages if each.related - each.unrelated >= widest / 2]
        return cls(fmean(each.unrelated for each in read), fmean(each.related for each in read))

    def closeness(self, cosine: float) -> float:
        """Rescale a cosine: about 1 for a typical answer, and 0 for a typical unrelated text."""
        position = (cosine - self.unrelated) / (self.related - self.unrelated)
        return position if position < 2 else 2 + math.log(position - 1) / 10


def matrix(vectors: Sequence[Vector]) -> Any:
    import numpy as np

    return np.frombuffer(b"".join(vectors), "<f4").reshape(len(vectors), len(vectors[0]) // 4)


def cosines(query: Vector, others: Sequence[Vector]) -> list[float]:
    import numpy as np

    # Not by matrix product, which wakes a pool of threads that then spin.
    return list(np.einsum("ij,j->i", matrix(others), matrix([query])[0]).tolist()) if others else []
