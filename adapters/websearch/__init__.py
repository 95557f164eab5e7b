"""Web search through SearXNG, Brave, Tavily or, with no key, the `ddgs` library."""

import asyncio
import re
from collections.abc import Iterable
from html import unescape
from typing import Any

from adapters.sidecar import Sidecar
from adapters.web.service import Service
from core.ports import Unavailable
from core.store.columns import storable
from core.web.ports import Fault, ServiceFailed, WebHit

_ADDRESS = re.compile(r"https?://[^\s<>\"]{1,600}")
_HIGHLIGHT = re.compile(r"</?(?:strong|b|em|span)\b[^<>]*>")
_MOST_PAGES = 3
_LARGEST_PAGE = 20
_KEYLESS_SECONDS = 30


def _text(value: object) -> str:
    return storable(unescape(_HIGHLIGHT.sub("", str(value or "")[:2000])))


def _hits(rows: Iterable[Any], *, snippet: str, url: str = "url") -> dict[str, WebHit]:
    """By address. Rows that lead to no web page, such as a magnet link, are left out."""
    linked = ((row, str(row.get(url))) for row in rows)
    return {
        link: WebHit(_text(row.get("title")) or link, link, _text(row.get(snippet)))
        for row, link in linked
        if _ADDRESS.fullmatch(link) and link.isprintable()
    }


class _Paged:
    service: Service

    async def page(self, query: str, number: int) -> tuple[dict[str, WebHit], bool]:
        """The hits of a page, counted from 0, and whether another may follow."""
        raise NotImplementedError

    async def search(self, query: str, count: int) -> list[WebHit]:
        found: dict[str, WebHit] = {}
        for number in range(_MOST_PAGES):
            try:
                with self.service.checking():
                    hits, more = await self.page(query, number)
            except ServiceFailed:
                if not found:
                    raise
                break
            fresh = {url: hit for url, hit in hits.items() if url not in found}
            found |= fresh
            if len(found) >= count or not (fresh and more):
                break
        return list(found.values())[:count]


class Searxng(_Paged):
    def __init__(self, url: str, proxy: str = "") -> None:
        self.service = Service("SearXNG", url.removesuffix("/search"), proxy, faults={403: Fault.NO_JSON})

    async def page(self, query: str, number: int) -> tuple[dict[str, WebHit], bool]:
        # SearXNG takes "!!name" as an order to redirect the query to that site.
        asked = {"q": re.sub(r"(?<!\S)!!+", "", query), "format": "json", "pageno": number + 1}
        answer = await self.service.ask("GET", "/search", params=asked)
        if not answer["results"] and answer.get("unresponsive_engines"):
            raise ServiceFailed(Fault.WITHHELD, self.service.name)
        return _hits(answer["results"], snippet="content"), True


class Brave(_Paged):
    def __init__(self, key: str, url: str = "", proxy: str = "") -> None:
        faults: dict[int | str, Fault] = {"SUBSCRIPTION_TOKEN_INVALID": Fault.WRONG_KEY, 401: Fault.WRONG_KEY}
        faults |= {"QUOTA_LIMITED": Fault.NO_CREDIT, 402: Fault.NO_CREDIT}
        headers = {"X-Subscription-Token": key}
        self.service = Service("Brave Search", url or "https://api.search.brave.com", proxy, headers, faults)

    async def page(self, query: str, number: int) -> tuple[dict[str, WebHit], bool]:
        asked = {"q": query, "count": _LARGEST_PAGE, "offset": number}
        answer = await self.service.ask("GET", "/res/v1/web/search", params=asked)
        rows = (answer.get("web") or {}).get("results") or ()
        return _hits(rows, snippet="description"), bool((answer.get("query") or {}).get("more_results_available"))


class Tavily(_Paged):
    def __init__(self, key: str, url: str = "", proxy: str = "") -> None:
        faults: dict[int | str, Fault] = {401: Fault.WRONG_KEY, 432: Fault.NO_CREDIT, 433: Fault.NO_CREDIT}
        headers = {"Authorization": f"Bearer {key}"}
        self.service = Service("Tavily", url or "https://api.tavily.com", proxy, headers, faults)

    async def page(self, query: str, number: int) -> tuple[dict[str, WebHit], bool]:
        answer = await self.service.ask("POST", "/search", json={"query": query, "max_results": _LARGEST_PAGE})
        return _hits(answer["results"], snippet="content"), False


class Keyless:
    """Each search has a process of its own, since the library's threads cannot be cancelled."""

    _NAME = "DuckDuckGo"

    def __init__(self, url: str = "", proxy: str = "") -> None:
        self._url, self._proxy = url, proxy

    async def search(self, query: str, count: int) -> list[WebHit]:
        child = Sidecar("adapters.websearch.keyless:Engines", self._url, self._proxy)
        try:
            async with asyncio.timeout(_KEYLESS_SECONDS):
                rows = await child.call("search", query, count)
        except TimeoutError:
            raise ServiceFailed(Fault.SLOW, self._NAME) from None
        except Unavailable:
            raise ServiceFailed(Fault.UNREACHABLE, self._NAME) from None
        finally:
            child.close()
        # The library gives the same answer for a refusal as for no results.
        if not (hits := _hits(rows, url="href", snippet="body")):
            raise ServiceFailed(Fault.WITHHELD, self._NAME)
        return list(hits.values())[:count]
