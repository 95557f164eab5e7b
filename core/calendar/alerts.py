"""Events as things that reminders are tied to, and the offer of an imported event's own alarms."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from sqlmodel import col, select

from core import when
from core.calendar import models
from core.calendar.models import CalendarChanged, Event, EventRow
from core.calendar.ports import Ics, Occurrence
from core.calendar.slots import DAY, midnight
from core.reminders import links
from core.reminders.anchors import Anchor, AnchorOf, EventAnchor
from core.reminders.leads import Lead
from core.reminders.tools.alerts import set_alerts
from core.tools import Call, Choice, Effect, Feature, Problem, Result, Tx

feature = Feature()

_KIND = "event"
_YEAR = 400 * DAY
_MOST_ALARMS = 20


def _occurrences(tx: Tx, row: EventRow, since: datetime, until: datetime) -> list[Occurrence]:
    found = tx.use(Ics).between(row.ics, since.astimezone(tx.zone), until.astimezone(tx.zone))
    return sorted(found, key=lambda each: each.start)


def _anchor(tx: Tx, row: EventRow, instance: str = "") -> Anchor | None:
    """Keyed by UID, since Undo, a sync and an import each make a new row."""

    def reading(at: Occurrence) -> when.Reading:
        return when.Reading(at.start.astimezone(tx.zone), not at.all_day)

    def times(since: datetime, until: datetime) -> list[when.Reading]:
        return [reading(each) for each in _occurrences(tx, row, since, until) if each.start >= since]

    ref = f"{_KIND}:{instance}|{row.uid}"
    if instance:
        near = (each for each in _occurrences(tx, row, tx.now - 40 * DAY, tx.now + _YEAR) if each.instance == instance)
        one = next(near, None)
    elif row.last is None:
        return Anchor(ref, row.title, None, times, row.untrusted)
    else:
        first = _occurrences(tx, row, row.first - DAY, min(row.last, row.first + 7 * DAY) + DAY)
        one = first[0] if first else None
        if (one and one.instance) or (one is None and row.last > row.first + 7 * DAY):
            return Anchor(ref, row.title, None, times, row.untrusted)
    return Anchor(ref, one.title, reading(one), untrusted=row.untrusted) if one else None


@feature.answers(AnchorOf)
def event_by_ref(tx: Tx, query: AnchorOf) -> Iterator[Anchor]:
    instance, _, uid = query.key(_KIND).partition("|")
    own = select(EventRow).where(EventRow.person_id == tx.person.id, EventRow.uid == uid)
    # Of two copies, the synced one is the newer.
    row = tx.db.exec(own.order_by(col(EventRow.calendar).desc())).first() if uid else None
    if row and (anchor := _anchor(tx, row, instance)):
        yield anchor


@feature.answers(EventAnchor)
def event_by_id(tx: Tx, query: EventAnchor) -> Iterator[Anchor]:
    row, instance = tx.db.get_one(EventRow, query.id), ""
    if query.on:
        day = midnight(query.on.astimezone(tx.zone))
        that_day = [each for each in _occurrences(tx, row, day, day + DAY) if each.end > tx.now]
        instance = that_day[0].instance if that_day else ""
    if anchor := _anchor(tx, row, instance):
        yield anchor


@feature.on(CalendarChanged)
def move_alerts(tx: Tx, event: CalendarChanged) -> None:
    links.follow(tx, f"{_KIND}:")


def _lead(at: Occurrence, seconds: int) -> Lead:
    """An all-day event's alarm counts from its midnight: 15 hours before is 09:00 on the day before."""
    if not at.all_day:
        return Lead(timedelta(seconds=seconds))
    rings = at.start - timedelta(seconds=seconds)
    return Lead(at.start.date() - rings.date(), rings.time() if seconds % 86400 else None)


def _alarms(tx: Tx, ids: Sequence[str]) -> list[tuple[Anchor, Lead]]:
    """Those still to come, the soonest first."""
    wanted, events = set(ids), list[Event]()
    for row in models.in_calendar(tx, "").values():
        if row.id in wanted and "BEGIN:VALARM" in row.ics and (row.last is None or row.last > tx.now):
            ahead = _occurrences(tx, row, tx.now, max(tx.now, row.first) + _YEAR)
            events += [Event(row, each) for each in ahead if each.alarms][:1]
    found: list[tuple[Anchor, Lead]] = []
    for event in sorted(events, key=lambda each: each.at.start):
        anchor = _anchor(tx, event.entry)
        if len(found) >= _MOST_ALARMS or anchor is None or links.has_alerts(tx, anchor.ref):
            continue
        coming, leads = anchor.coming(tx.now), [_lead(event.at, each) for each in event.at.alarms]
        usable = (each for each in leads if each.length >= timedelta())
        found += [(anchor, each) for each in usable if links.alert_time(anchor, coming, each, tx.frame).start]
    return found[:_MOST_ALARMS]


def offer_alarms(tx: Tx, ids: list[str]) -> list[Choice]:
    """An outside file sets nothing ringing until the person has pressed this."""
    alarms = _alarms(tx, ids)
    label = tx.t("alerts.use_alarms", count=len(alarms))
    return [Choice(label, "remind", Call.of(use_event_alarms, ids=ids), keep=True)] if alarms else []


@feature.tool(Effect.REVERSIBLE)
def use_event_alarms(tx: Tx, ids: list[str]) -> Result:
    if not (alarms := _alarms(tx, ids)):
        raise Problem(tx.t("alerts.none_to_set"))
    return set_alerts(tx, alarms)
