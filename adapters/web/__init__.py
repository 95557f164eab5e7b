"""Fetches links. A host name is resolved once, checked, and then reached at that same address."""

import asyncio
import socket
from collections.abc import Awaitable, Callable, Sequence
from importlib import import_module
from typing import TYPE_CHECKING

from adapters.web.guard import permits
from core.material import Cause, Page, Unreadable

if TYPE_CHECKING:
    from aiohttp import ClientResponse, ClientSession
    from yarl import URL

Resolve = Callable[[str], Awaitable[Sequence[str]]]

MAX_BYTES = 30 * 2**20
SECONDS = 25
_REDIRECTS = 10
_HEADERS = {
    "User-Agent": "Mozilla/5.0 (compatible; Cuecard)",
    "Accept": "text/html,application/xhtml+xml,*/*;q=0.8",
    "Accept-Encoding": "gzip, deflate",
}


async def _by_system(host: str) -> list[str]:
    found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return [str(each[4][0]) for each in found]


class Links:
    def __init__(
        self, allowed: Sequence[str] = (), proxy: str = "", *, resolve: Resolve = _by_system, seconds: float = SECONDS
    ) -> None:
        self._allowed, self._proxy, self._resolve, self._seconds = allowed, proxy, resolve, seconds

    async def fetch(self, url: str) -> Page:
        aiohttp = await asyncio.to_thread(import_module, "aiohttp")  # It takes long enough to delay a reminder.
        try:
            async with (
                asyncio.timeout(self._seconds),
                # Connections and cookies go by address here, which many sites share, so neither is kept.
                aiohttp.ClientSession(
                    connector=aiohttp.TCPConnector(force_close=True),
                    cookie_jar=aiohttp.DummyCookieJar(),
                    timeout=aiohttp.ClientTimeout(sock_connect=6),
                    headers=_HEADERS,
                    max_field_size=2**16,
                ) as session,
            ):
                return await self._follow(session, url)
        except TimeoutError:
            raise Unreadable(Cause.SLOW) from None
        except ValueError:
            raise Unreadable(Cause.BAD_LINK) from None
        except (aiohttp.ClientError, OSError):
            raise Unreadable(Cause.UNREACHABLE) from None

    async def _follow(self, session: "ClientSession", link: str) -> Page:
        from yarl import URL

        url = URL(link.strip())
        for _ in range(_REDIRECTS + 1):
            async with await self._get(session, url) as answer:
                if answer.status in (301, 302, 303, 307, 308) and "Location" in answer.headers:
                    url = url.join(URL(answer.headers["Location"]))
                    continue
                if answer.status >= 300:
                    raise Unreadable(Cause.REFUSED, str(answer.status))
                offered = answer.content_disposition and answer.content_disposition.filename
                name = (offered or url.name or url.host or "").replace("\\", "/").rsplit("/", 1)[-1]
                kind = answer.headers.get("Content-Type", "")
                if not offered and answer.content_type == "text/html" and not name.endswith((".html", ".htm")):
                    name += ".html"  # A page about report.pdf or notes.md is still a page.
                return Page(await _body(answer), kind, str(url.with_user(None)), name)
        raise Unreadable(Cause.REDIRECTS)

    async def _get(self, session: "ClientSession", url: "URL") -> "ClientResponse":
        from aiohttp import ClientConnectionError

        host = url.raw_host
        if url.scheme not in ("http", "https") or not host:
            raise Unreadable(Cause.BAD_LINK)
        addresses = list(dict.fromkeys(await self._resolve(host)))
        if not all(permits(self._allowed, host, address) for address in addresses):
            raise Unreadable(Cause.PRIVATE)
        for address in addresses:
            try:
                return await session.get(
                    url.with_host(address),
                    headers={"Host": url.host_port_subcomponent or host},
                    server_hostname=host.rstrip(".") if url.scheme == "https" else None,
                    proxy=self._proxy or None,
                    allow_redirects=False,
                )
            except ClientConnectionError:
                continue
        raise Unreadable(Cause.UNREACHABLE)


async def _body(answer: "ClientResponse") -> bytes:
    data = bytearray()
    async for chunk in answer.content.iter_chunked(2**16):
        data += chunk
        if max(len(data), answer.content_length or 0) > MAX_BYTES:
            raise Unreadable(Cause.TOO_LARGE, f"{MAX_BYTES // 2**20} MB")
    return bytes(data)
