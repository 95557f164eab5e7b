"""Applies what people take back in mid-sentence: "at 3 no 4", "call Ann, I mean Bo", "三点 不对 是四点"."""

from core import when
from core.understanding.templates import begins, end_of, find, is_a
from core.understanding.text import EDGES, Text, is_han, join, words_of

_MOST_CORRECTIONS = 3


def _time_after(raw: str, frame: when.Frame, old: when.TimeMention, before: str) -> tuple[str, frozenset[str], str]:
    """The time that a text begins with, what it names, and the rest. A bare number counts as the old one did."""
    found = next(iter(when.mentions(raw, frame)), None)
    if found and not raw[: found.start].strip(EDGES):
        return raw[found.start : found.end], found.kinds, raw[found.end :]
    text = words_of(raw)
    end = end_of("bare_time", text, 0)
    if not end and text.words and text.words[0][0].isdigit():
        end = end_of("number_ending", text, 1)
    counted = [part for part in old.parts if _number_in(Text(before[part.start : part.end]))]
    if not end or not counted:
        return "", frozenset(), raw
    return text.slice(0, end), counted[-1].kinds | {"number"}, raw[text.spans[end - 1][1] :]


def _number_in(text: Text) -> tuple[int, int] | None:
    """The characters of the last number, with its minutes."""
    spans = [(at, end_of("number_ending", text, at + 1)) for at, word in enumerate(text.words) if word[0].isdigit()]
    spans = spans or list(find("bare_time", text))
    return (text.spans[spans[-1][0]][0], text.spans[spans[-1][1] - 1][1]) if spans else None


def _replace_time(before: str, old: when.TimeMention, new: str, kinds: frozenset[str]) -> str:
    """Only the like parts change, so that "Saturday at 3 pm, no 4" keeps its Saturday and its afternoon."""
    whole = "delay" in kinds - {"number"} or "delay" in old.kinds - kinds or "repeat" in kinds - {"number"}
    like = list(old.parts) if whole else [part for part in old.parts if part.kinds & kinds]
    if not like:
        return join(before[: old.end], new) + before[old.end :]
    start, end = like[0].start, like[-1].end
    was = before[start:end]
    if "number" in kinds or (kinds == {"clock"} and is_a("plain_clock", new)):
        inner, own = _number_in(Text(was)), _number_in(Text(new))
        if inner and own:
            if "number" in kinds or not is_han(new[-1]):
                new = was[: inner[0]] + new[own[0] :] + was[inner[1] :]
            else:
                new = was[: inner[0]] + new
    if begins("day_lead", was) and begins("ordinal_day", new):
        new = join(words_of(was).slice(0, 1), new)
    return before[:start] + new + before[end:]


def _replace_words(before: str, after: str) -> str | None:
    """From the word that the speaker starts again at, or else in place of the last word."""
    old, new = words_of(before), words_of(after)
    if not old.words or not new.words:
        return None
    for at in range(len(old) - 1, max(len(old) - 9, -1), -1):
        if old.words[at] == new.words[0]:
            return join(old.slice(0, at), after.strip(EDGES))
    return None if is_han(new.words[0]) else join(old.slice(0, len(old) - 1), after.strip(EDGES))


def _corrected(text: Text, start: int, end: int, frame: when.Frame) -> str | None:
    before, after = text.slice(0, start), text.raw[text.spans[end][0] :]
    earlier = when.mentions(before, frame)
    for old in reversed(earlier):
        new, kinds, rest = _time_after(after, frame, old, before)
        adjacent = not before[old.end :].strip(EDGES)
        # "Tell Bo no 4 people" has a number after "no", but not a correction.
        if not new or ("number" in kinds and not adjacent and rest.strip(EDGES + ".!")):
            continue
        if kinds & old.kinds or old is earlier[0]:
            return _replace_time(before, old, new, kinds) + rest
    if not is_a("sure_correction", text.slice(start, end)):
        return None
    if earlier and not before[earlier[-1].end :].strip(EDGES):
        kept = _replace_words(before[: earlier[-1].start], after)
        return join(kept, before[earlier[-1].start :]) if kept else None
    return _replace_words(before, after)


def _without_denied_time(text: Text, frame: when.Frame) -> str | None:
    """ "At 4, not 3" is "at 4"."""
    for start, end in find("denial", text):
        if not 0 < start < end < len(text):
            continue
        before, after = text.slice(0, start), text.raw[text.spans[end][0] :]
        old = next(reversed(when.mentions(before, frame)), None)
        if old and not before[old.end :].strip(EDGES):
            denied, _, rest = _time_after(after, frame, old, before)
            if denied:
                return before + rest
    return None


def restated(raw: str, frame: when.Frame) -> str:
    """In "at 2 um 2:30", a hesitation between two times of one kind is a correction too."""
    text = words_of(raw)
    for start, end in find("filler", text):
        if not 0 < start < end < len(text):
            continue
        before, after = text.slice(0, start), raw[text.spans[end][0] :]
        old = next(reversed(when.mentions(before, frame)), None)
        if old and not before[old.end :].strip(EDGES):
            new, kinds, rest = _time_after(after, frame, old, before)
            if "clock" in kinds & old.kinds and "number" not in kinds:
                return _replace_time(before, old, new, kinds) + rest.removeprefix("吧")
    return raw


def _is_denial(text: Text, start: int, end: int) -> bool:
    """In 是八点不是九点, the first time stands."""
    return is_a("denial", text.slice(start, end)) and not text.pauses_at(end) and begins("affirming", text.raw)


def apply(raw: str, frame: when.Frame) -> str:
    for _ in range(_MOST_CORRECTIONS):
        text = words_of(raw)
        # One that opens the message corrects an earlier message, which is for the intents to read.
        opening = end_of("correction", text, 0)
        markers = [(start, end) for start, end in find("correction", text) if start > opening and end < len(text)]
        attempts = (_corrected(text, start, end, frame) for start, end in markers if not _is_denial(text, start, end))
        if not (changed := next(filter(None, attempts), None)):
            break
        raw = changed
    return _without_denied_time(words_of(raw), frame) or raw
