"""Files as LibreOffice 7 saves them, and PDFs. In `saved/`, a word that begins with K names its own place."""

import io
from pathlib import Path

import pypdfium2 as pdfium
import pytest

from core.material import Cause
from tests.formats.samples import pdf, picture

pytestmark = pytest.mark.asyncio(loop_scope="module")
SAVED = Path(__file__).with_name("saved")
IN_ALL = [
    "Price ~~800~~ 900, 10^3 of H2O, Klink (https://a.example/x).",
    *("Kgroupone", "Kgrouptwo", "[🖼 Kalt a map]", "Kcharttitle"),
]


@pytest.mark.parametrize("name", ["text.odt", "text.docx"])
async def test_a_text(files, name):
    [read] = await files.read((SAVED / name).read_bytes(), name)
    lines = [*IN_ALL, "Kpagebox", "~~Kstruckpara~~", "    return Kcode", "The mean x=(a+b)/2 holds."]
    lines += ["Before the box and after it.", "Kbox 文本框", "Kmerged | | Kcost", "2. Ktwo", "3. Kthree", "4471-22"]
    assert not set(lines) - set(read.text.split("\n"))
    words = ["Kfoot 不含暖气", "Kfoottwo", "Kend", "Kcomment 太贵", "Kinserted", "Kheader 页眉 Kheadlink", "Kseries"]
    assert not [each for each in words if each not in read.text]
    assert read.title == "Ktitle 租约" and "GONE" not in read.text and "Kcommented[1]" not in read.text


@pytest.mark.parametrize("name", ["slides.odp", "slides.pptx"])
async def test_slides(files, name):
    [read] = await files.read((SAVED / name).read_bytes(), name)
    lines = [*IN_ALL, "Kline", "Knotes 慢点讲", "💬 Kcomment 核对", "x=(a+b)/2", "Konpicture", "2. Ksecond", "Kfooter"]
    assert not set(lines) - set(read.text.split("\n"))
    assert read.text.startswith("Ktitle 年度计划\n") and read.title == "Ktitle 年度计划"
    assert "Kjune 93" in read.text.replace(" | ", " ") and "Click to edit" not in read.text


def drawn(commands):
    return pdf("x" * len(commands)).replace(f"({'x' * len(commands)}) Tj".encode(), commands.encode() + b"     ")


async def test_a_pdf_keeps_indentation_and_raised_numbers(files):
    page = (
        "(Rent is 900) Tj /F 7 Tf 5 Ts (1) Tj /F 12 Tf 0 Ts ( a month.) Tj T* (if late:) Tj 25 -14 Td (pay 20) Tj "
        "250 28 Td (Another column.) Tj"
    )
    [read] = await files.read(drawn(page), "a.pdf")
    assert read.text == "Rent is 900^1 a month.\nif late:\n    pay 20\nAnother column."


async def test_a_pdf_marks_its_pictures(files):
    page = "(A map of the town, as it was drawn.) Tj ET q 90 0 0 90 50 500 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q BT"
    [read] = await files.read(drawn(page), "a.pdf")
    assert read.text == "A map of the town, as it was drawn.\n[🖼]" and not read.skipped


async def test_a_scanned_page_among_others_is_reported(files):
    document = pdfium.PdfDocument(pdf("Rent is 900.", "It is due on Mondays."))
    document.import_pages(pdfium.PdfDocument(picture("PDF")), index=1)
    document.save(file := io.BytesIO())
    [read] = await files.read(file.getvalue(), "lease.pdf")
    assert [(name, why.cause) for name, why in read.skipped] == [("lease (1/3)", Cause.SCANNED)]
    assert [mark.label for mark in read.marks] == ["1", "3"] and "Mondays" in read.text
