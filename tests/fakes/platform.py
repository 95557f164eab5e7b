"""What the Telegram and Slack servers have in common: the test's side of them, and their faults."""

import asyncio
import json
import mimetypes
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from aiohttp import web

from core.messages import File

DATA = Path(__file__).resolve().parents[2].parent / "shared" / "data"
PATIENCE = 20


@cache
def spec(path):
    """A published description of the API, or None where the data folder is absent."""
    return json.loads((DATA / path).read_text()) if (DATA / path).exists() else None


def units(text):
    return len(text.encode("utf-16-le")) // 2


def as_file(file):
    """A test may attach a `File`, a path or `(name, bytes)`."""
    if isinstance(file, File):
        return file
    name, data = file if isinstance(file, tuple) else (Path(file).name, Path(file).read_bytes())
    return File(name, data, mimetypes.guess_type(name)[0] or "application/octet-stream")


@dataclass(frozen=True)
class ShownButton:
    id: str
    label: str


@dataclass
class Shown:
    user: str
    id: str
    text: str
    at: datetime
    buttons: list = field(default_factory=list)
    silent: bool = False
    edit: bool = False
    file: File | None = None
    request: dict = field(default_factory=dict, repr=False)

    @property
    def labels(self):
        return [button.label for button in self.buttons]


class Refusal(Exception):
    def __init__(self, reason, status=400, retry_after=None):
        self.reason, self.status, self.retry_after = reason, status, retry_after


class FakePlatform:
    SENDING = ()
    """The methods that a fault hits unless it names another."""

    def __init__(self):
        self.url = ""
        self.now = lambda: datetime.now(UTC)
        self.shown, self.violations, self.calls = [], [], []
        self._people, self._blocked, self._faults = [], set(), []
        self._port = 0
        self._change = asyncio.Event()

    async def start(self):
        """Starting again after `stop` keeps the address and everything unacknowledged."""
        app = web.Application(client_max_size=60 * 2**20)
        app.add_routes(self._routes())
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.01, handler_cancellation=True)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self._port).start()
        self._port = self._runner.addresses[0][1]
        self.url = f"http://127.0.0.1:{self._port}"

    async def stop(self):
        await self._runner.cleanup()

    def fail_next(self, status, times=1, retry_after=None, *, method=None):
        self._faults += [(method, Refusal("", status, retry_after))] * times

    def hang(self, times=1, *, method=None):
        self._faults += [(method, None)] * times

    def block(self, name):
        """Until the person writes again."""
        self._blocked.add(name)

    def unblock(self, name):
        self._blocked.discard(name)

    async def until(self, condition, patience=PATIENCE):
        async with asyncio.timeout(patience):
            while not condition():
                await self._change.wait()

    def _changed(self):
        self._change.set()
        self._change = asyncio.Event()

    def _number(self, name):
        if name not in self._people:
            self._people.append(name)
        return self._people.index(name) + 1

    async def _enter(self, method):
        self.calls.append(method)
        self._changed()
        for place, (aimed_at, refusal) in enumerate(self._faults):
            if aimed_at == method or (aimed_at is None and method in self.SENDING):
                del self._faults[place]
                if refusal:
                    raise refusal
                await asyncio.Event().wait()

    def _require(self, condition, reason, detail=""):
        if not condition:
            self.violations.append(f"{reason} {detail}".strip())
            raise Refusal(reason)

    def _show(self, user, message_id, text, **more):
        self.shown.append(Shown(user, str(message_id), text, self.now(), **more))
        self._changed()

    def _carrier(self, button_id):
        """The last message that showed a button. A slow phone may show it still after an edit."""
        for shown in reversed(self.shown):
            if any(button.id == button_id for button in shown.buttons):
                return shown
        return None
