"""A Telegram update, as the Bot API's JSON, turned into an `Incoming`."""

import re
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, Literal

from adapters.long_text import utf16_length
from adapters.markup import with_address
from adapters.telegram import rich
from adapters.telegram.layout import TEXT_LIMIT
from core.messages import Attachment, Incoming, Quote

Json = dict[str, Any]

CHANNEL = "telegram"
KINDS = ("message", "edited_message", "callback_query")

_MAY_BE_CUT = 3000
"""The apps cut a long paste at a line or a paragraph, which can be well short of the limit."""
_ADDRESSED_COMMAND = re.compile(r"^(/\w+)@\w+")
_FILES: dict[str, tuple[Literal["file", "photo", "voice"], str, str]] = {
    "document": ("file", "file", ""),
    "photo": ("photo", "photo.jpg", "image/jpeg"),
    "voice": ("voice", "voice.ogg", "audio/ogg"),
    "voice_note": ("voice", "voice.ogg", "audio/ogg"),
    "audio": ("voice", "audio.mp3", "audio/mpeg"),
    "video": ("file", "video.mp4", "video/mp4"),
    "animation": ("file", "animation.mp4", "video/mp4"),
    "live_photo": ("file", "video.mp4", "video/mp4"),
    "video_note": ("file", "video.mp4", "video/mp4"),
}
# Telegram writes these into the chat itself, so nobody is waiting for an answer.
_NOTICES = (
    "pinned_message",
    "message_auto_delete_timer_changed",
    "write_access_allowed",
    "chat_background_set",
    "connected_website",
    "forum_topic_created",
    "forum_topic_edited",
    "forum_topic_closed",
    "forum_topic_reopened",
    "checklist_tasks_done",
    "poll_option_added",
    "poll_option_deleted",
)


def read_update(update: Json) -> Incoming | None:
    """None for whatever is not a person's message or button press in a private chat."""
    press = update.get("callback_query")
    message = press.get("message", {}) if press else update.get("message") or update.get("edited_message")
    if message is None:
        return None
    sender = (press or message).get("from")
    if not sender or sender.get("is_bot"):
        return None
    chat = message.get("chat") or {"id": sender["id"], "type": "private"}
    if chat["type"] != "private":
        return None
    incoming = Incoming(
        channel=CHANNEL,
        user=str(sender["id"]),
        chat=str(chat["id"]),
        key=str(update["update_id"]),
        platform_id=str(message.get("message_id", "")),
        name=_name(sender),
        language=sender.get("language_code", ""),
    )
    if press:
        return replace(incoming, press=press["data"]) if press.get("data") else None
    edited = "edited_message" in update
    # A live location is edited every few seconds.
    if any(notice in message for notice in _NOTICES) or (edited and not _written(message)):
        return None
    date = message.get("edit_date") or message.get("date")
    forwarded = "forward_origin" in message
    length = 0 if forwarded else utf16_length(message.get("text") or "")
    return replace(
        incoming,
        text="" if forwarded else _ADDRESSED_COMMAND.sub(r"\1", _text(message)),
        sent_at=datetime.fromtimestamp(date, UTC) if date else None,
        edited=edited,
        quote=_from_elsewhere(message["forward_origin"], _text(message)) if forwarded else _reply(message),
        attachments=() if edited else _attachments(message),
        album=str(message.get("media_group_id") or ""),
        room=TEXT_LIMIT - length if _MAY_BE_CUT <= length <= TEXT_LIMIT else None,
    )


def _name(who: Json) -> str:
    return str(who.get("title") or f"{who.get('first_name', '')} {who.get('last_name', '')}".strip())


def _written(message: Json) -> str:
    """The text or caption, with the address of each hidden link after its words."""
    if written := rich.text_of(message.get("rich_message", {}).get("blocks")):
        return written
    text: str = message.get("text") or message.get("caption") or ""
    entities = message.get("entities") or message.get("caption_entities") or ()
    links = [entity for entity in entities if entity["type"] == "text_link"]
    units = text.encode("utf-16-le", "surrogatepass")
    for link in sorted(links, key=lambda entity: -entity["offset"]):
        start, end = 2 * link["offset"], 2 * (link["offset"] + link["length"])
        shown = with_address(units[start:end].decode("utf-16-le", "replace"), link["url"])
        units = units[:start] + shown.encode("utf-16-le") + units[end:]
    return units.decode("utf-16-le", "replace")


def _text(message: Json) -> str:
    """What the message says, or as much of a place, contact, poll or sticker as text can hold."""
    venue, contact = message.get("venue", {}), message.get("contact", {})
    poll, checklist = message.get("poll", {}), message.get("checklist", {})
    place = message.get("location") or venue.get("location")
    lines = [
        _written(message),
        venue.get("title"),
        venue.get("address"),
        place and f"📍 {place['latitude']}, {place['longitude']}",
        _name(contact),
        contact.get("phone_number"),
        poll.get("question") or checklist.get("title"),
        *(f"• {item['text']}" for item in poll.get("options") or checklist.get("tasks") or ()),
        (message.get("sticker") or message.get("dice") or {}).get("emoji"),
    ]
    return "\n".join(filter(None, lines))


def _attachments(message: Json) -> tuple[Attachment, ...]:
    blocks = rich.blocks_in(message.get("rich_message", {}).get("blocks"))
    return tuple(file for holder in (message, *blocks) for file in _file(holder))


def _file(message: Json) -> tuple[Attachment, ...]:
    for field, (kind, name, mime) in _FILES.items():
        if file := message.get(field):
            if field == "photo":
                file = max(file, key=lambda size: size["width"])
            name, mime = file.get("file_name") or name, file.get("mime_type") or mime
            return (Attachment(file["file_id"], name, kind, mime, file.get("file_size", 0)),)
    return ()


def _from_elsewhere(origin: Json, text: str) -> Quote:
    chat = origin.get("chat", {})
    author = origin.get("sender_user_name") or _name(origin.get("sender_user") or origin.get("sender_chat") or chat)
    link = ""
    if chat and "message_id" in origin:
        path = chat.get("username") or f"c/{str(chat['id']).removeprefix('-100')}"
        link = f"https://t.me/{path}/{origin['message_id']}"
    return Quote(text, author, link, outside=True)


def _reply(message: Json) -> Quote | None:
    picked = _written(message.get("quote", {}))
    if external := message.get("external_reply"):
        return _from_elsewhere(external["origin"], picked or _text(external))
    earlier = message.get("reply_to_message")
    if not earlier or any(notice in earlier for notice in _NOTICES):
        return None
    text = picked or _text(earlier) or "".join(file.name for file in _attachments(earlier))
    if origin := earlier.get("forward_origin"):
        quote = _from_elsewhere(origin, text)
    else:
        author = earlier.get("from", {})
        quote = Quote(text, _name(author), outside=author.get("id") != message["from"]["id"])
    return replace(quote, platform_id=str(earlier["message_id"]))
