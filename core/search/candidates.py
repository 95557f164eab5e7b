"""The entries worth scoring for a query. They always come from SQL, whatever the index suggested."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from sqlalchemy import and_, bindparam, case, func, literal
from sqlalchemy import select as select_columns
from sqlalchemy.orm import aliased
from sqlmodel import Session, col, select

from core.search.entries import Entry, State
from core.search.ports import Scope, Vector
from core.search.ranking import cosines

NEAR = 2
"""How many turns on each side of a message are its context."""
_FEW, _MOST_SCANNED_VECTORS = 1500, 20_000
MOST_UNEMBEDDED = 16
"""How many entries a search will embed itself rather than wait for the indexer."""


class Candidate(NamedTuple):
    """As much of an entry as scoring needs. Hundreds are read for each search, and whole entries are slow to make."""

    id: str
    at: datetime
    speaker: str
    thread: str
    position: int
    importance: float
    terms: str
    text: str
    embedding_model: str
    embedding: Vector | None


_CANDIDATES = select_columns(*(getattr(Entry, name) for name in Candidate._fields))
_ENTRIES = select(Entry).where(col(Entry.id).in_(bindparam("ids")))


@dataclass(frozen=True)
class Query:
    scope: Scope
    terms: Sequence[str]
    vector: Vector | None
    model: str
    depth: int
    """How many candidates to take from each kind of evidence."""


@dataclass(frozen=True)
class Suggested:
    """The index's suggestions for a query, or None where it could give none."""

    query: Query
    by_words: list[str] | None
    by_meaning: list[str] | None


def within(scope: Scope) -> list[Any]:
    conditions: list[Any] = [Entry.person_id == scope.person_id]
    if scope.kinds:
        conditions.append(col(Entry.kind).in_(scope.kinds))
    if scope.projects:
        conditions.append(col(Entry.project).in_(scope.projects))
    if scope.threads:
        conditions.append(col(Entry.thread).in_(scope.threads))
    if scope.since:
        conditions.append(Entry.at >= scope.since)
    if scope.until:
        conditions.append(Entry.at < scope.until)
    return conditions


class Stock(NamedTuple):
    """What a person has stored, as far as it decides how to search."""

    any: bool
    """There is something in the scope."""
    few: bool
    """So little that it can be kept in memory."""
    behind: int
    """How many entries are not fully indexed, counted no further than just past `MOST_UNEMBEDDED`."""


def stock(db: Session, scope: Scope) -> Stock:
    first, beyond, behind = db.connection().execute(_statements(scope).stock).one()
    return Stock(first is not None, beyond is None, behind)


def gather(db: Session, suggested: Suggested, *, behind: bool) -> dict[str, Candidate]:
    """`behind` says that some of the person's entries are not fully indexed."""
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
        more += db.connection().scalars(_statements(query.scope).unembedded)
    return found | load(db, query.scope, [id for id in more if id not in found])


def ids(db: Session, scope: Scope) -> Sequence[str]:
    return db.connection().scalars(_statements(scope).ids).all()


def latest(db: Session, scope: Scope, limit: int) -> dict[str, Candidate]:
    return _read(db, _CANDIDATES.where(*within(scope)).order_by(col(Entry.at).desc()).limit(limit))


def neighbours(db: Session, scope: Scope, turns: list[str], known: list[str]) -> dict[str, Candidate]:
    return _read(db, _statements(scope).neighbours, turns=turns, known=known)


def entries(db: Session, ids: Sequence[str]) -> dict[str, Entry]:
    return {entry.id: entry for entry in db.exec(_ENTRIES, params={"ids": ids})}


class _Statements:
    """Building a statement takes longer than running it, so those of a scope are kept."""

    def __init__(self, scope: Scope) -> None:
        self._within, self._mine = within(scope), Entry.person_id == scope.person_id
        # The scope tested as a value, so that the database looks up the rows named, not all of a person's.
        self._allowed = case((and_(*self._within), 1), else_=0) == 1
        self._scans: dict[tuple[int, bool], Any] = {}

    def _short_of(self, state: State) -> list[Any]:
        return [self._mine, col(Entry.state).in_(range(state)), self._allowed]

    @cached_property
    def stock(self) -> Any:
        first = select(literal(1)).where(*self._within).limit(1)
        beyond = select(literal(1)).where(self._mine).offset(_FEW).limit(1)
        behind = select(literal(1)).where(self._mine, Entry.state < State.COMPLETE).limit(MOST_UNEMBEDDED + 1)
        count = select(func.count()).select_from(behind.subquery())
        return select(first.scalar_subquery(), beyond.scalar_subquery(), count.scalar_subquery())

    @cached_property
    def ids(self) -> Any:
        return select(Entry.id).where(*self._within)

    @cached_property
    def named(self) -> Any:
        return _CANDIDATES.where(col(Entry.id).in_(bindparam("ids")), self._allowed)

    @cached_property
    def neighbours(self) -> Any:
        turn, other = aliased(Entry), aliased(Entry)
        close = and_(
            col(other.thread) == turn.thread, col(other.position).between(turn.position - NEAR, turn.position + NEAR)
        )
        around = select(other.id).join(turn, close).where(col(turn.id).in_(bindparam("turns"))).limit(_FEW)
        return _CANDIDATES.where(col(Entry.id).in_(around), col(Entry.id).not_in(bindparam("known")), self._allowed)

    @cached_property
    def unembedded(self) -> Any:
        waiting = select(Entry.id).where(*self._short_of(State.COMPLETE))
        return waiting.order_by(col(Entry.state), col(Entry.at).desc()).limit(MOST_UNEMBEDDED)

    def words(self, count: int, only_new: bool) -> Any:
        if (count, only_new) not in self._scans:
            holds = (case((col(Entry.terms).like(bindparam(f"term{place}")), 1), else_=0) for place in range(count))
            held: Any = sum(holds, literal(0))
            scan = select(Entry.id).where(*(self._short_of(State.WORDS) if only_new else self._within), held > 0)
            self._scans[count, only_new] = scan.order_by(held.desc(), col(Entry.at).desc()).limit(bindparam("most"))
        return self._scans[count, only_new]

    def vectors(self, only_new: bool) -> Any:
        scan = select(Entry.id, Entry.embedding).where(Entry.embedding_model == bindparam("model"))
        if only_new:
            return scan.where(*self._short_of(State.COMPLETE)).limit(_MOST_SCANNED_VECTORS)
        return scan.where(*self._within).order_by(col(Entry.at).desc()).limit(_MOST_SCANNED_VECTORS)


_statements = lru_cache(64)(_Statements)


def _read(db: Session, statement: Any, **values: object) -> dict[str, Candidate]:
    return {row[0]: Candidate(*row) for row in db.connection().execute(statement, values).all()}


def load(db: Session, scope: Scope, ids: list[str]) -> dict[str, Candidate]:
    return _read(db, _statements(scope).named, ids=ids) if ids else {}


def _scan_words(db: Session, query: Query, *, only_new: bool) -> list[str]:
    if not query.terms:
        return []
    values = {f"term{place}": f"% {term} %" for place, term in enumerate(query.terms)}
    scan = _statements(query.scope).words(len(values), only_new)
    return list(db.connection().scalars(scan, {**values, "most": query.depth * 2}))


def _scan_vectors(db: Session, query: Query, *, only_new: bool) -> list[str]:
    assert query.vector
    rows = db.connection().execute(_statements(query.scope).vectors(only_new), {"model": query.model}).all()
    scores = cosines(query.vector, [row[1] for row in rows])
    return [rows[place][0] for place in sorted(range(len(rows)), key=scores.__getitem__, reverse=True)[: query.depth]]
