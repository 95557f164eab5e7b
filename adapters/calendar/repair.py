"""Cuts an iCalendar file into its events and mends what real programs get wrong.

It works on lines, before any parser, so that one broken event costs only itself.
"""

import hashlib
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from adapters.calendar import zones
from adapters.formats.decode import decode
from core.material import Unreadable
from core.ports import Rejected

_LINE = re.compile(r'([A-Za-z0-9-]+)((?:;(?:"[^"]*"|[^":])*+)?):(.*)', re.DOTALL)
_TZID = re.compile(r';TZID=(?:"([^"]*)"|([^;]*))', re.IGNORECASE)
_TIMES = frozenset({"DTSTART", "DTEND", "RECURRENCE-ID", "EXDATE", "RDATE"})
_STAMPS = frozenset({"DTSTAMP", "CREATED", "LAST-MODIFIED"})
_SINGLE = frozenset({"DTSTART", "DTEND", "DURATION", "RECURRENCE-ID", "SUMMARY", "UID", "SEQUENCE", "STATUS"})
_LEFT_OUT = frozenset({"X-LIC-ERROR", "X-APPLE-STRUCTURED-LOCATION"})
_ESSENTIAL = _TIMES | _SINGLE | {"RRULE", "LOCATION", "TRANSP", "X-MICROSOFT-CDO-ALLDAYEVENT"}
_NO_PART_OF_A_RULE = re.compile(r"X-.*|RSCALE=GREGORIAN|SKIP=.*|(?:COUNT|INTERVAL)=(?:0|-.*)")
_DEFINED = "Defined-"
_LINE_SEPARATOR = "\u2028".encode()
_MOMENT = re.compile(r"(\d{8})(?:T(\d{6})(Z?))?")


class Line(NamedTuple):
    name: str
    parameters: str
    value: str

    def __str__(self) -> str:
        return f"{self.name}{self.parameters}:{self.value}"


Block = list[Line]
"""What stands between a component's BEGIN and END."""


@dataclass
class Parts:
    head: Block = field(default_factory=list)
    zones: dict[str, Block] = field(default_factory=dict)
    events: list[Block] = field(default_factory=list)
    cut_off: int = 0


def value(block: Block, name: str) -> str:
    """A property of the component itself, not of an alarm inside it."""
    return next((line.value.strip() for line in _own(block) if line.name == name), "")


def _own(block: Block) -> Iterator[Line]:
    depth = 0
    for line in block:
        depth += (line.name == "BEGIN") - (line.name == "END")
        if not depth:
            yield line


def _decode(data: bytes) -> str:
    try:
        if b"\0" in data[:8]:
            data = decode(data).encode()
        # Unfolded as bytes, since a fold may fall inside a character.
        return decode(re.sub(rb"\n+[ \t]", b"", re.sub(rb"\r*\n|\r", b"\n", data)).replace(_LINE_SEPARATOR, b" "))
    except Unreadable:
        raise Rejected("It is not an iCalendar file.") from None


def _lines(text: str) -> Iterator[Line]:
    for raw in text.split("\n"):
        # A zone's name may hold a colon that nobody quoted.
        raw = re.sub(r'^([A-Z-]+;TZID=)([^";]*:[^";]*)(?=:\d{8})', r'\1"\2"', raw)
        if match := _LINE.fullmatch(raw.lstrip()):
            name = match[1].upper()
            yield Line(name, match[2], match[3].strip().upper() if name in ("BEGIN", "END") else match[3])


def calendars(data: bytes) -> list[Parts]:
    found: list[Parts] = []
    block: Block | None = None
    kind = ""
    for line in _lines(_decode(data)):
        edge = line.value if line.name == "BEGIN" else ""
        if edge == "VCALENDAR" or (edge == "VEVENT" and not found):
            found.append(Parts())
        if not found or edge == "VCALENDAR":
            continue
        parts = found[-1]
        if edge and (block is None or edge == "VEVENT"):
            parts.cut_off += block is not None and kind == "VEVENT"
            block, kind = [], edge
        elif block is None:
            parts.head.append(line)
        elif line.name == "END" and line.value == kind:
            if kind == "VEVENT":
                parts.events.append(block)
            elif kind == "VTIMEZONE":
                parts.zones[_plain(value(block, "TZID"))] = block
            block = None
        else:
            block.append(line)
    if not found:
        raise Rejected("It is not an iCalendar file.")
    found[-1].cut_off += block is not None and kind == "VEVENT"
    return found


def _plain(name: str) -> str:
    return name.replace("\\", "").strip().strip('"')


def _digest(block: Block) -> str:
    text = "\n".join(str(line) for line in block if line.name not in _STAMPS)
    return hashlib.sha256(text.encode()).hexdigest()[:24]


def grouped(parts: Parts) -> Iterator[tuple[str, list[Block]]]:
    """Each series by its UID: the event itself first, if it is there, then its changed occurrences."""
    by_uid: dict[str, list[Block]] = defaultdict(list)
    for block in parts.events:
        by_uid[value(block, "UID") or _digest(block)].append(block)
    for uid, blocks in by_uid.items():
        changes = [block for block in blocks if value(block, "RECURRENCE-ID")]
        mains = [block for block in blocks if not value(block, "RECURRENCE-ID")]
        newest = max(map(_age, mains), default=None)
        # Some feeds give one UID to different events. Only a higher sequence or a later change replaces one.
        rivals = list({value(block, "DTSTART"): block for block in mains if _age(block) == newest}.values())
        yield uid, [*rivals[:1], *changes]
        for block in rivals[1:]:
            yield f"{uid}-{value(block, 'DTSTART')}", [block]


def sequence(block: Block) -> int:
    digits = value(block, "SEQUENCE")
    return int(digits) if re.fullmatch(r"[0-9]{1,9}", digits) else 0


def _age(block: Block) -> tuple[int, str]:
    return sequence(block), value(block, "LAST-MODIFIED")


def standalone(parts: Parts, uid: str, blocks: list[Block]) -> str:
    """One series as a calendar of its own."""
    defined: dict[str, Block] = {}
    home = _zone(value(parts.head, "X-WR-TIMEZONE"), Parts(), {})
    lines = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Cuecard//EN"] + ([f"X-WR-TIMEZONE:{home}"] if home else [])
    whole_days = not value(blocks[0], "RECURRENCE-ID") and _is_all_day(blocks[0])
    events = []

    def zone_of(line: Line) -> str | None:
        stated = _TZID.search(line.parameters)
        return _zone(stated[1] or stated[2] or "", parts, defined) if stated else None

    for block in blocks:
        if value(parts.head, "METHOD").upper() == "CANCEL":
            block = [Line("STATUS", "", "CANCELLED"), *block]
        mended = _mended([Line("UID", "", uid), *block], whole_days, zone_of)
        events += ["BEGIN:VEVENT", *map(str, mended), "END:VEVENT"]
    for name, block in defined.items():
        rest = (str(line) for line in block if line.name != "TZID")
        lines += ["BEGIN:VTIMEZONE", f"TZID:{name}", *rest, "END:VTIMEZONE"]
    return "\r\n".join([*lines, *events, "END:VCALENDAR", ""])


def _zone(name: str, parts: Parts, defined: dict[str, Block]) -> str | None:
    name = _plain(name)
    if not name or (zone := zones.known(name)):
        return zone if name else None
    if (block := parts.zones.get(name)) and any(line.name == "TZOFFSETTO" for line in block):
        # The parser remembers definitions by name, and "Customized Time Zone" means another one in each file.
        unique = name if name.startswith(_DEFINED) else _DEFINED + _digest(block)
        defined[unique] = block
        return unique
    return zones.guessed(name)


def _is_all_day(block: Block) -> bool:
    """Outlook may write one as midnight to midnight in some zone."""
    return "T" not in value(block, "DTSTART").upper() or value(block, "X-MICROSOFT-CDO-ALLDAYEVENT").upper() == "TRUE"


def essentials(block: Block) -> Block:
    """For an event that does not parse as it is: what says when it is, and what it is called."""
    return [line for line in _own(block) if line.name in _ESSENTIAL]


def _mended(block: Block, whole_days: bool, zone_of: Callable[[Line], str | None]) -> Iterator[Line]:
    """`whole_days` says that the series is of all-day events, which this one occurrence need not be."""
    seen: set[str] = set()
    depth, has_end = 0, bool(value(block, "DTEND"))
    for line in block:
        depth += (line.name == "BEGIN") - (line.name == "END")
        name, parameters, text = line
        if depth or name == "END":
            yield line
            continue
        if not text.strip() or name in _LEFT_OUT or name in seen & _SINGLE or (name == "DURATION" and has_end):
            continue
        seen.add(name)
        if name in _TIMES:
            as_days = _is_all_day(block) if name in ("DTSTART", "DTEND") else whole_days
            yield _times(line, as_days, zone_of(line))
        elif name in ("RRULE", "EXRULE"):
            start = next(each for each in block if each.name == "DTSTART")
            yield Line(name, "", _rule(text, whole_days, zone_of(start), start.value.strip().upper().endswith("Z")))
        elif name in ("SEQUENCE", "STATUS", "TRANSP", "DURATION"):
            yield Line(name, parameters, str(sequence(block)) if name == "SEQUENCE" else text.strip().upper())
        elif name not in _STAMPS or _MOMENT.fullmatch(text):
            yield line


def _times(line: Line, as_days: bool, zone: str | None) -> Line:
    text = re.sub(r"\s|(?<=\d)[-:](?=\d)", "", line.value.upper()).strip(",")
    text = re.sub(r"(?<=\d{8}T\d{4})(?!\d)", "00", text)
    text = _MOMENT.sub(_day_meant, text) if as_days and "/" not in text else text
    if "T" not in text:
        parameters = ";VALUE=DATE"
    else:
        parameters = ";VALUE=PERIOD" * ("/" in text) + (f";TZID={zone}" if zone and "Z" not in text else "")
    return Line(line.name, parameters + ";RANGE=THISANDFUTURE" * ("THISANDFUTURE" in line.parameters.upper()), text)


def _rule(text: str, whole_days: bool, zone: str | None, in_utc: bool) -> str:
    pairs = (part.partition("=") for part in re.sub(r"\s", "", text.upper()).split(";"))
    parts = {name: said for name, _, said in pairs if said and not _NO_PART_OF_A_RULE.fullmatch(f"{name}={said}")}
    if until := _MOMENT.fullmatch(parts.get("UNTIL", "")):
        if whole_days:
            parts["UNTIL"] = _day_meant(until)
        elif not until[3]:
            # It should be in UTC. A bare date includes its day, by the event's own clock.
            end = datetime.fromisoformat(f"{until[1]}T{until[2] or '235959'}")
            known = zone and not zone.startswith(_DEFINED) and end.year < 9000
            end = end.replace(tzinfo=ZoneInfo(zone)).astimezone(UTC) if zone and known else end
            parts["UNTIL"] = f"{end:%Y%m%dT%H%M%S}" + "Z" * bool(zone or in_utc)
    return ";".join(f"{name}={said}" for name, said in parts.items())


def _day_meant(moment: re.Match[str]) -> str:
    """Exchange names a day of an all-day series by its local midnight, which in UTC may be the evening before."""
    day, clock, utc = moment.groups()
    if utc and clock >= "110000" and clock[2:] in ("0000", "3000", "1500"):
        return f"{datetime.strptime(day, '%Y%m%d') + timedelta(days=1):%Y%m%d}"
    return day
