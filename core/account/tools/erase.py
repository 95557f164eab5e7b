"""`/people`, where the owner removes someone, and `/erase`, where a person erases all of their own data."""

import json
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import Any

from sqlalchemy import Table
from sqlmodel import col, delete, select

from core.account.tools.link import require_owner, where
from core.people import Person, pairing
from core.people.identity import accounts_of, lock_person
from core.people.tables import delete_rows, personal_tables
from core.search import entries
from core.search.entries import Entry
from core.store.database import after_commit
from core.store.messages import Message
from core.tools import Call, Choice, Context, Effect, Feature, Problem, Reply, Result, Tx
from core.tools.events import Leaving
from core.tools.models import Approval
from core.tools.slices import FEW, in_slices

feature = Feature()

SCRUB, LEAVE = "scrub", "leave"
_LISTED = 20
_GOODBYE_DELAY = timedelta(seconds=15)
"""Time for the last reply to go out, which needs the account."""
_KEPT = {"id", "owner", "created_at", "last_account_id", "last_language"}


def clear_copies(tx: Tx, person: Person) -> None:
    Context.of(tx.runtime, tx.db, person.id).within(tx.db, person).emit(Leaving())
    entries.erase(tx.db, person.id)
    names = {account.name for account in accounts_of(tx.db, person.id)}
    for name in names:
        pairing.forget_guesses(tx.db, name)
    # Delete the exports that hold the text. The terminal saves `/export` inside the data folder.
    for path in tx.runtime.data.glob("downloads/cuecard-*.json"):
        with suppress(OSError, ValueError, LookupError, TypeError):
            if names.intersection(json.loads(path.read_bytes())["accounts"]):
                after_commit(tx.db, partial(path.unlink, missing_ok=True))


def _delete_the_bulk(tx: Tx, person_id: str, *only_messages: Any) -> None:
    """Empty the person's large tables in slices, so that the final transaction is short. A replay finishes it."""
    owners = tx.db.exec(select(Entry.owner_id).where(Entry.person_id == person_id).distinct()).all()
    for some in in_slices(tx, owners):
        entries.remove(tx.db, some)
    tables = personal_tables(without=("account", "approval", Entry.__tablename__))[::-1]
    # Jobs first, so that nothing rings halfway.
    for table in sorted(tables, key=lambda table: table.name != "job"):
        _delete_many(tx, table, table.c.person_id == person_id, *(only_messages if table.name == "message" else ()))


def _delete_many(tx: Tx, table: Table, *which: Any) -> None:
    key, *others = table.primary_key.columns
    keys = [] if others else tx.db.exec(select(key).where(*which)).all()
    for some in in_slices(tx, keys, FEW) if len(keys) > FEW else ():
        tx.db.connection().execute(delete(table).where(key.in_(some)))


def _scrub_soon(tx: Tx) -> None:
    tx.schedule("scrub_index", "", tx.now)
    tx.schedule(SCRUB, "", tx.now)


@feature.tool(Effect.READ)
def show_people(tx: Tx) -> Result:
    require_owner(tx)
    others = select(Person).where(Person.id != tx.person.id, ~col(Person.owner))
    people = tx.db.exec(others.order_by(col(Person.created_at).desc()).limit(_LISTED + 1)).all()
    if not people:
        return Result(Reply(tx.t("people.nobody")))
    lines = [tx.t("people.list"), *(f"• {_described(tx, each)}" for each in people[:_LISTED])]
    if len(people) > _LISTED:
        lines.append(tx.t("people.more"))
    buttons = [
        Choice(tx.t("people.remove", name=_described(tx, each, brief=True)), "remove", removal(each), keep=True)
        for each in people[:_LISTED]
    ]
    return Result(Reply("\n".join(lines), [buttons[start : start + 2] for start in range(0, len(buttons), 2)]))


def _described(tx: Tx, person: Person, *, brief: bool = False) -> str:
    accounts = [account.name for account in accounts_of(tx.db, person.id)]
    if brief:
        return person.name[:24] or accounts[0]
    return tx.t("people.person", name=person.name, accounts=tx.t("common.list_gap").join(accounts)).strip()


def removal(person: Person) -> Call:
    return Call.of(remove_person, id=person.id).with_intent("people.remove")


def _removable(tx: Tx, id: str) -> Person:
    require_owner(tx)
    person = lock_person(tx.db, id)
    if person is None:
        raise Problem(tx.t("people.gone"))
    if person.owner or person.id == tx.person.id:
        raise Problem(tx.t("people.not_yourself"))
    return person


def _still_listed(tx: Tx, person: Person) -> list[str]:
    listed = [account.name for account in accounts_of(tx.db, person.id) if account.name in tx.runtime.allowed]
    return [tx.t("people.still_listed", account=name) for name in listed]


def _removal_card(tx: Tx, id: str) -> Reply:
    return Reply(tx.t("people.remove_card", person=_described(tx, _removable(tx, id))))


@feature.tool(Effect.IRREVERSIBLE, card=_removal_card)
def remove_person(tx: Tx, id: str) -> Result:
    _delete_the_bulk(tx, _removable(tx, id).id)
    person = _removable(tx, id)
    lines = [tx.t("people.removed", name=_described(tx, person, brief=True)), *_still_listed(tx, person)]
    clear_copies(tx, person)
    tx.db.delete(person)
    _scrub_soon(tx)
    return Result(Reply("\n".join(lines)))


def _erasure_card(tx: Tx) -> Reply:
    return Reply(tx.t("people.erase_card", where=where(tx, tx.person.id)))


@feature.tool(Effect.IRREVERSIBLE, card=_erasure_card)
def erase_everything(tx: Tx) -> Result:
    """Erase all but the person's accounts, this card, the press that confirmed it, and later messages."""
    assert tx.message
    person = tx.person
    earlier = (col(Message.person_id) == person.id, col(Message.id) < tx.message.id, col(Message.id) != tx.editing)
    _delete_the_bulk(tx, person.id, *earlier)
    clear_copies(tx, person)
    delete_rows(tx.db, person.id, without=("account", "approval", "message"))
    tx.db.exec(delete(Approval).where(col(Approval.person_id) == person.id, col(Approval.call_id) != tx.call_id))
    tx.db.exec(delete(Message).where(*earlier))
    for name, value in Person(created_at=tx.now).model_dump(exclude=_KEPT).items():
        setattr(person, name, value)
    for message in (tx.message, *tx.db.exec(select(Message).where(Message.person_id == person.id))):
        message.project = ""
    _scrub_soon(tx)
    if person.owner:
        return Result(Reply(tx.t("people.erased_owner")))
    return Result(Reply(tx.t("people.erased"), [[Choice(tx.t("people.leave"), "leave", Call.of(leave))]]))


@feature.tool(Effect.REVERSIBLE)
def leave(tx: Tx) -> Result | Call:
    assert tx.message
    theirs = select(Message.id).where(Message.person_id == tx.person.id, col(Message.from_person))
    if len(tx.db.exec(theirs.limit(3)).all()) > 2:
        # They have written since the erasure, and erasing those messages needs a new approval.
        return Call.of(erase_everything)
    tx.schedule(LEAVE, str(tx.message.id), tx.runtime.clock.now() + _GOODBYE_DELAY)
    return Result(Reply(tx.t("people.left")))
