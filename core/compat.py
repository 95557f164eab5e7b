"""Released names that older features and stored JSON still use: `marked` for `untrusted`, and a topic's name."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

T = TypeVar("T", bound=Callable[..., Any])

RENAMED_TOPICS = {"schedule": "calendar"}


def accepts_marked(target: T) -> T:
    """Let a function or a dataclass take `marked` for `untrusted`. A class also gets the attribute."""
    if isinstance(target, type):
        cls: Any = target
        cls.__init__ = accepts_marked(cls.__init__)
        cls.marked = property(lambda self: self.untrusted, lambda self, value: setattr(self, "untrusted", value))
        return target

    @wraps(target)
    def call(*args: Any, **values: Any) -> Any:
        if "marked" in values:
            values["untrusted"] = values.pop("marked")
        return target(*args, **values)

    return cast(T, call)


def with_stored_name(fields: dict[str, Any]) -> dict[str, Any]:
    """A dataclass's fields as they are stored, with the flag under `marked`."""
    return {"marked" if name == "untrusted" else name: value for name, value in fields.items()}
