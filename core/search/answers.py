"""Whether a sentence answers a question, is only near it, or has nothing to do with it."""

import math
import tomllib
from collections import defaultdict
from collections.abc import Mapping
from enum import StrEnum
from functools import cache
from pathlib import Path

from core.search.alignment import Alignment, align
from core.search.ports import Vector
from core.search.scales import Scale, cosines

WEIGHTS = Path(__file__).with_name("weights.toml")
LONGEST = 300
"""A longer text is no single statement, and only its start is read."""
_MOST_GAPS = 4
_CLOSE = 0.6


class Verdict(StrEnum):
    ANSWERS = "answers"
    NEAR = "near"
    """About the same thing, person or attribute, but not about all that was asked."""
    UNRELATED = "unrelated"


def check(question: str, sentence: str, *, timed: bool = False) -> Verdict:
    """Judges by words alone. `Search.check` also asks the embedding model, and so knows more paraphrases.

    `timed` says that the sentence has a time which its text does not show, as the title of an event does.
    """
    return Comparison(question, sentence, timed=timed).verdict()


@cache
def weights(name: str) -> dict[str, float]:
    table: dict[str, float] = tomllib.loads(WEIGHTS.read_text(encoding="utf-8"))[name]
    return table


class Comparison:
    """A question and a sentence. Give it the vectors of its `texts`, where there is a model, before asking."""

    def __init__(self, question: str, sentence: str, *, timed: bool = False) -> None:
        self.question, self.sentence = question[:LONGEST], sentence[:LONGEST]
        self._aligned: Alignment = align(self.question, self.sentence, timed=timed)
        self._by_meaning: dict[str, float] = {}

    @property
    def texts(self) -> list[str]:
        """The words whose meaning could change the verdict."""
        gaps = self._aligned.gaps
        if not gaps or len(gaps) > _MOST_GAPS or self._aligned.signals.get("stranger"):
            return []
        return [self._aligned.shared, *(gap.text for gap in gaps), *self._aligned.spare]

    def add_meaning(self, question: Vector, sentence: Vector, vectors: Mapping[str, Vector], scale: Scale) -> None:
        closeness = scale.closeness(cosines(question, [sentence])[0])
        signals: dict[str, float] = defaultdict(float, closeness=min(closeness, 1.5))
        known = bool(self.texts) and all(text in vectors for text in self.texts)
        spare = [vectors[text] for text in self._aligned.spare] if known else []
        if known:
            signals["closer_without"] = (
                scale.closeness(cosines(vectors[self._aligned.shared], [sentence])[0]) - closeness
            )
        for gap in self._aligned.gaps:
            whole, *words = map(scale.closeness, cosines(vectors[gap.text], [sentence, *spare])) if known else (0.0,)
            signals[f"{gap.part}_unlike_words"] += gap.size * _shortfall(max(words, default=0), 0.7, 1.4)
            signals["unlike_sentence"] = max(signals["unlike_sentence"], _shortfall(whole, 0.1, 0.9))
        self._by_meaning = signals

    def signals(self) -> dict[str, float]:
        signals: dict[str, float] = defaultdict(float, self._aligned.signals | self._by_meaning, bias=1.0)
        for gap in self._aligned.gaps:
            signals[gap.part] += gap.size
            signals["replaced"] = max(signals["replaced"], gap.replaced and gap.part != "verb")
        signals["other_subject"] = bool(signals["thing"] and signals["subject_unasked"])
        return signals

    def odds(self) -> float:
        """The log odds that the sentence answers, counted from the point at which it is given as the answer."""
        table = weights("answer_by_meaning" if self._by_meaning else "answer_by_words")
        return math.fsum(table.get(name, 0) * value for name, value in self.signals().items())

    def verdict(self) -> Verdict:
        if self.odds() > 0:
            return Verdict.ANSWERS
        near = self._aligned.signals["held"] >= 0.3 or self._by_meaning.get("closeness", 0) >= _CLOSE
        return Verdict.NEAR if near else Verdict.UNRELATED


def _shortfall(value: float, low: float, high: float) -> float:
    """1 at `low` or under, and 0 at `high` or over."""
    return min(1.0, max(0.0, (high - value) / (high - low)))
