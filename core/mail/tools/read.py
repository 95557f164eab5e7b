"""Tools that search and read mail. Nothing is stored, and all results are untrusted."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import Annotated, Any, TypeVar

from pydantic import Field

from core import connections
from core.calendar import slots
from core.connections import Connection
from core.library.files import MOST_KEPT_BYTES
from core.mail.models import MAIL, addresses_of, has_mail, with_mailbox
from core.mail.ports import Account, Mailbox, MailQuery, ReceivedMail
from core.material import Formats, Unreadable
from core.memory import contacts
from core.messages import File
from core.tools import BaseContext, Call, Choice, Context, Effect, Feature, Problem, Reply, Result, Tx
from core.when import period

feature = Feature()

T = TypeVar("T")

_SECONDS = 120
_PREVIEW_CHARACTERS = 800
_LISTED = 8
_MOST_WORDS = 6
_SHOWN_CHARACTERS = 3000


def id_of(mailbox: Connection, mail: ReceivedMail) -> str:
    return f"{mailbox.id[:6]}.{mail.uid}"


def subject_of(ctx: BaseContext, mail: ReceivedMail) -> str:
    return mail.subject or ctx.t("mail.no_subject")


async def _from_its_mailbox(
    ctx: Context, mail_id: str, get: Callable[[Account, str], Awaitable[T | None]]
) -> tuple[Connection, T]:
    start, _, uid = mail_id.partition(".")
    for mailbox in await ctx.read(lambda tx: connections.connected(tx, MAIL)):
        if mailbox.id[:6] == start:
            found = await with_mailbox(ctx, mailbox, lambda account: get(account, uid))
            if found is not None:
                return mailbox, found
    raise Problem(ctx.t("mail.gone"))


async def fetched(ctx: Context, mail_id: str) -> tuple[Connection, ReceivedMail]:
    return await _from_its_mailbox(ctx, mail_id, ctx.use(Mailbox).read)


@feature.tool(Effect.READ, topic="mail", available=has_mail, timeout=_SECONDS)
async def search_mail(ctx: Context, words: str = "", sender: str = "", unread: bool = False, since: str = "") -> Result:
    """Newest matching mails. `since`: such as "last week"."""
    start = period(since, ctx.frame) if since else None
    if since and start is None:
        raise Problem(ctx.t("calendar.time_unread", words=since), retryable=True)
    senders = await ctx.read(lambda tx: addresses_of(tx, sender) or [sender]) if sender else []
    query = MailQuery(
        words.split()[:_MOST_WORDS], senders, unread, slots.midnight(start.start).date() if start else None
    )

    async def search(mailbox: Connection) -> tuple[list[tuple[str, ReceivedMail]], int]:
        mails, count = await with_mailbox(ctx, mailbox, lambda it: ctx.use(Mailbox).search(it, query, _LISTED))
        return [(id_of(mailbox, each), each) for each in mails], count

    answers = await asyncio.gather(*map(search, await ctx.read(lambda tx: connections.connected(tx, MAIL))))
    found = sorted((each for some, _ in answers for each in some), key=lambda it: it[1].at or ctx.now, reverse=True)
    if not found:
        return Result(Reply(ctx.t("mail.none_unread" if query == MailQuery([], [], True) else "mail.none_found")))
    return _listing(ctx, found[:_LISTED], sum(count for _, count in answers))


def _listing(ctx: BaseContext, found: list[tuple[str, ReceivedMail]], count: int) -> Result:
    lines = [ctx.t("mail.found" if count == len(found) else "mail.newest", count=count, shown=len(found))]
    buttons, data = [], list[dict[str, Any]]()
    for number, (mail_id, mail) in enumerate(found, 1):
        day = f" · {ctx.day(mail.at)}" if mail.at else ""
        lines.append(f"{number}. {subject_of(ctx, mail)}\n   {mail.who}{day}")
        buttons.append(Choice(str(number), "read", Call.of(read_mail, id=mail_id), keep=True))
        start = " ".join(mail.text[:200].split())
        data.append({"id": mail_id, "from": mail.who, "at": ctx.iso(mail.at), "subject": mail.subject})
        data[-1]["start"] = start
    about = [f"mail:{mail_id}" for mail_id, _ in found]
    reply = Reply("\n".join(lines), [buttons], about, numbered_from=1)
    return Result(reply, {"count": count, "mails": data}, untrusted=True)


@feature.tool(Effect.READ, topic="mail", available=has_mail, cached=timedelta(minutes=10), timeout=_SECONDS)
async def read_mail(ctx: Context, id: str, attachment: str = "", start: Annotated[int, Field(ge=0)] = 0) -> Result:
    """One mail's text, or an attachment's by name."""
    if attachment:
        file = await _attachment(ctx, id, attachment)
        text = await _text_of(ctx, file)
        page = text[start : start + _SHOWN_CHARACTERS]
        more = {"next_start": start + len(page)} if start + len(page) < len(text) else {}
        return Result(data={"name": file.name, **more, "text": page}, untrusted=True)
    _, mail = await fetched(ctx, id)
    head = [subject_of(ctx, mail), ctx.t("mail.from", who=mail.who), ctx.moment(mail.at) if mail.at else ""]
    tail = [
        ctx.t("mail.cut") if len(mail.text) > _SHOWN_CHARACTERS else "",
        ctx.t("mail.files", names=", ".join(mail.files)) if mail.files else "",
    ]
    parts = ["\n".join(filter(None, head)), mail.text[:_SHOWN_CHARACTERS], *tail]
    buttons = [
        [Choice(f"📎 {name[:40]}", "attachment", Call.of(open_attachment, id=id, which=str(number)), keep=True)]
        for number, name in enumerate(mail.files[:_LISTED], 1)
    ]
    return Result(Reply("\n\n".join(filter(None, parts)), buttons, [f"mail:{id}"]), untrusted=True)


async def _attachment(ctx: Context, mail_id: str, which: str) -> File:
    """By its number or its name."""
    _, files = await _from_its_mailbox(ctx, mail_id, ctx.use(Mailbox).attachments)
    for number, file in enumerate(files, 1):
        if which.strip().casefold() in (str(number), file.name.casefold()):
            return file
    raise Problem(
        ctx.t("mail.no_such_attachment" if files else "mail.no_attachments", count=len(files)), retryable=True
    )


async def _text_of(ctx: Context, file: File) -> str:
    """Its text, or why it has none."""
    try:
        return "\n\n".join(each.text for each in await ctx.use(Formats).read(file.data, file.name))
    except Unreadable as error:
        return error.sentence(ctx.language, file.name)


@feature.tool(Effect.READ, available=has_mail, timeout=_SECONDS)
async def open_attachment(ctx: Context, id: str, which: str) -> Result:
    """Give the person the file, with the start of its text."""
    file = await _attachment(ctx, id, which)
    text = "" if file.mime.startswith(("image/", "audio/", "video/")) else await _text_of(ctx, file)
    fits = len(file.data) <= MOST_KEPT_BYTES
    parts = [file.name, text[:_PREVIEW_CHARACTERS] + "…" * (len(text) > _PREVIEW_CHARACTERS)]
    parts += [] if fits else [ctx.t("mail.attachment_too_large")]
    reply = Reply("\n\n".join(filter(None, parts)), about=[f"mail:{id}"], file=file if fits and file.data else None)
    return Result(reply, untrusted=True)


@feature.tool(Effect.READ, topic="mail", available=has_mail)
def find_contact(tx: Tx, name: str) -> Result:
    """A contact's addresses."""
    found = [{key: value for key, value in vars(each).items() if value} for each in contacts.find(tx, name)]
    return Result(data=found) if found else Result(Reply(tx.t("mail.no_address", who=name)))
