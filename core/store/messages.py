"""The tables of messages, of unhandled messages (the inbox) and of unsent ones (the outbox)."""

from collections.abc import Sequence
from datetime import datetime
from enum import IntEnum
from typing import Any

from sqlalchemy import Index, LargeBinary, bindparam
from sqlmodel import Field, Session, SQLModel, col, select

from core.messages import Attachment, Kind, Quote
from core.store.columns import (
    NEVER_REUSE_IDS,
    json_column,
    message_key,
    origin_key,
    person_key,
    serial_key,
    untrusted_column,
)
from core.store.extra import Extra, ExtraColumn


class Message(SQLModel, table=True):
    __table_args__ = (Index(None, "person_id", "id"), Index(None, "account_id", "platform_id"), NEVER_REUSE_IDS)

    id: int = serial_key()
    person_id: str = Field(foreign_key="person.id", ondelete="CASCADE")
    account_id: str = Field(foreign_key="account.id", ondelete="CASCADE")
    from_person: bool
    kind: str = Kind.REPLY
    text: str = ""
    at: datetime
    project: str = ""
    untrusted: bool = untrusted_column("marked")
    """It holds, or was made from, text that someone else wrote, such as a forward, a page or a mail."""
    key: str | None = Field(default=None, unique=True)
    platform_id: str = ""
    origin_id: int | None = origin_key()
    """For the agent's messages, the one that this answers."""
    edit_of: int | None = origin_key()
    intent: str | None = None
    extra: Extra = Field(default=Extra(), sa_type=ExtraColumn)

    @property
    def quote(self) -> Quote | None:
        return self.extra.quote

    @property
    def attachments(self) -> Sequence[Attachment]:
        return self.extra.attachments

    @property
    def updates_status(self) -> bool:
        """Whether it only edits an earlier status message, and so is not part of the conversation."""
        return self.kind == Kind.EDIT and self.extra.status

    @property
    def press(self) -> str:
        return self.extra.press

    def retyped(self, text: str) -> "Message":
        """A copy with other words, for routing. It is never stored."""
        return Message(**{name: getattr(self, name) for name in Message.model_fields if name != "text"}, text=text)


class Mention(SQLModel, table=True):
    """Links a message to a thing that it mentions, such as `reminder:ID`, and whose text it may repeat."""

    message_id: int = message_key()
    position: int = Field(primary_key=True)
    ref: str = Field(index=True)
    number: int | None = None
    """The number that a list showed beside it."""


class Inbox(SQLModel, table=True):
    message_id: int = message_key()
    lane: str = Field(index=True)
    """Messages of one lane are handled in order."""
    attempts: int = 0
    failures: int = 0
    """How many attempts ended in an exception, as opposed to a crash of the process."""
    steps: list[dict[str, Any]] = json_column(list)
    """What the model has answered so far, so that a replay goes on from there."""
    stopped: bool = False
    """The person said stop after this message, so no model may work on it."""


class Lane(IntEnum):
    URGENT = 0
    REPLY = 1
    REST = 2


class Outbox(SQLModel, table=True):
    __table_args__ = (Index(None, "channel", "lane", "message_id"),)

    message_id: int = message_key()
    person_id: str = person_key()
    account_id: str = Field(foreign_key="account.id", ondelete="CASCADE", index=True)
    channel: str
    lane: int
    sent: list[str] = json_column(list)
    """The platform's ids of the parts already sent, so that a crash repeats one part at most."""
    file: bytes | None = Field(default=None, sa_type=LargeBinary)


_BEFORE = (
    select(Message)
    .where(
        Message.person_id == bindparam("person"),
        # If this message was sent before earlier ones were answered, their answers have higher ids.
        (col(Message.id) < bindparam("message")) | (col(Message.origin_id) < bindparam("message")),
    )
    .order_by(col(Message.id).desc())
    .limit(bindparam("count"))
)
_MENTIONED = select(Mention.ref).where(Mention.message_id == bindparam("message")).order_by(col(Mention.position))


def mentioned(db: Session, message_id: int, kind: str) -> list[str]:
    """The ids of the things of one kind that a message mentions."""
    refs = db.exec(_MENTIONED, params={"message": message_id})
    return [ref.removeprefix(f"{kind}:") for ref in refs if ref.startswith(f"{kind}:")]


def by_number(db: Session, person_id: str, kind: str, number: int) -> str | None:
    """The id of the item with this number in the latest list of this kind that the person was shown."""
    listed = (col(Mention.ref).startswith(f"{kind}:"), col(Mention.number).is_not(None))
    latest = db.exec(
        select(Message.id)
        .join(Mention)
        .where(Message.person_id == person_id, *listed)
        .order_by(col(Message.id).desc())
        .limit(1)
    ).first()
    if latest is None or number >= 2**31:
        return None
    ref = db.exec(select(Mention.ref).where(Mention.message_id == latest, Mention.number == number, *listed)).first()
    return ref.removeprefix(f"{kind}:") if ref else None


def latest_before(db: Session, message: Message, count: int) -> Sequence[Message]:
    """The messages that precede this one in the conversation, newest first."""
    return db.exec(_BEFORE, params={"person": message.person_id, "message": message.id, "count": count}).all()


def by_platform_id(db: Session, account_id: str, platform_id: str) -> Message | None:
    same = select(Message).where(Message.account_id == account_id, Message.platform_id == platform_id)
    return db.exec(same.order_by(col(Message.id)).limit(1)).first() if platform_id else None
