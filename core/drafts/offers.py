"""Pairs the terms of two texts that consist of figures, such as two quotes for a job or two leases."""

import re
from collections.abc import Sequence
from itertools import product

from core.drafts.amounts import MONEY, Amount, amounts_in, closeness, money_in
from core.drafts.likeness import Likeness, key_words
from core.drafts.readings import Reading
from core.library.citations import Citation
from core.understanding.templates import holds

TERMS = ("deposit", "validity", "running_cost", "warranty", "duration", "scope")
"""What a sentence of an offer may settle. Each has a rule `term_NAME`, and the first that it holds counts."""
_JOINT = re.compile(r"[，；]|[,;] (?:and |but )?| and ")
_SHORTEST_CLAUSE_BYTES = 15


def full_of_figures(reading: Reading) -> bool:
    counts = [sum(bool(each.measures) for each in amounts_in(claim.quote)) for claim in reading.claims]
    return sum(counts) >= 3 and sum(map(bool, counts)) >= 0.35 * len(counts)


def likeness_to_an_offer(reading: Reading) -> float:
    """From 0 to 1."""
    settled = sum(holds(f"term_{each}", reading.text) for each in TERMS)
    called = holds("offer_noun", reading.text) or holds("term_total", reading.text)
    return (0.3 + 0.2 * called + 0.125 * min(settled, 4)) if price_of(reading) else 0


def price_of(reading: Reading) -> tuple[Citation, Amount] | None:
    """The sum that is called the total, or else the largest."""
    priced = [(each, amount) for claim in reading.claims for each in clauses(claim) for amount in money_in(each.quote)]
    return max(priced, key=lambda each: (holds("term_total", each[0].quote), each[1].value), default=None)


def clauses(claim: Citation) -> list[Citation]:
    """The sentence, cut so that each part states one term. An English comma may only part a list's items."""
    text, spans, start = claim.quote, [], 0
    joints = list(_JOINT.finditer(text))
    for joint, end in zip(joints, [*(each.start() for each in joints[1:]), len(text)], strict=False):
        before, after = text[start : joint.start()], text[joint.end() : end]
        if joint[0].isascii():
            apart = bool(amounts_in(before) and amounts_in(text[joint.end() :])) and len(key_words(after)) > 0
        else:
            whole = len(before.encode()) >= _SHORTEST_CLAUSE_BYTES or bool(amounts_in(before))
            apart = whole and (len(after.encode()) >= _SHORTEST_CLAUSE_BYTES or bool(term_of(after) or money_in(after)))
        if apart and text.count("（", 0, joint.start()) == text.count("）", 0, joint.start()):
            spans.append((start, joint.start()))
            start = joint.end()
    cuts = [*spans, (start, len(text))]
    return [claim.model_copy(update={"quote": text[a:b], "start": claim.start + a}) for a, b in cuts]


def term_of(text: str) -> str:
    return next((each for each in TERMS if holds(f"term_{each}", text)), "")


def _fit(first: str, second: str, likeness: Likeness) -> float:
    ours, theirs = term_of(first), term_of(second)
    if ours and theirs and ours != theirs:
        return 0
    alike = [
        # Of two sums of another order, one is a part or a rate.
        closeness(a, b) - 0.4 if a.measures == MONEY else 0.3 + 0.3 * closeness(a, b)
        for a, b in product(amounts_in(first), amounts_in(second))
        if a.measures and a.measures == b.measures
    ]
    return likeness.between(first, second) + max(alike, default=-0.2) + 0.7 * (bool(ours) and ours == theirs)


def pair_terms(
    first: Sequence[Citation], second: Sequence[Citation], likeness: Likeness
) -> list[tuple[Citation, Citation]]:
    """The clauses that settle the same thing, in the order of the first text."""
    scored = [(_fit(a.quote, b.quote, likeness), a, b) for a, b in product(first, second)]
    pairs: list[tuple[Citation, Citation]] = []
    for score, a, b in sorted(scored, key=lambda each: -each[0]):
        if score >= (0.75 if likeness.by_meaning else 0.5) and all(a != x and b != y for x, y in pairs):
            pairs.append((a, b))
    return sorted(pairs[:8], key=lambda pair: pair[0].start)
