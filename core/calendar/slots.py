"""When an event is, from the person's words: a start and an end, whole days, or a repeat."""

import re
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from itertools import islice, takewhile

from core import locale, when
from core.calendar.ports import Occurrence
from core.tools import BaseContext, Problem
from core.when.phrases import with_plain_offsets

DAY = timedelta(days=1)
USUAL_LENGTH = timedelta(hours=1)
_LISTED_DATES = 260
_LONGEST_TEXT = 400


@dataclass(frozen=True)
class Slot:
    start: datetime
    end: datetime
    all_day: bool = False
    rule: str = ""
    """In the form of `core.when`."""
    rest: str = ""
    """The words that were not about time."""
    others: tuple[datetime, ...] = ()
    """Other starts that the words could mean."""


def later(moment: datetime, length: timedelta) -> datetime:
    return (moment.astimezone(UTC) + length).astimezone(moment.tzinfo)


def midnight(moment: datetime) -> datetime:
    return datetime.combine(moment.date(), time(), moment.tzinfo)


def _joined(*parts: str) -> str:
    return re.sub(r"(?<=[\u2e80-\uffef]) (?=[\u2e80-\uffef])", "", " ".join(filter(None, parts)))


def without_length(text: str) -> tuple[timedelta | None, str]:
    heard = locale.hear("calendar.length", text)
    if heard and (length := when.duration(heard["length"])):
        return length, _joined(heard["before"], heard["after"])
    return None, text


def _days(text: str, frame: when.Frame) -> Slot | None:
    heard = locale.hear("calendar.days", text)
    if not heard:
        return None
    month = heard.get("month", "")
    first = when.period(_joined(month, heard["first"]), frame, ahead=True)
    if first is None or first.rest:
        return None
    last = when.period(_joined(month, heard["last"]), replace(frame, now=first.start), ahead=True)
    if last is None or last.rest or last.end <= first.start:
        return None
    return Slot(first.start, last.end, all_day=True, rest=_joined(heard["before"], heard["after"]))


def _without_end(text: str) -> tuple[timedelta | None, str]:
    """The length of a range such as "12-1", and the text with only its start."""
    heard = locale.hear("calendar.hours", text)
    if not heard:
        return None, text
    opens, closes = heard["opens"], heard["closes"]
    exact = locale.hear("calendar.exact_time", closes) is not None or re.fullmatch(r"(\d\d:\d\d){2}", opens + closes)
    first, last = (exact and when.clock_range(f"{opens}-{closes}")) or map(when.clock_time, (opens, closes))
    if first is None or last is None:
        return None, text
    turn = DAY if exact else DAY / 2
    length = (datetime.combine(date.min, last) - datetime.combine(date.min, first)) % turn or turn
    if opens.isascii():
        opens = f"{first:%H:%M}" if exact else opens
        opens = opens if locale.detect(text) == "zh" and ":" in opens else f"at {opens}"
    return length, _joined(heard["before"], opens, heard["after"])


def find(text: str, frame: when.Frame, base: Occurrence | None = None) -> Slot | str:
    """Or the name of the problem. With a `base`, the text is all time, and what it leaves out stays as it is."""
    if len(text) > _LONGEST_TEXT:
        return "unknown"
    text = with_plain_offsets(text)
    if whole := locale.hear("calendar.all_day", text):
        text = _joined(whole["before"], whole["after"])
    # "Every Monday to Friday" is a repeat, and no event of five days.
    if (days := _days(text, frame)) and not ((repeat := when.find(text, frame)) and repeat.reading.rule):
        return days
    length, text = without_length(text)
    ranged, text = _without_end(text)
    length = ranged or length
    if base:
        reading, rest = when.read(text, frame, base=base.start, base_has_time=not base.all_day), ""
        length = length or (base.end - base.start if base.all_day != reading.has_time else None)
    else:
        found = when.find(text, frame)
        reading, rest = (found.reading, found.rest) if found else (when.Reading(problem="unknown"), text)
    if reading.start is None:
        return reading.problem
    start = reading.start.astimezone(frame.zone)
    if whole or not reading.has_time:
        return Slot(midnight(start), midnight(start) + max(length or DAY, DAY).days * DAY, True, reading.rule, rest)
    starts = (each.start for each in reading.alternatives if each.start and not reading.rule)
    others = tuple(each for each in starts if 6 <= each.hour < 22)
    return Slot(start, later(start, length or USUAL_LENGTH), False, reading.rule, rest, others)


def read(ctx: BaseContext, words: str, base: Occurrence | None = None, *, loose: bool = False) -> Slot:
    """`loose` allows other words around the time."""
    slot = find(words, ctx.frame, base)
    if isinstance(slot, str):
        raise Problem(ctx.t("calendar.time_past" if slot == "past" else "calendar.time_unread", words=words))
    if slot.rest and not loose:
        raise Problem(ctx.t("calendar.time_unread", words=words), retryable=True)
    return slot


def repeats(slot: Slot) -> str | list[datetime]:
    """As an RRULE or, for what calendars have no rule for (working days, lunar dates), as the dates themselves."""
    rule = slot.rule.partition("RRULE:")[2]
    if "X-" in rule or "RSCALE" in rule or "TZID" in slot.rule:
        dates = when.occurrences(slot.rule, slot.start, slot.start.tzinfo or UTC)
        return list(islice(takewhile(lambda each: each.year < slot.start.year + 20, dates), _LISTED_DATES))

    def until(stamp: re.Match[str]) -> str:
        end = datetime.fromisoformat(stamp[0]).replace(tzinfo=slot.start.tzinfo)
        return f"{end:%Y%m%d}" if slot.all_day else f"{end.astimezone(UTC):%Y%m%dT%H%M%SZ}"

    return re.sub(r"(?<=UNTIL=)\w+", until, rule)


def period(words: str, frame: when.Frame) -> tuple[datetime, datetime] | None:
    """The stretch of time that all of these words name. No words mean today."""
    if not words:
        return midnight(frame.now), midnight(frame.now) + DAY
    if locale.hear("calendar.week", words) is not None:
        return midnight(frame.now), midnight(frame.now) + 7 * DAY
    if (days := _days(words, frame)) and not days.rest:
        return days.start, days.end
    found = when.period(words, frame, ahead=True)
    return (found.start, found.end) if found and not found.rest and 1 < found.start.year < 9000 else None
