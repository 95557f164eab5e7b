"""Helpers that define columns, which behave the same on SQLite and PostgreSQL."""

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
SQLModel.model_config["validate_by_name"] = SQLModel.model_config["serialize_by_alias"] = True

_Part = TypeVar("_Part")

NEVER_REUSE_IDS = {"sqlite_autoincrement": True}
_SERIAL: Any = BigInteger().with_variant(Integer(), "sqlite")
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def storable(text: str) -> str:
    """Remove NUL, which PostgreSQL refuses, and lone surrogates, which UTF-8 cannot encode."""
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
    """An auto-incrementing primary key. Its value is known after a flush."""
    return Field(default=None, primary_key=True, sa_type=_SERIAL)


def person_key(*, primary: bool = False) -> Any:
    """The `person_id` foreign key that every personal row has. Deleting the person deletes the row."""
    return Field(foreign_key="person.id", ondelete="CASCADE", primary_key=primary, index=not primary)


def message_key() -> Any:
    """A primary key that refers to a message. Deleting the message deletes the row."""
    return Field(foreign_key="message.id", ondelete="CASCADE", primary_key=True, sa_type=_SERIAL)


def origin_key() -> Any:
    """A foreign key to the message that a row's text came from, so that erasure can find every copy."""
    return Field(default=None, foreign_key="message.id", ondelete="SET NULL", index=True, sa_type=_SERIAL)


def untrusted_column(stored_as: str, *, default: bool = False) -> Any:
    """The `untrusted` flag. Its column and its key in exports are named `marked` or `outside`, as first released."""
    return Field(default=default, alias=stored_as, sa_column_kwargs={"name": stored_as})


def json_column(empty: type[dict[str, Any]] | type[list[Any]] = dict) -> Any:
    """A JSON column. Assign a new value to change it: SQLAlchemy does not notice a change in place."""
    # Each row gets a copy. A factory would have its signature inspected for every row.
    return Field(default=empty(), sa_type=JSON)
