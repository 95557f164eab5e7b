"""A person's reminders, as the lookup over all their things sees them."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from functools import partial
from itertools import islice, takewhile

from sqlalchemy import bindparam
from sqlmodel import col, select

from core import when
from core.reminders.models import KIND, Reminder, ReminderStatus, Sort
from core.tools import Feature, Tx
from core.understanding import Lookup, Thing, Things
from core.understanding.things import NEAR, fit

feature = Feature()

_MOST_TIMES = 60
_RUNG = (col(Reminder.status) == ReminderStatus.DONE) & col(Reminder.unanswered)
_RUNG &= col(Reminder.fired_at) > bindparam("since")
_CURRENT = (
    select(Reminder)
    .where(Reminder.person_id == bindparam("person"), _RUNG | (Reminder.status == ReminderStatus.OPEN))
    .order_by(col(Reminder.created_at))
)


def _times(tx: Tx, reminder: Reminder, since: datetime, until: datetime) -> list[datetime]:
    start = reminder.start(tx.zone)
    own = [each for each in (reminder.snoozed_until, start) if each and since <= each < until]
    if not (start and reminder.rule):
        return own
    later = when.occurrences(reminder.rule, max(start, since - timedelta(seconds=1)), tx.zone)
    return sorted([*own, *islice(takewhile(lambda each: each < until, later), _MOST_TIMES)])


def as_thing(tx: Tx, reminder: Reminder) -> Thing:
    start = reminder.snoozed_until or reminder.start(tx.zone)
    passed = start is not None and (
        start < tx.now if reminder.due else start.astimezone(tx.zone).date() < tx.now.date()
    )
    return Thing(
        reminder.ref,
        reminder.text,
        reminder.sort,
        at=None if reminder.frozen else start,
        times=partial(_times, tx, reminder),
        repeats=bool(reminder.rule),
        rung_at=reminder.fired_at if reminder.unanswered else None,
        overdue=not reminder.paused and (passed or reminder.unanswered),
        paused=reminder.paused,
        created_at=reminder.created_at,
        project=reminder.project,
        untrusted=reminder.untrusted,
        tied=bool(reminder.anchor),
    )


@feature.answers(Things)
def reminders_as_things(tx: Tx, query: Things) -> Iterator[Thing]:
    """An alarm is done once it has rung, but can still be snoozed for a day."""
    own = tx.db.exec(_CURRENT, params={"person": tx.person.id, "since": tx.now - timedelta(days=1)})
    things = [as_thing(tx, each) for each in own]
    yield from sorted(things, key=lambda each: (each.at is None, each.at or tx.now))


def matching(tx: Tx, reminders: Sequence[Reminder], words: str, sort: Sort = Sort.REMINDER) -> list[Reminder]:
    """Those that fit most of a description."""
    reminders = [each for each in reminders if sort in (Sort.REMINDER, each.sort)]
    things = [as_thing(tx, each) for each in reminders] if words else []
    found = Lookup(tx).among(words, things)
    if found.description.points:
        return list(reminders)
    alike = [
        each
        for each in things
        if found.fit == 1 and found.description.terms and fit(found.description.terms, each) == 1
    ]
    refs = {each.ref for each in (*found.things, *alike)} if found.fit > NEAR else set()
    return [each for each in reminders if each.ref in refs]


def set_by(tx: Tx, message_id: int) -> list[Reminder]:
    rows = select(Reminder).where(Reminder.person_id == tx.person.id, Reminder.origin_id == message_id)
    return sorted(tx.db.exec(rows), key=lambda each: (each.start(tx.zone) or each.created_at, each.text))


def in_view(tx: Tx) -> list[Reminder]:
    rows = (tx.db.get(Reminder, ref.partition(":")[2]) for ref in Lookup(tx).refs_in_view if ref.startswith(f"{KIND}:"))
    return [row for row in rows if row and row.person_id == tx.person.id and row.answerable]
