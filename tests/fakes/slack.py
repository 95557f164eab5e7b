"""Slack's Web API and Socket Mode on loopback, refusing what Slack refuses."""

import json
import re
from contextlib import suppress
from itertools import count

from aiohttp import WSMsgType, web

from core.messages import File
from tests.fakes.platform import FakePlatform, Refusal, ShownButton, as_file, spec

BOT = {"user": "U0BOT", "bot_id": "B0BOT"}
TEAM = "T0TEAM"
ERRORS = {429: "ratelimited", 400: "invalid_arguments", 401: "invalid_auth", 404: "unknown_method"}


def escape(text):
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def as_typed(text):
    return re.sub(r"https?://[!-~]+", r"<\g<0>>", escape(text))


def as_seen(text):
    """A text object, or mrkdwn, as a person reads it."""
    if text["type"] == "plain_text":
        return text["text"]
    seen = re.sub(r"<(?:[^<>|]*\|)?([^<>]*)>", r"\1", text["text"])
    seen = re.sub(r"```\n?(.*?)\n?```|(?<!\w)([*_~`])(\S.*?)\2(?!\w)", r"\1\3", seen, flags=re.DOTALL)
    return seen.replace("\u200b", "").replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


class FakeSlack(FakePlatform):
    name = "slack"
    bot_token = "xoxb-fake-bot-token"
    app_token = "xapp-fake-app-token"
    SENDING = ("chat.postMessage", "chat.update", "files.getUploadURLExternal")

    def __init__(self):
        super().__init__()
        self.withdrawn = []
        self.languages, self.timezones = {}, {}
        self.unacknowledged = {}
        self._sockets, self._tickets = [], set()
        self._messages, self._files = {}, {}
        self._ids = count(1)

    @property
    def settings(self):
        return {"SLACK_BOT_TOKEN": self.bot_token, "SLACK_APP_TOKEN": self.app_token, "slack_url": self.url}

    def account(self, name):
        return f"U{self._number(name):08}"

    def chat(self, name):
        return f"D{self._number(name):08}"

    async def stop(self):
        await self.disconnect()
        await super().stop()

    async def disconnect(self):
        for socket in list(self._sockets):
            await socket.close()

    async def ask_to_reconnect(self):
        await self._sockets[-1].send_json({"type": "disconnect", "reason": "refresh_requested"})

    async def say(self, name, text, *, reply_to=None, forward=None, file=None, group=False, at=None, wait=True):
        """`/x y` goes as `/cue x y`. Where Slack runs no command it goes as text, after a space."""
        self.unblock(name)
        if text.startswith("/") and not (reply_to or forward or file or group):
            return await self.command(name, text[1:], wait=wait)
        fields = {"text": as_typed(f" {text}" if text.startswith("/") else text)}
        if reply_to:
            fields["thread_ts"] = reply_to
        if forward is not None:
            link = "https://team.slack.com/archives/C0GENERAL/p1700000000000100"
            share = {"is_share": True, "text": as_typed(forward), "author_name": "Priya", "from_url": link}
            fields["attachments"] = [share]
        if file:
            file, ref = as_file(file), f"F{next(self._ids)}"
            self._files[ref] = file
            about = {"id": ref, "name": file.name, "mimetype": file.mime, "size": len(file.data)}
            about["url_private_download"] = f"{self.url}/files/{ref}"
            fields |= {"subtype": "file_share", "files": [about]}
        if group:
            fields |= {"channel": "C0GENERAL", "channel_type": "channel"}
        return await self.send(name, at=at, wait=wait, **fields)

    async def send(self, name, *, at=None, wait=True, **fields):
        """A person's message with any of the Events API's fields."""
        message = {"user": self.account(name), "channel": self.chat(name), "ts": self._ts(at)} | fields
        self._messages[message["ts"]] = message
        await self.event(message, wait=wait)
        return message["ts"]

    async def edit(self, name, message_id, text, *, wait=True):
        before = self._messages[message_id]
        edited = {"user": self.account(name), "ts": self._ts()}
        self._messages[message_id] = after = before | {"text": as_typed(text), "edited": edited}
        change = {"subtype": "message_changed", "message": after, "previous_message": before}
        await self.event(change | {"channel": before["channel"], "ts": edited["ts"]}, wait=wait)

    async def command(self, name, text, *, channel=None, wait=True):
        payload = {"command": "/cue", "text": escape(text), "user_id": self.account(name), "team_id": TEAM}
        await self.deliver("slash_commands", payload | {"channel_id": channel or self.chat(name)}, wait=wait)
        return ""

    async def press(self, name, button_id, *, wait=True):
        shown = self._carrier(button_id)
        container = {"type": "message", "message_ts": shown.id if shown and shown.user == name else ""}
        if thread := self._messages.get(container["message_ts"], {}).get("thread_ts"):
            container["thread_ts"] = thread
        action = {"type": "button", "action_id": "press-0-0", "block_id": "b", "value": button_id}
        await self._interact(name, self.chat(name), wait, "block_actions", container=container, actions=[action])

    async def shortcut(self, name, callback_id, text, *, author="priya", channel="C0GENERAL", wait=True):
        message = {"type": "message", "user": self.account(author), "text": as_typed(text), "ts": self._ts()}
        await self._interact(name, channel, wait, "message_action", callback_id=callback_id, message=message)

    def delete(self, message_id):
        del self._messages[message_id]

    async def event(self, event, *, event_id=None, wait=True):
        payload = {
            "type": "event_callback",
            "team_id": TEAM,
            "event_id": event_id or f"Ev{next(self._ids)}",
            "event": {"type": "message", "channel_type": "im"} | event,
        }
        await self.deliver("events_api", payload, wait=wait)

    async def deliver(self, kind, payload, *, wait=True):
        envelope = {"envelope_id": f"envelope-{next(self._ids)}", "type": kind, "payload": payload}
        self.unacknowledged[envelope["envelope_id"]] = envelope
        if self._sockets:
            with suppress(ConnectionError):
                await self._sockets[-1].send_json(envelope)
        if wait:
            await self.until(lambda: envelope["envelope_id"] not in self.unacknowledged)

    async def _interact(self, name, channel, wait, kind, **fields):
        who = {"user": {"id": self.account(name)}, "team": {"id": TEAM}, "channel": {"id": channel}}
        await self.deliver("interactive", {"type": kind} | who | fields, wait=wait)

    def _ts(self, at=None):
        return f"{int((at or self.now()).timestamp())}.{next(self._ids):06}"

    def _routes(self):
        return [
            web.route("*", "/api/{method}", self._call),
            web.get("/socket/{ticket}", self._socket),
            web.get("/files/{ref}", self._download),
            web.post("/upload/{ref}", self._upload),
        ]

    async def _socket(self, request):
        if request.match_info["ticket"] not in self._tickets:
            raise web.HTTPUnauthorized
        self._tickets.remove(request.match_info["ticket"])
        socket = web.WebSocketResponse(timeout=0.2)
        await socket.prepare(request)
        await socket.send_json({"type": "hello", "num_connections": len(self._sockets) + 1})
        self._sockets.append(socket)
        try:
            for envelope in list(self.unacknowledged.values()):
                await socket.send_json(envelope | {"retry_attempt": 1, "retry_reason": "timeout"})
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    self.unacknowledged.pop(frame.json()["envelope_id"], None)
                    self._changed()
        finally:
            self._sockets.remove(socket)
        return socket

    async def _download(self, request):
        if request.headers.get("Authorization") != f"Bearer {self.bot_token}":
            raise web.HTTPForbidden
        if request.match_info["ref"] not in self._files:
            raise web.HTTPNotFound
        return web.Response(body=self._files[request.match_info["ref"]].data)

    async def _upload(self, request):
        ref = request.match_info["ref"]
        self._files[ref] = File(self._files[ref].name, await request.read())
        return web.Response(text="OK")

    async def _call(self, request):
        method = request.match_info["method"]
        body = await request.text() if request.content_type == "application/json" else ""
        given = {**request.query, **(json.loads(body) if body else await request.post())}
        token = self.app_token if method == "apps.connections.open" else self.bot_token
        given.pop("token", None)
        try:
            if request.headers.get("Authorization") != f"Bearer {token}":
                raise Refusal("invalid_auth")
            await self._enter(method)
            answer = getattr(self, "_on_" + method.replace(".", "_"), None)
            self._require(answer, "unknown_method", method)
            if shape := spec(f"slack-api/{method}.json"):
                for name in given:
                    self._require(name in shape["args"], "invalid_arg_name", f"{method} {name}")
                for name, argument in shape["args"].items():
                    self._require(name in given or not argument.get("required"), "invalid_arguments", name)
            return web.json_response({"ok": True} | await answer(given))
        except Refusal as refusal:
            return web.json_response(
                {"ok": False, "error": refusal.reason or ERRORS.get(refusal.status, "internal_error")},
                status=refusal.status if refusal.status >= 429 else 200,
                headers={"Retry-After": str(refusal.retry_after or 1)} if refusal.status == 429 else {},
            )

    def _person(self, account_or_chat):
        return next((one for one in self._people if account_or_chat in (self.account(one), self.chat(one))), None)

    def _reader(self, channel, *, by_account=False):
        name = self._person(channel)
        if name is None or name in self._blocked or not (by_account or channel.startswith("D")):
            raise Refusal("channel_not_found")
        return name

    def _content(self, given):
        """The text and buttons that a person would see."""
        blocks = given.get("blocks") or []
        self._require(blocks or given.get("text"), "no_text")
        self._require(len(blocks) <= 50, "invalid_blocks", "over 50 blocks")
        texts, buttons = [], []
        live = [given.get("text", "")]
        for block in blocks:
            if block["type"] == "rich_text":
                runs = [run for section in block["elements"] for run in section["elements"]]
                self._require(runs and all(run["text"] for run in runs), "invalid_blocks", "empty rich text")
                self._require({run["type"] for run in runs} <= {"text", "link"}, "invalid_blocks", "a live mention")
                texts.append("".join(run["text"] for run in runs))
                continue
            self._require(block["type"] in ("section", "context", "actions"), "invalid_blocks", block["type"])
            if block["type"] == "actions":
                buttons += self._buttons(block["elements"])
                continue
            objects = block.get("elements") or [block["text"]]
            self._require(len(objects) <= 10, "invalid_blocks", "over 10 elements in a context")
            self._require(all(0 < len(one["text"]) <= 3000 for one in objects), "invalid_blocks", "text length")
            live += [one["text"] for one in objects if one["type"] == "mrkdwn"]
            if block["type"] == "section":
                self._require(block.get("expand"), "invalid_blocks", "a section that Slack may fold")
                texts.append(as_seen(block["text"]))
        self._require(not re.search("<[!@]", " ".join(live)), "invalid_arguments", "a live mention")
        return "\n".join(texts) if blocks else as_seen({"type": "mrkdwn", "text": given["text"]}), buttons

    def _buttons(self, elements):
        self._require(0 < len(elements) <= 25, "invalid_blocks", "1 to 25 elements in actions")
        self._require(len({one["action_id"] for one in elements}) == len(elements), "invalid_blocks", "action_id")
        for one in elements:
            label = one["text"]
            self._require(label["type"] == "plain_text" and 0 < len(label["text"]) <= 75, "invalid_blocks", "label")
            self._require(0 < len(one["value"]) <= 2000, "invalid_blocks", "value")
        return [ShownButton(one["value"], one["text"]["text"]) for one in elements]

    async def _on_auth_test(self, given):
        return {"url": "https://team.slack.com/", "user": "cuecard", "team_id": TEAM, "user_id": BOT["user"]}

    async def _on_apps_connections_open(self, given):
        self._tickets.add(ticket := str(next(self._ids)))
        return {"url": f"{self.url.replace('http', 'ws')}/socket/{ticket}"}

    async def _on_users_info(self, given):
        if not (name := self._person(given["user"])):
            raise Refusal("user_not_found")
        user = {"id": given["user"], "name": name, "real_name": name.title(), "tz": self.timezones.get(name)}
        return {"user": user | ({"locale": self.languages.get(name)} if given.get("include_locale") else {})}

    async def _on_conversations_open(self, given):
        return {"channel": {"id": self.chat(self._reader(given["users"], by_account=True))}}

    async def _on_conversations_history(self, given):
        found = [
            message
            for ts, message in sorted(self._messages.items(), reverse=True)
            if message["channel"] == given["channel"] and ts <= given["latest"]
        ]
        return {"messages": found[: int(given["limit"])]}

    async def _on_chat_getPermalink(self, given):
        path = f"{given['channel']}/p{given['message_ts'].replace('.', '')}"
        return {"permalink": f"https://team.slack.com/archives/{path}"}

    async def _on_chat_postMessage(self, given):
        name, (text, buttons) = self._reader(given["channel"], by_account=True), self._content(given)
        self._require(len(given.get("text", "")) <= 40000, "msg_too_long")
        message = BOT | {"channel": self.chat(name), "ts": self._ts(), "text": given.get("text", "")}
        if thread := given.get("thread_ts"):
            if thread not in self._messages:
                raise Refusal("cannot_reply_to_message")
            message["thread_ts"] = thread
        self._messages[message["ts"]] = message
        self._show(name, message["ts"], text, buttons=buttons, request=given)
        await self.event(message, wait=False)
        return {"channel": message["channel"], "ts": message["ts"], "message": message}

    async def _on_chat_update(self, given):
        name, (text, buttons) = self._reader(given["channel"]), self._content(given)
        self._require(len(given.get("text", "")) <= 4000, "msg_too_long")
        self._require("blocks" in given, "invalid_arguments", "an edit without blocks keeps the old ones")
        before = self._messages.get(given["ts"])
        if not before or before["channel"] != given["channel"]:
            raise Refusal("message_not_found")
        self._require("bot_id" in before, "cant_update_message")
        self._messages[given["ts"]] = after = before | {"text": given.get("text", "")}
        self._show(name, given["ts"], text, buttons=buttons, edit=True, request=given)
        change = {"subtype": "message_changed", "message": after, "previous_message": before}
        await self.event(change | {"channel": given["channel"], "ts": self._ts()}, wait=False)
        return {"channel": given["channel"], "ts": given["ts"]}

    async def _on_chat_delete(self, given):
        self.delete(given["ts"])
        self.withdrawn.append(given["ts"])
        return {}

    async def _on_files_getUploadURLExternal(self, given):
        self._require(int(given["length"]) > 0, "invalid_arguments", "an empty file")
        self._files[ref := f"F{next(self._ids)}"] = File(given["filename"], b"")
        return {"file_id": ref, "upload_url": f"{self.url}/upload/{ref}"}

    async def _on_files_completeUploadExternal(self, given):
        name, files = self._reader(given["channel_id"]), json.loads(given["files"])
        for file in files:
            self._show(name, file["id"], "", file=self._files[file["id"]], request=given)
        return {"files": files}
