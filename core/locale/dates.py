"""Formats dates, clock times and durations in each language."""

from datetime import date, datetime, time, timedelta

from core.locale import load, say

_NIGHT_ENDS = 6


def day(language: str, value: date, *, today: date, day_first: bool) -> str:
    names = load(language, "common")["calendar"]
    form = ("day_dmy" if day_first else "day_mdy") + ("" if value.year == today.year else "_year")
    return say(
        language,
        f"common.{form}",
        weekday=names["weekdays"][value.weekday()],
        month=names["months"][value.month - 1],
        day=value.day,
        year=value.year,
    )


def at_night(value: datetime) -> bool:
    """Whether a local time is too unlikely to be offered as the other reading of "at 3:15"."""
    return value.hour < _NIGHT_ENDS


def clock(language: str, value: time | datetime, *, clock24: bool) -> str:
    if clock24:
        return f"{value:%H:%M}"
    parts = load(language, "common")["calendar"]["day_parts"]
    part = parts[max((hour for hour in parts if int(hour) <= value.hour), key=int)]
    return say(language, "common.clock12", hour=value.hour % 12 or 12, minute=f"{value:%M}", part=part)


def span(language: str, value: timedelta) -> str:
    """Format a duration in its two largest units: "4 h 42 min", "3 days 2 h"."""
    seconds = max(round(value.total_seconds()), 0)
    if seconds < 60:
        return say(language, "common.seconds", count=seconds)
    days, minutes = divmod(round(seconds / 60), 1440)
    hours, minutes = divmod(minutes, 60)
    units = {"days": days, "hours": hours if days < 7 else 0, "minutes": 0 if days else minutes}
    words = [say(language, f"common.{unit}", count=count) for unit, count in units.items() if count]
    return say(language, "common.word_gap").join(words)
