"""A scripted model behind a loopback OpenAI-compatible server."""

import inspect
import json

from aiohttp import web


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
    """

    def __init__(self):
        self.script = []
        self.otherwise = "Okay."
        self.requests = []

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
        self.requests.append(body)
        answer = self.script.pop(0) if self.script else self.otherwise
        if callable(answer):
            answer = answer(body)
        if inspect.isawaitable(answer):
            answer = await answer
        if isinstance(answer, web.Response):
            return answer
        if isinstance(answer, int):
            return web.json_response({"error": {"message": "scripted"}}, status=answer, headers={"retry-after-ms": "1"})
        message = {"role": "assistant", "content": answer} if isinstance(answer, str) else answer
        return web.json_response({"choices": [{"index": 0, "message": message}], "usage": {"total_tokens": 100}})
