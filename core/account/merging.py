"""Two people turn out to be one."""

from datetime import datetime
from zoneinfo import ZoneInfo

from sqlalchemy import bindparam
from sqlmodel import col, select, update

from core import attention
from core.people import Person
from core.people.identity import accounts_of
from core.people.tables import hand_over_rows
from core.search.entries import Entry, Removal, State
from core.sender import divert
from core.store.columns import new_id
from core.store.database import insert_rows
from core.store.jobs import Job, unschedule
from core.store.messages import Inbox
from core.tools import Tx
from core.tools.events import Joined, ZoneChanged

_CHOSEN = ("name", "owner", "language", "date_order", "region")


def absorb(tx: Tx, other: Person) -> None:
    """All that `other` holds becomes this person's. Where both have chosen a setting, the other's stands."""
    person, zones = tx.person, {tx.zone, ZoneInfo(other.timezone or tx.runtime.timezone)}
    other_id, jobs = other.id, _take_shared_jobs(tx, other)
    _file_entries_anew(tx, other)
    hand_over_rows(tx.db, other.id, person.id)
    tx.db.exec(update(Inbox).where(col(Inbox.lane) == f"person:{other.id}").values(lane=f"person:{person.id}"))

    for name in _CHOSEN:
        setattr(person, name, getattr(other, name) or getattr(person, name))
    if other.timezone and (other.timezone_confirmed or not person.timezone_confirmed):
        person.timezone, person.timezone_confirmed = other.timezone, other.timezone_confirmed
    person.clock24 = person.clock24 and other.clock24
    person.day_parts = person.day_parts | other.day_parts
    person.projects = list(dict.fromkeys([*other.projects, *person.projects]))
    person.created_at = min(person.created_at, other.created_at)
    tx.db.delete(other)
    tx.db.flush()
    tx.db.expire_all()

    tx.emit(Joined(other_id))
    for (kind, key), due in jobs.items():
        tx.schedule(kind, key, due)
    for old in zones - {tx.zone}:
        tx.emit(ZoneChanged(old))
    attention.replan(tx)
    for account in accounts_of(tx.db, person.id):
        if account.blocked:
            divert(tx.db, tx.runtime, person, account)


def _take_shared_jobs(tx: Tx, other: Person) -> dict[tuple[str, str], datetime]:
    """What both have planned, such as a digest, happens once, at the earlier time."""
    mine, theirs = (
        {
            (kind, key): due
            for kind, key, due in tx.db.exec(select(Job.kind, Job.key, Job.due).where(Job.person_id == id))
        }
        for id in (tx.person.id, other.id)
    )
    shared = {name: min(mine[name], theirs[name]) for name in mine.keys() & theirs.keys()}
    for name in shared:
        unschedule(tx.db, other.id, *name)
    return shared


def _file_entries_anew(tx: Tx, other: Person) -> None:
    """The index files an entry under its person for good, so each gets a new id. Its vector is kept."""
    ids = tx.db.exec(select(Entry.id).where(Entry.person_id == other.id)).all()
    if ids:
        insert_rows(tx.db, Removal, *({"id": id} for id in ids))
        renamed = (
            update(Entry).where(col(Entry.id) == bindparam("old")).values(id=bindparam("new"), state=int(State.NEW))
        )
        tx.db.connection().execute(renamed, [{"old": id, "new": new_id()} for id in ids])
