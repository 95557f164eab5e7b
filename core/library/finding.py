"""`/find`: passages with their source and date, and reading on from one."""

from collections import Counter

from sqlmodel import col, or_, select

from core import locale
from core.library import folders, searching, sources
from core.library.citations import best_quote, label, open_buttons, quoted, text_at
from core.library.files import MOST_KEPT_BYTES, mime_of
from core.library.searching import MEMORY, Found, Request
from core.library.sources import MEDIA, SOURCE, Kind, Original, Source, brief, clip, feature
from core.messages import File
from core.store.messages import Mention, Message
from core.tools import BaseContext, Call, Choice, Context, Effect, Outcome, Problem, Reply, Result, Tx

_MOST_ANSWERS, _MOST_CANDIDATES = 5, 3
_NEAR_THE_BEST = 0.3
_BEFORE, _WINDOW = 300, 1200


def shortlist(found: list[Found], most: int, *, rows: int = 1) -> list[Found]:
    """One passage of each source, so that a long one does not crowd out the rest, but several `rows` of a chat."""
    seen: Counter[str] = Counter()
    chosen = []
    for each in found:
        seen[each.ref] += 1
        if seen[each.ref] <= (rows if each.kind == Kind.HISTORY else 1):
            chosen.append(each)
    return chosen[:most]


def nothing(ctx: BaseContext, request: Request, key: str, again: Call) -> Reply:
    if not (request.period and request.firm):
        return Reply(ctx.t(key))
    wider = Choice(ctx.t("library.any_time"), "any_time", Call(again.tool, again.args | {"any_time": True}))
    return Reply(ctx.t("library.nothing_then", period=request.period.words), [[wider]] if request.words else [])


@feature.tool(Effect.READ, topic="library", timeout=120)
async def find(ctx: Context, query: str, *, any_time: bool = False) -> Outcome:
    """Search the user's notes, files and pages. The query may name a folder or period."""
    if not query.strip():
        return Result(Reply(ctx.t("library.find_what"), asks=Call("find")))
    request, found = await searching.look(ctx, query, any_time=any_time)
    best = max((each.relevance for each in found), default=0)
    sure = [each for each in found if each.sure and each.relevance >= best - _NEAR_THE_BEST]
    shown = shortlist(sure, _MOST_ANSWERS, rows=3) or shortlist(found, _MOST_CANDIDATES)
    if not shown:
        return Result(nothing(ctx, request, "library.nothing", Call("find", {"query": query})), data={"found": []})
    near = await ctx.read(lambda tx: searching.nearby(tx, shown)) if request.words else []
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
        marked=any(each.outside for each in (*shown, *near)),
    )


@feature.tool(Effect.READ, topic="library")
def read_source(tx: Tx, ref: str, about: str = "") -> Result:
    """Read more of a source that find gave."""
    source = sources.one(tx, ref.removeprefix(f"{SOURCE}:"))
    found = searching.passages_of(tx, source, about, 5) or searching.passages_of(tx, source, most=5)
    return Result(data=[each.text[:1000] for each in found], marked=source.outside)


@feature.tool(Effect.READ)
def open_source(tx: Tx, ref: str, version: int = 0, at: int = 0, exactly: bool = False) -> Result:
    """The text around `at`, in the version that was cited."""
    kind, _, id = ref.partition(":")
    if kind == MEMORY:
        if (text := text_at(tx, ref, 1, at - _BEFORE, at + _WINDOW)) is None:
            raise Problem(tx.t("library.source_gone"))
        return Result(Reply(f"{tx.t('library.your_note')}\n\n{text}", about=[ref]), marked=True)
    source = sources.one(tx, id)
    version = version or source.version
    start = at if exactly else max(at - _BEFORE, 0)
    text = sources.excerpt(tx.db, id, version, start, start + _WINDOW + 1)
    first = text.find("\n", 0, at - start) + 1 or text.find(" ", 0, at - start) + 1 if start else 0
    more = len(text) > _WINDOW
    last = max(text.rfind(sign, _WINDOW - 200, _WINDOW) + 1 for sign in "\n 。") or _WINDOW if more else len(text)
    body = f"{'…' if start else ''}{text[first:last].strip()}{'…' if more else ''}" or tx.t("library.no_text")
    head = [label(tx, Found(ref, source.kind, source.title, source.at, "", speaker=_sender(source))), source.link]
    if version != source.version:
        head.append(tx.t("library.older_version", version=version, latest=source.version))
    buttons = []
    if more:
        onward = Call("open_source", {"ref": ref, "version": version, "at": start + last, "exactly": True})
        buttons.append(Choice(tx.t("common.next"), "next", onward, keep=True))
    if source.kind in MEDIA:
        buttons.append(Choice(tx.t("library.send_file"), "download", Call("send_original", {"id": id}), keep=True))
    buttons.append(Choice(tx.t("library.delete"), "delete", Call("delete_sources", {"ids": [id]}), keep=True))
    reply = Reply("\n".join(filter(None, head)) + f"\n\n{body}", [buttons], about=[ref])
    return Result(reply, marked=source.outside)


def _sender(source: Source) -> str:
    return source.author if source.kind == Kind.MESSAGE else ""


@feature.tool(Effect.READ)
def send_original(tx: Tx, id: str) -> Result:
    source = sources.one(tx, id)
    if original := tx.db.get(Original, id):
        data = original.data
    else:
        path = folders.resolve(tx, source.path) if source.path and folders.granted(tx) else None
        if path is None or not path.is_file() or path.stat().st_size > MOST_KEPT_BYTES:
            raise Problem(tx.t("library.cannot_send", name=source.name))
        data = path.read_bytes()
    return Result(Reply("", file=File(source.name, data, mime_of(source.name))))


def number_in(words: str) -> int | None:
    """2 for "the second source" or "第二个", and -1 for the last."""
    if (heard := locale.hear("library.numbered", words)) is None:
        return None
    word = heard["number"].lower()
    if word.isdecimal():
        return int(word)
    return next(
        (n for each in locale.LANGUAGES if (n := locale.load(each, "library")["ordinals"].get(word)) is not None), None
    )


def listed(tx: Tx, number: int) -> Call | None:
    """The call that opens what the list replied to, or else the latest one, showed under this number."""
    ours = or_(col(Mention.ref).startswith(f"{SOURCE}:"), col(Mention.ref).startswith("draft:"))
    lists = select(Message).join(Mention).where(Message.person_id == tx.person.id, col(Mention.number).is_not(None))
    if tx.replied_to:
        lists = lists.where((col(Message.id) == tx.replied_to.id) | (col(Message.edit_of) == tx.replied_to.id))
    message = tx.db.exec(lists.where(ours).order_by(col(Message.id).desc()).limit(1)).first()
    if message is None:
        return None
    numbered = select(Mention.number, Mention.ref).where(Mention.message_id == message.id)
    refs = {n: ref for n, ref in tx.db.exec(numbered) if n and not ref.startswith("draft:")}
    number = max(refs, default=0) if number < 0 else number
    if number not in refs:
        return None
    buttons = [each.call for each in message.extra.buttons if each.action == "context"]
    place = number - min(refs)
    return buttons[place] if place < len(buttons) else Call("open_source", {"ref": refs[number]})


@feature.command("find", "library.help_find")
def _find_command(tx: Tx, words: str) -> Call:
    return Call("find", {"query": words}, "library.find")


def has_sources(tx: Tx) -> bool:
    return tx.db.exec(select(Source.id).where(*sources.visible(tx)).limit(1)).first() is not None


@brief
def hear_find(tx: Tx, text: str) -> Call | None:
    if heard := locale.hear("library.open", text):
        if (number := number_in(heard["which"])) is not None:
            return listed(tx, number)
        if heard.get("source") and len(named := searching.named(tx, heard["which"])) == 1:
            return Call("open_source", {"ref": named[0].ref}, "library.open")
    heard = locale.hear("library.find", text)
    return _find_command(tx, heard["query"]) if heard and searching.content_terms(heard["query"]) else None


def hear_what_to_find(tx: Tx, text: str) -> Call | None:
    asked = tx.previous.extra.asks.tool if tx.previous and tx.previous.extra.asks and text else None
    name = {"find": "query", "compare": "what", "draft": "topic", "save": "text"}.get(asked or "")
    if not (asked and name) or tx.asked(asked) is None:
        return None
    if any(locale.hear(f"memory.{key}", text) is not None for key in ("small_talk", "never_mind")):
        return None
    return Call(asked, {name: text}, f"library.{asked}")


@brief
def guess_find(tx: Tx, text: str) -> Call | None:
    """With a model, "find a good film" is not about the library. Without one, nothing else can be searched."""
    heard = locale.hear("library.find_loosely", text)
    return _find_command(tx, heard["query"]) if heard and has_sources(tx) else None
