"""What features can listen for with `Feature.on`. A listener runs inside the transaction that caused it."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from core.calls import Call, Result
from core.store.messages import Message


@dataclass
class Answered:
    """A turn has ended. `by_model` says that no command or phrase took the message."""

    message: Message
    by_model: bool


@dataclass
class Decided:
    """A call that waited for a button has run, failed or been turned down."""

    call_id: str
    result: Result


@dataclass
class Spent:
    """Model calls were made for the person since their last transaction."""

    calls: int = 0
    tokens: int = 0


@dataclass
class ZoneChanged:
    old: ZoneInfo


@dataclass
class ClockSetBack:
    """The machine's clock went back by more than a day. Jobs have moved with it; times kept in rows have not."""


@dataclass
class Exporting:
    """Each feature adds its keys to the document."""

    document: dict[str, Any] = field(default_factory=dict)


@dataclass
class Restoring:
    """Each feature takes back its keys. Restoring twice adds nothing."""

    document: dict[str, Any]


@dataclass
class Erasing:
    """Each feature erases its copies of what is being forgotten."""

    refs: frozenset[str]
    message_ids: frozenset[int]
    texts: tuple[str, ...]


@dataclass
class Holding:
    """Before forgetting: each feature names what it keeps that holds these texts and will stay."""

    texts: tuple[str, ...]
    names: list[str] = field(default_factory=list)


@dataclass
class Naming:
    """A search has found these things, as `kind:ID`. Their feature says where each comes from, such as a title."""

    refs: tuple[str, ...]
    names: dict[str, str] = field(default_factory=dict)


@dataclass
class Seeking:
    """`/forget` found no memory. A feature that keeps what the words name offers the call that deletes it."""

    words: str
    call: Call | None = None


@dataclass
class Stopping:
    """The person said stop. Each feature halts its long work, and says what was already done."""

    lines: list[str] = field(default_factory=list)


@dataclass
class Reporting:
    """Each feature adds its lines to `/stats`."""

    since: datetime
    lines: list[str] = field(default_factory=list)


@dataclass
class Leaving:
    """All the person's rows are about to be deleted. Each feature erases what it keeps of them outside SQL."""


@dataclass
class Joined:
    """Another person's rows have become this person's. Each feature takes over what it keeps outside SQL."""

    other_id: str
