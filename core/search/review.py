"""Decides which of a search's best candidates may be given as the answer."""

from collections.abc import Mapping, Sequence
from itertools import takewhile

from core.search import answers
from core.search.answers import Comparison
from core.search.evidence import Ranked, capped
from core.search.ports import Vector
from core.search.question import Question
from core.search.scales import Scale, cosines
from core.search.sql import SearchCandidate
from core.search.words import has_unspaced, terms, without

_ALWAYS_READ, _MOST_READ, _MOST_JUDGED = 3, 12, 2
_LEAST_ODDS, _JUST_FOUND = -4.0, 0.1
_PLAINLY_NOT, _PLAINLY_SO = -6.5, 2.5
"""Beyond these odds the judge is not asked."""
_IN_DOUBT = 2.5
"""Beyond these odds either way, another embedding would not change a verdict."""
_NEARLY_ALL, _NEAR_MISS_MARGIN = 0.85, 0.11


class Review:
    """A short statement is compared with the question word by word (`answers`).

    A passage, a turn of a conversation or a text in another script cannot be, so the model alone judges the best one.
    """

    def __init__(
        self,
        question: Question,
        ranked: Sequence[Ranked],
        closeness: Mapping[str, float],
        vectors: Mapping[str, Vector],
        scale: Scale,
    ) -> None:
        self._question, self._ranked, self._closeness = question, ranked, closeness
        self._vectors, self._scale = vectors, scale
        self._compared: dict[str, Comparison] = {}
        known = question.period.words if question.period else ""
        for place, each in enumerate(ranked[:_MOST_READ] if question.terms else ()):
            candidate = each.candidate
            if each.odds > (_LEAST_ODDS if place < _ALWAYS_READ else 0) and self._is_statement(candidate):
                self._compared[candidate.id] = comparison = Comparison(question.text, _sentence(candidate), known=known)
                if candidate.id in closeness:
                    comparison.add_meaning(closeness[candidate.id])
        self._judged = self._undecided()

    def _undecided(self) -> list[Comparison]:
        """The best statements, down to the first that plainly answers."""
        best = (self._compared.get(each.candidate.id) for each in self._ranked[:_MOST_JUDGED] if not each.ruled_out)
        open_ones = takewhile(lambda each: each.odds() < _PLAINLY_SO, filter(None, best))
        return [each for each in open_ones if "closeness" in each.signals and each.odds() > _PLAINLY_NOT]

    def to_judge(self) -> tuple[str, list[str]]:
        return self._question.text, [each.sentence for each in self._judged]

    def add_judgements(self, odds: Sequence[float]) -> None:
        for comparison, each in zip(self._judged, odds, strict=False):
            comparison.add_judgement(each)

    def doubt(self) -> str:
        """The question without the words that the best candidate lacks, if embedding that could change its verdict."""
        if not self._ranked or (best := self._ranked[0]).candidate.id not in self._vectors:
            return ""
        if comparison := self._compared.get(best.candidate.id):
            return (
                comparison.shared if abs(comparison.odds()) < _IN_DOUBT and "judged" not in comparison.signals else ""
            )
        if best.odds <= 0 or not 0 < best.words < _NEARLY_ALL:
            return ""
        own, same = set(best.candidate.terms.split()), self._question.same
        lacking = {term for term in self._question.terms if own.isdisjoint(same.get(term, (term,)))}
        return without(self._question.text, lacking)

    def result(self, doubt: Vector | None) -> list[Ranked]:
        """The candidates, with every near miss held under the odds of an answer. `doubt` is that text's vector."""
        if doubt:
            id = self._ranked[0].candidate.id
            shared = self._scale.closeness(cosines(doubt, [self._vectors[id]])[0])
            if id in self._compared:
                self._compared[id].add_meaning(self._closeness[id], shared)
            elif shared - self._closeness[id] >= _NEAR_MISS_MARGIN:
                return _held_back(self._ranked)
        if not self._compared:
            return list(self._ranked)
        found: list[Ranked] = []
        rest: list[Ranked] = []
        for place, each in enumerate(self._ranked):
            comparison = self._compared.get(each.candidate.id)
            if comparison is None:
                unread = place >= _MOST_READ and self._is_statement(each.candidate) and each.words < _NEARLY_ALL
                (found if each.odds > 0 and not unread else rest).append(each)
            elif comparison.odds() > 0 and not each.ruled_out:
                found.append(each._replace(odds=max(each.odds, _JUST_FOUND)))
            else:
                rest.append(each)
        return [*found, *_held_back(rest)]

    def _is_statement(self, candidate: SearchCandidate) -> bool:
        same_script = has_unspaced(candidate.text) == has_unspaced(self._question.text)
        return same_script and len(candidate.text) <= answers.LONGEST and not (candidate.speaker and candidate.thread)


def _sentence(candidate: SearchCandidate) -> str:
    """Its text, and what else it is found by, such as the name of its file."""
    own = set(terms(candidate.text))
    more = [term for term in candidate.terms.split() if term not in own and (term.isascii() or len(term) == 1)]
    return " ".join((candidate.text, *more))


def _held_back(ranked: Sequence[Ranked]) -> list[Ranked]:
    """Lowers all by the same amount, which keeps their order and their near-ties."""
    excess = ranked[0].odds - capped(ranked[0].odds) if ranked and ranked[0].odds > 0 else 0
    return [each._replace(odds=each.odds - excess) for each in ranked]
