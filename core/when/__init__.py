"""Time phrases and recurrence, in English and Chinese. Pure functions: the time now is an argument."""

from core.when.calendars import has_holidays, is_working_day, previous_working_day
from core.when.mentions import TimeMention, mentions
from core.when.periods import period
from core.when.phrases import clock_range, clock_time, duration, names_day_of, names_no_day, read, zone_named
from core.when.render import describe
from core.when.rules import (
    at_time,
    earlier,
    follows_person,
    occurrences,
    on_day,
    skip,
    skipped,
    weekdays_of,
    without_skips,
)
from core.when.sentences import find
from core.when.types import DAY_PARTS, Found, Frame, Period, Reading
from core.when.zones import date_order_of, region_of

__all__ = [
    "DAY_PARTS",
    "Found",
    "Frame",
    "Period",
    "Reading",
    "TimeMention",
    "at_time",
    "clock_range",
    "clock_time",
    "date_order_of",
    "describe",
    "duration",
    "earlier",
    "find",
    "follows_person",
    "has_holidays",
    "is_working_day",
    "mentions",
    "names_day_of",
    "names_no_day",
    "occurrences",
    "on_day",
    "period",
    "previous_working_day",
    "read",
    "region_of",
    "skip",
    "skipped",
    "weekdays_of",
    "without_skips",
    "zone_named",
]
