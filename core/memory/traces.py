"""Forgotten text also leaves the record of the conversation, or the model would be shown it again."""

from collections.abc import Sequence
from typing import Any

from sqlmodel import col, select

from core.memory.records import feature
from core.store.messages import Inbox, Mention, Message, Outbox
from core.tools import Tx
from core.tools.events import Erasing
from core.tools.records import Approval, Stage, ToolCall, Verdict

# Shorter texts, such as "tea", turn up by chance in messages that never carried the memory.
_SHORTEST_TELLING_BYTES = 8


def _without(value: Any, texts: Sequence[str]) -> Any:
    if isinstance(value, dict):
        return {key: _without(each, texts) for key, each in value.items()}
    if isinstance(value, list):
        return [_without(each, texts) for each in value]
    return "" if isinstance(value, str) and any(text in value.casefold() for text in texts) else value


def _questions(tx: Tx, answers: set[int], refs: frozenset[str]) -> set[int]:
    """A question that was answered with nothing but these memories names their subject too."""
    about_more = select(Mention.message_id).where(Mention.message_id == Message.id, col(Mention.ref).not_in(refs))
    only = select(Message).where(col(Message.id).in_(answers), ~about_more.exists())
    # A model's answer mentions all that was in its prompt, whatever it was asked.
    return {each.origin_id for each in tx.db.exec(only) if each.origin_id and not each.extra.get("markdown")}


@feature.on(Erasing)
def _erase_traces(tx: Tx, event: Erasing) -> None:
    texts = [text.casefold() for text in event.texts if len(text.encode()) >= _SHORTEST_TELLING_BYTES]
    ids = {
        *event.message_ids,
        *tx.db.exec(select(Mention.message_id).where(col(Mention.ref).in_(event.refs))),
    }
    ids |= _questions(tx, ids, event.refs)
    # A message that is still to be handled or sent must stay whole.
    busy = {
        *tx.db.exec(select(Inbox.message_id)),
        *tx.db.exec(select(Outbox.message_id).where(Outbox.person_id == tx.person.id)),
    }
    rows = select(Message.id, Message.text, col(Message.extra), Message.edit_of)
    for id, text, extra, edit_of in tx.db.exec(rows.where(Message.person_id == tx.person.id)).all():
        carried = id in ids or edit_of in ids or _without(text, texts) != text
        cleaned = _without(extra, texts)
        if id not in busy and (carried or cleaned != extra):
            message = tx.db.get_one(Message, id)
            message.text = "" if carried else text
            message.extra = {key: value for key, value in cleaned.items() if key != "quote"}

    calls = select(ToolCall).where(ToolCall.person_id == tx.person.id, ToolCall.stage == Stage.FINISHED)
    for call in tx.db.exec(calls):
        call.args, call.outcome = _without(call.args, texts), _without(call.outcome, texts)
    cards = select(Approval).where(Approval.person_id == tx.person.id, Approval.verdict != Verdict.WAITING)
    for approval in tx.db.exec(cards):
        if approval.decided_by not in busy:
            approval.args = _without(approval.args, texts)
