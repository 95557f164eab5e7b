"""What only the places of a PDF's characters show: indentation, raised numbers, and lines that are one."""

import re
from typing import NamedTuple

import pypdfium2 as pdfium
from pypdfium2 import raw

_PLACES = re.compile(r"(?P<gap>\A\s*|[ \t]*[\r\n]\s*)(?=\S)|(?<=\S)\d")
_DEEPEST_INDENT = 150
"""In points. A line that begins further right belongs to another column."""


class _Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @property
    def height(self) -> float:
        return self.top - self.bottom

    def is_raised_after(self, other: "_Box") -> bool:
        smaller = self.height < 0.9 * other.height
        return smaller and other.bottom + other.height / 4 < self.bottom < other.top and self.follows(other)

    def follows(self, other: "_Box") -> bool:
        level = self.bottom < other.top - 1 and other.bottom < self.top - 1
        return level and -1 < self.left - other.right < max(self.height, other.height) / 2


def laid_out(layer: pdfium.PdfTextPage) -> str:
    text: str = layer.get_text_range()

    def box(at: int) -> _Box | None:
        index = raw.FPDFText_GetCharIndexFromTextIndex(layer, at) if at >= 0 else -1
        if index < 0 or raw.FPDFText_GetUnicode(layer, index) != ord(text[at]):
            return None
        found = _Box(*layer.get_charbox(index, loose=True))
        return found if found.height > 0 and abs(raw.FPDFText_GetCharAngle(layer, index)) < 0.01 else None

    starts = {each.end(): box(each.end()) for each in _PLACES.finditer(text) if each["gap"] is not None}
    edges = sorted({round(each.left) for each in starts.values() if each})

    def replace(place: re.Match[str]) -> str:
        before = box(place.start() - 1)
        here = box(place.start()) if place["gap"] is None else starts[place.end()]
        if here and before and here.is_raised_after(before) and text[place.end() - (place["gap"] is None)].isdigit():
            return "^" + place[0].strip()
        if place["gap"] is None or here is None:
            return place[0]
        # PDFium ends a line wherever the baseline moves, as it does after a footnote's number.
        if before and here.follows(before):
            return " " * (here.left - before.right > here.height / 8)
        margin = next(edge for edge in edges if edge > here.left - _DEEPEST_INDENT)
        depth = round((here.left - margin) / (0.45 * here.height))
        return "\n" * place[0].count("\n") + " " * depth * (depth > 1)

    return _PLACES.sub(replace, text)
