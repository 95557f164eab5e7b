"""Tools that search and read mail. Nothing is stored, and all results are untrusted."""

import asyncio
from datetime import timedelta
from typing import Any

from core import connections
from core.calendar import slots
from core.connections import Connection
from core.mail.models import MAIL, addresses_of, has_mail, opened
from core.mail.ports import Mailbox, MailQuery, ReceivedMail
from core.memory import contacts
from core.tools import BaseContext, Call, Choice, Context, Effect, Feature, Problem, Reply, Result, Tx
from core.when import period

feature = Feature()

_LISTED = 8
_MOST_WORDS = 6
_SHOWN_CHARACTERS = 3000


def id_of(mailbox: Connection, mail: ReceivedMail) -> str:
    return f"{mailbox.id[:6]}.{mail.uid}"


def subject_of(ctx: BaseContext, mail: ReceivedMail) -> str:
    return mail.subject or ctx.t("mail.no_subject")


async def fetched(ctx: Context, mail_id: str) -> tuple[Connection, ReceivedMail]:
    start, _, uid = mail_id.partition(".")
    for mailbox in await ctx.read(lambda tx: connections.connected(tx, MAIL)):
        if mailbox.id[:6] == start:
            with opened(ctx, mailbox) as account:
                if mail := await ctx.use(Mailbox).read(account, uid):
                    return mailbox, mail
    raise Problem(ctx.t("mail.gone"))


@feature.tool(Effect.READ, topic="mail", available=has_mail)
async def search_mail(ctx: Context, words: str = "", sender: str = "", unread: bool = False, since: str = "") -> Result:
    """Newest matching inbox mails. `since`: such as "last week"."""
    start = period(since, ctx.frame) if since else None
    if since and start is None:
        raise Problem(ctx.t("calendar.time_unread", words=since), retryable=True)
    senders = await ctx.read(lambda tx: addresses_of(tx, sender) or [sender]) if sender else []
    query = MailQuery(
        words.split()[:_MOST_WORDS], senders, unread, slots.midnight(start.start).date() if start else None
    )

    async def search(mailbox: Connection) -> tuple[list[tuple[str, ReceivedMail]], int]:
        with opened(ctx, mailbox) as account:
            mails, count = await ctx.use(Mailbox).search(account, query, _LISTED)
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


@feature.tool(Effect.READ, topic="mail", available=has_mail, cached=timedelta(minutes=10))
async def read_mail(ctx: Context, id: str) -> Result:
    """One mail's text."""
    _, mail = await fetched(ctx, id)
    head = [subject_of(ctx, mail), ctx.t("mail.from", who=mail.who), ctx.moment(mail.at) if mail.at else ""]
    tail = [
        ctx.t("mail.cut") if len(mail.text) > _SHOWN_CHARACTERS else "",
        ctx.t("mail.files", names=", ".join(mail.files)) if mail.files else "",
    ]
    parts = ["\n".join(filter(None, head)), mail.text[:_SHOWN_CHARACTERS], *tail]
    return Result(Reply("\n\n".join(filter(None, parts)), about=[f"mail:{id}"]), untrusted=True)


@feature.tool(Effect.READ, topic="mail", available=has_mail)
def find_contact(tx: Tx, name: str) -> Result:
    """A contact's addresses."""
    found = [{key: value for key, value in vars(each).items() if value} for each in contacts.find(tx, name)]
    return Result(data=found) if found else Result(Reply(tx.t("mail.no_address", who=name)))
