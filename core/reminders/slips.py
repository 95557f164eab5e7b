"""Putting right one slip of the finger in the words that a request hangs on, as in "remnd me" and "set an alram"."""

import re
from functools import cache
from string import ascii_lowercase

from core import locale

# Further on stands the subject, which is kept as it was typed.
_HEAD = re.compile(r"(?:(?!\b(?:to|about|that)\b).){0,40}\w*", re.IGNORECASE)
_WORD = re.compile(r"\b[A-Za-z]{4,10}\b")
# In a shorter word, another letter mostly makes another word: "tiger", "timber".
_LONG_ENOUGH = 6


def _slips_of(word: str) -> set[str]:
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    slips = {head + tail[1:] for head, tail in cuts}
    slips |= {head + tail[1:2] + tail[:1] + tail[2:] for head, tail in cuts}
    slips |= {head + tail[:1] + tail for head, tail in cuts}
    if len(word) >= _LONG_ENOUGH:
        slips |= {head + letter + tail[skip:] for head, tail in cuts for letter in ascii_lowercase for skip in (0, 1)}
    return slips


@cache
def _meant() -> dict[str, str]:
    data = [locale.load(language, "reminder_talk") for language in locale.LANGUAGES]
    words, others = (
        [word for each in data for word in each.get(key, "").split()] for key in ("key_words", "not_slips")
    )
    right = {*words, *others}
    return {slip: word for word in reversed(words) for slip in _slips_of(word) - right}


def respelt(text: str) -> str:
    head = match[0] if (match := _HEAD.match(text)) else ""
    return _WORD.sub(lambda word: _meant().get(word[0].lower(), word[0]), head) + text[len(head) :]
