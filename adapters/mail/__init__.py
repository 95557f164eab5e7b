"""The `Mailbox` port, over IMAP and SMTP. The standard library's clients block, so each call takes a thread."""

from typing import Literal

from adapters.mail import imap, smtp
from adapters.mail.compose import as_bytes
from adapters.threads import in_network_thread
from core.mail.ports import Account, Cursor, MailQuery, OutgoingMail, ReceivedMail
from core.messages import File


async def news(account: Account, cursor: Cursor) -> tuple[list[ReceivedMail], Cursor]:
    return await in_network_thread(imap.news, account, cursor)


async def search(account: Account, query: MailQuery, limit: int) -> tuple[list[ReceivedMail], int]:
    return await in_network_thread(imap.search, account, query, limit)


async def read(account: Account, uid: str) -> ReceivedMail | None:
    return await in_network_thread(imap.read, account, uid)


async def attachments(account: Account, uid: str) -> list[File] | None:
    return await in_network_thread(imap.attachments, account, uid)


async def send(account: Account, mail: OutgoingMail) -> None:
    data = await in_network_thread(as_bytes, account, mail)
    if account["smtp"]:
        await in_network_thread(smtp.send, account, [*mail.to, *mail.cc], data)
    else:
        from adapters.mail import graph

        await graph.send(account, data)


async def keep(account: Account, mail: OutgoingMail, folder: Literal["Sent", "Drafts"]) -> None:
    # Google and Microsoft file what is sent themselves, and may do so only after we have looked.
    if folder == "Drafts" or "provider" not in account:
        await in_network_thread(lambda: imap.keep(account, folder, mail.message_id, as_bytes(account, mail)))


async def was_sent(account: Account, message_id: str) -> bool:
    return await in_network_thread(imap.was_sent, account, message_id)


async def check(account: Account) -> Cursor:
    """Sign in to both servers, and give the place where new mail begins."""
    _, cursor = await news(account, {})
    if account["smtp"]:
        await in_network_thread(smtp.check, account)
    return cursor
