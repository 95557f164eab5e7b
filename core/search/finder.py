"""Runs a search from the query to scored entries, using the index and the embedding model if they are ready."""

import asyncio
import contextlib
import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from statistics import fmean

from sqlmodel import Session, select

from core import when
from core.clock import SystemClock
from core.ports import Clock, Unavailable
from core.search import candidates, score
from core.search.answers import Comparison
from core.search.cache import ScopeCache
from core.search.candidates import ScopeStats, Suggested
from core.search.conflicts import Claim
from core.search.embedder import EmbeddingModel
from core.search.entries import Entry, State
from core.search.evidence import TOLD_LATE, Ranked
from core.search.indexer import Indexer
from core.search.ports import WORDS, Embedder, Index, Scope, Vector
from core.search.question import Question, read
from core.search.scales import Scale, cosines
from core.search.score import Hit, Weights
from core.search.sql import MOST_UNEMBEDDED
from core.search.verdicts import Ranker
from core.search.words import query_terms, terms
from core.store.changes import Changes
from core.store.database import Database

__all__ = ["Hit", "Search"]

log = logging.getLogger(__name__)

_DEPTH, _QUICK_DEPTH = 60, 20
_MOST_EMBEDDED_INLINE = 6
_MOST_CACHED_SCOPES = 8
_CLASH_ODDS = -2.2
"""Lower than for an answer, since a clash is only asked about, and both ways must point to it."""
_POLL_SECONDS = 1.0
_TIMEOUT_SECONDS = 3.0
"""How long a served search waits for a part before it answers without it."""


class Search:
    """With no index it scans SQL, and with no embedder it matches words. Nothing loads until it is needed."""

    def __init__(
        self,
        db: Database,
        index: Index | None = None,
        embedder: Embedder | None = None,
        *,
        patient: bool = False,
        clock: Clock | None = None,
        weights: Weights | None = None,
    ) -> None:
        """A `patient` search, for a one-shot process, waits for the index and for an already downloaded model."""
        self._db, self._index, self._patient = db, index, patient
        self._seconds = None if patient else _TIMEOUT_SECONDS
        self._clock, self._weights = clock or SystemClock(), weights or Weights()
        self._scope_cache = lru_cache(_MOST_CACHED_SCOPES)(ScopeCache)
        self._meaning = EmbeddingModel(embedder)
        self._indexer = Indexer(db, index, self._meaning) if index else None
        self._waking: asyncio.Task[None] | None = None

    @property
    def has_model(self) -> bool:
        return bool(self._meaning.model)

    async def vector_of(self, text: str, is_wanted: Callable[[str], bool]) -> Vector | None:
        """From the embedding model if it is loaded, and its name is the one that the caller can use."""
        if self._patient:
            await self._meaning.wait(None)
        usable = self._meaning.model and is_wanted(self._meaning.model)
        vectors = await self._meaning.embed([text], query=True, seconds=self._seconds) if usable else None
        return vectors[0] if vectors else None

    async def find(
        self, scope: Scope, text: str, limit: int = 10, *, frame: when.Frame | None = None, quick: bool = False
    ) -> list[Hit]:
        """Return the best entries, best first, however poor: `Hit.found` and `Hit.maybe` tell which are any good.

        A period in the text, such as "last week", is parsed against `frame` (pass `ctx.frame`) and narrows the search.
        A `quick` search, for what runs on every turn, scores fewer candidates, only prefers that period, and skips the
        check for a near miss.
        """
        frame = frame or when.Frame(self._clock.now())

        def begin(db: Session) -> tuple[Question, ScopeStats] | None:
            stats = candidates.scope_stats(db, scope)
            return (read(db, scope.person_id, text, frame), stats) if stats.any else None

        if not terms(text) or not (begun := await self._db.read(begin)):
            return []
        question, stats = begun
        if self._patient and not quick and stats.behind > MOST_UNEMBEDDED and await self._wait_for_model():
            # Embedding a fresh import can take minutes, and a keyword needs none of it.
            hits = await self._search(scope, question, stats, limit, quick=False)
            if hits and hits[0].found and hits[0].words > 0.99:
                return hits
        await self._prepare(scope, stats, scanning=quick and stats.few)
        return await self._search(scope, question, stats, limit, quick=quick)

    async def _search(
        self, scope: Scope, question: Question, stats: ScopeStats, limit: int, *, quick: bool
    ) -> list[Hit]:
        resting = self._index is not None and self._index.resting
        scanning = stats.few and (quick or resting)
        without_index = scanning
        if resting and not scanning:
            # SQL answers while the index loads. Only a scope too large for that waits.
            self._wake_index()
            without_index = await self._db.read(lambda db: candidates.can_scan(db, scope))
        depth = max(_QUICK_DEPTH if quick else _DEPTH, limit)
        suggested = await self._query_index(scope, question, depth, without_index)
        ranker, scope_cache = (
            Ranker(question, suggested, self._meaning.scale),
            self._scope_cache(scope) if scanning else None,
        )
        await self._db.read(lambda db: ranker.gather(db, scope_cache, behind=bool(stats.behind)))
        ranked = await self._judge(ranker, stats, quick=quick)
        best = score.best(ranked, self._weights, self._clock.now(), limit)
        # Read last, so that what was forgotten meanwhile is left out.
        return score.hits(best, await self._db.read(lambda db: candidates.entries(db, list(best)))) if best else []

    async def clash(self, one: Claim, other: Claim) -> bool:
        """Whether each gives another value for what the other is about, by the model's judgement."""
        odds = []
        for asked, said in ((one, other), (other, one)) if one.may_conflict_with(other) else ():
            vectors = await self._meaning.embed([asked.topic, said.text], seconds=self._seconds)
            if not (vectors and (judged := await self._meaning.judge(asked.topic, [said.text], self._seconds))):
                return False
            comparison = Comparison(asked.topic, said.text)
            comparison.add_meaning(self._meaning.scale.closeness(*cosines(vectors[0], vectors[1:])))
            comparison.add_judgement(*judged)
            odds.append(comparison.odds())
        return bool(odds) and fmean(odds) > _CLASH_ODDS

    async def catch_up(self, *, download: bool = False) -> bool:
        """Wait until all stored entries are indexed and all removed ones are out of the index's files.

        Returns False if that could not be done in full, as when no embedding model is available.
        """
        if self._indexer is None:
            return False
        if await self._db.read(_holds):
            await asyncio.gather(self._meaning.wait(None, download=download), self._indexer.open())
        while not await self._indexer.work(eager=True):
            await asyncio.sleep(_POLL_SECONDS / 4)  # Another process holds the lease.
        return self._indexer.healthy and self._meaning.healthy

    async def vectors_of(self, texts: Sequence[str]) -> tuple[list[Vector], Scale]:
        """For comparing texts with each other. There are no vectors while no embedding model is ready."""
        await self._meaning.wait(self._seconds)
        return (await self._meaning.embed(texts) if texts else None) or [], self._meaning.scale

    async def scrub(self) -> bool:
        """Purge removed entries from the index's files now. It takes seconds, so call it from a job.

        Returns False if the job should retry: the index is failing, or another process is writing to it.
        """
        self._scope_cache.cache_clear()
        return await self._indexer.scrub() if self._indexer else True

    async def rebuild(self) -> bool:
        """Throw the index away and make it again from SQL, whose stored vectors are used where they fit."""
        if self._indexer:
            self._indexer.doubt(entirely=True)
        await self._meaning.wait(None, download=True)
        return await self.catch_up()

    async def run(self) -> None:
        """Index in the background until cancelled, polling for what any process has stored."""
        changes, model = Changes(self._db), ""
        while self._indexer and not self._patient:
            # The pause comes first, to leave the processor to start-up.
            await asyncio.sleep(_POLL_SECONDS)
            if not changes.worth_a_look() and model == self._meaning.model:
                continue
            model = self._meaning.model
            try:
                if not self._meaning.model and (self._meaning.needs_download or await self._db.read(_holds)):
                    self._meaning.start()
                await self._indexer.work()
            except Exception as error:
                log.warning("Indexing stopped on %s, and will be tried again.", type(error).__name__)
                await asyncio.sleep(30)

    async def close(self) -> None:
        if self._waking:
            self._waking.cancel()
        await self._meaning.close()
        if self._index:
            await self._index.close()

    def _wake_index(self) -> None:
        async def wake(index: Index) -> None:
            with contextlib.suppress(Unavailable):  # The next search or write meets the fault, and deals with it.
                await index.open()

        if self._index and (self._waking is None or self._waking.done()):
            self._waking = asyncio.create_task(wake(self._index))

    async def _wait_for_model(self) -> bool:
        await self._meaning.wait(None)
        return self.has_model

    async def _prepare(self, scope: Scope, stats: ScopeStats, *, scanning: bool) -> None:
        far_behind = stats.behind > MOST_UNEMBEDDED
        if not self._patient or not self._indexer or (scanning and not far_behind):
            await self._meaning.wait(self._seconds)
            return
        await asyncio.gather(self._meaning.wait(None), self._indexer.open())
        if far_behind and not self._meaning.model:  # Then no entry is ever complete, and only new ones are work.
            new = select(Entry.id).where(Entry.person_id == scope.person_id, Entry.state == State.NEW)
            far_behind = await self._db.read(lambda db: bool(db.exec(new.offset(MOST_UNEMBEDDED).limit(1)).first()))
        if far_behind or self._indexer.needs_check:
            await self._indexer.work()

    async def _query_index(self, scope: Scope, question: Question, depth: int, scanning: bool) -> list[Suggested]:
        """Query the index for the whole scope and, if the question names a period, for that period too."""
        model, scopes = self._meaning.model, [scope]
        if period := question.period:
            since, until = period.start, period.end + TOLD_LATE * bool(question.terms)
            scopes.append(
                replace(scope, since=max(since, scope.since or since), until=min(until, scope.until or until))
            )
        wanted = question.wanted
        if not wanted and period:
            wanted = query_terms(period.words)  # To find entries that mention that period.

        async def suggest(shelf: str, like: str | Vector | None) -> Sequence[list[str] | None]:
            if scanning:
                return [None] * len(scopes)
            return await asyncio.gather(*(self._suggest(shelf, each, like, depth) for each in scopes))

        async def by_meaning() -> tuple[Vector | None, Sequence[list[str] | None]]:
            vectors = await self._meaning.embed([question.text], query=True, seconds=self._seconds)
            vector = vectors[0] if vectors else None
            return vector, await suggest(model, vector)

        (vector, near), worded = await asyncio.gather(by_meaning(), suggest(WORDS, " ".join(wanted)))
        queries = [candidates.CandidateQuery(each, wanted, vector, model, depth) for each in scopes]
        return list(map(Suggested, queries, worded, near))

    async def _judge(self, ranker: Ranker, stats: ScopeStats, *, quick: bool) -> list[Ranked]:
        most = MOST_UNEMBEDDED if self._patient else _MOST_EMBEDDED_INLINE
        # During a large import there would be more to embed before every turn.
        if not (quick and stats.behind > MOST_UNEMBEDDED) and (missing := ranker.unembedded(most)):
            ranker.add_vectors(await self._meaning.embed_unindexed(missing, self._seconds))
        ranked = ranker.verdict(strict=False) if quick else await asyncio.to_thread(ranker.verdict, strict=True)
        if quick:
            return ranked
        review = await asyncio.to_thread(ranker.review, ranked)
        review.add_judgements(await self._meaning.judge(*review.to_judge(), self._seconds))
        doubt = review.doubt()
        vectors = await self._meaning.embed([doubt], query=True, seconds=self._seconds) if doubt else None
        return review.result(vectors[0] if vectors else None)

    async def _suggest(self, shelf: str, scope: Scope, like: str | Vector | None, depth: int) -> list[str] | None:
        if not (like and self._index and self._indexer and self._indexer.ready):
            return None
        with contextlib.suppress(TimeoutError):
            try:
                async with asyncio.timeout(self._seconds):
                    return await self._index.find(shelf, scope, like, depth)
            except Unavailable:
                self._indexer.doubt()
        return None


def _holds(db: Session) -> bool:
    return db.exec(select(Entry.id).limit(1)).first() is not None
