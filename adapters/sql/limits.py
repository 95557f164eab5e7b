"""What both SQL engines share: result limits, and telling a statement's identifiers from its strings."""

import math
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal

from core.workspace.ports import Rows, Value

SECONDS = 10
_LONGEST_CELL = 2000
_MOST_CHARACTERS = 5_000_000

TOKENS = re.compile(
    r"""'[^']*'|`[^`]*`|--[^\n]*|/\*.*?\*/|::|"(?P<name>(?:[^"]|"")*)"|:(?P<value>[^\W\d]\w*)""", re.DOTALL
)


def _value(cell: object) -> Value:
    if isinstance(cell, Decimal | float):
        return float(cell) if math.isfinite(cell) else None
    if isinstance(cell, bytes | memoryview):
        return f"({len(cell)} bytes)"
    if cell is None or isinstance(cell, int):
        return cell
    text = str(cell)
    return text if len(text) <= _LONGEST_CELL else f"{text[:_LONGEST_CELL]}…"


def capped(columns: list[str], found: Iterable[Sequence[object]], most: int) -> Rows:
    rows: list[tuple[Value, ...]] = []
    size = 0
    for row in found:
        if len(rows) == most or size > _MOST_CHARACTERS:
            return Rows(columns, rows, cut=True)
        rows.append(tuple(map(_value, row)))
        size += len(str(rows[-1]))
    return Rows(columns, rows)
