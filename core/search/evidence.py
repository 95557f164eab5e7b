"""Ranks candidates by a weighted sum of signals, read as the log odds that each answers the question.

A rank or a BM25 score only says which entry is best, so it can never say that none is any good.
"""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import chain
from typing import NamedTuple

from core import when
from core.search.ports import Vector
from core.search.question import Question
from core.search.scales import Scale, matrix, weights
from core.search.sql import NEAR, SearchCandidate
from core.search.words import has_unspaced, is_unspaced, terms, vocabulary

TOLD_LATE = timedelta(days=7)
"""What happened in a period is often told just after it."""

_OUT_OF_PERIOD = 4.0
_CANDIDATE_CAP = -0.1
"""The highest odds for an entry about another time or person: it can be a candidate, but not an answer."""
_MOST_READ_FOR_DATES = 16


class Ranked(NamedTuple):
    candidate: SearchCandidate
    odds: float
    words: float
    ruled_out: bool = False
    """It is about another time or person, and can only be a candidate."""


def weigh(
    question: Question, candidates: Sequence[SearchCandidate], closeness: Mapping[str, float], cohesion: float = 0
) -> list[Ranked]:
    """Rank the candidates, best first. `closeness` is on the model's `Scale`; `cohesion` weights neighbours."""
    ranked, table = [], weights("rank")
    for candidate, sign in zip(candidates, signals(question, candidates, closeness, cohesion), strict=True):
        odds = table["bias"] + sum([table[name] * value for name, value in sign.items()])
        unconcerned = sign.get("other_speaker") and not _has(candidate.terms, question.speaker_terms)
        out = bool(unconcerned or sign.get("other_one") or sign.get("name_missing"))
        ranked.append(Ranked(candidate, capped(odds) if out else odds, sign["words"], out))
    return sorted(ranked, key=lambda each: -each.odds)


def signals(
    question: Question, candidates: Sequence[SearchCandidate], closeness: Mapping[str, float], cohesion: float
) -> list[dict[str, float]]:
    held = [_held(question, candidate.terms) for candidate in candidates]
    rarity = _rarity(question.terms, held)
    words = [sum(rarity[term] for term in each) if rarity else 1.0 for each in held]
    # Embeddings miss rare words, codes and names, so word overlap sets a floor, or stands in if there is no vector.
    meaning = [
        max(closeness[candidate.id], 0.5 * share**3) if candidate.id in closeness and rarity else 0.35 + 0.5 * share
        for candidate, share in zip(candidates, words, strict=True)
    ]
    turns = {(c.thread, c.position): place for place, c in enumerate(candidates) if c.thread and c.speaker}
    # Ignore single Chinese characters here: almost any of them occurs in some neighbour.
    telling = frozenset(term for term in rarity if len(term) > 1)

    all_signs, unspaced = [], has_unspaced(question.text)
    for place, candidate in enumerate(candidates):
        sign = {"words": words[place], "meaning": meaning[place]}
        sign |= _wording(question, candidate, held[place], rarity)
        if cohesion and rarity and candidate.thread and candidate.speaker:
            around = ((candidate.thread, candidate.position + step) for step in range(-NEAR, NEAR + 1))
            near = [turns[key] for key in around if key in turns]
            nearby = frozenset().union(*(held[each] for each in near))
            sign["words_nearby"] = cohesion * sum(rarity[term] for term in (nearby & telling) - held[place])
            sign["meaning_nearby"] = cohesion * (max(meaning[each] for each in near) - meaning[place])
            sign["length"] = cohesion * math.log(min(candidate.terms.count(" "), 60) / 30)
            before = turns.get((candidate.thread, candidate.position - 1))
            if before is not None and _asks(candidates[before], candidate):
                sign["answers_a_match"] = cohesion * (words[before] + meaning[before])
            sign["tells_no_time"] = cohesion * (question.asks_when and not _tells_time(candidate))
        else:
            nearby = held[place]
        if question.speakers and candidate.speaker not in question.speakers:
            sign["other_speaker"] = float(bool(candidate.speaker) or not _has(candidate.terms, question.speaker_terms))
        if question.others and held[place].isdisjoint(question.kin):
            sign["other_one"] = float(_has(candidate.terms, question.others))
        # An answer in another script shares no words or names with the question, so only meaning counts.
        if has_unspaced(candidate.text) != unspaced:
            sign["meaning_translated"] = min(meaning[place], 1) * (1 - words[place])
        elif question.names:
            sign["name_missing"] = float(nearby.isdisjoint(question.names))
        all_signs.append(sign)
    return all_signs


def _wording(
    question: Question, candidate: SearchCandidate, held: frozenset[str], rarity: Mapping[str, float]
) -> dict[str, float]:
    """The signals that need no neighbours, and so serve notes as well as conversations."""
    text, related = candidate.terms, question.related
    own = set(text.split()) if related else set()
    return {
        "related_words": sum(rarity[term] for term in related if term not in held and own & related[term]),
        "phrase": float(len(held) > 1 and any(f" {phrase} " in text for phrase in question.phrases)),
    }


def _has(text: str, some: Sequence[str] | frozenset[str]) -> bool:
    return any(f" {term} " in text for term in some)


def _held(question: Question, text: str) -> frozenset[str]:
    found = [term for term in question.terms if f" {term} " in text]
    if question.same:
        found += [term for term, names in question.same.items() if _has(text, names)]
    return frozenset(found)


def _tells_time(candidate: SearchCandidate) -> bool:
    own = candidate.terms.split()
    return not vocabulary("times").isdisjoint(own) or any(map(str.isdigit, own))


def _asks(first: SearchCandidate, second: SearchCandidate) -> bool:
    return first.speaker != second.speaker and ("?" in first.text or "？" in first.text)


def _rarity(query: Sequence[str], held: Sequence[frozenset[str]]) -> dict[str, float]:
    """Each term's weight, by its rarity among the candidates. So one person's data never affects another's scores."""
    shares, counts = {}, Counter(chain.from_iterable(held))
    for term in query:
        count = counts[term]
        shares[term] = math.log(1 + (len(held) + 10) / (max(count, 1) + 0.5))
        if is_unspaced(term) and len(term) == 2:  # Its characters count too, and many pairs straddle two words.
            shares[term] *= 0.5 if count else 0.15
    total = sum(shares.values())
    return {term: weight / total for term, weight in shares.items()}


def cohesion(candidates: Sequence[SearchCandidate], vectors: Mapping[str, Vector], scale: Scale) -> float:
    """From 0 to 1, how much more similar adjacent messages are than random pairs. Unrelated lines give 0."""
    turns = {(c.thread, c.position): vectors[c.id] for c in candidates if c.thread and c.speaker and c.id in vectors}
    pairs = [(vector, turns[thread, at + 1]) for (thread, at), vector in turns.items() if (thread, at + 1) in turns]
    if len(pairs) < 8:
        return 0.5
    first, second = (matrix(side) for side in zip(*pairs, strict=True))
    beyond_chance = (first * second).sum() / len(pairs) - (first.mean(axis=0) * second.mean(axis=0)).sum()
    return float(min(1, max(0, beyond_chance / (0.2 * (scale.related - scale.unrelated)))))


def in_period(question: Question, ranked: Sequence[Ranked], *, strict: bool, reading: bool) -> list[Ranked]:
    """Penalise entries dated outside the question's period. With `reading`, spare those whose text mentions it."""
    period = question.period
    if period is None:
        return list(ranked)
    named, to_read, result = set(terms(period.words)) - vocabulary("filler"), _MOST_READ_FOR_DATES, []
    # "What shall I cook tomorrow?" filters nothing out, and "what did I say yesterday?" has nothing else to go by.
    strict = (strict and period.start <= question.frame.now) or not question.terms
    full = _OUT_OF_PERIOD * (0.25 if not strict else 1 if question.terms else 2)
    for each in ranked:
        candidate = each.candidate
        if not period.start <= candidate.at < period.end:
            to_read -= 1
            late = period.end <= candidate.at < period.end + TOLD_LATE
            unread = not reading or to_read < (-_MOST_READ_FOR_DATES if late else 0)
            if unread or not _speaks_of(period, named, candidate, question.frame):
                odds = each.odds - full * (0.5 if late and question.terms else 1)
                each = each._replace(odds=capped(odds), ruled_out=True) if strict else each._replace(odds=odds)
        result.append(each)
    return sorted(result, key=lambda each: -each.odds)


def _speaks_of(period: when.Period, named: set[str], candidate: SearchCandidate, frame: when.Frame) -> bool:
    if named and named.isdisjoint(vocabulary("passing_times")) and named.issubset(candidate.terms.split()):
        return True
    if not _tells_time(candidate):
        return False
    then = replace(frame, now=candidate.at.astimezone(frame.zone))
    for ahead in (False, True):
        told = when.period(candidate.text[:400], then, ahead=ahead)
        if told is None:
            return False
        # "Last year" says little about one day of it.
        if told.start < period.end and period.start < told.end:
            return told.end - told.start <= max(period.end - period.start, timedelta(days=32))
    return False


def capped(odds: float) -> float:
    """Squash the odds below the threshold for an answer, keeping their order."""
    return _CANDIDATE_CAP - math.log1p(math.exp(_CANDIDATE_CAP - odds))
