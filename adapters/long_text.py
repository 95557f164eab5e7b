"""Splits a long text into messages within a platform's length limit."""

import re
from collections.abc import Callable

from adapters.markup import without_tables

Measure = Callable[[str], int]

_PAUSES = frozenset("。！？；，、")
_FENCE = re.compile(r"(?P<indent> {0,8})(?P<mark>`{3,8}|~{3,8})(?P<language>[^`]*)")
# At the start of a message these would turn from "2 * 3" into a list, a heading or a quotation.
_BLOCK_MARK = re.compile(r"[*+#>-]|\d+[.)]")
_LANGUAGE = re.compile(r"[\w+#.-]{0,20}", re.ASCII)
# The most that reopening a code block at the top of a part and closing it at the bottom can add.
_FENCE_ROOM = 50


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def split(text: str, limit: int, measure: Measure = utf16_length, *, markdown: bool = False) -> list[str]:
    """Parts of at most `limit`. Only white space at a cut is lost, and only code fences are added.

    A Markdown table becomes a list first, as its rows mean nothing once they are cut from its head.
    """
    text = without_tables(text) if markdown else text
    if measure(text) <= limit:
        return [text]
    if markdown and ("```" in text or "~~~" in text):
        return _mend_fences(split(text, limit - _FENCE_ROOM, measure))
    parts = []
    start = 0
    while start < len(text):
        end = start + _cut(text[start : start + limit + 10], limit, measure)
        if part := text[start:end].rstrip().lstrip("\r\n"):
            parts.append(part)
        start = end
    return parts or [""]


def shorten(text: str, limit: int, measure: Measure = utf16_length) -> str:
    return text if measure(text) <= limit else split(text, limit - measure("…"), measure)[0] + "…"


def _cut(text: str, limit: int, measure: Measure) -> int:
    """Where the first part ends: after a line, else after a word, else after a whole character."""
    import regex

    if measure(text) <= limit:
        return len(text)
    line = word = end = size = 0
    for character in regex.findall(r"\X", text):
        size += measure(character)
        if size > limit:
            break
        end += len(character)
        if character.endswith("\n"):
            line = end
        if (character.isspace() or character in _PAUSES) and not _BLOCK_MARK.match(text, end):
            word = end
    if not end:
        # One letter under thousands of accents has no good place to cut.
        return max(1, limit // max(map(measure, text)))
    # A break near the start would leave a stub of a message.
    return next(place for place in (line, word, end) if place > end // 2)


def _mend_fences(parts: list[str]) -> list[str]:
    """Close a code block where a part ends inside it, and open it again in the next."""
    mended = []
    opening = closing = ""
    for part in parts:
        lines = [opening] if opening else []
        for line in part.split("\n"):
            fence = _FENCE.fullmatch(line.rstrip())
            if fence and not opening:
                language = fence["language"].strip()
                opening = fence["mark"] + (language if _LANGUAGE.fullmatch(language) else "")
                closing = fence["indent"] + fence["mark"]
            elif fence and not fence["language"] and fence["mark"].startswith(closing.strip()):
                empty = lines == [opening]
                opening = ""
                if empty:
                    lines = []
                    continue
            lines.append(line)
        if lines:
            mended.append("\n".join([*lines, closing] if opening else lines))
    return mended
