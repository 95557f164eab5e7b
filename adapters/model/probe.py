"""Trying a model as a real turn does, streamed and with a tool, for `cuecard setup` and `cuecard doctor`."""

from dataclasses import dataclass

from adapters.model import OpenAIModel
from adapters.model.faults import Limited, Said, Silent, Unpaid, WrongKey, WrongName
from adapters.model.forms import Json
from core.llm import rounds
from core.ports import Rejected, SetupError, Unavailable
from core.tools import Call, Result

_ENOUGH_TOKENS = 16_384
_LONGEST_REASON = 400

_TALK: list[Json] = [
    {"role": "system", "content": "You are a personal agent. Act through tools, and answer briefly."},
    {"role": "user", "content": "What time is it in Paris? Use the tool."},
]
_TOOL: Json = {
    "type": "function",
    "function": {
        "name": "get_time",
        "description": "The time in a city.",
        "parameters": {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]},
    },
}


@dataclass(frozen=True)
class Finding:
    summary: str
    caution: str = ""
    """Set where the model answers but will serve badly: why, and what to do."""


async def probe(model: OpenAIModel) -> Finding:
    """Closes the model. Raises `SetupError` or `Unavailable` with the server's own reason and the cure."""
    try:
        first = await model.complete(_TALK, [_TOOL], lambda text: None)
        if first.calls:
            # Several servers take the first request and refuse the one that brings the result back.
            ids = [f"probe{index}" for index in range(len(first.calls))]
            made = [rounds.CallResult(each, Call("get_time", {"city": "Paris"}), Result(data="14:05")) for each in ids]
            await model.complete([*_TALK, *rounds.exchange(first, ids, made)], [_TOOL], lambda text: None)
        if not model.ollama and model.connection.url.startswith("http://"):
            await model.find_window()
    except Rejected as error:
        raise SetupError(f"Refused: {_explained(model, error)}") from None
    except Unavailable as error:
        raise Unavailable(f"No reply: {_explained(model, error)}") from None
    finally:
        await model.close()
    summary = f"{model.name} answers"
    summary += " and calls tools" if first.calls else ", but did not call the test tool (`cuecard eval` tries harder)"
    if model.dialect.responses is not None:
        summary += ", by the Responses API" if model.dialect.responses else ", with reasoning off (no /responses here)"
    return Finding(summary, " ".join(_cautions(model, spent=first.cut and not (first.text or first.calls))))


def _cautions(model: OpenAIModel, *, spent: bool) -> list[str]:
    found, window = [], model.dialect.window
    if "tools" in model.dialect.without:
        found.append(
            f"{model.name} can talk but not act, as the server takes no tools{_quoted(model, model.why_no_tools)}. "
            "Set CUECARD_MODEL to a model with tools, or turn them on in the server."
        )
    if spent:
        found.append(f"{model.name} used all its tokens before it answered. Raise CUECARD_MODEL_MAX_TOKENS.")
    if window and window < _ENOUGH_TOKENS:
        cure = (
            f"Set OLLAMA_CONTEXT_LENGTH={_ENOUGH_TOKENS} where `ollama serve` runs, and restart it."
            if model.ollama
            else f"Choose a plan or a context of {_ENOUGH_TOKENS:,} tokens or more."
        )
        found.append(
            f"{model.name} answers, but {'Ollama' if model.ollama else 'the server'} gives it a context of {window:,} "
            f"tokens, so it is shown less of the talk and of what it reads. {cure}"
        )
    elif model.ollama and not window and "cloud" not in model.name and "ollama.com" not in model.connection.url:
        found.append(
            f"{model.name} answers, but Ollama does not tell its context, and cuts what does not fit. "
            f"See that OLLAMA_CONTEXT_LENGTH is {_ENOUGH_TOKENS} or more where `ollama serve` runs."
        )
    return found


def _quoted(model: OpenAIModel, reason: str) -> str:
    # A placeholder such as "ollama" is no secret, and is a word that the reason may need.
    if len(model.connection.key) >= 8:
        reason = reason.replace(model.connection.key, "[key]")
    return f' ("{reason[:_LONGEST_REASON]}")' if reason else ""


def _explained(model: OpenAIModel, error: Exception) -> str:
    return f"{error}{_quoted(model, error.reason if isinstance(error, Said) else '')}. {_cure(model, error)}"


def _cure(model: OpenAIModel, error: Exception) -> str:
    match error:
        case Unpaid():
            return "Add credit to the account that OPENAI_API_KEY belongs to."
        case WrongKey():
            return "Set OPENAI_API_KEY to a key for the server in OPENAI_BASE_URL."
        case WrongName():
            pull = f" On Ollama, run: ollama pull {model.name}" if model.connection.url.startswith("http://") else ""
            return f"Set CUECARD_MODEL to a model that this server has.{pull}"
        case Limited():
            return "Wait a minute and try again, or raise the plan's limit."
        case Silent():
            return "A local model may still be loading: try again. If CUECARD_MODEL_TIMEOUT is set, raise it."
        case Said(status=403):
            return "Check that OPENAI_API_KEY may use this model. Where a region is barred, set CUECARD_MODEL_PROXY."
        case Said(status=404 | 405):
            return "Check CUECARD_MODEL, and OPENAI_BASE_URL, which usually ends in /v1."
        case Said() if isinstance(error, Unavailable):
            return "The fault is the server's: see its log or status page, and try again."
        case Rejected():
            return "Check OPENAI_API_KEY, CUECARD_MODEL and OPENAI_BASE_URL."
    return "Check that the server runs and that OPENAI_BASE_URL is right, or set CUECARD_MODEL_PROXY."
