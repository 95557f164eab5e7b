"""JSON requests to a service that the owner chose. Its address may be private, so the guard does not apply."""

import asyncio
import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any
from urllib.parse import urlsplit

from adapters.loopback import is_loopback
from core.web.ports import Fault, ServiceFailed

SECONDS = 12.0
_MOST_BYTES = 4 * 2**20
_LONGEST_WAIT = 2
_FAULTS = {429: Fault.BUSY, 502: Fault.UNREACHABLE, 503: Fault.UNREACHABLE, 504: Fault.SLOW}


@dataclass(frozen=True)
class Service:
    name: str
    url: str
    proxy: str = ""
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    faults: Mapping[int | str, Fault] = field(default_factory=dict)
    """What this service means by a status, or by a code in an error's body."""

    async def ask(self, method: str, path: str, **request: Any) -> Any:
        """The answer's JSON. A 429 that names a short wait is tried once more. Raises `ServiceFailed`."""
        httpx = await asyncio.to_thread(import_module, "httpx")
        try:
            async with asyncio.timeout(SECONDS):
                status, headers, body = await self._send(method, path, request)
                # Brave lists the wait for each of its limits, the one for a second first.
                wait = headers.get("retry-after") or headers.get("x-ratelimit-reset", "").partition(",")[0]
                if status == 429 and wait.isdecimal() and int(wait) <= _LONGEST_WAIT:
                    await asyncio.sleep(int(wait))
                    status, headers, body = await self._send(method, path, request)
        except TimeoutError:
            raise ServiceFailed(Fault.SLOW, self.name) from None
        except (httpx.HTTPError, httpx.InvalidURL, OSError, UnicodeError):
            raise ServiceFailed(Fault.UNREACHABLE, self.name) from None
        if status != 200:
            named = (fault for code, fault in self.faults.items() if isinstance(code, str) and code.encode() in body)
            fault = next(named, None) or self.faults.get(status) or _FAULTS.get(status, Fault.BAD_ANSWER)
            raise ServiceFailed(fault, self.name)
        with self.checking():
            return json.loads(body)

    @contextmanager
    def checking(self) -> Iterator[None]:
        """For code that reads an answer: any other shape than it expects is the service's fault."""
        try:
            yield
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError, OverflowError):
            raise ServiceFailed(Fault.BAD_ANSWER, self.name) from None

    async def _send(self, method: str, path: str, request: dict[str, Any]) -> tuple[int, Mapping[str, str], bytes]:
        import httpx

        local = is_loopback(urlsplit(self.url).hostname or "")
        # Not compressed, so that the cap on what is read is a cap on memory too.
        headers = {"Accept": "application/json", "Accept-Encoding": "identity", "User-Agent": "Cuecard", **self.headers}
        # Making a client loads the certificates, which would block the loop.
        client = await asyncio.to_thread(
            httpx.AsyncClient, headers=headers, proxy=self.proxy or None, trust_env=not local, timeout=None
        )
        body = bytearray()
        async with client, client.stream(method, self.url + path, **request) as answer:
            async for chunk in answer.aiter_bytes():
                body += chunk
                if len(body) > _MOST_BYTES:
                    raise ServiceFailed(Fault.BAD_ANSWER, self.name)
        return answer.status_code, answer.headers, bytes(body)
