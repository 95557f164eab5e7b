"""`/why`: shows which memories and sources the last answer used. A message stores their ids and scores, not text."""

from collections import ChainMap
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import bindparam
from sqlmodel import col, select, update

from core.llm.history import ASIDE
from core.memory import models
from core.memory.lookup import line, source
from core.memory.models import KIND, Memory
from core.search.entries import Entry
from core.search.score import Hit
from core.store.messages import Message, latest_before
from core.text import clip
from core.tools import BaseContext, Effect, Feature, Reply, Result, Tx
from core.tools.events import Answered, Naming

feature = Feature()

_RECALLED = "recalled"
_SHOWN, _LOOKED_BACK = 5, 40
_OWN_THINGS = ("reminder", "event", "item")
_PARTS = ("score", "relevance", "recency", "importance")


def note_hits(ctx: BaseContext, hits: Sequence[Hit], used: Sequence[Hit]) -> None:
    ids = {hit.entry.id for hit in used}
    new = [
        {"ref": f"{hit.entry.kind}:{hit.entry.owner_id}", "used": hit.entry.id in ids, "found": hit.found}
        | {part: round(getattr(hit, part), 2) for part in _PARTS}
        for hit in hits
    ]
    # A model may search several times for one answer.
    ranked = sorted([*ctx.trail.get(_RECALLED, ()), *new], key=lambda each: (each["used"], each.get("score", 1)))
    ctx.trail[_RECALLED] = sorted({each["ref"]: each for each in ranked}.values(), key=ranked.index)[::-1][:_SHOWN]


def note_exact(ctx: BaseContext, memories: Sequence[Memory]) -> None:
    ctx.trail[_RECALLED] = [{"ref": memory.ref, "used": True, "found": True} for memory in memories]


def note_refs(ctx: BaseContext, refs: Sequence[str]) -> None:
    """For an answer that was found without the search."""
    others = [each for each in ctx.trail.get(_RECALLED, ()) if each["used"] or each["ref"] not in refs]
    new = [{"ref": ref, "used": True, "found": True} for ref in refs if all(each["ref"] != ref for each in others)]
    ctx.trail[_RECALLED] = [*new, *others][:_SHOWN]


_USED = (
    update(Memory)
    .where(col(Memory.id).in_(bindparam("ids", expanding=True)))
    .values(access_count=Memory.access_count + 1, accessed_at=bindparam("now"))
)


@feature.on(Answered)
def _record(tx: Tx, event: Answered) -> None:
    if (recalled := tx.trail.get(_RECALLED)) is None:
        return
    if message := tx.db.get(Message, event.message.id):
        message.extra = replace(message.extra, recalled=recalled)
    if ids := [each["ref"].partition(":")[2] for each in recalled if each["used"] and each["found"]]:
        tx.db.connection().execute(_USED, {"ids": ids, "now": tx.now})


def behind_last_answer(tx: Tx) -> list[dict[str, Any]] | None:
    assert tx.message
    for answer in [tx.replied_to] if tx.replied_to else latest_before(tx.db, tx.message, _LOOKED_BACK):
        question = tx.db.get(Message, answer.origin_id) if answer.origin_id else None
        asked_here = question is not None and (tx.replied_to or question.project == tx.project or tx.previous == answer)
        if question and asked_here and (question.extra.recalled is not None or answer.extra.markdown):
            return list(question.extra.recalled or ())
    return None


@feature.tool(Effect.READ)
def explain_answer(tx: Tx) -> Result:
    recalled = behind_last_answer(tx)
    if recalled is None:
        return Result(Reply(tx.t("memory.why_no_answer")))
    refs = {each["ref"].partition(":")[2]: each for each in recalled}
    memories = {memory.id: memory for memory in models.owned(tx, list(refs))}
    material = select(Entry).where(col(Entry.owner_id).in_(refs), Entry.kind != KIND)
    entries = {entry.owner_id: entry for entry in tx.db.exec(material)}
    names = ChainMap(*(tx.gather(Naming(tuple(refs[id]["ref"] for id in entries))) if entries else ()))
    left = {id: hit for id, hit in refs.items() if id in memories or id in entries}
    own = any(each["ref"].partition(":")[0] in _OWN_THINGS for each in recalled)
    lines = [tx.t("questions.from_own_things")] if own else []
    lines += [tx.t("memory.why")] if left else [] if own else [tx.t("memory.why_nothing")]
    for number, (id, hit) in enumerate(left.items(), 1):
        if memory := memories.get(id):
            who = memory.author or tx.t("memory.from_outside" if memory.untrusted else "memory.from_you")
            text, origin = memory.content, source(tx, memory.created_at, memory.project, who)
        else:
            title = names.get(hit["ref"]) or tx.t("memory.library")
            text, origin = entries[id].text, source(tx, entries[id].at, entries[id].project, title, entries[id].speaker)
        scores = tx.t("memory.why_scores", **hit) if "score" in hit else tx.t("memory.why_exact")
        unused = "" if hit["used"] else tx.t("memory.aside", note=tx.t("memory.why_unused"))
        lines += ["", line(tx, number, clip(text), origin), scores + unused]
    untrusted = any(each.untrusted for each in memories.values()) or any(each.untrusted for each in entries.values())
    about = [*(hit["ref"] for hit in left.values()), ASIDE]
    return Result(Reply("\n".join(lines), about=about, numbered_from=1), untrusted=untrusted)
