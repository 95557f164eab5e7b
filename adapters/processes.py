"""Running a registered script: no shell, none of our settings, and nothing left running afterwards."""

import asyncio
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from core.ports import SetupError
from core.workspace.tools.scripts import ProcessResult

_MOST_BYTES = 16_000
_PASSED_ON = ("PATH", "HOME", "USER", "LANG", "LC_ALL", "TZ", "TMPDIR", "SYSTEMROOT", "TEMP", "USERPROFILE")


class _Listener(asyncio.SubprocessProtocol):
    def __init__(self) -> None:
        self.output = bytearray()
        self.exited, self.drained = asyncio.Event(), asyncio.Event()

    def pipe_data_received(self, fd: int, data: bytes | str) -> None:
        assert isinstance(data, bytes)
        self.output += data[: _MOST_BYTES + 1 - len(self.output)]

    def pipe_connection_lost(self, fd: int, exc: Exception | None) -> None:
        self.drained.set()

    def process_exited(self) -> None:
        self.exited.set()


async def _within(event: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        await asyncio.wait_for(event.wait(), seconds)


async def run(command: Sequence[str], folder: Path, seconds: float) -> ProcessResult:
    try:
        process, listener = await asyncio.get_running_loop().subprocess_exec(
            _Listener,
            *command,
            cwd=folder,
            env={name: os.environ[name] for name in _PASSED_ON if name in os.environ},
            stdin=asyncio.subprocess.DEVNULL,
            stderr=asyncio.subprocess.STDOUT,
            start_new_session=True,
        )
    except (OSError, ValueError) as error:
        raise SetupError(getattr(error, "strerror", None) or str(error)) from None
    try:
        await _within(listener.exited, seconds)
        status = process.get_returncode()
    finally:
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.get_pid(), signal.SIGKILL)
        await _within(listener.exited, 2)
        await _within(listener.drained, 2)
        process.close()
    output = listener.output
    return ProcessResult(status, output[:_MOST_BYTES].decode(errors="replace"), cut=len(output) > _MOST_BYTES)
