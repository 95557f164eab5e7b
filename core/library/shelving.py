"""Storing material: once, a change as a new version, and in steps short enough to delay nobody."""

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

from sqlmodel import col, delete, select

from core import locale
from core.library import splitting
from core.library.sources import MEDIA, PASSAGE, Kind, Original, Passage, Source, Version, clip
from core.search import entries
from core.search.entries import Entry
from core.search.words import terms
from core.store.columns import storable
from core.tools import Context, Tx

_STEP = 100
"""Passages in one transaction."""
_LONGEST_KEY = 500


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
class Item:
    """Material on its way in. With no `key`, it is known by its contents."""

    kind: str
    title: str
    text: str
    at: datetime
    key: str = ""
    name: str = ""
    path: str = ""
    author: str = ""
    link: str = ""
    outside: bool = True
    project: str | None = None
    layout: dict[str, Any] = field(default_factory=dict)
    """`marks` as [offset, place], `rows` as [start, stop, ref, speaker, time], `tags`, and the `identity` of media."""
    data: bytes = b""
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
        author = self.author if self.kind == Kind.MESSAGE else ""
        return digest_of(self.text, self.layout.get("identity", ""), rows, author)

    @cached_property
    def pieces(self) -> list[Piece]:
        if "rows" in self.layout:
            return [Piece(start, stop, "", *rest) for start, stop, *rest in self.layout["rows"]]
        marks = self.layout.get("marks", [])
        offsets = [offset for offset, _ in marks]
        places = ["", *(place for _, place in marks)]
        spans = splitting.passages(self.text, offsets) or [(0, 0)]
        return [Piece(start, stop, places[bisect_right(offsets, start)]) for start, stop in spans]


def shelve_now(tx: Tx, item: Item) -> Source:
    """For an item that is small."""
    for first in range(0, len(item.pieces), _STEP):
        _step(tx, item, first)
    assert item.source
    return item.source


async def shelve(ctx: Context, items: Sequence[Item]) -> None:
    """Sets each item's `source` and `change`. Interrupted, the same items again finish the work."""
    await asyncio.to_thread(lambda: [(item.digest, item.pieces) for item in items])
    steps: list[tuple[Item, int]] = []
    weight = 0
    for item in items:
        for first in range(0, len(item.pieces), _STEP):
            if first and item.source and item.change is Change.SAME:
                break
            if weight >= _STEP:
                started = time.monotonic()
                await ctx.write(partial(_steps, steps=steps))
                # Another process that waits for SQLite only looks now and then, and must find it free.
                await asyncio.sleep(min((time.monotonic() - started) / 4, 0.1))
                steps, weight = [], 0
            steps.append((item, first))
            weight += min(len(item.pieces) - first, _STEP) + 4 + len(item.data) // 50_000
    if steps:
        await ctx.write(partial(_steps, steps=steps))


def _steps(tx: Tx, steps: list[tuple[Item, int]]) -> None:
    for item, first in steps:
        _step(tx, item, first)


def _step(tx: Tx, item: Item, first: int) -> None:
    if first == 0:
        item.source, item.change = _open(tx, item)
    assert item.source
    if item.change is Change.SAME:
        return
    source = tx.db.get(Source, item.source.id)
    if source is None or source.version != item.source.version:
        return  # Deleted or overtaken meanwhile.
    last = first + _STEP >= len(item.pieces)
    old: dict[int, Passage] = {}
    if first or item.change is Change.CHANGED:
        stretch = select(Passage).where(Passage.source_id == source.id, Passage.position >= first)
        old = {p.position: p for p in tx.db.exec(stretch if last else stretch.where(Passage.position < first + _STEP))}
    for position, piece in enumerate(item.pieces[first : first + _STEP], first):
        digest = digest_of(item.text[piece.start : piece.stop], piece.ref, piece.speaker, piece.at, source.title)
        span = {"version": source.version, "start": piece.start, "stop": piece.stop, "place": piece.place}
        if position in old and old[position].digest == digest:
            old.pop(position).sqlmodel_update(span)  # It keeps its entry, and so its vector.
        else:
            passage = Passage(person_id=tx.person.id, source_id=source.id, position=position, digest=digest, **span)
            tx.db.add(passage)
            _index(tx, item, source, passage, piece)
    if stale := [passage.id for passage in old.values()]:
        entries.remove(tx.db, stale)
        for start in range(0, len(stale), 5000):
            tx.db.exec(delete(Passage).where(col(Passage.id).in_(stale[start : start + 5000])))
    if last:
        source.digest = item.digest


def _open(tx: Tx, item: Item) -> tuple[Source, Change]:
    mine = select(Source).where(Source.person_id == tx.person.id)
    project = tx.project if item.project is None else item.project
    key = item.key or f"{item.digest}:{project}"
    source = tx.db.exec(mine.where(Source.key == key)).first()
    if source is None:
        twins = tx.db.exec(mine.where(Source.digest == item.digest, col(Source.project).in_(("", project))))
        # A copy in another folder is the same source, but equal words under another name are not.
        source = next((each for each in twins if item.name == each.name or not (item.path and each.path)), None)
    if source and source.digest == item.digest:
        source.link = source.link or item.link
        return source, Change.SAME
    change = Change.CHANGED if source else Change.ADDED
    known = {name: getattr(item, name) for name in ("kind", "title", "name", "path", "author", "link", "outside", "at")}
    known |= {"digest": "", "unfinished": _looks_unfinished(item), "origin_id": tx.message.id if tx.message else None}
    if source is None:
        source = Source(person_id=tx.person.id, key=key, project=project, **known)
        tx.db.add(source)
    else:
        source.sqlmodel_update(known)
        current = select(Version.digest).where(Version.source_id == source.id, Version.number == source.version)
        if tx.db.exec(current).first() == item.digest:
            return source, change
    source.version += 1
    tx.db.flush([source])
    content: dict[str, Any] = {"digest": item.digest, "at": item.at, "text": item.text, "layout": item.layout}
    tx.db.add(Version(source_id=source.id, number=source.version, person_id=tx.person.id, **content))
    if item.data:
        tx.db.merge(Original(source_id=source.id, person_id=tx.person.id, data=item.data))
    return source, change


def _index(tx: Tx, item: Item, source: Source, passage: Passage, piece: Piece) -> None:
    row = "rows" in item.layout
    entry = Entry(
        person_id=tx.person.id,
        kind=PASSAGE,
        owner_id=passage.id,
        project=source.project,
        at=datetime.fromisoformat(piece.at) if piece.at else source.at,
        ref=piece.ref,
        speaker=piece.speaker or (item.author if item.kind == Kind.MESSAGE else ""),
        thread=source.id,
        position=passage.position,
        outside=source.outside,
        text=item.text[piece.start : piece.stop] or source.title,
    )
    entries.add(tx.db, [entry])
    if not row:
        labels = [source.title]
        if passage.position == 0:
            labels += [source.name.rpartition(".")[0], source.author, *item.layout.get("tags", ())]
        if source.kind in MEDIA:
            labels += [locale.say(language, f"library.words_{source.kind}") for language in locale.LANGUAGES]
        more = [term for term in dict.fromkeys(terms(" ".join(labels))) if f" {term} " not in entry.terms]
        entry.terms += "".join(f"{term} " for term in more)


def _looks_unfinished(item: Item) -> bool:
    written = item.kind in (Kind.NOTE, Kind.FILE) and not item.link and "rows" not in item.layout
    if not written or item.name.lower().endswith((".pdf", ".epub", ".html", ".htm", ".csv", ".tsv", ".xlsx")):
        return False
    named = " ".join([*item.path.split("/")[-2:-1], item.name, item.title, *item.layout.get("tags", ())])
    return (
        locale.hear("library.unfinished_name", named) is not None
        # The sign keeps closing dots, which matching would drop.
        or locale.hear("library.unfinished_end", f"{item.text.rstrip()[-120:]}¶") is not None
    )
