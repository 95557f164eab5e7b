"""Rewrites an XLM-RoBERTa `tokenizer.json` for SentencePiece, which gives the same ids in a fifth of the memory."""

import base64
import struct
from typing import Any

_NORMAL, _UNKNOWN, _CONTROL = 1, 2, 3


def as_sentencepiece(tokenizer: dict[str, Any]) -> bytes | None:
    """A serialised `ModelProto`, or None for a tokenizer of another kind."""
    model = tokenizer["model"]
    if model.get("type") != "Unigram" or [piece for piece, _ in model["vocab"][:3]] != ["<s>", "<pad>", "</s>"]:
        return None
    normalizer = tokenizer.get("normalizer") or {}
    steps = normalizer.get("normalizers", [normalizer])
    rules = [step["precompiled_charsmap"] for step in steps if step.get("type") == "Precompiled"]
    if len(rules) != 1 or any(step["type"] not in ("Precompiled", "Replace") for step in steps):
        return None
    special = {token["id"] for token in tokenizer["added_tokens"]}
    pieces = []
    for id, (piece, score) in enumerate(model["vocab"]):
        kind = _UNKNOWN if id == model["unk_id"] else _CONTROL if id in special else _NORMAL
        pieces.append(_field(1, _field(1, piece.encode()) + b"\x15" + struct.pack("<f", score) + bytes([0x18, kind])))
    return b"".join(pieces) + _field(3, _field(2, base64.b64decode(rules[0])))


def _field(number: int, value: bytes) -> bytes:
    """A length-delimited field of a protocol buffer. Three fields do not earn a dependency on its library."""
    head, size = bytearray([number << 3 | 2]), len(value)
    while size > 127:
        head.append(size & 127 | 128)
        size >>= 7
    return bytes([*head, size]) + value
