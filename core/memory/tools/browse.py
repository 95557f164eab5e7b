"""`/memories`: lists memories in pages, with filters, and shows one with its buttons."""

from typing import Any, Literal

from sqlmodel import col, func, select

from core import attention, projects, when
from core.llm.history import ASIDE
from core.memory import models
from core.memory.lookup import button, listing, look_elsewhere, source
from core.memory.models import Memory, MemoryStatus
from core.memory.statements import CONTACT, ME, PROFILE
from core.memory.tools.forget import erase_memories
from core.memory.tools.remember import ask_for_edit
from core.memory.tools.review import keep_memory, retire_memory
from core.text import clip
from core.tools import Call, Choice, Effect, Feature, Reply, Result, Tx

feature = Feature()

_PAGE = 10

Filter = Literal[
    "fact", "preference", "event", "lesson", "profile", "contact", "pending", "retired", "superseded", "everywhere"
]


def _filtered(tx: Tx, only: Filter | None) -> Any:
    if only in ("pending", "retired", "superseded"):
        return models.visible(tx, MemoryStatus(only))
    active = models.visible(tx, MemoryStatus.ACTIVE, everywhere=only == "everywhere")
    if only == "profile":
        return active.where(col(Memory.attribute).in_(PROFILE) | (Memory.subject == ME))
    if only == "contact":
        return active.where(col(Memory.attribute).in_(CONTACT), Memory.subject != ME)
    return active if only in (None, "everywhere") else active.where(Memory.type == only)


@feature.tool(Effect.READ, topic="memory")
def list_memories(tx: Tx, page: int = 1, *, only: Filter | None = None, during: str = "") -> Result:
    """List the user's memories, newest first."""
    chosen = _filtered(tx, only)
    if period := when.period(during, tx.frame) if during else None:
        chosen = chosen.where(col(Memory.created_at) >= period.start, col(Memory.created_at) < period.end)
    count = tx.db.exec(select(func.count()).select_from(chosen.order_by(None).subquery())).one()
    elsewhere = [] if only or during else look_elsewhere(tx, Call.of(list_memories, only="everywhere"))
    if not count:
        key = "none_such" if only or during else "none_here" if elsewhere else "none_yet"
        return Result(Reply(tx.t(f"memory.{key}"), [elsewhere]))
    last = (count - 1) // _PAGE + 1
    page = min(max(page, 1), last)
    skip = (page - 1) * _PAGE
    memories = tx.db.exec(chosen.offset(skip).limit(_PAGE)).all()
    heading = tx.t("memory.list", count=count)
    if only or period:
        what = tx.t(f"memory.only_{only}") if only else tx.t("memory.only_during", when=during)
        heading = tx.t("memory.list_of", what=what, count=count)
    opening = [
        Choice(str(number), "open", Call.of(show_memory, id=memory.id), keep=True)
        for number, memory in enumerate(memories, skip + 1)
    ]
    turns = [
        Choice(tx.t(f"common.{action}"), action, Call.of(list_memories, page=to, only=only, during=during))
        for action, to in (("previous", page - 1), ("next", page + 1))
        if 1 <= to <= last
    ]
    unused = only in ("pending", "retired", "superseded", "everywhere")
    reply = Reply(
        f"{listing(tx, heading, memories, skip + 1)}\n\n{tx.t('memory.list_hint')}",
        [*attention.rows_of(opening), turns, elsewhere],
        about=[*(memory.ref for memory in memories), *([ASIDE] if unused else [])],
        numbered_from=skip + 1,
    )
    return Result(reply, untrusted=any(memory.untrusted for memory in memories))


@feature.tool(Effect.READ)
def show_memory(tx: Tx, id: str) -> Result:
    memory = models.one(tx, id)
    state = tx.t(f"memory.is_{memory.type if memory.status == MemoryStatus.ACTIVE else memory.status}")
    lines = [clip(memory.content, 3000), source(tx, memory.created_at, state, memory.author), memory.link]
    earlier = models.predecessors(tx, [memory])[:5]
    lines += [tx.t("memory.before", content=clip(old.content), day=tx.day(old.created_at)) for old in earlier]
    erase = Choice(tx.t("memory.forget_button"), "forget", Call.of(erase_memories, ids=[id], messages=[]), True)
    row = [erase]
    if memory.status == MemoryStatus.ACTIVE:
        row = [button(tx, "edit", ask_for_edit, memory), button(tx, "retire", retire_memory, memory), erase]
    elif memory.status != MemoryStatus.SUPERSEDED:
        row = [button(tx, "keep", keep_memory, memory), erase]
    reply = Reply("\n".join(filter(None, lines)), [row], about=[memory.ref, ASIDE])
    return Result(projects.with_project(tx, reply, memory.ref, memory.project), untrusted=memory.untrusted)
