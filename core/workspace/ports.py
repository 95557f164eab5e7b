"""The interfaces that the data tools need: read-only SQL and HTTP APIs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from core.material import Table

DATABASE, API = "database", "api"

Value = str | int | float | None
SqlTarget = str | Sequence[Table]
"""A SQLite file's path, a PostgreSQL address, or a spreadsheet's sheets."""


def quoted(name: str) -> str:
    """Quote a SQLite identifier with backticks, which SQLite never reads as a string."""
    return "`" + name.replace("`", "``") + "`"


@dataclass(frozen=True)
class Rows:
    columns: list[str]
    rows: list[tuple[Value, ...]]
    cut: bool = False


class Sql(Protocol):
    """Both methods raise `Rejected` with the database's error message, or `Unavailable`."""

    async def query(self, place: SqlTarget, sql: str, values: Mapping[str, Value], most: int) -> Rows:
        """Run one read-only statement. Each `:name` in it is bound from `values`."""

    async def columns(self, place: SqlTarget) -> dict[str, list[str]]:
        """For each table, its columns with their types."""


@dataclass(frozen=True)
class ApiResponse:
    status: int
    text: str
    """With the credential taken out, should the API repeat it."""
    cut: bool = False


class Unanswered(Exception):
    """The request may have arrived, but no answer came."""


class Apis(Protocol):
    async def call(self, account: Mapping[str, str], method: str, url: str, body: object = None) -> ApiResponse:
        """Make one request, without following redirects. Raises `Unavailable` if nothing was sent, or `Unanswered`."""
