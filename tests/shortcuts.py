"""Set-up that a bot does once, and that thousands of tests would otherwise each do again.

It applies to pytest's own process. A test that starts a process gets the product with none of this.
"""

import asyncio
import sqlite3
import ssl
from contextlib import closing
from functools import cache

from sqlalchemy import event
from sqlalchemy.dialects.sqlite.pysqlite import SQLiteDialect_pysqlite
from sqlalchemy.util import LRUCache

from adapters.formats import Files
from adapters.ocr import LocalOcr
from bot import wiring
from core.store import engines, schema


class _SameDialect(SQLiteDialect_pysqlite):
    """SQLAlchemy keeps a compiled statement under the dialect object of its engine. These all count as one."""

    supports_statement_cache = True

    def __eq__(self, other):
        return isinstance(other, _SameDialect)

    def __hash__(self):
        return 0


def _share_statements_and_skip_syncing(patch):
    connect, statements = engines.connect, LRUCache(5000)

    def connect_quickly(url, **how):
        engine = connect(url, **how)
        if url.drivername == "sqlite":
            engine.dialect.__class__ = _SameDialect
            engine.update_execution_options(compiled_cache=statements)
            # Only a power cut could tell the difference.
            event.listen(engine, "connect", lambda connection, _: connection.execute("PRAGMA synchronous=OFF"))
        return engine

    patch.setattr(engines, "connect", connect_quickly)


def _copy_empty_tables(patch):
    create, made = schema._create, {}

    def create_or_copy(engine, tables, version):
        if engine.dialect.name != "sqlite":
            return create(engine, tables, version)
        key = (version, *tables.tables.values())
        with closing(engine.raw_connection()) as connection:
            if key in made:
                return made[key].backup(connection.driver_connection)
        create(engine, tables, version)
        made[key] = sqlite3.connect(":memory:", check_same_thread=False)
        with closing(engine.raw_connection()) as connection:
            return connection.driver_connection.backup(made[key])

    patch.setattr(schema, "_create", create_or_copy)


def _read_certificates_once(patch):
    create = ssl.create_default_context
    trusting = cache(lambda cafile: create(cafile=cafile))

    def create_or_share(*arguments, **named):
        return trusting(named["cafile"]) if not arguments and list(named) == ["cafile"] else create(*arguments, **named)

    patch.setattr(ssl, "create_default_context", create_or_share)


def _keep_readers_running(patch):
    """Agents share the child processes that read files and pictures, which end with this process."""
    files, ocr = Files(), LocalOcr()

    class KeptFiles(Files):
        def __init__(self):
            super().__init__()
            self._children = []
            self._free = asyncio.LifoQueue()
            for child in files._children:
                self._free.put_nowait(child)

    class KeptOcr(LocalOcr):
        def __init__(self):
            super().__init__()
            self._child = ocr._child

        async def close(self):
            if self._dismissal:
                self._dismissal.cancel()

    patch.setattr(wiring, "Files", KeptFiles)
    patch.setattr(wiring, "LocalOcr", KeptOcr)


def install(patch):
    _keep_readers_running(patch)
    _share_statements_and_skip_syncing(patch)
    _copy_empty_tables(patch)
    _read_certificates_once(patch)
