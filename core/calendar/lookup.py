"""A person's events, as the lookup over all their things sees them."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial

from sqlalchemy import bindparam
from sqlmodel import col, or_, select

from core.calendar.models import EventRow
from core.calendar.ports import Ics
from core.tools import Feature, Tx
from core.understanding import Thing, Things

feature = Feature()

_AHEAD = or_(col(EventRow.last).is_(None), col(EventRow.last) > bindparam("now"))
_COMING = select(EventRow).where(EventRow.person_id == bindparam("person"), _AHEAD).order_by(col(EventRow.first))


def _times(tx: Tx, row: EventRow, since: datetime, until: datetime) -> list[datetime]:
    """An event's text is parsed only when its times are asked for, and only where they can fall in the stretch."""
    if row.first >= until or (row.last and row.last <= since):
        return []
    return sorted(
        each.start for each in tx.use(Ics).between(row.ics, since.astimezone(tx.zone), until.astimezone(tx.zone))
    )


@feature.answers(Things)
def events_as_things(tx: Tx, query: Things) -> Iterator[Thing]:
    for row in tx.db.exec(_COMING, params={"person": tx.person.id, "now": tx.now}):
        repeats = row.last is None or "RRULE:" in row.ics.partition("BEGIN:VEVENT")[2]
        yield Thing(
            f"event:{row.id}",
            row.title,
            "event",
            times=partial(_times, tx, row),
            repeats=repeats,
            untrusted=row.untrusted,
        )
