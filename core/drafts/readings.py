"""A source as it is read for a draft or a comparison: its passages, its claims and the main one among them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean

from core.drafts.amounts import amounts_in
from core.drafts.likeness import Likeness, key_terms
from core.library import models as sources
from core.library import search
from core.library.citations import Citation, cite, text_at
from core.library.claims import claims
from core.library.models import SourceKind
from core.library.search import MEMORY, Excerpt
from core.tools import Tx
from core.understanding.templates import begins, holds, is_a, strip

_LONGEST_MEMORY = 20_000
_TWO_NAMES = re.compile(r"(?:[A-Z][\w.'-]+ ){1,2}[A-Z][\w'-]+ ?[,|(–—-].{0,80}[^.]$")
_SPOKEN = re.compile(r'["“「][^"”」]{12,}')
_FRAGMENT_BYTES, _SHORT_BYTES, _LONGEST_JOINED_BYTES = 28, 36, 420


@dataclass(frozen=True)
class Reading:
    passages: tuple[Excerpt, ...]
    """Of one source, in their order."""
    doubtful: bool = False
    """It may be on the subject, but is less like the others than they are like each other."""

    @property
    def ref(self) -> str:
        return self.passages[0].ref

    @cached_property
    def title(self) -> str:
        """Empty where the title only repeats how a note begins."""
        first = self.passages[0]
        return first.title if first.kind in (SourceKind.FILE, SourceKind.PAGE) else ""

    @cached_property
    def text(self) -> str:
        return "\n\n".join([self.title, *(each.text for each in self.passages)])

    @cached_property
    def claims(self) -> list[Citation]:
        found = [self._cite(x, *span) for x in self.passages for span in claims(x.text, x.title, x.start)]
        return found or [cite(each, 0, len(each.text)) for each in self.passages[:1] if each.text and not self.title]

    def _cite(self, passage: Excerpt, start: int, stop: int) -> Citation:
        return cite(replace(passage, speaker=self.author) if self.author else passage, start, stop)

    @cached_property
    def author(self) -> str:
        """The name in its byline."""
        top = "\n".join(each.text for each in self.passages[:2])[:400] if self.title else ""
        lines = [line.strip("*_#> ") for line in top.splitlines()[:10]]
        byline = next((x for x in lines if begins("names_the_author", x) and len(x) < 100 and x[-1] not in ".。"), "")
        byline = byline or next((x for x in lines[:4] if holds("calls_it_a_column", x) and _TWO_NAMES.match(x)), "")
        name = re.split(r"[,，|·(（《\u3000]|  | [-–—] ", strip(byline, "names_the_author"))[0].strip()
        # "By noon the street is full" and "文具清单" name nobody.
        is_name = name[:1].isupper() if name[:1] < "\u2e80" else bool(re.search(r"[:：/／|｜ ]", byline[:4]))
        return name if is_name else ""

    @cached_property
    def argues(self) -> bool:
        """Whether it is a piece of opinion, and not a note or an offer."""
        count = len(self.claims[:40])
        return self.stands >= (max(1, count / 8) if self.author else max(6, count / 3))

    def paragraph_of(self, claim: Citation) -> str:
        for each in self.passages:
            if 0 <= (at := claim.start - each.start) < len(each.text):
                return each.text[:at].rpartition("\n\n")[2] + each.text[at:].partition("\n\n")[0]
        return claim.quote

    @cached_property
    def spoken(self) -> list[Citation]:
        """The claims that are someone's words: in quotation marks, or the answers of an interview."""
        asked = next((at for at, each in enumerate(self.claims) if begins("interviewer", each.quote)), len(self.claims))
        return [each for at, each in enumerate(self.claims) if at > asked or _SPOKEN.search(each.quote)]

    def is_signature(self, claim: Citation) -> bool:
        """Whether it is a letter's greeting, or the unclosed last line of a text in sentences."""
        among_sentences = any(each.quote[-1] in ".。" for each in self.claims) and f"- {claim.quote}" not in self.text
        last = among_sentences and claim.quote[-1].isalnum() and claim is self.claims[-1]
        return (last and not any(each.measures for each in amounts_in(claim.quote))) or is_a("salutation", claim.quote)

    @cached_property
    def said(self) -> str:
        """Its title and claims without their digits, since unrelated notes share dates."""
        return re.sub(r"\d+", " ", " ".join([self.title, *(each.quote for each in self.claims)]))

    @cached_property
    def gist(self) -> str:
        """Its title and first sentences, as much as an embedding can hold."""
        return " ".join([self.title, *(each.quote for each in self.claims)]).encode()[:600].decode(errors="ignore")

    @cached_property
    def stands(self) -> int:
        """How many of its sentences argue something."""
        return sum(holds("takes_a_stand", c.quote) or holds("states_a_thesis", c.quote) for c in self.claims[:40])

    def opens_paragraph(self, claim: Citation) -> bool:
        return f"\n{claim.quote}" in self.text

    def in_context(self, claim: Citation, shown: Sequence[Citation] = ()) -> Citation:
        """The claim with the sentence beside it, if it cannot be understood alone."""
        at, short = self.claims.index(claim), len(claim.quote.encode()) < _SHORT_BYTES
        free = [None if any(map(each.overlaps, shown)) else each for each in self.claims[max(at - 1, 0) : at + 2]]
        before = self._joined(free[0], claim) if at and free[0] else None
        after = self._joined(claim, free[-1]) if at + 1 < len(self.claims) and free[-1] else None
        # Someone else's view is quoted with the writer's answer to it.
        if after and holds("reports_a_view", claim.quote) and len(claim.quote.encode()) < 2 * _SHORT_BYTES:
            return after
        if short or begins("refers_back", strip(claim.quote, "states_a_thesis")):
            return before or (after if short else None) or claim
        return claim

    def as_a_point(self, claim: Citation, shown: Sequence[Citation]) -> Citation:
        """The claim in its context. A brief one also gets the view that it answers, or the reason that follows."""
        at, quote = self.claims.index(claim), self.in_context(claim, shown)
        if quote != claim or len(claim.quote.encode()) >= 60:
            return quote
        before, after = ([x for x in self.claims[n:][:1] if not any(map(x.overlaps, shown))] for n in (at - 1, at + 1))
        joined = [self._joined(each, claim) for each in before if at and holds("reports_a_view", each.quote)]
        joined += [self._joined(claim, each) for each in after if not holds("reports_a_view", each.quote)]
        return next(filter(None, joined), quote)

    def _joined(self, first: Citation, last: Citation) -> Citation | None:
        for each in self.passages:
            start, stop = first.start - each.start, last.stop - each.start
            text = each.text[start:stop]
            if (
                start >= 0
                and stop <= len(each.text)
                and "\n" not in text
                and len(text.encode()) <= _LONGEST_JOINED_BYTES
            ):
                return self._cite(each, start, stop)
        return None

    def can_stand(self, claim: Citation) -> bool:
        """Whether it is worth quoting: no mere label, interviewer's question or sentence that breaks off."""
        aside = self.is_signature(claim) or begins("interviewer", claim.quote) or holds("on_being_quoted", claim.quote)
        closes = self.argues and claim is self.claims[-1]
        return (len(key_terms(claim.quote)) > 2 or closes) and not aside


def read(tx: Tx, ref: str, words: str = "", most: int = 12, hits: Sequence[Excerpt] = ()) -> Reading | None:
    """All of a short source. Of a long one, the search's hits, what holds the words, and how it begins and ends."""
    kind, _, id = ref.partition(":")
    found = [each for each in hits if each.ref == ref]
    if kind == MEMORY:
        text = text_at(tx, ref, 1, 0, _LONGEST_MEMORY)
        return Reading(tuple(found[:1] or [Excerpt(ref, MEMORY, "", tx.now, text)])) if text else None
    if (source := sources.owned(tx, [id]).get(id)) is None:
        return None
    everything = search.passages_of(tx, source)
    if len(everything) > most:
        found += search.passages_of(tx, source, words, most) if words else []
        ends = [] if source.kind == SourceKind.HISTORY and found else [everything[0], everything[-1]]
        spread = [] if found else everything[:: len(everything) // most + 1]
        best = {each.start: each for each in (*ends, *found, *spread)}
        everything = sorted(list(best.values())[:most], key=lambda each: each.start)
    return Reading(tuple(everything)) if everything else None


def read_all(tx: Tx, refs: Iterable[str], words: str = "") -> list[Reading]:
    return [each for ref in refs if (each := read(tx, ref, words))]


def is_question(text: str) -> bool:
    return text.rstrip('"”’」*_ ').endswith(("?", "？"))


def is_anecdote(text: str) -> bool:
    return holds("tells_a_story", text) and not holds("states_a_thesis", text)


def weight_as_thesis(reading: Reading, claims: Sequence[Citation], likeness: Likeness, matter: str = "") -> list[float]:
    """For each claim, how likely it is to be the point of the whole text. `matter` is what that is about."""
    quotes = [each.quote for each in claims]
    central = _as_shares([fmean([likeness.between(a, b) for b in quotes[:40] if b != a] or [0]) for a in quotes])
    on_title = _as_shares([likeness.between(reading.title, quote) for quote in quotes])
    on_matter = _as_shares([likeness.between(matter, quote) for quote in quotes])
    general = [not (is_anecdote(q) or is_question(q) or holds("reports_a_view", q)) for q in quotes]
    # A writer states the point early, after any opening story, or else at the end.
    early = [at for at, quote in enumerate(quotes) if general[at] and len(key_terms(quote)) > 2][:3]
    demands = [at for at, quote in enumerate(quotes) if holds("prescribes", quote) and general[at]]
    weights = []
    for at, quote in enumerate(quotes):
        weight = 0.5 * central[at] + 0.5 * on_title[at] + 0.4 * on_matter[at] + 0.9 * general[at]
        weight += 1.3 * holds("states_a_thesis", quote) + 0.35 * holds("takes_a_stand", quote)
        weight += (0.4 - 0.1 * early.index(at) if at in early else 0) + 0.1 * (at >= len(quotes) - 2)
        weight += 0.2 * reading.opens_paragraph(claims[at]) - 0.15 * begins("refers_back", quote)
        evidence = any(map(str.isdigit, quote)) or holds("gives_evidence", quote)
        weight -= 0.6 * (evidence and not holds("prescribes", quote))
        weight -= begins("interviewer", quote)
        calls = at >= len(quotes) - 2 and begins("calls_for", quote)
        weight += 0.6 + 0.5 * (at == demands[0]) if at in demands else 0
        weight += 0.5 * begins("concludes", quote) + 1.1 * calls
        weights.append(weight - 0.7 * (len(quote.encode()) < _FRAGMENT_BYTES and not calls))
    return weights


def _as_shares(scores: list[float]) -> list[float]:
    """Each as a share of the best, unless even that is low."""
    return [each / max(*scores, 0.4) for each in scores]
