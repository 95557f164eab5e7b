"""Finds and withdraws notices that are stuck in the outbox because their chat is blocked or down."""

from dataclasses import replace
from datetime import datetime, timedelta

from sqlalchemy import bindparam
from sqlmodel import col, delete, select

from core.attention.models import Sent, waiting
from core.messages import Kind
from core.people import Account
from core.store.messages import Mention, Message, Outbox
from core.tools import Tx

_STUCK_AFTER = timedelta(minutes=1)
_UNSENT = select(Mention.ref, Message.id, Message.at).join(Message).join(Outbox)
_ALONE = _UNSENT.where(Message.kind == Kind.REMINDER, col(Mention.number).is_(None), Mention.ref == bindparam("ref"))
_UNPROMPTED = _UNSENT.where(col(Message.kind).in_((Kind.REMINDER, Kind.DIGEST)), col(Message.origin_id).is_(None))


def undelivered(tx: Tx) -> dict[str, datetime]:
    """The due time of each notice that has not reached the person yet, by ref."""
    unsent = tx.db.exec(_UNPROMPTED.where(Outbox.person_id == tx.person.id, Message.kind == Kind.REMINDER))
    return {ref: at for ref, _, at in unsent} | {notice.ref: notice.due for notice in waiting(tx) if notice.text}


def retract(tx: Tx, ref: str) -> bool:
    """Remove the messages about this ref from the outbox. Returns whether any was stuck there."""
    stuck = False
    for _, message_id, at in tx.db.exec(_ALONE, params={"ref": ref}).all():
        tx.db.exec(delete(Outbox).where(col(Outbox.message_id) == message_id))
        # A newer one may be on its way this instant, and its buttons must then work.
        if tx.runtime.clock.now() - at >= _STUCK_AFTER:
            tx.db.exec(delete(Sent).where(col(Sent.ref) == ref, col(Sent.message_id) == message_id))
            _take_out_of_history(tx, tx.db.get_one(Message, message_id))
            stuck = True
    return stuck


def _take_out_of_history(tx: Tx, message: Message) -> None:
    if tx.db.get_one(Account, message.account_id).blocked:
        tx.db.exec(delete(Message).where(col(Message.id) == message.id))
        return
    # A crash or a lost answer may have hidden that it was sent, so its buttons must go on working.
    tx.db.exec(delete(Mention).where(col(Mention.message_id) == message.id))
    message.text, message.kind, message.extra = "", Kind.EDIT, replace(message.extra, status=True)


def page_is_stuck(tx: Tx) -> bool:
    """Whether an earlier digest or batch is still unsent to the chat that the next would go to."""
    pages = _UNPROMPTED.where(Outbox.account_id == tx.account.id, col(Mention.number).is_not(None))
    old = pages.where(col(Message.at) < tx.runtime.clock.now() - _STUCK_AFTER)
    return tx.db.exec(old.limit(1)).first() is not None
