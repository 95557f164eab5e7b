"""Leases: expiring locks that let only one process run a person's turn, a job, a sender or the indexer."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Float, bindparam, text
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.functions import FunctionElement
from sqlmodel import Field, Session, SQLModel, col, delete, select, update

from core.store.columns import new_id
from core.store.database import OUTAGE, Database

SECONDS = 15.0


class Lease(SQLModel, table=True):
    name: str = Field(primary_key=True)
    token: str
    """It begins with the id of the process that holds it."""
    until: float


class _Now(FunctionElement[float]):
    """The database's clock. Leases use it because the clocks of different machines disagree."""

    type = Float()
    inherit_cache = True


_NOW = {"sqlite": "((julianday('now') - 2440587.5) * 86400)", "postgresql": "date_part('epoch', clock_timestamp())"}


@compiles(_Now)
def _spell_now(element: _Now, compiler: Any, **_: Any) -> str:
    return _NOW[compiler.dialect.name]


# Built once: every turn runs all three, and building a statement costs more than running it.
_MINE = (col(Lease.name) == bindparam("lease"), col(Lease.token) == bindparam("holder"))
_PROLONG = update(Lease).where(*_MINE).values(until=_Now() + bindparam("seconds"))
_RELEASE = delete(Lease).where(*_MINE)
_HOLDS = select(Lease.name).where(*_MINE)
_CLAIM = {
    dialect: text(
        f"INSERT INTO lease (name, token, until) VALUES (:lease, :holder, {now} + :seconds) "
        f"ON CONFLICT (name) DO UPDATE SET token = excluded.token, until = excluded.until WHERE lease.until < {now} "
        "RETURNING token"
    )
    for dialect, now in _NOW.items()
}

TAKEN = select(Lease.name).where(col(Lease.until) >= _Now())


class LeaseLost(Exception):
    """The lease expired and another process may hold it, so this process must not commit."""


@dataclass(frozen=True)
class HeldLease:
    name: str
    token: str

    @classmethod
    def wanted(cls, database: Database, name: str) -> "HeldLease":
        """Make the token before claiming, so that a claim whose response was lost can still be released."""
        database.has_leased = True
        return cls(name, f"{database.process}.{new_id()}")

    def claim(self, db: Session) -> bool:
        connection = db.connection()
        return bool(connection.execute(_CLAIM[connection.dialect.name], self._values | {"seconds": SECONDS}).first())

    def check(self, db: Session) -> None:
        """Prolong the lease, and lock it until this transaction ends."""
        if not db.connection().execute(_PROLONG, self._values | {"seconds": SECONDS}).rowcount:
            raise LeaseLost(self.name)

    def confirm(self, db: Session) -> None:
        """Raise `LeaseLost` unless the lease is still held. For read-only transactions, which cannot `check`."""
        if not db.connection().execute(_HOLDS, self._values).first():
            raise LeaseLost(self.name)

    def release(self, db: Session) -> bool:
        """Release the lease. Returns whether it was still held."""
        return bool(db.connection().execute(_RELEASE, self._values).rowcount)

    @property
    def _values(self) -> dict[str, Any]:
        return {"lease": self.name, "holder": self.token}


def release_all(db: Session, process: str = "") -> None:
    """Release the leases of one process, or of all. A holder that is still running can no longer commit."""
    db.connection().execute(delete(Lease).where(col(Lease.token).startswith(process)))


@asynccontextmanager
async def kept_alive(database: Database, held: HeldLease) -> AsyncIterator[asyncio.Task[None]]:
    """Renew the lease in the background. Yields a task that ends if the lease is lost."""

    async def prolong() -> None:
        with suppress(LeaseLost):
            while True:
                await asyncio.sleep(SECONDS / 3)
                with suppress(*OUTAGE):
                    await database.write(held.check)

    heartbeat = asyncio.create_task(prolong())
    try:
        yield heartbeat
    finally:
        heartbeat.cancel()


@asynccontextmanager
async def claimed(database: Database, name: str) -> AsyncIterator[HeldLease | None]:
    """Like `holding`, but the caller renews the lease itself."""
    held, refused = HeldLease.wanted(database, name), False
    try:
        refused = not await database.write(held.claim)
        yield None if refused else held
    finally:
        if not refused:
            with suppress(*OUTAGE):
                await database.write(held.release)


@asynccontextmanager
async def holding(database: Database, name: str) -> AsyncIterator[HeldLease | None]:
    """Hold and renew the lease for the block. Yields None if another process has it."""
    async with claimed(database, name) as held:
        if held is None:
            yield None
        else:
            async with kept_alive(database, held):
                yield held
