"""Runs jobs. A late, lost or doubled wake-up is harmless, because the row decides."""

import asyncio
import inspect
import logging
from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlmodel import Session, col, delete, select

from core.people import Person
from core.ports import Queue, Unavailable
from core.store import jobs, leases
from core.store.database import OUTAGE
from core.store.jobs import Job
from core.tools import Context, Runtime

log = logging.getLogger(__name__)

SWEEP_SECONDS = 5
_HORIZON = timedelta(seconds=3 * SWEEP_SECONDS)
"""Only what is due this soon goes to the queue, which so stays small and is rebuilt within one sweep."""
_BATCH = 2000


class Worker:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._wakeups: asyncio.Queue[tuple[int, datetime]] = asyncio.Queue()

    async def run_job(self, job_id: int) -> None:
        try:
            slow = await self._runtime.db.write(lambda db: self._run_or_hand_back(db, job_id))
            if slow:
                await self._run_slow(*slow)
        except (*OUTAGE, leases.LeaseLost) as error:
            log.warning("Job %s is put off until the next sweep (%s)", job_id, type(error).__name__)
        except Exception:
            log.exception("Job %s failed", job_id)
            await self._runtime.db.write(lambda db: self._put_off(db, job_id))

    async def next_due(self, until: datetime, limit: int = 1) -> Sequence[Job]:
        due = select(Job).where(col(Job.due) <= until).order_by(col(Job.due), col(Job.id)).limit(limit)
        return await self._runtime.db.read(lambda db: db.exec(due).all())

    async def feed(self, queue: Queue) -> None:
        """Pass on new jobs as they commit."""
        self._runtime.on_job = self._wake
        while True:
            job_id, due = await self._wakeups.get()
            try:
                await queue.enqueue(job_id, due)
            except Unavailable:
                log.warning("The queue is away; the sweep will catch up")

    async def sweep(self, queue: Queue) -> None:
        for job in await self.next_due(self._runtime.clock.now() + _HORIZON, _BATCH):
            try:
                await queue.enqueue(job.id, job.due)
            except Unavailable:
                log.warning("The queue is away; the next sweep will try again")
                return

    def _wake(self, job_id: int, due: datetime) -> None:
        if due <= self._runtime.clock.now() + _HORIZON:
            self._wakeups.put_nowait((job_id, due))

    def _run_or_hand_back(self, db: Session, job_id: int) -> tuple[Context, Job] | None:
        job = db.get(Job, job_id)
        if job is None or job.due > self._runtime.clock.now():
            return None
        person = db.get_one(Person, job.person_id, with_for_update={"key_share": True})
        ctx = Context.of(self._runtime, db, person.id)
        run = self._runtime.registry.jobs[job.kind]
        if inspect.iscoroutinefunction(run):
            return ctx, job
        if db.exec(delete(Job).where(col(Job.id) == job_id)).rowcount:
            run(ctx.within(db, person), job.key)
        return None

    async def _run_slow(self, ctx: Context, job: Job) -> None:
        database = self._runtime.db
        same = select(Job).where(Job.person_id == job.person_id, Job.kind == job.kind, Job.key == job.key)
        async with leases.holding(database, f"job:{job.person_id}:{job.kind}:{job.key}") as held:
            if held is None or await database.read(lambda db: db.get(Job, job.id)) is None:
                return
            ctx.lease = held
            await self._runtime.registry.jobs[job.kind](ctx, job.key)
            await ctx.write(lambda tx: tx.db.exec(delete(Job).where(col(Job.id) == job.id)))
        # A successor that was woken while this one held the lease gave up.
        if successor := await database.read(lambda db: db.exec(same).first()):
            self._runtime.on_job(successor.id, successor.due)

    def _put_off(self, db: Session, job_id: int) -> None:
        if job := db.get(Job, job_id):
            pause = timedelta(seconds=min(5 * 4 ** min(job.failures, 6), 6 * 3600))
            again = jobs.schedule(db, job.person_id, job.kind, job.key, self._runtime.clock.now() + pause)
            again.failures = job.failures + 1
