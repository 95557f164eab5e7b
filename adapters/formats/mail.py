"""Saved mail, as EML or mbox: a document for each mail, and one for each attachment that has text."""

import email
import mimetypes
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from email import policy
from email.message import Message

from adapters.formats import markup, readers
from adapters.formats.decode import clean, decode
from adapters.formats.source import ATTACHED, Prose, Source
from adapters.mail.parse import attachments, letter
from core.material import Cause, Document, Unreadable

_ENVELOPE = re.compile(rb"^From \S+ .*\d:\d\d.*\n(?=[\w-]+:)", re.MULTILINE)
# Relays may pad lines. The standard parser then misses a transfer encoding, and the breaks in quoted-printable text.
_PADDED = re.compile(rb"(^content-transfer-encoding: *[\w-]+|=)[ \t]+$", re.IGNORECASE | re.MULTILINE)
_CHARSET = re.compile(rb"(?i)charset=\"?[\w-]+\"?")


def read(source: Source) -> list[Document]:
    data = source.data
    if b"\0" in data[:100]:  # Saved again as UTF-16, so the charsets that it names are no longer true.
        data = source.text.encode()
        data = data if data.isascii() else _CHARSET.sub(b"charset=utf-8", data)
    data = data.removeprefix(b"\xef\xbb\xbf").lstrip()
    if counted := re.match(rb"(\d+) *\n", data):  # Apple Mail puts the length first, and its own settings last.
        data = data[counted.end() :][: int(counted[1])]
    data = re.sub(rb"\r+\n", b"\n", data) if b"\n" in data else data.replace(b"\r", b"\n")
    data = _PADDED.sub(rb"\1", data)
    if not _ENVELOPE.match(data):
        return _read_mail(data, source, alone=True)
    mails = (re.sub(rb"(?m)^>(>*From )", rb"\1", each) for each in _ENVELOPE.split(data)[1:])
    return [document for each in mails for document in _read_mail(each, source, alone=False)]


def _read_mail(data: bytes, source: Source, *, alone: bool) -> list[Document]:
    head = letter("", data, unread=False)
    message = email.message_from_bytes(data, policy=policy.default)
    if not message.keys():
        raise Unreadable(Cause.BROKEN)
    title = head.subject or source.stem
    sender = f"{head.sender_name} <{head.sender}>" if head.sender_name else head.sender
    fields = {"Subject": head.subject, "From": sender, "To": _recipients(message) or ", ".join(head.to)}
    prose = Prose()
    prose.add("\n".join(f"{name}: {value}" for name, value in fields.items() if value))
    key = "" if alone else head.message_id or f"{head.at}/{head.subject}"
    files = [(each.name, each.data) for each in attachments(data, cut=False)]
    skipped = []
    if message.get_content_type() == "multipart/encrypted" or "enveloped-data" in message.get("content-type", ""):
        files, skipped = [], [(title, Unreadable(Cause.ENCRYPTED))]
    else:
        prose.add(_body(message))
        files += _unnamed(message)
        # The mail parser stops at twenty files.
        rest = [name for part in message.walk() if (name := part.get_filename())][20:]
        skipped += [readers.left_out(rest)] if rest else []
    prose.add("\n".join(f"{ATTACHED} {name}" for name, _ in files))
    attached, unread = readers.read_attached(files, key, source.allowance)
    author = head.sender_name or head.sender
    mail = Document(title, prose.text, "mail", key, head.at, author, skipped=(*skipped, *unread))
    return [mail, *(replace(each, date=head.at) for each in attached)]


def _recipients(message: Message) -> str:
    """With their names, unless a header is malformed or wrongly encoded."""
    with suppress(ValueError, IndexError, AttributeError):
        named = ", ".join(str(each) for name in ("to", "cc") for each in message.get_all(name, ()))
        return named if named.isprintable() and "\ufffd" not in named else ""
    return ""


def _body(part: Message) -> str:
    """Every piece of text: some programs cut the body in two around an attachment."""
    kind, payload = part.get_content_type(), part.get_payload()
    if part.get_filename():
        return ""
    if isinstance(payload, list):
        texts = [_body(each) for each in payload if isinstance(each, Message)]
        if kind == "multipart/alternative":
            # The plain form comes first. It may be no more than "open this in a browser", or lack the addresses.
            fullest = max(texts, key=len, default="")
            return next((t for t in texts if 2 * len(t) > len(fullest) and ("://" in t) >= ("://" in fullest)), "")
        if kind == "message/rfc822" and isinstance(inner := payload[0], Message):
            texts.insert(0, "\n".join(f"{name}: {inner[name]}" for name in ("Subject", "From", "Date") if inner[name]))
        return "\n\n".join(filter(None, texts))
    data = part.get_payload(decode=True)
    if kind not in ("text/plain", "text/html") or not isinstance(data, bytes):
        return ""
    text = _decoded(data, part.get_content_charset() or "")
    if kind == "text/html":
        return markup.write(markup.parse(text), Prose(), typed=True).text
    if str(part.get_param("format")).lower() == "flowed":
        joint = "" if str(part.get_param("delsp")).lower() == "yes" else " "
        text = re.sub(r"(?<!^--) \n(?=[^>\n])", joint, text, flags=re.MULTILINE)
    return text.strip("\n").rstrip()


def _decoded(data: bytes, charset: str) -> str:
    if charset.startswith(("iso-2022", "utf-7", "hz")):  # These pass for ASCII.
        with suppress(LookupError):
            return clean(data.decode(charset, "replace"))
    return decode(data, charset)


def _unnamed(message: Message) -> Iterator[tuple[str, bytes]]:
    for part in message.walk():
        kind, data = part.get_content_type(), part.get_payload(decode=True)
        if not part.get_filename() and kind not in ("text/plain", "text/html") and isinstance(data, bytes):
            yield part.get_content_maintype() + (mimetypes.guess_extension(kind) or ""), data
