"""A scripted model behind a loopback OpenAI-compatible server."""

import asyncio
import inspect
import json

from aiohttp import web

from core.conversation.discussion import SUMMARISE
from core.memory.extraction import EXTRACT


def calls(*pairs, text=""):
    """A completion that calls tools: `calls(("create_reminder", {"text": "x"}))`."""
    tool_calls = [
        {"id": f"call{index}", "type": "function", "function": {"name": name, "arguments": json.dumps(args)}}
        for index, (name, args) in enumerate(pairs)
    ]
    return {"role": "assistant", "content": text, "tool_calls": tool_calls}


class FakeModel:
    """Answers from `script`, in order, and then with `otherwise`.

    An answer is text, a message, an HTTP status, a `web.Response`, or a function of the request that gives one.
    A request to stream is followed, with `pause` seconds between chunks, unless `streams` is off.
    """

    def __init__(self):
        self.script = []
        self.otherwise = "Okay."
        self.requests = []
        # Summaries and extraction run behind the talk, so they have a script and a record of their own.
        self.background_script = []
        self.background = []
        self.streams = True
        self.pause = 0

    async def start(self):
        app = web.Application()
        app.router.add_post("/v1/chat/completions", self._complete)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}/v1"

    async def stop(self):
        await self._runner.cleanup()

    def prompt(self, index=-1):
        return json.dumps(self.requests[index]["messages"], ensure_ascii=False)

    async def _complete(self, request):
        body = await request.json()
        behind = body["messages"][0]["content"] in (SUMMARISE, EXTRACT)
        requests, script = (self.background, self.background_script) if behind else (self.requests, self.script)
        requests.append(body)
        answer = script.pop(0) if script else "Okay." if behind else self.otherwise
        if callable(answer):
            answer = answer(body)
        if inspect.isawaitable(answer):
            answer = await answer
        if isinstance(answer, web.Response):
            return answer
        if isinstance(answer, int):
            return web.json_response({"error": {"message": "scripted"}}, status=answer, headers={"retry-after-ms": "1"})
        message = {"role": "assistant", "content": answer} if isinstance(answer, str) else answer
        if body.get("stream") and self.streams:
            return await self._stream(request, message)
        return web.json_response({"choices": [{"index": 0, "message": message}], "usage": {"total_tokens": 100}})

    async def _stream(self, request, message):
        response = web.StreamResponse(headers={"content-type": "text/event-stream"})
        await response.prepare(request)
        text = message.get("content") or ""
        deltas = [{"content": text[start : start + 12]} for start in range(0, len(text), 12)]
        for index, call in enumerate(message.get("tool_calls", ())):
            name, arguments = call["function"]["name"], call["function"]["arguments"]
            pieces = [{"name": name, "arguments": arguments[:5]}, {"arguments": arguments[5:]}]
            deltas += [{"tool_calls": [{"index": index, "function": piece}]} for piece in pieces]
        chunks = [{"choices": [{"delta": delta}]} for delta in deltas]
        chunks += [
            {"choices": [{"delta": {}, "finish_reason": "stop"}]},
            {"choices": [], "usage": {"total_tokens": 100}},
        ]
        for chunk in chunks:
            await response.write(f"data: {json.dumps(chunk)}\n\n".encode())
            await asyncio.sleep(self.pause)
        await response.write(b"data: [DONE]\n\n")
        return response
