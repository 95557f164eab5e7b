"""Translates the SDK's errors into core's, and keeps the token out of them and out of the logs."""

import logging
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from telegram import error

from core.ports import Blocked, Rejected, Unavailable

WRONG_TOKEN = "Telegram refused TELEGRAM_BOT_TOKEN. Copy it again from @BotFather."
_CONFLICT = (
    "Telegram reports a conflict (409): another program is polling with this bot token, or the bot has "
    "a webhook. Stop the other copy, delete the webhook, or set TELEGRAM_WEBHOOK_SECRET."
)
_NOT_TELEGRAMS = re.compile(r"[\w' -]+ \((\d{3})\)(?:\. Parsing|$)")
"""How the SDK words an answer that lacks the description which Telegram always gives."""


class WrongToken(Unavailable):
    """Once running, a revoked token only delays messages: they go out when it is put right."""


def _holds_no_token(record: logging.LogRecord) -> bool:
    return "/bot" not in record.getMessage()


def keep_logs_clean() -> None:
    # httpx logs every URL, which holds the token, and the SDK logs whole updates even as errors.
    logging.getLogger("httpx").addFilter(_holds_no_token)
    logging.getLogger("telegram").setLevel(logging.CRITICAL + 1)


@contextmanager
def translated(token: str) -> Iterator[None]:
    try:
        yield
    except error.TelegramError as fault:
        raise _translate(fault, fault.message.replace(token, "<token>")[:200]) from None


def _translate(fault: error.TelegramError, reason: str) -> Exception:
    if (page := _NOT_TELEGRAMS.match(reason)) and page[1] != "413":
        return Unavailable(f"A proxy or gateway answered {page[1]} in Telegram's place.")
    match fault:
        case error.RetryAfter():
            with warnings.catch_warnings(action="ignore"):  # Its type is changing; both are handled.
                wait = fault.retry_after
            seconds = wait.total_seconds() if isinstance(wait, timedelta) else wait
            return Unavailable("Telegram asked to slow down.", seconds)
        case error.InvalidToken():
            return WrongToken(WRONG_TOKEN)
        case error.Conflict():
            return Unavailable(_CONFLICT)
        case error.Forbidden() if reason.startswith("Forbidden:"):
            return Blocked(f"Telegram: {reason}")
        case error.BadRequest() if "chat not found" in reason.lower():
            return Blocked(f"Telegram: {reason}")
        case error.BadRequest() | error.ChatMigrated():
            return Rejected(f"Telegram: {reason}")
        case _ if "(413)" in reason or "too large" in reason.lower():
            return Rejected("The file is too large for Telegram.")
    # A proxy's error page can repeat the request, so only the kind of fault is told.
    return Unavailable(f"Telegram did not answer ({type(fault.__cause__ or fault).__name__}).")
