"""The tables of a household. Each of two people has a row of their own for what they share."""

from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum
from typing import Any

from sqlmodel import SQLModel, col, select

from core.store.columns import json_column, person_key, random_key, serial_key, untrusted_column
from core.tools import Tx


class Status(StrEnum):
    ASKED = "asked"
    ACTIVE = "active"
    ENDED = "ended"


class Share(SQLModel, table=True):
    """One side of an agreement. An ended one is kept, so that an erasure still reaches the other person."""

    id: str = random_key()
    person_id: str = person_key()
    key: str
    """The same on both sides."""
    list_name: str = ""
    """Empty where the agreement lets the host send reminders."""
    is_host: bool
    """This person asked for it. Of a list, the host's copy decides."""
    address: str
    """This person's account, such as `telegram:42`. Unlike a person's id, it outlasts `/link` and an import."""
    peer: str
    peer_name: str
    status: str = Status.ASKED
    synced: list[str] = json_column(list)
    """The hashes of the open items, as last sent or received."""
    change: str = ""
    """For a host, the guest's last change that it has applied. For a guest, its last one, until that is applied."""
    created_at: datetime

    @property
    def ref(self) -> str:
        return f"share:{self.id}"


class SharedReminder(SQLModel, table=True):
    """A reminder for another person. The sender's row has its words, and the receiver's points to their reminder."""

    id: str = random_key()
    person_id: str = person_key()
    key: str
    share_key: str
    status: str = Status.ASKED
    text: str = ""
    words: str = ""
    reading: str = ""
    untrusted: bool = untrusted_column("marked")
    reminder_id: str = ""
    created_at: datetime

    @property
    def ref(self) -> str:
        return f"shared_reminder:{self.id}"


class Handover(SQLModel, table=True):
    """A change from another person, which waits for the receiver's own transaction. `person_id` is the receiver."""

    id: int = serial_key()
    person_id: str = person_key()
    kind: str
    share_key: str
    sender: str
    receiver: str
    body: dict[str, Any] = json_column()


def shares_of(tx: Tx, *statuses: Status) -> Sequence[Share]:
    rows = select(Share).where(Share.person_id == tx.person.id).order_by(col(Share.created_at), col(Share.id))
    return tx.db.exec(rows.where(col(Share.status).in_(statuses)) if statuses else rows).all()


def live_shares(tx: Tx) -> Sequence[Share]:
    return shares_of(tx, Status.ASKED, Status.ACTIVE)


def shares_of_list(tx: Tx, name: str) -> list[Share]:
    """An offer that the person has not accepted names a list of someone else's, and is left out."""
    return [it for it in live_shares(tx) if it.list_name == name and (it.is_host or it.status == Status.ACTIVE)]


def share_by_key(tx: Tx, key: str) -> Share | None:
    return tx.db.exec(select(Share).where(Share.person_id == tx.person.id, Share.key == key)).first()


def shared_reminders(tx: Tx, *conditions: Any) -> Sequence[SharedReminder]:
    rows = select(SharedReminder).where(SharedReminder.person_id == tx.person.id, *conditions)
    return tx.db.exec(rows.order_by(col(SharedReminder.created_at))).all()


def open_sent(tx: Tx, share: Share) -> Sequence[SharedReminder]:
    mine = (SharedReminder.share_key == share.key, SharedReminder.reminder_id == "")
    return shared_reminders(tx, *mine, SharedReminder.status != Status.ENDED)
