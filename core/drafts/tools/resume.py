"""Continues a draft, or a text that the person left unfinished."""

import re

from sqlmodel import col, select

from core.drafts import compose, models, render, selection, todos
from core.drafts.likeness import key_words
from core.drafts.material import spare
from core.drafts.models import Body, Draft, DraftStep
from core.drafts.tools.draft import DRAFT_TIMEOUT, begin, complete, file_buttons, in_view, interrupted_draft, show_draft
from core.library import search
from core.library.claims import claims, without_todos
from core.library.models import AGENT, Source, SourceKind, clip, excerpt, one, owned, visible
from core.library.search import content_terms
from core.search.words import terms
from core.tools import Call, Choice, Context, Effect, Feature, Outcome, Reply, Result, Tx
from core.understanding.templates import holds, strip

feature = Feature()

_MOST_CANDIDATES, _MOST_BESIDE_A_TEXT = 5, 6
_LONGEST_OWN_TEXT = 200_000


def _unfinished(tx: Tx) -> list[Source]:
    """The person's own texts that look unfinished, and that no draft continues yet."""
    taken = select(Draft.continues).where(Draft.person_id == tx.person.id)
    own = select(Source).where(*visible(tx), col(Source.unfinished), col(Source.id).not_in(taken))
    return list(tx.db.exec(own.where(Source.author != AGENT).order_by(col(Source.at).desc()).limit(_MOST_CANDIDATES)))


def is_unfinished_text(tx: Tx, words: str) -> bool:
    """Whether the words are all in the title or the file name of a text that the person left unfinished."""
    own = select(Source.title, Source.name).where(*visible(tx), col(Source.unfinished)).limit(200)
    return any(key_words(words) <= set(terms(f"{title} {name}")) for title, name in tx.db.exec(own))


def _latest(tx: Tx) -> tuple[list[Draft], list[Source]]:
    """The latest draft or, if there is none or the message speaks of one, the texts that the person left unfinished."""
    latest = models.recent(tx)[:1]
    names_a_text = bool(tx.message) and holds("left_unfinished", tx.message.text if tx.message else "")
    if names_a_text:
        latest = [each for each in models.recent(tx) if each.continues][:1] or latest
    theirs = _unfinished(tx) if not latest or (names_a_text and not latest[0].continues) else []
    return [] if theirs else latest, theirs


def _named(tx: Tx, words: str, found: list[search.Excerpt]) -> tuple[list[Draft], list[Source]]:
    wanted = content_terms(words)
    fitting = [d for d in models.recent(tx) if wanted and len(wanted.intersection(terms(d.topic))) * 2 >= len(wanted)]
    fitting = [each for each in fitting if each.step != DraftStep.SAVED] or fitting[:1]
    hit = owned(tx, [each.ref.partition(":")[2] for each in found if each.evidence]).values()
    sure = {each.ref for each in found if each.sure}
    taken = {each.continues for each in fitting}
    written = (each for each in hit if each.kind in (SourceKind.NOTE, SourceKind.FILE))
    own = [each for each in written if not each.link and each.id not in taken]
    # "The piece that I started" is the person's own, and not a draft that was made here on the same subject.
    begun_there = is_unfinished_text(tx, words) or (tx.message and holds("left_unfinished", tx.message.text))
    if begun_there and any(each.unfinished for each in own):
        fitting = [each for each in fitting if each.continues]
    if begun := [d for d in models.recent(tx) if d.continues in {each.id for each in own[:1]}]:
        return begun[:1], []
    return fitting, [each for each in own if each.unfinished] or [
        each for each in own if each.ref in sure and not fitting
    ]


@feature.tool(Effect.REVERSIBLE, topic="drafts", timeout=DRAFT_TIMEOUT)
async def continue_draft(ctx: Context, words: str = "") -> Outcome:
    """Go on with a draft, or with the user's own unfinished text."""
    if id := await ctx.read(interrupted_draft):
        return await complete(ctx, id, account=True)
    if content_terms(search.pattern("vague").sub(" ", words)):
        request, found = await search.find_passages(ctx, words)
        ours, theirs = await ctx.read(lambda tx: _named(tx, request.words, found))
        if not (ours or any(each.unfinished for each in theirs)) and any(others := await ctx.read(_latest)):
            begun = ctx.message is not None and holds("left_unfinished", ctx.message.text)
            if not (begun and len(others[1]) == 1):
                return lambda tx: _candidates(tx, others[0], [*theirs, *others[1]][:_MOST_CANDIDATES])
            ours, theirs = others
    else:
        ours, theirs = await ctx.read(_latest)
    if len(ours) == 1 and not theirs:
        return Call.of(resume_draft, id=ours[0].id)
    if not ours and len(theirs) == 1 and theirs[0].unfinished:
        return Call.of(continue_text, id=theirs[0].id)
    if not (ours or theirs):
        return Result(Reply(ctx.t("drafts.nothing_to_continue")))
    return lambda tx: _candidates(tx, ours[:_MOST_CANDIDATES], theirs[:_MOST_CANDIDATES])


def _candidates(tx: Tx, ours: list[Draft], theirs: list[Source]) -> Result:
    options = [(render.title(tx, d, models.body_of(tx, d)), d.updated_at, Call.of(resume_draft, id=d.id)) for d in ours]
    options += [(each.title, each.at, Call.of(continue_text, id=each.id)) for each in theirs]
    lines = [f"{number}. {title} · {tx.day(at)}" for number, (title, at, _) in enumerate(options, 1)]
    buttons = [[Choice(f"{n}. {clip(title, 36)}", "pick", call, True)] for n, (title, _, call) in enumerate(options, 1)]
    return Result(Reply("\n".join([tx.t("drafts.which"), *lines]), buttons), untrusted=True)


@feature.tool(Effect.REVERSIBLE, timeout=DRAFT_TIMEOUT)
async def resume_draft(ctx: Context, id: str) -> Outcome:
    def wake(tx: Tx) -> Draft:
        draft = models.one(tx, id)
        if draft.step == DraftStep.STOPPED and draft.call_id != tx.call_id:
            draft.step, draft.call_id = DraftStep.ANALYSING, tx.call_id
        return draft

    if (await ctx.write(wake)).step != DraftStep.SAVED:
        return await complete(ctx, id, account=True)
    return lambda tx: _account(tx, models.one(tx, id))


@feature.tool(Effect.READ)
def draft_status(tx: Tx, gaps: bool = False) -> Result | Call:
    """Where the draft in view or the latest one stands, or only what it lacks."""
    if (draft := in_view(tx) or next(iter(models.recent(tx)), None)) is None:
        return Call.of(continue_draft)
    if not gaps:
        return _account(tx, draft)
    body = models.body_of(tx, draft)
    lines = render.gaps(tx, body) or [tx.t("drafts.no_gaps")]
    text = render.listed(tx.t("drafts.open_in", topic=draft.topic), lines)
    return Result(Reply(text, about=[*body.sources, draft.ref]), untrusted=True)


def _account(tx: Tx, draft: Draft) -> Result:
    body = models.body_of(tx, draft)
    show = Choice(tx.t("drafts.show"), "open", Call.of(show_draft, id=draft.id), keep=True)
    unsaved = [d for d in models.recent(tx) if d.step != DraftStep.SAVED and d.id != draft.id]
    others = [(d.topic, Call.of(resume_draft, id=d.id)) for d in unsaved]
    others += [(each.title, Call.of(continue_text, id=each.id)) for each in _unfinished(tx)]
    rows = [
        [Choice(tx.t("drafts.go_on_with", title=clip(title, 28)), "pick", call, True)] for title, call in others[:3]
    ]
    text = f"{render.progress(tx, draft, body)}\n\n{tx.t('drafts.go_on_hint')}"
    return Result(
        Reply(text, [[show, *file_buttons(tx, draft)], *rows], about=[*body.sources, draft.ref]), untrusted=True
    )


@feature.tool(Effect.REVERSIBLE, timeout=DRAFT_TIMEOUT)
async def continue_text(ctx: Context, id: str) -> Outcome:
    def load(tx: Tx) -> tuple[Source, str, str | None]:
        source = one(tx, id)
        started = next((d.id for d in models.recent(tx) if d.continues == id and d.step != DraftStep.SAVED), None)
        return source, excerpt(tx.db, id, source.version, 0, _LONGEST_OWN_TEXT).strip(), started

    source, text, started = await ctx.read(load)
    if started:
        return Call.of(resume_draft, id=started)
    own = without_todos(text) or text
    said = [own[start:stop] for start, stop in claims(own, source.title)]
    heading = re.search(r"^# +(.+)", own[:200], re.MULTILINE)
    topic = heading[1] if heading else strip(source.title, "draft_label", "draft_label") or source.title
    request, found = await search.find_passages(ctx, f"{topic} {' '.join(said[:1])}"[:200], any_time=True)
    found = [each for each in found if each.ref != source.ref]
    related = await selection.on_subject(ctx, request, found, "\n".join([topic, *said]), source.ref)
    words = " ".join([topic, *said[:3]])[:300]
    body = Body(own=[own], own_first=1, dropped=[source.ref])
    if (question := todos.first_question(own, related)) and body.add(question):
        body.first_question = question
    await todos.look_up(ctx, body, text, source.ref, related)
    await todos.look_up_the_break(ctx, body, own, related)
    rest = [each for each in related if each.ref not in body.sources and not each.doubtful]
    rest = rest[: max(_MOST_BESIDE_A_TEXT - len(body.sources), 2)]
    compose.add_quotes(body, await compose.ranked_quotes(ctx, words, rest), 1 if len(rest) > 2 else 2)

    def store(tx: Tx) -> str:
        compose.note_gaps(tx, body, "", related, found)
        compose.recheck(tx, body)
        draft = begin(tx, None, topic, body, {"spare": spare(related, body.sources)})
        draft.continues = id
        return draft.id

    return await complete(ctx, await ctx.write(store))
