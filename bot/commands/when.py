"""`cuecard when`: how a time phrase is read."""

from datetime import datetime, timedelta
from itertools import islice
from typing import Any
from zoneinfo import ZoneInfo

from pydantic import BaseModel

from bot.commands.lines import BadLine, answer_lines, parse_time, write
from bot.settings import Settings
from core import when


class _Line(BaseModel):
    text: str
    now: str | None = None
    tz: str | None = None


def _iso(moment: datetime) -> str:
    return moment.isoformat(timespec="seconds")


def _reading(line: _Line, default_zone: str) -> dict[str, Any]:
    try:
        zone = ZoneInfo(line.tz or default_zone)
    except (KeyError, ValueError, OSError):
        raise BadLine(f"{line.tz!r} is not a time zone such as Europe/Berlin") from None
    now = parse_time(line.now, zone).astimezone(zone) if line.now else datetime.now(zone)
    reading = when.read(line.text, when.Frame(now))
    start = reading.start
    coming = when.occurrences(reading.rule, start - timedelta(seconds=1), zone) if start and reading.rule else iter(())
    return {
        "start": _iso(start) if start else None,
        "has_time": reading.has_time,
        "alternatives": [_iso(other.start) for other in reading.alternatives if other.start],
        "next": [_iso(each) for each in islice(coming, 3)],
    }


async def read_phrases(settings: Settings, phrase: str, as_json: bool) -> None:
    zone = settings.timezone

    async def answer(line: _Line) -> dict[str, Any]:
        return _reading(line, zone)

    if phrase:
        write(await answer(_Line(text=phrase)), indent=None if as_json else 2)
    else:
        await answer_lines(_Line, answer)
