"""Finding what a person means to forget, showing it, and erasing exactly that."""

from collections.abc import Sequence

from sqlmodel import col, select

from core import locale
from core.conversation.history import ASIDE
from core.memory import choosing, marks, records, statements, traces
from core.memory.choosing import is_a
from core.memory.listing import listing, look_elsewhere
from core.memory.marks import Marks
from core.memory.records import Memory, Status, clip, feature, plain
from core.store.messages import Message
from core.tools import Call, Context, Effect, Outcome, Problem, Reply, Result, Tx
from core.tools.events import Erasing, Holding, Seeking

_LISTED = 30
_MOST_TRACED = 200
"""With more memories than this, the whole conversation goes: tracing each would take minutes."""


def erasing(ids: Sequence[str], messages: Sequence[int] = ()) -> Call:
    # Ids alone, so that the approval holds none of the words.
    return Call("erase_memories", {"ids": list(ids), "messages": list(messages)})


@feature.tool(Effect.READ, topic="memory")
async def forget(ctx: Context, words: str, *, everywhere: bool = False) -> Outcome:
    """Ask the user to confirm erasing the memories that match these words, or a number from the last list."""
    words = words.strip()
    if named := await ctx.read(lambda tx: _named(tx, words)):
        return erasing(named)
    # What holds every word is what was meant. Only failing that does a likeness count.
    ids = await ctx.read(lambda tx: choosing.holding(tx, words, everywhere=everywhere))
    if not ids and is_a("numbers", words):
        raise Problem(ctx.t("memory.no_such_number"))
    if not ids and (kept := await ctx.read(lambda tx: tx.gather(Seeking(words)))):
        return kept[0]
    hits = [] if ids else await choosing.resembling(ctx, words, everywhere=everywhere)
    ids = ids or [hit.entry.owner_id for hit in hits[:1] if hit.found]
    said, stated = await ctx.read(lambda tx: _said(tx, words, everywhere=everywhere or bool(ids)))
    if ids or stated:
        return erasing(ids, said)

    def offer(tx: Tx) -> Result:
        elsewhere = [] if everywhere else look_elsewhere(tx, Call("forget", {"words": words, "everywhere": True}))
        near = records.owned(tx, [hit.entry.owner_id for hit in hits])
        if not near:
            return Result(Reply(tx.t("memory.nothing_to_forget"), [elsewhere]))
        text = f"{listing(tx, tx.t('memory.closest'), near)}\n\n{tx.t('memory.forget_hint', number=1)}"
        reply = Reply(text, [elsewhere], about=[memory.ref for memory in near], numbered_from=1)
        return Result(reply, marked=any(memory.outside for memory in near))

    return offer


def _named(tx: Tx, words: str) -> list[str]:
    """The memories that the words point at without describing them."""
    if is_a("everything", words):
        mine = select(Memory.id).where(Memory.person_id == tx.person.id).order_by(col(Memory.position))
        if ids := list(tx.db.exec(mine)):
            return ids
        raise Problem(tx.t("memory.none_yet"))
    if not words or is_a("this", words):
        if ids := choosing.pointed_at(tx, or_previous=bool(words)):
            return ids
        raise Problem(tx.t("memory.forget_what"))
    if attribute := next((each for each in ("name", "agent_name", "home") if is_a(f"the_{each}", words)), None):
        return [each.id for each in tx.db.exec(records.in_sight(tx).where(Memory.attribute == attribute))]
    return choosing.numbered(tx, words)


def _said(tx: Tx, words: str, *, everywhere: bool) -> tuple[list[int], bool]:
    """The messages that hold the words, and whether the person stated them in one, which a job could yet keep."""
    wanted = Marks.of_words(words)
    mine = select(Message.id, Message.text).where(Message.person_id == tx.person.id, Message.text != "")
    mine = mine if everywhere else mine.where(col(Message.project).in_(("", tx.project)))
    found = [tx.db.get_one(Message, id) for id, text in tx.db.exec(mine) if wanted.found_in(text)]
    stated = any(
        each.from_person
        and each.intent in (None, "memory.remember")
        and each.id != (tx.message and tx.message.id)
        and not all(map(statements.is_question, statements.sentences(each.text)))
        for each in found
    )
    return [each.id for each in found], stated


def _going(tx: Tx, ids: list[str], messages: list[int]) -> tuple[list[Memory], str]:
    """These memories, their earlier versions and their copies in other projects; and the text of all the rest."""
    asked = records.owned(tx, ids)
    if not asked and (ids or not messages):
        raise Problem(tx.t("memory.already_gone"))
    going = {memory.id: memory for memory in (*asked, *records.predecessors(tx, asked))}
    same = {memory.fingerprint for memory in going.values()}
    rest = tx.db.exec(
        select(Memory.id, Memory.fingerprint, Memory.content).where(Memory.person_id == tx.person.id)
    ).all()
    copies = records.owned(tx, [id for id, mark, _ in rest if mark in same and id not in going])
    return [*going.values(), *copies], "\n".join(content for _, mark, content in rest if mark not in same).casefold()


def _texts(memories: Sequence[Memory], staying: str) -> tuple[str, ...]:
    texts = marks.versions(memories)
    return (*texts, *marks.codes(texts[:_MOST_TRACED], staying))


def _card(tx: Tx, ids: list[str], messages: list[int]) -> Reply:
    memories, staying = _going(tx, ids, messages)
    tx.marked = tx.marked or any(memory.outside for memory in memories)
    if not memories:
        said = [each for id in messages[-_LISTED:] if (each := tx.db.get(Message, id)) and each.from_person]
        lines = [f"• {clip(each.text)}" for each in said if each.id != (tx.message and tx.message.id)]
        return Reply(tx.t("memory.forget_messages_card", lines="\n".join(lines)), about=[ASIDE])
    lines = [
        f"• {clip(memory.content, 1000 if len(memories) < 4 else 120)}"
        + ("" if memory.status == Status.ACTIVE else tx.t("memory.aside", note=tx.t(f"memory.is_{memory.status}")))
        for memory in memories[:_LISTED]
    ]
    if len(memories) > _LISTED:
        lines.append(tx.t("memory.and_more", count=len(memories) - _LISTED))
    parts = [tx.t("memory.forget_card", count=len(memories), lines="\n".join(lines))]
    holders = tx.gather(Holding(_texts(memories[:_MOST_TRACED], staying)))
    holders += _memories_holding(tx, memories, staying)
    if holders:
        parts.append(
            "\n".join([tx.t("memory.forget_stays"), *(f"– {name}" for name in list(dict.fromkeys(holders))[:_LISTED])])
        )
    parts.append(tx.t("memory.forget_unreachable"))
    return Reply("\n\n".join(parts), about=[*(memory.ref for memory in memories[:_LISTED]), ASIDE])


def _memories_holding(tx: Tx, going: Sequence[Memory], staying: str) -> list[str]:
    """A longer memory may quote the one that goes."""
    quoted = Marks([plain(each.content) for each in going[:_MOST_TRACED] if plain(each.content) in staying])
    ids = {each.id for each in going}
    others = tx.db.exec(records.in_sight(tx)) if quoted.phrases else ()
    holding = [each for each in others if each.id not in ids and quoted.found_in(each.content)]
    return [tx.t("memory.another_memory", content=clip(each.content, 80)) for each in holding]


@feature.tool(Effect.IRREVERSIBLE, card=_card)
def erase_memories(tx: Tx, ids: list[str], messages: list[int]) -> Result:
    memories, staying = _going(tx, ids, messages)
    card = tx.db.get(Message, tx.editing) if tx.editing else None
    traces.read_ahead(tx, _texts(memories, staying), everything=len(memories) > _MOST_TRACED)
    if len(memories) > _MOST_TRACED:
        carriers = set(tx.db.exec(select(Message.id).where(Message.person_id == tx.person.id)))
    else:
        carried = Marks.of(memories, staying)
        carriers = traces.carriers(tx, carried, memories, messages)
        # A job may have noted it again, from one of those messages, while the card waited.
        noted = records.in_sight(tx, everywhere=True).where(Memory.unannounced, col(Memory.id).not_in(ids))
        memories += [
            each
            for each in tx.db.exec(noted)
            if card and each.created_at >= card.at and each.origin_id in carriers
            if not ids or carried.found_in(each.content)
        ]
    # The request to forget names the subject too.
    carriers |= {card.id, card.origin_id or card.id} if card else set()
    tx.emit(Erasing(frozenset(memory.ref for memory in memories), frozenset(carriers), _texts(memories, staying)))
    return Result(Reply(tx.t("memory.forgotten", count=len(memories) or 1)))


@feature.command("forget", "memory.help_forget")
def _forget_command(tx: Tx, words: str) -> Call:
    return Call("forget", {"words": words}, "memory.forget")


def hear_forget(tx: Tx, text: str) -> Call | None:
    heard = locale.hear("memory.forget", text)
    if heard is None or is_a("never_mind", text) or is_a("no_memory", heard["words"]):
        return None
    words = heard["words"]
    if is_a("this", words) and not choosing.pointed_at(tx):
        return None
    # "Forget the table for four" may be about no memory at all, which a model can tell.
    keys = ("this", "numbers", "everything", "the_name", "the_agent_name", "the_home")
    if tx.runtime.model and not (
        any(is_a(key, words) for key in keys) or choosing.holding(tx, words) or _said(tx, words, everywhere=False)[1]
    ):
        return None
    return _forget_command(tx, words)
