"""A list is the items that carry its name. One that lasts while empty also has a row of its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import bindparam
from sqlmodel import Field, SQLModel, col, func, select

from core.store.columns import origin_key, person_key, serial_key, untrusted_column
from core.tools import Tx
from core.tools.events import Query
from core.understanding import is_a, strip

KIND = "item"
TODO = "todo"
SHOPPING = "shopping"


class ListItem(SQLModel, table=True):
    id: int = serial_key()
    person_id: str = person_key()
    list_name: str
    text: str
    done: bool = False
    done_at: datetime | None = None
    untrusted: bool = untrusted_column("marked")
    author: str = Field(default="", sa_column_kwargs={"server_default": ""})
    """On a shared list, the account of the other person who added it."""
    origin_id: int | None = origin_key()
    created_at: datetime

    @property
    def ref(self) -> str:
        return f"{KIND}:{self.id}"


class NamedList(SQLModel, table=True):
    id: int = serial_key()
    person_id: str = person_key()
    name: str
    created_at: datetime


@dataclass
class ListChanged:
    """Emit it after any change to a list, so that a shared one reaches the other people."""

    name: str
    new_name: str = ""
    deleted: bool = False


@dataclass
class SharedWith(Query[str]):
    """Asks for the names of the other people who see a list."""

    name: str


def list_named(words: str) -> str:
    """The name under which a list is stored: "my grocery list", "groceries" and "购物清单" are one."""
    name = (strip(words, "list_opening", "list_noun") or strip(words)).lower()
    if is_a("any_list", words) or is_a("todo_list", name):
        return TODO
    return SHOPPING if is_a("shopping_list", name) else name or TODO


def shown_name(tx: Tx, name: str) -> str:
    return tx.t(f"lists.name_{name}") if name in (TODO, SHOPPING) else name


_ITEMS = select(ListItem).where(ListItem.person_id == bindparam("person")).order_by(col(ListItem.id))
_OPEN_ITEMS = _ITEMS.where(~col(ListItem.done))
_NAMED = select(NamedList).where(NamedList.person_id == bindparam("person")).order_by(col(NamedList.id))
_FILLED = (
    select(ListItem.list_name)
    .where(ListItem.person_id == bindparam("person"), ~col(ListItem.done))
    .group_by(ListItem.list_name)
    .order_by(func.min(ListItem.id))
)


def items_of(tx: Tx, name: str | None = None, *, done_too: bool = False) -> Sequence[ListItem]:
    rows = _ITEMS if done_too else _OPEN_ITEMS
    rows = rows if name is None else rows.where(ListItem.list_name == name)
    return tx.db.exec(rows, params={"person": tx.person.id}).all()


def named_lists(tx: Tx) -> Sequence[NamedList]:
    return tx.db.exec(_NAMED, params={"person": tx.person.id}).all()


def list_names(tx: Tx) -> list[str]:
    """Those with something on them first."""
    names = tx.db.exec(_FILLED, params={"person": tx.person.id})
    return list(dict.fromkeys([*names, *(each.name for each in named_lists(tx))]))


def keep_list(tx: Tx, name: str, kept: bool = True) -> bool:
    """Set whether it lasts while empty, and say whether it did."""
    # Two people who are linked into one may each have had a row.
    rows = [each for each in named_lists(tx) if each.name == name]
    if kept and not rows:
        tx.db.add(NamedList(person_id=tx.person.id, name=name, created_at=tx.now))
    for row in () if kept else rows:
        tx.db.delete(row)
    tx.db.flush()
    return bool(rows)
