"""Every time phrase in a sentence, with its place."""

from dataclasses import dataclass

from core.when.clocks import CLOCK_FIELDS
from core.when.context import belongs_to_subject, names_a_kind, only_describes
from core.when.days import DATE_FIELDS
from core.when.grammar import Fields, chart_of
from core.when.phrases import REPEAT_FIELDS, resolve
from core.when.sentences import phrases_in
from core.when.types import Frame, Reading

_MOST = 24
_KINDS = {
    "clock": CLOCK_FIELDS - {"part"},
    "day_part": {"part"},
    "day": DATE_FIELDS,
    "repeat": REPEAT_FIELDS,
    "delay": {"after"},
}


@dataclass(frozen=True)
class TimePart:
    """A piece of a phrase, from one character up to another."""

    start: int
    end: int
    kinds: frozenset[str]
    """What it names: a `clock` time, a `day_part`, a `day`, a `repeat` or a `delay`."""


@dataclass(frozen=True)
class TimeMention(TimePart):
    reading: Reading
    parts: tuple[TimePart, ...]
    describes: bool
    """It says what the errand is about, not when to do it: "a table for Friday"."""


def _kinds(fields: Fields) -> frozenset[str]:
    return frozenset(kind for kind, names in _KINDS.items() if not fields.keys().isdisjoint(names))


def mentions(text: str, frame: Frame) -> list[TimeMention]:
    chart, found = chart_of(text), list[TimeMention]()
    spans = chart.tokens.spans
    for parse in phrases_in(chart, frame):
        if not (kinds := _kinds(parse.fields)):
            continue
        parts = tuple(TimePart(spans[it.start][0], spans[it.end - 1][1], _kinds(it.fields)) for it in parse.parts)
        describes = belongs_to_subject(chart, parse) or only_describes(chart, parse) or names_a_kind(chart, parse)
        found.append(TimeMention(parts[0].start, parts[-1].end, kinds, resolve(parse.fields, frame), parts, describes))
        if len(found) == _MOST:
            break
    return found
