"""Logs go to standard error, and hold neither a token nor anyone's text."""

import logging
import re
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

_OURS = ("adapters", "bot", "core")
_PASSWORD_IN_URL = re.compile(r"(?<=://)[^/\s@]+@")


class _Discreet(logging.Formatter):
    def __init__(self, secrets: Sequence[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")
        self._secrets = secrets

    def formatException(self, ei: Any) -> str:
        # An exception's message may quote the text that caused it; its type and place do not.
        return "".join(traceback.format_tb(ei[2])) + (ei[0].__qualname__ if ei[0] else "")

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None
        if not record.name.startswith(_OURS):
            # Libraries log whole payloads, so only the fact that one complained is kept.
            record.msg, record.args = f"{record.name} reported a problem at {record.module}:{record.lineno}", ()
        return redact(super().format(record), self._secrets)


class _OnceInAWhile(logging.Filter):
    """Drops repeats of a log line, since an outage makes every loop log on every round."""

    def __init__(self) -> None:
        super().__init__()
        self._said: dict[str, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno != logging.WARNING:
            return True
        self._said = {line: at for line, at in self._said.items() if abs(record.created - at) < 30}
        return self._said.setdefault(record.getMessage(), record.created) == record.created


def redact(line: str, secrets: Sequence[str]) -> str:
    for secret in secrets:
        line = line.replace(secret, "[secret]")
    return _PASSWORD_IN_URL.sub("…@", line)


def start_logging(level: str, secrets: Sequence[str]) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Discreet(secrets))
    handler.addFilter(lambda record: record.name.startswith(_OURS) or record.levelno >= logging.ERROR)
    handler.addFilter(_OnceInAWhile())
    logging.basicConfig(level=logging.ERROR, handlers=[handler], force=True)
    for name in _OURS:
        logging.getLogger(name).setLevel(level.upper())


@contextmanager
def logs_shown_by(show: Callable[[str], None]) -> Iterator[None]:
    """Pass log lines to `show` while they share a screen with the chat. A log redirected to a file is unchanged."""
    root = logging.getLogger()
    usual = root.handlers

    class Shown(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            for handler in usual:
                if handler.filter(record):
                    show(handler.format(record))

    if sys.stderr.isatty() and sys.stdout.isatty():
        root.handlers = [Shown()]
    try:
        yield
    finally:
        root.handlers = usual
