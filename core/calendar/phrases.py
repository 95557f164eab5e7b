"""Reads what people say about their calendar."""

from datetime import timedelta

from core import when
from core.attention.phrases import today_command
from core.calendar import slots
from core.calendar.tools import agenda, change, create, files, free_time
from core.tools import Call, Feature, Tx, tool_name
from core.understanding import Clause, Found, Reading, Thing, changes, holds, is_a, join, label, match, remove, strip
from core.understanding.clauses import is_question, names_a_clock
from core.understanding.descriptions import terms_of
from core.understanding.readings import NAMES_NOTHING, evidence_of
from core.understanding.text import words_of

feature = Feature()

CREATE, AGENDA = "event.create", "agenda"
_KINDS = ("event", "reminder")
_NAMES_THE_CALENDAR = 0.35
_LOOK_AHEAD = timedelta(days=400)


@feature.command("agenda", "calendar.agenda_help")
def agenda_command(tx: Tx, words: str) -> Call:
    return Call.of(agenda.show_agenda, when=words).with_intent(AGENDA)


def _period_in(tx: Tx, clause: Clause) -> str | None:
    """The words for the days that are asked about. None where a template's slot holds something else."""
    if clause.matched:
        words = strip(clause.slots.get("when", ""), "period_edge", "period_edge")
        words = words or ("the week" if holds("coming_up", clause.text) else "")
        return words if slots.period(words, tx.frame) else None
    found = when.period(clause.text, tx.frame, ahead=True)
    return found.words if found else "the week" if holds("coming_up", clause.text) else ""


@feature.intent(AGENDA)
def read_agenda(tx: Tx, clause: Clause) -> Reading | None:
    if "other_day" in clause.slots:
        follows = changes.last_intent(tx) in (AGENDA, "today", "reminder.list")
        day = clause.slots["other_day"]
        return Reading(agenda_command(tx, day), evidence=1.0) if follows and slots.period(day, tx.frame) else None
    if holds("next_event", clause.text):
        return Reading(Call.of(agenda.show_next_event))
    if (words := _period_in(tx, clause)) is None:
        return None
    today = slots.period(words, tx.frame) == slots.period("", tx.frame)
    whole_day = today and not holds("only_events", clause.text)
    call = today_command(tx, "").with_intent(AGENDA) if whole_day else agenda_command(tx, words)
    # With no "my" or "I", an English question about events may be about what is on in town.
    impersonal = not clause.matched and clause.text.isascii() and not holds("own_day", clause.text)
    return Reading(call, evidence=3 * NAMES_NOTHING if impersonal else 0.0, for_model=not clause.matched)


@feature.intent("agenda.free")
def read_free(tx: Tx, clause: Clause) -> Reading | None:
    length = when.duration(changes.length_in(clause.text))
    words = remove("length", clause.plain) if length else clause.plain
    if holds("asks_about_you", words) or (length and length > slots.DAY):
        return None
    slot = slots.find(remove("free_word", words), tx.frame)
    if isinstance(slot, slots.Slot) and not (slot.all_day or slot.rule) and names_a_clock(words, tx.frame):
        found = remove("free_word", words)
        says_more = not clause.matched and len(terms_of(slot.rest)) > 1
        return Reading(Call.of(free_time.check_if_free, when=found).with_intent(AGENDA), for_model=says_more)
    period = when.period(words, tx.frame, ahead=True)
    minutes = max(int(length.total_seconds() // 60), 1) if length else 30
    call = Call.of(
        free_time.find_free_time,
        when=period.words if period else "",
        minutes=minutes,
        with_events=not holds("asks_when", words),
    ).with_intent(AGENDA)
    return Reading(call, for_model=not clause.matched)


def _title(words: str) -> str:
    title = strip(words, "title_opening", "title_closing")
    return title.strip('"“”')


@feature.intent(CREATE)
def read_create(tx: Tx, clause: Clause) -> Reading | None:
    if is_question(clause.plain) and not clause.exact:
        return None
    what, more = clause.slots.get("what", ""), clause.slots.get("more", "")
    if not clause.matched:
        what = strip(remove("to_calendar", clause.plain), "event_verb")
    if is_a("it", what):
        return None
    invites = holds("more_to_do", join(what, more))
    apart = when.read(more, tx.frame)
    if apart.has_date and apart.has_time and not slots.without_length(what)[0] and _title(what):
        # In "add morning run to my calendar tomorrow at 7", the morning is part of the name.
        call = Call.of(create.create_event, title=_title(what), when=more)
        return Reading(call, label(tx, "to_calendar"), for_model=invites)
    words = join(what, more, f"for {clause.slots['length']}" if "length" in clause.slots else "")
    if "length" in clause.slots and not when.duration(clause.slots["length"]):
        return None
    slot = slots.find(words, tx.frame)
    title = _title(slot.rest if isinstance(slot, slots.Slot) else words) or tx.t("calendar.busy")
    if not isinstance(slot, slots.Slot) and slot not in ("past", "impossible"):
        call = Call.of(create.ask_event_time, title=title)
        tells_a_story = any(map(words_of(title).pauses_at, range(1, len(words_of(title)))))
        return Reading(call, label(tx, "to_calendar"), for_model=not clause.exact or tells_a_story, leans=True)
    left = next((each for each in when.mentions(title, tx.frame) if "clock" in each.kinds), None)
    doubt = tx.t("understanding.left_over", words=title[left.start : left.end]) if left else ""
    call = Call.of(create.create_event, title=title, when=words, loose=True)
    # "Schedule a call with Sam at 3" may ask for an invitation too, which a model can send.
    for_model = invites or (not clause.exact and holds("with", title))
    evidence = _NAMES_THE_CALENDAR if holds("for_the_calendar", clause.text) and not clause.exact else 0.0
    return Reading(call, label(tx, "to_calendar"), evidence, doubt=doubt, for_model=for_model)


def _occurrence(tx: Tx, found: Found, thing: Thing) -> str:
    """The id of the occurrence that is meant: on the day named, in view, or else the next."""
    shown = (ref.partition(":")[2] for ref in found.shown if ref.startswith(f"{thing.ref}-"))
    wanted = found.description
    if wanted.points and (seen := next(shown, "")):
        return seen
    day = (
        wanted.clock.start.replace(hour=0, minute=0)
        if wanted.clock and wanted.clock.start and wanted.clock.has_date
        else tx.now
    )
    start = next(iter(thing.times(*(wanted.period or (day, day + _LOOK_AHEAD)))), None)
    return f"{thing.id}-{int(start.timestamp())}" if start else thing.title


def _events(clause: Clause, words: str) -> Found | None:
    """None where the words are likelier to mean something else."""
    found = clause.lookup.find(words, ("event",) if clause.exact else _KINDS)
    if found.things and not found.only("event").things:
        return None
    wanted = found.description
    if wanted.sort not in ("", "event") or (wanted.every and not wanted.sort and not clause.exact and not wanted.terms):
        return None
    return found.only("event")


def _none_such(tx: Tx, words: str) -> Reading:
    return Reading(Call.of(change.no_such_event, words=words), evidence=NAMES_NOTHING, missing=True)


@feature.intent("event.move")
def read_move(tx: Tx, clause: Clause) -> Reading | None:
    if "noun" in clause.slots or (move := changes.move_in(tx, clause)) is None:
        return None
    if (found := _events(clause, move.what)) is None:
        return None
    if not found.sure or (move.follows and found.things[0] not in clause.lookup.in_view):
        return None if found.description.points and not found.description.sort else _none_such(tx, move.what)
    event = _occurrence(tx, found, found.things[0]) if len(found.things) == 1 else move.what
    time = move.time
    if move.shift and (start := next(iter(found.things[0].times(tx.now, tx.now + _LOOK_AHEAD)), None)):
        stamp = event.rpartition("-")[2]
        start = start.fromtimestamp(int(stamp), tx.zone) if stamp.isdecimal() else start
        moved = slots.later(start, move.shift)
        time = (moved.date() if start == slots.midnight(start) and not move.shift % slots.DAY else moved).isoformat()
    if not time:
        return None
    call = Call.of(change.move_event, event=event, when=time)
    return Reading(call, label(tx, "move", text=found.things[0].title), evidence_of(clause, found), leans=move.follows)


@feature.intent("event.cancel")
def read_cancel(tx: Tx, clause: Clause) -> Reading | None:
    words = remove("from_calendar", changes.thing_words(clause))
    clears = holds("whole_calendar", words)
    if "noun" in clause.slots or (found := _events(clause, words)) is None:
        return None
    wanted = found.description
    if not found.sure:
        return None if wanted.points and not (wanted.sort or clause.exact) else _none_such(tx, words)
    titles = tx.t("common.list_gap").join(each.title for each in found.things)
    if len(found.things) > 1 and (found.together or clears):
        call = Call.of(change.cancel_events, events=[_occurrence(tx, found, each) for each in found.things])
    else:
        event = _occurrence(tx, found, found.things[0]) if len(found.things) == 1 else words
        call = Call.of(change.cancel_event, event=event, whole_series=wanted.every and not wanted.period)
    return Reading(call, label(tx, "cancel", text=titles), evidence_of(clause, found))


@feature.intent("event.rename")
def read_rename(tx: Tx, clause: Clause) -> Reading | None:
    rename = changes.rename_in(tx, clause, (*_KINDS, "item"))
    if rename is None or not rename[0].sure or len(things := rename[0].only("event").things) != 1:
        return None
    title = rename[1](things[0])
    call = Call.of(change.rename_event, event=_occurrence(tx, rename[0], things[0]), title=title)
    return Reading(call, label(tx, "rename", text=title), evidence_of(clause, rename[0]))


def hear_working_hours(tx: Tx, text: str) -> Call | None:
    said = match("working_hours", strip(text, "opening", "closing"))
    if said and when.clock_range(said["hours"]):
        return Call.of(free_time.set_working_hours, hours=said["hours"]).with_intent("agenda.hours")
    return None


def hear_event_answer(tx: Tx, text: str) -> Call | None:
    asked = tx.asked(tool_name(create.create_event))
    if asked is not None and isinstance(slot := slots.find(text, tx.frame), slots.Slot) and not slot.rest:
        return Call.of(create.create_event, **asked, when=text).with_intent(CREATE)
    return None


def hear_calendar_file(tx: Tx, text: str) -> Call | None:
    sent = tx.message.attachments if tx.message else []
    return Call.of(files.import_calendar).with_intent("calendar.import") if any(map(files.is_calendar, sent)) else None
