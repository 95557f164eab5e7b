"""`/forget`: finds what the person means, shows it on an approval card, and erases exactly that."""

import re
from collections.abc import Iterable, Sequence

from sqlmodel import col, select

from core.erasure import erase
from core.erasure.erase import history
from core.erasure.marks import TextMatcher
from core.llm.history import ASIDE
from core.memory import lookup, models, statements
from core.memory.lookup import is_a, listing, look_elsewhere
from core.memory.models import Memory, MemoryStatus
from core.search.words import query_terms
from core.store.messages import Mention, Message
from core.text import clip, plain
from core.tools import Call, Context, Effect, Feature, Outcome, Problem, Reply, Result, Tx
from core.tools.events import Erasing, Holding, Seeking

feature = Feature()

_LISTED = 30
_MOST_TRACED = 200
"""With more memories than this, the whole conversation goes: tracing each would take minutes."""
_CODE = re.compile(r"(?=[\w@.+-]*[\d@])[a-z0-9][\w@.+-]{2,}[a-z0-9]|[a-z]{13,}", re.ASCII)
_NAME = re.compile(r"(?<=\s)[A-Z][a-z]{2,}\b")
_COMMON_FIGURE = re.compile(r"(?:19|20)\d\d|\d+(?:[ap]m|st|nd|rd|th)")
_MOST_OF_IT = 0.75


def erase_call(ids: Sequence[str], messages: Sequence[int] = ()) -> Call:
    # Only ids, so that the approval row holds none of the forgotten words.
    return Call.of(erase_memories, ids=list(ids), messages=list(messages))


@feature.tool(Effect.READ, topic="memory")
async def forget(ctx: Context, words: str, *, everywhere: bool = False) -> Outcome:
    """Ask the user to confirm erasing the memories that match these words, or a number from the last list."""
    words = words.strip()
    if named := await ctx.read(lambda tx: _named(tx, words)):
        return erase_call(named)
    # Prefer memories that contain every word. Search for similar ones only if there are none.
    ids = await ctx.read(lambda tx: lookup.containing(tx, words, everywhere=everywhere))
    if not ids and is_a("numbers", words):
        raise Problem(ctx.t("memory.no_such_number"))
    if not ids and (kept := await ctx.read(lambda tx: tx.gather(Seeking(words)))):
        return kept[0]
    hits = [] if ids else await lookup.similar_to(ctx, words, everywhere=everywhere)
    ids = ids or [hit.entry.owner_id for hit in hits[:1] if hit.found]
    said, stated = await ctx.read(lambda tx: said_in_chat(tx, words, everywhere=everywhere or bool(ids)))
    if ids or stated:
        return erase_call(ids, said)

    def offer(tx: Tx) -> Result:
        elsewhere = [] if everywhere else look_elsewhere(tx, Call.of(forget, words=words, everywhere=True))
        near = models.owned(tx, [hit.entry.owner_id for hit in hits])
        if not near:
            return Result(Reply(tx.t("memory.nothing_to_forget"), [elsewhere]))
        text = f"{listing(tx, tx.t('memory.closest'), near)}\n\n{tx.t('memory.forget_hint', number=1)}"
        reply = Reply(text, [elsewhere], about=[memory.ref for memory in near], numbered_from=1)
        return Result(reply, untrusted=any(memory.untrusted for memory in near))

    return offer


def _named(tx: Tx, words: str) -> list[str]:
    """The memories meant by "everything", "this", "my name" or a list number."""
    if is_a("everything", words):
        mine = select(Memory.id).where(Memory.person_id == tx.person.id).order_by(col(Memory.position))
        if ids := list(tx.db.exec(mine)):
            return ids
        raise Problem(tx.t("memory.none_yet"))
    if not words or is_a("this", words):
        if ids := lookup.pointed_at(tx, or_previous=bool(words)):
            return ids
        raise Problem(tx.t("memory.forget_what"))
    if attribute := next((each for each in ("name", "agent_name", "home") if is_a(f"the_{each}", words)), None):
        return [each.id for each in tx.db.exec(models.visible(tx).where(Memory.attribute == attribute))]
    return lookup.numbered(tx, words)


def said_in_chat(tx: Tx, words: str, *, everywhere: bool) -> tuple[list[int], bool]:
    """The ids of messages that contain the words, and whether one is a statement that may yet be extracted."""
    wanted = TextMatcher.of_words(words)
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


def _to_erase(tx: Tx, ids: list[str], messages: list[int]) -> tuple[list[Memory], str]:
    """The memories to erase, with their older versions and copies; and the text of all the remaining ones."""
    asked = models.owned(tx, ids)
    if not asked and (ids or not messages):
        raise Problem(tx.t("memory.already_gone"))
    going = {memory.id: memory for memory in (*asked, *models.predecessors(tx, asked))}
    same = {memory.fingerprint for memory in going.values()}
    rest = tx.db.exec(
        select(Memory.id, Memory.fingerprint, Memory.content).where(Memory.person_id == tx.person.id)
    ).all()
    copies = models.owned(tx, [id for id, mark, _ in rest if mark in same and id not in going])
    return [*going.values(), *copies], "\n".join(content for _, mark, content in rest if mark not in same).casefold()


def _texts(memories: Sequence[Memory], staying: str) -> tuple[str, ...]:
    texts = versions(memories)
    return (*texts, *codes(texts[:_MOST_TRACED], staying))


def _card(tx: Tx, ids: list[str], messages: list[int]) -> Reply:
    memories, staying = _to_erase(tx, ids, messages)
    tx.untrusted = tx.untrusted or any(memory.untrusted for memory in memories)
    if not memories:
        said = [each for id in messages[-_LISTED:] if (each := tx.db.get(Message, id)) and each.from_person]
        lines = [f"• {clip(each.text)}" for each in said if each.id != (tx.message and tx.message.id)]
        return Reply(tx.t("memory.forget_messages_card", lines="\n".join(lines)), about=[ASIDE])
    lines = [
        f"• {clip(memory.content, 1000 if len(memories) < 4 else 120)}"
        + (
            ""
            if memory.status == MemoryStatus.ACTIVE
            else tx.t("memory.aside", note=tx.t(f"memory.is_{memory.status}"))
        )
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
    """Describe the remaining memories that quote one which is being erased."""
    quoted = TextMatcher([plain(each.content) for each in going[:_MOST_TRACED] if plain(each.content) in staying])
    ids = {each.id for each in going}
    others = tx.db.exec(models.visible(tx)) if quoted.phrases else ()
    holding = [each for each in others if each.id not in ids and quoted.found_in(each.content)]
    return [tx.t("memory.another_memory", content=clip(each.content, 80)) for each in holding]


@feature.tool(Effect.IRREVERSIBLE, card=_card)
def erase_memories(tx: Tx, ids: list[str], messages: list[int]) -> Result:
    memories, staying = _to_erase(tx, ids, messages)
    card = tx.db.get(Message, tx.editing) if tx.editing else None
    erase.read_ahead(tx, _texts(memories, staying), everything=len(memories) > _MOST_TRACED)
    if len(memories) > _MOST_TRACED:
        carriers = set(tx.db.exec(select(Message.id).where(Message.person_id == tx.person.id)))
    else:
        carried = marks_of(memories, staying)
        carriers = messages_carrying(tx, carried, memories, messages)
        # While the card waited, a job may have extracted the fact again from one of those messages.
        noted = models.visible(tx, everywhere=True).where(Memory.unannounced, col(Memory.id).not_in(ids))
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


def versions(memories: Iterable[Memory]) -> list[str]:
    return [text for memory in memories for text in (memory.content, memory.was) if text]


def codes(texts: Iterable[str], staying: str) -> list[str]:
    """The numbers, addresses and rare words that alone reveal a fact, unless a remaining memory has them too."""
    found = dict.fromkeys(code for text in texts for code in _CODE.findall(plain(text)))
    return [code for code in found if code not in staying and not _COMMON_FIGURE.fullmatch(code)]


def marks_of(memories: Sequence[Memory], staying: str) -> TextMatcher:
    """Match these memories loosely: blanking an extra message costs less than leaving a forgotten fact."""
    texts = versions(memories)
    exact = TextMatcher.exactly([*texts, *codes(texts, staying)])
    values = [memory.value for memory in memories if memory.attribute not in ("liking", "need", "vip")]
    names = [name for text in texts for name in _NAME.findall(text[:300])]
    telling = [
        each
        for each in (*values, *names)
        if len(each.encode()) > 3 and not all(term in staying for term in query_terms(each))
    ]
    wholes = [frozenset(query_terms(text)) for text in texts]
    most = [(each, max(round(len(each) * _MOST_OF_IT), 2)) for each in wholes]
    return TextMatcher(exact.phrases, [*exact.words, *TextMatcher.of_words(*telling).words, *most])


def messages_carrying(tx: Tx, marks: TextMatcher, memories: Sequence[Memory], known: Iterable[int] = ()) -> set[int]:
    """The ids of the messages that stated, repeated or asked for these memories, and of their replies."""
    refs = {memory.ref for memory in memories}
    ids = {*known, *(memory.origin_id for memory in memories if memory.origin_id)}
    mentions = select(Mention.message_id, Mention.ref).where(Mention.ref != ASIDE)
    answered = {}
    for page in history(tx):
        about: dict[int, set[str]] = {}
        of_page = mentions.where(col(Mention.message_id).in_([row[0] for row in page]))
        for message_id, ref in tx.db.exec(of_page) if refs else ():
            about.setdefault(message_id, set()).add(ref)
        for id, text, extra, origin_id in page:
            answered[id] = origin_id
            mentioned = about.get(id, set())
            if mentioned & refs or marks.found_in(f"{text}\n{extra.quote.text if extra.quote else ''}"):
                ids.add(id)
            # A question that was answered only with these memories reveals their subject too. That does not hold for a
            # model's answer, which mentions everything that was in its prompt.
            if mentioned and mentioned <= refs and origin_id and not extra.markdown:
                ids.add(origin_id)
    return ids | {id for id, origin_id in answered.items() if origin_id in ids}
