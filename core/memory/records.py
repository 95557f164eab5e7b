"""A memory, and the search entry that mirrors it while it is in use."""

import hashlib
import unicodedata
from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum
from typing import Any, Literal

from sqlalchemy import Index
from sqlmodel import Field, Session, SQLModel, col, delete, func, select

from core.search import entries
from core.search.entries import Entry
from core.store.columns import origin_key, random_key
from core.tools import Context, Feature, Tx

feature = Feature()

KIND = "memory"
"""Of its search entries, and of the `memory:ID` by which messages mention it."""

Type = Literal["fact", "preference", "event", "lesson"]


class Status(StrEnum):
    ACTIVE = "active"
    PENDING = "pending"
    SUPERSEDED = "superseded"
    RETIRED = "retired"


class Doubt(StrEnum):
    """Why a memory is pending."""

    GUESS = "guess"
    JOKE = "joke"
    CONFLICT = "conflict"
    OUTSIDE = "outside"


ME, AGENT = "@me", "@agent"
"""The subjects of the profile."""


class Memory(SQLModel, table=True):
    """Its embedding is on its search entry."""

    __table_args__ = (
        Index(None, "person_id", "position"),
        Index(None, "person_id", "attribute"),
        Index(None, "person_id", "type"),
    )

    id: str = random_key()
    person_id: str = Field(foreign_key="person.id", ondelete="CASCADE")
    content: str
    fingerprint: str = Field(default="", index=True)
    type: str = "fact"
    status: str = Status.ACTIVE
    project: str = ""
    importance: float = 0.5
    created_at: datetime
    position: int = 0
    """Counts a person's memories, since many can share one `created_at`."""
    accessed_at: datetime | None = None
    access_count: int = 0
    origin_id: int | None = origin_key()
    subject: str = ""
    attribute: str = ""
    value: str = ""
    """Where the sentence was understood: "Dana", "email", "dana@example.com". A newer value supersedes."""
    condition: str = ""
    """When a preference holds, in the person's words."""
    superseded_by: str = ""
    ended_at: datetime | None = None
    """When it was superseded or retired."""
    doubt: str = ""
    rival_id: str = ""
    """The memory that this one may contradict."""
    unannounced: bool = False
    """It was noted without a word, and no digest has listed it yet."""
    reviewed_at: datetime | None = None
    author: str = ""
    link: str = ""
    outside: bool = False
    """It is, or was made from, someone else's text."""

    @property
    def ref(self) -> str:
        return f"{KIND}:{self.id}"


def fingerprint(content: str) -> str:
    """The same for two ways of typing one sentence. Signs within it count: -5 is not 5."""
    plain = " ".join(unicodedata.normalize("NFKC", content).casefold().replace("’", "'").split())
    return hashlib.sha256(plain.rstrip(".。").encode()).hexdigest()[:32]


def projects(ctx: Context) -> tuple[str, ...]:
    """What belongs to no project is shared by all."""
    return ("", ctx.project)


def new(tx: Tx, content: str, **values: Any) -> Memory:
    here = {"project": tx.project, "created_at": tx.now, "origin_id": tx.message.id if tx.message else None}
    return Memory(person_id=tx.person.id, content=content, **here | values)


def twin(db: Session, memory: Memory) -> Memory | None:
    return db.exec(
        select(Memory).where(
            Memory.fingerprint == fingerprint(memory.content),
            Memory.person_id == memory.person_id,
            Memory.status == memory.status,
            col(Memory.project).in_(("", memory.project)),
        )
    ).first()


def keep(db: Session, memory: Memory) -> None:
    last = select(func.max(Memory.position)).where(Memory.person_id == memory.person_id)
    memory.position = (db.exec(last).one() or 0) + 1
    memory.fingerprint = fingerprint(memory.content)
    db.add(memory)
    if memory.status == Status.ACTIVE:
        entry = Entry(
            person_id=memory.person_id,
            kind=KIND,
            owner_id=memory.id,
            project=memory.project,
            at=memory.created_at,
            position=memory.position,
            speaker=memory.author,
            importance=memory.importance,
            outside=memory.outside,
            text=memory.content,
        )
        entries.add(db, [entry])


def owned(tx: Tx, ids: Sequence[str]) -> list[Memory]:
    """Those that exist and are this person's, in the order asked for."""
    rows = tx.db.exec(select(Memory).where(col(Memory.id).in_(ids)))
    found = {memory.id: memory for memory in rows if memory.person_id == tx.person.id}
    return [found[id] for id in dict.fromkeys(ids) if id in found]


def drop(db: Session, memories: Sequence[Memory]) -> None:
    ids = [memory.id for memory in memories]
    entries.remove(db, ids)
    db.exec(delete(Memory).where(col(Memory.id).in_(ids)))


def clip(text: str, most: int = 200) -> str:
    line = " ".join(text.split())
    return line if len(line) <= most else line[: most - 1] + "…"
