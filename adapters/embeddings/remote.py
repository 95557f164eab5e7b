"""Vectors from any OpenAI-compatible `/embeddings` endpoint."""

import asyncio
import math
import struct
from collections.abc import Sequence
from typing import TYPE_CHECKING

from core.ports import SetupError, Unavailable
from core.search.ports import Vector

if TYPE_CHECKING:
    import httpx

_BATCH = 10  # The most that every known provider takes in one request.
_MAX_CHARACTERS = 2000


class RemoteEmbedder:
    def __init__(self, url: str, model: str, *, key: str = "", proxy: str = "") -> None:
        self.name = f"endpoint:{model}"
        self._url = url.rstrip("/").removesuffix("/embeddings") + "/embeddings"
        self._model, self._key, self._proxy = model, key, proxy
        self._client: httpx.AsyncClient | None = None

    def is_downloaded(self) -> bool:
        return True

    async def load(self) -> None:
        if self._client is None:
            self._client = await asyncio.to_thread(self._connect)

    def _connect(self) -> "httpx.AsyncClient":
        import httpx

        headers = {"Authorization": f"Bearer {self._key}"} if self._key else {}
        try:
            return httpx.AsyncClient(headers=headers, proxy=self._proxy or None, timeout=60)
        except (ValueError, httpx.InvalidURL):
            raise SetupError("check CUECARD_EMBEDDING_PROXY and CUECARD_EMBEDDING_KEY") from None

    async def embed(self, texts: Sequence[str], *, query: bool = False) -> list[Vector]:
        vectors = []
        for start in range(0, len(texts), _BATCH):
            vectors += await self._ask([text[:_MAX_CHARACTERS] or " " for text in texts[start : start + _BATCH]])
        return vectors

    async def _ask(self, texts: list[str]) -> list[Vector]:
        await self.load()
        import httpx

        assert self._client
        try:
            answer = await self._client.post(self._url, json={"model": self._model, "input": texts})
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise Unavailable(f"CUECARD_EMBEDDING_URL did not answer: {type(error).__name__}") from None
        status = answer.status_code
        if status in (400, 413, 422) and (longest := max(map(len, texts))) > 200:
            # Servers differ in how long a text may be, and one long text must not hold up all the others.
            if len(texts) == 1:
                return await self._ask([texts[0][: longest // 2]])
            return [(await self._ask([text]))[0] for text in texts]
        if status in (401, 403):
            raise SetupError("the embeddings endpoint refused the key; check CUECARD_EMBEDDING_KEY")
        if status != 200:
            raise Unavailable(
                f"the embeddings endpoint answered {status}; "
                "check CUECARD_EMBEDDING_URL and CUECARD_EMBEDDING_MODEL if this lasts"
            )
        try:
            rows = sorted(answer.json()["data"], key=lambda row: row.get("index") or 0)
            vectors = [_unit(row["embedding"]) for row in rows]
        except (ValueError, KeyError, TypeError, AttributeError, ZeroDivisionError):
            vectors = []
        if len(vectors) != len(texts) or len({len(vector) for vector in vectors}) != 1:
            raise Unavailable("CUECARD_EMBEDDING_URL did not answer with one vector for each text")
        return vectors

    async def close(self) -> None:
        if self._client is not None:
            await self._client.aclose()
            self._client = None


def _unit(values: list[float]) -> Vector:
    length = math.hypot(*values)
    if not values or not math.isfinite(length):
        raise ValueError
    return struct.pack(f"<{len(values)}f", *(value / length for value in values))
