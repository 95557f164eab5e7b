"""Collects the entries worth scoring for a query. They are always loaded from SQL, whatever the index suggests."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlmodel import Session, col

from core.search import sql
from core.search.entries import Entry
from core.search.ports import Scope, Vector
from core.search.scales import cosines
from core.search.sql import SearchCandidate, within


@dataclass(frozen=True)
class CandidateQuery:
    scope: Scope
    terms: Sequence[str]
    vector: Vector | None
    model: str
    depth: int
    """How many candidates to take from each kind of evidence."""


@dataclass(frozen=True)
class Suggested:
    """The ids that the index suggests for a query. A list is None if the index could not answer."""

    query: CandidateQuery
    by_words: list[str] | None
    by_meaning: list[str] | None


class ScopeStats(NamedTuple):
    """How much a person has stored, which decides how to search."""

    any: bool
    """There is something in the scope."""
    few: bool
    """So little that it can be kept in memory."""
    behind: int
    """How many entries are not fully indexed, counted no further than just past `statements.MOST_UNEMBEDDED`."""


def scope_stats(db: Session, scope: Scope) -> ScopeStats:
    first, beyond, behind = db.connection().execute(sql.of(scope).stock).one()
    return ScopeStats(first is not None, beyond is None, behind)


def can_scan(db: Session, scope: Scope) -> bool:
    """Whether a scan of SQL would compare every vector in the scope."""
    return db.connection().execute(sql.of(scope).beyond_a_scan).first() is None


def gather(db: Session, suggested: Suggested, *, behind: bool) -> dict[str, SearchCandidate]:
    """Load the suggested entries, and scan SQL too if the index is unusable or `behind` on some of them."""
    query, by_words, by_meaning = suggested.query, suggested.by_words, suggested.by_meaning
    found = load(db, query.scope, [*(by_words or ()), *(by_meaning or ())])

    def usable(ids: list[str] | None) -> bool:
        # After a large deletion, the index's best may all be gone.
        return ids is not None and (len(ids) < query.depth or sum(id in found for id in ids) * 2 > len(ids))

    more = []
    if behind or not usable(by_words):
        more += _scan_words(db, query, only_new=usable(by_words))
    if query.vector and (behind or not usable(by_meaning)):
        more += _scan_vectors(db, query, only_new=usable(by_meaning))
    if query.vector and behind:
        more += db.connection().scalars(sql.of(query.scope).unembedded)
    return found | load(db, query.scope, [id for id in more if id not in found])


def ids(db: Session, scope: Scope) -> Sequence[str]:
    return db.connection().scalars(sql.of(scope).ids).all()


def latest(db: Session, scope: Scope, limit: int) -> dict[str, SearchCandidate]:
    return _read(db, sql.CANDIDATES.where(*within(scope)).order_by(col(Entry.at).desc()).limit(limit))


def neighbours(db: Session, scope: Scope, turns: list[str], known: list[str]) -> dict[str, SearchCandidate]:
    return _read(db, sql.of(scope).neighbours, turns=turns, known=known)


def entries(db: Session, ids: Sequence[str]) -> dict[str, Entry]:
    return {entry.id: entry for entry in db.exec(sql.ENTRIES, params={"ids": ids})}


def _read(db: Session, statement: Any, **values: object) -> dict[str, SearchCandidate]:
    return {row[0]: SearchCandidate(*row) for row in db.connection().execute(statement, values).all()}


def load(db: Session, scope: Scope, ids: list[str]) -> dict[str, SearchCandidate]:
    return _read(db, sql.of(scope).named, ids=ids) if ids else {}


def _scan_words(db: Session, query: CandidateQuery, *, only_new: bool) -> list[str]:
    if not query.terms:
        return []
    values = {f"term{place}": f"% {term} %" for place, term in enumerate(query.terms)}
    scan = sql.of(query.scope).words(len(values), only_new)
    return list(db.connection().scalars(scan, {**values, "most": query.depth * 2}))


def _scan_vectors(db: Session, query: CandidateQuery, *, only_new: bool) -> list[str]:
    assert query.vector
    rows = db.connection().execute(sql.of(query.scope).vectors(only_new), {"model": query.model}).all()
    scores = cosines(query.vector, [row[1] for row in rows])
    return [rows[place][0] for place in sorted(range(len(rows)), key=scores.__getitem__, reverse=True)[: query.depth]]
