"""Slack over HTTP, in place of Socket Mode. Events, commands and presses all come to one address."""

import asyncio
import json
from contextlib import suppress
from urllib.parse import parse_qsl

from slack_sdk.signature import SignatureVerifier

from adapters.slack.channel import SlackChannel
from core.ports import Receive, Request, Response

_STORING_SECONDS = 2.8
"""Slack waits for three, and sends an event again if it hears no success."""


class SlackEvents(SlackChannel):
    def __init__(self, bot_token: str, url: str, proxy: str, *, signing_secret: str) -> None:
        super().__init__(bot_token, None, url, proxy)
        self._verifier = SignatureVerifier(signing_secret)
        self._receive: Receive | None = None
        self._in_hand: set[asyncio.Task[None]] = set()

    async def listen(self, receive: Receive) -> None:
        self._receive = receive
        try:
            await asyncio.Event().wait()
        finally:
            self._receive = None
            for task in self._in_hand:
                task.cancel()
            await asyncio.gather(*self._in_hand, return_exceptions=True)

    async def take(self, request: Request) -> Response:
        if not self._is_signed(request):
            return Response(403, "Wrong or stale signature.")
        try:
            form = {} if request.body.lstrip().startswith(b"{") else dict(parse_qsl(request.body.decode()))
            payload = dict(form if "command" in form else json.loads(form.get("payload") or request.body))
        except (RecursionError, TypeError, ValueError):
            return Response(200 if b"ssl_check=1" in request.body else 400)
        if payload.get("type") == "url_verification":
            return Response(text=str(payload.get("challenge", "")))
        if self._receive is None:
            return Response(503, "Try again later.")
        # The signature tells requests apart, so one that is replayed is the same message.
        delivery = payload.get("trigger_id") or request.headers["x-slack-signature"]
        # It goes on after Slack has stopped waiting, so that a person's messages keep their order.
        storing = asyncio.create_task(self._hand_over(payload, delivery, self._receive))
        self._in_hand.add(storing)
        storing.add_done_callback(self._in_hand.discard)
        await asyncio.wait([storing], timeout=_STORING_SECONDS)
        stored = storing.done() and not storing.cancelled() and not storing.exception()
        return Response() if stored else Response(503, "Try again later.")

    def _is_signed(self, request: Request) -> bool:
        with suppress(TypeError, ValueError):
            return self._verifier.is_valid_request(request.body, request.headers)
        return False
