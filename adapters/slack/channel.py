"""The Slack channel."""

import asyncio
import logging
import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from typing import Any

from slack_bolt.async_app import AsyncApp
from slack_bolt.authorization import AuthorizeResult
from slack_bolt.request.async_request import AsyncBoltRequest
from slack_sdk.socket_mode.request import SocketModeRequest

from adapters.backoff import Backoff
from adapters.slack import layout
from adapters.slack.api import SILENT, Api, Json, WrongToken
from adapters.slack.payloads import CHANNEL, Reader, sender
from adapters.slack.socket import WRONG_APP_TOKEN, Socket
from adapters.slack.workspace import Workspace
from core.messages import Attachment, Command, Outgoing
from core.ports import Blocked, Receive, Rejected, SetupError

log = logging.getLogger(__name__)

_WRONG_BOT_TOKEN = (
    "Slack refused SLACK_BOT_TOKEN. Copy the Bot User OAuth Token (xoxb-...) from the app's OAuth & Permissions page."
)
# Of the three seconds that Slack waits for a receipt, the rest is for storing the message.
_LOOKUP_SECONDS = 1.2


class SlackChannel:
    name = CHANNEL
    command_prefix = "/cue "
    chat_interval = 1.0
    overall_interval = 0.2

    def __init__(
        self, bot_token: str, app_token: str | None, url: str = "", proxy: str = "", *, timeout: float = 15
    ) -> None:
        for token, advice in ((bot_token, _WRONG_BOT_TOKEN), (app_token, WRONG_APP_TOKEN)):
            if token is not None and not re.fullmatch(r"[!-~]+", token.strip()):
                raise SetupError(advice)
        self._api = Api(bot_token, url, proxy, timeout)
        self._app_token = (app_token or "").strip()
        self._workspace = Workspace(self._api)
        self._commands: set[str] = set()
        self._in_order: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def connect(self, commands: Sequence[Command]) -> str:
        self._commands = {command.name for command in commands}
        me = await self._check(_WRONG_BOT_TOKEN, "auth.test")
        if self._app_token:
            await self._check(WRONG_APP_TOKEN, "apps.connections.open", app_token=self._app_token)
        self._workspace.bot_user, self._workspace.url = me.get("user_id", ""), me.get("url", "")
        return f"@{me.get('user', 'cuecard')}"

    async def _check(self, advice: str, method: str, **arguments: str) -> Json:
        try:
            return await self._api.call(method, **arguments)
        except WrongToken:
            raise SetupError(advice) from None
        except (Blocked, Rejected) as fault:
            raise SetupError(f"{fault} Check Slack's tokens, and CUECARD_SLACK_URL if it is set.") from None

    async def listen(self, receive: Receive) -> None:
        await Socket(self._api, self._app_token, partial(self._dispatch, self._app(receive))).run()

    def _app(self, receive: Receive) -> AsyncApp:
        async def authorize() -> AuthorizeResult:
            # `connect` has checked the token, and Bolt's own check would spend the time for the receipt.
            return AuthorizeResult(enterprise_id=None, team_id=None, bot_token=self._api.client.token)

        async def take(body: Json, context: Any, ack: Any) -> None:
            await self._hand_over(body, context["envelope_id"], receive)
            await ack()

        app = AsyncApp(
            name="cuecard",
            logger=SILENT,
            client=self._api.client,
            authorize=authorize,
            process_before_response=True,
            request_verification_enabled=False,
            ignoring_self_events_enabled=False,
        )
        anything = re.compile("")
        for register in (app.event("message"), app.command(anything), app.action(anything)):
            register(take)
        app.message_shortcut(anything)(take)
        return app

    async def _dispatch(self, app: AsyncApp, request: SocketModeRequest) -> bool:
        context = {"envelope_id": request.envelope_id}
        answer = await app.async_dispatch(AsyncBoltRequest(mode="socket_mode", body=request.payload, context=context))
        # What no listener wants is acknowledged too, or Slack would send it three more times.
        return answer.status < 500

    async def _hand_over(self, payload: Json, envelope_id: str, receive: Receive) -> None:
        reader = Reader(self._workspace, self._commands, asyncio.get_running_loop().time() + _LOOKUP_SECONDS)
        # A slow look-up must not let a person's second message overtake their first.
        async with self._in_order[sender(payload)]:
            try:
                incoming = await reader.read(payload, envelope_id)
            except (AttributeError, LookupError, TypeError, ValueError) as fault:
                log.error("Skipped an unreadable Slack payload (%s).", type(fault).__name__)
                return
            backoff = Backoff(log)
            while incoming:
                try:
                    await receive(incoming)
                    return
                except Exception as fault:
                    reason = f"A Slack message could not be stored ({type(fault).__name__})."
                    if "event" not in payload:
                        # Slack shows the person that a command or a press failed, and they try again.
                        log.warning(reason)
                        raise
                    # A message looks sent whatever happens, and Slack gives up on it within minutes.
                    await backoff.wait(reason)

    def split(self, text: str, markdown: bool = False) -> list[str]:
        return layout.split(text, markdown)

    async def send(self, message: Outgoing) -> str:
        chat = message.chat
        if chat.startswith(("U", "W")):
            # Edits and files take only a conversation's id.
            deadline = asyncio.get_running_loop().time() + self._api.timeout
            chat = await self._workspace.direct_chat(chat, deadline)
        if message.thread and not message.replaces:
            # The thread's first message may be deleted by now.
            with suppress(Rejected):
                return await self._send(message, chat)
        return await self._send(replace(message, thread=""), chat)

    async def _send(self, message: Outgoing, chat: str) -> str:
        if file := message.file:
            place = {"channel": chat, "thread_ts": message.thread or None}
            answer = await self._api.call("files.upload_v2", file=file.data, filename=file.name, **place)
            return str(answer["files"][0]["id"])
        if message.markdown:
            with suppress(Rejected):
                return await self._post(message, chat, markdown=True)
        return await self._post(message, chat, markdown=False)

    async def _post(self, message: Outgoing, chat: str, *, markdown: bool) -> str:
        text = layout.notification(message.text, edit=bool(message.replaces))
        content = {
            "channel": chat,
            "text": text,
            "blocks": layout.blocks(message.text, message.buttons, markdown=markdown),
        }
        if message.replaces:
            await self._api.call("chat.update", ts=message.replaces, **content)
            ts = message.replaces
        else:
            content |= {"thread_ts": message.thread} if message.thread else {}
            # Unfurling would fetch any address that a model was talked into writing.
            answer = await self._api.call(
                "chat.postMessage", mrkdwn=False, unfurl_links=False, unfurl_media=False, **content
            )
            ts = answer["ts"]
            if chat.startswith(("U", "W")) and answer.get("channel"):
                self._workspace.direct_chats[chat] = answer["channel"]
        self._workspace.note(chat, {"ts": ts, "text": text, "username": "Cuecard"})
        return ts

    async def typing(self, chat: str) -> None:
        """Slack lets no Socket Mode app show this."""

    async def preview(self, chat: str, text: str, shown: str = "") -> str:
        # By edits, since chat.startStream writes only in threads.
        if not text:
            await self._api.call("chat.delete", channel=chat, ts=shown)
            return ""
        start = self.split(f"{text} …", markdown=True)[0]
        return await self.send(Outgoing("", chat, start, datetime.now(UTC), markdown=True, replaces=shown))

    async def fetch(self, attachment: Attachment) -> bytes:
        url = attachment.ref
        if "://" not in url:
            # A file from another organisation arrives as its id alone.
            try:
                url = (await self._api.call("files.info", file=url))["file"].get("url_private", "")
            except Blocked as fault:
                raise Rejected(str(fault)) from None
        return await self._api.download(url)

    async def close(self) -> None:
        await self._api.close()
