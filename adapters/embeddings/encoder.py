"""Runs a converted model. This module is loaded only in the model's own process."""

import json
import os
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np

from adapters import heap
from adapters.embeddings import judge
from adapters.embeddings.weights import Weights
from core.ports import SetupError
from core.search.ports import Vector

# Larger batches are hardly faster on a CPU, and take more memory.
_BATCH_TOKENS = 256
_FEW = 6
_REST_AFTER_SECONDS = 45.0
"""A rest begins after between one and two such spans without work."""


class Encoder:
    """After a pause it lets go of the model's weights, which load again in a fraction of a second."""

    def __init__(self, folder: Path, rest_after: float = _REST_AFTER_SECONDS) -> None:
        self._folder, self._rest_after = folder, rest_after
        self._workers = min(os.cpu_count() or 1, 4)
        self._model: Any = None
        self._lock, self._used = threading.Lock(), threading.Event()
        try:
            self._usage = json.loads((folder / "usage.json").read_text(encoding="utf-8"))
            self._tokenize = tokenizer(folder, self._usage["max_tokens"])
            self._loaded()
            self._weights = Weights(folder)
        except Exception:
            raise SetupError(f"the model in {folder} cannot be read; delete that folder") from None
        self._judge = judge.Judge(self._weights) if judge.fits(self._weights) else None
        self._weights.release()
        self._bulk = ThreadPoolExecutor(self._workers)
        threading.Thread(target=self._rest_when_idle, daemon=True).start()

    @property
    def resting(self) -> bool:
        return self._model is None

    def judge(self, question: str, sentences: list[str]) -> list[float]:
        asked = self._tokenize(question)
        odds = [self._judge.odds(asked, self._tokenize(each)) for each in sentences] if self._judge else []
        self._weights.release()
        return odds

    def embed(self, texts: list[str], query: bool) -> list[Vector]:
        prefix = self._usage["query" if query else "passage"]
        texts = [prefix + text[: self._usage["max_tokens"] * 16] for text in texts]
        if self._usage["lower_case"]:
            texts = [text.lower() for text in texts]
        tokens = [self._tokenize(text) for text in texts]
        batches = list(_by_length(tokens))
        inputs = [[tokens[place] for place in batch] for batch in batches]
        # Bulk work lines up in the pool, which leaves one of the model's threads free for short calls.
        outputs = map(self._forward, inputs) if len(texts) <= _FEW else self._bulk.map(self._forward, inputs)
        vectors: dict[int, Vector] = {}
        for batch, output in zip(batches, outputs, strict=True):
            vectors.update(zip(batch, output, strict=True))
        return [vectors[place] for place in range(len(texts))]

    def _forward(self, batch: list[list[int]]) -> list[Vector]:
        states = np.array(self._loaded().forward_batch(batch).last_hidden_state)
        pooled = (
            state[0] if self._usage["cls"] else state[: len(ids)].mean(axis=0)
            for state, ids in zip(states, batch, strict=True)
        )
        return [(vector / np.linalg.norm(vector)).astype("<f4").tobytes() for vector in pooled]

    def _loaded(self) -> Any:
        with self._lock:
            self._used.set()
            if self._model is None:
                self._model = ctranslate2.Encoder(str(self._folder), inter_threads=self._workers + 1, intra_threads=1)
            return self._model

    def _rest_when_idle(self) -> None:
        while self._used.wait():
            while self._used.is_set():
                self._used.clear()
                time.sleep(self._rest_after)
            with self._lock:
                self._model = None
            heap.trim()


def tokenizer(folder: Path, most: int) -> Callable[[str], list[int]]:
    if (folder / "pieces.model").exists():
        from sentencepiece import SentencePieceProcessor

        pieces = SentencePieceProcessor(model_file=str(folder / "pieces.model"))
        return lambda text: [pieces.bos_id(), *pieces.encode(text)[: most - 2], pieces.eos_id()]
    from tokenizers import Tokenizer, Truncation

    loaded = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
    return lambda text: list(loaded.encode(text, padding=None, truncation=Truncation(most)).ids)


def _by_length(tokens: list[list[int]]) -> Iterator[list[int]]:
    """Texts of like length go together, so that little time is spent on padding."""
    batch: list[int] = []
    for place in sorted(range(len(tokens)), key=lambda place: len(tokens[place])):
        if batch and (len(batch) + 1) * len(tokens[place]) > _BATCH_TOKENS:
            yield batch
            batch = []
        batch.append(place)
    if batch:
        yield batch
