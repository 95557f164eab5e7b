"""`cuecard backup`, `restore` and `move`. A backup is a zip of one SQLite file and the data folder's other files."""

import json
import os
import shutil
import sqlite3
import sys
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import gettempdir

from pydantic import SecretStr
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session, func, select

from bot.folder import open_database
from bot.presence import Use, uses_of
from bot.settings import Settings
from bot.wiring import open_agent
from core.backup.restore import restore as restore_rows
from core.backup.rows import lock_everything, replace_rows
from core.backup.scratch import scratch_in
from core.clock import SimulatedClock, SystemClock
from core.people import Person
from core.ports import Clock, SetupError
from core.store.checks import DATABASE_FILE, is_emptied
from core.store.database import Database
from core.store.schema import migrate, refuse_a_newer_file

_MANIFEST = "cuecard-backup.json"
_FOLDERS = ("credentials", "workspaces")
"""All that the data folder holds and SQL cannot give back."""
_REPLACED = "replaced"
_REAL_TIME = SystemClock()


async def backup(settings: Settings, target: Path | None, clock: Clock = _REAL_TIME) -> None:
    if not (settings.database_url or (settings.data / DATABASE_FILE).exists()):
        raise SetupError(f"There is nothing to back up in {settings.data}. Check CUECARD_DATA.")
    with open_database(settings, Use.BESIDE) as database, _explained("The backup failed"):
        print(await _write(database, settings.data, target or Path(), clock.now()))


async def _write(database: Database, data: Path, target: Path, made: datetime) -> Path:
    if target.is_dir():
        target = target / f"cuecard-{made:%Y%m%d-%H%M%S}.zip"
    elif target.exists() and not _is_a_backup(target):
        raise SetupError(f"{target} exists and is not a backup. Give another name.")
    target.parent.mkdir(parents=True, exist_ok=True)
    with scratch_in(target.parent, DATABASE_FILE) as scratch:
        copy, draft = Path(scratch, DATABASE_FILE), Path(scratch, "draft")
        await _snapshot(database, copy)
        draft.touch(mode=0o600)
        with draft.open("r+b") as file:
            with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
                archive.writestr(_MANIFEST, json.dumps({"made": made.isoformat()}))
                archive.write(copy, DATABASE_FILE)
                for path in (path for folder in _FOLDERS for path in data.glob(f"{folder}/**/*") if _is_plain(path)):
                    archive.write(path, path.relative_to(data))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    return target.absolute()


async def _snapshot(database: Database, copy: Path) -> None:
    if database.sqlite:
        with closing(sqlite3.connect(database.engine.url.database or "", timeout=30)) as original:
            original.execute("VACUUM INTO ?", [str(copy)])
        return
    with _opened(copy) as empty:
        await database.read(lambda db: replace_rows(db.connection(), empty))


async def restore(settings: Settings, source: Path, clock: Clock = _REAL_TIME) -> None:
    if source.is_dir():
        source = max(source.glob("cuecard-*.zip"), default=source)
    if not _is_a_backup(source):
        raise SetupError(f"{source} is not a backup that `cuecard backup` made, or is damaged.")
    refuse_a_newer_file(settings.data / DATABASE_FILE)
    with (
        _explained("Nothing was restored"),
        zipfile.ZipFile(source) as archive,
        scratch_in(Path(gettempdir()), DATABASE_FILE) as scratch,
    ):
        made = datetime.fromisoformat(json.loads(archive.read(_MANIFEST))["made"])
        archive.extractall(scratch)
        copy, replay = Path(scratch, DATABASE_FILE), SimulatedClock(clock.now())
        if not (copy.exists() and _is_intact(copy)):
            raise SetupError(f"{source} is damaged. Nothing was restored.")
        with _opened(copy) as old:
            if not settings.database_url:
                _set_aside_if_damaged(settings.data)
            async with open_agent(settings, Use.BESIDE, replay) as agent:
                database = agent.runtime.db
                if await database.read(_people):
                    (settings.data / _REPLACED).mkdir(mode=0o700, exist_ok=True)
                    kept = await _write(database, settings.data, settings.data / _REPLACED, clock.now())
                    print(f"What it replaces is kept in {kept}")
                done = await database.write(lambda db: restore_rows(db, agent.runtime, replay, old, made))
        for folder in _FOLDERS:
            _mirror(Path(scratch, folder), settings.data / folder)
    print(f"Restored the backup of {made:%Y-%m-%d %H:%M} UTC.")
    print(f"Approvals made void: {done.voided}. Messages that will not be repeated: {done.not_repeated}.")


async def move(settings: Settings) -> None:
    file = settings.data / DATABASE_FILE
    if not settings.database_url.get_secret_value().startswith("postgres"):
        raise SetupError("Set CUECARD_DATABASE_URL to the PostgreSQL database to move to.")
    if not file.exists():
        raise SetupError(f"There is no {file} to move. Check CUECARD_DATA.")

    def fill(db: Session) -> int:
        lock_everything(db.connection())
        if _people(db):
            raise SetupError("That PostgreSQL database already holds people. Give an empty one.")
        with old.engine.connect() as rows:
            replace_rows(rows, db.connection())
        return _people(db)

    with (
        open_database(settings.model_copy(update={"database_url": SecretStr("")}), Use.ALONE) as old,
        open_database(settings, Use.ALONE) as new,
        _explained("Nothing was moved"),
    ):
        people = await new.write(fill)
    print(f"Moved to PostgreSQL. People: {people}. Keep CUECARD_DATABASE_URL set, and delete {file} once all is well.")


def _people(db: Session) -> int:
    return db.exec(select(func.count()).select_from(Person)).one()


@contextmanager
def _opened(file: Path) -> Iterator[Connection]:
    """A SQLite file, brought to this version's format, in one transaction."""
    with closing(Database(file)) as database:
        migrate(database.engine, alone=True)
        with database.engine.begin() as connection:
            yield connection


def _is_a_backup(path: Path) -> bool:
    with suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        return _MANIFEST in archive.namelist()
    return False


def _is_intact(file: Path) -> bool:
    try:
        with closing(sqlite3.connect(file, timeout=30)) as database:
            return not is_emptied(file) and database.execute("PRAGMA quick_check").fetchone()[0] == "ok"
    except sqlite3.OperationalError:  # Locked, or out of space: that says nothing of the file.
        raise
    except sqlite3.DatabaseError:
        return False


def _set_aside_if_damaged(data: Path) -> None:
    file = data / DATABASE_FILE
    if file.exists() and not _is_intact(file):
        if uses_of(data):
            raise SetupError(f"{file} is damaged. Stop Cuecard, then restore.")
        folder = data / _REPLACED / f"damaged-{datetime.now(UTC):%Y%m%d-%H%M%S}"
        folder.mkdir(parents=True)
        for path in list(data.glob(f"{DATABASE_FILE}*")):
            path.rename(folder / path.name)
        print(f"The damaged database is kept in {folder}", file=sys.stderr)


def _mirror(source: Path, target: Path) -> None:
    if target.exists():
        shutil.rmtree(target)
    for path in filter(_is_plain, source.rglob("*")):
        copy = target / path.relative_to(source)
        target.mkdir(mode=0o700, exist_ok=True)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.touch(mode=0o600)
        shutil.copyfile(path, copy)


def _is_plain(path: Path) -> bool:
    return path.is_file() and not path.is_symlink()


@contextmanager
def _explained(outcome: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SetupError(f"{outcome}: {error.strerror} ({error.filename or 'while writing'}).") from None
    except (zipfile.BadZipFile, zlib.error, EOFError, json.JSONDecodeError):
        raise SetupError(f"{outcome}: the backup is damaged.") from None
    except (DBAPIError, sqlite3.Error) as error:
        raise SetupError(f"{outcome}: {str(getattr(error, 'orig', error)).splitlines()[0]}.") from None
