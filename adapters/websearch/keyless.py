"""The `ddgs` library, in a child process."""

from contextlib import suppress
from typing import Any

from ddgs.ddgs import DDGS
from ddgs.engines import ENGINES
from ddgs.exceptions import DDGSException

from core.ports import Unavailable

_ENGINES = ("duckduckgo", "mojeek")
"""Tried in turn. Left to itself, the library would send each query to every site that it knows."""
_SECONDS = 8
_MOST_PAGES = 3


class Engines:
    def __init__(self, url: str, proxy: str) -> None:
        # The library answers a name that it no longer has with all of its engines.
        self._names = [name for name in _ENGINES if name in ENGINES["text"]]
        for name in self._names if url else ():
            ENGINES["text"][name].search_url = f"{url}/{name}"
        self._client = DDGS(proxy=proxy or None, timeout=_SECONDS)

    def search(self, query: str, count: int) -> list[dict[str, Any]]:
        answered = False
        for name in self._names:
            try:
                rows = self._page(name, query, 1)
            except DDGSException as error:
                answered |= "No results" in str(error)
                continue
            with suppress(DDGSException):
                for number in range(2, _MOST_PAGES + 1):
                    if len(rows) < count:
                        rows += self._page(name, query, number)
            return rows
        if not answered:
            raise Unavailable("no engine answered")
        return []

    def _page(self, name: str, query: str, number: int) -> list[dict[str, Any]]:
        return self._client.text(query, backend=name, page=number, max_results=None)
