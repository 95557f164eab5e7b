"""Splits text into sentences and passages, given as (start, stop) spans."""

import re
from collections.abc import Iterator, Sequence

Span = tuple[int, int]

PASSAGE_BYTES = 600
"""In UTF-8, which makes it about 100 English words or 200 Chinese characters: what an embedding can hold."""

_CLOSERS = "\"'”’」』）)\\]*_"
_END = re.compile(
    rf"[。！？]+[{_CLOSERS}]*"
    rf"|(?<!\b[A-Z])(?<!\b(?:Mr|Ms|Dr|St|vs|No))(?<!\bMrs)(?<!\bProf)(?<!\be\.g)(?<!\bi\.e)(?<!^\d)(?<!^\d\d)"
    rf"[.!?]+[{_CLOSERS}]*(?=\s+[^\sa-z]|\s*\Z)"
    # A line break ends a sentence, unless the line is long and no list item, heading or blank line follows.
    r"|(?<![^\n]{55})\n|\n(?=[ \t]*(?:[\n#>|•*+-]|\d+[.)、]|[^\n:：]{1,30}[:：]))|(?<=\|)\n",
    re.MULTILINE,
)
_PAUSES = (re.compile(r".*[\n；;]", re.DOTALL), re.compile(r".*(?:[，、：]|[,:]\s)", re.DOTALL), re.compile(r".*\s"))
_HEADING = re.compile(r"#{1,6} ")


def _size(text: str, start: int, stop: int) -> int:
    return len(text[start:stop].encode())


def _trimmed(text: str, start: int, stop: int) -> Iterator[Span]:
    piece = text[start:stop]
    if words := piece.strip():
        start += len(piece) - len(piece.lstrip())
        yield start, start + len(words)


def sentences(text: str) -> Iterator[Span]:
    start = 0
    for stop in (*(end.end() for end in _END.finditer(text)), len(text)):
        while _size(text, start, min(stop, start + PASSAGE_BYTES + 1)) > PASSAGE_BYTES:
            fits = len(text[start : start + PASSAGE_BYTES].encode()[:PASSAGE_BYTES].decode(errors="ignore"))
            pauses = (pause.match(text, start + fits // 2, start + fits) for pause in _PAUSES)
            cut = next((pause.end() for pause in pauses if pause), start + fits)
            yield from _trimmed(text, start, cut)
            start = cut
        yield from _trimmed(text, start, stop)
        start = stop


def passages(text: str, breaks: Sequence[int] = ()) -> list[Span]:
    """Group whole sentences into passages, breaking at pages, headings and, once long enough, paragraphs."""
    spans: list[Span] = []
    ahead = sorted(breaks, reverse=True)
    only_headings = False
    for start, stop in sentences(text):
        heading = bool(_HEADING.match(text, start))
        forced = heading
        while ahead and ahead[-1] <= start:
            forced = bool(ahead.pop()) or forced
        if spans:
            first, last = spans[-1]
            weight = _size(text, first, last)
            paragraph = text.count("\n", last, start) > 1 and weight > PASSAGE_BYTES / 3
            fits = weight + _size(text, last, stop) <= PASSAGE_BYTES
            if (only_headings and weight < PASSAGE_BYTES / 2) or (fits and not forced and not paragraph):
                spans[-1] = first, stop
                only_headings &= heading
                continue
        spans.append((start, stop))
        only_headings = heading
    return spans
