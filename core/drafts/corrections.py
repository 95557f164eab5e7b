"""Matches a correction to the quote that it means, and remembers it for later drafts. The source is not changed."""

from collections.abc import Sequence
from itertools import product

from sqlmodel import col

from core import locale
from core.drafts import support
from core.drafts.amounts import amounts_in, closeness
from core.drafts.likeness import key_terms, key_words
from core.drafts.models import Body, OpenPoint
from core.drafts.revisions import denied_in
from core.library.citations import Citation, statements
from core.library.search import MEMORY, Excerpt
from core.memory import models as memories
from core.memory.models import Memory, MemoryStatus
from core.search.words import terms
from core.tools import Tx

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
    """Note each corrected sentence with its correction, and take it out of the quotes."""
    known, kept = remembered(tx), []
    for citation in body.citations if known else ():
        sentences = sentences_of(citation)
        wrong = [each for each in sentences if opening(each.quote) in known]
        # An outline shows another figure in its place. A model's text is written anew.
        mended = {x.quote: None if body.points else _exchanged(known[opening(x.quote)], x.quote) for x in wrong}
        stays = [each for each in sentences if each not in wrong or mended[each.quote]]
        kept += stays if wrong else [citation]
        for each in wrong:
            quote = one_line(each.quote)
            body.doubts = [doubt for doubt in body.doubts if (doubt.why, doubt.text) != ("corrected", quote)]
            note = OpenPoint(text=quote, why="corrected", detail=known[opening(quote)], sources=[each.source])
            body.note(note.model_copy(update={"figures": mended[each.quote]}))
    if known:
        body.keep(kept)


def _outdated(correction: str, quote: str) -> set[str]:
    """The quote's figure that the correction replaces, where it gives only the new one or does not say which is old."""
    old = amounts_in(quote)
    new = [each for each in amounts_in(correction) if each.value not in {x.value for x in old}]
    alike = [
        (closeness(a, b) + (a.written in correction), a)
        for a, b in product(old, new)
        if a.measures == b.measures or not b.measures
    ]
    score, nearest = max(alike, key=lambda each: each[0], default=(0, None))
    return {f"{nearest.value.normalize():f}"} if nearest and score >= 0.4 else set()


def _exchanged(correction: str, quote: str) -> tuple[str, str] | None:
    """The old figure and the new one as they are written, if the correction has one of each."""
    stated, had = support.figures(correction), support.figures(quote)
    old = list((support.figures(denied_in(correction)).keys() or _outdated(correction, quote)) & had.keys())
    new = [written for value, written in stated.items() if value not in had and value[0].isdigit()]
    if len(old) != 1 or len(new) != 1 or quote.count(had[old[0]]) != 1 or not old[0][0].isdigit():
        return None
    return had[old[0]], new[0]


def repeats_denied(correction: str, text: str, quote: str = "") -> bool:
    """Whether the text says what the correction denies. `quote` is the sentence that was corrected."""
    denied, stated = denied_in(correction), support.figures(text).keys()
    if numbers := support.figures(denied).keys() or _outdated(correction, quote):
        # "Down from 40 to 30" has the old figure, and rightly.
        right = support.figures(correction).keys() - numbers - support.figures(quote).keys()
        return numbers <= stated and not (quote and right & stated)
    wrong = key_terms(denied)
    return bool(wrong) and wrong <= set(terms(text))


def _with_name(sentence: Citation) -> str:
    return f"{sentence.title} {sentence.speaker} {sentence.quote}"


def clearly_means(correction: str, sentence: Citation) -> bool:
    """A small number alone does not tie a message to a quote: "move the dentist from 3 to 4"."""
    denied = support.figures(denied_in(correction))
    if not denied or any(len(value) > 2 for value in denied):
        return True
    units = {each.measures for each in amounts_in(correction)} & {each.measures for each in amounts_in(sentence.quote)}
    return bool(units - {""} or key_words(correction) & key_words(_with_name(sentence)) - denied.keys())


def meant(correction: str, quotes: Sequence[Citation]) -> list[Citation]:
    """The sentences that the correction may be about. One, if its other words single one out."""
    sentences = list({(s.source, s.start): s for each in quotes for s in sentences_of(each)}.values())
    words = key_words(correction)
    found = [each for each in sentences if repeats_denied(correction, each.quote)]
    if not found and not support.figures(denied_in(correction)):
        words = frozenset(each for each in words if not each.isdigit())
        named = [each for each in sentences if words & key_words(_with_name(each))]
        found = [each for each in named if _outdated(correction, each.quote)]
    found = found or [
        each
        for each in sentences
        if len(words & key_words(each.quote)) >= max(2, len(words) / 3)
        if support.unsupported_details(correction, each.quote)
        or support.objection(correction, [each.quote])
        or support.denies(correction)
    ]
    # The words of the place or figure itself, right or wrong, do not tell which sentence is meant.
    telling = words - key_words(denied_in(correction))
    telling -= {term for term in telling if not any(term in key_words(_with_name(s)) for s in found)}
    scores = [len(telling & key_words(_with_name(each))) for each in found]
    return [each for each, score in zip(found, scores, strict=True) if score == max(scores)]
