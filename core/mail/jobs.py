"""Polls for new mail. Mail that was already there when the mailbox was connected is ignored."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from core import connections
from core.connections import Connected, Connection, Disconnected
from core.mail.models import MAIL
from core.mail.ports import Cursor, Mailbox, ReceivedMail
from core.mail.tools.invitations import note_answers
from core.tools import Context, Feature, Tx

feature = Feature()

_JOB = "poll_mail"
_EVERY = timedelta(minutes=2)


@dataclass
class MailArrived:
    """New mail. It is emitted in the transaction that moves the mailbox's cursor, so once for each mail."""

    mailbox: Connection
    letters: Sequence[ReceivedMail]
    noted: set[str]
    """The uids of answers to invitations, which the person has been told of."""


async def collect(ctx: Context, mailbox: Connection) -> None:
    cursor: Cursor = mailbox.state
    while True:
        letters, reached = await connections.with_account(
            ctx, mailbox, partial(ctx.use(Mailbox).news, cursor=cursor), "imap"
        )
        if reached == cursor:
            return
        arrived = MailArrived(mailbox, letters, await note_answers(ctx, letters))
        if not await ctx.write(partial(_advance, arrived=arrived, start=cursor, end=reached)):
            return
        cursor = reached


def _advance(tx: Tx, arrived: MailArrived, start: Cursor, end: Cursor) -> bool:
    row = tx.db.get(Connection, arrived.mailbox.id)
    if row is None or row.state != start:
        return False
    row.state = dict(end)
    tx.emit(arrived)
    return True


@feature.job(_JOB)
async def poll_mail(ctx: Context, key: str) -> None:
    await connections.poll(ctx, _JOB, key, _EVERY, partial(collect, ctx))


@feature.on(Connected)
def start_polling(tx: Tx, event: Connected) -> None:
    if event.connection.kind == MAIL:
        tx.schedule(_JOB, event.connection.id, connections.AT_ONCE)


@feature.on(Disconnected)
def stop_polling(tx: Tx, event: Disconnected) -> None:
    tx.unschedule(_JOB, event.connection.id)
