"""Reads the parts of a change to a thing of any kind: which thing, and its new time or name."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from core import when
from core.store.messages import latest_before
from core.tools import Tx
from core.understanding.clauses import is_question
from core.understanding.descriptions import terms_of, without_kept
from core.understanding.readings import Clause
from core.understanding.templates import ends, find, holds, is_a, match, match_all, remove, strip
from core.understanding.text import is_han, join, trim, words_of
from core.understanding.things import Found, Thing

_FOLLOWS_FOR = timedelta(hours=3)
_FAR_AHEAD = timedelta(days=400)


@dataclass(frozen=True)
class Move:
    what: str
    time: str = ""
    shift: timedelta = timedelta()
    follows: bool = False
    """The message is only a time, which can be meant for nothing but the thing just shown."""


def last_intent(tx: Tx) -> str:
    """What the person's previous message was taken for."""
    if last_intent not in tx.cache:
        earlier = latest_before(tx.db, tx.message, 4) if tx.message else ()
        tx.cache[last_intent] = next((each.intent or "" for each in earlier if each.from_person), "")
    return str(tx.cache[last_intent])


def names_a_reminder(words: str) -> bool:
    """As "my 7am alarm" does, but not "the timer function" or "the gym and remind me to run"."""
    return holds("noun", words) and not holds("noun_in_another_sense", words)


def thing_words(clause: Clause) -> str:
    if not clause.matched:
        return remove("action_word", clause.plain)
    return " ".join(filter(None, (clause.slots.get(name) for name in ("what", "noun", "more"))))


def on_the_day_named(tx: Tx, clause: Clause, found: Found) -> Found:
    """For a repeat, a day in the reason counts too: "no school tomorrow, so skip the lunches"."""
    wanted = found.description
    if wanted.period or wanted.clock or not any(each.repeats for each in found.things):
        return found
    period = when.period(without_kept(clause.lookup.message), tx.frame, ahead=True)
    if period is None or period.end <= tx.now or holds("for_good", clause.lookup.message):
        return found
    inside = tuple(each for each in found.things if each.times(period.start, period.end))
    if not inside or not set(terms_of(period.words)).isdisjoint(term for each in inside for term in each.terms):
        return found
    return replace(found, things=inside, description=replace(wanted, period=(period.start, period.end)))


def _is_a_verb_alone(raw: str) -> bool:
    verb = (match("verb_alone", raw) or {}).get("verb", "")
    return len(words_of(verb)) == 1 and (is_han(verb) or verb.lower().endswith("ed"))


def _shares_a_word(clause: Clause) -> bool:
    return not set(terms_of(clause.plain)).isdisjoint(clause.lookup.in_view[0].terms)


def finished_words(tx: Tx, clause: Clause, intent: str) -> str | None:
    """The words for what is said to be done. None where it is asked about, denied or only planned."""
    if "again" in clause.slots:
        repeated = last_intent(tx) == intent and holds("other_word", clause.slots["again"])
        return clause.slots["again"] if repeated else None
    rest = clause.text if is_a("exception", clause.text) else remove("overdue_word", clause.text)
    undone = not is_a("exception", clause.text) and (holds("negation", rest) or holds("future", rest))
    days = (each.reading.start for each in when.mentions(rest, tx.frame) if each.reading.has_date)
    later = any(day and day.date() > tx.frame.now.date() for day in days)
    undone |= not clause.exact and (holds("putting_in_place", rest) or (later and holds("towards", rest)))
    if undone or (is_question(clause.text) and not clause.exact):
        return None
    if _is_a_verb_alone(clause.plain) and clause.lookup.in_view and not clause.matched:
        # 吞了 says how it was done, and names nothing else.
        seen = clause.lookup.in_view[0]
        another_errand = holds("telling_verb", clause.plain) and holds("verb", seen.title)
        return "" if _shares_a_word(clause) or (seen.rung_at and not another_errand) else clause.plain
    if clause.matched and "any" not in clause.slots and not holds("past_verb", clause.text):
        return clause.slots.get("what", "")
    return remove("done_word", clause.plain)


def is_time(tx: Tx, words: str) -> bool:
    readable = when.read(words, tx.frame).problem in ("", "past", "impossible", "too_often")
    return readable or when.duration(words) is not None


def length_in(raw: str) -> str:
    text = words_of(raw)
    return next((remove("snooze_noise", text.slice(*span)) for span in find("length", text)), "")


def _as_time(tx: Tx, words: str) -> str:
    words = remove("same_day", words)
    words = f"at {words}" if words.isdecimal() else words
    if when.duration(words) and when.clock_time(words) is None and not when.read(words, tx.frame).start:
        words = f"in {words}" if words.isascii() else f"{words}后"
    return words if is_time(tx, words) else ""


def _loose_move(tx: Tx, raw: str) -> Move | None:
    """With no template, the last time named is the new one, and a length is how far to move."""
    raw = remove("same_day", raw)
    times = when.mentions(raw, tx.frame)
    # In "they can only do Thursday now", "now" is no time of day.
    raw = remove("now_word", raw) if any(not is_a("now_word", raw[it.start : it.end]) for it in times) else raw
    text = words_of(raw)
    last = next(reversed(when.mentions(raw, tx.frame)), None)
    span = next(find("length", text), None)
    if span and not (last and (last.reading.relative or last.start >= text.spans[span[1] - 1][1])):
        rest, length = text.without(*span), when.duration(length_in(raw)) or timedelta()
        what = remove("action_word", remove("shift_word", rest))
        if holds("setting_a_length", rest) and not any(holds(it, rest) for it in ("shift_back", "shift_on")):
            return Move(what, _as_time(tx, length_in(raw)))
        return Move(what, shift=-length if holds("shift_back", remove("putting_off", rest)) else length)
    if last is None:
        return Move(remove("action_word", raw))
    if ends("denial", raw[: last.start]):
        return None  # "Not tomorrow" names the one day to which it does not move.
    rest = remove("action_word", join(trim(raw[: last.start]), trim(raw[last.end :])))
    return Move(rest, strip(raw[last.start : last.end], "until"), follows=not terms_of(rest) and not holds("noun", raw))


def _to_the_other_half(tx: Tx, clause: Clause) -> Move | None:
    """ "PM, not AM" keeps the hour of the thing in view."""
    half, seen = clause.slots["half"], clause.lookup.in_view
    times = seen[0].times(tx.now, tx.now + _FAR_AHEAD) if len(seen) == 1 and is_a("half_of_day", half) else ()
    if not times:
        return None
    at = times[0].astimezone(tx.zone)
    return Move("", f"{at.hour % 12 + 12 * is_a('later_half', half):02}:{at.minute:02}", follows=True)


def move_in(tx: Tx, clause: Clause) -> Move | None:
    slots, what = clause.slots, thing_words(clause)
    if minutes := slots.get("minutes"):
        timer = [each.sort for each in clause.lookup.in_view] == ["timer"]
        return (
            Move("", shift=timedelta(minutes=int(minutes)))
            if timer and minutes.isdecimal() and len(minutes) < 4
            else None
        )
    if "half" in slots:
        return _to_the_other_half(tx, clause)
    if slots.keys().isdisjoint({"later", "earlier", "time", "follow"}):
        return None if is_question(clause.plain) else _loose_move(tx, clause.plain)
    for name, sign in (("later", 1), ("earlier", -1)):
        if name in slots:
            length = when.duration(remove("snooze_noise", slots[name]))
            return Move(what, shift=sign * length) if length else None
    if not (time := _as_time(tx, slots.get("time") or slots.get("follow", ""))):
        return None
    if "follow" in slots:
        seen, more = clause.lookup.in_view, when.duration(remove("snooze_noise", slots["follow"]))
        if more and holds("snooze_noise", slots["follow"]) and len(seen) == 1 and not seen[0].rung_at:
            return Move("", shift=more)
        shown = tx.replied_to or tx.previous
        bare_number = (slots["follow"].isdecimal() and slots["follow"] == clause.text) or clause.text.endswith("?")
        stale = not tx.replied_to and (shown is None or tx.now - shown.at > _FOLLOWS_FOR)
        return None if bare_number or stale else Move("", time, follows=True)
    return Move(what, time)


def _replaced(title: str, old: str, new: str) -> str:
    """The title with new words in the place of those that are withdrawn."""
    text, wanted = words_of(title), set(terms_of(old))
    places = [at for at in range(len(text)) if wanted.intersection(terms_of(text.slice(at, at + 1)))]
    if not places:
        return new
    head = text.slice(0, places[0])
    if holds("verb", new) and holds("verb", head) and new.isascii():
        head = ""
    new = strip(new, "determiner") if ends("determiner", head) else new
    return join(head, new, text.slice(places[-1] + 1))


def _mended(title: str, new: str) -> str:
    """Words that begin or end like a stretch of the title take its place: "ping Marco", then "sorry, ping Yusuf"."""
    text, said = words_of(title), words_of(new)
    if set(terms_of(new)) <= set(terms_of(title)) or not 1 < len(said) <= len(text) + 1:
        return ""
    if said.words[-1] == text.words[-1]:
        return join(text.slice(0, max(len(text) - len(said), 0)), new)
    return join(text.slice(0, text.words.index(said.words[0])), new) if said.words[0] in text.words else ""


def rename_in(tx: Tx, clause: Clause, kinds: Collection[str]) -> tuple[Found, Callable[[Thing], str]] | None:
    """The thing to rename, and how to get its new title."""
    slots = clause.slots
    new, old = slots.get("new", ""), slots.get("old", "")
    if extra := slots.get("extra"):
        found = clause.lookup.find(slots["noun"], kinds)
        return (
            None
            if when.duration(remove("snooze_noise", extra))
            else (found, lambda it: join(it.title, extra, comma=True))
        )
    if mended := slots.get("mended"):
        found = clause.lookup.find("", kinds)
        fitting = tuple(each for each in found.things if _mended(each.title, mended))
        if len(fitting) != 1 or when.find(mended, tx.frame) or holds("as_well", mended):
            return None
        return replace(found, things=fitting), lambda thing: _mended(thing.title, mended)
    if not new or _as_time(tx, new) or is_a("level", new):
        return None
    if old and (when.find(old, tx.frame) or len(terms_of(new)) > 2 * len(terms_of(old)) + 1):
        return None
    found = clause.lookup.find(old or slots.get("what", ""), kinds)
    if old and not (found.fit == 1 and found.things and found.things[0] in clause.lookup.in_view and terms_of(new)):
        return None
    if not (found.things or clause.exact or found.description.sort):
        return None
    return found, lambda thing: _replaced(thing.title, old, new) if old else new


def days_from_to(tx: Tx, raw: str) -> tuple[str, tuple[datetime, datetime]] | None:
    """The other words, and the days of "from Friday to Sunday", both of them included."""
    for parts in (*match_all("from_to", raw), *match_all("one_to_another", raw)):
        said, bare = parts["first"], not holds("from_word", raw)
        first = when.period(said, tx.frame, ahead=True) or when.period(f"on {said}", tx.frame, ahead=True)
        if first is None or (not said.endswith(first.words) if bare else first.rest):
            continue
        frame = when.Frame(first.start, tx.frame.date_order, tx.frame.region)
        last = when.period(parts["last"], frame, ahead=True) or when.period(f"on {parts['last']}", frame, ahead=True)
        if last and last.end > first.start:
            return join(parts.get("what", ""), first.rest, last.rest), (first.start, last.end)
    return None


def stretch_in(tx: Tx, raw: str) -> tuple[str, tuple[datetime, datetime] | None, str]:
    """The words for the thing, and either the days that a pause covers or the time at which it ends."""
    if days := days_from_to(tx, raw):
        return *days, ""
    text = words_of(raw)
    for start, end in find("until", text):
        until = text.slice(start) if text.words[start].isascii() else text.slice(end)
        first = next(iter(when.mentions(until, tx.frame)), None)
        until = until[: first.end] if first and not is_time(tx, until) else until
        if is_time(tx, until) and not holds("this_period", until):
            return text.slice(0, start), None, until
    if length := length_in(raw):
        return remove("length", raw), None, _as_time(tx, length)
    period = when.period(raw, tx.frame, ahead=True)
    return (period.rest, (period.start, period.end), "") if period else (raw, None, "")
