"""What model servers demand, from their docs and public bug reports. `FakeModel` enforces one row at a time."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import pairwise

CAPS = ("max_tokens", "max_completion_tokens", "max_output_tokens")
SEALED = "gAAAA" + "x" * 30_000


@dataclass(frozen=True)
class Provider:
    rules: tuple[Callable, ...] = ()
    """Each takes a chat request, and gives a status and a message if it refuses it."""
    responses: bool = False
    """It has /responses."""
    no_route: tuple[int, str] = (404, "Not Found")
    """What it says otherwise."""
    thoughts: tuple[dict, ...] = ()
    """The deltas that come before an answer."""
    echo: dict = field(default_factory=dict)
    """What those add up to, which must come back with the calls."""
    context: int | None = None
    """It is an Ollama, and cuts a prompt of more tokens than this without a word."""


def tokens(body):
    return len(json.dumps([body["messages"], body.get("tools")], ensure_ascii=False).encode()) // 3


def cap(body):
    return next((body[name] for name in CAPS if name in body), 0)


def no_max_tokens(body):
    if "max_tokens" in body:
        return 400, "Unsupported parameter: 'max_tokens' is not supported. Use 'max_completion_tokens' instead."
    return None


def tools_or_reasoning(body):
    if "tools" in body and body.get("reasoning_effort") != "none":
        return 400, (
            "Function tools with reasoning_effort are not supported for gpt-5.6 in /v1/chat/completions. "
            "To use function tools, use /v1/responses or set reasoning_effort to 'none'."
        )
    return None


def responses_only(body):
    return 404, "This model is only supported in v1/responses and not in v1/chat/completions."


def tokens_a_minute(body):
    if (asked := tokens(body) + cap(body)) > 8000:
        return 413, f"Request too large on tokens per minute (TPM): Limit 8000, Requested {asked}, please reduce it."
    return None


def small_context(body):
    if (asked := tokens(body) + cap(body)) > 4096:
        return 400, f"This model's maximum context length is 4096 tokens. However, you requested {asked} tokens."
    return None


def short_answers(body):
    if cap(body) > 2000:
        return 400, "<400> InternalError.Algo.InvalidParameter: Range of max_tokens should be [1, 2000]"
    return None


def streams_only(body):
    if not body.get("stream"):
        return 400, "parameter.enable_thinking must be set to false for non-streaming calls"
    return None


def roles_alternate(body):
    spoken = [each for each in body["messages"] if each["role"] in ("user", "assistant") and "tool_calls" not in each]
    if spoken[0]["role"] != "user" or any(one["role"] == other["role"] for one, other in pairwise(spoken)):
        return 400, "Conversation roles must alternate user/assistant/user/assistant/..."
    return None


def short_ids(body):
    if any(len(each["tool_call_id"]) != 9 for each in body["messages"] if each["role"] == "tool"):
        return 400, "Tool call id must be a-z, A-Z, 0-9, with a length of 9."
    return None


def no_system(body):
    if body["messages"][0]["role"] == "system":
        return 400, "System role not supported"
    return None


def no_empty_text(body):
    if any(each["content"] == "" for each in body["messages"]):
        return 400, "messages: text content blocks must be non-empty"
    return None


def arrays_have_items(body):
    def bare(schema):
        if isinstance(schema, dict):
            return (schema.get("type") == "array" and not schema.get("items")) or any(map(bare, schema.values()))
        return isinstance(schema, list) and any(map(bare, schema))

    if bare(body.get("tools")):
        return 400, "GenerateContentRequest.tools[0].function_declarations[0].parameters.items: missing field."
    return None


def no_stream_options(body):
    if "stream_options" in body:
        return 422, "Extra inputs are not permitted: stream_options"
    return None


def no_reasoning_back(body):
    if any("reasoning" in each for each in body["messages"]):
        return 400, "'messages.2' : property 'reasoning' is unsupported"
    return None


def _thinks(name):
    return {"thoughts": ({name: "Let me "}, {name: "think."}), "echo": {name: "Let me think."}}


def _details(**fields):
    return {"reasoning_details": [{"type": "reasoning.text", "index": 0, **fields}]}


PROVIDERS = {
    "plain": Provider(),
    "openai": Provider((no_max_tokens, tools_or_reasoning), responses=True),
    "openai-responses-only": Provider((responses_only,), responses=True),
    "openai-behind-a-gateway": Provider((no_max_tokens, tools_or_reasoning, no_empty_text)),
    "gateway-answering-400": Provider((no_max_tokens, tools_or_reasoning), no_route=(400, "Bad request")),
    "gateway-answering-500": Provider((tools_or_reasoning,), no_route=(500, "not implemented")),
    "gemini": Provider((arrays_have_items, no_empty_text)),
    "deepseek": Provider(**_thinks("reasoning_content")),
    "dashscope": Provider((streams_only, short_answers)),
    "openrouter": Provider(
        thoughts=(_details(text="Let me "), _details(text="think."), _details(signature="Et8B")),
        echo=_details(text="Let me think.", signature="Et8B"),
    ),
    "groq-free": Provider((tokens_a_minute, no_reasoning_back), thoughts=({"reasoning": "Let me think."},)),
    "mistral": Provider((roles_alternate, short_ids, no_stream_options)),
    "gemma-template": Provider((no_system, roles_alternate)),
    "ollama": Provider(context=4096, **_thinks("reasoning")),
    "vllm": Provider((small_context,), thoughts=({"content": "Let me think."}, {"content": "</think>\n\n"})),
}
