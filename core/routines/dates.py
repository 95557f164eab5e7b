"""Stores the dates in a routine's steps relative to the day, week or month of the run, and fills them in again."""

import re
from collections.abc import Callable
from datetime import date, timedelta
from typing import Any

from dateutil.relativedelta import relativedelta

from core import locale

_WRITTEN = re.compile(
    r"(?<!\d)(?P<year>20\d\d)(?:(?P<gap>[-/])(?P<month>\d\d)(?:(?P=gap)(?P<day>\d\d))?"
    r"|年(?P<zh_month>\d\d?)月(?:(?P<zh_day>\d\d?)日)?|-W(?P<week>\d\d))(?!\d)"
)
_PARAMETER = re.compile(r"⟦(day|week|month|month_end) (-?\d{1,3}) (\d\d?) ([^⟧]+)⟧")
_NEAR = timedelta(days=100)
"""A date further off than this is a fixed one, such as the start of a contract."""


def _each_text(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {name: _each_text(each, change) for name, each in value.items()}
    if isinstance(value, list):
        return [_each_text(each, change) for each in value]
    return change(value) if isinstance(value, str) else value


def _monday(day: date) -> date:
    return day - timedelta(days=day.weekday())


def _read(found: re.Match[str]) -> tuple[date, str, str] | None:
    """Parse a written date into its first day, its format, and the unit that the format implies."""
    year, gap, day = int(found["year"]), found["gap"], found["day"] or found["zh_day"]
    try:
        if found["week"]:
            return date.fromisocalendar(year, int(found["week"]), 1), "G-WV", "week"
        first = date(year, int(found["month"] or found["zh_month"]), int(day or 1))
    except ValueError:
        return None
    parts = ("Y", f"{gap}M", f"{gap}D") if gap else ("Y年", "m月", "d日")
    return first, "".join(parts if day else parts[:2]), "" if day else "month"


def _place(day: date, today: date, unit: str) -> str:
    months = (day.year - today.year) * 12 + day.month - today.month
    ends_month = (day + timedelta(days=1)).day == 1
    if unit == "month" and (day != today or day.day == 1 or ends_month):
        return f"month_end {months} 0" if ends_month else f"month {months} {day.day}"
    # "This week so far" ends today, and "the past week" began seven days ago.
    if unit == "week" and (day.weekday() != today.weekday() or day.weekday() in (0, 6)):
        return f"week {(_monday(day) - _monday(today)).days // 7} {day.weekday()}"
    return f"day {(day - today).days} 0"


def with_parameters(args: Any, today: date, request: str) -> Any:
    """Replace dates with relative ones. `today` is the first run's day; `request` tells days from weeks or months."""
    days: list[date] = []

    def note(text: str) -> str:
        days.extend(read[0] for found in _WRITTEN.finditer(text) if (read := _read(found)) and not read[2])
        return text

    def says(name: str) -> bool:
        return locale.hear(f"routines.of_{name}", request[:1000]) is not None

    _each_text(args, note)
    earliest = min((day for day in days if abs(day - today) <= _NEAR), default=today)
    guessed = (
        "day" if earliest == today else "week" if earliest.weekday() == 0 else "month" if earliest.day == 1 else ""
    )
    unit = next(filter(says, ("day", "week", "month")), guessed)
    fixed = earliest if says("since") and earliest < today else None

    def parameter(found: re.Match[str]) -> str:
        read = _read(found)
        if read is None or abs(read[0] - today) > _NEAR or read[0] == fixed:
            return found[0]
        return f"⟦{_place(read[0], today, read[2] or unit)} {read[1]}⟧"

    return _each_text(args, lambda text: _WRITTEN.sub(parameter, text))


def filled(args: Any, today: date) -> Any:
    def written(found: re.Match[str]) -> str:
        unit, count, within = found[1], int(found[2]), int(found[3])
        if unit == "week":
            day = _monday(today) + timedelta(weeks=count, days=within)
        elif unit == "day":
            day = today + timedelta(days=count)
        else:
            day = today + relativedelta(months=count, day=within or 31)
        if found[4] == "G-WV":
            return f"{day.isocalendar().year}-W{day.isocalendar().week:02}"
        parts = {"Y": day.year, "M": f"{day.month:02}", "D": f"{day.day:02}", "m": day.month, "d": day.day}
        return "".join(str(parts.get(each, each)) for each in found[4])

    return _each_text(args, lambda text: _PARAMETER.sub(written, text))


def shown(args: Any, today: date) -> list[str]:
    """The dates that the parameters in `args` stand for on that day."""
    return sorted({filled(found[0], today) for found in _PARAMETER.finditer(str(args))})
