"""Connections to SQLite and to PostgreSQL, set up to behave alike."""

import json
import sqlite3
import time
from functools import partial
from typing import Any

from sqlalchemy import URL, Engine, event, make_url
from sqlalchemy.exc import ProgrammingError
from sqlmodel import create_engine

_LOCKED_SECONDS = 30
_POSTGRES_DEFAULTS = {
    "application_name": "cuecard",
    "client_encoding": "utf8",
    "connect_timeout": "5",
    # A server that vanishes without a word is noticed within half a minute.
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "3",
    "tcp_user_timeout": "30000",
}


def parse(address: str) -> URL:
    """Normalise a SQLite or PostgreSQL URL to the driver that we use. Raises `ValueError` for other databases."""
    url = make_url(address)
    kind = url.drivername.partition("+")[0]
    if kind == "sqlite":
        return url.set(drivername=kind)
    if kind not in ("postgres", "postgresql"):
        raise ValueError(kind)
    query = {**_POSTGRES_DEFAULTS, **url.query}
    if ssl := query.pop("ssl", None):  # asyncpg's name for it
        query["sslmode"] = {"true": "require", "false": "disable"}.get(str(ssl).lower(), ssl)
    return url.set(drivername="postgresql+psycopg", query=query)


def connect(url: URL, *, writing: bool) -> Engine:
    return (_sqlite if url.drivername == "sqlite" else _postgres)(url, writing)


def _create(url: URL, **options: Any) -> Engine:
    # Unless parameters are hidden, errors carry people's text into the log.
    return create_engine(url, hide_parameters=True, json_serializer=partial(json.dumps, ensure_ascii=False), **options)


def _sqlite(url: URL, writing: bool) -> Engine:
    engine = _create(
        url, connect_args={"timeout": _LOCKED_SECONDS, "check_same_thread": False, "isolation_level": None}
    )

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: Any) -> None:
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")
        connection.execute(f"PRAGMA query_only={not writing}")

    def begin(dbapi_connection: Any) -> None:
        driver = dbapi_connection.driver_connection
        _begin_writing(driver) if writing else driver.execute("BEGIN")

    # Not as a listener for "begin": once an engine has one, every statement looks for listeners of its own.
    engine.dialect.do_begin = begin  # type: ignore[method-assign]

    @event.listens_for(engine, "handle_error")
    def tell_bugs_from_outages(context: Any) -> None:
        # SQLite raises one error class for a bad statement and a full disk. Only the second is worth retrying.
        if getattr(context.original_exception, "sqlite_errorname", "") == "SQLITE_ERROR":
            raise ProgrammingError(context.statement, None, context.original_exception)

    return engine


def _begin_writing(driver: sqlite3.Connection) -> None:
    """Take the write lock up front. Upgrading a read lock later fails at once if another process has written."""
    deadline = time.monotonic() + _LOCKED_SECONDS
    # Poll ourselves: SQLite's own wait slows to ten tries a second, and misses the gaps between an import's writes.
    driver.execute("PRAGMA busy_timeout=8")
    try:
        while not driver.in_transaction:
            try:
                driver.execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError as error:
                if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                    raise
    finally:
        driver.execute(f"PRAGMA busy_timeout={_LOCKED_SECONDS * 1000}")


def _postgres(url: URL, writing: bool) -> Engine:
    engine = _create(url, pool_pre_ping=True, isolation_level="READ COMMITTED" if writing else "REPEATABLE READ")

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: Any) -> None:
        connection.execute("SET TIME ZONE 'UTC'")
        if writing:
            # A process that freezes in a transaction must not keep a person's row locked for ever.
            connection.execute("SET idle_in_transaction_session_timeout = '60s'")
        connection.commit()
        connection.read_only = not writing

    @event.listens_for(engine, "before_cursor_execute", retval=True)
    def drop_nul(connection: Any, cursor: Any, statement: str, values: Any, context: Any, many: bool) -> Any:
        return statement, _without_nul(values)

    @event.listens_for(engine, "handle_error")
    def tell_bugs_from_outages(context: Any) -> None:
        # An oversized value or statement raises the same class as an outage, and would be retried for ever.
        error = context.original_exception
        if (getattr(error, "sqlstate", "") or "").startswith("54") or "number of parameters" in str(error):
            raise ProgrammingError(context.statement, None, error)

    return engine


def _without_nul(values: Any) -> Any:
    """Strip NUL from statement parameters, since PostgreSQL refuses it in text."""
    if isinstance(values, dict):
        return {name: each.replace("\0", "") if isinstance(each, str) else each for name, each in values.items()}
    return [_without_nul(each) for each in values] if isinstance(values, list) else values
