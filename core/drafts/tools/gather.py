"""Lists all the material on a subject, including notes that use none of its words."""

from core.drafts import compose, selection
from core.drafts.render import quote_of, signed
from core.drafts.tools.draft import draft
from core.library import search
from core.library.citations import cite
from core.library.tools.find import find
from core.library.tools.sources import open_buttons
from core.tools import Call, Choice, Context, Effect, Feature, Outcome, Reply, Result

feature = Feature()

_MOST_LISTED = 14


@feature.tool(Effect.READ, timeout=120)
async def gather_material(ctx: Context, topic: str) -> Outcome:
    request, found = await search.find_passages(ctx, topic)
    read = (await selection.on_subject(ctx, request, found))[:_MOST_LISTED] if request.words else []
    if not read:
        return Call.of(find, query=topic)
    ranked = await compose.ranked_quotes(ctx, request.words, read)
    cited = [
        (quotes or each.claims or [cite(each.passages[0], 0, 0)])[0] for each, quotes in zip(read, ranked, strict=True)
    ]
    lines = [f"{n}. {signed(ctx, each)}\n{quote_of(ctx, each, 140)}" for n, each in enumerate(cited, 1)]
    if doubtful := sum(each.doubtful for each in read):
        lines.insert(-doubtful, ctx.t("drafts.gathered_perhaps"))
    buttons = [
        [Choice(ctx.t("drafts.draft_it"), "draft", Call.of(draft, topic=topic), keep=True)],
        *open_buttons(ctx, cited),
    ]
    text = "\n\n".join([ctx.t("drafts.gathered", topic=topic), *lines])
    return Result(Reply(text, buttons, about=[each.source for each in cited], numbered_from=1), untrusted=True)
