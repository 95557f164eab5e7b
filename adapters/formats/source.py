"""The input type of every file reader, and their shared helpers."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Literal

from adapters.formats.archive import Archive
from adapters.formats.decode import clean
from adapters.formats.limits import Allowance
from core.material import Mark

# Signs and not words, so that they suit a text in any language and match no search.
COMMENT, ATTACHED, OBJECT = "💬", "📎", "[📎]"
_PICTURES = re.compile(r"(?:\s*\[🖼[^\]]*\])+\s*")
_YEAR_FIRST = re.compile(r"(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)(?!\d)日?(?:[ T]+(\d\d?):(\d\d))?")


@dataclass
class Source:
    data: bytes
    stem: str
    """The file's name without its ending, which is the title where there is no other."""
    allowance: Allowance
    text: str = ""
    archive: Archive | None = None


@dataclass
class Prose:
    """Text that is built a paragraph at a time, with its marks."""

    parts: list[str] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    length: int = 0

    def add(self, text: str, gap: str = "\n\n", mark: tuple[Literal["page", "section"], str] | None = None) -> None:
        if not (text := clean(text).rstrip()):
            return
        gap = gap if self.parts else ""
        if mark:
            self.marks.append(Mark(self.length + len(gap), mark[0], clean(mark[1])[:200]))
        self.parts.append(gap + text)
        self.length += len(gap) + len(text)

    @property
    def text(self) -> str:
        return "".join(self.parts)


def picture(description: str = "") -> str:
    """The mark that stands where a picture was."""
    return f"[{' '.join(['🖼', *re.sub(r'[][]', '', description).split()])}]"


def only_pictures(text: str) -> bool:
    return bool(_PICTURES.fullmatch(text))


def with_address(text: str, address: str) -> str:
    """A link's words, and where it leads unless they show that."""
    outside = re.match(r"(?i)(?:https?://|ftp://|mailto:|tel:)(.+)", address := address.strip())
    return f"{text} ({address})" if outside and outside[1].rstrip("/") not in text else text


def stated_date(text: str) -> datetime | None:
    """Parse a date, but only in an unambiguous format."""
    found, text = None, text.strip()
    try:
        found = datetime.fromisoformat(text)
    except ValueError:
        with suppress(ValueError):
            if match := _YEAR_FIRST.match(text):
                year, month, day, hour, minute = (int(each or 0) for each in match.groups())
                found = datetime(year, month, day, hour, minute)
        for form in ("%B %d, %Y", "%b %d, %Y", "%d %B %Y", "%d %b %Y", "%d.%m.%Y") if text[-4:].isdigit() else ():
            with suppress(ValueError):
                found = datetime.strptime(text, form)
    # Programs write year 1 or 101 for "unknown".
    return found if found and 1000 < found.year < 3000 else None


def unix_date(text: str) -> datetime | None:
    """From seconds, milliseconds or microseconds."""
    if not (whole := re.fullmatch(r"([1-9][0-9]{7,17})(?:\.[0-9]+)?", text)):
        return None
    seconds = int(whole[1])
    while seconds > 10**10:
        seconds //= 1000
    return datetime.fromtimestamp(seconds, UTC)
