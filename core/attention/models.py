"""The tables of waiting notices, sent notices and digests, and of a person's quiet hours and mute rules."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from datetime import datetime, time, timedelta
from enum import StrEnum
from typing import Any, Literal

from sqlalchemy import JSON, Index, bindparam
from sqlmodel import Field, SQLModel, col, select, update

from core.store.columns import json_column, origin_key, person_key, random_key, untrusted_column
from core.tools import Call, Choice, Tx

EVERY_DAY = "0123456"
"""Weekdays as digits, from Monday."""
Outcome = Literal["done", "snoozed", "muted", "cancelled", ""]

IGNORED_AFTER = timedelta(hours=24)
REVIEW = "attention.review"


class Priority(StrEnum):
    P0 = "P0"
    P1 = "P1"
    P2 = "P2"
    P3 = "P3"


class Notice(SQLModel, table=True):
    """An unprompted message that is due and waits for delivery. The row is deleted once it is delivered."""

    id: str = random_key()
    person_id: str = person_key()
    ref: str
    kind: str
    """The locale key of the kind's name. Mute and `/stats` group notices by it."""
    priority: str
    text: str
    """Empty where it only asks for a digest: see `want_digest`."""
    reason: str = ""
    due: datetime
    whole_day: bool = False
    """It is for a day, not a moment, and comes in that morning's digest."""
    undated: bool = False
    """It has no time of its own, so it waits for the daily digest even when posted in focus."""
    fixed: bool = False
    """The person named its moment or priority, so it is never demoted."""
    nudge: bool = False
    account_id: str = ""
    project: str = ""
    untrusted: bool = untrusted_column("marked")
    origin_id: int | None = origin_key()
    buttons: list[list[dict[str, Any]]] = json_column(list)
    held: bool = False
    late: bool = False
    release_at: datetime | None = None

    @property
    def choices(self) -> list[list[Choice]]:
        return [[choice_from(each) for each in row] for row in self.buttons]


def choice_from(stored: dict[str, Any]) -> Choice:
    return Choice(stored["label"], stored["action"], Call(**stored["call"]), stored["keep"])


def stored_rows(rows: Sequence[Sequence[Choice]]) -> list[list[dict[str, Any]]]:
    return [[asdict(choice) for choice in row] for row in rows if row]


class AttentionHours(SQLModel, table=True):
    __tablename__ = "rhythm"
    person_id: str = person_key(primary=True)
    quiet_from: time = time(22)
    quiet_until: time = time(8)
    """The same as `quiet_from` where there are no quiet hours."""
    digest_at: time = time(8)
    digest_days: str = EVERY_DAY
    focus_from: datetime | None = None
    focus_until: datetime | None = None
    focus_repeats: list[dict[str, str]] = Field(default=[], sa_type=JSON, sa_column_kwargs={"server_default": "[]"})
    """Each has `days`, as `digest_days`, and a `start` and `end` on the person's clock."""
    focus_paused_until: datetime | None = None
    """The end of a repeating stretch that the person ended early."""
    last_batch: datetime | None = None
    evening_look: bool = Field(default=False, sa_column_kwargs={"server_default": "0"})
    weekly_review: bool = Field(default=False, sa_column_kwargs={"server_default": "0"})


_HOURS = select(AttentionHours).where(AttentionHours.person_id == bindparam("person"))
_WAITING = select(Notice).where(Notice.person_id == bindparam("person")).order_by(col(Notice.due))


def hours_of(tx: Tx) -> AttentionHours:
    """The person's hours, or the defaults if none are stored. After a change, add the row to the session."""
    return tx.db.exec(_HOURS, params={"person": tx.person.id}).first() or AttentionHours(person_id=tx.person.id)


def waiting(tx: Tx) -> Sequence[Notice]:
    return tx.db.exec(_WAITING, params={"person": tx.person.id}).all()


class Sent(SQLModel, table=True):
    __tablename__ = "told"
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


class MuteRule(SQLModel, table=True):
    """Whether a person wants one kind of notice only in the digest."""

    __tablename__ = "stance"
    person_id: str = person_key(primary=True)
    kind: str = Field(primary_key=True)
    digest_only: bool = False
    since: datetime
    """The time of the last change or proposal. Only later notices count towards another."""


def record(tx: Tx, notice: Notice, message_id: int | None, *, interrupted: bool) -> None:
    now = tx.runtime.clock.now()
    facts = notice.model_dump(include={"person_id", "kind", "ref", "fixed"})
    tx.db.add(Sent(**facts, at=now, interrupted=interrupted, message_id=message_id))
    if interrupted and not notice.fixed:
        tx.schedule(REVIEW, f"{tx.now.date()} {notice.kind}", now + IGNORED_AFTER)


def answered(tx: Tx, ref: str, outcome: Outcome) -> None:
    """Record the person's response to the latest notice with this ref. An empty outcome clears it, for Undo."""
    since = tx.runtime.clock.now() - IGNORED_AFTER
    of_it = (col(Sent.person_id) == tx.person.id, col(Sent.ref) == ref)
    latest = tx.db.exec(select(Sent).where(*of_it).order_by(col(Sent.at).desc()).limit(1)).first()
    if latest:
        latest.outcome = outcome
    if latest and outcome:
        # Earlier notices of the same thing, as in the morning's digest, count as answered too.
        tx.db.exec(update(Sent).where(*of_it, col(Sent.at) > since, col(Sent.outcome) == "").values(outcome=outcome))


def kept_to_digest(tx: Tx, kind: str) -> bool:
    rule = tx.db.get(MuteRule, (tx.person.id, kind))
    return rule is not None and rule.digest_only


def sent_since(tx: Tx, since: datetime, kind: str = "") -> Sequence[Sent]:
    rows = select(Sent).where(Sent.person_id == tx.person.id, col(Sent.at) >= since)
    return tx.db.exec(rows.where(Sent.kind == kind) if kind else rows).all()


def tally(tx: Tx, told: Iterable[Sent]) -> Counter[str]:
    """Count notices by outcome. An unanswered one is `open` for a day, and `ignored` after that."""
    now = tx.runtime.clock.now()
    return Counter(each.outcome or ("ignored" if now - each.at >= IGNORED_AFTER else "open") for each in told)


def name_of(tx: Tx, kind: str) -> str:
    try:
        return tx.t(kind)
    except (KeyError, ValueError):
        return kind


class Digest(SQLModel, table=True):
    """The items of one sent digest, stored so that its numbers and pages stay the same."""

    id: str = random_key()
    person_id: str = person_key()
    at: datetime
    title: str
    items: list[dict[str, Any]] = json_column(list)
    settled: dict[str, str] = json_column()
    """By ref: "done", "tomorrow" or "drop"."""
