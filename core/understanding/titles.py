"""How well a person's words fit the title of a thing."""

from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise

from core.understanding.descriptions import terms_in_order, terms_of, weight
from core.understanding.text import is_han

SURE = 0.75
"""The share of a description that a title must hold for the thing to be acted on."""
_MENTIONED = 0.28
"""The share of a title that a message must hold to speak of it."""


def _same(term: str, other: str) -> bool:
    """Also a word that is cut short, or a long one with one letter wrong."""
    if term == other or min(len(term), len(other)) < 4:
        return term == other
    if term.startswith(other) or other.startswith(term):
        return abs(len(term) - len(other)) < 4
    return len(term) == len(other) > 5 and sum(a != b for a, b in zip(term, other, strict=True)) == 1


def shared(terms: Iterable[str], others: Collection[str]) -> set[str]:
    return {term for term in terms if any(_same(term, other) for other in others)}


def total(terms: Iterable[str]) -> float:
    return sum(map(weight, terms))


def share_held(terms: Collection[str], title: Sequence[str]) -> float:
    """The share of the terms that a title holds. A title that is named in full may have other words around it."""
    if not (held := total(shared(terms, title))):
        return 0.0
    strong = {term for term in title if weight(term) == 1}
    share = held / total(terms)
    return max(share, SURE) if strong and shared(strong, terms) == strong and share >= 0.5 else share


def mention_in(message: str, title: str) -> float:
    """How much of a title a message holds. None of it, where it names a near miss: Tom's birthday for Ann's."""
    said, own = terms_in_order(message), terms_of(title)
    common = shared(own, said)
    # Single Chinese characters are shared by chance, so they count only in pairs.
    paired = {term for pair in set(pairwise(own)).intersection(pairwise(said)) for term in pair}
    common = {term for term in common if not is_han(term) or term in paired or len(own) == 1}
    if all(weight(term) < 1 for term in common) and common != set(own):
        return 0.0
    if not own or total(common) < _MENTIONED * total(own):
        return 0.0
    for before, term in pairwise(own):
        ahead = [earlier for earlier, later in pairwise(said) if _same(later, term)]
        rivals = [each for each in ahead if each and weight(each) == 1 and not shared([each], own)]
        if term in common and before not in common and weight(before) == 1 and ahead and rivals == ahead:
            return 0.0
    return total(common)
