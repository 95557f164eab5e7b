"""A message as a row of words, in the one spelling that templates and the classifier use."""

import re
from functools import cache, lru_cache
from string import ascii_lowercase

from core import locale
from core.when.tokens import fold

EDGES = " \t\r\n,，、;；:：。—–"
_CLOSING = ".!?！？~～…"
_LETTERS = "[a-zà-öø-ÿ]+"
_WORD = re.compile(
    rf"https?://\S+|\d+(?:[.:]\d+)*|{_LETTERS}(?:'{_LETTERS})*|[^\W_]|[\u2600-\u27bf\U0001f300-\U0001faff]"
)
# In a shorter word, another letter mostly makes another word: "tiger", "timber".
_LONG_ENOUGH_TO_MISSPELL = 6


def _setting(name: str) -> list[str]:
    return [word for each in locale.LANGUAGES for word in locale.load(each, "understanding").get(name, "").split()]


def _typos_of(word: str) -> set[str]:
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    typos = {head + tail[1:] for head, tail in cuts}
    typos |= {head + tail[1:2] + tail[:1] + tail[2:] for head, tail in cuts}
    typos |= {head + tail[:1] + tail for head, tail in cuts}
    if len(word) >= _LONG_ENOUGH_TO_MISSPELL:
        typos |= {head + letter + tail[skip:] for head, tail in cuts for letter in ascii_lowercase for skip in (0, 1)}
    return typos


@cache
def _spellings() -> dict[str, str]:
    """Shorthand, traditional characters and one-letter typos of key words, each with its usual spelling."""
    words = _setting("key_words")
    right = {*words, *_setting("not_typos")}
    typos = {typo: word for word in reversed(words) for typo in _typos_of(word) - right}
    shorthand = dict(pair.split("=") for pair in _setting("shorthand"))
    return typos | shorthand | {pair[0]: pair[1] for pair in _setting("variants")}


def is_han(word: str) -> bool:
    return "\u3400" <= word[:1] <= "\u9fff"


def trim(text: str) -> str:
    """Without the marks that stand between clauses or end a sentence."""
    return text.lstrip(EDGES + "!?！？").removeprefix(". ").rstrip(EDGES + _CLOSING)


def join(*pieces: str, comma: bool = False) -> str:
    """With the gap that each language puts between words."""
    text = ""
    for piece in filter(None, pieces):
        chinese = bool(text) and text[-1] >= "\u2e80" and piece[0] >= "\u2e80"
        gap = ("，" if chinese else ", ") if comma else "" if chinese else " "
        text += gap + piece if text else piece
    return text


class Text:
    """Words leave out punctuation and apostrophes. Each Chinese character is a word, and every number is "0"."""

    def __init__(self, raw: str) -> None:
        self.raw = raw
        self._folded = fold(raw)
        found, spellings = list(_WORD.finditer(self._folded)), _spellings()
        plain = (each[0].replace("'", "") for each in found)
        self.with_numbers = tuple(spellings.get(word, word) for word in plain)
        self.words = tuple("0" if word[0].isdigit() else word for word in self.with_numbers)
        self.spans = [each.span() for each in found]
        self.vocabulary = frozenset(self.words)

    def __len__(self) -> int:
        return len(self.words)

    def gap(self, at: int) -> str:
        """What stands between this word and the one before it, in half-width marks."""
        start = self.spans[at - 1][1] if at else 0
        return self._folded[start : self.spans[at][0] if at < len(self.words) else None]

    def is_inside_a_code(self, at: int) -> bool:
        """Between a letter and the digits that follow it with no gap, as in A4."""
        return (
            0 < at < len(self) and self.words[at][0].isdecimal() and self.words[at - 1].isascii() and not self.gap(at)
        )

    def pauses_at(self, at: int) -> bool:
        """Punctuation, a new line, or a space between Chinese words."""
        if not 0 < at < len(self.words):
            return False
        gap = self.gap(at)
        if gap == "," and self.words[at - 1] == self.words[at] == "0":
            return False
        if any(mark in gap for mark in ",;:!?。、\n") or " -" in gap:
            return True
        if gap.strip() in ("+", "+=") and "0" not in self.words[at - 1 : at + 1]:
            return True
        if ". " in gap:
            return len(self.words[at - 1]) > 2 or self.words[at - 1].isdigit() or is_han(self.words[at - 1])
        return " " in gap and is_han(self.words[at - 1]) and (is_han(self.words[at]) or self.words[at][0].isdigit())

    def slice(self, start: int, end: int | None = None) -> str:
        """These words as they were typed, with the quotes, brackets and signs that belong to them."""
        end = len(self.words) if end is None else min(end, len(self.words))
        if start >= end:
            return ""
        first, last = self.spans[start][0], self.spans[end - 1][1]
        floor = self.spans[start - 1][1] if start else 0
        ceiling = self.spans[end][0] if end < len(self.words) else len(self.raw)
        while first > floor and self.raw[first - 1] in "\"'“‘「《【(（[$€£¥#@+":
            first -= 1
        while last < ceiling and self.raw[last] in "\"'”’」》】)）]%+#°/":
            last += 1
        return self.raw[first:last]

    def without(self, start: int, end: int) -> str:
        return join(self.slice(0, start), self.slice(end))


@lru_cache(256)
def words_of(raw: str) -> Text:
    return Text(raw)
