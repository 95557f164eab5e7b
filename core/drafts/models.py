"""The tables of drafts and their versions. Drafts are never indexed, so they cannot be cited as evidence."""

from datetime import datetime
from enum import StrEnum
from typing import Any

from pydantic import BaseModel
from sqlmodel import Field, SQLModel, col, select

from core import projects
from core.library.citations import Citation
from core.store.columns import json_column, origin_key, person_key, random_key
from core.tools import Problem, Tx

KIND = "draft"


class DraftStep(StrEnum):
    ANALYSING = "analysing"
    CHECKING = "checking"
    STOPPED = "stopped"
    READY = "ready"
    SAVED = "saved"


WORKING = (DraftStep.ANALYSING, DraftStep.CHECKING)


class Point(BaseModel):
    """A sentence of the analysis, and the quotes that it rests on."""

    text: str
    rests_on: list[Citation] = []


class OpenPoint(BaseModel):
    """A point or quote that failed a check, and why. It is listed in the draft's last section."""

    text: str
    why: str
    detail: str = ""
    sources: list[str] = []


class Body(BaseModel):
    own: list[str] = []
    """The person's own sentences, which no revision touches."""
    citations: list[Citation] = []
    points: list[Point] = []
    doubts: list[OpenPoint] = []
    questions: list[str] = []
    uncovered: list[str] = []
    """Words of the topic that no source holds."""
    wordless: list[Citation] = []
    """Photos and recordings that seem to belong, and have nothing to quote."""
    dropped: list[str] = []
    loose: bool = False
    analysed: bool | None = None
    """False where a model was asked in vain, and None where none was."""

    @property
    def sources(self) -> list[str]:
        """The refs of the cited sources, in the order of their numbers."""
        return list(dict.fromkeys(citation.source for citation in self.citations))

    def quotes_of(self, source: str) -> list[Citation]:
        return sorted((each for each in self.citations if each.source == source), key=lambda each: each.start)

    def disputes(self, citation: Citation) -> bool:
        """Whether the quote contains a sentence that the person has corrected."""
        quote = " ".join(citation.quote.split())
        return any(doubt.why == "corrected" and doubt.text.rstrip("…") in quote for doubt in self.doubts)

    def keep(self, citations: list[Citation]) -> None:
        """Keep only these quotes, and the points that they still support."""
        self.citations = citations
        self.points = [p for p in self.points if all(any(map(need.overlaps, citations)) for need in p.rests_on)]


class Draft(SQLModel, table=True):
    """A draft. Once saved it never changes: revising it begins another."""

    id: str = random_key()
    person_id: str = person_key()
    topic: str
    project: str = ""
    step: str = DraftStep.READY
    version: int = 0
    call_id: str = Field(default="", index=True)
    """The call that made the current version, which makes no other if it is replayed."""
    continues: str = ""
    """The source that holds the person's own unfinished text."""
    work: dict[str, Any] = json_column()
    """What the model was asked for and has answered, until that is checked."""
    origin_id: int | None = origin_key()
    updated_at: datetime
    turn: int = 0
    """Counts a person's work on drafts, since many can share one `updated_at`."""

    @property
    def ref(self) -> str:
        return f"{KIND}:{self.id}"


class DraftVersion(SQLModel, table=True):
    __tablename__ = "draft_version"

    draft_id: str = Field(foreign_key="draft.id", ondelete="CASCADE", primary_key=True)
    number: int = Field(primary_key=True)
    person_id: str = person_key()
    body: dict[str, Any] = json_column()


def one(tx: Tx, id: str) -> Draft:
    draft = tx.db.get(Draft, id)
    if draft is None or draft.person_id != tx.person.id:
        raise Problem(tx.t("drafts.gone"))
    return draft


def body_of(tx: Tx, draft: Draft) -> Body:
    return Body.model_validate(tx.db.get_one(DraftVersion, (draft.id, draft.version)).body)


def put(tx: Tx, draft: Draft, body: Body, *, new_version: bool) -> None:
    latest = select(Draft.turn).where(Draft.person_id == tx.person.id).order_by(col(Draft.turn).desc()).limit(1)
    draft.turn = (tx.db.exec(latest).first() or 0) + 1
    draft.version, draft.updated_at = draft.version + new_version, tx.now
    tx.db.add(draft)
    tx.db.flush()
    dumped = body.model_dump(mode="json")
    tx.db.merge(DraftVersion(draft_id=draft.id, number=draft.version, person_id=tx.person.id, body=dumped))


def recent(tx: Tx) -> list[Draft]:
    """The person's drafts in the visible projects, latest first."""
    mine = select(Draft).where(Draft.person_id == tx.person.id, col(Draft.project).in_(projects.visible(tx)))
    return list(tx.db.exec(mine.order_by(col(Draft.turn).desc()).limit(100)))


def latest_unfinished(tx: Tx) -> Draft | None:
    """The latest draft that is not saved."""
    return next((draft for draft in recent(tx) if draft.step != DraftStep.SAVED), None)


def all_current(tx: Tx) -> list[tuple[Draft, Body]]:
    mine = select(Draft).where(Draft.person_id == tx.person.id).order_by(col(Draft.turn))
    return [(draft, body_of(tx, draft)) for draft in tx.db.exec(mine).all()]
