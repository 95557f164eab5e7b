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
FROM_THE_CHECK = ("invented", "particulars", "meaning", "unconfirmed", "unconfirmed_past")
"""The reasons that the check of a model's text gives for an open point."""


class Point(BaseModel, defer_build=True):
    """A sentence of the model's text, and the quotes that it rests on."""

    text: str
    rests_on: list[Citation] = []
    gap: str = "\n"
    """The space or the line breaks before it."""
    doubtful: bool = False


class OpenPoint(BaseModel, defer_build=True):
    """A sentence or quote that failed a check, or that says what is missing. It is listed below the draft."""

    text: str
    why: str
    detail: str = ""
    sources: list[str] = []
    todo: str = ""
    """The TODO that it explains."""
    figures: tuple[str, str] | None = None
    """The quote's figure and the right one, where a correction only exchanges them."""


class Lookup(BaseModel, defer_build=True):
    """A TODO of the person's unfinished text, and the quotes that were found for it."""

    text: str
    source: str = ""
    found: list[Citation] = []
    looked: bool = True
    to_write: bool = False
    """It is a part to write, such as an ending, and nothing to look up."""
    lacks_media: bool = False
    """It asks for a recording or a picture, and the library has none that fits."""
    unanswered: bool = False
    """What was found only comes near it."""
    breaks_off: bool = False
    """It is no TODO, but the sentence in which the text stops."""


class Body(BaseModel, defer_build=True):
    own: list[str] = []
    """The person's own sentences, which no revision touches."""
    own_first: int = 0
    """How many of those stand before the rest of the draft."""
    request: str = ""
    """The form and length that were asked for, in the person's words."""
    wishes: list[str] = []
    citations: list[Citation] = []
    points: list[Point] = []
    doubts: list[OpenPoint] = []
    questions: list[str] = []
    lookups: list[Lookup] = []
    first_question: Citation | None = None
    uncovered: list[str] = []
    """Words of the topic that no source holds."""
    wordless: list[Citation] = []
    """Photos and recordings that seem to belong, and have nothing to quote."""
    dropped: list[str] = []
    opening: Citation | None = None
    """The quote that the person wants to open with."""
    roles: dict[str, str] = {}
    """The part of the outline that each source stands in."""
    loose: bool = False
    analysed: bool | None = None
    """False where a model was asked in vain, and None where none was."""
    unchecked: bool = False
    """The model wrote the text, and then gave no usable check of it."""
    in_parts: bool = True
    """It is shown as material, analysis and gaps, as release 0.1.0 made it. New versions turn this off."""

    @property
    def sources(self) -> list[str]:
        """The refs of the cited sources, in the order of their numbers."""
        return list(dict.fromkeys(citation.source for citation in self.citations))

    @property
    def looked_up(self) -> list[Citation]:
        """The quotes that are shown as the first question, as the opening, or under a TODO."""
        return [*filter(None, [self.first_question, self.opening]), *(c for each in self.lookups for c in each.found)]

    def quotes_of(self, source: str) -> list[Citation]:
        return sorted((each for each in self.citations if each.source == source), key=lambda each: each.start)

    def correction_of(self, citation: Citation) -> OpenPoint | None:
        """What the person has corrected in the quote."""
        quote = " ".join(citation.quote.split())
        return next((d for d in self.doubts if d.why == "corrected" and d.text.rstrip("…") in quote), None)

    def add(self, citation: Citation) -> bool:
        """Add a quote unless it is there already, was corrected or is of a dropped source."""
        repeats = any(each.overlaps(citation) or each.quote == citation.quote for each in self.citations)
        if repeats or not citation.quote or self.correction_of(citation) or citation.source in self.dropped:
            return False
        self.citations.append(citation)
        return True

    def note(self, doubt: OpenPoint) -> None:
        self.doubts += [] if (doubt.why, doubt.text) in ((d.why, d.text) for d in self.doubts) else [doubt]

    def keep(self, citations: list[Citation]) -> None:
        """Keep only these quotes, and what still rests on them."""

        def stays(citation: Citation) -> bool:
            return any(map(citation.overlaps, citations))

        self.citations = citations
        self.points = [point for point in self.points if all(map(stays, point.rests_on))]
        self.first_question = self.first_question if self.first_question and stays(self.first_question) else None
        self.opening = next((each for each in citations if self.opening and each.overlaps(self.opening)), None)
        for lookup in self.lookups:
            lookup.found = [c for c in citations if any(map(c.overlaps, lookup.found))]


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


def body_of(tx: Tx, draft: Draft, version: int = 0) -> Body:
    return Body.model_validate(tx.db.get_one(DraftVersion, (draft.id, version or draft.version)).body)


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
