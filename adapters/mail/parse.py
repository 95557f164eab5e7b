"""Parses a received mail into text, even if its declared encodings are wrong."""

import email
import logging
import re
from contextlib import suppress
from datetime import UTC, datetime
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message
from email.utils import getaddresses, parsedate_to_datetime
from html.parser import HTMLParser

from adapters.formats.decode import decode
from core.mail.ports import MESSAGE_ID, ReceivedMail
from core.material import Unreadable
from core.messages import File
from core.store.columns import storable

log = logging.getLogger(__name__)

_MACHINE = re.compile(r"(?:no|do.?not)[-_.]?reply|mailer-daemon|^(?:postmaster|bounces?|notifications?|newsletters?)\b")
_INVISIBLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\u200b\u202a-\u202e\u2066-\u2069\ufeff]")
_LONGEST_HEADER = 4000


def _decoded(data: bytes, charset: str | None) -> str:
    # ISO-2022-JP and UTF-16 can pass for ASCII, so only their label tells.
    if data.isascii() or (charset or "").lower().startswith("utf-16"):
        with suppress(LookupError, ValueError):
            return storable(data.decode(charset or "ascii"))
    try:
        return decode(data, charset or "")
    except Unreadable:
        return storable(data.decode("utf-8", "replace"))


def _line(text: str, limit: int = 300) -> str:
    with suppress(HeaderParseError, ValueError):
        text = "".join(
            part if isinstance(part, str) else _decoded(part, charset) if charset else part.decode("raw-unicode-escape")
            for part, charset in decode_header(text)
        )
    return " ".join(_INVISIBLE.sub("", storable(text)).split())[:limit]


class _Visible(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._hidden = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._hidden = tag in ("script", "style", "title")
        self.pieces.append("\n" if tag in ("br", "p", "div", "tr", "li", "h1", "h2", "h3") else " " * (tag == "td"))

    def handle_endtag(self, tag: str) -> None:
        self._hidden = False

    def handle_data(self, data: str) -> None:
        self.pieces.append("" if self._hidden else re.sub(r"\s+", " ", data))


def _contents(message: Message) -> tuple[str, str, tuple[str, ...]]:
    """The text, the calendar part and the names of the files."""
    found: dict[str, str] = {}
    files = []
    for part in message.walk():
        kind, name, data = part.get_content_type(), part.get_filename(), part.get_payload(decode=True)
        files += [_line(name, 100)] if name else []
        if isinstance(data, bytes) and kind.startswith("text/") and (not name or kind == "text/calendar"):
            found.setdefault(kind, _decoded(data, part.get_content_charset()))
    text = found.get("text/plain", "")
    if not text.strip():
        page = _Visible()
        page.feed(found.get("text/html", ""))
        page.close()
        text = storable("".join(page.pieces))
    text = re.sub(r"\n{3,}", "\n\n", "\n".join(line.rstrip() for line in _INVISIBLE.sub("", text).splitlines()))
    return text.strip(), found.get("text/calendar", ""), tuple(files[:20])


def attachments(data: bytes, *, cut: bool) -> list[File]:
    """In the order of `ReceivedMail.files`. Where the mail was `cut` short, so was the last one, which is left out."""
    files = []
    with suppress(Exception):  # As in `letter`.
        for part in email.message_from_bytes(data).walk():
            if name := part.get_filename():
                content = part.get_payload(decode=True)
                if not isinstance(content, bytes):  # An attached mail.
                    content = part.as_bytes().partition(b"\n\n")[2]
                files.append(File(re.sub(r"[/\\]", "_", _line(name, 100)) or "file", content, part.get_content_type()))
    return files[: len(files) - cut][:20]


def _date(text: str) -> datetime | None:
    with suppress(ValueError, OverflowError):
        moment = parsedate_to_datetime(text)
        return moment.replace(tzinfo=moment.tzinfo or UTC) if 1970 < moment.year < 9000 else None
    return None


def letter(uid: str, data: bytes, *, unread: bool) -> ReceivedMail:
    try:
        return _letter(uid, email.message_from_bytes(data), unread)
    except Exception as error:  # One malformed mail must not stop all those behind it.
        log.warning("A mail could not be read (%s)", type(error).__name__)
        return ReceivedMail(uid, "", unread=unread)


def _letter(uid: str, message: Message, unread: bool) -> ReceivedMail:
    charset = next(filter(None, message.get_charsets()), None)
    headers: dict[str, str] = {}
    for name, raw in message.raw_items():
        value = _decoded(raw[:_LONGEST_HEADER].encode("ascii", "surrogateescape"), None if raw.isascii() else charset)
        headers.setdefault(name.lower(), " ".join(value.split()))

    def people(*names: str) -> list[tuple[str, str]]:
        # Split before decoding, so that an encoded name cannot pass for an address.
        pairs = (pair for name in names for pair in getaddresses([headers.get(name, "")]))
        return [(_line(who, 80), _INVISIBLE.sub("", address).lower()[:254]) for who, address in pairs if "@" in address]

    sender_name, sender = next(iter(people("from")), ("", ""))
    text, calendar, files = _contents(message)
    thread = re.findall(MESSAGE_ID, f"{headers.get('references', '')} {headers.get('in-reply-to', '')}")
    precedence = headers.get("precedence", "").lower()
    return ReceivedMail(
        uid=uid,
        sender=sender,
        sender_name=sender_name,
        reply_to=next((address for _, address in people("reply-to")), ""),
        to=tuple(address for _, address in people("to", "cc")),
        subject=_line(headers.get("subject", "")),
        at=_date(headers.get("date", "")),
        text=text,
        message_id=next(iter(re.findall(MESSAGE_ID, headers.get("message-id", ""))), ""),
        references=tuple(dict.fromkeys(thread)),
        files=files,
        calendar=calendar,
        unread=unread,
        bulk=bool(headers.keys() & {"list-id", "list-unsubscribe"} or _MACHINE.search(sender))
        or precedence in ("bulk", "list", "junk")
        or headers.get("auto-submitted", "").lower().startswith("auto-generated"),
        automatic=headers.get("auto-submitted", "").lower().startswith("auto-replied")
        or precedence == "auto_reply"
        or bool(headers.keys() & {"x-autoreply", "x-autorespond"})
        or message.get_content_type() == "multipart/report",
    )
