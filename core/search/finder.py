"""One search, from the query to scored entries, using whatever is ready."""

import asyncio
import contextlib
import logging
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain

from sqlmodel import Session, select

from core import when
from core.clock import SystemClock
from core.ports import Clock, Unavailable
from core.search import candidates, score
from core.search.cache import Handful
from core.search.candidates import Stock, Suggested
from core.search.embedder import Meaning
from core.search.entries import Entry, State
from core.search.evidence import TOLD_LATE, Judged
from core.search.indexer import Indexer
from core.search.ports import WORDS, Embedder, Index, Scope, Vector
from core.search.question import Question, read
from core.search.score import Hit, Weights
from core.search.sql import MOST_UNEMBEDDED
from core.search.verdicts import Judging
from core.search.words import query_terms, terms
from core.store.database import Database

__all__ = ["Hit", "Search"]

log = logging.getLogger(__name__)

_DEPTH, _QUICK_DEPTH = 60, 20
_MOST_EMBEDDED_IN_PASSING = 6
_MOST_HANDFULS = 8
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
        self._seconds = None if patient else _PATIENCE_SECONDS
        self._clock, self._weights = clock or SystemClock(), weights or Weights()
        self._handful = lru_cache(_MOST_HANDFULS)(Handful)
        self._meaning = Meaning(embedder)
        self._indexer = Indexer(db, index, self._meaning) if index else None

    async def find(
        self, scope: Scope, text: str, limit: int = 10, *, frame: when.Frame | None = None, quick: bool = False
    ) -> list[Hit]:
        """The best entries, best first, however poor: `Hit.found` and `Hit.maybe` tell which are any good.

        A time that the text names, such as "last week", is read against `frame` (pass `ctx.frame`), and narrows the
        search. A `quick` search, for what runs on every turn, looks at fewer candidates, only leans towards that
        time, and takes no second look at a near miss.
        """
        frame = frame or when.Frame(self._clock.now())

        def begin(db: Session) -> tuple[Question, Stock] | None:
            stock = candidates.stock(db, scope)
            return (read(db, scope.person_id, text, frame), stock) if stock.any else None

        if not terms(text) or not (begun := await self._db.read(begin)):
            return []
        question, stock = begun
        if self._patient and not quick and stock.behind > MOST_UNEMBEDDED and await self._has_model():
            # Embedding a fresh import can take minutes, and a keyword needs none of it.
            hits = await self._search(scope, question, stock, limit, quick=False)
            if hits and hits[0].found and hits[0].words > 0.99:
                return hits
        await self._prepare(scope, stock, scanning=quick and stock.few)
        return await self._search(scope, question, stock, limit, quick=quick)

    async def _search(self, scope: Scope, question: Question, stock: Stock, limit: int, *, quick: bool) -> list[Hit]:
        scanning = quick and stock.few
        suggested = await self._consult(scope, question, max(_QUICK_DEPTH if quick else _DEPTH, limit), scanning)
        judging, handful = Judging(question, suggested, self._meaning.scale), self._handful(scope) if scanning else None
        await self._db.read(lambda db: judging.gather(db, handful, behind=bool(stock.behind)))
        judged = await self._judge(judging, stock, quick=quick)
        best = score.best(judged, self._weights, self._clock.now(), limit)
        # Read last, so that what was forgotten meanwhile is left out.
        return score.hits(best, await self._db.read(lambda db: candidates.entries(db, list(best)))) if best else []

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
        self._handful.cache_clear()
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

    async def _has_model(self) -> bool:
        await self._meaning.wait(None)
        return bool(self._meaning.model)

    async def _prepare(self, scope: Scope, stock: Stock, *, scanning: bool) -> None:
        far_behind = stock.behind > MOST_UNEMBEDDED
        if not self._patient or not self._indexer or (scanning and not far_behind):
            await self._meaning.wait(self._seconds)
            return
        await asyncio.gather(self._meaning.wait(None), self._indexer.open())
        if far_behind and not self._meaning.model:  # Then no entry is ever complete, and only new ones are work.
            new = select(Entry.id).where(Entry.person_id == scope.person_id, Entry.state == State.NEW)
            far_behind = await self._db.read(lambda db: bool(db.exec(new.offset(MOST_UNEMBEDDED).limit(1)).first()))
        if far_behind or self._indexer.in_doubt:
            await self._indexer.work()

    async def _consult(self, scope: Scope, question: Question, depth: int, scanning: bool) -> list[Suggested]:
        """Asks the index about the whole scope and, where the question names a period, about that too."""
        model, scopes = self._meaning.model, [scope]
        if period := question.period:
            since, until = period.start, period.end + TOLD_LATE * bool(question.terms)
            scopes.append(
                replace(scope, since=max(since, scope.since or since), until=min(until, scope.until or until))
            )
        wanted = list(dict.fromkeys(chain(question.terms, *map(sorted, question.same.values()))))
        if not wanted and period:
            wanted = query_terms(period.words)  # To find what speaks of that time.

        async def suggest(shelf: str, like: str | Vector | None) -> Sequence[list[str] | None]:
            if scanning:
                return [None] * len(scopes)
            return await asyncio.gather(*(self._suggest(shelf, each, like, depth) for each in scopes))

        async def by_meaning() -> tuple[Vector | None, Sequence[list[str] | None]]:
            vectors = await self._meaning.embed([question.text], query=True, seconds=self._seconds)
            vector = vectors[0] if vectors else None
            return vector, await suggest(model, vector)

        (vector, near), worded = await asyncio.gather(by_meaning(), suggest(WORDS, " ".join(wanted)))
        queries = [candidates.Query(each, wanted, vector, model, depth) for each in scopes]
        return list(map(Suggested, queries, worded, near))

    async def _judge(self, judging: Judging, stock: Stock, *, quick: bool) -> list[Judged]:
        most = MOST_UNEMBEDDED if self._patient else _MOST_EMBEDDED_IN_PASSING
        # During a large import there would be more to embed before every turn.
        if not (quick and stock.behind > MOST_UNEMBEDDED) and (missing := judging.unembedded(most)):
            judging.add_vectors(await self._meaning.in_passing(missing, self._seconds))
        judged = judging.verdict(strict=False) if quick else await asyncio.to_thread(judging.verdict, strict=True)
        if quick or not (doubt := judging.doubt(judged)):
            return judged
        vectors = await self._meaning.embed([doubt], query=True, seconds=self._seconds)
        return judging.second_look(judged, vectors[0]) if vectors else judged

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
