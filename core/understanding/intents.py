"""The intent files, `core/locale/LANGUAGE/intents/INTENT.toml`. Each of their three texts has one sentence a line.

- `templates` are wordings that can mean nothing else, such as "remind me to {body}".
- `loose` templates say where the slots are in a wording that may mean something else, such as "cancel {what}". They
  count only where the classifier agrees, or where the words name one of the person's things.
- `examples` are what the classifier is trained on.
"""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice

from core import locale
from core.understanding.templates import Template, end_of, filled, holds, size
from core.understanding.text import Text

_MOST_WAYS = 40
_HOLDING = {"noun": "noun", "later": "length", "earlier": "length", "length": "length"}
"""Slots that must hold a match of a rule, such as the word "alarm" in `{noun}`."""


@dataclass(frozen=True)
class Match:
    intent: str
    slots: dict[str, str]
    free_words: int
    """How many words the template left to its slots. The fewer, the more it says about the message."""
    opens_with_slot: bool
    """Any words may stand first, and they may turn the sense: "don't", "he asked me to"."""


@cache
def files(language: str) -> dict[str, dict[str, str]]:
    paths = sorted((locale.FOLDER / language / "intents").glob("*.toml"))
    return {path.stem: tomllib.loads(path.read_text(encoding="utf-8")) for path in paths}


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip() and not line.startswith("#")]


def examples() -> Iterator[tuple[str, str]]:
    """Each example with its intent."""
    for language in locale.LANGUAGES:
        for intent, file in files(language).items():
            yield from ((line, intent) for line in _lines(file.get("examples", "")))


@cache
def templates(language: str, *, exact: bool) -> list[tuple[str, Template]]:
    key = "templates" if exact else "loose"
    return [(intent, Template(line)) for intent, file in files(language).items() for line in _lines(file.get(key, ""))]


@cache
def _by_needed_word(language: str, *, exact: bool) -> dict[str, list[int]]:
    """The places of the templates, under each word of the smallest set that they need. "" has those that need none."""
    index: dict[str, list[int]] = {}
    for place, (_, template) in enumerate(templates(language, exact=exact)):
        for word in template.needs[0] if template.needs else ("",):
            index.setdefault(word, []).append(place)
    return index


def _worth_trying(text: Text, language: str, *, exact: bool) -> list[tuple[str, Template]]:
    every, index = templates(language, exact=exact), _by_needed_word(language, exact=exact)
    return [every[at] for at in sorted({at for word in ("", *text.vocabulary) for at in index.get(word, ())})]


def matches(text: Text, *, exact: bool) -> list[Match]:
    """Every match of the whole text, with or without an opening such as "could you". The closest comes first."""
    starts = [0]
    while (further := end_of("opening", text, starts[-1])) > starts[-1] and len(starts) < 8:
        starts.append(further)
    # In 为我的会议, the 为我 is no opening.
    starts = [start for start in starts if start == 0 or text.words[start : start + 1] != ("的",)]
    found = [
        Match(intent, filled(text, slots), size(slots), opens_with_slot)
        for language in ((locale.DEFAULT,) if text.raw.isascii() else locale.LANGUAGES)
        for intent, template in _worth_trying(text, language, exact=exact)
        for slots, opens_with_slot in islice(template.matches(text, starts), _MOST_WAYS)
    ]
    found = [
        each for each in found if all(holds(_HOLDING[name], each.slots[name]) for name in _HOLDING.keys() & each.slots)
    ]
    return sorted(found, key=lambda match: (match.opens_with_slot, match.free_words))
