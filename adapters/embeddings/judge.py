"""Reads a question and a sentence together, and gives a sign of whether the one answers the other.

Two vectors made apart cannot tell whether "couch" or "armchair" stands for "sofa". The judge runs the first layers of
the default embedding model over both texts at once, so it needs no second download. A linear readout, which
`bench.fit` writes, weighs what those layers make of the words that the two texts do not share.
"""

import zlib
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from adapters.embeddings.weights import Weights

READOUT = Path(__file__).with_name("judge.npy")
_LAYERS, _HEADS = 5, 12
_MATRICES = ("self_attention/linear_0", "self_attention/linear_1", "ffn/linear_0", "ffn/linear_1")
_LONGEST_QUESTION, _LONGEST_SENTENCE = 48, 96
_LEVELS = np.linspace(0.3, 1, 8)
"""Each word of the question is counted at the level of its best likeness to a word of the sentence."""
SUMMARIES = 6 + 3 * len(_LEVELS)
"""So many features come first, and sum up the likeness of words. The others are the layers' own numbers."""
_DEFAULT_MODEL = 4090170206
"""A checksum of some of its weights, since its name or folder may be anything."""


def fits(weights: Weights) -> bool:
    """The readout is fitted to one model only."""
    return zlib.crc32(weights.stored("layer_0/ffn/linear_0/bias").tobytes()) == _DEFAULT_MODEL


class Judge:
    """Texts are token ids, with their start and end marks."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights

    @cached_property
    def _readout(self) -> Any:
        return np.load(READOUT)

    def odds(self, question: Sequence[int], sentence: Sequence[int]) -> float:
        return float(self.features(question, sentence) @ self._readout)

    def features(self, question: Sequence[int], sentence: Sequence[int]) -> Any:
        start, end = question[0], question[-1]
        question, sentence = question[1:-1][:_LONGEST_QUESTION] or [end], sentence[1:-1][:_LONGEST_SENTENCE] or [end]
        words = self._weights.rows("embeddings_0/weight", [start, *question, end, end, *sentence, end])
        states = words + self._weights.stored("position_encodings/encodings")[: len(words)]
        states = _normalise(self._weights, "layernorm_embedding", states)
        for layer in range(_LAYERS):
            states = self._layer(f"layer_{layer}", states)

        first, second = slice(1, len(question) + 1), slice(len(question) + 3, -1)
        asked, said = states[first], states[second]
        alone, in_context = _cosines(words[first], words[second]), _cosines(asked, said)
        lacking, spare = 1.01 - alone.max(1), 1.01 - alone.max(0)
        best, back = in_context.max(1), in_context.max(0)
        levels = np.exp(-100 * (best[:, None] - _LEVELS) ** 2)
        only_asked, only_said = lacking @ asked / lacking.sum(), spare @ said / spare.sum()
        parts = (
            [best.min(), best.mean(), back.min(), back.mean(), np.log(len(asked)), np.log(len(said))],
            *(levels.mean(0), np.log1p(levels.sum(0)), np.log1p(lacking @ levels)),
            *(asked.mean(0), asked.max(0), asked.min(0)),
            *(only_asked, lacking @ asked / np.sqrt(1 + lacking.sum()), only_said, only_asked * only_said),
        )
        return np.concatenate(parts, dtype=np.float32)

    def _layer(self, name: str, states: Any) -> Any:
        mix, merge, widen, narrow = (f"{name}/{each}" for each in _MATRICES)
        query, key, value = self._linear(mix, states).reshape(len(states), 3, _HEADS, -1).transpose(1, 2, 0, 3)
        scores = query @ key.transpose(0, 2, 1) / query.shape[-1] ** 0.5
        shares = np.exp(scores - scores.max(-1, keepdims=True))
        attended = (shares / shares.sum(-1, keepdims=True) @ value).transpose(1, 0, 2).reshape(states.shape)
        states = _normalise(self._weights, f"{name}/self_attention/layer_norm", states + self._linear(merge, attended))
        wide = self._linear(widen, states)
        wide = 0.5 * wide * (1 + np.tanh(0.79788456 * wide * (1 + 0.044715 * wide * wide)))  # GELU
        return _normalise(self._weights, f"{name}/ffn/layer_norm", states + self._linear(narrow, wide))

    def _linear(self, name: str, states: Any) -> Any:
        weight, scale, bias = (self._weights.stored(f"{name}/{part}") for part in ("weight", "weight_scale", "bias"))
        return (weight.astype(np.float32) @ states.T).T / scale + bias


def _normalise(weights: Weights, name: str, states: Any) -> Any:
    centred = states - states.mean(1, keepdims=True)
    return centred / centred.std(1, keepdims=True) * weights.stored(f"{name}/gamma") + weights.stored(f"{name}/beta")


def _cosines(first: Any, second: Any) -> Any:
    return first @ second.T / np.outer(np.linalg.norm(first, axis=1), np.linalg.norm(second, axis=1))
