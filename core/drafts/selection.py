"""Chooses the sources on a subject. Those that belong are also like each other, and not only in the subject's words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean, median

from core.drafts import corrections, readings
from core.drafts.likeness import Likeness, held, key_terms, key_words, measure
from core.drafts.readings import Reading
from core.library import search
from core.library.search import Excerpt, LibraryQuery
from core.search.scales import FOUND, MAYBE
from core.search.words import terms, without
from core.tools import Context

_MOST_HITS, _MOST_CANDIDATES, _CORE = 12, 22, 4
_CROWDED = 14
_SHORT_NOTE_BYTES = 240


@dataclass(frozen=True)
class _Candidate:
    reading: Reading
    fit: float
    """How well it matches the subject's words."""
    rest: str
    """Its gist without those words."""
    holds_all: bool


async def candidates(ctx: Context, words: str, found: Sequence[Excerpt], most: int = _MOST_HITS) -> list[Reading]:
    """The sources of these hits that can be quoted, best first."""
    usable = [each for each in found if each.evidence and each.text and not corrections.is_one(each)]
    refs = list(dict.fromkeys(each.ref for each in usable))[:most]
    return await ctx.read(lambda tx: list(filter(None, (readings.read(tx, ref, words, hits=found) for ref in refs))))


def _prominence(reading: Reading, words: str) -> float:
    """From 0 to 1: whether the words are what the source is about, or only come up in it."""
    wanted = key_words(words) or key_terms(words)
    if not wanted:
        return 0
    counts, short = Counter(terms(reading.text)), len(reading.text.encode()) <= _SHORT_NOTE_BYTES
    often = key_terms(reading.title) | {term for term in wanted if counts[term] >= (1 if short else 2)}
    return (len(held(wanted, counts)) + len(held(wanted, often))) / 2 / len(wanted)


def _holds_all(reading: Reading, words: str) -> bool:
    """Whether the subject has several words, and one sentence or a short note holds most of them."""
    wanted, short = key_words(words), len(reading.text.encode()) <= _SHORT_NOTE_BYTES
    places = [reading.text] if short else [reading.title, *(each.quote for each in reading.claims)]
    found = max(len(held(wanted, key_terms(each))) for each in places)
    return found > 1 and found >= 0.6 * len(wanted)


async def on_subject(
    ctx: Context, request: LibraryQuery, found: Sequence[Excerpt], text: str = "", own_ref: str = ""
) -> list[Reading]:
    """The sources on the subject, best first. `text` is the person's own piece, title first, from `own_ref`."""
    words = request.words
    read = await candidates(ctx, words, found)
    if not text and (not read or max(each.relevance for each in found) < (FOUND + MAYBE) / 2):
        return []
    # A note on the subject may use none of its words, so also look for what is like the best hits.
    examples = [text[:400]] if text else []
    similar = await search.find_similar(ctx, request, [*examples, *(each.gist for each in read[:3])][:3])
    refs = {each.ref for each in read}
    pool = [*(each for each in found if each.ref in refs), *(each for each in similar if each.ref != own_ref)]
    read = await candidates(ctx, words, pool, _MOST_CANDIDATES)
    wanted, hit = key_terms(words), {each.ref: each.text for each in reversed(found)}
    rests = [without(each.gist, wanted) for each in read]
    own = text.encode()[:600].decode(errors="ignore")
    likeness = await measure(ctx, [words, own, *rests, *(hit.get(each.ref) or each.gist for each in read)])
    whole = Likeness([text, *(each.said for each in read)])

    names = [words, text.partition("\n")[0]]

    def fit(each: Reading) -> float:
        by_words = max((whole.cover(name, each.text) + _prominence(each, name)) / 2 for name in names)
        near = min(likeness.meaning(words, hit.get(each.ref) or each.gist), 1)
        return 0.4 * by_words + 0.6 * near if likeness.by_meaning else by_words

    scored = [
        _Candidate(each, fit(each), rest, any(_holds_all(each, name) for name in names))
        for each, rest in zip(read, rests, strict=True)
    ]
    return _alike(scored, likeness, whole, wanted, (own, text))


def _sharing_words(chosen: list[_Candidate], whole: Likeness) -> list[_Candidate]:
    """Terse notes in one voice are all close in meaning. Then only shared words tell those that belong."""
    core = chosen[: _CORE + 2]
    for _ in range(2):
        links = [
            fmean(whole.shared_words(each.reading.said, x.reading.said) for x in core if x is not each)
            for each in chosen
        ]
        order = sorted(range(len(chosen)), key=lambda at: -links[at] * (1 + chosen[at].fit))
        core = [chosen[at] for at in order[: 2 * _CORE]]
    least = 0.45 * median(links[at] for at in order[: 2 * _CORE])
    return [each for each, link in zip(chosen, links, strict=True) if each in core or link >= least or each.fit >= 0.8]


def _alike(
    scored: list[_Candidate], likeness: Likeness, whole: Likeness, wanted: frozenset[str], own: tuple[str, str]
) -> list[Reading]:
    best = max((each.fit for each in scored), default=0) or 1
    scored = [replace(each, fit=each.fit / best) for each in scored]

    def link(each: _Candidate, rest: str, text: str) -> float:
        by_words = whole.words(each.reading.said, text, apart_from=wanted)
        return 0.75 * likeness.meaning(each.rest, rest) + 2 * by_words if likeness.by_meaning else 6 * by_words

    core = sorted((each for each in scored if each.fit >= 0.5), key=lambda each: -each.fit)[: _CORE + 2]
    kin: dict[str, float] = {}
    for _ in range(2):
        for each in scored:
            links = [link(each, other.rest, other.reading.said) for other in core if other is not each]
            links = sorted(links, reverse=True)[:3] + [link(each, *own)] * 2 * bool(own[1])
            kin[each.reading.ref] = fmean(links or [0])
        scored.sort(key=lambda each: -each.fit / 2 - kin[each.reading.ref])
        core = [each for each in scored if each.fit >= 0.4][:_CORE]
    usual = fmean([kin[each.reading.ref] for each in core] or [0])

    def belongs(each: _Candidate) -> bool:
        near = kin[each.reading.ref]
        if each.fit >= (0.9 if own[1] else 0.6):
            return near >= usual / 3 or (each.fit >= 0.8 and usual < 0.3)
        # Words alone link unrelated notes by chance more often than meaning does.
        return near + 0.3 * each.fit >= max(0.5 if likeness.by_meaning or each.fit else 0.6, 0.65 * usual)

    scored.sort(key=lambda each: -each.fit - 0.9 * min(kin[each.reading.ref], 1))
    chosen = [each for each in scored if each.holds_all or belongs(each)]
    if len(chosen) <= _CORE + 2 or not likeness.by_meaning:
        return [each.reading for each in chosen]
    if len(chosen) > _CROWDED:
        chosen = _sharing_words(chosen, whole)
    ties = [fmean(link(each, x.rest, x.reading.said) for x in chosen if x is not each) for each in chosen]
    typical = median(sorted(ties)[-2 * _CORE :]) or 1
    shares = [1 if x.fit >= 0.8 else tie / typical for x, tie in zip(chosen, ties, strict=True)]
    kept = (replace(x.reading, doubtful=share < 0.72) for x, share in zip(chosen, shares, strict=True) if share > 0.5)
    return sorted(kept, key=lambda each: each.doubtful)
