"""The Responses API, to and from the chat forms that core uses. Nothing is stored on the server."""

from collections.abc import Sequence
from typing import Any

from adapters.model.answers import Answer
from adapters.model.faults import fault_within
from adapters.model.forms import Json

REASONING = "reasoning_items"
"""The field of an assistant's message that carries its encrypted reasoning to the next round."""


def request(messages: Sequence[Json], tools: Sequence[Json]) -> Json:
    items: list[Json] = []
    for said in messages:
        if said["role"] == "tool":
            items.append({"type": "function_call_output", "call_id": said["tool_call_id"], "output": said["content"]})
            continue
        items += said.get(REASONING, ())
        if said["content"]:
            items.append({"role": said["role"], "content": said["content"]})
        items += [
            {"type": "function_call", "call_id": each["id"], **each["function"]} for each in said.get("tool_calls", ())
        ]
    # Left to itself this API makes a schema strict, and the model must then fill in every optional argument.
    functions = [{"type": "function", **tool["function"], "strict": False} for tool in tools]
    return {"input": items, "store": False} | ({"tools": functions} if tools else {})


class ResponsesAnswer(Answer):
    """Gathers one whole response, or the events of a stream."""

    def __init__(self) -> None:
        super().__init__()
        self._items: list[Json] = []

    def add(self, body: dict[str, Any]) -> None:
        kind = body.get("type")
        response = body.get("response") or body
        if kind == "error" or response.get("error"):
            raise fault_within(response.get("error") or body)
        self.begun |= bool(kind)
        if kind in ("response.output_text.delta", "response.refusal.delta"):
            self._text += body["delta"]
        elif kind == "response.output_item.done":
            self._items.append(body["item"])
        elif kind in ("response.completed", "response.incomplete") or (not kind and "output" in body):
            self._finish(response)

    def _finish(self, response: Json) -> None:
        self.begun = self.finished = True
        self._cut = response.get("status") == "incomplete"
        self._count(response.get("usage") or {})
        items = response.get("output") or self._items
        parts = [part for item in items if item["type"] == "message" for part in item["content"]]
        self._text = "".join(part.get("text") or part.get("refusal") or "" for part in parts) or self._text
        for item in items:
            if item["type"] == "function_call":
                self._add_call({"function": item}, whole=True)
            # Without its content an item is a reference to something that was not stored.
            elif item["type"] == "reasoning" and item.get("encrypted_content"):
                kept = {name: item[name] for name in ("type", "id", "encrypted_content") if name in item}
                self._echo.setdefault(REASONING, []).append(kept | {"summary": []})
