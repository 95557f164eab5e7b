"""A kind of connection: what to ask for, and how to test the answers."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from bot.settings import Settings

Values = dict[str, str]


@dataclass(frozen=True)
class Question:
    key: str
    words: str
    secret: bool = False
    """Asked without echo, never taken from the command line, and stored outside the database."""
    default: Callable[[Values], str] | None = None
    """From the earlier answers. It may raise `SetupError`, for a provider that cannot be reached."""
    optional: bool = False
    asked: bool = True
    """Otherwise only `--set` changes its default."""


@dataclass(frozen=True)
class Part:
    """A mailbox or calendar that a sign-in gives. It is stored as a connection of its own."""

    kind: str
    name: str
    settings: Values
    state: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Found:
    words: str
    name: str = ""
    """What to call the connection, where the person gives no name."""
    state: dict[str, Any] = field(default_factory=dict)
    """The connection's first `state`."""
    parts: Sequence[Part] = ()


@dataclass(frozen=True)
class Kind:
    name: str
    about: str
    questions: tuple[Question, ...]
    check: Callable[[Settings, Values], Awaitable[Found]]
    """Also run by `cuecard doctor`, so it changes nothing outside. It may add settings that it found out to the
    values. Raises `SetupError`, `Unavailable` or `Rejected`."""
    issue: Callable[[], tuple[Values, str]] | None = None
    """For a secret that Cuecard makes: what to store, and the words that show it once. `{id}` is the connection's."""
    several: Callable[[Values], dict[str, Values]] | None = None
    """Where one set of answers describes many connections: the values of each, by name."""
    hidden: tuple[str, ...] = ()
    """Which of those values are secrets."""
    sign_in: Callable[[Settings, Values], Awaitable[None]] | None = None
    """Runs before the check, takes as long as the person needs, and adds what it was granted to the values."""
