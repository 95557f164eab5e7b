"""Copies every table between two databases of this version."""

from sqlalchemy import Connection, delete, insert, select
from sqlmodel import SQLModel

_AT_A_TIME = 200


def lock_everything(target: Connection) -> None:
    """Lock all tables against writes. On SQLite, a write transaction already does."""
    if target.dialect.name == "postgresql":
        # Every transaction takes these two first, so none is caught halfway.
        names = ["lease", "person", *(table.name for table in SQLModel.metadata.sorted_tables)]
        target.exec_driver_sql(f"LOCK TABLE {', '.join(map(_quoted, names))} IN EXCLUSIVE MODE")


def replace_rows(source: Connection, target: Connection) -> None:
    """Replace all rows. Leases are not copied, so work that began earlier can no longer commit."""
    tables = SQLModel.metadata.sorted_tables
    for table in reversed(tables):
        target.execute(delete(table))
    for table in tables:
        if table.name == "lease":
            continue
        # In order, because a message points at earlier ones.
        rows = source.execute(select(table).order_by(*table.primary_key).execution_options(yield_per=_AT_A_TIME))
        for some in rows.mappings().partitions():
            target.execute(insert(table), [dict(row) for row in some])
        if target.dialect.name == "postgresql" and (serial := table.autoincrement_column) is not None:
            name, column = _quoted(table.name), serial.name
            counter = f"pg_get_serial_sequence('{name}', '{column}')"
            highest = f"(SELECT max({column}) FROM {name})"
            target.exec_driver_sql(f"SELECT setval({counter}, greatest(nextval({counter}), {highest}))")


def _quoted(name: str) -> str:
    return f'"{name}"'
