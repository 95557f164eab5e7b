"""Who may do a thing that only one process may do: a person's turn, a job, sending, indexing."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from sqlmodel import Field, Session, SQLModel, col, delete, update

from core.store.columns import new_id
from core.store.database import OUTAGE, Database, upsert

SECONDS = 15.0


class Lease(SQLModel, table=True):
    name: str = Field(primary_key=True)
    token: str
    # By the machine's clock, not the injected one: a lease is about whether a process is alive.
    until: float


class LeaseLost(Exception):
    """Another process took over while this one stood still, so this one must not commit."""


@dataclass(frozen=True)
class Held:
    name: str
    token: str

    def check(self, db: Session) -> None:
        """Prolong the lease, and lock it until this transaction ends."""
        mine = update(Lease).where(col(Lease.name) == self.name, col(Lease.token) == self.token)
        if not db.connection().execute(mine.values(until=time.time() + SECONDS)).rowcount:
            raise LeaseLost(self.name)

    def release(self, db: Session) -> None:
        db.connection().execute(delete(Lease).where(col(Lease.name) == self.name, col(Lease.token) == self.token))


def acquire(db: Session, name: str) -> Held | None:
    now, token = time.time(), new_id()
    mine = {"token": token, "until": now + SECONDS}
    claim = (
        upsert(db, Lease)
        .values(name=name, **mine)
        .on_conflict_do_update(index_elements=["name"], set_=mine, where=col(Lease.until) < now)
        .returning(Lease.token)
    )
    return Held(name, token) if db.connection().execute(claim).first() else None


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
