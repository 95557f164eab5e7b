"""`cuecard health`: whether the bot on this data folder is alive and well. It runs often, so it imports little."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path

from bot.settings import Settings
from core.ports import SetupError
from core.store import checks

log = logging.getLogger(__name__)

_FILE, _WORKERS_FILE = "heartbeat", "heartbeat-worker"
_BEAT_SECONDS = 5
_STALE_SECONDS = 30
_READ_SECONDS = 2
_NOTE_BYTES = 512


async def beat(folder: Path, probe: Callable[[], Awaitable[object]], *, worker: bool = False) -> None:
    """Leave a sign of life, with any `SetupError` that `probe` raised. A frozen loop or database leaves none."""
    file, known = folder / (_WORKERS_FILE if worker else _FILE), ""
    try:
        while True:
            try:
                fault = await _fault(probe)
                if fault and fault != known:
                    log.error("%s", fault)
                known = fault
                # Of one size and written in place, so that it needs no room on a full disk.
                with file.open("r+b" if file.exists() else "wb") as note:
                    note.write(fault.encode()[:_NOTE_BYTES].ljust(_NOTE_BYTES))
            except Exception as error:
                log.warning("The health check is failing (%s)", type(error).__name__)
            await asyncio.sleep(_BEAT_SECONDS)
    finally:
        with suppress(OSError):
            file.unlink()


async def _fault(probe: Callable[[], Awaitable[object]]) -> str:
    try:
        await probe()
    except SetupError as fault:
        return str(fault)
    return ""


async def health(settings: Settings) -> None:
    # First, since these are also why nothing may be serving.
    if settings.data.is_dir():
        checks.try_the_disk(settings.data)
    if not settings.database_url and (settings.data / checks.DATABASE_FILE).exists():
        checks.read_through(settings.data / checks.DATABASE_FILE, _READ_SECONDS)
    # A worker must not vouch for a server that has frozen beside it.
    name = _FILE if (settings.data / _FILE).exists() else _WORKERS_FILE
    try:
        age = time.time() - (settings.data / name).stat().st_mtime
        fault = (settings.data / name).read_text("utf-8", "replace").strip()
    except OSError:
        raise SetupError(f"Nothing is serving {settings.data}.") from None
    if age > _STALE_SECONDS:
        raise SetupError(f"The bot that serves {settings.data} last gave a sign of life {age:.0f} s ago.")
    if fault:
        raise SetupError(fault)
    print("ok")
