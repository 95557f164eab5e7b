"""Platform-neutral types for incoming and outgoing messages."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Literal

LOCAL = "local"
"""The channel of the terminal and of `cuecard chat`, whose people need no pairing."""


@dataclass(frozen=True)
class Quote:
    """A message that the person replied to, forwarded, or picked with a shortcut."""

    text: str
    author: str = ""
    link: str = ""
    platform_id: str = ""
    """Set for a message of this same chat, so that the agent can recognise its own."""
    outside: bool = False
    """Somebody else wrote it, so whatever is stored from it is `untrusted`."""


@dataclass(frozen=True)
class Attachment:
    """A file that came with a message. `Channel.fetch` gets its bytes."""

    ref: str
    name: str
    kind: Literal["file", "photo", "voice"] = "file"
    mime: str = ""
    size: int = 0


@dataclass(frozen=True)
class Incoming:
    """A direct message or a button press."""

    channel: str
    user: str
    chat: str
    key: str
    """The platform's id for this delivery. The same key twice is one message."""
    text: str = ""
    """Commands arrive as `/name words`, however the platform spells them."""
    press: str = ""
    platform_id: str = ""
    sent_at: datetime | None = None
    edited: bool = False
    """This is the new text of the earlier message with the same `platform_id`."""
    quote: Quote | None = None
    attachments: tuple[Attachment, ...] = ()
    name: str = ""
    language: str = ""
    """The language of the person's app, as a hint: `en-GB`, `zh-hans`."""
    timezone: str = ""
    thread: str = ""
    """The platform's id of the thread that it was written in, where the answer belongs too."""
    album: str = ""
    """Shared by files that were sent together and arrive one by one."""
    room: int | None = None
    """For a text so long that the app may have cut it: how many more UTF-16 units would have fitted."""


class Kind(StrEnum):
    REPLY = "reply"
    REMINDER = "reminder"
    DIGEST = "digest"
    NUDGE = "nudge"
    STATUS = "status"
    EDIT = "edit"


@dataclass(frozen=True)
class Button:
    id: str
    label: str
    action: str


@dataclass(frozen=True)
class File:
    name: str
    data: bytes
    mime: str = "application/octet-stream"


@dataclass(frozen=True)
class Outgoing:
    """One message to send. Its text is already split to the platform's limit by `Channel.split`."""

    user: str
    chat: str
    text: str
    at: datetime
    kind: Kind = Kind.REPLY
    buttons: tuple[tuple[Button, ...], ...] = ()
    """Rows of buttons."""
    silent: bool = False
    markdown: bool = False
    """Only a model's prose is Markdown. All other text is shown character for character."""
    replaces: str = ""
    """The platform's id of the message to edit, buttons included."""
    file: File | None = None
    """Sent in place of text, which is then empty."""
    thread: str = ""


@dataclass(frozen=True)
class Command:
    """A slash command, as listed by `/help`, Telegram's menu and Slack's `/cue`."""

    name: str
    help: dict[str, str]
    """One line for each language."""
