"""Chooses what a new draft is made from: the sources that are asked for, those in view, or those on its subject."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from core.drafts import compose, described, readings, selection
from core.drafts.readings import Reading
from core.library import search
from core.library.search import Excerpt, LibraryQuery
from core.library.tools.sources import in_list
from core.tools import Context
from core.understanding.templates import holds

_ENOUGH_LISTED = 3


@dataclass
class Chosen:
    request: LibraryQuery
    found: list[Excerpt]
    read: list[Reading]
    words: str = ""
    """The subject, if the sources were found by it."""
    listed: bool = False
    """The request named them all."""
    unknown: list[str] = field(default_factory=list)
    spare: list[str] = field(default_factory=list)


async def choose_sources(ctx: Context, topic: str, form: str, names: Sequence[str], any_time: bool) -> Chosen | None:
    """None if nothing tells what the draft is to be about."""
    shown, seen = await ctx.read(lambda tx: (in_list(tx), described.in_conversation(tx)))
    pointed = (shown if len(shown) > 2 or holds("these_sources", form) else seen) if form and not names else []
    pointed = pointed if not topic or holds("these_sources", form) else []
    if not (topic or pointed or names):
        return None
    request, found = await search.find_passages(ctx, topic, any_time=any_time)
    chosen = Chosen(request, found if topic else [], [], request.words if topic else "")
    named: list[Reading] = []
    for name in names:
        meant = await described.sources_called(ctx, name, topic, named)
        named += meant
        chosen.unknown += [] if meant else [name]
    if len(named) >= _ENOUGH_LISTED or (named and not topic):
        return Chosen(request, [], _distinct(named), listed=True, unknown=chosen.unknown)
    if pointed or not chosen.words:
        refs = pointed or list(dict.fromkeys(each.ref for each in chosen.found if each.evidence and each.text))[:6]
        chosen.read = await ctx.read(lambda tx: readings.read_all(tx, refs[: compose.MOST_FOR_A_MODEL], chosen.words))
        return chosen
    about = await selection.on_subject(ctx, request, found)
    # "The choice that the town has" means the matter that the talk is about, if the search finds it there too.
    if not any(each.sure for each in found) and len(seen) > 3 and any(each.ref in seen for each in found[:2]):
        about = [*(x for x in about if x.ref in seen), *await ctx.read(lambda tx: readings.read_all(tx, seen))]
        chosen.found = []
    read = _distinct([*about, *named])
    read.sort(key=lambda each: each not in named)
    chosen.read = [each for each in read if not each.doubtful][: compose.MOST_SOURCES]
    chosen.spare = spare(read, [each.ref for each in chosen.read])
    return chosen


def spare(read: Sequence[Reading], quoted: Sequence[str]) -> list[str]:
    """The sources that only a model gets. It can pass over one that is off the subject, which an outline cannot."""
    return [each.ref for each in read if each.ref not in quoted][: max(compose.MOST_FOR_A_MODEL - len(quoted), 0)]


def _distinct(read: Sequence[Reading]) -> list[Reading]:
    return list({each.ref: each for each in read}.values())
