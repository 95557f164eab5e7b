"""A snapshot of a task for one action of the engine, and the commit that stores the action's outcome."""

import time
from collections.abc import Callable, Iterable
from dataclasses import replace

from sqlmodel import select

from core.llm.rounds import CallResult
from core.people.identity import reachable
from core.runtime.context import Meter
from core.runtime.stop import refuse_if_stopped
from core.store import jobs
from core.store.messages import Message
from core.tasks import budget
from core.tasks.models import JOB, Step, StepStatus, Task, TaskStatus, records_of, steps_of
from core.tasks.status import show
from core.tools import Call, Context, Tx
from core.tools.models import CallStage

_IDLE_ROUNDS = 4


class Pause(Exception):
    """The task cannot go on by itself. `why` is the suffix of a `tasks.paused_` locale key."""

    def __init__(self, why: str) -> None:
        super().__init__(why)
        self.why = why


class TaskRun:
    def __init__(self, job: Context, tx: Tx, task: Task) -> None:
        self.task = task
        self.steps = steps_of(tx, task)
        self.step = next((step for step in self.steps if step.status == StepStatus.PLANNED), None)
        results = {each.id: each.result for each in records_of(tx, task) if each.stage == CallStage.FINISHED}
        self.made = [
            CallResult(call["id"], Call(call["tool"], call["args"]), results[call["id"]], call["changes"])
            for step in self.steps
            for call in step.calls
            if call["id"] in results
        ]
        # Calls that the model has already been paid for are still run.
        self.limit = "" if self.step and self.step.proposed else budget.limit_reached(tx, task, new_step=False)
        self._meter = Meter(job.runtime.max_model_calls - int(budget.used(task, "calls")), daily=False)
        self._booked = (0, 0, time.monotonic())
        status = select(Task.status).where(Task.id == task.id)
        # Pass the original message, from which tools take the project, the language and the meaning of "now".
        self.ctx = replace(
            job,
            person=tx.person,
            account=reachable(tx.db, tx.person, task.account_id),
            message=tx.db.get(Message, task.origin_id) if task.origin_id else None,
            untrusted=task.untrusted,
            meter=self._meter,
            stopped=lambda tx: tx.db.exec(status).first() != TaskStatus.WORKING,
        )

    def record_sources(self, about: Iterable[str], *, untrusted: bool) -> None:
        self.task.about = list(dict.fromkeys([*self.task.about, *about]))
        self.task.untrusted = self.ctx.untrusted = self.task.untrusted or untrusted

    async def commit(self, change: Callable[[Tx, Task], object], *, even_if_stopped: bool = False) -> None:
        """Apply `change` and record the usage. Raises `Stopped`, and changes nothing, if the task was stopped."""
        now = (self._meter.calls, self._meter.tokens, time.monotonic())
        calls, tokens, since = self._booked

        def work(tx: Tx) -> None:
            if not even_if_stopped:
                refuse_if_stopped(tx)
            if task := tx.db.get(Task, self.task.id):
                task.untrusted, task.about, task.updated_at = self.task.untrusted, self.task.about, tx.now
                budget.record_usage(tx, task, calls=now[0] - calls, tokens=now[1] - tokens, seconds=now[2] - since)
                change(tx, task)
                show(tx, task)
                jobs.reset_failures(tx.db, tx.person.id, JOB, tx.runtime.clock.now())

        await self.ctx.write(work)
        self._booked = now


def stored(tx: Tx, step: Step) -> Step:
    return tx.db.get_one(Step, (step.task_id, step.number))


def count_round(task: Task, *, progress: bool) -> None:
    """Pause a task whose rounds keep bringing nothing new."""
    task.idle_rounds = 0 if progress else task.idle_rounds + 1
    if task.idle_rounds >= _IDLE_ROUNDS:
        task.status, task.pause = TaskStatus.PAUSED, "repeating"
