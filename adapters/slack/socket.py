"""The Socket Mode connection, kept up through faults."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from slack_sdk.socket_mode.aiohttp import SocketModeClient
from slack_sdk.socket_mode.request import SocketModeRequest

from adapters.backoff import Backoff
from adapters.slack.api import SILENT, Api, WrongToken
from core.ports import Unavailable

log = logging.getLogger(__name__)

WRONG_APP_TOKEN = (
    "Slack refused SLACK_APP_TOKEN. Make an app-level token (xapp-...) with the scope connections:write "
    "on the app's Basic Information page."
)
_STEADY_SECONDS = 5

Handle = Callable[[SocketModeRequest], Awaitable[bool]]
"""True if Slack may hear "received"."""


class _Connection(SocketModeClient):
    """Used once. The SDK's own reconnecting has no back-off, and retries a spent address for ever."""

    def __init__(self, api: Api, app_token: str, url: str) -> None:
        super().__init__(app_token, SILENT, api.client)
        self.proxy, self.wss_uri = api.client.proxy, url
        self.ended = asyncio.Event()

    async def connect_to_new_endpoint(self, force: bool = False) -> None:
        self.ended.set()

    async def hold(self) -> None:
        while not self.ended.is_set() and await self.is_connected():
            with suppress(TimeoutError):
                async with asyncio.timeout(0.5):
                    await self.ended.wait()


class Socket:
    def __init__(self, api: Api, app_token: str, handle: Handle) -> None:
        self._api, self._app_token, self._handle = api, app_token, handle
        self._in_hand: set[asyncio.Task[None]] = set()

    async def run(self) -> None:
        backoff = Backoff(log)
        try:
            while True:
                try:
                    if await self._connect_once() > _STEADY_SECONDS:
                        # Slack renews a healthy connection every few hours.
                        backoff.recovered()
                    else:
                        await backoff.wait("Slack closed the connection.")
                except WrongToken:
                    await backoff.wait(WRONG_APP_TOKEN)
                except Unavailable as fault:
                    await backoff.wait(str(fault), fault.retry_after)
                except Exception as fault:
                    await backoff.wait(f"Slack's socket did not open ({type(fault).__name__}).")
        finally:
            for task in self._in_hand:
                task.cancel()
            await asyncio.gather(*self._in_hand, return_exceptions=True)

    async def _connect_once(self) -> float:
        """Serve one connection, and return how many seconds it lasted."""
        answer = await self._api.call("apps.connections.open", app_token=self._app_token)
        connection = _Connection(self._api, self._app_token, answer["url"])
        connection.socket_mode_request_listeners.append(self._take)
        try:
            async with asyncio.timeout(min(self._api.timeout, connection.ping_interval)):
                await connection.connect()  # type: ignore[no-untyped-call]
            opened = time.monotonic()
            await connection.hold()
            return time.monotonic() - opened
        finally:
            await connection.close()  # type: ignore[no-untyped-call]

    async def _take(self, connection: Any, request: SocketModeRequest) -> None:
        task = asyncio.create_task(self._answer(connection, request))
        self._in_hand.add(task)
        task.add_done_callback(self._in_hand.discard)

    async def _answer(self, connection: _Connection, request: SocketModeRequest) -> None:
        if await self._handle(request):
            # If the connection has gone, Slack sends the event again and its key makes that harmless.
            with suppress(ConnectionError):
                await connection.send_socket_mode_response({"envelope_id": request.envelope_id})
