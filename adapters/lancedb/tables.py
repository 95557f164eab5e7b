"""One LanceDB table for the words, and one for each model's vectors. Loaded only in the index's process."""

import hashlib
from datetime import timedelta
from typing import Any

import lancedb
import numpy as np
import pyarrow as pa
from lancedb.expr import col, lit
from lancedb.index import FTS, Bitmap, BTree, IvfSq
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
# Without these, a filter reads its whole column for each query.
_FILTERS = {"person": Bitmap(), "kind": Bitmap(), "project": Bitmap(), "at": BTree()}
_MOST_COMPARED = 12_000
"""Up to this many vectors in a scope are all compared with the query. Beyond it, only those in the nearest cells."""
_CELLS, _CELLS_READ = 256, 48
_NEAR = IvfSq(distance_type="dot", num_partitions=_CELLS, sample_rate=40, max_iterations=15)
# Full fragments are left alone, so that tidying does not rewrite the whole table each time.
_MERGING = {"target_rows_per_fragment": 16_384}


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
            session=lancedb.Session(index_cache_size_bytes=96 << 20, metadata_cache_size_bytes=16 << 20),
        )

    def names(self) -> list[str]:
        return [name for name in self._listed() if "://" not in self._uri or self._exists(name)]

    def _listed(self) -> list[str]:
        return [name for name in self._db.list_tables().tables if name.startswith(_PREFIX)]

    def _exists(self, name: str) -> bool:
        """Some S3 servers go on listing a dropped table, because they keep its empty folders."""
        try:
            self._table(name)
        except ValueError as error:
            return "not found" not in str(error)
        return True

    def _table(self, name: str) -> Any:
        if name not in self._open:
            self._open[name] = self._db.open_table(name)
        return self._open[name]

    def check(self) -> None:
        """Search each table for its first row, as a real search would, and read all its ids."""
        self._connect()
        for name in self.names():
            table = self._table(name)
            table.search().select(["id"]).limit(None).to_arrow()
            for row in table.head(1).to_pylist():
                like = row["terms"] if "terms" in row else np.array(row["vector"], "<f4").tobytes()
                self._find(name, Scope(row["person"]), like, 1)

    def find(self, shelf: str, scope: Scope, like: str | Vector, limit: int) -> list[str]:
        try:
            return self._find(_name(shelf), scope, like, limit)
        except Exception:
            # A scrub or a rebuild took away the files of the version that was being read.
            self._connect()
            if _name(shelf) not in self.names():
                raise Unavailable("the index is not built yet") from None
            return self._find(_name(shelf), scope, like, limit)

    def _find(self, name: str, scope: Scope, like: str | Vector, limit: int) -> list[str]:
        table, within = self._table(name), _within(scope)
        if isinstance(like, str):
            match = MatchQuery(like, "terms")  # type: ignore[call-arg]
            query = table.search(match, query_type="fts").select(["id", "_score"])
        else:
            query = table.search(np.frombuffer(like, "<f4")).distance_type("dot").select(["id", "_distance"])
            # The nearest cells may hold nothing of a small scope.
            many = table.count_rows() > _MOST_COMPARED and table.count_rows(within.to_sql()) > _MOST_COMPARED
            query = query.nprobes(_CELLS_READ) if many else query.bypass_vector_index()
        return list(query.where(within, prefilter=True).limit(limit).to_arrow()["id"].to_pylist())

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
        self._build_indexes(name)  # Each time, since a crash can fall between a table and its indexes.
        return new

    def _build_indexes(self, name: str, *, anew: bool = False) -> None:
        table, wanted = self._table(name), dict[str, Any](_FILTERS)
        if name == _name(WORDS):
            wanted["terms"] = _AS_GIVEN
        elif table.count_rows() > _MOST_COMPARED:
            wanted["vector"] = _NEAR
        built = {index.columns[0]: index.name for index in table.list_indices()}
        for column in built.keys() - wanted.keys():
            table.drop_index(built[column])
        for column, config in wanted.items():
            if anew or column not in built:
                table.create_index(column, config=config, replace=True)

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
                table.optimize(cleanup_older_than=timedelta(minutes=10), compaction_options=_MERGING)
                continue
            table.optimize(compaction_options=_MERGING | {"materialize_deletions_threshold": 0.0})
            self._build_indexes(name, anew=True)  # The old full-text index still lists the removed words.
            table.optimize(cleanup_older_than=timedelta(0), delete_unverified=True, compaction_options=_MERGING)

    def keep_only(self, shelves: list[str]) -> None:
        for name in set(self._listed()) - {_name(shelf) for shelf in shelves}:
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
