"""Finds the dates in a notice that ask something of its reader, each with its time of day."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from core import when
from core.pasted import fields
from core.understanding import begins, holds, is_a

_FURTHEST = timedelta(days=300)
"""A date with no year that seems further off than this has in fact just gone by."""


@dataclass(frozen=True)
class Date:
    at: datetime
    has_time: bool
    deadline: bool
    past: bool
    start: int
    end: int


def _masked(raw: str) -> str:
    """A pickup code such as 8-3-2041 reads as a date, and a coach's number as a day."""
    for span in (*fields.labelled(raw).values(), *fields.amounts(raw), *filter(None, [fields.service(raw)])):
        raw = raw[: span.start] + "x" * (span.end - span.start) + raw[span.end :]
    # "Moved from the 12th to the 23rd" is no stretch of days, and "until the 17th" is no end of a repeat.
    since = next((each.end for each in fields.places_of("moved_from", raw)), len(raw))
    joints = [each for each in fields.places_of("moved_to", raw) if each.start > since][:1]
    for span, word in [*((each, ";") for each in joints), *((it, "by") for it in fields.places_of("up_to", raw))]:
        raw = raw[: span.start] + word.ljust(span.end - span.start) + raw[span.end :]
    return raw


def _beside(raw: str, found: list[when.TimeMention], at: int) -> tuple[str, str]:
    """The words of its clause that belong to this time and to no other."""
    own = found[at]
    before, after = fields.clause_around(raw, own.start, own.end)
    return before[max(0, len(before) - (own.start - found[at - 1].end)) :] if at else before, after


def find(raw: str, frame: when.Frame, *, journey: bool = False) -> list[Date]:
    text = _masked(raw)
    found = [each for each in when.mentions(text, frame) if "repeat" not in each.kinds]
    dates, clocks = list[Date](), list[tuple[bool, Date]]()
    for at, mention in enumerate(found):
        reading, words = mention.reading, text[mention.start : mention.end]
        before, after = _beside(text, found, at)
        arrives = journey and (holds("arrival", before) or begins("arrival_after", after))
        if arrives or holds("another_date", before) or begins("another_date_after", after) or is_a("no_day", words):
            continue
        deadline = reading.deadline or holds("deadline_word", before) or begins("deadline_after", after)
        if reading.start is None:
            dates += [Date(frame.now, False, deadline, True, mention.start, mention.end)] * (reading.problem == "past")
            continue
        gone = reading.start - frame.now > _FURTHEST and str(reading.start.year) not in words
        date = Date(reading.start, reading.has_time, deadline, gone, mention.start, mention.end)
        if "day" in mention.kinds or ("delay" in mention.kinds and (deadline or holds("coming_in", before))):
            dates.append(date)
        elif reading.has_time and not mention.kinds & {"delay"} and mention.kinds != {"day_part"}:
            clocks.append((holds("earlier_step", before) or begins("earlier_step_after", after), date))
    clocks.sort(key=lambda each: each[0])
    if not dates:
        return [clock for _, clock in clocks[:1]]
    return [_with_clock(dates, at, [clock for _, clock in clocks]) for at in range(len(dates))]


def _with_clock(dates: list[Date], at: int, clocks: list[Date]) -> Date:
    """A ticket gives its day and its time apart."""
    date = dates[at]
    limit = dates[at + 1].start if at + 1 < len(dates) else float("inf")
    own = [each for each in clocks if (date.end if len(dates) > 1 else 0) <= each.start < limit]
    if date.has_time or date.past or not own:
        return date
    return replace(date, at=datetime.combine(date.at.date(), own[0].at.timetz()), has_time=True)
