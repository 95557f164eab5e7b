"""Drafting, sending and replying. Names become addresses first, so that the card shows where the mail will go."""

import hashlib
import logging
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated

from pydantic import Field
from pydantic_core import to_jsonable_python
from sqlmodel import Field as Column
from sqlmodel import SQLModel

from core import connections
from core.connections import Connection
from core.mail.accounts import MAIL, has_mail, one_line, opened, recipients, shown
from core.mail.ports import Composed, Mailbox, Unsure
from core.mail.reading import fetched
from core.schedule.ports import Guest
from core.store.columns import person_key
from core.tools import BaseContext, Call, Context, Effect, Feature, Problem, Reply, Result, Tx

log = logging.getLogger(__name__)

feature = Feature()

People = Annotated[list[str], Field(min_length=1, max_length=50)]
Subject = Annotated[str, Field(max_length=300)]
Body = Annotated[str, Field(max_length=20000)]

SEND_SECONDS = 120


class Handover(SQLModel, table=True):
    """Committed before a mail goes to the server, so that after a crash it is known how far it got."""

    __tablename__ = "mail_handover"

    person_id: str = person_key(primary=True)
    message_id: str = Column(primary_key=True)
    at: datetime
    accepted: bool = False


@dataclass(frozen=True)
class Mail:
    mailbox: str
    to: list[Guest]
    subject: str
    body: str
    cc: tuple[Guest, ...] = ()
    references: tuple[str, ...] = ()


class OutcomeUnknown(Problem):
    pass


def own_mailbox(tx: Tx, mail: Mail) -> Connection:
    return connections.named(tx, MAIL, mail.mailbox)


def _composed(ctx: BaseContext, mailbox: Connection, mail: Mail, calendar: bytes = b"", method: str = "") -> Composed:
    unique = hashlib.sha256(f"{ctx.person.id} {ctx.call_id} {mail}".encode()).hexdigest()[:32]
    message_id = f"<{unique}@{mailbox.settings['address'].rpartition('@')[2]}>"
    to, cc = ([each.email for each in people] for people in (mail.to, mail.cc))
    return Composed(message_id, ctx.now, to, mail.subject, mail.body, cc, mail.references, calendar, method)


async def dispatch(ctx: Context, mail: Mail, calendar: bytes = b"", method: str = "") -> None:
    """Send it at most once, however often this call is replayed."""
    mailbox, post = await ctx.read(lambda tx: own_mailbox(tx, mail)), ctx.use(Mailbox)
    composed = _composed(ctx, mailbox, mail, calendar, method)
    key = (ctx.person.id, composed.message_id)
    if await already_sent(ctx, mail):
        return
    await ctx.write(lambda tx: tx.db.add(Handover(person_id=key[0], message_id=key[1], at=tx.now)))
    try:
        with opened(ctx, mailbox, "mail.not_sent") as account:
            await post.send(account, composed)
    except Unsure:
        await already_sent(ctx, mail)
    except Problem:
        await ctx.write(lambda tx: tx.db.delete(tx.db.get_one(Handover, key)))
        raise
    await ctx.write(lambda tx: setattr(tx.db.get_one(Handover, key), "accepted", True))
    try:
        with opened(ctx, mailbox) as account:
            await post.keep(account, composed, "Sent")
    except Problem:
        log.warning("A mail was sent, but no copy could be put in the Sent folder")


async def already_sent(ctx: Context, mail: Mail) -> bool:
    """Raises `OutcomeUnknown` where it may have gone out and nothing shows whether it did."""
    mailbox = await ctx.read(lambda tx: own_mailbox(tx, mail))
    message_id = _composed(ctx, mailbox, mail).message_id
    handover = await ctx.read(lambda tx: tx.db.get(Handover, (tx.person.id, message_id)))
    if handover is None or handover.accepted:
        return handover is not None
    try:
        with opened(ctx, mailbox) as account:
            if await ctx.use(Mailbox).was_sent(account, message_id):
                return True
    except Problem:
        log.warning("The Sent folder could not be looked at")
    raise OutcomeUnknown(ctx.t("mail.unsure", subject=mail.subject, to=", ".join(map(shown, mail.to))))


def laid_out(tx: Tx, heading: str, mail: Mail) -> str:
    lines = [
        heading,
        tx.t("mail.from", who=own_mailbox(tx, mail).settings["address"]),
        tx.t("mail.to", who=", ".join(map(shown, mail.to))),
        *([tx.t("mail.cc", who=", ".join(map(shown, mail.cc)))] if mail.cc else []),
        tx.t("mail.subject", subject=mail.subject),
    ]
    return "\n".join([*lines, "", mail.body]).strip()


def card(tx: Tx, heading: str, mail: Mail) -> Reply:
    # Above the mail, where its own text cannot pose as the warning's end.
    warning = f"{tx.t('mail.after_outside_text')}\n" if tx.marked else ""
    return Reply(laid_out(tx, warning + heading, mail))


@feature.tool(Effect.REVERSIBLE, topic="mail", available=has_mail)
def send_mail(
    tx: Tx, to: People, subject: Subject, body: Body, cc: tuple[str, ...] = (), draft: bool = False, account: str = ""
) -> Call:
    """Email addresses or contact names, once the user confirms. `draft` only saves it."""
    mailbox = connections.named(tx, MAIL, account)
    mail = Mail(mailbox.id, recipients(tx, to), one_line(subject), body.strip(), tuple(recipients(tx, cc[:50])))
    return Call("save_mail_draft" if draft else "deliver_mail", {"mail": to_jsonable_python(mail)})


@feature.tool(Effect.REVERSIBLE, topic="mail", available=has_mail)
async def reply_to_mail(ctx: Context, id: str, body: Body, to_all: bool = False, draft: bool = False) -> Call:
    """Reply in a mail's thread, once the user confirms."""
    mailbox, letter = await fetched(ctx, id)
    first = letter.reply_to or letter.sender
    others = [each for each in letter.to if to_all and each not in (first, mailbox.settings["address"].lower())]
    to, cc = await ctx.read(lambda tx: (recipients(tx, [first]), recipients(tx, others[:50])))
    subject = letter.subject if letter.subject.lower().startswith("re:") else f"Re: {letter.subject}".strip()
    thread = tuple(filter(None, (*letter.references[-9:], letter.message_id)))
    mail = Mail(mailbox.id, to, subject, body.strip(), tuple(cc), thread)
    return Call("save_mail_draft" if draft else "deliver_mail", {"mail": to_jsonable_python(mail)})


def _is_reply(mail: Mail) -> bool:
    """Its subject and addresses were then written by somebody else."""
    return bool(mail.references)


def _send_card(tx: Tx, mail: Mail) -> Reply:
    reply = card(tx, tx.t("mail.send_card"), mail)
    tx.marked = tx.marked or _is_reply(mail)
    return reply


async def _sent(ctx: Context, mail: Mail) -> Result:
    text = await ctx.read(lambda tx: laid_out(tx, tx.t("mail.sent"), mail))
    return Result(Reply(text), {"sent_to": [each.email for each in (*mail.to, *mail.cc)]}, marked=_is_reply(mail))


async def _verify(ctx: Context, mail: Mail) -> Result | None:
    return await _sent(ctx, mail) if await already_sent(ctx, mail) else None


@feature.tool(Effect.IRREVERSIBLE, card=_send_card, verify=_verify, timeout=SEND_SECONDS)
async def deliver_mail(ctx: Context, mail: Mail) -> Result:
    await dispatch(ctx, mail)
    return await _sent(ctx, mail)


@feature.tool(Effect.REVERSIBLE, guarded=True, card=lambda tx, mail: card(tx, tx.t("mail.draft_card"), mail))
async def save_mail_draft(ctx: Context, mail: Mail) -> Result:
    mailbox = await ctx.read(lambda tx: own_mailbox(tx, mail))
    with opened(ctx, mailbox) as account:
        await ctx.use(Mailbox).keep(account, _composed(ctx, mailbox, mail), "Drafts")
    return Result(Reply(await ctx.read(lambda tx: laid_out(tx, tx.t("mail.drafted"), mail))), marked=_is_reply(mail))
