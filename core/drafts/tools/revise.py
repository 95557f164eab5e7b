"""Revising a draft by talking. Each round is a version that keeps the person's sentences and is checked again."""

from dataclasses import dataclass, field, replace

from core import locale
from core.drafts import compose, models, support
from core.drafts.analysis import calls_allowed
from core.drafts.models import Body, Doubt
from core.drafts.tools.draft import PATIENCE, begin, begun, complete, in_view
from core.library import models as sources
from core.library import search
from core.library.citations import Citation, best_quote, passage_of, statements
from core.library.models import LONGEST_REQUEST, clip
from core.library.search import Found, content_terms
from core.library.tools.sources import number_in
from core.search.words import terms
from core.tools import Context, Effect, Feature, Outcome, Problem, Tx

feature = Feature()


@dataclass
class Wishes:
    """What code can make of an instruction."""

    own: str = ""
    correction: str = ""
    shorter: bool = False
    longer: bool = False
    drop: list[str] = field(default_factory=list)
    deepen: list[str] = field(default_factory=list)
    cover: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)


def read(instruction: str) -> Wishes:
    wishes, whole, instruction = Wishes(), instruction, instruction[:LONGEST_REQUEST]
    if heard := locale.hear("drafts.own", instruction):
        written = whole[instruction.rindex(heard["own"]) :].strip()
        wishes.own = (
            written[1:].rstrip(".。")[:-1] if written[0] in '"“「' and written.rstrip(".。")[-1] in '"”」' else written
        )
        instruction = heard.get("before", "")
    for clause in filter(None, (each.strip(" .。!！") for each in search.pattern("clauses").split(instruction))):
        if locale.hear("drafts.filler", clause) is not None:
            continue
        if locale.hear("drafts.shorter", clause) is not None:
            wishes.shorter = True
        elif locale.hear("drafts.longer", clause) is not None:
            wishes.longer = True
        elif heard := locale.hear("drafts.drop", clause):
            wishes.drop.append(heard["which"])
        elif (heard := locale.hear("drafts.more", clause)) and number_in(heard["which"]) is not None:
            wishes.deepen.append(heard["which"])
        elif heard:
            wishes.cover.append(heard["which"])
        elif wishes.drop and number_in(clause) is not None:
            wishes.drop.append(clause)
        else:
            wishes.unread.append(clause)
    if wishes.unread and not wishes.own and (heard := locale.hear("drafts.correction", instruction)):
        return Wishes(correction=whole[instruction.rindex(heard["text"]) :].strip())
    return wishes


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
    differs = support.new_particulars(correction, citation.quote) or support.denies(correction)
    return len(shared) >= max(2, len(support.subject(correction)) / 2) and bool(differs)


def _take_correction(body: Body, correction: str) -> None:
    """Only the sentences that it contradicts leave the checked part."""
    kept = []
    for citation in body.citations:
        sentences = [
            citation.model_copy(update={"quote": citation.quote[start:stop], "start": citation.start + start})
            for start, stop in statements(citation.quote)
        ]
        wrong = [each for each in sentences if _contradicted(correction, each)]
        kept += [each for each in sentences if each not in wrong] if wrong else [citation]
        body.doubts += [Doubt(text=clip(each.quote), why="corrected", sources=[each.source]) for each in wrong]
    body.keep(kept)
    body.points = [point for point in body.points if not any(map(body.disputes, point.rests_on))]


def _apply(tx: Tx, body: Body, topic: str, wishes: Wishes, found: list[tuple[str, list[Found]]]) -> None:
    # Numbers mean what the last version showed, so all are read before any source goes.
    meant = {which: source_meant(body, which) for which in (*wishes.drop, *wishes.deepen)}
    if unknown := [which for which, ref in meant.items() if ref is None]:
        raise Problem(tx.t("drafts.no_such_source", which=unknown[0], count=len(body.sources)))
    body.dropped += [ref for which in wishes.drop if (ref := meant[which])]
    body.keep([each for each in body.citations if each.source not in body.dropped])
    body.doubts = [doubt for doubt in body.doubts if not set(doubt.sources) & set(body.dropped)]
    compose.recheck(tx, body)
    if wishes.correction:
        _take_correction(body, wishes.correction)
    body.own += [each for each in (wishes.own, wishes.correction) if each and each not in body.own]
    deepen = body.sources if wishes.longer else [meant[which] or "" for which in wishes.deepen]
    for source in sources.owned(tx, [ref.partition(":")[2] for ref in deepen]).values():
        more = search.passages_of(tx, source, topic, 20) + search.passages_of(tx, source, most=20)
        for _ in range(1 if wishes.longer else 2):
            compose.add_one(body, more, topic)
    for words, hits in found:
        compose.gather(tx, body, words, compose.usable(hits))
    if wishes.shorter:
        _shorten(tx, body, topic)


def _shorten(tx: Tx, body: Body, topic: str) -> None:
    firsts = [next(each for each in body.citations if each.source == ref) for ref in body.sources]
    sentences = [best_quote(replace(passage_of(tx, c), text=c.quote, start=c.start), topic, size=0) for c in firsts]
    body.keep(sentences)
    body.points = body.points[: max(len(body.points) // 2, 1)]
    body.questions = body.questions[:1]


@feature.tool(Effect.REVERSIBLE, topic="drafts", timeout=PATIENCE)
async def revise_draft(ctx: Context, instruction: str, *, id: str = "") -> Outcome:
    """Revise the latest draft. Pass the user's words unchanged."""
    if resumed := await ctx.read(begun):
        return await complete(ctx, resumed)
    wishes = read(instruction)
    typed = ctx.message.text if ctx.message else ""
    # A model may pass on the person's sentences, but cannot write them.
    wishes.own, wishes.correction = (each if each in typed else "" for each in (wishes.own, wishes.correction))
    if wishes.unread and not calls_allowed(ctx):
        raise Problem(ctx.t("drafts.needs_model", words=clip(wishes.unread[0], 80)))
    found = [(words, (await search.look(ctx, words))[1]) for words in wishes.cover[:3]]

    def revise(tx: Tx) -> str:
        draft = models.one(tx, id) if id else in_view(tx) or next(iter(models.recent(tx)), None)
        if draft is None:
            raise Problem(tx.t("drafts.none_yet"))
        body = models.body_of(tx, draft)
        before = body.model_copy(deep=True)
        _apply(tx, body, draft.topic, wishes, found)
        same = [c.quote for c in body.citations] == [c.quote for c in before.citations]
        if same and body.model_copy(update={"citations": before.citations}) == before and not calls_allowed(tx):
            raise Problem(tx.t("drafts.shortest" if wishes.shorter else "drafts.unchanged"))
        return begin(tx, draft, draft.topic, body, instruction).id

    return await complete(ctx, await ctx.write(revise))
