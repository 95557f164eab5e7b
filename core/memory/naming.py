"""A request that begins with the name that the person gave the agent means what it would without it."""

import re
from dataclasses import replace

from sqlalchemy import bindparam
from sqlmodel import select

from core import locale
from core.conversation import routing
from core.memory import statements
from core.memory.records import Memory, Status
from core.store.messages import Message
from core.tools import Call, Tx

_NAME = select(Memory.value).where(
    Memory.person_id == bindparam("person"), Memory.attribute == "agent_name", Memory.status == Status.ACTIVE
)
_LONGEST = 4000


def _without_name(tx: Tx, text: str) -> Message | None:
    name = tx.db.connection().execute(_NAME, {"person": tx.person.id}).scalar()
    if not name or tx.message is None or len(text) > _LONGEST:
        return None
    called = re.match(rf"(.{{0,8}}?){re.escape(name)}(?![a-z'’])[\s,，:：!！]*(?=\w)", text, re.IGNORECASE)
    if called is None or (called[1] and locale.hear("memory.hailing", called[1].strip(" ,，")) is None):
        return None
    # A message that is the name over and over must not recurse as often.
    if name.casefold() in (rest := text[called.end() :])[: len(name) + 8].casefold():
        return None
    return tx.message.retyped(rest)


def hear_by_name(tx: Tx, text: str) -> Call | None:
    plain = _without_name(tx, text)
    return routing.understood(replace(tx, message=plain), plain) if plain else None


def ask_by_name(tx: Tx, text: str) -> Call | None:
    """Only a question, since "Max is allergic to nuts" may be about another Max."""
    plain = _without_name(tx, text)
    if plain is None or not statements.is_question(plain.text):
        return None
    return routing.without_model(replace(tx, message=plain), plain)
