"""Runs transactions. Each is a plain function on a database thread, so none can stay open across an await."""

import asyncio
import logging
import sqlite3
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import URL, Insert, event, insert
from sqlalchemy.exc import InterfaceError, OperationalError
from sqlmodel import Session, SQLModel

from core.store import checks, engines
from core.store.columns import new_id

log = logging.getLogger(__name__)

T = TypeVar("T")

OUTAGE = (OperationalError, InterfaceError)
"""The errors of a database that is down, locked or full. The work is not at fault, and is tried again."""

_THREADS = 4
_REST_SECONDS = 0.02
"""Between two slices: long enough for another process, which tries every 8 ms, to take SQLite's lock."""
_SCRUBBED_A_SECOND = 20_000_000
_CHECKPOINT_TRIES = 10


class Database:
    def __init__(self, place: str | Path) -> None:
        """`place` is a database URL, or the path of a SQLite file."""
        url = URL.create("sqlite", database=str(place)) if isinstance(place, Path) else engines.parse(place)
        self.sqlite = url.drivername == "sqlite"
        self.process = new_id()
        """Identifies this process in the tokens of its leases."""
        self.has_leased = False
        self.engine = engines.connect(url, writing=True)
        self._reading_engine = engines.connect(url, writing=False)
        self._writers = ThreadPoolExecutor(1 if self.sqlite else _THREADS, "sql-write")
        self._readers = ThreadPoolExecutor(_THREADS, "sql-read")
        self._waiting: deque[tuple[Future[Any], Callable[[], Any]]] = deque()
        self._ending = False
        self._watcher: sqlite3.Connection | None = None
        self.damaged = False
        """Some statement has found the data itself broken."""
        for engine in (self.engine, self._reading_engine):
            event.listen(engine, "handle_error", self._note_damage)

    def _note_damage(self, context: Any) -> None:
        if checks.is_damage(context.original_exception) and not self.damaged:
            self.damaged = True
            log.error("%s", checks.damaged("The database"))

    async def write(self, work: Callable[[Session], T]) -> T:
        """Run `work` in one transaction, committed durably unless it raises. For long work, see `core.tools.slices`."""
        loop = asyncio.get_running_loop()

        def commit(db: Session) -> None:
            db.commit()
            for callback in db.info.pop("after", ()):
                loop.call_soon_threadsafe(callback)

        def run() -> T:
            info = {"began": time.monotonic(), "commit": commit, "wait": self._run_the_waiting}
            with Session(self.engine, expire_on_commit=False, info=info) as db:
                result = work(db)
                commit(db)
            return result

        outcome: Future[T] = Future()
        self._waiting.append((outcome, run))
        self._writers.submit(self._run_next)
        return await asyncio.wrap_future(outcome)

    def _run_next(self) -> None:
        with suppress(IndexError):  # It was run between the slices of an earlier one.
            outcome, run = self._waiting.popleft()
            if outcome.set_running_or_notify_cancel():
                try:
                    outcome.set_result(run())
                except BaseException as error:
                    outcome.set_exception(error)

    def _run_the_waiting(self) -> None:
        """On the thread of the work that waits, since SQLite's writers have only the one."""
        if self._ending:
            raise CancelledError
        for _ in range(2):  # One transaction often leads to the next, as a reminder does to its send.
            for _ in range(len(self._waiting)):
                self._run_next()
            time.sleep(_REST_SECONDS / 2)

    async def read(self, work: Callable[[Session], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._readers, self.read_blocking, work)

    def read_blocking(self, work: Callable[[Session], T]) -> T:
        """Run one small indexed read on the caller's thread, for code that cannot await."""
        with Session(self._reading_engine, autoflush=False) as db:
            result = work(db)
            # The connection refuses statements that write. These changes would be dropped without a word.
            if changed := [*db.new, *db.deleted, *filter(db.is_modified, db.dirty)]:
                raise RuntimeError(f"A read changed a {type(changed[0]).__name__}. Use a write.")
            return result

    def version(self) -> int | None:
        """A number that changes with any process's commit, or None if that cannot be told. It never waits."""
        if not self.sqlite or self._ending:
            return None
        try:
            # A connection of its own, because SQLite counts for each connection, and only the commits of others.
            if self._watcher is None:
                address = Path(self.engine.url.database or "").absolute().as_uri() + "?mode=rw"
                self._watcher = sqlite3.connect(address, timeout=0, check_same_thread=False, uri=True)
            return int(self._watcher.execute("PRAGMA data_version").fetchall()[0][0])
        except sqlite3.Error:
            return None

    def seconds_to_scrub(self) -> float:
        """A cautious guess at how long `scrub` makes other writes wait."""
        return Path(self.engine.url.database or "").stat().st_size / _SCRUBBED_A_SECOND if self.sqlite else 0

    async def scrub(self) -> bool:
        """Remove deleted text from SQLite's files. Returns False if an open reader prevented it.

        Other writes wait for the rewrite alone. The log is copied back beside them, and then emptied between them.
        """
        if not self.sqlite:
            return True
        loop = asyncio.get_running_loop()
        # secure_delete misses the copies that stay behind when rows move between pages.
        await loop.run_in_executor(self._writers, self._maintain, "VACUUM", "wal_autocheckpoint", 0)
        for _ in range(_CHECKPOINT_TRIES):
            await asyncio.to_thread(self._maintain, "PRAGMA wal_checkpoint(PASSIVE)", "busy_timeout", 0)
            empty = "PRAGMA wal_checkpoint(TRUNCATE)"
            if not (await loop.run_in_executor(self._writers, self._maintain, empty, "busy_timeout", 50))[0]:
                return True
        return False

    def _maintain(self, statement: str, setting: str, value: int) -> Any:
        """Run a statement outside any transaction, with one setting changed meanwhile. Returns its first row."""
        with closing(self.engine.raw_connection()) as connection:
            cursor: Any = connection.cursor()
            [usual] = cursor.execute(f"PRAGMA {setting}").fetchone()
            cursor.execute(f"PRAGMA {setting}={value}")
            try:
                return cursor.execute(statement).fetchone()
            finally:
                cursor.execute(f"PRAGMA {setting}={usual}")

    def finish(self) -> None:
        """Wait for the transactions that are running. Long work stops at the end of its slice."""
        self._ending = True
        self._writers.shutdown()
        self._readers.shutdown()

    def close(self) -> None:
        self.finish()
        if self._watcher:
            self._watcher.close()
        self._reading_engine.dispose()
        self.engine.dispose()


def commit_and_wait(db: Session) -> None:
    """Commit what `Database.write` has done so far, and let the transactions that are waiting go first."""
    db.info["commit"](db)
    db.info["wait"]()


def after_commit(db: Session, callback: Callable[[], object]) -> None:
    """Run `callback` on the event loop after this transaction commits. It is dropped on rollback."""
    db.info.setdefault("after", []).append(callback)


def insert_rows(db: Session, table: type[SQLModel], *rows: dict[str, Any]) -> None:
    """Insert rows without loading them as objects, at a quarter of the cost of `db.add`."""
    if rows:
        db.connection().execute(_insert(table), list(rows))


@cache
def _insert(table: type[SQLModel]) -> Insert:
    return insert(table)


def upsert(db: Session, table: type[SQLModel]) -> Any:
    """An INSERT that has `on_conflict_do_update` and `on_conflict_do_nothing`."""
    if db.get_bind().dialect.name == "sqlite":
        from sqlalchemy.dialects import sqlite

        return sqlite.insert(table)
    from sqlalchemy.dialects import postgresql

    return postgresql.insert(table)
