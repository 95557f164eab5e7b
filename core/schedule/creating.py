"""Adding an event to a calendar."""

import asyncio
import hashlib
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Annotated, Any

from pydantic import Field
from pydantic_core import to_jsonable_python

from core import when as times
from core.messages import File
from core.schedule import entries, slots, wording
from core.schedule.entries import Entry, Event
from core.schedule.ports import Ics, Occurrence, Series
from core.schedule.slots import Slot
from core.tools import BaseContext, Call, Choice, Context, Effect, Feature, Outcome, Problem, Reply, Result, Tx

feature = Feature()

Minutes = Annotated[int, Field(ge=0, le=20160)]
Title = Annotated[str, Field(min_length=1, max_length=300)]


def planned(slot: Slot, title: str, minutes: int, location: str) -> Occurrence:
    end = slots.later(slot.start, timedelta(minutes=minutes)) if minutes and not slot.all_day else slot.end
    return Occurrence(" ".join(title.split()), slot.start, end, slot.all_day, location=" ".join(location.split()))


def uid_for(ctx: BaseContext, title: str) -> str:
    """The same for a replayed call, so that a server is not given the event twice."""
    return hashlib.sha256(f"{ctx.person.id} {ctx.call_id} {title}".encode()).hexdigest()[:32] + "@cuecard"


def described(ctx: BaseContext, at: Occurrence, rule: str = "") -> list[str]:
    repeat = times.describe(rule, ctx.language, clock24=ctx.person.clock24) if rule else ""
    return [line for line in (wording.when_it_is(ctx, at), repeat, at.location) if line]


async def composed(ctx: Context, uid: str, at: Occurrence, rule: str) -> Series:
    slot = Slot(at.start, at.end, at.all_day, rule)
    try:
        return await asyncio.to_thread(lambda: ctx.use(Ics).compose(uid, at, slots.repeats(slot), ctx.now))
    except ValueError:
        raise Problem(ctx.t("schedule.too_often")) from None


def as_file(ctx: BaseContext, series: Series) -> File:
    name = "".join(each if each.isalnum() else " " for each in series.title)[:40].split()
    return File(f"{'-'.join(name) or 'event'}.ics", ctx.use(Ics).export(series.ics, "PUBLISH"), "text/calendar")


def clashes(tx: Tx, at: Occurrence, uid: str) -> list[Event]:
    others = [] if at.all_day else entries.between(tx, at.start, at.end)
    return [each for each in others if each.busy and each.entry.uid != uid][:3]


def clash_lines(tx: Tx, events: list[Event]) -> list[str]:
    return [tx.t("schedule.clash", event=wording.line(tx, each.at, slots.midnight(each.at.start))) for each in events]


def fingerprint(event: Entry | Series | None) -> str:
    return hashlib.sha256(event.ics.encode()).hexdigest()[:16] if event else ""


def undo(tx: Tx, calendar: str, uid: str, before: Entry | None, after: Series | None) -> Choice:
    args = {"calendar": calendar, "uid": uid, "after": fingerprint(after), "ics": before.ics if before else ""}
    return Choice(tx.t("common.undo"), "undo", Call("restore_event", args | {"marked": bool(before and before.marked)}))


def plain(at: Occurrence) -> dict[str, Any]:
    """For a call's arguments. Time words are read once, so that a card pressed tomorrow means what it showed."""
    values: dict[str, Any] = to_jsonable_python(at)
    return {name: value for name, value in values.items() if value or name == "title"}


def local(ctx: BaseContext, at: Occurrence) -> Occurrence:
    """Back from a call's arguments, which keep an offset but not the zone."""
    return replace(at, start=at.start.astimezone(ctx.zone), end=at.end.astimezone(ctx.zone))


@feature.tool(Effect.REVERSIBLE, topic="schedule")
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
    args = {"at": plain(at), "rule": slot.rule, "calendar": entries.writable(tx, calendar)}
    return Call("write_event", args | {"others": [each.isoformat() for each in slot.others]})


@feature.tool(Effect.READ)
def ask_event_time(tx: Tx, title: str) -> Result:
    return Result(Reply(tx.t("schedule.when", title=title), asks=Call("create_event", {"title": title})))


def _card(tx: Tx, at: Occurrence, rule: str, calendar: str, others: list[datetime]) -> Reply:
    head = tx.t("schedule.add_card", calendar=entries.name_of(tx, calendar), title=at.title)
    return Reply("\n".join([head, *described(tx, local(tx, at), rule)]))


@feature.tool(Effect.REVERSIBLE, guarded=True, card=_card)
async def write_event(ctx: Context, at: Occurrence, rule: str, calendar: str, others: list[datetime]) -> Outcome:
    at, uid = local(ctx, at), uid_for(ctx, at.title)
    made, repeats = await composed(ctx, uid, at, rule), slots.repeats(Slot(at.start, at.end, at.all_day, rule))
    file = None if calendar else await asyncio.to_thread(as_file, ctx, made)
    series = await entries.push(ctx, calendar, uid, made)

    def finish(tx: Tx) -> Result:
        entry, clashing = entries.settle(tx, calendar, uid, series), clashes(tx, at, uid)
        lines = [tx.t("schedule.added", calendar=entries.name_of(tx, calendar), title=at.title)]
        lines += [*described(tx, at, rule), *clash_lines(tx, clashing)]
        if isinstance(repeats, list) and repeats:
            lines.append(tx.t("schedule.listed_until", day=tx.day(repeats[-1])))
        this = Event(entry, at).id if entry else ""
        instead = [
            Choice(tx.moment(each), "alternative", Call("move_event", {"event": this, "when": each.isoformat()}))
            for each in others
        ]
        text = "\n".join(lines)
        reply = Reply(text, [instead, [undo(tx, calendar, uid, None, series)]], [f"event:{this}"], file=file)
        return Result(reply, {"id": this, "shown": text}, marked=any(each.entry.marked for each in clashing))

    return finish
