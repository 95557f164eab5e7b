"""Caches a small scope's entries in memory, for the search that runs before every model turn.

The list of ids is still read from SQL each time. Only the entries' contents are cached, and those never change.
"""

import heapq
import math

from sqlmodel import Session

from core.search import candidates
from core.search.candidates import CandidateQuery
from core.search.ports import Scope
from core.search.scales import cosines
from core.search.sql import MOST_UNEMBEDDED, SearchCandidate


class ScopeCache:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._kept: dict[str, SearchCandidate] = {}

    def gather(self, db: Session, query: CandidateQuery) -> dict[str, SearchCandidate]:
        """Select candidates from the cache, in place of querying the index."""
        kept, ids = self._kept, candidates.ids(db, self._scope)
        stale = [id for id in ids if id not in kept or (query.vector and kept[id].embedding_model != query.model)]
        kept = kept | candidates.load(db, self._scope, stale) if stale else kept
        self._kept = kept = {id: kept[id] for id in ids if id in kept}

        rows, since, until = list(kept.values()), query.scope.since, query.scope.until
        if since and until:
            rows = [row for row in rows if since <= row.at < until]
        best = _by_words(rows, query)
        if query.vector:
            embedded = [row for row in rows if row.embedding_model == query.model]
            scores = cosines(query.vector, [row.embedding or b"" for row in embedded])
            best += [embedded[place] for place in heapq.nlargest(query.depth, range(len(scores)), scores.__getitem__)]
            waiting = (row for row in rows if row.embedding_model != query.model)
            best += heapq.nlargest(MOST_UNEMBEDDED, waiting, lambda row: row.at)
        return {row.id: row for row in best}


def _by_words(rows: list[SearchCandidate], query: CandidateQuery) -> list[SearchCandidate]:
    scores: dict[int, float] = {}
    texts = [row.terms for row in rows]
    for term in (f" {term} " for term in query.terms):
        holders = [place for place, text in enumerate(texts) if term in text]
        rarity = math.log(1 + len(rows) / (len(holders) + 1))
        for place in holders:
            scores[place] = scores.get(place, 0) + rarity
    return [rows[place] for place in heapq.nlargest(query.depth, scores, lambda at: (scores[at], rows[at].at))]
