"""Revises a draft from chat instructions. Each new version keeps the person's sentences and is checked again."""

from dataclasses import dataclass, field, replace

from core import locale
from core.drafts import compose, models, support
from core.drafts.analysis import calls_allowed
from core.drafts.models import Body, OpenPoint
from core.drafts.tools.draft import DRAFT_TIMEOUT, begin, complete, in_view, interrupted_draft
from core.library import search
from core.library.citations import Citation, best_quote, passage_of, statements
from core.library.models import LONGEST_REQUEST, clip, owned
from core.library.search import Excerpt, content_terms
from core.library.tools.sources import number_in
from core.search.words import terms
from core.tools import Context, Effect, Feature, Outcome, Problem, Tx

feature = Feature()


@dataclass
class RevisionRequest:
    """The parts of a revision instruction that were understood without a model, and the rest in `unread`."""

    own: str = ""
    correction: str = ""
    shorter: bool = False
    longer: bool = False
    drop: list[str] = field(default_factory=list)
    deepen: list[str] = field(default_factory=list)
    cover: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)


def read(instruction: str) -> RevisionRequest:
    revision, whole, instruction = RevisionRequest(), instruction, instruction[:LONGEST_REQUEST]
    if heard := locale.hear("drafts.own", instruction):
        written = whole[instruction.rindex(heard["own"]) :].strip()
        revision.own = (
            written[1:].rstrip(".。")[:-1] if written[0] in '"“「' and written.rstrip(".。")[-1] in '"”」' else written
        )
        instruction = heard.get("before", "")
    for clause in filter(None, (each.strip(" .。!！") for each in search.pattern("clauses").split(instruction))):
        if locale.hear("drafts.filler", clause) is not None:
            continue
        if locale.hear("drafts.shorter", clause) is not None:
            revision.shorter = True
        elif locale.hear("drafts.longer", clause) is not None:
            revision.longer = True
        elif heard := locale.hear("drafts.drop", clause):
            revision.drop.append(heard["which"])
        elif (heard := locale.hear("drafts.more", clause)) and number_in(heard["which"]) is not None:
            revision.deepen.append(heard["which"])
        elif heard:
            revision.cover.append(heard["which"])
        elif revision.drop and number_in(clause) is not None:
            revision.drop.append(clause)
        else:
            revision.unread.append(clause)
    if revision.unread and not revision.own and (heard := locale.hear("drafts.correction", instruction)):
        return RevisionRequest(correction=whole[instruction.rindex(heard["text"]) :].strip())
    return revision


def source_meant(body: Body, which: str) -> str | None:
    if (number := number_in(which)) is not None:
        refs = body.sources
        return refs[number - 1 if number > 0 else -1] if refs and number != 0 and number <= len(refs) else None
    wanted = content_terms(search.pattern("vague").sub(" ", which)) or content_terms(which)
    for by_quote in (False, True):
        said = ((c.source, f"{c.title} {c.speaker} {c.quote if by_quote else ''}") for c in body.citations)
        held = {source for source, words in said if wanted and wanted <= set(terms(words))}
        if len(held) == 1:
            return held.pop()
    return None


def _contradicted(correction: str, citation: Citation) -> bool:
    if denied := (locale.hear("drafts.denied", correction) or {}).get("words"):
        wrong = content_terms(denied)
        if wrong and wrong <= set(terms(citation.quote)):
            return True
    shared = support.subject(correction) & support.subject(citation.quote)
    differs = support.unsupported_details(correction, citation.quote) or support.denies(correction)
    return len(shared) >= max(2, len(support.subject(correction)) / 2) and bool(differs)


def _take_correction(body: Body, correction: str) -> None:
    """Remove the quoted sentences that the correction contradicts, and list them as open points."""
    kept = []
    for citation in body.citations:
        sentences = [
            citation.model_copy(update={"quote": citation.quote[start:stop], "start": citation.start + start})
            for start, stop in statements(citation.quote)
        ]
        wrong = [each for each in sentences if _contradicted(correction, each)]
        kept += [each for each in sentences if each not in wrong] if wrong else [citation]
        body.doubts += [OpenPoint(text=clip(each.quote), why="corrected", sources=[each.source]) for each in wrong]
    body.keep(kept)
    body.points = [point for point in body.points if not any(map(body.disputes, point.rests_on))]


def _apply(tx: Tx, body: Body, topic: str, revision: RevisionRequest, found: list[tuple[str, list[Excerpt]]]) -> None:
    # Resolve all source numbers first, since dropping a source renumbers the others.
    meant = {which: source_meant(body, which) for which in (*revision.drop, *revision.deepen)}
    if unknown := [which for which, ref in meant.items() if ref is None]:
        raise Problem(tx.t("drafts.no_such_source", which=unknown[0], count=len(body.sources)))
    body.dropped += [ref for which in revision.drop if (ref := meant[which])]
    body.keep([each for each in body.citations if each.source not in body.dropped])
    body.doubts = [doubt for doubt in body.doubts if not set(doubt.sources) & set(body.dropped)]
    compose.recheck(tx, body)
    if revision.correction:
        _take_correction(body, revision.correction)
    body.own += [each for each in (revision.own, revision.correction) if each and each not in body.own]
    deepen = body.sources if revision.longer else [meant[which] or "" for which in revision.deepen]
    for source in owned(tx, [ref.partition(":")[2] for ref in deepen]).values():
        more = search.passages_of(tx, source, topic, 20) + search.passages_of(tx, source, most=20)
        for _ in range(1 if revision.longer else 2):
            compose.add_one(body, more, topic)
    for words, hits in found:
        compose.gather(tx, body, words, compose.usable(hits))
    if revision.shorter:
        _shorten(tx, body, topic)


def _shorten(tx: Tx, body: Body, topic: str) -> None:
    firsts = [next(each for each in body.citations if each.source == ref) for ref in body.sources]
    sentences = [best_quote(replace(passage_of(tx, c), text=c.quote, start=c.start), topic, size=0) for c in firsts]
    body.keep(sentences)
    body.points = body.points[: max(len(body.points) // 2, 1)]
    body.questions = body.questions[:1]


@feature.tool(Effect.REVERSIBLE, topic="drafts", timeout=DRAFT_TIMEOUT)
async def revise_draft(ctx: Context, instruction: str, *, id: str = "") -> Outcome:
    """Revise the latest draft. Pass the user's words unchanged."""
    if resumed := await ctx.read(interrupted_draft):
        return await complete(ctx, resumed)
    revision = read(instruction)
    typed = ctx.message.text if ctx.message else ""
    # A model may pass on the person's sentences, but cannot write them.
    revision.own, revision.correction = (each if each in typed else "" for each in (revision.own, revision.correction))
    if revision.unread and not calls_allowed(ctx):
        raise Problem(ctx.t("drafts.needs_model", words=clip(revision.unread[0], 80)))
    found = [(words, (await search.find_passages(ctx, words))[1]) for words in revision.cover[:3]]

    def revise(tx: Tx) -> str:
        draft = models.one(tx, id) if id else in_view(tx) or next(iter(models.recent(tx)), None)
        if draft is None:
            raise Problem(tx.t("drafts.none_yet"))
        body = models.body_of(tx, draft)
        before = body.model_copy(deep=True)
        _apply(tx, body, draft.topic, revision, found)
        same = [c.quote for c in body.citations] == [c.quote for c in before.citations]
        if same and body.model_copy(update={"citations": before.citations}) == before and not calls_allowed(tx):
            raise Problem(tx.t("drafts.shortest" if revision.shorter else "drafts.unchanged"))
        return begin(tx, draft, draft.topic, body, instruction).id

    return await complete(ctx, await ctx.write(revise))
