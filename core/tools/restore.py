"""Reads and validates one key of an export, which may have been edited by hand."""

from collections.abc import Iterator
from typing import Any, TypeVar, cast, get_origin

from pydantic import TypeAdapter, ValidationError

from core.calls import Problem
from core.runtime.context import Tx
from core.runtime.events import Restoring
from core.tools.slices import FEW, in_slices

T = TypeVar("T")


class _Rows(list[Any]):
    """A list whose iteration commits in slices."""

    def __init__(self, tx: Tx, rows: list[Any]) -> None:
        super().__init__(rows)
        self._tx = tx

    def __iter__(self) -> Iterator[Any]:
        return (row for some in in_slices(self._tx, self, 1) for row in some)


def read_key(tx: Tx, event: Restoring, key: str, shape: type[T]) -> T:
    """A key that is missing reads as an empty list. A long list is checked whole, then restored in slices."""
    value, reader = event.document.get(key, []), TypeAdapter(shape)
    rows: list[Any] = []
    try:
        if not (get_origin(shape) is list and isinstance(value, list) and len(value) > FEW):
            return reader.validate_python(value)
        for some in in_slices(tx, value, FEW):
            rows += cast(list[Any], reader.validate_python(some))
    except ValidationError as error:
        first, *rest = error.errors()[0]["loc"] or (None,)
        within = () if first is None else (first + len(rows) if isinstance(first, int) else first, *rest)
        raise Problem(tx.t("memory.bad_export", place=".".join(map(str, (key, *within))))) from None
    return cast(T, _Rows(tx, rows))
