"""A list is the items that carry its name."""

from collections.abc import Sequence
from datetime import datetime

from pydantic import AwareDatetime, BaseModel
from sqlmodel import SQLModel, col, select

from core import locale
from core.store.columns import origin_key, person_key, serial_key
from core.tools import Feature, Tx
from core.tools.events import Exporting, Holding, Restoring
from core.tools.restoring import read_key

feature = Feature()

KIND = "item"
TODO = "todo"


class ListItem(SQLModel, table=True):
    id: int = serial_key()
    person_id: str = person_key()
    list_name: str
    text: str
    done: bool = False
    marked: bool = False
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


class _Exported(BaseModel):
    list: str
    text: str
    done: bool = False
    marked: bool = False
    created: AwareDatetime


@feature.on(Exporting)
def export_lists(tx: Tx, event: Exporting) -> None:
    event.document["lists"] = [
        item.model_dump(include={"text", "done", "marked"})
        | {"list": item.list_name, "created": tx.iso(item.created_at)}
        for item in items_of(tx, done_too=True)
    ]


@feature.on(Restoring)
def restore_lists(tx: Tx, event: Restoring) -> None:
    present = {(item.list_name, item.text, tx.iso(item.created_at)) for item in items_of(tx, done_too=True)}
    for each in read_key(tx, event, "lists", list[_Exported]):
        if (each.list, each.text, tx.iso(each.created)) not in present:
            facts = each.model_dump(include={"text", "done", "marked"})
            tx.db.add(ListItem(person_id=tx.person.id, list_name=each.list, created_at=each.created, **facts))


@feature.answers(Holding)
def name_lists(tx: Tx, query: Holding) -> list[str]:
    names = {item.list_name for item in items_of(tx) if any(text and text in item.text for text in query.texts)}
    return [tx.t("lists.held", name=shown_name(tx, name)) for name in sorted(names)]
