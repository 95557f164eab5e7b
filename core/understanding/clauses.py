"""Takes a message apart, once for all features: fillers, self-corrections, and the places where a clause may begin."""

import re
from dataclasses import dataclass
from itertools import pairwise

from core import when
from core.understanding import corrections
from core.understanding.templates import begins, end_of, ends, find, holds, strip
from core.understanding.text import EDGES, Text, is_han, join, trim, words_of

_QUOTED = re.compile(r'"[^"]{1,300}"|“[^”]{1,300}”|「[^」]{1,300}」')
_BULLET = re.compile(r"^[ \t]*(?:[-•*·□☐]|\d{1,2}[.)、](?!\d))[ \t]*", re.MULTILINE)
_MOST_PIECES = 12
_LONGEST_TIME = 120


@dataclass(frozen=True)
class Piece:
    """From one place where a clause may begin up to the next, in words. A joint such as "and" belongs to neither."""

    start: int
    end: int


def quotes(raw: str) -> list[tuple[int, int]]:
    return [match.span() for match in _QUOTED.finditer(raw)]


def _quoted(text: Text, at: int) -> bool:
    return any(start < text.spans[at][0] < end for start, end in quotes(text.raw))


def _without_fillers(raw: str) -> str:
    text = words_of(raw)
    inner = [(start + 1, start + 2) for start, _ in find("filler_before_a_number", text)]
    for start, end in sorted((*find("filler", text), *inner), reverse=True):
        if not _quoted(text, start) and end - start < len(text):
            head, tail = raw[: text.spans[start][0]], raw[text.spans[end - 1][1] :]
            raw = join(head.rstrip(" ,，"), tail.lstrip(" ,，.…"))
    return raw


def clean(raw: str, frame: when.Frame) -> str:
    """The message as it was meant: without fillers, bullets and what was taken back."""
    raw = re.sub(r"\s{2,}", lambda run: "\n" if "\n" in run[0] else " ", raw.strip())
    raw = corrections.restated(raw, frame)
    raw = _without_fillers(_BULLET.sub("", raw) if "\n" in raw else raw)
    return raw if quotes(raw) else corrections.apply(raw, frame)


def without_closing(raw: str) -> str:
    """Without "please" and "thanks" at the end, or the question word that closes a Chinese "can you"."""
    if ends("ends_like_a_closing", raw):
        return raw
    if holds("favour", words_of(raw).slice(0, 6)):
        return strip(raw, back="closing_of_a_favour") or raw
    return (strip(raw, back="closing") or raw) + ("?" if raw.endswith(("?", "？")) else "")


def pieces(text: Text, *, every_verb: bool = False) -> list[Piece]:
    """Cut at pauses and joints, and before words that open a request or a new sentence.

    `every_verb` also cuts before each verb that could open a request, which is enough to set a remark aside.
    """
    cuts = {at: at for at in range(1, len(text)) if text.pauses_at(at)}
    cuts |= {start: start for start, _ in find("clause_opener", text) if start}
    cuts |= {start: start for start, _ in find("request_verb", text) if start and every_verb}
    for start, end in (*find("joint", text), *find("turn", text)):
        cuts = {at: to for at, to in cuts.items() if not start <= at <= end} | {start: end}
    found, start = list[Piece](), 0
    for at in sorted(cuts):
        if at > start and cuts[at] < len(text) and not _quoted(text, at) and len(found) < _MOST_PIECES:
            found.append(Piece(start, at))
            start = cuts[at]
    return [*found, Piece(start, len(text))]


def without_reason(raw: str) -> str:
    """ "Call the bank because the card is blocked" is "call the bank"."""
    text = words_of(raw)
    starts = (start for start, end in find("reason", text) if start > 1 and end < len(text))
    return text.slice(0, next((at for at in starts if not _quoted(text, at)), len(text))) or raw


def _last_joint(gap: str) -> tuple[str, str] | None:
    """The words before and after the last joint or pause between two times."""
    text = Text(gap)
    cuts = [(start, end) for start, end in find("joint", text)]
    cuts += [(at, at) for at in range(1, len(text)) if text.pauses_at(at) and all(at not in cut for cut in cuts)]
    if text.words and (gap.rstrip(" ")[-1] in EDGES + "." or (gap[-1] == " " and is_han(text.words[-1]))):
        cuts.append((len(text), len(text)))
    if gap.lstrip(" ")[:1] in (*",，;；、。.\n",) or (gap[:1] == " " and is_han(gap.strip())):
        cuts.append((0, 0))
    return (text.slice(0, max(cuts)[0]), text.slice(max(cuts)[1])) if cuts else None


def _opens_errand(raw: str) -> bool:
    return is_han(raw) or begins("errand_opening", raw)


def _cut_between(head: str, gap: str, tail: str, *, alike: bool) -> tuple[str, str] | None:
    """Where an errand ends between two times. `head` comes before the first of them, and `tail` after the second."""
    subject_first, words = bool(strip(head, "subject_opening")), trim(gap)
    if joint := _last_joint(gap):
        left, right = joint
        if (left or subject_first) and (not right or _opens_errand(right) or (subject_first and not left)):
            return left, right
    if not alike or not words:
        return None
    if subject_first:
        return ("", words) if _opens_errand(words) else None
    # In "at 2 tell Bo at 3 we meet", the second time is part of what is to be told.
    return (words, "") if _opens_errand(trim(tail)) and not holds("telling", words) and not ends("to", words) else None


def by_time(raw: str, frame: when.Frame) -> list[str]:
    """Cut where a new time begins a new errand. Each part holds a time of its own."""
    times = [each for each in when.mentions(raw, frame) if not each.describes and each.reading.problem in ("", "past")]
    parts, head, since = [], raw[: times[0].start] if times else "", 0
    carried = ""
    for at, (first, second) in enumerate(pairwise(times)):
        gap = raw[first.end : second.start]
        tail = raw[second.end : times[at + 2].start if at + 2 < len(times) else None]
        cut = _cut_between(head, gap, tail, alike=bool(first.kinds & second.kinds & {"clock", "day", "delay"}))
        if cut is None:
            head = join(head, trim(gap))
            continue
        parts.append(join(carried, trim(raw[since : first.end]), cut[0]))
        head = carried = cut[1]
        since = second.start
    return [*parts, join(carried, trim(raw[since:]))] if parts else [raw]


def is_question(raw: str) -> bool:
    text = words_of(raw)
    start = end_of("greeting", text, 0)
    start = start if end_of("suggestion", text, start) == start else len(text)
    asks = end_of("question_opening", text, start) > start or holds("question_word", raw) or ends("question_end", raw)
    return asks or raw.rstrip().endswith(("?", "？"))


def is_pasted(raw: str) -> bool:
    """Whether it reads as a firm's message, and so is not the person's own wording."""
    return "【" in raw or holds("pasted", raw)


def is_only_time(raw: str, frame: when.Frame) -> bool:
    found = when.find(raw, frame) if len(raw) <= _LONGEST_TIME else None
    return found is not None and not strip(found.rest, "beside_a_time")


def names_a_clock(raw: str, frame: when.Frame) -> bool:
    """As "Friday at 3" does, and "Friday afternoon" does not."""
    return any("clock" in each.kinds for each in when.mentions(raw, frame))
