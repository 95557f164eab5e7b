"""How events are shown."""

from datetime import datetime

from core.schedule.ports import Guest, Occurrence
from core.schedule.slots import DAY, midnight
from core.tools import BaseContext

_LONGEST_TITLE = 200
ANSWERS = ("accepted", "declined", "tentative")


def title(ctx: BaseContext, at: Occurrence) -> str:
    return at.title[:_LONGEST_TITLE] or ctx.t("schedule.untitled")


def hours(ctx: BaseContext, start: datetime, end: datetime) -> str:
    if end == start:
        return ctx.clock(start)
    return f"{ctx.clock(start)}–{ctx.clock(end) if end - start < DAY else ctx.moment(end)}"


def when_it_is(ctx: BaseContext, at: Occurrence) -> str:
    if not at.all_day:
        return ctx.t("schedule.day_and_hours", day=ctx.day(at.start), hours=hours(ctx, at.start, at.end))
    if at.end - at.start <= DAY:
        return ctx.t("schedule.day_and_hours", day=ctx.day(at.start), hours=ctx.t("schedule.whole_day"))
    return f"{ctx.day(at.start)} – {ctx.day(at.end - DAY)}"


def answer(ctx: BaseContext, guest: Guest) -> str:
    said = guest.answer if guest.answer in ANSWERS else "unanswered"
    return ctx.t(f"schedule.{said}", name=guest.name or guest.email)


def line(ctx: BaseContext, at: Occurrence, day: datetime) -> str:
    """As it reads under the heading of that day."""
    if at.all_day or (at.start < day and at.end >= day + DAY):
        clock = ctx.t("schedule.all_day")
    elif at.start < midnight(day):
        clock = ctx.t("schedule.until", time=ctx.clock(at.end))
    else:
        clock = hours(ctx, at.start, at.end)
    place = f" · {at.location[:_LONGEST_TITLE]}" if at.location else ""
    return f"{clock} {title(ctx, at)}{place}"
