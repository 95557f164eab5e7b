"""Sources and drafts in an export and back, and what forgetting does to drafts."""

import base64
import re
from collections.abc import Iterator, Sequence
from typing import Any, Literal

from pydantic import AwareDatetime, Base64Bytes, BaseModel, Field
from sqlmodel import col, func, select

from core.library import drafts, folders, layout
from core.library.citations import Citation, Standing, standing
from core.library.drafts import Body, Draft, DraftVersion, Step
from core.library.folders import Grant, SeenFile
from core.library.importing import RestoringSources
from core.library.listing import MOST_NAMED
from core.library.searching import MEMORY
from core.library.shelving import Item, shelve_now
from core.library.sources import Kind, Original, Passage, Source, Version, clip, feature
from core.memory.records import Memory
from core.tools import Tx
from core.tools.events import Document, Erasing, Restoring
from core.tools.restoring import read_key

_FIELDS = {"key", "kind", "title", "name", "path", "author", "link", "project", "outside"}
_ID = re.compile("[0-9a-f]{16}")


class _Layout(BaseModel):
    marks: list[tuple[int, str]] = []
    rows: list[tuple[int, int, str, str, AwareDatetime | Literal[""]]] = []
    tags: list[str] = []
    identity: str = ""

    def plain(self) -> dict[str, Any]:
        rows = [[*row[:4], row[4] and row[4].isoformat()] for row in self.rows]
        return {key: value for key, value in (self.model_dump(mode="json") | {"rows": rows}).items() if value}


class _Version(BaseModel):
    number: int
    at: AwareDatetime
    text: str
    layout: _Layout = _Layout()


class _Source(BaseModel):
    id: str = ""
    key: str = ""
    kind: Kind = Kind.FILE
    title: str = ""
    name: str = ""
    path: str = ""
    author: str = ""
    link: str = ""
    project: str = ""
    outside: bool = True
    versions: list[_Version] = Field(min_length=1)
    original: Base64Bytes = b""


class _Draft(BaseModel):
    topic: str = ""
    text: str = ""
    status: Literal["draft", "saved"] = "draft"
    project: str = ""
    updated_at: AwareDatetime | None = None
    citations: list[Citation] = []
    versions: list[Body] = []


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
    return {
        "sources": list(held.values()),
        "folders": [str(folder) for folder in folders.granted(tx)],
        "drafts": [
            {
                "topic": draft.topic,
                "text": layout.as_text(tx, draft, body, whole=True),
                "status": "saved" if draft.step == Step.SAVED else "draft",
                "project": draft.project,
                "updated_at": tx.iso(draft.updated_at),
                "citations": [c.model_dump(mode="json") | {"standing": standing(tx, c)} for c in body.citations],
                "versions": [each.body for each in _versions(tx, draft)],
            }
            for draft, body in drafts.all_current(tx)
        ],
    }


def _versions(tx: Tx, draft: Draft) -> list[DraftVersion]:
    all_of_it = select(DraftVersion).where(DraftVersion.draft_id == draft.id)
    return list(tx.db.exec(all_of_it.order_by(col(DraftVersion.number))))


@feature.on(RestoringSources)
def _restore_ahead(tx: Tx, event: RestoringSources) -> None:
    _restore_sources(tx, Restoring(event.document))


def _restore_sources(tx: Tx, event: Restoring) -> dict[tuple[str, int], tuple[str, int]]:
    """Gives the place here of each version in the export."""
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
            item = Item(text=version.text, at=version.at, data=row.original, layout=version.layout.plain(), **values)
            if (place := held.get((row.key, item.digest))) is None:
                source = shelve_now(tx, item)
                place = source.ref, source.version
            moved[f"source:{row.id}", version.number] = place
    return moved


def restore_library(tx: Tx, event: Restoring) -> None:
    """Grants are not restored: an export is no permission."""
    moved = _restore_sources(tx, event)
    known = {_fingerprint(draft.topic, body) for draft, body in drafts.all_current(tx)}
    for each in read_key(tx, event, "drafts", list[_Draft]):
        bodies = each.versions or [Body(citations=each.citations, own=[] if each.citations else [each.text])]
        topic = each.topic or each.text.partition("\n")[0][:200]
        if (fingerprint := _fingerprint(topic, bodies[-1])) in known:
            continue
        known.add(fingerprint)
        step = Step.SAVED if each.status == "saved" else Step.READY
        draft = Draft(person_id=tx.person.id, topic=topic, project=each.project, step=step, updated_at=tx.now)
        for body in bodies:
            for citation in (*body.citations, *(c for point in body.points for c in point.rests_on)):
                _repoint(tx, citation, moved)
            body.keep(body.citations)
            drafts.put(tx, draft, body, new_version=True)
        draft.updated_at = each.updated_at or tx.now


def _fingerprint(topic: str, body: Body) -> tuple[str, ...]:
    return topic, *body.own, *(each.quote for each in body.citations), *(each.text for each in body.points)


def _repoint(tx: Tx, citation: Citation, moved: dict[tuple[str, int], tuple[str, int]]) -> None:
    """A restored row has a new id where its own was taken."""
    if citation.kind == MEMORY and standing(tx, citation) is Standing.DELETED and citation.quote:
        holds = col(Memory.content).contains(citation.quote, autoescape=True)
        memory = tx.db.exec(select(Memory).where(Memory.person_id == tx.person.id, holds)).first()
        citation.source = memory.ref if memory else citation.source
    elif place := moved.get((citation.source, citation.version)):
        citation.source, citation.version = place


def _repeats(text: str, forgotten: Sequence[str]) -> bool:
    return any(len(each.encode()) >= 8 and each.casefold() in text.casefold() for each in forgotten)


def held_in_library(tx: Tx, texts: Sequence[str]) -> Iterator[str]:
    yield from _held_in_sources(tx, texts)
    for draft, body in drafts.all_current(tx):
        quotes = any(c.kind == MEMORY and c.quote in text for c in body.citations for text in texts)
        if draft.step == Step.SAVED and (quotes or _repeats(body.model_dump_json(), texts)):
            yield tx.t("drafts.held", topic=draft.topic)


def erase_library(tx: Tx, event: Erasing) -> None:
    """A saved result stays, as the card said. Unsaved and earlier versions lose what is forgotten."""
    gone = {ref for ref in event.refs if ref.startswith(f"{MEMORY}:")}
    for draft, _ in drafts.all_current(tx) if gone or event.texts else ():
        draft.work = {}
        for version in _versions(tx, draft):
            if draft.step == Step.SAVED and version.number == draft.version:
                continue
            body = Body.model_validate(version.body)
            body.keep([each for each in body.citations if each.source not in gone])
            body.own = [each for each in body.own if not _repeats(each, event.texts) or draft.continues]
            body.doubts = [d for d in body.doubts if not gone & set(d.sources) and not _repeats(d.text, event.texts)]
            if body != Body.model_validate(version.body):
                body.questions = []
                version.body = body.model_dump(mode="json")


def _held_in_sources(tx: Tx, texts: Sequence[str]) -> list[str]:
    names: dict[str, str] = {}
    for text in texts[:MOST_NAMED]:
        holds = func.lower(Version.text).contains(text.lower().rstrip(".。"), autoescape=True)
        rows = select(Source.id, Source.title).join(Version).where(Source.person_id == tx.person.id, holds)
        names |= dict(tx.db.exec(rows.limit(MOST_NAMED)).all()) if len(text.encode()) >= 8 else {}
    return [tx.t("library.held_source", title=clip(title, 60)) for title in names.values()]


feature.keeps(
    Source,
    Version,
    Original,
    Passage,
    Grant,
    Draft,
    DraftVersion,
    export=export_library,
    restore=restore_library,
    holds=held_in_library,
    erase=erase_library,
)
feature.keeps(SeenFile, not_exported="What was last seen in a granted folder.")
