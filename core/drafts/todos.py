"""Looks up what an unfinished text leaves open: its TODOs, and the note that held its first question."""

from collections.abc import Sequence

from core.drafts import selection, support
from core.drafts.compose import says_missing
from core.drafts.likeness import Likeness, key_words, measure
from core.drafts.models import Body, Lookup, OpenPoint
from core.drafts.readings import Reading, is_question
from core.library import search
from core.library.citations import Citation, cite, name_of
from core.library.claims import todos
from core.library.models import MEDIA, clip
from core.tools import Context
from core.understanding.templates import holds, remove

_MOST_TODOS, _MOST_CANDIDATES = 6, 5
_ANSWERS = 0.5


async def look_up(ctx: Context, body: Body, text: str, own: str, related: Sequence[Reading]) -> None:
    """Add each TODO of the text to the body, with the quotes that bear on it. `own` is the text's own source."""
    items = list(dict.fromkeys(item for todo in todos(text) for item in todo.items))
    for item in items[:_MOST_TODOS]:
        words = remove("todo_verb", item) or item
        if not key_words(remove("part_to_write", words)):
            body.lookups.append(Lookup(text=clip(item), source=own, to_write=True))
            continue
        _, found = await search.find_passages(ctx, words, any_time=True)
        hits = await selection.candidates(ctx, words, [each for each in found if each.ref != own])
        read = list({each.ref: each for each in (*hits[:_MOST_CANDIDATES], *related) if each.ref != own}.values())
        quotes, missing = await _bearing_on(ctx, words, text, read, {each.ref for each in related})
        lookup = Lookup(text=clip(item), source=own, found=[c for c in quotes if body.add(c) or c in body.citations])
        for claim in missing:
            about = {"detail": name_of(ctx, claim), "todo": lookup.text}
            body.note(OpenPoint(text=clip(claim.quote), why="missing", sources=[claim.source], **about))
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
    wants_figure = holds("asks_for_a_figure", words)

    def near(claim: Citation) -> float:
        score = whole.cover(words, claim.quote)
        score = (score + min(likeness.meaning(words, claim.quote), 1)) / 2 if likeness.by_meaning else score
        return score + (0.15 if support.figures(claim.quote) else -0.3) * wants_figure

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
    if not read or fit(read[0]) < _ANSWERS:
        return [], []
    useful = sorted((c for c in claims[read[0].ref] if not is_question(c.quote)), key=lambda claim: -near(claim))
    return [read[0].in_context(c) for c in useful[:2] if near(c) >= 0.75 * near(useful[0])], []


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
