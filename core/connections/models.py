"""The table of connections. Secrets are kept apart, in `credentials`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import bindparam
from sqlmodel import Session, SQLModel, col, select

from core.store.columns import json_column, person_key, random_key
from core.tools import BaseContext, Problem, Tx


class Connection(SQLModel, table=True):
    id: str = random_key()
    person_id: str = person_key()
    kind: str
    name: str
    settings: dict[str, str] = json_column()
    state: dict[str, Any] = json_column()
    """The feature's sync position, such as the last mail seen."""
    created_at: datetime
    reached_at: datetime | None = None
    failures: int = 0
    """Polls that have failed in a row."""


@dataclass
class Connected:
    """A connection was made, or made again with new settings."""

    connection: Connection


@dataclass
class Disconnected:
    connection: Connection


_KINDS = select(Connection.kind).where(Connection.person_id == bindparam("person"))


def _of(db: Session, person_id: str, kinds: Sequence[str]) -> Sequence[Connection]:
    query = select(Connection).where(Connection.person_id == person_id).order_by(col(Connection.created_at))
    return db.exec(query.where(col(Connection.kind).in_(kinds)) if kinds else query).all()


def connected(tx: Tx, *kinds: str) -> Sequence[Connection]:
    """The person's connections of these kinds, or of all, oldest first."""
    return _of(tx.db, tx.person.id, kinds)


def kinds_of(db: Session, person_id: str) -> set[str]:
    return set(db.connection().scalars(_KINDS, {"person": person_id}))


def has(*kinds: str) -> Callable[[BaseContext], bool]:
    """Make a check, for a tool's `available`, that the person has a connection of one of these kinds."""

    def available(ctx: BaseContext) -> bool:
        theirs = ctx.read_blocking(lambda db: kinds_of(db, ctx.person.id))
        return bool(theirs.intersection(kinds) if kinds else theirs)

    return available


def how_to_connect(ctx: BaseContext, kind: str) -> str:
    return ctx.t("connections.none", kind=kind, user=f"{ctx.account.channel}:{ctx.account.user}")


def named(tx: Tx, kind: str, name: str = "") -> Connection:
    """The person's connection with this name or id, or by default their first of the kind. Raises `Problem`."""
    own = connected(tx, kind)
    if not own:
        raise Problem(how_to_connect(tx, kind))
    for connection in own:
        if name.casefold() in ("", connection.id, connection.name.casefold()):
            return connection
    names = tx.t("common.list_gap").join(each.name for each in own)
    raise Problem(tx.t("connections.unknown", name=name, names=names), retryable=True)


def connect(tx: Tx, kind: str, name: str, settings: dict[str, str], state: dict[str, Any]) -> Connection:
    """Add a connection, or replace the one with this kind and name. Its state is kept if only a secret changed."""
    same = (each for each in connected(tx, kind) if each.name.casefold() == name.casefold())
    connection = next(same, None) or Connection(person_id=tx.person.id, kind=kind, name=name, created_at=tx.now)
    if connection.settings != settings or not connection.state:
        connection.state = state
    connection.settings, connection.failures = settings, 0
    tx.db.add(connection)
    tx.db.flush()
    tx.emit(Connected(connection))
    return connection


def parts_of(tx: Tx, grant: Connection) -> list[Connection]:
    """The mailbox and calendars that an OAuth sign-in gave."""
    return [each for each in connected(tx) if each.settings.get("grant") == grant.id]


def disconnect(tx: Tx, connection: Connection) -> None:
    for part in parts_of(tx, connection):
        disconnect(tx, part)
    tx.emit(Disconnected(connection))
    tx.db.delete(connection)
