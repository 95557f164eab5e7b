"""Returns freed memory to the system. Only glibc needs, and has, a call for it."""

import asyncio
import sys
from collections.abc import Callable
from functools import cache

_EVERY_SECONDS = 30


@cache
def _malloc_trim() -> Callable[[int], int] | None:
    import ctypes

    return getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None


def trim() -> None:
    if malloc_trim := _malloc_trim():
        malloc_trim(0)


async def keep_trimmed() -> None:
    while True:
        await asyncio.sleep(_EVERY_SECONDS)
        await asyncio.to_thread(trim)
