"""Keeps the copies of a shared list alike.

A guest sends its changes to the host, and the host sends the whole list to every guest. A guest takes that only once
it includes the guest's last change, so changes that cross end the same for everybody.
"""

from collections.abc import Collection, Iterable, Sequence
from hashlib import sha256
from itertools import chain, count
from typing import Any

from core import attention
from core.household.handover import Kind, send
from core.household.models import Share, Status, open_sent, shares_of_list
from core.lists.models import (
    TODO,
    ListChanged,
    ListItem,
    SharedWith,
    items_of,
    keep_list,
    list_named,
    list_names,
    shown_name,
)
from core.store.columns import new_id
from core.tools import Feature, Tx

feature = Feature()


def _hash(text: str) -> str:
    return sha256(text.lower().encode()).hexdigest()[:16]


def _open(tx: Tx, name: str) -> dict[str, ListItem]:
    return {_hash(item.text): item for item in items_of(tx, name)}


def _packed(share: Share, items: Iterable[ListItem]) -> list[dict[str, str]]:
    return [{"text": item.text, "author": item.author or share.address} for item in items]


def send_changes(tx: Tx, share: Share, *, always: bool = False) -> None:
    items, before = _open(tx, share.list_name), set(share.synced)
    if items.keys() == before and not always:
        return
    gone = before - items.keys()
    done = {_hash(item.text) for item in items_of(tx, share.list_name, done_too=True) if item.done} if gone else set()
    ticked, share.synced = sorted(gone & done), list(items)
    if share.is_host:
        send(tx, share, Kind.LIST, items=_packed(share, items.values()), ticked=ticked, change=share.change)
        return
    share.change, new = new_id(), _packed(share, (item for key, item in items.items() if key not in before))
    send(tx, share, Kind.LIST_CHANGE, items=new, gone=sorted(gone), ticked=ticked, change=share.change)


def end_share(tx: Tx, share: Share, *, tell_peer: bool = True) -> None:
    """Both keep their copy of a list, and reminders that were already set."""
    share.status, share.synced = Status.ENDED, []
    attention.withdraw(tx, share.ref)
    for each in open_sent(tx, share):
        each.status = Status.ENDED
    if tell_peer:
        send(tx, share, Kind.END)


@feature.answers(SharedWith)
def people_on_list(tx: Tx, query: SharedWith) -> list[str]:
    return [share.peer_name for share in shares_of_list(tx, query.name)]


@feature.on(ListChanged)
def pass_on(tx: Tx, event: ListChanged) -> None:
    for share in shares_of_list(tx, event.name):
        if event.deleted:
            end_share(tx, share)
        elif event.new_name:
            share.list_name = event.new_name
        elif share.status == Status.ACTIVE:
            send_changes(tx, share)


def _apply(tx: Tx, share: Share, body: dict[str, Any], gone: Collection[str]) -> None:
    present = set(_open(tx, share.list_name))
    for item in items_of(tx, share.list_name):
        if (key := _hash(item.text)) in gone and key in body["ticked"]:
            item.done = True
        elif key in gone:
            tx.db.delete(item)
    for each in body["items"]:
        if _hash(each["text"]) not in present:
            tx.db.add(
                ListItem(person_id=tx.person.id, list_name=share.list_name, untrusted=True, created_at=tx.now, **each)
            )
    tx.db.flush()


def receive_change(tx: Tx, share: Share, body: dict[str, Any]) -> None:
    _apply(tx, share, body, body["gone"])
    share.change = body["change"]
    send_changes(tx, share, always=True)
    tx.emit(ListChanged(share.list_name))


def receive_list(tx: Tx, share: Share, body: dict[str, Any]) -> None:
    if share.change in ("", body["change"]):
        keys = [_hash(each["text"]) for each in body["items"]]
        _apply(tx, share, body, _open(tx, share.list_name).keys() - set(keys))
        share.change, share.synced = "", keys


def _free_name(tx: Tx, wanted: str) -> str:
    taken, name = list_names(tx), list_named(wanted)
    return next(each for each in chain([name], (f"{name} {number}" for number in count(2))) if each not in taken)


def _move_to_private_list(tx: Tx, name: str, items: Sequence[ListItem]) -> str:
    private = _free_name(tx, tx.t("household.private_list", list=shown_name(tx, name))) if items else ""
    for item in items:
        item.list_name = private
    return private


def make_guest_list(tx: Tx, share: Share) -> str:
    """Give an offered list its name here. Returns the list to which the person's own items of that name have moved."""
    # Whatever names no list goes on the to-do list, which must not become shared that way.
    if share.list_name == TODO or shares_of_list(tx, share.list_name):
        wanted = tx.t("household.their_list", name=share.peer_name, list=shown_name(tx, share.list_name))
        share.list_name = _free_name(tx, wanted)
    private = _move_to_private_list(tx, share.list_name, items_of(tx, share.list_name))
    keep_list(tx, share.list_name)
    return private


def keep_private(tx: Tx, share: Share) -> None:
    """After `/link` or an import has put two lists under one name, take out what was never shared."""
    unshared = [item for item in items_of(tx, share.list_name) if _hash(item.text) not in share.synced]
    _move_to_private_list(tx, share.list_name, unshared)
