"""The library's tables: sources, their versions, and the passages of each current version."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import Index, LargeBinary, UniqueConstraint
from sqlmodel import Field, Session, SQLModel, col, delete, func, select

from core.runtime.registry import Phrase
from core.search import entries
from core.store.columns import json_column, origin_key, person_key, random_key, untrusted_column
from core.tools import Call, Problem, Tx
from core.tools.events import Query

LONGEST_REQUEST = 400

SOURCE, PASSAGE = "source", "passage"
"""How messages mention them. `PASSAGE` is also the kind of their search entries."""

AGENT = "Cuecard"
"""The author of what the agent wrote. That can be kept and found, but is never evidence."""


class SourceKind(StrEnum):
    NOTE = "note"
    MESSAGE = "message"
    FILE = "file"
    PAGE = "page"
    HISTORY = "history"
    PHOTO = "photo"
    RECORDING = "recording"
    VIDEO = "video"


MEDIA = (SourceKind.PHOTO, SourceKind.RECORDING, SourceKind.VIDEO)


class Source(SQLModel, table=True):
    __table_args__ = (
        UniqueConstraint("person_id", "key"),
        Index(None, "person_id", "digest"),
        Index(None, "person_id", "path"),
        Index(None, "person_id", "at"),
    )

    id: str = random_key()
    person_id: str = Field(foreign_key="person.id", ondelete="CASCADE")
    key: str
    """The same key with other contents is a new version."""
    kind: str
    title: str
    name: str = ""
    """The name of the file that it came from."""
    path: str = ""
    author: str = ""
    link: str = ""
    project: str = ""
    untrusted: bool = untrusted_column("outside", default=True)
    unfinished: bool = False
    at: datetime
    """Its own date where it has one, else when it came in."""
    origin_id: int | None = origin_key()
    version: int = 0
    digest: str = ""
    """Empty until all the passages of the current version are stored."""

    @property
    def ref(self) -> str:
        return f"{SOURCE}:{self.id}"


def source_key(*, primary: bool = True) -> Any:
    return Field(foreign_key="source.id", ondelete="CASCADE", primary_key=primary)


class Version(SQLModel, table=True):
    """One version of a source's text. It never changes, so that a citation's span stays valid."""

    __tablename__ = "source_version"

    source_id: str = source_key()
    number: int = Field(primary_key=True)
    person_id: str = person_key()
    digest: str
    at: datetime
    text: str
    layout: dict[str, Any] = json_column()
    """Its pages, sections or rows."""


class Original(SQLModel, table=True):
    """The bytes of a photo or recording."""

    __tablename__ = "source_original"

    source_id: str = source_key()
    person_id: str = person_key()
    data: bytes = Field(sa_type=LargeBinary)


class Passage(SQLModel, table=True):
    """A span of its source's current version. Its search entry holds the text."""

    __table_args__ = (Index(None, "source_id", "position"),)

    id: str = random_key()
    person_id: str = person_key()
    source_id: str = source_key(primary=False)
    position: int
    version: int
    start: int
    stop: int
    place: str = ""
    """`page:3`, `section:Methods`, or nothing."""
    digest: str


def owned(tx: Tx, ids: Iterable[str]) -> dict[str, Source]:
    """The memories with these ids that belong to this person, in the order given."""
    wanted = list(dict.fromkeys(ids))
    found = {each.id: each for each in tx.db.exec(select(Source).where(col(Source.id).in_(wanted)))}
    return {id: found[id] for id in wanted if id in found and found[id].person_id == tx.person.id}


def one(tx: Tx, id: str) -> Source:
    if source := owned(tx, [id]).get(id):
        return source
    raise Problem(tx.t("library.source_gone"))


def visible(tx: Tx) -> tuple[Any, ...]:
    """SQL conditions for the person's sources in the current project or in none."""
    return Source.person_id == tx.person.id, col(Source.project).in_(("", tx.project))


def excerpt(db: Session, source_id: str, version: int, start: int, stop: int) -> str:
    """A span of a source's text, cut in SQL so that a whole book is not loaded."""
    start = max(start, 0)
    part = select(func.substr(Version.text, start + 1, max(stop - start, 0)))
    return db.exec(part.where(Version.source_id == source_id, Version.number == version)).first() or ""


def drop(db: Session, ids: Sequence[str]) -> None:
    for start in range(0, len(ids), 500):
        some = ids[start : start + 500]
        entries.remove(db, db.exec(select(Passage.id).where(col(Passage.source_id).in_(some))).all())
        db.exec(delete(Source).where(col(Source.id).in_(some)))


def only_short_text(hear: Phrase) -> Phrase:
    """Make a phrase handler skip long texts, on which its patterns would take seconds."""
    return lambda tx, text: hear(tx, text) if len(text) <= LONGEST_REQUEST else None


def clip(text: str, most: int = 200) -> str:
    line = " ".join(text.split())
    return line if len(line) <= most else line[: most - 1].rstrip() + "…"


class Grant(SQLModel, table=True):
    __tablename__ = "folder_grant"

    person_id: str = person_key(primary=True)
    path: str = Field(primary_key=True)
    """Absolute, with no `..` or symlink left in it."""


class SeenFile(SQLModel, table=True):
    """A file's last seen size and time. It is reread only when they change, even if it was unreadable."""

    __tablename__ = "folder_file"

    person_id: str = person_key(primary=True)
    path: str = Field(primary_key=True)
    stamp: str


@dataclass
class Citing(Query[str]):
    """The titles of the drafts that cite any of these sources."""

    refs: set[str]


@dataclass
class Saving(Query[Call]):
    """`/save` points at this message of ours. A feature with its own way to save what it shows gives the call."""

    message_id: int
