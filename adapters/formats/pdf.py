"""PDF, through PDFium."""

import ctypes
import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import closing

import pypdfium2 as pdfium
from pypdfium2 import raw

from adapters.formats.decode import clean
from adapters.formats.pdf_layout import laid_out
from adapters.formats.source import COMMENT, Prose, Source, picture, stated_date, with_address
from core.material import Cause, Document, Unreadable

# Ligatures, and the radicals that some fonts give in place of the characters that look the same.
_LOOK_ALIKES = re.compile("[\ufb00-\ufb06\u2f00-\u2fd5\uf900-\ufaff]")
_PLACEHOLDER = re.compile(
    r"untitled|unknown|\(?anonymous\)?|about:blank|microsoft word - .*|.*\.(docx?|pdf|tex|dvi|indd|html?)|", re.I
)
_STAMP = 30  # A scanner's name or a page number is not a page's text.
_SMALLEST_PICTURE, _MOST_MARKED = 40, 5  # In points: anything smaller is a bullet, a rule or an icon.


def read(source: Source) -> list[Document]:
    try:
        pdf = pdfium.PdfDocument(source.data)
    except pdfium.PdfiumError as error:
        locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        raise Unreadable(Cause.ENCRYPTED if locked else Cause.BROKEN) from None
    prose, scans = Prose(), 0
    with closing(pdf):
        pages = len(pdf)
        for number in range(pages):
            with closing(pdf[number]) as page:
                text, scanned = page_text(page)
            scans += scanned
            prose.add(text, mark=("page", str(number + 1)))
        about = pdf.get_metadata_dict()
    if scans == pages or (scans and not prose.length):
        raise Unreadable(Cause.SCANNED)
    author = clean(about["Author"]).strip()
    title, made = about["Title"].strip(), re.match(r"(?:D:)?(\d{8})", about["CreationDate"])
    return [
        Document(
            "" if _PLACEHOLDER.fullmatch(title) else title,
            prose.text,
            "pdf",
            date=stated_date(made[1]) if made else None,
            author="" if _PLACEHOLDER.fullmatch(author) else author,
            marks=tuple(prose.marks),
            skipped=((f"{source.stem} ({scans}/{pages})", Unreadable(Cause.SCANNED)),) if scans else (),
        )
    ]


def page_text(page: pdfium.PdfPage) -> tuple[str, bool]:
    """Its text, and whether it is a scan."""
    with closing(page.get_textpage()) as layer:
        text = clean(laid_out(layer)).rstrip()
    bounds = (image.get_bounds() for image in page.get_objects(filter=[raw.FPDF_PAGEOBJ_IMAGE]))
    sizes = [(right - left, top - bottom) for left, bottom, right, top in bounds]
    fills_page = any(width * height > 0.7 * page.get_width() * page.get_height() for width, height in sizes)
    scanned = len(text.strip()) < _STAMP and (fills_page if text else bool(sizes))
    pictures = [] if scanned else [picture() for size in sizes if min(size) >= _SMALLEST_PICTURE]
    lines = [_unwrapped(text).rstrip(), " ".join(pictures[:_MOST_MARKED]), *dict.fromkeys(_annotations(page, text))]
    return "\n".join(filter(None, lines)), scanned


def _annotations(page: pdfium.PdfPage, text: str) -> Iterator[str]:
    """Comments, what was filled into a form, and the addresses that the page's text does not show."""
    for number in range(raw.FPDFPage_GetAnnotCount(page)):
        note = raw.FPDFPage_GetAnnot(page, number)
        try:
            kind = raw.FPDFAnnot_GetSubtype(note)
            said, field, value = (
                clean(_fetched(raw.FPDFAnnot_GetStringValue, note, key, wide=True)).strip()
                for key in (b"Contents", b"T", b"V")
            )
            if kind == raw.FPDF_ANNOT_LINK:
                action = raw.FPDFLink_GetAction(raw.FPDFAnnot_GetLink(note))
                address = _fetched(raw.FPDFAction_GetURIPath, page.pdf, action, wide=False) if action else ""
                yield from [address] if with_address(text, address) != text else []
            elif kind == raw.FPDF_ANNOT_WIDGET:
                yield from [f"{field}: {value}".removeprefix(": ")] if value not in ("", "Off") else []
            elif said and kind != raw.FPDF_ANNOT_POPUP:
                yield f"{COMMENT} {said}"
        finally:
            raw.FPDFPage_CloseAnnot(note)


def _fetched(function: Callable[..., int], *arguments: object, wide: bool) -> str:
    """PDFium tells a string's size first, and then fills a buffer."""
    size = function(*arguments, None, 0)
    buffer = ctypes.create_string_buffer(size)
    function(*arguments, ctypes.cast(buffer, ctypes.POINTER(ctypes.c_ushort)) if wide else buffer, size)
    return buffer.raw.decode("utf-16-le" if wide else "utf-8", "replace").rstrip("\0")


def _unwrapped(text: str) -> str:
    """Joins the lines that the margin broke, which in Chinese happens in the middle of a word."""
    indented = _LOOK_ALIKES.sub(lambda m: unicodedata.normalize("NFKC", m[0]), text).split("\n")
    lines = [line.strip() for line in indented]
    widths = [len(line) + len(re.findall("[\u2e80-\uffef]", line)) for line in lines]
    full = max(40, 0.8 * sorted(widths)[len(widths) * 9 // 10])
    joined: list[str] = []
    for whole, line, width, following in zip(indented, lines, widths, [*lines[1:], ""], strict=True):
        line = whole.rstrip() if not joined or joined[-1].endswith("\n") else line
        if width < full or not following or line[-1] in ".!?:。！？：" or re.match(r"[•●▪*-]|\d+[.)、] ", following):
            joined.append(line + "\n")
        else:
            joined.append(line if line[-1] >= "\u2e80" and following[0] >= "\u2e80" else line + " ")
    return "".join(joined)
