"""Moves and cancels events. A change that affects other people needs approval."""

import asyncio
import hashlib
from dataclasses import replace
from typing import Any

from core import locale
from core import when as times
from core.calendar import models, render, slots, sync
from core.calendar.models import Event, EventRow
from core.calendar.ports import EventSeries, Ics, Occurrence
from core.reminders.links import what_followed
from core.search.words import query_terms, terms
from core.store.messages import mentioned
from core.tools import (
    BaseContext,
    Call,
    Choice,
    Context,
    Effect,
    Feature,
    Outcome,
    Problem,
    Reply,
    Result,
    Tx,
    tool_name,
)

feature = Feature()

_LOOK_AHEAD = 120 * slots.DAY
_OFFERED = 5


def fingerprint(event: EventRow | EventSeries | None) -> str:
    return hashlib.sha256(event.ics.encode()).hexdigest()[:16] if event else ""


def undo(tx: Tx, calendar: str, uid: str, before: EventRow | None, after: EventSeries | None) -> Choice:
    args = {"calendar": calendar, "uid": uid, "after": fingerprint(after), "ics": before.ics if before else ""}
    return Choice(
        tx.t("common.undo"),
        "undo",
        Call.unchecked(restore_event, **(args | {"marked": bool(before and before.untrusted)})),
    )


def matching(tx: Tx, words: str) -> list[Event]:
    """Find events by id, as "it", or by title and day. For a series, only the next occurrence."""
    if locale.hear("calendar.it", words) is not None:
        shown = tx.replied_to or tx.previous
        words = next(iter(mentioned(tx.db, shown.id, "event")), "") if shown else ""
        return [event] if (event := models.by_id(tx, words)) else []
    if event := models.by_id(tx, words):
        return [event]
    found = _titled(tx, words, models.between(tx, tx.now, tx.now + _LOOK_AHEAD))
    if not found and (slot := slots.find(words, tx.frame)) and not isinstance(slot, str):
        there = [each for each in models.between(tx, slot.start, slot.end) if each.at.end > tx.now]
        there = [each for each in there if slot.all_day or each.at.start == slot.start]
        found = _titled(tx, slot.rest, there, by_kind=True)
    if not found and (period := times.period(words, tx.frame, ahead=True)) and period.rest:
        found = _titled(tx, period.rest, models.between(tx, max(period.start, tx.now), period.end), by_kind=True)
    return list({each.entry.id: each for each in reversed(found)}.values())[::-1]


def _titled(tx: Tx, words: str, events: list[Event], *, by_kind: bool = False) -> list[Event]:
    """With `by_kind`, a bare "meeting" means any event."""
    name = (locale.hear("calendar.event_name", words) or {}).get("name", words)
    if locale.hear("calendar.any_event", words) is not None and by_kind:
        return [each for each in events if not each.at.all_day]
    wanted = set(query_terms(name))
    return [each for each in events if wanted and wanted <= set(terms(each.at.title))]


async def _change(ctx: Context, tool: str, args: dict[str, Any]) -> Result | Call:
    await sync.sync_now(ctx)

    def resolve(tx: Tx) -> Result | Call:
        found = matching(tx, args["event"])
        if not found:
            raise Problem(tx.t("calendar.no_such_event", words=args["event"]), retryable=True)
        if len(found) > 1:
            return _which(tx, found[:_OFFERED], tool, args)
        event, to = found[0], None
        if "when" in args:
            slot = slots.read(tx, args["when"], event.at)
            if slot.rule:
                raise Problem(tx.t("calendar.cannot_repeat"))
            to = render.plain(Occurrence("", slot.start, slot.end, slot.all_day))
        change = {"event": event.id, "to": to, "whole": args.get("whole_series", False)}
        if event.entry.invited_from:
            return Call("update_invitation", change)
        shared = event.entry.calendar and event.at.guests
        final = to is None and not models.can_restore(tx, event.entry.calendar)
        return Call(tool_name(change_shared_event if shared or final else change_event), change)

    return await ctx.read(resolve)


def _which(tx: Tx, events: list[Event], tool: str, args: dict[str, Any]) -> Result:
    lines = [f"{render.title(tx, each.at)} · {render.when_it_is(tx, each.at)}" for each in events]
    text = "\n".join([tx.t("calendar.which"), *(f"{number}. {line}" for number, line in enumerate(lines, 1))])
    row = [Choice(str(n), "choose", Call(tool, args | {"event": each.id})) for n, each in enumerate(events, 1)]
    return Result(Reply(text, [row]), untrusted=any(each.entry.untrusted for each in events), error=text)


@feature.tool(Effect.REVERSIBLE, topic="calendar", attests={"scheduled"})
async def move_event(ctx: Context, event: str, when: str) -> Result | Call:
    """Move an event (id or title)."""
    return await _change(ctx, tool_name(move_event), {"event": event, "when": when})


@feature.tool(Effect.REVERSIBLE, topic="calendar", attests={"deleted"})
async def cancel_event(ctx: Context, event: str, whole_series: bool = False) -> Result | Call:
    """Cancel an event (id or title)."""
    return await _change(ctx, tool_name(cancel_event), {"event": event, "whole_series": whole_series})


def own_event(tx: Tx, event_id: str) -> Event:
    event = models.by_id(tx, event_id)
    if event is None:
        raise Problem(tx.t("calendar.gone"))
    return event


def summary(tx: Tx, event: Event, to: Occurrence | None, whole: bool, stage: str) -> str:
    """`stage` is "card" or "done"."""
    action = "move" if to else "cancel_all" if whole and event.at.instance else "cancel"
    return tx.t(
        f"calendar.{action}_{stage}",
        title=render.title(tx, event.at),
        calendar=models.name_of(tx, event.entry.calendar),
        old=render.when_it_is(tx, event.at),
        new=render.when_it_is(tx, render.local(tx, to)) if to else "",
    )


def revised(ctx: BaseContext, event: Event, to: Occurrence | None, whole: bool) -> EventSeries:
    if to:
        return ctx.use(Ics).move(event.entry.ics, event.at.instance, render.local(ctx, to), ctx.now)
    return ctx.use(Ics).cancel(event.entry.ics, "" if whole else event.at.instance, ctx.now)


def _card(tx: Tx, event: str, to: Occurrence | None, whole: bool) -> Reply:
    found = own_event(tx, event)
    tx.untrusted = tx.untrusted or found.entry.untrusted
    lines = [summary(tx, found, to, whole, "card")]
    if found.entry.calendar and found.at.guests:
        lines.append(tx.t("calendar.server_may_tell", guests=", ".join(each.email for each in found.at.guests)))
    return Reply("\n".join(lines))


async def _apply(ctx: Context, event_id: str, to: Occurrence | None, whole: bool, *, undoable: bool) -> Outcome:
    event = await ctx.read(lambda tx: own_event(tx, event_id))
    calendar, uid = event.entry.calendar, event.entry.uid
    made = await asyncio.to_thread(revised, ctx, event, to, whole)
    file = (
        await asyncio.to_thread(render.as_file, ctx, made) if to and not calendar and ctx.person.event_files else None
    )
    series = await models.push(ctx, calendar, uid, None if made.cancelled else made)

    def finish(tx: Tx) -> Result:
        models.settle(tx, calendar, uid, series)
        clashing = render.clashes(tx, to, uid) if to else []
        text = "\n".join([summary(tx, event, to, whole, "done"), *render.clash_lines(tx, clashing), *what_followed(tx)])
        row = [undo(tx, calendar, uid, event.entry, series)] if undoable else []
        if series and not to:
            text += "\n" + tx.t("calendar.others_stay")
        about = [f"event:{replace(event, at=to).id}"] if to else []
        untrusted = any(each.entry.untrusted for each in (event, *clashing))
        return Result(Reply(text, [row] if row else [], about, file=file), untrusted=untrusted)

    return finish


@feature.tool(Effect.REVERSIBLE, guarded=True, card=_card)
async def change_event(ctx: Context, event: str, to: Occurrence | None, whole: bool) -> Outcome:
    return await _apply(ctx, event, to, whole, undoable=True)


@feature.tool(Effect.IRREVERSIBLE, card=_card, attests={"sent", "deleted", "scheduled"})
async def change_shared_event(ctx: Context, event: str, to: Occurrence | None, whole: bool) -> Outcome:
    """Needs approval, because the server may mail the event's guests, or the change cannot be undone."""
    return await _apply(ctx, event, to, whole, undoable=False)


@feature.tool(Effect.REVERSIBLE)
async def restore_event(ctx: Context, calendar: str, uid: str, after: str, ics: str, marked: bool) -> Outcome:
    if ics and after != fingerprint(await ctx.read(lambda tx: models.by_uid(tx, calendar, uid))):
        raise Problem(ctx.t("calendar.gone"))
    before = await asyncio.to_thread(lambda: ctx.use(Ics).described(ics)) if ics else None
    series = await models.push(ctx, calendar, uid, before)

    def finish(tx: Tx) -> Result:
        tx.untrusted = marked
        models.settle(tx, calendar, uid, series)
        name = models.name_of(tx, calendar)
        if series is None:
            return Result(Reply(tx.t("calendar.removed", calendar=name)))
        return Result(Reply(tx.t("calendar.restored", title=series.title, calendar=name)))

    return finish


@feature.tool(Effect.READ)
def no_such_event(tx: Tx, words: str) -> Result:
    text = tx.t("calendar.no_such_event", words=words)
    return Result(Reply(text), error=text)


def _concerns_others(event: Event) -> bool:
    return bool(event.at.guests and (event.entry.calendar or event.entry.invited_from))


@feature.tool(Effect.REVERSIBLE)
async def cancel_events(ctx: Context, events: list[str]) -> Outcome:
    """One that has guests gets a button, which leads to its card."""
    await sync.sync_now(ctx)
    found = await ctx.read(lambda tx: [own_event(tx, each) for each in dict.fromkeys(events)])
    if not found:
        raise Problem(ctx.t("calendar.gone"))
    if len(found) == 1:
        return Call.of(cancel_event, event=found[0].id)
    shared = [each for each in found if _concerns_others(each)]
    by_entry: dict[str, list[Event]] = {}
    for event in (each for each in found if not _concerns_others(each)):
        by_entry.setdefault(event.entry.id, []).append(event)
    written: list[tuple[list[Event], EventSeries | None]] = []
    faults = []
    for group in by_entry.values():
        entry = group[0].entry
        made = await asyncio.to_thread(revised, ctx, group[0], None, False)
        for event in group[1:]:
            made = await asyncio.to_thread(ctx.use(Ics).cancel, made.ics, event.at.instance, ctx.now)
        try:
            written.append((group, await models.push(ctx, entry.calendar, entry.uid, None if made.cancelled else made)))
        except Problem as problem:
            faults.append(f"{render.title(ctx, group[0].at)}: {problem.text}")

    def finish(tx: Tx) -> Result:
        def lines(heading: str, some: list[Event]) -> str:
            listed = [f"• {render.title(tx, each.at)} · {render.when_it_is(tx, each.at)}" for each in some]
            return "\n".join([tx.t(heading), *listed]) if some else ""

        changes = []
        for group, series in written:
            entry = group[0].entry
            changes.append(undo(tx, entry.calendar, entry.uid, entry, series).call.args)
            models.settle(tx, entry.calendar, entry.uid, series)
        cancelled = [each for group, _ in written for each in group]
        parts = [lines("calendar.cancelled_several", cancelled), *faults, lines("calendar.have_guests", shared)]
        rows = [
            [Choice(f"✕ {render.title(tx, each.at)[:30]}", "cancel", Call.of(cancel_event, event=each.id), keep=True)]
            for each in shared
        ]
        rows += [[Choice(tx.t("common.undo"), "undo", Call.of(restore_events, changes=changes))]] if changes else []
        untrusted = any(each.entry.untrusted for each in found)
        return Result(Reply("\n\n".join(filter(None, parts)), rows), untrusted=untrusted)

    return finish


@feature.tool(Effect.REVERSIBLE)
async def restore_events(ctx: Context, changes: list[dict[str, Any]]) -> Outcome:
    """Each change holds the arguments of `restore_event`. One that cannot be undone does not hold up the others."""
    outcomes: list[Outcome] = []
    for change in changes:
        try:
            outcomes.append(await restore_event(ctx, **change))
        except Problem as problem:
            outcomes.append(Result(Reply(problem.text)))

    def finish(tx: Tx) -> Result:
        results = [each(tx) if callable(each) else each for each in outcomes]
        text = "\n".join(each.reply.text for each in results if isinstance(each, Result) and each.reply)
        return Result(Reply(text), untrusted=any(change["marked"] for change in changes))

    return finish


async def _rename(ctx: Context, event: Event, title: str, *, undoable: bool) -> Outcome:
    entry = event.entry
    made = await asyncio.to_thread(ctx.use(Ics).rename, entry.ics, title, ctx.now)
    series = await models.push(ctx, entry.calendar, entry.uid, made)

    def finish(tx: Tx) -> Result:
        rows = [[undo(tx, entry.calendar, entry.uid, entry, series)]] if undoable else []
        lines = [tx.t("calendar.renamed", old=render.title(tx, event.at), new=title)]
        lines += [tx.t("calendar.guests_not_told")] if undoable and event.at.guests else []
        models.settle(tx, entry.calendar, entry.uid, series)
        return Result(Reply("\n".join(lines), rows, [f"event:{event.id}"]), untrusted=entry.untrusted)

    return finish


@feature.tool(Effect.REVERSIBLE)
async def rename_event(ctx: Context, event: str, title: str) -> Outcome:
    """Of a series, every occurrence."""
    if not (title := title.strip()):
        raise Problem(ctx.t("calendar.what_title"))
    await sync.sync_now(ctx)
    found = await ctx.read(lambda tx: own_event(tx, event))
    if found.entry.calendar and found.at.guests:
        return Call.of(rename_shared_event, event=event, title=title)
    return await _rename(ctx, found, title, undoable=True)


def _rename_card(tx: Tx, event: str, title: str) -> Reply:
    found = own_event(tx, event)
    tx.untrusted = tx.untrusted or found.entry.untrusted
    question = tx.t("calendar.rename_card", old=render.title(tx, found.at), new=title)
    guests = ", ".join(each.email for each in found.at.guests)
    return Reply(f"{question}\n{tx.t('calendar.server_may_tell', guests=guests)}")


@feature.tool(Effect.IRREVERSIBLE, card=_rename_card)
async def rename_shared_event(ctx: Context, event: str, title: str) -> Outcome:
    return await _rename(ctx, await ctx.read(lambda tx: own_event(tx, event)), title, undoable=False)
