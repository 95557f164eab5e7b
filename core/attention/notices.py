"""What waits to be told, and the hours that a person keeps."""

from collections.abc import Sequence
from datetime import datetime, time
from enum import StrEnum
from typing import Any

from sqlmodel import SQLModel, col, select

from core.store.columns import json_column, origin_key, person_key, random_key
from core.tools import Call, Choice, Tx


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
    priority: str
    text: str
    due: datetime
    whole_day: bool = False
    """It is for a day, not a moment, and comes in that morning's digest."""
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
        return [
            [Choice(each["label"], each["action"], Call(**each["call"]), each["keep"]) for each in row]
            for row in self.buttons
        ]


class Rhythm(SQLModel, table=True):
    person_id: str = person_key(primary=True)
    quiet_from: time = time(22)
    quiet_until: time = time(8)
    """The same as `quiet_from` where there are no quiet hours."""
    digest_at: time = time(8)
    last_batch: datetime | None = None


def rhythm_of(tx: Tx) -> Rhythm:
    """The defaults where none is stored. Add it to the session after a change."""
    return tx.db.get(Rhythm, tx.person.id) or Rhythm(person_id=tx.person.id)


def waiting(tx: Tx) -> Sequence[Notice]:
    return tx.db.exec(select(Notice).where(Notice.person_id == tx.person.id).order_by(col(Notice.due))).all()
