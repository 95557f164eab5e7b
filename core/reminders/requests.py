"""Taking apart a request for a reminder, an alarm or a timer: subject, time and priority. No query is made here."""

import re
from dataclasses import dataclass, field, replace
from typing import Any

from core import when
from core.reminders.models import Sort
from core.understanding import begins, by_time, end_of, ends, find, holds, is_a, join, remove, strip, trim, words_of
from core.understanding.clauses import names_a_clock, quotes, without_reason

_END = 250


@dataclass(frozen=True)
class ReminderRequest:
    text: str = ""
    words: str = ""
    reading: when.Reading | None = None
    priority: str | None = None
    sort: Sort = Sort.REMINDER
    note: str = ""
    """The locale key of a remark for the confirmation."""
    options: dict[str, Any] = field(default_factory=dict)
    """The fields of `Options` that were asked for."""

    @property
    def timed(self) -> bool:
        return self.reading is not None and self.reading.start is not None

    @property
    def args(self) -> dict[str, Any]:
        reading = self.reading.to_json() if self.reading else ""
        plain: dict[str, Any] = {"text": self.text, "when": self.words, "reading": reading}
        plain |= {"options": self.options} if self.options else {}
        return plain | {"priority": self.priority, "sort": self.sort, "note": self.note}


def sort_of(text: str) -> Sort:
    """By the first of the nouns that the text holds."""
    words = words_of(text)
    found = ((start, sort) for sort in Sort for start, _ in find(f"{sort}_noun", words))
    return min(found, default=(0, Sort.REMINDER))[1]


def subject_of(text: str) -> str:
    """As a person would write it on a list."""
    words = words_of(text)
    start = 0 if begins("kept_opening", text) else end_of("subject_opening", words, 0)
    if words.with_numbers[start : start + 1] == ("2",) and begins("verb", words.slice(start + 1)):
        start += words.slice(start + 1).isascii()  # Short for "to".
    if start and words.words[start - 1] == "去" and not begins("verb", words.slice(start)):
        start -= 1  # 要去接人 needs no 去, and 要去银行 does.
    subject = strip(words.slice(start), back="subject_closing")
    if quoted := re.fullmatch(r"""["“「'‘]([^"“”「」]+)["”」'’]""", subject):
        return quoted[1]
    return "" if is_a("no_subject", subject) or not strip(subject, "says_nothing") else without_reason(subject)


def level_of(words: str) -> str:
    if digit := re.search(r"[0-3]", words):
        return f"P{digit[0]}"
    levels = {"low": "P3", "fyi": "P2", "urgent": "P0", "important": "important"}
    return next((level for name, level in levels.items() if holds(f"level_{name}", words)), "important")


def without_priority(text: str) -> tuple[str | None, str]:
    """A priority counts at either end, and not in "do something urgent" or "fix the P1"."""
    words = words_of(text)
    if end := end_of("priority_first", words, 0):
        return level_of(words.slice(0, end)), words.slice(end)
    if not (holds("level_word", text) or is_a("level", text)):
        return None, text
    for name in ("level", "low", "fyi", "urgent", "important"):
        if len(rest := strip(text, back=f"priority_{name}")) < len(strip(text)):
            return level_of(words.slice(len(words_of(rest)))), rest
    return (level_of(text), "") if is_a("level", text) else (None, text)


def _at_an_end(text: str, frame: when.Frame) -> when.Found | None:
    """Of a long text, only the start and the end can say when to remind."""
    head, tail = text[:_END].rpartition(" ")[0] or text[:_END], text[-_END:].partition(" ")[2] or text[-_END:]
    if found := when.find(head, frame):
        return replace(found, rest=found.rest + text[len(head) :])
    found = when.find(tail, frame)
    return replace(found, rest=text[: -len(tail)] + found.rest) if found else None


def _outside_quotes(text: str, frame: when.Frame) -> when.Found | None:
    """A time inside quotation marks is part of the errand."""
    start, end = quotes(text)[0]
    found = when.find(f"{text[:start]} ¶ {text[end:]}", frame)
    return replace(found, rest=(found.rest or "¶").replace("¶", text[start:end])) if found else None


def timer_length(text: str, frame: when.Frame) -> when.Found | None:
    words = words_of(text)
    lengths = [(words.slice(start, end), words.without(start, end)) for start, end in find("length", words)]
    bare = strip(text, "label_edge", "label_edge")
    # A timer's bare number is minutes.
    for length, rest in (*lengths[:1], (bare, ""), (f"{bare} minutes", "")):
        for phrase in (f"in {length}", f"{length}后"):
            if (reading := when.read(phrase, frame)).relative:
                return when.Found(reading, phrase, rest)
    return None


def find_time(text: str, frame: when.Frame, sort: Sort, *, waking: bool = False) -> when.Found | None:
    """With the word that lets the grammar take "for 7" or "10 minutes" as a time."""
    if len(text) > 2 * _END:
        return _at_an_end(text, frame)
    if sort == Sort.REMINDER:
        return _outside_quotes(text, frame) if quotes(text) else when.find(text, frame)
    text = remove("ringing_word", text)
    if sort == Sort.TIMER and (length := timer_length(text, frame)):
        return length
    lead = "wake" if waking else sort.value
    for attempt in (f"{lead} {text}", f"{text} {lead}", f"{lead} at {text}"):
        if found := when.find(attempt, frame):
            return replace(found, rest=re.sub(rf"^{lead}(?: at\b)?|{lead}$", "", found.rest).strip())
    return None


def _is_part_of_subject(text: str, words: str, subject: str) -> bool:
    """As in "the rent is due on Friday" and "the 3pm meeting", which mean less without their times."""
    ahead, within, behind = text.partition(words)
    if within and subject_of(behind):
        return ends("determiner", ahead) or is_a("ticket", subject)
    return ends("subject_needs_its_time", subject) or is_a("ticket", subject)


def subject_without(text: str, found: when.Found) -> str:
    """The subject without its time, unless it would mean less so."""
    subject = subject_of(found.rest)
    if found.reading.rule and (name := strip(subject, back="before_a_repeat")) not in ("", subject):
        # "Swimming is every Saturday" is about swimming, and the repeat is shown beside its title.
        return name
    return subject_of(text) if _is_part_of_subject(text, found.words, subject) else subject


def _not_in_the_evening(reading: when.Reading) -> when.Reading:
    """Nobody who asks to be woken at 6:45 means 18:45."""
    if reading.start is None or reading.start.hour >= 12:
        return reading
    return replace(reading, alternatives=tuple(it for it in reading.alternatives if it.start and it.start.hour < 17))


def _alarm(text: str, frame: when.Frame, base: ReminderRequest, *, waking: bool) -> ReminderRequest:
    # In "at 7, I have an 8am", the reason has a time too.
    first = words_of(text).slice(0, next((start for start, _ in find("clause_opener", words_of(text)) if start), None))
    text = first if first != text and find_time(first, frame, base.sort) else text
    found = find_time(text, frame, base.sort, waking=waking)
    rest = found.rest if found else remove("ringing_word", text)
    name = subject_of(strip(subject_of(remove("noun", rest)), "label_edge", "label_edge"))
    if found and base.sort == Sort.ALARM and not waking and not name:
        # An alarm with no purpose is for waking up.
        found = find_time(found.words, frame, base.sort, waking=True) or found
    if found is None:
        return replace(base, text=name)
    return replace(
        base, text=name, words=found.words, reading=_not_in_the_evening(found.reading) if waking else found.reading
    )


def one_request(text: str, frame: when.Frame, base: ReminderRequest, *, waking: bool = False) -> ReminderRequest:
    if base.sort != Sort.REMINDER:
        return _alarm(text, frame, base, waking=waking)
    found = find_time(text, frame, base.sort)
    if found and found.reading.start is None and (shorter := without_reason(text)) != text:
        text, found = shorter, find_time(shorter, frame, base.sort)
    priority, rest = without_priority(found.rest) if found and not base.priority else (base.priority, "")
    if found is None:
        subject = subject_of(text)
    elif base.priority or not priority:
        subject = subject_without(text, found)
    else:
        subject = subject_of(rest)
    request = replace(base, text=subject, priority=priority)
    request = replace(request, words=found.words, reading=found.reading) if found else request
    # "When I get home" is a time that only the person, or a model, can work out.
    if not request.timed and holds("place_or_moment", text):
        return replace(base, text=subject_of(text), note="reminders.only_by_time")
    return request


def following(earlier: when.Reading | None, later: ReminderRequest, frame: when.Frame) -> ReminderRequest:
    """In "tomorrow at 9 to call Ann and at 3 to call Bo", the second time is tomorrow's too."""
    second = later.reading
    if not (earlier and earlier.start and second) or second.has_date or second.rule or second.relative:
        return later
    if earlier.rule and second.start and (rule := when.at_time(earlier.rule, second.start.time())):
        start = next(when.occurrences(rule, frame.now, frame.zone), None)
        return replace(later, reading=when.Reading(start, True, rule=rule)) if start else later
    reading = when.read(later.words, frame, base=earlier.start) if earlier.has_date else second
    return replace(later, reading=replace(reading, has_date=earlier.has_date)) if reading.start else later


def _series(parts: list[str], frame: when.Frame, base: ReminderRequest) -> list[ReminderRequest]:
    requests = [one_request(part, frame, base) for part in parts]
    shared = next((each.text for each in requests if each.text), "") if base.sort == Sort.REMINDER else ""
    for at, request in enumerate(requests):
        text = request.text or shared
        # In "call Ann at 10 and Bo at 11", the verb is for both.
        if at and text.isascii() and request.text and begins("verb", shared) and not begins("verb", text):
            text = join(words_of(shared).slice(0, 1), text) if len(words_of(text)) < len(words_of(shared)) else text
        requests[at] = following(requests[at - 1].reading if at else None, replace(request, text=text), frame)
    return requests


def from_body(
    body: str, frame: when.Frame, base: ReminderRequest | None = None, *, waking: bool = False
) -> list[ReminderRequest]:
    """What follows "remind me" or `/remind`. There are several where each has a time of its own."""
    base = base or ReminderRequest()
    priority, body = without_priority(trim(body))
    base = replace(base, priority=priority or base.priority)
    whole = one_request(body, frame, base, waking=waking)
    if whole.reading and not quotes(body) and len(body) <= 2 * _END and when.find(whole.text, frame):
        parts = by_time(body, frame)
        series = _series(parts, frame, base) if len(parts) > 1 else []
        remarks = any(begins("remark_opening", part) for part in parts[1:])
        if series and not remarks and all(each.reading and each.reading.problem in ("", "past") for each in series):
            return series
    return [whole]


def after_context(
    context: str, body: str, frame: when.Frame, base: ReminderRequest, *, waking: bool = False
) -> ReminderRequest:
    """The facts come first and the request last: "the parcel comes tomorrow, remind me at 8"."""
    event, own = when.find(context, frame), one_request(body, frame, base, waking=waking)
    if event and event.reading.start and not own.timed:
        own, context = replace(own, words=event.words, reading=event.reading), subject_without(context, event)
    elif event and event.reading.start and own.reading and not (own.reading.has_date or own.reading.relative):
        both = when.read(own.words, frame, base=event.reading.start) if event.reading.has_date else own.reading
        both = when.read(join(event.words, own.words), frame) if own.reading.rule else both
        if waking and both.start and both.start.hour > 14 and not both.rule and is_a("plain_clock", own.words):
            # On a day that is still to come, "wake me at 4:50" is no nap.
            early, said = both.start.replace(hour=both.start.hour - 12), own.words.partition(":")[0]
            both = replace(both, start=early) if early > frame.now and str(both.start.hour) not in said else both
        # "Tomorrow is the exam, remind me at 8" may mean either day.
        if both.start and both.start != own.reading.start:
            first, other = both, own.reading
            if holds("falling_due", context) and not both.rule and other.start and other.start.hour >= 12:
                first, other = other, first
            own = replace(own, reading=replace(first, alternatives=() if both.rule else (other,)))
    stands_alone = own.text and not ends("it", own.text) and len(words_of(own.text)) > 1
    return replace(own, text=own.text if stands_alone else join(subject_of(context), own.text, comma=True))


def _stray_clock(request: ReminderRequest, frame: when.Frame) -> str:
    """A time of day in the title, where it opens the title or the reminder has none of its own."""
    if not (holds("bare_time", request.text) and request.reading) or quotes(request.text):
        return ""
    exact = request.reading.relative or names_a_clock(request.words, frame)
    for each in when.mentions(request.text, frame):
        alone = each.start == 0 and words_of(request.text).pauses_at(len(words_of(request.text[: each.end])))
        if "clock" in each.kinds and not each.describes and (alone or not exact):
            return request.text[each.start : each.end]
    return ""


def left_over(request: ReminderRequest, frame: when.Frame) -> tuple[str, str] | None:
    """Words in the title that may change when or whether to remind: the key of a question, and the words."""
    words = words_of(request.text)
    if request.timed and (condition := next(find("condition", words), None)):
        asks_whether = ends("checking", words.slice(0, condition[0]))
        return (
            None
            if asks_whether
            else ("condition", words.slice(condition[0]) if request.text.isascii() else request.text)
        )
    if second := next((start for start, _ in find("second_request", words) if start), None):
        return "left_over", words.slice(second)
    if request.timed and (clock := _stray_clock(request, frame)):
        return "left_over", clock
    for mention in when.mentions(request.text, frame) if request.timed and holds("time_joint", request.text) else ():
        if ends("time_joint", request.text[: mention.start]) and not mention.describes:
            return "left_over", request.text[mention.start :]
    return None
