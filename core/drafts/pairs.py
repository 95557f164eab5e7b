"""Pairs the claims of two texts by what they are about, and says how each pair stands."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from itertools import product

from core import locale
from core.drafts import support
from core.drafts.likeness import Likeness, key_words
from core.drafts.readings import is_anecdote, is_question
from core.library.citations import Citation
from core.search.words import is_unspaced, terms
from core.understanding.templates import holds

_SAME_MATTER, _SAME_WORDS = 0.5, 0.75
_CLAUSE_END = re.compile(r"[;:，；：—]|, ")


class Relation(StrEnum):
    """In the order in which they are shown."""

    OPPOSED = "opposed"
    FIGURES = "figures"
    RELATED = "related"
    AGREE = "agree"


@dataclass(frozen=True)
class Pair:
    relation: Relation
    first: Citation
    second: Citation


@cache
def _opposites() -> list[tuple[set[str], set[str]]]:
    lines = (line for each in locale.LANGUAGES for line in locale.load(each, "support")["opposites"].splitlines())
    sides = [[{w if is_unspaced(w) else terms(w)[0] for w in side.split()} for side in x.split("|")] for x in lines]
    return [(first, second) for first, second in sides]


def _denies_it(denial: str, claim: str, likeness: Likeness) -> bool:
    """Whether a clause of the one denies what a clause of the other says."""
    said = [clause for clause in _CLAUSE_END.split(claim) if not support.denies(clause)]
    return any(
        len(key_words(clause) & key_words(other)) > 1 and likeness.cover(clause, other) >= 0.5
        for clause in _CLAUSE_END.split(denial)
        if support.denies(clause)
        for other in said
    )


def _opposed(first: str, second: str, likeness: Likeness) -> bool:
    if holds("reports_a_view", first) or holds("reports_a_view", second):
        return False
    if _denies_it(first, second, likeness) or _denies_it(second, first, likeness):
        return True
    if support.denies(first) != support.denies(second) or likeness.words(first, second) < 0.4:
        return False
    ours, theirs = set(terms(first)), set(terms(second))
    ours, theirs = ours - theirs, theirs - ours
    return any((ours & a and theirs & b) or (ours & b and theirs & a) for a, b in _opposites())


def _figures_differ(first: str, second: str, likeness: Likeness) -> bool:
    ours, theirs = support.amounts(first), support.amounts(second)
    if any(ours[unit] - theirs[unit] and theirs[unit] - ours[unit] for unit in ours.keys() & theirs.keys()):
        return True
    a, b = support.figures(first).keys(), support.figures(second).keys()
    return bool(a - b and b - a) and likeness.words(first, second) >= 0.45


def relation(first: str, second: str, likeness: Likeness) -> Relation:
    """Only nearly the same wording counts as agreement, since opposite views are close in meaning too."""
    if _figures_differ(first, second, likeness):
        return Relation.FIGURES
    if _opposed(first, second, likeness):
        return Relation.OPPOSED
    same = likeness.words(first, second) >= _SAME_WORDS and support.denies(first) == support.denies(second)
    swapped = same and support.objection(first, [second]) and support.objection(second, [first])
    return Relation.AGREE if same and not swapped else Relation.RELATED


def _substance(claim: str) -> float:
    """Less than 1 for a sentence that is not its writer's own point, and 0 for a question."""
    slight = len(key_words(claim)) < 3 or is_anecdote(claim) or holds("reports_a_view", claim)
    return 0 if is_question(claim) else 0.7 if slight else 1


def pair_up(
    first: Sequence[Citation], second: Sequence[Citation], likeness: Likeness, main: tuple[Citation, Citation]
) -> list[Pair]:
    """Each claim is in one pair at most. Denials and different figures come first, and then the closest.

    The two `main` claims are already shown together, so one of them is paired again only where it is contradicted.
    """
    scored = []
    ours, theirs = ([(claim, _substance(claim.quote)) for claim in side] for side in (first, second))
    for (a, a_weight), (b, b_weight) in product(ours, theirs):
        score, shared = likeness.between(a.quote, b.quote), key_words(a.quote) & key_words(b.quote)
        if score < _SAME_MATTER / 2 or not (likeness.by_meaning or shared):
            continue
        how = relation(a.quote, b.quote, likeness)
        if how in (Relation.OPPOSED, Relation.FIGURES):
            score += 0.25
        elif how == Relation.RELATED:
            score *= a_weight * b_weight * (likeness.by_meaning or len(shared) > 1) * (a not in main and b not in main)
        enough = _SAME_MATTER - 0.2 * likeness.by_meaning
        if score >= enough and a_weight and b_weight and (a, b) != main:
            scored.append((score, Pair(how, a, b)))
    pairs: list[Pair] = []
    for _, pair in sorted(scored, key=lambda each: -each[0]):
        if all(pair.first is not other.first and pair.second is not other.second for other in pairs):
            pairs.append(pair)
    return sorted(pairs, key=lambda pair: list(Relation).index(pair.relation))
