"""Lets a model correct a part of a memory with the person's own words."""

import re
from dataclasses import replace

from sqlmodel import col

from core.memory import models
from core.memory.models import Memory
from core.memory.tools.remember import remember
from core.search.words import query_terms, terms
from core.store.messages import latest_before
from core.text import clip, plain
from core.tools import Call, Effect, Feature, Problem, Reply, Result, Tx

feature = Feature()

_LISTED = 5


@feature.tool(Effect.REVERSIBLE, topic="memory")
def correct_memory(tx: Tx, wrong: str, right: str, about: str = "") -> Call:
    """In the memory `about` something, replace the words `wrong` with `right`, in the user's exact words."""
    wrong, right = wrong.strip(), right.strip()
    recent = [tx.message, *latest_before(tx.db, tx.message, 4)] if tx.message else []
    if not (wrong and right and any(each.from_person and plain(right) in plain(each.text) for each in recent)):
        raise Problem("Not changed: `right` must be in the user's exact words.", retryable=True)
    holding = models.in_use(tx, col(Memory.content).icontains(wrong, autoescape=True), ~col(Memory.untrusted))
    wanted = set(query_terms(about))
    shared = [len(wanted.intersection(terms(each.content))) for each in holding]
    found = [each for each, count in zip(holding, shared, strict=True) if count == max(shared)]
    if len(found) != 1:
        listed = [clip(each.content) for each in found[:_LISTED]]
        raise Problem(f"Not changed: exactly one memory must hold `wrong`. These do: {listed}", retryable=True)
    content = re.sub(re.escape(wrong), lambda _: right, found[0].content, count=1, flags=re.IGNORECASE)
    return Call.of(rewrite_memory, id=found[0].id, content=content)


def _card(tx: Tx, id: str, content: str) -> Reply:
    memory = models.one(tx, id)
    return Reply(tx.t("memory.correct_card", before=memory.content, content=content), about=[memory.ref])


@feature.tool(Effect.REVERSIBLE, guarded=True, card=_card)
def rewrite_memory(tx: Tx, id: str, content: str) -> Result:
    # Every word is from the person's own memory or message, so it is stored as their own edit is.
    return remember(replace(tx, meter=None), content, outside=False, replaces=id)
