"""PDF, through PDFium."""

import re
import unicodedata
from contextlib import closing

import pypdfium2 as pdfium
from pypdfium2 import raw

from adapters.formats.decode import clean
from adapters.formats.source import Prose, Source, stated_date
from core.material import Cause, Document, Unreadable

# Ligatures, and the radicals that some fonts give in place of the characters that look the same.
_LOOK_ALIKES = re.compile("[\ufb00-\ufb06\u2f00-\u2fd5\uf900-\ufaff]")
_PLACEHOLDER = re.compile(
    r"untitled|unknown|\(?anonymous\)?|about:blank|microsoft word - .*|.*\.(docx?|pdf|tex|dvi|indd|html?)|", re.I
)
_STAMP = 30  # A scanner's name or a page number is not a page's text.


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
            skipped=((f"{source.stem} ({scans}/{pages})", Unreadable(Cause.SCANNED)),) if scans * 2 >= pages else (),
        )
    ]


def page_text(page: pdfium.PdfPage) -> tuple[str, bool]:
    """Its text, and whether it is a scan."""
    with closing(page.get_textpage()) as layer:
        text = clean(layer.get_text_range()).strip()
    return _unwrapped(text).rstrip(), len(text) < _STAMP and _is_picture(page, bool(text))


def _is_picture(page: pdfium.PdfPage, has_words: bool) -> bool:
    for image in page.get_objects(filter=[raw.FPDF_PAGEOBJ_IMAGE]):
        left, bottom, right, top = image.get_bounds()
        if not has_words or (right - left) * (top - bottom) > 0.7 * page.get_width() * page.get_height():
            return True
    return False


def _unwrapped(text: str) -> str:
    """Joins the lines that the margin broke, which in Chinese happens in the middle of a word."""
    lines = [line.strip() for line in _LOOK_ALIKES.sub(lambda m: unicodedata.normalize("NFKC", m[0]), text).split("\n")]
    widths = [len(line) + len(re.findall("[\u2e80-\uffef]", line)) for line in lines]
    full = max(40, 0.8 * sorted(widths)[len(widths) * 9 // 10])
    joined = []
    for line, width, following in zip(lines, widths, [*lines[1:], ""], strict=True):
        if width < full or not following or line[-1] in ".!?:。！？：" or re.match(r"[•●▪*-]|\d+[.)、] ", following):
            joined.append(line + "\n")
        else:
            joined.append(line if line[-1] >= "\u2e80" and following[0] >= "\u2e80" else line + " ")
    return "".join(joined)
