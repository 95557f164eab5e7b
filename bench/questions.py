"""The labelled questions that search is fitted and scored on, and a cache of their vectors."""

import json
import pickle
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from adapters.embeddings.local import LocalEmbedder
from core.search.ports import Vector

LABELS = Path(__file__).parent / "data"


class Case(NamedTuple):
    facts: list[str]
    answerable: str
    answer: int
    near_miss: str


def labelled(name: str) -> list[str]:
    return [line for line in (LABELS / name).read_text(encoding="utf-8").splitlines() if not line.startswith("#")]


def cases(name: str) -> list[Case]:
    """A line of a `.txt` file has one fact, and is given the next three as company."""
    if name.endswith(".jsonl"):
        return [Case(*(row[key] for key in Case._fields)) for row in map(json.loads, labelled(name))]
    rows = [line.split(" | ") for line in labelled(name)]
    facts = [row[0] for row in rows] * 2
    return [Case(facts[at : at + 4], row[1], 0, row[2]) for at, row in enumerate(rows)]


class CachedEmbedder(LocalEmbedder):
    """Keeps its vectors in a file between runs. The default model embeds a query as it does a passage."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self._known: dict[str, Vector] = pickle.loads(path.read_bytes()) if path.exists() else {}

    async def embed(self, texts: Sequence[str], *, query: bool = False) -> list[Vector]:
        if new := [text for text in dict.fromkeys(texts) if text not in self._known]:
            self._known.update(zip(new, await super().embed(new), strict=True))
        return [self._known[text] for text in texts]

    async def close(self) -> None:
        self._path.write_bytes(pickle.dumps(self._known))
        await super().close()
