"""`/compare`: each side's main claim, and where two sources differ and agree."""

import asyncio
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import product

from core.drafts import corrections, described, prose, readings, render, steps
from core.drafts.likeness import key_words
from core.drafts.readings import Reading
from core.drafts.side_by_side import Comparison
from core.drafts.tools.draft import DRAFT_TIMEOUT
from core.library import search
from core.library.citations import cite
from core.library.models import LONGEST_REQUEST, SOURCE, clip
from core.library.tools.sources import listed, number_in, open_buttons
from core.runtime.stop import Stopped, unless_stopped
from core.search.words import has_unspaced
from core.tools import Call, Choice, Context, Effect, Feature, Outcome, Problem, Reply, Result, Tx
from core.understanding.templates import find, holds, match_all, remove, strip
from core.understanding.text import words_of

feature = Feature()

_MOST_PASSAGES = 40
_TWO_FILES = r"(?P<first>\d+|\S+\.\w{2,5}) (?P<second>\d+|\S+\.\w{2,5})"

COMPARER = """\
Compare the two sources for someone who reads on a phone. As `text`, first answer what they ask, in a sentence or two \
that give each source's main claim or price. Then list up to 6 differences that matter, denials and different figures \
first, and last what they agree on, if anything. Each point gives both sides. Put a short heading above each list, and \
start each point with "• ". Call each source by its author or a short name, never by its number. Use at most 200 \
words. Take no side in a matter of opinion, and say what the sources leave open."""


def named_source(tx: Tx, name: str, other: str = "") -> str | None:
    """The ref of the source with this number in the last list, or with this name."""
    if name.startswith((f"{SOURCE}:", f"{search.MEMORY}:")):
        return name
    if (number := number_in(name)) is not None and (call := listed(tx, number)):
        return str(call.args["ref"])
    short = re.sub(r"['’]s$", "", strip(name, "side_opening", "side_closing"))
    named = search.named(tx, name) or search.named(tx, short) or search.written_by(tx, short)
    return next((each.ref for each in named if each.ref != other), None)


async def _side(ctx: Context, name: str, other: str = "") -> str | None:
    if ref := await ctx.read(lambda tx: named_source(tx, name, other)):
        return ref
    _, found = await search.find_passages(ctx, strip(name, "side_opening", "side_closing") or name)
    return next((each.ref for each in found if each.sure and each.ref != other), None)


def ways_to_read(what: str) -> list[dict[str, str]]:
    """Each way to take the words as a `first` and a `second` name, with or without a `topic`."""
    signed = re.fullmatch(r"(?P<first>.+?) [&|] (?P<second>.+)", what) or re.fullmatch(_TWO_FILES, what)
    heard = [*match_all("two_on_a_topic", what), *match_all("two_names", what)]
    return [*([signed.groupdict()] if signed else []), *heard[:6]]


def names_within(text: str) -> list[dict[str, str]]:
    """Each way to take the few words before and after an "and" as two names, the longest first."""
    words = words_of(text)
    sizes = (4, 3, 2) if has_unspaced(text) else (2, 1)
    return [
        {"first": words.slice(start - before, start), "second": words.slice(end, end + after)}
        for start, end in list(find("name_joint", words))[:2]
        for before, after in product(sizes, sizes)
        if before <= start and end + after <= len(words)
    ]


def named_sides(tx: Tx, ways: Sequence[dict[str, str]]) -> tuple[list[str], str] | None:
    """The two sources and the topic, if both are called by their numbers or names."""
    named = cache(partial(named_source, tx))
    for heard in ways:
        if (first := named(heard["first"])) and (second := named(heard["second"], first)):
            return [first, second], heard.get("topic", "")
    return None


async def _sides(ctx: Context, what: str) -> tuple[list[str], str]:
    """Find the two sources that the request names or describes, and the topic to compare them on."""
    ways = ways_to_read(what)
    if named := await ctx.read(lambda tx: named_sides(tx, [*ways, *names_within(what)])):
        return named
    missing = ""
    for heard in [] if holds("a_pair", what) else ways[:3]:
        first = await _side(ctx, heard["first"])
        if first and (second := await _side(ctx, heard["second"], first)):
            return [first, second], heard.get("topic", "")
        missing = missing or heard["second" if first else "first"]
    read = await described.two_sources(ctx, what)
    if len(read) < 2 and key_words(remove("pair_word", what)):
        raise Problem(
            ctx.t("library.compare_missing", name=clip(missing, 80)) if missing else ctx.t("library.compare_two")
        )
    return [each.ref for each in read], ""


@feature.tool(Effect.READ, topic="library", timeout=DRAFT_TIMEOUT)
async def compare(ctx: Context, what: str, *, analysed: bool = False, topic: str = "") -> Outcome:
    """Compare two saved sources: "A and B", "the two offers", or a topic."""
    refs, named_topic = await _sides(ctx, what.strip()[:LONGEST_REQUEST])
    if len(refs) < 2:
        return Result(Reply(ctx.t("library.compare_what"), asks=Call.unchecked(compare, analysed=analysed)))
    topic = topic or named_topic
    sides = await ctx.read(lambda tx: [each for ref in refs if (each := readings.read(tx, ref, topic, _MOST_PASSAGES))])
    if len(sides) < 2:
        raise Problem(ctx.t("library.source_gone"))
    heads = (replace(side.passages[0], place="", speaker=side.author or side.passages[0].speaker) for side in sides)
    blocks = ["\n".join(f"[{n}] {render.signed(ctx, cite(head, 0, 0))}" for n, head in enumerate(heads, 1))]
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
        matter = topic or " ".join(side.title for side in sides)
        blocks += await asyncio.to_thread((await Comparison.of(ctx, sides, topic, matter)).blocks, matter)
    return Result(Reply("\n\n".join(filter(None, blocks)), buttons, about=refs, numbered_from=1), untrusted=True)


async def _by_the_model(ctx: Context, topic: str, sides: list[Reading]) -> list[str] | None:
    asked = ctx.message.text[:LONGEST_REQUEST] if ctx.message else ""
    material = prose.Material(sides, f"{topic}\n{asked}", await ctx.read(corrections.remembered))
    request = (f"Compare them on: {topic}" if topic else "Compare them.") + (f"\nThey ask: {asked}" if asked else "")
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
