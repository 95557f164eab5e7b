"""Finds free time: working hours, minus events, minus the person's preferences about meetings."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, time, timedelta
from typing import Annotated

from pydantic import Field
from sqlmodel import col, or_, select

from core import locale, projects
from core import when as times
from core.calendar import models, render, slots, sync
from core.calendar.models import Workday
from core.calendar.slots import DAY, midnight
from core.calendar.tools.agenda import period_name, period_of
from core.memory.models import Memory, MemoryStatus
from core.memory.prompt import holds
from core.tools import Call, Choice, Context, Effect, Feature, Problem, Reply, Result, Tx

feature = Feature()

Span = tuple[datetime, datetime]

_MOST_DAYS = 10
_STEP = timedelta(minutes=15)
_PARTS = {"morning": (0, 12), "lunch": (12, 13), "afternoon": (12, 18), "evening": (18, 24)}


def workday_of(tx: Tx) -> Workday:
    return tx.db.get(Workday, tx.person.id) or Workday(person_id=tx.person.id)


def _less(spans: Sequence[Span], taken: Sequence[Span]) -> list[Span]:
    for begins, ends in taken:
        pieces = (piece for start, end in spans for piece in ((start, min(end, begins)), (max(start, ends), end)))
        spans = [(start, end) for start, end in pieces if start < end] if begins < ends else spans
    return list(spans)


def _wishes(tx: Tx) -> Sequence[Memory]:
    words = [word for each in locale.LANGUAGES for word in locale.load(each, "calendar")["meetings"]["words"]]
    mine = select(Memory).where(
        Memory.person_id == tx.person.id,
        Memory.status == MemoryStatus.ACTIVE,
        col(Memory.project).in_(projects.visible(tx)),
        or_(*(col(Memory.content).icontains(word) for word in words)),
    )
    return [each for each in tx.db.exec(mine.limit(200)) if locale.hear("calendar.wish", each.content) is not None]


def _on(day: datetime, clock: time) -> datetime:
    return datetime.combine(day.date(), clock, day.tzinfo)


def _hours_named(wish: str, day: datetime) -> Span | None:
    for edge in ("before", "after"):
        if (heard := locale.hear(f"calendar.wish_{edge}", wish)) and (clock := times.clock_time(heard["time"])):
            # "No meetings after 4" means 16:00.
            moment = _on(day, clock) + (DAY / 2 if clock.hour < 7 else timedelta())
            return (day, moment) if edge == "before" else (moment, day + DAY)
    heard = locale.hear("calendar.hours", wish)
    if heard and (both := times.clock_range(f"{heard['opens']}-{heard['closes']}")):
        return _on(day, both[0]), _on(day, both[1])
    for part, (first, last) in _PARTS.items():
        if locale.hear(f"calendar.wish_{part}", wish) is not None:
            return day + timedelta(hours=first), day + timedelta(hours=last)
    return None


def _ruled_out(wish: Memory, day: datetime) -> list[Span]:
    """The spans of a day ruled out by a preference such as "no meetings on Friday afternoons"."""
    text, whole = wish.content, (day, day + DAY)
    named = [number for number in range(7) if locale.hear(f"calendar.wish_day{number}", text) is not None]
    hours, applies = _hours_named(text, day), not named or day.weekday() in named
    if not (named or hours) or not holds(wish.condition, day.date()):
        return []
    if locale.hear("calendar.wish_against", text) is not None:
        return [hours or whole] if applies else []
    if hours:
        return _less([whole], [hours]) if applies else []
    return [] if applies else [whole]


def _working(tx: Tx, start: datetime, end: datetime) -> Iterator[Span]:
    """The working hours in a period. A single day or evening that was asked about counts even outside them."""
    hours, day = workday_of(tx), midnight(start)
    soonest = tx.now + (midnight(tx.now) - tx.now) % _STEP
    while day < end:
        opens, closes = max(_on(day, hours.opens), start), min(_on(day, hours.closes), end)
        if end - start < DAY and start.hour >= 17:
            yield max(start, soonest), min(end, _on(day, time(22)))
            return
        if end - start <= 2 * DAY or times.is_working_day(day.date(), tx.frame):
            yield max(opens, soonest), closes
        day += DAY


def _free(tx: Tx, start: datetime, end: datetime, length: timedelta) -> Result:
    busy = [(each.at.start, each.at.end) for each in models.between(tx, start, end) if each.busy]
    gaps = [gap for gap in _less(list(_working(tx, start, end)), busy) if gap[1] - gap[0] >= length]
    liked, followed = gaps, []
    for wish in _wishes(tx):
        taken = [span for day in {midnight(gap[0]) for gap in gaps} for span in _ruled_out(wish, day)]
        if _less(gaps, taken) != gaps:
            liked = [gap for gap in _less(liked, taken) if gap[1] - gap[0] >= length]
            followed.append(wish)
    days: dict[datetime, list[str]] = {}
    for first, last in liked or gaps:
        days.setdefault(midnight(first), []).append(render.hours(tx, first, last))
    hours, gap = workday_of(tx), tx.t("common.list_gap")
    working = f"{tx.clock(hours.opens)}–{tx.clock(hours.closes)}"
    lines = [tx.t("calendar.free_day", day=tx.day(day), hours=gap.join(each)) for day, each in days.items()]
    if not lines:
        lines = [tx.t("calendar.not_free", period=period_name(tx, start, end), length=tx.span(length))]
    wishes = [tx.t("calendar.following" if liked else "calendar.despite", wish=each.content) for each in followed]
    text = "\n".join([*lines[:_MOST_DAYS], tx.t("calendar.working_hours", hours=working), *wishes])
    about = [f"memory:{each.id}" for each in followed]
    return Result(Reply(text, about=about), untrusted=any(each.untrusted for each in followed))


@feature.tool(Effect.READ, topic="calendar")
async def find_free_time(
    ctx: Context, when: str = "", minutes: Annotated[int, Field(ge=1, le=1440)] = 30, *, with_events: bool = False
) -> Result:
    """The user's free slots in a day or period, within working hours and preferences."""
    start, end = period_of(ctx, when) if when else (midnight(ctx.now), midnight(ctx.now) + 7 * DAY)
    stale = await sync.sync_now(ctx)

    def answer(tx: Tx) -> Result:
        taken = (
            [each for each in models.between(tx, start, end) if each.busy] if with_events and end - start <= DAY else []
        )
        lines = [render.line(tx, each.at, midnight(start)) for each in taken]
        result = _noting(_free(tx, start, end, timedelta(minutes=minutes)), [*lines, *stale])
        return replace(result, untrusted=result.untrusted or any(each.entry.untrusted for each in taken))

    return await ctx.read(answer)


def _noting(result: Result, stale: list[str]) -> Result:
    reply = result.reply or Reply("")
    return Result(Reply("\n".join([reply.text, *stale]), about=reply.about), untrusted=result.untrusted)


@feature.tool(Effect.READ)
async def check_if_free(ctx: Context, when: str) -> Result:
    slot, stale = slots.read(ctx, when), await sync.sync_now(ctx)

    def check(tx: Tx) -> Result:
        taken = [each for each in models.between(tx, slot.start, slot.end) if each.busy]
        head = tx.t("calendar.is_busy" if taken else "calendar.is_free", period=period_name(tx, slot.start, slot.end))
        lines = [render.line(tx, each.at, midnight(slot.start)) for each in taken]
        return Result(Reply("\n".join([head, *lines])), untrusted=any(each.entry.untrusted for each in taken))

    return _noting(await ctx.read(check), stale)


@feature.tool(Effect.REVERSIBLE)
def set_working_hours(tx: Tx, hours: str) -> Result:
    both, workday = times.clock_range(hours), workday_of(tx)
    if both and both[0].hour > 12 > both[1].hour and locale.hear("calendar.bare_hours", hours) is not None:
        # For quiet hours "10-7" is a night, but for work it is a day.
        both = both[0].replace(hour=both[0].hour - 12), both[1].replace(hour=both[1].hour + 12)
    if both is None or both[0] >= both[1]:
        raise Problem(tx.t("calendar.hours_unread", words=hours))
    undo = Call.of(set_working_hours, hours=f"{workday.opens:%H:%M}-{workday.closes:%H:%M}")
    workday.opens, workday.closes = both
    tx.db.add(workday)
    text = tx.t("calendar.working_hours", hours=f"{tx.clock(both[0])}–{tx.clock(both[1])}")
    return Result(Reply(text, [[Choice(tx.t("common.undo"), "undo", undo)]]))
