"""Builds the part of a draft that needs no model: quotes on a topic, and what the sources do not cover."""

import re

from core.drafts.models import Body, OpenPoint
from core.library import search
from core.library.citations import Validity, best_quote, cite, statements, validity
from core.library.models import MEDIA, clip
from core.library.search import Excerpt, content_terms
from core.search.scales import FOUND, MAYBE
from core.search.words import is_unspaced, terms
from core.tools import Tx

_MOST_SOURCES, _MOST_QUOTES = 5, 8
_OF_THE_KEY_SOURCE, _OF_THE_OTHERS = 3, 2


def usable(found: list[Excerpt]) -> list[Excerpt]:
    """The passages that are relevant enough to quote. Empty if even the best is a weak match."""
    evidence = [each for each in found if each.evidence]
    best = max((each.relevance for each in evidence), default=0)
    near = [each for each in evidence if each.sure or each.relevance >= best / 2]
    return near if best >= (FOUND + MAYBE) / 2 else []


def gather(tx: Tx, body: Body, words: str, found: list[Excerpt]) -> None:
    """Add quotes to the body: one of each source first, then more of the best."""
    held = set(terms(" ".join([*body.own, *(f"{each.title} {each.text}" for each in found)])))
    found = [each for each in found if each.ref not in body.dropped]
    refs = list(dict.fromkeys(each.ref for each in found if each.text))[:_MOST_SOURCES]
    room = len(body.citations) + _MOST_QUOTES
    for turn in range(_OF_THE_KEY_SOURCE):
        for ref in refs if turn < _OF_THE_OTHERS else refs[:1]:
            left = [each for each in found if each.ref == ref and (not turn or statements(each.text))]
            if len(body.citations) < room:
                add_one(body, sorted(left, key=lambda each: not statements(each.text)), words)
    silent = [each for each in (*found, *search.nearby(tx, found)) if each.kind in MEDIA and not each.text]
    body.wordless = list({c.source: c for c in (*body.wordless, *(cite(each, 0, 0) for each in silent))}.values())[:3]
    body.uncovered = [w for w in dict.fromkeys([*body.uncovered, *_subjects(words)]) if not _covered(w, held)][:5]
    body.loose = bool(found) and not any(each.sure for each in found)


def add_one(body: Body, found: list[Excerpt], words: str) -> bool:
    """Add the best quote of the first passage that is not quoted yet. Returns whether one was added."""
    for each in found:
        citation = best_quote(each, words)
        repeats = any(c.overlaps(citation) or c.quote == citation.quote for c in body.citations)
        if citation.quote and not repeats and not body.disputes(citation):
            body.citations.append(citation)
            return True
    return False


def _subjects(words: str) -> list[str]:
    pieces = re.findall(r"[\u3400-\u9fff]+|[^\W\d_\u3400-\u9fff]{3,}", search.pattern("joining").sub(" ", words))
    return [piece for piece in dict.fromkeys(pieces) if content_terms(piece)]


def _covered(word: str, held: set[str]) -> bool:
    return any(term in held for term in terms(word) if len(word) == 1 or len(term) > 1 or not is_unspaced(term))


def recheck(tx: Tx, body: Body) -> None:
    """Replace each quote whose source was deleted or withdrawn with an open point."""
    kept = []
    for citation in body.citations:
        state = validity(tx, citation)
        if state in (Validity.CURRENT, Validity.CHANGED):
            kept.append(citation)
            continue
        doubt = OpenPoint(
            text=clip(citation.title, 60) or tx.t("library.your_note"), why=state, sources=[citation.source]
        )
        body.doubts += [] if doubt in body.doubts else [doubt]
    body.keep(kept)
