"""Continues a draft, or a text that the person left unfinished."""

from sqlmodel import col, select

from core.drafts import models, render
from core.drafts.compose import gather, usable
from core.drafts.models import Body, Draft, DraftStep
from core.drafts.tools.draft import DRAFT_TIMEOUT, begin, complete, file_buttons, interrupted_draft, show_draft
from core.library import search
from core.library.models import AGENT, Source, SourceKind, clip, excerpt, one, owned, visible
from core.library.search import content_terms
from core.search.words import terms
from core.tools import Call, Choice, Context, Effect, Feature, Outcome, Reply, Result, Tx

feature = Feature()

_MOST_CANDIDATES = 5
_LONGEST_OWN_TEXT = 200_000


def _unfinished(tx: Tx) -> list[Source]:
    """The person's own texts that look unfinished, and that no draft continues yet."""
    taken = select(Draft.continues).where(Draft.person_id == tx.person.id)
    own = select(Source).where(*visible(tx), col(Source.unfinished), col(Source.id).not_in(taken))
    return list(tx.db.exec(own.where(Source.author != AGENT).order_by(col(Source.at).desc()).limit(_MOST_CANDIDATES)))


def _named(tx: Tx, words: str, found: list[search.Excerpt]) -> tuple[list[Draft], list[Source]]:
    wanted = content_terms(words)
    fitting = [d for d in models.recent(tx) if wanted and len(wanted.intersection(terms(d.topic))) * 2 >= len(wanted)]
    fitting = [each for each in fitting if each.step != DraftStep.SAVED] or fitting[:1]
    hit = owned(tx, [each.ref.partition(":")[2] for each in found if each.evidence]).values()
    taken = {each.continues for each in fitting}
    written = (each for each in hit if each.kind in (SourceKind.NOTE, SourceKind.FILE))
    own = [each for each in written if not each.link and each.id not in taken]
    return fitting, [each for each in own if each.unfinished] or ([] if fitting else own)


@feature.tool(Effect.REVERSIBLE, topic="drafts", timeout=DRAFT_TIMEOUT)
async def continue_draft(ctx: Context, words: str = "") -> Outcome:
    """Go on with a draft, or with the user's own unfinished text."""
    if id := await ctx.read(interrupted_draft):
        return await complete(ctx, id, account=True)
    if content_terms(search.pattern("vague").sub(" ", words)):
        request, found = await search.find_passages(ctx, words)
        ours, theirs = await ctx.read(lambda tx: _named(tx, request.words, found))
    else:
        latest = await ctx.read(models.recent)
        ours = ([each for each in latest[:1] if each.step == DraftStep.SAVED] or latest)[:1]
        theirs = [] if ours else await ctx.read(_unfinished)
    if len(ours) == 1 and not (words and theirs):
        return Call.of(resume_draft, id=ours[0].id)
    if not ours and len(theirs) == 1 and theirs[0].unfinished:
        return Call.of(continue_text, id=theirs[0].id)
    if not (ours or theirs):
        return Result(Reply(ctx.t("drafts.nothing_to_continue")))
    return lambda tx: _candidates(tx, ours[:_MOST_CANDIDATES], theirs[:_MOST_CANDIDATES])


def _candidates(tx: Tx, ours: list[Draft], theirs: list[Source]) -> Result:
    options = [(render.title(tx, d), d.updated_at, Call.of(resume_draft, id=d.id)) for d in ours]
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
    return lambda tx: _account_of_saved(tx, models.one(tx, id))


def _account_of_saved(tx: Tx, draft: Draft) -> Result:
    body = models.body_of(tx, draft)
    lines = [render.progress(tx, draft, body), tx.t("drafts.still_open"), *(f"• {x}" for x in render.gaps(tx, body))]
    show = Choice(tx.t("drafts.show"), "open", Call.of(show_draft, id=draft.id), keep=True)
    others = [(d.topic, Call.of(resume_draft, id=d.id)) for d in models.recent(tx) if d.step != DraftStep.SAVED]
    others += [(each.title, Call.of(continue_text, id=each.id)) for each in _unfinished(tx)]
    rows = [
        [Choice(tx.t("drafts.go_on_with", title=clip(title, 28)), "pick", call, True)] for title, call in others[:3]
    ]
    text = "\n".join([*lines, "", tx.t("drafts.go_on_hint")])
    return Result(Reply(text, [[show, *file_buttons(tx, draft)], *rows], about=[draft.ref]), untrusted=True)


@feature.tool(Effect.REVERSIBLE, timeout=DRAFT_TIMEOUT)
async def continue_text(ctx: Context, id: str) -> Outcome:
    def load(tx: Tx) -> tuple[Source, str, str | None]:
        source = one(tx, id)
        started = next((d.id for d in models.recent(tx) if d.continues == id and d.step != DraftStep.SAVED), None)
        return source, excerpt(tx.db, id, source.version, 0, _LONGEST_OWN_TEXT).strip(), started

    source, text, started = await ctx.read(load)
    if started:
        return Call.of(resume_draft, id=started)
    request, found = await search.find_passages(ctx, source.title, any_time=True)
    # A title such as "Untitled" finds nothing, so also search for the text's last words.
    found += (await search.find_passages(ctx, text[-120:], any_time=True))[1]

    def compose(tx: Tx) -> str:
        body = Body(own=[text], dropped=[source.ref])
        gather(tx, body, request.words, usable([each for each in found if each.ref != source.ref]))
        draft = begin(tx, None, source.title, body)
        draft.continues = id
        return draft.id

    return await complete(ctx, await ctx.write(compose), account=True)
