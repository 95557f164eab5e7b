"""A second opinion from the search model's vectors, for wording that the n-grams are unsure of."""

import json
from array import array
from functools import cache
from operator import mul
from pathlib import Path
from typing import Any

from core.search.finder import Search
from core.tools import Context
from core.understanding import clauses
from core.understanding.classifier import softmax

WEIGHTS = Path(__file__).with_name("meaning.json")
_LONGEST = 300


@cache
def _weights() -> dict[str, Any]:
    weights: dict[str, Any] = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    return weights


def from_vector(vector: bytes) -> dict[str, float]:
    weights, values = _weights(), array("f", vector)
    rows = weights["intents"].values()
    scores = [weights["scale"] * (bias + sum(map(mul, row, values))) for bias, *row in rows]
    return dict(zip(weights["intents"], softmax(scores), strict=True))


async def probabilities(ctx: Context, text: str) -> dict[str, float] | None:
    """None unless the model that the weights were fitted for is loaded. Nothing waits for it."""
    if not text or len(text) > _LONGEST:
        return None
    vector = await ctx.use(Search).vector_of(clauses.clean(text, ctx.frame), lambda name: name == _weights()["model"])
    return from_vector(vector) if vector else None
