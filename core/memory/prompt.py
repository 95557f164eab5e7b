"""Adds memories to the model's prompt: the profile, the preferences that apply, and search hits for the message."""

import asyncio
from datetime import date

from sqlmodel import col

from core import locale, projects
from core.llm.history import clipped, is_small_talk
from core.llm.tool_choice import size
from core.memory import models
from core.memory.models import KIND, Memory
from core.memory.statements import PROFILE
from core.memory.tools import recall, why
from core.search.finder import Search
from core.search.ports import Scope
from core.search.score import Hit
from core.search.words import query_terms, terms
from core.tools import Context, Feature, Note, Tx

feature = Feature()

_STANDING_BYTES, _ONE_STANDING_BYTES, _ONE_RECALLED_BYTES = 1_800, 240, 500
_STANDING_READ = 200
_NAMES = {"name": "Call the user {}.", "agent_name": "The user has named you {}."}


def _standing(tx: Tx, text: str) -> dict[str, Note]:
    """Notes by memory id, within the budget: the profile, then preferences that match the message, then the newest."""
    memories = models.in_use(tx, col(Memory.standing))[:_STANDING_READ]
    wanted = set(query_terms(text[:1000])) if memories else set()
    touched = {each.id for each in memories if wanted.intersection(terms(each.content))}
    applying = [each for each in memories if each.id in touched or holds(each.condition, tx.now.date())]
    applying.sort(
        key=lambda each: (each.attribute not in _NAMES, each.attribute not in PROFILE, each.id not in touched)
    )
    notes, room = {}, _STANDING_BYTES
    for memory in applying:
        words = clipped(memory.content, _ONE_STANDING_BYTES)
        line = _NAMES[memory.attribute].format(memory.value) if memory.attribute in _NAMES else f"User: {words}"
        if (room := room - size(line)) < 0:
            break
        # Link the answer only to the memories that match the message, as it is unlikely to repeat the others.
        notes[memory.id] = Note(line, memory.untrusted, (memory.ref,) if memory.id in touched else ())
    return notes


async def _search(ctx: Context, text: str) -> list[Hit]:
    if is_small_talk(text):
        return []
    scope = Scope(ctx.person.id, projects=projects.visible(ctx))
    query = projects.strip_project(ctx, text[:1000])
    return await ctx.use(Search).find(scope, query, recall.MOST_ANSWERS, frame=ctx.frame, quick=True)


@feature.informs()
async def _notes(ctx: Context, text: str) -> list[Note]:
    standing, hits = await asyncio.gather(ctx.read(lambda tx: _standing(tx, text)), _search(ctx, text))
    used = [hit for hit in hits if hit.maybe]
    if used:
        why.note_hits(ctx, hits, used)
    recalled = [
        Note(
            f"{'User said' if entry.kind == KIND and not entry.untrusted else 'Saved material'} "
            f"{entry.at.astimezone(ctx.zone):%Y-%m-%d}, may be relevant: {clipped(entry.passage, _ONE_RECALLED_BYTES)}",
            entry.untrusted,
            (recall.ref_of(entry),),
        )
        for entry in (hit.entry for hit in used)
        if entry.owner_id not in standing
    ]
    return [*standing.values(), *recalled]


def holds(condition: str, day: date) -> bool:
    """Whether a condition applies on this day. One that is not about days, such as "when I travel", always does."""
    if not condition:
        return True
    weekend = day.weekday() >= 5
    if locale.hear("memory.on_weekdays", condition) is not None:
        return not weekend
    return weekend or locale.hear("memory.on_weekends", condition) is None


def applying(tx: Tx, about: str = "", day: date | None = None) -> list[Memory]:
    """Newest first: those that share a word with `about` and hold on `day`, where these are given.

    `content` is the person's own words, and `value` the preferred part of them, such as "in the morning".
    """
    wanted = set(query_terms(about))
    return [
        each
        for each in models.in_use(tx, col(Memory.standing), Memory.type == "preference")
        if (not wanted or wanted & set(terms(f"{each.subject} {each.content}")))
        and (day is None or holds(each.condition, day))
    ]
