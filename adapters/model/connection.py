"""One request at a time to the model's server, through the `openai` SDK."""

import asyncio
import json
import threading
from collections.abc import Callable
from typing import Any

from adapters.model.answers import Answer
from adapters.model.faults import Silent, fault
from adapters.model.forms import Json
from core.ports import Rejected, Unavailable

FIRST_SECONDS = 180.0
"""Until an answer begins. A model on a processor may load, and then read the prompt, for minutes."""
SILENCE_SECONDS = 90.0
_LONGEST_ANSWER = 8 * 2**20


class Connection:
    def __init__(self, url: str, key: str, proxy: str, *, minds_silence: bool) -> None:
        self.url, self.key, self._proxy, self._minds_silence = url, key, proxy, minds_silence
        self._client: Any = None
        self._connecting = threading.Lock()

    async def open(self) -> None:
        if self._client is None:
            await asyncio.to_thread(self._connect)

    async def close(self) -> None:
        if self._client is not None:
            await self._client.close()

    async def ask(self, path: str, request: Json, answer: Answer, on_text: Callable[[str], None] | None) -> None:
        """Fills `answer`. Raises `Unavailable` or `Rejected`."""
        import httpx2
        import openai

        def heard() -> None:
            if self._minds_silence and answer.begun:
                silence.reschedule(asyncio.get_running_loop().time() + SILENCE_SECONDS)
            if on_text and not answer.finished:
                on_text(answer.text_so_far)

        try:
            async with asyncio.timeout(FIRST_SECONDS if self._minds_silence else None) as silence:
                # The SDK's `create` would walk every message against its types, which takes tens of milliseconds.
                response = await self._client.post(path, body=request, cast_to=httpx2.Response, stream=True)
                try:
                    await _read(response, answer, heard)
                finally:
                    await response.aclose()
        except TimeoutError:
            raise Silent("the model fell silent") from None
        except openai.APIStatusError as error:
            raise fault(error.status_code, error.response.text, error.response.headers) from None
        except (openai.APIError, httpx2.HTTPError) as error:
            raise Unavailable(f"the model's server cannot be reached ({type(error).__name__})") from None
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError, OverflowError):
            raise Unavailable("the model's server sent no completion", retry_after=0.1) from None

    async def ollama_window(self, name: str) -> int | None:
        """The context with which Ollama has loaded the model. Its OpenAI routes neither tell nor change that."""
        import httpx2
        import openai

        try:
            async with asyncio.timeout(3):
                address = f"{self.url.rstrip('/').removesuffix('/v1')}/api/ps"
                loaded = (await self._client.get(address, cast_to=httpx2.Response)).json()["models"]
            names = (name.lower(), f"{name.lower()}:latest")
            return next((int(each["context_length"]) for each in loaded if each["name"].lower() in names), None)
        except (openai.APIError, httpx2.HTTPError, TimeoutError, ValueError, LookupError, TypeError, AttributeError):
            return None

    def _connect(self) -> None:
        # Importing the SDK takes most of a second, so it stays off the event loop and out of start-up.
        import openai

        with self._connecting:
            if self._client is None:
                self._client = openai.AsyncOpenAI(
                    base_url=self.url or None,
                    api_key=self.key or "none",  # Local servers need no key, but the SDK refuses an empty one.
                    timeout=openai.Timeout(None, connect=15),
                    max_retries=0,
                    http_client=openai.DefaultAsyncHttpxClient(proxy=self._proxy) if self._proxy else None,
                )


async def _read(response: Any, answer: Answer, heard: Callable[[], None]) -> None:
    """Events or one JSON body, whichever was asked for and whatever the content type says."""
    body, rest, size = [], b"", 0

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
        heard()
    take(rest)
    if not answer.begun:
        answer.add(json.loads(b"\n".join(body).decode(errors="replace")))
    if not (answer.begun and answer.finished):
        raise ValueError("cut off")
