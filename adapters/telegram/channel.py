"""The Telegram channel. It polls by itself, as the SDK's updater confirms an update before it is stored."""

import asyncio
import logging
import re
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, cast

import httpx
from telegram import Bot, BotCommand, InputFile, LinkPreviewOptions, MessageEntity
from telegram.error import TelegramError
from telegram.request import HTTPXRequest

from adapters import long_text
from adapters.backoff import Backoff
from adapters.telegram import layout
from adapters.telegram.errors import WRONG_TOKEN, WrongToken, keep_logs_clean, translated
from adapters.telegram.updates import CHANNEL, KINDS, Json, read_update
from core.locale import DEFAULT
from core.messages import Attachment, Command, Outgoing
from core.ports import Blocked, Receive, Rejected, SetupError, Unavailable

log = logging.getLogger(__name__)

_POLL_SECONDS = 25
_OPTIONAL_SECONDS = 3
_FILE_SECONDS = 120
_DAY = 24 * 3600
_MISSHAPEN = (AttributeError, KeyError, TypeError, ValueError)
# A preview would fetch any address that a model was talked into writing.
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


class TelegramChannel:
    name = CHANNEL
    command_prefix = "/"
    chat_interval = 1.0
    overall_interval = 1 / 30

    def __init__(self, token: str, url: str = "", proxy: str = "", *, timeout: float = 15) -> None:
        keep_logs_clean()
        self._token = token.strip()
        if not re.fullmatch(r"[\w:.-]+", self._token, re.ASCII):
            raise SetupError(WRONG_TOKEN)
        root = url.rstrip("/") or "https://api.telegram.org"
        if not re.match(r"https?://[^/\s]", root):
            raise SetupError("CUECARD_TELEGRAM_URL must start with http:// or https://.")
        try:
            # One pool for polling and sending, as each pool costs a TLS context at start-up.
            self._http = HTTPXRequest(
                connection_pool_size=64,
                proxy=proxy or None,
                connect_timeout=timeout,
                read_timeout=timeout,
                write_timeout=timeout,
                pool_timeout=timeout,
                media_write_timeout=_FILE_SECONDS,
            )
        except (ValueError, httpx.InvalidURL):
            raise SetupError("Telegram's proxy must look like http://host:port or socks5://host:port.") from None
        self._bot = Bot(
            self._token, f"{root}/bot", f"{root}/file/bot", request=self._http, get_updates_request=self._http
        )
        self._answers: set[asyncio.Task[None]] = set()

    async def connect(self, commands: Sequence[Command]) -> str:
        try:
            with translated(self._token):
                await self._http.initialize()
                me = await self._bot.get_me()
        except (WrongToken, Blocked, Rejected):
            raise SetupError(WRONG_TOKEN) from None
        except (*_MISSHAPEN, httpx.InvalidURL):
            raise SetupError("The server at CUECARD_TELEGRAM_URL is not a Telegram Bot API.") from None
        languages = {language for command in commands for language in command.help}
        await asyncio.gather(*(self._publish(commands, language) for language in sorted(languages)))
        return f"@{me.username}" if me.username else me.first_name

    async def _publish(self, commands: Sequence[Command], language: str) -> None:
        menu = [
            BotCommand(command.name, long_text.shorten(command.help.get(language) or command.name, 256))
            for command in commands
        ]
        try:
            async with asyncio.timeout(_OPTIONAL_SECONDS):
                await self._bot.set_my_commands(menu, language_code=None if language == DEFAULT else language)
        except (TelegramError, TimeoutError, *_MISSHAPEN):
            log.warning("Telegram did not take the command menu (%s). Typed commands still work.", language)

    async def listen(self, receive: Receive) -> None:
        backoff = Backoff(log)
        offset: int | None = None
        last_heard = time.monotonic()
        while True:
            asked = time.monotonic()
            if asked - last_heard > _DAY:
                # After a silent week Telegram picks its next id at random, maybe below the offset.
                offset = None
            asked_from = offset
            try:
                updates = await self._poll(offset)
            except Unavailable as fault:
                await backoff.wait(str(fault), fault.retry_after)
                continue
            except Exception as fault:
                await backoff.wait(f"Telegram gave no updates ({type(fault).__name__}).")
                continue
            try:
                for update in updates:
                    await self._hand_over(update, receive)
                    offset, last_heard = update["update_id"] + 1, time.monotonic()
            except Exception as fault:
                await backoff.wait(f"A Telegram message could not be stored ({type(fault).__name__}).")
                continue
            backoff.recovered()
            if offset == asked_from:
                # Not every server holds a poll open.
                await asyncio.sleep(asked + 0.1 - time.monotonic())

    async def _poll(self, offset: int | None) -> list[Json]:
        with translated(self._token):
            try:
                updates = await self._bot.get_updates(offset, timeout=_POLL_SECONDS, allowed_updates=KINDS)
            except _MISSHAPEN:
                # One update that the SDK cannot parse would otherwise hold up all the others for a day.
                url = f"{self._bot.base_url}/getUpdates?offset={offset or 0}"
                return cast(list[Json], await self._http.post(url))
        return [update.to_dict() for update in updates]

    async def _hand_over(self, update: Json, receive: Receive) -> None:
        try:
            incoming = read_update(update)
        except _MISSHAPEN as fault:
            log.error("Skipped the unreadable update %s (%s).", update["update_id"], type(fault).__name__)
            return
        if incoming:
            await receive(incoming)
        if press := update.get("callback_query"):
            answer = asyncio.create_task(self._stop_spinner(press["id"]))
            self._answers.add(answer)
            answer.add_done_callback(self._answers.discard)

    async def _stop_spinner(self, press_id: str) -> None:
        with suppress(Exception):
            await self._bot.answer_callback_query(press_id)

    def split(self, text: str, markdown: bool = False) -> list[str]:
        return long_text.split(text, layout.TEXT_LIMIT, markdown=markdown)

    async def send(self, message: Outgoing) -> str:
        if message.markdown and not message.file:
            with suppress(Rejected):
                return await self._send(message, *layout.styled(message.text))
        return await self._send(message, message.text, [])

    async def _send(self, message: Outgoing, text: str, entities: list[MessageEntity]) -> str:
        chat, buttons, silent = int(message.chat), layout.keyboard(message.buttons), message.silent or None
        content: dict[str, Any] = {
            "entities": entities or None,
            "reply_markup": buttons,
            "link_preview_options": _NO_PREVIEW,
        }
        try:
            with translated(self._token):
                if message.file:
                    sent = await self._bot.send_document(
                        chat,
                        InputFile(message.file.data, message.file.name),
                        disable_notification=silent,
                        reply_markup=buttons,
                        read_timeout=_FILE_SECONDS,
                    )
                elif message.replaces:
                    await self._bot.edit_message_text(text, chat, int(message.replaces), **content)
                    return message.replaces
                else:
                    sent = await self._bot.send_message(chat, text, disable_notification=silent, **content)
        except Rejected as fault:
            if message.replaces and "not modified" in str(fault):
                return message.replaces
            raise
        return str(sent.message_id)

    async def typing(self, chat: str) -> None:
        with suppress(Exception):
            async with asyncio.timeout(_OPTIONAL_SECONDS):
                await self._bot.send_chat_action(int(chat), "typing")

    async def preview(self, chat: str, text: str, shown: str = "") -> str:
        # A draft is no message: it goes when the answer comes, or after half a minute.
        with translated(self._token):
            await self._bot.send_message_draft(int(chat), draft_id=1, text=self.split(text)[-1])
        return ""

    async def fetch(self, attachment: Attachment) -> bytes:
        try:
            with translated(self._token):
                file = await self._bot.get_file(attachment.ref)
                if not file.file_path:
                    raise Rejected("Telegram no longer has the file.")
                # The SDK's own download would read from this disk if the server named a local path.
                if not file.file_path.startswith(self._bot.base_file_url):
                    raise Rejected("The Bot API server must not run with --local.")
                return bytes(await file.download_as_bytearray(read_timeout=_FILE_SECONDS))
        except (Blocked, WrongToken):  # The SDK takes every 404 for a wrong token.
            raise Rejected("Telegram no longer has the file.") from None

    async def close(self) -> None:
        for answer in self._answers:
            answer.cancel()
        await asyncio.gather(*self._answers, return_exceptions=True)
        await self._http.shutdown()
