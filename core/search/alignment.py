"""Lines a question up with a sentence, and finds what the sentence does not account for.

A near miss shares most of its words with the sentence, so likeness cannot tell it from an answer. What is left
over can: "rear" in "the rear tyre's pressure", when the sentence has "front" in its place.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import NamedTuple

from core.search import lexicon, values
from core.search.lexicon import Word
from core.search.words import has_unspaced

_MOST_SPARE = 8


class Gap(NamedTuple):
    """Words of the question that the sentence lacks."""

    text: str
    part: str
    """`thing`, `verb`, or `sort` for the "city" of "which city"."""
    size: float
    replaced: bool
    """The sentence has another word in their place."""


@dataclass
class Alignment:
    signals: dict[str, float]
    gaps: list[Gap]
    spare: list[str]
    """The sentence's own words, among which a model may find a gap's meaning."""
    shared: str
    """The question without its gaps."""


def is_content(word: Word) -> bool:
    if word.has("people", "qualifiers"):
        return True
    return not word.has("grammar", "light", "selectors", "me") and not values.asked(word)


def _is_character(word: Word) -> bool:
    return len(word.text) == 1 and has_unspaced(word.text)


def _size(word: Word) -> float:
    return 0.5 if _is_character(word) else 1.0


def _is_loose(word: Word) -> bool:
    """A Chinese character that may be part of a longer word which is not listed."""
    return _is_character(word) and not word.has("people", "qualifiers", "verbs")


def _is_variant(word: Word, other: Word) -> bool:
    """Teach and teacher, or a long word with a letter added, left out or swapped. A name is never a variant."""
    short, long = sorted((word.key, other.key), key=len)
    if len(short) < 4 or not short.isascii() or not short.isalpha() or values.is_name(other):
        return False
    if long in (short + "er", short + "r", short + "or", short + "ly", "re" + short):
        return True
    if len(short) == len(long):
        return sorted(short) == sorted(long) and sum(a != b for a, b in zip(short, long, strict=True)) == 2
    return len(short) > 5 and any(long[:at] + long[at + 1 :] == short for at in range(len(long)))


def accounts_for(other: Word, word: Word) -> bool:
    if word.means(other) or word.covers(other) or other.covers(word):
        return True
    if word.text.isascii():
        return _is_variant(word, other)
    # 车 is part of 停车, but 外婆 is no 婆婆.
    return word.text in other.text and not word.has("people") and not word.excludes(other)


def _next_content(words: Sequence[Word], at: int, step: int) -> int | None:
    """The neighbour within the same phrase: only an "'s" or a 的 may stand between."""
    at += step
    if 0 <= at < len(words) and words[at].key in ("s", "的"):
        at += step
    return at if 0 <= at < len(words) and is_content(words[at]) else None


class _Pair:
    def __init__(self, question: str, sentence: str, timed: bool) -> None:
        self.question, self.sentence = question, sentence
        self.asked, self.said = lexicon.read(question), lexicon.read(sentence)
        self.links = [
            [at for at, other in enumerate(self.said) if accounts_for(other, word)]
            if is_content(word) or word.has("light")
            else []
            for word in self.asked
        ]
        used = {at for each in self.links for at in each}
        self.spare = {at for at, word in enumerate(self.said) if at not in used and is_content(word)}
        new = [word for at, word in enumerate(self.said) if at not in used or word.has("shows:colour")]
        self.kinds = values.held(sentence, self.said, new) | (values.TIMES if timed else set())
        implied = [f"names:{kind}" for kind in self.kinds]
        self.lacking = [
            at for at, word in enumerate(self.asked) if is_content(word) and not (self.links[at] or word.has(*implied))
        ]

    def has_rival(self, at: int) -> bool:
        """Whether the sentence has, and the question lacks, another of this word's family."""
        word = self.asked[at]
        if self.links[at] or not word.sense.members:
            return False
        for place, other in enumerate(self.said):
            if word.excludes(other) and not any(each.means(other) for each in self.asked):
                # A small word, such as the 上 of 上铺, is a rival only before the same word.
                same = [each.key for each in self.asked[at + 1 : at + 2] + self.said[place + 1 : place + 2]]
                if not word.has("grammar") or (len(same) == 2 and same[0] == same[1]):
                    return True
        return False

    def names_a_stranger(self) -> bool:
        """老王 is not 小王, whatever characters they share."""
        return any(
            title.has("titles") and name.has("shows:person") and title.text + name.text not in self.sentence
            for title, name in pairwise(self.asked)
        )

    def replaced(self, first: int, last: int) -> bool:
        """Whether the word next to these has, in the sentence, a neighbour of its own on the same side."""
        for step, edge in ((1, last), (-1, first)):
            beside = _next_content(self.asked, edge, step)
            for at in self.links[beside] if beside is not None else ():
                other = _next_content(self.said, at, -step)
                if other is not None and other in self.spare and not values.is_value(self.said[other]):
                    return not self.said[other].has("verbs")
        return False

    def part(self, first: int, last: int) -> str:
        word, before = self.asked[first], self.asked[max(first - 1, 0)]
        if first and before.has("selectors"):
            return "sort"
        if first > 1 and self.asked[first - 2].has("selectors") and is_content(before) and not word.has("verbs"):
            return "sort"
        if first and (before.has("determiners") or (before.key == "s" and not word.text.endswith(("ed", "ing")))):
            return "thing"
        subject = first and before.has("before_verbs") and not (values.asked(before) and word.key == "s")
        verb = word.has("verbs") or subject or word.text.endswith("ed")
        return "verb" if verb and first == last else "thing"

    def runs(self, places: Sequence[int]) -> list[tuple[int, int]]:
        """Unlisted Chinese characters that stand together are taken as one word."""
        runs: list[tuple[int, int]] = []
        for at in places:
            if runs and runs[-1][1] == at - 1 and _is_loose(self.asked[at]) and _is_loose(self.asked[at - 1]):
                runs[-1] = (runs[-1][0], at)
            else:
                runs.append((at, at))
        return runs

    def gap(self, first: int, last: int) -> Gap:
        start, end = self.asked[first].start, self.asked[last].end
        text, size = self.question[start:end], 1.0
        if has_unspaced(text):
            size = min(sum(0.1 if each in self.sentence else 0.5 for each in text), 1.25)
        if first == last and not self.asked[first].sense.roles and _is_character(self.asked[first]):
            # A lone character says too little: 学 is read as 学号.
            around = [self.asked[at] for at in (last + 1, first - 1) if 0 <= at < len(self.asked) and self.links[at]]
            for word in list(filter(_is_character, around))[:1]:
                text = self.question[min(start, word.start) : max(end, word.end)]
        return Gap(text.lower(), self.part(first, last), size, self.replaced(first, last))

    def subject(self) -> list[int]:
        """The sentence's content words before its verb, which say what it is about."""
        found: list[int] = []
        for at, word in enumerate(self.said):
            if found and (word.has("links") or (word.has("verbs", "light") and word.text.endswith(("s", "ed")))):
                break
            if is_content(word) and not values.is_value(word):
                found.append(at)
        return found[:4]

    def other_owner(self) -> bool:
        """Whether the sentence is about somebody, and the question about the asker's own."""
        if not any(word.has("me") for word in self.asked) or "person" in map(values.asked, self.asked):
            return False
        subject = self.subject()
        for at in self.spare.intersection(subject):
            word, following = self.said[at], self.said[at + 1 : at + 3]
            owns = any(each.key in ("s", "的") for each in following[:1])
            if any(each.has("me") for each in self.said[at:]) or any(each.has("reports") for each in following):
                continue
            if word.has("people") and (owns or at == subject[0] or not word.text.isascii()):
                return True
            titled = word.has("titles") and any(each.has("shows:person") for each in following[:1])
            if titled or (owns and word.text.isascii() and not word.sense.roles):
                return True
        return False

    def spare_words(self) -> list[str]:
        found = []
        for loose, group in groupby(enumerate(self.said), lambda each: each[0] in self.spare and _is_loose(each[1])):
            words = [word.text for at, word in group if at in self.spare and not word.key[0].isdigit()]
            found += ["".join(words)] if loose else words
        return list(dict.fromkeys(word.lower() for word in found if word))[:_MOST_SPARE]


def align(question: str, sentence: str, *, timed: bool = False) -> Alignment:
    pair = _Pair(question, sentence, timed)
    rivals = set(filter(pair.has_rival, range(len(pair.asked))))
    signals = {"rival": float(bool(rivals)), "other_owner": pair.other_owner(), "stranger": pair.names_a_stranger()}
    open_places = []
    for at in pair.lacking:
        word = pair.asked[at]
        if at in rivals:
            continue
        if pair.part(at, at) == "sort" and not values.is_name(word):
            open_places.append(at)
        elif word.has("people") or (at and values.is_name(word)) or word.key[0].isdigit():
            signals["stranger"] = 1
        elif word.has("qualifiers"):
            signals["qualifier"] = 1
        else:
            open_places.append(at)
    for kind in filter(None, map(values.asked, pair.asked)):
        signals["value" if kind in pair.kinds else "no_value"] = 1

    content = [word for word, links in zip(pair.asked, pair.links, strict=True) if links and is_content(word)]
    held, lacked = sum(map(_size, content)), sum(_size(pair.asked[at]) for at in pair.lacking)
    subject = pair.subject()
    signals |= {
        "held": held / (held + lacked) if held else 0.0,
        "nothing_held": not held,
        "all_held": bool(held) and not lacked,
        "subject_unasked": len(pair.spare.intersection(subject)) / max(len(subject), 1),
    }
    shared = question
    for at in reversed(pair.lacking):
        shared = shared[: pair.asked[at].start] + shared[pair.asked[at].end :]
    gaps = [pair.gap(*run) for run in pair.runs(open_places)]
    return Alignment(signals, gaps, pair.spare_words(), " ".join(shared.split()))
