"""Files of every kind. Small notes are read on a thread, and the rest in child processes that can be ended."""

import asyncio
from typing import Any

from adapters.formats import limits
from adapters.sidecar import Sidecar
from core.material import MAX_FILE_BYTES, Cause, Document, Table, Target, Unreadable
from core.ports import Unavailable

_SMALL_NOTE = 64 * 2**10
_CHILDREN = 2  # One long file does not hold up everyone else's.
_IDLE_SECONDS = 60


class Files:
    def __init__(self, seconds: float = limits.SECONDS) -> None:
        self._seconds = seconds
        self._children = [Sidecar("adapters.formats.child:Child") for _ in range(_CHILDREN)]
        self._free: asyncio.LifoQueue[Sidecar] = asyncio.LifoQueue()
        self._dismissals: dict[Sidecar, asyncio.TimerHandle] = {}
        for child in self._children:
            self._free.put_nowait(child)

    async def read(self, data: bytes, name: str, content_type: str = "") -> list[Document]:
        if len(data) <= _SMALL_NOTE and (note := await asyncio.to_thread(_read_if_note, data, name, content_type)):
            return [note]
        return list(await self._ask("read", data, name, content_type))

    async def tables(
        self, data: bytes, name: str, *, day_first: bool | None = None, decimal_comma: bool | None = None
    ) -> list[Table]:
        return list(await self._ask("tables", data, name, day_first, decimal_comma))

    async def convert(self, data: bytes, name: str, to: Target) -> bytes:
        return bytes(await self._ask("convert", data, name, to))

    async def shrink(self, data: bytes) -> bytes:
        return bytes(await self._ask("shrink", data))

    def decode(self, data: bytes) -> str:
        from adapters.formats.decode import decode

        return decode(data)

    async def close(self) -> None:
        for dismissal in self._dismissals.values():
            dismissal.cancel()
        for child in self._children:
            child.close()

    async def _ask(self, job: str, data: bytes, *args: object) -> Any:
        limits.check_size(len(data), MAX_FILE_BYTES)
        child = await self._free.get()
        if dismissal := self._dismissals.pop(child, None):
            dismissal.cancel()
        try:
            async with asyncio.timeout(self._seconds):
                return await child.call("do", job, data, *args)
        except (TimeoutError, Unavailable):  # Native code that runs out of memory ends its process.
            child.close()
            raise Unreadable(Cause.TOO_HEAVY) from None
        except asyncio.CancelledError:
            child.close()
            raise
        finally:
            self._dismissals[child] = asyncio.get_running_loop().call_later(_IDLE_SECONDS, child.close)
            self._free.put_nowait(child)


def _read_if_note(data: bytes, name: str, content_type: str) -> Document | None:
    from adapters.formats.readers import read_if_note

    return read_if_note(data, name, content_type)
