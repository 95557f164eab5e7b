"""Evernote's ENEX: a document for each note, and one for each attachment that has text."""

import base64
import io
import mimetypes
import re
from dataclasses import replace
from typing import Any

from lxml import etree

from adapters.formats import limits, markup, readers
from adapters.formats.source import ATTACHED, Prose, Source, stated_date
from core.material import Cause, Document, Unreadable


def read(source: Source) -> list[Document]:
    # Without its declaration, which names the encoding that the file had before someone saved it again.
    xml = re.sub(r"\A\s*<\?xml[^>]*>", "", source.text, count=1).encode()
    limits.refuse_entities(xml)
    documents = []
    for _, note in etree.iterparse(io.BytesIO(xml), tag="note", resolve_entities=False, huge_tree=True):
        documents += _read_note(note, source.allowance)
        note.clear()
    return documents


def _read_note(note: Any, allowance: limits.Allowance) -> list[Document]:
    def field(path: str) -> str:
        return markup.words(note.find(path))

    if note.find("content[@encoding='base64:aes']") is not None:
        raise Unreadable(Cause.ENCRYPTED)
    title, body = field("title"), markup.parse(note.findtext("content") or "")
    prose = markup.write(body, Prose(), typed=True)
    for task in note.iterfind("task"):
        done = markup.words(task.find("taskStatus")) == "completed"
        prose.add(f"- [{'x' if done else ' '}] {markup.words(task.find('title'))}", "\n")
    key, date = field("created") or title, stated_date(field("created"))
    skipped = [(title, Unreadable(Cause.ENCRYPTED))] if body.find(".//en-crypt") is not None else []
    files = []
    for resource in note.iterfind("resource"):
        name = markup.words(resource.find("resource-attributes/file-name"))
        prose.add(name and f"{ATTACHED} {name}", "\n")
        name = name or title + (mimetypes.guess_extension(markup.words(resource.find("mime"))) or "")
        try:
            files.append((name, base64.b64decode(resource.findtext("data") or "")))
        except ValueError:
            skipped.append((name, Unreadable(Cause.BROKEN)))
    attached, unread = readers.read_attached(files, key, allowance)
    document = Document(
        title,
        prose.text or title,
        "note",
        key,
        date,
        field("note-attributes/author"),
        field("note-attributes/source-url"),
        tags=tuple(map(markup.words, note.iterfind("tag"))),
        marks=tuple(prose.marks),
        skipped=(*skipped, *unread),
    )
    return [document, *(replace(each, date=date) for each in attached)]
