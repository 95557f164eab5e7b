"""Events for `Feature.on`, and queries for `Feature.answers`. Both run inside the transaction that caused them."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Generic, TypeVar
from zoneinfo import ZoneInfo

from core.calls import Call, Result
from core.store.messages import Message

T = TypeVar("T")
Document = dict[str, Any]
"""An export, or some of its keys."""


@dataclass
class Query(Generic[T]):
    """A question for every feature, asked with `Tx.gather`."""

    answers: list[T] = field(default_factory=list, init=False)


ANSWERS: Any = property(lambda query: query.answers, lambda query, answers: setattr(query, "answers", answers))
"""A query's answers under the name by which a listener written for release 0.1.0 adds to them."""


@dataclass
class Answered:
    """A turn has ended. `by_model` is true if no command or phrase matched the message."""

    message: Message
    by_model: bool


@dataclass
class Decided:
    """A call that waited for approval has run, failed or been rejected."""

    call_id: str
    result: Result


@dataclass
class Spent:
    """Model calls were made for the person since their last transaction."""

    calls: int = 0
    tokens: int = 0


@dataclass
class DaySpent(Query[bool]):
    """Asks, before a model call, whether the person's budget for the day is used up."""


@dataclass
class ZoneChanged:
    old: ZoneInfo


@dataclass
class ClockSetBack:
    """The machine's clock went back by more than a day. Jobs have moved with it; times kept in rows have not."""


@dataclass
class Exporting:
    """An export is being made. Each feature adds its keys to the document."""

    document: Document = field(default_factory=dict)


@dataclass
class Restoring:
    """An export is being restored. Each feature reads its own keys; restoring twice adds nothing."""

    document: Document


@dataclass
class Erasing:
    """Something is being forgotten. Each feature erases its copies of these things, messages and texts."""

    refs: frozenset[str]
    message_ids: frozenset[int]
    texts: tuple[str, ...]


@dataclass
class Holding(Query[str]):
    """Before an erasure, each feature names the items that contain these texts but will not be erased."""

    texts: tuple[str, ...]
    names = ANSWERS


@dataclass
class Naming(Query[dict[str, str]]):
    """Asks each feature for a display name, such as a title, for the `kind:ID` refs that a search found."""

    refs: tuple[str, ...]
    names: dict[str, str] = field(default_factory=dict)  # Where a listener written for release 0.1.0 answers.

    def __post_init__(self) -> None:
        self.answers.append(self.names)


@dataclass
class Seeking(Query[Call]):
    """`/forget` found no memory. A feature whose item matches the words offers a call that deletes it."""

    words: str
    call = property(lambda query: next(iter(query.answers), None), lambda query, call: query.answers.insert(0, call))


@dataclass
class Stopping(Query[str]):
    """The person said stop. Each feature halts its long-running work, and reports what was already done."""

    lines = ANSWERS


@dataclass
class Reporting(Query[str]):
    """Each feature gives its lines to `/stats`."""

    since: datetime
    lines = ANSWERS


@dataclass
class Leaving:
    """All the person's rows are about to be deleted. Each feature erases what it keeps of them outside SQL."""


@dataclass
class Joined:
    """Another person's rows were merged into this person's. Each feature moves what it keeps outside SQL."""

    other_id: str
