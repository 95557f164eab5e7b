"""The table of memories, and the functions that keep an active memory's search entry in step with it."""

import hashlib
from collections.abc import Sequence
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any

from sqlalchemy import Index
from sqlmodel import Field, SQLModel, col, delete, func, select

from core import locale, projects
from core.memory.statements import PROFILE, bare, looks_secret
from core.reminders.links import follow_soon
from core.search import entries
from core.search.entries import Entry
from core.store.columns import message_key, origin_key, person_key, random_key, untrusted_column
from core.text import plain
from core.tools import Problem, Tx

KIND = "memory"
"""The kind of a memory's search entry, and the prefix of its `memory:ID` ref."""

REVIEW_EVERY = timedelta(days=30)


class MemoryStatus(StrEnum):
    ACTIVE = "active"
    PENDING = "pending"
    SUPERSEDED = "superseded"
    RETIRED = "retired"


class WhyPending(StrEnum):
    """Why a memory is pending."""

    GUESS = "guess"
    JOKE = "joke"
    CONFLICT = "conflict"
    OUTSIDE = "outside"


class Memory(SQLModel, table=True):
    """One remembered statement. Its embedding is stored on its search entry."""

    __table_args__ = (
        Index(None, "person_id", "position"),
        Index(None, "person_id", "attribute"),
        Index(None, "person_id", "standing"),
        Index(None, "person_id", "slot"),
    )

    id: str = random_key()
    person_id: str = Field(foreign_key="person.id", ondelete="CASCADE")
    content: str
    fingerprint: str = Field(default="", index=True)
    type: str = "fact"
    status: str = MemoryStatus.ACTIVE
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
    """Where the sentence was understood: "Dana", "email", "dana@example.com"."""
    condition: str = ""
    """When a preference holds, in the person's words."""
    slot: str = ""
    """The same for memories that give a value to one attribute of one subject, under one condition."""
    standing: bool = False
    """It is part of the profile, or a preference, and so is read for every prompt."""
    was: str = ""
    """A preference's words before its last update, for Undo."""
    superseded_by: str = ""
    ended_at: datetime | None = None
    """When it was superseded or retired."""
    doubt: str = ""
    rival_id: str = ""
    """The memory that this one may contradict."""
    unannounced: bool = False
    """It was stored without telling the person, and no digest has listed it yet."""
    reviewed_at: datetime | None = None
    author: str = ""
    link: str = ""
    untrusted: bool = untrusted_column("outside")
    """It is, or was made from, someone else's text."""

    @property
    def ref(self) -> str:
        return f"{KIND}:{self.id}"


def fingerprint(content: str) -> str:
    text = plain(content)
    # A closing "!" may be part of a password.
    text = text.rstrip("!") if text.endswith("!") and not looks_secret(text) else text
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def slot(subject: str, attribute: str, condition: str) -> str:
    days = next((key for key in ("on_weekdays", "on_weekends") if condition and _names(key, condition)), condition)
    return fingerprint(f"{bare(subject)}\n{attribute}\n{days}") if subject and attribute else ""


def _names(key: str, condition: str) -> bool:
    return locale.hear(f"memory.{key}", condition) is not None


def visible(tx: Tx, *statuses: MemoryStatus, everywhere: bool = False) -> Any:
    """A query for the memories in the visible projects, newest first."""
    mine = select(Memory).where(Memory.person_id == tx.person.id).order_by(col(Memory.position).desc())
    mine = mine.where(col(Memory.status).in_(statuses)) if statuses else mine
    return mine if everywhere else mine.where(col(Memory.project).in_(projects.visible(tx)))


def in_use(tx: Tx, *conditions: Any) -> list[Memory]:
    """The few active ones that meet an indexed condition, newest first.

    Sorted here, since ORDER BY would have SQLite walk all of the person's memories in that order.
    """
    found = tx.db.exec(visible(tx, MemoryStatus.ACTIVE).order_by(None).where(*conditions))
    return sorted(found, key=lambda memory: -memory.position)


def new(tx: Tx, content: str, **values: Any) -> Memory:
    here: dict[str, Any] = {
        "project": tx.project,
        "created_at": tx.now,
        "origin_id": tx.message.id if tx.message else None,
    }
    return Memory(person_id=tx.person.id, content=content, **here | values)


def duplicates(tx: Tx, memory: Memory) -> list[Memory]:
    """The memories with the same text, in this one's project or in none."""
    same = tx.db.exec(select(Memory).where(Memory.fingerprint == fingerprint(memory.content)))
    return [each for each in same if each.person_id == memory.person_id and each.project in ("", memory.project)]


def keep(tx: Tx, memory: Memory) -> None:
    last = select(func.max(Memory.position)).where(Memory.person_id == memory.person_id)
    memory.position = (tx.db.exec(last).one() or 0) + 1
    if memory.position == 1:
        tx.schedule("offer_review", "", tx.runtime.clock.now() + REVIEW_EVERY)
    _store(tx, memory)


def change(tx: Tx, memory: Memory, **values: Any) -> None:
    entries.remove(tx.db, [memory.id])
    memory.sqlmodel_update(values)
    follow_soon(tx, f"{KIND}:")
    _store(tx, memory)


def _store(tx: Tx, memory: Memory) -> None:
    memory.fingerprint = fingerprint(memory.content)
    memory.slot = slot(memory.subject, memory.attribute, memory.condition)
    memory.standing = memory.type == "preference" or memory.attribute in PROFILE
    tx.db.add(memory)
    if memory.status == MemoryStatus.ACTIVE:
        entry = Entry(
            person_id=memory.person_id,
            kind=KIND,
            owner_id=memory.id,
            project=memory.project,
            at=memory.created_at,
            position=memory.position,
            speaker=memory.author,
            importance=memory.importance,
            untrusted=memory.untrusted,
            text=memory.content,
        )
        entries.add(tx.db, [entry])


def _parts(ids: Sequence[str]) -> list[Sequence[str]]:
    return [ids[start : start + 5000] for start in range(0, len(ids), 5000)]


def owned(tx: Tx, ids: Sequence[str]) -> list[Memory]:
    """The memories with these ids that belong to this person, in the order given."""
    rows = [row for some in _parts(ids) for row in tx.db.exec(select(Memory).where(col(Memory.id).in_(some)))]
    found = {memory.id: memory for memory in rows if memory.person_id == tx.person.id}
    return [found[id] for id in dict.fromkeys(ids) if id in found]


def one(tx: Tx, id: str) -> Memory:
    for memory in owned(tx, [id]):
        return memory
    raise Problem(tx.t("memory.already_gone"))


def predecessors(tx: Tx, memories: Sequence[Memory]) -> list[Memory]:
    """The versions that these have superseded, however far back, newest first."""
    ids = {memory.id for memory in memories}
    left, found = list(tx.db.exec(visible(tx, MemoryStatus.SUPERSEDED, everywhere=True))), []
    while older := [each for each in left if each.superseded_by in ids and each.id not in ids]:
        found += older
        ids |= {each.id for each in older}
    return found


def drop(tx: Tx, memories: Sequence[Memory]) -> None:
    ids = [memory.id for memory in memories]
    entries.remove(tx.db, ids)
    follow_soon(tx, f"{KIND}:")
    for some in _parts(ids):
        tx.db.exec(delete(Memory).where(col(Memory.id).in_(some)))


class ToExtract(SQLModel, table=True):
    """A message that may state a fact, queued for the model to extract it."""

    __tablename__ = "unread"
    message_id: int = message_key()
    person_id: str = person_key()
