"""Reading one key of an export, which may have been edited by hand."""

from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from core.tools.calls import Problem
from core.tools.context import Tx
from core.tools.events import Restoring

T = TypeVar("T")


def read_key(tx: Tx, event: Restoring, key: str, shape: type[T]) -> T:
    """A key that is missing reads as an empty list."""
    try:
        return TypeAdapter(shape).validate_python(event.document.get(key, []))
    except ValidationError as error:
        place = ".".join(map(str, (key, *error.errors()[0]["loc"])))
        raise Problem(tx.t("memory.bad_export", place=place)) from None
