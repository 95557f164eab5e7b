"""Exports a person's connections, and deletes their secrets when the person is erased."""

from functools import partial

from sqlmodel import select

from core.connections.credentials import secrets_folder
from core.connections.models import Connection, connected
from core.store.database import after_commit
from core.tools import Feature, Tx
from core.tools.events import Document

feature = Feature()


def export_connections(tx: Tx) -> Document:
    return {"connections": [each.model_dump(include={"kind", "name", "settings"}) for each in connected(tx)]}


def remove_connections(tx: Tx) -> None:
    for id in tx.db.exec(select(Connection.id).where(Connection.person_id == tx.person.id)):
        after_commit(tx.db, partial((secrets_folder(tx.runtime.data) / id).unlink, missing_ok=True))


feature.keeps(
    Connection,
    export=export_connections,
    leave=remove_connections,
    not_restored="Without its credentials a connection is of no use.",
)
