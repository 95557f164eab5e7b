"""Finding what a person means to forget, showing it, and erasing exactly that."""

import re
from datetime import timedelta

from sqlmodel import col, select

from core import locale
from core.memory import records
from core.memory.recalling import listing
from core.memory.records import KIND, Memory, Status, feature
from core.search.entries import Entry
from core.search.finder import Search
from core.search.ports import Scope
from core.search.ranking import FOUND, MAYBE
from core.search.words import query_terms, terms
from core.store.messages import Message, by_number, mentioned
from core.tools import Call, Context, Effect, Outcome, Problem, Reply, Result, Tx
from core.tools.events import Erasing

_MOST = 200
_SCRUB_AFTER = timedelta(minutes=5)
_NUMBERS = re.compile(r"(\d{1,6})(?:\s*[-–~到至]\s*(\d{1,6}))?")


def _erasing(ids: list[str]) -> Call:
    return Call("erase_memories", {"ids": ids})


@feature.tool(Effect.READ, topic="memory")
async def forget(ctx: Context, words: str) -> Outcome:
    """Ask the user to confirm erasing the memories that match these words, or a number from the last list."""
    if named := await ctx.read(lambda tx: _named(tx, words.strip())):
        return _erasing(named)
    hits = await ctx.use(Search).find(Scope(ctx.person.id, (KIND,), records.projects(ctx)), words, _MOST)
    # What holds every word is what was meant. Only failing that does a likeness count.
    ids = [hit.entry.owner_id for hit in hits if hit.words > 0.999]
    ids += await ctx.read(lambda tx: _out_of_use(tx, words))
    if ids:
        return _erasing(ids)
    if locale.hear("memory.numbers", words) is not None:
        raise Problem(ctx.t("memory.no_such_number"))
    if hits and max(each.relevance for each in hits) >= FOUND:
        return _erasing([hits[0].entry.owner_id])

    def offer(tx: Tx) -> Result:
        near = records.owned(tx, [hit.entry.owner_id for hit in hits[:3] if hit.relevance >= MAYBE])
        if not near:
            return Result(Reply(tx.t("memory.nothing_to_forget")))
        text = f"{listing(tx, tx.t('memory.closest'), near)}\n\n{tx.t('memory.list_hint', number=1)}"
        reply = Reply(text, about=[memory.ref for memory in near], numbered_from=1)
        return Result(reply, marked=any(memory.outside for memory in near))

    return offer


def _named(tx: Tx, words: str) -> list[str]:
    """The memories that the words point at without describing them."""
    if locale.hear("memory.everything", words) is not None:
        mine = select(Memory.id).where(Memory.person_id == tx.person.id).order_by(col(Memory.position))
        if ids := list(tx.db.exec(mine)):
            return ids
        raise Problem(tx.t("memory.none_yet"))
    if not words or locale.hear("memory.this", words) is not None:
        if ids := _pointed_at(tx, or_previous=bool(words)):
            return ids
        raise Problem(tx.t("memory.forget_what"))
    if locale.hear("memory.numbers", words) is None:
        return []
    spans = [range(int(first), int(last or first) + 1)[:_MOST] for first, last in _NUMBERS.findall(words)]
    numbers = [number for span in spans for number in span][:_MOST]
    listed = [by_number(tx.db, tx.person.id, KIND, number) or "" for number in numbers]
    # A number that no list showed may be words after all, such as a door code.
    return listed if all(listed) else []


def _pointed_at(tx: Tx, *, or_previous: bool) -> list[str]:
    message = tx.replied_to or (tx.previous if or_previous else None)
    if message is None:
        return []
    made_from_it = select(Memory.id).where(Memory.origin_id == message.id)
    return [*mentioned(tx.db, message.id, KIND), *tx.db.exec(made_from_it)]


def _out_of_use(tx: Tx, words: str) -> list[str]:
    """Search doesn't see these, but forgetting must."""
    wanted = set(query_terms(words))
    unused = select(Memory).where(
        Memory.person_id == tx.person.id,
        Memory.status != Status.ACTIVE,
        col(Memory.project).in_(records.projects(tx)),
    )
    return [memory.id for memory in tx.db.exec(unused) if wanted and wanted <= set(terms(memory.content))]


def _card(tx: Tx, ids: list[str]) -> Reply:
    memories = records.owned(tx, ids)
    if not memories:
        raise Problem(tx.t("memory.already_gone"))
    lines = "\n".join(f"• {memory.content}" for memory in memories)
    tx.marked = tx.marked or any(memory.outside for memory in memories)
    return Reply(tx.t("memory.forget_card", count=len(memories), lines=lines), about=[m.ref for m in memories])


@feature.tool(Effect.IRREVERSIBLE, card=_card)
def erase_memories(tx: Tx, ids: list[str]) -> Result:
    memories = records.owned(tx, ids)
    if not memories:
        raise Problem(tx.t("memory.already_gone"))
    card = tx.db.get(Message, tx.editing) if tx.editing else None
    # The request to forget names the subject too.
    sources = [card.origin_id if card else None, *(memory.origin_id for memory in memories)]
    tx.emit(
        Erasing(
            refs=frozenset(memory.ref for memory in memories),
            message_ids=frozenset(filter(None, sources)),
            texts=tuple(memory.content for memory in memories),
        )
    )
    return Result(Reply(tx.t("memory.forgotten", count=len(memories))))


@feature.on(Erasing)
def _erase(tx: Tx, event: Erasing) -> None:
    ids = [ref.removeprefix(f"{KIND}:") for ref in event.refs if ref.startswith(f"{KIND}:")]
    records.drop(tx.db, records.owned(tx, ids))
    tx.schedule("scrub_index", "", tx.runtime.clock.now() + _SCRUB_AFTER)


@feature.job("scrub_index")
async def _scrub(ctx: Context, key: str) -> None:
    await ctx.use(Search).scrub()


@feature.command("forget", "memory.help_forget")
def _forget_command(tx: Tx, words: str) -> Call:
    return Call("forget", {"words": words}, "memory.forget")


@feature.phrase(60)
def _forget_phrase(tx: Tx, text: str) -> Call | None:
    heard = locale.hear("memory.forget", text)
    if heard is None or locale.hear("memory.never_mind", text) is not None:
        return None
    if locale.hear("memory.no_memory", heard["words"]) is not None:
        return None
    if locale.hear("memory.this", heard["words"]) is not None and not _pointed_at(tx, or_previous=True):
        return None
    # "Forget the table for four" may be about no memory at all, which a model can tell.
    if tx.runtime.model and not _plainly_a_memory(tx, heard["words"]):
        return None
    return _forget_command(tx, heard["words"])


def _plainly_a_memory(tx: Tx, words: str) -> bool:
    if any(locale.hear(f"memory.{key}", words) is not None for key in ("this", "numbers", "everything")):
        return True
    holding = select(Entry.id).where(
        Entry.person_id == tx.person.id,
        Entry.kind == KIND,
        *(col(Entry.terms).like(f"% {term} %") for term in query_terms(words)),
    )
    return tx.db.exec(holding.limit(1)).first() is not None
