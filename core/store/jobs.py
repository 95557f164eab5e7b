"""The table of scheduled jobs. The queue only wakes the worker that claims these rows."""

from datetime import datetime

from sqlalchemy import Row, UniqueConstraint, bindparam, insert
from sqlmodel import Field, Session, SQLModel, col, delete, select, update

from core.store.columns import NEVER_REUSE_IDS, serial_key


class Job(SQLModel, table=True):
    __table_args__ = (UniqueConstraint("person_id", "kind", "key"), NEVER_REUSE_IDS)

    id: int = serial_key()
    person_id: str = Field(foreign_key="person.id", ondelete="CASCADE")
    kind: str
    key: str
    due: datetime = Field(index=True)
    failures: int = 0


# Built once: building a statement costs more than running it, and one reminder runs this four times.
_UNSCHEDULE = delete(Job).where(
    col(Job.person_id) == bindparam("person"), col(Job.kind) == bindparam("kind"), col(Job.key) == bindparam("key")
)
_SCHEDULE = insert(Job).returning(col(Job.id), col(Job.due))
_DUE = select(Job.id).where(Job.person_id == bindparam("person"), col(Job.due) <= bindparam("now")).limit(1)


def any_due(db: Session, person_id: str, now: datetime) -> bool:
    return db.connection().execute(_DUE, {"person": person_id, "now": now}).first() is not None


def unschedule(db: Session, person_id: str, kind: str, key: str) -> None:
    db.connection().execute(_UNSCHEDULE, {"person": person_id, "kind": kind, "key": key})


def schedule(db: Session, person_id: str, kind: str, key: str, due: datetime, failures: int = 0) -> Row[int, datetime]:
    """Returns the job's `id` and `due`."""
    db.flush()
    # A moved job is a new row, so that the wake-up for the old time finds nothing.
    unschedule(db, person_id, kind, key)
    values = {"person_id": person_id, "kind": kind, "key": key, "due": due, "failures": failures}
    return db.connection().execute(_SCHEDULE, values).one()


def reset_failures(db: Session, person_id: str, kind: str, now: datetime) -> None:
    """Clear the crash count of a long job that has stored progress, so that it resumes without a back-off."""
    blamed = update(Job).where(col(Job.person_id) == person_id, col(Job.kind) == kind, col(Job.failures) > 0)
    db.connection().execute(blamed.values(failures=0, due=now))
