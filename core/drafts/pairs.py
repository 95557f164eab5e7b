"""Pairs the claims of two texts by what they are about, and says how each pair stands."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from itertools import product
from statistics import fmean

from core import locale
from core.drafts import support
from core.drafts.amounts import amounts_in, closeness
from core.drafts.likeness import Likeness, key_words
from core.drafts.readings import Reading, is_anecdote, is_question
from core.library.citations import Citation
from core.search.words import is_unspaced, terms
from core.understanding.templates import holds

_SAME_MATTER, _SAME_WORDS = 0.5, 0.75
_MOST_POINTS, _STANDS_OUT = 4, 0.25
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
    if not (a - b and b - a):
        return False
    # "Three hundred of them" has no unit, but is of the same order as "two hundred steps".
    alike = len(a) == len(b) == 1 and any(closeness(*x) > 0.5 for x in product(amounts_in(first), amounts_in(second)))
    return likeness.words(first, second) >= 0.45 or (alike and likeness.meaning(first, second) >= 0.5)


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
    """The claims that deny each other, differ in a figure or agree. Each is in one pair at most."""
    scored = []
    ours, theirs = ([claim for claim in side if _substance(claim.quote)] for side in (first, second))
    for a, b in product(ours, theirs):
        score, shared = likeness.between(a.quote, b.quote), key_words(a.quote) & key_words(b.quote)
        if score < _SAME_MATTER / 2 or not (likeness.by_meaning or shared) or (a, b) == main:
            continue
        how = relation(a.quote, b.quote, likeness)
        score += 0.25 * (how != Relation.AGREE)
        if how != Relation.RELATED and score >= _SAME_MATTER - 0.2 * likeness.by_meaning:
            scored.append((score, Pair(how, a, b)))
    pairs: list[Pair] = []
    for _, pair in sorted(scored, key=lambda each: -each[0]):
        if all(pair.first is not other.first and pair.second is not other.second for other in pairs):
            pairs.append(pair)
    return pairs


def _standing_out(first: Sequence[str], second: Sequence[str], likeness: Likeness) -> dict[tuple[str, str], float]:
    """How much more alike each two texts are than either is to the rest. A vague sentence is a little like all."""
    alike = {(a, b): likeness.between(a, b) for a, b in product(set(first), set(second))}
    rows = {a: fmean(alike[a, b] for b in set(second)) for a in set(first)}
    columns = {b: fmean(alike[a, b] for a in set(first)) for b in set(second)}
    return {(a, b): score - (rows[a] + columns[b]) / 2 for (a, b), score in alike.items()}


def same_points(
    sides: Sequence[Reading], claims: Sequence[Sequence[Citation]], likeness: Likeness, shown: Sequence[Citation]
) -> list[Pair]:
    """Where the two take up the same point, in the first one's order, each with the sentence that it needs.

    Opponents seldom share words, so a claim's paragraph counts too, and so does its place: a reply keeps the order.
    """
    first, second = claims
    around = [[side.paragraph_of(each) for each in some] for side, some in zip(sides, claims, strict=True)]
    by_claim = _standing_out([each.quote for each in first], [each.quote for each in second], likeness)
    by_paragraph = _standing_out(around[0], around[1], likeness)
    scored = []
    for (i, a), (j, b) in product(enumerate(first), enumerate(second)):
        shared = key_words(a.quote) & key_words(b.quote)
        least = 0.25 if likeness.by_meaning else _SAME_MATTER / 2
        if likeness.between(a.quote, b.quote) < least or not (likeness.by_meaning or shared):
            continue
        score = by_claim[a.quote, b.quote] + by_paragraph[around[0][i], around[1][j]]
        score += _substance(a.quote) * _substance(b.quote) / 3 - 0.4 * abs(i / len(first) - j / len(second))
        score += 0.1 * (sides[0].opens_paragraph(a) + sides[1].opens_paragraph(b))
        score -= 0.2 * (is_anecdote(a.quote) != is_anecdote(b.quote))
        if not (is_question(a.quote) or is_question(b.quote)):
            scored.append((score, a, b, (around[0][i], around[1][j])))
    pairs, used, paragraphs = list[Pair](), list(shown), Counter[str]()
    repeats = 0.12 * all(len(set(each)) > 2 for each in around)
    while scored and len(pairs) < _MOST_POINTS:
        score, a, b, places = max(scored, key=lambda each: each[0] - repeats * sum(paragraphs[x] for x in each[3]))
        if not any(a.overlaps(each) or b.overlaps(each) for each in used):
            if score - repeats * sum(paragraphs[x] for x in places) < _STANDS_OUT:
                break
            pairs.append(Pair(Relation.RELATED, sides[0].as_a_point(a, used), sides[1].as_a_point(b, used)))
            used += [pairs[-1].first, pairs[-1].second]
            paragraphs.update(places)
        scored = [each for each in scored if each[1] is not a or each[2] is not b]
    return sorted(pairs, key=lambda pair: pair.first.start)
