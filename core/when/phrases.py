"""Reads a text that is all one time phrase."""

import re
from dataclasses import replace
from datetime import datetime, time, timedelta

from core.when.clocks import CLOCK_FIELDS, as_time, clock_offsets, clock_window
from core.when.days import DATE_FIELDS
from core.when.fallback import written_date
from core.when.grammar import Fields, chart_of
from core.when.moments import resolve_moment, zone_name
from core.when.parts import parses
from core.when.repeats import resolve_repeat
from core.when.rules import Rule
from core.when.spans import Span
from core.when.types import Frame, Reading, UnreadableTime

_LONGEST = 300
_FAR_APART = 10
_OTHER_DAY_FIELDS = {"which", "weekdays", "month_days", "dates", "from", "after", "stretch", "days_on", "lunar"}
REPEAT_FIELDS = frozenset({"every", "pace", "repeats"})
_ONLY_IN_REPEATS = frozenset({"count", "except", "past_hour", "working", "interval"})


def _several(fields: Fields, frame: Frame) -> Reading:
    """A short series, such as "tomorrow at 9 and at 3" or "Monday and Thursday"."""
    if "weekdays" in fields:
        ends = not fields.keys().isdisjoint({"weeks", "months", "until", "lasting"})
        count = len(fields["weekdays"]) * (len(fields.get("times", ())) or 1)
        return resolve_repeat(fields | {"every": "week"} | ({} if ends else {"count": count}), frame)
    day = {name: value for name, value in fields.items() if name in DATE_FIELDS | {"which", "lunar", "after"}}
    rest = {name: value for name, value in fields.items() if name not in day} | {"every": "day"}
    if not day:
        return resolve_repeat(rest | {"count": len(fields["times"])}, frame)
    return resolve_repeat(rest | {"from": day, "until": day}, frame)


def _days_of_month(fields: Fields, frame: Frame) -> Reading:
    """Days far apart, such as "the 1st and 15th", are likelier every month, and "the 18th and 19th" once."""
    days = fields["month_days"]
    once = fields | {"every": "month", "count": len(days) * (len(fields.get("times", ())) or 1)}
    if "month" in fields:
        return resolve_repeat(once | {"every": "year"}, frame)
    monthly = resolve_repeat(fields | {"every": "month"}, frame)
    if not fields.keys().isdisjoint({"months", "until", "lasting", "count"}):
        return monthly
    readings = [resolve_repeat(once, frame), monthly]
    first, other = readings[::-1] if min(days) < 0 or max(days) - min(days) >= _FAR_APART else readings
    return replace(first, alternatives=(replace(other, alternatives=()),))


def _resolve(fields: Fields, frame: Frame, base: Reading | None) -> Reading:
    if "per_week" in fields and len(fields.get("weekdays", ())) != fields["per_week"]:
        raise UnreadableTime("vague")
    if "vague" in fields:
        # "Later today" is a question; "sometime tomorrow" and "later tonight" are not.
        if fields.keys() <= {"vague", "deadline"} or (fields.keys() == {"vague", "days"} and not fields["days"]):
            raise UnreadableTime("vague")
        if fields["vague"] == "always":
            raise UnreadableTime("vague")
    if "opens" in fields:
        if "part" in fields:
            fields = fields | {"opens": {"part": fields["part"]} | fields["opens"]}
        if "hour" in fields or "compact" in fields:
            raise UnreadableTime("unknown")
        hour, minute = divmod(clock_window(fields, frame.day_parts)[0] // timedelta(minutes=1), 60)
        fields = {name: value for name, value in fields.items() if name != "part"}
        fields |= {"hour": hour % 24, "minute": minute, "strict": 1}
    if not fields.keys().isdisjoint(REPEAT_FIELDS):
        return resolve_repeat(fields, frame)
    if fields.keys() == {"past_hour"}:
        return resolve_moment(fields, frame, base)
    if "month_days" in fields:
        return _days_of_month(fields, frame)
    if "dates" in fields:
        return resolve_repeat({"count": len(fields["dates"])} | fields | {"every": "year"}, frame)
    if not fields.keys().isdisjoint(_ONLY_IN_REPEATS):
        raise UnreadableTime("unknown")
    if "run" in fields:
        return resolve_repeat(fields | {"every": "day", "until": {"days": fields["days"] + 1}}, frame)
    if "lasting" in fields and not fields.keys().isdisjoint(CLOCK_FIELDS):
        return resolve_repeat(fields | {"every": "day"}, frame)
    if "times" in fields or "weekdays" in fields:
        return _several(fields, frame)
    for edge, plain in (("from", None), ("until", None), ("lasting", "after")):
        # On their own, "until Monday" and "for an hour" are where a pause or a snooze ends.
        if edge in fields:
            rest = {name: value for name, value in fields.items() if name != edge}
            inner = {plain: fields[edge]} if plain else fields[edge]
            if rest.keys() & (inner.keys() | {"until", "lasting"}) or (plain and rest):
                raise UnreadableTime("unknown")
            fields = rest | inner
    if any(fields in ({name: 0}, {name: 0, "deadline": 1}) for name in ("months", "years", "quarters")):
        raise UnreadableTime("vague")
    return resolve_moment(fields, frame, base)


def resolve(fields: Fields, frame: Frame, base: Reading | None = None) -> Reading:
    try:
        reading = _resolve(fields, frame, base)
    except UnreadableTime as problem:
        return Reading(problem=str(problem))
    except (ValueError, OverflowError):
        # A date beyond the calendar's own limits, such as "in 99999 years".
        return Reading(problem="impossible")
    if "deadline" in fields:
        others = tuple(replace(other, deadline=True) for other in reading.alternatives)
        return replace(reading, deadline=True, alternatives=others)
    return reading


def with_plain_offsets(text: str) -> str:
    """The end of 2027-03-12T10:00:00-05:00 is an offset from UTC, and not the end of a range."""
    return re.sub(r"(?<=\dT\d\d:\d\d:\d\d)(?=-\d\d:\d\d(?![:\d]))", " UTC", text)


def read(text: str, frame: Frame, *, base: datetime | None = None, base_has_time: bool = True) -> Reading:
    """Reads a whole text as a time. `base` is the time being moved, and supplies what the text leaves out."""
    if len(text) > _LONGEST:
        return Reading(problem="unknown")
    moved = Reading(base.astimezone(frame.zone), base_has_time, has_date=True) if base else None
    chart = chart_of(with_plain_offsets(text))
    for start in (0, *(end for end, _ in chart.match("opening", 0))):
        for parse in parses(chart, start):
            if chart.ends_at(parse.end) and (reading := resolve(parse.fields, frame, moved)).problem != "unknown":
                return reading
    fields = written_date(chart.tokens, frame)
    return resolve(fields, frame, moved) if fields else Reading(problem="unknown")


def _named(text: str) -> set[str]:
    """What a phrase says about the day, by the names of its fields."""
    chart = chart_of(text[:_LONGEST])
    starts = (0, *(end for end, _ in chart.match("opening", 0)))
    fields = next((it.fields for start in starts for it in parses(chart, start) if chart.ends_at(it.end)), {})
    return fields.keys() & (DATE_FIELDS | _OTHER_DAY_FIELDS)


def names_no_day(text: str) -> bool:
    """As "every month" and "weekly at 9" don't."""
    return not _named(text)


def names_day_of(text: str, rule: str) -> bool:
    """Whether it names just a day within the rule's period: "Thursday" of a week, "the 27th" of a month."""
    return _named(text) == {"WEEKLY": {"weekday"}, "MONTHLY": {"day"}}.get(Rule.parse(rule).frequency)


def _whole(symbol: str, text: str) -> Fields | None:
    return next(iter(chart_of(text).whole(symbol)), None) if len(text) <= _LONGEST else None


def duration(text: str) -> timedelta | None:
    """A length of time, a month counting as 30 days."""
    fields = _whole("duration_alone", text)
    try:
        return (Span.of(fields).roughly or None) if fields else None
    except (UnreadableTime, OverflowError):
        return None


def _as_written(fields: Fields) -> Fields:
    # In a setting, "7:30" is on the 24-hour clock.
    return fields | {"strict": 1}


def clock_time(text: str) -> time | None:
    fields = _whole("moment_alone", text)
    try:
        return as_time(clock_offsets(_as_written(fields), {})[0]) if fields else None
    except UnreadableTime:
        return None


def clock_range(text: str) -> tuple[time, time] | None:
    fields = _whole("window_alone", text)
    if fields is None:
        return None
    ends = fields["opens"], fields["closes"]
    if not any("half" in end or "part" in end for end in ends) and all("minute" in end for end in ends):
        fields = {"opens": _as_written(ends[0]), "closes": _as_written(ends[1])}
    elif all(end.keys() <= {"hour", "weak", "cost"} for end in ends) and 5 < ends[1].get("hour", 0) < 9 < ends[0].get(
        "hour", 0
    ):
        # "11-7" is a night, where "9-5" is a day.
        fields = {"opens": ends[0] | {"part": "night"}, "closes": _as_written(ends[1])}
    try:
        opens, closes = clock_window(fields, {})
    except UnreadableTime:
        return None
    return as_time(opens), as_time(closes)


def zone_named(text: str) -> str | None:
    """The IANA name of a zone given by its name, a city, an abbreviation or an offset."""
    fields = _whole("zone_alone", text)
    return zone_name(fields) if fields else None
