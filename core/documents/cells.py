"""Writing rows so that a spreadsheet program takes no cell for a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

SEPARATORS = {".csv": ",", ".tsv": "\t"}

_NUMBER = re.compile(r"\s*[-+]?[\d.,]*\d(?:[eE][-+]?\d+)?%?\s*|-")
# Where a semicolon is the usual separator, a program begins a new cell after it.
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=[ \"\ufeff]*[=+\-@＝＋－＠])")


def _as_text(cell: object) -> str:
    text = "" if cell is None else str(cell)
    return text if _NUMBER.fullmatch(text) else _FORMULA.sub(r"\1'", text)


def written(rows: Iterable[Sequence[object]], separator: str = ",") -> bytes:
    """With the mark by which Excel knows UTF-8."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([_as_text(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def rewritten(text: str, separator: str) -> bytes:
    """Raises `csv.Error`."""
    return written(csv.reader(io.StringIO(text, newline=""), delimiter=separator), separator)
