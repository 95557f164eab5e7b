"""Which memories a person means: by a list's number, by pointing, or by their words."""

import re

from sqlmodel import col, select

from core import locale, projects
from core.memory import records
from core.memory.records import KIND, Memory, Status
from core.search.entries import Entry
from core.search.finder import Hit, Search
from core.search.ports import Scope
from core.search.words import query_terms, terms
from core.store.messages import by_number, mentioned
from core.tools import Context, Tx

_MOST = 200
_NUMBERS = re.compile(r"(\d{1,6})(?:\s*[-–~到至]\s*(\d{1,6}))?")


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


def holding(tx: Tx, words: str, *, everywhere: bool = False) -> list[str]:
    """The memories that hold every one of the words, in use or not. It needs no index, so it misses none."""
    if not (wanted := query_terms(projects.unnamed(tx, words))):
        return []
    in_use = select(Entry.owner_id).where(
        Entry.person_id == tx.person.id,
        Entry.kind == KIND,
        *(col(Entry.terms).contains(f" {term} ", autoescape=True) for term in wanted),
    )
    in_use = in_use if everywhere else in_use.where(col(Entry.project).in_(projects.visible(tx)))
    others = records.in_sight(tx, Status.PENDING, Status.SUPERSEDED, Status.RETIRED, everywhere=everywhere)
    updated = records.in_sight(tx, Status.ACTIVE, everywhere=everywhere).where(Memory.was != "")
    unseen = [*tx.db.exec(others), *tx.db.exec(updated)]
    ids = [
        *tx.db.exec(in_use.order_by(col(Entry.position))),
        *(each.id for each in unseen if any(set(wanted) <= set(terms(text)) for text in (each.content, each.was))),
    ]
    return list(dict.fromkeys(ids))


async def resembling(ctx: Context, words: str, *, everywhere: bool = False) -> list[Hit]:
    scope = Scope(ctx.person.id, (KIND,), () if everywhere else projects.visible(ctx))
    return [
        hit for hit in await ctx.use(Search).find(scope, projects.unnamed(ctx, words), 3, frame=ctx.frame) if hit.maybe
    ]
