"""Finds the labelled values of a notice: its codes, seat, amount and place."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, zip_longest

from core.understanding import ends, find, holds, is_a, strip, trim, words_of
from core.understanding.templates import end_of

LABELS = ("code", "reference", "coach", "seat", "gate", "platform", "locker")
"""Each has a rule `label_NAME`, and may have a rule `suffix_NAME` for a label that follows its value."""
_SUFFIXED = ("coach", "seat")
_CURRENCIES = "$€£¥￥"
_LONGEST_VALUE, _LONGEST_PLACE = 24, 40


@dataclass(frozen=True)
class Span:
    start: int
    end: int
    text: str


def _runs(raw: str) -> list[Span]:
    """Unbroken runs of Latin letters and digits, with the marks inside them: "8-3-2041", "3,280.50"."""
    found, at = [], 0
    for inside, letters in groupby(raw, lambda each: each.isascii() and (each.isalnum() or each in "-.,")):
        text = "".join(letters)
        pieces = [text] if text.replace(",", "").replace(".", "").isdigit() else text.split(",")
        start = at
        for piece in pieces if inside else ():
            if core := piece.strip("-.,"):
                found.append(Span(start + piece.index(core), start + piece.index(core) + len(core), core))
            start += len(piece) + 1
        at += len(text)
    return found


def places_of(rule: str, raw: str) -> Iterator[Span]:
    text = words_of(raw)
    for first, last in find(rule, text):
        start, end = text.spans[first][0], text.spans[last - 1][1]
        yield Span(start, end, raw[start:end])


def _has_digit(text: str) -> bool:
    return any(each.isdigit() for each in text)


def _after(label: Span, raw: str, runs: list[Span]) -> Span | None:
    for run in [each for each in runs if each.start >= label.end][:4]:
        if strip(raw[label.end : run.start], "after_a_label") or raw[run.end : run.end + 1] in (":", "/", "月"):
            return None
        if _has_digit(run.text) or (run.text.isupper() and len(run.text) == 6 and not holds("after_a_label", run.text)):
            return run if len(run.text) <= _LONGEST_VALUE else None
    return None


def _before(label: Span, runs: list[Span]) -> Span | None:
    run = next((run for run in runs if run.end == label.start and run.text[0].isdigit() and len(run.text) < 5), None)
    # "12A号" is a seat, and "3号" a date or a building.
    return None if run and run.text.isdigit() and is_a("number_sign", label.text) else run


def labelled(raw: str) -> dict[str, Span]:
    runs, found = _runs(raw), dict[str, Span]()
    for name in LABELS:
        values = [_after(label, raw, runs) for label in places_of(f"label_{name}", raw)]
        if name in _SUFFIXED:
            values = [*(_before(label, runs) for label in places_of(f"suffix_{name}", raw)), *values]
        if value := next((each for each in values if each and each not in found.values()), None):
            found[name] = value
    if row := next(places_of("row_and_seat", raw), None):
        found["seat"] = row
    return found


def service(raw: str) -> Span | None:
    """The number of a flight or a train: "G7315", "UA 1234", "Train 171"."""
    runs, taken = _runs(raw), {each.start for each in labelled(raw).values()}
    for run, following in zip_longest(runs, runs[1:]):
        letters = run.text.rstrip("0123456789")
        if run.start in taken or not (letters.isupper() and letters.isalnum() and len(letters) <= 2):
            continue
        if len(run.text) > 2 and 1 <= len(run.text) - len(letters) <= 4:
            return run
        apart = following and raw[run.end : following.start] == " " and raw[following.end : following.end + 1] != ":"
        coded = len(run.text) == 2 and not holds("no_airline", run.text)
        if following and apart and coded and following.text.isdigit() and len(following.text) <= 4:
            return Span(run.start, following.end, raw[run.start : following.end])
    return next(filter(None, (_after(label, raw, runs) for label in places_of("label_service", raw))), None)


def amounts(raw: str) -> list[Span]:
    found = []
    for run in _runs(raw):
        if not run.text.replace(",", "").replace(".", "").isdigit():
            continue
        before, after = raw[: run.start].rstrip(" "), words_of(raw[run.end : run.end + 10])
        if before and before[-1] in _CURRENCIES:
            found.append(Span(len(before) - 1, run.end, before[-1] + run.text))
        elif unit := end_of("currency", after, 0):
            end = run.end + after.spans[unit - 1][1]
            found.append(Span(run.start, end, raw[run.start : end]))
        elif ends("currency", before[-10:]):
            found.append(Span(run.start, run.end, f"{words_of(before[-10:]).words[-1].upper()} {run.text}"))
    return found


def clause_around(raw: str, start: int, end: int) -> tuple[str, str]:
    """The words of the same clause before and after a stretch."""
    text = words_of(raw)
    pauses = [text.spans[at][0] for at in range(1, len(text)) if text.pauses_at(at) and ":" not in text.gap(at)]
    first = max((at for at in pauses if at <= start), default=0)
    return raw[first:start], raw[end : min((at for at in pauses if at >= end), default=len(raw))]


def amount_due(raw: str) -> str:
    """Not the minimum payment, a late fee or what is left in the account."""
    found = [(clause_around(raw, each.start, each.end)[0], each.text) for each in amounts(raw)]
    found = [each for each in found if not holds("another_amount", each[0])]
    return max(found, key=lambda each: holds("amount_due", each[0]), default=("", ""))[1]


def phrase_after(rule: str, raw: str) -> str:
    """The words that follow a label, up to a pause or a word that begins something else."""
    for label in places_of(rule, raw):
        start = len(raw) - len(raw[label.end :].lstrip(" :："))
        words = trim(raw[start : start + 1] + clause_around(raw, start, start + 1)[1])
        end = next((each.start for each in places_of("ends_a_name", words) if each.start), len(words))
        name = trim(words[:end]).rstrip("(（")
        if 1 < len(name) <= _LONGEST_PLACE and not holds("no_name", name):
            return name
    return ""


def heading(raw: str) -> str:
    """The name at the top of a ticket."""
    first, more, _ = raw.partition("\n")
    name = trim(first[: next((each.start for each in places_of("ends_a_name", first)), None)])
    plain = more and len(name) <= _LONGEST_PLACE and not (_has_digit(name) or holds("firm_voice", name))
    return name if plain and not any(mark in name for mark in ",，:：【") else ""


def sender(raw: str) -> str:
    """From 【…】, or from a short "Name:" at the start."""
    if name := raw.partition("【")[2].partition("】")[0]:
        return name if len(name) <= _LONGEST_VALUE else ""
    name, colon, _ = raw.replace("]", ":").partition(":")
    name = name.removeprefix("[").strip()
    plain = colon and "\n" not in name and len(name) <= _LONGEST_VALUE and not _has_digit(name)
    return strip(name, "not_a_sender", "not_a_sender") if plain and not holds("firm_voice", name) else ""
