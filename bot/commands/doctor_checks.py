"""The checks of `cuecard doctor`, which `cuecard setup` runs on its answers too.

A check returns what it found. It fails with `SetupError` or `Unavailable`, in words that say what to do.
"""

import asyncio
import os
import shutil
from collections.abc import Awaitable, Callable
from difflib import get_close_matches
from pathlib import Path

from dotenv import dotenv_values
from sqlalchemy.exc import DBAPIError

from bot import wiring
from bot.folder import open_database
from bot.presence import Use
from bot.settings import Settings, variables
from core.ports import Channel, SetupError, Unavailable
from core.store import checks
from core.store.probe import try_writing

Check = Callable[[Settings], Awaitable[str]]

_PATIENCE_SECONDS = 45
_MODEL_SECONDS = 150
"""A local model has to be loaded first."""
_DOWNLOAD_SECONDS = 20
_LOW_DISK = 500 * 2**20


class NotUsed(Exception):
    """An optional part is not set up."""


class Caution(Exception):
    """Cuecard runs, but not as well as it could."""


async def in_time(check: Check, settings: Settings) -> str:
    patience = _MODEL_SECONDS if check is chat_model else _PATIENCE_SECONDS
    try:
        async with asyncio.timeout(patience):
            return await check(settings)
    except TimeoutError:
        raise Unavailable(f"No answer in {patience} s. Check its address and its proxy.") from None


async def settings_file(settings: Settings) -> str:
    file, known = Path(".env").absolute(), variables()
    in_file = dotenv_values(file, encoding="utf-8-sig") if file.is_file() else {}
    for name in map(str.upper, [*in_file, *os.environ]):
        if name.startswith("CUECARD_") and not name.startswith("CUECARD_TEST_") and name not in known:
            hint = "".join(f" Did you mean {each}?" for each in get_close_matches(name, known, 1, 0.8))
            raise Caution(f"{name} is not a setting, and is ignored.{hint}")
    if in_file and os.name == "posix" and file.stat().st_mode & 0o077:
        raise Caution(f"Others can read your tokens. Run: chmod 600 {file}")
    return f"from {file if in_file else 'the environment'}; time zone {settings.timezone}"


async def time_zone(settings: Settings) -> str:
    return settings.timezone


async def data_folder(settings: Settings) -> str:
    try:
        settings.data.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise SetupError(
            f"Cannot write in {settings.data} ({error.strerror}). Set CUECARD_DATA to a folder of your own."
        ) from None
    checks.try_the_disk(settings.data)
    free = shutil.disk_usage(settings.data).free
    if free < _LOW_DISK:
        raise Caution(f"Only {free // 2**20} MiB is free in {settings.data}. Make room, or move CUECARD_DATA.")
    return f"{settings.data}, {free / 2**30:.1f} GiB free"


async def database(settings: Settings) -> str:
    with open_database(settings, Use.BESIDE) as db:
        await try_writing(db)
        if not db.sqlite:
            return db.engine.dialect.name
        try:
            verdict = await db.read(lambda db: db.connection().exec_driver_sql("PRAGMA quick_check").scalar())
        except DBAPIError:
            verdict = None
        if verdict != "ok":
            raise checks.damaged(db.engine.url.database)
        return "SQLite, intact"


async def queue(settings: Settings) -> str:
    jobs = wiring.make_queue(settings)
    try:
        await jobs.ping()
    except Unavailable as error:
        raise Unavailable(f"{error}. Start it, correct CUECARD_REDIS_URL, or unset that to do without.") from None
    finally:
        await jobs.close()
    return "Redis" if settings.redis_url else "in this process"


async def _connected(channel: Channel | None) -> str:
    if channel is None:
        raise NotUsed("`cuecard setup` adds it")
    try:
        # With no commands, so that the menu of a running bot is left as it is.
        return f"connected as {await channel.connect([])}"
    except Unavailable as error:
        proxy = f"CUECARD_{channel.name.upper()}_PROXY"
        raise Unavailable(f"{str(error).rstrip('.')}. Check the network, or set {proxy}.") from None
    finally:
        await channel.close()


async def telegram(settings: Settings) -> str:
    return await _connected(wiring.make_telegram(settings))


async def slack(settings: Settings) -> str:
    return await _connected(wiring.make_slack(settings))


async def chat_model(settings: Settings) -> str:
    model = wiring.make_model(settings)
    if model is None:
        raise NotUsed("reminders, memory and search need none; `cuecard setup` adds one")
    from adapters.model.probe import probe

    found = await probe(model)
    summary, cautions = found.summary, [found.caution]
    if second := wiring.make_fallback_model(settings):
        try:
            fallback = await probe(second)
            summary += f"; as the fallback, {fallback.summary}"
            cautions.append(fallback.caution and f"The fallback model ({second.name}): {fallback.caution}")
        except (SetupError, Unavailable) as fault:
            cautions.append(f"It answers, but the fallback model ({second.name}) does not: {fault}")
    if any(cautions):
        raise Caution(" ".join(filter(None, cautions)))
    return summary


async def embedding_model(settings: Settings) -> str:
    embedder = None if settings.index_uri == "off" else wiring.make_embedder(settings)
    if embedder is None:
        raise NotUsed("search matches words only")
    at_hand, meanwhile = embedder.is_downloaded(), "Search matches words only until it is here."
    try:
        async with asyncio.timeout(None if at_hand else _DOWNLOAD_SECONDS):
            await embedder.load()
        [vector] = await embedder.embed(["spare key"])
    except TimeoutError:
        raise Caution(
            f"Not downloaded yet; the running bot fetches it. {meanwhile} "
            "If this lasts, set CUECARD_EMBEDDING_MIRROR or CUECARD_EMBEDDING_PROXY."
        ) from None
    except Unavailable as error:
        if not at_hand:
            raise Caution(f"Not downloaded: {error}. {meanwhile}") from None
        advice = "" if settings.embedding_url else f" Delete {settings.cache / 'models'} to have it fetched anew."
        raise Unavailable(f"Not working: {error}.{advice}") from None
    finally:
        await embedder.close()
    return f"{embedder.name}, {len(vector) // 4} dimensions"


async def index(settings: Settings) -> str:
    if settings.index_uri == "off":
        raise NotUsed("search reads the database directly")
    shelves = wiring.make_index(settings)
    try:
        await shelves.open()
        await shelves.check()
    except Unavailable as error:
        raise Unavailable(
            f"Damaged or out of reach: {error}. Check CUECARD_INDEX_URI, then run `cuecard reindex`."
        ) from None
    finally:
        await shelves.close()
    return "LanceDB opens"


async def speech(settings: Settings) -> str:
    transcriber = wiring.make_speech(settings)
    if transcriber is None:
        raise NotUsed("voice notes are kept, but not transcribed; install cuecard[voice] or set CUECARD_SPEECH_URL")
    at_hand = transcriber.is_downloaded()
    try:
        async with asyncio.timeout(None if at_hand else _DOWNLOAD_SECONDS):
            await transcriber.check()
    except (TimeoutError, Unavailable) as error:
        if at_hand:
            raise Unavailable(f"Not working: {error}.") from None
        raise Caution(f"Not downloaded yet: {str(error) or 'the first voice note fetches it'}.") from None
    finally:
        await transcriber.close()
    return f"{transcriber.name} {'answers' if settings.speech_url else 'loads'}"
