"""The entries worth scoring for a query. They always come from SQL, whatever the index suggested."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import and_, case, literal
from sqlalchemy import select as select_columns
from sqlmodel import Session, col, select

from core.search.entries import Entry, State
from core.search.ports import Scope, Vector
from core.search.ranking import cosines

_MOST_SCANNED_VECTORS = 20_000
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


def gather(db: Session, suggested: Suggested, *, behind: bool) -> dict[str, Candidate]:
    """`behind` says that some of the person's entries are not fully indexed."""
    query, by_words, by_meaning = suggested.query, suggested.by_words, suggested.by_meaning
    found = _load(db, query.scope, [*(by_words or ()), *(by_meaning or ())])

    def usable(ids: list[str] | None) -> bool:
        # After a large deletion, the index's best may all be gone.
        return ids is not None and (len(ids) < query.depth or sum(id in found for id in ids) * 2 > len(ids))

    more = []
    if behind or not usable(by_words):
        more += _scan_words(db, query, only_new=usable(by_words))
    if query.vector and (behind or not usable(by_meaning)):
        more += _scan_vectors(db, query, only_new=usable(by_meaning))
        unembedded = select(Entry.id).where(*_short_of(State.COMPLETE, query.scope))
        more += db.exec(unembedded.order_by(col(Entry.state), col(Entry.at).desc()).limit(MOST_UNEMBEDDED))
    return found | _load(db, query.scope, [id for id in more if id not in found])


def latest(db: Session, scope: Scope, limit: int) -> dict[str, Candidate]:
    return _read(db, _CANDIDATES.where(*within(scope)).order_by(col(Entry.at).desc()).limit(limit))


def neighbours(db: Session, scope: Scope, turns: Iterable[Candidate], reach: int) -> dict[str, Candidate]:
    places: dict[str, set[int]] = defaultdict(set)
    for turn in turns:
        places[turn.thread].update(range(turn.position - reach, turn.position + reach + 1))
    found = {}
    for thread, positions in places.items():
        around = _CANDIDATES.where(Entry.thread == thread, col(Entry.position).in_(positions), _allowed(scope))
        found |= _read(db, around.limit(len(positions)))
    return found


def entries(db: Session, ids: Sequence[str]) -> dict[str, Entry]:
    return {entry.id: entry for entry in db.exec(select(Entry).where(col(Entry.id).in_(ids)))}


def _allowed(scope: Scope) -> Any:
    """The scope tested as a value, so that the database looks up the rows named, not all of a person's."""
    return case((and_(*within(scope)), 1), else_=0) == 1


def _short_of(state: State, scope: Scope) -> list[Any]:
    return [Entry.person_id == scope.person_id, col(Entry.state).in_(range(state)), _allowed(scope)]


def _read(db: Session, statement: Any) -> dict[str, Candidate]:
    return {row[0]: Candidate(*row) for row in db.connection().execute(statement).all()}


def _load(db: Session, scope: Scope, ids: list[str]) -> dict[str, Candidate]:
    return _read(db, _CANDIDATES.where(col(Entry.id).in_(ids), _allowed(scope))) if ids else {}


def _scan_words(db: Session, query: Query, *, only_new: bool) -> list[str]:
    if not query.terms:
        return []
    held: Any = sum((case((col(Entry.terms).like(f"% {term} %"), 1), else_=0) for term in query.terms), literal(0))
    scan = select(Entry.id).where(*(_short_of(State.WORDS, query.scope) if only_new else within(query.scope)), held > 0)
    return list(db.exec(scan.order_by(held.desc(), col(Entry.at).desc()).limit(query.depth * 2)))


def _scan_vectors(db: Session, query: Query, *, only_new: bool) -> list[str]:
    assert query.vector
    scan = select(Entry.id, Entry.embedding).where(Entry.embedding_model == query.model)
    if only_new:
        scan = scan.where(*_short_of(State.COMPLETE, query.scope))
    else:
        scan = scan.where(*within(query.scope)).order_by(col(Entry.at).desc())
    rows = db.exec(scan.limit(_MOST_SCANNED_VECTORS)).all()
    scored = zip(cosines(query.vector, [vector or b"" for _, vector in rows]), rows, strict=True)
    return [id for _, (id, _) in sorted(scored, key=lambda pair: -pair[0])[: query.depth]]
