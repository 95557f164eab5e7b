"""The cells of XLSX and ODS files, and the text that lies beside an XLSX file's cells."""

import io
import re
from collections.abc import Iterable, Iterator
from typing import Any

from adapters.formats import limits, markup, office
from adapters.formats.archive import Archive
from adapters.formats.source import COMMENT, Source
from core.material import Cause, Unreadable

_ERROR = re.compile(rb'(<(?:\w+:)?c\b[^<>]* t=)"e"')
_NO_VALUE = re.compile(rb'<c( r="\w+")[^<>]*><f\b[^<>]*(?:/>|>[^<>]*</f>)(?:<v ?/>|<v></v>)?</c>')
_EMPTY_TEXT = b't="str"'


def grids(source: Source) -> Iterator[tuple[str, str, Iterable[list[Any]]]]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum

    assert source.archive
    source.archive.check_parts(limits.UNPACKED_BYTES)
    changed = dict(_with_errors_as_text(source.archive))
    book = CalamineWorkbook.from_filelike(io.BytesIO(source.archive.replaced(changed) if changed else source.data))
    for about in book.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        try:
            sheet = book.get_sheet_by_name(about.name)
        except CalamineError as error:
            raise Unreadable(Cause.TOO_HEAVY if "limit" in str(error) else Cause.BROKEN) from None
        if sheet.height:
            yield about.name, "", sheet.iter_rows()


def _with_errors_as_text(archive: Archive) -> Iterator[tuple[str, bytes]]:
    """Calamine gives an error, and a formula whose value was never saved, as an empty cell."""

    def unsaved(cell: re.Match[bytes]) -> bytes:
        return cell[0] if _EMPTY_TEXT in cell[0] else b'<c%s t="str"><v>#N/A</v></c>' % cell[1]

    for name in archive.members:
        if re.fullmatch(r"xl/worksheets/[^/]+\.xml", name):
            data = before = archive.read(name)
            data = _ERROR.sub(rb'\1"str"', data) if b't="e"' in data else data
            data = _NO_VALUE.sub(unsaved, data) if b"<f" in data else data
            if data != before:
                yield name, data


def beside_cells(archive: Archive) -> dict[str, list[str]]:
    """For each sheet, its comments, text boxes and addresses."""
    found: dict[str, list[str]] = {}
    if "xl/workbook.xml" not in archive.members:
        return found
    book = office.Part(archive, "xl/workbook.xml")
    for listed in book.xml().iterfind("{*}sheets/{*}sheet"):
        sheet = office.Part(archive, book.target(listed))
        lines = found[listed.get("name")] = sheet.addresses()
        for part in sheet.linked("comments"):
            lines += [f"{COMMENT} {each.get('ref')}: {markup.words(each)}" for each in part.xml().iter("{*}comment")]
        for part in sheet.linked("drawing"):
            lines += filter(str.strip, office.lines(part, part.xml()))
    return found
