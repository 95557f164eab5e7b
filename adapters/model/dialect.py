"""What one server takes, as learnt from its refusals. No provider or model is known by name."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from adapters.model import pictures, responses
from adapters.model.faults import Refused
from adapters.model.forms import Json, strict_messages, strict_tools
from core.llm.prompt import within
from core.llm.tool_choice import size
from core.ports import PICTURES

_CAPS = ("max_tokens", "max_completion_tokens", "max_output_tokens")
OPTIONAL = ("stream_options", "stream", "include", *_CAPS)
"""The fields that a request can do without, those least missed first."""
_ECHOES = ("reasoning_details", "reasoning_content", "reasoning")
_FEWEST_TOKENS = 256

_NO_TOOLS = re.compile(
    r"not support(?:ed)? (?:for )?(?:tools|function)|enable-auto-tool-choice|tools param requires|support tool use"
    r"|(?:tool|function).calling.{0,5} is not (?:supported|enabled)"
)
_NO_SYSTEM = re.compile(r"system (?:role|message)s? (?:is |are )?not supported|developer instruction is not enabled")
_UNKNOWN = re.compile(r"unsupported|not supported|unknown|unrecognized|not permitted|not allowed|extra.forbidden")
_WINDOW = re.compile(
    r"(?:maximum context length is|context size \(|context length of only|n_ctx\W+|\(tpm\): limit) ?(\d+)"
)


@dataclass(frozen=True)
class Dialect:
    max_tokens: int
    responses: bool | None = None
    """True where /responses is used, and False where it was needed but is not there."""
    always_streams: bool = False
    without: frozenset[str] = frozenset()
    window: int | None = None
    """The tokens that a request and its answer may take together."""
    token_bytes: float = 3
    """On the safe side for JSON and for Chinese."""

    @property
    def room(self) -> int | None:
        """Bytes for messages and tools. A quarter of the window is left for the answer."""
        return int(self.window * 0.75 * self.token_bytes) if self.window else None

    @property
    def path(self) -> str:
        return "/responses" if self.responses else "/chat/completions"

    def request(self, messages: Sequence[Json], tools: Sequence[Json], *, watched: bool) -> Json:
        tools = [] if "tools" in self.without else strict_tools(tools)
        messages, urls = pictures.split(messages)
        if self.room:
            messages = within(messages, self.room - size(tools))
        optional: Json = {"stream": True} if (watched or self.always_streams) and "stream" not in self.without else {}
        if self.responses:
            body = responses.request(strict_messages(messages), tools)
            optional |= {"max_output_tokens": self.max_tokens, "include": ["reasoning.encrypted_content"]}
        else:
            body = {"messages": strict_messages(messages, {responses.REASONING, *self.without})}
            if tools:
                body |= {"tools": tools} | ({"reasoning_effort": "none"} if self.responses is False else {})
            if optional:
                optional["stream_options"] = {"include_usage": True}
            # DeepSeek and Ollama ignore the first name, and OpenAI's reasoning models refuse the second.
            optional["max_completion_tokens" if "max_tokens" in self.without else "max_tokens"] = self.max_tokens
        if urls and PICTURES in self.without:
            pictures.say_missing(body.get("messages") or body["input"])
        elif urls:
            pictures.add(body.get("messages") or body["input"], urls, responses=bool(self.responses))
        return body | {name: value for name, value in optional.items() if name not in self.without}

    def after(self, refusal: Refused, sent: Json, taken: Collection[str]) -> "Dialect | None":
        """What the refusal asks for, if it says. `taken` holds the fields that this server has accepted before."""
        words = refusal.body.lower()
        named = set(re.findall(r"[a-z_]+", words))
        if pictures.are_in(sent) and pictures.REFUSAL.search(words):
            return self.lacking(PICTURES)
        if self.responses and refusal.status in (403, 404, 405, 500, 501) and "input" not in taken:
            return replace(self, responses=False)
        if self.responses is None and ("/responses" in words or named & {"reasoning_effort"}):
            return replace(self, responses=True)
        if smaller := self._smaller(refusal.status, words, named):
            return smaller
        if "tools" in sent and _NO_TOOLS.search(words):
            return self.lacking("tools")
        if "system" not in self.without and _NO_SYSTEM.search(words):
            return self.lacking("system")
        if "stream" not in sent and named & {"stream", "streaming"} and "stream" not in self.without:
            return replace(self, always_streams=True)
        echoed = {name for said in sent.get("messages", ()) for name in said} if _UNKNOWN.search(words) else set()
        fields = (name for name in (*OPTIONAL, *_ECHOES) if name in echoed or name in sent)
        field = next((name for name in fields if name in named), None)
        return self.lacking(field) if field else None

    def plainer(self, sent: Json, taken: Collection[str]) -> "Dialect | None":
        """For a server that keeps refusing and does not say why."""
        if pictures.are_in(sent):
            return self.lacking(PICTURES)
        field = next((name for name in OPTIONAL if name in sent), None)
        if field:
            return self.lacking(*_CAPS) if field in _CAPS else self.lacking(field)
        if self.responses and "input" not in taken:
            return replace(self, responses=False, without=self.without.difference(OPTIONAL))
        return None

    def lacking(self, *fields: str) -> "Dialect":
        return replace(self, without=self.without | set(fields))

    def _smaller(self, status: int, words: str, named: set[str]) -> "Dialect | None":
        if (found := _WINDOW.search(words)) and (window := int(found[1])) >= 4 * _FEWEST_TOKENS:
            if window != self.window or self.max_tokens > window // 4:
                return replace(self, window=window, max_tokens=min(self.max_tokens, window // 4))
            return replace(self, token_bytes=self.token_bytes * 0.7) if self.token_bytes > 1.5 else None
        if named.intersection(_CAPS) and "unsupported" not in named:
            numbers = map(int, re.findall(r"(?<![\w.-])\d{3,6}(?![\w-])", words))
            if allowed := [each for each in numbers if _FEWEST_TOKENS <= each < self.max_tokens and each != status]:
                return replace(self, max_tokens=max(allowed))
        if status == 413 and self.max_tokens >= 4 * _FEWEST_TOKENS:
            return replace(self, max_tokens=self.max_tokens // 4)
        return None
