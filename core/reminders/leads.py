"""Lead times: "an hour before the dentist", "the night before", "提前两天"."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime, time, timedelta

from core import when
from core.reminders.requests import subject_of
from core.understanding import ends, find, holds, join, strip, trim, words_of

_DAY = timedelta(days=1)
_DAY_PARTS = ("morning", "afternoon", "evening", "night")


@dataclass(frozen=True)
class Lead:
    length: timedelta
    clock: time | None = None
    """The time of day that was named with it, as in "the day before at 9"."""

    def before(self, anchor: when.Reading, frame: when.Frame) -> when.Reading:
        """When to remind of something that happens at `anchor`."""
        if anchor.start is None:
            return anchor
        whole_days = not self.length % _DAY
        if not (whole_days or anchor.has_time):
            return when.Reading(problem="vague")
        if anchor.rule:
            rule = (self.clock and when.at_time(anchor.rule, self.clock)) or anchor.rule
            rule = when.earlier(rule, self.length)
            timed = anchor.has_time or self.clock is not None
            since = frame.now if timed else frame.now.replace(hour=0, minute=0) - timedelta(minutes=1)
            first = next(when.occurrences(rule, since, frame.zone), None)
            return when.Reading(first, timed, rule=rule, has_date=True) if first else when.Reading(problem="past")
        start = anchor.start.astimezone(frame.zone)
        start = start - self.length if whole_days else (start.astimezone(UTC) - self.length).astimezone(frame.zone)
        start = datetime.combine(start.date(), self.clock, frame.zone) if self.clock else start
        timed = anchor.has_time or self.clock is not None
        passed = start < frame.now if timed else start.date() < frame.now.date()
        return when.Reading(problem="past") if passed else when.Reading(start, timed, has_date=True)


@dataclass(frozen=True)
class LeadRequest:
    lead: Lead
    words: str
    """The lead as it was typed."""
    anchor: str
    """The words for what it comes before. Empty for the thing in view."""
    subject: str
    reading: when.Reading | None
    """When that is, where the message says."""


def _lead_of(words: str, frame: when.Frame) -> Lead | None:
    part = next((name for name in _DAY_PARTS if holds(f"part_{name}", words)), None)
    clock = time.fromisoformat({**when.DAY_PARTS, **frame.day_parts}[part]) if part else None
    text = words_of(words)
    if holds("lead_same_day", words):
        return Lead(timedelta(), clock)
    length = next((when.duration(text.slice(*span)) for span in find("length", text)), None)
    length = length or (7 * _DAY if holds("lead_week", words) else _DAY if holds("lead_day", words) else None)
    return Lead(length, clock) if length else None


def _with_clock(lead: Lead, lead_words: str, after: str, frame: when.Frame) -> tuple[Lead, str]:
    """Takes a time of day from the start of the words that follow a lead of whole days."""
    first = next(iter(when.mentions(after, frame)), None)
    if lead.length % _DAY or first is None or trim(after[: first.start]) or not first.kinds <= {"clock", "day_part"}:
        return lead, after
    base = datetime.combine(frame.now.date() + 2 * _DAY, lead.clock or time(12), frame.zone)
    start = when.read(after[first.start : first.end], frame, base=base).start
    return (replace(lead, clock=start.time()), after[first.end :]) if start else (lead, after)


def _time_in(words: str, repeat: str, frame: when.Frame) -> when.Found | None:
    found = when.find(words, frame) if words else None
    if found is None or found.reading.problem not in ("", "past"):
        return None
    repeating = when.read(join(repeat, found.words), frame) if repeat and not found.reading.rule else None
    return replace(found, reading=repeating) if repeating and repeating.start else found


def find_lead(context: str, body: str, frame: when.Frame) -> LeadRequest | None:
    """`context` stands before "remind me", and `body` after it."""
    for in_context, raw in ((False, body), (True, context)):
        text = words_of(raw)
        span = next(find("lead_time", text), None)
        lead = _lead_of(words := text.slice(*span), frame) if span else None
        if span is None or lead is None:
            continue
        head, tail = text.slice(0, span[0]), text.slice(span[1])
        # "Leave 15 minutes early" and "提前十分钟出门" are errands.
        if not in_context and ends("weak_lead", words) and subject_of(head) and not context:
            return None
        lead, tail = _with_clock(lead, words, tail, frame)
        if in_context:
            return _request(lead, words, [join(head, tail), ""], body, frame)
        after = words_of(tail)
        cut = next((start for start, _ in find("errand_after_anchor", after)), len(after))
        cut = cut if not context or (raw.isascii() and after.words[:1] != ("to",)) else 0
        return _request(lead, words, [after.slice(0, cut), context], join(head, after.slice(cut)), frame, own=head)
    return None


def _request(
    lead: Lead, words: str, anchors: list[str], errand: str, frame: when.Frame, own: str = ""
) -> LeadRequest | None:
    anchors = [strip(each, "anchor_noise", "anchor_noise") for each in anchors]
    errand, repeat = strip(errand, "anchor_noise_alone", "anchor_noise_alone"), ""
    for at, text in enumerate((*anchors, errand)):
        every = next(
            (each for each in when.mentions(text, frame) if each.kinds == {"repeat"} and not each.describes), None
        )
        if every and when.names_no_day(text[every.start : every.end]):
            repeat, rest = text[every.start : every.end], join(trim(text[: every.start]), trim(text[every.end :]))
            anchors, errand = ([*anchors[:at], rest, *anchors[at + 1 :]], errand) if at < 2 else (anchors, rest)
    for anchor in anchors:
        if found := _time_in(anchor, repeat, frame):
            subject = subject_of(errand)
            if not subject or ends("it", subject):
                subject = subject_of(anchor) if subject_of(found.rest) else subject
            return LeadRequest(lead, join(words, found.words), anchor, subject, found.reading)
    anchor = next(filter(None, anchors), "")
    if found := _time_in(errand, repeat, frame):
        if anchors[0] and when.find(own, frame):
            # "At 8 take the pills 30 minutes before breakfast" has a time of its own.
            return None
        return LeadRequest(lead, join(words, found.words), errand, subject_of(errand), found.reading)
    return LeadRequest(lead, join(repeat, words), subject_of(anchor or errand), subject_of(errand), None)
