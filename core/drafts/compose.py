"""Builds the part of a draft that needs no model: the best quotes of its sources, and the gaps."""

import re
from collections.abc import Callable, Sequence

from core.drafts import corrections, offers, readings
from core.drafts.amounts import amounts_in
from core.drafts.likeness import key_terms, key_words, measure
from core.drafts.models import Body, OpenPoint
from core.drafts.readings import Reading
from core.library import search
from core.library.citations import Citation, Validity, cite, name_of, validity
from core.library.models import MEDIA, clip
from core.library.search import Excerpt
from core.search.words import is_unspaced, terms
from core.tools import Context, Tx
from core.understanding.templates import begins, holds
from core.understanding.text import words_of

MOST_SOURCES, MOST_FOR_A_MODEL = 8, 12
ROLES = ("seen", "facts", "views")
_MOST_QUOTES, _MOST_CLAIMS, _MOST_OF_A_SOURCE = 14, 24, 3


async def ranked_quotes(ctx: Context, words: str, read: Sequence[Reading]) -> list[list[Citation]]:
    """Each source's claims that are worth quoting on the subject, best first."""
    wanted = key_terms(words)
    some = [_likeliest(each, wanted) for each in read]
    likeness = await measure(ctx, [words, *(each.title for each in read), *(c.quote for each in some for c in each)])
    ranked = []
    for reading, claims in zip(read, some, strict=True):
        theses = readings.weight_as_thesis(reading, claims, likeness)
        near = [likeness.cover(words, c.quote) + likeness.meaning(words, c.quote) for c in claims]
        # In a diary or a meeting's notes, only the sentences on the subject belong.
        throughout = not words or likeness.cover(words, reading.title) + likeness.meaning(words, reading.title) >= 0.4
        throughout = throughout or reading.argues or offers.full_of_figures(reading) or len(claims) < 9
        floor = 0 if throughout else 0.4 * max(near, default=0)
        worth = _worth_in(reading)
        scored = [
            (close / 2 + worth(claim, thesis), claim)
            for claim, close, thesis in zip(claims, near, theses, strict=True)
            if close >= floor
        ]
        ranked.append([reading.in_context(claim) for _, claim in sorted(scored, key=lambda each: -each[0])])
    return ranked


def _worth_in(reading: Reading) -> Callable[[Citation, float], float]:
    """An essay is quoted for its point, an offer for its price and terms, and a note for what is concrete in it."""
    if reading.argues:
        return lambda claim, thesis: 0.8 * thesis + 0.2 * reading.opens_paragraph(claim)
    if offers.likeness_to_an_offer(reading) > 0.6 and (price := offers.price_of(reading)):
        terms = {"scope": 2, "duration": 1.5, "": 0}
        return lambda claim, _: 3 * claim.overlaps(price[0]) + terms.get(offers.term_of(claim.quote), 1)
    return lambda claim, thesis: (
        0.2 * thesis
        + _richness(claim.quote)
        + 0.8 * (claim in reading.spoken)
        - 0.3 * begins("goes_somewhere", claim.quote)
    )


def _richness(sentence: str) -> float:
    """Figures make a quote worth having, and a mere place and time do not."""
    concrete = min(sum(bool(each.measures) for each in amounts_in(sentence)), 2) / 2
    return (0.4 + 0.6 * concrete) * min(len(sentence.encode()) / 70, 1) - (len(key_words(sentence)) < 4) / 2


def _likeliest(reading: Reading, wanted: frozenset[str]) -> list[Citation]:
    usable = [each for each in reading.claims if not says_missing(each.quote)]
    usable = list(filter(reading.can_stand, usable)) or usable
    best = sorted(usable, key=lambda each: -len(wanted & key_terms(each.quote)))[:_MOST_CLAIMS]
    return sorted(best, key=lambda each: each.start)


def add_quotes(body: Body, ranked: Sequence[Sequence[Citation]], each: int = 0) -> None:
    """Add the best quote of every source, then the next best, up to `each` or to what fits a screen or two."""
    room = len(body.citations) + _MOST_QUOTES
    for _ in range(each or (4 if len(ranked) < 3 else 2)):
        for quotes in ranked:
            if len(body.citations) < room:
                any(body.add(quote) for quote in quotes)


def length_of(body: Body) -> int:
    """In words and Chinese characters, of the model's text or else of the quotes."""
    return sum(len(words_of(each)) for each in [x.text for x in body.points] or [x.quote for x in body.citations])


def fill(body: Body, ranked: Sequence[Sequence[Citation]], length: int) -> None:
    """Add the sources' next best quotes in turn, until the outline is about this long."""
    for quotes in [*ranked] * _MOST_OF_A_SOURCE:
        if length_of(body) < 0.9 * length:
            any(body.add(quote) for quote in quotes)


def shorten(body: Body, length: int = 0) -> None:
    """Keep each source's best quote, and more while `length` allows. If that is all there is, its best sentence."""
    best = [next(each for each in body.citations if each.source == ref) for ref in body.sources]
    size = sum(len(words_of(each.quote)) for each in best)
    if best == body.citations or size > length > 0:
        body.keep([max(corrections.sentences_of(x) or [x], key=lambda each: _richness(each.quote)) for x in best])
        return
    # A source's quotes stand best first, so each gets its second before any gets its third.
    places = [sum(x.source == each.source for x in body.citations[:at]) for at, each in enumerate(body.citations)]
    for _, each in sorted(zip(places, body.citations, strict=True), key=lambda each: each[0]):
        if each not in best and size + len(words_of(each.quote)) <= length:
            best, size = [*best, each], size + len(words_of(each.quote))
    body.keep([each for each in body.citations if each in best])


def arrange(body: Body, read: Sequence[Reading]) -> None:
    """Put the quotes in the sources' order. An outline of many goes from what was seen to the facts and the views."""
    roles = {each.ref: _role(each) for each in read if each.ref in body.sources}
    body.roles = roles if len(roles) > 3 and len(set(roles.values())) > 1 else {}
    order = sorted((each.ref for each in read), key=lambda ref: ROLES.index(body.roles.get(ref, ROLES[0])))
    body.citations.sort(key=lambda each: order.index(each.source) if each.source in order else len(order))


def _role(reading: Reading) -> str:
    if reading.argues or reading.author:
        return "views"
    told = reading.spoken or any(holds("went_and_saw", each.quote) for each in reading.claims)
    return "seen" if told and offers.likeness_to_an_offer(reading) < 0.6 else "facts"


def says_missing(sentence: str) -> bool:
    return holds("kind_of_material", sentence) and holds("out_of_reach", sentence)


def note_gaps(tx: Tx, body: Body, words: str, read: Sequence[Reading], found: Sequence[Excerpt]) -> None:
    """Record what the notes themselves say is missing, media without text, and words that no source holds."""
    for claim in (claim for each in read for claim in each.claims if says_missing(claim.quote)):
        body.note(OpenPoint(text=clip(claim.quote), why="missing", detail=name_of(tx, claim), sources=[claim.source]))
    for claim in (claim for each in readings.read_all(tx, body.sources) for claim in each.claims):
        if holds("on_being_quoted", claim.quote):
            body.note(OpenPoint(text=clip(claim.quote), why="mind", detail=name_of(tx, claim), sources=[claim.source]))
    chosen = [each.passages[0] for each in read]
    media = (*(each for each in found if each.sure), *search.nearby(tx, chosen))
    silent = [cite(each, 0, 0) for each in media if each.kind in MEDIA and not each.text]
    body.wordless = list({each.source: each for each in (*body.wordless, *silent)}.values())[:3]
    # Where the sources are clearly on the subject, a word that they lack is only another way to say it.
    body.loose = bool(words and read and found) and len(read) < 3 and not any(each.sure for each in found)
    present = set(terms(" ".join([*body.own, *(each.text for each in read)])))
    lacking = [word for word in _subjects(words) if not _covered(word, present) and (body.loose or word.istitle())]
    body.uncovered = list(dict.fromkeys([*body.uncovered, *lacking]))[:5]


def _subjects(words: str) -> list[str]:
    pieces = re.findall(r"[\u3400-\u9fff]+|[^\W\d_\u3400-\u9fff]{3,}", search.pattern("joining").sub(" ", words))
    return [piece for piece in dict.fromkeys(pieces) if key_terms(piece)]


def _covered(word: str, present: set[str]) -> bool:
    return any(term in present for term in terms(word) if len(word) == 1 or len(term) > 1 or not is_unspaced(term))


def recheck(tx: Tx, body: Body) -> None:
    """Replace each quote whose source was deleted or withdrawn, or that the person corrected, with an open point."""
    kept = []
    for citation in body.citations:
        state = validity(tx, citation)
        if state in (Validity.CURRENT, Validity.CHANGED):
            kept.append(citation)
            continue
        title = clip(citation.title, 60) or tx.t("library.your_note")
        body.note(OpenPoint(text=title, why=state, sources=[citation.source]))
    body.keep(kept)
    corrections.apply_remembered(tx, body)
