"""One lookup over a person's things: open reminders, list items, events, and what was just shown or has rung."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any

from sqlalchemy import bindparam
from sqlmodel import col, select

from core.store.messages import Mention, Message
from core.tools import Tx
from core.tools.events import Query
from core.understanding.descriptions import Description, describe, terms_of, weight, without_kept
from core.understanding.templates import holds, match
from core.understanding.titles import SURE, mention_in, share_held, shared, total

NEAR = 0.4
_IN_VIEW_FOR = timedelta(hours=12)
_RECENT_MESSAGES = 12
_DAY = timedelta(days=1)
_CLOCK_SEARCH, _NEXT_WITHIN = 8 * _DAY, 400 * _DAY
_LATEST = select(Message.id).order_by(col(Message.id).desc()).limit(_RECENT_MESSAGES)
_LATEST_OURS = _LATEST.where(Message.person_id == bindparam("person"), ~col(Message.from_person))
_MENTIONS = (
    select(Mention.message_id, Mention.ref, Mention.number)
    .where(col(Mention.message_id).in_(bindparam("ids", expanding=True)))
    .order_by(col(Mention.position))
)

Times = Callable[[datetime, datetime], Sequence[datetime]]


@dataclass(frozen=True)
class Thing:
    ref: str
    """As `kind:ID`, the form in which messages record what they speak of."""
    title: str
    sort: str
    """`reminder`, `alarm`, `timer`, `event` or `item`."""
    group: str = ""
    """The list that an item is on."""
    at: datetime | None = None
    """When a reminder is next due, or was due. An event has only `times`, which cost more to work out."""
    times: Times = field(default=lambda since, until: (), compare=False)
    """When it falls due within a stretch of time."""
    repeats: bool = False
    rung_at: datetime | None = None
    """Set while its alert is unanswered."""
    overdue: bool = False
    paused: bool = False
    created_at: datetime | None = None
    project: str = ""
    untrusted: bool = False
    tied: bool = False
    """It is an alert ahead of another thing, whose name it may share."""

    @property
    def kind(self) -> str:
        return self.ref.partition(":")[0]

    @property
    def id(self) -> str:
        return self.ref.partition(":")[2]

    @cached_property
    def terms(self) -> tuple[str, ...]:
        return terms_of(self.title)


@dataclass
class Things(Query[Thing]):
    """Each feature gives the person's open things."""


@dataclass(frozen=True)
class Found:
    description: Description
    things: tuple[Thing, ...] = ()
    fit: float = 0.0
    """From 0 to 1, how much of the description they account for."""
    together: bool = False
    """All of them are meant. Otherwise several are a question of which one."""
    unknown_number: int = 0
    shown: tuple[str, ...] = ()
    """The refs of the message in view, which for an event tell the occurrence."""

    @property
    def sure(self) -> bool:
        return bool(self.things) and self.fit >= SURE

    def only(self, kind: str) -> "Found":
        return replace(self, things=tuple(each for each in self.things if each.kind == kind))


def _is_of_sort(wanted: Description, thing: Thing) -> bool:
    """An alarm is a reminder too, and "the dentist appointment" may be kept as a reminder."""
    if wanted.sort == "reminder":
        return thing.kind == "reminder"
    return not wanted.sort or thing.sort == wanted.sort or (wanted.sort == "event" and bool(wanted.terms))


def mentioned(message: str, things: Sequence[Thing]) -> list[Thing]:
    """Those of whose titles a message holds the most."""
    amounts = [(mention_in(message, each.title), each) for each in things]
    most = max((amount for amount, _ in amounts), default=0.0)
    return [each for amount, each in amounts if amount == most > 0]


def fit(terms: Collection[str], thing: Thing) -> float:
    return share_held(terms, thing.terms)


def _shared(terms: Iterable[str], thing: Thing) -> set[str]:
    return shared(terms, thing.terms)


class Lookup:
    """For one message. It reads each thing once, however many readings ask."""

    def __init__(self, tx: Tx, message: str = "") -> None:
        self.tx, self.message = tx, message
        self._found: dict[tuple[str, frozenset[str], bool], Found] = {}

    @cached_property
    def things(self) -> list[Thing]:
        return list(self.tx.gather(Things()))

    @cached_property
    def _mentions(self) -> list[Sequence[Any]]:
        """What the latest messages spoke of, newest first. With a reply, only the message replied to counts."""
        tx = self.tx
        if tx.replied_to:
            own = Message.origin_id if tx.replied_to.from_person else Message.id
            ids = tx.db.exec(_LATEST.where(own == tx.replied_to.id)).all()
        else:
            ids = tx.db.exec(_LATEST_OURS, params={"person": tx.person.id}).all()
        rows = tx.db.connection().execute(_MENTIONS, {"ids": ids}).all()
        return [[row for row in rows if row.message_id == id] for id in ids]

    def _named(self, refs: Iterable[str]) -> list[Thing]:
        # An event is mentioned with the start of one occurrence after its id.
        known = {thing.ref: thing for thing in self.things}
        found = (known.get(ref) or known.get(ref.partition("-")[0]) for ref in refs)
        return list(dict.fromkeys(filter(None, found)))

    @property
    def refs_in_view(self) -> list[str]:
        return [row.ref for row in self._mentions[0]] if self._mentions else []

    @cached_property
    def in_view(self) -> list[Thing]:
        """What the message replied to, or else the agent's last one, is about."""
        return self._named(self.refs_in_view)

    @cached_property
    def recent(self) -> list[Thing]:
        """What the agent's latest messages were about, newest first."""
        return self._named(row.ref for rows in self._mentions for row in rows)

    @cached_property
    def rung(self) -> list[Thing]:
        """Alerts that wait for an answer, the latest first."""
        rung = [(each.rung_at, each) for each in self.things if each.rung_at]
        return [each for at, each in sorted(rung, key=lambda it: it[0], reverse=True) if self.tx.now - at < 2 * _DAY]

    def find(self, words: str, kinds: Collection[str], *, closing: bool = False) -> Found:
        """The things of these kinds that the words mean. When `closing` one, what has rung comes before all else."""
        key = words, frozenset(kinds), closing
        if key not in self._found:
            wanted = describe(words, self.tx.frame)
            pool = [each for each in self.things if each.kind in kinds]
            found = self._find_anywhere(wanted, pool, closing=closing)
            self._found[key] = replace(found, shown=tuple(self.refs_in_view)) if found.things else found
        return self._found[key]

    def among(self, words: str, pool: Sequence[Thing], *, closing: bool = False) -> Found:
        return self._find_anywhere(describe(words, self.tx.frame), list(pool), closing=closing)

    def _find_anywhere(self, wanted: Description, pool: list[Thing], *, closing: bool) -> Found:
        """The thing may be named in another clause: "Dan is doing the ballet run, so scrap that reminder"."""
        found = self._find(wanted, pool, closing=closing)
        if (found.sure and not wanted.points) or wanted.numbers or wanted.but or (wanted.points and wanted.every):
            return found
        named = mentioned(self.message, [each for each in pool if _is_of_sort(wanted, each)])
        if excepted := match("exception", self.message):
            named = [each for each in named if not mention_in(excepted["but"], each.title)]
        if holds("keeping_one", self.message):
            kept, named = named, mentioned(without_kept(self.message), named)
            if kept and not named:
                return Found(wanted, tuple(each for each in self.recent if each in pool and each not in kept), 1.0)
        timely = [each for each in named if closing or self._is_timely(wanted, each)]
        if len(timely) > 1:
            timely = self._foremost(terms_of(self.message), timely, closing=closing)
        if found.sure and tuple(timely) == found.things:
            return found
        return Found(replace(wanted, terms=timely[0].terms, every=False), tuple(timely), SURE) if timely else found

    def _find(self, wanted: Description, pool: list[Thing], *, closing: bool) -> Found:
        if wanted.numbers:
            return self._by_number(wanted, pool)
        pool = [each for each in pool if _is_of_sort(wanted, each)]
        if wanted.but:
            spared = self._find(wanted.but, pool, closing=closing)
            if not spared.sure:
                return Found(wanted)
            alike = [
                each for each in pool if (each.kind, each.group) == (spared.things[0].kind, spared.things[0].group)
            ]
            found = self._find(replace(wanted, but=None), alike, closing=closing)
            # In "it is all in the suitcase but the charger", the other words say how it was done.
            chosen = found.things or (alike if closing and alike[0].group else ())
            chosen = alike if wanted.points and len(self.in_view) < 2 else chosen or (alike if wanted.points else ())
            return Found(wanted, tuple(each for each in chosen if each not in spared.things), 1.0, together=True)
        if wanted.points:
            return Found(wanted, tuple(self._pointed_at(wanted, pool, closing=closing)), 1.0, together=wanted.every)
        timely = [each for each in pool if self._is_timely(wanted, each)]
        if not wanted.terms and timely:
            return Found(wanted, tuple(timely), 1.0, together=wanted.every)
        found = self._by_words(wanted, wanted.terms, timely, closing=closing)
        if found.sure or len(timely) == len(pool):
            return found
        titled = self._by_words(replace(wanted, period=None, clock=None), wanted.timed_terms, pool, closing=closing)
        if titled.fit == 1:
            return titled
        # "Took my pills this morning" names the thing well enough, whenever it is next due.
        untimely = self._by_words(wanted, wanted.terms, pool, closing=closing)
        return untimely if closing else replace(untimely, fit=min(untimely.fit, NEAR))

    def _by_number(self, wanted: Description, pool: list[Thing]) -> Found:
        lists = (rows for rows in self._mentions if any(row.number for row in rows))
        shown = {row.number: row.ref for row in next(lists, ())}
        if not shown and wanted.ordinal and len(self.recent) > 1 and not self.recent[0].group:
            shown = dict(enumerate((each.ref for each in reversed(self.recent) if _is_of_sort(wanted, each)), 1))
        elif wanted.sort and not any(each in pool for each in self._named(shown.values())):
            shown = {row.number: row.ref for rows in lists for row in rows if self._named([row.ref])}
        if not shown and (group := next((each.group for each in self.in_view if each.group), "")):
            # Entries that were just added are shown without numbers, but have their places on the list.
            shown = dict(enumerate((each.ref for each in self.things if each.group == group), 1))
        if missing := [number for number in wanted.numbers if number not in shown]:
            return Found(wanted, unknown_number=missing[0])
        named = self._named(shown[number] for number in wanted.numbers)
        return Found(wanted, tuple(each for each in named if each in pool), 1.0, together=True)

    def _is_timely(self, wanted: Description, thing: Thing) -> bool:
        now = self.tx.now
        if wanted.overdue and not thing.overdue:
            return False
        if wanted.period:
            start, end = wanted.period
            return bool(thing.rung_at and start <= thing.rung_at < end) or bool(thing.times(start, end))
        if wanted.clock is None:
            return True
        for named in (each for each in (wanted.clock, *wanted.clock.alternatives) if each.start):
            assert named.start
            day = named.start.replace(hour=0, minute=0)
            since, until = (day, day + _DAY) if named.has_date else (now - _DAY, now + _CLOCK_SEARCH)
            if any(each.astimezone(now.tzinfo).time() == named.start.time() for each in thing.times(since, until)):
                return True
        return False

    def _pointed_at(self, wanted: Description, pool: list[Thing], *, closing: bool) -> list[Thing]:
        seen, rung = ([each for each in things if each in pool] for things in (self.in_view, self.rung))
        if wanted.next:
            now = self.tx.now
            coming = [(at, each) for each in pool for at in each.times(now, now + _NEXT_WITHIN)[:1]]
            coming = [pair for pair in coming if pair[1] in seen and pair[1].repeats] or coming
            return [min(coming, key=lambda pair: pair[0])[1]] if coming else []
        if wanted.last:
            return seen[-1:] or sorted(pool, key=lambda each: each.created_at or self.tx.now)[-1:]
        if wanted.other:
            others = [each for each in (*rung, *self.recent) if each in pool and each not in seen]
            return others[:1]
        if wanted.every:
            if wanted.sort or self.tx.replied_to:
                return seen if self.tx.replied_to else pool
            # As with the digest's button, "all done" spares what is set for later.
            due = [each for each in seen if each.rung_at or each.overdue or each.kind != "reminder" or not each.at]
            if len(seen) > 1:
                return (due if closing else []) or seen
            return rung if len(rung) > 1 else [each for each in self.recent if each in pool][:2]
        if seen or self.tx.replied_to:
            return seen
        if rung and (closing or not self.refs_in_view):
            return rung[:1]
        if wanted.sort:
            return pool
        # Just after a memory, "no, Thursday" is about that, and not about an earlier reminder.
        lately = self.tx.previous is not None and self.tx.now - self.tx.previous.at < _IN_VIEW_FOR
        return [each for each in self.recent[:1] if each in pool] if lately and not self.refs_in_view else []

    def _by_words(self, wanted: Description, terms: Sequence[str], pool: list[Thing], *, closing: bool) -> Found:
        fits = [(round(fit(terms, each), 2), each) for each in pool] if terms else []
        best = max((score for score, _ in fits), default=0.0)
        if best < 1 and len(several := self._cover(terms, pool, closing=closing)) > 1:
            return Found(wanted, tuple(several), 1.0, together=True)
        if best < NEAR:
            return Found(wanted)
        tied = [each for score, each in fits if score == best]
        if wanted.every:
            return Found(wanted, tuple(tied), best, together=True)
        near = [each for score, each in fits if score >= min(best, SURE)]
        chosen = self._foremost(
            terms, near if closing and any(each.rung_at for each in near) else tied, closing=closing
        )
        if all(weight(term) < 1 for term in _shared(terms, chosen[0])) and not self._at_hand(chosen[0], terms):
            best = min(best, SURE - 0.1)
        return Found(wanted, tuple(chosen), best)

    def _at_hand(self, thing: Thing, terms: Sequence[str]) -> bool:
        """Enough for "called them", which holds only a verb."""
        return bool(thing.rung_at) or thing in self.recent or set(thing.terms) <= set(terms)

    def _foremost(self, terms: Sequence[str], things: list[Thing], *, closing: bool) -> list[Thing]:
        """Of things that fit alike: what has rung, what is named in full, what is in view."""
        rung = [each for each in things if each.rung_at]
        if all(each.kind == "event" for each in things):
            # A change to an event may reach other people, so a title that fits better is not enough.
            return [each for each in things if self.in_view == [each]] or things
        for narrower in (
            [each for each in things if set(terms) <= set(each.terms)],
            rung if closing else [],
            [each for each in things if not each.tied],
            [each for each in things if len(shared(each.terms, terms)) == len(each.terms)],
            [each for each in things if each in self.in_view and len(self.in_view) == 1],
            rung,
            [each for each in things if each.kind == "event" and not closing],
        ):
            things = [each for each in things if each in narrower] or things
        return things

    def _cover(self, terms: Sequence[str], pool: list[Thing], *, closing: bool) -> list[Thing]:
        """Things that account for the words between them, as in "got milk eggs and bread". Else none."""
        left, chosen = set(terms), []
        while any(weight(term) == 1 for term in left):
            held = [(total(_shared(left, each)), each) for each in pool if each not in chosen]
            most = max((amount for amount, _ in held), default=0.0)
            if most < 1:
                return []
            best = [each for amount, each in held if amount == most]
            [thing, *rivals] = self._foremost(terms, best, closing=closing)
            # One character in common does not name a Chinese title.
            thin = most < 2 and not thing.title.isascii() and total(thing.terms) >= 2
            if thin or any(_shared(left, each) == _shared(left, thing) for each in rivals):
                return []
            chosen.append(thing)
            left -= _shared(left, thing)
        return chosen
