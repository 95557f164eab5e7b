"""The table of sent mail, a person's mailboxes, and the people that they write to."""

import re
from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime
from email.utils import parseaddr
from typing import TypeVar

from sqlmodel import Field as Column
from sqlmodel import SQLModel

from core import connections
from core.calendar.ports import Guest
from core.connections import Connection
from core.mail.ports import ADDRESS, Account
from core.memory import contacts
from core.ports import Rejected, SetupError, Unavailable
from core.store.columns import person_key
from core.tools import Context, Problem, Tx

T = TypeVar("T")

MAIL = "mail"
has_mail = connections.has(MAIL)


class SendAttempt(SQLModel, table=True):
    """Committed before a mail goes to the server, so that after a crash we know that it may have been sent."""

    __tablename__ = "mail_handover"

    person_id: str = person_key(primary=True)
    message_id: str = Column(primary_key=True)
    at: datetime
    accepted: bool = False


async def with_mailbox(
    ctx: Context,
    mailbox: Connection,
    work: Callable[[Account], Awaitable[T]],
    failure: str = "connections.away",
    service: str = "imap",
) -> T:
    """Run `work` with the account for the `Mailbox` port, and turn its errors into a `Problem`."""
    try:
        return await connections.with_account(ctx, mailbox, work, service)
    except (SetupError, Unavailable, Rejected) as fault:
        raise Problem(ctx.t(failure, name=mailbox.name, fault=fault)) from None


def one_line(text: str) -> str:
    return " ".join("".join(each if each.isprintable() else " " for each in text).split())


def recipient(tx: Tx, who: str) -> Guest:
    """Resolve an address or a contact's name. The display name always comes from the contact, never from `who`."""
    who = one_line(who)
    address = parseaddr(who)[1] if who.count("@") == 1 and who.endswith(">") else who
    found = [each for each in contacts.find(tx, address) if re.fullmatch(ADDRESS, each.email)]
    if re.fullmatch(ADDRESS, address):
        return Guest(address, one_line(found[0].name) if found else "")
    if "@" in who:
        raise Problem(tx.t("mail.bad_address", who=who), retryable=True)
    if not found:
        raise Problem(tx.t("mail.no_address", who=who))
    if len(found) > 1:
        names = tx.t("common.list_gap").join(shown(Guest(each.email, each.name)) for each in found)
        raise Problem(tx.t("mail.which_contact", who=who, names=names))
    return Guest(found[0].email, one_line(found[0].name))


def recipients(tx: Tx, people: Sequence[str]) -> list[Guest]:
    return list({each.email.lower(): each for each in (recipient(tx, who) for who in people)}.values())


def shown(person: Guest) -> str:
    return f"{person.name} <{person.email}>" if person.name else person.email


def addresses_of(tx: Tx, who: str) -> list[str]:
    return [each.email.lower() for each in contacts.find(tx, who) if each.email]
