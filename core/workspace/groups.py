"""Finds the spellings that name one group, such as "North" and "north"."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace

from core.material import Table


def spellings(values: Iterable[object]) -> list[list[str]]:
    """Each set of texts that differ only in case, spacing or character width, with the commonest first."""
    alike = defaultdict(list)
    for text, _ in Counter(each for each in values if isinstance(each, str)).most_common():
        alike[" ".join(unicodedata.normalize("NFKC", text).casefold().split())].append(text)
    return [each for each in alike.values() if len(each) > 1]


def merged(sheet: Table, column: str) -> tuple[Table, list[list[str]]]:
    """The sheet with one spelling for each group of this column, and the spellings that were merged."""
    at = sheet.header.index(column)
    found = spellings(row[at] for row in sheet.rows)
    usual: dict[object, str] = {text: texts[0] for texts in found for text in texts[1:]}
    rows = [(*row[:at], usual[row[at]], *row[at + 1 :]) if row[at] in usual else row for row in sheet.rows]
    return replace(sheet, rows=rows), found
