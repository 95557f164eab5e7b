"""EPUB books: their chapters in reading order."""

import posixpath
from urllib.parse import unquote

from adapters.formats import markup
from adapters.formats.decode import decode
from adapters.formats.source import Prose, Source, only_pictures, stated_date
from core.material import Cause, Document, Unreadable

_ENCRYPTION = "META-INF/encryption.xml"


def read(source: Source) -> list[Document]:
    book = source.archive
    assert book
    path = book.xml("META-INF/container.xml").find(".//{*}rootfile").get("full-path")
    package = book.xml(path)
    files = {
        item.get("id"): posixpath.normpath(posixpath.join(posixpath.dirname(path), unquote(item.get("href"))))
        for item in package.iterfind(".//{*}item")
        if "html" in item.get("media-type", "html")
    }
    chapters = dict.fromkeys(filter(None, (files.get(each.get("idref")) for each in package.iterfind(".//{*}itemref"))))
    # Books without copy protection list their fonts here too.
    if _ENCRYPTION in book.members and any(
        unquote(each.get("URI", "")) in chapters for each in book.xml(_ENCRYPTION).iterfind(".//{*}CipherReference")
    ):
        raise Unreadable(Cause.ENCRYPTED)
    prose = Prose()
    missing = [name for name in chapters if name not in book.members]
    for name in chapters:
        if name in book.members:
            markup.write(markup.parse(decode(book.read(name))), prose, typed=True)
    if only_pictures(prose.text):
        raise Unreadable(Cause.SCANNED)
    if not prose.length:
        raise Unreadable(Cause.BROKEN if missing else Cause.EMPTY)
    return [
        Document(
            markup.words(package.find(".//{*}title")),
            prose.text,
            "epub",
            date=stated_date(markup.words(package.find(".//{*}date"))),
            author=", ".join(map(markup.words, package.iterfind(".//{*}creator"))),
            marks=tuple(prose.marks),
            skipped=tuple((name, Unreadable(Cause.BROKEN)) for name in missing),
        )
    ]
