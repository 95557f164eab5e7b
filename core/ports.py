"""The interfaces that adapters implement for core: clock, channel, queue, HTTP and model."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Protocol, runtime_checkable

from core.messages import Attachment, Command, Incoming, Outgoing


class Clock(Protocol):
    def now(self) -> datetime:
        """The present, in UTC."""


class SetupError(Exception):
    """A wrong token or setting. The message is one line that says how to fix it, and holds no secret."""


class Unavailable(Exception):
    """The service did not answer, or is rate-limiting us. Trying again later may work."""

    def __init__(self, reason: str, retry_after: float | None = None) -> None:
        super().__init__(reason)
        self.retry_after = retry_after


class Blocked(Exception):
    """The person blocked the bot or left. Nothing reaches them until they write again."""


class Rejected(Exception):
    """The service refused the request, and would refuse it again."""


Receive = Callable[[Incoming], Awaitable[object]]
"""Returns once the message is stored. If it raises, the platform must not hear "received"."""


class Channel(Protocol):
    name: str
    command_prefix: str
    """What stands before a command's name here: `/` or `/cue `."""
    chat_interval: float
    """Seconds between messages to one chat, on average."""
    overall_interval: float
    """Seconds between any two messages, on average."""

    async def connect(self, commands: Sequence[Command]) -> str:
        """Check the tokens, publish the commands and return the bot's name. Raises `SetupError`."""

    async def listen(self, receive: Receive) -> None:
        """Pass each direct message to `receive` until cancelled, reconnecting after network faults."""

    def split(self, text: str, markdown: bool = False) -> list[str]:
        """Split the text deterministically into as few messages as possible. Code blocks stay code."""

    async def send(self, message: Outgoing) -> str:
        """Send or edit, and return the platform's id. Raises `Unavailable`, `Blocked` or `Rejected`."""

    async def typing(self, chat: str) -> None:
        """Show that an answer is on its way, where the platform can. Never raises."""

    async def preview(self, chat: str, text: str, shown: str = "") -> str:
        """Show an unfinished answer. If that takes a real message, return its id: pass it back as `shown` to edit the
        message, or with empty text to remove it. Raises as `send` does."""

    async def fetch(self, attachment: Attachment) -> bytes:
        """Download a file. Raises `Unavailable` or `Rejected`."""

    async def close(self) -> None: ...


@runtime_checkable
class Webhook(Protocol):
    """A channel that receives its messages over HTTP, at `POST /NAME`."""

    async def take(self, request: "Request") -> "Response":
        """Handle a webhook request. It returns success only after the message is stored."""


class Queue(Protocol):
    """Wakes a worker when a job is due. Late, lost or duplicate wake-ups are harmless: the job's row decides."""

    async def ping(self) -> None:
        """Raises `Unavailable`."""

    async def enqueue(self, job_id: int, at: datetime) -> None: ...

    async def work(self, run: Callable[[int], Awaitable[None]]) -> None:
        """Call `run` with each job's id as it falls due, until cancelled. It must return within seconds."""

    async def close(self) -> None: ...


@dataclass(frozen=True)
class Request:
    """An incoming request to our HTTP server."""

    body: bytes = b""
    headers: dict[str, str] = field(default_factory=dict)
    """By lower-case name."""
    path: dict[str, str] = field(default_factory=dict)
    """What stood in place of each `{name}` of the route."""
    query: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Response:
    status: int = 200
    text: str = ""
    kind: str = "text/plain"


Handler = Callable[[Request], Awaitable[Response]]


class Throttled(Unavailable):
    """The model's server has had too many requests."""


class NoCredit(Rejected):
    """The account at the model's server has run out of money."""


@dataclass(frozen=True)
class ProposedCall:
    name: str
    arguments: str
    """JSON as the model wrote it, which may be anything."""
    echo: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Completion:
    text: str = ""
    calls: tuple[ProposedCall, ...] = ()
    tokens: int = 0
    echo: dict[str, Any] = field(default_factory=dict)
    """Fields that the provider wants back on this message in later requests."""
    cut: bool = False
    """The answer was cut off at the token limit."""
    blind: bool = False
    """The request had pictures, and the model takes none."""


PICTURES = "pictures"
"""The key of a chat message that lists its pictures, as `data:` URLs. They count in no byte budget."""


class Model(Protocol):
    @property
    def room(self) -> int | None:
        """The bytes of messages and tools that the server takes, once known. `complete` shortens messages to fit."""

    async def warm(self) -> None:
        """Preload libraries, so that the first completion does not wait for them."""

    async def complete(
        self,
        messages: Sequence[dict[str, Any]],
        tools: Sequence[dict[str, Any]] = (),
        on_text: Callable[[str], None] | None = None,
        on_retry: Callable[[], None] = lambda: None,
    ) -> Completion:
        """One chat completion, in OpenAI's message and tool formats. Raises `Unavailable` or `Rejected`.

        With `on_text` it streams, passing the text so far. `on_retry` is called before each retry.
        """

    async def close(self) -> None: ...
