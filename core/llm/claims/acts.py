"""An act that a model claims, and what a reader of either language knows while it goes through a sentence."""

from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import get_args

from core.runtime.registry import Claim
from core.understanding.templates import end_of, find, holds
from core.understanding.text import Text

ACTED, ALTERED, READ = "acted", "altered", "read"
"""Beside the kinds that tools declare: any other act, a change to what was there, and a look into mail or the web."""
KINDS: tuple[str, ...] = (*get_args(Claim), ALTERED, ACTED)
_PLACES = ("reminders", "calendar", "lists", "notes")


class Subjects(IntEnum):
    """Whose doing counts as a claim. "Your flight is booked" is a report when it answers a question."""

    AGENT = 0
    ITS_THINGS = 1
    ANY = 2


class Doer(Enum):
    """A clause that names no doer keeps that of the clause before it."""

    UNSAID = auto()
    AGENT = auto()
    OTHER = auto()
    """Someone else, or nobody, as after "I haven't"."""


@dataclass(frozen=True)
class Act:
    kind: str
    places: frozenset[str] = frozenset()
    """Where it is said to have been done. One of them must have a record."""
    further: bool = False
    """It is told as one more act, in no named place, so the call that made the first cannot attest it."""


@dataclass
class Scene:
    subjects: Subjects
    on_text: bool
    """The request or the sentence is about the reply itself, so "I removed a word" is no act."""
    told: frozenset[str]
    """The verbs and the kinds of what the person says that they did, which a reply may repeat."""
    has_read: bool
    """A tool has read mail, a page or the like, so the reply may have news to tell."""
    doer: Doer = Doer.UNSAID
    claimed: bool = False
    """Until the reply has claimed something, a vague act is taken for the one that a tool did."""
    reports: bool = False
    """The reply has named a source, so what has no doer is that source's news."""

    def counts(self, act: Act) -> bool:
        return not self.on_text or act.kind == "sent" or bool(act.places)


def verb_at(text: Text, at: int, prefix: str) -> tuple[str, int]:
    """The kind of the longest known verb at this word, and where it ends. The kind is "" for any other."""
    end, kind = max(((end_of(f"{prefix}_{kind}", text, at), kind) for kind in KINDS), key=lambda pair: pair[0])
    return (kind, end) if end > at else ("", at + 1)


def act_of(kind: str, clause: str) -> Act:
    """What the clause acts on tells more than its verb: to schedule a payment is no change to a calendar."""
    places = frozenset(place for place in _PLACES if holds(f"claim_in_{place}", clause))
    if kind == "ordered" and "calendar" in places and holds("claim_holds_time", clause):
        kind = "scheduled"
    if kind in ("sent", "ordered"):
        return Act(kind)
    if places:
        return Act(kind if kind == "deleted" else "changed", places)
    text = Text(clause)
    acted_on = text.slice(0, next((at for at, _ in find("claim_subject_matter", text)), len(text)))
    kind = ACTED if not kind or holds("claim_elsewhere", acted_on) else kind
    return Act(kind, further=holds("claim_further", clause))


def look_in(clause: str) -> list[Act]:
    if holds("claim_earlier", clause) or not holds("claim_looked", clause):
        return []
    places = frozenset(place for place in ("mail", "web") if holds(f"claim_in_{place}", clause))
    return [Act(READ, places)] if places else []
