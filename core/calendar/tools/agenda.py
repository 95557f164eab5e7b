"""`/agenda`, the day's events in the digest, and the busy hours in which P1 notices wait."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from core import attention
from core import when as times
from core.calendar import models, render, slots, sync
from core.calendar.jobs import want_agenda_in_digest
from core.calendar.models import CalendarChanged, Event
from core.calendar.slots import DAY, midnight
from core.llm.day import EventEnd
from core.search.words import query_terms, terms
from core.tools import BaseContext, Context, Effect, Feature, Problem, Reply, Result, Tx
from core.understanding.templates import holds, match_all

feature = Feature()

_MOST_LINES = 80
_MOST_DAYS = 366
_EARLIEST_HOUR = 7
_NOTES_CHARACTERS = 200


def _clock_on(day: datetime, words: str) -> datetime | None:
    clock = times.clock_time(words)
    if clock is None:
        return None
    # "After 4" means 16:00.
    later = clock.hour < _EARLIEST_HOUR and not holds("period_early", words)
    return datetime.combine(day.date(), clock, day.tzinfo) + (DAY / 2 if later else timedelta())


def _hours_of_a_day(ctx: BaseContext, words: str) -> tuple[datetime, datetime] | None:
    """As in "tomorrow after 1pm", "Friday before noon" and "Monday 2-5pm"."""
    for edge in ("after", "before"):
        for heard in match_all(f"period_{edge}", words[:_NOTES_CHARACTERS]):
            days = slots.period(heard.get("day", ""), ctx.frame)
            if days and days[1] - days[0] == DAY and (moment := _clock_on(days[0], heard["time"])):
                return (moment, days[1]) if edge == "after" else (days[0], moment)
    with suppress(Problem):
        slot = slots.read(ctx, words)
        return None if slot.rest or slot.rule else (slot.start, slot.end)
    return None


def period_of(ctx: BaseContext, words: str) -> tuple[datetime, datetime]:
    found = slots.period(words.strip(), ctx.frame) or _hours_of_a_day(ctx, words)
    if found is None:
        raise Problem(ctx.t("calendar.period_unread", words=words), retryable=True)
    if (found[1] - found[0]).days > _MOST_DAYS:
        raise Problem(ctx.t("calendar.period_long"), retryable=True)
    return found


def period_name(ctx: BaseContext, start: datetime, end: datetime) -> str:
    if end - start < DAY and (start, end) != (midnight(start), midnight(end)):
        return ctx.t("calendar.day_and_hours", day=ctx.day(start), hours=render.hours(ctx, start, end))
    return ctx.day(start) if end - start <= DAY else f"{ctx.day(start)} – {ctx.day(end - DAY)}"


def _for_model(tx: Tx, event: Event) -> dict[str, Any]:
    at = event.at
    facts = {
        "id": event.id,
        "title": render.title(tx, at),
        "when": render.when_it_is(tx, at),
        "location": at.location[:_NOTES_CHARACTERS],
        "notes": at.notes[:_NOTES_CHARACTERS],
        "guests": [f"{guest.email} {guest.answer}" for guest in at.guests[:10]],
    }
    return {name: fact for name, fact in facts.items() if fact}


def _listing(tx: Tx, events: list[Event], start: datetime, end: datetime) -> list[str]:
    lines: list[str] = []
    day = midnight(start)
    while day < end:
        todays = [each for each in events if each.at.start < day + DAY and (each.at.end > day or each.at.start >= day)]
        if todays and len(lines) > _MOST_LINES:
            return [*lines, "", tx.t("calendar.more", date=day.date().isoformat())]
        if todays:
            lines += ["", tx.day(day)]
        for event in sorted(todays, key=lambda each: not each.at.all_day):
            lines.append(render.line(tx, event.at, day))
            if event.entry.invited_from:
                lines.append("   " + tx.t("common.list_gap").join(render.answer(tx, g) for g in event.at.guests))
        day += DAY
    return lines


def _holds(event: Event, words: str) -> bool:
    at = event.at
    text = " ".join([at.title, at.location, at.notes, *(f"{guest.name} {guest.email}" for guest in at.guests)])
    wanted = set(query_terms(words))
    return 2 * len(wanted.intersection(terms(text))) >= max(len(wanted), 1)


@feature.tool(Effect.READ, topic="calendar")
async def show_agenda(ctx: Context, when: str = "", words: str = "") -> Result:
    """Calendar events of a day or period, such as "next week". `words` searches them: by default, the next year's."""
    start, end = (midnight(ctx.now), midnight(ctx.now) + 365 * DAY) if words and not when else period_of(ctx, when)
    stale = await sync.sync_now(ctx)

    def show(tx: Tx) -> Result:
        events = [each for each in models.between(tx, start, end) if not words or _holds(each, words)]
        lines = _listing(tx, events, start, end) or [tx.t("calendar.nothing", period=period_name(tx, start, end))]
        ahead = [] if words else tx.gather(attention.LookingAhead(start, end))
        others, untrusted = [line for line, _ in ahead], any(untrusted for _, untrusted in ahead)
        text = "\n".join([*lines, *stale, *others]).strip()
        data = [*(_for_model(tx, each) for each in events[:40]), *stale, *(["…"] * (len(events) > 40))]
        data += filter(None, others) if data else ()
        return Result(Reply(text), data or None, untrusted=untrusted or any(each.entry.untrusted for each in events))

    return await ctx.read(show)


@feature.tool(Effect.READ)
async def show_next_event(ctx: Context) -> Result:
    stale = await sync.sync_now(ctx)

    def show(tx: Tx) -> Result:
        for days in (2, 60):
            for event in models.between(tx, tx.now, tx.now + days * DAY):
                if event.at.start >= tx.now and not event.at.all_day:
                    lines = [render.title(tx, event.at), render.when_it_is(tx, event.at), event.at.location, *stale]
                    return Result(Reply("\n".join(filter(None, lines))), untrusted=event.entry.untrusted)
        return Result(Reply("\n".join([tx.t("calendar.nothing_next"), *stale])))

    return await ctx.read(show)


@feature.answers(EventEnd)
def end_of_event(tx: Tx, query: EventEnd) -> list[datetime]:
    start = query.start.astimezone(tx.zone)
    events = models.between(tx, start, start + timedelta(minutes=1))
    return [each.at.end for each in events if each.entry.id == query.id and not each.at.all_day]


@feature.answers(attention.Busy)
def report_busy_hours(tx: Tx, query: attention.Busy) -> list[tuple[datetime, datetime]]:
    return [(each.at.start, each.at.end) for each in models.between(tx, query.since, query.until) if each.busy]


@feature.answers(attention.Digesting)
def add_todays_agenda(tx: Tx, query: attention.Digesting) -> Iterator[attention.Item]:
    today = midnight(tx.now)
    for event in models.between(tx, tx.now, today + DAY):
        text = render.line(tx, event.at, today)
        item = attention.Item(
            "calendar.heading",
            f"event:{event.id}",
            text,
            untrusted=event.entry.untrusted,
            upcoming=True,
            starts=event.at.start,
        )
        yield item


@feature.answers(attention.EventsAhead)
def events_ahead(tx: Tx, query: attention.EventsAhead) -> Iterator[tuple[str, bool]]:
    for event in models.between(tx, query.since, query.until):
        yield f"• {render.title(tx, event.at)} · {render.when_it_is(tx, event.at)}", event.entry.untrusted


@feature.on(CalendarChanged)
def plan_digests(tx: Tx, event: CalendarChanged) -> None:
    want_agenda_in_digest(tx, "")
