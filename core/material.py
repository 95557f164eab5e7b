"""Interfaces and types for reading files, fetching web pages, transcribing speech and drawing charts.

The wiring registers one adapter for each protocol, fetched as in `ctx.use(Formats)`. `Speech` is registered only when
it is configured.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time
from enum import StrEnum
from typing import Literal, Protocol

from core import locale

MAX_FILE_BYTES = 200 * 2**20
"""Check a file's size against this before loading it."""

SUFFIXES = frozenset(
    {".md", ".markdown", ".txt", ".text", ".rst", ".org", ".pdf", ".docx", ".html", ".htm", ".xhtml", ".epub"}
    | {".csv", ".tsv", ".xlsx", ".xlsm", ".enex", ".json", ".zip"}
    | {".pptx", ".odt", ".odp", ".ods", ".eml", ".emlx", ".mbox"}
)
"""The files worth opening when walking a folder. A file that is handed over is tried whatever its name."""


def is_keep_note(data: bytes) -> bool:
    """Google Keep exports each note twice. Where this is its JSON, the HTML file of the same name adds nothing."""
    return b'"userEditedTimestampUsec"' in data


class Cause(StrEnum):
    EMPTY = "empty"
    SCANNED = "scanned"
    ENCRYPTED = "encrypted"
    BROKEN = "broken"
    UNSUPPORTED = "unsupported"
    OLD_OFFICE = "old_office"
    OUTLOOK = "outlook"
    TRASHED = "trashed"
    LEFT_OUT = "left_out"
    """Files inside another, of kinds that are not read. `detail` is their number."""
    MEDIA = "media"
    """A picture, a recording or a video: worth keeping, though it has no text."""
    ENCODING = "encoding"
    TOO_LARGE = "too_large"
    EXPANDS = "expands"
    TOO_DEEP = "too_deep"
    TOO_HEAVY = "too_heavy"
    NO_TABLE = "no_table"

    BAD_LINK = "bad_link"
    PRIVATE = "private"
    UNREACHABLE = "unreachable"
    REFUSED = "refused"
    REDIRECTS = "redirects"
    SLOW = "slow"

    TOO_LONG = "too_long"
    NO_TRANSCRIBER = "no_transcriber"
    NO_OCR = "no_ocr"
    LONG_SCAN = "long_scan"


class Unreadable(Exception):
    """A file, link or recording yielded no text. `detail` is a limit or a status code, never content."""

    def __init__(self, cause: Cause, detail: str = "") -> None:
        super().__init__(cause, detail)
        self.cause = cause
        self.detail = detail

    def sentence(self, language: str, name: str) -> str:
        return locale.say(language, f"material.{self.cause}", name=name, detail=self.detail)


@dataclass(frozen=True)
class Mark:
    """The start of a page or section, at `offset` in a document's text."""

    offset: int
    kind: Literal["page", "section"]
    label: str


@dataclass(frozen=True)
class Row:
    """One message of an exported chat."""

    key: str
    speaker: str
    at: datetime | None
    text: str
    thread: str = ""
    """The chat's name."""


@dataclass(frozen=True)
class Document:
    title: str
    text: str
    kind: str = "text"
    """text, markdown, pdf, docx, odt, slides, html, epub, table, bookmark, note (Evernote, Keep), mail or chat."""
    key: str = ""
    """Tells the documents of one file apart, and stays the same when the file is edited. Empty for a lone one."""
    date: datetime | None = None
    """As the file states it. Without a zone it is the person's local time; so is `Row.at`."""
    author: str = ""
    url: str = ""
    tags: tuple[str, ...] = ()
    links: tuple[str, ...] = ()
    """The notes that its wiki links name."""
    marks: tuple[Mark, ...] = ()
    rows: tuple[Row, ...] = ()
    """A chat's messages. `text` then holds the same, one to a line."""
    skipped: tuple[tuple[str, Unreadable], ...] = ()
    """Attachments or members of an archive that could not be read, by name."""


Cell = str | int | float | bool | date | datetime | time | None
ColumnType = Literal["text", "integer", "number", "boolean", "date", "datetime", "time"]


@dataclass(frozen=True)
class AmbiguousColumn:
    """A column whose values have two readings (01/02/2024, 1.234), and was therefore left as text."""

    column: str
    kind: Literal["date", "number"]
    example: str

    def sentence(self, language: str) -> str:
        return locale.say(language, f"material.doubt_{self.kind}", column=self.column, example=self.example)


@dataclass(frozen=True)
class Gap:
    """The cells of a column of numbers that hold something else, such as #DIV/0!, and so count in no sum."""

    column: str
    cells: int
    example: str

    def sentence(self, language: str) -> str:
        key = "material.gap" if self.cells == 1 else "material.gaps"
        return locale.say(language, key, column=self.column, cells=self.cells, example=self.example)


@dataclass(frozen=True)
class Table:
    name: str
    header: tuple[str, ...]
    """Never empty or repeated."""
    types: tuple[ColumnType, ...]
    rows: list[tuple[Cell, ...]]
    title: str = ""
    """What stood above the header."""
    notes: tuple[str, ...] = ()
    """Rows that are no data and would spoil a sum: units, a total, a footnote."""
    doubts: tuple[AmbiguousColumn, ...] = ()
    gaps: tuple[Gap, ...] = ()


Target = Literal["md", "html", "docx"]


class Formats(Protocol):
    """Every method raises `Unreadable`, and nothing else, for bad input."""

    async def read(self, data: bytes, name: str, content_type: str = "") -> list[Document]:
        """Return at least one document. `content_type` is the HTTP header, including its charset."""

    async def tables(
        self, data: bytes, name: str, *, day_first: bool | None = None, decimal_comma: bool | None = None
    ) -> list[Table]:
        """Read the sheets of a CSV, TSV, XLSX or ODS file. The options resolve an `AmbiguousColumn`."""

    async def convert(self, data: bytes, name: str, to: Target) -> bytes:
        """Convert between Markdown, HTML and DOCX."""

    async def shrink(self, data: bytes) -> bytes:
        """A picture as a JPEG of a size that models take, without its metadata."""

    def decode(self, data: bytes) -> str:
        """Text in whatever encoding it was saved, with `\\n` line ends. Blocks: call it on a thread for megabytes."""


@dataclass(frozen=True)
class Page:
    data: bytes
    content_type: str
    url: str
    """After redirects."""
    name: str
    """A file name for it. Its text is `formats.read(page.data, page.name, page.content_type)`."""


class Web(Protocol):
    async def fetch(self, url: str) -> Page:
        """Raises `Unreadable`."""


class Ocr(Protocol):
    """Both methods raise `Unreadable`."""

    async def picture(self, data: bytes) -> str:
        """Its text, line by line, or "" where it has none."""

    async def scan(self, data: bytes, name: str) -> Document:
        """A PDF, some or all of whose pages are pictures."""


class Speech(Protocol):
    async def transcribe(self, data: bytes, name: str = "") -> str:
        """Return the transcript, or "" if nobody speaks. Raises `Unreadable`."""


@dataclass(frozen=True)
class Series:
    name: str
    values: Sequence[float | None]


@dataclass(frozen=True)
class Chart:
    kind: Literal["bar", "line"]
    title: str
    labels: Sequence[str]
    series: Sequence[Series]
    """One value for each label, in each series."""


@dataclass(frozen=True)
class Picture:
    png: bytes
    key: tuple[str, ...] = ()
    """Lines such as `1 = 上海`, for words that no font here can draw. Send them with the picture."""


class Charts(Protocol):
    async def draw(self, chart: Chart) -> Picture:
        """Raises `ValueError` for no values, uneven series, or more than 6 series, 40 bars or 2,000 points."""
