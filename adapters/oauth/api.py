"""Requests to Google's and Microsoft's JSON APIs with an access token."""

import asyncio
import json
import re
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import cache
from typing import Any
from urllib.parse import urlsplit

import httpx

from adapters.loopback import is_loopback
from core.connections.oauth import Account, TokenRefused
from core.ports import Rejected, SetupError, Unavailable

_ROOTS = {
    "google": ("https://www.googleapis.com", "/calendar/v3"),
    "microsoft": ("https://graph.microsoft.com", "/v1.0"),
}
_SECONDS = 30
_ATTEMPTS = 3
_LONGEST_WAIT_SECONDS = 3
_MOST_BYTES = 50 * 2**20
_TOO_FAST = {"rateLimitExceeded", "userRateLimitExceeded", "quotaExceeded"}
"""Google gives these with a 403 as well as with a 429."""

Json = dict[str, Any]


class Refused(Rejected):
    def __init__(self, provider: str, status: int, code: str) -> None:
        super().__init__(f"{provider} refused the request ({f'{status} {code}'.strip()}).")
        self.status, self.code = status, code


class Unanswered(Unavailable):
    """The request may have been carried out."""


def address_for(account: Account, usual: str) -> str:
    """`url`, where the account has one, stands for all of the provider's hosts."""
    parts = urlsplit(address := account.get("url") or usual)
    if parts.scheme != "https" and not is_loopback(parts.hostname or ""):
        raise SetupError("The address must start with https://, or the tokens would travel in the clear.")
    return address


def is_direct(account: Account) -> bool:
    return is_loopback(urlsplit(account.get("url", "")).hostname or "")


@cache
def _trust() -> ssl.SSLContext:
    return httpx.create_ssl_context()


def _error_code(data: bytes) -> str:
    """Only the code is shown, since the message may quote somebody else's text."""
    with suppress(ValueError, LookupError, TypeError):
        error = json.loads(data)["error"]
        return re.sub(r"[^\w.]", "", str(error["errors"][0]["reason"] if "errors" in error else error["code"]))[:60]
    return ""


class Api:
    def __init__(self, account: Account, client: httpx.AsyncClient) -> None:
        host, path = _ROOTS[account["provider"]]
        self.provider = account["provider"].title()
        self._host, self._client = address_for(account, host), client
        self._root = self._host + path

    async def request(self, method: str, path: str, **options: Any) -> Json:
        """`path` may also be a link that the service gave. A short rate limit is waited out."""
        url = self._root + path if path.startswith("/") else path
        if not url.startswith(f"{self._host}/"):
            raise Rejected(f"{self.provider} gave a link to another site, which was not followed.")
        for attempt in range(1, _ATTEMPTS + 1):
            response, data = await self._send(method, url, options)
            if response.status_code != 429 and not (response.status_code == 403 and _error_code(data) in _TOO_FAST):
                return self._read(response.status_code, data)
            asked = response.headers.get("retry-after", "")
            wait = int(asked[:6]) if asked.isdecimal() else attempt / 2
            if wait > _LONGEST_WAIT_SECONDS or attempt == _ATTEMPTS:
                break
            await asyncio.sleep(wait)
        raise Unavailable(f"{self.provider} asked for fewer requests. Try again later.", wait)

    async def _send(self, method: str, url: str, options: Json) -> tuple[httpx.Response, bytes]:
        data = bytearray()
        try:
            async with asyncio.timeout(2 * _SECONDS), self._client.stream(method, url, **options) as response:
                async for chunk in response.aiter_bytes():
                    data += chunk
                    if len(data) > _MOST_BYTES:
                        raise Rejected(f"{self.provider}'s answer is too large.")
        except (httpx.HTTPError, httpx.InvalidURL, TimeoutError) as error:
            unsent = isinstance(error, httpx.ConnectError | httpx.ConnectTimeout | httpx.ProxyError | httpx.InvalidURL)
            fault = f"{self.provider} did not answer ({type(error).__name__})."
            raise (Unavailable if unsent else Unanswered)(fault) from None
        return response, bytes(data)

    def _read(self, status: int, data: bytes) -> Json:
        if status == 401:
            raise TokenRefused(f"{self.provider} refused the sign-in.")
        if status >= 500:
            raise Unanswered(f"{self.provider} answered {status}.")
        if status >= 300:
            if (code := _error_code(data)) == "accessNotConfigured":
                raise SetupError("Enable the Google Calendar API in the project that the client id belongs to.")
            raise Refused(self.provider, status, code)
        if status in (202, 204):
            return {}
        with suppress(ValueError):
            if isinstance(answer := json.loads(data), dict):
                return answer
        raise Unanswered(f"{self.provider}'s answer could not be read.")


@asynccontextmanager
async def opened(account: Account) -> AsyncIterator[Api]:
    headers = {"Authorization": f"Bearer {account['token']}"}
    trust = await asyncio.to_thread(_trust)
    async with httpx.AsyncClient(
        headers=headers, timeout=_SECONDS, trust_env=not is_direct(account), verify=trust
    ) as client:
        yield Api(account, client)
