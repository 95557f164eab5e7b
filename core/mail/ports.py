"""What mail needs from outside: a mailbox to read, and a way to send."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal, Protocol

Account = Mapping[str, str]
Cursor = Mapping[str, int]

ADDRESS = r"[A-Za-z0-9._%+'=-]{1,64}@(?:[A-Za-z0-9-]{1,63}\.)+[A-Za-z0-9-]{2,63}"
MESSAGE_ID = r"<[!-;=?-~]{1,250}>"


@dataclass(frozen=True)
class Letter:
    """A mail that was received. All of it is outside text, and all but `text` and `calendar` is on one line."""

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
        """With the address, since anybody can give any name."""
        return f"{self.sender_name} <{self.sender}>" if self.sender_name else self.sender


@dataclass(frozen=True)
class Composed:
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


@dataclass(frozen=True)
class Query:
    words: Sequence[str] = ()
    senders: Sequence[str] = ()
    """Any of them."""
    unread: bool = False
    since: date | None = None


class Unsure(Exception):
    """The mail was handed over, but the server's answer was lost."""


class Mailbox(Protocol):
    """Reading never marks a mail as read. All raise `SetupError`, `Unavailable` or `Rejected`."""

    async def news(self, account: Account, cursor: Cursor) -> tuple[list[Letter], Cursor]:
        """Some of what came after the cursor: ask until it stands still. An unknown cursor starts from now."""

    async def search(self, account: Account, query: Query, limit: int) -> tuple[list[Letter], int]:
        """The newest, and how many there are."""

    async def read(self, account: Account, uid: str) -> Letter | None: ...

    async def send(self, account: Account, mail: Composed) -> None:
        """To all of its recipients or to none. After any error but `Unsure`, it was not sent."""

    async def keep(self, account: Account, mail: Composed, folder: Literal["Sent", "Drafts"]) -> None:
        """Put a copy in that folder, unless one is there."""

    async def was_sent(self, account: Account, message_id: str) -> bool:
        """Whether the Sent folder has it. Some providers put it there themselves."""
