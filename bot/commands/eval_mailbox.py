"""The mailbox of a scenario of `cuecard eval`. It is kept in memory, so that no check can send real mail."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from pydantic import BaseModel, ConfigDict

from core.mail.ports import Account, Cursor, MailQuery, OutgoingMail, ReceivedMail
from core.messages import File


class Letter(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str
    sender: str
    subject: str
    text: str


class ScratchMailbox:
    def __init__(self, letters: Sequence[Letter], now: datetime) -> None:
        self._mails = [
            ReceivedMail(
                str(number),
                each.sender,
                each.name,
                subject=each.subject,
                at=now - timedelta(hours=number),
                text=each.text,
                message_id=f"<{number}@example.com>",
            )
            for number, each in enumerate(letters, 1)
        ]
        self.sent: list[dict[str, str]] = []

    async def news(self, account: Account, cursor: Cursor) -> tuple[list[ReceivedMail], Cursor]:
        return [], cursor

    async def search(self, account: Account, query: MailQuery, limit: int) -> tuple[list[ReceivedMail], int]:
        def fits(mail: ReceivedMail) -> bool:
            who = mail.who.casefold()
            whole = f"{who} {mail.subject} {mail.text}".casefold()
            from_them = not query.senders or any(each.casefold() in who for each in query.senders)
            recent = not (query.since and mail.at) or mail.at.date() >= query.since
            return from_them and recent and all(word.casefold() in whole for word in query.words)

        found = list(filter(fits, self._mails))
        return found[:limit], len(found)

    async def read(self, account: Account, uid: str) -> ReceivedMail | None:
        return next((each for each in self._mails if each.uid == uid), None)

    async def attachments(self, account: Account, uid: str) -> list[File] | None:
        return [] if await self.read(account, uid) else None

    async def send(self, account: Account, mail: OutgoingMail) -> None:
        to, files = " ".join([*mail.to, *mail.cc]), " ".join(each.name for each in mail.files)
        self.sent.append({"to": to, "text": f"{mail.subject}\n{mail.body}", "files": files, "id": mail.message_id})

    async def keep(self, account: Account, mail: OutgoingMail, folder: str) -> None:
        """No scenario looks at the folders."""

    async def was_sent(self, account: Account, message_id: str) -> bool:
        return any(each["id"] == message_id for each in self.sent)
