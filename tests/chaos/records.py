"""Reads the bot's database from outside, to aim a kill and to tell what it cut off."""

import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass

import psycopg

_HELD = """
SELECT inbox.message_id, CAST(inbox.steps AS TEXT), CAST(message.extra AS TEXT)
FROM inbox JOIN message ON message.id = inbox.message_id JOIN lease ON lease.name = inbox.lane
WHERE lease.token LIKE '{process}%' AND inbox.message_id IN (SELECT min(message_id) FROM inbox GROUP BY lane)
"""


@dataclass
class Turn:
    id: int
    steps: list
    extra: dict


class Records:
    def __init__(self, folder, url=None):
        self._file, self._url, self._connection = f"file:{folder}/cuecard.db?mode=ro", url, None

    def rows(self, query):
        if not self._url:
            # Read-only, so that what a kill leaves in the write-ahead log stays there for the bot.
            with closing(sqlite3.connect(self._file, uri=True, timeout=30)) as connection:
                return connection.execute(query).fetchall()
        self._connection = self._connection or psycopg.connect(self._url, autocommit=True)
        return self._connection.execute(query).fetchall()

    def count(self, rows):
        return self.rows(f"SELECT count(*) FROM {rows}")[0][0]

    def turns_of(self, process):
        """Those that the process with this id has begun and not finished."""
        rows = self.rows(_HELD.format(process=process))
        return [Turn(id, json.loads(steps), json.loads(extra)) for id, steps, extra in rows]

    def disconnect(self):
        if self._connection:
            self._connection.close()
        self._connection = None
