"""Matches a correction to the quote that it means, and remembers it for later drafts. The source is not changed."""

from collections.abc import Sequence

from sqlmodel import col

from core import locale
from core.drafts import support
from core.drafts.likeness import key_terms, key_words
from core.drafts.models import Body, OpenPoint
from core.library.citations import Citation, statements
from core.library.search import MEMORY, Excerpt
from core.memory import models as memories
from core.memory.models import Memory, MemoryStatus
from core.search.words import terms
from core.tools import Tx
from core.understanding.templates import match, strip

_BLANK = "\0"
_OPENING_BYTES = 45


def _joints() -> list[tuple[str, str]]:
    """What stands before and after the quote in a remembered correction, in each language."""
    notes = (locale.say(each, "drafts.correction_note", text="", quote=_BLANK) for each in locale.LANGUAGES)
    return [(before, after) for before, _, after in (note.partition(_BLANK) for note in notes)]


def _parse(content: str) -> tuple[str, str] | None:
    for before, after in _joints():
        text, found, quote = content.partition(before)
        if found and quote.endswith(after):
            return quote.removesuffix(after), text
    return None


def is_one(found: Excerpt) -> bool:
    return found.kind == MEMORY and _parse(found.text) is not None


def remembered(tx: Tx) -> dict[str, str]:
    """The `opening` of each corrected sentence, with the person's latest words on it."""
    found: dict[int, tuple[str, str]] = {}
    for before, _ in _joints():
        rows = memories.visible(tx, MemoryStatus.ACTIVE).where(col(Memory.content).contains(before, autoescape=True))
        found |= {each.position: parsed for each in tx.db.exec(rows) if (parsed := _parse(each.content))}
    return dict(found[position] for position in sorted(found))


def remember(tx: Tx, text: str, quote: Citation) -> None:
    # It is untrusted because it repeats a sentence that someone else may have written.
    memory = memories.new(tx, tx.t("drafts.correction_note", text=text, quote=opening(quote.quote)), untrusted=True)
    if not memories.duplicates(tx, memory):
        memories.keep(tx, memory)


def one_line(text: str) -> str:
    return " ".join(text.split())


def opening(sentence: str) -> str:
    """Its first few words, which are all that a memory holds of it, since the source may be deleted."""
    line = one_line(sentence)
    start = line.encode()[:_OPENING_BYTES].decode(errors="ignore")
    return line if start == line else f"{start.rpartition(' ')[0] if start.isascii() else start}…"


def sentences_of(citation: Citation) -> list[Citation]:
    return [
        citation.model_copy(update={"quote": citation.quote[start:stop], "start": citation.start + start})
        for start, stop in statements(citation.quote)
    ]


def apply_remembered(tx: Tx, body: Body) -> None:
    """Take the corrected sentences out of the quotes, and list each with its correction."""
    known, kept = remembered(tx), []
    for citation in body.citations if known else ():
        sentences = sentences_of(citation)
        wrong = [each for each in sentences if opening(each.quote) in known]
        kept += [each for each in sentences if each not in wrong] if wrong else [citation]
        for each in wrong:
            quote = one_line(each.quote)
            body.doubts = [doubt for doubt in body.doubts if (doubt.why, doubt.text) != ("corrected", quote)]
            body.note(OpenPoint(text=quote, why="corrected", detail=known[opening(quote)], sources=[each.source]))
    if known:
        body.keep(kept)


def denied_in(correction: str) -> str:
    """ "Porto", for "it was in Braga, not in Porto"."""
    heard = match("denies_words", correction)
    return strip(heard["words"], "denied_opening", "denied_closing") if heard else ""


def repeats_denied(correction: str, text: str) -> bool:
    denied = denied_in(correction)
    if numbers := support.figures(denied).keys():
        return numbers <= support.figures(text).keys()
    wrong = key_terms(denied)
    return bool(wrong) and wrong <= set(terms(text))


def meant(correction: str, quotes: Sequence[Citation]) -> list[Citation]:
    """The sentences that the correction may be about. One, if its other words single one out."""
    sentences = list({(s.source, s.start): s for each in quotes for s in sentences_of(each)}.values())
    words = key_words(correction)
    found = [each for each in sentences if repeats_denied(correction, each.quote)] or [
        each
        for each in sentences
        if len(words & key_words(each.quote)) >= max(2, len(words) / 3)
        if support.unsupported_details(correction, each.quote)
        or support.objection(correction, [each.quote])
        or support.denies(correction)
    ]
    # The words of the place or figure itself, right or wrong, do not tell which sentence is meant.
    telling = words - key_words(denied_in(correction))
    telling -= {term for term in telling if not any(term in key_words(f"{s.title} {s.quote}") for s in found)}
    scores = [len(telling & key_words(f"{each.title} {each.quote}")) for each in found]
    return [each for each, score in zip(found, scores, strict=True) if score == max(scores)]
