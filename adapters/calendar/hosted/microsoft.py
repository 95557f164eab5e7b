"""Outlook's calendars, through Microsoft Graph 1.0."""

from contextlib import suppress
from datetime import UTC, date, datetime, time, tzinfo
from typing import Any
from urllib.parse import quote

from adapters.calendar.hosted.events import Details, Instance, NewEvent, Span
from adapters.calendar.hosted.service import MOST_PAGES, Changes, Listed, readable, window
from adapters.oauth.api import Api, Json, Refused
from core.calendar.ports import Guest, RepeatUnsupported
from core.ports import Rejected

_PREFER = {"Prefer": 'outlook.timezone="UTC", outlook.body-content-type="text", odata.maxpagesize=500'}
_FIELDS = "subject,body,location,start,end,isAllDay,isCancelled,showAs,organizer,attendees,seriesMasterId,type,iCalUId"
_ANSWERS = {"accepted": "accepted", "organizer": "accepted", "declined": "declined", "tentativelyAccepted": "tentative"}
_DAYS = {day[:2].upper(): day for day in ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")}
_POSITIONS = {1: "first", 2: "second", 3: "third", 4: "fourth", -1: "last"}


def _instance(item: Json) -> Instance | None:
    if item.get("isCancelled"):
        return None
    start, end = (datetime.fromisoformat(item[edge]["dateTime"]).replace(tzinfo=UTC) for edge in ("start", "end"))
    guests = (
        Guest(
            each["emailAddress"]["address"],
            each["emailAddress"].get("name") or "",
            _ANSWERS.get((each.get("status") or {}).get("response", ""), "needs-action"),
            each.get("type") == "resource",
        )
        for each in item.get("attendees") or ()
        if each["emailAddress"].get("address")
    )
    details = Details(
        item.get("subject") or "",
        (item.get("location") or {}).get("displayName") or "",
        ((item.get("body") or {}).get("content") or "").strip(),
        item.get("showAs") in ("free", "workingElsewhere"),
        (item.get("organizer") or {}).get("emailAddress", {}).get("address") or "",
        tuple(sorted(guests, key=lambda each: each.email)),
    )
    # Whole days run from midnight to midnight, whatever zone was asked for.
    span = (start.date(), end.date()) if item.get("isAllDay") else (start, end)
    series_id = item.get("seriesMasterId") or item["id"]
    uid = item.get("iCalUId", "") if series_id == item["id"] else ""
    return Instance(item["id"], series_id, span, details, uid, item.get("@odata.etag", ""))


def _pattern(rule: Any, start: date) -> Json:
    frequency, days = rule["FREQ"][0], [str(each) for each in rule.get("BYDAY", [])]
    interval, names = rule.get("INTERVAL", [1])[0], [_DAYS[each[-2:]] for each in days]
    used = set(rule) - {"FREQ", "INTERVAL", "COUNT", "UNTIL", "WKST"}
    # A single hour, minute or month only repeats what the start says.
    used -= {name for name in ("BYHOUR", "BYMINUTE", "BYSECOND") if len(rule.get(name, ())) == 1}
    if frequency == "YEARLY" and rule.get("BYMONTH") == [start.month]:
        used.remove("BYMONTH")
    pattern: Json = {"interval": interval}
    if frequency == "DAILY" and not used:
        return pattern | {"type": "daily"}
    if used <= {"BYDAY"} and (frequency == "WEEKLY" or (frequency, interval) == ("DAILY", 1)):
        names = names or [list(_DAYS.values())[start.weekday()]]
        return pattern | {"type": "weekly", "daysOfWeek": names, "firstDayOfWeek": _DAYS[rule.get("WKST", ["MO"])[0]]}
    if frequency in ("MONTHLY", "YEARLY"):
        pattern |= {"month": start.month} if frequency == "YEARLY" else {}
        numbers = rule.get("BYMONTHDAY", [start.day])
        if used <= {"BYMONTHDAY"} and numbers in ([start.day], [-1]):
            # In a shorter month, Outlook takes the last day.
            return pattern | {
                "type": f"absolute{frequency.title()}",
                "dayOfMonth": 31 if numbers == [-1] else start.day,
            }
        positions = rule.get("BYSETPOS") or [int(each[:-2] or 0) for each in days]
        in_a_month = frequency == "MONTHLY" or "BYMONTH" in rule
        if days and used <= {"BYDAY", "BYSETPOS"} and in_a_month and len(positions) == 1 and positions[0] in _POSITIONS:
            index = _POSITIONS[positions[0]]
            return pattern | {"type": f"relative{frequency.title()}", "daysOfWeek": names, "index": index}
    raise RepeatUnsupported


def recurrence(rule: Any, start: date, zone: tzinfo) -> Json:
    """An RRULE as Graph's `patternedRecurrence`."""
    period: Json = {"type": "noEnd", "startDate": f"{start:%Y-%m-%d}"}
    if "COUNT" in rule:
        period |= {"type": "numbered", "numberOfOccurrences": rule["COUNT"][0]}
    elif "UNTIL" in rule:
        last = rule["UNTIL"][0]
        if isinstance(last, datetime) and isinstance(start, datetime):
            last = last.astimezone(zone)
            last = date.fromordinal(last.toordinal() - (last.time() < start.time()))
        period |= {"type": "endDate", "endDate": f"{last:%Y-%m-%d}"}
    return {"pattern": _pattern(rule, start), "range": period}


class OutlookCalendar:
    def __init__(self, api: Api, calendar: str, now: datetime) -> None:
        self._api, self._zone = api, now.tzinfo or UTC
        self._calendar = f"/me/calendars/{quote(calendar, safe='')}"
        edges = (f"{each:%Y-%m-%dT%H:%M:%SZ}" for each in window(now))
        self._window = dict(zip(("startDateTime", "endDateTime"), edges, strict=True))
        self._view = self._window | {"$select": _FIELDS, "$top": 500}

    def _path(self, id: str) -> str:
        return f"{self._calendar}/events/{quote(id, safe='')}"

    def _times(self, span: Span) -> Json:
        def one(moment: date) -> Json:
            local = moment.astimezone(self._zone) if isinstance(moment, datetime) else datetime.combine(moment, time())
            return {"dateTime": f"{local:%Y-%m-%dT%H:%M:%S}", "timeZone": str(self._zone)}

        return {"start": one(span[0]), "end": one(span[1]), "isAllDay": not isinstance(span[0], datetime)}

    async def _pages(self, path: str, query: Json | None = None) -> tuple[list[Json], str]:
        items: list[Json] = []
        for _ in range(MOST_PAGES):
            page = await self._api.request("GET", path, params=query, headers=_PREFER)
            items += page["value"]
            if not page.get("@odata.nextLink"):
                return items, page.get("@odata.deltaLink", "")
            path, query = page["@odata.nextLink"], None
        raise Rejected("The calendar is too large.")

    async def calendars(self) -> list[Listed]:
        items, _ = await self._pages("/me/calendars")
        # Only the person who made a calendar can share it.
        return [
            Listed(
                each["id"],
                each.get("name") or "",
                bool(each.get("isDefaultCalendar")),
                bool(each.get("canEdit") and each.get("canShare")),
                bool(each.get("canEdit")),
            )
            for each in items
        ]

    async def everything(self) -> tuple[list[Instance], str]:
        # The delta gives an occurrence without its subject or guests, so only its token is used.
        token = ""
        with suppress(Refused):  # A calendar that somebody shared may have no delta.
            _, token = await self._pages(f"{self._calendar}/calendarView/delta", self._window)
        items, _ = await self._pages(f"{self._calendar}/calendarView", self._view)
        return readable(items, _instance), token

    async def changes(self, token: str) -> Changes:
        items, token = await self._pages(token)
        changed = {each.get("seriesMasterId") or each["id"] for each in items if "@removed" not in each}
        return Changes(token, changed, {each["id"] for each in items if "@removed" in each})

    async def instances(self, series_id: str) -> list[Instance]:
        items = [await self._api.request("GET", self._path(series_id), params={"$select": _FIELDS}, headers=_PREFER)]
        if items[0].get("type") == "seriesMaster":
            items, _ = await self._pages(f"{self._path(series_id)}/instances", self._view)
        return readable(items, _instance)

    async def create(self, event: NewEvent) -> str:
        if event.dates:
            raise RepeatUnsupported
        body = self._times(event.span) | {
            "transactionId": event.key,
            "subject": event.details.title,
            "location": {"displayName": event.details.location},
            "body": {"contentType": "text", "content": event.details.notes},
        }
        if event.rule:
            body["recurrence"] = recurrence(event.rule, event.span[0], self._zone)
        return str((await self._api.request("POST", f"{self._calendar}/events", json=body))["id"])

    async def move(self, instance: Instance, to: Span) -> None:
        headers = {"If-Match": instance.etag} if instance.etag else {}
        await self._api.request("PATCH", self._path(instance.id), json=self._times(to), headers=headers)

    async def delete(self, id: str) -> None:
        await self._api.request("DELETE", self._path(id))
