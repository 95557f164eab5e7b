"""Adds an event to a calendar."""

import asyncio
import hashlib
from datetime import datetime, timedelta
from typing import Annotated

from pydantic import Field

from core import when as times
from core.calendar import models, render, slots
from core.calendar.models import Event
from core.calendar.ports import EventSeries, Ics, Occurrence
from core.calendar.render import as_file, clash_lines, clashes, local, plain
from core.calendar.slots import Slot
from core.calendar.tools.change import move_event, undo
from core.locale.dates import at_night
from core.tools import BaseContext, Call, Choice, Context, Effect, Feature, Outcome, Problem, Reply, Result, Tx

feature = Feature()

Minutes = Annotated[int, Field(ge=0, le=20160)]
Title = Annotated[str, Field(min_length=1, max_length=300)]


def planned(slot: Slot, title: str, minutes: int, location: str) -> Occurrence:
    end = slots.later(slot.start, timedelta(minutes=minutes)) if minutes and not slot.all_day else slot.end
    return Occurrence(" ".join(title.split()), slot.start, end, slot.all_day, location=" ".join(location.split()))


def uid_for(ctx: BaseContext, title: str) -> str:
    """A UID that is the same when the call is replayed, so that a server is not given the event twice."""
    return hashlib.sha256(f"{ctx.person.id} {ctx.call_id} {title}".encode()).hexdigest()[:32] + "@cuecard"


def described(ctx: BaseContext, at: Occurrence, rule: str = "") -> list[str]:
    repeat = times.describe(rule, ctx.language, clock24=ctx.person.clock24) if rule else ""
    return [line for line in (render.when_it_is(ctx, at), repeat, at.location) if line]


async def composed(ctx: Context, uid: str, at: Occurrence, rule: str) -> EventSeries:
    slot = Slot(at.start, at.end, at.all_day, rule)
    try:
        return await asyncio.to_thread(lambda: ctx.use(Ics).compose(uid, at, slots.repeats(slot), ctx.now))
    except ValueError:
        raise Problem(ctx.t("calendar.too_often")) from None


@feature.tool(Effect.REVERSIBLE, topic="calendar", attests={"scheduled"})
def create_event(
    tx: Tx,
    title: Title,
    when: str,
    minutes: Minutes = 0,
    location: str = "",
    calendar: str = "",
    *,
    loose: bool = False,
) -> Call:
    """Add an event to the user's calendar; invites nobody. `when`: such as "Friday 2-3pm"."""
    slot = slots.read(tx, when, loose=loose)
    at = planned(slot, title, minutes, location)
    args = {"at": plain(at), "rule": slot.rule, "calendar": models.writable(tx, calendar)}
    return Call.unchecked(write_event, **(args | {"others": [each.isoformat() for each in slot.others]}))


@feature.tool(Effect.READ)
def ask_event_time(tx: Tx, title: str) -> Result:
    return Result(Reply(tx.t("calendar.when", title=title), asks=Call.unchecked(create_event, title=title)))


def _card(tx: Tx, at: Occurrence, rule: str, calendar: str, others: list[datetime]) -> Reply:
    head = tx.t("calendar.add_card", calendar=models.name_of(tx, calendar), title=at.title)
    return Reply("\n".join([head, *described(tx, local(tx, at), rule)]))


@feature.tool(Effect.REVERSIBLE, guarded=True, card=_card)
async def write_event(ctx: Context, at: Occurrence, rule: str, calendar: str, others: list[datetime]) -> Outcome:
    at, uid = local(ctx, at), uid_for(ctx, at.title)
    made, repeats = await composed(ctx, uid, at, rule), slots.repeats(Slot(at.start, at.end, at.all_day, rule))
    file = None if calendar or not ctx.person.event_files else await asyncio.to_thread(as_file, ctx, made)
    series = await models.push(ctx, calendar, uid, made)

    def finish(tx: Tx) -> Result:
        entry, clashing = models.settle(tx, calendar, uid, series), clashes(tx, at, uid)
        event = " · ".join([at.title, *described(tx, at, rule)])
        head = tx.t(
            "calendar.added_to" if calendar else "calendar.added", calendar=models.name_of(tx, calendar), event=event
        )
        lines = [head, *clash_lines(tx, clashing)]
        if isinstance(repeats, list) and repeats:
            lines.append(tx.t("calendar.listed_until", day=tx.day(repeats[-1])))
        this = Event(entry, at).id if entry else ""
        instead = [
            Choice(tx.moment(each), "alternative", Call.of(move_event, event=this, when=each.isoformat()))
            for each in others
            if at.all_day or not at_night(each.astimezone(tx.zone))
        ]
        text = "\n".join(lines)
        reply = Reply(text, [instead, [undo(tx, calendar, uid, None, series)]], [f"event:{this}"], file=file)
        return Result(reply, {"id": this, "shown": text}, untrusted=any(each.entry.untrusted for each in clashing))

    return finish
