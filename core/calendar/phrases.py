"""The fast path: which messages are about the calendar."""

import re

from core import locale, when
from core.calendar import slots
from core.calendar.tools import change
from core.calendar.tools.agenda import show_agenda, show_next_event
from core.calendar.tools.create import ask_event_time, create_event
from core.calendar.tools.files import import_calendar, is_calendar
from core.calendar.tools.free_time import check_if_free, find_free_time, set_working_hours
from core.reminders.tools.browse import list_reminders
from core.store.messages import latest_before
from core.tools import Call, Feature, Tx, tool_name

feature = Feature()

_LONGEST = 400
_CREATE = "event.create"


@feature.command("agenda", "calendar.agenda_help")
def agenda_command(tx: Tx, words: str) -> Call:
    return Call.of(show_agenda, when=words).with_intent("agenda")


def _asking(tx: Tx, text: str) -> Call | None:
    if locale.hear("calendar.next", text) is not None:
        return Call.of(show_next_event).with_intent("agenda")
    for heard in locale.hear_all("calendar.agenda", text):
        if slots.period(heard.get("when", ""), tx.frame):
            return agenda_command(tx, heard.get("when", ""))
    for heard in locale.hear_all("calendar.free", text):
        words = f"{heard.get('when', '')} {heard.get('more', '')}".strip()
        length, period = slots.without_length(words)
        length = when.duration(heard["length"]) if heard.get("length") else length
        if (heard.get("length") and not length) or (length and length > slots.DAY):
            continue
        if not period or slots.period(period, tx.frame):
            minutes = max(int(length.total_seconds() // 60), 1) if length else 30
            return Call.of(find_free_time, when=period, minutes=minutes).with_intent("agenda.free")
        if isinstance(slot := slots.find(words, tx.frame), slots.Slot) and not (slot.rest or slot.rule):
            return Call.of(check_if_free, when=words).with_intent("agenda.free")
    return None


def _adding(tx: Tx, words: str, *, timed: bool = False) -> Call | None:
    if locale.hear("calendar.more_to_do", words) is not None:
        return None
    slot = slots.find(words, tx.frame)
    title = (locale.hear("calendar.title", slot.rest if isinstance(slot, slots.Slot) else words) or {}).get("title")
    if not title or locale.hear("calendar.it", title) is not None:
        return None
    if isinstance(slot, slots.Slot):
        # A time that is left in the title, as in "a Monday meeting at 1", was not understood.
        left = when.find(title, tx.frame)
        unsure = (timed and (slot.all_day or when.period(title, tx.frame))) or (left and re.search(r"\d", left.words))
        return None if unsure else Call.of(create_event, title=title, when=words, loose=True).with_intent(_CREATE)
    if timed:
        return None
    if slot in ("past", "impossible"):
        return Call.of(create_event, title=title, when=words, loose=True).with_intent(_CREATE)
    return Call.of(ask_event_time, title=title).with_intent(_CREATE)


def _changing(tx: Tx, text: str) -> Call | None:
    """Without the word "calendar", only where the words name an event that exists."""
    for heard in locale.hear_all("calendar.move", text):
        found = change.matching(tx, heard["event"])
        if found and isinstance(slots.find(heard["when"], tx.frame, found[0].at), slots.Slot):
            event = found[0].id if len(found) == 1 else heard["event"]
            return Call.of(change.move_event, event=event, when=heard["when"]).with_intent("event.move")
    for name, sign in (("later", 1), ("earlier", -1)):
        heard = locale.hear(f"calendar.shift_{name}", text) or {}
        if heard and (by := when.duration(heard["by"])) and len(found := change.matching(tx, heard["event"])) == 1:
            start = slots.later(found[0].at.start, sign * by)
            moment = start.date() if found[0].at.all_day else start
            return Call.of(change.move_event, event=found[0].id, when=moment.isoformat()).with_intent("event.move")
    if heard := locale.hear("calendar.cancel", text) or {}:
        found = change.matching(tx, heard["event"])
        if found or heard.get("calendar"):
            event = found[0].id if len(found) == 1 else heard["event"]
            return Call.of(change.cancel_event, event=event, whole_series=bool(heard.get("all"))).with_intent(
                "event.cancel"
            )
    return None


def hear_calendar(tx: Tx, text: str) -> Call | None:
    if len(text) > _LONGEST:
        return None
    if heard := locale.hear("calendar.add", text):
        # In "add morning run to my calendar tomorrow at 7", the morning is part of the name.
        apart = when.read(heard.get("more", ""), tx.frame)
        if apart.has_date and apart.has_time and locale.hear("calendar.more_to_do", heard["what"]) is None:
            length, what = slots.without_length(heard["what"])
            if not length and (title := (locale.hear("calendar.title", what) or {}).get("title")):
                return Call.of(create_event, title=title, when=heard["more"]).with_intent(_CREATE)
        return _adding(tx, f"{heard['what']} {heard.get('more', '')}".strip())
    heard = locale.hear("calendar.working_hours", text)
    if heard and when.clock_range(heard["hours"]):
        return Call.of(set_working_hours, **heard).with_intent("agenda.hours")
    return _asking(tx, text) or _changing(tx, text)


def hear_other_day(tx: Tx, text: str) -> Call | None:
    """After a look at one day, "and Sunday?" asks the same of another."""
    heard = locale.hear("calendar.other_day", text) if len(text) <= _LONGEST else None
    if heard is None or tx.message is None or not slots.period(heard["when"], tx.frame):
        return None
    earlier = next((each for each in latest_before(tx.db, tx.message, 3) if each.from_person), None)
    intent = earlier.intent if earlier else None
    if intent == "reminder.list":
        return Call.of(list_reminders, about=heard["when"]).with_intent(intent)
    if intent == "agenda.free":
        return Call.of(find_free_time, when=heard["when"], minutes=30).with_intent(intent)
    return agenda_command(tx, heard["when"]) if intent in ("agenda", "today") else None


def hear_event_answer(tx: Tx, text: str) -> Call | None:
    asked = tx.asked(tool_name(create_event))
    if asked is not None and isinstance(slot := slots.find(text, tx.frame), slots.Slot) and not slot.rest:
        return Call.unchecked(create_event, **(asked | {"when": text})).with_intent(_CREATE)
    return None


def hear_booking(tx: Tx, text: str) -> Call | None:
    """ "Schedule a call with Sam at 3" may ask for an invitation too, so a model has it first."""
    heard = locale.hear("calendar.book", text) if len(text) <= _LONGEST else None
    return _adding(tx, f"{heard['what']} {heard.get('more', '')}".strip(), timed=True) if heard else None


def hear_calendar_file(tx: Tx, text: str) -> Call | None:
    files = tx.message.attachments if tx.message else []
    return Call.of(import_calendar).with_intent("calendar.import") if any(map(is_calendar, files)) else None
