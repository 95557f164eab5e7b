"""`cuecard health`: whether the bot on this data folder is alive. It runs often, so it imports little."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path

from bot.settings import Settings
from core.ports import SetupError

log = logging.getLogger(__name__)

_FILE, _WORKERS_FILE = "heartbeat", "heartbeat-worker"
_BEAT_SECONDS = 5
_STALE_SECONDS = 30


async def beat(folder: Path, probe: Callable[[], Awaitable[object]], *, worker: bool = False) -> None:
    """Leave a sign of life each time `probe` passes. A frozen loop or a stuck database leaves none."""
    file = folder / (_WORKERS_FILE if worker else _FILE)
    try:
        while True:
            try:
                await probe()
                file.touch()
            except Exception as error:
                log.warning("The health check is failing (%s)", type(error).__name__)
            await asyncio.sleep(_BEAT_SECONDS)
    finally:
        with suppress(OSError):
            file.unlink()


async def health(settings: Settings) -> None:
    # A worker must not vouch for a server that has frozen beside it.
    name = _FILE if (settings.data / _FILE).exists() else _WORKERS_FILE
    try:
        age = time.time() - (settings.data / name).stat().st_mtime
    except OSError:
        raise SetupError(f"Nothing is serving {settings.data}.") from None
    if age > _STALE_SECONDS:
        raise SetupError(f"The bot that serves {settings.data} last gave a sign of life {age:.0f} s ago.")
    print("ok")
