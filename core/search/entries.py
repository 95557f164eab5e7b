"""The table of everything searchable. The index is a copy of it, and can be rebuilt from it.

An entry never changes: to edit one, remove it and add another. So whatever the index holds under an id is right for as
long as that id exists.
"""

from collections.abc import Iterable
from datetime import datetime
from enum import IntEnum
from typing import Any

from sqlalchemy import Index, delete, insert
from sqlmodel import Field, Session, SQLModel, col, select

from core.search.words import terms
from core.store.columns import random_key, storable, untrusted_column


class State(IntEnum):
    NEW = 0
    WORDS = 1
    """Its text is in the index, and its vector is not."""
    COMPLETE = 2


class Entry(SQLModel, table=True):
    __tablename__ = "search_entry"
    __table_args__ = (
        Index("ix_search_entry_person", "person_id", "state"),
        Index("ix_search_entry_state", "state"),
        Index("ix_search_entry_kind", "person_id", "kind", "project", "id"),
        Index("ix_search_entry_time", "person_id", "at"),
        Index("ix_search_entry_speaker", "person_id", "speaker"),
        Index("ix_search_entry_turn", "thread", "position"),
    )

    id: str = random_key()
    person_id: str = Field(foreign_key="person.id", ondelete="CASCADE")
    kind: str
    """Names the feature's table that `owner_id` points into: `memory`, for one."""
    owner_id: str = Field(index=True)
    state: int = State.NEW
    project: str = ""
    at: datetime
    ref: str = ""
    """The id that it had where it was imported from."""
    speaker: str = ""
    thread: str = ""
    """An id of a conversation or document. Entries with a speaker and a thread are read with their neighbours."""
    position: int = 0
    """Its place in its thread or document."""
    importance: float = 0.5
    untrusted: bool = untrusted_column("outside")
    embedding_model: str = ""
    terms: str = ""
    text: str
    embedding: bytes | None = None

    @property
    def passage(self) -> str:
        """What is matched against: the text, and who said it."""
        return passage(self.speaker, self.text)


def passage(speaker: str, text: str) -> str:
    return f"{speaker}: {text}" if speaker else text


class Removal(SQLModel, table=True):
    """An entry that is gone from SQL and may still be in the index's files."""

    __tablename__ = "search_removal"

    id: str = Field(primary_key=True)


def add(db: Session, entries: Iterable[Entry]) -> None:
    """The entries are searchable as soon as the transaction commits."""
    for entry in entries:
        entry.text = storable(entry.text)
        entry.terms = f" {' '.join(terms(entry.passage))} "
        db.add(entry)


def remove(db: Session, owner_ids: Iterable[str]) -> None:
    ids = list(owner_ids)
    for start in range(0, len(ids), 5000):
        _remove(db, col(Entry.owner_id).in_(ids[start : start + 5000]))


def erase(db: Session, person_id: str) -> None:
    """Call before deleting a person. The cascade alone can leave their words in the index."""
    _remove(db, Entry.person_id == person_id)


def _remove(db: Session, which: Any) -> None:
    db.flush()
    db.exec(insert(Removal).from_select(["id"], select(Entry.id).where(which)))
    db.exec(delete(Entry).where(which))
