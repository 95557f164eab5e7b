"""A scripted model behind a loopback OpenAI-compatible server."""

import asyncio
import inspect
import json

from aiohttp import web

from core.conversation.discussion import SUMMARISE
from core.memory.jobs import EXTRACT
from tests.fakes import responses
from tests.fakes.providers import PROVIDERS, tokens


def calls(*pairs, text=""):
    """A completion that calls tools: `calls(("create_reminder", {"text": "x"}))`."""
    tool_calls = [
        {"id": f"call{index}", "type": "function", "function": {"name": name, "arguments": json.dumps(args)}}
        for index, (name, args) in enumerate(pairs)
    ]
    return {"role": "assistant", "content": text, "tool_calls": tool_calls}


def refusal(status, words, **more):
    return web.json_response({"error": {"message": words, **more}}, status=status, headers={"retry-after-ms": "1"})


class FakeModel:
    """Answers from `script`, in order, and then with `otherwise`.

    An answer is text, a message, an HTTP status, a `web.Response`, or a function of the request that gives one.
    A request to stream is followed, with `pause` seconds between chunks, unless `streams` is off.
    What `provider` refuses is kept in `refused`, and what it cuts in `cut`. Neither uses up the script.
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
        self.provider = PROVIDERS["plain"]
        self.refused = []
        self.cut = []

    async def start(self):
        app = web.Application()
        app.router.add_post("/v1/chat/completions", self._complete)
        app.router.add_post("/v1/responses", self._respond)
        app.router.add_get("/api/ps", self._loaded)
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
        for rule in (*self.provider.rules, self._wants_echo):
            if refused := rule(body):
                self.refused.append(refused)
                return refusal(*refused)
        if self.provider.context and tokens(body) > self.provider.context:
            self.cut.append(body)
            message = {"content": "I only saw the end of that."}
        elif isinstance(message := await self._answer(body), web.Response):
            return message
        mark = {"system_fingerprint": "fp_ollama"} if self.provider.context else {}
        end = {"finish_reason": message.get("finish_reason", "stop")}
        if body.get("stream") and self.streams:
            deltas = [*self.provider.thoughts, *({"content": piece} for piece in _pieces(message))]
            for index, call in enumerate(message.get("tool_calls", ())):
                name, arguments = call["function"]["name"], call["function"]["arguments"]
                pieces = [{"name": name, "arguments": arguments[:5]}, {"arguments": arguments[5:]}]
                deltas += [{"tool_calls": [{"index": index, "function": piece}]} for piece in pieces]
            chunks = [{"choices": [{"delta": delta}]} | mark for delta in deltas]
            chunks += [{"choices": [{"delta": {}} | end]}, {"choices": [], "usage": {"total_tokens": 100}}]
            return await self._stream(request, chunks, b"data: [DONE]\n\n")
        if thought := "".join(each.get("content", "") for each in self.provider.thoughts):
            message = message | {"content": thought + message["content"]}
        choice = {"index": 0, "message": message | self.provider.echo} | end
        return web.json_response({"choices": [choice], "usage": {"total_tokens": 100}} | mark)

    async def _respond(self, request):
        if not self.provider.responses:
            return refusal(*self.provider.no_route)
        body = await request.json()
        if words := responses.refusal(body):
            self.refused.append((400, words))
            return refusal(400, words)
        if isinstance(message := await self._answer(responses.as_chat(body)), web.Response):
            return message
        response = responses.whole(body, message)
        if body.get("stream"):
            return await self._stream(request, responses.events(response, _pieces(message)))
        return web.json_response(response)

    async def _loaded(self, request):
        if not self.provider.context:
            raise web.HTTPNotFound
        loaded = {"other:latest": 131_072, "scripted:latest": self.provider.context}
        return web.json_response({"models": [{"name": name, "context_length": each} for name, each in loaded.items()]})

    def _wants_echo(self, body):
        for name, value in self.provider.echo.items():
            if any(each.get(name) != value for each in body["messages"] if "tool_calls" in each):
                return 400, f"The {name} of a tool turn must be passed back as it was sent."
        return None

    async def _answer(self, body):
        behind = body["messages"][0]["content"].startswith((SUMMARISE, EXTRACT))
        requests, script = (self.background, self.background_script) if behind else (self.requests, self.script)
        requests.append(body)
        answer = script.pop(0) if script else "Okay." if behind else self.otherwise
        if callable(answer):
            answer = answer(body)
        if inspect.isawaitable(answer):
            answer = await answer
        if isinstance(answer, int):
            return refusal(answer, "scripted")
        return {"role": "assistant", "content": answer} if isinstance(answer, str) else answer

    async def _stream(self, request, chunks, end=b""):
        response = web.StreamResponse(headers={"content-type": "text/event-stream"})
        await response.prepare(request)
        for chunk in chunks:
            event = f"event: {chunk['type']}\n" if "type" in chunk else ""
            await response.write(f"{event}data: {json.dumps(chunk)}\n\n".encode())
            await asyncio.sleep(self.pause)
        await response.write(end)
        return response


def _pieces(message):
    text = message.get("content") or ""
    return [text[start : start + 12] for start in range(0, len(text), 12)]
