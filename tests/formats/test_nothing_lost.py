"""What lies beside a document's running text is kept, or marked."""

import io
import zipfile

import docx
import pytest
from docx.oxml import parse_xml

from core.material import Cause, Gap, Unreadable
from tests.formats.samples import pdf, picture, xlsx, zipped

pytestmark = pytest.mark.asyncio(loop_scope="module")
OFFICE = "http://schemas.openxmlformats.org"
LINKS = f"{OFFICE}/officeDocument/2006/relationships"
NAMES = (
    f'xmlns:w="{OFFICE}/wordprocessingml/2006/main" xmlns:m="{OFFICE}/officeDocument/2006/math" xmlns:r="{LINKS}" '
    f'xmlns:mc="{OFFICE}/markup-compatibility/2006" xmlns:v="urn:schemas-microsoft-com:vml"'
)
FRACTION = (
    "<m:oMath><m:f><m:num><m:r><m:t>a+b</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f></m:oMath>"
)
MATHML = "<math><mi>E</mi><mo>=</mo><mi>m</mi><msup><mi>c</mi><mn>2</mn></msup></math>"


def links(**targets):
    listed = (
        f'<Relationship Id="{kind}" Type="{LINKS}/{kind}" Target="{to}"'
        + ' TargetMode="External"' * ("://" in to)
        + "/>"
        for kind, to in targets.items()
    )
    return f"<Relationships>{''.join(listed)}</Relationships>"


async def test_a_word_document(files):
    document = docx.Document()
    box = "<w:txbxContent><w:p><w:r><w:t>In a box</w:t></w:r></w:p></w:txbxContent>"
    for inner in (
        f'<w:r><w:t xml:space="preserve">The mean is </w:t></w:r>{FRACTION}',
        f"<w:r><mc:AlternateContent><mc:Choice><w:drawing>{box}</w:drawing></mc:Choice>"
        f"<mc:Fallback><w:pict><v:oval>{box}</v:oval></w:pict></mc:Fallback></mc:AlternateContent></w:r>",
        '<w:fldSimple w:instr="DATE"><w:r><w:t>3 May</w:t></w:r></w:fldSimple>',
    ):
        document.element.body.sectPr.addprevious(parse_xml(f"<w:p {NAMES}>{inner}</w:p>"))
    document.add_paragraph("    keep: 7")
    price = document.add_paragraph("10")
    price.add_run("3").font.superscript = True
    document.add_comment(price.runs, "Too many", initials="AB")
    document.add_picture(io.BytesIO(picture("PNG")))
    document.sections[0].header.paragraphs[0].text = "Case 4471"
    document.save(file := io.BytesIO())
    [read] = await files.read(file.getvalue(), "a.docx")
    assert [line for line in read.text.split("\n") if line] == [
        *("The mean is (a+b)/2", "In a box", "3 May", "    keep: 7", "10^3[💬AB1]", "[🖼]"),
        *("[💬AB1]", "Too many", "Case 4471"),
    ]
    assert b"(a+b)/2" in await files.convert(file.getvalue(), "a.docx", "html")


async def test_slides_are_read_in_the_order_that_they_are_shown(files):
    def shape(inner, kind=""):
        return f'<sp><nvSpPr><nvPr><ph type="{kind}"/></nvPr></nvSpPr><txBody><p>{inner}</p></txBody></sp>'

    def slide(*shapes):
        return f"<sld {NAMES}><cSld><spTree>{''.join(shapes)}</spTree></cSld></sld>"

    linked = '<r><rPr><hlinkClick r:id="hyperlink"/></rPr><t>Source</t></r>'
    table = "<tbl><tr><tc><p><t>North</t></p></tc><tc><p><t>12</t></p></tc></tr></tbl>"
    series = (
        '<ser><tx><v>Sales</v></tx><cat><pt idx="0"><v>May</v></pt></cat><val><pt idx="0"><v>7</v></pt></val></ser>'
    )
    deck = {
        "[Content_Types].xml": "<Types/>",
        "ppt/presentation.xml": f'<p {NAMES}><sldIdLst><sldId id="9" r:id="b"/><sldId r:id="a"/></sldIdLst></p>',
        "ppt/_rels/presentation.xml.rels": links(a="slides/1.xml", b="/ppt/slides/2.xml"),
        "ppt/slides/1.xml": slide(table, '<chart r:id="chart"/>', shape(FRACTION), '<pic><cNvPr descr="A map"/></pic>'),
        "ppt/slides/_rels/1.xml.rels": links(chart="../chart.xml", slideLayout="../layout.xml"),
        "ppt/layout.xml": slide(shape("<t>Click to edit</t>", "title"), "<sp><p><t>Confidential</t></p></sp>"),
        "ppt/chart.xml": f"<chartSpace><chart>{series}</chart></chartSpace>",
        "ppt/slides/2.xml": slide(shape(linked), shape("<t>年度计划</t>", "title"), shape("<t>1</t>", "sldNum")),
        "ppt/slides/_rels/2.xml.rels": links(hyperlink="https://a.example", notesSlide="../n.xml", comments="../c.xml"),
        "ppt/n.xml": slide(shape("<t>Speak slowly</t>")),
        "ppt/c.xml": "<cmLst><cm><text>Check this</text></cm></cmLst>",
    }
    [read] = await files.read(zipped(deck), "a.pptx")
    first, second = read.text[: read.marks[1].offset], read.text[read.marks[1].offset :]
    assert (read.title, [mark.label for mark in read.marks]) == ("年度计划", ["1", "2"])
    assert first == "年度计划\nSource (https://a.example)\n\nSpeak slowly\n💬 Check this\n\n"
    assert second == "North | 12\nSales: May 7\n(a+b)/2\n[🖼 A map]\n\nConfidential"


def odt(body, extra=()):
    content = f'<content xmlns:x="urn:x"><body><text>{body}</text></body></content>'
    return zipped({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": content, **dict(extra)})


async def test_an_opendocument_text(files):
    body = (
        "<tracked-changes><p>Deleted</p></tracked-changes><h>Lease</h>"
        "<p>Rent is 900<note><note-citation>1</note-citation><note-body><p>Without heat.</p></note-body></note>, see "
        '<a x:href="https://a.example">this</a><annotation><creator>Bo</creator><p>Too high</p></annotation>.</p>'
        '<p><s x:c="4"/>keep: 7</p><p><frame><object x:href="./Object 1"/><image/></frame></p>'
        "<p><frame><text-box><p>In a box</p></text-box></frame></p>"
        "<table><table-row><table-cell><p>North</p></table-cell><table-cell><p>12</p></table-cell></table-row></table>"
    )
    [read] = await files.read(odt(body, {"Object 1/content.xml": MATHML}), "a.odt")
    assert read.title == "Lease"
    assert read.text.split("\n\n") == [
        *("Lease", "Rent is 900[1], see this (https://a.example).", "    keep: 7", "E=mc^2", "In a box"),
        *("North | 12", "[1] Without heat.", "💬 Too high"),
    ]
    with pytest.raises(Unreadable) as refusal:
        await files.read(odt("", {"META-INF/manifest.xml": "<encryption-data/>"}), "a.odt")
    assert refusal.value.cause is Cause.ENCRYPTED


async def test_a_saved_page(files):
    page = (
        f'<html><body><p>{MATHML} costs <s>40</s> 30, says <a href="https://a.example">Bo</a>.</p>'
        '<ol start="3"><li>Mix<ul><li>slowly</li></ul></li><li>Bake</li></ol><img alt="A loaf">'
        '<aside role="doc-footnote">At sea level.</aside></body></html>'
    )
    [read] = await files.read(page.encode(), "a.html")
    assert read.text.startswith("E=mc^2 costs ~~40~~ 30, says Bo.\n\n3. Mix\n  - slowly\n4. Bake\n[🖼 A loaf]")
    assert read.text.endswith("\nAt sea level.\n\nBo (https://a.example)")


async def test_a_pdf_keeps_comments_form_values_and_addresses(files):
    notes = (
        b"/Annots[<</Subtype/Text/Contents(Too high)>><</Subtype/Widget/FT/Tx/T(Tenant)/V(Ann)>>"
        b"<</Subtype/Link/A<</S/URI/URI(https://a.example)>>>>]/MediaBox"
    )
    [read] = await files.read(pdf("Rent is 900.").replace(b"/MediaBox", notes), "a.pdf")
    assert read.text == "Rent is 900.\n💬 Too high\nTenant: Ann\nhttps://a.example"


async def test_a_workbook_keeps_errors_and_comments(files):
    more = '<row r="3"><c r="B3" t="e"><f>1/0</f><v>#DIV/0!</v></c><c r="A3"><v>2</v></c></row>'
    more += '<row r="4"><c r="A4"><v>3</v></c><c r="B4"><f>B2*2</f><v></v></c></row>'
    with zipfile.ZipFile(io.BytesIO(xlsx(["item", "cost"], [1, 5], more=more))) as plain:
        parts = {name: plain.read(name) for name in plain.namelist()}
    parts["xl/worksheets/_rels/one.xml.rels"] = links(comments="../c.xml")
    parts["xl/c.xml"] = '<comments><comment ref="B2"><t>Before tax</t></comment></comments>'
    [table] = await files.tables(zipped(parts), "a.xlsx")
    assert (table.rows, table.gaps) == ([(1, 5), (2, None), (3, None)], (Gap("cost", 2, "#DIV/0!"),))
    [read] = await files.read(zipped(parts), "a.xlsx")
    assert "cost: #DIV/0!" in read.text and read.text.endswith("💬 B2: Before tax")


async def test_a_japanese_table_without_kana(files):
    [table] = await files.tables("品名,在庫\r\n緑茶,12\r\n醤油,3\r\n".encode("cp932"), "a.csv")
    assert (table.header, table.rows) == (("品名", "在庫"), [("緑茶", 12), ("醤油", 3)])
