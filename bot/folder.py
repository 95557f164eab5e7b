"""Opens the data folder and its database."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from pathlib import Path

from sqlalchemy import MetaData
from sqlalchemy.exc import ArgumentError, DBAPIError

from bot.presence import FolderPresence, ServerPresence, Use, keeping_watch
from bot.settings import Settings
from core.ports import SetupError
from core.store.checks import DATABASE_FILE, damaged, is_damage, refuse_an_emptied_file
from core.store.database import Database
from core.store.schema import migrate, refuse_a_newer_file

__all__ = ["DATABASE_FILE", "Use", "open_database"]


def _database(settings: Settings) -> Database:
    try:
        return Database(settings.database_url.get_secret_value() or settings.data / DATABASE_FILE)
    except (ArgumentError, ValueError):
        raise SetupError("CUECARD_DATABASE_URL must look like postgresql://user:password@host/name.") from None


def _rivals(use: Use, *, sqlite: bool) -> set[Use]:
    if use is Use.ALONE:
        return set(Use) - {Use.BESIDE}
    if use is Use.SERVE and sqlite:
        return {Use.ALONE, Use.SERVE}
    return {Use.ALONE} if use in (Use.SERVE, Use.WORK) else set()


@contextmanager
def open_database(settings: Settings, use: Use, tables: MetaData | None = None) -> Iterator[Database]:
    with ExitStack() as stack:
        database = _database(settings)
        stack.callback(database.close)
        folder = FolderPresence(settings.data, database, use)
        stack.callback(folder.leave)
        server = None if database.sqlite else ServerPresence(database.engine, use)
        if server:
            stack.callback(server.leave)
        else:
            refuse_a_newer_file(Path(database.engine.url.database or ""))
        try:
            settings.data.mkdir(mode=0o700, parents=True, exist_ok=True)
            with folder.opening, server.opening() if server else nullcontext():
                others = (server or folder).others()
                if any(rival.value in others for rival in _rivals(use, sqlite=database.sqlite)):
                    raise SetupError(
                        "Another Cuecard is using this database. Stop it, or change CUECARD_DATABASE_URL."
                        if server
                        else f"Another Cuecard is using {settings.data}. Stop it, or change CUECARD_DATA."
                    )
                if database.sqlite:
                    refuse_an_emptied_file(Path(database.engine.url.database or ""))
                migrate(database.engine, alone=not others, tables=tables)
                folder.join()
                if server:
                    server.join()
                folder.release_dead_leases()
        except OSError as error:
            raise SetupError(f"CUECARD_DATA: cannot use {settings.data} ({error.strerror}).") from None
        except DBAPIError as error:
            if is_damage(error.orig):
                raise damaged(database.engine.url.database) from None
            cause = str(error.orig).splitlines()[0]
            raise SetupError(
                f"Cannot open the database ({cause}). Check CUECARD_DATA or CUECARD_DATABASE_URL."
            ) from None
        if use in (Use.SERVE, Use.WORK):
            stack.enter_context(keeping_watch(folder, server))
        # A transaction that is still running must end before this process counts as gone.
        stack.callback(database.finish)
        yield database
