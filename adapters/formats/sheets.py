"""CSV, TSV, XLSX and ODS: finds the delimiter, and the header among titles, blank rows and footnotes."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from itertools import islice, pairwise
from typing import Any

from adapters.formats import bookmarks, cells, limits, workbook
from adapters.formats.decode import clean
from adapters.formats.source import Prose, Source
from core.material import Cause, Cell, Document, Gap, Table, Unreadable

Line = list[Cell]

_LOOK_AT = 100
_TOTAL = re.compile(r"(?i)(grand )?totals?:?|sum:?|(合 *计|总 *计|合計|總計)[:：]?")
_NO_UNIT = re.compile(r"(?i)[-–—]+|[(\[（].*[)\]）]|units?|单位")
_FOOTNOTE = re.compile(r"(?i)[#*]|(source|notes?|exported|generated|注|备注|说明|数据来源|来源|制表人?)[:： ]")


@dataclass
class _Sheet:
    name: str
    title: str
    header: list[str]
    """Empty where the data starts at once."""
    rows: list[Line]
    notes: list[str]
    delimiter: str


def read(source: Source) -> list[Document]:
    """Each row names its columns, so that a passage makes sense alone."""
    prose, beside = Prose(), workbook.beside_cells(source.archive) if source.archive else {}
    for sheet in _sheets(source):
        if not source.archive and (saved := _from_pocket(sheet)):
            return saved
        lines = [sheet.title]
        for row in sheet.rows:
            pairs = zip(sheet.header or [""] * len(row), row, strict=True)
            lines.append(
                " | ".join(f"{name}: {cell}" if name else str(cell) for name, cell in pairs if cell is not None)
            )
        lines += [*([] if sheet.rows else [_shown(sheet.header)]), *sheet.notes, *beside.pop(sheet.name, ())]
        prose.add("\n".join(filter(None, lines)), mark=("section", sheet.name) if source.archive else None)
    for name, lines in beside.items():
        prose.add("\n".join(lines), mark=("section", name))
    return [Document(source.stem, prose.text, "table", marks=tuple(prose.marks))]


def _from_pocket(sheet: _Sheet) -> list[Document]:
    """A bookmark for each row, if this is Pocket's export."""
    names = [name.lower().replace(" ", "_") for name in sheet.header]
    if not {"title", "url", "time_added"} <= set(names):
        return []
    rows = (dict(zip(names, (str(cell or "") for cell in row), strict=True)) for row in sheet.rows)
    return [bookmarks.entry(r["url"], r["title"], "", r.get("tags", "").split("|"), r["time_added"]) for r in rows]


def tables(source: Source, day_first: bool | None, decimal_comma: bool | None) -> list[Table]:
    found = []
    for sheet in _sheets(source):
        header = _names(sheet.header or [""] * len(sheet.rows[0]))
        columns = [[row[place] for row in sheet.rows] for place in range(len(header))]
        typed = cells.typed(header, columns, day_first, decimal_comma, sheet.delimiter)
        found.append(
            Table(
                sheet.name,
                header,
                tuple(each.type for each in typed),
                list(zip(*(each.values for each in typed), strict=True)),
                sheet.title,
                tuple(sheet.notes),
                tuple(each.doubt for each in typed if each.doubt),
                tuple(filter(None, map(_gap, header, columns, typed))),
            )
        )
    if not found:
        raise Unreadable(Cause.EMPTY)
    return [each for each in found if each.rows] or found  # A cover sheet is no table.


def _gap(name: str, given: Line, column: cells.Column) -> Gap | None:
    if column.type not in ("integer", "number"):
        return None
    lost = [cell for cell, value in zip(given, column.values, strict=True) if value is None and cell is not None]
    return Gap(name, len(lost), str(lost[0])) if lost else None


def _sheets(source: Source) -> Iterator[_Sheet]:
    room = limits.CELLS
    for name, delimiter, grid in workbook.grids(source) if source.archive else [_delimited(source)]:
        lines: list[Line] = []
        for row in grid:
            if (room := room - len(row)) < 0:
                raise Unreadable(Cause.TOO_HEAVY)
            lines.append([_cell(each) for each in row])
        if any(map(_filled, lines)):
            yield _laid_out(name, lines, delimiter)


def _delimited(source: Source) -> tuple[str, str, Iterable[list[Any]]]:
    csv.field_size_limit(limits.TEXT_BYTES)
    text = source.text
    if fenced := re.fullmatch(r"\s*+```\w*\n(.*)\n```\s*", text, re.DOTALL):  # As copied from a chat.
        text = fenced[1]

    def rows(text: str, delimiter: str, strict: bool = False) -> Iterator[list[str]]:
        return csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict)

    def evenness(delimiter: str) -> int:
        widths = [len(row) for row in islice(rows(text[:200_000], delimiter), _LOOK_AT) if row]
        split = Counter(width for width in widths if width > 1)
        # A delimiter that few lines hold is punctuation in a single column.
        return max(split.values(), default=0) if split.total() * 4 > len(widths) else 0

    if stated := re.match(r'"?sep=(.)"?[,;]*\n', text):
        delimiter, text = stated[1], text[stated.end() :]
    else:
        delimiter = max("\t;,|，", key=evenness)
        delimiter = delimiter if evenness(delimiter) else "\x1f"
    try:
        Counter(map(len, rows(text, delimiter, strict=True)))
    except csv.Error as error:
        if "end of data" in str(error):  # A quote left open would swallow every row after it.
            raise Unreadable(Cause.BROKEN) from None
    return source.stem, delimiter, rows(text, delimiter)


def _cell(value: Any) -> Cell:
    if isinstance(value, str):
        # Exports write ="007" to keep a spreadsheet from dropping the zeros.
        text = value[2:-1] if value.startswith('="') and value.endswith('"') and value.count('"') == 2 else value
        text = unicodedata.normalize("NFC", text)  # A Mac may write é as two characters.
        return (text if text.isprintable() else clean(text)).strip() or None
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        return int(value)
    if isinstance(value, datetime) and value.time() == time():
        return value.date()
    return str(value) if isinstance(value, timedelta) else value


def _filled(line: Line) -> int:
    return len(line) - line.count(None)


def _shown(line: Iterable[Cell]) -> str:
    return " | ".join(str(each) for each in line if each is not None)


def _laid_out(name: str, lines: list[Line], delimiter: str) -> _Sheet:
    after_gap = {id(line) for before, line in pairwise(lines) if not _filled(before)}
    lines = [line for line in lines if _filled(line)]
    start = _header_at(lines, after_gap)
    title, top, rows = "\n".join(map(_shown, lines[:start])), lines[start], lines[start + 1 :]
    end = len(rows)
    for place in reversed(range(max(1, end - 10), end)):
        row = rows[place]
        first, lone = next(str(each) for each in row if each is not None), _filled(row) == 1 < _filled(top)
        if _TOTAL.fullmatch(first) or (lone and (_FOOTNOTE.match(first) or id(row) in after_gap)):
            end = place
        elif not lone:
            break
    notes, rows = [_shown(row) for row in rows[end:]], rows[:end]
    headed = not (rows and _is_data(top, rows[0]))
    rows = [row for row in rows if row != top or _filled(top) == 1] if headed else [top, *rows]
    if headed and len(rows) > 1 and _is_units(rows[0], rows[1]):
        notes.insert(0, _shown(rows.pop(0)))
    used = sorted({place for row in (top, *rows) for place, each in enumerate(row) if each is not None})
    if len(used) * len(rows) > limits.CELLS:
        raise Unreadable(Cause.TOO_HEAVY)

    def squared(row: Line) -> Line:
        return [row[place] if place < len(row) else None for place in used]

    header = [" ".join(str("" if each is None else each).split()) for each in squared(top)] if headed else []
    return _Sheet(name, title, header, [squared(row) for row in rows], notes, delimiter)


def _header_at(lines: list[Line], after_gap: set[int]) -> int:
    head = lines[:_LOOK_AT]
    counts = Counter(count for count in map(_filled, head) if count > 1)
    usual = max(counts, key=lambda count: (counts[count], count), default=1)
    start = next(place for place, line in enumerate(head) if _filled(line) >= usual)
    wordy = [not any(map(cells.shape, line)) for line in head]
    # A header may leave a column unnamed, and so be narrower than its data.
    if start and not wordy[start] and wordy[start - 1] and _filled(head[start - 1]) >= max(2, usual / 2):
        return start - 1
    # "Account, 1234" and the like, above a gap or a wider line of names.
    for place in range(start + 1, min(start + 8, len(head) - 1)):
        wider = _filled(head[place]) > max(map(_filled, head[:place]))
        if wordy[place] and not wordy[place + 1] and wider and (id(head[place]) in after_gap or not wordy[start]):
            return place
    return start


def _is_data(top: Line, below: Line) -> bool:
    shapes = [(cells.shape(one), cells.shape(other)) for one, other in zip(top, below, strict=False)]
    years = all(re.fullmatch(r"(19|20)\d\d", str(each)) for each in top if cells.shape(each))
    return not years and any(one for one, _ in shapes) and all(one == other for one, other in shapes if other)


def _is_units(line: Line, below: Line) -> bool:
    """Words over the numbers, and nothing but a dash or a bracket over the words."""
    pairs = [(one, cells.shape(other)) for one, other in zip(line, below, strict=False) if one is not None]
    return any(shape == "number" for _, shape in pairs) and all(
        not cells.shape(one) and (shape or _NO_UNIT.fullmatch(str(one))) for one, shape in pairs
    )


def _names(header: list[str]) -> tuple[str, ...]:
    names: dict[str, str] = {}
    for place, given in enumerate(header, 1):
        name = given or f"column {place}"
        while name.lower() in names:  # SQL does not tell upper from lower case.
            name = f"{name} {place}"
        names[name.lower()] = name
    return tuple(names.values())
