"""DOCX, through Mammoth, which keeps headings, lists, tables and footnotes."""

import io
from typing import Any

import mammoth

from adapters.formats import limits, markup
from adapters.formats.source import Prose, Source, stated_date
from core.material import Cause, Document, Unreadable

_STYLES = """
p[style-name='Title'] => h1:fresh
p[style-name='Quote'] => blockquote > p:fresh
p[style-name='Code'] => pre:separator('\\n')
r[style-name='Inline Code'] => code
"""
_PROPERTIES = "docProps/core.xml"


def as_html(source: Source, pictures: bool = False) -> str:
    assert source.archive
    source.archive.check_parts(limits.DOCX_XML_BYTES)
    options: dict[str, Any] = {} if pictures else {"convert_image": lambda image: []}
    result = mammoth.convert_to_html(
        io.BytesIO(source.data),
        style_map=_STYLES,
        include_embedded_style_map=False,
        external_file_access=False,
        **options,
    )
    return str(result.value)


def read(source: Source) -> list[Document]:
    assert source.archive
    prose = markup.write(markup.parse(as_html(source)), Prose())
    if not prose.length and any(name.startswith("word/media/") for name in source.archive.members):
        raise Unreadable(Cause.SCANNED)
    properties = source.archive.xml(_PROPERTIES) if _PROPERTIES in source.archive.members else None
    title, author, made = (
        "" if properties is None else markup.words(properties.find("{*}" + name))
        for name in ("title", "creator", "created")
    )
    if author == "python-docx":  # The properties of that library's template, which say nothing of this text.
        author, made = "", "" if made.startswith("2013-12-23") else made
    opening = next((mark.label for mark in prose.marks if mark.offset == 0), "")
    return [
        Document(title or opening, prose.text, "docx", date=stated_date(made), author=author, marks=tuple(prose.marks))
    ]
