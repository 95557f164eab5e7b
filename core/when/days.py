"""Resolves the days that a phrase can mean."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date

from core.when import calendars
from core.when.calendars import DAY, add_months, days_of_month, monday_of
from core.when.grammar import Fields
from core.when.types import Frame, UnreadableTime
from core.when.zones import date_order_of, region_of

_IN_MONTH = frozenset({"day", "month", "nth", "numbers", "ymd", "easter", "term", "months", "quarters"})
DATE_FIELDS = _IN_MONTH | {"days", "weekday", "weeks", "year", "years", "workdays", "season"}
# Feasts that some regions keep on another day than the one in the language files.
_REGIONAL: dict[tuple[str, str], Fields] = {
    ("thanksgiving", "CA"): {"month": 10, "weekday": 0, "nth": 2},
    ("mothers", "GB"): {"easter": -21},
    ("mothers", "IE"): {"easter": -21},
    ("fathers", "AU"): {"month": 9, "weekday": 6, "nth": 1},
    ("fathers", "NZ"): {"month": 9, "weekday": 6, "nth": 1},
    ("fathers", "TW"): {"month": 8, "day": 8},
    ("labour", "US"): {"month": 9, "weekday": 0, "nth": 1},
    ("labour", "CA"): {"month": 9, "weekday": 0, "nth": 1},
    ("independence", "IN"): {"month": 8, "day": 15},
}


def _full_year(year: int, today: date) -> int:
    if year >= 100:
        return year
    return year + (2000 if year + 2000 <= today.year + 30 else 1900)


def spelled_out(fields: Fields, frame: Frame) -> list[Fields]:
    """The fields with "4/5" or a feast turned into months and days: every valid way, the likelier first."""
    if regional := "feast" in fields and _REGIONAL.get((fields["feast"], region_of(frame))):
        return [{name: fields[name] for name in fields.keys() - {"month", "day", "weekday", "nth"}} | regional]
    if "ymd" in fields:
        year, rest = divmod(fields["ymd"], 10000)
        return [fields | {"year": year, "month": rest // 100, "day": rest % 100}]
    if "numbers" not in fields:
        return [fields]
    if "day" in fields or "month" in fields:
        raise UnreadableTime("unknown")
    first, second = fields["numbers"]
    orders = [(first, second), (second, first)][:: 1 if date_order_of(frame) == "mdy" else -1]
    valid = [(month, day) for month, day in dict.fromkeys(orders) if 1 <= month <= 12 and 1 <= day <= 31]
    if not valid:
        raise UnreadableTime("impossible")
    return [fields | {"month": month, "day": day} for month, day in valid]


def years_meant(fields: Fields, today: date) -> range:
    if "year" in fields or "years" in fields:
        year = _full_year(fields["year"], today) if "year" in fields else today.year + fields["years"]
        return range(year, year + 1)
    return range(today.year - 1, today.year + (9 if fields.get("day") == 29 or "leap" in fields else 2))


def _lunar_days(fields: Fields, today: date) -> Iterator[date]:
    years, day = years_meant(fields, today), fields.get("day", 1)
    if day > 30:
        return
    if "feast" in fields and fields["month"] == 12 and len(years) == 1:
        # This year's New Year's Eve, once it has passed, is the one that ends the lunar year.
        eve = [month.day(day) for month in calendars.lunar_months(years[0] - 1)[-1:]]
        if eve and (eve[0] >= today or fields.get("years") != 0):
            yield from eve
            return
    for year in years:
        for month in calendars.lunar_months(year):
            if "month" not in fields or (month.number, month.leap) == (fields["month"], "leap" in fields):
                yield month.day(day)


def _in_month(fields: Fields, year: int, month: int, region: str) -> date:
    if "nth" in fields:
        days = days_of_month(year, month)
        if "weekday" in fields:
            days = [day for day in days if day.weekday() == fields["weekday"]]
        else:
            days = [day for day in days if calendars.works_on(day, region)]
        nth: int = fields["nth"]
        return days[nth - (nth > 0)]
    day = fields.get("day", 1)
    return date(year, month, calendars.month_length(year, month) + 1 + day if day < 0 else day)


def _months_meant(fields: Fields, today: date) -> list[tuple[int, int]]:
    if "month" in fields:
        if "months" in fields:
            raise UnreadableTime("unknown")
        return [(year, fields["month"]) for year in years_meant(fields, today)]
    if "year" in fields or "years" in fields:
        if "day" in fields or "weekday" in fields:
            raise UnreadableTime("unknown")
        return [(years_meant(fields, today)[0], 1)]
    if "quarters" in fields:
        last = fields.get("day", 1) < 0
        offsets = [fields["quarters"] * 3 - (today.month - 1) % 3 + (2 if last else 0)]
    else:
        offsets = [fields["months"]] if "months" in fields else [*range(-2, 15 if "weekday" in fields else 4)]
    return [(first.year, first.month) for first in (add_months(today, offset) for offset in offsets)]


def _calendar_days(fields: Fields, today: date, region: str) -> list[date]:
    days = []
    if "lunar" in fields:
        days = list(_lunar_days(fields, today))
    elif "easter" in fields:
        days = [calendars.easter(year) + DAY * fields["easter"] for year in years_meant(fields, today)]
    elif "term" in fields:
        days = [calendars.solar_term(year, fields["term"]) for year in years_meant(fields, today)]
    else:
        for year, month in _months_meant(fields, today):
            with suppress(ValueError, IndexError):
                days.append(_in_month(fields, year, month, region))
    if "weekday" in fields and fields.keys().isdisjoint({"month", "months", "nth"}):
        # "Friday the 13th" names the next such day, if there is one soon enough to be meant.
        days = [day for day in days if day.weekday() == fields["weekday"] and (day - today).days < 190] or days
    if not days:
        raise UnreadableTime("impossible")
    if fields.get("which") == "last":
        return [day for day in days if day < today][-1:] or days
    return [day for day in days if day > today] or days if fields.get("which") == "next" else days


def _weekdays(fields: Fields, today: date) -> list[list[date]]:
    this_week = monday_of(today) + DAY * fields.get("weekday", 0)
    if "weeks" in fields:
        day = this_week + DAY * 7 * fields["weeks"]
        lasts = "stretch" in fields and fields["weeks"] == 0
        return [[max(day, today) if lasts else day]]
    coming = today + DAY * ((fields["weekday"] - today.weekday() - 1) % 7 + 1)
    which = fields.get("which")
    if which == "next":
        day = this_week + DAY * 7
        other = coming if coming != day else day + DAY * 7
        return [[day], [other]] if coming != day or (day - today).days <= 2 else [[day]]
    if which == "last":
        return [[today - DAY * ((today.weekday() - fields["weekday"] - 1) % 7 + 1)]]
    if which == "coming":
        return [[coming]]
    if "stretch" in fields and this_week <= today:
        return [[today, coming]]
    return [[coming - DAY * 7, coming]]


def moved_on(day: date, fields: Fields) -> date:
    """Days that are counted from another: Black Friday, "the night before", "the Monday after"."""
    if toward := fields.get("toward"):
        day += DAY * toward * ((toward * (fields["then_weekday"] - day.weekday()) - 1) % 7 + 1)
    later: int = fields.get("days_on", 0)
    return day + DAY * later


def days_meant(fields: Fields, frame: Frame, today: date) -> list[list[date]]:
    """One list for each way to read the phrase, the likelier first; each holds its days in order."""
    if "season" in fields:
        raise UnreadableTime("vague")
    if "workdays" in fields:
        return [[calendars.add_working_days(today, fields["workdays"], region_of(frame))]]
    named = None
    if not fields.keys().isdisjoint(_IN_MONTH | {"year", "years"}):
        named = [_calendar_days(way, today, region_of(frame)) for way in spelled_out(fields, frame)]
        if "weekday" in fields and "nth" not in fields:
            if fields.keys().isdisjoint({"day", "numbers", "ymd", "easter", "term"}):
                raise UnreadableTime("unknown")
            coming = [next((day for day in days if day >= today), days[-1]) for days in named]
            named = [[day] for day in coming if day.weekday() == fields["weekday"]] or named
    if "days" in fields:
        day = today + DAY * fields["days"]
        agrees = fields.get("weekday", day.weekday()) == day.weekday() and "weeks" not in fields
        if not agrees or (named and not any(day in days for days in named)):
            raise UnreadableTime("unknown")
        return [[day]]
    if named and "weeks" in fields:
        monday = monday_of(today) + DAY * 7 * fields["weeks"]
        named = [[day] for days in named for day in days if monday_of(day) == monday]
        if not named:
            raise UnreadableTime("unknown")
    return named or _weekdays(fields, today)
