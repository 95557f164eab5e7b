"""The person's day, as notes for the prompt: what has rung, what is next, and what the message names, with ids."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from core import projects, when
from core.llm.history import clipped, is_small_talk
from core.llm.tool_choice import relevant, size
from core.runtime.events import Query
from core.tools import Note, Tx
from core.understanding import Lookup, Thing
from core.understanding.descriptions import terms_of
from core.understanding.templates import holds
from core.understanding.things import fit

_BYTES, _TITLE_BYTES, _LIST_BYTES = 1_700, 100, 300
_USUAL = ("shopping", "todo")
"""The lists that go by several names, which a rule for each holds."""
_MOST_RUNG, _MOST_NAMED, _MOST_NEXT, _MOST_OF_PERIOD = 3, 6, 4, 10
_MOST_DATES = 2
_MOST_SERIES = 60
"""Events and repeats are expanded one by one, which takes about a millisecond each."""
_NEXT, _AHEAD = timedelta(days=2), timedelta(days=120)
_READ_CHARACTERS = 500
_NAMED = 0.5
_TOPICS = {"reminder": "reminders", "event": "calendar", "item": "lists"}


@dataclass
class Day:
    notes: list[Note] = field(default_factory=list)
    topics: list[str] = field(default_factory=list)
    """Those of the things that the message may be about."""


@dataclass
class EventEnd(Query[datetime]):
    """Asks when an occurrence of an event ends. One that lasts whole days gives no answer."""

    id: str
    start: datetime


def _days_from_now(tx: Tx, at: datetime) -> str:
    days = (at.astimezone(tx.zone).date() - tx.now.date()).days
    return f"in {days} days" if days > 1 else f"{-days} days ago" if days < -1 else ""


def _when(tx: Tx, thing: Thing, at: datetime) -> str:
    start = at.astimezone(tx.zone)
    if thing.kind != "event":
        return f"{start:%a %m-%d %H:%M}"
    if not (ends := [each.astimezone(tx.zone) for each in tx.gather(EventEnd(thing.id, at))]):
        return f"{start:%a %m-%d}, all day"
    return f"{start:%a %m-%d %H:%M}-{ends[0]:{'%H:%M' if ends[0].date() == start.date() else '%a %H:%M'}}"


def _line(tx: Tx, label: str, thing: Thing, at: datetime | None, *, named: bool) -> Note:
    # Someone else's title would make the whole prompt untrusted, so it is shown only where it was asked about.
    title = clipped(thing.title, _TITLE_BYTES) if named or not thing.untrusted else "(title not shown)"
    id = f"{thing.id}-{int(at.timestamp())}" if thing.kind == "event" and at else thing.id
    facts = [
        _when(tx, thing, at) if at else "",
        _days_from_now(tx, at) if at and named else "",
        "repeats" * thing.repeats,
        "paused" * thing.paused,
        f"on the list {thing.group}" if thing.group else f"id {id}",
    ]
    text = f"{label}: {thing.sort} “{title}”, {', '.join(filter(None, facts))}"
    return Note(text, thing.untrusted and named, (f"{thing.kind}:{id}",) if named else ())


def _next_time(thing: Thing, now: datetime) -> datetime | None:
    if thing.kind != "event":
        return thing.at
    start = max(thing.at or now, now)
    return next(iter(thing.times(start, start + _AHEAD)), None)


def _between(things: list[Thing], start: datetime, end: datetime) -> list[tuple[datetime, Thing]]:
    near = [each for each in things if not each.paused and (each.repeats or (each.at and each.at < end))]
    plain = [each for each in near if each.kind != "event" and not each.repeats]
    found = [(each.at, each) for each in plain if each.at and each.at >= start]
    # An event's `at` may be no more than a lower bound, so its occurrences are asked for.
    others = [each for each in near if each.kind == "event" or each.repeats]
    others = [each for each in others if each.repeats or (each.at and each.at >= start - 2 * _NEXT)]
    found += [(at, each) for each in others[:_MOST_SERIES] for at in each.times(start, end)[:1]]
    return sorted(found, key=lambda pair: pair[0])


def named_in(things: Iterable[Thing], text: str) -> list[Thing]:
    """Those with at least half of their title in the text."""
    message = Thing("", text, "")
    words = {term[:4] for term in terms_of(text)}
    near = (each for each in things if any(term[:4] in words for term in each.terms))
    fits = [(share, each) for each in near if (share := max(fit(each.terms, message), fit(message.terms, each))) > 0]
    fits.sort(key=lambda pair: -pair[0])
    return [each for share, each in fits if share >= _NAMED * min(fits[0][0], _NAMED)][:_MOST_NAMED]


def _counted(tx: Tx, text: str) -> list[Note]:
    """For "how long until 3 June?", since models miscount days."""
    notes: list[Note] = []
    while holds("day_count", text) and len(notes) < _MOST_DATES and (day := when.period(text, tx.frame, ahead=True)):
        if day.end - day.start <= timedelta(hours=25) and (count := _days_from_now(tx, day.start)):
            notes.append(Note(f"“{day.words}” is {day.start:%a %Y-%m-%d} {count}"))
        text = day.rest if len(day.rest) < len(text) else ""
    return notes


def _lists(things: list[Thing], text: str) -> list[Note]:
    """The names of the lists, and the items of one that the message names. Other people's wording is only counted."""
    lists: dict[str, list[Thing]] = {}
    for each in (each for each in things if each.group):
        lists.setdefault(each.group, []).append(each)
    own = {name: items for name, items in lists.items() if not all(each.untrusted for each in items)}
    named = [name for name in own if name in text.lower() or (name in _USUAL and holds(f"{name}_list", text))]
    if not (own and (named or relevant(["lists"], text))):
        return []
    notes = [Note(clipped("Lists: " + ", ".join(f"{name} ({len(own[name])})" for name in own), _LIST_BYTES))]
    for name in named[:1]:
        whole = f"All on {name}: " + "; ".join(each.title for each in own[name])
        if size(whole) <= _LIST_BYTES and not any(each.untrusted for each in own[name]):
            notes.append(Note(whole, about=tuple(each.ref for each in own[name])))
    return notes


def of(tx: Tx, text: str) -> Day:
    if is_small_talk(text):
        return Day()
    lookup, text, visible = Lookup(tx), text[:_READ_CHARACTERS], projects.visible(tx)
    things = [each for each in lookup.things if each.project in visible]
    if not things:
        return Day(_counted(tx, text))
    refs = {each.ref for each in things}
    rung = [each for each in lookup.rung if each.ref in refs][:_MOST_RUNG]
    named = named_in(things, text)
    shown = [each for each in lookup.in_view if each.ref in refs][:_MOST_NAMED]
    lines = {each.ref: _line(tx, "Rang, unanswered", each, each.rung_at, named=each in named) for each in rung}
    for label, some in (("Maybe meant", named), ("Just shown", shown)):
        for each in some:
            lines.setdefault(each.ref, _line(tx, label, each, _next_time(each, tx.now), named=each in named))
    period = when.period(text, tx.frame, ahead=True)
    asked = _between(things, max(period.start, tx.now), period.end) if period and period.end > tx.now else []
    for at, each in [*asked[:_MOST_OF_PERIOD], *_between(things, tx.now, tx.now + _NEXT)[:_MOST_NEXT]]:
        lines.setdefault(each.ref, _line(tx, "Coming", each, at, named=False))
    notes, room = [], _BYTES
    for note in (*_counted(tx, text), *_lists(things, text), *lines.values()):
        if (room := room - size(note.text)) >= 0:
            notes.append(note)
    topics = [_TOPICS[each.kind] for each in (*named, *rung, *shown) if each.kind in _TOPICS]
    return Day(notes, list(dict.fromkeys(topics)))
