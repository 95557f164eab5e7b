"""Finds what a model says, in its own voice, that it did. The wording is in `core/locale/*/rules/claims.toml`."""

import re
from collections.abc import Iterator
from enum import IntEnum
from typing import get_args

from core.runtime.registry import Claim
from core.understanding.templates import begins, end_of, ends, find, holds, is_a, strip
from core.understanding.text import Text, is_han

_SENTENCE = re.compile(r".+?(?:[.!?]+(?=\s|$)|[。！？]+|\n|$)\s*", re.DOTALL)
_QUOTED = re.compile(
    r"```.*?(?:```|\Z)|^>[^\n]*|\"[^\"\n]*\"|“[^“”]*”|「[^「」]*」|^---+\n.*?\n---+$", re.DOTALL | re.MULTILINE
)
_CLAUSE_END = re.compile(r"[,;:，；：—–]| - | but ")
_LONGEST = 300
"""Characters of a clause that are searched."""
_KINDS: tuple[Claim, ...] = get_args(Claim)


class Subjects(IntEnum):
    """Whose doing counts as a claim. "Your flight is booked" is a report when it answers a question."""

    AGENT = 0
    ITS_THINGS = 1
    ANY = 2


def _blank(text: str) -> str:
    return re.sub(r"[^\n]", "_", text)


def _letter_span(lines: list[str]) -> range:
    """The lines from a greeting to the signature, or to the end."""
    for start, line in enumerate(lines[:-1]):
        if (
            len(line) < 80
            and begins("letter_opening", line)
            and (":" in line or line.rstrip().endswith(tuple(",，：！")))
        ):
            end = next(
                (at for at in range(start + 1, len(lines)) if is_a("letter_closing", lines[at][:40])), len(lines)
            )
            while end < len(lines) and lines[end].strip():
                end += 1
            return range(start, end)
    return range(0)


def asks_for_writing(request: str) -> bool:
    return holds("asks_for_writing", request[:1000]) and not holds("asks_for_action", request[:1000])


def own_voice(text: str, request: str = "") -> str:
    """The text at the same length, with quotations and the writing that was asked for blanked."""
    lines = _QUOTED.sub(lambda quoted: _blank(quoted[0]), text).split("\n")
    writes, rewords = asks_for_writing(request), holds("asks_for_rewording", request[:1000])
    letter = _letter_span(lines) if holds("asks_for_writing", request[:1000]) else range(0)
    for at, line in enumerate(lines):
        if letter:
            requested = at in letter
        else:
            introduces = at == 0 and line.rstrip().endswith((":", "："))
            requested = writes and not introduces and (rewords or not holds("the_writing", line[:1000]))
        lines[at] = _blank(line) if requested else line
    return "\n".join(lines)


def sentences(text: str, request: str = "") -> list[tuple[str, str]]:
    """Each sentence as written, and again as `own_voice` leaves it."""
    return [(text[each.start() : each.end()], each[0]) for each in _SENTENCE.finditer(own_voice(text, request))]


def subjects_for(request: str) -> Subjects:
    asks = begins("asks_about_state", request[:200]) or holds("asks_about_state_anywhere", request[:200])
    return Subjects.AGENT if asks else Subjects.ANY


def _english(text: Text, start: int, end: int, subjects: Subjects, continues: bool) -> bool:
    """Whether the verb at these words is one that the agent says it carried out."""
    before = text.slice(0, start)
    if holds("claim_hedge", strip(before, front="claim_opening")) or end_of("claim_history", text, end) > end:
        return False
    if ends("claim_doer", before) or (ends("claim_and", before) and (continues or holds("claim_doer", before))):
        return True
    if not before and end_of("claim_imperative", text, start) > start:
        return False
    if not strip(before, front="claim_opening", back="claim_thing"):
        return end == len(text) or end - start > 1 or end_of("claim_object", text, end) > end
    if ends("claim_ours", before):
        return subjects >= Subjects.ITS_THINGS
    told = ends("claim_anyone", before) and any(
        end_of(name, text, start) > start for name in ("did_sent", "did_ordered")
    )
    return (told or ends("claim_theirs", before)) and subjects >= Subjects.ANY


def _chinese(text: Text, start: int, end: int, subjects: Subjects) -> bool:
    before = strip(text.slice(0, start), front="claim_opening")
    if holds("claim_hedge", before) or end_of("claim_modifier", text, end) > end:
        return False
    if holds("claim_sequence", text.slice(end)):
        return False
    mine = before.startswith("我") or holds("claim_for_you", before)
    if not mine and holds("claim_other_doer", before) and not begins("claim_already", before):
        return False
    if not (mine or not before or begins("claim_already", before)):
        needed = Subjects.ITS_THINGS if holds("claim_thing", before) else Subjects.ANY
        if subjects < needed:
            return False
    # One character is too often part of another word, unless the aspect follows it at once.
    finished = end_of("claim_finished", text, end) > end or "了" in text.words[start:end]
    # "加到清单里了": with no subject, the aspect may close the clause.
    finished |= not before and end - start > 1 and text.words[-1] == "了"
    if finished or end - start == 1:
        return finished and (mine or len(before) <= 6 or holds("claim_already", before))
    return holds("claim_already", before) or (mine and text.words[-1] == "了")


def _in_clause(clause: str, subjects: Subjects, continues: bool) -> Iterator[Claim]:
    text = Text(clause)
    chinese = any(map(is_han, text.words))
    for kind in _KINDS:
        if any(_english(text, *span, subjects, continues) for span in find(f"did_{kind}", text)) or (
            chinese and any(_chinese(text, *span, subjects) for span in find(f"zh_{kind}", text))
        ):
            yield kind
    whole: tuple[Claim, ...] = ("sent", "ordered", "reminded") if subjects else ("reminded",)
    for kind in whole:
        for start, _ in find(f"says_{kind}", text):
            if not holds("claim_hedge", strip(text.slice(0, start), front="claim_opening")):
                yield kind
    if is_a("says_done", clause):
        yield "changed"


def claims_in(sentence: str, subjects: Subjects = Subjects.ANY) -> set[Claim]:
    clauses = [each[:_LONGEST] for each in _CLAUSE_END.split(sentence.strip()[:1000]) if each.strip()]
    if sentence.rstrip().endswith(("?", "？")) and clauses:
        # Only the last clause asks: "I've sent it, anything else?"
        clauses = [] if begins("claim_question", clauses[0]) else clauses[:-1]
    found: set[Claim] = set()
    of_another = False
    for clause in clauses:
        # A Chinese clause with no subject keeps that of the one before.
        of_another = begins("claim_third_person", clause) or (of_another and begins("claim_already", clause))
        if of_another and not holds("claim_for_you", clause):
            continue
        if begins("claim_condition", clause):
            break
        if not ends("claim_question_end", clause):
            found.update(_in_clause(clause, subjects, bool(found)))
    return found
