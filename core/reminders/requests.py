"""Taking apart a request for a reminder, an alarm or a timer: subject, time and priority. No query is made here."""

import re
from dataclasses import dataclass, replace
from typing import Any

from core import locale, when
from core.reminders.reminder import Sort

_PRIORITIES = ("P3", "P2", "P0", "important")
_EDGES = " \t\n,，、;；:：。—–"
_MOST_CLAUSES = 40


@dataclass(frozen=True)
class Request:
    text: str = ""
    words: str = ""
    reading: when.Reading | None = None
    priority: str | None = None
    sort: Sort = Sort.REMINDER
    sure: bool = True
    """All of it was understood. If not, a model does better, where there is one."""
    note: str = ""

    @property
    def args(self) -> dict[str, Any]:
        reading = self.reading.to_json() if self.reading else ""
        plain = {"text": self.text, "when": self.words, "reading": reading}
        return plain | {"priority": self.priority, "sort": self.sort, "note": self.note}


def hear(name: str, text: str) -> dict[str, str] | None:
    return locale.hear(f"reminder_talk.{name}", text)


def says(name: str, text: str) -> bool:
    return hear(name, text) is not None


def plainly(text: str) -> str:
    """Without "could you please" and "thanks"."""
    return (hear("polite", text) or {}).get("text", text)


def sort_of(noun: str) -> Sort:
    return next((sort for sort in (Sort.TIMER, Sort.ALARM) if says(f"{sort}_word", noun)), Sort.REMINDER)


def _join(*pieces: str, gap: str = " ") -> str:
    text = ""
    for piece in filter(None, pieces):
        chinese = bool(text) and text[-1] >= "\u2e80" and piece[0] >= "\u2e80"
        text += ({" ": "", ", ": "，"}[gap] if chinese else gap if text else "") + piece
    return text


def subject_of(text: str) -> str:
    heard = hear("subject", text.strip(_EDGES))
    subject = (heard["text"] if heard else text).strip(_EDGES)
    if quoted := re.fullmatch(r"""["“「'‘]([^"“”「」]+)["”」'’]""", subject):
        subject = quoted[1]
    return "" if says("no_subject", subject) else subject


def _without_priority(text: str) -> tuple[str | None, str]:
    if says("priority_word", text):
        for name in _PRIORITIES:
            if (heard := hear(name.lower(), text)) is not None:
                return name, heard.get("rest", "")
    return None, text


def _find(text: str, frame: when.Frame, sort: Sort, *, waking: bool = False) -> when.Found | None:
    """With the word that lets the grammar take "for 7" or "10 minutes" as a time."""
    if sort == Sort.REMINDER:
        return when.find(text, frame)
    text = locale.without("reminder_talk.ringing_words", text).strip(_EDGES)
    if sort == Sort.TIMER and (length := hear("length", text)):
        # A timer's bare number is minutes.
        for words in (f"in {length['length']}", f"{length['length']}后", f"in {length['length']} minutes"):
            if (reading := when.read(words, frame)).relative:
                return when.Found(reading, words, "")
    lead = "wake" if waking else sort.value
    for attempt in (f"{lead} {text}", f"{text} {lead}", f"{lead} at {text}"):
        if found := when.find(attempt, frame):
            return replace(found, rest=re.sub(rf"^{lead}(?: at\b)?|{lead}$", "", found.rest).strip())
    return None


def _only_time(text: str, frame: when.Frame) -> bool:
    found = when.find(text, frame)
    return found is not None and not subject_of(found.rest)


def _one(text: str, frame: when.Frame, base: Request, *, waking: bool = False) -> Request:
    found = _find(text, frame, base.sort, waking=waking)
    rest = found.rest if found else text
    if base.sort != Sort.REMINDER:
        rest = (hear("label", locale.without("reminder_talk.ringing_words", rest)) or {}).get("text", rest)
        if found and base.sort == Sort.ALARM and not waking and not subject_of(rest):
            # An alarm with no purpose is for waking up.
            found = _find(found.words, frame, base.sort, waking=True) or found
    priority, rest = (base.priority, rest) if base.priority else _without_priority(rest)
    subject = subject_of(rest)
    if found and says("dangling", subject) and text.endswith(found.words):
        # In "the rent is due on Friday", the time is part of what is to be said.
        subject = subject_of(text)
    # "When I get home" and "before my flight" are times that only the person, or a model, can work out.
    timed = found is not None and found.reading.start is not None
    if found and (not timed or says("lead_time", found.words)) and says("anchored", subject_of(text)):
        found, timed, subject = None, False, subject_of(text)
    anchored = says("anchored", subject) or (not timed and says("conditional", subject))
    return replace(
        base,
        text=subject,
        words=found.words if found else "",
        reading=found.reading if found else None,
        priority=priority,
        sure=base.sure and not anchored and not says("second_request", subject),
        note="reminders.only_by_time" if anchored else "",
    )


def _clauses(text: str) -> list[str]:
    """Each with the joint that stands before it, so that they can be put together again."""
    starts = [0, *(match.start() for match in locale.find_all("reminder_talk.joint", text))][:_MOST_CLAUSES]
    return [text[start:end] for start, end in zip(starts, [*starts[1:], len(text)], strict=True) if start < end]


def _unjoined(clause: str) -> str:
    return (hear("after_joint", clause) or {}).get("text", clause)


def _following(earlier: Request, later: Request, frame: when.Frame) -> Request:
    """In "tomorrow at 9 to call Ann and at 3 to call Bo", the second time is tomorrow's too."""
    first, second = earlier.reading, later.reading
    if not (first and first.start and second and second.has_time) or second.has_date or second.rule or second.relative:
        return later
    if first.rule and second.start and (rule := when.at_time(first.rule, second.start.time())):
        start = next(when.occurrences(rule, frame.now, frame.zone), None)
        return replace(later, reading=when.Reading(start, True, rule=rule)) if start else later
    reading = when.read(later.words, frame, base=first.start) if first.has_date else second
    return replace(later, reading=replace(reading, has_date=first.has_date)) if reading.start else later


def _series(text: str, frame: when.Frame, base: Request) -> list[Request] | None:
    """Several under one "remind me", where each has a time of its own and all are built alike."""
    groups: list[str] = []
    timed = False
    for clause in _clauses(text):
        own = _find(_unjoined(clause), frame, base.sort) is not None
        if not groups or (own and timed):
            groups.append(_unjoined(clause))
        else:
            groups[-1] += clause
        timed = timed or own
    parts = [_one(group, frame, base) for group in groups]
    if len(parts) < 2 or not all(part.reading and part.reading.problem in ("", "past") for part in parts):
        return None
    shapes = [(subject_of(group), part.words) for group, part in zip(groups, parts, strict=True)]
    leading = all(group.startswith(words) for group, words in shapes)
    trailing = all(
        group.endswith(words) and not says("describing", group.removesuffix(words)) for group, words in shapes
    )
    repeated_to = all(says("own_to", group) for group in groups[1:])
    if not (leading or trailing or repeated_to or base.sort != Sort.REMINDER):
        return None
    shared = next((part.text for part in parts if part.text), "") if base.sort == Sort.REMINDER else ""
    for index, part in enumerate(parts):
        part = replace(part, text=part.text or shared)
        parts[index] = _following(parts[index - 1], part, frame) if index else part
    return parts


def from_body(body: str, frame: when.Frame, base: Request | None = None, *, waking: bool = False) -> list[Request]:
    """What follows "remind me" or `/remind`."""
    base = base or Request()
    priority, body = _without_priority(body)
    base = replace(base, priority=priority or base.priority)
    whole = _one(body, frame, base, waking=waking)
    if whole.reading and len(_clauses(body)) > 1 and _find(whole.text, frame, base.sort):
        if series := _series(body, frame, base):
            return series
        return [replace(whole, sure=whole.sure and not says("joined_time", whole.text))]
    return [whole]


def _after_a_clause(before: str, body: str, frame: when.Frame, base: Request) -> Request:
    """Such as "the meeting is at 3, remind me ten minutes before"."""
    event = when.find(before, frame)
    if event and (early := hear("early", body)):
        for words in (f"{early['length']} before {event.words}", f"{event.words}提前{early['length']}"):
            if (reading := when.read(words, frame)).problem not in ("unknown", "vague"):
                return replace(
                    base, text=_join(before, subject_of(early["rest"]), gap=", "), words=words, reading=reading
                )
    own = _one(body, frame, base)
    if event and not (own.reading and own.reading.start):
        own = replace(own, words=event.words, reading=event.reading, sure=own.sure and not own.words)
        before = before if says("dangling", event.rest) else event.rest
    elif event and own.reading and not own.reading.has_date and not own.reading.relative:
        both = when.read(_join(event.words, own.words), frame)
        # "Tomorrow is the exam, remind me at 8" may mean either day.
        own = replace(own, reading=replace(both, alternatives=(own.reading,)), sure=False) if both.start else own
    return replace(own, text=_join(subject_of(before), own.text, gap=", "), sure=own.sure and not own.text)


def _single(text: str, frame: when.Frame) -> list[Request]:
    text = plainly(text)
    if says("no_request", text):
        return []
    for form in ("asked", "ordered", "woken", "timed", "named", "told"):
        for heard in locale.hear_all(f"reminder_talk.{form}", text):
            if requests := _in_form(form, heard, frame):
                return requests
    return []


def _in_form(form: str, heard: dict[str, str], frame: when.Frame) -> list[Request]:
    sort = {"woken": Sort.ALARM, "timed": Sort.TIMER}.get(form) or sort_of(heard.get("noun", ""))
    priority, before = _without_priority(heard.get("before", "").strip(_EDGES))
    before = "" if says("only_polite", before) else before
    named, middle = _without_priority(heard.get("middle", ""))
    if sort != Sort.REMINDER and says(
        "other_alarm", _join(before, middle, heard.get("noun", ""), heard.get("body", ""))
    ):
        return []
    base, body = Request(priority=priority or named, sort=sort), heard.get("body", "")
    if middle and sort == Sort.REMINDER and "whole" not in heard and not _only_time(middle, frame):
        # "A dentist reminder", but not "a good reminder of how far we came".
        if says("not_a_request", body):
            return []
        base = replace(base, sure=False)
    if before and not middle and says("is_an_errand", body) and (found := when.find(before, frame)) and not found.rest:
        # In "六点提醒我下班" and "at 10pm remind me bedtime", the second time word is the subject.
        return [replace(base, text=body, words=found.words, reading=found.reading)]
    if before and not _only_time(before, frame):
        if not (heard.get("pause") or says("lead_in", before)) or says("question", body) or says("reported", before):
            return []
        if early := hear("early_before", before):
            before, body = early["event"], _join(early["early"], body)
        elif (last := hear("last_clause", before)) and _only_time(last["time"], frame):
            before, body = last["event"], _join(last["time"], body)
        requests = [_after_a_clause(before, _join(middle, body), frame, base)]
    else:
        requests = from_body(_join(before, middle, body), frame, base, waking=form == "woken")
    first = requests[0]
    timed = first.reading is not None and first.reading.problem != "vague"
    if form == "told":
        # "Tell me tomorrow's weather" is no reminder.
        found = when.find(_join(before, body), frame)
        if not (timed and found and says("errand", found.rest)):
            return []
        # "Ping me in an hour" has no subject to ask for.
        return (
            requests
            if first.text
            else [replace(first, sort=Sort.ALARM if first.reading and first.reading.has_time else sort)]
        )
    if form == "timed":
        return requests if timed else []
    if form == "named" and (says("plural", heard["noun"]) or not (timed or says("headed", body))):
        return []
    if form == "woken" and not timed and first.text:
        return []
    if sort == Sort.REMINDER and says("question", body):
        return requests if timed and says("when_it_is", body) else []
    if form == "asked" and says("recalling", body) and first.text and not timed:
        return []
    if form == "asked" and not timed and says("not_a_request", body) and first.text:
        # "Remind me of the wedding" may as well be a question.
        return [replace(first, sure=False)]
    return requests


def requests_in(text: str, frame: when.Frame) -> list[Request]:
    """All that a message asks to be reminded of; none where it is about something else."""
    clauses = _clauses(text)
    if sum(says("asks", clause) for clause in clauses) > 1:
        groups, held = [""], ""
        for clause in clauses:
            if says("asks", clause) and says("asks", groups[-1]):
                groups.append("")
            if not says("asks", clause) and says("asks", groups[-1]) and _only_time(_unjoined(clause), frame):
                # It belongs to the request that follows, if one does.
                held += clause
            else:
                groups[-1], held = groups[-1] + held + clause, ""
        groups[-1] += held
        each = [_single(_unjoined(group), frame) for group in groups]
        if all(each):
            return [request for requests in each for request in requests]
    return _single(text, frame)


def guess(text: str, frame: when.Frame) -> list[Request]:
    """With no model to ask: an alarm or timer that is named with a time, in a sentence of no known form."""
    heard = hear("loose", text)
    if heard is None or says("other_alarm", text) or says("loose_not", text) or says("no_request", text):
        return []
    sort = sort_of(heard["noun"])
    if sort == Sort.REMINDER:
        return from_body(heard["body"], frame) if says("loose_wish", text) else []
    found = _find(_join(heard["before"], heard["body"]), frame, sort) or when.find(text, frame)
    if found is None and sort == Sort.TIMER:
        lengths = (_find(match[0], frame, sort) for match in locale.find_all("reminder_talk.a_length", text))
        found = next(filter(None, lengths), None)
    if found and found.reading.start:
        return [Request("", found.words, found.reading, sort=sort)]
    return [Request(sort=sort)] if says("loose_wish", text) else []
