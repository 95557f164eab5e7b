"""Resolves the times of day that a phrase can mean."""

from collections.abc import Mapping
from datetime import time, timedelta

from core.when.grammar import Fields
from core.when.types import DAY_PARTS, UnreadableTime

CLOCK_FIELDS = frozenset({"hour", "compact", "part", "times"})
_FIXED_PARTS = {"midnight": 24, "late_night": 23, "small_hours": 5}
_NIGHT = {"evening", "night", "bedtime", "late_night", "midnight"}
HOUR = timedelta(hours=1)


def since_midnight(clock: time) -> timedelta:
    return timedelta(hours=clock.hour, minutes=clock.minute, seconds=clock.second)


def as_time(offset: timedelta) -> time:
    return time(offset.seconds // 3600, offset.seconds // 60 % 60, offset.seconds % 60)


def _day_part(name: str, chosen: Mapping[str, str]) -> timedelta:
    if name in _FIXED_PARTS:
        return HOUR * _FIXED_PARTS[name]
    try:
        return since_midnight(time.fromisoformat(chosen[name].zfill(5)))
    except (KeyError, ValueError):
        return since_midnight(time.fromisoformat(DAY_PARTS[name]))


def _hours(hour: int, fields: Fields) -> list[int]:
    half, part = fields.get("half"), fields.get("part")
    if half == "am":
        if hour > 12 or part == "afternoon" or (part in _NIGHT and 6 < hour < 12):
            raise UnreadableTime("impossible")
        return [hour % 12 + (24 if part in _NIGHT else 0)]
    if half == "pm" or hour > 12:
        if part in ("morning", "dawn") and hour != 12:
            raise UnreadableTime("impossible")
        return [hour if hour > 12 else hour % 12 + 12]
    if part in _NIGHT:
        last_small_hour = 5 if part in ("late_night", "midnight") else 3 if part == "evening" else 4
        return [hour % 12 + (24 if hour % 12 <= last_small_hour else 12)]
    if part in ("small_hours", "dawn"):
        return [hour % 12]
    if part == "morning":
        return [hour]
    if part == "noon":
        return [hour if hour >= 10 else hour + 12]
    if part:
        return [hour % 12 + 12]
    if fields.get("strict") or hour == 0:
        return [hour]
    return [12, 24] if hour == 12 else [hour + 12, hour] if hour < 7 else [hour, hour + 12]


def clock_offsets(fields: Fields, day_parts: Mapping[str, str]) -> list[timedelta]:
    """Wall times since the day's midnight, the likelier first. Tonight's small hours are 24 and more."""
    if "compact" in fields:
        hour, minute = divmod(fields["compact"], 100)
    elif "hour" in fields:
        hour, minute = fields["hour"], fields.get("minute", 0)
    elif "or_midnight" in fields:
        return [_day_part(fields["part"], day_parts), timedelta(hours=23, minutes=59)]
    else:
        tilt = HOUR * fields.get("tilt", 0)
        return [_day_part(fields["part"], day_parts) + tilt] if "part" in fields else []
    second = fields.get("second", 0)
    if hour > 24 or minute > 59 or second > 59:
        raise UnreadableTime("impossible")
    past = timedelta(minutes=minute - fields.get("short", 0), seconds=second)
    return [HOUR * each + past for each in _hours(hour, fields)]


def clock_list(fields: Fields, day_parts: Mapping[str, str]) -> list[timedelta]:
    """The times of "at 8 and 8" or "下午两点和四点": each the likeliest that follows the one before."""
    chosen: list[timedelta] = []
    for moment in fields["times"]:
        if not chosen and "part" in fields:
            moment = {"part": fields["part"]} | moment
        offsets = clock_offsets(moment, day_parts)
        later = [offset for offset in offsets if chosen and offset > chosen[-1]]
        chosen.append(min(later) if later else offsets[0])
    return chosen


def clock_window(fields: Fields, day_parts: Mapping[str, str]) -> tuple[timedelta, timedelta]:
    """Both ends of "9 to 5" or "3-4pm": where an end is open to doubt, the shortest such stretch."""
    opens = clock_offsets(fields["opens"], day_parts)
    closes = clock_offsets(fields["closes"], day_parts)
    if len(closes) > 1:
        opens = opens[:1]
    pairs = [(first, last) for first in opens for last in closes]
    return min(pairs, key=lambda pair: (pair[1] - pair[0]).seconds or 86400)
