"""The first release's rows survive every migration, on PostgreSQL too where `make test-grown` has started it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from sqlalchemy import MetaData, create_engine, func, select
from sqlmodel import SQLModel

from core.store import schema
from core.store.database import Database

DUMP = Path(__file__).parents[1] / "kept/0.1.0/cuecard.sql"


def tables_of(connection):
    found = MetaData()
    found.reflect(connection)
    return {table.name: table for table in found.sorted_tables if table.name != "alembic_version"}


def test_the_first_releases_rows_are_migrated_to_the_declared_tables(servers, tmp_path):
    with closing(sqlite3.connect(tmp_path / "released.db")) as file:
        file.executescript(DUMP.read_text(encoding="utf-8"))
    released = create_engine(f"sqlite:///{tmp_path}/released.db")
    with released.connect() as source:
        rows = {name: list(map(dict, source.execute(select(t)).mappings())) for name, t in tables_of(source).items()}
    released.dispose()
    assert rows["reminder"]

    with closing(Database(servers.get("database_url") or tmp_path / "cuecard.db")) as db:
        with db.engine.begin() as connection:
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(schema.MIGRATIONS))
            command.upgrade(config, "0001")
            for name, table in tables_of(connection).items():
                if rows[name]:
                    connection.execute(table.insert(), rows[name])

        schema.migrate(db.engine, alone=True)

        with db.engine.connect() as connection:
            assert compare_metadata(MigrationContext.configure(connection), SQLModel.metadata) == []
            tables = tables_of(connection)
            counts = {name: connection.scalar(select(func.count()).select_from(tables[name])) for name in rows}
    assert counts == {name: len(each) for name, each in rows.items()}
