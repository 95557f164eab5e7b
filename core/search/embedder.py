"""Loads and calls the embedding model. If it is missing or failing, search goes on without it."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Mapping, Sequence

from core import locale
from core.ports import SetupError, Unavailable
from core.search.ports import Embedder, Judge, Vector
from core.search.scales import Scale

log = logging.getLogger(__name__)

_FIRST_PAUSE, _LONGEST_PAUSE = 15.0, 3600.0
_MOST_KEPT = 500


class EmbeddingModel:
    def __init__(self, embedder: Embedder | None) -> None:
        self.model = ""
        """The name and size of the vectors being made. Empty while none can be."""
        self.scale = Scale(0, 1)
        self._embedder = embedder
        self._loading: asyncio.Task[None] | None = None
        self._problem = ""
        self._passing: dict[tuple[str, str], Vector] = {}
        self._last_query: tuple[object, Sequence[Vector]] = None, ()
        """A message is embedded to be understood, and straight after that to be searched for."""
        self._pause, self._retry_at = _FIRST_PAUSE, 0.0

    @property
    def needs_download(self) -> bool:
        return self._embedder is not None and not self._embedder.is_downloaded()

    @property
    def healthy(self) -> bool:
        return not self._problem and not self.needs_download

    def start(self) -> None:
        """Begin loading, unless it is done, under way, or failed a moment ago."""
        busy = self._loading is not None and not self._loading.done()
        if self._embedder and not self.model and not busy and time.monotonic() >= self._retry_at:
            self._loading = asyncio.create_task(self._load(self._embedder))

    async def wait(self, seconds: float | None, *, download: bool = False) -> None:
        self.start()
        if self._loading and not self.model and (download or not self.needs_download):
            await asyncio.wait([self._loading], timeout=seconds)

    async def embed(
        self, texts: Sequence[str], *, query: bool = False, seconds: float | None = None
    ) -> list[Vector] | None:
        if not self._embedder or not self.model:
            return None
        asked = self.model, tuple(texts)
        if query and self._last_query[0] == asked:
            return list(self._last_query[1])
        try:
            async with asyncio.timeout(seconds):
                vectors = await self._embedder.embed(texts, query=query)
        except (Unavailable, SetupError, TimeoutError) as error:
            self._give_up(str(error) or "the model is too slow")
            return None
        if any(self._name(vector) != self.model for vector in vectors):
            self._give_up("the model has changed")
            return None
        if query:
            self._last_query = asked, tuple(vectors)
        return vectors

    async def judge(self, question: str, sentences: Sequence[str], seconds: float | None = None) -> list[float]:
        """Empty where there is no judge, or it fails. The next embedding then finds out what is wrong."""
        if sentences and self.model and isinstance(self._embedder, Judge):
            with contextlib.suppress(Unavailable, SetupError, TimeoutError):
                async with asyncio.timeout(seconds):
                    return await self._embedder.judge(question, sentences)
        return []

    async def embed_unindexed(self, passages: Mapping[str, str], seconds: float | None) -> dict[str, Vector]:
        """Vectors by id for entries that are not indexed yet. They are cached for the next search."""
        model = self.model
        known = {id: self._passing[model, id] for id in passages if (model, id) in self._passing}
        if new := [id for id in passages if id not in known]:
            known.update(zip(new, await self.embed([passages[id] for id in new], seconds=seconds) or (), strict=False))
        if len(self._passing) > _MOST_KEPT:
            self._passing.clear()
        self._passing |= {(model, id): vector for id, vector in known.items()}
        return known

    async def close(self) -> None:
        if self._loading:
            self._loading.cancel()
            await asyncio.wait([self._loading])
        if self._embedder:
            await self._embedder.close()

    def _name(self, vector: Vector) -> str:
        assert self._embedder
        return f"{self._embedder.name}/{len(vector) // 4}"

    async def _load(self, embedder: Embedder) -> None:
        downloading = not embedder.is_downloaded()
        if downloading and not self._problem:
            log.warning("Downloading %s; full-text search answers until it is ready.", embedder.name)
        scales = []
        try:
            await embedder.load()
            for probes in filter(None, (locale.load(each, "search").get("probes") for each in locale.LANGUAGES)):
                questions = await embedder.embed([question for question, _ in probes], query=True)
                answers = await embedder.embed([answer for _, answer in probes])
                scales.append(await asyncio.to_thread(Scale.measure, questions, answers))
        except (Unavailable, SetupError) as error:
            self._give_up(str(error))
            return
        except ValueError:
            self._give_up("its vectors differ in size")
            return
        self.scale, self.model = Scale.across(scales), self._name(answers[0])
        if downloading or self._problem:
            log.info("Search by meaning is ready.")
        self._problem, self._pause = "", _FIRST_PAUSE

    def _give_up(self, problem: str) -> None:
        if problem != self._problem:
            log.warning("No embedding model, so full-text search answers for now: %s.", problem)
        self.model, self._problem = "", problem
        self._retry_at = time.monotonic() + self._pause
        self._pause = min(self._pause * 4, _LONGEST_PAUSE)
