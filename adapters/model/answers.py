"""Reading a completion. The SDK validates nothing and providers differ, so only what is needed is taken."""

import json
import re
from typing import Any

from adapters.model.faults import fault_within
from core.ports import Completion, ProposedCall
from core.store.columns import storable

_THINKING = re.compile(r"\A\s*<think>.*?(?:</think>\s*|\Z)", re.DOTALL)
# Some templates open the thought themselves, so only its end arrives. A tag that the answer quotes is no end.
_UNOPENED = re.compile(r"\A(?:(?!<think>).)*?(?<![`\"'])</think>\s*", re.DOTALL)
_WRITTEN_CALL = re.compile(r"<tool_call>\s*(\{.*?\})\s*</tool_call>", re.DOTALL)


class Answer:
    """Gathers one whole body, or the chunks of a stream. Raises `ValueError` and its like on any other shape."""

    def __init__(self, starts_in_thought: bool = False) -> None:
        self._starts_in_thought = starts_in_thought
        self.from_ollama = False
        self.blind = False
        self.begun = False
        self.finished = False
        self._text = ""
        self._cut = False
        self._echo: dict[str, Any] = {}
        self._calls: list[dict[str, Any]] = []
        self._tokens = 0

    @property
    def text(self) -> str:
        return storable((_UNOPENED if self.started_in_thought else _THINKING).sub("", self._text, count=1))

    @property
    def started_in_thought(self) -> bool:
        return "</think>" in self._text and _UNOPENED.match(self._text) is not None

    @property
    def text_so_far(self) -> str:
        """Nothing while a model whose last answer began with an unmarked thought may still be thinking."""
        return "" if self._starts_in_thought and "</think>" not in self._text else self.text

    def add(self, body: dict[str, Any]) -> None:
        if body.get("error"):
            raise fault_within(body["error"])
        self.from_ollama |= body.get("system_fingerprint") == "fp_ollama"
        self._count(body.get("usage") or {})
        for choice in (body.get("choices") or [])[:1]:
            whole = choice.get("message") is not None and not choice.get("delta")
            part = choice["message"] if whole else choice.get("delta") or {}
            self.begun |= whole or "delta" in choice
            self.finished |= whole or bool(choice.get("finish_reason"))
            self._cut |= choice.get("finish_reason") == "length"
            content = part.get("content") or part.get("refusal") or ""
            self._text += (
                "".join(each.get("text", "") for each in content) if isinstance(content, list) else str(content)
            )
            self._add_reasoning(part, whole=whole)
            for call in part.get("tool_calls") or ():
                self._add_call(call if isinstance(call, dict) else {}, whole=whole)

    def completion(self) -> Completion:
        text = self.text
        # A call that was cut off before its arguments would run with none.
        whole = self._calls[:-1] if self._cut and self._calls and not _ends(self._calls[-1]) else self._calls
        calls = [
            ProposedCall(storable(each["name"]), storable(each["arguments"]) or "{}", each["echo"]) for each in whole
        ]
        if not calls and (calls := _written_calls(text)):
            text = _WRITTEN_CALL.sub("", text)
        return Completion(text, tuple(calls), self._tokens, _storable(self._echo), self._cut)

    def _count(self, usage: dict[str, Any]) -> None:
        counted = usage.get("total_tokens") or (usage.get("prompt_tokens") or 0) + (usage.get("completion_tokens") or 0)
        self._tokens = min(max(int(counted), self._tokens), 10**7)

    def _add_reasoning(self, part: dict[str, Any], *, whole: bool) -> None:
        """DeepSeek, Ollama and OpenRouter each want theirs back on a tool turn, under the name that they gave it."""
        for name in ("reasoning_content", "reasoning"):
            if isinstance(part.get(name), str):
                self._echo[name] = self._echo.get(name, "") + part[name]
        for piece in part.get("reasoning_details") or ():
            blocks = self._echo.setdefault("reasoning_details", [])
            last = blocks[-1] if blocks and not whole and "data" not in piece else {}
            # A signature is over a block's whole text, which is streamed in pieces.
            if last and all(last.get(name) == piece.get(name) for name in ("type", "index")):
                for name, value in piece.items():
                    joined = name in ("text", "summary")
                    last[name] = (last.get(name) or "") + (value or "") if joined else value or last.get(name, value)
            else:
                blocks.append(dict(piece))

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


def _ends(call: dict[str, Any]) -> bool:
    return bool(call["arguments"].rstrip().endswith("}"))


def _storable(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _storable(each) for name, each in value.items()}
    if isinstance(value, list):
        return [_storable(each) for each in value]
    return storable(value) if isinstance(value, str) else value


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
