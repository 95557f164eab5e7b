"""Reads a request for a reminder, an alarm or a timer, and an errand that asks for none by name."""

from collections.abc import Sequence
from dataclasses import replace

from core import when
from core.reminders.ahead import request_ahead
from core.reminders.leads import LeadRequest, find_lead
from core.reminders.models import Sort
from core.reminders.requests import (
    ReminderRequest,
    after_context,
    find_time,
    following,
    from_body,
    left_over,
    sort_of,
    subject_of,
    timer_length,
    without_priority,
)
from core.reminders.tools.create import ask_anchor_time, set_reminder, set_reminders
from core.tools import Call, Feature, Tx
from core.understanding import Clause, Reading, begins, ends, find, holds, is_a, join, label, match, remove, strip
from core.understanding.clauses import is_only_time, is_pasted, is_question, names_a_clock, pieces
from core.understanding.templates import match_all
from core.understanding.text import words_of

feature = Feature()

CREATE = "reminder.create"
_TIMED, _AT_A_CLOCK, _UNTIMED = 0.12, 0.25, -0.35
"""Evidence for an errand. With no time, "call Mum" may as well be meant for now, or for someone else."""
_BRIEF = 0.08
"""More evidence: beside the time of day there is one short phrase, as in a diary."""


def call_for(requests: Sequence[ReminderRequest], origin: int | None = None) -> Call:
    items = [each.args | ({"origin": origin} if origin else {}) for each in requests]
    call = Call.unchecked(set_reminder, **items[0]) if len(items) == 1 else Call.of(set_reminders, items=items)
    return call.with_intent(CREATE)


def _as_one(tx: Tx, calls: Sequence[Call]) -> Call:
    requests: list[ReminderRequest] = []
    for item in (item for call in calls for item in call.args.get("items", [call.args])):
        reading = when.Reading.from_json(item["reading"]) if item["reading"] else None
        request = ReminderRequest(item["text"], item["when"], reading, item["priority"], item["sort"], item["note"])
        request = replace(request, options=item.get("options", {}))
        requests.append(following(requests[-1].reading, request, tx.frame) if requests else request)
    return call_for(requests)


def _reading(tx: Tx, requests: Sequence[ReminderRequest], evidence: float = 0.0) -> Reading:
    first = requests[0]
    start = first.reading.start if first.reading else None
    shown = "" if not (start and first.reading) else tx.moment(start) if first.reading.has_time else tx.day(start)
    doubt = next(filter(None, (left_over(each, tx.frame) for each in requests)), None)
    return Reading(
        call_for(requests),
        label(tx, "remind", time=shown, text=first.text),
        evidence,
        doubt=tx.t(f"understanding.{doubt[0]}", words=doubt[1]) if doubt else "",
        for_model=any(each.note for each in requests),
        leans=not first.timed or not (first.text or first.sort != Sort.REMINDER),
        merge=_as_one,
    )


def _ahead_of(tx: Tx, clause: Clause, wanted: LeadRequest, base: ReminderRequest) -> Reading:
    """A reminder with a lead time, counted from a time in the message or from one of the person's things."""
    request = request_ahead(tx, clause.lookup, wanted, base)
    if request is None:
        text, lead, clock = wanted.subject, wanted.lead.length.total_seconds(), wanted.lead.clock
        call = Call.of(
            ask_anchor_time, text=text, anchor=wanted.anchor, lead=lead, clock=clock.isoformat() if clock else ""
        )
        return Reading(
            call.with_intent(CREATE),
            label(tx, "remind", time="", text=text or wanted.anchor),
            for_model=True,
            leans=True,
        )
    return replace(_reading(tx, [request]), leans=wanted.reading is None, doubt="")


def _slots_of(clause: Clause) -> dict[str, str]:
    """With no template, the word for what is wanted stands in for one."""
    if clause.matched:
        return clause.slots
    text = words_of(clause.plain)
    if span := next(find("noun", text), None) or next(find("remind", text), None) or next(find("tell", text), None):
        return {"before": strip(text.slice(0, span[0]), back="request_word"), "body": text.slice(span[1])}
    return {"body": strip(clause.plain, "request_word")}


def _sort(clause: Clause, slots: dict[str, str]) -> tuple[Sort, bool]:
    """From the words that the slots leave, so that "remind me to set an alarm" is a reminder. Also whether to wake."""
    frame = clause.text
    for words in sorted(slots.values(), key=len, reverse=True):
        frame = frame.replace(words, " ", 1)
    if "timer" in slots:
        return Sort.TIMER, False
    waking = holds("waking_word", frame) or (not clause.matched and holds("waking_word", clause.text))
    return Sort.ALARM if waking and sort_of(frame) == Sort.REMINDER else sort_of(frame), waking


def requests_of(tx: Tx, before: str, body: str, base: ReminderRequest, *, waking: bool) -> list[ReminderRequest]:
    frame = tx.frame
    if not before:
        return from_body(body, frame, base, waking=waking)
    if is_only_time(before, frame):
        found = when.find(before, frame)
        if found and is_a("errand_word", body):
            # In "六点提醒我下班" and "at 10pm remind me bedtime", the second time word is the subject.
            return [replace(base, text=body, words=found.words, reading=found.reading)]
        return from_body(join(before, body), frame, base, waking=waking)
    parts = match("last_clause", before)
    if parts and is_only_time(parts["time"], frame):
        before, body = parts["context"], join(parts["time"], body)
    if base.sort != Sort.REMINDER and not find_time(body, frame, base.sort):
        return from_body(join(remove("obligation", before), body), frame, base, waking=waking)
    return [after_context(before, body, frame, base, waking=waking)]


def _ordered(clause: Clause) -> bool:
    """By a noun, as in "set a reminder", and not by "remind me"."""
    return not holds("remind", clause.text) or "middle" in clause.slots


def _is_not_asking(clause: Clause) -> bool:
    """By the words ahead of the one that asks: "don't set an alarm", "he reminded me", "did I set a timer"."""
    text = words_of(clause.plain)
    cue = min((start for name in ("remind", "tell", "wake", "noun") for start, _ in find(name, text)), default=0)
    ahead = text.slice(0, cue)
    changes_one = not holds("remind", clause.text) and begins("changing_one", clause.plain)
    if is_a("sending_one", ahead) and not holds("me", ahead):
        return True
    not_ours = holds("not_ours", clause.text) and not (
        holds("remind", clause.text) or holds("reminder_noun", clause.text)
    )
    if changes_one or not_ours or holds("reported", text.slice(0, cue + 2 * bool(cue))):
        return True
    if not holds("remind", clause.text) and is_question(clause.plain) and not holds("favour", clause.text):
        return begins("question_opening", clause.plain) or not clause.exact
    return not text.pauses_at(cue) and ends("not_asking", strip(ahead, back="ahead_of_asking"))


def _only_looks_like_one(clause: Clause, body: str, first: ReminderRequest) -> bool:
    """Such as "remind me where I parked" and "remind me of my wifi password"."""
    if first.sort == Sort.REMINDER and (begins("asking_back", body) or holds("asking_back_inside", body)):
        return not (holds("when_to", body) or (first.timed and begins("asking_when_due", body))) and not begins(
            "place_or_moment", body
        )
    if "timer" in clause.slots or (first.sort == Sort.ALARM and holds("asking_back", body)):
        return not first.timed
    return not first.timed and bool(first.text) and is_a("recalling", body)


def _without_for(tx: Tx, body: str) -> str:
    """ "For 7" is no time to the grammar, since elsewhere it is a length or a number of people."""
    for spoken in match_all("for_a_time", body):
        for lead in ("on",) if ends("number_ending", spoken["time"]) else ("at", "on"):
            if is_only_time(f"{lead} {spoken['time']}", tx.frame):
                return join(lead, spoken["time"], spoken.get("more", ""))
    return body


def _puts_off(tx: Tx, clause: Clause, body: str) -> bool:
    """ "No answer, remind me again at 3" is about the alert that has just rung."""
    if not holds("again", clause.text) or from_body(remove("again", body), tx.frame)[0].text:
        return False
    return any(each.rung_at for each in clause.lookup.in_view)


def _cuts_a_time(tx: Tx, clause: Clause) -> bool:
    """The 上 of 周六上午 also means "set", as in 上闹钟."""
    before = clause.slots.get("before", "")
    if not before or before.isascii() or "middle" not in clause.slots:
        return False
    at = clause.plain.find(before) + len(before)
    return any(each.start < at < each.end for each in when.mentions(clause.plain, tx.frame))


@feature.intent(CREATE)
def read_request(tx: Tx, clause: Clause) -> Reading | None:
    slots = _slots_of(clause)
    sort, waking = _sort(clause, slots)
    priority, before = without_priority(strip(slots.get("before", ""), "opening", "lead_in"))
    level, middle = without_priority(slots.get("middle", ""))
    # In 定一个小时的计时器, the 一个 that the template took is the number of hours.
    middle = f"一个{middle}" if begins("hour_word", middle) and f"一个{middle}" in clause.text else middle
    body = slots.get("timer") or slots.get("body", "")
    if (
        holds("remind", before)
        or (begins("me", body) and holds("remind", clause.text) and not clause.exact)
        or _is_not_asking(clause)
        or _cuts_a_time(tx, clause)
    ):
        return None
    if (
        clause.matched
        and not clause.exact
        and (holds("noun", middle) or (middle.isascii() and len(words_of(middle)) > 4))
    ):
        return None
    if clause.matched and (holds("names_another_request", middle) or begins("noun_goes_on", body)) and _ordered(clause):
        return None
    body = body if sort == Sort.TIMER else _without_for(tx, body)
    # In "a 4:30 alarm, the car comes at 5", the second time is a reason.
    reason = sort == Sort.ALARM and names_a_clock(middle, tx.frame) and names_a_clock(body, tx.frame)
    reason = reason and not begins("joint", body) and not is_only_time(body, tx.frame)
    base, body = ReminderRequest(priority=priority or level, sort=sort), middle if reason else join(middle, body)
    if sort == Sort.TIMER and middle and slots.get("body", "").isdecimal():
        body = join(f"{slots['body']} minutes", middle)
    if sort != Sort.TIMER and (wanted := find_lead(before, body, tx.frame)):
        return _ahead_of(tx, clause, wanted, base) if clause.matched or holds("asking_by_name", clause.text) else None
    requests = requests_of(tx, before, body, base, waking=waking)
    first = requests[0]
    if _only_looks_like_one(clause, body, first) or (before and _puts_off(tx, clause, body)):
        return None
    told = holds("tell", clause.text) and not holds("remind", clause.text) and not holds("noun", clause.text)
    by_length = not first.timed and holds("length", clause.text) and not holds("remind", clause.text)
    if by_length and (length := timer_length(join(before, body), tx.frame)):
        # "Pasta 11 min" and "napping for an hour, wake me" name a length, and no time.
        name = subject_of(strip(length.rest, "label_edge", "label_edge"))
        first = ReminderRequest(name, length.words, length.reading, sort=Sort.ALARM if waking else Sort.TIMER)
        requests = [first]
    if told and sort == Sort.REMINDER and first.timed and not first.text and first.reading and first.reading.has_time:
        # "Ping me in an hour" has no subject to ask for.
        requests = [replace(first, sort=Sort.ALARM)]
    weak = not clause.exact and not first.timed and not holds("noun", clause.text) and not holds("remind", clause.text)
    named = first.timed and holds("asking_by_name", clause.text)
    weak |= told and holds("tell_about", clause.text)
    reading = _reading(tx, requests, _UNTIMED if weak else _TIMED if named else 0.0)
    return replace(reading, for_model=reading.for_model or (not first.timed and begins("of", body)))


@feature.intent("reminder.errand")
def read_errand(tx: Tx, clause: Clause) -> Reading | None:
    asks = clause.text.endswith("?") or begins("question_opening", clause.plain) or begins("favour", clause.text)
    if asks or begins("asking_to_see", clause.plain) or is_pasted(clause.text) or holds("asking_by_name", clause.text):
        return None
    body = clause.slots.get("body") or strip(clause.text, "greeting")
    requests = from_body(body, tx.frame)
    first = requests[0]
    if not first.text or (first.reading and first.reading.problem == "past"):
        return None
    elsewhere = holds("for_the_calendar", clause.text) or begins("booking_now", clause.plain)
    if elsewhere or holds("hedge", clause.text) or (ends("to", first.text) and begins("action_word", first.text)):
        # What is left of "move the dentist to Friday" is no errand, and "a table for 7" is to be booked now.
        return _reading(tx, requests, _UNTIMED)
    if not (first.timed and first.reading):
        return _reading(tx, requests, _UNTIMED / 2 if clause.matched else _UNTIMED)
    exact = names_a_clock(first.words, tx.frame) or first.reading.relative
    brief = len(pieces(words_of(first.text))) == 1 and not holds("me", first.text)
    brief &= not begins("event_verb", first.text)
    reading = _reading(tx, requests, _AT_A_CLOCK + _BRIEF * brief if exact else _TIMED)
    asks_more = holds("wish", first.text) or (holds("me", first.text) and holds("more_to_do", first.text))
    reading = replace(reading, for_model=reading.for_model or (asks_more and not brief))
    return replace(reading, is_appointment=exact and first.reading.has_date and not first.reading.rule)
