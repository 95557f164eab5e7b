"""The JSON-lines form that `chat`, `when` and `search` share."""

import asyncio
import json
import sys
import threading
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import datetime
from typing import Any, TypeVar
from zoneinfo import ZoneInfo

from pydantic import BaseModel, ValidationError

from core.store.columns import storable

Line = TypeVar("Line", bound=BaseModel)


class BadLine(Exception):
    """This line is answered with an error, and the command goes on."""


def write(document: Any, indent: int | None = None) -> None:
    # Bytes, so that the output is UTF-8 whatever the terminal's locale.
    sys.stdout.buffer.write(storable(json.dumps(document, ensure_ascii=False, indent=indent)).encode() + b"\n")
    sys.stdout.buffer.flush()


def parse_time(text: str, zone: ZoneInfo) -> datetime:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        raise BadLine(f"{text!r} is not a time such as 2027-03-10T15:00:00+08:00") from None
    if not 1900 < moment.year < 9000:
        raise BadLine(f"the year {moment.year} is out of range")
    return moment if moment.tzinfo else moment.replace(tzinfo=zone)


def _parse(raw: bytes, shape: type[Line]) -> Line:
    try:
        return shape.model_validate(json.loads(raw.decode("utf-8-sig")))
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(map(str, fault["loc"]))
        raise BadLine(f"{where}: {fault['msg']}" if where else "a line must be one JSON object") from None
    except (ValueError, RecursionError):
        raise BadLine("a line must be one JSON object, in UTF-8") from None


async def answer_lines(shape: type[Line], answer: Callable[[Line], Awaitable[dict[str, Any]]]) -> None:
    loop = asyncio.get_running_loop()
    lines: asyncio.Queue[bytes] = asyncio.Queue()

    def read() -> None:
        # Its own buffer, since a daemon thread that is left reading sys.stdin aborts the interpreter's exit.
        with suppress(RuntimeError), open(sys.stdin.fileno(), "rb", closefd=False) as source:
            for line in source:
                loop.call_soon_threadsafe(lines.put_nowait, line)
            loop.call_soon_threadsafe(lines.put_nowait, b"")

    threading.Thread(target=read, daemon=True).start()
    while raw := await lines.get():
        try:
            write(await answer(_parse(raw, shape)))
        except BadLine as error:
            write({"error": str(error)})
