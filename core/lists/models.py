"""The table of list items. A list has no row of its own: it is the items with the same `list_name`."""

from collections.abc import Sequence
from datetime import datetime

from sqlmodel import SQLModel, col, select

from core import locale
from core.store.columns import origin_key, person_key, serial_key, untrusted_column
from core.tools import Tx

KIND = "item"
TODO = "todo"


class ListItem(SQLModel, table=True):
    id: int = serial_key()
    person_id: str = person_key()
    list_name: str
    text: str
    done: bool = False
    untrusted: bool = untrusted_column("marked")
    origin_id: int | None = origin_key()
    created_at: datetime

    @property
    def ref(self) -> str:
        return f"{KIND}:{self.id}"


def list_named(words: str) -> str:
    """The name under which a list is stored: "my grocery list", "groceries" and "购物清单" are one."""
    name = (locale.hear("lists.name", words) or {}).get("name", words).lower()
    return next(
        (each for each in (TODO, "shopping") if locale.hear(f"lists.is_{each}", name) is not None), name or TODO
    )


def shown_name(tx: Tx, name: str) -> str:
    return tx.t(f"lists.name_{name}") if name in (TODO, "shopping") else name


def items_of(tx: Tx, name: str | None = None, *, done_too: bool = False) -> Sequence[ListItem]:
    rows = select(ListItem).where(ListItem.person_id == tx.person.id).order_by(col(ListItem.id))
    rows = rows if name is None else rows.where(ListItem.list_name == name)
    return tx.db.exec(rows if done_too else rows.where(~col(ListItem.done))).all()
