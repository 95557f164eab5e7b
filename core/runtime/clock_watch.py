"""Detects jumps of the system clock, and reschedules jobs when the clock is corrected."""

import logging
from datetime import UTC, datetime, timedelta
from functools import partial

from sqlalchemy import text
from sqlmodel import Session, col, select

from core.people.identity import Person
from core.runtime.context import Runtime, Tx
from core.runtime.events import ClockSetBack
from core.runtime.registry import Feature
from core.store import jobs
from core.store.clock_mark import NAME, ClockMark
from core.store.jobs import Job

log = logging.getLogger(__name__)
feature = Feature()

DELETES_BY_AGE = {"expire_messages": timedelta(days=1), "empty_trash": timedelta(days=30)}
"""The jobs that are held while the clock may be wrong, each with its delay once the clock is trusted again."""

_SET_BACK = "clock_set_back"
_LOOK_EVERY = timedelta(minutes=10)
_JUMP = timedelta(days=1)
_JUMP_WHILE_DOWN = timedelta(days=180)
"""Between two runs, a jump looks like downtime, and a shorter gap is far more often that."""
_DOUBTED_FOR = timedelta(days=7)
_FIRST_MARK = text("INSERT INTO clockmark (name, seen, doubted_until) VALUES (:name, :seen, 0) ON CONFLICT DO NOTHING")


class ClockWatch:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._looked: datetime | None = None
        self.expected: datetime | None = None
        """A simulated clock is moved here on purpose."""

    async def look(self) -> None:
        now = self._runtime.clock.now()
        if self._looked is None or abs(now - self._looked) >= _LOOK_EVERY:
            self._looked = await self._runtime.db.write(partial(self._compare, running=self._looked is not None))

    def _compare(self, db: Session, *, running: bool) -> datetime:
        now = self._runtime.clock.now()
        while (mark := db.get(ClockMark, NAME, with_for_update=True)) is None:
            db.connection().execute(_FIRST_MARK, {"name": NAME, "seen": now.timestamp()})
        seen = datetime.fromtimestamp(mark.seen, UTC)
        shown = f"from {seen:%Y-%m-%d %H:%M} to {now:%Y-%m-%d %H:%M} UTC"
        if seen - now > _JUMP:
            log.warning("The clock went back %s. Repeats, and reminders that rang early, are armed again", shown)
            mark.doubted_until = 0
            for person_id in db.exec(select(Person.id)).all():
                jobs.schedule(db, person_id, _SET_BACK, str(int((seen - now).total_seconds())), now)
        elif now - seen > (_JUMP if running else _JUMP_WHILE_DOWN) and now != self.expected:
            # Not twice in a row, or a machine that is seldom awake would never delete anything.
            if mark.doubted_until <= mark.seen:
                mark.doubted_until = (now + _DOUBTED_FOR).timestamp()
                log.warning("The clock jumped %s. In case it is wrong, no history is deleted for a week", shown)
            else:
                log.warning("The clock jumped %s", shown)
        mark.seen = now.timestamp()
        return now


@feature.job(_SET_BACK, punctual=True)
def set_back(tx: Tx, seconds: str) -> None:
    """Reschedule the jobs that were planned by the wrong clock, such as a mail poll, keeping their delay."""
    now, step = tx.runtime.clock.now(), timedelta(seconds=int(seconds))
    planned = select(Job.kind, Job.key, Job.due).where(Job.person_id == tx.person.id, col(Job.due) > now + step - _JUMP)
    for kind, key, due in tx.db.exec(planned).all():
        tx.schedule(kind, key, now + DELETES_BY_AGE[kind] if kind in DELETES_BY_AGE else max(due - step, now))
    tx.emit(ClockSetBack())
