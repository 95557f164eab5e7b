"""Tracks which processes use an installation. Each holds a lock that is released when it exits or crashes."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import Enum
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session

from core.store import leases
from core.store.database import Database

_OPENING, _RUNNING, _ALONE, _ANY = (0x6375_6563_0000 + number for number in range(4))
_ROUND_SECONDS = 2


class Use(Enum):
    ALONE = "alone"
    """Simulating time, or moving the data: nothing may serve or work meanwhile."""
    SERVE = "serve"
    """One at a time on SQLite, and any number on PostgreSQL."""
    WORK = "work"
    ALONE_IF_FREE = "chat"
    """Works like a worker, and is never refused."""
    BESIDE = "beside"


class FolderPresence:
    """Tracks the processes that share a data folder, with file locks."""

    def __init__(self, data: Path, database: Database, use: Use) -> None:
        self._folder = data / "running"
        self._database = database
        self._mine = FileLock(self._folder / f"{database.process}.{use.value}", thread_local=False)
        self.opening = FileLock(data / "opening.lock")
        """One process arrives at a time."""

    def others(self) -> set[str]:
        return uses_of(self._folder.parent)

    def join(self) -> None:
        self._folder.mkdir(exist_ok=True)
        self._mine.acquire()

    def release_dead_leases(self) -> None:
        """Release the leases of crashed processes, so that their work resumes without waiting for expiry."""
        for path in self._files():
            if not _is_locked(path):
                with suppress(DBAPIError):
                    with Session(self._database.engine) as db, db.begin():
                        leases.release_all(db, path.stem)
                    path.unlink(missing_ok=True)

    def leave(self) -> None:
        if self._mine.is_locked:
            self._mine.release()
            if not self._database.has_leased:
                Path(self._mine.lock_file).unlink(missing_ok=True)

    def _files(self) -> list[Path]:
        return [path for path in self._folder.glob("*.*") if path.stem != self._database.process]


def uses_of(data: Path) -> set[str]:
    return {path.suffix[1:] for path in data.glob("running/*.*") if _is_locked(path)}


def _is_locked(path: Path) -> bool:
    try:
        with FileLock(path, blocking=False):
            return False
    except Timeout:
        return True


class ServerPresence:
    """Tracks the processes that share a PostgreSQL database, on any machine, with advisory locks."""

    def __init__(self, engine: Engine, use: Use) -> None:
        self._engine, self._use = engine, use
        self._connection: Connection | None = None

    @contextmanager
    def opening(self) -> Iterator[None]:
        """Let one process start at a time, so that only one migrates."""
        self._ask("pg_advisory_lock", _OPENING)
        yield
        self._ask("pg_advisory_unlock", _OPENING)

    def others(self) -> set[str]:
        held = ((Use.ALONE, _ALONE), (Use.WORK, _RUNNING), (Use.BESIDE, _ANY))
        return {use.value for use, key in held if not self._is_free(key)}

    def join(self) -> None:
        for key in {Use.ALONE: (_ANY, _ALONE), Use.BESIDE: (_ANY,)}.get(self._use, (_ANY, _RUNNING)):
            self._ask("pg_advisory_lock_shared", key)

    def renew(self) -> None:
        """Take the lock again if it was lost, as it is when the server restarts."""
        try:
            if self._connection is None:
                self.join()
            else:
                self._connection.exec_driver_sql("SELECT 1")
        except DBAPIError:
            self.leave()

    def leave(self) -> None:
        if connection := self._connection:
            self._connection = None
            with suppress(DBAPIError):
                # The server would notice a closed connection only a moment later.
                if not connection.invalidated:
                    connection.exec_driver_sql("SELECT pg_advisory_unlock_all()")
            connection.invalidate()
            connection.close()

    def _is_free(self, key: int) -> bool:
        return bool(self._ask("pg_try_advisory_lock", key) and self._ask("pg_advisory_unlock", key))

    def _ask(self, function: str, key: int) -> object:
        if self._connection is None:
            self._connection = self._engine.connect().execution_options(isolation_level="AUTOCOMMIT")
        return self._connection.exec_driver_sql(f"SELECT {function}({key})").scalar()


@contextmanager
def keeping_watch(folder: FolderPresence, server: ServerPresence | None) -> Iterator[None]:
    stop = threading.Event()

    def watch() -> None:
        while not stop.wait(_ROUND_SECONDS):
            if server:
                server.renew()
            with suppress(OSError), folder.opening.acquire(blocking=False):
                folder.release_dead_leases()

    thread = threading.Thread(target=watch, name="presence", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()
