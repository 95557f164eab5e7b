"""`/save`: stores text, links and forwarded messages in the library."""

import re
from collections.abc import Sequence
from dataclasses import replace

from sqlmodel import col, select

from core import projects
from core.library import files, models
from core.library.files import ReadResult
from core.library.models import AGENT, MEDIA, PASSAGE, SOURCE, Passage, Source, SourceKind, clip
from core.library.store import Change, NewSource, store_item_now, store_items
from core.material import Unreadable, Web
from core.messages import Quote
from core.reminders.tools.create import create_reminder
from core.search import entries
from core.search.entries import Entry
from core.store.columns import new_id
from core.tools import BaseContext, Call, Choice, Context, Effect, Feature, Outcome, Reply, Result, Tx
from core.tools.events import Answered

feature = Feature()

LINK = re.compile(r"https?://[^\s<>\"“”，。；！？、（）]+", re.IGNORECASE)
_MOST_LINKS, _MOST_LINES = 5, 8


def note(ctx: BaseContext, text: str, quote: Quote | None = None) -> NewSource:
    """Make a library item of the person's text, or of a quoted message with their comment below it."""
    at = ctx.frame.now
    if quote is None:
        return NewSource(
            SourceKind.NOTE, clip(text.lstrip("# ").partition("\n")[0], 70), text, at, untrusted=ctx.untrusted
        )
    text = "\n\n".join(filter(None, (quote.text or quote.link, text)))
    author = (quote.author or ctx.t("library.someone")) if quote.outside else ""
    kind = SourceKind.MESSAGE if quote.outside else SourceKind.NOTE
    return NewSource(kind, clip(text, 70), text, at, author=author, link=quote.link, untrusted=quote.outside)


def receipt(tx: Tx, loaded: ReadResult, more: Sequence[Choice] = ()) -> Reply:
    """The reply that lists what was saved and what could not be."""
    kept = [(item, item.source) for item in loaded.items if item.source]
    here = tx.message.id if tx.message else None
    # On a replay after a crash, what this message already stored still counts as new.
    new = [s for item, s in kept if s.version == 1 and (item.change is not Change.SAME or s.origin_id == here)]
    lines = []
    for item, source in kept if len(kept) <= _MOST_LINES else ():
        if item.change is Change.CHANGED and source.version > 1:
            lines.append(tx.t("library.kept_version", title=source.title, version=source.version))
        elif source not in new:
            lines.append(tx.t("library.known", title=source.title, day=tx.day(source.at)))
        elif item.kind in MEDIA:
            key = "library.kept_media" if item.text else "library.kept_silent"
            lines.append(tx.t(key, what=tx.t(f"library.{item.kind}", title=item.title), text=clip(item.text, 500)))
        elif item.kind == SourceKind.MESSAGE:
            lines.append(tx.t("library.kept_message", author=item.author, text=clip(item.text, 300)))
        else:
            lines.append(
                tx.t("library.kept", title=clip(item.text, 300) if item.kind == SourceKind.NOTE else item.title)
            )
        lines += [item.link] if item.kind == SourceKind.MESSAGE and item.link else []
    if len(kept) > _MOST_LINES:
        lines.append(tx.t("library.kept_many", name=kept[0][0].name, count=len(kept), new=len(new)))
    lines += loaded.problems[:_MOST_LINES]
    if len(loaded.problems) > _MOST_LINES:
        lines.append(tx.t("library.and_more", count=len(loaded.problems) - _MOST_LINES))
    undo = [Choice(tx.t("common.undo"), "undo", Call.of(undo_save, origin=here))] if new and here else []
    tx.untrusted = tx.untrusted or any(item.untrusted for item in loaded.items)
    reply = Reply("\n".join(lines), [[*more, *undo]], about=[source.ref for _, source in kept[:_MOST_LINES]])
    return projects.with_project(tx, reply, new[0].ref, new[0].project) if len(new) == 1 else reply


async def _page(ctx: Context, url: str, comment: str) -> ReadResult:
    now = ctx.frame.now
    try:
        page = await ctx.use(Web).fetch(url)
        loaded = await files.read(ctx, page.data, page.name, f"link:{url}", now, page.content_type)
    except Unreadable as error:
        loaded = ReadResult(problems=[error.sentence(ctx.language, url)])
    if not loaded.items:
        link = NewSource(SourceKind.PAGE, url, f"{comment}\n{url}".strip(), now, link=url)
        return ReadResult([link], [*loaded.problems, ctx.t("library.only_link")])
    for item in loaded.items:
        item.link, item.at = item.link or url, now
        item.kind = SourceKind.PAGE if item.kind == SourceKind.FILE else item.kind
    return loaded


def _card(tx: Tx, text: str, **_: object) -> Reply:
    return Reply(tx.t("library.save_card", text=text))


@feature.tool(Effect.REVERSIBLE, topic="library", guarded=True, card=_card, timeout=300)
async def save(ctx: Context, text: str, *, quote: Quote | None = None) -> Outcome:
    """Keep a link or the user's exact text in their library."""
    text = text.strip()
    if not (text or quote):
        return Result(Reply(ctx.t("library.save_what"), asks=Call.unchecked(save)))
    loaded = ReadResult()
    links = [] if quote else list(dict.fromkeys(each.rstrip(".,;:!?") for each in LINK.findall(text)))
    comment = LINK.sub("", text).strip(" \n,，:：")
    if comment or quote or len(links) > _MOST_LINKS:
        item = note(ctx, text, quote)
        typed = quote or (ctx.message and (ctx.message.press or text in ctx.message.text))
        # Text that a model wrote is stored as the agent's, not as the person's own words.
        loaded.items.append(item if typed else replace(item, kind=SourceKind.MESSAGE, author=AGENT, untrusted=True))
    for url in links[:_MOST_LINKS]:
        page = await _page(ctx, url, comment)
        loaded.items += page.items
        loaded.problems += page.problems
    await store_items(ctx, loaded.items)
    more = []
    if quote and not text and ctx.message and not ctx.message.text:
        remind = Call.of(create_reminder, text=quote.text or quote.link)
        more = [Choice(ctx.t("memory.remind_button"), "remind", remind, keep=True)]
    return lambda tx: Result(receipt(tx, loaded, more), untrusted=tx.untrusted)


@feature.tool(Effect.REVERSIBLE)
def undo_save(tx: Tx, origin: int) -> Result:
    added = select(Source.id).where(Source.person_id == tx.person.id, Source.origin_id == origin, Source.version == 1)
    models.drop(tx.db, tx.db.exec(added).all())
    return Result(Reply(tx.t("library.undone")))


@feature.tool(Effect.READ)
def say_no_more(tx: Tx) -> Result:
    """End the turn without a reply, because its attachments were already answered."""
    return Result()


def forwarded(tx: Tx) -> Quote | None:
    message = tx.message
    quote = message.quote if message and not message.text and not message.attachments else None
    return quote if quote and (quote.text or quote.link) else None


@feature.on(Answered)
def _keep_forward(tx: Tx, event: Answered) -> None:
    """Also save a forward that completed another request, such as a reminder."""
    if event.message.intent != "library.save" and (quote := forwarded(tx)):
        store_item_now(tx, note(tx, "", quote))


@feature.on(projects.Moving)
def _move(tx: Tx, event: projects.Moving) -> None:
    kind, _, id = event.ref.partition(":")
    if kind == SOURCE and (source := models.owned(tx, [id]).get(id)):
        source.project, event.text = event.project, source.title
        passages = select(Passage.id).where(Passage.source_id == id)
        old = tx.db.exec(select(Entry).where(Entry.kind == PASSAGE, col(Entry.owner_id).in_(passages))).all()
        fresh = {"project": event.project, "state": entries.State.NEW}
        moved = [Entry.model_validate(entry.model_dump() | fresh | {"id": new_id()}) for entry in old]
        entries.remove(tx.db, [entry.owner_id for entry in old])
        tx.db.add_all(moved)
