"""A comparison made of quotes alone: claim against claim for two views, and term against term for two offers."""

from collections import defaultdict
from collections.abc import Sequence

from core.drafts import amounts, offers, readings
from core.drafts.likeness import Likeness, key_terms, measure
from core.drafts.pairs import Relation, pair_up, relation, same_points
from core.drafts.readings import Reading
from core.drafts.render import quote_of
from core.library.citations import Citation
from core.tools import BaseContext, Context
from core.understanding.templates import holds

_MOST_CLAIMS, _MOST_PAIRS, _MOST_OF_A_KIND = 60, 5, 4
_WHOLE_THESIS_BYTES = 60


def _claims_of(side: Reading, other: Reading, topic: str) -> list[Citation]:
    """Those on the topic. Of a long text, those that begin and end it, and that share most with the other."""
    usable = [each for each in side.claims if not side.is_signature(each)]
    claims = [each for each in usable if key_terms(topic) & key_terms(each.quote)] or usable
    theirs = key_terms(other.text)
    middle = sorted(claims[10:-6], key=lambda each: -len(theirs & key_terms(each.quote)))[: _MOST_CLAIMS - 16]
    chosen = claims if len(claims) <= _MOST_CLAIMS else [*claims[:10], *middle, *claims[-6:]]
    return sorted(chosen, key=lambda each: each.start)


class Comparison:
    def __init__(self, ctx: BaseContext, sides: Sequence[Reading], claims: list[list[Citation]], likeness: Likeness):
        self._ctx, self._sides, self._claims, self._likeness = ctx, sides, claims, likeness

    @classmethod
    async def of(cls, ctx: Context, sides: Sequence[Reading], topic: str, matter: str) -> "Comparison":
        claims = [_claims_of(side, other, "" if are_offers(sides) else topic) for side, other in (sides, sides[::-1])]
        if are_offers(sides):
            claims = [[part for each in some for part in offers.clauses(each)] for some in claims]
        paragraphs = [side.paragraph_of(each) for side, some in zip(sides, claims, strict=True) for each in some]
        quotes = [each.quote for some in claims for each in some]
        likeness = await measure(ctx, [matter, *(side.title for side in sides), *quotes, *paragraphs])
        return cls(ctx, sides, claims, likeness)

    def blocks(self, matter: str) -> list[str]:
        if not all(self._claims):
            return [self._ctx.t("library.no_text")]
        return (are_offers(self._sides) and self._of_offers()) or self._of_views(matter)

    def _lines(self, first: Sequence[Citation], second: Sequence[Citation]) -> str:
        quotes = (" … ".join(quote_of(self._ctx, each, 420) for each in some) for some in (first, second))
        return "\n".join(f"[{number}] {each}" for number, each in enumerate(quotes, 1))

    def _also(self, side: int, claims: Sequence[Citation]) -> str:
        quotes = [quote_of(self._ctx, each, 420) for each in claims]
        return "\n".join([self._ctx.t("library.also_in", number=side + 1), *quotes]) if quotes else ""

    def _of_offers(self) -> list[str]:
        t, blocks, used = self._ctx.t, [], []
        ours, theirs = map(offers.price_of, self._sides)
        if ours and theirs and ours[0] in self._claims[0] and theirs[0] in self._claims[1]:
            (first, a), (second, b) = ours, theirs
            if amounts.closeness(a, b) > 0.2:
                comparable = a.value != b.value and (a.sign == b.sign or not (a.sign and b.sign))
                higher = t("library.higher", number=1 + (b.value > a.value), sum=amounts.difference(a, b))
                lines = [t("library.term_price"), self._lines([first], [second]), higher * comparable]
                blocks, used = ["\n".join(filter(None, lines))], [first, second]
        left, right = ([each for each in some if each not in used] for some in self._claims)
        by_term = defaultdict[str, list[str]](list)
        for first, second in offers.pair_terms(left, right, self._likeness):
            used += [first, second]
            by_term[offers.term_of(first.quote) or offers.term_of(second.quote)].append(self._lines([first], [second]))
        for term in sorted(by_term, key=lambda each: (each != "scope", not each)):
            blocks.append(t(f"library.term_{term}" if term else "library.related") + "\n" + "\n\n".join(by_term[term]))
        for side, some in enumerate(self._claims if blocks else ()):
            rest = [x for x in some if x not in used and (offers.term_of(x.quote) or amounts.amounts_in(x.quote))]
            chosen = sorted(rest, key=lambda each: not offers.term_of(each.quote))[:4]
            blocks.append(self._also(side, sorted(chosen, key=lambda each: each.start)))
        return blocks

    def _thesis(self, side: int, ranked: Sequence[Citation]) -> list[Citation]:
        """The main claim. A bare call such as "Tear it down" comes with the best claim of the opening."""
        reading, best = self._sides[side], ranked[0]
        opening = reading.paragraph_of(self._claims[side][0])
        bare = len(best.quote.encode()) < _WHOLE_THESIS_BYTES and not holds("prescribes", best.quote)
        if bare and reading.paragraph_of(best) != opening:
            first = next(each for each in ranked if reading.paragraph_of(each) == opening)
            return [best] if readings.is_anecdote(opening) else [reading.in_context(first), best]
        return [reading.in_context(best)]

    def _of_views(self, matter: str) -> list[str]:
        t, sides, likeness = self._ctx.t, self._sides, self._likeness
        ranked = []
        for reading, some in zip(sides, self._claims, strict=True):
            weights = readings.weight_as_thesis(reading, some, likeness, matter)
            ranked.append([claim for _, claim in sorted(zip(weights, some, strict=True), key=lambda each: -each[0])])
        main = ranked[0][0], ranked[1][0]
        theses = [self._thesis(side, ranked[side]) for side in (0, 1)]
        how = relation(main[0].quote, main[1].quote, likeness)
        heading = t("library.main_claims" if how == Relation.RELATED else f"library.main_{how}")
        pairs = pair_up(self._claims[0], self._claims[1], likeness, main)
        used = [*theses[0], *theses[1], *(claim for each in pairs for claim in (each.first, each.second))]
        pairs += same_points(sides, self._claims, likeness, used)
        blocks, shown = [f"{heading}\n{self._lines(*theses)}"], 0
        for kind in Relation:
            alike = [each for each in pairs if each.relation == kind]
            room = max(min(_MOST_OF_A_KIND, _MOST_PAIRS - shown), kind != Relation.RELATED)
            if quotes := [self._lines([each.first], [each.second]) for each in alike[:room]]:
                blocks.append(f"{t(f'library.{kind}')}\n" + "\n\n".join(quotes))
            if len(alike) > room and kind != Relation.RELATED:
                blocks.append(t("library.and_more", count=len(alike) - room))
            shown += len(quotes)
            used += [claim for each in alike[:room] for claim in (each.first, each.second)]
        for side in (0, 1) if shown < 3 else ():
            rest: list[Citation] = []
            for each in ranked[side]:
                if len(rest) < (1 if shown else 2) and not any(map(each.overlaps, [*used, *rest])):
                    rest.append(sides[side].in_context(each, [*used, *rest]))
            blocks.append(self._also(side, rest))
        return blocks


def are_offers(sides: Sequence[Reading]) -> bool:
    return all(offers.full_of_figures(each) and not each.argues for each in sides)
