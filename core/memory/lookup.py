"""Finds the memories that a person means (by list number, by reply or by their words), and formats lists of them."""

import re
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any

from sqlmodel import col, select

from core import locale, projects
from core.memory import models
from core.memory.models import KIND, Memory, MemoryStatus
from core.search.entries import Entry
from core.search.finder import Search
from core.search.ports import Scope
from core.search.score import Hit
from core.search.words import query_terms, terms
from core.store.messages import by_number, mentioned
from core.text import clip
from core.tools import Call, Choice, Context, Result, Tx

_MOST = 200
_NUMBERS = re.compile(r"(\d{1,6})(?:\s*[-–~到至]\s*(\d{1,6}))?")


def source(tx: Tx, at: datetime, *more: str) -> str:
    return tx.t("common.list_gap").join(filter(None, (*more, tx.day(at))))


def line(tx: Tx, number: int, content: str, origin: str, link: str = "") -> str:
    return f"{tx.t('memory.line', number=number, content=content, source=origin)}\n{link}".strip()


def listing(tx: Tx, heading: str, memories: Sequence[Memory], first: int = 1) -> str:
    lines = [
        line(tx, number, clip(each.content), source(tx, each.created_at, each.project, each.author), each.link)
        for number, each in enumerate(memories, first)
    ]
    return "\n".join([heading, *lines])


def look_elsewhere(tx: Tx, call: Call) -> list[Choice]:
    """A button to search the other projects. It shows even if they have no match, so that it reveals nothing."""
    others = set(tx.person.projects) - {tx.project}
    return [Choice(tx.t("memory.look_elsewhere"), "search_all", call)] if others else []


def button(tx: Tx, action: str, tool: Callable[..., Result], memory: Memory, **args: Any) -> Choice:
    return Choice(tx.t(f"memory.{action}_button"), action, Call.unchecked(tool, id=memory.id, **args))


def is_a(key: str, words: str) -> bool:
    return locale.hear(f"memory.{key}", words) is not None


def numbered(tx: Tx, words: str) -> list[str]:
    if not is_a("numbers", words):
        return []
    spans = [range(int(first), int(last or first) + 1)[:_MOST] for first, last in _NUMBERS.findall(words)]
    numbers = [number for span in spans for number in span][:_MOST]
    listed = [by_number(tx.db, tx.person.id, KIND, number) or "" for number in numbers]
    # A number that no list showed may be words after all, such as a door code.
    return listed if all(listed) else []


def pointed_at(tx: Tx, *, or_previous: bool = True) -> list[str]:
    message = tx.replied_to or (tx.previous if or_previous else None)
    if message is None:
        return []
    made_from_it = select(Memory.id).where(col(Memory.origin_id).in_({message.id, message.origin_id}))
    return list(dict.fromkeys([*mentioned(tx.db, message.id, KIND), *tx.db.exec(made_from_it)]))


def containing(tx: Tx, words: str, *, everywhere: bool = False) -> list[str]:
    """The ids of the memories, of any status, that contain all the words. It reads SQL, so it misses none."""
    if not (wanted := query_terms(projects.strip_project(tx, words))):
        return []
    in_use = select(Entry.owner_id).where(
        Entry.person_id == tx.person.id,
        Entry.kind == KIND,
        *(col(Entry.terms).contains(f" {term} ", autoescape=True) for term in wanted),
    )
    in_use = in_use if everywhere else in_use.where(col(Entry.project).in_(projects.visible(tx)))
    others = models.visible(
        tx, MemoryStatus.PENDING, MemoryStatus.SUPERSEDED, MemoryStatus.RETIRED, everywhere=everywhere
    )
    updated = models.visible(tx, MemoryStatus.ACTIVE, everywhere=everywhere).where(Memory.was != "")
    unseen = [*tx.db.exec(others), *tx.db.exec(updated)]
    ids = [
        *tx.db.exec(in_use.order_by(col(Entry.position))),
        *(each.id for each in unseen if any(set(wanted) <= set(terms(text)) for text in (each.content, each.was))),
    ]
    return list(dict.fromkeys(ids))


async def similar_to(ctx: Context, words: str, *, everywhere: bool = False) -> list[Hit]:
    scope = Scope(ctx.person.id, (KIND,), () if everywhere else projects.visible(ctx))
    return [
        hit
        for hit in await ctx.use(Search).find(scope, projects.strip_project(ctx, words), 3, frame=ctx.frame)
        if hit.maybe
    ]
