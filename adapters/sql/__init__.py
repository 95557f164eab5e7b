"""Read-only SQL. The database engine enforces that; statements are never judged by their text."""

import asyncio
from collections.abc import Mapping

from adapters.sql import sqlite
from core.workspace.ports import Rows, SqlTarget, Value


async def query(place: SqlTarget, sql: str, values: Mapping[str, Value], most: int) -> Rows:
    if isinstance(place, str) and "://" in place:
        return await asyncio.to_thread(_ask_postgres, place, sql, values, most)
    return await asyncio.to_thread(sqlite.query, place, sql, values, most)


def _ask_postgres(url: str, sql: str, values: Mapping[str, Value], most: int) -> Rows:
    from adapters.sql import postgres

    return postgres.query(url, sql, values, most)


async def columns(place: SqlTarget) -> dict[str, list[str]]:
    if isinstance(place, str) and "://" in place:
        listing = """
            SELECT CASE table_schema WHEN 'public' THEN '' ELSE table_schema || '.' END || table_name,
                column_name, data_type
            FROM information_schema.columns WHERE table_schema NOT IN ('pg_catalog', 'information_schema')
            ORDER BY 1, ordinal_position"""
        rows = (await query(place, listing, {}, 2000)).rows
    else:
        rows = await asyncio.to_thread(sqlite.columns, place)
    tables: dict[str, list[str]] = {}
    for table, column, kind in rows:
        tables.setdefault(str(table), []).append(f"{column} ({kind})" if kind else str(column))
    return tables
