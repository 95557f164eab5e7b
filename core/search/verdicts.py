"""Ranks the candidates of one search, from the index's suggestions to the odds of each."""

from collections.abc import Mapping, Sequence

from sqlmodel import Session

from core.search import candidates, evidence
from core.search.cache import ScopeCache
from core.search.candidates import Suggested
from core.search.entries import passage
from core.search.evidence import Ranked
from core.search.ports import Vector
from core.search.question import Question
from core.search.review import Review
from core.search.scales import Scale, cosines
from core.search.sql import SearchCandidate


class Ranker:
    def __init__(self, question: Question, suggested: Sequence[Suggested], scale: Scale) -> None:
        """The first suggestions are for the whole scope, and the last for the question's period if it has one."""
        self._question, self._suggested, self._scale = question, suggested, scale
        self._query = suggested[0].query
        self._found: dict[str, SearchCandidate] = {}
        self._vectors: dict[str, Vector] = {}
        self._closeness: dict[str, float] = {}

    def gather(self, db: Session, scope_cache: ScopeCache | None, *, behind: bool) -> None:
        for each in self._suggested:
            self._add(scope_cache.gather(db, each.query) if scope_cache else candidates.gather(db, each, behind=behind))
        if not self._question.terms:
            self._add(candidates.latest(db, self._suggested[-1].query.scope, self._query.depth))
        elif any(each.thread and each.speaker for each in self._found.values()):
            best = (each.candidate for each in self._weigh(0, strict=True, reading=False)[: self._query.depth // 2])
            turns = [each.id for each in best if each.thread and each.speaker]
            self._add(candidates.neighbours(db, self._query.scope, turns, list(self._found)))

    def unembedded(self, most: int) -> dict[str, str]:
        """The passages of the likeliest candidates that have no vector yet, by id."""
        if not self._query.vector or len(self._vectors) == len(self._found):
            return {}
        best = [each.candidate for each in self._weigh(0, strict=False, reading=False)]
        missing = [each for each in best if each.id not in self._vectors][:most]
        return {each.id: passage(each.speaker, each.text) for each in missing}

    def add_vectors(self, vectors: Mapping[str, Vector]) -> None:
        if self._query.vector:
            self._vectors |= vectors
            closeness = map(self._scale.closeness, cosines(self._query.vector, list(vectors.values())))
            self._closeness.update(zip(vectors, closeness, strict=True))

    def verdict(self, *, strict: bool) -> list[Ranked]:
        cohesion = evidence.cohesion(list(self._found.values()), self._vectors, self._scale)
        return self._weigh(cohesion, strict=strict, reading=True)

    def signals(self) -> dict[str, dict[str, float]]:
        """By candidate, for fitting the weights."""
        found = list(self._found.values())
        cohesion = evidence.cohesion(found, self._vectors, self._scale)
        return dict(zip(self._found, evidence.signals(self._question, found, self._closeness, cohesion), strict=True))

    def review(self, ranked: Sequence[Ranked]) -> Review:
        return Review(self._question, ranked, self._closeness, self._vectors, self._scale)

    def _add(self, found: Mapping[str, SearchCandidate]) -> None:
        new = [each for id, each in found.items() if id not in self._found]
        self._found |= found
        self.add_vectors({c.id: c.embedding for c in new if c.embedding and c.embedding_model == self._query.model})

    def _weigh(self, cohesion: float, *, strict: bool, reading: bool) -> list[Ranked]:
        ranked = evidence.weigh(self._question, list(self._found.values()), self._closeness, cohesion)
        return evidence.in_period(self._question, ranked, strict=strict, reading=reading)
