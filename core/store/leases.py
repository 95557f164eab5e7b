"""Who may do a thing that only one process may do: a person's turn, a job, sending, indexing."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from sqlalchemy import bindparam, text
from sqlmodel import Field, Session, SQLModel, col, delete, update

from core.store.columns import new_id
from core.store.database import OUTAGE, Database

SECONDS = 15.0


class Lease(SQLModel, table=True):
    name: str = Field(primary_key=True)
    token: str
    # By the machine's clock, not the injected one: a lease is about whether a process is alive.
    until: float


# Built once: every turn runs all three, and building a statement costs more than running it.
_MINE = (col(Lease.name) == bindparam("lease"), col(Lease.token) == bindparam("holder"))
_PROLONG = update(Lease).where(*_MINE).values(until=bindparam("end"))
_RELEASE = delete(Lease).where(*_MINE)
_CLAIM = text(
    "INSERT INTO lease (name, token, until) VALUES (:lease, :holder, :end) "
    "ON CONFLICT (name) DO UPDATE SET token = excluded.token, until = excluded.until WHERE lease.until < :now "
    "RETURNING token"
)


class LeaseLost(Exception):
    """Another process took over while this one stood still, so this one must not commit."""


@dataclass(frozen=True)
class Held:
    name: str
    token: str

    def check(self, db: Session) -> None:
        """Prolong the lease, and lock it until this transaction ends."""
        values = {"lease": self.name, "holder": self.token, "end": time.time() + SECONDS}
        if not db.connection().execute(_PROLONG, values).rowcount:
            raise LeaseLost(self.name)

    def release(self, db: Session) -> None:
        db.connection().execute(_RELEASE, {"lease": self.name, "holder": self.token})


def acquire(db: Session, name: str) -> Held | None:
    now, token = time.time(), new_id()
    values = {"lease": name, "holder": token, "end": now + SECONDS, "now": now}
    return Held(name, token) if db.connection().execute(_CLAIM, values).first() else None


def release_all(db: Session) -> None:
    """For a process that knows that the last holders are dead, and need not wait for their leases to end."""
    db.connection().execute(delete(Lease))


@asynccontextmanager
async def kept_alive(database: Database, held: Held) -> AsyncIterator[None]:
    async def prolong() -> None:
        with suppress(LeaseLost):
            while True:
                await asyncio.sleep(SECONDS / 3)
                with suppress(*OUTAGE):
                    await database.write(held.check)

    heartbeat = asyncio.create_task(prolong())
    try:
        yield
    finally:
        heartbeat.cancel()


@asynccontextmanager
async def holding(database: Database, name: str) -> AsyncIterator[Held | None]:
    """The lease for the length of the block, or None where another process has it."""
    held = await database.write(lambda db: acquire(db, name))
    if held is None:
        yield None
        return
    try:
        async with kept_alive(database, held):
            yield held
    finally:
        with suppress(*OUTAGE):
            await database.write(held.release)
