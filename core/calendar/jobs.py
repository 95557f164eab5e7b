"""Jobs that sync remote calendars, and request a digest on days with events."""

from datetime import timedelta
from functools import partial

from sqlmodel import col, or_, select

from core import attention, connections
from core.calendar.models import HOSTED, EventRow
from core.calendar.slots import DAY, midnight
from core.calendar.sync import JOB, sync
from core.connections import Connection
from core.tools import Context, Feature, Tx

feature = Feature()

_EACH_MORNING = "agenda_in_digest"
_EVERY = {"caldav": timedelta(minutes=10), HOSTED: timedelta(minutes=10), "subscription": timedelta(hours=1)}


@feature.job(_EACH_MORNING)
def want_agenda_in_digest(tx: Tx, key: str) -> None:
    """Request a digest for a day with events. This runs each midnight while any event lies ahead."""
    ahead = or_(col(EventRow.last).is_(None), col(EventRow.last) > tx.now)
    if tx.db.exec(select(EventRow.id).where(EventRow.person_id == tx.person.id, ahead).limit(1)).first():
        attention.want_digest(tx, "event:")
        tx.schedule(_EACH_MORNING, "", midnight(tx.now) + DAY)


@feature.job(JOB)
async def sync_calendar(ctx: Context, key: str) -> None:
    if connection := await ctx.read(lambda tx: tx.db.get(Connection, key)):
        await connections.poll(ctx, JOB, key, _EVERY[connection.kind], partial(sync, ctx))
