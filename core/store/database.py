"""Transactions. Each is a plain function run on a database thread, so none can stay open across an await."""

import asyncio
import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from sqlalchemy import Engine, event
from sqlalchemy.exc import InterfaceError, OperationalError, ProgrammingError
from sqlmodel import Session, SQLModel, create_engine

T = TypeVar("T")

OUTAGE = (OperationalError, InterfaceError)
"""The database is away, locked or full. That is no fault of the work in hand, which is tried again."""

_THREADS = 4


def _engine(url: str, *, writing: bool) -> Engine:
    sqlite = url.startswith("sqlite")
    engine = create_engine(
        url,
        hide_parameters=True,  # or errors would carry people's text into the log
        json_serializer=partial(json.dumps, ensure_ascii=False),
        pool_pre_ping=not sqlite,
        connect_args={"timeout": 30, "check_same_thread": False, "isolation_level": None} if sqlite else {},
    )
    if sqlite:

        @event.listens_for(engine, "connect")
        def configure(connection: Any, _: Any) -> None:
            for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
                connection.execute(f"PRAGMA {pragma}")
            connection.execute(f"PRAGMA query_only={not writing}")

        @event.listens_for(engine, "begin")
        def begin(connection: Any) -> None:
            # A writer that starts as a reader fails at once, without waiting, if another process wrote meanwhile.
            connection.connection.driver_connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")

        @event.listens_for(engine, "handle_error")
        def tell_bugs_from_outages(context: Any) -> None:
            # SQLite reports a faulty statement as it does a full disk, and trying that again would never end.
            if getattr(context.original_exception, "sqlite_errorname", "") == "SQLITE_ERROR":
                raise ProgrammingError(context.statement, None, context.original_exception)

    return engine


class Database:
    def __init__(self, url: str) -> None:
        self.sqlite = url.startswith("sqlite")
        self.engine = _engine(url, writing=True)
        self._reading_engine = _engine(url, writing=False)
        self._writers = ThreadPoolExecutor(1 if self.sqlite else _THREADS, "sql-write")
        self._readers = ThreadPoolExecutor(_THREADS, "sql-read")

    async def write(self, work: Callable[[Session], T]) -> T:
        """Run `work` in one transaction, committed durably unless it raises."""
        loop = asyncio.get_running_loop()

        def run() -> T:
            with Session(self.engine, expire_on_commit=False) as db, db.begin():
                result = work(db)
            for callback in db.info.get("after", ()):
                loop.call_soon_threadsafe(callback)
            return result

        return await loop.run_in_executor(self._writers, run)

    async def read(self, work: Callable[[Session], T]) -> T:
        def run() -> T:
            with Session(self._reading_engine, autoflush=False) as db:
                return work(db)

        return await asyncio.get_running_loop().run_in_executor(self._readers, run)

    def glance(self, work: Callable[[Session], T]) -> T:
        """One small indexed read on the caller's own thread, for code that cannot await."""
        with Session(self._reading_engine, autoflush=False) as db:
            return work(db)

    def close(self) -> None:
        self._writers.shutdown()
        self._readers.shutdown()
        self._reading_engine.dispose()
        self.engine.dispose()


def after_commit(db: Session, callback: Callable[[], object]) -> None:
    """Call back on the event loop, and only if this transaction commits."""
    db.info.setdefault("after", []).append(callback)


def upsert(db: Session, table: type[SQLModel]) -> Any:
    """An INSERT that has `on_conflict_do_update` and `on_conflict_do_nothing`."""
    if db.get_bind().dialect.name == "sqlite":
        from sqlalchemy.dialects import sqlite

        return sqlite.insert(table)
    from sqlalchemy.dialects import postgresql

    return postgresql.insert(table)
