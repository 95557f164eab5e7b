"""The `Mailbox` port, over IMAP and SMTP. The standard library's clients block, so each call takes a thread."""

import asyncio
from typing import Literal

from adapters.mail import imap, smtp
from adapters.mail.compose import as_bytes
from core.mail.ports import Account, Cursor, MailQuery, OutgoingMail, ReceivedMail


async def news(account: Account, cursor: Cursor) -> tuple[list[ReceivedMail], Cursor]:
    return await asyncio.to_thread(imap.news, account, cursor)


async def search(account: Account, query: MailQuery, limit: int) -> tuple[list[ReceivedMail], int]:
    return await asyncio.to_thread(imap.search, account, query, limit)


async def read(account: Account, uid: str) -> ReceivedMail | None:
    return await asyncio.to_thread(imap.read, account, uid)


async def send(account: Account, mail: OutgoingMail) -> None:
    await asyncio.to_thread(smtp.send, account, [*mail.to, *mail.cc], as_bytes(account, mail))


async def keep(account: Account, mail: OutgoingMail, folder: Literal["Sent", "Drafts"]) -> None:
    await asyncio.to_thread(imap.keep, account, folder, mail.message_id, as_bytes(account, mail))


async def was_sent(account: Account, message_id: str) -> bool:
    return await asyncio.to_thread(imap.was_sent, account, message_id)


async def check(account: Account) -> Cursor:
    """Sign in to both servers, and give the place where new mail begins."""
    _, cursor = await news(account, {})
    await asyncio.to_thread(smtp.check, account)
    return cursor
