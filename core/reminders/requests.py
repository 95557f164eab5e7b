"""Taking apart a request for a reminder, an alarm or a timer: subject, time and priority. No query is made here."""

import re
from dataclasses import dataclass, replace
from functools import cache
from string import ascii_lowercase
from typing import Any

from core import locale, when
from core.reminders.models import Sort

# Further on stands the subject, which is kept as it was typed.
_HEAD = re.compile(r"(?:(?!\b(?:to|about|that)\b).){0,40}\w*", re.IGNORECASE)
_WORD = re.compile(r"\b[A-Za-z]{4,10}\b")
# In a shorter word, another letter mostly makes another word: "tiger", "timber".
_LONG_ENOUGH = 6
PRIORITIES = ("P3", "P2", "P1", "P0", "important")
EDGES = " \t\n,，、;；:：。—–"
_MOST_CLAUSES = 40
_END = 250


def _typos_of(word: str) -> set[str]:
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    slips = {head + tail[1:] for head, tail in cuts}
    slips |= {head + tail[1:2] + tail[:1] + tail[2:] for head, tail in cuts}
    slips |= {head + tail[:1] + tail for head, tail in cuts}
    if len(word) >= _LONG_ENOUGH:
        slips |= {head + letter + tail[skip:] for head, tail in cuts for letter in ascii_lowercase for skip in (0, 1)}
    return slips


@cache
def _meant() -> dict[str, str]:
    data = [locale.load(language, "reminder_talk") for language in locale.LANGUAGES]
    words, others = (
        [word for each in data for word in each.get(key, "").split()] for key in ("key_words", "not_slips")
    )
    right = {*words, *others}
    return {slip: word for word in reversed(words) for slip in _typos_of(word) - right}


def fix_typos(text: str) -> str:
    head = match[0] if (match := _HEAD.match(text)) else ""
    return _WORD.sub(lambda word: _meant().get(word[0].lower(), word[0]), head) + text[len(head) :]


@dataclass(frozen=True)
class NewReminder:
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


def tidy(text: str) -> str:
    """Long runs of spaces or of one mark say nothing, and make patterns slow."""
    return re.sub(r"([^\w\s])\1{3,}", r"\1\1\1", re.sub(r"\s{3,}", lambda run: "\n" if "\n" in run[0] else " ", text))


def plainly(text: str) -> str:
    """Without "could you please" and "thanks"."""
    return (hear("polite", tidy(text)) or {}).get("text", text)


def sort_of(noun: str) -> Sort:
    return next((sort for sort in (Sort.TIMER, Sort.ALARM) if says(f"{sort}_word", noun)), Sort.REMINDER)


def join(*pieces: str, gap: str = " ") -> str:
    text = ""
    for piece in filter(None, pieces):
        chinese = bool(text) and text[-1] >= "\u2e80" and piece[0] >= "\u2e80"
        text += ({" ": "", ", ": "，"}[gap] if chinese else gap if text else "") + piece
    return text


def subject_of(text: str) -> str:
    heard = hear("subject", text.strip(EDGES))
    subject = (heard["text"] if heard else text).strip(EDGES)
    if quoted := re.fullmatch(r"""["“「'‘]([^"“”「」]+)["”」'’]""", subject):
        subject = quoted[1]
    return "" if says("no_subject", subject) else subject


def without_priority(text: str) -> tuple[str | None, str]:
    if says("priority_word", text):
        for name in PRIORITIES:
            if (heard := hear(name.lower(), text)) is not None:
                return name, heard.get("rest", "")
    return None, text


def _at_an_end(text: str, frame: when.Frame) -> when.Found | None:
    """Of a long text, only the start and the end can say when to remind."""
    head, tail = text[:_END].rpartition(" ")[0] or text[:_END], text[-_END:].partition(" ")[2] or text[-_END:]
    if found := when.find(head, frame):
        return replace(found, rest=found.rest + text[len(head) :])
    found = when.find(tail, frame)
    return replace(found, rest=text[: -len(tail)] + found.rest) if found else None


def find_time(text: str, frame: when.Frame, sort: Sort, *, waking: bool = False) -> when.Found | None:
    """With the word that lets the grammar take "for 7" or "10 minutes" as a time."""
    if len(text) > 2 * _END:
        return _at_an_end(text, frame)
    if sort == Sort.REMINDER:
        return when.find(text, frame)
    text = locale.without("reminder_talk.ringing_words", text).strip(EDGES)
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


def only_time(text: str, frame: when.Frame) -> bool:
    found = when.find(text, frame) if len(text) <= _END else None
    return found is not None and not subject_of(found.rest)


def _is_part_of_subject(text: str, words: str, subject: str) -> bool:
    """As in "the rent is due on Friday" and "the 3pm meeting", which mean less without their times."""
    if says("ticket", subject):
        return True
    ahead, within, behind = text.partition(words)
    return bool(within) and (says("determiner", ahead) if subject_of(behind) else says("dangling", subject))


def subject_without(text: str, found: when.Found) -> str:
    """The subject without its time, unless it would mean less so."""
    subject = subject_of(found.rest)
    return subject_of(text) if _is_part_of_subject(text, found.words, subject) else subject


def _not_in_the_evening(reading: when.Reading) -> when.Reading:
    """Nobody who asks to be woken at 6:45 means 18:45."""
    if reading.start is None or reading.start.hour >= 12:
        return reading
    return replace(reading, alternatives=tuple(it for it in reading.alternatives if it.start and it.start.hour < 17))


def one_request(text: str, frame: when.Frame, base: NewReminder, *, waking: bool = False) -> NewReminder:
    found = find_time(text, frame, base.sort, waking=waking)
    rest = found.rest if found else text
    if base.sort != Sort.REMINDER:
        rest = (hear("label", locale.without("reminder_talk.ringing_words", rest)) or {}).get("text", rest)
        if found and base.sort == Sort.ALARM and not waking and not subject_of(rest):
            # An alarm with no purpose is for waking up.
            found = find_time(found.words, frame, base.sort, waking=True) or found
    if found and waking:
        found = replace(found, reading=_not_in_the_evening(found.reading))
    priority, rest = (base.priority, rest) if base.priority else without_priority(rest)
    subject = subject_of(rest)
    if found and base.sort == Sort.REMINDER and _is_part_of_subject(text, found.words, subject):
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


def clauses_of(text: str) -> list[str]:
    """Each with the joint that stands before it, so that they can be put together again."""
    starts = [0, *(match.start() for match in locale.find_all("reminder_talk.joint", text))][:_MOST_CLAUSES]
    return [text[start:end] for start, end in zip(starts, [*starts[1:], len(text)], strict=True) if start < end]


def unjoined(clause: str) -> str:
    return (hear("after_joint", clause) or {}).get("text", clause)


def _following(earlier: NewReminder, later: NewReminder, frame: when.Frame) -> NewReminder:
    """In "tomorrow at 9 to call Ann and at 3 to call Bo", the second time is tomorrow's too."""
    first, second = earlier.reading, later.reading
    if not (first and first.start and second and second.has_time) or second.has_date or second.rule or second.relative:
        return later
    if first.rule and second.start and (rule := when.at_time(first.rule, second.start.time())):
        start = next(when.occurrences(rule, frame.now, frame.zone), None)
        return replace(later, reading=when.Reading(start, True, rule=rule)) if start else later
    reading = when.read(later.words, frame, base=first.start) if first.has_date else second
    return replace(later, reading=replace(reading, has_date=first.has_date)) if reading.start else later


def _series(text: str, frame: when.Frame, base: NewReminder) -> list[NewReminder] | None:
    """Several under one "remind me", where each has a time of its own and all are built alike."""
    groups: list[str] = []
    timed = False
    for clause in clauses_of(text):
        own = find_time(unjoined(clause), frame, base.sort) is not None
        if not groups or (own and timed):
            groups.append(unjoined(clause))
        else:
            groups[-1] += clause
        timed = timed or own
    parts = [one_request(group, frame, base) for group in groups]
    if len(parts) < 2 or not all(part.reading and part.reading.problem in ("", "past") for part in parts):
        return None
    shapes = [(subject_of(group), part.words) for group, part in zip(groups, parts, strict=True)]
    leading = all(group.startswith(words) for group, words in shapes)
    trailing = all(
        group.endswith(words.split()[-1]) and not says("describing", group.removesuffix(words))
        for group, words in shapes
    )
    repeated_to = all(says("own_to", group) for group in groups[1:])
    if not (leading or trailing or repeated_to or base.sort != Sort.REMINDER):
        return None
    shared = next((part.text for part in parts if part.text), "") if base.sort == Sort.REMINDER else ""
    for index, part in enumerate(parts):
        part = replace(part, text=part.text or shared)
        parts[index] = _following(parts[index - 1], part, frame) if index else part
    return parts


def from_body(
    body: str, frame: when.Frame, base: NewReminder | None = None, *, waking: bool = False
) -> list[NewReminder]:
    """What follows "remind me" or `/remind`."""
    base = base or NewReminder()
    priority, body = without_priority(tidy(body))
    base = replace(base, priority=priority or base.priority)
    whole = one_request(body, frame, base, waking=waking)
    if whole.reading and len(clauses_of(body)) > 1 and find_time(whole.text, frame, base.sort):
        if series := _series(body, frame, base):
            return series
        return [replace(whole, sure=whole.sure and not says("joined_time", whole.text))]
    return [whole]
