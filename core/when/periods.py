"""Finds a stretch of time inside a question, such as "last week" or "去年夏天"."""

from datetime import date, datetime, time, timedelta
from functools import partial

from core.when.calendars import DAY, add_months, monday_of
from core.when.context import could_be_time, stands_alone
from core.when.days import DATE_FIELDS, days_meant, moved_on, years_meant
from core.when.grammar import Fields, chart_of, word_list
from core.when.parts import parses
from core.when.sentences import without
from core.when.spans import Span
from core.when.types import Frame, Period, UnreadableTime
from core.when.zones import localise, region_of

_HOURS = {
    "small_hours": (0, 6),
    "dawn": (4, 9),
    "morning": (4, 12),
    "noon": (11, 14),
    "afternoon": (12, 18),
    "evening": (17, 24),
    "night": (17, 28),
    "late_night": (22, 28),
}
_SOUTHERN = {"AU", "NZ", "ZA", "AR", "CL", "UY", "PY", "BR"}
_Days = tuple[date, date]


def _nearest(stretches: list[_Days], fields: Fields, today: date, ahead: bool) -> _Days:
    which = fields.get("which")
    if which == "last":
        return ([it for it in stretches if it[1] <= today] or stretches)[-1]
    if which in ("next", "coming"):
        return next((it for it in stretches if it[0] > today), stretches[-1])
    if which == "this" and "weekday" not in fields:
        return min(stretches, key=lambda it: (not it[0] <= today < it[1], it[0].year != today.year))
    if ahead or which == "this":
        return next((it for it in stretches if it[1] > today), stretches[-1])
    return ([it for it in stretches if it[0] <= today] or stretches[:1])[-1]


def _counted(fields: Fields, frame: Frame) -> _Days:
    """The whole unit: "two weeks ago" is that week, and "two months ago" that month."""
    span = Span.of(fields["after"], fields.get("direction", 1))
    day, unit = span.after(frame.now, region_of(frame)).date(), fields["after"]["pieces"][-1]["unit"]
    if unit == "year":
        return date(day.year, 1, 1), date(day.year + 1, 1, 1)
    if unit == "month":
        return day.replace(day=1), add_months(day.replace(day=1), 1)
    return (day - 3 * DAY, day + 4 * DAY) if unit == "week" else (day, day + DAY)


def _days(fields: Fields, frame: Frame, ahead: bool) -> _Days:
    today, names = frame.now.date(), fields.keys() & DATE_FIELDS
    if "since" in fields:
        return _days(fields["since"], frame, False)[0], today + DAY
    if "rest_of" in fields:
        return today, _days(fields["rest_of"], frame, True)[1]
    if "run" in fields:
        first = today + DAY * fields["days"] if ahead or "either_way" not in fields else today - DAY
        return first, first + DAY * fields["run"]
    if "first" in fields:
        first = _days(fields["first"], frame, ahead)[0]
        last = _days(fields["last"], frame, ahead)[1]
        if last <= first and fields["last"].keys() & DATE_FIELDS == {"weekday"}:
            # "Monday to Wednesday" ends on the Wednesday after that Monday.
            return first, first + DAY * ((fields["last"]["weekday"] - first.weekday()) % 7 + 1)
        return first, last if last > first else _days(fields["last"], frame, True)[1]
    if "last_day" in fields:
        first = _days({name: fields[name] for name in fields.keys() - {"last_day"}}, frame, ahead)[0]
        return first, first.replace(day=fields["last_day"]) + DAY
    if "recent" in fields:
        other = Span.of(fields["recent"], fields["direction"]).after(frame.now).date()
        return min(today, other), max(today, other) + DAY
    if "after" in fields:
        return _counted(fields, frame)
    if not names:
        raise UnreadableTime("unknown")
    months = 0
    if "season" in fields:
        month, months = (fields["season"] + 6 * (region_of(frame) in _SOUTHERN) - 1) % 12 + 1, 3
    elif "month" in names and names <= {"month", "year", "years"} and "lunar" not in fields:
        month, months = fields["month"], fields.get("length", 1)
    if months:
        firsts = [date(year, month, 1) for year in years_meant(fields, today)]
        if len(firsts) > 1:
            firsts.insert(0, add_months(firsts[0], -12))
        return _nearest([(first, add_months(first, months)) for first in firsts], fields, today, ahead)
    if names <= {"year", "years"}:
        year = years_meant(fields, today)[0]
        return date(year, 1, 1), date(year + 1, 1, 1)
    if names in ({"months"}, {"quarters"}):
        first = days_meant(fields, frame, today)[0][0]
        return first, add_months(first, 1 if "months" in names else 3)
    if "stretch" in fields or names == {"weeks"}:
        weekend = fields.get("stretch") == "weekend"
        weeks = fields.get("weeks", {"last": -1, "next": 1}.get(fields.get("which", ""), 0))
        monday = monday_of(today) + DAY * 7 * weeks
        return monday + DAY * 5 * weekend, monday + DAY * 7
    days = [moved_on(day, fields) for day in days_meant(fields, frame, today)[0]]
    return _nearest([(day, day + DAY) for day in days], fields, today, ahead)


def period(text: str, frame: Frame, *, ahead: bool = False) -> Period | None:
    """The first stretch of time named. "March" is the latest one, or with `ahead` the coming one."""
    chart = chart_of(text)
    for at in range(len(chart.tokens)):
        for parse in parses(chart, at, partial(could_be_time, chart), "period_part")[:6]:
            owned = chart.tokens.words[parse.end : parse.end + 2] == ("'", "s")
            if not owned and not stands_alone(chart, parse):
                continue
            try:
                first, last = (datetime.combine(day, time()) for day in _days(parse.fields, frame, ahead))
                if last - first == DAY and (hours := _HOURS.get(parse.fields.get("part", ""))):
                    first, last = (first + timedelta(hours=hour) for hour in hours)
                start, end = localise(first, frame.zone), localise(last, frame.zone)
            except (UnreadableTime, ValueError, OverflowError):
                continue
            if end <= start:
                continue
            stop = parse.end + (2 if owned else chart.tokens.at(parse.end) in word_list("dangling_after"))
            return Period(start, end, chart.tokens.original(at, parse.end), without(chart.tokens, [(at, stop)]))
    return None
