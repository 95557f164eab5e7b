"""One search, from the query to scored entries, using whatever is ready."""

import asyncio
import contextlib
import logging
from dataclasses import replace

from sqlmodel import Session, select

from core import when
from core.clock import SystemClock
from core.ports import Clock, Unavailable
from core.search import candidates, ranking, scoring
from core.search.entries import Entry, State
from core.search.indexer import Indexer
from core.search.meaning import Meaning
from core.search.ports import WORDS, Embedder, Index, Scope, Vector
from core.search.scoring import Hit, Weights
from core.search.words import query_terms
from core.store.database import Database

__all__ = ["Hit", "Search"]

log = logging.getLogger(__name__)

_DEPTH = 60
_MOST_EMBEDDED_IN_PASSING = 6
_POLL_SECONDS = 1.0
_PATIENCE_SECONDS = 3.0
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
        """A `patient` search, for a one-shot process, waits for the index and for a model that is at hand."""
        self._db, self._index, self._patient = db, index, patient
        self._clock, self._weights = clock or SystemClock(), weights or Weights()
        self._meaning = Meaning(embedder)
        self._indexer = Indexer(db, index, self._meaning) if index else None

    async def find(
        self, scope: Scope, text: str, limit: int = 10, *, frame: when.Frame | None = None, quick: bool = False
    ) -> list[Hit]:
        """The best entries, best first, however poor: `Hit.found` and `Hit.maybe` tell which are any good.

        A time that the text names, such as "last week", is read against `frame` (pass `ctx.frame`), and narrows the
        search. A `quick` search, for what runs on every turn, looks at fewer candidates.
        """
        frame = frame or when.Frame(self._clock.now())
        if (period := when.period(text, frame)) and query_terms(period.rest):
            dated = await self._find(replace(scope, since=period.start, until=period.end), period.rest, limit)
            if any(hit.found for hit in dated):
                return dated
        return await self._find(scope, text, limit)

    async def _find(self, scope: Scope, text: str, limit: int) -> list[Hit]:
        terms = query_terms(text)
        if not terms or not await self._db.read(lambda db: _holds(db, scope)):
            return []
        await self._prepare(scope)
        seconds = None if self._patient else _PATIENCE_SECONDS
        model, depth = self._meaning.model, max(_DEPTH, limit)

        async def by_meaning() -> tuple[Vector | None, list[str] | None]:
            vectors = await self._meaning.embed([text], query=True, seconds=seconds)
            return (vectors[0], await self._suggest(model, scope, vectors[0], depth)) if vectors else (None, None)

        worded, (vector, near) = await asyncio.gather(self._suggest(WORDS, scope, " ".join(terms), depth), by_meaning())
        query = candidates.Query(scope, terms, vector, model, depth)
        entries = await self._db.read(lambda db: candidates.gather(db, query, worded, near))
        return (await self._score(query, entries, seconds))[:limit]

    async def catch_up(self, *, download: bool = False) -> bool:
        """Return once all that is stored is indexed and all that is removed is out of the index's files.

        The result is False where that could not be done in full, as when there is no model to be had.
        """
        if self._indexer is None:
            return False
        if await self._db.read(_holds):
            await asyncio.gather(self._meaning.wait(None, download=download), self._indexer.open())
        while not await self._indexer.work(eager=True):
            await asyncio.sleep(_POLL_SECONDS / 4)  # Another process holds the lease.
        return self._indexer.healthy and self._meaning.healthy

    async def scrub(self) -> bool:
        """Take what was removed out of the index's files now. It takes seconds, so call it from a job.

        False means that it is not done, and the job should come back: the index is failing, or in another's hands.
        """
        return await self._indexer.scrub() if self._indexer else True

    async def rebuild(self) -> bool:
        """Throw the index away and make it again from SQL, whose stored vectors are used where they fit."""
        if self._indexer:
            self._indexer.doubt(entirely=True)
        await self._meaning.wait(None, download=True)
        return await self.catch_up()

    async def run(self) -> None:
        """Index in the background until cancelled, polling for what any process has stored."""
        while self._indexer and not self._patient:
            # The pause comes first, to leave the processor to start-up.
            await asyncio.sleep(_POLL_SECONDS)
            try:
                if not self._meaning.model and (self._meaning.needs_download or await self._db.read(_holds)):
                    self._meaning.start()
                await self._indexer.work()
            except Exception as error:
                log.warning("Indexing stopped on %s, and will be tried again.", type(error).__name__)
                await asyncio.sleep(30)

    async def close(self) -> None:
        await self._meaning.close()
        if self._index:
            await self._index.close()

    async def _prepare(self, scope: Scope) -> None:
        if not self._patient or not self._indexer:
            await self._meaning.wait(None if self._patient else _PATIENCE_SECONDS)
            return
        await asyncio.gather(self._meaning.wait(None), self._indexer.open())
        goal = State.COMPLETE if self._meaning.model else State.WORDS
        behind = select(Entry.id).where(*candidates.within(scope), Entry.state < goal)
        too_many = behind.offset(candidates.MOST_UNEMBEDDED).limit(1)
        if self._indexer.in_doubt or await self._db.read(lambda db: bool(db.exec(too_many).first())):
            await self._indexer.work()

    async def _suggest(self, shelf: str, scope: Scope, like: str | Vector, depth: int) -> list[str] | None:
        if not (self._index and self._indexer and self._indexer.ready):
            return None
        with contextlib.suppress(TimeoutError):
            try:
                async with asyncio.timeout(None if self._patient else _PATIENCE_SECONDS):
                    return await self._index.find(shelf, scope, like, depth)
            except Unavailable:
                self._indexer.doubt()
        return None

    async def _score(self, query: candidates.Query, entries: list[Entry], seconds: float | None) -> list[Hit]:
        words = ranking.coverage(query.terms, [entry.terms for entry in entries])
        hits = sorted(zip(entries, words, strict=True), key=lambda hit: (hit[1], hit[0].at), reverse=True)
        closeness: dict[str, float] = {}
        if query.vector:
            vectors = {e.id: e.embedding for e in entries if e.embedding and e.embedding_model == query.model}
            # Many at once would line up behind bulk indexing.
            most = candidates.MOST_UNEMBEDDED if self._patient else _MOST_EMBEDDED_IN_PASSING
            if missing := [e for e, _ in hits if e.id not in vectors][:most]:
                made = await self._meaning.embed([entry.passage for entry in missing], seconds=seconds)
                vectors.update(zip((entry.id for entry in missing), made or (), strict=False))
                # That took time, in which any of them may have been forgotten.
                left = await self._db.read(lambda db: candidates.surviving(db, entries))
                hits = [hit for hit in hits if hit[0].id in left]
            cosines = ranking.cosines(query.vector, list(vectors.values()))
            closeness = dict(zip(vectors, map(self._meaning.scale.closeness, cosines), strict=True))
        judged = [(e, ranking.relevance(share, closeness.get(e.id, 0)), share) for e, share in hits]
        return scoring.hits([each for each in judged if each[1] > 0], self._weights, self._clock.now())


def _holds(db: Session, scope: Scope | None = None) -> bool:
    conditions = candidates.within(scope) if scope else ()
    return db.exec(select(Entry.id).where(*conditions).limit(1)).first() is not None
