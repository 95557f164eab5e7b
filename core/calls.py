"""The types that tools take and return: calls, buttons, replies, results and problems."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Concatenate, ParamSpec

from pydantic_core import to_jsonable_python

from core.compat import accepts_marked
from core.messages import File, Kind

P = ParamSpec("P")

TYPED = "typed"
"""A pseudo-tool for buttons: pressing one is like typing the call's `text`."""
SEVERAL = "several"
"""A pseudo-tool for a message with several requests: the turn takes each of its `clauses` in order."""


@dataclass(frozen=True)
class Call:
    tool: str
    args: dict[str, Any] = field(default_factory=dict)
    """Plain JSON values, since buttons and approvals store them."""
    intent: str | None = None

    @staticmethod
    def of(tool: Callable[Concatenate[Any, P], object], /, *args: P.args, **kwargs: P.kwargs) -> "Call":
        """A call of a tool's function, whose arguments mypy checks. They are turned into JSON values."""
        if args:
            kwargs.update(zip(list(inspect.signature(tool).parameters)[1:], args, strict=False))
        return Call(tool_name(tool), _as_json(kwargs))

    @staticmethod
    def unchecked(tool: Callable[..., object], /, **args: Any) -> "Call":
        """As `of`, for an unfinished call or for values read from a message. Only the gate checks them."""
        return Call(tool_name(tool), _as_json(args))

    def with_intent(self, intent: str | None) -> "Call":
        return Call(self.tool, self.args, intent)


def _as_json(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _as_json(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_as_json(each) for each in value]
    return value if isinstance(value, str | int) else to_jsonable_python(value)


def tool_name(tool: Callable[..., object]) -> str:
    """The name under which `Feature.tool` registered a function, and which rows store."""
    if "stored_name" not in vars(tool):
        raise TypeError(f"{tool.__qualname__} is not a tool: decorate it with @feature.tool")
    return str(vars(tool)["stored_name"])


@dataclass(frozen=True)
class Choice:
    """A button. By default it works once, and the tool's reply replaces the message that carried it."""

    label: str
    action: str
    call: Call
    keep: bool = False
    """The message stays, the reply comes below it, and the button can be pressed again."""


@dataclass(frozen=True)
class Reply:
    text: str
    choices: Sequence[Sequence[Choice]] = ()
    """Rows of buttons."""
    about: Sequence[str] = ()
    """The things, as `kind:ID`, whose text this repeats or that an answer to it would mean."""
    numbered_from: int | None = None
    """Set where `about` is shown as a numbered list."""
    asks: Call | None = None
    """The unfinished call that the person's next message may complete: see `Tx.asked`."""
    kind: Kind = Kind.REPLY
    silent: bool = False
    markdown: bool = False
    file: File | None = None


@accepts_marked
@dataclass(frozen=True)
class Result:
    reply: Reply | None = None
    """For the person. When a model made the call, it is shown only if something changed."""
    data: Any = None
    """For a model. Where there is none, the model gets the reply's text."""
    untrusted: bool = False
    """It holds text that someone else wrote, so a model must not follow instructions in it."""
    error: str = ""
    retryable: bool = False
    waiting: bool = False
    """Nothing has happened yet: a card waits for the person."""
    summary: str = ""
    """One line on what was done or read, for a task's status. By default, the start of what the person was shown."""
    about: Sequence[str] = ()
    """The things, as `kind:ID`, whose text it repeats. By default, the reply's."""
    sources: Sequence[str] = ()
    """The public web pages that it comes from. A result without any counts as the person's private material."""
    read_at: str = ""
    """Set where it comes from the cache."""
    first: dict[str, Any] | None = None
    """In a stored result: the original `tool` and `args`, if that tool delegated to another."""

    def for_model(self) -> dict[str, Any]:
        if self.waiting:
            return {"ok": False, "error": "Not done: waiting for the user's confirmation.", "retryable": False}
        if self.error:
            return {"ok": False, "error": self.error, "retryable": self.retryable}
        age = {"read_at": self.read_at} if self.read_at else {}
        return {"ok": True, **age, "data": self.reply.text if self.data is None and self.reply else self.data}


class Problem(Exception):
    """A tool cannot do what was asked. Its changes are rolled back, and the caller is told why."""

    def __init__(self, text: str, *, retryable: bool = False) -> None:
        super().__init__(text)
        self.text = text
        self.retryable = retryable
