"""Answers a question from stored memories, word for word, or says that nothing was found."""

from collections import ChainMap
from collections.abc import Sequence

from sqlmodel import col, select

from core import projects
from core.llm.history import ASIDE
from core.memory import models
from core.memory.lookup import line, look_elsewhere, source
from core.memory.models import KIND, MemoryStatus
from core.memory.tools import why
from core.search.entries import Entry
from core.search.finder import Search
from core.search.ports import Scope
from core.search.score import Hit
from core.text import clip
from core.tools import Call, Context, Effect, Feature, Outcome, Reply, Result, Tx
from core.tools.events import Naming

feature = Feature()

MOST_ANSWERS, _MOST_CANDIDATES = 5, 3
_NEAR_THE_BEST = 0.2


def ref_of(entry: Entry) -> str:
    return f"{entry.kind}:{entry.owner_id}"


@feature.tool(Effect.READ)
def tell_memories(tx: Tx, ids: list[str]) -> Result:
    memories, lines = models.owned(tx, ids), []
    for memory in memories:
        said = {"content": clip(memory.content, 500), "day": tx.day(memory.created_at)}
        until = memory.ended_at if memory.status == MemoryStatus.SUPERSEDED else None
        if until:
            lines.append(tx.t("memory.said_until", until=tx.day(until), **said))
        elif memory.attribute == "agent_name":
            lines.append(tx.t("memory.is_agent_name", name=memory.value))
        else:
            lines.append(tx.t("memory.you_said", **said))
    successors = models.owned(tx, [memory.superseded_by for memory in memories])
    current = [each for each in successors if each.status == MemoryStatus.ACTIVE]
    lines += [tx.t("memory.and_now", content=clip(each.content, 500)) for each in current]
    why.note_exact(tx, memories)
    reply = Reply("\n".join(lines) or tx.t("memory.nothing"), about=[each.ref for each in (*memories, *current)])
    return Result(reply, untrusted=any(each.untrusted for each in (*memories, *current)))


@feature.tool(Effect.READ, topic="memory")
async def recall(ctx: Context, query: str, *, open_question: bool = False, everywhere: bool = False) -> Outcome:
    """Search what the user has told you or saved."""
    scope = Scope(ctx.person.id, projects=() if everywhere else projects.visible(ctx))
    hits = await ctx.use(Search).find(scope, projects.strip_project(ctx, query), MOST_ANSWERS, frame=ctx.frame)
    best = max((hit.relevance for hit in hits), default=0)
    sure = [hit for hit in hits if hit.found and hit.relevance >= best - _NEAR_THE_BEST]

    def answer(tx: Tx) -> Result:
        chosen = sure or [hit for hit in hits if hit.maybe][:_MOST_CANDIDATES]
        # A button may have forgotten one while the search ran.
        left = set(tx.db.exec(select(Entry.id).where(col(Entry.id).in_([hit.entry.id for hit in chosen]))))
        shown = [hit for hit in chosen if hit.entry.id in left]
        found = bool(sure and shown)
        why.note_hits(tx, hits, shown)
        if open_question and not shown and tx.runtime.model:
            # The person was just told that the model is down. "I found nothing" would read as its answer.
            return Result()
        origins = _origins(tx, shown)
        text = _wording(tx, [hit.entry for hit in shown], origins, found=found)
        if open_question and not found and tx.runtime.model is None:
            text += "\n\n" + tx.t("memory.question_needs_model")
        again = Call.of(recall, query=query, everywhere=True)
        data = [
            {
                "text": clip(hit.entry.passage, 700),
                "date": tx.iso(hit.entry.at),
                "from": origins[hit.entry.id] or "user",
            }
            for hit in shown
        ]
        return Result(
            Reply(
                text,
                [[] if found or everywhere else look_elsewhere(tx, again)],
                about=[*(ref_of(hit.entry) for hit in shown), *([ASIDE] if everywhere else [])],
                numbered_from=1,
            ),
            data={"found": data} if found else {"found": [], "perhaps_unrelated": data},
            untrusted=any(hit.entry.untrusted for hit in shown),
        )

    return answer


def _origins(tx: Tx, hits: Sequence[Hit]) -> dict[str, str]:
    """The name of each hit's source, by entry id. It is empty for a memory."""
    material = [hit.entry for hit in hits if hit.entry.kind != KIND]
    names = ChainMap(*(tx.gather(Naming(tuple(map(ref_of, material)))) if material else ()))
    return {hit.entry.id: "" for hit in hits} | {
        entry.id: names.get(ref_of(entry)) or tx.t("memory.library") for entry in material
    }


def _wording(tx: Tx, shown: Sequence[Entry], origins: dict[str, str], *, found: bool) -> str:
    if not shown:
        return tx.t("memory.nothing_here", project=tx.project) if tx.project else tx.t("memory.nothing")
    links = {each.id: each.link for each in models.owned(tx, [entry.owner_id for entry in shown])}
    if found and len(shown) == 1:
        [entry] = shown
        origin = origins[entry.id]
        key = "in_source" if origin else "you_saved" if entry.untrusted or entry.speaker else "you_said"
        text = tx.t(f"memory.{key}", content=clip(entry.passage, 1500), day=tx.day(entry.at), source=origin)
        project = tx.t("projects.line", name=entry.project) if entry.project else ""
        return "\n".join(filter(None, (text, links.get(entry.owner_id), project)))
    lines = [
        line(
            tx,
            number,
            clip(entry.text, 400),
            source(tx, entry.at, entry.project, origins[entry.id], entry.speaker),
            links.get(entry.owner_id, ""),
        )
        for number, entry in enumerate(shown, 1)
    ]
    return "\n".join([tx.t("memory.found" if found else "memory.closest"), *lines])
