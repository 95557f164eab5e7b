"""Fits the classifier to the examples in the intent files, with the same result each time."""

import hashlib
import json
import zlib
from collections import Counter
from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from core.understanding import classifier, intents
from core.understanding.templates import rule_sources

_PASSES, _BATCH, _STEP, _DECAY = 10, 64, 2.0, 2e-6
_DROPPED = 0.25
"""The share of an example's features that each pass hides, so that no single word decides."""
_PADDED = 0.12
_ROUNDS, _STRETCH = 200, 4


def digest() -> str:
    classes = [rule_sources()[name] for name in (*classifier.WORD_CLASSES, *classifier.CUES)]
    return hashlib.sha256(json.dumps([sorted(intents.examples()), classes]).encode()).hexdigest()[:16]


def _fit(rows: Sequence[NDArray[np.int64]], labels: NDArray[np.int64], size: int) -> tuple[NDArray[np.float64], ...]:
    """Logistic regression by AdaGrad. In a row, the last column stands for features too rare to keep."""
    random, width = np.random.default_rng(0), int(labels.max()) + 1
    weights, bias = np.zeros((size + 1, width)), np.zeros(width)
    squares, bias_squares = np.full(size + 1, 1e-3), 1.0
    for _ in range(_PASSES):
        order = random.permutation(len(rows))
        for batch in np.array_split(order, len(rows) // _BATCH):
            lengths = np.array([len(rows[each]) for each in batch])
            columns = np.concatenate([rows[each] for each in batch])
            owners = np.repeat(np.arange(len(batch)), lengths)
            shown = (random.random(len(columns)) > _DROPPED) & (columns < size)
            used, places = np.unique(columns, return_inverse=True)
            values = np.zeros((len(batch), len(used)))
            values[owners, places] = shown / np.sqrt(lengths)[owners] / (1 - _DROPPED)
            scores = values @ weights[used] + bias
            errors = np.exp(scores - scores.max(axis=1, keepdims=True))
            errors /= errors.sum(axis=1, keepdims=True)
            errors[np.arange(len(batch)), labels[batch]] -= 1
            slope = values.T @ errors + _DECAY * _BATCH * weights[used]
            squares[used] += (slope**2).sum(axis=1)
            weights[used] -= _STEP * slope / np.sqrt(squares[used])[:, None]
            bias_squares += float((errors.sum(axis=0) ** 2).sum())
            bias -= _STEP * errors.sum(axis=0) / np.sqrt(bias_squares)
    return weights[:size], bias


def _with_remarks(examples: Sequence[tuple[str, str]]) -> list[tuple[str, str]]:
    """Some requests again with chatter before or after them, as people send them."""
    random = Random(0)
    talk = [text for text, intent in examples if intent == "chat"]
    by_script = {latin: [text for text in talk if text.isascii() == latin] for latin in (True, False)}
    padded = []
    for text, intent in examples:
        if intent.startswith(("reminder.", "event.", "list.")) and random.random() < _PADDED:
            parts = [text, random.choice(by_script[text.isascii()])]
            random.shuffle(parts)
            padded.append((" ".join(parts), intent))
    return padded


def by_words(examples: Sequence[tuple[str, str]]) -> bytes:
    examples = [*examples, *_with_remarks(examples)]
    names = sorted({intent for _, intent in examples})
    found = [classifier.features(text) for text, _ in examples]
    hashes = sorted(each for each, count in Counter(each for row in found for each in row).items() if count > 1)
    columns = {each: at for at, each in enumerate(hashes)}
    rows = [np.array([columns.get(each, len(hashes)) for each in row]) for row in found]
    weights, bias = _fit(rows, np.array([names.index(intent) for _, intent in examples]), len(hashes))
    scale = round(float(np.abs(weights).max()) / 127, 4)
    head = {"intents": names, "bias": bias.round(3).tolist(), "scale": scale}
    head |= {"trained_on": digest(), "features": len(hashes)}
    body = np.array(hashes, "<u4").tobytes() + (weights / scale).round().clip(-127, 127).astype("i1").tobytes()
    return zlib.compress(json.dumps(head).encode() + b"\n" + body, 6)


def by_vectors(examples: Sequence[tuple[str, str]], vectors: Sequence[bytes], model: str) -> str:
    """Logistic regression over the vectors, by gradient descent with momentum."""
    names = sorted({intent for _, intent in examples})
    values = np.array([np.frombuffer(each, np.float32) for each in vectors])
    values = np.hstack([np.ones((len(values), 1), np.float32), values * _STRETCH])
    wanted = np.eye(len(names), dtype=np.float32)[[names.index(intent) for _, intent in examples]]
    weights = np.zeros((values.shape[1], len(names)), np.float32)
    speed = np.zeros_like(weights)
    for _ in range(_ROUNDS):
        scores = values @ weights
        shares = np.exp(scores - scores.max(axis=1, keepdims=True))
        slope = values.T @ (shares / shares.sum(axis=1, keepdims=True) - wanted) / len(values) + 1e-4 * weights
        speed = 0.95 * speed - slope
        weights += speed
    weights[1:] *= _STRETCH
    rows = {name: (column * 10).round().astype(int).tolist() for name, column in zip(names, weights.T, strict=True)}
    return json.dumps({"model": f"{model}/{len(weights) - 1}", "scale": 0.1, "intents": rows}, separators=(",", ":"))
