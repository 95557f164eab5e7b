"""Pictures in a prompt, and telling a person when nothing here can read theirs."""

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sqlmodel import col, select

from core.material import Ocr
from core.ports import PICTURES
from core.store.messages import Mention, Message
from core.tools import Reply, Tx

_HINT = "hint:pictures"


def attach(messages: Sequence[dict[str, Any]], jpegs: Sequence[bytes]) -> list[dict[str, Any]]:
    """Put the pictures on the person's last message."""
    last = max(index for index, message in enumerate(messages) if message["role"] == "user")
    urls = [f"data:image/jpeg;base64,{b64encode(each).decode()}" for each in jpegs]
    return [each | {PICTURES: urls} if urls and index == last else each for index, each in enumerate(messages)]


def with_hint(tx: Tx, reply: Reply) -> Reply:
    """For a picture that no model saw: add, the first time only, that there is no OCR either."""
    said = select(Mention.ref).join(Message, col(Message.id) == Mention.message_id)
    if (
        Ocr in tx.runtime.services
        or tx.db.exec(said.where(Mention.ref == _HINT, Message.person_id == tx.person.id)).first()
    ):
        return reply
    return replace(reply, text=f"{reply.text}\n\n{tx.t('sources.no_pictures')}".strip(), about=[*reply.about, _HINT])
