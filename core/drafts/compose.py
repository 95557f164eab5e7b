"""Builds the part of a draft that needs no model: the best quotes of its sources, and the gaps."""

import re
from collections.abc import Sequence

from core.drafts import corrections, readings, support
from core.drafts.likeness import key_terms, key_words, measure
from core.drafts.models import Body, OpenPoint
from core.drafts.readings import Reading
from core.library import search
from core.library.citations import Citation, Validity, cite, name_of, validity
from core.library.models import MEDIA, clip
from core.library.search import Excerpt
from core.search.words import is_unspaced, terms
from core.tools import Context, Tx
from core.understanding.templates import holds

MOST_SOURCES, MOST_FOR_A_MODEL = 7, 10
_MOST_QUOTES, _MOST_CLAIMS = 12, 24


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
        floor = 0 if throughout or reading.stands > 3 or len(claims) < 9 else 0.4 * max(near, default=0)
        scored = [
            (close + 0.4 * thesis + _richness(claim.quote), claim)
            for claim, close, thesis in zip(claims, near, theses, strict=True)
            if close >= floor
        ]
        ranked.append([reading.in_context(claim) for _, claim in sorted(scored, key=lambda each: -each[0])])
    return ranked


def _richness(sentence: str) -> float:
    """Figures and someone's words make a quote worth having, and a mere place and time do not."""
    concrete = max(min(len(support.figures(sentence)), 2) / 2, any(mark in sentence for mark in '"“「'))
    return (0.6 + 0.4 * concrete) * min(len(sentence.encode()) / 70, 1) - (len(key_words(sentence)) < 4) / 2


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


def says_missing(sentence: str) -> bool:
    return holds("kind_of_material", sentence) and holds("out_of_reach", sentence)


def note_gaps(tx: Tx, body: Body, words: str, read: Sequence[Reading], found: Sequence[Excerpt]) -> None:
    """Record what the notes themselves say is missing, media without text, and words that no source holds."""
    for claim in (claim for each in read for claim in each.claims if says_missing(claim.quote)):
        body.note(OpenPoint(text=clip(claim.quote), why="missing", detail=name_of(tx, claim), sources=[claim.source]))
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
