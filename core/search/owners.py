"""Whether a question and a sentence are about the same person's things."""

from collections.abc import Sequence
from itertools import pairwise

from core.search import values
from core.search.lexicon import Word
from core.search.pairs import Pair


def names_a_stranger(pair: Pair) -> bool:
    """老王 is not 小王, whatever characters they share."""
    return any(
        title.has("titles") and name.has("shows:person") and title.text + name.text not in pair.sentence
        for title, name in pairwise(pair.asked)
    )


def differ(pair: Pair) -> bool:
    return _is_anothers(pair) or _is_the_askers(pair) or _is_reversed(pair)


def _is_anothers(pair: Pair) -> bool:
    """The sentence is about somebody whom the question leaves out: "my sister's husband", for "my sister"."""
    asks_who = "person" in map(values.asked, pair.asked)
    subject, mine = pair.subject(), any(word.has("me") for word in pair.asked)
    for at in pair.spare.intersection(subject):
        word, following = pair.said[at], pair.said[at + 1 : at + 3]
        owns = any(each.has("owns") for each in following[:1])
        if asks_who and not owns:  # Then that somebody may be the answer.
            continue
        if word.has("people") and at > 1 and pair.said[at - 1].has("owns") and not pair.said[at - 2].has("me"):
            return True
        if not mine or any(each.has("me") for each in pair.said[at:]) or any(each.has("reports") for each in following):
            continue
        if word.has("people") and (owns or at == subject[-1] or len(subject) > 2 or not word.text.isascii()):
            return True
        if word.has("titles") and any(each.has("shows:person") for each in following[:1]):
            return True
        # After a Chinese word, 的 may just as well follow a place or a time.
        if owns and not word.sense.roles and following[0].key != "的":
            return True
    return False


def _is_the_askers(pair: Pair) -> bool:
    """The question asks for "Arjun's contact", and the sentence has "my contact"."""
    for at, word in enumerate(pair.asked[1:-1], 1):
        owner = pair.asked[at - 1]
        if word.has("owns") and not owner.has("me", "grammar", "verbs", "light") and not values.asked(owner):
            for place in pair.links[at + 1]:
                before = [each for each in pair.said[max(place - 2, 0) : place] if not each.has("owns")][-1:]
                if any(each.has("me") for each in before) and (values.is_name(owner) or not owner.text.isascii()):
                    return True
    return False


def _is_reversed(pair: Pair) -> bool:
    """The question has "Farah owes me", and the sentence "I owe Farah"."""
    return any(
        _side_of_me(pair.asked, at) * _side_of_me(pair.said, place) < 0
        for at, word in enumerate(pair.asked)
        if word.has("directed")
        for place in pair.links[at]
        if pair.said[place].key == word.key
    )


def _side_of_me(words: Sequence[Word], verb: int) -> int:
    if any(word.has("me") for word in words[max(verb - 2, 0) : verb]):
        return -1
    return int(any(word.has("me") and word.key not in ("my", "our") for word in words[verb + 1 : verb + 2]))
