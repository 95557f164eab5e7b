"""A question and a sentence, with each word of the one linked to the words of the other that account for it."""

from collections.abc import Sequence
from itertools import pairwise

from core.search import lexicon, values
from core.search.lexicon import Word
from core.search.words import has_unspaced

_ENDINGS = frozenset({"r", "er", "or", "ly", "st", "est", "ist", "ment", "al", "ant", "ent", "ion", "graph"})
"""What the stemmer leaves on."""


def is_content(word: Word) -> bool:
    if word.has("people"):
        return True
    return not word.has("grammar", "light", "selectors", "me") and not values.asked(word)


def _is_character(word: Word) -> bool:
    return len(word.text) == 1 and has_unspaced(word.text)


def size(word: Word) -> float:
    return 0.5 if _is_character(word) else 1.0


def is_loose(word: Word) -> bool:
    """A Chinese character that may be part of a longer word which is not listed."""
    return _is_character(word) and not word.has("people", "qualifiers", "verbs")


def _is_variant(word: Word, other: Word) -> bool:
    """Teach and teacher, or a long word with a letter added, left out or swapped. A name is never a variant."""
    short, long = sorted((word.key, other.key), key=len)
    if len(short) < 4 or not short.isascii() or not (short + long).isalpha() or values.is_name(other):
        return False
    if long == "re" + short or (long.startswith(short) and long[len(short) :] in _ENDINGS):
        return True
    if len(short) == len(long):
        return sorted(short) == sorted(long) and sum(a != b for a, b in zip(short, long, strict=True)) == 2
    return len(short) > 5 and any(long[:at] + long[at + 1 :] == short for at in range(len(long) - 2))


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
    if 0 <= at < len(words) and words[at].has("owns"):
        at += step
    return at if 0 <= at < len(words) and is_content(words[at]) else None


class Pair:
    def __init__(self, question: str, sentence: str, *, timed: bool = False, known: str = "") -> None:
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
        self._known = {word.key for word in lexicon.read(known)}
        self.lacking = [
            at
            for at, word in enumerate(self.asked)
            if is_content(word) and not (self.links[at] or self._implied(at) or word.key in self._known)
        ]

    def _implied(self, at: int) -> bool:
        """A sentence with an address in it need not say "email", unless that is the "email" of "email password"."""
        names = [f"names:{kind}" for kind in self.kinds]
        modifies = any(self.links[at + 1 : at + 2]) and is_content(self.asked[at + 1])
        word = self.asked[at]
        return word.has(*names) and (not modifies or word.has("verbs") or self.asked[at + 1].has(*names))

    def scattered(self) -> bool:
        """Whether two characters that stand together were only found apart, as 月嫂 is in 育儿嫂一个月."""
        return any(
            is_loose(first) and is_loose(second) and is_content(first) and is_content(second)
            for (first, second), (here, there) in zip(pairwise(self.asked), pairwise(self.links), strict=True)
            if here and there and not any(place + step in there for place in here for step in (-1, 0, 1, 2))
        )

    def has_rival(self, at: int) -> bool:
        """Whether the sentence has, and the question lacks, another of this word's family."""
        word = self.asked[at]
        if self.links[at] or not (word.sense.members or values.is_figure(word)):
            return False
        # In "what did I say on Monday?", Monday is when it was said.
        if word.key in self._known and any(each.has("reports") for each in self.asked):
            return False
        for place, other in enumerate(self.said):
            figures = values.is_figure(word) and values.is_figure(other)
            if (figures or word.excludes(other)) and not any(each.means(other) for each in self.asked):
                # A figure or a small word, such as the 上 of 上铺, is a rival only before the same word.
                after = [each.key for each in self.asked[at + 1 : at + 2] + self.said[place + 1 : place + 2]]
                if not (figures or word.has("grammar")) or (len(after) == 2 and after[0] == after[1]):
                    return True
        return False

    def replaced(self, first: int, last: int) -> bool:
        """Whether the word next to these has, in the sentence, a neighbour of its own on the same side."""
        for step, edge in ((1, last), (-1, first)):
            beside = _next_content(self.asked, edge, step)
            for at in self.links[beside] if beside is not None else ():
                other = _next_content(self.said, at, -step)
                if other is not None and other in self.spare and not values.is_value(self.said[other]):
                    return not self.said[other].has("verbs")
        return False

    def subject(self) -> list[int]:
        """The sentence's content words before its verb, which say what it is about."""
        found: list[int] = []
        for at, word in enumerate(self.said):
            if found and (word.has("links") or (word.has("verbs", "light") and word.text.endswith(("s", "ed")))):
                break
            if is_content(word) and not values.is_value(word):
                found.append(at)
        return found[:4]
