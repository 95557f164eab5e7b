"""Exports and restores drafts, and erases forgotten text from them."""

from collections.abc import Iterator, Sequence
from typing import Literal

from pydantic import AwareDatetime, BaseModel
from sqlmodel import col, select

from core.drafts import models, render
from core.drafts.models import Body, Draft, DraftStep, DraftVersion, OpenPoint
from core.library.citations import Citation, Validity, validity
from core.library.export import restore_sources
from core.library.search import MEMORY
from core.memory.models import Memory
from core.tools import Feature, Tx
from core.tools.events import Document, Erasing, Restoring
from core.tools.restore import read_key

feature = Feature()


class _Draft(BaseModel, defer_build=True):
    topic: str = ""
    text: str = ""
    status: Literal["draft", "saved"] = "draft"
    project: str = ""
    updated_at: AwareDatetime | None = None
    citations: list[Citation] = []
    versions: list[Body] = []


def export_drafts(tx: Tx) -> Document:
    return {
        "drafts": [
            {
                "topic": draft.topic,
                "text": render.for_export(tx, draft, body),
                "status": "saved" if draft.step == DraftStep.SAVED else "draft",
                "project": draft.project,
                "updated_at": tx.iso(draft.updated_at),
                "citations": [c.model_dump(mode="json") | {"standing": validity(tx, c)} for c in body.citations],
                "versions": [each.body for each in _versions(tx, draft)],
            }
            for draft, body in models.all_current(tx)
        ]
    }


def _versions(tx: Tx, draft: Draft) -> list[DraftVersion]:
    all_of_it = select(DraftVersion).where(DraftVersion.draft_id == draft.id)
    return list(tx.db.exec(all_of_it.order_by(col(DraftVersion.number))))


def restore_drafts(tx: Tx, event: Restoring) -> None:
    # The library has restored its sources by now, so this only looks up where each went.
    moved = restore_sources(tx, event) if event.document.get("drafts") else {}
    known = {_fingerprint(draft.topic, body) for draft, body in models.all_current(tx)}
    for each in read_key(tx, event, "drafts", list[_Draft]):
        bodies = each.versions or [Body(citations=each.citations, own=[] if each.citations else [each.text])]
        topic = each.topic or each.text.partition("\n")[0][:200]
        if (fingerprint := _fingerprint(topic, bodies[-1])) in known:
            continue
        known.add(fingerprint)
        step = DraftStep.SAVED if each.status == "saved" else DraftStep.READY
        draft = Draft(person_id=tx.person.id, topic=topic, project=each.project, step=step, updated_at=tx.now)
        for body in bodies:
            for citation in (*body.citations, *body.looked_up, *(c for point in body.points for c in point.rests_on)):
                _repoint(tx, citation, moved)
            body.keep(body.citations)
            models.put(tx, draft, body, new_version=True)
        draft.updated_at = each.updated_at or tx.now


def _fingerprint(topic: str, body: Body) -> tuple[str, ...]:
    return topic, *body.own, *(each.quote for each in body.citations), *(each.text for each in body.points)


def _repoint(tx: Tx, citation: Citation, moved: dict[tuple[str, int], tuple[str, int]]) -> None:
    """Point a citation at the restored row, which has a new id if its own was taken."""
    if citation.kind == MEMORY and validity(tx, citation) is Validity.DELETED and citation.quote:
        holds = col(Memory.content).contains(citation.quote, autoescape=True)
        memory = tx.db.exec(select(Memory).where(Memory.person_id == tx.person.id, holds)).first()
        citation.source = memory.ref if memory else citation.source
    elif place := moved.get((citation.source, citation.version)):
        citation.source, citation.version = place


def _repeats(text: str, forgotten: Sequence[str]) -> bool:
    return any(len(each.encode()) >= 8 and each.casefold() in text.casefold() for each in forgotten)


def _forgotten(doubt: OpenPoint, forgotten: Sequence[str]) -> bool:
    corrects = doubt.why == "corrected" and any(doubt.text in each and doubt.detail in each for each in forgotten)
    return corrects or _repeats(f"{doubt.text} {doubt.detail}", forgotten)


def held_in_drafts(tx: Tx, texts: Sequence[str]) -> Iterator[str]:
    for draft, body in models.all_current(tx):
        quotes = any(c.kind == MEMORY and c.quote in text for c in body.citations for text in texts)
        if draft.step == DraftStep.SAVED and (quotes or _repeats(body.model_dump_json(), texts)):
            yield tx.t("drafts.held", topic=draft.topic)


def erase_drafts(tx: Tx, event: Erasing) -> None:
    """Erase forgotten text from unsaved and earlier versions. A saved draft stays, as the approval card said."""
    gone = {ref for ref in event.refs if ref.startswith(f"{MEMORY}:")}
    for draft, _ in models.all_current(tx) if gone or event.texts else ():
        draft.work = {}
        for version in _versions(tx, draft):
            if draft.step == DraftStep.SAVED and version.number == draft.version:
                continue
            body = Body.model_validate(version.body)
            body.keep([each for each in body.citations if each.source not in gone])
            body.own = [each for each in body.own if not _repeats(each, event.texts) or draft.continues]
            body.own_first = min(body.own_first, len(body.own))
            body.points = [each for each in body.points if not _repeats(each.text, event.texts)]
            body.wishes = [each for each in body.wishes if not _repeats(each, event.texts)]
            body.request = "" if _repeats(body.request, event.texts) else body.request
            body.doubts = [d for d in body.doubts if not gone & set(d.sources) and not _forgotten(d, event.texts)]
            if body != Body.model_validate(version.body):
                body.questions = []
                version.body = body.model_dump(mode="json")


feature.keeps(
    Draft, DraftVersion, export=export_drafts, restore=restore_drafts, holds=held_in_drafts, erase=erase_drafts
)
