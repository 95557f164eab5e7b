"""Giving back what was kept, word for word, or saying that there is nothing."""

from collections import ChainMap
from collections.abc import Sequence

from sqlmodel import col, select

from core import locale, projects
from core.conversation.history import ASIDE
from core.memory import records, statements, why
from core.memory.listing import line, look_elsewhere, source
from core.memory.records import KIND, Memory, Status, clip, feature
from core.search.entries import Entry
from core.search.finder import Hit, Search
from core.search.ports import Scope
from core.search.words import query_terms, terms
from core.tools import Call, Context, Effect, Outcome, Reply, Result, Runtime, Tx
from core.tools.events import Naming

MOST_ANSWERS, _MOST_CANDIDATES = 5, 3
_NEAR_THE_BEST = 0.2
_ASKED_OF_THE_PROFILE = ("name", "agent_name", "home", "employer")


@feature.background()
async def _index(runtime: Runtime) -> None:
    await runtime.use(Search).run()


def ref_of(entry: Entry) -> str:
    return f"{entry.kind}:{entry.owner_id}"


def _attribute_asked(question: str) -> str:
    return next((each for each in _ASKED_OF_THE_PROFILE if statements.says(f"asks_{each}", question)), "")


def _about_the_past(question: str) -> str:
    """ "Where did I live before?" without its "before", or nothing."""
    heard = locale.hear("statements.earlier", question[:200])
    return heard["rest"] + heard.get("more", "") if heard else ""


def earlier_versions(tx: Tx, question: str) -> list[Memory]:
    """Superseded facts are in no index, so that they can never be taken for current ones."""
    if not (asked := _about_the_past(question)):
        return []
    old = records.in_sight(tx, Status.SUPERSEDED)
    if attribute := _attribute_asked(asked):
        return list(tx.db.exec(old.where(Memory.attribute == attribute).limit(MOST_ANSWERS)))
    named = [word for word in asked.split() if not statements.says("earlier_word", word)]
    wanted = set(query_terms(" ".join(named)))
    held = [(len(wanted & set(terms(each.content))), each) for each in tx.db.exec(old)]
    best = max((count for count, _ in held), default=0)
    return [each for count, each in held if count == best and count > len(wanted) / 2][:MOST_ANSWERS]


def _exact_answer(tx: Tx, question: str) -> Call | None:
    """What needs no search: the profile, and what a fact was before."""
    if old := earlier_versions(tx, question):
        return Call("tell_memories", {"ids": [each.id for each in old]}, "memory.recall")
    if attribute := _attribute_asked(question[:100]):
        current = records.in_use(tx, Memory.attribute == attribute)
        if current:
            return Call("tell_memories", {"ids": [each.id for each in current[:MOST_ANSWERS]]}, "memory.recall")
    return None


@feature.tool(Effect.READ)
def tell_memories(tx: Tx, ids: list[str]) -> Result:
    memories, lines = records.owned(tx, ids), []
    for memory in memories:
        said = {"content": clip(memory.content, 500), "day": tx.day(memory.created_at)}
        until = memory.ended_at if memory.status == Status.SUPERSEDED else None
        if until:
            lines.append(tx.t("memory.said_until", until=tx.day(until), **said))
        elif memory.attribute == "agent_name":
            lines.append(tx.t("memory.is_agent_name", name=memory.value))
        else:
            lines.append(tx.t("memory.you_said", **said))
    successors = records.owned(tx, [memory.superseded_by for memory in memories])
    current = [each for each in successors if each.status == Status.ACTIVE]
    lines += [tx.t("memory.and_now", content=clip(each.content, 500)) for each in current]
    why.note_exact(tx, memories)
    reply = Reply("\n".join(lines) or tx.t("memory.nothing"), about=[each.ref for each in (*memories, *current)])
    return Result(reply, marked=any(each.outside for each in (*memories, *current)))


@feature.tool(Effect.READ, topic="memory")
async def recall(ctx: Context, query: str, *, open_question: bool = False, everywhere: bool = False) -> Outcome:
    """Search what the user has told you or saved."""
    scope = Scope(ctx.person.id, projects=() if everywhere else projects.visible(ctx))
    hits = await ctx.use(Search).find(scope, projects.unnamed(ctx, query), MOST_ANSWERS, frame=ctx.frame)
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
            # The model is away and the person has been told. "I found nothing" would read as its answer.
            return Result()
        origins = _origins(tx, shown)
        text = _wording(tx, [hit.entry for hit in shown], origins, found=found)
        if open_question and not found and tx.runtime.model is None:
            text += "\n\n" + tx.t("memory.question_needs_model")
        again = Call("recall", {"query": query, "everywhere": True})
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
            marked=any(hit.entry.outside for hit in shown),
        )

    return answer


def _origins(tx: Tx, hits: Sequence[Hit]) -> dict[str, str]:
    """By entry: where material comes from. It is empty for a memory."""
    material = [hit.entry for hit in hits if hit.entry.kind != KIND]
    names = ChainMap(*(tx.gather(Naming(tuple(map(ref_of, material)))) if material else ()))
    return {hit.entry.id: "" for hit in hits} | {
        entry.id: names.get(ref_of(entry)) or tx.t("memory.library") for entry in material
    }


def _wording(tx: Tx, shown: Sequence[Entry], origins: dict[str, str], *, found: bool) -> str:
    if not shown:
        return tx.t("memory.nothing_here", project=tx.project) if tx.project else tx.t("memory.nothing")
    links = {each.id: each.link for each in records.owned(tx, [entry.owner_id for entry in shown])}
    if found and len(shown) == 1:
        [entry] = shown
        origin = origins[entry.id]
        key = "in_source" if origin else "you_saved" if entry.outside or entry.speaker else "you_said"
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


def hear_recall(tx: Tx, text: str) -> Call | None:
    if len(text) <= 200 and (exact := _exact_answer(tx, text)):
        return exact
    heard = locale.hear("memory.recall", text)
    if heard is None or locale.hear("memory.this", heard["query"]) is not None:
        return None
    query = f"{heard.get('when', '')} {heard['query']}".strip()
    return _exact_answer(tx, query) or Call("recall", {"query": query}, "memory.recall")
