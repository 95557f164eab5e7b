"""Streams an answer into the chat while the model writes it. The final message still goes through the outbox."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from core.messages import LOCAL
from core.ports import Blocked, Rejected, Unavailable
from core.tools import Context

log = logging.getLogger(__name__)

_EVERY_SECONDS = 1.0
"""Within both platforms' rate limits. An answer that is whole sooner needs no preview."""
_TYPING_LASTS = 5
_TIMEOUT_SECONDS = 3


class Preview:
    def __init__(self, ctx: Context) -> None:
        self._channel = None if ctx.account.channel == LOCAL else ctx.runtime.channels.get(ctx.account.channel)
        if ctx.message and ctx.message.extra.thread:
            # A preview would stand in the chat, and the answer that replaces it with it.
            self._channel = None
        self._chat = ctx.account.chat
        self._text = self._shown = ""
        self._failed = False
        self._sending: asyncio.Task[None] | None = None
        self.id = ""
        """Set where the preview is a real message, which the answer must replace or `withdraw` remove."""

    @asynccontextmanager
    async def showing(self, vet: Callable[[str], str]) -> AsyncIterator[Callable[[str], None] | None]:
        """Yield a callback that takes the text so far, or None if the channel shows no previews."""
        if self._channel is None:
            yield None
            return
        self._text = ""
        loops = [asyncio.create_task(self._type()), asyncio.create_task(self._refresh(vet))]
        try:
            yield self._take
        finally:
            for loop in loops:
                loop.cancel()
            # Let the send finish: if it were cancelled, a message would stay in the chat and we would lack its id.
            if self._sending:
                await asyncio.wait([self._sending])

    async def withdraw(self) -> None:
        if self.id:
            await self._send("")
        self.id = self._shown = ""

    def _take(self, text: str) -> None:
        self._text = text

    async def _type(self) -> None:
        while self._channel and not self._shown:
            await self._channel.typing(self._chat)
            await asyncio.sleep(_TYPING_LASTS)

    async def _refresh(self, vet: Callable[[str], str]) -> None:
        while not self._failed:
            await asyncio.sleep(_EVERY_SECONDS)
            if (text := vet(self._text).strip()) and text != self._shown:
                self._sending = asyncio.create_task(self._send(text))
                await asyncio.shield(self._sending)

    async def _send(self, text: str) -> None:
        assert self._channel
        with suppress(Unavailable, Rejected, Blocked, TimeoutError):
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                self.id, self._shown = await self._channel.preview(self._chat, text, self.id), text
                return
        log.debug("No preview on %s", self._channel.name)
        self._failed = True
