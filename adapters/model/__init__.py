"""Any OpenAI-compatible server, by chat completions or, where it needs that, by the Responses API."""

import asyncio
import logging
import math
import time
from collections.abc import Callable, Sequence
from dataclasses import replace

from adapters.model import pictures
from adapters.model.answers import Answer
from adapters.model.connection import Connection
from adapters.model.dialect import OPTIONAL, Dialect
from adapters.model.faults import Refused, Silent
from adapters.model.forms import Json
from adapters.model.responses import ResponsesAnswer
from core.llm.tool_choice import size
from core.ports import PICTURES, Completion, Unavailable

log = logging.getLogger(__name__)

_RETRIES = 2
_LONGEST_WAIT = 10
"""Seconds. A server that asks for more patience than this is reported to the person, who may try again."""
_LONGEST_CALL = 900
_MOST_FORMS = 10
_WINDOW_LASTS = 60
"""Seconds, so that an Ollama restarted with more context is soon given more."""


class OpenAIModel:
    def __init__(
        self,
        name: str,
        url: str = "",
        key: str = "",
        proxy: str = "",
        timeout: float | None = None,
        max_tokens: int = 8192,
    ) -> None:
        """With no `timeout`, a call lasts while the server keeps writing, up to a quarter of an hour."""
        self.name = name
        self.connection = Connection(url, key, proxy, minds_silence=timeout is None)
        self.dialect = Dialect(max_tokens)
        self.ollama = False
        self.why_no_tools = ""
        self._timeout = timeout or _LONGEST_CALL
        self._taken: set[str] = set()
        self._window_due = 0.0
        self._starts_in_thought = False

    @property
    def room(self) -> int | None:
        return self.dialect.room

    async def warm(self) -> None:
        await self.connection.open()

    async def complete(
        self,
        messages: Sequence[Json],
        tools: Sequence[Json] = (),
        on_text: Callable[[str], None] | None = None,
        on_retry: Callable[[], None] = lambda: None,
    ) -> Completion:
        await self.warm()
        try:
            async with asyncio.timeout(self._timeout):
                room = self.room
                answer = await self._in_any_form(messages, tools, on_text, on_retry)
                if answer.from_ollama:
                    self.ollama = True
                    if time.monotonic() >= self._window_due:
                        await self.find_window()
                    if self.room and self.room < min(size([pictures.split(messages)[0], tools]), room or math.inf):
                        # Ollama cuts a prompt without saying so, and this answer may rest on a part of it.
                        on_retry()
                        answer = await self._in_any_form(messages, tools, on_text, on_retry)
        except TimeoutError:
            raise Silent("the model took too long") from None
        self._starts_in_thought = answer.started_in_thought
        return replace(answer.completion(), blind=answer.blind)

    async def find_window(self) -> None:
        """Works once Ollama has answered, since only then is the model loaded."""
        window = await self.connection.ollama_window(self.name)
        self._window_due = time.monotonic() + _WINDOW_LASTS
        if window:
            if window != self.dialect.window:
                log.info("Ollama gives the model a context of %d tokens, and requests are fitted to it", window)
            self.ollama, self.dialect = True, replace(self.dialect, window=window, always_streams=True)

    async def close(self) -> None:
        await self.connection.close()

    async def _in_any_form(
        self,
        messages: Sequence[Json],
        tools: Sequence[Json],
        on_text: Callable[[str], None] | None,
        on_retry: Callable[[], None],
    ) -> Answer:
        dialect = known = self.dialect
        repeated, tries = False, 0
        while True:
            request = {"model": self.name} | dialect.request(messages, tools, watched=on_text is not None)
            tries += 1
            try:
                answer = await self._with_retries(dialect, request, on_text, on_retry)
            except Silent:
                # Only a stream tells a slow model from a dead one.
                if "stream" in request or "stream" in dialect.without:
                    raise
                dialect = replace(dialect, always_streams=True)
            except Refused as refusal:
                other = dialect.after(refusal, request, self._taken)
                if other is None and refusal.status in (400, 422):
                    # One refusal without a reason may be a stray, so the same request goes first.
                    other, repeated = dialect.plainer(request, self._taken) if repeated else dialect, True
                if other is None or tries >= _MOST_FORMS:
                    raise
                if "tools" in other.without - dialect.without:
                    self.why_no_tools = refusal.reason
                dialect = other
            else:
                # Only now is it known that the form was at fault, and not this one prompt.
                if dialect != known:
                    # A field that the server took before gets another chance.
                    spared = self._taken.intersection((*OPTIONAL, PICTURES)) - known.without
                    window = dialect.window or self.dialect.window
                    self.dialect = replace(dialect, without=dialect.without - spared, window=window)
                self._taken.update(request, [PICTURES] if pictures.are_in(request) else [])
                answer.blind = any(PICTURES in each for each in messages) and not pictures.are_in(request)
                return answer
            on_retry()

    async def _with_retries(
        self, dialect: Dialect, request: Json, on_text: Callable[[str], None] | None, on_retry: Callable[[], None]
    ) -> Answer:
        attempt = 0
        while True:
            answer = ResponsesAnswer() if dialect.responses else Answer(self._starts_in_thought)
            try:
                await self.connection.ask(dialect.path, request, answer, on_text)
                return answer
            except Unavailable as error:
                pause = 0.5 * 2**attempt if error.retry_after is None else error.retry_after
                if isinstance(error, Silent) or attempt == _RETRIES or pause > _LONGEST_WAIT:
                    raise
            await asyncio.sleep(pause)
            attempt += 1
            on_retry()
