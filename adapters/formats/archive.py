"""ZIP files, which Office files and EPUB are too. Members are read in memory and never written to disk."""

import io
import zipfile
from contextlib import suppress
from pathlib import PurePosixPath
from typing import Any
from xml.parsers.expat import ExpatError

from adapters.formats import limits
from adapters.formats.decode import decode
from core.material import MAX_FILE_BYTES, Cause, Unreadable

_UTF8_NAME, _ENCRYPTED = 0x800, 0x1


class Archive:
    def __init__(self, data: bytes, allowance: limits.Allowance) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self._allowance = allowance
        members = self._zip.infolist()
        if len(members) > limits.MEMBERS:
            raise Unreadable(Cause.TOO_HEAVY)
        # zipfile stops at a member's stated size, so the sizes can be judged before anything is unpacked.
        size = sum(each.file_size for each in members)
        allowance.unpacked -= size
        if allowance.unpacked < 0:
            raise Unreadable(Cause.EXPANDS, f"{limits.UNPACKED_BYTES // limits.MB} MB")
        limits.check_size(size, max(limits.RATIO_FROM, limits.RATIO * len(data)), Cause.EXPANDS)
        self.members = {_name(each): each for each in members if not each.is_dir()}

    def kind(self) -> str:
        if "META-INF/container.xml" in self.members:
            return "epub"
        if "[Content_Types].xml" in self.members:
            for kind, start in (("docx", "word/document"), ("xlsx", "xl/workbook"), ("pptx", "ppt/presentation.xml")):
                if any(name.startswith(start) for name in self.members):
                    return kind
        if {"mimetype", "content.xml"} <= self.members.keys():
            if "META-INF/manifest.xml" in self.members and b"encryption-data" in self.read("META-INF/manifest.xml"):
                raise Unreadable(Cause.ENCRYPTED)
            named = self.read("mimetype").rpartition(b".")[2].strip().removesuffix(b"-template")
            if kind := {b"text": "odt", b"presentation": "odt", b"spreadsheet": "xlsx"}.get(named, ""):
                return kind
        if {"mimetype", "encrypted-package"} <= self.members.keys():
            raise Unreadable(Cause.ENCRYPTED)
        if self.members.keys() & {"[Content_Types].xml", "META-INF/manifest.xml", "Index/Document.iwa"}:
            raise Unreadable(Cause.UNSUPPORTED)
        return "zip"

    def visible(self) -> list[str]:
        hidden = (".", "__MACOSX")
        return [
            name for name in sorted(self.members) if not any(p.startswith(hidden) for p in PurePosixPath(name).parts)
        ]

    def replaced(self, parts: dict[str, bytes]) -> bytes:
        """A copy in which these members have other contents."""
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w") as copy:
            for name in self.members:
                copy.writestr(name, parts[name] if name in parts else self.read(name))
        return file.getvalue()

    def read(self, name: str) -> bytes:
        member = self.members[name]
        if member.flag_bits & _ENCRYPTED:
            raise Unreadable(Cause.ENCRYPTED)
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Unreadable(Cause.UNSUPPORTED)  # zipfile unpacks the others without a bound.
        limits.check_size(member.file_size, MAX_FILE_BYTES)
        with self._zip.open(member) as file:
            return file.read(member.file_size + 1)

    def xml(self, name: str) -> Any:
        from lxml import etree

        data = self.read(name).lstrip()
        limits.refuse_entities(data)
        return etree.fromstring(data, etree.XMLParser(resolve_entities=False))

    def check_parts(self, limit: int) -> None:
        """Before a library is given the whole of an Office file."""
        parts = [name for name in self.members if name.endswith((".xml", ".rels"))]
        limits.check_size(sum(self.members[name].file_size for name in parts), limit, Cause.EXPANDS)
        for name in self.members:
            data = self.read(name)
            if data.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):
                with suppress(ExpatError):  # The library says so, if it needs this part.
                    limits.refuse_entities(data)


def _name(member: zipfile.ZipInfo) -> str:
    """Windows writes names in the local encoding, and macOS in UTF-8 without saying so."""
    if not member.flag_bits & _UTF8_NAME:
        with suppress(Unreadable, UnicodeError):
            return decode(member.filename.encode("cp437")).replace("\\", "/")
    return member.filename.replace("\\", "/")
