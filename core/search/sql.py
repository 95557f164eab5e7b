"""The SQL that a search runs."""

from datetime import datetime
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from sqlalchemy import and_, bindparam, case, func, literal
from sqlalchemy import select as select_columns
from sqlalchemy.orm import aliased
from sqlmodel import col, select

from core.search.entries import Entry, State
from core.search.ports import Scope, Vector

NEAR = 2
"""How many turns on each side of a message are its context."""
_FEW, _MOST_SCANNED_VECTORS = 1500, 20_000
MOST_UNEMBEDDED = 16
"""How many entries a search will embed itself rather than wait for the indexer."""


class SearchCandidate(NamedTuple):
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


CANDIDATES = select_columns(*(getattr(Entry, name) for name in SearchCandidate._fields))
ENTRIES = select(Entry).where(col(Entry.id).in_(bindparam("ids")))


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


class Statements:
    """The SQL statements for one scope. They are cached, since building one takes longer than running it."""

    def __init__(self, scope: Scope) -> None:
        self._within, self._mine = within(scope), Entry.person_id == scope.person_id
        # Wrapped in CASE, so that the database looks rows up by id instead of scanning all of a person's.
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
    def beyond_a_scan(self) -> Any:
        return select(literal(1)).where(*self._within).offset(_MOST_SCANNED_VECTORS).limit(1)

    @cached_property
    def ids(self) -> Any:
        return select(Entry.id).where(*self._within)

    @cached_property
    def named(self) -> Any:
        return CANDIDATES.where(col(Entry.id).in_(bindparam("ids")), self._allowed)

    @cached_property
    def neighbours(self) -> Any:
        turn, other = aliased(Entry), aliased(Entry)
        close = and_(
            col(other.thread) == turn.thread, col(other.position).between(turn.position - NEAR, turn.position + NEAR)
        )
        around = select(other.id).join(turn, close).where(col(turn.id).in_(bindparam("turns"))).limit(_FEW)
        return CANDIDATES.where(col(Entry.id).in_(around), col(Entry.id).not_in(bindparam("known")), self._allowed)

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


of = lru_cache(64)(Statements)
