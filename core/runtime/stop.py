"""Cancels running work when the person says stop, whichever process received the stop."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING, TypeVar

from core.store.database import after_commit

if TYPE_CHECKING:
    from core.runtime.context import Context, Tx


T = TypeVar("T")

_POLL_SECONDS = 0.5
"""How often to check for a stop that another process received. This process's own take effect at once."""


class Stopped(Exception):
    """The person said stop, so nothing further may start."""


def refuse_if_stopped(tx: Tx) -> None:
    if tx.stopped and tx.stopped(tx):
        raise Stopped


def wake_waiters(tx: Tx) -> None:
    """After this transaction commits, make the person's running work check `Context.stopped`."""
    waits, person_id = tx.runtime.waits, tx.person.id

    def wake() -> None:
        for event, whose in waits.items():
            if whose == person_id:
                event.set()

    after_commit(tx.db, wake)


async def unless_stopped(ctx: Context, begin: Callable[[], Awaitable[T]]) -> T:
    """Run the work, but cancel it and raise `Stopped` as soon as `ctx.stopped` is true."""
    if ctx.stopped is None:
        return await begin()
    woken = asyncio.Event()

    async def watch() -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(_POLL_SECONDS):
                    await woken.wait()
            woken.clear()
            await ctx.read(refuse_if_stopped)

    ctx.runtime.waits[woken] = ctx.person.id
    try:
        await ctx.read(refuse_if_stopped)
        work, watcher = asyncio.ensure_future(begin()), asyncio.ensure_future(watch())
        try:
            await asyncio.wait([work, watcher], return_when=asyncio.FIRST_COMPLETED)
            if watcher.done():
                watcher.result()
            return work.result()
        finally:
            work.cancel()
            watcher.cancel()
            await asyncio.gather(work, watcher, return_exceptions=True)
    finally:
        del ctx.runtime.waits[woken]
