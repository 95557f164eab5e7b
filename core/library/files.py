"""Converts a file's bytes into items for the library. In a message history, each thread becomes a source."""

import asyncio
import json
import mimetypes
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from pathlib import PurePath
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from core import locale
from core.library import history_times
from core.library.models import AGENT, SourceKind
from core.library.store import NewSource, digest_of
from core.material import Cause, Document, Formats, Ocr, Speech, Unreadable
from core.store.columns import storable
from core.tools import BaseContext, Context

MOST_KEPT_BYTES = 50 * 2**20
"""The largest photo or recording that is kept: the most that every platform lets a bot send back."""

_MEDIA = {"image": SourceKind.PHOTO, "audio": SourceKind.RECORDING, "video": SourceKind.VIDEO}
_LITTLE_KNOWN = {".heic": "image", ".webp": "image", ".m4a": "audio", ".oga": "audio", ".ogg": "audio"} | {
    ".opus": "audio",
    ".flac": "audio",
    ".amr": "audio",
}
SUFFIXES = (".jsonl", ".ndjson")


@dataclass
class ReadResult:
    items: list[NewSource] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    whole: bool = False
    """Nothing was left out, whatever the problems say: a recording is kept even if it cannot be heard."""
    seen: list[str] = field(default_factory=list)
    """The texts that OCR read."""


def media_kind(name: str, mime: str = "") -> SourceKind | None:
    mime = _LITTLE_KNOWN.get(PurePath(name).suffix.lower()) or mimetypes.guess_type(name)[0] or mime
    return _MEDIA.get(mime.partition("/")[0])


def mime_of(name: str) -> str:
    return mimetypes.guess_type(name)[0] or "application/octet-stream"


def local(ctx: BaseContext, moment: datetime | None) -> datetime | None:
    if moment is None or not 1900 < moment.year < 9000:
        return None
    return moment if moment.tzinfo else moment.replace(tzinfo=ctx.zone)


def transcript(rows: Iterable[tuple[str, str, str, datetime | None]]) -> tuple[str, dict[str, Any]]:
    """The text and layout of messages, each given as its text, id, speaker and time."""
    lines, spans, end = [], [], 0
    for text, ref, speaker, at in rows:
        text, speaker = storable(text), storable(speaker)
        lines.append(f"{speaker}: {text}" if speaker else text)
        end += len(lines[-1])
        spans.append([end - len(text), end, storable(ref), speaker, at.isoformat() if at else ""])
        end += 1
    return "\n".join(lines), {"rows": spans}


def media(kind: SourceKind, data: bytes, name: str, text: str, at: datetime, key: str = "") -> NewSource:
    kept = data if len(data) <= MOST_KEPT_BYTES else b""
    return NewSource(kind, name, text, at, key, name, data=kept, layout={"identity": digest_of(data)})


async def read(ctx: Context, data: bytes, name: str, key: str, at: datetime, mime: str = "") -> ReadResult:
    """Read a file. `key` identifies it across imports, and `at` is its date if it states none."""
    kind = media_kind(name, mime) if data else None
    if kind is None:
        try:
            documents, scanned = await _documents(ctx, data, name, mime)
        except Unreadable as error:
            if error.cause is not Cause.MEDIA:
                return ReadResult(problems=[error.sentence(ctx.language, name)])
            kind = SourceKind.PHOTO if data.startswith((b"\xff\xd8", b"\x89PNG", b"GIF8")) else SourceKind.RECORDING
        else:
            skipped = [why.sentence(ctx.language, part) for each in documents for part, why in each.skipped]
            items = [_item(ctx, each, name, key, at) for each in documents]
            return ReadResult(items, skipped, seen=[items[0].text] if scanned else [])
    heard, problems = "", []
    if kind is SourceKind.RECORDING and Speech in ctx.runtime.services:
        try:
            heard = await ctx.use(Speech).transcribe(data, name)
        except Unreadable as error:
            problems.append(error.sentence(ctx.language, name))
    seen = ""
    if kind is SourceKind.PHOTO and Ocr in ctx.runtime.services:
        try:
            seen = storable(await ctx.use(Ocr).picture(data))
        except Unreadable as error:
            # A picture in a format that cannot be opened is still kept, like one without text.
            problems += [] if error.cause is Cause.BROKEN else [error.sentence(ctx.language, name)]
    item = media(kind, data, name, heard or seen, at, key)
    return ReadResult([item], problems, whole=True, seen=[seen] if seen else [])


async def _documents(ctx: Context, data: bytes, name: str, mime: str) -> tuple[list[Document], bool]:
    """And whether OCR read them."""
    can_scan = Ocr in ctx.runtime.services
    try:
        documents = await ctx.use(Formats).read(data, name, mime)
    except Unreadable as error:
        # An archive that holds only scans raises this too.
        if error.cause is Cause.SCANNED and can_scan and not data.startswith(b"PK"):
            return [await ctx.use(Ocr).scan(data, name)], True
        raise
    if can_scan and not data.startswith(b"PK") and any(why.cause is Cause.SCANNED for _, why in documents[0].skipped):
        with suppress(Unreadable):  # The pages that have text are still worth keeping.
            scan = await ctx.use(Ocr).scan(data, name)
            return [replace(documents[0], text=scan.text, marks=scan.marks, skipped=scan.skipped)], True
    return documents, False


def _item(ctx: BaseContext, document: Document, name: str, key: str, at: datetime) -> NewSource:
    kind = SourceKind.PAGE if document.kind == "bookmark" else SourceKind.FILE
    text = document.text
    layout: dict[str, Any] = {
        "marks": sorted([mark.offset, f"{mark.kind}:{storable(mark.label)}"] for mark in document.marks),
        "tags": [storable(tag) for tag in document.tags],
    }
    if rows := [(row.text, row.key, row.speaker, local(ctx, row.at)) for row in document.rows if row.text.strip()]:
        kind, (text, layout) = SourceKind.HISTORY, transcript(rows)
    ours = any(locale.say(language, "library.drafted_with") in text[-100:] for language in locale.LANGUAGES)
    return NewSource(
        kind,
        document.title or name,
        text,
        local(ctx, document.date) or (rows[-1][3] if rows else None) or at,
        f"{key}#{document.key}" if document.key else key,
        name,
        author=AGENT if ours else document.author,
        link=document.url,
        layout={part: value for part, value in layout.items() if value},
    )


class HistoryRow(BaseModel, defer_build=True):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    text: str = Field(pattern=r"\S")
    id: str | None = None
    time: datetime | None = None
    speaker: str | None = None
    thread: str | None = None
    user: str | None = Field(default=None, pattern=r"^[^\x00-\x1f]{0,100}$")


async def read_history(ctx: Context, data: bytes, name: str) -> tuple[list[HistoryRow], list[str]]:
    """Return the valid rows, and an error sentence for each invalid one."""
    rows, problems = await asyncio.to_thread(lambda: _rows(ctx, _decoded(ctx, data), name))
    if not rows and not problems:
        raise Unreadable(Cause.EMPTY)
    return rows, problems


def _decoded(ctx: BaseContext, data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return ctx.use(Formats).decode(data)


def _rows(ctx: BaseContext, text: str, name: str) -> tuple[list[HistoryRow], list[str]]:
    rows, problems = [], []
    lines = {number: _fields(line) for number, line in enumerate(text.split("\n"), 1) if line.strip()}
    day_first = history_times.day_first_in(fields.get("time") for fields in lines.values() if fields)
    if day_first is None:
        day_first = {"dmy": True, "mdy": False}.get(ctx.person.date_order or "")
    for number, fields in lines.items():
        if fields is None:
            problems.append(ctx.t("library.bad_row", name=name, line=number))
            continue
        try:
            rows.append(_row(fields, day_first))
        except ValidationError as error:
            problems.append(ctx.t("library.bad_field", name=name, line=number, field=error.errors()[0]["loc"][0]))
        except history_times.AmbiguousDate:
            problems.append(ctx.t("material.ambiguous_time", name=name, line=number, time=fields["time"]))
    return rows, problems


def _fields(line: str) -> dict[str, Any] | None:
    try:
        values = json.loads(line).items()
    except (ValueError, RecursionError, AttributeError):
        return None
    clean = {key: storable(value) if isinstance(value, str) else value for key, value in values}
    return {key: value for key, value in clean.items() if value != ""}


def _row(fields: dict[str, Any], day_first: bool | None) -> HistoryRow:
    try:
        return HistoryRow.model_validate(fields)
    except ValidationError:
        if not isinstance(stated := fields.get("time"), str):
            raise
    return HistoryRow.model_validate(fields | {"time": history_times.parse(stated, day_first) or stated})


def threads(ctx: BaseContext, rows: list[HistoryRow], name: str, key: str, at: datetime) -> list[NewSource]:
    grouped: dict[str, list[HistoryRow]] = defaultdict(list)
    for row in rows:
        grouped[row.thread or ""].append(row)
    items = []
    for thread, members in grouped.items():
        times = [local(ctx, row.time) for row in members]
        text, layout = transcript(
            (row.text, row.id or "", row.speaker or "", time) for row, time in zip(members, times, strict=True)
        )
        latest = max((time.astimezone(UTC) for time in times if time), default=at)
        title = f"{name} · {thread}" if thread else name
        items.append(NewSource(SourceKind.HISTORY, title, text, latest, f"{key}#{thread}", name, layout=layout))
    return items
