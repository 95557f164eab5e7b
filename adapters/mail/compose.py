"""Encodes a mail as bytes, so that no text in it can start a header or add a recipient."""

import re
from email.encoders import encode_base64
from email.header import Header
from email.mime.base import MIMEBase
from email.mime.multipart import MIMEMultipart
from email.mime.text import MIMEText
from email.policy import compat32
from email.utils import format_datetime, formataddr

from core.mail.ports import ADDRESS, MESSAGE_ID, Account, OutgoingMail
from core.messages import File
from core.ports import Rejected


def _encoded(text: str) -> Header:
    text = " ".join(text.split())
    # "=?" would be read as the start of an encoded word, which can hide a line break.
    plain = text.isascii() and text.isprintable() and "=?" not in text
    return Header(text, "ascii" if plain else "utf-8")


def _attachment(file: File) -> MIMEBase:
    kind, _, subkind = file.mime.partition("/")
    # Those two kinds may not be base64.
    part = MIMEBase(*(("application", "octet-stream") if kind in ("message", "multipart") else (kind, subkind)))
    name = " ".join(file.name.split())
    part.add_header("Content-Disposition", "attachment", filename=("utf-8", "", name) if "=?" in name else name)
    part.set_payload(file.data)
    encode_base64(part)
    return part


def as_bytes(account: Account, mail: OutgoingMail) -> bytes:
    if not all(re.fullmatch(ADDRESS, each) for each in (account["address"], *mail.to, *mail.cc)):
        raise Rejected("That is not a mail address.")
    message: MIMEBase = MIMEText(mail.body, "plain", "utf-8")
    if mail.calendar:
        invitation = MIMEText(mail.calendar.decode(), "calendar", "utf-8")
        invitation.set_param("method", mail.method)
        message = MIMEMultipart("alternative", None, [message, invitation])
    if mail.files:
        message = MIMEMultipart("mixed", None, [message, *map(_attachment, mail.files)])
    thread = [each for each in mail.references if re.fullmatch(MESSAGE_ID, each)]
    headers = {
        "From": formataddr((" ".join(account.get("sender", "").split()), account["address"])),
        "To": ", ".join(mail.to),
        "Cc": ", ".join(mail.cc),
        "Date": format_datetime(mail.at),
        "Message-ID": mail.message_id,
        "In-Reply-To": "".join(thread[-1:]),
        "References": " ".join(thread[-10:]),
    }
    for name, value in headers.items():
        if value:
            message[name] = value
    message["Subject"] = _encoded(mail.subject)  # type: ignore[assignment]
    return message.as_bytes(policy=compat32.clone(linesep="\r\n"))
