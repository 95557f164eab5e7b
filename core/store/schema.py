"""Creates the database's tables, or migrates them to this version."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import Engine, MetaData, inspect, text

from core.ports import SetupError

MIGRATIONS = Path(__file__).parent / "migrations"
_NEWER = "This data was written by a newer Cuecard and was left untouched. Upgrade to open it."


def known_versions() -> list[str]:
    # Read from the file names, since importing Alembic would slow every start.
    return sorted(path.name.split("_")[0] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))


def stored_version(engine: Engine) -> str | None:
    with engine.connect() as connection:
        if not inspect(connection).has_table("alembic_version"):
            return None
        version: str | None = connection.execute(text("SELECT version_num FROM alembic_version")).scalar()
        return version


def refuse_a_newer_file(path: Path) -> None:
    """Raise `SetupError` if a newer Cuecard wrote this SQLite file. Opens it read-only, so that no byte changes."""
    how = "mode=ro" if path.with_name(f"{path.name}-wal").exists() else "immutable=1&mode=ro"
    # Whatever else is wrong with it is reported when it is opened.
    with suppress(sqlite3.Error), closing(sqlite3.connect(f"{path.absolute().as_uri()}?{how}", uri=True)) as file:
        for (stored,) in file.execute("SELECT version_num FROM alembic_version"):
            if stored not in known_versions():
                raise SetupError(_NEWER)


def _create(engine: Engine, tables: MetaData, version: str) -> None:
    with engine.begin() as connection:
        tables.create_all(connection, checkfirst=False)
        connection.execute(text("CREATE TABLE IF NOT EXISTS alembic_version (version_num VARCHAR(32) PRIMARY KEY)"))
        connection.execute(text("INSERT INTO alembic_version VALUES (:version)"), {"version": version})


def migrate(engine: Engine, *, alone: bool, tables: MetaData | None = None) -> None:
    """Bring the schema up to date. `alone` means that no other process is using this database.

    A caller that has imported every feature passes its `tables`, so that a first start need not load Alembic.
    """
    stored, known = stored_version(engine), known_versions()
    if stored == known[-1]:
        return
    if stored is not None and stored not in known:
        raise SetupError(_NEWER)
    if stored is not None and not alone:
        raise SetupError("An older Cuecard is serving this data. Stop it first, so that the data can be upgraded.")
    if stored is None and tables is not None:
        _create(engine, tables, known[-1])
        return

    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with engine.connect() as connection:
        if engine.dialect.name == "sqlite":
            # SQLite alters a table by dropping it, which would delete every row that points into it.
            connection.connection.cursor().execute("PRAGMA foreign_keys=OFF")
        try:
            with connection.begin():
                config.attributes["connection"] = connection
                command.upgrade(config, "head")
        finally:
            connection.invalidate()
