"""`/compare`: shows where two sources agree and differ, quoting each."""

import asyncio
from dataclasses import dataclass, replace

from core import locale
from core.drafts import analysis, support
from core.drafts.tools.draft import DRAFT_TIMEOUT
from core.library import search
from core.library.citations import Citation, cite, label, quoted, statements, text_at
from core.library.models import LONGEST_REQUEST, clip, one, owned
from core.library.search import Excerpt
from core.library.tools.sources import listed, number_in, open_buttons, shortlist
from core.runtime.stop import Stopped, unless_stopped
from core.tools import Call, Context, Effect, Feature, Outcome, Problem, Reply, Result, Tx

feature = Feature()

_MOST_SENTENCES, _MOST_PAIRS, _MOST_ALONE = 400, 3, 2
_RELATED, _SAME = 0.34, 0.75
_PASSAGES_FOR_THE_MODEL = 6


@dataclass(frozen=True)
class _Pair:
    verdict: str
    first: Citation
    second: Citation


def _likeness(first: set[str], second: set[str]) -> float:
    shared = len(first & second)
    return 2 * shared / (len(first) + len(second)) if shared > 1 or first == second != set() else 0


def _verdict(first: str, second: str, likeness: float) -> str:
    """ "agree", "differ" or "related". Only nearly identical wording counts as agreement."""
    ours, theirs = support.figures(first).keys(), support.figures(second).keys()
    if (ours - theirs and theirs - ours) or (likeness >= 0.5 and support.denies(first) != support.denies(second)):
        return "differ"
    if likeness < _SAME:
        return "related"
    return "differ" if support.objection(first, [second]) and support.objection(second, [first]) else "agree"


def pair_up(first: list[Excerpt], second: list[Excerpt]) -> tuple[list[_Pair], list[list[Citation]]]:
    """Pair the sentences that are on the same subject. Also returns each side's unpaired sentences."""
    sides = [
        [cite(each, *span) for each in side for span in statements(each.text)][:_MOST_SENTENCES]
        for side in (first, second)
    ]
    ours, theirs = ([support.subject(each.quote) for each in side] for side in sides)
    scored = [(s, a, b) for a, x in enumerate(ours) for b, y in enumerate(theirs) if (s := _likeness(x, y)) >= _RELATED]
    pairs: list[_Pair] = []
    used: tuple[set[int], set[int]] = set(), set()
    for likeness, a, b in sorted(scored, key=lambda each: -each[0]):
        if a not in used[0] and b not in used[1]:
            used[0].add(a)
            used[1].add(b)
            pairs.append(_Pair(_verdict(sides[0][a].quote, sides[1][b].quote, likeness), sides[0][a], sides[1][b]))
    return pairs, [[c for at, c in enumerate(side) if at not in taken] for side, taken in zip(sides, used, strict=True)]


async def _side(ctx: Context, name: str, other: str = "") -> Excerpt | None:
    def by_name(tx: Tx) -> list[Excerpt]:
        if (number := number_in(name)) is not None and (call := listed(tx, number)):
            ref = call.args["ref"]
            if ref.startswith(search.MEMORY):
                return [Excerpt(ref, search.MEMORY, "", tx.now, text_at(tx, ref, 1, 0, 20_000) or "")]
            return search.openings(tx, [one(tx, ref.partition(":")[2])])
        return search.openings(tx, search.named(tx, name)[:3])

    found = await ctx.read(by_name) or [each for each in (await search.find_passages(ctx, name))[1] if each.sure]
    return next((each for each in found if each.ref != other), None)


async def _sides(ctx: Context, what: str) -> tuple[list[Excerpt], str]:
    """Find the two sources that the request names, and the topic to compare them on."""
    missing = ""
    for key in ("two_on", "two"):
        if heard := locale.hear(f"library.{key}", what):
            first = await _side(ctx, heard["first"])
            second = await _side(ctx, heard["second"], first.ref) if first else None
            if first and second:
                return [first, second], heard.get("topic", "")
            missing = heard["second" if first else "first"]
    _, found = await search.find_passages(ctx, what)
    if len(best := shortlist([each for each in found if each.text and (each.sure or not missing)], 2)) == 2:
        return best, ""
    raise Problem(ctx.t("library.compare_missing", name=clip(missing, 80)) if missing else ctx.t("library.compare_two"))


@feature.tool(Effect.READ, topic="library", timeout=DRAFT_TIMEOUT)
async def compare(ctx: Context, what: str, *, analysed: bool = False) -> Outcome:
    """Compare two saved sources: "A and B", or a topic."""
    if not what.strip():
        return Result(Reply(ctx.t("library.compare_what"), asks=Call.unchecked(compare)))
    sides, topic = await _sides(ctx, what.strip()[:LONGEST_REQUEST])

    def whole(tx: Tx, side: Excerpt) -> list[Excerpt]:
        source = next(iter(owned(tx, [side.ref.partition(":")[2]]).values()), None)
        return (search.passages_of(tx, source, topic) or search.passages_of(tx, source)) if source else [side]

    first, second = await ctx.read(lambda tx: [whole(tx, side) for side in sides])
    pairs, alone = await asyncio.to_thread(pair_up, first, second)

    def quote(letter: str, citation: Citation) -> str:
        return f"[{letter}] {quoted(ctx, clip(citation.quote, 600))}"

    blocks = ["\n".join(f"[{number}] {label(ctx, side)}" for number, side in enumerate(sides, 1))]
    for verdict in ("agree", "differ", "related"):
        if some := [f"{quote('1', p.first)}\n{quote('2', p.second)}" for p in pairs if p.verdict == verdict]:
            blocks.append(f"{ctx.t(f'library.{verdict}')}\n" + "\n\n".join(some[:_MOST_PAIRS]))
            blocks += [ctx.t("library.and_more", count=len(some) - _MOST_PAIRS)] if len(some) > _MOST_PAIRS else []
    blocks += [] if pairs else [ctx.t("library.nothing_shared")]
    for number, rest in enumerate(alone, 1):
        if rest:
            lines = [quoted(ctx, clip(each.quote, 600)) for each in rest[:_MOST_ALONE]]
            blocks.append("\n".join([ctx.t("library.only_in", number=number), *lines]))
    if analysed:
        try:
            watched = replace(ctx, stopped=analysis.turn_stopped)
            blocks.append(await unless_stopped(watched, lambda: _analysis(ctx, topic, first, second)))
        except Stopped:
            return Result(error="The user stopped this.")
    buttons = open_buttons(ctx, [cite(side, 0, 0) for side in sides])
    return Result(Reply("\n\n".join(blocks), buttons, about=[s.ref for s in sides], numbered_from=1), untrusted=True)


async def _analysis(ctx: Context, topic: str, first: list[Excerpt], second: list[Excerpt]) -> str:
    if not analysis.calls_allowed(ctx):
        return ctx.t("library.compared_by_words")
    material = first[:_PASSAGES_FOR_THE_MODEL] + second[:_PASSAGES_FOR_THE_MODEL]
    request = f"Say where these two sources agree and where they differ, quoting both. {topic}"
    proposal = await analysis.propose(ctx, request, material)
    checked = await analysis.check(ctx, proposal, material) if proposal else None
    if not (checked and checked[0]):
        return ctx.t("drafts.no_analysis_left" if checked else "drafts.no_analysis_failed")
    lines = [ctx.t("drafts.part_analysis")]
    for point in checked[0]:
        lines.append(f"• {point.text}")
        lines += [f"[{1 if c.source == first[0].ref else 2}] {quoted(ctx, c.quote)}" for c in point.rests_on]
    return "\n".join(lines)
