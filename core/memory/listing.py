"""`/memories`: pages, filters, and one memory with what can be done to it."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, Literal, get_args

from sqlmodel import col, func, select

from core import attention, locale, projects, when
from core.conversation.history import ASIDE
from core.memory import choosing, records
from core.memory.records import Memory, Status, clip, feature
from core.memory.statements import CONTACT, ME, PROFILE
from core.tools import Call, Choice, Effect, Problem, Reply, Result, Tx

_PAGE = 10

Filter = Literal[
    "fact", "preference", "event", "lesson", "profile", "contact", "pending", "retired", "superseded", "everywhere"
]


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
    """Offered whatever the other projects hold, since even that much would be a look into them."""
    others = set(tx.person.projects) - {tx.project}
    return [Choice(tx.t("memory.look_elsewhere"), "search_all", call)] if others else []


def _filtered(tx: Tx, only: Filter | None) -> Any:
    if only in ("pending", "retired", "superseded"):
        return records.in_sight(tx, Status(only))
    active = records.in_sight(tx, Status.ACTIVE, everywhere=only == "everywhere")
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
    elsewhere = [] if only or during else look_elsewhere(tx, Call("list_memories", {"only": "everywhere"}))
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
        Choice(str(number), "open", Call("show_memory", {"id": memory.id}), keep=True)
        for number, memory in enumerate(memories, skip + 1)
    ]
    turns = [
        Choice(tx.t(f"common.{action}"), action, Call("list_memories", {"page": to, "only": only, "during": during}))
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
    return Result(reply, marked=any(memory.outside for memory in memories))


def button(tx: Tx, action: str, tool: str, memory: Memory, **args: Any) -> Choice:
    return Choice(tx.t(f"memory.{action}_button"), action, Call(tool, {"id": memory.id} | args))


@feature.tool(Effect.READ)
def show_memory(tx: Tx, id: str) -> Result:
    memory = records.one(tx, id)
    state = tx.t(f"memory.is_{memory.type if memory.status == Status.ACTIVE else memory.status}")
    lines = [clip(memory.content, 3000), source(tx, memory.created_at, state, memory.author), memory.link]
    earlier = records.predecessors(tx, [memory])[:5]
    lines += [tx.t("memory.before", content=clip(old.content), day=tx.day(old.created_at)) for old in earlier]
    erase = Choice(tx.t("memory.forget_button"), "forget", Call("erase_memories", {"ids": [id], "messages": []}), True)
    row = [erase]
    if memory.status == Status.ACTIVE:
        row = [button(tx, "edit", "ask_for_edit", memory), button(tx, "retire", "retire_memory", memory), erase]
    elif memory.status != Status.SUPERSEDED:
        row = [button(tx, "keep", "keep_memory", memory), erase]
    reply = Reply("\n".join(filter(None, lines)), [row], about=[memory.ref, ASIDE])
    return Result(projects.with_project(tx, reply, memory.ref, memory.project), marked=memory.outside)


@feature.tool(Effect.READ)
def ask_for_edit(tx: Tx, id: str) -> Result:
    memory = records.one(tx, id)
    text = tx.t("memory.edit_how", content=clip(memory.content, 3000))
    return Result(Reply(text, about=[memory.ref], asks=Call("remember", {"replaces": id})), marked=memory.outside)


def _editing(tx: Tx, heard: dict[str, str]) -> Call:
    if not (ids := choosing.numbered(tx, heard["number"])):
        raise Problem(tx.t("memory.no_such_number"))
    if not heard.get("content"):
        return Call("ask_for_edit", {"id": ids[0]}, "memory.edit")
    return Call("remember", {"content": heard["content"], "outside": False, "replaces": ids[0]}, "memory.edit")


def _filter_named(words: str) -> str | None:
    return next((each for each in get_args(Filter) if choosing.is_a(f"only_{each}", words)), None)


@feature.command("memories", "memory.help_memories")
def _memories_command(tx: Tx, words: str) -> Call:
    if not words or (words.isdecimal() and len(words) < 3):
        return Call("list_memories", {"page": int(words or 1)}, "memory.list")
    if heard := locale.hear("memory.edit_words", words):
        return _editing(tx, heard)
    if only := _filter_named(words):
        return Call("list_memories", {"only": only}, "memory.list")
    if (period := when.period(words, tx.frame)) and (not period.rest.strip() or _filter_named(period.rest)):
        return Call("list_memories", {"only": _filter_named(period.rest), "during": period.words}, "memory.list")
    return Call("recall", {"query": words}, "memory.recall")


def hear_memories(tx: Tx, text: str) -> Call | None:
    if choosing.is_a("list", text):
        return Call("list_memories", {}, "memory.list")
    if choosing.is_a("list_likes", text):
        return Call("list_memories", {"only": "preference"}, "memory.list")
    if heard := locale.hear("memory.edit", text):
        return _editing(tx, heard)
    if (heard := locale.hear("memory.list_some", text)) and (only := _filter_named(heard["what"])):
        return Call("list_memories", {"only": only}, "memory.list")
    heard = locale.hear("memory.list_during", text)
    # What was told in passing is in the talk, which only a model can go through.
    if (
        heard
        and not (heard.get("told") and tx.runtime.model)
        and (period := when.period(heard["when"], tx.frame))
        and not period.rest.strip()
    ):
        return Call("list_memories", {"during": period.words}, "memory.list")
    return None
