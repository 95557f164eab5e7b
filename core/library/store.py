"""Stores items as sources. Duplicates are skipped, changes become new versions, and transactions stay short."""

import asyncio
import hashlib
import time
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from functools import cached_property, partial
from typing import Any

from sqlmodel import SQLModel, col, delete, insert, select

from core import locale
from core.library import passages
from core.library.claims import todos
from core.library.models import MEDIA, PASSAGE, Original, Passage, Source, SourceKind, Version, clip
from core.search import entries
from core.search.entries import Entry
from core.search.words import terms
from core.store.columns import new_id, storable
from core.tools import Context, Tx

_STEP = 100
"""Passages in one transaction."""
_LONGEST_KEY = 500
_SOME_PROSE, _LONG_TEXT = 100, 20_000
"""A TODO marks a text as unfinished if it stands between these places. One at the top more likely heads a list."""
_DESCRIPTION = ("kind", "title", "name", "path", "author", "link", "untrusted", "at")


class Change(StrEnum):
    ADDED = "added"
    CHANGED = "changed"
    SAME = "same"


@dataclass(frozen=True)
class Piece:
    start: int
    stop: int
    place: str = ""
    ref: str = ""
    speaker: str = ""
    at: str = ""
    """In ISO 8601, with an offset."""


def digest_of(*parts: str | bytes) -> str:
    hashed = hashlib.sha256()
    for part in parts:
        hashed.update(part if isinstance(part, bytes) else part.encode(errors="replace"))
        hashed.update(b"\0")
    return hashed.hexdigest()[:32]


@dataclass
class NewSource:
    """A source that is about to be stored. With no `key`, it is identified by its contents."""

    kind: str
    title: str
    text: str
    at: datetime
    key: str = ""
    name: str = ""
    path: str = ""
    author: str = ""
    link: str = ""
    untrusted: bool = True
    project: str | None = None
    layout: dict[str, Any] = field(default_factory=dict)
    """`marks` as [offset, place], `rows` as [start, stop, ref, speaker, time], `tags`, and the `identity` of media."""
    data: bytes = b""
    id: str = ""
    """For a new source that had one in an export."""
    source: Source | None = None
    change: Change = Change.SAME

    def __post_init__(self) -> None:
        for name in ("title", "text", "key", "name", "path", "author", "link"):
            setattr(self, name, storable(getattr(self, name)))
        self.title = clip(self.title, 120)
        # PostgreSQL cannot index a long value.
        self.key = self.key if len(self.key) <= _LONGEST_KEY else digest_of(self.key)

    @cached_property
    def digest(self) -> str:
        # Two messages may say the same and still be two.
        rows = repr(self.layout["rows"]) if "rows" in self.layout else ""
        author = self.author if self.kind == SourceKind.MESSAGE else ""
        return digest_of(self.text, self.layout.get("identity", ""), rows, author)

    @cached_property
    def pieces(self) -> list[Piece]:
        if "rows" in self.layout:
            return [Piece(start, stop, "", *rest) for start, stop, *rest in self.layout["rows"]]
        marks = self.layout.get("marks", [])
        offsets = [offset for offset, _ in marks]
        places = ["", *(place for _, place in marks)]
        spans = passages.passages(self.text, offsets) or [(0, 0)]
        return [Piece(start, stop, places[bisect_right(offsets, start)]) for start, stop in spans]


def store_item_now(tx: Tx, item: NewSource) -> Source:
    """Store one small item within the current transaction."""
    _steps(tx, [(item, first) for first in range(0, len(item.pieces), _STEP)])
    assert item.source
    return item.source


async def store_items(ctx: Context, items: Sequence[NewSource]) -> None:
    """Store the items, and set each one's `source` and `change`. After a crash, calling it again finishes the work."""
    await asyncio.to_thread(lambda: [(item.digest, item.pieces) for item in items])
    steps: list[tuple[NewSource, int]] = []
    weight = 0
    for item in items:
        for first in range(0, len(item.pieces), _STEP):
            if first and item.source and item.change is Change.SAME:
                break
            if weight >= _STEP:
                started = time.monotonic()
                await ctx.write(partial(_steps, steps=steps))
                # Pause, so that another process that polls for SQLite's lock can get it.
                await asyncio.sleep(min((time.monotonic() - started) / 4, 0.1))
                steps, weight = [], 0
            steps.append((item, first))
            weight += min(len(item.pieces) - first, _STEP) + 1 + len(item.data) // 50_000
    if steps:
        await ctx.write(partial(_steps, steps=steps))


def _steps(tx: Tx, steps: list[tuple[NewSource, int]]) -> None:
    batch = _Batch(tx, [item for item, first in steps if first == 0])
    for item, first in steps:
        batch.step(item, first)
    batch.flush()


class _Batch:
    """One transaction's work. It looks up and inserts many rows at once, which is most of an import's speed."""

    def __init__(self, tx: Tx, items: list[NewSource]) -> None:
        self._tx = tx
        mine = select(Source).where(Source.person_id == tx.person.id)
        self._known = [
            *tx.db.exec(mine.where(col(Source.key).in_([self._key(item) for item in items]))),
            *tx.db.exec(mine.where(col(Source.digest).in_([item.digest for item in items]))),
        ]
        self._rows: dict[type[SQLModel], list[dict[str, Any]]] = {Version: [], Passage: []}

    def flush(self) -> None:
        self._tx.db.flush()
        for table, rows in self._rows.items():
            if rows:
                self._tx.db.connection().execute(insert(table), rows)
                rows.clear()

    def step(self, item: NewSource, first: int) -> None:
        """Store the item's passages from `first` on, as many as one step takes."""
        tx = self._tx
        if first == 0:
            item.source, item.change = self._open(item)
        assert item.source
        if item.change is Change.SAME:
            return
        source = tx.db.get(Source, item.source.id) if first else item.source
        if source is None or source.version != item.source.version:
            return  # It was deleted or replaced by a newer version meanwhile.
        last = first + _STEP >= len(item.pieces)
        old: dict[int, Passage] = {}
        if first or item.change is Change.CHANGED:
            stretch = select(Passage).where(Passage.source_id == source.id, Passage.position >= first)
            stretch = stretch if last else stretch.where(Passage.position < first + _STEP)
            old = {passage.position: passage for passage in tx.db.exec(stretch)}
        for position, piece in enumerate(item.pieces[first : first + _STEP], first):
            digest = digest_of(item.text[piece.start : piece.stop], piece.ref, piece.speaker, piece.at, source.title)
            span = {"version": source.version, "start": piece.start, "stop": piece.stop, "place": piece.place}
            if position in old and old[position].digest == digest:
                old.pop(position).sqlmodel_update(span)  # It keeps its entry, and so its vector.
            else:
                where = {"person_id": tx.person.id, "source_id": source.id, "position": position}
                self._rows[Passage].append({"id": (id := new_id()), "digest": digest, **where, **span})
                _index(tx, item, source, id, position)
        stale = [passage.id for passage in old.values()]
        for start in range(0, len(stale), 5000):
            entries.remove(tx.db, stale[start : start + 5000])
            tx.db.exec(delete(Passage).where(col(Passage.id).in_(stale[start : start + 5000])))
        if last:
            source.digest = item.digest

    def _project(self, item: NewSource) -> str:
        return self._tx.project if item.project is None else item.project

    def _key(self, item: NewSource) -> str:
        return item.key or f"{item.digest}:{self._project(item)}"

    def _find(self, item: NewSource) -> Source | None:
        key, projects = self._key(item), ("", self._project(item))
        twins = (each for each in self._known if each.digest == item.digest and each.project in projects)
        # A copy in another folder is the same source, but the same text under another file name is not.
        twin = next((each for each in twins if item.name == each.name or not (item.path and each.path)), None)
        return next((each for each in self._known if each.key == key), twin)

    def _open(self, item: NewSource) -> tuple[Source, Change]:
        tx, source = self._tx, self._find(item)
        if source and source.digest == item.digest:
            source.link = source.link or item.link
            return source, Change.SAME
        change = Change.CHANGED if source else Change.ADDED
        known = {name: getattr(item, name) for name in _DESCRIPTION}
        known |= {"digest": "", "unfinished": _looks_unfinished(item), "origin_id": tx.message and tx.message.id}
        if source is None:
            source = Source(person_id=tx.person.id, key=self._key(item), project=self._project(item), **known)
            if item.id and tx.db.get(Source, item.id) is None:
                source.id = item.id
            tx.db.add(source)
            self._known.append(source)
        else:
            self.flush()
            source.sqlmodel_update(known)
            current = select(Version.digest).where(Version.source_id == source.id, Version.number == source.version)
            if tx.db.exec(current).first() == item.digest:
                return source, change  # A crash left this version half stored.
        source.version += 1
        owner = {"source_id": source.id, "person_id": tx.person.id}
        content = {"digest": item.digest, "at": item.at, "text": item.text, "layout": item.layout}
        self._rows[Version].append({"number": source.version, **owner, **content})
        if item.data:
            self.flush()
            tx.db.merge(Original(data=item.data, **owner))
        return source, change


def _index(tx: Tx, item: NewSource, source: Source, passage_id: str, position: int) -> None:
    piece = item.pieces[position]
    entry = Entry(
        person_id=tx.person.id,
        kind=PASSAGE,
        owner_id=passage_id,
        project=source.project,
        at=datetime.fromisoformat(piece.at) if piece.at else source.at,
        ref=piece.ref,
        speaker=piece.speaker or (item.author if item.kind == SourceKind.MESSAGE else ""),
        thread=source.id,
        position=position,
        untrusted=source.untrusted,
        text=item.text[piece.start : piece.stop] or source.title,
    )
    entries.add(tx.db, [entry])
    if "rows" not in item.layout:
        labels = [source.title]
        if position == 0:
            labels += [source.name.rpartition(".")[0], source.author, *item.layout.get("tags", ())]
        if source.kind in MEDIA:
            labels += [locale.say(language, f"library.words_{source.kind}") for language in locale.LANGUAGES]
        more = [term for term in dict.fromkeys(terms(" ".join(labels))) if f" {term} " not in entry.terms]
        entry.terms += "".join(f"{term} " for term in more)


def _looks_unfinished(item: NewSource) -> bool:
    written = item.kind in (SourceKind.NOTE, SourceKind.FILE) and not item.link and "rows" not in item.layout
    if not written or item.name.lower().endswith((".pdf", ".epub", ".html", ".htm", ".csv", ".tsv", ".xlsx")):
        return False
    named = " ".join([*item.path.split("/")[-2:-1], item.name, item.title, *item.layout.get("tags", ())])
    return (
        locale.hear("library.unfinished_name", named) is not None
        or (item.kind == SourceKind.FILE and any(todo.start > _SOME_PROSE for todo in todos(item.text[:_LONG_TEXT])))
        # Append a sentinel, since matching would drop a trailing "...".
        or locale.hear("library.unfinished_end", f"{item.text.rstrip()[-120:]}¶") is not None
    )
