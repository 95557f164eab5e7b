"""Giving back what was kept, word for word, or saying that there is nothing."""

from collections.abc import Sequence

from sqlmodel import col, func, select

from core import locale
from core.memory import records
from core.memory.records import KIND, Memory, Status, clip, feature
from core.search.entries import Entry
from core.search.finder import Hit, Search
from core.search.ports import Scope
from core.search.ranking import FOUND, MAYBE
from core.tools import Call, Choice, Context, Effect, Note, Outcome, Reply, Result, Runtime, Tx

_PAGE = 10
_MOST_ANSWERS, _MOST_CANDIDATES = 5, 3
_NEAR_THE_BEST = 0.2


@feature.background()
async def _index(runtime: Runtime) -> None:
    await runtime.use(Search).run()


async def _search(ctx: Context, text: str) -> list[Hit]:
    hits = await ctx.use(Search).find(Scope(ctx.person.id, projects=records.projects(ctx)), text, _MOST_ANSWERS)
    return [hit for hit in hits if hit.relevance >= MAYBE]


def _ref(entry: Entry) -> str:
    return f"{entry.kind}:{entry.owner_id}"


def _source(ctx: Context, day: str, author: str) -> str:
    return ctx.t("memory.source", author=author, day=day) if author else day


def listing(tx: Tx, heading: str, memories: Sequence[Memory], first: int = 1) -> str:
    lines = [
        _line(
            tx,
            number,
            clip(memory.content),
            _source(tx, tx.day(memory.created_at), memory.author),
            memory.link,
        )
        for number, memory in enumerate(memories, first)
    ]
    return "\n".join([heading, *lines])


def _line(ctx: Context, number: int, content: str, source: str, link: str) -> str:
    return f"{ctx.t('memory.line', number=number, content=content, source=source)}\n{link}".strip()


@feature.tool(Effect.READ, topic="memory")
async def recall(ctx: Context, query: str, *, open_question: bool = False) -> Outcome:
    """Search what the user has told you or saved."""
    hits = await _search(ctx, query)
    sure = [hit for hit in hits if hit.relevance >= max(FOUND, max(each.relevance for each in hits) - _NEAR_THE_BEST)]

    def answer(tx: Tx) -> Result:
        shown = [hit.entry for hit in sure or hits[:_MOST_CANDIDATES]]
        memories = {memory.id: memory for memory in records.owned(tx, [entry.owner_id for entry in shown])}
        # A button may have forgotten one while the search ran.
        shown = [entry for entry in shown if entry.kind != KIND or entry.owner_id in memories]
        found = bool(sure and shown)
        for memory in memories.values() if found else ():
            memory.accessed_at, memory.access_count = tx.now, memory.access_count + 1
        text = _wording(tx, shown, {id: memory.link for id, memory in memories.items()}, found=found)
        if open_question and not found and tx.runtime.model is None:
            text += "\n\n" + tx.t("memory.question_needs_model")
        data = [{"text": clip(entry.passage, 1000), "date": tx.iso(entry.at)} for entry in shown]
        return Result(
            Reply(text, about=[_ref(entry) for entry in shown], numbered_from=1),
            data={"found": data} if found else {"found": [], "perhaps_unrelated": data},
            marked=any(entry.outside for entry in shown),
        )

    return answer


def _wording(tx: Tx, shown: Sequence[Entry], links: dict[str, str], *, found: bool) -> str:
    if not shown:
        return tx.t("memory.nothing")
    if found and len(shown) == 1:
        [entry] = shown
        key = "memory.you_saved" if entry.outside or entry.speaker or entry.kind != KIND else "memory.you_said"
        text = tx.t(key, content=clip(entry.passage, 3000), day=tx.day(entry.at))
        return f"{text}\n{links.get(entry.owner_id, '')}".strip()
    lines = [
        _line(tx, number, clip(e.text, 500), _source(tx, tx.day(e.at), e.speaker), links.get(e.owner_id, ""))
        for number, e in enumerate(shown, 1)
    ]
    return "\n".join([tx.t("memory.found" if found else "memory.closest"), *lines])


@feature.informs()
async def _recalled(ctx: Context, text: str) -> list[Note]:
    return [
        Note(
            f"Saved {entry.at.astimezone(ctx.zone):%Y-%m-%d}, may be relevant: {clip(entry.passage, 500)}",
            entry.outside,
            (_ref(entry),),
        )
        for entry in (hit.entry for hit in await _search(ctx, text))
    ]


@feature.tool(Effect.READ, topic="memory")
def list_memories(tx: Tx, page: int = 1) -> Result:
    """List the user's memories, newest first."""
    mine = (
        Memory.person_id == tx.person.id,
        Memory.status == Status.ACTIVE,
        col(Memory.project).in_(records.projects(tx)),
    )
    count = tx.db.exec(select(func.count()).select_from(Memory).where(*mine)).one()
    if not count:
        return Result(Reply(tx.t("memory.none_yet")))
    last = (count - 1) // _PAGE + 1
    page = min(max(page, 1), last)
    skip = (page - 1) * _PAGE
    newest = select(Memory).where(*mine).order_by(col(Memory.position).desc())
    memories = tx.db.exec(newest.offset(skip).limit(_PAGE)).all()
    text = listing(tx, tx.t("memory.list", count=count), memories, skip + 1)
    turns = [
        Choice(tx.t(f"common.{action}"), action, Call("list_memories", {"page": to}))
        for action, to in (("previous", page - 1), ("next", page + 1))
        if 1 <= to <= last
    ]
    reply = Reply(
        f"{text}\n\n{tx.t('memory.list_hint', number=skip + 1)}",
        [turns],
        about=[memory.ref for memory in memories],
        numbered_from=skip + 1,
    )
    return Result(reply, marked=any(memory.outside for memory in memories))


@feature.command("memories", "memory.help_memories")
def _memories_command(tx: Tx, words: str) -> Call:
    if words.isdecimal() and len(words) < 3:
        return Call("list_memories", {"page": int(words)}, "memory.list")
    return Call("recall", {"query": words}, "memory.recall") if words else Call("list_memories", {}, "memory.list")


@feature.phrase(60)
def _recall_phrase(tx: Tx, text: str) -> Call | None:
    if locale.hear("memory.list", text) is not None:
        return Call("list_memories", {}, "memory.list")
    heard = locale.hear("memory.recall", text)
    if heard is None or locale.hear("memory.this", heard["query"]) is not None:
        return None
    return Call("recall", {"query": heard["query"]}, "memory.recall")
