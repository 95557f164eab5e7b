"""Choosing a chat model at a terminal: a provider, its key, and one of the models that its server lists."""

import re
from dataclasses import dataclass
from typing import Protocol

from bot.settings import Settings, load_settings
from core.ports import SetupError

_MOST_SHOWN = 30
_NOT_FOR_CHAT = re.compile(r"embed|rerank|whisper|tts|transcri|dall-e|image|moderation|realtime|audio|sora|veo-", re.I)


class Ask(Protocol):
    def __call__(self, question: str, *, hidden: bool = False) -> str: ...


@dataclass(frozen=True)
class Provider:
    name: str
    url: str
    keys_at: str = ""
    """Empty where it takes no key."""


PROVIDERS = [
    Provider("OpenAI", "https://api.openai.com/v1", "platform.openai.com"),
    Provider("Anthropic", "https://api.anthropic.com/v1", "platform.claude.com"),
    Provider("Gemini", "https://generativelanguage.googleapis.com/v1beta/openai", "aistudio.google.com"),
    Provider("DeepSeek", "https://api.deepseek.com/v1", "platform.deepseek.com"),
    Provider("Qwen", "https://dashscope-intl.aliyuncs.com/compatible-mode/v1", "Alibaba Cloud Model Studio"),
    Provider("Qwen China", "https://dashscope.aliyuncs.com/compatible-mode/v1", "bailian.console.aliyun.com"),
    Provider("OpenRouter", "https://openrouter.ai/api/v1", "openrouter.ai"),
    Provider("Groq", "https://api.groq.com/openai/v1", "console.groq.com"),
    Provider("Ollama", "http://127.0.0.1:11434/v1"),
]


def choose_model(settings: Settings, ask: Ask) -> dict[str, str]:
    print("  " + "  ".join(f"{number}. {each.name}" for number, each in enumerate(PROVIDERS, 1)))
    enter = f"keeps {settings.model}" if settings.model else "skips"
    answer = ask(f"Provider's number or name, or another server's address (Enter {enter})")
    if not answer:
        return {}
    provider = _provider(answer)
    answers = {"OPENAI_BASE_URL": provider.url}
    load_settings(answers)  # Refuses a bad address before a key is asked for.
    print(f"  Address: {provider.url}")

    # A key that was given for one server must not be sent to another.
    same = provider.url == (settings.openai_base_url or PROVIDERS[0].url).rstrip("/")
    key = present = settings.openai_api_key.get_secret_value() if same else ""
    if provider.keys_at:
        enter = "keeps the present one" if present else "for none"
        key = ask(f"API key, from {provider.keys_at} (Enter {enter})", hidden=True) or present
    if not (key.isascii() and key.isprintable()):
        raise SetupError("An API key has only plain letters, digits and signs. Paste it again.")
    if key != settings.openai_api_key.get_secret_value():
        answers["OPENAI_API_KEY"] = key

    name = _pick(_listed(provider, key, settings.model_proxy), ask)
    return answers | {"CUECARD_MODEL": name} if name else {}


def _provider(answer: str) -> Provider:
    for number, provider in enumerate(PROVIDERS, 1):
        if answer.lower().rstrip("/") in (str(number), provider.name.lower(), provider.url):
            return provider
    if "://" not in answer:
        raise SetupError(f"Give a number from 1 to {len(PROVIDERS)}, a name above, or an address with http(s)://.")
    return Provider(answer, answer.rstrip("/").removesuffix("/chat/completions"), "whoever runs it")


def _listed(provider: Provider, key: str, proxy: str) -> list[str]:
    """Empty, with the reason printed, where there is no list. The model may work all the same."""
    import httpx

    headers = {"Authorization": f"Bearer {key}"} if key else {}
    if provider.name == "Anthropic":  # Its list is not among its OpenAI-compatible routes.
        headers = {"x-api-key": key, "anthropic-version": "2023-06-01"}
    try:
        response = httpx.get(f"{provider.url}/models", headers=headers, proxy=proxy or None, timeout=15)
        if response.status_code == 401:
            raise SetupError(f"{provider.name} refused the key. Get one from {provider.keys_at or 'whoever runs it'}.")
        rows = response.raise_for_status().json()["data"] or []
        rows.sort(key=lambda row: -(row.get("created") or 0))
        names = [row["id"].removeprefix("models/") for row in rows]
    except (httpx.TransportError, httpx.InvalidURL):
        cure = "Check the address and the network." if provider.keys_at else "Start it with `ollama serve`."
        print(f"  {provider.name} does not answer. {cure}")
        return []
    except (httpx.HTTPError, ValueError, LookupError, TypeError, AttributeError):
        print("  The server gives no list of its models." + ("" if "/v1" in provider.url else " Is /v1 missing?"))
        return []
    names = [name for name in names if name.isprintable() and not _NOT_FOR_CHAT.search(name)]
    if not names:
        print("  The server lists no chat model." + ("" if provider.keys_at else " Get one with `ollama pull NAME`."))
    return names


def _pick(names: list[str], ask: Ask) -> str:
    """A name that is not listed is taken too, since servers have aliases."""
    matches, last = names, ""
    while True:
        shown = matches[:_MOST_SHOWN]
        for number, name in enumerate(shown, 1):
            print(f"  {number:>3}. {name}")
        if len(matches) > len(shown):
            print(f"  and {len(matches) - len(shown)} more. Type part of a name to narrow the list.")
        answer = ask(f"Model's {'number or ' if shown else ''}name (Enter skips)")
        if answer.isdecimal() and shown:
            if 1 <= int(answer) <= len(shown):
                return shown[int(answer) - 1]
            print(f"  Give a number from 1 to {len(shown)}.")
            continue
        matches = [name for name in names if answer.lower() in name.lower()]
        if not (answer and matches) or answer in (*names, last) or f"{answer}:latest" in names:
            return answer
        print(f"  These match. To use {answer} as it is, type it again.")
        last = answer
