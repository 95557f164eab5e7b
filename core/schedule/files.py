"""`.ics` files sent in chat, and the built-in calendar in an export."""

import asyncio
from collections import Counter
from collections.abc import Sequence

from sqlmodel import col, delete

from core.messages import Attachment
from core.ports import Rejected, Unavailable
from core.schedule import entries, slots, wording
from core.schedule.entries import Entry
from core.schedule.ports import Contents, Ics, Series
from core.tools import Call, Choice, Context, Effect, Feature, Outcome, Problem, Reply, Result, Tx

feature = Feature()

_MOST_MEBIBYTES = 20
_AT_ONCE = 500


def _is_calendar(file: Attachment) -> bool:
    return file.name.lower().endswith((".ics", ".ical", ".icalendar")) or file.mime.startswith("text/calendar")


def hear_calendar_file(tx: Tx, text: str) -> Call | None:
    files = tx.message.attachments if tx.message else []
    return Call("import_calendar", intent="calendar.import") if any(map(_is_calendar, files)) else None


async def _contents(ctx: Context, file: Attachment) -> Contents | str:
    if not _is_calendar(file):
        return ctx.t("schedule.file_other", name=file.name)
    if file.size > _MOST_MEBIBYTES * 2**20:
        return ctx.t("schedule.file_large", name=file.name, limit=_MOST_MEBIBYTES)
    try:
        data = await ctx.runtime.channels[ctx.account.channel].fetch(file)
    except (Unavailable, Rejected):
        return ctx.t("schedule.file_away", name=file.name)
    try:
        contents = await asyncio.to_thread(lambda: ctx.use(Ics).read(data))
    except Rejected:
        return ctx.t("schedule.file_unread", name=file.name)
    # Such a file repeats an event in order to say something about it, and must not replace it.
    answers = contents.method in ("REPLY", "COUNTER", "REFRESH", "DECLINECOUNTER")
    return ctx.t("schedule.file_reply", name=file.name) if answers else contents


def _take(tx: Tx, incoming: Sequence[Series], *, marked: bool) -> tuple[Counter[str], list[str]]:
    """How many were added, updated, cancelled or there already, and the ids of the added."""
    present, counts, added = entries.in_calendar(tx, ""), Counter[str](), []
    for series in incoming:
        old = present.get(series.uid)
        if old and series.partial and not entries.same_text(old.ics, series.ics):
            series = tx.use(Ics).merge(old.ics, series)
        if old and (series.version < old.version or entries.same_text(old.ics, series.ics)):
            counts["known"] += 1
            continue
        entry = entries.store(tx, "", series, old, marked=marked)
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
            counts, ids = _take(tx, contents.series, marked=True)
            counts["skipped"], added = contents.skipped, added + ids
            told = [tx.t(f"schedule.count_{what}", count=count) for what, count in counts.items() if count]
            key = "file_empty" if not told else "file_taken" if contents.series else "file_nothing"
            lines.append(tx.t(f"schedule.{key}", name=name, counts=tx.t("common.list_gap").join(told)))
        entries.changed(tx)
        if not added:
            return Result(Reply("\n".join(lines)))
        new = set(added)
        ahead = (each for each in entries.between(tx, tx.now, tx.now + 60 * slots.DAY) if each.entry.id in new)
        if first := next(ahead, None):
            lines.append(
                tx.t("schedule.next", title=wording.title(tx, first.at), when=wording.when_it_is(tx, first.at))
            )
        undo = Choice(tx.t("common.undo"), "undo", Call("remove_imported_events", {"ids": added}))
        return Result(Reply("\n".join([*lines, tx.t("schedule.see_agenda")]), [[undo]]), marked=True)

    return finish


@feature.tool(Effect.REVERSIBLE)
def remove_imported_events(tx: Tx, ids: list[str]) -> Result:
    own, count = col(Entry.person_id) == tx.person.id, 0
    for start in range(0, len(ids), _AT_ONCE):
        count += tx.db.exec(delete(Entry).where(own, col(Entry.id).in_(ids[start : start + _AT_ONCE]))).rowcount
    if not count:
        raise Problem(tx.t("schedule.gone"))
    entries.changed(tx)
    return Result(Reply(tx.t("schedule.import_undone", count=count)))
