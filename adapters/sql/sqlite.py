"""A SQLite file, or a spreadsheet's sheets in memory, behind an authorizer that allows only reading."""

import re
import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from datetime import date
from datetime import time as clock
from pathlib import Path

from adapters.sql.limits import SECONDS, TOKENS, capped
from core.material import Cell, Table
from core.ports import Rejected, Unavailable
from core.workspace.ports import Rows, SqlTarget, Value, quoted

_READING = {sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_RECURSIVE, sqlite3.SQLITE_FUNCTION}
_NOT_READING = {"load_extension", "fts3_tokenizer"}
_TYPES = {"integer": "INTEGER", "number": "REAL", "boolean": "BOOLEAN", "text": "TEXT"}
_LONGEST_VALUE = 1_000_000


def _stored(cell: Cell) -> Value:
    if isinstance(cell, date | clock):
        return str(cell)
    return float(cell) if isinstance(cell, int) and abs(cell) >= 2**63 else cell


def _fill(db: sqlite3.Connection, sheets: Sequence[Table]) -> None:
    for sheet in sheets:
        # SQLite takes "Total" and "total" for one name.
        lower = [name.lower() for name in sheet.header]
        names = [f"{name} {at + 1}" if lower[at] in lower[:at] else name for at, name in enumerate(sheet.header)]
        kinds = (_TYPES.get(kind, f"{kind.upper()} TEXT") for kind in sheet.types)
        columns = ", ".join(f"{quoted(name)} {kind}" for name, kind in zip(names, kinds, strict=True))
        db.execute(f"CREATE TABLE {quoted(sheet.name)} ({columns})")
        insert = f"INSERT INTO {quoted(sheet.name)} VALUES ({', '.join('?' * len(names))})"
        db.executemany(insert, (tuple(map(_stored, row)) for row in sheet.rows))
    if sheets and all(sheet.name.lower() != "data" for sheet in sheets):
        db.execute(f"CREATE VIEW data AS SELECT * FROM {quoted(sheets[0].name)}")
    db.commit()


@contextmanager
def _opened(place: SqlTarget) -> Iterator[sqlite3.Connection]:
    if isinstance(place, str) and not Path(place).is_file():
        raise Unavailable("its file is missing")
    address = f"{Path(place).as_uri()}?mode=ro" if isinstance(place, str) else ":memory:"
    try:
        with closing(sqlite3.connect(address, uri=True)) as db:
            db.text_factory = lambda data: data.decode(errors="replace")
            if not isinstance(place, str):
                _fill(db, place)
            db.execute("PRAGMA query_only = ON")
            db.execute("PRAGMA trusted_schema = OFF")
            db.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
            db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _LONGEST_VALUE)
            deadline = time.monotonic() + SECONDS
            db.set_progress_handler(lambda: time.monotonic() > deadline, 1000)
            yield db
    except (sqlite3.Error, ValueError, OverflowError) as error:
        if str(error) == "interrupted":
            raise Rejected(f"it took more than {SECONDS} s") from None
        raise Rejected("only SELECT is allowed" if "authoriz" in str(error) else str(error)) from None


def _authorize(action: int, first: str | None, second: str | None, *_: str | None) -> int:
    allowed = action in _READING and not (action == sqlite3.SQLITE_FUNCTION and second in _NOT_READING)
    return sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY


def _strictly(token: re.Match[str]) -> str:
    """SQLite reads a "name" that no column has as a string, so that a renamed column would add up to 0."""
    return token[0] if token["name"] is None else quoted(token["name"].replace('""', '"'))


def query(place: SqlTarget, sql: str, values: Mapping[str, Value], most: int) -> Rows:
    with _opened(place) as db:
        db.set_authorizer(_authorize)
        cursor = db.execute(TOKENS.sub(_strictly, sql), dict(values))
        if cursor.description is None:
            raise Rejected("only SELECT is allowed")
        return capped([each[0].replace("`", "") for each in cursor.description], cursor, most)


def columns(place: SqlTarget) -> list[tuple[Value, ...]]:
    kinds = "'table', 'view'" if isinstance(place, str) else "'table'"
    with _opened(place) as db:
        return db.execute(
            "SELECT t.name, c.name, lower(c.type) FROM sqlite_master t, pragma_table_info(t.name) c "
            f"WHERE t.type IN ({kinds}) AND t.name NOT LIKE 'sqlite!_%' ESCAPE '!' LIMIT 2000"
        ).fetchall()
