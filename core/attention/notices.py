"""What waits to be told, and the hours that a person keeps."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import datetime, time
from enum import StrEnum
from typing import Any

from sqlalchemy import bindparam
from sqlmodel import SQLModel, col, select

from core.store.columns import json_column, origin_key, person_key, random_key
from core.tools import Call, Choice, Tx

EVERY_DAY = "0123456"
"""Weekdays as digits, from Monday."""


class Priority(StrEnum):
    P0 = "P0"
    P1 = "P1"
    P2 = "P2"
    P3 = "P3"


class Notice(SQLModel, table=True):
    """It has fallen due, and is deleted when it is told."""

    id: str = random_key()
    person_id: str = person_key()
    ref: str
    kind: str
    """The locale key of its kind's name. Mute and `/stats` go by it."""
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
    marked: bool = False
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


class Rhythm(SQLModel, table=True):
    person_id: str = person_key(primary=True)
    quiet_from: time = time(22)
    quiet_until: time = time(8)
    """The same as `quiet_from` where there are no quiet hours."""
    digest_at: time = time(8)
    digest_days: str = EVERY_DAY
    focus_from: datetime | None = None
    focus_until: datetime | None = None
    last_batch: datetime | None = None


_RHYTHM = select(Rhythm).where(Rhythm.person_id == bindparam("person"))
_WAITING = select(Notice).where(Notice.person_id == bindparam("person")).order_by(col(Notice.due))


def rhythm_of(tx: Tx) -> Rhythm:
    """The defaults where none is stored. Add it to the session after a change."""
    return tx.db.exec(_RHYTHM, params={"person": tx.person.id}).first() or Rhythm(person_id=tx.person.id)


def waiting(tx: Tx) -> Sequence[Notice]:
    return tx.db.exec(_WAITING, params={"person": tx.person.id}).all()
