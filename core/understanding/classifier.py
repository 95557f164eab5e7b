"""A linear classifier that gives the likely intents of any wording. `train.py` writes its weights."""

import json
import math
import zlib
from array import array
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations, pairwise
from pathlib import Path

from core.understanding.templates import find
from core.understanding.text import Text, is_han, words_of

WEIGHTS = Path(__file__).with_name("weights.bin")
WORD_CLASSES = ("time_word", "goods", "verb", "past_verb", "person")
"""Rules whose words stand for each other, so that one example teaches for all of them."""
CUES = """
remind tell wake reminder_noun alarm_noun timer_noun event_noun calendar list_noun shopping_list todo_list other_list
make look drop halt gone shift longer shorter finished obligation future negation question_opening question_word
question_end every_word overdue_word length lead_time correcting again it subject_word buying keeping_word
""".split()  # noqa: SIM905
"""Rules whose presence in a message is a feature, alone and in pairs."""
_MOST_WORDS = 80


def _shapes(text: Text) -> list[str]:
    """The words with each run of one class, such as a time, as one sign."""
    signs = list(text.words)
    for name in reversed(WORD_CLASSES):
        for start, end in find(name, text):
            signs[start:end] = [f"@{name}"] * (end - start)
    for at, sign in enumerate(signs):
        if sign == "0" and "@time_word" in (*signs[max(at - 1, 0) : at + 2],):
            signs[at] = "@time_word"
    return [sign for before, sign in pairwise(["", *signs]) if sign != before or sign[0] != "@"]


def features(raw: str) -> list[int]:
    """Hashes of the words, their pairs and triples, the same for their classes, and pieces of longer words."""
    text = words_of(raw)
    if len(text) > _MOST_WORDS:
        text = words_of(text.slice(0, _MOST_WORDS))
    words, shapes = text.words, _shapes(text)
    found = {*words, *shapes, f"length {min(len(shapes), 16) // 2}", f"opens {shapes[:1]} ends {shapes[-1:]}"}
    for row in (["^", *words, "$"], ["^", *shapes, "$"]):
        found.update(map(" ".join, pairwise(row)))
        found.update(" ".join(row[at : at + 3]) for at in range(len(row) - 2))
    for word in words:
        if len(word) > 4 and not is_han(word):
            found.update((f"{word[:4]}-", f"-{word[-3:]}"))
    places = ((name, next(find(name, text), None)) for name in CUES)
    cues = sorted({f"<{name}>" for name, span in places if span} | {sign for sign in shapes if sign[0] == "@"})
    found.update(cues, map("&".join, combinations(cues, 2)))
    found.update(f"{opening}>{cue}" for opening in shapes[:1] for cue in cues)
    if raw.rstrip().endswith(("?", "？")):
        found.add("?")
    return sorted({zlib.crc32(each.encode()) for each in found})


@dataclass(frozen=True)
class Weights:
    intents: list[str]
    bias: list[float]
    scale: float
    trained_on: str
    """A digest of the examples and word classes, by which a test tells that `make train` is due."""
    hashes: Sequence[int]
    rows: "array[int]"
    """For each hash, one byte for each intent."""


@cache
def weights() -> Weights:
    head, _, body = zlib.decompress(WEIGHTS.read_bytes()).partition(b"\n")
    facts = json.loads(head)
    size = 4 * facts.pop("features")
    return Weights(**facts, hashes=array("I", body[:size]), rows=array("b", body[size:]))


def softmax(scores: Sequence[float]) -> list[float]:
    top = max(scores)
    powers = [math.exp(score - top) for score in scores]
    total = sum(powers)
    return [power / total for power in powers]


@lru_cache(64)
def classify(raw: str) -> dict[str, float]:
    """The probability of each intent. In plain Python, since loading numpy would take longer than a whole turn."""
    model, found = weights(), features(raw)
    width = len(model.intents)
    places = ((bisect_left(model.hashes, each), each) for each in found)
    known = [at for at, each in places if at < len(model.hashes) and model.hashes[at] == each]
    rows = [model.rows[at * width : (at + 1) * width] for at in known] or [array("b", bytes(width))]
    # Unknown features count in the length, so that unfamiliar wording gives less certain answers.
    unit = model.scale / math.sqrt(len(found))
    scores = [bias + unit * sum(column) for bias, column in zip(model.bias, zip(*rows, strict=True), strict=True)]
    return dict(zip(model.intents, softmax(scores), strict=True))
