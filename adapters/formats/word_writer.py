"""Plain HTML to DOCX, with Word's own styles for headings, lists and quotes."""

import base64
import io
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any

import docx
from docx.enum.style import WD_STYLE_TYPE
from docx.image.exceptions import UnexpectedEndOfFileError, UnrecognizedImageError
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import OxmlElement, parse_xml
from docx.oxml.ns import nsdecls, qn

from adapters.formats.decode import clean
from adapters.formats.markup import HEADINGS

_STYLES = {"blockquote": "Quote", "pre": "Code", **{tag: f"Heading {tag[1]}" for tag in HEADINGS}}
_EMPHASES = {
    **{"strong": "bold", "b": "bold", "th": "bold", "em": "italic", "i": "italic"},
    **{"s": "strike", "del": "strike", "sup": "superscript", "sub": "subscript"},
}
_BLOCKS = {"p", "div", "li", "ul", "ol", "hr", *_STYLES}
_LISTS = {"ul": 100, "ol": 101}
_CHINESE_FONT = "Microsoft YaHei"
_MOST_COLUMNS = 63  # Word's own limit.


@dataclass(frozen=True)
class _Look:
    style: str | None = None
    emphases: tuple[str, ...] = ()
    link: str = ""
    code: bool = False
    level: int = -1
    numbering: int | None = None


def write(body: Any, title: str) -> bytes:
    document: Any = docx.Document()
    properties = document.core_properties
    properties.title, properties.author, properties.comments = clean(title)[:250], "", ""
    properties.created = properties.modified = datetime.now(UTC)
    for name, kind in (("Code", WD_STYLE_TYPE.PARAGRAPH), ("Inline Code", WD_STYLE_TYPE.CHARACTER)):
        document.styles.add_style(name, kind).font.name = "Consolas"
    # The template names no font for Chinese, which Word then draws in a Japanese one.
    for fonts in document.styles.element.iter(qn("w:rFonts")):
        fonts.attrib.pop(qn("w:eastAsiaTheme"), None)
        fonts.set(qn("w:eastAsia"), _CHINESE_FONT)
    for language in document.styles.element.iter(qn("w:lang")):
        language.set(qn("w:eastAsia"), "zh-CN")
    for tag in _LISTS:
        document.part.numbering_part.element.insert(0, _list_levels(tag))
    _Pen(document, document).children(body, _Look())
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def _list_levels(tag: str) -> Any:
    levels = "".join(
        f'<w:lvl w:ilvl="{level}"><w:start w:val="1"/><w:numFmt w:val="{"bullet" if tag == "ul" else "decimal"}"/>'
        f'<w:lvlText w:val="{"•" if tag == "ul" else f"%{level + 1}."}"/>'
        f'<w:pPr><w:ind w:left="{400 * (level + 1)}" w:hanging="400"/></w:pPr></w:lvl>'
        for level in range(9)
    )
    return parse_xml(f'<w:abstractNum {nsdecls("w")} w:abstractNumId="{_LISTS[tag]}">{levels}</w:abstractNum>')


class _Pen:
    """Writes in the document or in one of its cells."""

    def __init__(self, document: Any, place: Any, paragraph: Any = None) -> None:
        self._document, self._place, self._blank = document, place, paragraph
        self._paragraph: Any = None
        self._line_begun = False

    def children(self, element: Any, look: _Look) -> None:
        self._text(element.text, look)
        for child in element:
            self._element(child, look)
            self._text(child.tail, look)

    def _element(self, element: Any, look: _Look) -> None:
        tag = element.tag
        look = replace(look, style=_STYLES.get(tag, look.style), link=element.get("href", look.link))
        if tag in _EMPHASES:
            look = replace(look, emphases=(*look.emphases, _EMPHASES[tag]))
        elif tag == "code":
            look = replace(look, code=look.style != "Code")
        elif tag in ("ul", "ol"):
            look = self._list(element, look)
        if tag == "table":
            self._table(element)
        elif tag == "br":
            self._run(look).add_break()
            self._line_begun = False
        elif tag == "img":
            with suppress(ValueError, UnrecognizedImageError, UnexpectedEndOfFileError):
                picture = self._run(look).add_picture(io.BytesIO(base64.b64decode(element.get("src").split(",")[1])))
                scale = min(1, docx.shared.Inches(6) / picture.width)
                picture.width, picture.height = int(picture.width * scale), int(picture.height * scale)
        elif tag in _BLOCKS:
            self._paragraph = None
            self.children(element, look)
            self._paragraph = None
        else:
            self.children(element, look)

    def _list(self, element: Any, look: _Look) -> _Look:
        """Each list has a numbering of its own, or it would count on from the last."""
        numberings, level = self._document.part.numbering_part.element, min(look.level + 1, 8)
        own = numberings.add_num(_LISTS[element.tag])
        own.add_lvlOverride(level).add_startOverride(int(element.get("start", 1)))
        return replace(look, style="List Paragraph", level=level, numbering=own.numId)

    def _table(self, element: Any) -> None:
        rows = [row.xpath("th | td") for row in element.xpath("tr | */tr")]
        spans = [[max(1, int(cell.get("colspan", 1))) for cell in row] for row in rows]
        width = min(_MOST_COLUMNS, max(map(sum, spans), default=0))
        self._paragraph = None
        if not width:
            return
        table = self._place.add_table(0, width)
        table.style = "Table Grid"
        for row, widths in zip(rows, spans, strict=True):
            cells, place = table.add_row().cells, 0
            for source, span in zip(row, widths, strict=True):
                cell = cells[min(place, width - 1)]
                _Pen(self._document, cell, cell.paragraphs[-1])._element(source, _Look())
                place += span

    def _text(self, text: str | None, look: _Look) -> None:
        text = clean(text or "")
        if look.style == "Code":
            text = text.removesuffix("\n")
        else:
            text = re.sub(r"[ \t\n]+", " ", text)
            text = text if self._paragraph is not None and self._line_begun else text.lstrip(" ")
        if not text:
            return
        run = self._run(look)
        run.text, self._line_begun = text, True
        if look.code:
            run.style = "Inline Code"
        for emphasis in look.emphases:
            setattr(run.font, emphasis, True)
        if look.link and not look.link.startswith("#"):
            target = self._document.part.relate_to(clean(look.link), RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
            link = OxmlElement("w:hyperlink", {qn("r:id"): target})
            run.font.underline = True
            run.element.addprevious(link)
            link.append(run.element)

    def _run(self, look: _Look) -> Any:
        if self._paragraph is None:
            self._paragraph, self._blank = self._blank or self._place.add_paragraph(), None
            if look.style:
                self._paragraph.style = look.style
            if look.style == "List Paragraph":
                numbered = self._paragraph.paragraph_format.element.get_or_add_pPr().get_or_add_numPr()
                numbered.get_or_add_ilvl().val, numbered.get_or_add_numId().val = look.level, look.numbering
        return self._paragraph.add_run()
