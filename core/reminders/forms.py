"""The forms of sentence that ask for a reminder, an alarm or a timer, and what only looks like one."""

from dataclasses import replace

from core import locale, when
from core.reminders.models import Sort
from core.reminders.requests import (
    EDGES,
    NewReminder,
    clauses_of,
    find_time,
    from_body,
    hear,
    join,
    one_request,
    only_time,
    plainly,
    says,
    sort_of,
    subject_of,
    tidy,
    unjoined,
    without_priority,
)


def _after_a_clause(before: str, body: str, frame: when.Frame, base: NewReminder) -> NewReminder:
    """Such as "the meeting is at 3, remind me ten minutes before"."""
    event = when.find(before, frame)
    if event and (early := hear("early", body)):
        for words in (f"{early['length']} before {event.words}", f"{event.words}提前{early['length']}"):
            if (reading := when.read(words, frame)).problem not in ("unknown", "vague"):
                return replace(
                    base, text=join(before, subject_of(early["rest"]), gap=", "), words=words, reading=reading
                )
    own = one_request(body, frame, base)
    if event and not (own.reading and own.reading.start):
        own = replace(own, words=event.words, reading=event.reading, sure=own.sure and not own.words)
        before = before if says("dangling", event.rest) else event.rest
    elif event and own.reading and not own.reading.has_date and not own.reading.relative:
        both = when.read(join(event.words, own.words), frame)
        # "Tomorrow is the exam, remind me at 8" may mean either day.
        own = replace(own, reading=replace(both, alternatives=(own.reading,)), sure=False) if both.start else own
    return replace(own, text=join(subject_of(before), own.text, gap=", "), sure=own.sure and not own.text)


def _single(text: str, frame: when.Frame) -> list[NewReminder]:
    text = plainly(text)
    if says("no_request", text):
        return []
    for form in ("asked", "ordered", "woken", "timed", "named", "told"):
        for heard in locale.hear_all(f"reminder_talk.{form}", text):
            if requests := _in_form(form, heard, frame):
                return requests
    return []


def _opens_with_time(text: str, frame: when.Frame) -> bool:
    found = when.find(text, frame)
    return found is not None and found.reading.has_time and text.startswith(found.words)


def _in_form(form: str, heard: dict[str, str], frame: when.Frame) -> list[NewReminder]:
    sort = {"woken": Sort.ALARM, "timed": Sort.TIMER}.get(form) or sort_of(heard.get("noun", ""))
    priority, before = without_priority(heard.get("before", "").strip(EDGES))
    before = "" if says("only_polite", before) else before
    named, middle = without_priority(heard.get("middle", ""))
    if sort != Sort.REMINDER and says(
        "other_alarm", join(before, middle, heard.get("noun", ""), heard.get("body", ""))
    ):
        return []
    base, body = NewReminder(priority=priority or named, sort=sort), heard.get("body", "")
    if sort != Sort.TIMER and (asked := hear("for_a_time", body)) and _opens_with_time(f"at {asked['time']}", frame):
        # "For 7" is no time to the grammar, since elsewhere it is a length or a number of people.
        body = f"at {asked['time']}"
    if middle and sort == Sort.REMINDER and "whole" not in heard and not only_time(middle, frame):
        # "A dentist reminder", but not "a good reminder of how far we came".
        if says("not_a_request", body):
            return []
        base = replace(base, sure=False)
    if before and not middle and says("is_an_errand", body) and (found := when.find(before, frame)) and not found.rest:
        # In "六点提醒我下班" and "at 10pm remind me bedtime", the second time word is the subject.
        return [replace(base, text=body, words=found.words, reading=found.reading)]
    if before and not only_time(before, frame):
        if not (heard.get("pause") or says("lead_in", before)) or says("question", body) or says("reported", before):
            return []
        if early := hear("early_before", before):
            before, body = early["event"], join(early["early"], body)
        elif (last := hear("last_clause", before)) and only_time(last["time"], frame):
            before, body = last["event"], join(last["time"], body)
        requests = [_after_a_clause(before, join(middle, body), frame, base)]
    else:
        requests = from_body(join(before, middle, body), frame, base, waking=form == "woken")
    first = requests[0]
    timed = first.reading is not None and first.reading.problem != "vague"
    if form == "told":
        # "Tell me tomorrow's weather" is no reminder.
        found = when.find(join(before, body), frame)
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


def requests_in(text: str, frame: when.Frame) -> list[NewReminder]:
    """All that a message asks to be reminded of; none where it is about something else."""
    text = tidy(text)
    clauses = clauses_of(text)
    if sum(says("asks", clause) for clause in clauses) > 1:
        groups, held = [""], ""
        for clause in clauses:
            if says("asks", clause) and says("asks", groups[-1]):
                groups.append("")
            if not says("asks", clause) and says("asks", groups[-1]) and only_time(unjoined(clause), frame):
                # It belongs to the request that follows, if one does.
                held += clause
            else:
                groups[-1], held = groups[-1] + held + clause, ""
        groups[-1] += held
        each = [_single(unjoined(group), frame) for group in groups]
        if all(each):
            return [request for requests in each for request in requests]
    return _single(text, frame)


def guess(text: str, frame: when.Frame) -> list[NewReminder]:
    """With no model to ask: an alarm or timer that is named with a time, in a sentence of no known form."""
    heard = hear("loose", text)
    if heard is None or says("other_alarm", text) or says("loose_not", text) or says("no_request", text):
        return []
    sort = sort_of(heard["noun"])
    if sort == Sort.REMINDER:
        return from_body(heard["body"], frame) if says("loose_wish", text) else []
    found = find_time(join(heard["before"], heard["body"]), frame, sort) or when.find(text, frame)
    if found is None and sort == Sort.TIMER:
        lengths = (find_time(match[0], frame, sort) for match in locale.find_all("reminder_talk.a_length", text))
        found = next(filter(None, lengths), None)
    if found and found.reading.start:
        return [NewReminder("", found.words, found.reading, sort=sort)]
    return [NewReminder(sort=sort)] if says("loose_wish", text) else []
