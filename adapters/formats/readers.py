"""Tells a file's kind, by its content first and its name second, and hands it to that kind's reader.

A reader is imported when its first file comes, so that the bot's own process loads none of them.
"""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from importlib import import_module
from pathlib import PurePosixPath

from adapters.formats import limits
from adapters.formats.archive import Archive
from adapters.formats.decode import clean, decode
from adapters.formats.source import Source
from core.material import SUFFIXES, Cause, Document, Table, Target, Unreadable, is_keep_note

_READERS = {
    "markdown": "notes:read_markdown",
    "text": "notes:read_text",
    "pdf": "pdf:read",
    "docx": "word:read",
    "pptx": "slides:read",
    "odt": "opendocument:read",
    "mail": "mail:read",
    "epub": "epub:read",
    "html": "pages:read",
    "bookmarks": "bookmarks:read",
    "enex": "evernote:read",
    "json": "exports:read",
    "telegram_html": "telegram:read_html",
    "csv": "sheets:read",
    "xlsx": "sheets:read",
    "zip": "readers:read_archive",
}
_BY_SUFFIX = {
    **dict.fromkeys((".md", ".markdown"), "markdown"),
    **dict.fromkeys((".html", ".htm", ".xhtml"), "html"),
    **dict.fromkeys((".csv", ".tsv", ".xls"), "csv"),
    **dict.fromkeys((".eml", ".emlx", ".mbox"), "mail"),
    ".enex": "enex",
    ".json": "json",
}
_BY_TYPE = {"text/html": "html", "text/markdown": "markdown", "text/csv": "csv", "text/plain": "text"}
_BINARY = (".pdf", ".docx", ".xlsx", ".xlsm", ".pptx", ".odt", ".odp", ".ods", ".epub", ".zip")
_MEDIA = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....(WAVE|WEBP|AVI )|OggS\0|ID3[\2-\4]|fLaC|\0...ftyp|\x1aE\xdf\xa3|#!AMR"
    rb"|\xff[\xfb\xf3\xf1]|II\*\0|MM\0\*",
    re.DOTALL,
)
_CHARSET = re.compile(r"(?:charset|encoding)\s?=\s?[\"']?([\w-]+)", re.IGNORECASE)
_MAIL_HEADER = re.compile(r"^(from|date|subject|received|message-id|mime-version):", re.MULTILINE)
_NAMED = 20
_PROLOGUE = re.compile(r"(?:\s|<\?.*?\?>|<!--.*?-->)*+", re.DOTALL)


@dataclass
class _Opened:
    kind: str
    source: Source


def read(data: bytes, name: str, content_type: str = "", allowance: limits.Allowance | None = None) -> list[Document]:
    return _read(_open(data, name, content_type, allowance or limits.Allowance()))


def read_if_note(data: bytes, name: str, content_type: str) -> Document | None:
    """Plain text and Markdown take linear time and no native code, so they need no process of their own."""
    if data.startswith(b"PK"):
        return None
    with limits.faults_named():
        opened = _open(data, name, content_type, limits.Allowance())
        return _read(opened)[0] if opened.kind in ("text", "markdown") else None


def tables(data: bytes, name: str, day_first: bool | None, decimal_comma: bool | None) -> list[Table]:
    from adapters.formats import sheets

    opened = _open(data, name, "", limits.Allowance())
    if opened.kind not in ("csv", "xlsx", "text"):
        raise Unreadable(Cause.NO_TABLE)
    return sheets.tables(opened.source, day_first, decimal_comma)


def convert(data: bytes, name: str, to: Target) -> bytes:
    from adapters.formats.convert import convert as convert_source

    opened = _open(data, name, "", limits.Allowance())
    return convert_source(opened.source, opened.kind, to)


def read_archive(source: Source) -> list[Document]:
    archive = source.archive
    assert archive
    documents: list[Document] = []
    skipped, others = [], []
    with source.allowance.inside():
        for name in archive.visible():
            if PurePosixPath(name).suffix.lower() not in SUFFIXES:
                others.append(name)
                continue
            try:
                with limits.faults_named():
                    twin = name.removesuffix(".html") + ".json"
                    if twin in archive.members and is_keep_note(archive.read(twin)):
                        continue
                    found = read(archive.read(name), name, allowance=source.allowance)
                documents += [replace(each, key=f"{name}#{each.key}".rstrip("#")) for each in found]
            except Unreadable as refusal:
                if refusal.cause is Cause.EXPANDS:
                    raise
                skipped.append((name, refusal))
    if not documents:
        raise skipped[0][1] if skipped else Unreadable(Cause.EMPTY)
    skipped += [left_out(others)] if others else []
    documents[0] = replace(documents[0], skipped=(*documents[0].skipped, *skipped))
    return documents


def left_out(names: list[str]) -> tuple[str, Unreadable]:
    """One entry of `Document.skipped` for many files."""
    return ", ".join(names[:_NAMED]) + "…" * (len(names) > _NAMED), Unreadable(Cause.LEFT_OUT, str(len(names)))


def read_attached(
    files: Iterable[tuple[str, bytes]], key: str, allowance: limits.Allowance
) -> tuple[list[Document], list[tuple[str, Unreadable]]]:
    """The documents among the attachments of a note or a mail, and those that could not be read."""
    documents: list[Document] = []
    skipped, others = [], []
    for name, data in files:
        if _MEDIA.match(data):  # The text marks these, and every signature has one.
            continue
        if PurePosixPath(name).suffix.lower() not in SUFFIXES:
            others.append(name)
            continue
        try:
            with limits.faults_named(), allowance.inside():
                found = read(data, name, allowance=allowance)
            documents += [replace(each, key=f"{key}/{name}#{each.key}".rstrip("#")) for each in found]
        except Unreadable as refusal:
            skipped.append((name, refusal))
    return documents, [*skipped, left_out(others)] if others else skipped


def _read(opened: _Opened) -> list[Document]:
    module, function = _READERS[opened.kind].split(":")
    found: list[Document] = getattr(import_module(f"adapters.formats.{module}"), function)(opened.source)
    documents, seen = [], Counter[str]()
    for each in found:
        if each.text.strip():
            seen[each.key] += 1
            key = each.key if seen[each.key] == 1 else f"{each.key}~{seen[each.key]}"
            title = " ".join(clean(each.title).split())[:300] or opened.source.stem
            documents.append(replace(each, key=key, title=title))
    if not documents:
        raise Unreadable(Cause.EMPTY)
    if sum(len(each.text) for each in documents) > limits.CHARACTERS:
        raise Unreadable(Cause.TOO_HEAVY)
    return documents


def _open(data: bytes, name: str, content_type: str, allowance: limits.Allowance) -> _Opened:
    path = PurePosixPath(clean(name).replace("\\", "/"))
    suffix, source = path.suffix.lower(), Source(data, path.stem, allowance)
    if data.startswith((b"PK\3\4", b"PK\5\6")):
        source.archive = Archive(data, allowance)
        return _Opened(source.archive.kind(), source)
    if data[:1024].lstrip().startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in data[:1024]):
        return _Opened("pdf", source)
    if data.startswith(b"\xd0\xcf\x11\xe0"):  # Office keeps a file with a password in its old container.
        if "__substg1.0_".encode("utf-16-le") in data and suffix not in (".doc", ".xls", ".ppt"):
            raise Unreadable(Cause.OUTLOOK)
        locked = "EncryptedPackage".encode("utf-16-le") in data or suffix in _BINARY
        raise Unreadable(Cause.ENCRYPTED if locked else Cause.OLD_OFFICE)
    if _MEDIA.match(data):
        raise Unreadable(Cause.MEDIA)
    if data.startswith(b"{\\rtf"):
        raise Unreadable(Cause.OLD_OFFICE)
    if suffix not in (".json", ".enex", ".xml", ".mbox"):
        limits.check_size(len(data), limits.TEXT_BYTES)
    if _BY_SUFFIX.get(suffix) == "mail" and data.strip() and b"\0" not in data[:100]:
        return _Opened("mail", source)  # Each of its parts has an encoding of its own.
    markup = data[:2048].decode("latin-1") if data[:100].lstrip().startswith(b"<") else ""
    declared = _CHARSET.search(content_type) or _CHARSET.search(markup)
    try:
        source.text = decode(data, declared[1] if declared else "")
    except Unreadable:
        if suffix in _BINARY:
            raise Unreadable(Cause.BROKEN) from None
        raise
    if not source.text.strip():
        raise Unreadable(Cause.EMPTY)
    named = _BY_SUFFIX.get(suffix) or _BY_TYPE.get(content_type.split(";")[0].strip().lower(), "")
    kind = _kind_of_text(source.text[:4000], named)
    if kind == "text" and suffix in _BINARY and not content_type:
        raise Unreadable(Cause.BROKEN)
    if kind not in ("json", "enex", "mail"):
        limits.check_size(len(data), limits.TEXT_BYTES)
    return _Opened(kind, source)


def _is_pocket(start: str) -> bool:
    return "<title>pocket export</title>" in start or bool(re.search(r"<a [^<>]*time_added=", start))


def _kind_of_text(head: str, named: str) -> str:
    start = _PROLOGUE.sub("", head, count=1).lower()
    if start.startswith("<!doctype netscape-bookmark") or (start.startswith("<") and _is_pocket(start)):
        return "bookmarks"
    if start.startswith(("<!doctype en-export", "<en-export")):
        return "enex"
    if start.startswith(("<!doctype html", "<html", "<head>", "<body")):
        return "telegram_html" if "<title>exported data</title>" in start and "page_wrap" in start else "html"
    if start.startswith("{") and re.search(r'"(messages|chats)": ?[\[{]|"personal_information"', start):
        return "json"
    if start.startswith("{") and '"usereditedtimestampusec"' in start:
        return "json"
    headers = set(_MAIL_HEADER.findall(start.partition("\n\n")[0]))
    if named in ("", "text") and len(headers) > 2 and not headers <= {"from", "date", "subject"}:
        return "mail"
    return named or ("markdown" if re.match(r"---\n\w+:|#{1,3} ", start) else "text")
