"""An album, or a paste that the app cut up, is one message.

Each piece is added to the stored first one before it is acknowledged, so nothing waits in memory.
The message stays open until its turn has seen no new piece for a moment.
"""

import asyncio
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import bindparam
from sqlmodel import Session, col, select

from core import limits
from core.conversation.routing import split_command
from core.messages import Incoming
from core.people import Account
from core.store.extra import Extra
from core.store.messages import Inbox, Mention, Message
from core.tools import Context, Tx

QUIET_SECONDS = 1.0
_APART = timedelta(seconds=3)
_BLANK_LINE = 2
"""The app drops the white space at a cut."""
_LAST_WAITING = (
    select(Message)
    .join(Inbox, col(Inbox.message_id) == Message.id)
    .where(Inbox.lane == bindparam("lane"))
    .order_by(col(Inbox.message_id).desc())
    .limit(1)
)


def ref(incoming: Incoming, platform_id: str) -> str:
    """The `Mention` that identifies a later piece, which has no message row of its own."""
    return f"piece:{incoming.channel}:{incoming.user}:{platform_id}"


def holding(db: Session, incoming: Incoming, platform_id: str) -> Message | None:
    return db.exec(select(Message).join(Mention).where(Mention.ref == ref(incoming, platform_id))).first()


def awaited(incoming: Incoming, sent_at: datetime) -> dict[str, Any] | None:
    """The data by which the next piece is recognised, if one may follow."""
    if incoming.edited or not (incoming.album or incoming.room is not None):
        return None
    return {"album": incoming.album, "room": incoming.room, "at": sent_at.isoformat()}


def _continues(first: Message, incoming: Incoming, text: str, sent_at: datetime) -> bool:
    wanted = first.extra.open
    if not wanted or incoming.edited or len(first.text) + len(text) >= limits.MESSAGE_CHARACTERS:
        return False
    if wanted["album"] or incoming.album:
        return bool(wanted["album"] == incoming.album)
    if incoming.attachments or split_command(text) or (incoming.quote and not incoming.quote.platform_id):
        return False
    # Words that would have fitted were not cut off.
    too_long = len(text.encode("utf-16-le")) // 2 + _BLANK_LINE > wanted["room"]
    return bool(text and too_long) and abs(sent_at - datetime.fromisoformat(wanted["at"])) <= _APART


def add(
    db: Session, account: Account, incoming: Incoming, text: str, sent_at: datetime, extra: Extra
) -> Message | None:
    """The open message that this was added to, if it continues one."""
    first = db.exec(_LAST_WAITING, params={"lane": f"person:{account.person_id}"}).first()
    if first is None or first.account_id != account.id or not _continues(first, incoming, text, sent_at):
        return None
    spans = first.extra.pieces or {first.platform_id: [0, len(first.text)]}
    gap = "\n" if first.text and text and (first.extra.open or {})["room"] != 0 else ""
    first.text += gap + text
    if (quote := first.quote) and not quote.platform_id and extra.quote:
        quote = replace(quote, text="\n".join(filter(None, (quote.text, extra.quote.text))))
    first.extra = replace(
        first.extra,
        pieces=spans | {incoming.platform_id: [len(first.text) - len(text), len(first.text)]},
        attachments=[*first.attachments, *extra.attachments],
        open=awaited(incoming, sent_at),
        quote=quote,
    )
    # Positions from 0 are for what the message speaks of, and -1 marks an aside.
    db.add(Mention(message_id=first.id, position=-1 - len(spans), ref=ref(incoming, incoming.platform_id)))
    return first


def as_edited(whole: Message, platform_id: str, text: str) -> str:
    """The whole message's text after an edit of one of its pieces."""
    start, stop = whole.extra.pieces.get(platform_id, (0, len(whole.text)))
    return whole.text[:start] + text + whole.text[stop:]


async def complete(ctx: Context, message: Message) -> None:
    """Wait for the rest of an open message, and bring `message` up to date."""

    def close_if_quiet(tx: Tx) -> tuple[str, Extra]:
        stored = tx.db.get_one(Message, message.id)
        if stored.extra.pieces == message.extra.pieces:
            stored.extra = replace(stored.extra, open=None)
        return stored.text, stored.extra

    while message.extra.open:
        await asyncio.sleep(QUIET_SECONDS)
        message.text, message.extra = await ctx.write(close_if_quiet)
