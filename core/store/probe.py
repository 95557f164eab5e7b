"""Tests the database with a real write, since a full or read-only disk still answers reads."""

from sqlalchemy.exc import DBAPIError
from sqlmodel import Session

from core.store import checks
from core.store.columns import new_id
from core.store.database import Database
from core.store.leases import HeldLease


async def try_writing(database: Database) -> None:
    """Raises `SetupError` if the write fails, or if any transaction of this process has met damage."""

    def write(db: Session) -> None:
        held = HeldLease(f"probe:{new_id()}", database.process)
        held.claim(db)
        held.release(db)

    try:
        await database.write(write)
    except DBAPIError as error:
        raise checks.explained(error.orig) from None
    if database.damaged:
        raise checks.damaged("The database")
