"""What the data tools need from outside."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from core.material import Table

DATABASE, API = "database", "api"

Value = str | int | float | None
Place = str | Sequence[Table]
"""A SQLite file's path, a PostgreSQL address, or a spreadsheet's sheets."""


def quoted(name: str) -> str:
    """A name in SQLite, in the quotes that never stand for a string."""
    return "`" + name.replace("`", "``") + "`"


@dataclass(frozen=True)
class Rows:
    columns: list[str]
    rows: list[tuple[Value, ...]]
    cut: bool = False


class Sql(Protocol):
    """Both raise `Rejected` with the engine's words, or `Unavailable`."""

    async def query(self, place: Place, sql: str, values: Mapping[str, Value], most: int) -> Rows:
        """One statement that only reads. `:name` in it is bound to a value."""

    async def columns(self, place: Place) -> dict[str, list[str]]:
        """For each table, its columns with their types."""


@dataclass(frozen=True)
class Answer:
    status: int
    text: str
    """With the credential taken out, should the API repeat it."""
    cut: bool = False


class Unanswered(Exception):
    """The request may have arrived, but no answer came."""


class Apis(Protocol):
    async def call(self, account: Mapping[str, str], method: str, url: str, body: object = None) -> Answer:
        """Follows no redirect. Raises `Unavailable` where nothing was sent, or `Unanswered`."""
