"""Whether two statements give different values for the same thing, in whatever words."""

from core.search import lexicon, owners, values
from core.search.lexicon import Word
from core.search.pairs import Pair, is_content
from core.search.words import terms

_KINDS = ("email", "phone", "time", "number")


class Claim:
    """A statement, cut into what it is about and its value: "we pay | 1,200 | for the flat"."""

    def __init__(self, text: str) -> None:
        self.text, words = text, lexicon.read(text)
        self.kind, value = _value(text, words)
        self.value = {word.key for word in value if is_content(word) or values.is_value(word)}
        topic = [word for word in words if word not in value]
        self.topic = " ".join(word.text for word in topic if not values.asked(word))
        self._terms = [term for word in topic if is_content(word) for term in terms(word.text)]

    def clues(self) -> set[str]:
        """Any statement in conflict with this one has one of these in its lower-case text."""
        related = (each for term in self._terms for each in (term, *lexicon.related_to(term), *lexicon.forms_of(term)))
        return {each[:4] for each in related} if self.kind else set()

    def may_conflict_with(self, other: "Claim") -> bool:
        """Whether the values differ, and no word says that the two are about different things."""
        if not self.kind or self.kind != other.kind or self.value <= other.value or other.value <= self.value:
            return False
        return not any(
            owners.differ(pair) or owners.names_a_stranger(pair) or any(map(pair.has_rival, range(len(pair.asked))))
            for pair in self._pairs(other)
        )

    def conflicts_with(self, other: "Claim") -> bool:
        """Judged by words alone. `Search.clash` asks the model too."""
        return self.may_conflict_with(other) and all(
            not pair.lacking
            and any(links and is_content(word) for word, links in zip(pair.asked, pair.links, strict=True))
            for pair in self._pairs(other)
        )

    def _pairs(self, other: "Claim") -> tuple[Pair, Pair]:
        return Pair(self.topic, other.text), Pair(other.topic, self.text)


def _value(text: str, words: list[Word]) -> tuple[str, list[Word]]:
    """The kind of a statement's value, and its words. What comes before "is" belongs to the subject."""
    start = next((at for at, word in enumerate(words) if word.has("copulas")), 0)
    rest = words[start:]
    for at, word in enumerate(rest):
        if values.is_value(word) and not word.has("before:place"):
            kinds = values.held(text, words, rest)
            return next((kind for kind in _KINDS if kind in kinds), ""), list(filter(values.is_value, rest))
        if word.has("before:place") and (start or at) and values.is_place(rest[at + 1 : at + 5]):
            return "place", rest[at:]
    return "", []
