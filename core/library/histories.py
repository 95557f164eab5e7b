"""A message history in JSON lines. Each thread is a source, and each row one of its passages."""

import asyncio
import json
from collections import defaultdict
from datetime import UTC, datetime

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from core.library.files import local, transcript
from core.library.shelving import Item
from core.library.sources import Kind
from core.material import Cause, Formats, Unreadable
from core.store.columns import storable
from core.tools import BaseContext, Context

SUFFIXES = (".jsonl", ".ndjson")


class Row(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    text: str = Field(pattern=r"\S")
    id: str | None = None
    time: datetime | None = None
    speaker: str | None = None
    thread: str | None = None
    user: str | None = Field(default=None, pattern=r"^[^\x00-\x1f]{0,100}$")


async def read(ctx: Context, data: bytes, name: str) -> tuple[list[Row], list[str]]:
    """The good rows, and a sentence on each bad one."""
    rows, problems = await asyncio.to_thread(lambda: _rows(ctx, _decoded(ctx, data), name))
    if not rows and not problems:
        raise Unreadable(Cause.EMPTY)
    return rows, problems


def _decoded(ctx: BaseContext, data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return ctx.use(Formats).decode(data)


def _rows(ctx: BaseContext, text: str, name: str) -> tuple[list[Row], list[str]]:
    rows, problems = [], []
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        try:
            values = json.loads(line).items()
            clean = {key: storable(value) if isinstance(value, str) else value for key, value in values}
            rows.append(Row.model_validate({key: value for key, value in clean.items() if value != ""}))
        except ValidationError as error:
            problems.append(ctx.t("library.bad_field", name=name, line=number, field=error.errors()[0]["loc"][0]))
        except (ValueError, RecursionError, AttributeError):
            problems.append(ctx.t("library.bad_row", name=name, line=number))
    return rows, problems


def threads(ctx: BaseContext, rows: list[Row], name: str, key: str, at: datetime) -> list[Item]:
    grouped: dict[str, list[Row]] = defaultdict(list)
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
        items.append(Item(Kind.HISTORY, title, text, latest, f"{key}#{thread}", name, layout=layout))
    return items
