"""Citations: a source, its version and a span. The quote is always cut from the source, never from a model's text."""

import re
from enum import StrEnum

from pydantic import AwareDatetime, BaseModel, Field

from core.library import models, passages
from core.library.claims import claims
from core.library.models import SourceKind, clip
from core.library.search import MEMORY, Excerpt, content_terms
from core.memory.models import Memory, MemoryStatus
from core.search.words import terms
from core.tools import BaseContext, Tx

_QUOTE_BYTES = 360
_SHORTEST_QUOTE_BYTES = 9
_ALIKE = ("'’‘", '"“”「」', "-–—", ",，", ":：")
_MOST = 2**31 - 1


class Validity(StrEnum):
    CURRENT = "current"
    CHANGED = "changed"
    """The quote is in the version cited, and there is a newer one."""
    WITHDRAWN = "withdrawn"
    """The memory was corrected or retired."""
    DELETED = "deleted"


class Citation(BaseModel, defer_build=True):
    quote: str
    source: str = ""
    """`source:ID` or `memory:ID`."""
    version: int = Field(default=1, ge=0, lt=_MOST)
    start: int = Field(default=0, ge=0, lt=_MOST // 2)
    passage: tuple[int, int] = (0, 0)
    """The span around the quote that was read with it."""
    kind: str = SourceKind.FILE
    title: str = ""
    at: AwareDatetime | None = None
    place: str = ""
    speaker: str = ""

    @property
    def stop(self) -> int:
        return self.start + len(self.quote)

    def overlaps(self, other: "Citation") -> bool:
        same = (self.source, self.version) == (other.source, other.version)
        return same and self.start < other.stop and other.start < self.stop


def cite(found: Excerpt, start: int, stop: int) -> Citation:
    return Citation(
        quote=found.text[start:stop],
        source=found.ref,
        version=found.version,
        start=found.start + start,
        passage=(found.start, found.start + len(found.text)),
        kind=found.kind,
        title=found.title,
        at=found.at,
        place=found.place,
        speaker=found.speaker,
    )


def statements(text: str) -> list[passages.Span]:
    """The spans of the text's sentences, without headings."""
    return [span for span in passages.sentences(text) if not re.match(r"#{1,6} |[-=*_| :]+$", text[slice(*span)])]


def best_quote(found: Excerpt, words: str, size: int = _QUOTE_BYTES) -> Citation:
    """Cite the sentence that has most of the words, with as many neighbouring sentences as fit in `size` bytes."""
    text, wanted = found.text, content_terms(words)
    spans = statements(text) or [(0, len(text))]
    said = claims(text, found.title, found.start)
    # A byline or a TODO is quoted only if it alone holds the words.
    if any(wanted.intersection(terms(text[a:b])) for a, b in said) or wanted <= set(terms(found.title)):
        spans = said or spans
    # A line that only repeats the title matches the words, but is no useful quote.
    worth = [len(wanted.intersection(terms(text[a:b]))) * (text[a:b] != found.title) for a, b in spans]
    first = last = max(range(len(spans)), key=lambda at: (worth[at], text[slice(*spans[at])] != found.title))

    def fits(start: int, stop: int) -> bool:
        quote = text[spans[start][0] : spans[stop][1]]
        # A short quote may be a mere heading, and needs what follows it.
        return len(quote.encode()) <= size and ("\n\n" not in quote or (stop > last and quote.find("\n\n") < 40))

    while last + 1 < len(spans) and fits(first, last + 1):
        last += 1
    while first and fits(first - 1, last):
        first -= 1
    return cite(found, spans[first][0], spans[last][1])


def locate(quote: str, material: list[Excerpt]) -> Citation | None:
    """Find the quote in the passages and cite it, widened to whole sentences so that no "not" is cut off."""
    letters = "".join(quote.strip(" \"“”「」'.。…").split())[:2000]
    if len(letters.encode()) < _SHORTEST_QUOTE_BYTES:
        return None
    kinds = (next((f"[{re.escape(alike)}]" for alike in _ALIKE if c in alike), re.escape(c)) for c in letters)
    wanted = re.compile(r"\s*".join(kinds), re.IGNORECASE)
    for found in material:
        if match := wanted.search(found.text):
            spans = [(a, b) for a, b in passages.sentences(found.text) if a < match.end() and match.start() < b]
            return cite(found, spans[0][0], spans[-1][1])
    return None


def text_at(tx: Tx, ref: str, version: int, start: int, stop: int) -> str | None:
    """A span of a source or a memory. Returns None if it was deleted."""
    kind, _, id = ref.partition(":")
    if kind == MEMORY:
        memory = tx.db.get(Memory, id)
        return memory.content[max(start, 0) : stop] if memory and memory.person_id == tx.person.id else None
    return models.excerpt(tx.db, id, version, start, stop) if models.owned(tx, [id]) else None


def validity(tx: Tx, citation: Citation) -> Validity:
    if text_at(tx, citation.source, citation.version, citation.start, citation.stop) != citation.quote:
        return Validity.DELETED
    kind, _, id = citation.source.partition(":")
    if kind == MEMORY:
        return Validity.CURRENT if tx.db.get_one(Memory, id).status == MemoryStatus.ACTIVE else Validity.WITHDRAWN
    return Validity.CURRENT if models.one(tx, id).version == citation.version else Validity.CHANGED


def passage_of(tx: Tx, citation: Citation) -> Excerpt:
    c = citation
    text = text_at(tx, c.source, c.version, *c.passage) or ""
    return Excerpt(c.source, c.kind, c.title, c.at or tx.now, text, c.version, c.passage[0], c.place, c.speaker)


def name_of(ctx: BaseContext, cited: Citation | Excerpt) -> str:
    if cited.kind in (SourceKind.NOTE, SourceKind.MESSAGE, MEMORY):
        return ctx.t("library.message_from", author=cited.speaker) if cited.speaker else ctx.t("library.your_note")
    title = clip(cited.title, 70)
    return ctx.t(f"library.{cited.kind}", title=title) if cited.kind in models.MEDIA else title


def label(ctx: BaseContext, cited: Citation | Excerpt) -> str:
    """The source's name, page or section, and date, as one line."""
    kind, _, place = cited.place.partition(":")
    parts = [name_of(ctx, cited), cited.speaker if cited.kind == SourceKind.HISTORY else ""]
    if place and place != cited.title:
        parts.append(ctx.t("library.page", page=place) if kind == "page" else clip(place, 40))
    return " · ".join(filter(None, [*parts, ctx.day(cited.at) if cited.at else ""]))


def quoted(ctx: BaseContext, text: str) -> str:
    return ctx.t("library.quoted", text=text)
