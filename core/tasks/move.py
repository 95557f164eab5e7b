"""One move of a task: a snapshot to think over, and the only way to commit what came of it."""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from sqlmodel import select

from core.people.identity import reachable
from core.runtime.context import Meter
from core.runtime.stop import refuse_if_stopped
from core.store import jobs
from core.store.messages import Message
from core.tasks import budget
from core.tasks.models import JOB, Status, Step, StepStatus, Task, steps_of
from core.tasks.status import show
from core.tools import Context, Tx
from core.tools.typed import M, ask_typed


class Pause(Exception):
    """The task cannot go on by itself. `why` ends the name of a `tasks.paused_` sentence."""

    def __init__(self, why: str) -> None:
        super().__init__(why)
        self.why = why


class Move:
    def __init__(self, job: Context, tx: Tx, task: Task) -> None:
        self.task = task
        self.steps = steps_of(tx, task)
        self.step = next((step for step in self.steps if step.status == StepStatus.PLANNED), None)
        self.limit = budget.limit_reached(tx, task, new_step=bool(self.step and not self.step.proposed))
        self._meter = Meter(job.runtime.max_model_calls - int(budget.used(task, "calls")))
        self._booked = (0, 0, time.monotonic())
        status = select(Task.status).where(Task.id == task.id)
        # Tools take the project, the language and the moment that time words count from, from the request.
        self.ctx = replace(
            job,
            person=tx.person,
            account=reachable(tx.db, tx.person, task.account_id),
            message=tx.db.get(Message, task.origin_id) if task.origin_id else None,
            marked=task.marked,
            meter=self._meter,
            stopped=lambda tx: tx.db.exec(status).first() != Status.WORKING,
        )

    def drew_on(self, about: Iterable[str], *, marked: bool) -> None:
        self.task.about = list(dict.fromkeys([*self.task.about, *about]))
        self.task.marked = self.ctx.marked = self.task.marked or marked

    async def ask(self, messages: Sequence[dict[str, Any]], shape: type[M]) -> M:
        answer = await ask_typed(self.ctx, messages, shape)
        if answer is None:
            raise Pause("format")
        return answer

    async def commit(self, change: Callable[[Tx, Task], object], *, even_if_stopped: bool = False) -> None:
        """Raises `Stopped`, and changes nothing, if the person has stopped the task meanwhile."""
        now = (self._meter.calls, self._meter.tokens, time.monotonic())
        calls, tokens, since = self._booked

        def work(tx: Tx) -> None:
            if not even_if_stopped:
                refuse_if_stopped(tx)
            if task := tx.db.get(Task, self.task.id):
                task.marked, task.about, task.updated_at = self.task.marked, self.task.about, tx.now
                budget.book(tx, task, calls=now[0] - calls, tokens=now[1] - tokens, seconds=now[2] - since)
                change(tx, task)
                show(tx, task)
                jobs.got_further(tx.db, tx.person.id, JOB, tx.runtime.clock.now())

        await self.ctx.write(work)
        self._booked = now


def stored(tx: Tx, step: Step) -> Step:
    return tx.db.get_one(Step, (step.task_id, step.number))


def amend_stage(task: Task, **fields: object) -> None:
    task.stages = [stage | fields if index == task.stage else stage for index, stage in enumerate(task.stages)]
