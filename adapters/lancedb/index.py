"""The `Index` port. LanceDB itself is loaded in a child process, at the first call, and ended when idle."""

from collections.abc import Sequence

from adapters.sidecar import Sidecar
from core.search.ports import IndexRow, Scope, Vector

_IDLE_SECONDS = 75


class LanceIndex:
    def __init__(self, uri: str) -> None:
        """`uri` is a folder, or `s3://bucket/path` with the usual `AWS_*` variables."""
        self._shelves = Sidecar("adapters.lancedb.tables:Shelves", uri, rest_after=_IDLE_SECONDS)

    @property
    def resting(self) -> bool:
        return self._shelves.resting

    async def open(self) -> None:
        await self._shelves.call("names")

    async def check(self) -> None:
        await self._shelves.call("check")

    async def find(self, shelf: str, scope: Scope, like: str | Vector, limit: int) -> list[str]:
        return list(await self._shelves.call("find", shelf, scope, like, limit))

    async def ids(self, shelf: str) -> set[str]:
        return set(await self._shelves.call("ids", shelf))

    async def put(self, shelf: str, rows: Sequence[IndexRow]) -> bool:
        return bool(await self._shelves.call("put", shelf, list(rows)))

    async def remove(self, ids: Sequence[str]) -> None:
        await self._shelves.call("remove", list(ids))

    async def tidy(self, *, scrub: bool = False) -> None:
        await self._shelves.call("tidy", scrub)

    async def keep_only(self, shelves: Sequence[str]) -> None:
        await self._shelves.call("keep_only", list(shelves))

    async def close(self) -> None:
        self._shelves.close()
