"""The `Mailbox` interface for reading and sending mail, and its types."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal, Protocol

from core.messages import File

Account = Mapping[str, str]
Cursor = Mapping[str, int]

ADDRESS = r"[A-Za-z0-9._%+'=-]{1,64}@(?:[A-Za-z0-9-]{1,63}\.)+[A-Za-z0-9-]{2,63}"
MESSAGE_ID = r"<[!-;=?-~]{1,250}>"


@dataclass(frozen=True)
class ReceivedMail:
    """A received mail. All of it is untrusted, and every field but `text` and `calendar` is a single line."""

    uid: str
    sender: str
    sender_name: str = ""
    reply_to: str = ""
    to: tuple[str, ...] = ()
    subject: str = ""
    at: datetime | None = None
    text: str = ""
    message_id: str = ""
    references: tuple[str, ...] = ()
    files: tuple[str, ...] = ()
    calendar: str = ""
    unread: bool = True
    bulk: bool = False
    automatic: bool = False
    """An out-of-office answer or a bounce: no person wrote it."""

    @property
    def who(self) -> str:
        """The sender's name and address. The address is always shown, since anybody can claim any name."""
        return f"{self.sender_name} <{self.sender}>" if self.sender_name else self.sender


@dataclass(frozen=True)
class OutgoingMail:
    message_id: str
    at: datetime
    to: Sequence[str]
    subject: str
    body: str
    cc: Sequence[str] = ()
    references: Sequence[str] = ()
    """The thread, ending with the mail that this answers."""
    calendar: bytes = b""
    method: str = ""
    files: Sequence[File] = ()


@dataclass(frozen=True)
class MailQuery:
    words: Sequence[str] = ()
    senders: Sequence[str] = ()
    """Any of them."""
    unread: bool = False
    since: date | None = None


class DeliveryUnknown(Exception):
    """The mail was passed to the server, but its response was lost."""


class Mailbox(Protocol):
    """Reading never marks a mail as read. All raise `SetupError`, `Unavailable` or `Rejected`."""

    async def news(self, account: Account, cursor: Cursor) -> tuple[list[ReceivedMail], Cursor]:
        """A batch of mail after the cursor. Call again until the cursor stops moving. An unknown one means now."""

    async def search(self, account: Account, query: MailQuery, limit: int) -> tuple[list[ReceivedMail], int]:
        """The newest matching mails, and the total number of matches."""

    async def read(self, account: Account, uid: str) -> ReceivedMail | None: ...

    async def attachments(self, account: Account, uid: str) -> list[File] | None:
        """In the order of the mail's `files`. None if the mail is gone."""

    async def send(self, account: Account, mail: OutgoingMail) -> None:
        """Send to all recipients or to none. After any error but `DeliveryUnknown`, nothing was sent."""

    async def keep(self, account: Account, mail: OutgoingMail, folder: Literal["Sent", "Drafts"]) -> None:
        """Put a copy in that folder, unless one is there."""

    async def was_sent(self, account: Account, message_id: str) -> bool:
        """Whether the Sent folder has it. Some providers put it there themselves."""
