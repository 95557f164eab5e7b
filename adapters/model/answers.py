"""Reading a completion. The SDK validates nothing and providers differ, so only what is needed is taken."""

import json
import re
from typing import Any

from core.ports import Completion, ProposedCall
from core.store.columns import storable

_THINKING = re.compile(r"\A\s*<think>.*?(?:</think>\s*|\Z)", re.DOTALL)
_WRITTEN_CALL = re.compile(r"<tool_call>\s*(\{.*?\})\s*</tool_call>", re.DOTALL)


class Answer:
    """Gathers one whole body, or the chunks of a stream. Raises `ValueError` and its like on any other shape."""

    def __init__(self) -> None:
        self.begun = False
        self.finished = False
        self._text = ""
        self._reasoning: str | None = None
        self._calls: list[dict[str, Any]] = []
        self._tokens = 0

    @property
    def text(self) -> str:
        return storable(_THINKING.sub("", self._text))

    def add(self, body: dict[str, Any]) -> None:
        if body.get("error"):
            raise ValueError("an error in place of a completion")
        usage = body.get("usage") or {}
        counted = usage.get("total_tokens") or (usage.get("prompt_tokens") or 0) + (usage.get("completion_tokens") or 0)
        self._tokens = min(max(int(counted), self._tokens), 10**7)
        for choice in (body.get("choices") or [])[:1]:
            whole = choice.get("message") is not None and not choice.get("delta")
            part = choice["message"] if whole else choice.get("delta") or {}
            self.begun |= whole or "delta" in choice
            self.finished |= whole or bool(choice.get("finish_reason"))
            content = part.get("content") or part.get("refusal") or ""
            self._text += (
                "".join(each.get("text", "") for each in content) if isinstance(content, list) else str(content)
            )
            if isinstance(reasoning := part.get("reasoning_content"), str):
                self._reasoning = (self._reasoning or "") + reasoning
            for call in part.get("tool_calls") or ():
                self._add_call(call if isinstance(call, dict) else {}, whole=whole)

    def completion(self) -> Completion:
        text = self.text
        calls = [
            ProposedCall(storable(each["name"]), storable(each["arguments"]) or "{}", each["echo"])
            for each in self._calls
        ]
        if not calls and (calls := _written_calls(text)):
            text = _WRITTEN_CALL.sub("", text)
        # DeepSeek refuses a tool turn whose reasoning does not come back.
        echo = {} if self._reasoning is None else {"reasoning_content": storable(self._reasoning)}
        return Completion(text, tuple(calls), self._tokens, echo)

    def _add_call(self, piece: dict[str, Any], *, whole: bool) -> None:
        function = piece["function"] if isinstance(piece.get("function"), dict) else {}
        name, index, call_id = str(function.get("name") or ""), piece.get("index"), piece.get("id")
        call = None if whole else next((each for each in reversed(self._calls) if index in (None, each["index"])), None)
        # Some servers give every call of a stream the same index, or none.
        if call is None or (name and call["name"] and (call_id != call["id"] if call_id else index is None)):
            call = {"index": index, "id": call_id, "name": "", "arguments": "", "echo": {}}
            self._calls.append(call)
        call["name"] = call["name"] or name
        if (arguments := function.get("arguments")) is not None:
            call["arguments"] += arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)
        if "extra_content" in piece:  # Gemini's signature of its reasoning
            call["echo"] = {"extra_content": piece["extra_content"]}


def _written_calls(text: str) -> list[ProposedCall]:
    """A server with no parser for its model's calls leaves them in the text."""
    calls = []
    for written in _WRITTEN_CALL.findall(text):
        try:
            call = json.loads(written)
        except (ValueError, RecursionError):
            continue
        arguments = call.get("arguments", {})
        arguments = arguments if isinstance(arguments, str) else json.dumps(arguments)
        calls.append(ProposedCall(storable(str(call.get("name"))), storable(arguments)))
    return calls
