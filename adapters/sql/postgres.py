"""PostgreSQL, through a cursor (which takes one query and nothing else) in a read-only transaction."""

import re
from collections.abc import Mapping
from contextlib import closing

import psycopg

from adapters.sql.limits import SECONDS, TOKENS, capped
from core.ports import Rejected, Unavailable
from core.workspace.ports import Rows, Value

_MIGHTY = """
    SELECT pg_has_role(session_user, 'pg_read_server_files', 'member')
        OR pg_has_role(session_user, 'pg_write_server_files', 'member')
        OR pg_has_role(session_user, 'pg_execute_server_program', 'member')
        OR pg_has_role(session_user, 'pg_signal_backend', 'member')"""


def query(url: str, sql: str, values: Mapping[str, Value], most: int) -> Rows:
    bound: list[Value] = []

    def numbered(token: re.Match[str]) -> str:
        if token["value"] not in values:
            return token[0]
        bound.append(values[token["value"]])
        return f"${len(bound)}"

    try:
        db = psycopg.connect(url, connect_timeout=SECONDS)
    except psycopg.Error as error:
        # Its words may quote the address.
        refused = "authentication" in str(error) or "does not exist" in str(error)
        raise Unavailable("it refused the name or password" if refused else "no connection") from None
    try:
        # Closed without a commit.
        with closing(db):
            db.read_only = True
            db.execute(f"SET LOCAL statement_timeout = {SECONDS * 1000}")
            # Such a role can touch the server's files even in a read-only transaction.
            if db.execute(_MIGHTY).fetchone() != (False,):
                raise Rejected("its role is a superuser, or close to one. Connect with a role that can only read.")
            with psycopg.RawServerCursor(db, "asked") as cursor:
                cursor.execute(TOKENS.sub(numbered, sql).strip().rstrip(";").encode(), bound)
                return capped([each.name for each in cursor.description or ()], cursor.fetchmany(most + 1), most)
    except psycopg.Error as error:
        raise Rejected(error.diag.message_primary or type(error).__name__) from None
