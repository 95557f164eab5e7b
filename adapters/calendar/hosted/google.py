"""Google Calendar's API, version 3."""

from datetime import UTC, date, datetime
from urllib.parse import quote

from adapters.calendar.hosted.events import Details, Instance, NewEvent, Span
from adapters.calendar.hosted.service import MOST_PAGES, Changes, Listed, readable, window
from adapters.oauth.api import Api, Json, Refused
from core.calendar.ports import Guest
from core.ports import Rejected

_TELL_GUESTS = {"sendUpdates": "all"}
"""An event with guests is changed only after a card that says so."""


def _moment(time: Json) -> date:
    if time.get("date"):
        return date.fromisoformat(time["date"])
    return datetime.fromisoformat(time["dateTime"]).astimezone(UTC)


def _instance(item: Json) -> Instance | None:
    people = item.get("attendees", [])
    declined = any(each.get("self") and each.get("responseStatus") == "declined" for each in people)
    if declined or item.get("status") == "cancelled" or item.get("eventType") == "workingLocation":
        return None
    guests = (
        Guest(
            each["email"],
            each.get("displayName", ""),
            each.get("responseStatus", "needsAction").replace("needsAction", "needs-action"),
            each.get("resource", False),
        )
        for each in people
        if each.get("email") and not (each.get("self") and each.get("organizer"))
    )
    details = Details(
        item.get("summary", ""),
        item.get("location", ""),
        item.get("description", ""),
        item.get("transparency") == "transparent",
        item.get("organizer", {}).get("email", ""),
        tuple(sorted(guests, key=lambda each: each.email)),
    )
    span, series_id = (_moment(item["start"]), _moment(item["end"])), item.get("recurringEventId") or item["id"]
    return Instance(item["id"], series_id, span, details, item.get("iCalUID", ""), item.get("etag", ""))


def _time(moment: date) -> Json:
    """With a null for the other form, which a patch would otherwise leave in place."""
    timed = isinstance(moment, datetime)
    return {"dateTime": moment.isoformat() if timed else None, "date": None if timed else moment.isoformat()}


def _rdate(moment: date) -> str:
    if isinstance(moment, datetime):
        return f"RDATE:{moment.astimezone(UTC):%Y%m%dT%H%M%SZ}"
    return f"RDATE;VALUE=DATE:{moment:%Y%m%d}"


class GoogleCalendar:
    def __init__(self, api: Api, calendar: str, now: datetime) -> None:
        self._api, self._zone = api, str(now.tzinfo)
        self._events = f"/calendars/{quote(calendar, safe='')}/events"
        self._window = dict(zip(("timeMin", "timeMax"), (each.isoformat() for each in window(now)), strict=True))

    def _path(self, id: str) -> str:
        return f"{self._events}/{quote(id, safe='')}"

    async def _pages(self, path: str, query: Json) -> tuple[list[Json], str]:
        """A page may be empty and yet have another after it."""
        items: list[Json] = []
        for _ in range(MOST_PAGES):
            page = await self._api.request("GET", path, params=query)
            # A bare {} must not pass for an empty calendar.
            items += page.get("items", []) if "kind" in page else page["items"]
            if not page.get("nextPageToken"):
                return items, page.get("nextSyncToken", "")
            query = query | {"pageToken": page["nextPageToken"]}
        raise Rejected("The calendar is too large.")

    async def calendars(self) -> list[Listed]:
        items, _ = await self._pages("/users/me/calendarList", {"minAccessRole": "reader"})
        return [
            Listed(
                each["id"],
                each.get("summaryOverride") or each.get("summary") or each["id"],
                each.get("primary", False),
                each["accessRole"] == "owner",
                each["accessRole"] in ("owner", "writer"),
            )
            for each in items
        ]

    async def everything(self) -> tuple[list[Instance], str]:
        items, token = await self._pages(self._events, {"singleEvents": True, "maxResults": 2500} | self._window)
        return readable(items, _instance), token

    async def changes(self, token: str) -> Changes:
        items, token = await self._pages(self._events, {"singleEvents": True, "maxResults": 2500, "syncToken": token})
        series = [(each.get("recurringEventId") or each["id"], each) for each in items]
        # Of a cancelled event, only the id is certain to be given.
        removed = {id for id, each in series if each.get("status") == "cancelled" and id == each["id"]}
        return Changes(token, {id for id, _ in series} - removed, removed)

    async def instances(self, series_id: str) -> list[Instance]:
        items = [await self._api.request("GET", self._path(series_id))]
        if items[0].get("recurrence") and items[0].get("status") != "cancelled":
            items, _ = await self._pages(f"{self._path(series_id)}/instances", {"maxResults": 2500} | self._window)
        return readable(items, _instance)

    async def create(self, event: NewEvent) -> str:
        start, end = (_time(each) | {"timeZone": self._zone} for each in event.span)
        repeats = [f"RRULE:{event.rule.to_ical().decode()}"] if event.rule else [*map(_rdate, event.dates)]
        body: Json = {"id": event.key, "summary": event.details.title, "start": start, "end": end}
        body |= {"location": event.details.location, "description": event.details.notes, "recurrence": repeats}
        try:
            await self._api.request("POST", self._events, json={name: value for name, value in body.items() if value})
        except Refused as refusal:
            if refusal.status != 409:
                raise
        return event.key

    async def move(self, instance: Instance, to: Span) -> None:
        body = {"start": _time(to[0]), "end": _time(to[1])}
        headers = {"If-Match": instance.etag} if instance.etag else {}
        await self._api.request("PATCH", self._path(instance.id), json=body, params=_TELL_GUESTS, headers=headers)

    async def delete(self, id: str) -> None:
        await self._api.request("DELETE", self._path(id), params=_TELL_GUESTS)
