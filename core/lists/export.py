"""Exports and restores lists, and names those that a `/forget` leaves in place."""

from collections.abc import Sequence

from pydantic import AwareDatetime, BaseModel, Field

from core.lists.models import ListItem, NamedList, items_of, keep_list, list_names, named_lists, shown_name
from core.tools import Feature, Tx
from core.tools.events import Document, Restoring
from core.tools.restore import read_key

feature = Feature()


class _Exported(BaseModel, defer_build=True):
    list: str
    text: str
    done: bool = False
    author: str = ""
    untrusted: bool = Field(default=False, alias="marked")
    created: AwareDatetime
    done_at: AwareDatetime | None = None


def export_lists(tx: Tx) -> Document:
    return {
        "lists": [
            item.model_dump(include={"text", "done", "untrusted"})
            | {"list": item.list_name, "created": tx.iso(item.created_at), "done_at": tx.iso(item.done_at)}
            | ({"author": item.author} if item.author else {})
            for item in items_of(tx, done_too=True)
        ],
        "list_names": [each.name for each in named_lists(tx)],
    }


def restore_lists(tx: Tx, event: Restoring) -> None:
    for name in read_key(tx, event, "list_names", list[str]):
        keep_list(tx, name)
    present = {(item.list_name, item.text, tx.iso(item.created_at)) for item in items_of(tx, done_too=True)}
    for each in read_key(tx, event, "lists", list[_Exported]):
        if (each.list, each.text, tx.iso(each.created)) not in present:
            facts = each.model_dump(include={"author", "text", "done", "done_at", "untrusted"})
            tx.db.add(ListItem(person_id=tx.person.id, list_name=each.list, created_at=each.created, **facts))


def held_in_lists(tx: Tx, texts: Sequence[str]) -> list[str]:
    names = {item.list_name for item in items_of(tx) if any(text and text in item.text for text in texts)}
    names |= {name for name in list_names(tx) if any(text and text.lower() in name for text in texts)}
    return [tx.t("lists.held", name=shown_name(tx, name)) for name in sorted(names)]


feature.keeps(ListItem, NamedList, export=export_lists, restore=restore_lists, holds=held_in_lists)
