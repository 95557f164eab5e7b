"""Answers a question from a person's memories and other things, word for word, or says that nothing was found."""

from collections import ChainMap
from collections.abc import Sequence
from dataclasses import dataclass, replace

from sqlmodel import col, select

from core import projects
from core.llm.history import ASIDE
from core.memory import models
from core.memory.lookup import line, look_elsewhere, source
from core.memory.models import KIND, MemoryStatus
from core.memory.quotes import answering_sentence, said_line
from core.memory.tools import why
from core.search.answers import Verdict, check
from core.search.entries import Entry, passage
from core.search.finder import Search
from core.search.ports import Scope
from core.search.score import Hit
from core.store.messages import Message
from core.text import clip
from core.tools import Call, Choice, Context, Effect, Feature, Outcome, Reply, Result, Tx
from core.tools.events import Answered, Naming, Query
from core.understanding import holds
from core.understanding.classifier import classify

feature = Feature()

MOST_ANSWERS, _MOST_CANDIDATES = 5, 3
_NEAR_THE_BEST, _LIKELY_THEIRS = 0.2, 0.2
_FOUND = "found"


@dataclass(frozen=True)
class Answer:
    """An answer from outside the search."""

    lines: Sequence[str]
    about: Sequence[str] = ()
    sure: bool = True
    complete: bool = False
    """No search could add to it. If it is not sure either, its lines say what is missing."""
    numbered: bool = False
    untrusted: bool = False
    choices: Sequence[Choice] = ()


@dataclass
class Asking(Query[Answer]):
    """A question for the features whose things the search does not hold."""

    words: str
    last_resort: bool = False
    """It is asked again in this way when neither they nor the search had a sure answer."""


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
    _note(tx, "answer" if lines else "nothing")
    reply = Reply("\n".join(lines) or tx.t("memory.nothing"), about=[each.ref for each in (*memories, *current)])
    return Result(reply, untrusted=any(each.untrusted for each in (*memories, *current)))


@feature.tool(Effect.READ, topic="memory")
async def recall(ctx: Context, query: str, *, open_question: bool = False, everywhere: bool = False) -> Outcome:
    """Answer a question from the user's memories, library, reminders, events and lists."""
    own = [] if everywhere else await ctx.read(lambda tx: tx.gather(Asking(query)))
    if whole := next((each for each in own if each.complete), None):
        return lambda tx: _given(tx, [whole], "answer" if whole.sure else "candidates" if whole.about else "nothing")
    scope = Scope(ctx.person.id, projects=() if everywhere else projects.visible(ctx))
    hits = await ctx.use(Search).find(scope, projects.strip_project(ctx, query), MOST_ANSWERS, frame=ctx.frame)
    best = max((hit.relevance for hit in hits), default=0)
    sure = [hit for hit in hits if hit.found and hit.relevance >= best - _NEAR_THE_BEST]

    def answer(tx: Tx) -> Result:
        chosen = sure or [hit for hit in hits if hit.maybe][:_MOST_CANDIDATES]
        # A button may have forgotten one while the search ran.
        left = set(tx.db.exec(select(Entry.id).where(col(Entry.id).in_([hit.entry.id for hit in chosen]))))
        shown = [hit for hit in chosen if hit.entry.id in left]
        found, others = bool(sure and shown), tx.gather(Asking(query)) if own else []
        answers = [each for each in others if each.sure]
        if not (answers or found or everywhere):
            answers = tx.gather(Asking(query, last_resort=True))[:1]
        if answers:
            named = {ref for each in answers for ref in each.about}
            shown = [hit for hit in shown if found and hit.entry.kind == KIND and ref_of(hit.entry) not in named]
            shown = [hit for hit in shown if check(query, hit.entry.text) is Verdict.ANSWERS][:1]
            why.note_hits(tx, hits, shown)
            return _given(tx, [*(_as_answer(tx, hit.entry) for hit in shown), *answers], "answer")
        why.note_hits(tx, hits, shown)
        if open_question and not (shown or others) and tx.runtime.model:
            # The person was just told that the model is down. "I found nothing" would read as its answer.
            return Result()
        if shown or others or not open_question or _is_about_them(query):
            _note(tx, "answer" if found else "candidates" if shown or others else "nothing")
        near = [] if found else others
        return _from_search(tx, query, shown, near, found=found, open_question=open_question, everywhere=everywhere)

    return answer


def _is_about_them(question: str) -> bool:
    return holds("subject_word", question) or classify(question[:400])["memory.recall"] >= _LIKELY_THEIRS


def _note(tx: Tx, found: str) -> None:
    tx.trail[_FOUND] = found, tx.meter is not None


def _as_answer(tx: Tx, entry: Entry) -> Answer:
    said = said_line(tx, clip(entry.passage, 500), entry.at, saved=entry.untrusted)
    return Answer([said], [ref_of(entry)], untrusted=entry.untrusted)


def _given(tx: Tx, answers: Sequence[Answer], found: str) -> Result:
    _note(tx, found)
    lines, about = [text for each in answers for text in each.lines], [ref for each in answers for ref in each.about]
    why.note_refs(tx, about)
    numbered = 1 if answers[0].numbered else None
    reply = Reply("\n".join(lines), [each.choices for each in answers], about, numbered)
    return Result(reply, data={"found": lines, "refs": about}, untrusted=any(each.untrusted for each in answers))


def _from_search(
    tx: Tx,
    query: str,
    shown: Sequence[Hit],
    near: Sequence[Answer],
    *,
    found: bool,
    open_question: bool,
    everywhere: bool,
) -> Result:
    origins = _origins(tx, shown)
    text = _wording(tx, query, [hit.entry for hit in shown], origins, found=found)
    if lines := [each for answer in near for each in answer.lines]:
        numbered = (f"{number}. {each}" for number, each in enumerate(lines, len(shown) + 1))
        text = "\n".join([text if shown else tx.t("memory.closest"), *numbered])
    if open_question and not found and not lines and tx.runtime.model is None:
        text += "\n\n" + tx.t("memory.question_needs_model")
    again = Call.of(recall, query=query, everywhere=True)
    data: list[object] = [
        {"text": clip(hit.entry.passage, 700), "date": tx.iso(hit.entry.at), "from": origins[hit.entry.id] or "user"}
        for hit in shown
    ]
    about = [*(ref_of(hit.entry) for hit in shown), *(ref for each in near for ref in each.about)]
    return Result(
        Reply(
            text,
            [[] if found or everywhere else look_elsewhere(tx, again)],
            about=[*about, *([ASIDE] if everywhere else [])],
            numbered_from=1,
        ),
        data={"found": data} if found else {"found": [], "perhaps_unrelated": [*data, *lines]},
        untrusted=any(hit.entry.untrusted for hit in shown) or any(each.untrusted for each in near),
    )


@feature.on(Answered)
def _note_found(tx: Tx, event: Answered) -> None:
    found, by_model = tx.trail.get(_FOUND, ("", False))
    if found and (message := tx.db.get(Message, event.message.id)):
        message.extra = replace(message.extra, found=found)
        if not (by_model or message.intent or message.press):
            message.intent = "memory.recall"


def _origins(tx: Tx, hits: Sequence[Hit]) -> dict[str, str]:
    """The name of each hit's source, by entry id. It is empty for a memory."""
    material = [hit.entry for hit in hits if hit.entry.kind != KIND]
    names = ChainMap(*(tx.gather(Naming(tuple(map(ref_of, material)))) if material else ()))
    return {hit.entry.id: "" for hit in hits} | {
        entry.id: names.get(ref_of(entry)) or tx.t("memory.library") for entry in material
    }


def _wording(tx: Tx, query: str, shown: Sequence[Entry], origins: dict[str, str], *, found: bool) -> str:
    if not shown:
        return tx.t("memory.nothing_here", project=tx.project) if tx.project else tx.t("memory.nothing")
    links = {each.id: each.link for each in models.owned(tx, [entry.owner_id for entry in shown])}
    if found and len(shown) == 1:
        [entry] = shown
        origin = origins[entry.id]
        if origin:
            content = passage(entry.speaker, answering_sentence(query, entry.text))
            text = tx.t("memory.in_source", content=clip(content, 1500), day=tx.day(entry.at), source=origin)
        else:
            text = said_line(tx, clip(entry.passage, 1500), entry.at, saved=entry.untrusted or bool(entry.speaker))
        project = tx.t("projects.line", name=entry.project) if entry.project else ""
        return "\n".join(filter(None, (text, links.get(entry.owner_id), project)))
    lines = [
        line(
            tx,
            number,
            clip(answering_sentence(query, entry.text), 400),
            source(tx, entry.at, entry.project, origins[entry.id], entry.speaker),
            links.get(entry.owner_id, ""),
        )
        for number, entry in enumerate(shown, 1)
    ]
    return "\n".join([tx.t("memory.found" if found else "memory.closest"), *lines])
