"""DOCX, through Mammoth. What Mammoth would drop, such as an equation, is first rewritten as ordinary text."""

import io
import re
from collections import Counter
from typing import Any

import mammoth
from lxml import etree

from adapters.formats import equations, limits, markup, office
from adapters.formats.source import COMMENT, OBJECT, Prose, Source, only_pictures
from core.material import Cause, Document, Unreadable

_STYLES = """
p[style-name='Title'] => h1:fresh
p[style-name='Quote'] => blockquote > p:fresh
p[style-name='Code'] => pre:separator('\\n')
r[style-name='Inline Code'] => code
comment-reference => sup
"""
_TEXT_PARTS = re.compile(r"word/(document|footnotes|endnotes|comments)\d*\.xml")
_MARGINS = re.compile(r"word/(header|footer)\d*\.xml")
_PAGE_NUMBER = re.compile(r"(?i)(?!.*\d{4})(?:page|of|[第页共\d\W])*")
_CONTINUED = re.compile(r'(?:(<ol)><li>)?<a id="list-continues-(\d+)"></a>')
_DROPPED = re.compile(rb"oMath|txbxContent|fldSimple|:ruby|:dir |:bdo |:chart |relIds|OLEObject|altChunk|:numPr")


def as_html(source: Source, pictures: bool = False) -> str:
    archive = source.archive
    assert archive
    archive.check_parts(limits.DOCX_XML_BYTES)
    names = [name for name in archive.members if _TEXT_PARTS.fullmatch(name) and _DROPPED.search(archive.read(name))]
    data = archive.replaced({name: _rewritten(office.Part(archive, name)) for name in names}) if names else source.data
    options: dict[str, Any] = {} if pictures else {"convert_image": mammoth.images.img_element(lambda image: {})}
    result = mammoth.convert_to_html(
        io.BytesIO(data), style_map=_STYLES, include_embedded_style_map=False, external_file_access=False, **options
    )
    return _CONTINUED.sub(lambda mark: f'<ol start="{mark[2]}"><li>' if mark[1] else "", result.value)


def _rewritten(part: office.Part) -> bytes:
    tree = part.xml()
    w = f"{{{etree.QName(tree).namespace}}}"

    def run(text: str) -> Any:
        made = etree.Element(w + "r")
        etree.SubElement(made, w + "t").text = text
        return made

    def paragraph(text: str) -> Any:
        made = etree.Element(w + "p")
        made.append(run(text))
        return made

    def put_below(element: Any, blocks: list[Any]) -> None:
        anchor = next(element.iterancestors(w + "p"), element)
        for block in reversed(blocks):
            anchor.addnext(block)

    for choice in list(tree.iter("{*}Choice")):
        # A text box is stored twice, the second time for old versions of Word.
        if choice.find(f".//{w}txbxContent") is not None:
            etree.strip_elements(choice.getparent(), "{*}Fallback")
    for box in reversed(list(tree.iter(w + "txbxContent"))):
        put_below(box, list(box))
    for tag in ("{*}oMathPara", "{*}oMath"):
        for math in list(tree.iter(tag)):
            math.getparent().replace(math, run(equations.from_office(math)))
    for drawing in list(tree.iter("{*}chart", "{*}relIds")):
        put_below(drawing, [paragraph(line) for line in office.lines(part, drawing)])
    for embedded in list(tree.iter("{*}OLEObject", w + "altChunk")):
        put_below(embedded, [paragraph(OBJECT)])
    _mark_continued_lists(tree, w)
    etree.strip_elements(tree, w + "rt", w + "rubyPr")
    etree.strip_tags(tree, *(w + name for name in ("fldSimple", "ruby", "rubyBase", "dir", "bdo")))
    return bytes(etree.tostring(tree, encoding="utf-8"))


def _mark_continued_lists(tree: Any, w: str) -> None:
    """Mammoth counts from 1 again after each paragraph that interrupts a list, but it keeps a bookmark."""
    counts = Counter[str]()
    for listed in tree.iterfind(f".//{w}p/{w}pPr/{w}numPr/{w}numId"):
        level = listed.getparent().find(w + "ilvl")
        if level is None or level.get(w + "val") == "0":
            counts[key := listed.get(w + "val")] += 1
            if counts[key] > 1:
                mark = etree.Element(w + "bookmarkStart", {w + "name": f"list-continues-{counts[key]}"})
                listed.getparent().getparent().addnext(mark)


def read(source: Source) -> list[Document]:
    archive = source.archive
    assert archive
    tree = markup.parse(as_html(source))
    for back in tree.xpath("//a[starts-with(@href, '#')][. = '↑']"):
        back.drop_tree()
    for label in tree.xpath("//dt[starts-with(@id, 'comment-')]"):
        label.text = label.text.replace("Comment [", f"[{COMMENT}", 1)
    # Without its writer's initials, a comment's number would read as a footnote's.
    for reference in tree.xpath("//a[starts-with(@href, '#comment-')][text()]"):
        reference.text = reference.text.replace("[", f"[{COMMENT}", 1)
    prose = markup.write(tree, Prose(), typed=True)
    if only_pictures(prose.text) or (not prose.length and any("/media/" in name for name in archive.members)):
        raise Unreadable(Cause.SCANNED)
    margins = (
        "".join(each.text or " " for each in line.iter("{*}t", "{*}tab") if next(each.iterancestors("{*}p")) is line)
        for name in sorted(filter(_MARGINS.fullmatch, archive.members))
        for line in archive.xml(name).iter("{*}p")
    )
    prose.add("\n".join(dict.fromkeys(line.strip() for line in margins if not _PAGE_NUMBER.fullmatch(line))))
    about = office.properties(archive)
    opening = next((mark.label for mark in prose.marks if mark.offset == 0), "")
    return [
        Document(about.title or opening, prose.text, "docx", "", about.date, about.author, marks=tuple(prose.marks))
    ]
