"""Stores a statement, after deciding whether it is new, a duplicate, a correction or a conflict."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from sqlmodel import col, func, or_, update

from core import attention, projects, text
from core.memory import models, statements
from core.memory.models import KIND, Memory, MemoryStatus, WhyPending
from core.memory.statements import CONTACT, PROFILE, Statement, bare
from core.search.answers import LONGEST
from core.search.conflicts import Claim
from core.search.finder import Search
from core.search.ports import Scope
from core.search.words import query_terms
from core.store.messages import Message, mentioned
from core.tools import Context, Tx

_COMPARED = 300
"""How many recent memories a correction without a subject is compared with."""
_COMPARED_BY_MEANING = 40
FIND_CLASH = "find_clash"


@dataclass(frozen=True)
class Stored:
    memory: Memory
    known: bool = False
    replaced: str = ""
    """The text of the memory that it replaced."""
    rivals: Sequence[Memory] = ()
    """Possible conflicts: it may replace one of these, or add to them."""


def _meaning(statement: Statement) -> dict[str, Any]:
    return {name: getattr(statement, name) for name in ("content", "subject", "attribute", "value", "condition")}


def _importance(statement: Statement) -> float:
    if statement.attribute == "need" or statements.says("important", statement.content[:500]):
        return 0.9
    return 0.7 if statement.personal else 0.4 if statement.type == "event" else 0.5


def resolved(tx: Tx, statement: Statement) -> Statement:
    """Resolve "it", as in "No, it's with Sam", to the memory that was just shown."""
    if not statements.says("it", statement.subject):
        return statement
    shown = tx.replied_to or tx.previous
    meant = models.owned(tx, mentioned(tx.db, shown.id, KIND)[:1]) if shown else []
    old = meant[0] if meant and statement.corrects else None
    if old is None or old.attribute not in statements.ABOUT_THINGS or old.value not in old.content:
        return Statement(statement.content)
    start, _, end = old.content.rpartition(old.value)
    content = start + statement.value + end
    return replace(statement, content=content, subject=old.subject, attribute=old.attribute)


def conflicts_with(tx: Tx, statement: Statement) -> list[Memory]:
    """The active memories that give a value to the same attribute of the same subject."""
    slot = models.slot(statement.subject, statement.attribute, statement.condition)
    if not slot:
        return []
    same = models.in_use(tx, Memory.slot == slot)
    if statement.type == "preference" and statement.attribute not in PROFILE and not statement.corrects:
        # A project may have a preference of its own beside the shared one.
        return [each for each in same if each.project == tx.project or _agree(each, statement)]
    return same


def conflicts_in_other_words(tx: Tx, statement: Statement) -> list[Memory]:
    """The recent memories that give another value for the same thing. Two events never conflict."""
    if not _has_a_value(statement):
        return []
    claim = Claim(statement.content)
    if not (clues := claim.clues()):
        return []
    likely = or_(*(func.lower(Memory.content).contains(clue, autoescape=True) for clue in sorted(clues)))
    recent = models.visible(tx, MemoryStatus.ACTIVE).where(~col(Memory.untrusted), Memory.type == "fact", likely)
    found = tx.db.exec(recent.where(func.length(Memory.content) <= LONGEST).limit(_COMPARED_BY_MEANING))
    return [memory for memory in found if claim.conflicts_with(Claim(memory.content))][:3]


def _has_a_value(statement: Statement) -> bool:
    return statement.type == "fact" and len(statement.content) <= LONGEST and bool(Claim(statement.content).kind)


def similar_memories(tx: Tx, statement: Statement) -> list[Memory]:
    """The memories that a partly understood correction may be about, likeliest first."""
    wanted = set(query_terms(statement.content))
    recent = models.visible(tx, MemoryStatus.ACTIVE).where(~col(Memory.untrusted)).limit(_COMPARED)
    likeness = []
    for memory in tx.db.exec(recent):
        held = set(query_terms(memory.content[:500]))
        same_subject = memory.subject == statement.subject if memory.subject.startswith("@") else None
        named = set(query_terms(memory.subject)) if same_subject is None else set()
        share = len(wanted & held) / max(min(len(wanted), len(held)), 2)
        if share >= 0.5 or (named and named <= wanted):
            likeness.append((share, memory))
    return [memory for _, memory in sorted(likeness, key=lambda pair: -pair[0])[:3]]


def _agree(memory: Memory, statement: Statement) -> bool:
    if statement.attribute == "vip":
        return bool(memory.value) == bool(statement.value)
    return text.plain(memory.value) == text.plain(statement.value) or (
        statement.attribute in ("place", "who") and bare(memory.value) == bare(statement.value)
    )


def _only_the_figure_differs(old: str, new: str) -> bool:
    (*old_start, old_end), (*new_start, new_end) = old.casefold().split(), new.casefold().removesuffix(" now").split()
    return bool(old_start) and old_start == new_start and old_end[-1].isdigit() and new_end[-1].isdigit()


def store(tx: Tx, statement: Statement, *, unasked: bool = False, doubt: str = "", **values: Any) -> Stored:
    """Store a statement. One stored `unasked` is listed in the digest; one with a `doubt` stays pending."""
    if statement.attribute in (*PROFILE, *CONTACT):
        values["project"] = ""
    values |= {"type": statement.type, "importance": _importance(statement), "unannounced": unasked}
    memory = models.new(tx, **_meaning(statement), **values)
    twins = [each for each in models.duplicates(tx, memory) if each.status != MemoryStatus.SUPERSEDED]
    rivals = conflicts_with(tx, statement)
    known = [each for each in twins if unasked or each.status == MemoryStatus.ACTIVE]
    if known := known or [each for each in rivals if _agree(each, statement)]:
        return Stored(known[0], known=True)
    # The person asked for it again, so replace the pending or retired copy.
    if twins:
        models.drop(tx, twins)

    plain = statement.replaces and (len(rivals) == 1 or not statement.corrects)
    if (statement.adds or statement.attribute == "trait") and not statement.corrects:
        rivals = []
    elif not rivals and statement.corrects and statement.attribute not in ("name", "agent_name"):
        rivals = similar_memories(tx, statement)
        plain = len(rivals) == 1 and _only_the_figure_differs(rivals[0].content, statement.content)
    if not rivals and not statement.adds and not memory.untrusted:
        rivals, plain = conflicts_in_other_words(tx, statement), False
        if not rivals and tx.use(Search).has_model and _has_a_value(statement):
            tx.schedule(FIND_CLASH, memory.id, tx.runtime.clock.now())
    if unasked and rivals and not (plain and statement.corrects):
        doubt = doubt or WhyPending.CONFLICT
    memory.rival_id = rivals[0].id if rivals else ""
    if doubt:
        memory.status, memory.doubt = MemoryStatus.PENDING, doubt
    models.keep(tx, memory)
    if unasked:
        announce(tx)
    if rivals and plain and not doubt:
        before = rivals[0].content
        return Stored(supersede(tx, rivals[0], memory), replaced=before)
    return Stored(memory, rivals=rivals)


def announce(tx: Tx) -> None:
    attention.want_digest(tx, f"{KIND}:")


def supersede(tx: Tx, old: Memory, new: Memory) -> Memory:
    """Replace `old` with `new`, and return the active one. A fact keeps its history; a preference changes in place."""
    settled = {"status": MemoryStatus.ACTIVE, "doubt": "", "rival_id": ""}
    if old.type == new.type == "preference":
        taken = new.model_dump(
            include={"content", "subject", "attribute", "value", "condition", "created_at", "position", "origin_id"}
        )
        models.change(tx, old, was=old.content, unannounced=new.unannounced, **taken, **settled)
        models.drop(tx, [new])
        return old
    models.change(tx, old, status=MemoryStatus.SUPERSEDED, superseded_by=new.id, ended_at=tx.now, unannounced=False)
    models.change(tx, new, project=old.project, **settled)
    return new


def undo_write(tx: Tx, memory: Memory) -> list[Memory]:
    """Undo storing a memory. Returns the memories that are active again."""
    if memory.was:
        # Changing the position makes a second Undo of the same update fail.
        before = _meaning(statements.read(memory.was)[0])
        models.change(tx, memory, **before, was="", unannounced=False, position=memory.position - 1)
        return [memory]
    back = reinstate(tx, memory)
    models.drop(tx, [memory])
    return back


def reinstate(tx: Tx, memory: Memory) -> list[Memory]:
    """Reactivate what this memory replaced, and keep both."""
    if memory.was:
        before = statements.read(memory.was)[0]
        kept = models.new(tx, **_meaning(before), type=memory.type, project=memory.project, origin_id=None)
        models.keep(tx, kept)
        memory.was = ""
        return [kept]
    replaced = [each for each in models.predecessors(tx, [memory]) if each.superseded_by == memory.id]
    for old in replaced:
        if memory.status == MemoryStatus.SUPERSEDED:
            old.superseded_by = memory.superseded_by  # A still newer version is active.
        else:
            models.change(tx, old, status=MemoryStatus.ACTIVE, superseded_by="", ended_at=None)
    return [old for old in replaced if old.status == MemoryStatus.ACTIVE]


def learn(tx: Tx, text: str, *, untrusted: bool = False, project: str | None = None) -> Memory:
    """Store a lesson, which the digest lists with Undo. An untrusted one stays pending until the person keeps it."""
    lesson = models.new(tx, text, type="lesson", untrusted=untrusted, unannounced=True)
    lesson.project = lesson.project if project is None else project
    if untrusted:
        lesson.status, lesson.doubt = MemoryStatus.PENDING, WhyPending.OUTSIDE
    if known := models.duplicates(tx, lesson):
        return known[0]
    models.keep(tx, lesson)
    announce(tx)
    return lesson


async def about(ctx: Context, goal: str, most: int = 3) -> list[Memory]:
    hits = await ctx.use(Search).find(Scope(ctx.person.id, (KIND,), projects.visible(ctx)), goal, 30)
    ids = [hit.entry.owner_id for hit in hits if hit.maybe]
    found = await ctx.read(lambda tx: models.owned(tx, ids)) if ids else []
    return [memory for memory in found if memory.type == "lesson"][:most]


def move_messages(tx: Tx, memory: Memory, project: str) -> None:
    """Move the message that a memory came from, and its replies, to the memory's new project."""
    if memory.origin_id:
        said = (col(Message.id) == memory.origin_id) | (col(Message.origin_id) == memory.origin_id)
        tx.db.exec(update(Message).where(said).values(project=project))
