"""Exports and restores sources, and names those that contain a forgotten text."""

import base64
import re
from collections.abc import Sequence
from typing import Any, Literal

from pydantic import AwareDatetime, Base64Bytes, BaseModel, Field
from sqlmodel import col, func, select

from core.library import folders
from core.library.disk import RestoringSources
from core.library.models import Grant, Original, Passage, SeenFile, Source, SourceKind, Version, clip
from core.library.store import NewSource, store_item_now
from core.library.tools.sources import MOST_NAMED
from core.tools import Feature, Tx
from core.tools.events import Document, Restoring
from core.tools.restore import read_key

feature = Feature()

_FIELDS = {"key", "kind", "title", "name", "path", "author", "link", "project", "untrusted"}
_ID = re.compile("[0-9a-f]{16}")


class _Layout(BaseModel, defer_build=True):
    marks: list[tuple[int, str]] = []
    rows: list[tuple[int, int, str, str, AwareDatetime | Literal[""]]] = []
    tags: list[str] = []
    identity: str = ""

    def plain(self) -> dict[str, Any]:
        rows = [[*row[:4], row[4] and row[4].isoformat()] for row in self.rows]
        return {key: value for key, value in (self.model_dump(mode="json") | {"rows": rows}).items() if value}


class _Version(BaseModel, defer_build=True):
    number: int
    at: AwareDatetime
    text: str
    layout: _Layout = _Layout()


class _Source(BaseModel, defer_build=True):
    id: str = ""
    key: str = ""
    kind: SourceKind = SourceKind.FILE
    title: str = ""
    name: str = ""
    path: str = ""
    author: str = ""
    link: str = ""
    project: str = ""
    untrusted: bool = Field(default=True, alias="outside")
    versions: list[_Version] = Field(min_length=1)
    original: Base64Bytes = b""


def export_library(tx: Tx) -> Document:
    stored = tx.db.exec(select(Source).where(Source.person_id == tx.person.id))
    # An export's times are whole seconds, and a restored library must come out in the same order.
    mine = sorted(stored, key=lambda each: (each.at.replace(microsecond=0), each.key))
    held = {each.id: {"id": each.id, **each.model_dump(include=_FIELDS), "versions": []} for each in mine}
    for v in tx.db.exec(select(Version).where(Version.person_id == tx.person.id).order_by(col(Version.number))):
        held[v.source_id]["versions"].append(
            {"number": v.number, "at": tx.iso(v.at), "text": v.text, "layout": v.layout}
        )
    for original in tx.db.exec(select(Original).where(Original.person_id == tx.person.id)):
        held[original.source_id]["original"] = base64.b64encode(original.data).decode()
    return {"sources": list(held.values()), "folders": [str(folder) for folder in folders.granted(tx)]}


@feature.on(RestoringSources)
def _restore_ahead(tx: Tx, event: RestoringSources) -> None:
    restore_sources(tx, Restoring(event.document))


def restore_sources(tx: Tx, event: Restoring) -> dict[tuple[str, int], tuple[str, int]]:
    """Restore the sources. Returns a map from each exported (ref, version) to the restored one."""
    columns = select(Source.key, Version.digest, Source.id, Version.number).join(Version)
    rows = read_key(tx, event, "sources", list[_Source])
    mine = columns.where(Source.person_id == tx.person.id)
    mine = mine.where(col(Source.key).in_([row.key for row in rows])) if len(rows) < 1000 else mine
    held = {(key, digest): (f"source:{id}", number) for key, digest, id, number in tx.db.exec(mine)}
    moved = {}
    for row in rows:
        for version in row.versions:
            values = row.model_dump(include=_FIELDS)
            values["id"] = row.id if _ID.fullmatch(row.id) else ""
            item = NewSource(
                text=version.text, at=version.at, data=row.original, layout=version.layout.plain(), **values
            )
            if (place := held.get((row.key, item.digest))) is None:
                source = store_item_now(tx, item)
                place = source.ref, source.version
            moved[f"source:{row.id}", version.number] = place
    return moved


def restore_library(tx: Tx, event: Restoring) -> None:
    """Restore sources and drafts. Folder grants are not restored, since an export must not give access."""
    restore_sources(tx, event)


def held_in_library(tx: Tx, texts: Sequence[str]) -> list[str]:
    names: dict[str, str] = {}
    for text in texts[:MOST_NAMED]:
        holds = func.lower(Version.text).contains(text.lower().rstrip(".。"), autoescape=True)
        rows = select(Source.id, Source.title).join(Version).where(Source.person_id == tx.person.id, holds)
        names |= dict(tx.db.exec(rows.limit(MOST_NAMED)).all()) if len(text.encode()) >= 8 else {}
    return [tx.t("library.held_source", title=clip(title, 60)) for title in names.values()]


feature.keeps(
    Source, Version, Original, Passage, Grant, export=export_library, restore=restore_library, holds=held_in_library
)
feature.keeps(SeenFile, not_exported="What was last seen in a granted folder.")
