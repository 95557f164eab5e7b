"""The kinds of value that a question can ask for, and whether a sentence holds one."""

import re
from collections.abc import Iterator, Sequence

from core.search.lexicon import Word

KINDS = (
    *("time", "clock", "day", "duration", "frequency", "age", "place", "person"),
    *("money", "amount", "number", "code", "phone", "email", "colour", "reason"),
)
TIMES = frozenset({"time", "clock", "day"})

_SHAPES = {
    "email": re.compile(r"\w@[\w-]+\.\w"),
    "phone": re.compile(r"\d(?:[ ()-]{0,2}\d){6}"),
    "money": re.compile(r"[$€£¥]"),
    "clock": re.compile(r"\d[:：]\d\d|\b(?:at|until|till|by|from|to) \d\d?\b(?![,.]\d)"),
    "day": re.compile(r"\d(?:st|nd|rd|th)\b|\b(?:in|since|until|from|of) (?:19|20)\d\d\b|\b\d\d?/\d\d?\b|\d{4}-\d\d-"),
    "age": re.compile(r"\bis \d\d?\b"),
}
_DATE_OR_CLOCK = re.compile(r"\d\d?[:：]\d\d|\d+(?:st|nd|rd|th)")
_SHOWS_TIME = ("shows:day", "shows:clock")
_LONGEST_PRICE = 7


def asked(word: Word) -> str:
    """The kind of value that a word such as "when" asks for, if any."""
    return next((kind for kind in KINDS if f"asks:{kind}" in word.sense.roles), "") if word.sense.roles else ""


def is_figure(word: Word) -> bool:
    return word.key[0].isdigit() or word.has("shows:number")


def is_name(word: Word) -> bool:
    """As far as its spelling shows."""
    return word.text[0].isupper() and not word.text.isupper() and not word.sense.roles


def is_value(word: Word) -> bool:
    return is_figure(word) or word.has(*_SHOWS_TIME, "shows:money", "shows:duration") or "@" in word.text


def held(text: str, words: Sequence[Word], new: Sequence[Word]) -> set[str]:
    """`new` are those of the sentence's words that the question does not have."""
    kinds = {kind for kind, shape in _SHAPES.items() if shape.search(text)}
    kinds |= {role[6:] for word in new for role in word.sense.roles if role.startswith("shows:")} - {"number"}
    kinds.update(_of_figures(words, new))
    if kinds & TIMES or "frequency" in kinds:
        kinds.add("time")
    uncased = text.islower()
    if any(word.has("people") or is_name(word) or (uncased and _is_unlisted(word)) for word in new):
        kinds.add("person")
    if any(word.has("before:place") and is_place(words[at + 1 : at + 5]) for at, word in enumerate(words)):
        kinds.add("place")
    return kinds | ({"amount"} if "money" in kinds else set())


def _of_figures(words: Sequence[Word], new: Sequence[Word]) -> Iterator[str]:
    """What each figure is, going by the words on each side of it. A bare one may be a price."""
    for at, word in enumerate(words):
        before, after = words[max(at - 1, 0)], words[min(at + 1, len(words) - 1)]
        if not is_figure(word) or (word.text.isascii() and word not in new) or _DATE_OR_CLOCK.fullmatch(word.text):
            continue
        if after is not word and is_figure(after) and not after.key[0].isdigit():
            continue  # The last character of a Chinese number speaks for it.
        if after.has("shows:duration"):
            yield "number"
        elif after.has("names:code") or not (after.has(*_SHOWS_TIME) or _names_a_date(before, word)):
            yield from ("number", "code")
            # After a noun it is a label, as in "bay 41".
            label = before.has("names:code") or after.has("names:code") or (before is not word and _is_noun(before))
            if not label and not (before.text == "at" and len(word.text) <= 2):
                yield "amount"
                yield from ["money"] * (len(word.key) <= _LONGEST_PRICE)


def _names_a_date(before: Word, figure: Word) -> bool:
    return (before.has("shows:day") and before.has("qualifiers")) or (before.text == "in" and len(figure.text) == 4)


def _is_noun(word: Word) -> bool:
    plain = word.text.isascii() and word.text.islower() and not word.text.endswith(("s", "ed"))
    return plain and not word.has("grammar", "light", "verbs", "me", "names:money")


def _is_unlisted(word: Word) -> bool:
    return word.text.isascii() and word.text.isalpha() and not word.sense.roles


def is_place(following: Sequence[Word]) -> bool:
    """Whether what follows a preposition is a place: "the shed" is, and "March" and "5" are not."""
    rest = [word for word in following if not word.has("grammar")]
    if rest and is_figure(rest[0]):
        after = [word for word in rest if not is_figure(word)][:2]
        room = len(rest[0].text) == 3 and rest[0].text.isdigit()
        return not any(map(is_value, after)) if after else room
    return bool(rest) and not rest[0].has(*_SHOWS_TIME)
