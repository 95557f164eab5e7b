"""Whether a sentence answers a question, is only near it, or has nothing to do with it."""

import math
from enum import StrEnum

from core.search.alignment import align
from core.search.scales import weights

LONGEST = 300
"""A longer text is no single statement, and only its start is read."""
_NEAR_BY_WORDS, _NEAR_BY_MEANING = 0.3, 0.6


class Verdict(StrEnum):
    ANSWERS = "answers"
    NEAR = "near"
    """About the same thing, person or attribute, but not about all that was asked."""
    UNRELATED = "unrelated"


def check(question: str, sentence: str, *, timed: bool = False) -> Verdict:
    """Judge by words alone. A search also asks the embedding model, and so knows more paraphrases.

    `timed` says that the sentence has a time which its text does not show, as the title of an event does.
    """
    return Comparison(question, sentence, timed=timed).verdict()


class Comparison:
    """A question and a sentence, and the signals that bear on whether one answers the other."""

    def __init__(self, question: str, sentence: str, *, timed: bool = False, known: str = "") -> None:
        """`known` are words of the question that are settled elsewhere, such as its period."""
        self.question, self.sentence = question[:LONGEST], sentence[:LONGEST]
        self.signals, self.shared = align(self.question, self.sentence, timed=timed, known=known)

    def add_meaning(self, whole: float, shared: float | None = None) -> None:
        """Add the sentence's closeness to the question and, if that was embedded, to its `shared` part.

        "The tax deadline" is close to a note on the thesis deadline, but "the deadline" is closer, so "tax" mattered.
        """
        self.signals |= {"closeness": min(whole, 1.5), "closer_without": 0 if shared is None else shared - whole}
        # A near miss is close because it shares words. Closeness without them is a paraphrase.
        self.signals["paraphrase"] = self.signals["nothing_held"] * max(0, min(whole, 1.5) - _NEAR_BY_MEANING)

    def add_judgement(self, odds: float) -> None:
        """Add what a model made of the two texts read together. It comes after `add_meaning`."""
        self.signals["judged"] = odds

    def odds(self) -> float:
        """The log odds that the sentence answers, counted from the point at which it is given as the answer."""
        judged = "judged" in self.signals
        table = weights(f"answer_by_{'judge' if judged else 'meaning' if 'closeness' in self.signals else 'words'}")
        odds = table["bias"] + math.fsum(table.get(name, 0) * value for name, value in self.signals.items())
        # With no word in common and no likeness, only the absence of objections would speak for it.
        return min(odds, -1) if self.signals["nothing_held"] and not self.signals.get("paraphrase") else odds

    def verdict(self) -> Verdict:
        if self.odds() > 0:
            return Verdict.ANSWERS
        near = self.signals["held"] >= _NEAR_BY_WORDS or self.signals.get("closeness", 0) >= _NEAR_BY_MEANING
        return Verdict.NEAR if near else Verdict.UNRELATED
