"""The one place that joins adapters to core. Each adapter is imported only when it is used."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from importlib.util import find_spec
from typing import TYPE_CHECKING

from sqlmodel import SQLModel

from adapters.charts import Drawings
from adapters.formats import Files
from adapters.lazy import OnFirstUse
from adapters.mcp import McpServers
from adapters.ocr import LocalOcr
from adapters.speech import Transcriber
from adapters.weather import OpenMeteo
from adapters.web import Links
from bot.folder import open_database
from bot.presence import Use
from bot.settings import Settings
from core.agent import FEATURES, Agent
from core.calendar.ports import Calendars, HostedCalendars, Ics
from core.clock import SystemClock
from core.connections.oauth import Tokens
from core.conversation.discussion import Retention
from core.mail.ports import Mailbox
from core.material import Charts, Formats, Ocr, Speech, Web
from core.mcp.tools import Servers
from core.ports import Channel, Clock, Model, Queue, SetupError
from core.runtime.registry import Registry
from core.search.finder import Search
from core.search.ports import Embedder, Index
from core.search.score import Weights
from core.tasks import Budget, Budgets
from core.tools import Runtime
from core.weather.ports import Weather
from core.web.ports import WebSearch
from core.workspace.ports import Apis, Sql
from core.workspace.tools.scripts import Processes

if TYPE_CHECKING:
    from adapters.model import OpenAIModel

_MODULE_PORTS: dict[object, str] = {
    Mailbox: "adapters.mail",
    Ics: "adapters.calendar.ics",
    Calendars: "adapters.calendar.remote",
    HostedCalendars: "adapters.calendar.hosted",
    Tokens: "adapters.oauth",
}
_MODULE_PORTS |= {Sql: "adapters.sql", Apis: "adapters.api", Processes: "adapters.processes"}


@asynccontextmanager
async def open_agent(
    settings: Settings, use: Use, clock: Clock | None = None, *, one_shot: bool = False
) -> AsyncIterator[Agent]:
    """A `one_shot` process does no background work, so it waits for what it needs instead."""
    async with AsyncExitStack() as stack:
        runtime = Runtime(
            stack.enter_context(open_database(settings, use, SQLModel.metadata)),
            clock or SystemClock(),
            Registry(FEATURES),
            settings.data,
            timezone=settings.timezone,
            allowed=frozenset(filter(None, settings.allow.split(","))),
            model=_with_fallback(settings, make_model(settings), clock),
            max_model_calls=settings.max_model_calls,
            public_url=settings.public_url or (settings.http and f"http://{settings.http}"),
        )
        if runtime.model:
            stack.push_async_callback(runtime.model.close)
        runtime.services.provide(Budgets)(
            Budgets(
                task=Budget(settings.task_steps, settings.task_tokens, settings.task_minutes * 60),
                day=Budget(settings.daily_steps, settings.daily_tokens, settings.daily_minutes * 60),
            )
        )
        runtime.services.provide(Search)(search := make_search(settings, runtime, one_shot))
        stack.push_async_callback(search.close)
        _add_material(settings, runtime, stack)
        runtime.services |= {port: OnFirstUse(module) for port, module in _MODULE_PORTS.items()}
        runtime.services.provide(Servers)(servers := McpServers())
        stack.push_async_callback(servers.close)
        runtime.services.provide(Retention)(Retention(settings.retention_days))
        agent = Agent(runtime)
        stack.push_async_callback(agent.close)
        yield agent


def _add_material(settings: Settings, runtime: Runtime, stack: AsyncExitStack) -> None:
    """These adapters are thin, and load their libraries at the first file, link, chart or recording."""
    runtime.services.provide(Formats)(files := Files())
    stack.push_async_callback(files.close)
    runtime.services.provide(Web)(
        Links([each for each in settings.fetch_allow.split(",") if each], settings.fetch_proxy)
    )
    runtime.services.provide(Charts)(Drawings())
    if speech := make_speech(settings):
        runtime.services.provide(Speech)(speech)
        stack.push_async_callback(speech.close)
    if ocr := make_ocr(settings):
        runtime.services.provide(Ocr)(ocr)
        stack.push_async_callback(ocr.close)
    if web_search := make_web_search(settings):
        runtime.services.provide(WebSearch)(web_search)
    if settings.weather == "on":
        weather = OpenMeteo(settings.weather_url, settings.geocoding_url, settings.weather_proxy)
        runtime.services.provide(Weather)(weather)


def make_ocr(settings: Settings) -> LocalOcr | None:
    return LocalOcr() if settings.ocr == "on" and find_spec("rapidocr") and find_spec("onnxruntime") else None


def make_web_search(settings: Settings) -> WebSearch | None:
    service, url, proxy = settings.search_with, settings.search_url, settings.search_proxy
    key = settings.search_key.get_secret_value()
    if service == "off":
        if key and not settings.search_service:
            raise SetupError("CUECARD_SEARCH_KEY needs CUECARD_SEARCH_SERVICE, which is brave or tavily.")
        return None
    from adapters import websearch

    if service == "duckduckgo":
        return websearch.Keyless(url, proxy)
    if service == "searxng":
        if not url:
            raise SetupError("SearXNG needs its address in CUECARD_SEARCH_URL.")
        return websearch.Searxng(url, proxy)
    if not (key and key.isascii() and key.isprintable()):
        raise SetupError(f"{service.title()} needs its key in CUECARD_SEARCH_KEY, in plain letters, digits and signs.")
    return (websearch.Brave if service == "brave" else websearch.Tavily)(key, url, proxy)


def make_speech(settings: Settings) -> Transcriber | None:
    model = settings.speech_model
    if model == "off":
        return None
    if settings.speech_url:
        from adapters.speech.remote import RemoteWhisper

        key = settings.speech_key.get_secret_value()
        return RemoteWhisper(settings.speech_url, model, key=key, proxy=settings.speech_proxy)
    if not find_spec("av"):
        return None
    from adapters.speech.local import LocalWhisper

    proxy = settings.speech_proxy or settings.embedding_proxy
    return LocalWhisper(model, settings.cache, mirror=settings.embedding_mirror, proxy=proxy)


def _with_fallback(settings: Settings, first: Model | None, clock: Clock | None) -> Model | None:
    second = make_fallback_model(settings)
    if first is None or second is None:
        return first or second
    from adapters.model.fallback import WithFallback

    return WithFallback(first, second, lambda: clock.now().timestamp()) if clock else WithFallback(first, second)


def make_fallback_model(settings: Settings) -> "OpenAIModel | None":
    url, key = settings.fallback_base_url or settings.openai_base_url, settings.fallback_api_key
    # The first model's key never goes to another address.
    if not key.get_secret_value() and url.rstrip("/") == settings.openai_base_url.rstrip("/"):
        key = settings.openai_api_key
    changed = {"model": settings.fallback_model, "openai_base_url": url, "openai_api_key": key}
    return make_model(settings.model_copy(update=changed))


def make_model(settings: Settings) -> "OpenAIModel | None":
    if not settings.model:
        return None
    from adapters.model import OpenAIModel

    key = settings.openai_api_key.get_secret_value()
    return OpenAIModel(
        settings.model,
        settings.openai_base_url,
        key,
        settings.model_proxy,
        settings.model_timeout,
        settings.model_max_tokens,
    )


def make_search(settings: Settings, runtime: Runtime, one_shot: bool) -> Search:
    weights = Weights(settings.weight_relevance, settings.weight_recency, settings.weight_importance)
    if settings.index_uri == "off":
        return Search(runtime.db, clock=runtime.clock, weights=weights)
    index, embedder = make_index(settings), make_embedder(settings)
    return Search(runtime.db, index, embedder, patient=one_shot, clock=runtime.clock, weights=weights)


def make_index(settings: Settings) -> Index:
    from adapters.lancedb.index import LanceIndex

    return LanceIndex(settings.index_uri or str(settings.data / "index"))


def make_embedder(settings: Settings) -> Embedder | None:
    model, proxy = settings.embedding_model, settings.embedding_proxy
    if model == "off":
        return None
    if settings.embedding_url:
        from adapters.embeddings.remote import RemoteEmbedder

        if not model:
            raise SetupError("CUECARD_EMBEDDING_URL needs the model's name in CUECARD_EMBEDDING_MODEL.")
        key = settings.embedding_key.get_secret_value()
        return RemoteEmbedder(settings.embedding_url, model, key=key, proxy=proxy)
    from adapters.embeddings.local import DEFAULT_MODEL, LocalEmbedder

    return LocalEmbedder(model or DEFAULT_MODEL, cache=settings.cache, mirror=settings.embedding_mirror, proxy=proxy)


def make_queue(settings: Settings) -> Queue:
    from adapters.arq import ArqQueue

    return ArqQueue(settings.redis_url.get_secret_value())


def make_channels(settings: Settings) -> list[Channel]:
    return [channel for make in (make_telegram, make_slack) if (channel := make(settings))]


def make_telegram(settings: Settings) -> Channel | None:
    if not (token := settings.telegram_bot_token.get_secret_value()):
        return None
    if secret := settings.telegram_webhook_secret.get_secret_value():
        from adapters.telegram.webhook import TelegramWebhook

        url, proxy = settings.telegram_url, settings.telegram_proxy
        return TelegramWebhook(token, url, proxy, secret=secret, public_url=settings.public_url)
    from adapters.telegram import TelegramChannel

    return TelegramChannel(token, settings.telegram_url, settings.telegram_proxy)


def make_slack(settings: Settings) -> Channel | None:
    bot, app = settings.slack_bot_token.get_secret_value(), settings.slack_app_token.get_secret_value()
    if bot and not app and (secret := settings.slack_signing_secret.get_secret_value()):
        from adapters.slack.events import SlackEvents

        return SlackEvents(bot, settings.slack_url, settings.slack_proxy, signing_secret=secret)
    if bool(bot) != bool(app):
        raise SetupError("Slack needs both SLACK_BOT_TOKEN (xoxb-…) and SLACK_APP_TOKEN (xapp-…).")
    if not bot:
        return None
    from adapters.slack import SlackChannel

    return SlackChannel(bot, app, settings.slack_url, settings.slack_proxy)
