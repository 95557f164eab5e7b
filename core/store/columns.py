"""Column kinds that behave alike on SQLite and PostgreSQL."""

import re
import secrets
from typing import Any, TypeVar

from sqlalchemy import JSON, BigInteger, Integer
from sqlmodel import Field, SQLModel

# SQLite can only alter a constraint that has a name.
SQLModel.metadata.naming_convention = {
    "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    "uq": "uq_%(table_name)s_%(column_0_N_name)s",
    "fk": "fk_%(table_name)s_%(column_0_name)s",
    "pk": "pk_%(table_name)s",
}

# Few tables are ever validated or dumped, and preparing them all for it would slow every start.
SQLModel.model_config["defer_build"] = True

_Part = TypeVar("_Part")

NEVER_REUSE_IDS = {"sqlite_autoincrement": True}
_SERIAL: Any = BigInteger().with_variant(Integer(), "sqlite")
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def storable(text: str) -> str:
    """Without NUL, which PostgreSQL refuses, and half characters, which UTF-8 cannot hold."""
    return _UNSTORABLE.sub("", text)


def storable_fields(value: _Part) -> _Part:
    return type(value)(
        **{name: storable(each) if isinstance(each, str) else each for name, each in vars(value).items()}
    )


def new_id() -> str:
    return secrets.token_hex(8)


def random_key() -> Any:
    return Field(default_factory=new_id, primary_key=True)


def serial_key() -> Any:
    """An id that gives the order of arrival. It is known after a flush."""
    return Field(default=None, primary_key=True, sa_type=_SERIAL)


def person_key(*, primary: bool = False) -> Any:
    """Every row about a person has one, named `person_id`, so that it goes when they do."""
    return Field(foreign_key="person.id", ondelete="CASCADE", primary_key=primary, index=not primary)


def message_key() -> Any:
    """A row that is part of a message, and goes with it."""
    return Field(foreign_key="message.id", ondelete="CASCADE", primary_key=True, sa_type=_SERIAL)


def origin_key() -> Any:
    """The message that a row's text came from, so that forgetting can find every copy."""
    return Field(default=None, foreign_key="message.id", ondelete="SET NULL", index=True, sa_type=_SERIAL)


def json_column(empty: type[dict[str, Any]] | type[list[Any]] = dict) -> Any:
    """Assign a new value to change it: a change in place is not noticed."""
    # Each row gets a copy. A factory would have its signature inspected for every row.
    return Field(default=empty(), sa_type=JSON)
