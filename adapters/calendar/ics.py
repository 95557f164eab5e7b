"""The `Ics` port: writing events here, and reading them in `reading`."""

from contextlib import suppress
from copy import deepcopy
from datetime import UTC, date, datetime
from typing import Any

import icalendar

from adapters.calendar.parse import address, answers, between, described, guests, parsed, read, several
from core.calendar.ports import EventSeries, Guest, Occurrence

__all__ = [
    "answer",
    "answers",
    "between",
    "cancel",
    "compose",
    "described",
    "export",
    "guests",
    "merge",
    "move",
    "read",
    "rename",
]


def _series(calendar: Any) -> EventSeries:
    return described(calendar.to_ical().decode())


def _set(event: Any, **values: object) -> None:
    for name, value in values.items():
        event.pop(name, None)
        event.add(name, value)


def _place(event: Any, at: Occurrence) -> None:
    event.pop("DURATION", None)
    _set(event, dtstart=at.start.date() if at.all_day else at.start, dtend=at.end.date() if at.all_day else at.end)


def _add_date(event: Any, name: str, when: date) -> None:
    event.add(name, when, parameters={} if isinstance(when, datetime) else {"VALUE": "DATE"})


def compose(uid: str, event: Occurrence, repeats: str | list[datetime], now: datetime) -> EventSeries:
    calendar: Any = icalendar.Calendar()
    _set(calendar, version="2.0", prodid="-//Cuecard//EN")
    made: Any = icalendar.Event()
    _set(made, uid=uid, dtstamp=now.astimezone(UTC), sequence=0, summary=event.title)
    _set(made, **{name: text for name, text in (("location", event.location), ("description", event.notes)) if text})
    _place(made, event)
    if isinstance(repeats, list):
        for start in repeats:
            _add_date(made, "RDATE", start.date() if event.all_day else start)
    elif repeats:
        made.add("RRULE", icalendar.vRecur.from_ical(repeats))
    if event.organizer:
        made.add("ORGANIZER", f"mailto:{event.organizer}")
    for guest in event.guests:
        parameters = {"PARTSTAT": "NEEDS-ACTION", "RSVP": "TRUE", "CUTYPE": "ROOM" if guest.room else "INDIVIDUAL"}
        # We send the invitation, so a CalDAV server must not send another.
        parameters |= {"SCHEDULE-AGENT": "CLIENT"} | ({"CN": guest.name} if guest.name else {})
        made.add("ATTENDEE", f"mailto:{guest.email}", parameters=parameters)
    calendar.add_component(made)
    return _series(calendar)


def _event(calendar: Any, instance: date | None) -> Any:
    """The change to that occurrence or, for None, the event itself."""
    ids = (
        (event["RECURRENCE-ID"].dt if "RECURRENCE-ID" in event else None, event) for event in calendar.walk("VEVENT")
    )
    return next((event for its, event in ids if its == instance), None)


def _remove(calendar: Any, event: Any) -> None:
    calendar.subcomponents = [each for each in calendar.subcomponents if each is not event]


def merge(ics: str, update: EventSeries) -> EventSeries:
    calendar, news = parsed(ics), parsed(update.ics)
    calendar.subcomponents += [each for each in news.walk("VTIMEZONE") if each not in calendar.subcomponents]
    for event in news.walk("VEVENT"):
        old = _event(calendar, event["RECURRENCE-ID"].dt)
        if old is None or old.get("SEQUENCE", 0) <= event.get("SEQUENCE", 0):
            _remove(calendar, old)
            calendar.add_component(event)
    return _series(calendar)


def _instance(calendar: Any, text: str) -> date:
    if "T" not in text:
        return date.fromisoformat(text)
    moment = datetime.fromisoformat(text)
    zone = getattr(calendar.walk("VEVENT")[0]["DTSTART"].dt, "tzinfo", None)
    return moment.astimezone(zone or UTC) if moment.tzinfo else moment


def _revise(calendar: Any, event: Any, now: datetime) -> None:
    latest = max(int(each.get("SEQUENCE", 0)) for each in calendar.walk("VEVENT"))
    _set(event, sequence=latest + 1, dtstamp=now.astimezone(UTC))


def move(ics: str, instance: str, to: Occurrence, now: datetime) -> EventSeries:
    calendar = parsed(ics)
    which = _instance(calendar, instance) if instance else None
    event = _event(calendar, which)
    if event is None:
        event = deepcopy(_event(calendar, None))
        for name in ("RRULE", "RDATE", "EXDATE"):
            event.pop(name, None)
        event.add("RECURRENCE-ID", which)
        calendar.add_component(event)
    _place(event, to)
    _revise(calendar, event, now)
    for guest in several(event, "ATTENDEE"):
        if guest.params.get("SCHEDULE-AGENT") == "CLIENT":
            guest.params["PARTSTAT"] = "NEEDS-ACTION"
    return _series(calendar)


def rename(ics: str, title: str, now: datetime) -> EventSeries:
    calendar = parsed(ics)
    for event in calendar.walk("VEVENT"):
        _set(event, summary=title)
        _revise(calendar, event, now)
    return _series(calendar)


def cancel(ics: str, instance: str, now: datetime) -> EventSeries:
    calendar = parsed(ics)
    which = _instance(calendar, instance) if instance else None
    main = _event(calendar, None)
    if which and main is not None:
        _remove(calendar, _event(calendar, which))
        _add_date(main, "EXDATE", which)
    else:
        for event in [_event(calendar, which)] if which else calendar.walk("VEVENT"):
            _set(event, status="CANCELLED")
            _revise(calendar, event, now)
    return _series(calendar)


def answer(ics: str, guest: Guest) -> EventSeries:
    calendar = parsed(ics)
    for event in calendar.walk("VEVENT"):
        for invited in several(event, "ATTENDEE"):
            if address(invited).lower() == guest.email.lower():
                invited.params["PARTSTAT"] = guest.answer.upper()
    return _series(calendar)


def export(ics: str, method: str = "") -> bytes:
    calendar = parsed(ics)
    with suppress(ValueError, KeyError):
        year = min(event["DTSTART"].dt.year for event in calendar.walk("VEVENT"))
        calendar.add_missing_timezones(first_date=date(year - 1, 1, 1), last_date=date(max(year, 2030) + 10, 1, 1))
    calendar.subcomponents.sort(key=lambda each: each.name != "VTIMEZONE")
    if method:
        _set(calendar, method=method)
        for event in calendar.walk("VEVENT"):
            for guest in several(event, "ATTENDEE"):
                guest.params.pop("SCHEDULE-AGENT", None)
    return bytes(calendar.to_ical())
