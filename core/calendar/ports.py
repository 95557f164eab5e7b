"""The interfaces that the calendar needs: the iCalendar format, and calendars on other servers."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol

from core.ports import Rejected


@dataclass(frozen=True)
class EventSeries:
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
    series: list[EventSeries]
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
    alarms: tuple[int, ...] = ()
    """Seconds before its start."""


@dataclass(frozen=True)
class GuestReply:
    """A guest's reply to an invitation."""

    uid: str
    version: int
    guest: Guest


class Ics(Protocol):
    def read(self, data: bytes) -> Contents:
        """Raises `Rejected` for what is no calendar at all."""

    def described(self, ics: str) -> EventSeries:
        """Rebuild an `EventSeries` from its `ics` text."""

    def between(self, ics: str, start: datetime, end: datetime) -> list[Occurrence]:
        """Expand the occurrences in the zone of `start`, which also applies to all-day and zoneless times."""

    def compose(self, uid: str, event: Occurrence, repeats: str | list[datetime], now: datetime) -> EventSeries:
        """`repeats` is an RRULE or the further dates. Raises `ValueError` for more than 48 a day."""

    def merge(self, ics: str, update: EventSeries) -> EventSeries: ...

    def move(self, ics: str, instance: str, to: Occurrence, now: datetime) -> EventSeries: ...

    def rename(self, ics: str, title: str, now: datetime) -> EventSeries:
        """All its occurrences."""

    def cancel(self, ics: str, instance: str, now: datetime) -> EventSeries:
        """Cancel one occurrence or, without an `instance`, all."""

    def answer(self, ics: str, guest: Guest) -> EventSeries: ...

    def answers(self, data: bytes) -> list[GuestReply]:
        """The guests' replies about whole events. Empty unless the data is an iCalendar reply."""

    def guests(self, ics: str) -> tuple[Guest, ...]: ...

    def export(self, ics: str, method: str = "") -> bytes:
        """The event as a file, with the zone definitions that other programs expect."""


@dataclass(frozen=True)
class CalendarSnapshot:
    series: list[EventSeries]
    tag: str
    name: str = ""


class Calendars(Protocol):
    """`account` holds a connection's values. All raise `SetupError`, `Unavailable` or `Rejected`."""

    async def fetch(self, kind: str, account: Mapping[str, str], tag: str = "") -> CalendarSnapshot | None:
        """All of a calendar, or None where it still has this tag."""

    async def put(self, account: Mapping[str, str], series: EventSeries) -> EventSeries:
        """Write an event, unless it changed on the server since its `etag`. Returns it with the new href and etag."""

    async def delete(self, account: Mapping[str, str], href: str, etag: str) -> None: ...


class RepeatUnsupported(Rejected):
    """The provider's calendar has no way to store this repeat."""


class HostedCalendars(Protocol):
    """Google's and Microsoft's, with the same errors as `Calendars`. `now` is in the person's zone."""

    async def fetch(
        self, account: Mapping[str, str], tag: str, copy: Callable[[], Awaitable[Sequence[EventSeries]]], now: datetime
    ) -> CalendarSnapshot | None:
        """Our `copy` with the changes since this tag, or None if there are none."""

    async def put(
        self, account: Mapping[str, str], series: EventSeries, old: EventSeries | None, now: datetime
    ) -> EventSeries:
        """Create the event, or move and cancel the dates in which it differs from `old`."""

    async def delete(self, account: Mapping[str, str], old: EventSeries, now: datetime) -> None: ...
