"""Reads the times in a message history that are not written as ISO 8601."""

import re
import unicodedata
import warnings
from collections.abc import Iterable
from datetime import datetime

_YEAR_LAST = re.compile(r"(\d\d?)([-/.])(\d\d?)\2(?:\d{4}|(?<=/)\d\d)(?!\d)")
_NO_DATE = datetime(1, 1, 1), datetime(2, 2, 2)


class AmbiguousDate(ValueError):
    """Either the day or the month could come first."""


def day_first_in(times: Iterable[object]) -> bool | None:
    """What dates such as 14/11/2026 prove about the others in their file."""
    dates = [date for each in times if isinstance(each, str) and (date := _YEAR_LAST.match(each.strip()))]
    orders = {int(date[1]) > 12 for date in dates if max(int(date[1]), int(date[3])) > 12}
    return orders.pop() if len(orders) == 1 else None


def parse(text: str, day_first: bool | None) -> datetime | None:
    """None unless the text gives a whole date. Raises `AmbiguousDate`."""
    from dateutil import parser

    text = re.sub(r"(\d) ?[年月] ?", r"\1/", unicodedata.normalize("NFKC", text[:100])).replace("日", " ").strip()
    text = re.sub(r"([上下])午 ?([\d:]+)", lambda clock: f" {clock[2]} {'am' if clock[1] == '上' else 'pm'}", text)
    # dateutil reads UTC+8 as POSIX does, eight hours behind.
    text = re.sub(r"(?:UTC|GMT)(?=[-+]\d)", "", text)
    if date := _YEAR_LAST.match(text):
        day_first = True if date[2] == "." else day_first
        if day_first is None and int(date[1]) != int(date[3]) and max(int(date[1]), int(date[3])) <= 12:
            raise AmbiguousDate(text)
    elif not re.search(r"\d{4}|[A-Za-z]{3}", text):
        return None
    try:
        with warnings.catch_warnings(action="error", category=parser.UnknownTimezoneWarning):
            found = {parser.parse(text, default=each, dayfirst=bool(date and day_first)) for each in _NO_DATE}
    except (ValueError, OverflowError, parser.UnknownTimezoneWarning):
        return None
    return found.pop() if len(found) == 1 else None
