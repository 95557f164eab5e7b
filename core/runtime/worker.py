"""Runs scheduled jobs. A late, lost or duplicate wake-up is harmless, because the job's row decides."""

import asyncio
import inspect
import logging
import time
from collections.abc import Callable, Collection, Sequence
from contextlib import nullcontext, suppress
from datetime import datetime, timedelta
from functools import cache
from typing import Any

from sqlalchemy import bindparam
from sqlmodel import Session, col, delete, func, select, update

from core.people.identity import lock_person
from core.ports import Queue, Unavailable
from core.runtime.clock_watch import DELETES_BY_AGE, ClockWatch
from core.runtime.context import Context, Runtime
from core.store import clock_mark, jobs, leases
from core.store.changes import Changes
from core.store.database import OUTAGE
from core.store.jobs import Job

log = logging.getLogger(__name__)

_SWEEP_SECONDS, _FAST_SWEEP_SECONDS = 2, 0.4
_HORIZON = timedelta(seconds=15)
"""Only jobs due this soon are queued, so the queue stays small and one sweep rebuilds it."""
_OFFER_AGAIN_SECONDS = 5
_OVERDUE = timedelta(seconds=1)
_LATE_AFTER = timedelta(seconds=0.2)
_BACKLOG, _LONGEST_REST_SECONDS = 8, 0.01
_BATCH = 500
_CRASH_RETRIES = 3
"""How many times a job is retried at once after a crash. Most crashes are not the job's fault."""
_JOBS_PER_PERSON = 30
"""The most jobs of one person and kind in the queue, so that thousands of them delay nobody else."""
_NEXT_DUE = select(Job.due).order_by(col(Job.due)).limit(1)


class Worker:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self.clock_watch = ClockWatch(runtime)
        self._wakeups: asyncio.Queue[tuple[int, datetime]] = asyncio.Queue()
        self._running: dict[int, asyncio.Task[None]] = {}
        self._offered: dict[int, float] = {}
        # Limit concurrent jobs: transactions run first come, first served, so replies would wait behind them.
        self._room = asyncio.Semaphore(1 if runtime.db.sqlite else 3)

    async def take(self, job_id: int) -> None:
        """Start a job and wait for it briefly, so that a backlog does not start all at once."""
        if job_id not in self._running:
            task = self._running[job_id] = asyncio.create_task(self.run_job(job_id))
            task.add_done_callback(lambda _: self._running.pop(job_id))
            await asyncio.wait([task], timeout=1)

    async def close(self, timeout: float) -> None:
        """Wait for running jobs, then cancel the rest. Their rows remain, so they run again."""
        if tasks := list(self._running.values()):
            await asyncio.wait(tasks, timeout=timeout)
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def run_job(self, job_id: int, *, ahead: bool = False) -> None:
        try:
            await self.clock_watch.look()
            async with nullcontext() if ahead else self._room:
                began = time.monotonic()
                slow = await self._runtime.db.write(lambda db: self.run_within(db, job_id))
                if not ahead and len(self._running) > _BACKLOG:
                    # Rest, or a backlog of digests would take the CPU from sending and replies.
                    await asyncio.sleep(min((time.monotonic() - began) / 2, _LONGEST_REST_SECONDS))
            if slow:
                await self._run_slow(*slow)
        except (*OUTAGE, leases.LeaseLost) as error:
            log.warning("A job is put off until the next sweep (%s)", type(error).__name__)
        except Exception:
            log.exception("Job %s failed", job_id)
            self._runtime.counts["job_failures"] += 1
            with suppress(*OUTAGE):
                await self._runtime.db.write(lambda db: self._put_off(db, job_id))

    async def next_due(self, until: datetime, limit: int = 1) -> Sequence[Job]:
        due = select(Job).where(col(Job.due) <= until).order_by(col(Job.due), col(Job.id)).limit(limit)
        return await self._runtime.db.read(lambda db: db.exec(due).all())

    async def feed(self, queue: Queue) -> None:
        """Put newly scheduled jobs on the queue as their transactions commit."""
        self._runtime.on_job = self._wake
        while True:
            await self._offer(queue, *await self._wakeups.get())

    async def sweep(self, queue: Queue) -> None:
        """Keep the queue in step with SQL, and run what the queue is failing to deliver."""
        while True:
            await self.clock_watch.look()
            now, recently = self._runtime.clock.now(), time.monotonic() - _OFFER_AGAIN_SECONDS
            known, self._offered = self._offered, {id: at for id, at in self._offered.items() if at > recently}
            soon = await self._runtime.db.read(_fair_share(now + _HORIZON))
            waiting = [(id, due) for id, due, _ in soon if id not in self._running]
            stuck = [id for id, due in waiting if id in known and due < now - _OVERDUE]
            hurry = len(soon) == _BATCH or any(place == _JOBS_PER_PERSON for _, _, place in soon)
            for id, due in waiting:
                if id not in self._offered and not await self._offer(queue, id, due):
                    stuck, hurry = [id for id, due in waiting if due <= now], True
                    break
            await asyncio.gather(*map(self.take, stuck[:_JOBS_PER_PERSON]))
            await asyncio.sleep(_FAST_SWEEP_SECONDS if hurry else _SWEEP_SECONDS)

    async def run_punctual(self) -> None:
        """Run late punctual jobs directly, as when the queue is full of everybody's digests."""
        runtime, changes = self._runtime, Changes(self._runtime.db)
        first: datetime | None = None
        while True:
            await asyncio.sleep(_LATE_AFTER.total_seconds())
            if changes.worth_a_look():
                first = await runtime.db.read(lambda db: db.connection().scalar(_NEXT_DUE))
            if first is None or first > runtime.clock.now() - _LATE_AFTER:
                continue
            late = await runtime.db.read(_fair_share(runtime.clock.now() - _LATE_AFTER, runtime.registry.punctual))
            for id, _, _ in sorted(late, key=lambda job: job[2])[:_JOBS_PER_PERSON]:
                await self.run_job(id, ahead=True)

    async def _offer(self, queue: Queue, job_id: int, due: datetime) -> bool:
        try:
            await queue.enqueue(job_id, due)
        except Unavailable as error:
            log.warning("%s; jobs run straight from the database meanwhile", error)
            return False
        self._offered[job_id] = time.monotonic()
        return True

    def _wake(self, job_id: int, due: datetime) -> None:
        # In a burst, leave the rest to the sweep, which shares the queue fairly.
        if due <= self._runtime.clock.now() + _HORIZON and self._wakeups.qsize() < _JOBS_PER_PERSON:
            self._wakeups.put_nowait((job_id, due))

    def run_within(self, db: Session, job_id: int) -> tuple[Context, Job] | None:
        """Run a job in this transaction. An async job is not run, but returned with its context."""
        job, now = db.get(Job, job_id), self._runtime.clock.now()
        if job is None or job.due > now or (person := lock_person(db, job.person_id)) is None:
            return None
        if job.kind in DELETES_BY_AGE and (trusted := clock_mark.doubted_until(db, now)):
            jobs.schedule(db, person.id, job.kind, job.key, trusted)
            return None
        ctx = Context.of(self._runtime, db, person.id)
        run = self._runtime.registry.jobs[job.kind]
        if inspect.iscoroutinefunction(run):
            return ctx, job
        if db.exec(delete(Job).where(col(Job.id) == job_id)).rowcount:
            self._count(job)
            run(ctx.within(db, person), job.key)
        return None

    async def _run_slow(self, ctx: Context, job: Job) -> None:
        database = self._runtime.db
        same = select(Job).where(Job.person_id == job.person_id, Job.kind == job.kind, Job.key == job.key)
        async with leases.holding(database, f"job:{job.person_id}:{job.kind}:{job.key}") as held:
            if held is None or not await database.write(lambda db: self._begin(db, job.id)):
                return
            ctx.lease = held
            self._count(job)
            try:
                await self._runtime.registry.jobs[job.kind](ctx, job.key)
            except (Exception, asyncio.CancelledError):
                with suppress(*OUTAGE):
                    await database.write(lambda db: _set(db, job.id, failures=job.failures, due=job.due))
                raise
            await ctx.write(lambda tx: tx.db.exec(delete(Job).where(col(Job.id) == job.id)))
        # If the job was rescheduled meanwhile, its wake-up failed to get our lease. Wake it again.
        if successor := await database.read(lambda db: db.exec(same).first()):
            self._runtime.on_job(successor.id, successor.due)

    def _begin(self, db: Session, job_id: int) -> bool:
        """Count the attempt as failed in advance, so that a job that crashes the process backs off."""
        if (job := db.get(Job, job_id)) is None:
            return False
        paused = self._runtime.clock.now() + _pause(job.failures - _CRASH_RETRIES)
        return _set(db, job_id, failures=job.failures + 1, due=paused if job.failures >= _CRASH_RETRIES else job.due)

    def _count(self, job: Job) -> None:
        self._runtime.counts["jobs"] += 1
        self._runtime.counts["job_lateness_seconds"] += (self._runtime.clock.now() - job.due).total_seconds()

    def _put_off(self, db: Session, job_id: int) -> None:
        job = db.get(Job, job_id)
        # It may have been moved or dropped while this waited for the person.
        if job and lock_person(db, job.person_id) and db.exec(delete(Job).where(col(Job.id) == job_id)).rowcount:
            due = self._runtime.clock.now() + _pause(job.failures)
            jobs.schedule(db, job.person_id, job.kind, job.key, due, job.failures + 1)


def _pause(failures: int) -> timedelta:
    return timedelta(seconds=5 * 4 ** min(max(failures, 0), 6))


def _set(db: Session, job_id: int, **values: Any) -> bool:
    return bool(db.connection().execute(update(Job).where(col(Job.id) == job_id).values(**values)).rowcount)


def _fair_share(until: datetime, kinds: Collection[str] = ()) -> Callable[[Session], Sequence[Any]]:
    """Query due jobs, a limited number for each person and kind. Each row is (id, due, place in that group)."""
    query = _first_due(tuple(kinds))
    return lambda db: db.connection().execute(query, {"until": until}).all()


@cache
def _first_due(kinds: tuple[str, ...]) -> Any:
    # The concatenation makes SQLite use the index on `due`, instead of reading every job in order of person.
    whose = col(Job.person_id).concat(col(Job.kind))
    place = func.row_number().over(partition_by=whose, order_by=(col(Job.due), col(Job.id)))
    found = select(Job.id, Job.due, place.label("place")).where(col(Job.due) <= bindparam("until"))
    due = (found.where(col(Job.kind).in_(kinds)) if kinds else found).subquery()
    first = select(due.c.id, due.c.due, due.c.place).where(due.c.place <= _JOBS_PER_PERSON)
    return first.order_by(due.c.due, due.c.place).limit(_BATCH)
