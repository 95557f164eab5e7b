"""The `HostedCalendars` port: Google's and Microsoft's calendars, kept as iCalendar text like any other."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import datetime

from adapters.calendar.hosted import events
from adapters.calendar.hosted.events import Instance
from adapters.calendar.hosted.google import GoogleCalendar
from adapters.calendar.hosted.microsoft import OutlookCalendar
from adapters.calendar.hosted.service import MALFORMED, Changes, Listed, Service, window
from adapters.oauth import api
from core.calendar.ports import CalendarSnapshot, EventSeries
from core.connections.oauth import Account
from core.ports import Rejected, Unavailable

log = logging.getLogger(__name__)

_MOST_READ_SINGLY = 10
_GONE = (404, 410)
_CHANGED = "The event was changed on the server meanwhile."


@asynccontextmanager
async def _opened(account: Account, now: datetime) -> AsyncIterator[Service]:
    kind = GoogleCalendar if account["provider"] == "google" else OutlookCalendar
    async with api.opened(account) as client:
        try:
            yield kind(client, account.get("calendar", ""), now)
        except api.Refused as refusal:
            raise Rejected(_CHANGED) if refusal.status == 412 else refusal from None
        except MALFORMED:
            raise Unavailable(f"{client.provider}'s answer could not be read.") from None


async def calendars(account: Account, now: datetime) -> list[Listed]:
    async with _opened(account, now) as service:
        return await service.calendars()


async def _instances(service: Service, series_id: str) -> list[Instance] | None:
    """None where the provider has no such series."""
    try:
        return await service.instances(series_id)
    except api.Refused as refusal:
        if refusal.status not in _GONE:
            raise
        return None


async def _changes(service: Service, token: str) -> Changes | None:
    """None where the provider no longer knows the token."""
    try:
        return await service.changes(token)
    except api.Refused as refusal:
        if refusal.status not in (400, *_GONE):
            raise
        return None


async def _read_changed(
    service: Service, changes: Changes, stored: Mapping[str, EventSeries]
) -> dict[str, list[Instance]] | None:
    """The occurrences of each series that changed. None where only reading everything will tell."""
    if len(changes.changed) > _MOST_READ_SINGLY or not changes.removed <= stored.keys():
        return None
    found: dict[str, list[Instance]] = {id: [] for id in changes.removed}
    for id in changes.changed:
        # A guest of single dates can see those, but not their series.
        if (instances := await _instances(service, id)) is None:
            return None
        found[id] = instances
    return found


async def fetch(
    account: Account, tag: str, copy: Callable[[], Awaitable[Sequence[EventSeries]]], now: datetime
) -> CalendarSnapshot | None:
    start, end = window(now)
    month, _, token = tag.partition(" ")
    async with _opened(account, now) as service:
        changes = await _changes(service, token) if token and month == f"{start:%Y-%m}" else None
        if changes and not (changes.changed or changes.removed):
            return None
        stored = {each.href: each for each in await copy()}
        if changes and (found := await _read_changed(service, changes, stored)) is not None:
            token, kept = changes.token, [each for id, each in stored.items() if id not in found]
        else:
            instances, token = await service.everything()
            found = defaultdict(list)
            for instance in instances:
                found[instance.series_id].append(instance)
            kept = [each for id, each in stored.items() if id not in found and each.first > end]
    return CalendarSnapshot(kept + await asyncio.to_thread(_converted, found, stored), f"{start:%Y-%m} {token}")


def _converted(found: Mapping[str, list[Instance]], stored: Mapping[str, EventSeries]) -> list[EventSeries]:
    series, uids = [], {each.uid for each in stored.values()}
    for id, instances in filter(lambda pair: pair[1], found.items()):
        old = stored.get(id)
        if old and old.etag == events.digest(instances):
            series.append(old)
            continue
        # The shared UID lets an event that is in two calendars count once.
        uid = old.uid if old else instances[0].uid if instances[0].uid not in uids else ""
        uids.add(uid)
        try:
            series.append(events.as_series(uid or id, instances, old))
        except Exception as error:  # The parsers raise errors of every kind for bad input.
            log.warning("An event could not be read (%s)", type(error).__name__)
    return series


async def put(account: Account, series: EventSeries, old: EventSeries | None, now: datetime) -> EventSeries:
    async with _opened(account, now) as service:
        if old is None:
            id = await service.create(events.as_new(series))
        elif differences := await asyncio.to_thread(events.differences, old.ics, series.ics):
            id, instances = old.href, await _instances(service, old.href) or []
            if events.digest(instances) != old.etag:
                raise Rejected(_CHANGED)
            for start, span in differences:
                there = [each for each in instances if each.span[0] == start]
                if len(there) != 1:
                    raise Rejected("That date can only be changed in the calendar's own app.")
                await (service.move(there[0], span) if span else service.delete(there[0].id))
        else:
            return replace(series, href=old.href, etag=old.etag)
        try:
            etag = events.digest(await _instances(service, id) or [])
        except (Unavailable, Rejected):  # It is written. The next sync fills this in.
            etag = ""
    return replace(series, href=id, etag=etag)


async def delete(account: Account, old: EventSeries, now: datetime) -> None:
    async with _opened(account, now) as service:
        instances = await _instances(service, old.href)
        if instances is None or (instances and old.etag and events.digest(instances) != old.etag):
            raise Rejected(_CHANGED)
        try:
            await service.delete(old.href)
        except api.Refused as refusal:
            if refusal.status not in _GONE:
                raise
