"""Finds the time phrase inside a sentence, and leaves alone what belongs to the subject."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, partial

from core import locale
from core.when.clocks import CLOCK_FIELDS, HOUR
from core.when.context import (
    belongs_to_subject,
    could_be_time,
    names_a_kind,
    only_describes,
    sets_a_timer,
    speaks_of_waking,
    stands_alone,
)
from core.when.days import DATE_FIELDS
from core.when.grammar import Fields, ParseChart, chart_of, word_list
from core.when.parts import Parse, merge, parses
from core.when.phrases import REPEAT_FIELDS, read, resolve
from core.when.tokens import Tokens, is_han
from core.when.types import Found, Frame

_PUNCTUATION = " \t\n,，、;；:："
# Of a long text's times, only the first and the last few can be the one that says when to remind.
_MOST_PHRASES = 12


def _only_a_place(fields: Fields) -> bool:
    return "zone" in fields and fields.keys() <= {"zone", "home", "lead", "weak", "cost"}


def _holds_together(parse: Parse, frame: Frame) -> bool:
    last = parse.parts[-1].fields
    if _only_a_place(last) and last.get("lead") == "in" and parse.fields.keys().isdisjoint(CLOCK_FIELDS):
        # With no hour to convert, "tomorrow in New York" says where.
        return False
    problem = resolve(parse.fields, frame).problem if len(parse.parts) > 1 else ""
    # In "leave 15 minutes early tomorrow" there is no time to be early for.
    return problem != "unknown" and not (problem == "vague" and "shift" in parse.fields)


@lru_cache(256)
def _standing_alone(chart: ParseChart, at: int) -> list[Parse]:
    found = parses(chart, at, partial(could_be_time, chart))
    return [parse for parse in found if stands_alone(chart, parse)][:_MOST_PHRASES]


def phrases_in(chart: ParseChart, frame: Frame) -> Iterator[Parse]:
    """The longest sensible phrase at each place, from left to right."""
    at, allow = 0, partial(could_be_time, chart)
    while at < len(chart.tokens):
        if not chart.match("led_part", at):
            at += 1
            continue
        sensible = (parse for parse in _standing_alone(chart, at) if _holds_together(parse, frame))
        parse = next(sensible, None)
        if parse and len(parse.parts) > 1 and chart.tokens.at(at - 1) in word_list("subject_before"):
            # In "a table for 7pm tomorrow at 9", the day goes with the later time.
            head = parse.parts[0]
            following = parses(chart, parse.parts[1].start, allow)
            if following and following[0].end > parse.end:
                parse = Parse(0, merge({}, head.fields) or {}, (head,))
        if parse:
            yield parse
        at = parse.end if parse else at + 1


def _rank(chart: ParseChart, parse: Parse, frame: Frame) -> tuple[int, int]:
    """How likely a phrase is to be the one that says when to remind."""
    tokens, names = chart.tokens, parse.fields.keys()
    problem = resolve(parse.fields, frame).problem
    score = {"": 0, "impossible": -1, "too_often": -1, "past": -3, "vague": -6, "unknown": -99}[problem]
    score -= 8 * belongs_to_subject(chart, parse)
    score += 4 * (parse.start == 0 or tokens.at(parse.start - 1) in word_list("asking"))
    score += 2 * bool(names & (CLOCK_FIELDS | REPEAT_FIELDS | {"after"})) + chart.ends_at(parse.end)
    return score, -parse.start


def without(tokens: Tokens, stretches: list[tuple[int, int]]) -> str:
    """The text with these runs of tokens cut out, and the spacing around the cuts repaired."""
    edges = [edge for start, end in stretches for edge in (tokens.spans[start][0], tokens.spans[end - 1][1])]
    cuts = [0, *edges, len(tokens.text)]
    rest = ""
    for start, end in zip(cuts[::2], cuts[1::2], strict=True):
        piece = tokens.text[start:end].strip()
        if not rest or rest[-1] in _PUNCTUATION:
            piece = piece.lstrip(_PUNCTUATION)
        if rest and piece and piece[0] not in ",.;:!?)" and not any(c >= "\u2e80" for c in rest[-1] + piece[0]):
            rest += " "
        rest += piece
    return rest.strip(_PUNCTUATION) if any(character.isalnum() for character in rest) else ""


def _fits_with(chart: ParseChart, chosen: list[Parse], other: Parse) -> bool:
    """Whether a phrase elsewhere in the sentence adds to the chosen ones: a time to a day, or an end."""
    names = {name for parse in chosen for name in parse.fields}
    if belongs_to_subject(chart, other) and "lasting" not in other.fields:
        return False
    if _only_a_place(other.fields) and not names & CLOCK_FIELDS:
        return False
    if "vague" in other.fields or (names & DATE_FIELDS and other.fields.keys() & DATE_FIELDS):
        return False
    if other.fields.keys() & {"lasting", "until", "from", "count"} and not names & REPEAT_FIELDS:
        return False
    return "deadline" not in other.fields or bool(names & REPEAT_FIELDS) or not names & CLOCK_FIELDS


def _words(tokens: Tokens, chosen: list[Parse]) -> str:
    pieces = [tokens.original(parse.start, parse.end) for parse in sorted(chosen, key=lambda it: it.start)]
    words = pieces[0]
    for piece in pieces[1:]:
        words += piece if is_han(words[-1]) and is_han(piece) else f" {piece}"
    return words


def _says_when(chart: ParseChart, parse: Parse) -> bool:
    if parse.fields.keys() <= {"lasting", "count", "zone", "home"}:
        # "Run for an hour" and "call 3 times" say nothing about when, but "a timer for an hour" does.
        return "lasting" in parse.fields and sets_a_timer(chart, parse)
    return not only_describes(chart, parse)


def _on_waking(found: Found, frame: Frame) -> Found:
    """Someone to be woken "at 6:30" means the morning, unless the evening is only a nap away."""
    start = found.reading.start
    if not start or not 17 <= start.hour <= 22 or start - frame.now < 3 * HOUR or not found.reading.alternatives:
        return found
    words = locale.say(locale.detect(found.words) or locale.DEFAULT, "when.in_the_morning", words=found.words)
    reading = read(words, frame)
    evening = replace(found.reading, alternatives=())
    return found if reading.problem else Found(replace(reading, alternatives=(evening,)), words, found.rest)


def find(text: str, frame: Frame) -> Found | None:
    """The time that a sentence asks to be reminded at, even where it is past, impossible or vague."""
    chart = chart_of(text)
    phrases = list(phrases_in(chart, frame))
    if any("month" in parse.fields and parse.fields.keys().isdisjoint({"from", "until"}) for parse in phrases):
        # In "quarterly taxes are due April 15", the repeat only says which taxes.
        phrases = [parse for parse in phrases if not names_a_kind(chart, parse)]
    if len(phrases) > _MOST_PHRASES:
        phrases = phrases[: _MOST_PHRASES // 2] + phrases[-_MOST_PHRASES // 2 :]
    if len(phrases) > 1:
        phrases.sort(key=lambda parse: _rank(chart, parse, frame), reverse=True)
    best = next((parse for parse in phrases if _says_when(chart, parse)), None)
    if best is None:
        return None
    tokens, chosen = chart.tokens, [best]
    reading = read(_words(tokens, chosen), frame)
    for other in phrases:
        if other is not best and _fits_with(chart, chosen, other):
            together = read(_words(tokens, [*chosen, other]), frame)
            if other.fields == {"part": "morning"} and together.start and together.start.hour < 4:
                continue  # In "closed this morning, so call at 2", the morning is not that of the call.
            if together.problem not in ("unknown", "vague") and (not together.problem or "days" in best.fields):
                chosen, reading = [*chosen, other], together
    if reading.problem == "unknown":
        return None
    stretches = [
        (parse.start - (tokens.at(parse.start - 1) in word_list("dangling_before")), parse.end)
        for parse in sorted(chosen, key=lambda it: it.start)
    ]
    stretches = [(start, end + (tokens.at(end) in word_list("dangling_after"))) for start, end in stretches]
    found = Found(reading, _words(tokens, chosen), without(tokens, stretches))
    return _on_waking(found, frame) if speaks_of_waking(chart) else found
