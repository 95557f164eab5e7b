"""Imports `.ics` files sent in chat, and exports and restores the built-in calendar."""

import asyncio
from collections import Counter
from collections.abc import Sequence

from sqlmodel import col, delete

from core.calendar import alerts, models, render, slots
from core.calendar.models import EventRow
from core.calendar.ports import Contents, EventSeries, Ics
from core.messages import Attachment
from core.ports import Rejected, Unavailable
from core.tools import Call, Choice, Context, Effect, Feature, Outcome, Problem, Reply, Result, Tx

feature = Feature()

_MOST_MEBIBYTES = 20
_AT_ONCE = 500


def is_calendar(file: Attachment) -> bool:
    return file.name.lower().endswith((".ics", ".ical", ".icalendar")) or file.mime.startswith("text/calendar")


async def _contents(ctx: Context, file: Attachment) -> Contents | str:
    if not is_calendar(file):
        return ctx.t("calendar.file_other", name=file.name)
    if file.size > _MOST_MEBIBYTES * 2**20:
        return ctx.t("calendar.file_large", name=file.name, limit=_MOST_MEBIBYTES)
    try:
        data = await ctx.runtime.channels[ctx.account.channel].fetch(file)
    except (Unavailable, Rejected):
        return ctx.t("calendar.file_away", name=file.name)
    try:
        contents = await asyncio.to_thread(lambda: ctx.use(Ics).read(data))
    except Rejected:
        return ctx.t("calendar.file_unread", name=file.name)
    # Such a file is a response about an event, and must not replace it.
    answers = contents.method in ("REPLY", "COUNTER", "REFRESH", "DECLINECOUNTER")
    return ctx.t("calendar.file_reply", name=file.name) if answers else contents


def _take(tx: Tx, incoming: Sequence[EventSeries], *, untrusted: bool) -> tuple[Counter[str], list[str]]:
    """How many were added, updated, cancelled or there already, and the ids of the added."""
    present, counts, added = models.in_calendar(tx, ""), Counter[str](), []
    for series in incoming:
        old = present.get(series.uid)
        if old and series.partial and not models.same_text(old.ics, series.ics):
            series = tx.use(Ics).merge(old.ics, series)
        if old and (series.version < old.version or models.same_text(old.ics, series.ics)):
            counts["known"] += 1
            continue
        entry = models.store(tx, "", series, old, untrusted=untrusted)
        counts["cancelled" if series.cancelled else "updated" if old else "added"] += 1
        added += [] if old else [entry.id]
    return counts, added


@feature.tool(Effect.REVERSIBLE, timeout=600)
async def import_calendar(ctx: Context) -> Outcome:
    files = [(file.name, await _contents(ctx, file)) for file in (ctx.message.attachments if ctx.message else ())]

    def finish(tx: Tx) -> Result:
        lines, added = list[str](), list[str]()
        for name, contents in files:
            if isinstance(contents, str):
                lines.append(contents)
                continue
            counts, ids = _take(tx, contents.series, untrusted=True)
            counts["skipped"], added = contents.skipped, added + ids
            told = [tx.t(f"calendar.count_{what}", count=count) for what, count in counts.items() if count]
            key = "file_empty" if not told else "file_taken" if contents.series else "file_nothing"
            lines.append(tx.t(f"calendar.{key}", name=name, counts=tx.t("common.list_gap").join(told)))
        models.changed(tx)
        if not added:
            return Result(Reply("\n".join(lines)))
        new = set(added)
        ahead = (each for each in models.between(tx, tx.now, tx.now + 60 * slots.DAY) if each.entry.id in new)
        if first := next(ahead, None):
            lines.append(tx.t("calendar.next", title=render.title(tx, first.at), when=render.when_it_is(tx, first.at)))
        undo = Choice(tx.t("common.undo"), "undo", Call.of(remove_imported_events, ids=added))
        return Result(
            Reply("\n".join([*lines, tx.t("calendar.see_agenda")]), [[undo, *alerts.offer_alarms(tx, added)]]),
            untrusted=True,
        )

    return finish


@feature.tool(Effect.REVERSIBLE)
def remove_imported_events(tx: Tx, ids: list[str]) -> Result:
    own, count = col(EventRow.person_id) == tx.person.id, 0
    for start in range(0, len(ids), _AT_ONCE):
        count += tx.db.exec(delete(EventRow).where(own, col(EventRow.id).in_(ids[start : start + _AT_ONCE]))).rowcount
    if not count:
        raise Problem(tx.t("calendar.gone"))
    models.changed(tx)
    return Result(Reply(tx.t("calendar.import_undone", count=count)))
