"""A Bot API server on loopback that refuses what Telegram refuses."""

import json
import re
from contextlib import suppress
from itertools import count

from aiohttp import web

from core.messages import File
from tests.fakes.platform import FakePlatform, Refusal, ShownButton, as_file, spec, units

BOT = {"id": 7000000001, "is_bot": True, "first_name": "Cuecard", "username": "cuecard_bot"}
FIRST_ACCOUNT = 5_000_000_000  # Beyond 32 bits, as real ids are.
STRUCTURED = {"reply_markup", "entities", "commands", "allowed_updates", "link_preview_options"}


class FakeTelegram(FakePlatform):
    name = "telegram"
    token = "7000000001:AAF-fake_token-for-tests"
    SENDING = ("sendMessage", "editMessageText", "sendDocument")

    def __init__(self):
        super().__init__()
        self.drafts = []
        self.menus, self.answered, self.languages = {}, [], {}
        self.unacknowledged = []
        self.webhook = None
        self._messages, self._files = {}, {}
        self._update_ids, self._message_ids = count(1000), count(1)

    @property
    def settings(self):
        return {"TELEGRAM_BOT_TOKEN": self.token, "telegram_url": self.url}

    def account(self, name):
        return str(FIRST_ACCOUNT + self._number(name))

    def chat(self, name):
        return self.account(name)

    async def say(self, name, text, *, reply_to=None, forward=None, file=None, group=False, at=None, wait=True):
        """A forward cannot hold words of one's own, so with `text` it is a reply from another chat."""
        self.unblock(name)
        fields = {"caption" if file else "text": text} if text else {}
        if forward is not None:
            channel = {"id": -1001234, "type": "channel", "title": "Priya", "username": "priya"}
            origin = {"type": "channel", "chat": channel, "message_id": 77, "date": 1700000000}
            if text:
                fields |= {"external_reply": {"origin": origin}, "quote": {"text": forward, "position": 0}}
            else:
                fields = {"caption" if file else "text": forward, "forward_origin": origin}
        if file:
            file = as_file(file)
            ref = f"file{len(self._files)}"
            self._files[ref] = file.data
            fields["document"] = {
                "file_id": ref,
                "file_unique_id": ref,
                "file_name": file.name,
                "mime_type": file.mime,
                "file_size": len(file.data),
            }
        if reply_to:
            fields["reply_to_message"] = dict(self._messages[str(reply_to)])
        if group:
            fields["chat"] = {"id": -100999, "type": "supergroup", "title": "Team"}
        return await self.send(name, at=at, wait=wait, **fields)

    async def send(self, name, *, at=None, wait=True, **fields):
        """A person's message with any of the Bot API's fields."""
        message = self._message(name, self._user(name), at, **fields)
        await self.deliver({"message": dict(message)}, wait=wait)
        return str(message["message_id"])

    async def photo(self, name, data, **fields):
        self._files[ref := f"file{len(self._files)}"] = data
        size = {"file_id": ref, "file_unique_id": ref, "width": 1280, "height": 960}
        return await self.send(name, photo=[size], **fields)

    async def deliver_again(self, message_id):
        await self.deliver({"message": dict(self._messages[message_id])})

    async def edit(self, name, message_id, text, *, wait=True):
        self._messages[message_id].update(text=text, edit_date=int(self.now().timestamp()))
        await self.deliver({"edited_message": dict(self._messages[message_id])}, wait=wait)

    async def press(self, name, button_id, *, wait=True):
        query = {"id": f"q{next(self._update_ids)}", "from": self._user(name), "chat_instance": "1"}
        if (shown := self._carrier(button_id)) and shown.user == name and shown.id in self._messages:
            query["message"] = dict(self._messages[shown.id])
        await self.deliver({"callback_query": query | {"data": button_id}}, wait=wait)

    def delete(self, message_id):
        del self._messages[message_id]

    async def deliver(self, update, *, wait=True):
        update = update | {"update_id": next(self._update_ids)}
        self.unacknowledged.append(update)
        self._changed()
        if wait:
            await self.until(lambda: update not in self.unacknowledged)

    def _user(self, name):
        user = {"id": int(self.account(name)), "is_bot": False, "first_name": name.title()}
        return user | ({"language_code": self.languages[name]} if name in self.languages else {})

    def _message(self, name, author, at=None, **fields):
        message = {
            "message_id": next(self._message_ids),
            "from": author,
            "chat": {"id": int(self.account(name)), "type": "private"},
            "date": int((at or self.now()).timestamp()),
        } | fields
        self._messages[str(message["message_id"])] = message
        return message

    def _routes(self):
        return [
            web.route("*", "/bot{token}/{method}", self._call),
            web.get("/file/bot{token}/documents/{ref}", self._download),
        ]

    async def _download(self, request):
        data = self._files.get(request.match_info["ref"])
        if request.match_info["token"] != self.token or data is None:
            return web.json_response({"ok": False, "description": "Not Found"}, status=404)
        return web.Response(body=data)

    async def _call(self, request):
        method = request.match_info["method"]
        given = {**request.query, **await request.post()}
        given = {key: json.loads(value) if key in STRUCTURED else value for key, value in given.items()}
        try:
            if request.match_info["token"] != self.token:
                raise Refusal("Unauthorized", 401)
            await self._enter(method)
            self._require(hasattr(self, f"_on_{method}"), "unknown method", method)
            if api := spec("telegram-api/api.json"):
                self._hold_to(api, api["methods"][method], given)
            return web.json_response({"ok": True, "result": await getattr(self, f"_on_{method}")(given)})
        except Refusal as refusal:
            reason = refusal.reason or "Something went wrong"
            body = {
                "ok": False,
                "error_code": refusal.status,
                "description": f"Bad Request: {reason}" if refusal.status == 400 else reason,
            }
            if refusal.status == 429:
                body["parameters"] = {"retry_after": refusal.retry_after or 1}
            return web.json_response(body, status=refusal.status)

    def _hold_to(self, api, shape, given):
        fields = {field["name"]: field for field in shape.get("fields", ())}
        for name, field in fields.items():
            self._require(name in given or not field["required"], "missing parameter", name)
        for name, value in given.items():
            self._require(name in fields, "unknown parameter", name)
            kind = fields[name]["types"][0].replace("Array of ", "")
            for inner in self._objects(value):
                self._hold_to(api, api["types"][kind], inner)

    def _objects(self, value):
        if isinstance(value, list):
            return [inner for item in value for inner in self._objects(item)]
        return [value] if isinstance(value, dict) else []

    def _reader(self, given):
        name = next((name for name in self._people if self.account(name) == given["chat_id"]), None)
        if name is None:
            raise Refusal("chat not found")
        if name in self._blocked:
            raise Refusal("Forbidden: bot was blocked by the user", 403)
        return name

    def _content(self, given):
        text = given.get("text", "")
        self._require(text.strip(), "message text is empty")
        self._require(units(text) <= 4096, "message is too long")
        for entity in given.get("entities", ()):
            self._require(0 < entity["length"] <= units(text) - entity["offset"], "entity out of range")
            self._require(entity["type"] != "text_link" or "://" in entity["url"], "wrong HTTP URL")
        return {key: given[key] for key in ("text", "entities", "reply_markup") if key in given}

    def _buttons(self, given):
        rows = given.get("reply_markup", {}).get("inline_keyboard", [])
        keys = [key for row in rows for key in row]
        self._require(len(keys) <= 100 and all(len(row) <= 8 for row in rows), "reply markup is too long")
        for key in keys:
            self._require(key["text"] and 0 < len(key["callback_data"].encode()) <= 64, "BUTTON_DATA_INVALID")
        return [ShownButton(key["callback_data"], key["text"]) for key in keys]

    def _post(self, given, content, file=None):
        name, buttons = self._reader(given), self._buttons(given)
        message = self._message(name, BOT, **content)
        silent = given.get("disable_notification", "").lower() == "true"
        text = content.get("text", "")
        self._show(name, message["message_id"], text, buttons=buttons, silent=silent, file=file, request=given)
        return message

    async def _on_getMe(self, given):
        return BOT

    async def _on_getUpdates(self, given):
        offset = int(given.get("offset", 0))
        self.unacknowledged = [update for update in self.unacknowledged if update["update_id"] >= offset]
        self._changed()
        with suppress(TimeoutError):
            await self.until(lambda: self.unacknowledged, float(given.get("timeout", 0)))
        return self.unacknowledged[:100]

    async def _on_setWebhook(self, given):
        self.webhook = given
        self._changed()
        return True

    async def _on_setMyCommands(self, given):
        self._require(len(given["commands"]) <= 100, "BOT_COMMANDS_TOO_MUCH")
        self._require(re.fullmatch("([a-z]{2})?", given.get("language_code", "")), "invalid language code")
        for row in given["commands"]:
            self._require(re.fullmatch("[a-z0-9_]{1,32}", row["command"]), "BOT_COMMAND_INVALID")
            self._require(0 < len(row["description"]) <= 256, "command description is invalid")
        menu = {row["command"]: row["description"] for row in given["commands"]}
        self.menus[given.get("language_code", "")] = menu
        return True

    async def _on_sendMessage(self, given):
        return self._post(given, self._content(given))

    async def _on_sendDocument(self, given):
        upload = given["document"]
        file = File(upload.filename, upload.file.read(), upload.content_type)
        self._require(0 < len(file.data) <= 50 * 10**6, "file must be non-empty and at most 50 MB")
        return self._post(given, {}, file)

    async def _on_editMessageText(self, given):
        name, content, buttons = self._reader(given), self._content(given), self._buttons(given)
        message = self._messages.get(given["message_id"])
        if not message or str(message["chat"]["id"]) != given["chat_id"]:
            raise Refusal("message to edit not found")
        self._require(message["from"] == BOT, "message can't be edited")
        before = {key: message.pop(key) for key in ("text", "entities", "reply_markup") if key in message}
        message.update(content)
        if before == content:
            raise Refusal("message is not modified: specified new message content is exactly the same")
        self._show(name, given["message_id"], given["text"], buttons=buttons, edit=True, request=given)
        return message

    async def _on_answerCallbackQuery(self, given):
        self.answered.append(given["callback_query_id"])
        self._changed()
        return True

    async def _on_sendMessageDraft(self, given):
        self.drafts.append(given["text"])
        return True

    async def _on_sendChatAction(self, given):
        return bool(self._reader(given))

    async def _on_getFile(self, given):
        ref = given["file_id"]
        if ref not in self._files:
            raise Refusal("invalid file_id")
        if len(self._files[ref]) > 20 * 2**20:
            raise Refusal("file is too big")
        return {"file_id": ref, "file_unique_id": ref, "file_path": f"documents/{ref}"}
