"""Keeps the index in step with SQL. Only the process that holds the lease writes to it."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from sqlalchemy import bindparam, delete, update
from sqlmodel import Session, col, select

from core.ports import Unavailable
from core.search.embedder import EmbeddingModel
from core.search.entries import Entry, Removal, State
from core.search.ports import WORDS, Index, IndexRow, Vector
from core.store import leases
from core.store.database import Database

log = logging.getLogger(__name__)

_WORDS_AT_ONCE, _VECTORS_AT_ONCE = 1000, 128
_WRITES_BETWEEN_TIDYING = 20
_SCRUB_SECONDS, _CHECK_SECONDS, _RETRY_SECONDS = 300, 3600, 60


class Indexer:
    def __init__(self, db: Database, index: Index, meaning: EmbeddingModel) -> None:
        self.ready = False
        self._db, self._index, self._meaning = db, index, meaning
        self._working = asyncio.Lock()
        self._checked_model = self._problem = ""
        self._check_at = self._scrub_at = self._retry_at = 0.0
        self._start_again = self._suspect = False
        self._rebuild_at = 0.0
        self._lease: leases.HeldLease | None = None
        # Short-lived processes would never reach the count, so each one tidies after its first write.
        self._writes = _WRITES_BETWEEN_TIDYING - 1

    @property
    def needs_check(self) -> bool:
        return time.monotonic() >= self._check_at or self._meaning.model not in ("", self._checked_model)

    @property
    def healthy(self) -> bool:
        return not self._problem

    def doubt(self, *, entirely: bool = False) -> None:
        """Have the index compared with SQL, or made anew, before the next write."""
        self._check_at, self._suspect = 0, True
        self._start_again |= entirely

    async def open(self) -> bool:
        if not self.ready and time.monotonic() >= self._retry_at:
            try:
                await self._index.open()
                self.ready = True
            except Unavailable as error:
                self._give_up(error)
        return self.ready

    async def work(self, *, eager: bool = False, only_removals: bool = False) -> bool:
        """Do all pending indexing. Returns False if another process holds the lease."""
        async with self._working:
            scrub = eager or time.monotonic() >= self._scrub_at
            if not await self._db.read(lambda db: self._has_work(db, scrub)) or not await self.open():
                return True
            async with leases.holding(self._db, "index") as self._lease:
                if not self._lease:
                    return False
                try:
                    await self._mending(self._scrub if only_removals else partial(self._work, scrub))
                    self._problem = ""
                except Unavailable as error:
                    self._give_up(error)
                except leases.LeaseLost:
                    self.doubt()
                    return False
            return True

    async def _mending(self, work: Callable[[], Awaitable[object]]) -> None:
        """An index that fails twice running is made anew, which also takes whatever was removed out of its files."""
        for last_try in (False, True):
            try:
                await work()
                return
            except Unavailable as error:
                self.doubt()
                # A fault that rebuilding does not mend must not have it rebuilt all day.
                if last_try and time.monotonic() < self._rebuild_at:
                    raise
                cause = str(error)
        await self._write()
        await self._index.keep_only([])
        log.warning("The index was broken (%s), and is being rebuilt from the database.", cause)
        self._rebuild_at = time.monotonic() + _CHECK_SECONDS
        await self._compare()
        await work()

    async def scrub(self) -> bool:
        """Purge removed entries from the index's files. Returns whether none are left."""

        def left(db: Session) -> bool:
            return db.exec(select(Removal.id).limit(1)).first() is not None

        if not await self._db.read(left):
            return True
        self._scrub_at = self._retry_at = self._rebuild_at = 0  # A long run of indexing sees this between two batches.
        if not self._working.locked():
            await self.work(eager=True, only_removals=True)
        return not await self._db.read(left)

    async def _write(self, work: Callable[[Session], object] = lambda db: None) -> None:
        """Commit `work` only while the lease holds. With no work, just check the lease before a destructive step."""

        def checked(db: Session) -> None:
            assert self._lease
            self._lease.check(db)
            work(db)

        await self._db.write(checked)

    def _has_work(self, db: Session, scrub: bool) -> bool:
        waiting = select(Entry.id).limit(1)
        if not self.needs_check:
            waiting = waiting.where(Entry.state < (State.COMPLETE if self._meaning.model else State.WORDS))
        removals = select(Removal.id).limit(1)
        return bool(self._start_again or db.exec(waiting).first() or (scrub and db.exec(removals).first()))

    async def _work(self, scrub: bool) -> None:
        before = self._writes
        while True:
            if self.needs_check:
                await self._compare()
            # Words go first each time round, so that new text never waits behind a long run of vectors.
            if not (await self._put_words() or await self._put_vectors()):
                break
            if time.monotonic() >= self._scrub_at:
                await self._scrub()
            if self._writes >= _WRITES_BETWEEN_TIDYING:
                await self._index.tidy()
                self._writes, before = 0, -_WRITES_BETWEEN_TIDYING
        if not (scrub and await self._scrub()) and self._writes and self._writes - before > 3:
            await self._index.tidy()
            self._writes = 0

    async def _scrub(self) -> bool:
        if removed := await self._db.read(lambda db: list(db.exec(select(Removal.id)))):
            await self._index.remove(removed)
            await self._write()
            await self._index.tidy(scrub=True)
            for some in _parts(removed):
                await self._write(partial(_clear_removals, ids=some))
            self._scrub_at = time.monotonic() + _SCRUB_SECONDS
        return bool(removed)

    async def _compare(self) -> None:
        """Compare the index with SQL, and repair one that was deleted, is out of date, or is from another model."""
        model = self._meaning.model
        if self._start_again or model:
            await self._index.keep_only([] if self._start_again else [WORDS, model])
        if self._suspect:
            await self._index.check()
        self._start_again = self._suspect = False
        worded = await self._index.ids(WORDS)
        embedded = await self._index.ids(model) if model else None

        def differences(db: Session) -> dict[State | None, list[str]]:
            wrong: dict[State | None, list[str]] = {State.NEW: [], State.WORDS: []}
            extra = worded | (embedded or set())
            for id, state in db.exec(select(Entry.id, Entry.state)):
                extra.discard(id)
                if state > State.NEW and id not in worded:
                    wrong[State.NEW].append(id)
                elif state > State.WORDS and embedded is not None and id not in embedded:
                    wrong[State.WORDS].append(id)
            return wrong | {None: list(extra.difference(db.exec(select(Removal.id))))}

        for state, ids in (await self._db.read(differences)).items():
            for some in _parts(ids):
                await self._write(partial(_mark, ids=some, state=state))
        self._checked_model, self._check_at = model, time.monotonic() + _CHECK_SECONDS

    async def _put_words(self) -> bool:
        entries = await self._waiting(State.NEW, _WORDS_AT_ONCE)
        if entries:
            await self._put(WORDS, entries, [entry.terms for entry in entries])
            await self._write(partial(_mark, ids=[entry.id for entry in entries], state=State.WORDS))
        return bool(entries)

    async def _put_vectors(self) -> bool:
        model = self._meaning.model
        entries = await self._waiting(State.WORDS, _VECTORS_AT_ONCE) if model else []
        if len(entries) == _VECTORS_AT_ONCE and all(entry.embedding_model == model for entry in entries):
            entries = await self._waiting(State.WORDS, _WORDS_AT_ONCE)  # Stored vectors need only be copied.
        kept = {e.id: e.embedding for e in entries if e.embedding and e.embedding_model == model}
        missing = [entry for entry in entries if entry.id not in kept]
        made = await self._meaning.embed([entry.passage for entry in missing]) if missing else []
        if not entries or made is None:
            return False
        new = dict(zip((entry.id for entry in missing), made, strict=True))
        vectors = kept | new
        await self._put(model, entries, [vectors[entry.id] for entry in entries])

        def store(db: Session) -> None:
            # An UPDATE, so that an entry forgotten meanwhile stays gone.
            if new:
                one = update(Entry).where(col(Entry.id) == bindparam("entry"))
                db.connection().execute(
                    one.values(embedding=bindparam("vector"), embedding_model=model),
                    [{"entry": id, "vector": vector} for id, vector in new.items()],
                )
            _mark(db, list(vectors), State.COMPLETE)

        await self._write(store)
        return True

    async def _waiting(self, state: State, limit: int) -> Sequence[Entry]:
        waiting = select(Entry).where(Entry.state == state).limit(limit)
        return await self._db.read(lambda db: db.exec(waiting).all())

    async def _put(self, shelf: str, entries: Sequence[Entry], contents: Sequence[str | Vector]) -> None:
        rows = [
            IndexRow(entry.id, entry.person_id, entry.kind, entry.project, entry.at, content)
            for entry, content in zip(entries, contents, strict=True)
        ]
        if await self._index.put(shelf, rows):
            self.doubt()  # If the shelf was deleted, it now holds these rows alone.
        self._writes += 1

    def _give_up(self, error: Unavailable) -> None:
        if str(error) != self._problem:
            log.warning("The index failed (%s), so search reads the database. `cuecard reindex` rebuilds it.", error)
        self.ready, self._problem = False, str(error)
        self._retry_at = time.monotonic() + _RETRY_SECONDS
        self.doubt()


def _parts(ids: list[str]) -> list[list[str]]:
    """Split ids into batches for short transactions, so that no reply waits long for the database."""
    return [ids[start : start + 1000] for start in range(0, len(ids), 1000)]


def _mark(db: Session, ids: list[str], state: State | None) -> None:
    if state is None:
        for id in ids:
            db.merge(Removal(id=id))
    else:
        db.exec(update(Entry).where(col(Entry.id).in_(ids)).values(state=int(state)))


def _clear_removals(db: Session, ids: list[str]) -> None:
    db.exec(delete(Removal).where(col(Removal.id).in_(ids)))
