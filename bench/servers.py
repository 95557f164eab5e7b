"""A model and a Telegram on loopback that answer at once, so that all the time measured is the agent's."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta
from typing import Any

from aiohttp import web

ANSWER = "That depends on what you like."


@asynccontextmanager
async def listening(answer: Callable[[web.Request], Awaitable[web.Response]]) -> AsyncIterator[str]:
    app = web.Application(client_max_size=2**24)
    app.router.add_post("/{path:.*}", answer)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.01)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    try:
        yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()


class InstantModel:
    """It always says the same, except that it sets a reminder with nanobot's `cron` tool."""

    def __init__(self) -> None:
        self.requests: list[bytes] = []

    async def answer(self, request: web.Request) -> web.Response:
        self.requests.append(await request.read())
        asked = json.loads(self.requests[-1])
        last, tools = asked["messages"][-1], [each["function"]["name"] for each in asked.get("tools") or ()]
        if "cron" in tools and last["role"] == "user" and "remind me" in str(last["content"]):
            at = (datetime.now(UTC) + timedelta(days=1)).isoformat(timespec="seconds")
            return completion(self.requests, calls=[("cron", {"action": "add", "message": "call the bank", "at": at})])
        return completion(self.requests, ANSWER)


def completion(requests: list[bytes], text: str = "", calls: Sequence[tuple[str, dict[str, Any]]] = ()) -> web.Response:
    """The answer to the last of these requests, streamed if that asked for it."""
    message: dict[str, Any] = {"role": "assistant", "content": text or None}
    for index, (name, arguments) in enumerate(calls):
        function = {"name": name, "arguments": json.dumps(arguments, ensure_ascii=False)}
        call = {"index": index, "id": f"call{len(requests)}_{index}", "type": "function", "function": function}
        message.setdefault("tool_calls", []).append(call)
    choice = {"index": 0, "finish_reason": "tool_calls" if calls else "stop"}
    usage = {"prompt_tokens": len(requests[-1]) // 4, "completion_tokens": 8}
    body = {"id": "instant", "created": 0, "model": "instant", "usage": usage}
    if not json.loads(requests[-1]).get("stream"):
        return web.json_response(body | {"choices": [choice | {"message": message}]})
    event = json.dumps(body | {"choices": [choice | {"delta": message}]})
    return web.Response(text=f"data: {event}\n\ndata: [DONE]\n\n", content_type="text/event-stream")


class InstantTelegram:
    """It checks nothing, and notes when each text arrives. The strict one is in tests/fakes."""

    def __init__(self) -> None:
        self.received: list[tuple[float, int, str]] = []
        """The time, the chat and the text."""
        self.polled = asyncio.Event()
        self._updates: asyncio.Queue[dict[str, Any]] = asyncio.Queue()

    def say(self, chat: int, text: str) -> None:
        number, author = time.time_ns() // 1000, {"id": chat, "is_bot": False, "first_name": "Ann"}
        self._updates.put_nowait({"update_id": number, "message": _message(number, chat, text) | {"from": author}})

    async def answer(self, request: web.Request) -> web.Response:
        method, given = request.path.rpartition("/")[2], await request.post()
        result: Any = True
        if method == "getMe":
            result = {"id": 1, "is_bot": True, "first_name": "Cuecard", "username": "cuecard_bot"}
        elif method == "sendMessage":
            chat, text = int(str(given["chat_id"])), str(given["text"])
            self.received.append((time.time(), chat, text))
            result = _message(len(self.received), chat, text)
        elif method == "getUpdates":
            self.polled.set()
            try:
                result = [await asyncio.wait_for(self._updates.get(), float(str(given.get("timeout", 0))))]
            except TimeoutError:
                result = []
        return web.json_response({"ok": True, "result": result})


def _message(number: int, chat: int, text: str) -> dict[str, Any]:
    return {"message_id": number, "date": int(time.time()), "chat": {"id": chat, "type": "private"}, "text": text}
