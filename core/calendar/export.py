"""Exports and restores events and working hours, and names the events that a `/forget` leaves in place."""

from collections.abc import Iterator, Sequence
from datetime import time

from sqlmodel import col, select

from core.calendar import models
from core.calendar.models import EventRow, Workday
from core.calendar.ports import Ics
from core.calendar.tools.free_time import workday_of
from core.tools import Feature, Tx
from core.tools.events import Document, Restoring

feature = Feature()


def export_events(tx: Tx) -> Document:
    own = models.in_calendar(tx, "").values()
    return {"events": [each.model_dump(include={"title", "ics", "untrusted"}) for each in own]}


def restore_events(tx: Tx, event: Restoring) -> None:
    items = event.document.get("events", ())
    present = models.in_calendar(tx, "") if items else {}
    for item in items:
        for series in tx.use(Ics).read(item["ics"].encode()).series:
            if series.uid not in present:
                present[series.uid] = models.store(tx, "", series, None, untrusted=item["marked"])
    if items:
        models.changed(tx)


def held_in_events(tx: Tx, texts: Sequence[str]) -> Iterator[str]:
    for text in filter(None, texts):
        holding = select(EventRow.title).where(
            EventRow.person_id == tx.person.id, col(EventRow.title).contains(text, autoescape=True)
        )
        yield from [tx.t("calendar.holding", title=title) for title in tx.db.exec(holding.limit(5))]


def export_working_hours(tx: Tx) -> Document:
    return {"working_hours": workday_of(tx).model_dump(mode="json", include={"opens", "closes"})}


def restore_working_hours(tx: Tx, event: Restoring) -> None:
    if hours := event.document.get("working_hours"):
        workday = workday_of(tx)
        workday.opens, workday.closes = time.fromisoformat(hours["opens"]), time.fromisoformat(hours["closes"])
        tx.db.add(workday)


feature.keeps(Workday, export=export_working_hours, restore=restore_working_hours)
feature.keeps(EventRow, export=export_events, restore=restore_events, holds=held_in_events)
