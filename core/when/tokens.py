"""Splits text into tokens: a run of digits, a Latin word, or any other single character."""

import re
import unicodedata
from functools import cache, lru_cache

from core import locale

TOKEN = re.compile(r"[0-9]+|[a-zà-öø-ÿ]+|\S")
_LOOK_ALIKES = {"’": "'", "‘": "'", "–": "-", "—": "-", "−": "-", "∶": ":", "〜": "~"}


@cache
def _variants() -> dict[str, str]:
    pairs = " ".join(locale.load(language, "when").get("variants", "") for language in locale.LANGUAGES)
    return _LOOK_ALIKES | {pair[0]: pair[1] for pair in pairs.split()}


@lru_cache(maxsize=8192)
def _fold(character: str) -> str:
    if unicodedata.category(character) == "Cf":
        return " "
    plain = unicodedata.normalize("NFKC", character).lower()
    return _variants().get(plain, plain) if len(plain) == 1 else character


def fold(text: str) -> str:
    """Lower case, half width and simplified, one character for one so that positions hold."""
    return text.lower() if text.isascii() else "".join(map(_fold, text))


def is_han(token: str) -> bool:
    return "\u3400" <= token[:1] <= "\u9fff"


class Tokens:
    def __init__(self, text: str) -> None:
        self.text = text
        self.folded = fold(text)
        matches = list(TOKEN.finditer(self.folded))
        self.words = tuple(match[0] for match in matches)
        self.spans = [match.span() for match in matches]

    def __len__(self) -> int:
        return len(self.words)

    def at(self, index: int) -> str:
        return self.words[index] if 0 <= index < len(self.words) else ""

    def glued(self, index: int) -> bool:
        """Whether this token follows the one before it without a space."""
        return 0 < index < len(self.words) and self.spans[index - 1][1] == self.spans[index][0]

    def original(self, start: int, end: int) -> str:
        return self.text[self.spans[start][0] : self.spans[end - 1][1]]
