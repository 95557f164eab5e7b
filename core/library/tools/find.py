"""`/find`: lists matching passages with their source and date."""

from core.library import search
from core.library.citations import best_quote, label, quoted
from core.library.models import clip
from core.library.search import LibraryQuery
from core.library.tools.sources import open_buttons, shortlist
from core.tools import BaseContext, Call, Choice, Context, Effect, Feature, Outcome, Reply, Result

feature = Feature()

_MOST_ANSWERS, _MOST_CANDIDATES = 5, 3
_NEAR_THE_BEST = 0.3


def nothing(ctx: BaseContext, request: LibraryQuery, key: str, again: Call) -> Reply:
    if not (request.period and request.firm):
        return Reply(ctx.t(key))
    wider = Choice(ctx.t("library.any_time"), "any_time", Call(again.tool, again.args | {"any_time": True}))
    return Reply(ctx.t("library.nothing_then", period=request.period.words), [[wider]] if request.words else [])


@feature.tool(Effect.READ, topic="library", timeout=120)
async def find(ctx: Context, query: str, *, any_time: bool = False) -> Outcome:
    """Search the user's notes, files and pages. The query may name a folder or period."""
    if not query.strip():
        return Result(Reply(ctx.t("library.find_what"), asks=Call.unchecked(find)))
    request, found = await search.find_passages(ctx, query, any_time=any_time)
    best = max((each.relevance for each in found), default=0)
    sure = [each for each in found if each.sure and each.relevance >= best - _NEAR_THE_BEST]
    shown = shortlist(sure, _MOST_ANSWERS, rows=3) or shortlist(found, _MOST_CANDIDATES)
    if not shown:
        return Result(nothing(ctx, request, "library.nothing", Call.of(find, query=query)), data={"found": []})
    near = await ctx.read(lambda tx: search.nearby(tx, shown)) if request.words else []
    cited = [best_quote(each, request.words) for each in (*shown, *near)]
    blocks = [ctx.t("library.found" if sure else "library.candidates")]
    for number, (each, citation) in enumerate(zip((*shown, *near), cited, strict=True), 1):
        lines = [f"{number}. {label(ctx, each)}", quoted(ctx, clip(citation.quote, 600)) if citation.quote else ""]
        lines += [ctx.t("library.kept_nearby") if each in near else "", "" if each.link in lines[1] else each.link]
        blocks.append("\n".join(filter(None, lines)))
    data = [{"ref": each.ref, "source": label(ctx, each), "text": each.text[:700]} for each in (*shown, *near)]
    return Result(
        Reply("\n\n".join(blocks), open_buttons(ctx, cited), about=[c.source for c in cited], numbered_from=1),
        data={"found": data} if sure else {"found": [], "perhaps_unrelated": data},
        untrusted=any(each.untrusted for each in (*shown, *near)),
    )
