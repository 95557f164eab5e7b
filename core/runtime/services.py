"""What only some features need, such as the search, an adapter or their settings, found by its type."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar, cast

T = TypeVar("T")


class Services(dict[Any, Any]):
    """`kind` is typed as a callable, because mypy takes no protocol for a `type[T]`."""

    def provide(self, kind: Callable[..., T]) -> Callable[[T], None]:
        """`provide(Port)(adapter)`. It takes two calls for mypy to check the adapter against the port."""
        return partial(self.__setitem__, kind)

    def use(self, kind: Callable[..., T]) -> T:
        return cast(T, self[kind])
