"""The interfaces that search needs: an embedding model and an index."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol, runtime_checkable

Vector = bytes
"""Little-endian float32 of unit length: the form that SQL keeps."""

WORDS = "words"
"""The name of the index's full-text table (a shelf). Every other shelf holds one model's vectors."""


class Embedder(Protocol):
    """Raises `Unavailable` if trying again may help, and `SetupError` if a setting must change."""

    name: str
    """Vectors made under different names are never compared."""

    def is_downloaded(self) -> bool:
        """Whether `load` needs no download."""

    async def load(self) -> None: ...

    async def embed(self, texts: Sequence[str], *, query: bool = False) -> list[Vector]: ...

    async def close(self) -> None: ...


@runtime_checkable
class Judge(Protocol):
    """An embedder that can also read a question and a sentence together."""

    async def judge(self, question: str, sentences: Sequence[str]) -> list[float]:
        """For each sentence, what to add to the log odds that it answers. Empty if this model cannot tell."""


@dataclass(frozen=True)
class Scope:
    """What a search may look at. There is no way to ask for more than one person."""

    person_id: str
    kinds: tuple[str, ...] = ()
    projects: tuple[str, ...] = ()
    """Empty means all. The project of an entry that belongs to none is the empty string."""
    since: datetime | None = None
    until: datetime | None = None
    threads: tuple[str, ...] = ()
    """Only these conversations or documents. Empty means all."""


@dataclass(frozen=True)
class IndexRow:
    id: str
    person_id: str
    kind: str
    project: str
    at: datetime
    content: str | Vector
    """Terms joined by spaces on the `WORDS` shelf, and a vector on the others."""


class Index(Protocol):
    """Finds candidates quickly, and can be thrown away. Every call may raise `Unavailable`."""

    @property
    def resting(self) -> bool:
        """It was unloaded for being idle. Any call loads it again, which takes seconds."""

    async def open(self) -> None: ...

    async def check(self) -> None:
        """Try a search on every shelf, since a garbled one still opens."""

    async def find(self, shelf: str, scope: Scope, like: str | Vector, limit: int) -> list[str]:
        """The ids of the best rows. Raises `Unavailable` for a shelf that does not exist."""

    async def ids(self, shelf: str) -> set[str]: ...

    async def put(self, shelf: str, rows: Sequence[IndexRow]) -> bool:
        """Add the rows, unless they are there already, and say whether the shelf had to be made."""

    async def remove(self, ids: Sequence[str]) -> None:
        """Take the rows off every shelf."""

    async def tidy(self, *, scrub: bool = False) -> None:
        """Merge small writes. With `scrub`, also leave nothing of removed rows in any file."""

    async def keep_only(self, shelves: Sequence[str]) -> None: ...

    async def close(self) -> None: ...
