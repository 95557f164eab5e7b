"""Calendar arithmetic: months, the lunar calendar and working days. The libraries load on first use."""

from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from core.when.types import Frame
from core.when.zones import region_of

if TYPE_CHECKING:
    from holidays import HolidayBase

DAY = timedelta(days=1)
_Day = TypeVar("_Day", date, datetime)
_LUNAR_YEARS = range(1902, 2099)


def month_length(year: int, month: int) -> int:
    return 31 if month == 12 else (date(year, month + 1, 1) - DAY).day


def add_months(day: _Day, months: int) -> _Day:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return day.replace(year=year, month=month + 1, day=min(day.day, month_length(year, month + 1)))


def monday_of(day: date) -> date:
    return day - DAY * day.weekday()


def days_of_month(year: int, month: int) -> list[date]:
    return [date(year, month, day + 1) for day in range(month_length(year, month))]


class LunarMonth(NamedTuple):
    number: int
    leap: bool
    first: date
    length: int

    def day(self, number: int) -> date:
        """A negative day counts from the end, and the 30th of a short month is its last day."""
        return self.first + DAY * (self.length + number if number < 0 else min(number, self.length) - 1)


@lru_cache(maxsize=64)
def lunar_months(year: int) -> tuple[LunarMonth, ...]:
    """The months of the lunar year that begins in this year; none beyond the library's tables."""
    if year not in _LUNAR_YEARS:
        return ()
    from cnlunar import Lunar

    starts: list[tuple[int, int, bool, date]] = []
    probe = datetime(year, 1, 15)
    while not starts or starts[-1][0] <= year:
        lunar = Lunar(probe)
        first = probe - DAY * (lunar.lunarDay - 1)
        starts.append((lunar.lunarYear, lunar.lunarMonth, bool(lunar.isLunarLeapMonth), first.date()))
        probe = first + DAY * 35
    return tuple(
        LunarMonth(number, leap, begins, (starts[index + 1][3] - begins).days)
        for index, (its_year, number, leap, begins) in enumerate(starts)
        if its_year == year
    )


def lunar_month_of(day: date) -> LunarMonth | None:
    for year in (day.year, day.year - 1):
        for month in lunar_months(year):
            if 0 <= (day - month.first).days < month.length:
                return month
    return None


def solar_term(year: int, index: int) -> date:
    """One of the 24 solar terms, counted from 0 in early January."""
    from cnlunar.solar24 import getTheYearAllSolarTermsList

    if year not in _LUNAR_YEARS:
        raise ValueError(year)
    return date(year, index // 2 + 1, getTheYearAllSolarTermsList(year)[index])


def easter(year: int) -> date:
    from dateutil import easter

    return easter.easter(year)


@lru_cache(maxsize=64)
def _holidays(region: str, year: int) -> "HolidayBase | None":
    if not region:
        return None
    import holidays

    try:
        # A make-up working day can belong to the next year's New Year holiday.
        return holidays.country_holidays(region, years=(year, year + 1))
    except NotImplementedError:
        return None


def has_holidays(region: str) -> bool:
    return region.isascii() and region.isalpha() and len(region) == 2 and _holidays(region, 2025) is not None


def works_on(day: date, region: str) -> bool:
    known = _holidays(region, day.year)
    return day.weekday() < 5 if known is None else known.is_working_day(day)


def working_days_known(region: str, year: int) -> bool:
    known = _holidays(region, year)
    if known is None:
        return False
    # China moves working days every year, by a notice that comes out late in the year before.
    return region != "CN" or any(day.year == year for day in known.weekend_workdays)


def add_working_days(day: date, count: int, region: str) -> date:
    step = DAY if count > 0 else -DAY
    for _ in range(abs(count)):
        day += step
        while not works_on(day, region):
            day += step
    return day


def is_working_day(day: date, frame: Frame) -> bool:
    return works_on(day, region_of(frame))


def previous_working_day(day: date, frame: Frame) -> date:
    return add_working_days(day, -1, region_of(frame))
