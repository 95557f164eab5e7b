"""Slack's events, commands and interactions turned into an `Incoming`."""

import asyncio
import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Literal

from adapters.slack.api import Json
from adapters.slack.app_manifest import SHORTCUTS, SLASH_COMMAND
from adapters.slack.text import MENTION, plain, with_emoji
from adapters.slack.workspace import Workspace
from core.messages import Attachment, Incoming, Quote

CHANNEL = "slack"
_WRITTEN = (None, "file_share", "thread_broadcast", "me_message")
_MENTION_LIMIT = 10
# Slack runs no command in a thread, nor one that was pasted with the style of the page that it was copied from.
_TYPED_COMMAND = re.compile(rf"(`{{0,3}}|\*)\s*{SLASH_COMMAND}(?:\s+(?P<words>.*?))?\1", re.DOTALL)


def sender(payload: Json) -> str:
    event = payload.get("event", {})
    user = event.get("message", event).get("user") or payload.get("user_id") or payload.get("user", {})
    return str(user.get("id", "") if isinstance(user, dict) else user)


@dataclass(frozen=True)
class Reader:
    """Reads one payload, asking Slack for what it leaves out until `deadline`."""

    workspace: Workspace
    commands: Collection[str]
    deadline: float

    async def read(self, payload: Json, delivery: str) -> Incoming | None:
        """None for whatever is not a person addressing the bot. `delivery` keys what has no `event_id`."""
        user = sender(payload)
        if not user or user in (self.workspace.bot_user, "USLACKBOT"):
            return None
        incoming = Incoming(CHANNEL, user, chat="", key=payload.get("event_id") or delivery)
        if event := payload.get("event"):
            if not _is_direct_message(event):
                return None
            reading = self._message(incoming, event)
        elif "command" in payload:
            reading = self._command(incoming, payload)
        elif payload.get("type") == "block_actions" and payload["actions"][0].get("value"):
            reading = self._press(incoming, payload)
        elif payload.get("callback_id") in SHORTCUTS and "message" in payload:
            reading = self._shortcut(incoming, payload)
        else:
            return None
        incoming, profile = await asyncio.gather(reading, self.workspace.profile(user, self.deadline))
        return replace(incoming, name=profile.name, language=profile.language, timezone=profile.timezone)

    async def _message(self, incoming: Incoming, event: Json) -> Incoming:
        chat, edited = event["channel"], event.get("subtype") == "message_changed"
        message = event["message"] if edited else event
        self.workspace.direct_chats[incoming.user] = chat
        self.workspace.note(chat, message)
        quote = await self._shared(message)
        thread = message.get("thread_ts", message["ts"])
        if not quote and thread != message["ts"]:
            parent = await self.workspace.message(chat, thread, self.deadline)
            quote = await self._shared(parent) or await self._quote(parent, incoming.user)
            quote = replace(quote, platform_id=thread)
        text = await self._text(message)
        if typed := _TYPED_COMMAND.fullmatch(text):
            text = self._as_command((typed["words"] or "").strip())
        return replace(
            incoming,
            chat=chat,
            text=text,
            thread=_thread(message),
            platform_id=message["ts"],
            sent_at=datetime.fromtimestamp(int(float(event.get("ts") or message["ts"])), UTC),
            edited=edited,
            quote=quote,
            attachments=() if edited else tuple(map(_attachment, message.get("files", ()))),
        )

    def _as_command(self, words: str) -> str:
        text = words or "help"
        first = text.split()[0]
        name = first.lower().removeprefix("/")
        return f"/{name}{text[len(first) :]}" if name in self.commands or name == "help" else text

    async def _command(self, incoming: Incoming, payload: Json) -> Incoming:
        text = self._as_command(await self._text(payload))
        chat = await self.workspace.direct_chat(incoming.user, self.deadline, payload.get("channel_id", ""))
        return replace(incoming, chat=chat, text=text)

    async def _press(self, incoming: Incoming, payload: Json) -> Incoming:
        container = payload.get("container", {})
        chat = payload.get("channel", {}).get("id") or container.get("channel_id") or ""
        if not chat.startswith("D"):
            chat = await self.workspace.direct_chat(incoming.user, self.deadline)
        ts = container.get("message_ts") or payload.get("message", {}).get("ts", "")
        thread = _thread({"thread_ts": container.get("thread_ts")} | payload.get("message", {}) | {"ts": ts})
        return replace(incoming, chat=chat, press=payload["actions"][0]["value"], platform_id=ts, thread=thread)

    async def _shortcut(self, incoming: Incoming, payload: Json) -> Incoming:
        message, used_in = payload["message"], payload["channel"]["id"]
        ts = message.get("ts") or payload["message_ts"]
        chat, quote, link = await asyncio.gather(
            self.workspace.direct_chat(incoming.user, self.deadline, used_in),
            self._quote(message, incoming.user),
            self.workspace.permalink(used_in, ts, self.deadline),
        )
        quote = replace(quote, link=link, platform_id=ts if used_in == chat else "")
        return replace(incoming, chat=chat, text=f"/{payload['callback_id']}", quote=quote)

    async def _text(self, message: Json) -> str:
        text = with_emoji(message.get("text") or "", message.get("blocks"))
        text = text.strip().removeprefix(f"<@{self.workspace.bot_user}>")
        users = list(dict.fromkeys(MENTION.findall(text)))[:_MENTION_LIMIT]
        found = await asyncio.gather(*(self.workspace.profile(user, self.deadline) for user in users))
        return plain(text, {user: profile.name for user, profile in zip(users, found, strict=True)}).strip()

    async def _quote(self, message: Json, reader: str) -> Quote:
        user = message.get("user", "")
        author = message.get("username") or message.get("bot_profile", {}).get("name") or ""
        if user and not author:
            author = (await self.workspace.profile(user, self.deadline)).name
        if text := await self._text(message):
            return Quote(text, author, outside=user != reader)
        # Apps often put all of their words in an attachment.
        lines = [await self._attached(one) for one in message.get("attachments", ())]
        lines += [_attachment(file).name for file in message.get("files", ())]
        return Quote("\n".join(filter(None, lines)), author, outside=True)

    async def _attached(self, attachment: Json) -> str:
        return await self._text({"text": attachment.get("text") or attachment.get("fallback")})

    async def _shared(self, message: Json) -> Quote | None:
        for one in message.get("attachments", ()):
            if one.get("is_share") or one.get("is_msg_unfurl"):
                author = one.get("author_name") or one.get("author_subname") or ""
                return Quote(await self._attached(one), author, one.get("from_url", ""), outside=True)
        return None


def _thread(message: Json) -> str:
    """A thread's first message names the thread too, but stands in the chat."""
    thread = message.get("thread_ts") or ""
    return "" if thread == message["ts"] else thread


def _is_direct_message(event: Json) -> bool:
    if event.get("type") != "message":
        return False
    kind = event.get("channel_type") or ("im" if event.get("channel", "").startswith("D") else "")
    if kind != "im" or event.get("message", event).get("bot_id"):
        return False
    if event.get("subtype") != "message_changed":
        return event.get("subtype") in _WRITTEN
    # An unfurled link or a new reply in its thread also "changes" a message.
    message, before = event["message"], event.get("previous_message")
    if message.get("subtype") not in _WRITTEN:
        return False
    return bool(message.get("text") != before.get("text")) if before else "edited" in message


def _attachment(file: Json) -> Attachment:
    mime = file.get("mimetype") or ""
    kind: Literal["file", "photo", "voice"] = "file"
    if mime.startswith("image/"):
        kind = "photo"
    elif mime.startswith("audio/") or file.get("subtype") == "slack_audio":
        kind = "voice"
    ref = file.get("url_private_download") or file.get("url_private") or file["id"]
    return Attachment(ref, file.get("name") or file.get("title") or "file", kind, mime, file.get("size", 0))
