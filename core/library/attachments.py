"""Files, photos and voice notes that are sent to the chat. They are taken in before the message is routed."""

import asyncio
from dataclasses import replace

from sqlmodel import col, select, update

from core import locale
from core.conversation import routing
from core.library import files
from core.library.disk import export_in
from core.library.files import Haul
from core.library.models import MEDIA, SOURCE, Kind, clip, excerpt, owned
from core.library.store import Change, digest_of, shelve
from core.library.tools.save import receipt
from core.material import MAX_FILE_BYTES, Cause, Speech, Unreadable
from core.messages import Attachment
from core.ports import Rejected, Unavailable
from core.store.columns import storable
from core.store.extra import Extra
from core.store.messages import Message, mentioned
from core.tools import Context, Feature, Note, Problem, Reply, Tx

feature = Feature()

_OPENING = 1200


def _is_calendar(attachment: Attachment) -> bool:
    return attachment.name.lower().endswith((".ics", ".ical", ".icalendar")) or "text/calendar" in attachment.mime


def asks(text: str) -> bool:
    keys = ("memory.question", "library.request")
    return text.rstrip().endswith(("?", "？")) or any(locale.hear(key, text) is not None for key in keys)


def only_saves(text: str) -> bool:
    return not text or any(locale.hear(key, text) is not None for key in ("library.save_this", "memory.remember_this"))


async def _download(ctx: Context, attachment: Attachment) -> bytes:
    if attachment.size > MAX_FILE_BYTES:
        raise Problem(
            Unreadable(Cause.TOO_LARGE, f"{MAX_FILE_BYTES // 2**20} MB").sentence(ctx.language, attachment.name)
        )
    try:
        return await ctx.runtime.channels[ctx.account.channel].fetch(attachment)
    except (Unavailable, Rejected) as error:
        raise Problem(ctx.t("library.cannot_download", name=attachment.name, why=str(error).rstrip("."))) from None


def _change(tx: Tx, message: Message, extra: Extra) -> None:
    message.extra = extra
    changed = update(Message).where(col(Message.id) == message.id)
    tx.db.exec(changed.values(text=message.text, extra=message.extra))


@feature.prepares()
async def _take_in(ctx: Context, message: Message) -> None:
    wanted = [each for each in message.attachments if not _is_calendar(each)]
    if not wanted or message.extra.kept or message.extra.spoken:
        return
    haul, spoken = Haul(), ""
    for attachment in wanted:
        try:
            data = await _download(ctx, attachment)
        except Problem as problem:
            haul.problems.append(problem.text)
            continue
        forwarded = message.quote and not message.quote.platform_id
        if attachment.kind == "voice" and len(wanted) == 1 and not (message.text or forwarded):
            spoken, taken = await _listen(ctx, data, attachment)
            if spoken and await _is_request(ctx, message, spoken):
                return
        else:
            taken = await _read(ctx, message, data, attachment)
        haul.items += taken.items
        haul.problems += taken.problems
    await shelve(ctx, haul.items)

    def answer(tx: Tx) -> None:
        tx.say(_receipt(tx, haul))
        message.text = message.text or spoken
        _change(tx, message, replace(message.extra, kept=True, spoken=bool(spoken), readable=bool(haul.items)))

    await ctx.write(answer)


def _receipt(tx: Tx, haul: Haul) -> Reply:
    """Several photos under one caption are told as one thing."""
    reply, items = receipt(tx, haul), haul.items
    kinds, captions = {item.kind for item in items}, {item.text for item in items}
    known = all(item.change is Change.SAME for item in items) and not any(reply.choices)
    if len(items) < 2 or len(captions) > 1 or not kinds <= set(MEDIA) or known:
        return reply
    name = "photos" if kinds == {Kind.PHOTO} else "mixed" if kinds == {Kind.PHOTO, Kind.VIDEO} else "others"
    key = "library.kept_media" if items[0].text else "library.kept_silent"
    said = tx.t(key, what=tx.t(f"album.{name}", count=len(items)), text=clip(items[0].text, 500))
    return replace(reply, text="\n".join([said, *haul.problems]))


async def _listen(ctx: Context, data: bytes, attachment: Attachment) -> tuple[str, Haul]:
    spoken, problems = "", []
    try:
        if Speech not in ctx.runtime.services:
            raise Unreadable(Cause.NO_TRANSCRIBER)
        spoken = storable(await ctx.use(Speech).transcribe(data, attachment.name)).strip()
    except Unreadable as error:
        problems.append(error.sentence(ctx.language, attachment.name))
    item = files.media(Kind.RECORDING, data, attachment.name, spoken, ctx.frame.now)
    return spoken, Haul([item] if data else [], problems)


async def _is_request(ctx: Context, message: Message, spoken: str) -> bool:
    """If it is one, the message becomes as if typed. Any other voice note is material."""

    def decide(tx: Tx) -> bool:
        typed = message.retyped(spoken)
        typed.extra = replace(message.extra, attachments=())
        try:
            understood = routing.understood(replace(tx, message=typed), typed) is not None
        except Problem:
            understood = True
        small_talk = locale.hear("memory.small_talk", spoken) is not None
        tx.person.last_language = locale.detect(spoken) or tx.person.last_language
        _change(tx, message, replace(message.extra, language=tx.person.last_language))
        if not (understood or small_talk or asks(spoken)):
            return False
        message.text = spoken
        _change(tx, message, replace(message.extra, spoken=True, attachments=[]))
        return True

    return await ctx.write(decide)


async def _read(ctx: Context, message: Message, data: bytes, attachment: Attachment) -> Haul:
    name, now, quote = attachment.name, ctx.frame.now, message.quote
    if await asyncio.to_thread(export_in, data) is not None:
        return Haul(problems=[ctx.t("library.is_export", name=name)])
    key = f"sent:{ctx.project}:{name}"
    try:
        if name.lower().endswith(files.SUFFIXES):
            rows, problems = await files.read_history(ctx, data, name)
            return Haul(files.threads(ctx, rows, name, key, now), problems)
        haul = await files.read(ctx, data, name, key, now, attachment.mime)
    except Unreadable as error:
        return Haul(problems=[error.sentence(ctx.language, name)])
    command = routing.split_command(message.text)
    caption = command[1] if command and command[0] == "save" else "" if command or asks(message.text) else message.text
    forwarded = quote.text if quote and not quote.platform_id else ""
    caption = "\n".join(filter(None, (forwarded, "" if only_saves(caption) else caption)))
    for at, item in enumerate(haul.items):
        if item.kind in MEDIA:
            # Every photo has the same name, so only its bytes tell it from the last.
            text = "\n".join(filter(None, (caption, item.text)))
            haul.items[at] = replace(item, text=text, key=f"sent:{ctx.project}:{digest_of(data)}")
        elif caption and len(haul.items) == 1:
            item.layout["tags"] = [*item.layout.get("tags", ()), caption]
    return haul


@feature.informs()
async def _just_sent(ctx: Context, text: str) -> list[Note]:
    """So that "summarise this" has something to mean."""

    def opening(tx: Tx) -> list[Note]:
        receipts = select(Message).where(Message.origin_id == message.id)
        shown = tx.db.exec(receipts).first() or tx.replied_to or tx.previous
        ids = mentioned(tx.db, shown.id, SOURCE) if shown else []
        return [
            Note(f"{each.ref} {each.title}: {excerpt(tx.db, each.id, each.version, 0, _OPENING)}", True, (each.ref,))
            for each in owned(tx, ids if len(ids) == 1 else []).values()
        ]

    if ctx.message is None or not asks(text):
        return []
    message = ctx.message
    return await ctx.read(opening)
