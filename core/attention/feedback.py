"""What became of each notice, and which kinds are kept to the digest. No text is stored here."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import Literal

from sqlalchemy import Index
from sqlmodel import Field, SQLModel, col, select, update

from core.attention.notices import Notice
from core.store.columns import origin_key, person_key, random_key
from core.tools import Tx

Outcome = Literal["done", "snoozed", "muted", "cancelled", ""]

IGNORED_AFTER = timedelta(hours=24)
REVIEW = "attention.review"


class Told(SQLModel, table=True):
    __table_args__ = (Index(None, "person_id", "at"),)

    id: str = random_key()
    person_id: str = Field(foreign_key="person.id", ondelete="CASCADE")
    kind: str
    ref: str = Field(index=True)
    at: datetime
    interrupted: bool
    """It came as a message of its own or in a batch, not in a digest."""
    fixed: bool = False
    outcome: str = ""
    message_id: int | None = origin_key()


class Stance(SQLModel, table=True):
    """How a person wants one kind of notice."""

    person_id: str = person_key(primary=True)
    kind: str = Field(primary_key=True)
    digest_only: bool = False
    since: datetime
    """Of the last change or proposal. Only what came later counts towards another."""


def record(tx: Tx, notice: Notice, message_id: int | None, *, interrupted: bool) -> None:
    now = tx.runtime.clock.now()
    facts = notice.model_dump(include={"person_id", "kind", "ref", "fixed"})
    tx.db.add(Told(**facts, at=now, interrupted=interrupted, message_id=message_id))
    if interrupted and not notice.fixed:
        tx.schedule(REVIEW, f"{tx.now.date()} {notice.kind}", now + IGNORED_AFTER)


def answered(tx: Tx, ref: str, outcome: Outcome) -> None:
    """The person dealt with what they were told of this thing. An empty outcome takes that back, for Undo."""
    since = tx.runtime.clock.now() - IGNORED_AFTER
    of_it = (col(Told.person_id) == tx.person.id, col(Told.ref) == ref)
    latest = tx.db.exec(select(Told).where(*of_it).order_by(col(Told.at).desc()).limit(1)).first()
    if latest:
        latest.outcome = outcome
    if latest and outcome:
        # The morning's digest was not ignored where the afternoon's message got the answer.
        tx.db.exec(update(Told).where(*of_it, col(Told.at) > since, col(Told.outcome) == "").values(outcome=outcome))


def kept_to_digest(tx: Tx, kind: str) -> bool:
    stance = tx.db.get(Stance, (tx.person.id, kind))
    return stance is not None and stance.digest_only


def told_since(tx: Tx, since: datetime, kind: str = "") -> Sequence[Told]:
    rows = select(Told).where(Told.person_id == tx.person.id, col(Told.at) >= since)
    return tx.db.exec(rows.where(Told.kind == kind) if kind else rows).all()


def tally(tx: Tx, told: Iterable[Told]) -> Counter[str]:
    """By outcome, with `ignored` for a day's silence and `open` for less."""
    now = tx.runtime.clock.now()
    return Counter(each.outcome or ("ignored" if now - each.at >= IGNORED_AFTER else "open") for each in told)


def name_of(tx: Tx, kind: str) -> str:
    try:
        return tx.t(kind)
    except (KeyError, ValueError):
        return kind
