"""`cuecard doctor`: one line for each part, with the way to mend it."""

import asyncio

from bot.commands import doctor_checks as checks
from bot.commands.connect import check_connections
from bot.commands.setup_search import check_ocr, check_search
from bot.logs import redact, start_logging
from bot.settings import Settings, load_settings
from core.ports import SetupError, Unavailable

CHECKS: dict[str, checks.Check] = {
    "Settings": checks.settings_file,
    "Data folder": checks.data_folder,
    "Database": checks.database,
    "Queue": checks.queue,
    "Telegram": checks.telegram,
    "Slack": checks.slack,
    "Chat model": checks.chat_model,
    "Embedding model": checks.embedding_model,
    "Index": checks.index,
    "Speech": checks.speech,
    "OCR": check_ocr,
    "Web search": check_search,
    "Connections": check_connections,
}

_FAILED = "FAIL"


async def _examine(check: checks.Check, settings: Settings) -> tuple[str, str]:
    try:
        return "ok", await checks.in_time(check, settings)
    except checks.NotUsed as reason:
        return "off", str(reason)
    except checks.Caution as reason:
        return "warn", str(reason)
    except (SetupError, Unavailable) as fault:
        return _FAILED, str(fault)
    except Exception as error:
        # One broken check must not hide the others, and its words might hold a secret.
        return _FAILED, f"The check itself failed ({type(error).__name__})."


def _report(part: str, state: str, detail: str) -> None:
    print(f"{state:<5} {part:<16} {detail}", flush=True)


async def _examine_all(settings: Settings) -> bool:
    well = True
    for part, check in CHECKS.items():
        state, detail = await _examine(check, settings)
        _report(part, state, redact(detail, settings.secrets()))
        well &= state != _FAILED
    return well


def doctor() -> bool:
    """Whether nothing failed."""
    try:
        settings = load_settings()
    except SetupError as fault:
        _report("Settings", _FAILED, f"{fault} The other parts are checked once this is right.")
        return False
    start_logging("error", settings.secrets())
    return asyncio.run(_examine_all(settings))
