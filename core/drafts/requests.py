"""Reads requests for a draft, and for changes to one, with the rules of `core/locale/*/rules/drafts.toml`."""

from dataclasses import dataclass, field

from core.library.models import LONGEST_REQUEST
from core.library.tools.sources import number_in
from core.understanding.templates import begins, find, holds, is_a, match, remove, strip
from core.understanding.text import trim, words_of


def bare(text: str) -> str:
    """Without "could you" and "thanks"."""
    return strip(text, "opening", "polite_closing")


def clauses(text: str, joint: str = "") -> list[str]:
    """The text, cut at each pause and at each match of the rule `joint`."""
    words = words_of(text)
    cuts = [(at, at) for at in range(len(words)) if words.pauses_at(at)] + list(find(joint, words) if joint else ())
    edges = [0, *(edge for cut in sorted(cuts) for edge in cut), len(words)]
    return list(filter(None, (words.slice(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True))))


def asks_for_writing(text: str) -> bool:
    words = bare(text)
    return (
        begins("write_verb", strip(words, "from_own_material"))
        or holds("into_a_piece", text)
        or (holds("piece_length", text) and is_a("opens_and_writes", text))
    )


def subject_of(request: str) -> str:
    """ "Trams", for "write a short post about trams from my notes". A bare subject is returned as it is."""
    if not (asks_for_writing(request) or begins("names_a_piece", request) or begins("on_the_subject", request)):
        return request.strip()
    subjects: list[str] = []
    if heard := match("opens_and_writes", bare(request)):
        request = heard.get("rest", "")
    for clause in clauses(bare(request)):
        rest = remove("piece_length", remove("from_own_material", bare(clause)))
        if heard := match("piece_on", rest):
            return strip(remove("into_a_piece", heard["subject"]), "subject_edge_word", "piece_closing")
        if subjects or not (begins("style_wish", rest) or is_a("own_material", rest)):
            subjects.append(strip(remove("into_a_piece", rest), "piece_opening", "piece_closing"))
    return next((each for each in subjects if each and not begins("style_wish", each)), "")


@dataclass
class RevisionRequest:
    """The parts of a revision instruction that were understood without a model, and the rest in `unread`."""

    own: str = ""
    own_first: bool = False
    correction: str = ""
    shorter: bool = False
    longer: bool = False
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


def correction_in(text: str) -> str:
    """What follows "no," or "actually", or a whole sentence of the kind "it was X, not Y"."""
    rest = strip(text, "corrects_a_draft")
    opened = begins("corrects_a_draft", text) and len(words_of(rest)) > 2
    states = (
        rest
        and (opened or is_a("sets_right", text))
        and not is_a("lead_with", rest)
        and not begins("style_order", rest)
    )
    return trim(text[text.find(rest) :]) if states else ""


def read_revision(instruction: str) -> RevisionRequest:
    revision = RevisionRequest()
    if own := _own_words(instruction):
        revision.own, revision.own_first = own[1], holds("at_the_start", own[0])
        instruction = (match("adds_own_words", own[0]) or {}).get("before", "")
    for clause in map(bare, clauses(instruction[:LONGEST_REQUEST], "revision_joint")):
        if not clause or is_a("revision_filler", clause):
            continue
        if is_a("make_shorter", clause):
            revision.shorter = True
        elif is_a("make_longer", clause):
            revision.longer = True
        elif heard := match("lead_with", clause) or (asks_for_writing(clause) and match("opens_and_writes", clause)):
            revision.lead = heard["which"]
        elif heard := match("drop_source", clause):
            several = clauses(heard["which"], "source_joint")
            revision.drop += several if all(number_in(each) is not None for each in several) else [heard["which"]]
        elif heard := match("say_more", clause):
            (revision.cover if number_in(heard["which"]) is None else revision.deepen).append(heard["which"])
        elif revision.drop and number_in(clause) is not None:
            revision.drop.append(clause)
        else:
            revision.unread.append(clause)
    if revision.unread and not revision.own and (correction := correction_in(instruction[:LONGEST_REQUEST])):
        return RevisionRequest(correction=correction)
    return revision
