"""One LanceDB table for the words, and one for each model's vectors. Loaded only in the index's process."""

import hashlib
from datetime import timedelta
from typing import Any

import lancedb
import numpy as np
import pyarrow as pa
from lancedb.expr import col, lit
from lancedb.index import FTS, Bitmap
from lancedb.query import MatchQuery

from core.ports import Unavailable
from core.search.ports import WORDS, IndexRow, Scope, Vector

# The prefix keeps us off other tables at the same address.
_PREFIX = "cuecard_"
# Core has already cut the text into terms, the same way for the index and for rows not yet in it.
_AS_GIVEN = FTS(
    base_tokenizer="whitespace",
    lower_case=False,
    stem=False,
    remove_stop_words=False,
    ascii_folding=False,
    max_token_length=200,
)


def _name(shelf: str) -> str:
    return _PREFIX + (shelf if shelf == WORDS else hashlib.sha256(shelf.encode()).hexdigest()[:16])


class Shelves:
    def __init__(self, uri: str) -> None:
        self._uri = uri
        self._connect()

    def _connect(self) -> None:
        self._open: dict[str, Any] = {}
        self._db = lancedb.connect(
            self._uri,
            # Without an interval, another process's writes would never be seen.
            read_consistency_interval=timedelta(0),
            session=lancedb.Session(index_cache_size_bytes=128 << 20, metadata_cache_size_bytes=32 << 20),
        )

    def names(self) -> list[str]:
        return [name for name in self._db.list_tables().tables if name.startswith(_PREFIX)]

    def _table(self, name: str) -> Any:
        if name not in self._open:
            self._open[name] = self._db.open_table(name)
        return self._open[name]

    def find(self, shelf: str, scope: Scope, like: str | Vector, limit: int) -> list[str]:
        try:
            return self._find(shelf, scope, like, limit)
        except Exception:
            # A scrub or a rebuild took away the files of the version that was being read.
            self._connect()
            if _name(shelf) not in self.names():
                raise Unavailable("the index is not built yet") from None
            return self._find(shelf, scope, like, limit)

    def _find(self, shelf: str, scope: Scope, like: str | Vector, limit: int) -> list[str]:
        table = self._table(_name(shelf))
        if isinstance(like, str):
            match = MatchQuery(like, "terms")  # type: ignore[call-arg]
            query = table.search(match, query_type="fts").select(["id", "_score"])
        else:
            query = table.search(np.frombuffer(like, "<f4")).distance_type("dot").select(["id", "_distance"])
        return list(query.where(_within(scope), prefilter=True).limit(limit).to_arrow()["id"].to_pylist())

    def ids(self, shelf: str) -> list[str]:
        name = _name(shelf)
        self._connect()  # Whoever asks doubts what is there, and a table made anew reuses version numbers.
        if name not in self.names():
            return []
        return list(self._table(name).search().select(["id"]).limit(None).to_arrow()["id"].to_pylist())

    def put(self, shelf: str, rows: list[IndexRow]) -> bool:
        name, data = _name(shelf), _columns(rows)
        if new := name not in self.names():
            self._connect()
            self._open[name] = self._db.create_table(name, data)
        else:
            self._table(name).merge_insert("id").when_not_matched_insert_all().execute(data)
        # Checked each time, since a crash can fall between a table and its indexes.
        if len(self._table(name).list_indices()) < (2 if shelf == WORDS else 1):
            self._build_indexes(name)
        return new

    def _build_indexes(self, name: str) -> None:
        self._table(name).create_index("person", config=Bitmap(), replace=True)
        if name == _name(WORDS):
            self._table(name).create_index("terms", config=_AS_GIVEN, replace=True)

    def remove(self, ids: list[str]) -> None:
        # By id alone: a delete's predicate is kept in the table's manifests.
        for name in self.names():
            for start in range(0, len(ids), 2000):
                self._table(name).delete(col("id").isin(ids[start : start + 2000]))

    def tidy(self, scrub: bool) -> None:
        for name in self.names():
            table = self._table(name)
            if not scrub:
                # Old versions stay a while for whoever is still reading them.
                table.optimize(cleanup_older_than=timedelta(minutes=10))
                continue
            table.optimize(compaction_options={"materialize_deletions_threshold": 0.0})
            self._build_indexes(name)  # The old full-text index still lists the removed words.
            table.optimize(cleanup_older_than=timedelta(0), delete_unverified=True)

    def keep_only(self, shelves: list[str]) -> None:
        for name in set(self.names()) - {_name(shelf) for shelf in shelves}:
            self._open.pop(name, None)
            self._db.drop_table(name)


def _within(scope: Scope) -> Any:
    """Built from expressions, never from a string, so that no value can change the filter."""
    within = col("person") == lit(scope.person_id)
    if scope.kinds:
        within &= col("kind").isin(scope.kinds)
    if scope.projects:
        within &= col("project").isin(scope.projects)
    if scope.since:
        within &= col("at") >= lit(scope.since.timestamp())
    if scope.until:
        within &= col("at") < lit(scope.until.timestamp())
    return within


def _columns(rows: list[IndexRow]) -> Any:
    columns: dict[str, Any] = {
        "id": [row.id for row in rows],
        "person": [row.person_id for row in rows],
        "kind": [row.kind for row in rows],
        "project": [row.project for row in rows],
        "at": [row.at.timestamp() for row in rows],
    }
    if vectors := [row.content for row in rows if isinstance(row.content, bytes)]:
        flat = pa.array(np.frombuffer(b"".join(vectors), "<f4"))
        columns["vector"] = pa.FixedSizeListArray.from_arrays(flat, len(vectors[0]) // 4)
    else:
        columns["terms"] = [row.content for row in rows]
    return pa.table(columns)
