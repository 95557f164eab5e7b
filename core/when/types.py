"""The types of the time parser: the reference `Frame`, and the results."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime, tzinfo
from typing import Any
from zoneinfo import ZoneInfo

DAY_PARTS: Mapping[str, str] = {
    "dawn": "06:00",
    "morning": "09:00",
    "noon": "12:00",
    "afternoon": "15:00",
    "end_of_day": "17:00",
    "evening": "18:00",
    "night": "20:00",
    "bedtime": "22:00",
}


@dataclass(frozen=True)
class Frame:
    """The current time and a person's conventions. An empty date order or region is inferred from the zone."""

    now: datetime
    date_order: str = ""
    region: str = ""
    day_parts: Mapping[str, str] = field(default_factory=dict)

    @property
    def zone(self) -> tzinfo:
        return self.now.tzinfo or UTC


@dataclass(frozen=True)
class Reading:
    """A moment, a whole day or the start of a recurrence; or else a `problem` to ask about."""

    start: datetime | None = None
    has_time: bool = False
    alternatives: tuple["Reading", ...] = ()
    rule: str = ""
    deadline: bool = False
    problem: str = ""
    relative: bool = False
    has_date: bool = False
    notes: tuple[str, ...] = ()

    def to_json(self) -> str:
        return json.dumps(self._plain(), separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str) -> "Reading":
        return cls._from_plain(json.loads(text))

    def _plain(self) -> dict[str, Any]:
        plain = vars(self) | {"alternatives": [other._plain() for other in self.alternatives]}
        if self.start:
            plain |= {"start": self.start.isoformat(), "zone": getattr(self.start.tzinfo, "key", "")}
        return {name: value for name, value in plain.items() if value}

    @classmethod
    def _from_plain(cls, plain: dict[str, Any]) -> "Reading":
        if start := plain.get("start"):
            start = datetime.fromisoformat(start)
            if zone := plain.pop("zone", ""):
                start = start.astimezone(ZoneInfo(zone))
        alternatives = tuple(cls._from_plain(other) for other in plain.get("alternatives", ()))
        notes = tuple(plain.get("notes", ()))
        plain.update(start=start, alternatives=alternatives, notes=notes)
        return cls(**plain)


@dataclass(frozen=True)
class Found:
    """A time phrase inside a sentence: its words, and the sentence without them."""

    reading: Reading
    words: str
    rest: str


@dataclass(frozen=True)
class Period:
    """A stretch of time named inside a sentence, from `start` up to but not including `end`."""

    start: datetime
    end: datetime
    words: str
    rest: str


class UnreadableTime(Exception):
    """Raised while resolving, with the name of the problem; it never leaves this package."""
