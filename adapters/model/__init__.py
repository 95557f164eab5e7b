"""Any OpenAI-compatible chat endpoint, through the `openai` SDK."""

import asyncio
import json
from collections.abc import Sequence
from typing import Any

from core.ports import Completion, ProposedCall, Rejected, Unavailable
from core.store.columns import storable


class OpenAIModel:
    def __init__(self, name: str, url: str = "", key: str = "", proxy: str = "", timeout: float = 90) -> None:
        self._name = name
        # Local servers need no key, but the SDK refuses an empty one.
        self._options: dict[str, Any] = {"base_url": url or None, "api_key": key or "none", "timeout": timeout}
        self._proxy = proxy
        self._client: Any = None

    async def complete(self, messages: Sequence[dict[str, Any]], tools: Sequence[dict[str, Any]] = ()) -> Completion:
        if self._client is None:
            await asyncio.to_thread(self._connect)
        import openai

        request: dict[str, Any] = {"model": self._name, "messages": messages} | ({"tools": tools} if tools else {})
        try:
            response = await self._client.chat.completions.with_raw_response.create(**request)
        except openai.APIStatusError as error:
            # The body may repeat the prompt or the key, so only the status is kept.
            fault = Unavailable if error.status_code in (408, 409, 429) or error.status_code >= 500 else Rejected
            raise fault(f"the model's server answered {error.status_code}") from None
        except openai.APIError as error:
            raise Unavailable(f"the model's server cannot be reached ({type(error).__name__})") from None
        try:
            return _completion(json.loads(response.text))
        except (ValueError, LookupError, TypeError, AttributeError):
            raise Unavailable("the model's server sent no completion") from None

    async def close(self) -> None:
        if self._client is not None:
            await self._client.close()

    def _connect(self) -> None:
        # Importing the SDK takes most of a second, so it waits for the first call and stays off the event loop.
        import openai

        http = openai.DefaultAsyncHttpxClient(proxy=self._proxy) if self._proxy else None
        client = openai.AsyncOpenAI(**self._options, max_retries=2, http_client=http)
        _ = client.chat.completions
        self._client = self._client or client


def _completion(body: dict[str, Any]) -> Completion:
    """The SDK validates nothing, and providers differ, so take only what is needed."""
    message = body["choices"][0]["message"]
    content = message.get("content") or ""
    if isinstance(content, list):
        content = "".join(part.get("text", "") for part in content)
    calls = []
    for call in message.get("tool_calls") or ():
        function = call.get("function") or {}
        arguments = function.get("arguments") or "{}"
        text = arguments if isinstance(arguments, str) else json.dumps(arguments)
        calls.append(ProposedCall(storable(str(function.get("name"))), storable(text)))
    reasoning = message.get("reasoning_content")
    return Completion(
        storable(str(content)),
        tuple(calls),
        int((body.get("usage") or {}).get("total_tokens") or 0),
        {"reasoning_content": storable(reasoning)} if isinstance(reasoning, str) else {},
    )
