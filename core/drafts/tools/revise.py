"""Revises a draft from chat instructions. Each new version keeps the person's sentences and is checked again."""

from collections.abc import Sequence

from core.drafts import compose, corrections, models, readings, selection
from core.drafts.likeness import held, key_terms, key_words
from core.drafts.models import Body, Draft
from core.drafts.prose import calls_allowed
from core.drafts.revisions import RevisionRequest, read_revision
from core.drafts.tools.draft import DRAFT_TIMEOUT, begin, complete, in_view, interrupted_draft
from core.library import models as sources
from core.library import search
from core.library.citations import Citation, name_of, quoted
from core.library.models import clip
from core.library.tools.sources import in_rows, number_in
from core.search.words import terms
from core.tools import Call, Choice, Context, Effect, Feature, Outcome, Problem, Reply, Result, Tx
from core.understanding.templates import remove

feature = Feature()

_MOST_OFFERED, _MOST_WISHES = 6, 6


def source_meant(tx: Tx, body: Body, which: str) -> str | None:
    """The one source with this number, with these words in its name, or else in its quotes or its text."""
    if (number := number_in(which)) is not None:
        refs = body.sources
        return refs[number - 1 if number > 0 else -1] if refs and number != 0 and number <= len(refs) else None
    wanted = key_words(remove("part_of_a_draft", which)) or key_terms(which)
    read = readings.read_all(tx, body.sources)
    owned = sources.owned(tx, [ref.partition(":")[2] for ref in body.sources]).values()
    names = {each.ref: f"{each.name} {each.title} {each.author}" for each in owned}
    names = {each.ref: f"{names.get(each.ref, '')} {each.author} {each.passages[0].speaker}" for each in read}
    quotes = {ref: " ".join(each.quote for each in body.quotes_of(ref)) for ref in body.sources}
    for said in (names, quotes, {each.ref: each.text for each in read}):
        shares = {ref: len(held(wanted, terms(text))) / len(wanted) for ref, text in said.items() if wanted}
        best = [ref for ref, share in shares.items() if share == max(shares.values()) and share >= 0.5]
        if len(best) == 1 and (shares[best[0]] == 1 or said is names):
            return best[0]
    return None


def corrected_quotes(tx: Tx, body: Body, correction: str) -> list[Citation]:
    """The sentences that a correction may mean: among the quotes, or else anywhere in the draft's sources."""
    read = (readings.read(tx, ref, correction) for ref in body.sources)
    everywhere = corrections.meant(correction, [claim for each in read if each for claim in each.claims])
    quoted = [each for each in everywhere if any(map(each.overlaps, body.citations))]
    return quoted or everywhere or corrections.meant(correction, body.citations)


def _key(quote: Citation) -> str:
    return f"{quote.source}@{quote.start}"


def _ask_which(tx: Tx, draft: Draft, body: Body, instruction: str, quotes: Sequence[Citation]) -> Result:
    def pick(label: str, some: Sequence[Citation]) -> Choice:
        return Choice(label, "pick", Call.of(revise_draft, instruction, id=draft.id, quotes=list(map(_key, some))))

    lines = [f"{n}. {name_of(tx, each)}\n{quoted(tx, clip(each.quote))}" for n, each in enumerate(quotes, 1)]
    buttons = [*(pick(str(n), [each]) for n, each in enumerate(quotes, 1)), pick(tx.t("drafts.all_of_them"), quotes)]
    text = "\n\n".join([tx.t("drafts.which_quote"), *lines])
    asks = Call.unchecked(revise_draft, instruction=instruction, id=draft.id, quotes=list(map(_key, quotes)))
    return Result(Reply(text, in_rows(buttons), about=[*body.sources, draft.ref], asks=asks), untrusted=True)


def _sources_meant(tx: Tx, body: Body, names: Sequence[str]) -> list[str]:
    meant = {which: source_meant(tx, body, which) for which in names}
    # "Drop the last paragraph" names no source, and is left to the model.
    unknown = [x for x, ref in meant.items() if not ref and not (calls_allowed(tx) and number_in(x) is None)]
    if unknown:
        raise Problem(tx.t("drafts.no_such_source", which=unknown[0], count=len(body.sources)))
    return [ref for ref in meant.values() if ref]


def _drop(body: Body, refs: Sequence[str]) -> None:
    body.dropped += refs
    body.keep([each for each in body.citations if each.source not in body.dropped])
    body.doubts = [doubt for doubt in body.doubts if not set(doubt.sources) & set(body.dropped)]


async def _best_for(ctx: Context, words: str, body: Body) -> Citation | None:
    """The sentence that the words describe, from the draft's own sources if they have it."""
    found = [each for each in (await search.find_passages(ctx, words))[1] if each.sure or each.ref in body.sources]
    read = await selection.candidates(ctx, words, found, 4)
    scored = [(len(key_terms(words) & key_terms(c.quote)), each.in_context(c)) for each in read for c in each.claims]
    shared, best = max(scored, key=lambda each: each[0], default=(0, None))
    return best if shared else None


def _add_own(body: Body, revision: RevisionRequest) -> None:
    if revision.own and revision.own not in body.own:
        # In an outline, a text that is being continued goes on with the new sentence.
        follows = bool(body.own_first) and not body.points
        body.own.insert(0 if revision.own_first else len(body.own), revision.own)
        body.own_first += revision.own_first or (follows and body.own_first == len(body.own) - 1)


@feature.tool(Effect.REVERSIBLE, topic="drafts", timeout=DRAFT_TIMEOUT)
async def revise_draft(ctx: Context, instruction: str, *, id: str = "", quotes: Sequence[str] = ()) -> Outcome:
    """Revise the latest draft. Pass the user's words unchanged."""
    if resumed := await ctx.read(interrupted_draft):
        return await complete(ctx, resumed, changes=True)
    revision = read_revision(instruction)
    typed = instruction if quotes else ctx.message.text if ctx.message else ""
    # A model may pass on the person's sentences, but cannot write them.
    revision.own, revision.correction = (each if each in typed else "" for each in (revision.own, revision.correction))
    if revision.unread and not calls_allowed(ctx):
        raise Problem(ctx.t("drafts.needs_model", words=clip(revision.unread[0], 80)))

    def load(tx: Tx) -> tuple[Draft, Body, list[str], list[readings.Reading], list[Citation]]:
        draft = models.one(tx, id) if id else in_view(tx) or next(iter(models.recent(tx)), None)
        if draft is None:
            raise Problem(tx.t("drafts.none_yet"))
        body = models.body_of(tx, draft)
        if revision.length and not revision.lead:
            revision.longer = revision.length > compose.length_of(body) and not revision.shorter
            revision.shorter = not revision.longer
        dropped = _sources_meant(tx, body, revision.drop)
        deepen = body.sources if revision.longer else _sources_meant(tx, body, revision.deepen)
        read = list(filter(None, (readings.read(tx, ref, draft.topic) for ref in deepen)))
        wrong = corrected_quotes(tx, body, revision.correction) if revision.correction else []
        return draft, body, dropped, read, [each for each in wrong if not quotes or _key(each) in quotes]

    draft, shown, dropped, read, wrong = await ctx.read(load)
    if len(wrong) > 1 and not quotes:
        return lambda tx: _ask_which(tx, draft, shown, instruction, wrong[:_MOST_OFFERED])
    if revision.correction and not wrong and not (shown.points and calls_allowed(ctx)):
        raise Problem(ctx.t("drafts.no_such_quote"))
    more = [(await compose.ranked_quotes(ctx, draft.topic, read), 1 if revision.longer else 2)] if read else []
    for words in revision.cover[:3]:
        about = await selection.on_subject(ctx, *await search.find_passages(ctx, words))
        more.append((await compose.ranked_quotes(ctx, words, about[:2]), 2))

    leading = await _best_for(ctx, revision.lead, shown) if revision.lead else None
    if revision.lead and not leading and not calls_allowed(ctx):
        raise Problem(ctx.t("drafts.unchanged"))

    def revise(tx: Tx) -> str:
        current = models.one(tx, draft.id)
        body = models.body_of(tx, current)
        before = body.model_copy(deep=True)
        _drop(body, dropped)
        earlier = body.points
        for each in wrong:
            corrections.remember(tx, revision.correction, each)
            body.add(each)
        _add_own(body, revision)
        for ranked, count in more:
            compose.add_quotes(body, ranked, count)
        if leading:
            body.add(leading)
            body.citations.sort(key=lambda each: each.source != leading.source)
            body.opening = leading
        compose.recheck(tx, body)
        only_own = revision == RevisionRequest(revision.own, revision.own_first) and bool(revision.own)
        rewrite = bool(calls_allowed(tx)) and not only_own
        now = compose.length_of(before)
        length = revision.length or (now // 2 if revision.halve else 0)
        if revision.shorter and not rewrite:
            compose.shorten(body, length)
        if body == before and not rewrite:
            raise Problem(tx.t("drafts.shortest" if revision.shorter else "drafts.unchanged"))
        if (
            revision.unread
            or revision.shorter
            or revision.longer
            or revision.cover
            or revision.lead
            or revision.correction
        ):
            body.wishes = [*body.wishes, clip(instruction, 300)][-_MOST_WISHES:]
        # The numbers of the sources have changed by the time that the model sees the wish.
        wish = instruction[:1000] if not dropped else _after_dropping(revision)
        if earlier and (length or revision.shorter):
            wish += f"\nIt has {now} words (or Chinese characters). Aim at {length or 2 * now // 3}."
        elif earlier and not (revision.longer or revision.cover or revision.deepen or revision.unread):
            wish += "\nDo not make it longer."
        kept = [p for p in earlier if p in body.points or any(map(body.correction_of, p.rests_on))]
        work = {"wish": wish, "order": before.sources, "earlier": [each.model_dump(mode="json") for each in kept]}
        return begin(tx, current, current.topic, body, work if rewrite else None).id

    return await complete(ctx, await ctx.write(revise), changes=True)


def _after_dropping(revision: RevisionRequest) -> str:
    wishes = ["shorter"] * revision.shorter + ["longer"] * revision.longer + revision.unread
    wishes += [f"more about {each}" for each in revision.cover]
    wishes += [f"remove whatever is still said of “{each}”" for each in revision.drop if number_in(each) is None]
    return "; ".join(["sentences from a dropped source were taken out, so mend the flow", *wishes])
