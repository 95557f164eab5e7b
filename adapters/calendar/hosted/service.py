"""What syncing and writing need from a provider's calendar API."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Protocol

from dateutil.relativedelta import relativedelta

from adapters.calendar.hosted.events import Instance, NewEvent, Span
from adapters.oauth.api import Json

MOST_PAGES = 200
MALFORMED = (LookupError, ValueError, TypeError, AttributeError, OverflowError)


@dataclass(frozen=True)
class Listed:
    id: str
    name: str
    primary: bool
    own: bool
    writable: bool


@dataclass(frozen=True)
class Changes:
    token: str
    changed: set[str]
    """The ids of series."""
    removed: set[str]
    """The ids of series or of occurrences, where the provider does not say which."""


def window(now: datetime) -> tuple[datetime, datetime]:
    """The period that is copied. It moves once a month, since a sync token belongs to one period."""
    month = now.astimezone(UTC).replace(day=1, hour=0, minute=0, second=0, microsecond=0)
    return month - relativedelta(months=3), month + relativedelta(months=19)


def readable(items: Iterable[Json], read: Callable[[Json], Instance | None]) -> list[Instance]:
    """One malformed event must not hide the others."""
    found = {}
    for item in items:
        try:
            if instance := read(item):
                found[instance.id] = instance
        except MALFORMED:
            continue
    return list(found.values())


class Service(Protocol):
    async def calendars(self) -> list[Listed]: ...

    async def everything(self) -> tuple[list[Instance], str]:
        """All occurrences in the window, and a sync token that is no newer than they are, if there is one."""

    async def changes(self, token: str) -> Changes: ...

    async def instances(self, series_id: str) -> list[Instance]: ...

    async def create(self, event: NewEvent) -> str:
        """Gives its id. The same event is made only once."""

    async def move(self, instance: Instance, to: Span) -> None: ...

    async def delete(self, id: str) -> None: ...
