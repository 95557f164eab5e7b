"""Any OpenAI-compatible chat endpoint, through the `openai` SDK."""

import asyncio
import json
import re
import threading
from collections.abc import Callable, Sequence
from typing import Any

from adapters.model.answers import Answer
from core.ports import Completion, Rejected, Unavailable

_RETRIES = 2
_LONGEST_WAIT = 10
"""Seconds. A server that asks for more patience than this is reported to the person, who may try again."""
_LONGEST_ANSWER = 8 * 2**20
_NO_TOOLS = re.compile(r"not support(?:ed)? (?:for )?(?:tools|function)|enable-auto-tool-choice|tools param requires")


class _Refused(Rejected):
    """The server did not like something in the request. Its words may repeat the prompt, so they are never logged."""

    def __init__(self, status: int, words: str) -> None:
        super().__init__(f"the model's server answered {status}")
        self.words = words


class OpenAIModel:
    def __init__(
        self, name: str, url: str = "", key: str = "", proxy: str = "", timeout: float = 90, max_tokens: int = 8192
    ) -> None:
        self._name = name
        # Local servers need no key, but the SDK refuses an empty one.
        self._options: dict[str, Any] = {"base_url": url or None, "api_key": key or "none", "timeout": timeout}
        self._proxy = proxy
        self._timeout = timeout
        self._max_tokens = max_tokens
        self._client: Any = None
        self._connecting = threading.Lock()
        self._refused: frozenset[str] = frozenset()
        """The optional fields that this server does not take."""

    async def warm(self) -> None:
        if self._client is None:
            await asyncio.to_thread(self._connect)

    async def complete(
        self,
        messages: Sequence[dict[str, Any]],
        tools: Sequence[dict[str, Any]] = (),
        on_text: Callable[[str], None] | None = None,
        on_retry: Callable[[], None] = lambda: None,
    ) -> Completion:
        await self.warm()
        refused = self._refused
        try:
            # The SDK's timeout starts anew with every byte, so a server that trickles would never reach it.
            async with asyncio.timeout(self._timeout):
                while True:
                    optional = self._optional(refused, streaming=on_text is not None)
                    offered = {"tools": tools} if tools and "tools" not in refused else {}
                    request = {"model": self._name, "messages": messages} | offered | optional
                    try:
                        completion = await self._with_patience(request, on_text, on_retry)
                    except _Refused as refusal:
                        if not (suspects := _suspects(refusal.words, list(optional), bool(offered))):
                            raise
                        refused |= suspects
                        on_retry()
                    else:
                        # Only now is it known that the fields were at fault, and not this one prompt.
                        self._refused |= refused
                        return completion
        except TimeoutError:
            raise Unavailable("the model took too long") from None

    async def close(self) -> None:
        if self._client is not None:
            await self._client.close()

    def _optional(self, refused: frozenset[str], *, streaming: bool) -> dict[str, Any]:
        # DeepSeek and Ollama ignore the second name, and OpenAI's reasoning models refuse the first.
        fields: dict[str, Any] = {
            "max_completion_tokens" if "max_tokens" in refused else "max_tokens": self._max_tokens
        }
        if streaming and "stream" not in refused:
            fields |= {"stream_options": {"include_usage": True}, "stream": True}
        return {name: value for name, value in fields.items() if name not in refused}

    async def _with_patience(
        self, request: dict[str, Any], on_text: Callable[[str], None] | None, on_retry: Callable[[], None]
    ) -> Completion:
        for attempt in range(_RETRIES):
            try:
                return await self._send(request, on_text)
            except Unavailable as error:
                pause = 0.5 * 2**attempt if error.retry_after is None else error.retry_after
                if pause > _LONGEST_WAIT:
                    raise
                await asyncio.sleep(pause)
                on_retry()
        return await self._send(request, on_text)

    async def _send(self, request: dict[str, Any], on_text: Callable[[str], None] | None) -> Completion:
        import httpx2
        import openai

        try:
            # `chat.completions.create` would walk every message against its types, which takes tens of milliseconds.
            response = await self._client.post("/chat/completions", body=request, cast_to=httpx2.Response, stream=True)
            try:
                return await _read(response, on_text)
            finally:
                await response.aclose()
        except openai.APIStatusError as error:
            raise _fault(error.status_code, error.response) from None
        except (openai.APIError, httpx2.HTTPError) as error:
            raise Unavailable(f"the model's server cannot be reached ({type(error).__name__})") from None
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError, OverflowError):
            raise Unavailable("the model's server sent no completion", retry_after=0.1) from None

    def _connect(self) -> None:
        # Importing the SDK takes most of a second, so it stays off the event loop and out of start-up.
        import openai

        with self._connecting:
            if self._client is None:
                http = openai.DefaultAsyncHttpxClient(proxy=self._proxy) if self._proxy else None
                self._client = openai.AsyncOpenAI(**self._options, max_retries=0, http_client=http)


async def _read(response: Any, on_text: Callable[[str], None] | None) -> Completion:
    """Events or one JSON body, whichever was asked for and whatever the content type says."""
    answer, body, rest, size = Answer(), [], b"", 0

    def take(line: bytes) -> None:
        if not line.startswith(b"data:"):
            body.append(line)
        elif (data := line[5:].strip()) == b"[DONE]":
            answer.finished = True
        elif data:
            answer.add(json.loads(data.decode(errors="replace")))

    async for chunk in response.aiter_bytes():
        if (size := size + len(chunk)) > _LONGEST_ANSWER:
            raise Rejected("the model's answer has no end")
        *lines, rest = (rest + chunk).split(b"\n")
        for line in lines:
            take(line)
        if on_text and not answer.finished:
            on_text(answer.text)
    take(rest)
    if not answer.begun:
        answer.add(json.loads(b"\n".join(body).decode(errors="replace")))
    if not (answer.begun and answer.finished):
        raise ValueError("cut off")
    return answer.completion()


def _fault(status: int, response: Any) -> Exception:
    if status in (400, 422):
        return _Refused(status, response.text[:2000].lower())
    if status not in (408, 409, 429) and status < 500:
        return Rejected(f"the model's server answered {status}")
    wait = None
    for header, unit in (("retry-after", 1), ("retry-after-ms", 0.001)):
        if re.fullmatch(r"[0-9]{1,9}(?:\.[0-9]+)?", value := response.headers.get(header, "")):
            wait = float(value) * unit
    return Unavailable(f"the model's server answered {status}", wait)


def _suspects(words: str, optional: list[str], has_tools: bool) -> set[str]:
    """The fields to go without next: the one that the server named, or else all that we can spare."""
    if named := next((name for name in optional if name in words), None):
        return {named}
    if has_tools and _NO_TOOLS.search(words):
        return {"tools"}
    return {*optional, "max_completion_tokens"} if optional else set()
