"""Keeps the local copies of connected calendars up to date."""

import asyncio
from collections.abc import Mapping
from functools import partial

from sqlmodel import col, delete

from core import connections
from core.calendar import models
from core.calendar.models import HOSTED, REMOTE, EventRow
from core.calendar.ports import Calendars, CalendarSnapshot, EventSeries, HostedCalendars
from core.connections import Connected, Connection, Disconnected
from core.ports import Rejected, SetupError, Unavailable
from core.tools import Context, Feature, Tx

feature = Feature()

JOB = "sync_calendar"
_PATIENCE_SECONDS = 8


async def _fetch(ctx: Context, connection: Connection, account: Mapping[str, str]) -> CalendarSnapshot | None:
    def copy(tx: Tx) -> list[EventSeries]:
        return [models.series_of(row) for row in models.in_calendar(tx, connection.id).values()]

    tag = connection.state.get("tag", "")
    if connection.kind == HOSTED:
        return await ctx.use(HostedCalendars).fetch(account, tag, lambda: ctx.read(copy), ctx.now)
    return await ctx.use(Calendars).fetch(connection.kind, account, tag)


async def sync(ctx: Context, connection: Connection) -> None:
    before = await ctx.read(lambda tx: models.tags(tx, connection.id))
    copy = await connections.with_account(ctx, connection, partial(_fetch, ctx, connection))

    def keep(tx: Tx) -> None:
        row = tx.db.get(Connection, connection.id)
        # If an event was written here during the download, the download is already out of date.
        if copy is None or row is None or models.tags(tx, row.id) != before:
            return
        present = models.in_calendar(tx, row.id)
        for series in {each.uid: each for each in copy.series}.values():
            old = present.pop(series.uid, None)
            if old is None or (old.etag != series.etag if series.etag else not models.same_text(old.ics, series.ics)):
                models.store(tx, row.id, series, old, untrusted=True)
        for entry in present.values():
            tx.db.delete(entry)
        row.state, row.reached_at = {"tag": copy.tag}, tx.now
        models.changed(tx)

    if copy:
        await ctx.write(keep)


async def sync_now(ctx: Context) -> list[str]:
    """Sync connected calendars before answering. Returns a warning for each calendar that may be out of date."""

    async def fresh(connection: Connection) -> bool:
        if connection.kind == "subscription" and connection.reached_at:
            return not connection.failures
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await sync(ctx, connection)
        except (SetupError, Unavailable, Rejected, TimeoutError):
            return False
        return True

    own = await ctx.read(lambda tx: connections.connected(tx, *REMOTE))
    return [
        ctx.t("calendar.stale", name=each.name, moment=ctx.moment(each.reached_at))
        if each.reached_at
        else ctx.t("calendar.never_read", name=each.name)
        for each, well in zip(own, await asyncio.gather(*map(fresh, own)), strict=True)
        if not well
    ]


@feature.on(Connected)
def start_syncing(tx: Tx, event: Connected) -> None:
    if event.connection.kind in REMOTE:
        tx.schedule(JOB, event.connection.id, connections.AT_ONCE)


@feature.on(Disconnected)
def drop_the_copy(tx: Tx, event: Disconnected) -> None:
    if event.connection.kind in REMOTE:
        tx.unschedule(JOB, event.connection.id)
        tx.db.exec(
            delete(EventRow).where(
                col(EventRow.person_id) == tx.person.id, col(EventRow.calendar) == event.connection.id
            )
        )
        models.changed(tx)
