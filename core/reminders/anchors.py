"""The things that a reminder can be tied to: events, other reminders' due dates, and remembered dates.

Each feature answers the queries for its own things, and calls `links.follow` or `links.follow_soon` when they change.
"""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta

from core import when
from core.reminders.lookup import as_thing
from core.reminders.models import FIXED_TIME, KIND, Reminder, ReminderStatus
from core.tools import Feature, Tx
from core.tools.events import Query
from core.understanding import Lookup

feature = Feature()

_MOST_TIMES = 40
_HORIZONS = (timedelta(days=60), timedelta(days=1200))


@dataclass(frozen=True)
class Anchor:
    ref: str
    """As `kind:KEY`. The key outlives an Undo, a sync and an export."""
    title: str
    reading: when.Reading | None = None
    """Its time, where one moment or one rule says it all."""
    times: Callable[[datetime, datetime], Sequence[when.Reading]] = lambda since, until: ()
    """Otherwise, its occurrences within a stretch of time."""
    untrusted: bool = False
    version: str = ""
    """Changes exactly when its time does. Needed only where the time is read anew in each zone."""

    def coming(self, now: datetime) -> list[when.Reading]:
        """Its next times, or its only one, even if that has passed."""
        if self.reading:
            return [self.reading]
        found: Sequence[when.Reading] = ()
        for horizon in _HORIZONS:
            if len(found := self.times(now, now + horizon)) > 3:
                break
        return list(found[:_MOST_TIMES])

    def state(self, coming: Sequence[when.Reading]) -> str:
        marks = [it.rule or (it.start and (it.start.timestamp() if it.has_time else it.start.date())) for it in coming]
        return hashlib.sha256((self.version or repr(marks)).encode()).hexdigest()[:8]


@dataclass
class AnchorOf(Query[Anchor]):
    """The feature that owns `ref` answers, unless the thing is cancelled or gone."""

    ref: str

    def key(self, kind: str) -> str:
        return self.ref.removeprefix(f"{kind}:") if self.ref.startswith(f"{kind}:") else ""


@dataclass
class EventAnchor(Query[Anchor]):
    """For an event that the lookup found. With `on`, only its occurrence on that day."""

    id: str
    on: datetime | None = None


@dataclass
class DatesNamed(Query[Anchor]):
    """The remembered dates that the words name, or that these refs are. The likeliest comes first."""

    words: str
    refs: Sequence[str] = ()


def anchor_of(tx: Tx, ref: str) -> Anchor | None:
    return next(iter(tx.gather(AnchorOf(ref))), None) if ref else None


def _of_reminder(tx: Tx, reminder: Reminder) -> Anchor | None:
    start = reminder.snoozed_until or reminder.start(tx.zone)
    if reminder.status != ReminderStatus.OPEN or reminder.paused or start is None:
        return None

    def reading(moment: datetime) -> when.Reading:
        local = moment.astimezone(tx.zone)
        return when.Reading(local, reminder.due is not None or local.time() != time())

    def times(since: datetime, until: datetime) -> list[when.Reading]:
        return [reading(each) for each in as_thing(tx, reminder).times(since, until)]

    return Anchor(reminder.ref, reminder.text, None if reminder.rule else reading(start), times, reminder.untrusted)


@feature.answers(AnchorOf)
def own_anchor(tx: Tx, query: AnchorOf) -> Iterator[Anchor]:
    if fixed := query.key(FIXED_TIME):
        yield Anchor(query.ref, "", when.Reading.from_json(fixed))
    reminder = tx.db.get(Reminder, key) if (key := query.key(KIND)) else None
    if reminder and reminder.person_id == tx.person.id and (anchor := _of_reminder(tx, reminder)):
        yield anchor


def fixed_at(reading: when.Reading) -> str:
    """The ref of a time that was only named in a message, so that "also ten minutes before" can count from it."""
    return f"{FIXED_TIME}:{when.Reading(reading.start, reading.has_time, rule=reading.rule).to_json()}"


def find_anchor(tx: Tx, lookup: Lookup, words: str, on: datetime | None = None) -> Anchor | None:
    """The thing that the words name or, with none, the one in view. An alert stands for its own thing."""
    found = lookup.find(words, ("event", KIND))
    things = found.things if found.sure else ()
    pointing = found.description.points
    named = found.description.period[0] if found.description.period else None
    named = named or (found.description.clock.start if found.description.clock else None)
    events = [each for it in things if it.kind == "event" for each in tx.gather(EventAnchor(it.id, on or named))]
    if events:
        ahead = [(first.start, each) for each in events for first in each.coming(tx.now)[:1] if first.start]
        return min(ahead, key=lambda pair: pair[0])[1] if ahead else None
    dates = tx.gather(DatesNamed("", lookup.refs_in_view) if pointing else DatesNamed(words))
    rows = [tx.db.get_one(Reminder, each.id) for each in things if each.kind == KIND]
    # "Buy a cake for Mum's birthday" holds the words too, and is not the birthday.
    if dates and not (pointing and rows):
        return dates[0]
    refs = {each.anchor or each.ref for each in rows}
    return anchor_of(tx, refs.pop()) if len(refs) == 1 else None
