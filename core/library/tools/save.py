"""`/save`, and text, links and forwards that are sent to the chat."""

import re
from collections.abc import Sequence
from dataclasses import replace

from sqlmodel import col, select

from core import projects
from core.library import files, models
from core.library.files import Haul
from core.library.models import AGENT, MEDIA, PASSAGE, SOURCE, Kind, Passage, Source, clip
from core.library.store import Change, Item, shelve, shelve_now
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


def note(ctx: BaseContext, text: str, quote: Quote | None = None) -> Item:
    """The person's own words, or a message with their comment below it."""
    at = ctx.frame.now
    if quote is None:
        return Item(Kind.NOTE, clip(text.lstrip("# ").partition("\n")[0], 70), text, at, outside=ctx.marked)
    text = "\n\n".join(filter(None, (quote.text or quote.link, text)))
    author = (quote.author or ctx.t("library.someone")) if quote.outside else ""
    kind = Kind.MESSAGE if quote.outside else Kind.NOTE
    return Item(kind, clip(text, 70), text, at, author=author, link=quote.link, outside=quote.outside)


def receipt(tx: Tx, haul: Haul, more: Sequence[Choice] = ()) -> Reply:
    """What was kept, and what could not be."""
    kept = [(item, item.source) for item in haul.items if item.source]
    here = tx.message.id if tx.message else None
    # After a crash, what this very message stored is still news.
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
        elif item.kind == Kind.MESSAGE:
            lines.append(tx.t("library.kept_message", author=item.author, text=clip(item.text, 300)))
        else:
            lines.append(tx.t("library.kept", title=clip(item.text, 300) if item.kind == Kind.NOTE else item.title))
        lines += [item.link] if item.kind == Kind.MESSAGE and item.link else []
    if len(kept) > _MOST_LINES:
        lines.append(tx.t("library.kept_many", name=kept[0][0].name, count=len(kept), new=len(new)))
    lines += haul.problems[:_MOST_LINES]
    if len(haul.problems) > _MOST_LINES:
        lines.append(tx.t("library.and_more", count=len(haul.problems) - _MOST_LINES))
    undo = [Choice(tx.t("common.undo"), "undo", Call.of(undo_save, origin=here))] if new and here else []
    tx.marked = tx.marked or any(item.outside for item in haul.items)
    reply = Reply("\n".join(lines), [[*more, *undo]], about=[source.ref for _, source in kept[:_MOST_LINES]])
    return projects.with_project(tx, reply, new[0].ref, new[0].project) if len(new) == 1 else reply


async def _page(ctx: Context, url: str, comment: str) -> Haul:
    now = ctx.frame.now
    try:
        page = await ctx.use(Web).fetch(url)
        haul = await files.read(ctx, page.data, page.name, f"link:{url}", now, page.content_type)
    except Unreadable as error:
        haul = Haul(problems=[error.sentence(ctx.language, url)])
    if not haul.items:
        link = Item(Kind.PAGE, url, f"{comment}\n{url}".strip(), now, link=url)
        return Haul([link], [*haul.problems, ctx.t("library.only_link")])
    for item in haul.items:
        item.link, item.at = item.link or url, now
        item.kind = Kind.PAGE if item.kind == Kind.FILE else item.kind
    return haul


def _card(tx: Tx, text: str, **_: object) -> Reply:
    return Reply(tx.t("library.save_card", text=text))


@feature.tool(Effect.REVERSIBLE, topic="library", guarded=True, card=_card, timeout=300)
async def save(ctx: Context, text: str, *, quote: Quote | None = None) -> Outcome:
    """Keep a link or the user's exact text in their library."""
    text = text.strip()
    if not (text or quote):
        return Result(Reply(ctx.t("library.save_what"), asks=Call.unchecked(save)))
    haul = Haul()
    links = [] if quote else list(dict.fromkeys(each.rstrip(".,;:!?") for each in LINK.findall(text)))
    comment = LINK.sub("", text).strip(" \n,，:：")
    if comment or quote or len(links) > _MOST_LINKS:
        item = note(ctx, text, quote)
        typed = quote or (ctx.message and (ctx.message.press or text in ctx.message.text))
        # A model's wording is not what the person said.
        haul.items.append(item if typed else replace(item, kind=Kind.MESSAGE, author=AGENT, outside=True))
    for url in links[:_MOST_LINKS]:
        page = await _page(ctx, url, comment)
        haul.items += page.items
        haul.problems += page.problems
    await shelve(ctx, haul.items)
    more = []
    if quote and not text and ctx.message and not ctx.message.text:
        remind = Call.of(create_reminder, text=quote.text or quote.link)
        more = [Choice(ctx.t("memory.remind_button"), "remind", remind, keep=True)]
    return lambda tx: Result(receipt(tx, haul, more), marked=tx.marked)


@feature.tool(Effect.REVERSIBLE)
def undo_save(tx: Tx, origin: int) -> Result:
    added = select(Source.id).where(Source.person_id == tx.person.id, Source.origin_id == origin, Source.version == 1)
    models.drop(tx.db, tx.db.exec(added).all())
    return Result(Reply(tx.t("library.undone")))


@feature.tool(Effect.READ)
def say_no_more(tx: Tx) -> Result:
    """Ends a turn whose files have had their answer."""
    return Result()


def forwarded(tx: Tx) -> Quote | None:
    message = tx.message
    quote = message.quote if message and not message.text and not message.attachments else None
    return quote if quote and (quote.text or quote.link) else None


@feature.on(Answered)
def _keep_forward(tx: Tx, event: Answered) -> None:
    """A forward that completed another request, such as a reminder, is kept too."""
    if event.message.intent != "library.save" and (quote := forwarded(tx)):
        shelve_now(tx, note(tx, "", quote))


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
