"""Reads what is to be done with a reminder that exists: close, cancel, move, rename, snooze, skip, pause or resume."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import timedelta

from core import when
from core.reminders.models import KIND, Sort
from core.reminders.requests import level_of, subject_of
from core.reminders.tools import answer, browse, bulk, change, several
from core.tools import Call, Feature, Tx
from core.understanding import (
    Clause,
    Found,
    Reading,
    Thing,
    begins,
    changes,
    holds,
    is_a,
    join,
    label,
    match,
    remove,
    words_of,
)
from core.understanding.clauses import is_question
from core.understanding.descriptions import terms_of
from core.understanding.readings import NAMES_A_THING, NAMES_NOTHING, evidence_of

feature = Feature()

_JUST_RUNG = 0.55
"""Evidence: the words name an alert that waits for its answer."""
_TICK = timedelta(seconds=1)


def _act(
    tx: Tx,
    clause: Clause,
    found: Found,
    action: str,
    one: Callable[[Thing], Call],
    many: Callable[[list[str]], Call] | None = None,
) -> Reading | None:
    """The call for the things found, the question of which one, or the answer that there is none."""
    things, wanted, intent = found.only(KIND).things, found.description, f"reminder.{action}"
    if found.things and not things:
        return None
    if found.unknown_number:
        return Reading(Call.of(browse.no_such_number, number=found.unknown_number).with_intent(intent), missing=True)
    if not things:
        nothing = (
            "nothing_matches" if not wanted.points else f"nothing_to_{'cancel' if action == 'cancel' else 'change'}"
        )
        sort = Sort(wanted.sort) if wanted.sort in Sort.__members__.values() else Sort.REMINDER
        call = Call.of(browse.list_reminders, sort=sort, note=tx.t(f"reminders.{nothing}"))
        evidence = NAMES_NOTHING if wanted.sort or clause.exact else 3 * NAMES_NOTHING
        return Reading(call.with_intent(intent), evidence=evidence, missing=True)
    ids = [each.id for each in things]
    if found.sure and len(things) == 1:
        call = one(things[0])
    elif found.sure and found.together and many:
        call = many(ids)
    else:
        first = one(things[0])
        args = {name: value for name, value in first.args.items() if name not in ("id", "ids")}
        call = Call.of(browse.ask_which, ids=ids, tool=first.tool, args=args, action=action)
    titles = tx.t("common.list_gap").join(each.title for each in things)
    return Reading(call.with_intent(intent), label(tx, action, text=titles), evidence_of(clause, found))


def _named(clause: Clause) -> str | None:
    """The words for the thing. None where a template asks for a word such as "alarm", and there is none."""
    if holds("noun_in_another_sense", clause.text) and not holds("remind", clause.text):
        return None
    if "noun" in clause.slots and not changes.names_a_reminder(clause.slots["noun"]):
        return None
    words = changes.thing_words(clause)
    return join(clause.slots["wake"], "alarm") if "wake" in clause.slots else words


def _find(clause: Clause, words: str, *others: str, closing: bool = False) -> Found:
    """A template that says "remind" leaves out the person's other things."""
    return clause.lookup.find(words, (KIND,) if clause.exact else (KIND, *others), closing=closing)


def _days(found: Found) -> dict[str, str]:
    """The days that a description names, as a tool's arguments."""
    wanted = found.description
    if wanted.period:
        return {"first": wanted.period[0].isoformat(), "last": (wanted.period[1] - _TICK).isoformat()}
    start = wanted.clock.start if wanted.clock and wanted.clock.has_date and not wanted.clock.rule else None
    return (
        {"first": start.replace(hour=0, minute=0).isoformat(), "last": start.replace(hour=23, minute=59).isoformat()}
        if start
        else {}
    )


def _leave_out(tx: Tx, clause: Clause, found: Found, action: str) -> Reading | None:
    """One day of a repeat is never the whole series."""
    days = _days(found)

    def many(ids: list[str]) -> Call:
        return Call.unchecked(several.skip_days, ids=ids, **days)

    return _act(tx, clause, found, action, lambda thing: Call.unchecked(several.skip_days, id=thing.id, **days), many)


@feature.intent("reminder.cancel")
def read_cancel(tx: Tx, clause: Clause) -> Reading | None:
    if (words := _named(clause)) is None or holds("not_ours", clause.text):
        return None
    if begins("shortening", words):
        return None
    if holds("wake", clause.text) and not holds("noun", words):
        words = join(words, "alarm")
    found = _find(clause, words, "event", "item")
    found = changes.on_the_day_named(tx, clause, found)
    wanted = found.description
    if found.sure and _days(found) and any(each.repeats for each in found.things):
        return _leave_out(tx, clause, found, "cancel" if wanted.every else "skip")
    if wanted.points and len(found.things) == 1 and found.things[0].rung_at and found.things[0].sort != Sort.REMINDER:
        # Turning off an alarm that rings keeps its repeats.
        return _act(
            tx, clause, found, "cancel", lambda thing: Call.of(answer.complete_reminder, id=thing.id, told=True)
        )
    # A bare "stop" or "cancel" may be for anything.
    if wanted.points and not (wanted.sort or clause.exact or (found.things and len(words_of(clause.plain)) > 1)):
        return None
    return _act(
        tx,
        clause,
        found,
        "cancel",
        lambda thing: Call.of(answer.cancel_reminder, id=thing.id),
        lambda ids: bulk.ending("cancel", ids),
    )


@feature.intent("reminder.done")
def read_done(tx: Tx, clause: Clause) -> Reading | None:
    if (words := changes.finished_words(tx, clause, "reminder.done")) is None:
        return None
    found = _find(clause, words, "item", closing=True)
    if found.things and any(each.kind == KIND and each.rung_at for each in found.things):
        found = found.only(KIND)
    if not found.things and not (clause.exact or found.description.sort or found.unknown_number):
        # "Just got off the phone" may answer the alert in other words, which is worth a button.
        found = replace(found, things=tuple(each for each in clause.lookup.in_view if each.rung_at), fit=1.0)
        if len(found.things) != 1:
            return None
        guess = _act(tx, clause, found, "done", lambda thing: Call.of(answer.complete_reminder, id=thing.id, told=True))
        return (
            replace(guess, evidence=-_JUST_RUNG, doubt=tx.t("understanding.offer_one"))
            if guess and not clause.matched
            else None
        )
    told = found.description.points

    def one(thing: Thing) -> Call:
        return Call.of(answer.complete_reminder, id=thing.id, told=told and thing.rung_at is not None)

    reading = _act(tx, clause, found, "done", one, lambda ids: bulk.ending("done", ids))
    if reading and reading.evidence == NAMES_A_THING and all(each.rung_at for each in found.things):
        return replace(reading, evidence=_JUST_RUNG)
    if reading and told and words == "" and all(each.rung_at for each in found.things):
        return replace(reading, evidence=max(reading.evidence, _JUST_RUNG / 2))
    return replace(reading, evidence=-NAMES_A_THING) if reading and found.things and not found.sure else reading


def _snooze(tx: Tx, clause: Clause, found: Found, until: str) -> Reading | None:
    args = {"until": until} if until else {}
    return _act(
        tx,
        clause,
        found,
        "snooze",
        lambda thing: Call.of(answer.snooze_reminder, id=thing.id, **args),
        lambda ids: Call.unchecked(several.snooze_reminders, ids=ids, **args),
    )


@feature.intent("reminder.move")
def read_move(tx: Tx, clause: Clause) -> Reading | None:
    if "level" in clause.slots:
        if not is_a("level", clause.slots["level"]):
            return None
        level, found = level_of(clause.slots["level"]), _find(clause, clause.slots.get("what", ""))
        reading = _act(
            tx, clause, found, "move", lambda thing: Call.of(change.set_priority, id=thing.id, priority=level)
        )
        return replace(reading, call=reading.call.with_intent("reminder.priority")) if reading else None
    if _named(clause) is None or (move := changes.move_in(tx, clause)) is None or holds("not_ours", clause.text):
        return None
    found = _find(clause, move.what, "event")
    things, wanted = found.things, found.description
    if move.follows and (len(things) != 1 or things[0] not in clause.lookup.in_view):
        return None
    if not things and not (wanted.sort or wanted.every or wanted.terms or clause.exact):
        return None
    if not (move.time or move.shift) and not (wanted.sort or found.sure):
        return None
    if move.follows and things[0].rung_at and things[0].kind == KIND:
        snooze = _snooze(tx, clause, found, move.time)
        return replace(snooze, evidence=_JUST_RUNG) if snooze and clause.matched else snooze
    if (minutes := move.time.removeprefix("at ")).isdecimal() and {each.sort for each in things} == {Sort.TIMER}:
        move = replace(move, time=f"in {minutes} minutes")
    day, shift = _days(found).get("first", "")[:10], move.shift.total_seconds()

    def one(thing: Thing) -> Call:
        if thing.repeats and day:
            return Call.of(several.move_reminders, id=thing.id, when=move.time, shift=shift, day=day)
        return Call.of(change.move_reminder, id=thing.id, when=move.time, shift=shift)

    reading = _act(
        tx,
        clause,
        found,
        "move",
        one,
        lambda ids: Call.of(several.move_reminders, ids=ids, when=move.time, shift=shift, day=day),
    )
    return replace(reading, leans=move.follows) if reading else None


@feature.intent("reminder.snooze")
def read_snooze(tx: Tx, clause: Clause) -> Reading | None:
    slots = clause.slots
    until = join(slots.get("time") or slots.get("length", ""), slots.get("more", ""))
    what = slots.get("what", "")
    if not clause.matched:
        move = changes.move_in(tx, clause)
        what, until = (move.what, move.time or changes.length_in(clause.text)) if move else ("", "")
    until = f"in {until} minutes" if until.isdecimal() else remove("snooze_noise", until)
    vague = not until or when.read(until, tx.frame).problem == "vague"
    if not until and not what.isdecimal() and holds("bare_time", clause.text):
        return None
    if (not vague and not changes.is_time(tx, until)) or (what.isdecimal() and not until):
        return None
    found = _find(clause, what, closing=True)
    if not holds("snooze_word", clause.text):
        # Without the word, only what has rung is put off.
        found = found if found.sure else _find(clause, "", closing=True)
        if not (found.things and all(each.rung_at for each in found.things)):
            return None
    reading = _snooze(tx, clause, found, "" if vague else until)
    if reading and not vague and found.things and found.things[0] in clause.lookup.in_view and found.things[0].rung_at:
        # A time, sent in answer to an alert.
        return replace(reading, evidence=max(reading.evidence, _JUST_RUNG / 2 * (not terms_of(what))))
    return reading


@feature.intent("reminder.rename")
def read_rename(tx: Tx, clause: Clause) -> Reading | None:
    if _named(clause) is None or (rename := changes.rename_in(tx, clause, (KIND, "event", "item"))) is None:
        return None
    found, titled = rename
    return _act(
        tx,
        clause,
        found,
        "rename",
        lambda thing: Call.of(change.rename_reminder, id=thing.id, text=subject_of(titled(thing))),
    )


def _among(clause: Clause, words: str, keep: Callable[[Thing], bool]) -> Found:
    pool = [each for each in clause.lookup.things if each.kind == KIND and keep(each)]
    found = clause.lookup.among(words, pool)
    return replace(found, things=tuple(pool)) if found.description.points and not found.things else found


def _is_surely_ours(clause: Clause, found: Found, in_view: Sequence[Thing]) -> bool:
    """A bare "pause" or "skip" may be for a task or a song."""
    if found.description.sort or clause.exact or not found.description.points:
        return True
    return any(each in in_view for each in found.things)


@feature.intent("reminder.skip")
def read_skip(tx: Tx, clause: Clause) -> Reading | None:
    if (words := _named(clause)) is None or holds("until_word", words):
        return None
    found = changes.on_the_day_named(tx, clause, _among(clause, words, lambda thing: thing.repeats))
    if not found.sure and (once := _find(clause, words)).sure and not once.description.points:
        return _act(tx, clause, once, "cancel", lambda thing: Call.of(answer.cancel_reminder, id=thing.id))
    if not found.things and (days := found.description.period):
        # "No school on Friday" may be about the one repeat that falls on that day.
        due = tuple(each for each in clause.lookup.things if each.kind == KIND and each.repeats and each.times(*days))
        if len(due) == 1 and (guess := _leave_out(tx, clause, replace(found, things=due, fit=1.0), "skip")):
            return replace(guess, evidence=NAMES_NOTHING, doubt=tx.t("understanding.offer_one"))
    if not _is_surely_ours(clause, found, clause.lookup.in_view) and not found.description.next:
        return None
    if _days(found):
        seen = [each for each in found.things if each in clause.lookup.in_view and not found.description.terms]
        action = "cancel" if found.description.sort and not holds("skip_word", clause.text) else "skip"
        return _leave_out(tx, clause, replace(found, things=tuple(seen or found.things)), action)
    return _act(tx, clause, found, "skip", lambda thing: Call.of(answer.skip_reminder, id=thing.id))


@feature.intent("reminder.pause")
def read_pause(tx: Tx, clause: Clause) -> Reading | None:
    if (words := _named(clause)) is None:
        return None
    until = clause.slots.get("time", "")
    words, stretch, until = (words, None, until) if until else changes.stretch_in(tx, words)
    if not (stretch or until) and (message := clause.lookup.message) != clause.text:
        # The days may stand in the reason: "I'm away Friday to Sunday, so pause the pills".
        _, stretch, until = changes.stretch_in(tx, message)
    if holds("resuming", clause.lookup.message) and (times := when.mentions(clause.lookup.message, tx.frame)):
        stretch, until = None, clause.lookup.message[times[-1].start : times[-1].end]
    found = _among(clause, words, lambda thing: thing.repeats or thing.sort == Sort.TIMER)
    if not (stretch or until or _is_surely_ours(clause, found, clause.lookup.in_view)):
        return None
    days = {"first": stretch[0].isoformat(), "last": (stretch[1] - _TICK).isoformat()} if stretch else {}
    if until and (end := when.read(until, tx.frame).start):
        days = {"first": tx.now.isoformat(), "last": (end - _TICK).isoformat()}

    def one(thing: Thing) -> Call:
        if until:
            return Call.of(answer.skip_reminder, id=thing.id, until=until)
        return (
            Call.unchecked(several.pause_reminders, id=thing.id, **days)
            if days
            else Call.of(answer.pause_reminder, id=thing.id)
        )

    return _act(tx, clause, found, "pause", one, lambda ids: Call.unchecked(several.pause_reminders, ids=ids, **days))


@feature.intent("reminder.resume")
def read_resume(tx: Tx, clause: Clause) -> Reading | None:
    if (words := _named(clause)) is None:
        return None
    if holds("pausing", clause.lookup.message):
        return None
    paused = [each for each in clause.lookup.things if each.kind == KIND and each.paused]
    found = _among(clause, words, lambda thing: thing in paused if paused else thing.repeats)
    if not paused and not _is_surely_ours(clause, found, ()):
        return None
    return _act(
        tx,
        clause,
        found,
        "resume",
        lambda thing: Call.of(answer.resume_reminder, id=thing.id),
        lambda ids: Call.of(several.resume_reminders, ids=ids),
    )


@feature.intent("reminder.list")
def read_list(tx: Tx, clause: Clause) -> Reading | None:
    if holds("not_ours", clause.text) or (
        not clause.exact and not is_question(clause.text) and match("sets_one", clause.plain)
    ):
        return None
    if holds("complaint", clause.text) and not is_question(clause.text):
        return None
    if "period" in clause.slots and not when.period(clause.slots["period"], tx.frame, ahead=True):
        return None
    found = clause.lookup.find(remove("listing_word", clause.plain), (KIND,))
    sort = (
        Sort.ALARM
        if holds("waking_word", clause.text)
        else next((each for each in Sort if each == found.description.sort), Sort.REMINDER)
    )
    about = "" if found.description.points else remove("noun", remove("listing_word", clause.plain))
    # Words that name no reminder may mean that the message only talks about reminders.
    unexplained = not clause.matched and bool(found.description.terms) and not found.sure
    return Reading(Call.of(browse.list_reminders, about=about, sort=sort), for_model=unexplained)
