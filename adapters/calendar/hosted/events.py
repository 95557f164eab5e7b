"""Between a provider's occurrences and our iCalendar text.

The provider expands repeats, so a series here is a list of dates, with a change for each date that differs.
"""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, timedelta
from typing import Any

import icalendar

from adapters.calendar.parse import described, parsed, several
from core.calendar.ports import EventSeries, Guest
from core.store.columns import storable

Span = tuple[date, date]
"""Two datetimes or, for whole days, two dates."""


@dataclass(frozen=True)
class Details:
    title: str
    location: str = ""
    notes: str = ""
    free: bool = False
    organizer: str = ""
    guests: tuple[Guest, ...] = ()


@dataclass(frozen=True)
class Instance:
    """One occurrence, with its times in UTC."""

    id: str
    series_id: str
    """Its own id, if it does not repeat."""
    span: Span
    details: Details
    uid: str = ""
    etag: str = ""


@dataclass(frozen=True)
class NewEvent:
    key: str
    """The same for a replayed call."""
    span: Span
    details: Details
    rule: Any = None
    dates: list[date] = field(default_factory=list)


def in_utc(moment: date) -> date:
    return moment.astimezone(UTC) if isinstance(moment, datetime) else moment


def digest(instances: Sequence[Instance]) -> str:
    """Stands in for an etag, which no provider has for a series together with its exceptions."""
    contents = sorted(f"{each.span[0].isoformat()} {each.span[1].isoformat()} {each.details}" for each in instances)
    return hashlib.sha256(ascii(contents).encode()).hexdigest()[:32]


def _main(ics: str) -> Any:
    return next(each for each in parsed(ics).walk("VEVENT") if "RECURRENCE-ID" not in each)


def _event(uid: str, instance: Instance, invitation: Any) -> Any:
    event: Any = icalendar.Event()
    details = instance.details
    texts = {"uid": uid, "summary": details.title, "location": details.location, "description": details.notes}
    for name, text in (texts | {"transp": "TRANSPARENT" * details.free}).items():
        if text:
            event.add(name, storable(text))
    event.add("dtstart", instance.span[0])
    event.add("dtend", instance.span[1])
    if details.guests:
        event.add("organizer", f"mailto:{details.organizer}")
    for guest in details.guests:
        parameters = {"PARTSTAT": guest.answer.upper(), "CUTYPE": "ROOM" if guest.room else "INDIVIDUAL"}
        name = "".join(each for each in guest.name if each.isprintable() and each != '"')
        event.add("attendee", f"mailto:{guest.email}", parameters=parameters | ({"CN": name} if name else {}))
    if invitation and not details.guests:
        event.update({name: invitation[name] for name in ("ORGANIZER", "ATTENDEE", "SEQUENCE") if name in invitation})
    return event


def _invitation(stored: EventSeries | None) -> Any:
    """The stored event, if we invited its guests. The provider is not told of them, or it would invite them again."""
    main = _main(stored.ics) if stored else None
    ours = main and any(each.params.get("SCHEDULE-AGENT") == "CLIENT" for each in several(main, "ATTENDEE"))
    return main if ours else None


def as_series(uid: str, instances: Sequence[Instance], stored: EventSeries | None) -> EventSeries:
    instances = sorted(instances, key=lambda each: each.span[0].isoformat())
    first, invitation = instances[0], _invitation(stored)
    calendar: Any = icalendar.Calendar()
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//Cuecard//EN")
    calendar.add_component(main := _event(uid, first, invitation))
    timed, length = isinstance(first.span[0], datetime), first.span[1] - first.span[0]
    taken: set[date] = set()
    for each in instances if first.id != first.series_id else ():
        key = start = each.span[0]
        if isinstance(start, datetime) != timed:
            key = start.date() if isinstance(start, datetime) else datetime(*start.timetuple()[:3], tzinfo=UTC)
        while key in taken:  # One occurrence was moved onto another.
            key += timedelta(seconds=1) if timed else timedelta(days=1)
        taken.add(key)
        main.add("rdate", key, parameters={} if timed else {"VALUE": "DATE"})
        if (each.span, each.details) != ((key, key + length), first.details):
            calendar.add_component(changed := _event(uid, each, invitation))
            changed.add("recurrence-id", key)
    return replace(described(calendar.to_ical().decode()), href=first.series_id, etag=digest(instances))


def _span(event: Any) -> Span:
    return event["DTSTART"].dt, event["DTEND"].dt


def _dates(event: Any, name: str) -> list[date]:
    return [each.dt for listed in several(event, name) for each in listed.dts]


def as_new(series: EventSeries) -> NewEvent:
    main = _main(series.ics)
    details = Details(series.title, str(main.get("LOCATION", "")), str(main.get("DESCRIPTION", "")))
    key = hashlib.sha256(series.uid.encode()).hexdigest()[:32]
    return NewEvent(key, _span(main), details, main.get("RRULE"), _dates(main, "RDATE"))


def _exceptions(ics: str) -> tuple[Span, dict[date, Span | None]]:
    """The event's own times, and those of each date that was moved or, as None, cancelled."""
    found: dict[date, Span | None] = {}
    for each in parsed(ics).walk("VEVENT"):
        if "RECURRENCE-ID" in each:
            found[in_utc(each["RECURRENCE-ID"].dt)] = None if each.get("STATUS") == "CANCELLED" else _span(each)
    main = _main(ics)
    return _span(main), found | dict.fromkeys(map(in_utc, _dates(main, "EXDATE")))


def differences(before: str, after: str) -> list[tuple[date, Span | None]]:
    """For each occurrence that moved or was cancelled: its start before, in UTC, and its times now."""
    (old_span, old), (new_span, new) = _exceptions(before), _exceptions(after)
    pairs: list[tuple[Span | None, Span | None]] = [(old_span, new_span)]
    for key in {*old, *new}:
        usual = (key, key + (old_span[1] - old_span[0]))
        pairs.append((old.get(key, usual), new.get(key, usual)))
    return [(in_utc(was[0]), now) for was, now in pairs if was and [*map(in_utc, was)] != [*map(in_utc, now or ())]]
