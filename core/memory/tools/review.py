"""Lets the person keep, replace or retire memories: in the digest, in `/review`, and by "don't use this again"."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from sqlmodel import col, func

from core import attention
from core.attention import Digesting, Item
from core.erasure.marks import TextMatcher
from core.llm.history import ASIDE, hide_from_model
from core.memory import lookup, models, store
from core.memory.lookup import button, listing, look_elsewhere
from core.memory.models import REVIEW_EVERY, Memory, MemoryStatus
from core.memory.statements import CONTACT, PROFILE
from core.memory.tools import forget
from core.text import clip
from core.tools import Call, Choice, Context, Effect, Feature, Outcome, Problem, Reply, Result, Tx

feature = Feature()

_AT_A_TIME = 5
_STALE_AFTER = timedelta(days=180)


@feature.tool(Effect.REVERSIBLE)
def undo_remember(tx: Tx, versions: dict[str, int]) -> Result:
    """`versions` holds each memory's position when it was stored, which shows if it has changed since."""
    memories = models.owned(tx, list(versions))
    if any(memory.position != versions[memory.id] for memory in memories):
        raise Problem(tx.t("memory.changed_since"))
    back = [old for memory in memories for old in store.undo_write(tx, memory)]
    lines = [tx.t("memory.undone"), *(tx.t("memory.back_to", content=clip(old.content)) for old in back)]
    reply = Reply("\n".join(lines), about=[old.ref for old in back])
    return Result(reply, untrusted=any(old.untrusted for old in back))


def _rival(tx: Tx, memory: Memory) -> Memory | None:
    rivals = models.owned(tx, [memory.rival_id] if memory.rival_id else [])
    return next((each for each in rivals if each.status == MemoryStatus.ACTIVE), None)


def _undo(tx: Tx, memory: Memory) -> Choice:
    return Choice(tx.t("common.undo"), "undo", Call.of(undo_remember, versions={memory.id: memory.position}))


def _question(tx: Tx, memory: Memory, otherwise: str = "") -> tuple[str, list[Choice]]:
    """The text and buttons that ask the person about a memory."""
    keep, rival = button(tx, "keep", keep_memory, memory), _rival(tx, memory)
    if memory.status == MemoryStatus.PENDING:
        drop = replace(_undo(tx, memory), label=tx.t("memory.drop_button"), action="reject")
    else:
        drop = button(tx, "retire", retire_memory, memory)
    if rival:
        instead = Choice(tx.t("memory.replace"), "replace", Call.of(replace_memory, id=memory.id, old=rival.id))
        why, choices = tx.t("memory.clashes", content=clip(rival.content, 100)), [instead, keep, drop]
        choices[1] = replace(keep, label=tx.t("memory.keep_both"))
    else:
        why, choices = tx.t(f"memory.doubt_{memory.doubt}") if memory.doubt else otherwise, [keep, drop]
    return clip(memory.content) + tx.t("memory.aside", note=why), choices


@feature.answers(Digesting)
def _in_the_digest(tx: Tx, query: Digesting) -> Iterator[Item]:
    if tx.meter:  # A model is the caller, and must not see pending memories.
        return
    unheard = models.visible(tx, MemoryStatus.ACTIVE, MemoryStatus.PENDING, everywhere=True).where(Memory.unannounced)
    for memory in tx.db.exec(unheard).all()[::-1]:
        section, text, choices = "memory.digest_noted", clip(memory.content), [_undo(tx, memory)]
        if memory.status == MemoryStatus.PENDING or _rival(tx, memory):
            section, (text, choices) = "memory.digest_pending", _question(tx, memory)
        yield Item(section, memory.ref, text, memory.project, choices=choices, untrusted=memory.untrusted)
        memory.unannounced = query.asked


def _saying(tx: Tx, key: str, memory: Memory, *choices: Choice, **values: str) -> Result:
    about = [memory.ref, *([] if memory.status == MemoryStatus.ACTIVE else [ASIDE])]
    text = tx.t(f"memory.{key}", content=clip(memory.content, 500), **values)
    return Result(Reply(text, [choices], about=about), untrusted=memory.untrusted)


@feature.tool(Effect.REVERSIBLE)
def keep_memory(tx: Tx, id: str, both: bool = False) -> Result:
    """Make a memory active. With `both`, the one that it replaced becomes active again too."""
    memory = models.one(tx, id)
    if memory.status == MemoryStatus.SUPERSEDED:
        raise Problem(tx.t("memory.changed_since"))
    both = bool(both and store.reinstate(tx, memory)) or _rival(tx, memory) is not None
    settled = {"doubt": "", "rival_id": "", "ended_at": None, "unannounced": False, "reviewed_at": tx.now}
    models.change(tx, memory, status=MemoryStatus.ACTIVE, **settled)
    return _saying(tx, "kept_both" if both else "kept", memory)


@feature.tool(Effect.REVERSIBLE)
def replace_memory(tx: Tx, id: str, old: str) -> Result:
    memory, earlier = models.one(tx, id), models.one(tx, old)
    if earlier.status != MemoryStatus.ACTIVE or memory.status == MemoryStatus.SUPERSEDED:
        raise Problem(tx.t("memory.changed_since"))
    before, memory.unannounced = clip(earlier.content), False
    holds = store.supersede(tx, earlier, memory)
    return _saying(tx, "updated", holds, _undo(tx, holds), before=before)


@feature.tool(Effect.REVERSIBLE)
def retire_memory(tx: Tx, id: str) -> Result:
    memory = models.one(tx, id)
    if memory.status == MemoryStatus.SUPERSEDED:
        raise Problem(tx.t("memory.changed_since"))
    models.change(tx, memory, status=MemoryStatus.RETIRED, ended_at=tx.now, unannounced=False)
    # Hide the messages that state it, or the model would still use it from the chat history.
    hide_from_model(tx, forget.messages_carrying(tx, TextMatcher.exactly([memory.content]), [memory]))
    return _saying(tx, "retired", memory, Choice(tx.t("common.undo"), "undo", Call.of(keep_memory, id=id)))


@feature.tool(Effect.READ)
async def choose_to_retire(ctx: Context, words: str) -> Outcome:
    ids = await ctx.read(lambda tx: meant(tx, words))
    near = [] if ids or not words else [hit.entry.owner_id for hit in await lookup.similar_to(ctx, words)]

    def choose(tx: Tx) -> Result | Call:
        memories = [each for each in models.owned(tx, ids or near) if each.status == MemoryStatus.ACTIVE][:10]
        if not memories:
            raise Problem(tx.t("memory.retire_what"))
        if ids and len(memories) == 1:
            return Call.of(retire_memory, id=memories[0].id)
        choices = [
            Choice(str(number), "retire", Call.of(retire_memory, id=each.id)) for number, each in enumerate(memories, 1)
        ]
        text = listing(tx, tx.t("memory.retire_which"), memories)
        reply = Reply(text, attention.rows_of(choices), [*(each.ref for each in memories), ASIDE], numbered_from=1)
        return Result(reply, untrusted=any(each.untrusted for each in memories))

    return choose


def meant(tx: Tx, words: str) -> list[str]:
    return (lookup.numbered(tx, words) or lookup.containing(tx, words)) if words else lookup.pointed_at(tx)


def to_review(tx: Tx, *, everywhere: bool) -> list[Memory]:
    """Pending and conflicting memories, then stale or unused ones. The profile is always in use, so never stale."""
    now = tx.runtime.clock.now()
    mine = models.visible(tx, MemoryStatus.ACTIVE, MemoryStatus.PENDING, everywhere=everywhere)
    doubted = tx.db.exec(mine.where((Memory.status == MemoryStatus.PENDING) | (Memory.rival_id != ""))).all()
    idle = mine.where(
        Memory.status == MemoryStatus.ACTIVE,
        Memory.type != "preference",
        col(Memory.attribute).not_in((*PROFILE, *CONTACT)),
        col(Memory.reviewed_at).is_(None) | (col(Memory.reviewed_at) <= now - _STALE_AFTER),
        (col(Memory.accessed_at) <= now - _STALE_AFTER)
        | (col(Memory.accessed_at).is_(None) & (col(Memory.created_at) <= now - REVIEW_EVERY)),
    )
    first = [each for each in doubted if each.status == MemoryStatus.PENDING or _rival(tx, each)]
    oldest = tx.db.exec(idle.order_by(None).order_by(func.coalesce(Memory.accessed_at, Memory.created_at)))
    return list({each.id: each for each in (*first, *oldest)}.values())


@feature.tool(Effect.READ)
def review_memories(tx: Tx, after: list[str] | None = None, everywhere: bool = False) -> Result:
    """`after` holds the ids that the pages before showed."""
    waiting = [each for each in to_review(tx, everywhere=everywhere) if each.id not in (after or ())]
    elsewhere = [] if everywhere else look_elsewhere(tx, Call.of(review_memories, everywhere=True))
    if not waiting:
        return Result(Reply(tx.t("memory.review_nothing"), [elsewhere]))
    shown = waiting[:_AT_A_TIME]
    lines, rows = [tx.t("memory.review", count=len(waiting))], []
    for number, memory in enumerate(shown, 1):
        used = memory.accessed_at
        idle = tx.t("memory.stale" if used else "memory.unused", day=tx.day(used or memory.created_at))
        text, choices = _question(tx, memory, idle)
        lines.append(f"{number}. {f'[{memory.project}] ' if memory.project else ''}{text}")
        rows.append([replace(each, label=f"{each.label} {number}", keep=True) for each in choices])
    if len(waiting) > len(shown):
        more = Call.of(review_memories, after=[*(after or ()), *(each.id for each in shown)], everywhere=everywhere)
        rows.append([Choice(tx.t("common.next"), "next", more)])
    text = "\n".join([*lines, "", tx.t("memory.forget_hint", number=1)])
    reply = Reply(text, [*rows, elsewhere], [*(each.ref for each in shown), ASIDE], numbered_from=1)
    return Result(reply, untrusted=any(each.untrusted for each in shown))
