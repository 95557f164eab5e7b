"""Reads a request to change a draft, with the rules of `core/locale/*/rules/drafts.toml`."""

import re
from dataclasses import dataclass, field

from core.drafts import support
from core.drafts.likeness import key_words
from core.drafts.readings import is_question
from core.drafts.requests import asks_for_writing, bare, clauses, length_in
from core.library.models import LONGEST_REQUEST
from core.library.tools.sources import number_in
from core.understanding.classifier import classify
from core.understanding.templates import begins, holds, is_a, match, remove, strip
from core.understanding.text import trim, words_of

_EVERYDAY, _LIKELY = ("reminder.create", "list.add", "event.create"), 0.8
_SHORTEST, _LONGEST = 40, 3000
"""A number by itself is taken for a length between these."""


@dataclass
class RevisionRequest:
    """The parts of a revision instruction that were understood without a model, and the other wishes in `unread`."""

    own: str = ""
    own_first: bool = False
    correction: str = ""
    shorter: bool = False
    longer: bool = False
    length: int = 0
    """In words, or in Chinese characters."""
    halve: bool = False
    drop: list[str] = field(default_factory=list)
    deepen: list[str] = field(default_factory=list)
    lead: str = ""
    cover: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)


def _own_words(instruction: str) -> tuple[str, str] | None:
    """The request before a colon or a quotation mark, and the person's sentence exactly as typed."""
    for at, sign in enumerate(instruction[:200]):
        if sign in ':："“「' and match("adds_own_words", instruction[:at]) is not None:
            written = instruction[at + (sign in ":：") :].strip()
            closed = written.rstrip(".。")
            in_quotes = len(closed) > 1 and closed[0] in '"“「' and closed[-1] in '"”」'
            return (instruction[:at], closed[1:-1] if in_quotes else written) if closed else None
    return None


def denied_in(correction: str) -> str:
    """ "Porto", for "it was in Braga, not in Porto". Of several denials, the one of a figure."""
    heard = (match("denies_words", each) for each in clauses(correction))
    denied = [strip(each["words"], "denied_opening", "denied_closing") for each in heard if each]
    return max(denied, key=lambda each: bool(support.figures(each)), default="")


def correction_in(text: str) -> str:
    """What follows "no," or "actually", or a statement of the kind "it was X, not Y" or "it is now 40"."""
    rest = strip(text, "corrects_a_draft", "asks_to_mend")
    of_a_figure = bool(support.figures(remove("piece_length", rest))) and holds("changes_a_fact", text)
    opened = begins("corrects_a_draft", text) and len(words_of(rest)) > 2
    in_other_words = (opened or denied_in(rest)) and not is_a("lead_with", rest) and not begins("style_order", rest)
    asks = is_question(text) and not holds("favour", text)
    return trim(text[text.find(rest) :][: len(rest)]) if rest and (of_a_figure or in_other_words) and not asks else ""


def _is_about_length(clause: str, cue: str) -> bool:
    """Whether the clause holds the cue, and says nothing else."""
    rest = remove("length_word", remove("piece_length", remove(cue, clause)))
    cued = holds(cue, clause) and not holds("never_finished", clause)
    return cued and not any(map(str.isalpha, "".join(key_words(rest))))


def _read_clause(revision: RevisionRequest, clause: str) -> bool:
    if _is_about_length(clause, "make_longer"):
        revision.longer = True
    elif _is_about_length(clause, "make_shorter"):
        revision.shorter, revision.halve = True, revision.halve or holds("by_half", clause)
    elif _is_about_length(clause, "piece_length"):
        pass
    elif is_a("only_a_number", clause) and _SHORTEST <= (number := int(re.sub(r"\D", "", clause)[:6])) <= _LONGEST:
        revision.length = number
    elif heard := match("lead_with", clause) or (asks_for_writing(clause) and match("opens_and_writes", clause)):
        revision.lead = heard["which"]
    elif heard := match("drop_source", clause):
        several = clauses(heard["which"], "source_joint")
        revision.drop += several if all(number_in(each) is not None for each in several) else [heard["which"]]
    elif heard := match("say_more", clause):
        (revision.cover if number_in(heard["which"]) is None else revision.deepen).append(heard["which"])
    elif revision.drop and (number_in(clause) is not None or (clause.istitle() and len(words_of(clause)) < 3)):
        revision.drop.append(clause)
    else:
        return False
    revision.length = length_in(clause) or revision.length
    return True


def _asks_for_more(clause: str) -> bool:
    everyday = sum(share for intent, share in classify(clause).items() if intent in _EVERYDAY)
    return holds("asks_for_a_style", clause) or everyday >= _LIKELY


def read_revision(instruction: str) -> RevisionRequest:
    revision = RevisionRequest()
    if own := _own_words(instruction):
        revision.own, revision.own_first = own[1], holds("at_the_start", own[0])
        instruction = (match("adds_own_words", own[0]) or {}).get("before", "")
    instruction = instruction[:LONGEST_REQUEST]
    said = (strip(bare(each), "praise_or_opening") for each in clauses(instruction, "revision_joint"))
    others = [x for x in said if x and not is_a("revision_filler", x) and not _read_clause(revision, x)]
    correction = correction_in(instruction) if others and not revision.own else ""
    if correction and (revision == RevisionRequest() or support.figures(remove("piece_length", " ".join(others)))):
        # "The price is wrong" asks to drop nothing where the right one follows.
        return RevisionRequest(correction=correction, shorter=revision.shorter, halve=revision.halve)
    # "Ann has said no. Take her out."
    named = [heard["who"] for each in others if (heard := match("someone_objects", each))]
    revision.drop = [named[0] if named and is_a("that_person", each) else each for each in revision.drop]
    # Beside a clear request, a clause that asks for nothing gives its reason: "I haven't asked him".
    clear = revision != RevisionRequest()
    revision.unread = [each for each in others if not clear or _asks_for_more(each)]
    if others and revision == RevisionRequest(length=revision.length) and not holds("piece_length", instruction):
        return RevisionRequest(unread=others)  # The number in "lunch, 45" is no length.
    return revision
