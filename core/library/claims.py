"""Finds what a text says, apart from its title, byline and notes to self."""

import re
from dataclasses import dataclass
from functools import cache

from core import locale
from core.library import passages
from core.library.passages import Span
from core.text import plain
from core.understanding.templates import begins

_TOP = 320
"""Titles, bylines and dates stand within this many characters of the start."""
_LONGEST_LABEL_BYTES = 130
_NO_SENTENCE = re.compile(r"#{1,6} |[-=*_| :]+$|<?https?://\S+$|!\[.*\)$|(?:#\w+\s*)+$")
_BULLET = re.compile(r"(?:[-*•+>]\s+|\d{1,2}(?:[.)]\s+|、))+(?:\[[ xX]\]\s+)?")
_CLOSED = re.compile(r"[.!?。！？…][\"'”’」』）)\]*_]*$")
_SUM = re.compile(r"[$€£¥￥]\s?\d|\d\s?[%万元块]")
_LOWER_JOINT = re.compile(r"(?<=[^\s.]{3}[.!?]) +(?=\S)|[ \t]*\n\s*")
_BRACKETS = {"[": "]", "(": ")", "（": "）", "【": "】", "<!--": "-->"}


@dataclass(frozen=True)
class Todo:
    """A writer's note to self, and the things that it lists."""

    start: int
    stop: int
    items: list[str]


@cache
def _todo_mark() -> re.Pattern[str]:
    marks = "|".join(locale.load(language, "library")["search"]["todo"] for language in locale.LANGUAGES)
    opening = r"(?P<bracket>[\[(（【]|<!--)\s*|^[ \t#>*/-]*|\s|(?P<after>[。！？…])"
    return re.compile(rf"(?:{opening})(?:{marks})[ \t*:：-]*", re.MULTILINE | re.ASCII)


@cache
def _todo_joint() -> re.Pattern[str]:
    return re.compile("|".join(locale.load(each, "library")["search"]["todo_joint"] for each in locale.LANGUAGES))


def todos(text: str) -> list[Todo]:
    """Each TODO: within brackets, to the end of its line, or with the list below it."""
    found: list[Todo] = []
    for mark in _todo_mark().finditer(text):
        if found and mark.end() <= found[-1].stop:
            continue
        stop = end if (end := text.find("\n", mark.end())) >= 0 else len(text)
        closer = _BRACKETS.get(mark["bracket"] or "", "")
        close = text.find(closer, mark.end(), mark.end() + 400) if closer else -1
        inside = text[mark.end() : close if close >= 0 else stop]
        lines = inside.splitlines()
        if close >= 0:
            stop = close + len(closer)
        if not inside.strip() or (close < 0 and _BULLET.match(text[stop + 1 :].lstrip(" \t"))):
            below, size = _list_below(text[stop:])
            lines, stop = [*lines, *below], stop + size
        pieces = (piece.strip(" \t.。*") for line in lines for piece in _todo_joint().split(line))
        items = [piece[bullet.end() :] if (bullet := _BULLET.match(piece)) else piece for piece in pieces]
        found.append(Todo(mark.start() + len(mark["after"] or ""), stop, [item for item in items if len(item) > 1]))
    return found


def _list_below(text: str) -> tuple[list[str], int]:
    """The list's items that are not ticked, and its length."""
    items, size, at = [], 0, 0
    for line in text.splitlines(keepends=True):
        at += len(line)
        if _BULLET.match(line.strip()):
            items += [] if "[x]" in line.lower() else [line.strip()]
            size = at
        elif line.strip():
            break
    return items, size


def without_todos(text: str) -> str:
    for todo in reversed(todos(text)):
        text = text[: todo.start] + ("\n" if text[todo.stop - 1] == "\n" else "") + text[todo.stop :]
    return re.sub(r"\n{3,}", "\n\n", text).strip().removesuffix("\n---").strip()


def _is_label(line: str, *, at_the_top: bool, among_prose: bool) -> bool:
    """Whether a whole line is a title, a byline, a date or the like."""
    if begins("byline", line) and (at_the_top or len(line.encode()) <= _LONGEST_LABEL_BYTES):
        return True
    if _SUM.search(line) or (line[0].islower() and line.count(" ") > 1 and not at_the_top):
        return False
    if _BULLET.match(line) or len(line.encode()) > _LONGEST_LABEL_BYTES or not among_prose or "。" in line[:-1]:
        return False
    if not _CLOSED.search(line):
        return (at_the_top and not re.search(r"[a-z]{3}\. [A-Z]", line)) or len(line.encode()) < 30
    words = re.findall(r"[A-Za-z]+", line)
    mostly_names = line.isascii() and len(words) > 1 and 4 * sum(map(str.islower, words)) <= len(words)
    return at_the_top and (mostly_names or line[0] + line[-1] in ("**", "__", "()", "（）"))


def _without_capitals(text: str, start: int, stop: int) -> list[Span]:
    """Someone who types no capitals still ends a sentence with a full stop or a new line."""
    hasty = text[start].islower() and not re.search(r"(?m)(?:^|[.!?] )[A-Z][a-z]", text)
    joints = list(_LOWER_JOINT.finditer(text, start, stop)) if hasty else []
    edges = [start, *(edge for joint in joints for edge in joint.span()), stop]
    return list(zip(edges[::2], edges[1::2], strict=True))


def claims(text: str, title: str = "", offset: int = 0) -> list[Span]:
    """The spans of the sentences that say something. `offset` is where the text begins in its source."""
    skipped = [(todo.start, todo.stop) for todo in todos(text)]
    lines = [(line.start(), line.end(), line[0].strip()) for line in re.finditer(r"[^\n]*\S[^\n]*", text)]
    among_prose = any(_CLOSED.search(line) for *_, line in lines)
    at_the_top = True
    for start, stop, line in lines:
        at_the_top &= offset + start < _TOP
        repeats_title = len(lines) > 1 and plain(line.strip("#*_《》 ")) == plain(title) and not _CLOSED.search(line)
        # A line of a hard-wrapped paragraph is no label.
        wrapped = len(line) > 54 and not _CLOSED.search(line) and text[stop + 1 : stop + 2].islower()
        if (
            _NO_SENTENCE.match(line)
            or repeats_title
            or (not wrapped and _is_label(line, at_the_top=at_the_top, among_prose=among_prose))
        ):
            skipped.append((start, stop))
        else:
            at_the_top = False
    for start, stop in skipped:
        text = text[:start] + "\n" * (stop - start) + text[stop:]
    spans = [
        (bullet.end() if (bullet := _BULLET.match(text, start, stop)) else start, stop)
        for sentence in passages.sentences(text)
        for start, stop in _without_capitals(text, *sentence)
    ]
    return [(start, stop) for start, stop in spans if sum(map(str.isalpha, text[start:stop])) > 1]
