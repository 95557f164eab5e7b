"""Formats events as chat text, with their clashes, and as a file."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from pydantic_core import to_jsonable_python

from core.calendar import models, slots
from core.calendar.models import Event
from core.calendar.ports import EventSeries, Guest, Ics, Occurrence
from core.calendar.slots import DAY, midnight
from core.messages import File
from core.tools import BaseContext, Tx

_LONGEST_TITLE = 200
ANSWERS = ("accepted", "declined", "tentative")


def as_file(ctx: BaseContext, series: EventSeries) -> File:
    name = "".join(each if each.isalnum() else " " for each in series.title)[:40].split()
    return File(f"{'-'.join(name) or 'event'}.ics", ctx.use(Ics).export(series.ics, "PUBLISH"), "text/calendar")


def clashes(tx: Tx, at: Occurrence, uid: str) -> list[Event]:
    others = [] if at.all_day else models.between(tx, at.start, at.end)
    return [each for each in others if each.busy and each.entry.uid != uid][:3]


def clash_lines(tx: Tx, events: list[Event]) -> list[str]:
    return [tx.t("calendar.clash", event=line(tx, each.at, slots.midnight(each.at.start))) for each in events]


def plain(at: Occurrence) -> dict[str, Any]:
    """The occurrence as JSON for a call. Its times are absolute, so a card pressed tomorrow does what it showed."""
    values: dict[str, Any] = to_jsonable_python(at)
    return {name: value for name, value in values.items() if value or name == "title"}


def local(ctx: BaseContext, at: Occurrence) -> Occurrence:
    """Put an occurrence from a call's arguments back in the person's zone. JSON keeps only the offset."""
    return replace(at, start=at.start.astimezone(ctx.zone), end=at.end.astimezone(ctx.zone))


def title(ctx: BaseContext, at: Occurrence) -> str:
    return at.title[:_LONGEST_TITLE] or ctx.t("calendar.untitled")


def hours(ctx: BaseContext, start: datetime, end: datetime) -> str:
    if end == start:
        return ctx.clock(start)
    return f"{ctx.clock(start)}–{ctx.clock(end) if end - start < DAY else ctx.moment(end)}"


def when_it_is(ctx: BaseContext, at: Occurrence) -> str:
    if not at.all_day:
        return ctx.t("calendar.day_and_hours", day=ctx.day(at.start), hours=hours(ctx, at.start, at.end))
    if at.end - at.start <= DAY:
        return ctx.t("calendar.day_and_hours", day=ctx.day(at.start), hours=ctx.t("calendar.whole_day"))
    return f"{ctx.day(at.start)} – {ctx.day(at.end - DAY)}"


def answer(ctx: BaseContext, guest: Guest) -> str:
    said = guest.answer if guest.answer in ANSWERS else "unanswered"
    return ctx.t(f"calendar.{said}", name=guest.name or guest.email)


def line(ctx: BaseContext, at: Occurrence, day: datetime) -> str:
    """One event as a line under that day's heading."""
    if at.all_day or (at.start < day and at.end >= day + DAY):
        clock = ctx.t("calendar.all_day")
    elif at.start < midnight(day):
        clock = ctx.t("calendar.until", time=ctx.clock(at.end))
    else:
        clock = hours(ctx, at.start, at.end)
    place = f" · {at.location[:_LONGEST_TITLE]}" if at.location else ""
    return f"{clock} {title(ctx, at)}{place}"
