"""Parses iCalendar text into series, and expands a series into occurrences."""

import logging
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import lru_cache
from itertools import islice
from threading import Lock
from typing import Any

import icalendar
import recurring_ical_events

from adapters.calendar import repair
from core.calendar.ports import Contents, EventSeries, Guest, GuestReply, Occurrence
from core.ports import Rejected

log = logging.getLogger(__name__)

_DAY = timedelta(days=1)
_SLACK = 2 * _DAY
"""More than any two zones differ by."""
_COUNTED = 400
_LONGEST_MONTH = (31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
_expanding = Lock()
"""A parsed series keeps a cache of its dates, which two threads must not fill at once."""


def read(data: bytes) -> Contents:
    found: dict[str, EventSeries] = {}
    calendars = repair.calendars(data)
    skipped = sum(parts.cut_off for parts in calendars)
    for parts in calendars:
        for uid, blocks in repair.grouped(parts):
            if series := _usable(parts, uid, blocks) or _usable(parts, uid, [*map(repair.essentials, blocks)]):
                found[uid] = series
            else:
                skipped += 1
    head = calendars[0].head
    name = repair.value(head, "X-WR-CALNAME").replace("\\", "")
    return Contents(list(found.values()), name, repair.value(head, "METHOD").upper(), skipped)


def _usable(parts: repair.Parts, uid: str, blocks: list[repair.Block]) -> EventSeries | None:
    try:
        return described(repair.standalone(parts, uid, blocks))
    except Exception:  # The parsers raise errors of every kind for bad input.
        return None


def parsed(ics: str) -> Any:
    return icalendar.Calendar.from_ical(ics.encode())


def several(component: Any, name: str) -> list[Any]:
    found = component.get(name, [])
    return found if isinstance(found, list) else [found]


def described(ics: str) -> EventSeries:
    calendar = parsed(ics)
    events = calendar.walk("VEVENT")
    main = next((event for event in events if "RECURRENCE-ID" not in event), None)
    rules = [rule for event in events for rule in several(event, "RRULE")]
    for rule in rules:
        _refuse_if_endless_to_expand(rule)
    query = recurring_ical_events.of(calendar)
    edges = [edge for event in events for edge in _edges(event, UTC)]
    repeats = bool(rules) or any("RDATE" in event or "RECURRENCE-ID" in event for event in events)
    endless = any("COUNT" not in rule and "UNTIL" not in rule for rule in rules)
    length = max(end - start for start, end in (_edges(event, UTC) for event in events))
    for event in events:
        for dates in several(event, "RDATE"):
            periods = [each.dt if isinstance(each.dt, tuple) else (each.dt,) for each in dates.dts]
            edges += [_placed(edge, UTC) for period in periods for edge in period if isinstance(edge, date)]
    for rule in rules:
        if "UNTIL" in rule and rule["UNTIL"][0].year < 9000:
            edges.append(_placed(rule["UNTIL"][0], UTC))
        elif "COUNT" in rule and main and 0 < rule["COUNT"][0] <= _COUNTED:
            edges += [_edges(each, UTC)[1] for each in islice(query.all(), 2 * _COUNTED)]
        else:
            endless = True
    if repeats:
        # A fault in a rule shows only once it is used.
        query.between(min(edges), min(edges) + _DAY)
    return EventSeries(
        uid=str(events[0]["UID"]),
        ics=ics,
        title=_text(main or events[0], "SUMMARY"),
        first=min(edges).astimezone(UTC) - _SLACK,
        last=None if endless else max(edges).astimezone(UTC) + _SLACK + length * repeats,
        version=max(int(event.get("SEQUENCE", 0)) for event in events),
        repeats=repeats,
        partial=main is None,
        cancelled=main is not None and main.get("STATUS") == "CANCELLED",
    )


def _refuse_if_endless_to_expand(rule: Any) -> None:
    """Dates are found by stepping from the first one, which for these rules would take minutes."""
    frequency, interval = rule["FREQ"][0], rule.get("INTERVAL", [1])[0]
    a_day = {"SECONDLY": 86400, "MINUTELY": 1440, "HOURLY": 24}.get(frequency, 1) / max(interval, 1)
    for name in ("BYHOUR", "BYMINUTE", "BYSECOND"):
        a_day *= len(rule.get(name, [0])) if frequency != "HOURLY" or name != "BYHOUR" else 1
    longest = max(_LONGEST_MONTH[int(month) - 1] for month in rule.get("BYMONTH", [1]))
    never = min(abs(day) for day in rule.get("BYMONTHDAY", [1])) > longest
    if interval < 1 or never or (a_day > 48 and not 0 < rule.get("COUNT", [0])[0] <= _COUNTED):
        raise ValueError("unusable rule")


def _placed(moment: date, zone: tzinfo) -> datetime:
    if not isinstance(moment, datetime):
        return datetime.combine(moment, time(), zone)
    return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)


def _edges(event: Any, zone: tzinfo) -> tuple[datetime, datetime]:
    start = (event.get("DTSTART") or event["RECURRENCE-ID"]).dt
    end = event["DTEND"].dt if "DTEND" in event else start + (event["DURATION"].dt if "DURATION" in event else _DAY * 0)
    first, last = sorted((_placed(start, zone), _placed(end, zone)))
    return first, last if isinstance(start, datetime) else max(last, first + _DAY)


def _text(event: Any, name: str) -> str:
    return " ".join(" ".join(map(str, several(event, name))).split())


def address(value: object) -> str:
    text = str(value).strip()
    return text[7:] if text.lower().startswith("mailto:") else text


def guests_of(event: Any) -> tuple[Guest, ...]:
    return tuple(
        Guest(
            address(each),
            str(each.params.get("CN", "")),
            str(each.params.get("PARTSTAT", "needs-action")).lower(),
            str(each.params.get("CUTYPE", "")).upper() == "ROOM",
        )
        for each in several(event, "ATTENDEE")
    )


def guests(ics: str) -> tuple[Guest, ...]:
    return tuple({each.email: each for event in parsed(ics).walk("VEVENT") for each in guests_of(event)}.values())


def answers(data: bytes) -> list[GuestReply]:
    found: list[GuestReply] = []
    with suppress(Rejected, ValueError):
        parts = repair.calendars(data)[0]
        for block in parts.events if repair.value(parts.head, "METHOD").upper() == "REPLY" else ():
            # A reply need not repeat the event's times, so only its guests are parsed.
            lines = (str(line) for line in block if line.name == "ATTENDEE")
            event = parsed("\r\n".join(["BEGIN:VEVENT", *lines, "END:VEVENT"]))
            if not repair.value(block, "RECURRENCE-ID"):
                uid, version = repair.value(block, "UID"), repair.sequence(block)
                found += [GuestReply(uid, version, guest) for guest in guests_of(event)]
    return found


@lru_cache(maxsize=1024)
def _query(ics: str) -> tuple[Any, bool]:
    calendar = parsed(ics)
    names = ("RRULE", "RDATE", "RECURRENCE-ID")
    return recurring_ical_events.of(calendar), any(name in each for each in calendar.walk("VEVENT") for name in names)


def between(ics: str, start: datetime, end: datetime) -> list[Occurrence]:
    zone, found = start.tzinfo or UTC, []
    try:
        with _expanding:
            query, repeats = _query(ics)
            events = query.between(start - _SLACK, end + _SLACK)
    except Exception as error:
        log.warning("An event could not be expanded (%s)", type(error).__name__)
        return []
    for event in events:
        with suppress(OverflowError):
            first, last = _edges(event, zone)
            if event.get("STATUS") != "CANCELLED" and first < end and (last > start or first >= start):
                found.append(_occurrence(event, first, last, repeats))
    return found


def _occurrence(event: Any, start: datetime, end: datetime, repeats: bool) -> Occurrence:
    return Occurrence(
        title=_text(event, "SUMMARY"),
        start=start,
        end=end,
        all_day=not isinstance(event["DTSTART"].dt, datetime),
        free=event.get("TRANSP") == "TRANSPARENT" or event.get("X-MICROSOFT-CDO-BUSYSTATUS") == "FREE",
        location=_text(event, "LOCATION"),
        notes="\n".join(map(str, several(event, "DESCRIPTION"))).strip(),
        instance=event["RECURRENCE-ID"].dt.isoformat() if repeats else "",
        organizer=address(event.get("ORGANIZER", "")),
        guests=guests_of(event),
        alarms=_alarms(event, start, end),
    )


def _alarms(event: Any, start: datetime, end: datetime) -> tuple[int, ...]:
    leads = set()
    for alarm in event.walk("VALARM"):
        # Apple writes ACTION:NONE for an alarm that is switched off.
        with suppress(KeyError, ValueError, TypeError, AttributeError, OverflowError):
            trigger = alarm["TRIGGER"]
            edge = end if trigger.params.get("RELATED") == "END" else start
            lead = start - (edge + trigger.dt if isinstance(trigger.dt, timedelta) else trigger.dt)
            if alarm.get("ACTION") != "NONE" and -_DAY < lead < _COUNTED * _DAY:
                leads.add(round(lead.total_seconds()))
    return tuple(sorted(leads, reverse=True))
