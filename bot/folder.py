"""Opening the data folder and its database."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from enum import Enum, auto

from filelock import FileLock, Timeout
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlmodel import Session

from bot.settings import Settings
from core.ports import SetupError
from core.store import leases
from core.store.database import Database
from core.store.schema import migrate


class Use(Enum):
    ALONE = auto()
    """Serving, or simulating time: refused while another process serves the folder."""
    ALONE_IF_FREE = auto()
    BESIDE = auto()


def _database(settings: Settings) -> Database:
    try:
        return Database(settings.database_url.get_secret_value() or f"sqlite:///{settings.data / 'cuecard.db'}")
    except (ArgumentError, ImportError, ValueError):
        raise SetupError("CUECARD_DATABASE_URL must look like postgresql://user:password@host/name.") from None


@contextmanager
def open_database(settings: Settings, use: Use) -> Iterator[Database]:
    with ExitStack() as stack:
        serving = FileLock(settings.data / "serving.lock")
        try:
            settings.data.mkdir(mode=0o700, parents=True, exist_ok=True)
            database = _database(settings)
            stack.callback(serving.release)
            stack.callback(database.close)
            # One process opens at a time, so that a short look at the serving lock is not taken for serving.
            with FileLock(settings.data / "opening.lock"):
                alone = _take(serving)
                if use is Use.ALONE and not alone:
                    raise SetupError(f"Another Cuecard is using {settings.data}. Stop it, or change CUECARD_DATA.")
                migrate(database.engine, alone=alone)
                if use is Use.BESIDE:
                    serving.release()
                elif alone and database.sqlite:
                    with Session(database.engine) as db, db.begin():
                        leases.release_all(db)
        except OSError as error:
            raise SetupError(f"CUECARD_DATA: cannot use {settings.data} ({error.strerror}).") from None
        except DBAPIError as error:
            cause = str(error.orig).splitlines()[0]
            raise SetupError(
                f"Cannot open the database ({cause}). Check CUECARD_DATA or CUECARD_DATABASE_URL."
            ) from None
        yield database


def _take(lock: FileLock) -> bool:
    try:
        lock.acquire(blocking=False)
    except Timeout:
        return False
    return True
