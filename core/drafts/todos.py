"""Looks up what an unfinished text leaves open: its TODOs, and the note that held its first question."""

from collections.abc import Sequence
from datetime import timedelta

from core.drafts import selection, support
from core.drafts.amounts import amounts_in, money_in
from core.drafts.compose import ranked_quotes, says_missing
from core.drafts.likeness import Likeness, key_words, measure
from core.drafts.models import Body, Lookup, OpenPoint
from core.drafts.readings import Reading, is_question
from core.library import passages, search
from core.library.citations import Citation, cite, name_of
from core.library.claims import todos
from core.library.models import MEDIA, clip, one
from core.tools import Context
from core.understanding.templates import find, holds, remove
from core.understanding.text import words_of

_MOST_TODOS, _MOST_CANDIDATES = 6, 5
_ANSWERS = 0.5
_A_DAY = timedelta(hours=20)


async def look_up(ctx: Context, body: Body, text: str, own: str, related: Sequence[Reading]) -> None:
    """Add each TODO of the text to the body, with the quotes that bear on it. `own` is the text's own source."""
    items = list(dict.fromkeys(item for todo in todos(text) for item in todo.items))
    written = await ctx.read(lambda tx: one(tx, own.partition(":")[2]).at)
    for item in items[:_MOST_TODOS]:
        words = remove("todo_verb", remove("admits_a_gap", item)) or item
        if not key_words(remove("part_to_write", words)):
            body.lookups.append(Lookup(text=clip(item), source=own, to_write=True))
            continue
        _, found = await search.find_passages(ctx, words, any_time=True)
        hits = await selection.candidates(ctx, words, [each for each in found if each.ref != own])
        read = list({each.ref: each for each in (*hits[:_MOST_CANDIDATES], *related) if each.ref != own}.values())
        quotes, missing = await _bearing_on(ctx, words, text, read, {each.ref for each in related})
        lookup = Lookup(text=clip(item), source=own, found=[c for c in quotes if body.add(c) or c in body.citations])
        # The writer's "still need a price" stands, unless a later note gives what was asked for.
        later = all(c.at and c.at - written > _A_DAY for c in quotes)
        lookup.unanswered = holds("admits_a_gap", item) and not later
        for claim in missing:
            gap = OpenPoint(text=clip(claim.quote), why="missing", detail=name_of(ctx, claim), sources=[claim.source])
            body.note(gap.model_copy(update={"todo": lookup.text}))
        silent = [cite(each, 0, 0) for each in found if each.sure and each.kind in MEDIA and not each.text][:1]
        body.wordless += [each for each in silent if each not in body.wordless]
        recorded = silent or any(each.kind in MEDIA for each in quotes)
        lookup.lacks_media = holds("recorded_material", item) and not recorded
        body.lookups.append(lookup)
    body.lookups += [Lookup(text=clip(item), source=own, looked=False) for item in items[_MOST_TODOS:12]]


async def _bearing_on(
    ctx: Context, words: str, text: str, read: Sequence[Reading], related: set[str]
) -> tuple[list[Citation], list[Citation]]:
    """The best quotes of the source that answers the TODO, and the sentences that say it cannot be had."""
    whole = Likeness([text, *(each.text for each in read)])
    claims = {each.ref: sorted(each.claims, key=lambda c: -whole.cover(words, c.quote))[:8] for each in read}
    likeness = await measure(ctx, [words, *(c.quote for some in claims.values() for c in some)])
    wants_money = holds("asks_about_price", words)
    wants_figure = wants_money or holds("asks_for_a_figure", words)

    def near(claim: Citation) -> float:
        score = whole.cover(words, claim.quote)
        score = (score + min(likeness.meaning(words, claim.quote), 1)) / 2 if likeness.by_meaning else score
        has_it = money_in(claim.quote) if wants_money else support.figures(claim.quote)
        return score + (0.15 if has_it else -0.3) * wants_figure

    def fit(each: Reading) -> float:
        best = max(map(near, claims[each.ref]), default=0)
        return 0.7 * best + 0.3 * whole.cover(words, each.text) + (0.1 if each.ref in related else -0.1)

    read = sorted(read, key=lambda each: -fit(each))
    for each in read[:3]:
        shares = len(key_words(words) & key_words(each.text)) > 1
        lost = [
            c for c in each.claims if says_missing(c.quote) or (near(c) >= _ANSWERS and holds("out_of_reach", c.quote))
        ]
        if lost and shares and (holds("kind_of_material", words) or each is read[0]):
            return [], lost[:1]
    for each in read[:4] if wants_figure else ():
        # "He didn't know what one would cost" is what the notes have on the price.
        unknown = [c for c in each.claims if holds("not_known", c.quote) and key_words(words) & key_words(c.quote)]
        # Such words beside a figure are about something else.
        unknown = [c for c in unknown if not amounts_in(c.quote)]
        if unknown and (each is read[0] or whole.cover(words, each.text) >= 0.6):
            return [], [each.in_context(unknown[0])]
    if not read or fit(read[0]) < _ANSWERS:
        return [], []
    useful = sorted((c for c in claims[read[0].ref] if not is_question(c.quote)), key=lambda claim: -near(claim))
    useful = [each for each in useful if money_in(each.quote) or not wants_money]
    # The figure that is wanted may stand in a sentence beside the one that has the words.
    most = 1 + max(len(list(find("asks_for_a_figure", words_of(words)))), 1)
    least = [(0.55 if wants_figure and support.figures(c.quote) else 0.75) * near(useful[0]) for c in useful[:most]]
    close = [each for each, floor in zip(useful, least, strict=False) if near(each) >= floor]
    return [read[0].in_context(each) for each in close], []


async def look_up_the_break(ctx: Context, body: Body, text: str, related: Sequence[Reading]) -> None:
    """If the text stops in mid-sentence, add that sentence, with quotes from the note that it seems to lead to."""
    last = text[slice(*list(passages.sentences(text))[-1])]
    if not (last[-1].isalnum() or last[-1] in ",，、：:—…") or last.startswith(("#", "- ")) or len(text) == len(last):
        return
    _, hits = await search.find_passages(ctx, last[-200:], any_time=True)
    related = [*related, *await selection.candidates(ctx, last, [x for x in hits if x.ref not in body.dropped], 2)]
    whole = Likeness([text, *(each.text for each in related)])
    likeness = await measure(ctx, [last, *(each.gist for each in related)])

    def fit(each: Reading) -> float:
        # The writer goes on with something that they saw or heard, and not with another's article.
        by_words = whole.cover(last, each.text) + whole.cover(text.rpartition("\n")[2], each.text)
        return 0.7 * by_words + likeness.meaning(last, each.gist) / 3 + 0.3 * bool(each.spoken) - each.argues / 2

    best = [each for each in sorted(related, key=fit)[-1:] if fit(each) >= _ANSWERS]
    quotes = [quote for some in await ranked_quotes(ctx, "", best) for quote in some[:2]]
    found = sorted((each for each in quotes if body.add(each)), key=lambda each: each.start)
    body.lookups.append(Lookup(text=last if len(last) < 80 else f"…{last[-70:]}", found=found, breaks_off=True))


def first_question(text: str, related: Sequence[Reading]) -> Citation | None:
    """The question in the person's notes that the text most likely grew from."""
    likeness = Likeness([text, *(each.text for each in related)])
    oldest = min((each.passages[0].at for each in related), default=None)
    scored = [
        (
            likeness.cover(claim.quote, text)
            + 0.5 * holds("wonders", each.text)
            + 0.3 * holds("wonders", claim.quote)
            + 0.2 * (claim.at == oldest)
            + 0.4 * (len(each.claims) < 10),
            each.in_context(claim),
        )
        for each in related
        for claim in each.claims
        if not each.passages[0].link and (is_question(claim.quote) or holds("asks_indirectly", claim.quote))
        if len(key_words(claim.quote)) > 1 and each.can_stand(claim)
    ]
    score, claim = max(scored, key=lambda each: each[0], default=(0, None))
    return claim if score >= 0.7 else None
