"""The entries worth scoring for a query. They always come from SQL, whatever the index suggested."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import and_, case, literal
from sqlmodel import Session, col, select

from core.search.entries import Entry, State
from core.search.ports import Scope, Vector
from core.search.ranking import cosines

_MOST_SCANNED_VECTORS = 20_000
MOST_UNEMBEDDED = 16
"""How many entries a search will embed itself rather than wait for the indexer."""


@dataclass(frozen=True)
class Query:
    scope: Scope
    terms: Sequence[str]
    vector: Vector | None
    model: str
    depth: int
    """How many candidates to take from each kind of evidence."""


def within(scope: Scope) -> list[Any]:
    conditions: list[Any] = [Entry.person_id == scope.person_id]
    if scope.kinds:
        conditions.append(col(Entry.kind).in_(scope.kinds))
    if scope.projects:
        conditions.append(col(Entry.project).in_(scope.projects))
    if scope.since:
        conditions.append(Entry.at >= scope.since)
    if scope.until:
        conditions.append(Entry.at < scope.until)
    return conditions


def gather(db: Session, query: Query, by_words: list[str] | None, by_meaning: list[str] | None) -> list[Entry]:
    """`by_words` and `by_meaning` are the index's suggestions, or None where it could give none."""
    found = _load(db, query, [*(by_words or ()), *(by_meaning or ())])

    def usable(ids: list[str] | None) -> bool:
        # After a large deletion, the index's best may all be gone.
        return ids is not None and (len(ids) < query.depth or sum(id in found for id in ids) * 2 > len(ids))

    more = _scan_words(db, query, only_new=usable(by_words))
    if query.vector:
        more += _scan_vectors(db, query, only_new=usable(by_meaning))
        unembedded = select(Entry.id).where(*within(query.scope), Entry.state < State.COMPLETE)
        more += db.exec(unembedded.order_by(col(Entry.at).desc()).limit(MOST_UNEMBEDDED))
    return list((found | _load(db, query, [id for id in more if id not in found])).values())


def _load(db: Session, query: Query, ids: list[str]) -> dict[str, Entry]:
    if not ids:
        return {}
    # The scope is tested as a value, so that the database looks up ids, not all of a person's rows.
    allowed = case((and_(*within(query.scope)), 1), else_=0) == 1
    return {entry.id: entry for entry in db.exec(select(Entry).where(col(Entry.id).in_(ids), allowed))}


def _scan_words(db: Session, query: Query, *, only_new: bool) -> list[str]:
    if not query.terms:
        return []
    held: Any = sum((case((col(Entry.terms).like(f"% {term} %"), 1), else_=0) for term in query.terms), literal(0))
    scan = select(Entry.id).where(*within(query.scope), held > 0)
    if only_new:
        scan = scan.where(Entry.state == State.NEW)
    return list(db.exec(scan.order_by(held.desc(), col(Entry.at).desc()).limit(query.depth * 2)))


def _scan_vectors(db: Session, query: Query, *, only_new: bool) -> list[str]:
    assert query.vector
    scan = select(Entry.id, Entry.embedding).where(*within(query.scope), Entry.embedding_model == query.model)
    if only_new:
        scan = scan.where(Entry.state < State.COMPLETE)
    rows = db.exec(scan.order_by(col(Entry.at).desc()).limit(_MOST_SCANNED_VECTORS)).all()
    scored = zip(cosines(query.vector, [vector or b"" for _, vector in rows]), rows, strict=True)
    return [id for _, (id, _) in sorted(scored, key=lambda pair: -pair[0])[: query.depth]]


def surviving(db: Session, entries: Sequence[Entry]) -> set[str]:
    return set(db.exec(select(Entry.id).where(col(Entry.id).in_([entry.id for entry in entries]))))
