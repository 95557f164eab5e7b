"""Stores the files, photos and voice notes that are sent in chat, before their message is routed."""

import asyncio
from dataclasses import replace

from sqlalchemy import bindparam
from sqlmodel import col, select, update

from core import locale, when
from core.conversation import routing
from core.library import files, pictures
from core.library.disk import export_in
from core.library.files import ReadResult
from core.library.models import MEDIA, SOURCE, SourceKind, clip, excerpt, owned
from core.library.store import Change, NewSource, digest_of, store_items
from core.library.tools.save import receipt
from core.llm.pictures import with_hint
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
    tx.db.exec(changed.values(text=message.text, extra=message.extra, untrusted=message.untrusted))


@feature.prepares()
async def _ingest(ctx: Context, message: Message) -> None:
    wanted = [each for each in message.attachments if not _is_calendar(each)]
    if not wanted or message.extra.kept or message.extra.spoken:
        return
    loaded, spoken = ReadResult(), ""
    for attachment in wanted:
        try:
            data = await _download(ctx, attachment)
        except Problem as problem:
            loaded.problems.append(problem.text)
            continue
        forwarded = message.quote and not message.quote.platform_id
        if attachment.kind == "voice" and len(wanted) == 1 and not (message.text or forwarded):
            spoken, taken = await _transcribe(ctx, data, attachment)
            if spoken and await _is_request(ctx, message, spoken):
                return
        else:
            taken = await _read(ctx, message, data, attachment)
        loaded.items += taken.items
        loaded.problems += taken.problems
        loaded.seen += taken.seen
    await store_items(ctx, loaded.items)

    def answer(tx: Tx) -> None:
        reply, photos = _receipt(tx, loaded), any(item.kind == SourceKind.PHOTO for item in loaded.items)
        described = message.text and not (asks(message.text) or only_saves(message.text))
        tx.say(with_hint(tx, reply) if photos and not (tx.runtime.model or described) else reply)
        message.text = message.text or spoken
        message.untrusted = message.untrusted or bool(loaded.seen)
        extra = replace(message.extra, kept=True, spoken=bool(spoken), readable=bool(loaded.items))
        quote = pictures.quote_with(ctx, message, "\n".join(loaded.seen))
        _change(tx, message, replace(extra, quote=quote, about_picture=photos and _needs_picture(tx, message.text)))

    await ctx.write(answer)


def _needs_picture(tx: Tx, caption: str) -> bool:
    """A request that names its own time, such as "remind me at 5 to pay this", may do without."""
    if routing.split_command(caption) or only_saves(caption) or not asks(caption):
        return False
    return when.find(caption, tx.frame) is None


def _caption(item: NewSource, seen: list[str]) -> str:
    return min((item.text.removesuffix(each).strip() for each in seen), key=len, default=item.text)


def _receipt(tx: Tx, loaded: ReadResult) -> Reply:
    """Confirm several photos under one caption in a single line."""
    reply, items = receipt(tx, loaded), loaded.items
    kinds, captions = {item.kind for item in items}, {_caption(item, loaded.seen) for item in items}
    known = all(item.change is Change.SAME for item in items) and not any(reply.choices)
    if len(items) < 2 or len(captions) > 1 or not kinds <= set(MEDIA) or known:
        return reply
    photo, video = SourceKind.PHOTO, SourceKind.VIDEO
    name = "photos" if kinds == {photo} else "mixed" if kinds == {photo, video} else "others"
    text = captions.pop() or " ".join(loaded.seen)
    key = "library.kept_media" if text else "library.kept_silent"
    said = tx.t(key, what=tx.t(f"album.{name}", count=len(items)), text=clip(text, 500))
    return replace(reply, text="\n".join([said, *loaded.problems]))


async def _transcribe(ctx: Context, data: bytes, attachment: Attachment) -> tuple[str, ReadResult]:
    spoken, problems = "", []
    try:
        if Speech not in ctx.runtime.services:
            raise Unreadable(Cause.NO_TRANSCRIBER)
        spoken = storable(await ctx.use(Speech).transcribe(data, attachment.name)).strip()
    except Unreadable as error:
        problems.append(error.sentence(ctx.language, attachment.name))
    item = files.media(SourceKind.RECORDING, data, attachment.name, spoken, ctx.frame.now)
    return spoken, ReadResult([item] if data else [], problems)


async def _is_request(ctx: Context, message: Message, spoken: str) -> bool:
    """Whether a voice note is a request. If so, its transcript becomes the message's text; if not, it is stored."""

    def decide(tx: Tx) -> bool:
        typed = message.retyped(spoken)
        typed.extra = replace(message.extra, attachments=())
        try:
            understood = routing.match_call(replace(tx, message=typed), typed) is not None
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


async def _read(ctx: Context, message: Message, data: bytes, attachment: Attachment) -> ReadResult:
    name, now, quote = attachment.name, ctx.frame.now, message.quote
    if await asyncio.to_thread(export_in, data) is not None:
        return ReadResult(problems=[ctx.t("library.is_export", name=name)])
    key = f"sent:{ctx.project}:{name}"
    try:
        if name.lower().endswith(files.SUFFIXES):
            rows, problems = await files.read_history(ctx, data, name)
            return ReadResult(files.threads(ctx, rows, name, key, now), problems)
        loaded = await files.read(ctx, data, name, key, now, attachment.mime)
    except Unreadable as error:
        return ReadResult(problems=[error.sentence(ctx.language, name)])
    command = routing.split_command(message.text)
    caption = command[1] if command and command[0] == "save" else "" if command or asks(message.text) else message.text
    forwarded = quote.text if quote and not quote.platform_id else ""
    caption = "\n".join(filter(None, (forwarded, "" if only_saves(caption) else caption)))
    for at, item in enumerate(loaded.items):
        if item.kind in MEDIA:
            # Every photo has the same name, so it is keyed by its bytes.
            text = "\n".join(filter(None, (caption, item.text)))
            loaded.items[at] = replace(item, text=text, key=f"sent:{ctx.project}:{digest_of(data)}")
        elif caption and len(loaded.items) == 1:
            item.layout["tags"] = [*item.layout.get("tags", ()), caption]
    return loaded


_RECEIPT = select(Message).where(Message.origin_id == bindparam("message"))


@feature.informs()
async def _just_sent(ctx: Context, text: str) -> list[Note]:
    """Give the model the photos, or the start of the file, that were just sent, so that "summarise this" works."""

    def opening(tx: Tx) -> tuple[list[Note], list[str]]:
        shown = tx.db.exec(_RECEIPT, params={"message": message.id}).first() or tx.replied_to or tx.previous
        if not (shown and (ids := mentioned(tx.db, shown.id, SOURCE))):
            return [], []
        sources = list(owned(tx, ids).values())
        # A list of search results mentions photos too, and those were not asked about.
        sent = shown.origin_id and (origin := tx.db.get(Message, shown.origin_id)) and origin.attachments
        notes = [
            Note(f"{each.ref} {each.title}: {excerpt(tx.db, each.id, each.version, 0, _OPENING)}", True, (each.ref,))
            for each in (sources if len(sources) == 1 else [])
        ]
        return notes, [each.id for each in sources if sent and each.kind == SourceKind.PHOTO]

    if ctx.message is None or not asks(text):
        return []
    message = ctx.message
    notes, photos = await ctx.read(opening)
    return [*notes, *await pictures.notes_for(ctx, photos)] if photos else notes
