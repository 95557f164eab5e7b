"""What the schedule needs from outside: the iCalendar format, and calendars on other servers."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol


@dataclass(frozen=True)
class Series:
    """One event with its repeats and their exceptions, as an iCalendar text that stands alone."""

    uid: str
    ics: str
    title: str
    first: datetime
    last: datetime | None
    """No occurrence lies outside these two, in any zone. None where it repeats for ever."""
    version: int = 0
    repeats: bool = False
    partial: bool = False
    """It holds single occurrences only, as an update to one day of a series does."""
    cancelled: bool = False
    href: str = ""
    etag: str = ""


@dataclass(frozen=True)
class Contents:
    series: list[Series]
    name: str = ""
    method: str = ""
    skipped: int = 0
    """Events that could not be read."""


@dataclass(frozen=True)
class Guest:
    email: str
    name: str = ""
    answer: str = "needs-action"
    room: bool = False


@dataclass(frozen=True)
class Occurrence:
    title: str
    start: datetime
    end: datetime
    all_day: bool = False
    free: bool = False
    location: str = ""
    notes: str = ""
    instance: str = ""
    """Which of a series it is. Empty for an event that does not repeat."""
    organizer: str = ""
    guests: tuple[Guest, ...] = ()


@dataclass(frozen=True)
class Answer:
    """To an invitation."""

    uid: str
    version: int
    guest: Guest


class Ics(Protocol):
    def read(self, data: bytes) -> Contents:
        """Raises `Rejected` for what is no calendar at all."""

    def described(self, ics: str) -> Series:
        """From the text of an earlier `Series`."""

    def between(self, ics: str, start: datetime, end: datetime) -> list[Occurrence]:
        """In the zone of `start`, which also places all-day events and times without a zone."""

    def compose(self, uid: str, event: Occurrence, repeats: str | list[datetime], now: datetime) -> Series:
        """`repeats` is an RRULE or the further dates. Raises `ValueError` for more than 48 a day."""

    def merge(self, ics: str, update: Series) -> Series: ...

    def move(self, ics: str, instance: str, to: Occurrence, now: datetime) -> Series: ...

    def cancel(self, ics: str, instance: str, now: datetime) -> Series:
        """One occurrence or, without an `instance`, all."""

    def answer(self, ics: str, guest: Guest) -> Series: ...

    def answers(self, data: bytes) -> list[Answer]:
        """Those about whole events. None for anything but a reply."""

    def guests(self, ics: str) -> tuple[Guest, ...]: ...

    def export(self, ics: str, method: str = "") -> bytes:
        """With the definitions of its zones, as other programs expect."""


@dataclass(frozen=True)
class Copy:
    series: list[Series]
    tag: str
    name: str = ""


class Calendars(Protocol):
    """`account` holds a connection's values. All raise `SetupError`, `Unavailable` or `Rejected`."""

    async def fetch(self, kind: str, account: Mapping[str, str], tag: str = "") -> Copy | None:
        """All of a calendar, or None where it still has this tag."""

    async def put(self, account: Mapping[str, str], series: Series) -> Series:
        """Refused if the event changed on the server since its `etag`. Gives it back with its new place and tag."""

    async def delete(self, account: Mapping[str, str], href: str, etag: str) -> None: ...
