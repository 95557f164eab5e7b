"""Small files of each kind, built in memory."""

import io
import zipfile

from PIL import Image


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def pdf(*pages, trailer=""):
    kids = " ".join(f"{4 + 2 * number} 0 R" for number in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ]
    for number, text in enumerate(pages):
        stream = f"BT /F 12 Tf 14 TL 50 700 Td {' '.join(f'({line}) Tj T*' for line in text.splitlines())} ET"
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F 3 0 R>>>>"
            f"/Contents {5 + 2 * number} 0 R>>",
            f"<</Length {len(stream)}>>\nstream\n{stream}\nendstream",
        ]
    body = "".join(f"{number} 0 obj\n{each}\nendobj\n" for number, each in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R{trailer}>>\n%%EOF".encode()


def picture(kind):
    file = io.BytesIO()
    Image.new("RGB", (60, 80), "grey").save(file, kind)
    return file.getvalue()


def epub(extra=()):
    return zipped(
        {
            "META-INF/container.xml": '<container><rootfile full-path="book/content.opf"/></container>',
            "book/content.opf": '<package xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title>Cities</dc:title>'
            '<dc:creator>Ann</dc:creator><item id="a" href="a%201.xhtml"/><item id="b" href="b.xhtml"/>'
            '<itemref idref="b"/><itemref idref="a"/></package>',
            "book/a 1.xhtml": "<html><body><h1>Night</h1><p>Trams.</p></body></html>",
            "book/b.xhtml": '<?xml version="1.0" encoding="utf-8"?><html><head><title/></head>'
            "<body><h1>早晨</h1><p>钟声。</p></body></html>",
            **dict(extra),
        }
    )


def xlsx(*rows, more=""):
    """A tuple in a cell is a date's serial number."""

    def cell(value):
        if isinstance(value, str):
            return f'<c t="inlineStr"><is><t>{value}</t></is></c>'
        return f'<c s="1"><v>{value[0]}</v></c>' if isinstance(value, tuple) else f"<c><v>{value}</v></c>"

    links = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    relation = '<Relationships><Relationship Id="r" Type="' + links + '/{}" Target="{}"/></Relationships>'
    data = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
    return zipped(
        {
            "[Content_Types].xml": "<Types/>",
            "_rels/.rels": relation.format("officeDocument", "xl/workbook.xml"),
            "xl/workbook.xml": f'<workbook xmlns:r="{links}"><sheets><sheet name="销售" r:id="r"/></sheets></workbook>',
            "xl/_rels/workbook.xml.rels": relation.format("worksheet", "worksheets/one.xml"),
            "xl/styles.xml": '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
            "xl/worksheets/one.xml": f"<worksheet><sheetData>{data}{more}</sheetData></worksheet>",
        }
    )
