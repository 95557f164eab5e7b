"""Maps the time zone names of calendar programs to IANA zones."""

import re
from datetime import datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from icalendar.timezone.windows_to_olson import WINDOWS_TO_OLSON

from core import when

_OFFSET = re.compile(r"(?:GMT|UTC) ?(?:([+-]) ?(\d{1,2})(?:[:.]?(\d\d))?)?", re.IGNORECASE)
_FOR_ALL = {"tzone://microsoft/utc": "UTC", "z": "UTC", "coordinated universal time": "UTC"}


@cache
def _names() -> dict[str, str]:
    names = {name.lower(): name for name in available_timezones() - {"localtime"}}
    return names | {name.lower(): zone for name, zone in WINDOWS_TO_OLSON.items()} | _FOR_ALL


@cache
def _cities() -> dict[str, str]:
    return {name.rpartition("/")[2].replace("_", " "): zone for name, zone in sorted(_names().items())}


def known(name: str) -> str | None:
    """The IANA zone that an IANA or Windows name means, even behind a prefix such as `/mozilla.org/2007_1/`."""
    name = name.strip().lower()
    parts = name.split("/")
    spellings = (name, name.replace(" ", "_"), "/".join(parts[-3:]), "/".join(parts[-2:]))
    return next((_names()[each] for each in spellings if each in _names()), None)


def guessed(name: str) -> str | None:
    """From a name meant for people, such as "(UTC-05:00) Eastern Time (US & Canada)", that nothing defines."""
    stated = _OFFSET.search(name)
    offset = None
    if stated:
        sign, hours, minutes = stated.groups()
        offset = timedelta(hours=int(hours or 0), minutes=int(minutes or 0)) * (-1 if sign == "-" else 1)
    for place in re.split(r"[(),;/:]", _OFFSET.sub("", name).lower()):
        stem = re.sub(r" (?:standard |daylight |summer )?time$", "", place.strip())
        windows = (_names().get(f"{stem}{ending} standard time") for ending in ("", "n", "an", "ian"))
        for zone in filter(None, (*windows, _cities().get(stem))):
            winter = min(datetime(2025, month, 1, tzinfo=ZoneInfo(zone)).utcoffset() or timedelta() for month in (1, 7))
            if offset in (None, winter):
                return zone
    return when.zone_named(stated[0] if stated else name)
