"""Telegram by webhook, in place of polling."""

import asyncio
import hmac
import json
import re

from adapters.telegram.channel import TelegramChannel
from adapters.telegram.errors import translated
from adapters.telegram.updates import KINDS
from core.ports import Receive, Rejected, Request, Response, SetupError


class TelegramWebhook(TelegramChannel):
    def __init__(self, token: str, url: str, proxy: str, *, secret: str, public_url: str) -> None:
        if not re.fullmatch(r"[\w-]{16,256}", secret, re.ASCII):
            raise SetupError("TELEGRAM_WEBHOOK_SECRET must be 16 to 256 letters, digits, _ or -.")
        super().__init__(token, url, proxy)
        self._secret = secret
        self._address = public_url and f"{public_url}/{self.name}"
        self._receive: Receive | None = None

    async def listen(self, receive: Receive) -> None:
        self._receive = receive
        try:
            if self._address:
                await self._register()
            await asyncio.Event().wait()
        finally:
            self._receive = None

    async def _register(self) -> None:
        try:
            with translated(self._token):
                # Over several connections, a person's second message could overtake their first.
                await self._bot.set_webhook(
                    self._address, allowed_updates=KINDS, secret_token=self._secret, max_connections=1
                )
        except Rejected as fault:
            raise SetupError(f"CUECARD_PUBLIC_URL was refused as a webhook. {fault}") from None

    async def take(self, request: Request) -> Response:
        given = request.headers.get("x-telegram-bot-api-secret-token", "")
        if not hmac.compare_digest(given.encode(errors="replace"), self._secret.encode()):
            return Response(403, "Wrong secret.")
        if self._receive is None:
            return Response(503, "Try again later.")
        try:
            update = json.loads(request.body)
            int(update["update_id"])
        except (LookupError, RecursionError, TypeError, ValueError):
            return Response(400, "That is not an update.")
        await self._hand_over(update, self._receive)
        return Response()
