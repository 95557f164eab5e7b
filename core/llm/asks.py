"""Finds the clauses of a message that ask for something, by their grammar. The wording is in `rules/parts.toml`."""

from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from itertools import pairwise

from core.understanding.clauses import pieces
from core.understanding.templates import begins, end_of, ends, find, holds, is_a, strip
from core.understanding.text import Text, is_han, join, words_of

_LONGEST = 600


class Joint(IntEnum):
    """How far a clause stands apart from the one before it."""

    BARE = 0
    PAUSE = 1
    SENTENCE = 2
    MARKED = 3
    """By a word such as "also"."""


@dataclass(frozen=True)
class Ask:
    words: str
    rest: str
    """The message without this clause."""
    joint: Joint
    dictated: bool
    """It follows another request and a colon, as in "email Dana: please call me"."""
    branches: bool
    """It depends on how the request before it turns out."""
    question: bool
    aside: bool
    """It follows words such as "by the way"."""

    @property
    def for_agent(self) -> bool:
        return self.question or begins("part_for_agent", self.words)

    @property
    def reaches_someone(self) -> bool:
        reaches = begins("part_reach", self.words) or holds("part_wants_told", self.words)
        return reaches and not begins("part_to_me", self.words)

    @property
    def doable(self) -> bool:
        return self.for_agent or self.reaches_someone or begins("part_doable", self.words)


def _spans(text: Text) -> list[tuple[int, int]]:
    """Chinese needs no pause before 再 or 并, so those cut too where a request follows."""
    cuts = [at for at, end in find("part_joint", text) if end_of("part_request", text, end) > end]
    cuts += [end for _, end in find("part_ends_a_clause", text) if end_of("part_reach", text, end) > end]
    edges = ([it.start, *sorted(at for at in cuts if it.start < at < it.end), it.end] for it in pieces(text))
    return [span for each in edges for span in pairwise(each)]


def _is_question(words: str, after: str) -> bool:
    if is_a("part_tag", words) or len(words_of(words)) < 3:
        return False
    if is_han(words) or is_han(words[-1]):
        return ends("question_end", words) or (holds("question_word", words) and ("?" in after or not after))
    return begins("question_opening", words) and ("?" in after or not begins("part_relative", words))


def _is_request(words: str, lead: str) -> bool:
    ordered = begins("part_request", words) and not begins("part_statement", words)
    return ordered or holds("favour", lead) or holds("part_wants_told", words)


def _joint(text: Text, before: int, start: int, lead: str) -> Joint:
    marks = "".join(text.gap(at) for at in range(before, start + 1))
    between = join(text.slice(before, start), lead)
    if holds("part_apart", between):
        return Joint.MARKED
    if set(marks) & set(".。!?;"):
        return Joint.SENTENCE
    pauses = any(map(text.pauses_at, range(before, start + 1))) or holds("part_next", between)
    return Joint.PAUSE if pauses else Joint.BARE


@lru_cache(16)
def asks_in(message: str) -> tuple[Ask, ...]:
    text, found = words_of(message[:_LONGEST]), list[Ask]()
    before, dictated, branches = 0, False, False
    for start, end in _spans(text) if len(text) else ():
        clause = text.slice(start, end)
        dictated |= bool(found) and any(set(text.gap(at)) & set(":\n") for at in range(before, start + 1))
        branches |= begins("part_branch", clause)
        if words := strip(clause, front="part_lead"):
            question, lead = _is_question(words, text.gap(end)), clause[: clause.rfind(words)]
            # After "by the way", even a statement is there to be acted on.
            aside = before > 0 and holds("part_aside", join(text.slice(before, start), lead))
            if question or aside or _is_request(words, lead):
                joint = _joint(text, before, start, lead)
                rest = join(text.slice(0, before), text.slice(end), comma=True)
                found.append(Ask(words, rest, joint, dictated, branches, question, aside))
            before, branches = end, False
    return tuple(found)


def told_beside_asks(sentence: str) -> str:
    """The sentence without its questions and its requests of the agent."""
    told = sentence
    for ask in asks_in(sentence):
        told = told.replace(ask.words, "", 1) if ask.doable else told
    return sentence if told == sentence else strip(told, front="part_lead", back="part_lead")
