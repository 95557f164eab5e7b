"""Diagnoses database faults, each with its cause and remedy. `cuecard health` imports only this."""

import os
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from core.ports import SetupError

DATABASE_FILE = "cuecard.db"

_PROBE_BYTES = 64 * 1024
_RESTORE = "Stop Cuecard and run `cuecard restore BACKUP`"


def is_damage(error: BaseException | None) -> bool:
    name, state = getattr(error, "sqlite_errorname", ""), getattr(error, "sqlstate", "")
    return name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")) or state in ("XX001", "XX002")


def damaged(what: object) -> SetupError:
    return SetupError(f"{what} is damaged. {_RESTORE}, which keeps a copy of what it replaces.")


def explained(error: BaseException | None) -> SetupError:
    """Explain the driver's error on a write."""
    if is_damage(error):
        return damaged("The database")
    # Only the error's name, since `/healthz` shows this to anybody, and its words may hold an address.
    name = getattr(error, "sqlite_errorname", "") or type(error).__name__
    if name == "SQLITE_FULL" or getattr(error, "sqlstate", "") == "53100":
        return SetupError("The database's disk is full. Make room, and work goes on by itself.")
    return SetupError(
        f"The database takes no writes ({name}). Check that its disk has room and is writable, and that it is running."
    )


def is_emptied(file: Path) -> bool:
    return file.is_file() and file.stat().st_size == 0


def refuse_an_emptied_file(file: Path) -> None:
    """Refuse an emptied database file, which SQLite would silently treat as a new one."""
    if is_emptied(file):
        raise SetupError(f"{file} is empty (0 bytes), so its data is lost. {_RESTORE}, or delete it to start afresh.")


def read_through(file: Path, seconds: float) -> None:
    """Look for damage in a SQLite file that is in use, as far as can be read in that time."""
    refuse_an_emptied_file(file)
    until = time.monotonic() + seconds
    try:
        with closing(sqlite3.connect(f"{file.absolute().as_uri()}?mode=ro", uri=True, timeout=seconds)) as database:
            database.set_progress_handler(lambda: time.monotonic() > until, 1000)
            if database.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise damaged(file)
    except sqlite3.Error as error:
        # Running out of time, or finding it locked, says nothing of the file.
        if is_damage(error):
            raise damaged(file) from None


def try_the_disk(folder: Path) -> None:
    try:
        with tempfile.TemporaryFile(dir=folder) as probe:
            probe.write(os.urandom(_PROBE_BYTES))
            probe.flush()
            os.fsync(probe.fileno())
    except OSError as error:
        if isinstance(error, PermissionError | FileNotFoundError | NotADirectoryError):
            cure = "Set CUECARD_DATA to a folder of your own."
        else:
            cure = "If the disk is full, make room, or move CUECARD_DATA."
        raise SetupError(f"Cannot write in {folder} ({error.strerror}). {cure}") from None
