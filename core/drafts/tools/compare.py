"""`/compare`: each side's main claim, and where two sources differ and agree."""

import asyncio
import re
from collections.abc import Sequence
from dataclasses import replace

from core.drafts import corrections, prose, readings, render, selection, steps
from core.drafts.likeness import Likeness, key_terms, measure
from core.drafts.pairs import Relation, pair_up, relation
from core.drafts.readings import Reading
from core.drafts.tools.draft import DRAFT_TIMEOUT
from core.library import search
from core.library.citations import Citation, cite, label, quoted
from core.library.models import LONGEST_REQUEST, SOURCE, clip
from core.library.tools.sources import in_list, listed, number_in, open_buttons
from core.runtime.stop import Stopped, unless_stopped
from core.tools import BaseContext, Call, Choice, Context, Effect, Feature, Outcome, Problem, Reply, Result, Tx
from core.understanding.templates import match_all, strip

feature = Feature()

_MOST_PASSAGES, _MOST_CLAIMS, _MOST_PAIRS, _MOST_OF_A_KIND = 40, 60, 5, 3
_TWO_FILES = r"(?P<first>\d+|\S+\.\w{2,5}) (?P<second>\d+|\S+\.\w{2,5})"

COMPARER = """\
Compare the two sources for someone who reads on a phone. As `text`, give the main claim of each, one line each. Then \
list up to 4 differences that matter, denials and different figures first, and last what they agree on, if anything. \
Put a short heading above each list, and start each point with "• ". Call each source by its author or a short name, \
never by its number. Use at most 180 words, and take no side."""


def named_source(tx: Tx, name: str, other: str = "") -> str | None:
    """The ref of the source with this number in the last list, or with this name."""
    if name.startswith((f"{SOURCE}:", f"{search.MEMORY}:")):
        return name
    if (number := number_in(name)) is not None and (call := listed(tx, number)):
        return str(call.args["ref"])
    named = search.named(tx, name) or search.named(tx, strip(name, "side_opening", "side_closing"))
    return next((each.ref for each in named or search.written_by(tx, name) if each.ref != other), None)


async def _side(ctx: Context, name: str, other: str = "") -> str | None:
    if ref := await ctx.read(lambda tx: named_source(tx, name, other)):
        return ref
    _, found = await search.find_passages(ctx, strip(name, "side_opening", "side_closing") or name)
    return next((each.ref for each in found if each.sure and each.ref != other), None)


def _two_views(read: Sequence[Reading]) -> list[str]:
    """Of several sources, best first, the two that argue most."""

    def argues(each: Reading) -> float:
        return min(each.stands, 5) + min(len(each.claims), 12) / 4 - read.index(each) / 2

    return [each.ref for each in sorted(sorted(read, key=argues, reverse=True)[:2], key=read.index)]


def ways_to_read(what: str) -> list[dict[str, str]]:
    """Each way to take the words as a `first` and a `second` name, with or without a `topic`."""
    signed = re.fullmatch(r"(?P<first>.+?) [&|] (?P<second>.+)", what) or re.fullmatch(_TWO_FILES, what)
    heard = [*match_all("two_on_a_topic", what), *match_all("two_names", what)]
    return [*([signed.groupdict()] if signed else []), *heard[:6]]


def named_sides(tx: Tx, ways: Sequence[dict[str, str]]) -> tuple[list[str], str] | None:
    """The two sources and the topic, if both are called by their numbers or names."""
    for heard in ways:
        if (first := named_source(tx, heard["first"])) and (second := named_source(tx, heard["second"], first)):
            return [first, second], heard.get("topic", "")
    return None


async def _sides(ctx: Context, what: str) -> tuple[list[str], str]:
    """Find the two sources that the request names, and the topic to compare them on."""
    if not (topic := strip(what, "these_views", "these_views")):
        read = await ctx.read(lambda tx: [each for ref in in_list(tx) if (each := readings.read(tx, ref))])
        return _two_views(read), ""
    ways = ways_to_read(what)
    if named := await ctx.read(lambda tx: named_sides(tx, ways)):
        return named
    missing = ""
    for heard in ways[:3] if topic == what else ():
        first = await _side(ctx, heard["first"])
        if first and (second := await _side(ctx, heard["second"], first)):
            return [first, second], heard.get("topic", "")
        missing = missing or heard["second" if first else "first"]
    request, found = await search.find_passages(ctx, topic)
    read = await selection.on_subject(ctx, request, [each for each in found if each.sure or not missing])
    if len(read) < 2:
        read = await selection.candidates(ctx, request.words, [each for each in found if each.sure])
    if len(read) < 2:
        raise Problem(
            ctx.t("library.compare_missing", name=clip(missing, 80)) if missing else ctx.t("library.compare_two")
        )
    return _two_views(read), ""


@feature.tool(Effect.READ, topic="library", timeout=DRAFT_TIMEOUT)
async def compare(ctx: Context, what: str, *, analysed: bool = False, topic: str = "") -> Outcome:
    """Compare two saved sources: "A and B", or a topic."""
    refs, named_topic = await _sides(ctx, what.strip()[:LONGEST_REQUEST])
    if len(refs) < 2:
        return Result(Reply(ctx.t("library.compare_what"), asks=Call.unchecked(compare, analysed=analysed)))
    topic = topic or named_topic
    sides = await ctx.read(lambda tx: [each for ref in refs if (each := readings.read(tx, ref, topic, _MOST_PASSAGES))])
    if len(sides) < 2:
        raise Problem(ctx.t("library.source_gone"))
    blocks = ["\n".join(f"[{n}] {label(ctx, replace(side.passages[0], place=''))}" for n, side in enumerate(sides, 1))]
    buttons = open_buttons(ctx, [cite(side.passages[0], 0, 0) for side in sides])
    written = None
    if analysed and prose.calls_allowed(ctx):
        try:
            watched = replace(ctx, stopped=steps.turn_stopped)
            written = await unless_stopped(watched, lambda: _by_the_model(ctx, topic, sides))
        except Stopped:
            return Result(error="The user stopped this.")
        blocks += written or [ctx.t("library.not_compared")]
    if written:
        plain = Call.of(compare, what=" & ".join(refs), topic=topic)
        buttons.insert(0, [Choice(ctx.t("library.side_by_side"), "quotes", plain, keep=True)])
    else:
        claims = [_claims_of(side, other, topic) for side, other in (sides, sides[::-1])]
        matter = topic or " ".join(side.title for side in sides)
        quotes = [each.quote for some in claims for each in some]
        likeness = await measure(ctx, [matter, *(side.title for side in sides), *quotes])
        blocks += await asyncio.to_thread(_by_quotes, ctx, sides, claims, likeness, matter)
    return Result(Reply("\n\n".join(filter(None, blocks)), buttons, about=refs, numbered_from=1), untrusted=True)


def _claims_of(side: Reading, other: Reading, topic: str) -> list[Citation]:
    """Those on the topic. Of a long text, those that begin and end it, and that share most with the other."""
    claims = [each for each in side.claims if key_terms(topic) & key_terms(each.quote)] or side.claims
    theirs = key_terms(other.text)
    middle = sorted(claims[10:-6], key=lambda each: -len(theirs & key_terms(each.quote)))[: _MOST_CLAIMS - 16]
    return claims if len(claims) <= _MOST_CLAIMS else [*claims[:10], *middle, *claims[-6:]]


def _by_quotes(
    ctx: BaseContext, sides: list[Reading], claims: list[list[Citation]], likeness: Likeness, matter: str
) -> list[str]:
    def line(side: int, claim: Citation) -> str:
        quote = sides[side].in_context(claim, ranked[side][:1]).quote.replace("**", "")
        return f"[{side + 1}] {quoted(ctx, clip(quote, 420))}"

    if not all(claims):
        return [ctx.t("library.no_text")]
    ranked: list[list[Citation]] = []
    for reading, some in zip(sides, claims, strict=True):
        weights = readings.weight_as_thesis(reading, some, likeness, matter)
        ranked.append([claim for _, claim in sorted(zip(weights, some, strict=True), key=lambda each: -each[0])])
    first, second = ranked[0][0], ranked[1][0]
    pairs = pair_up(claims[0], claims[1], likeness, (first, second))
    how = relation(first.quote, second.quote, likeness)
    heading = ctx.t("library.main_claims" if how == Relation.RELATED else f"library.main_{how}")
    blocks, shown = [f"{heading}\n{line(0, first)}\n{line(1, second)}"], 0
    for kind in Relation:
        alike = [each for each in pairs if each.relation == kind]
        room = max(min(_MOST_OF_A_KIND, _MOST_PAIRS - shown), kind != Relation.RELATED)
        if quotes := [f"{line(0, each.first)}\n{line(1, each.second)}" for each in alike[:room]]:
            blocks.append(f"{ctx.t(f'library.{kind}')}\n" + "\n\n".join(quotes))
        if len(alike) > room and kind != Relation.RELATED:
            blocks.append(ctx.t("library.and_more", count=len(alike) - room))
        shown += len(quotes)
    paired = ([first, *(each.first for each in pairs)], [second, *(each.second for each in pairs)])
    used = [sides[side].in_context(claim) for side in (0, 1) for claim in paired[side]]
    for side in (0, 1) if shown < _MOST_OF_A_KIND else ():
        if best := [
            line(side, each)
            for each in ranked[side]
            if not any(map(sides[side].in_context(each, paired[side]).overlaps, used))
        ][: 1 if shown else 2]:
            blocks.append("\n".join([ctx.t("library.also_in", number=side + 1), *(x.partition(" ")[2] for x in best)]))
    return blocks


async def _by_the_model(ctx: Context, topic: str, sides: list[Reading]) -> list[str] | None:
    material = prose.Material(sides, topic, await ctx.read(corrections.remembered))
    request = f"Compare them on: {topic}" if topic else "Compare them."
    if (written := await prose.write(ctx, COMPARER, request, material)) is None:
        return None
    checked = await prose.check(ctx, written.text, material)
    if not any(each.rests_on for each in checked.points):
        return None
    doubts = [render.doubt_line(ctx, each) for each in checked.doubts]
    doubts += [] if checked.by_meaning else [ctx.t("drafts.unchecked")]
    return [
        prose.joined(checked.points, [side.ref for side in sides]),
        render.listed(ctx.t("library.doubtful"), doubts),
    ]
