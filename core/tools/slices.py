"""Long work commits in slices, and other people's transactions run between them.

Whatever was written before a slice ends stays, even if the work then fails or is killed. So the work must be safe
to run again, and must not rely on rows that it loaded in an earlier slice being unchanged.
"""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from sqlmodel import col, update

from core.calls import Call
from core.people.identity import lock_person
from core.runtime.context import Tx
from core.store.database import commit_and_wait
from core.store.leases import LeaseLost
from core.store.messages import Inbox, Message

T = TypeVar("T")

FEW = 100
"""Work on no more rows than this stays one transaction."""
_SLICE_SECONDS = 0.06


def _is_over(tx: Tx) -> bool:
    return bool(time.monotonic() - tx.db.info.get("began", float("inf")) >= _SLICE_SECONDS)


def give_way(tx: Tx) -> None:
    """Commit the current slice if it has run for long enough."""
    if _is_over(tx):
        _end_slice(tx)


def _end_slice(tx: Tx) -> None:
    commit_and_wait(tx.db)
    if tx.lease:
        tx.lease.check(tx.db)
    if lock_person(tx.db, tx.person.id) is None:
        raise LeaseLost("the person was removed, or linked to another")
    tx.db.info["began"] = time.monotonic()


def in_slices(tx: Tx, items: Sequence[T], size: int = 20) -> Iterator[Sequence[T]]:
    """The items, `size` at a time. The last of them commit together with whatever follows."""
    for start in range(0, len(items), size):
        if len(items) > FEW:
            give_way(tx)
        yield items[start : start + size]


def go_on_with(tx: Tx, call: Call) -> None:
    """Store the call that a replay of this turn must make, since its words would then match only what is left."""
    if tx.message and (message := tx.db.get(Message, tx.message.id)):
        message.extra = tx.message.extra = replace(message.extra, begun=call)


def in_counted_slices(tx: Tx, call: Call, items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    """For work that must not be done twice. `call` is its replay, whose argument `done` counts the finished items."""
    go_on_with(tx, call)
    for start in range(done := call.args["done"], len(items), size):
        if len(items) > FEW and start > done and _is_over(tx):
            go_on_with(tx, replace(call, args=call.args | {"done": start}))
            if tx.message:
                # It has got further, so it is not what ended the earlier attempts.
                tx.db.exec(update(Inbox).where(col(Inbox.message_id) == tx.message.id).values(attempts=1))
            _end_slice(tx)
        yield items[start : start + size]
