"""Time zones by name, and what a zone tells about its region."""

from collections.abc import Iterator
from datetime import UTC, datetime, tzinfo
from functools import cache
from pathlib import Path
from zoneinfo import ZoneInfo

import tzdata  # type: ignore[import-untyped]

from core.when.tokens import TOKEN, Tokens
from core.when.types import Frame

_DATA = Path(tzdata.__file__).parent
_MONTH_FIRST = {"US", "CA", "PH", "PR", "GU", "CN", "TW", "JP", "KR", "MN", "HU"}
_OLD_NAMES = {"PRC": "CN", "Asia/Chongqing": "CN", "Asia/Harbin": "CN", "Asia/Calcutta": "IN", "GB": "GB"}
# Places with a zone of their own, whose names nearly always mean something else.
_EVERYDAY_WORDS = {"Center", "Christmas", "Easter", "Midway", "Reunion", "Wake"}
# The zone database has fixed offsets for whole hours only; these zones keep the others all year.
_ODD_OFFSETS = {
    210: "Asia/Tehran",
    270: "Asia/Kabul",
    330: "Asia/Kolkata",
    345: "Asia/Kathmandu",
    390: "Asia/Yangon",
    525: "Australia/Eucla",
    570: "Australia/Darwin",
    -570: "Pacific/Marquesas",
}


@cache
def _countries() -> dict[str, str]:
    lines = (_DATA / "zoneinfo" / "zone.tab").read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return _OLD_NAMES | {row[2]: row[0] for row in rows}


@cache
def _listed() -> dict[tuple[str, ...], str]:
    names = (_DATA / "zones").read_text(encoding="utf-8").split()
    cities = {name.rpartition("/")[2].replace("_", " "): name for name in _countries() if "/" in name}
    cities = {city: name for city, name in cities.items() if city not in _EVERYDAY_WORDS}
    spellings = cities | {name: name for name in names if "/" in name}
    spellings |= {name.replace("_", " "): name for name in names if "_" in name}
    return {tuple(TOKEN.findall(spelling.lower())): name for spelling, name in spellings.items()}


@cache
def zone_openings() -> frozenset[str]:
    return frozenset(spelling[0] for spelling in _listed())


def listed_zone(tokens: Tokens, at: int) -> Iterator[tuple[int, str]]:
    """Zones whose IANA name or city starts at this token, each with where it ends."""
    for end in range(min(at + 9, len(tokens)), at, -1) if tokens.at(at) in zone_openings() else ():
        if name := _listed().get(tokens.words[at:end]):
            yield end, name


def offset_zone(minutes: int) -> str | None:
    hours, odd = divmod(minutes, 60)
    if odd or not -12 <= hours <= 14:
        return _ODD_OFFSETS.get(minutes)
    return f"Etc/GMT{-hours:+d}" if hours else "UTC"


def as_zone(zone: tzinfo | str) -> tzinfo:
    return ZoneInfo(zone) if isinstance(zone, str) else zone


def localise(wall: datetime, zone: tzinfo) -> datetime:
    """A wall time in a zone. One that the clocks skip moves on by the gap; a doubled one is the first."""
    return wall.replace(tzinfo=zone, fold=0).astimezone(UTC).astimezone(zone)


def region_of(frame: Frame) -> str:
    """The person's country code, or "" where the zone belongs to no country."""
    key = getattr(frame.zone, "key", "")
    return frame.region.upper() or _countries().get(key, "US" if key.startswith("US/") else "")


def date_order_of(frame: Frame) -> str:
    region = region_of(frame)
    return frame.date_order or ("mdy" if not region or region in _MONTH_FIRST else "dmy")
