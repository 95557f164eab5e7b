"""Sending mail, and Slack messages to colleagues. Names become addresses first, so the card shows where it goes."""

import hashlib
import logging
import re
from dataclasses import dataclass, field, replace
from typing import Annotated

from pydantic import Field
from pydantic_core import to_jsonable_python
from sqlmodel import select

from core import connections
from core.calendar.ports import Guest
from core.connections import Connection
from core.mail import attachments
from core.mail.attachments import Attached
from core.mail.models import MAIL, SendAttempt, has_mail, one_line, recipients, shown, with_mailbox
from core.mail.ports import DeliveryUnknown, Mailbox, OutgoingMail
from core.mail.tools.read import fetched
from core.memory import contacts
from core.messages import Outgoing
from core.people.identity import Account
from core.ports import Blocked, Rejected, Unavailable
from core.tools import BaseContext, Call, Context, Effect, Feature, Problem, Reply, Result, Tx, tool_name

log = logging.getLogger(__name__)
feature = Feature()

People = Annotated[list[str], Field(min_length=1, max_length=50)]
Subject = Annotated[str, Field(max_length=300)]
Body = Annotated[str, Field(max_length=20000)]

SEND_SECONDS = 120
_SLACK = "slack"


@dataclass(frozen=True)
class Mail:
    mailbox: str
    to: list[Guest]
    subject: str
    body: str
    cc: tuple[Guest, ...] = ()
    references: tuple[str, ...] = ()
    # Left out of the repr, from which the Message-ID of a mail that an earlier version began to send was made.
    files: tuple[Attached, ...] = field(default=(), repr=False)


class OutcomeUnknown(Problem):
    pass


def own_mailbox(tx: Tx, mail: Mail) -> Connection:
    return connections.named(tx, MAIL, mail.mailbox)


def _composed(
    ctx: BaseContext, mailbox: Connection, mail: Mail, calendar: bytes = b"", method: str = ""
) -> OutgoingMail:
    unique = hashlib.sha256(f"{ctx.person.id} {ctx.call_id} {mail}".encode()).hexdigest()[:32]
    message_id = f"<{unique}@{mailbox.settings['address'].rpartition('@')[2]}>"
    to, cc = ([each.email for each in people] for people in (mail.to, mail.cc))
    return OutgoingMail(message_id, ctx.now, to, mail.subject, mail.body, cc, mail.references, calendar, method)


async def dispatch(ctx: Context, mail: Mail, calendar: bytes = b"", method: str = "") -> None:
    """Send the mail at most once, however often this call is replayed."""
    mailbox, post = await ctx.read(lambda tx: own_mailbox(tx, mail)), ctx.use(Mailbox)
    composed = _composed(ctx, mailbox, mail, calendar, method)
    key = (ctx.person.id, composed.message_id)
    if await already_sent(ctx, mail):
        return
    composed = replace(composed, files=await attachments.load(ctx, mail.files))
    await ctx.write(lambda tx: tx.db.add(SendAttempt(person_id=key[0], message_id=key[1], at=tx.now)))
    try:
        service = "imap" if mailbox.settings["smtp"] else "api"
        await with_mailbox(ctx, mailbox, lambda account: post.send(account, composed), "mail.not_sent", service)
    except DeliveryUnknown:
        await already_sent(ctx, mail)
    except Problem:
        await ctx.write(lambda tx: tx.db.delete(tx.db.get_one(SendAttempt, key)))
        raise
    await ctx.write(lambda tx: setattr(tx.db.get_one(SendAttempt, key), "accepted", True))
    try:
        await with_mailbox(ctx, mailbox, lambda account: post.keep(account, composed, "Sent"))
    except Problem:
        log.warning("A mail was sent, but no copy could be put in the Sent folder")


async def already_sent(ctx: Context, mail: Mail) -> bool:
    """Whether this call's mail was sent. Raises `OutcomeUnknown` if it may have been and we cannot tell."""
    mailbox = await ctx.read(lambda tx: own_mailbox(tx, mail))
    message_id = _composed(ctx, mailbox, mail).message_id
    handover = await ctx.read(lambda tx: tx.db.get(SendAttempt, (tx.person.id, message_id)))
    if handover is None or handover.accepted:
        return handover is not None
    try:
        if await with_mailbox(ctx, mailbox, lambda account: ctx.use(Mailbox).was_sent(account, message_id)):
            return True
    except Problem:
        log.warning("The Sent folder could not be looked at")
    raise OutcomeUnknown(ctx.t("mail.unsure", subject=mail.subject, to=", ".join(map(shown, mail.to))))


def format_mail(tx: Tx, heading: str, mail: Mail) -> str:
    lines = [
        heading,
        tx.t("mail.from", who=own_mailbox(tx, mail).settings["address"]),
        tx.t("mail.to", who=", ".join(map(shown, mail.to))),
        *([tx.t("mail.cc", who=", ".join(map(shown, mail.cc)))] if mail.cc else []),
        tx.t("mail.subject", subject=mail.subject),
        *(tx.t("mail.files", names=each.label) for each in mail.files),
    ]
    return "\n".join([*lines, "", mail.body]).strip()


def card(tx: Tx, heading: str, mail: Mail) -> Reply:
    # The warning goes above the mail, so that the mail's text cannot imitate or alter it.
    warning = f"{tx.t('mail.after_outside_text')}\n" if tx.untrusted else ""
    return Reply(format_mail(tx, warning + heading, mail))


@feature.tool(Effect.REVERSIBLE, topic="mail", available=has_mail)
async def send_mail(
    ctx: Context,
    to: People,
    subject: Subject,
    body: Body,
    cc: tuple[str, ...] = (),
    draft: bool = False,
    account: str = "",
    files: tuple[str, ...] = (),
) -> Call:
    """Email addresses or contact names, once the user confirms. `draft` only saves it. `files`: paths or titles."""
    mailbox, people, copied = await ctx.read(
        lambda tx: (connections.named(tx, MAIL, account), recipients(tx, to), tuple(recipients(tx, cc[:50])))
    )
    mail = Mail(mailbox.id, people, one_line(subject), body.strip(), copied, files=await attachments.choose(ctx, files))
    return Call(tool_name(save_mail_draft) if draft else tool_name(deliver_mail), {"mail": to_jsonable_python(mail)})


@feature.tool(Effect.REVERSIBLE, topic="mail", available=has_mail)
async def reply_to_mail(
    ctx: Context, id: str, body: Body, to_all: bool = False, draft: bool = False, files: tuple[str, ...] = ()
) -> Call:
    """Reply in a mail's thread, once the user confirms."""
    mailbox, letter = await fetched(ctx, id)
    first = letter.reply_to or letter.sender
    others = [each for each in letter.to if to_all and each not in (first, mailbox.settings["address"].lower())]
    to, cc = await ctx.read(lambda tx: (recipients(tx, [first]), recipients(tx, others[:50])))
    subject = letter.subject if letter.subject.lower().startswith("re:") else f"Re: {letter.subject}".strip()
    thread = tuple(filter(None, (*letter.references[-9:], letter.message_id)))
    mail = Mail(mailbox.id, to, subject, body.strip(), tuple(cc), thread, await attachments.choose(ctx, files))
    return Call(tool_name(save_mail_draft) if draft else tool_name(deliver_mail), {"mail": to_jsonable_python(mail)})


def _is_reply(mail: Mail) -> bool:
    """Whether the mail is a reply, whose subject and addresses are untrusted."""
    return bool(mail.references)


def _send_card(tx: Tx, mail: Mail) -> Reply:
    reply = card(tx, tx.t("mail.send_card"), mail)
    tx.untrusted = tx.untrusted or _is_reply(mail)
    return reply


async def _sent(ctx: Context, mail: Mail) -> Result:
    text = await ctx.read(lambda tx: format_mail(tx, tx.t("mail.sent"), mail))
    return Result(Reply(text), {"sent_to": [each.email for each in (*mail.to, *mail.cc)]}, untrusted=_is_reply(mail))


async def _verify(ctx: Context, mail: Mail) -> Result | None:
    return await _sent(ctx, mail) if await already_sent(ctx, mail) else None


@feature.tool(Effect.IRREVERSIBLE, card=_send_card, verify=_verify, timeout=SEND_SECONDS, attests={"sent"})
async def deliver_mail(ctx: Context, mail: Mail) -> Result:
    await dispatch(ctx, mail)
    return await _sent(ctx, mail)


@feature.tool(Effect.REVERSIBLE, guarded=True, card=lambda tx, mail: card(tx, tx.t("mail.draft_card"), mail))
async def save_mail_draft(ctx: Context, mail: Mail) -> Result:
    mailbox = await ctx.read(lambda tx: own_mailbox(tx, mail))
    composed = replace(_composed(ctx, mailbox, mail), files=await attachments.load(ctx, mail.files))
    await with_mailbox(ctx, mailbox, lambda account: ctx.use(Mailbox).keep(account, composed, "Drafts"))
    text = await ctx.read(lambda tx: format_mail(tx, tx.t("mail.drafted"), mail))
    return Result(Reply(text), untrusted=_is_reply(mail))


def has_slack(ctx: BaseContext) -> bool:
    return _SLACK in ctx.runtime.channels


@feature.tool(Effect.REVERSIBLE, topic="mail", available=has_slack)
def message_colleague(tx: Tx, to: str, text: Annotated[str, Field(min_length=1, max_length=2500)]) -> Call:
    """Slack DM to a contact, once the user confirms."""
    own = tx.db.exec(select(Account).where(Account.person_id == tx.person.id, Account.channel == _SLACK)).first()
    if own is None:
        raise Problem(tx.t("mail.not_on_slack"))
    mention = re.fullmatch(r"<?@?([UW][A-Z0-9]{6,20})(?:\|.*)?>?", to.strip())
    who = mention[1] if mention else to.strip().removeprefix("@")
    found = [each for each in contacts.find(tx, who) if re.fullmatch(r"[UW][A-Z0-9]+", each.slack_id)]
    if len(found) > 1:
        raise Problem(tx.t("mail.which_contact", who=who, names=tx.t("common.list_gap").join(c.name for c in found)))
    if not (found or mention):
        raise Problem(tx.t("mail.no_slack_id", who=who))
    signed = tx.t("mail.slack_signed", name=one_line(tx.person.name) or own.user, text=text.strip())
    user, name = (found[0].slack_id, f"{found[0].name} ({found[0].slack_id})") if found else (who, who)
    return Call.of(deliver_slack_message, user=user, name=name, text=signed)


def _card(tx: Tx, user: str, name: str, text: str) -> Reply:
    warning = f"{tx.t('mail.after_outside_text')}\n" if tx.untrusted else ""
    return Reply(warning + tx.t("mail.slack_card", name=name, text=text))


@feature.tool(Effect.IRREVERSIBLE, card=_card, available=has_slack, attests={"sent"})
async def deliver_slack_message(ctx: Context, user: str, name: str, text: str) -> Result:
    try:
        await ctx.runtime.channels[_SLACK].send(Outgoing(user, user, text, ctx.now))
    except (Rejected, Blocked):
        raise Problem(ctx.t("mail.slack_refused", name=name)) from None
    except Unavailable:
        raise Problem(ctx.t("gate.unknown_outcome")) from None
    return Result(Reply(ctx.t("mail.slack_sent", name=name, text=text)))
