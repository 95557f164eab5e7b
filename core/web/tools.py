"""`web_search` and `read_page`. All that they bring in is untrusted."""

from datetime import timedelta

from core.library import files
from core.library.tools.save import save
from core.material import Unreadable, Web
from core.text import clip
from core.tools import BaseContext, Call, Choice, Context, Effect, Feature, Problem, Reply, Result, Tx
from core.tools.approvals import escaped
from core.web.ports import ServiceFailed, WebSearch
from core.web.trust import is_known_address, is_own_wording

feature = Feature()

_HITS_SHOWN, _MOST_HITS = 5, 20
_LONGEST_QUERY, _MOST_QUERY_WORDS = 400, 50
_PART_BYTES = 6_000
"""Within what a model is shown of one result."""
_OPENING = 1_200


def can_search(ctx: BaseContext) -> bool:
    return WebSearch in ctx.runtime.services


def _search_card(tx: Tx, query: str, **_: object) -> Reply:
    return Reply(tx.t("web.search_card", query=escaped(query)))


@feature.tool(
    Effect.READ,
    topic="web",
    available=can_search,
    guarded=True,
    exempt=lambda tx, query, **_: is_own_wording(tx, query),
    card=_search_card,
    timeout=45,
)
async def web_search(ctx: Context, query: str, *, start: int = 0) -> Result:
    """Search the web. Put nothing private in the query. Link the pages that you use."""
    query = " ".join(query.split())
    if not query:
        return Result(Reply(ctx.t("web.search_what"), asks=Call.unchecked(web_search)))
    if len(query) > _LONGEST_QUERY or query.count(" ") >= _MOST_QUERY_WORDS:
        raise Problem(ctx.t("web.long_query", words=_MOST_QUERY_WORDS, characters=_LONGEST_QUERY), retryable=True)
    end = start + _HITS_SHOWN
    try:
        found = await ctx.use(WebSearch).search(query, min(end + 1, _MOST_HITS))
    except ServiceFailed as failure:
        raise Problem(failure.sentence(ctx.language)) from None
    if not (hits := found[start:end]):
        return Result(Reply(ctx.t("web.nothing", query=query)), data=[])
    rows = [{"title": clip(hit.title, 120), "url": hit.url, "snippet": clip(hit.snippet, 400)} for hit in hits]
    lines = [
        "\n".join(filter(None, (f"{number}. {row['title']}", clip(row["snippet"], 160), row["url"])))
        for number, row in enumerate(rows, start + 1)
    ]
    opening = [
        Choice(ctx.t("web.read_button", number=number), "open", Call.of(read_page, url=hit.url), keep=True)
        for number, hit in enumerate(hits, start + 1)
    ]
    more = Choice(ctx.t("web.more"), "next", Call.unchecked(web_search, query=query, start=end), keep=True)
    reply = Reply("\n\n".join(lines), [opening, [more] if len(found) > end else []])
    summary = ctx.t("web.searched", query=clip(query, 80))
    return Result(reply, rows, untrusted=True, summary=summary, sources=[hit.url for hit in hits])


@feature.tool(Effect.READ)
def explain_no_search(tx: Tx) -> Result:
    return Result(Reply(tx.t("web.off")))


def _page_card(tx: Tx, url: str, **_: object) -> Reply:
    return Reply(tx.t("web.page_card", url=escaped(url)))


@feature.tool(
    Effect.READ,
    topic="web",
    guarded=True,
    exempt=lambda tx, url, **_: is_known_address(tx, url),
    card=_page_card,
    timeout=180,
    cached=timedelta(minutes=5),
)
async def read_page(ctx: Context, url: str, part: int = 1) -> Result:
    """Read a web page without saving it. Copy the address exactly."""
    url = url.strip() if "://" in url else f"https://{url.strip()}"
    try:
        page = await ctx.use(Web).fetch(url)
    except Unreadable as error:
        raise Problem(error.sentence(ctx.language, clip(url))) from None
    loaded = await files.read(ctx, page.data, page.name, "", ctx.now, page.content_type)
    if not (text := "\n\n".join(item.text for item in loaded.items).strip()):
        raise Problem(ctx.t("web.no_text", url=clip(url)))
    data = text.encode()
    parts = -(-len(data) // _PART_BYTES)
    if not 1 <= part <= parts:
        raise Problem(ctx.t("web.no_part", count=parts), retryable=True)
    # A character that the boundary cuts belongs to the later part.
    start, end = (len(data[: each * _PART_BYTES].decode(errors="ignore")) for each in (part - 1, part))
    title, words = loaded.items[0].title, text[start:end]
    shown = words if len(text) - start <= _OPENING else f"{words[:_OPENING].rstrip()}…"
    keep = Choice(ctx.t("web.save_button"), "save", Call.of(save, text=url), keep=True)
    return Result(
        Reply(f"{title}\n\n{shown.removeprefix(title).strip()}\n\n{url}", [[keep]]),
        {"url": url, "title": title, "part": part, "parts": parts, "text": words},
        untrusted=True,
        summary=ctx.t("web.read", url=clip(url, 120)),
        sources=[url],
    )
