"""The job that advances a person's tasks one action at a time, highest priority first."""

import asyncio
import logging

from core.ports import Rejected, Unavailable
from core.runtime.context import ModelCallsExhausted
from core.runtime.stop import Stopped
from core.store.database import OUTAGE
from core.store.leases import LeaseLost
from core.tasks import planner, steps
from core.tasks.models import JOB, Task, TaskStatus, run_order, set_working, tasks_of
from core.tasks.move import Pause, TaskRun
from core.tasks.status import show
from core.tools import Context, Feature, Runtime, Tx
from core.tools.events import Decided

log = logging.getLogger(__name__)
feature = Feature()

_SETTLING_SECONDS = 3


@feature.job(JOB)
async def work_on_tasks(ctx: Context, key: str) -> None:
    """Advance tasks until none can go on by itself, so that one which waits for the person occupies no worker."""

    def next_move(tx: Tx) -> TaskRun | None:
        working = tasks_of(tx, TaskStatus.WORKING)
        return TaskRun(ctx, tx, min(working, key=run_order)) if working else None

    while run := await ctx.read(next_move):
        try:
            await _advance_or_pause(run)
        except Stopped:
            await run.commit(lambda tx, task: None, even_if_stopped=True)


async def _advance_or_pause(run: TaskRun) -> None:
    try:
        return await _advance(run)
    except Pause as pause:
        why = pause.why
    except ModelCallsExhausted:
        why = "calls"
    except (Unavailable, Rejected) as error:
        log.warning("The model did not answer: %s", error)
        why = "model" if run.ctx.runtime.model else "no_model"
    except (*OUTAGE, LeaseLost, Stopped):
        raise
    except Exception:
        log.exception("Task %s failed", run.task.id)
        why = "failed"

    def pause_it(tx: Tx, task: Task) -> None:
        task.status, task.pause = TaskStatus.PAUSED, why

    return await run.commit(pause_it)


async def _advance(run: TaskRun) -> None:
    if run.limit:
        raise Pause(run.limit)
    if step := run.step:
        await (steps.carry_out if step.proposed else steps.propose)(run, step)
    else:
        await planner.lead(run)


@feature.on(Decided)
def _go_on_after_card(tx: Tx, event: Decided) -> None:
    for task in tasks_of(tx, TaskStatus.WAITING, TaskStatus.STOPPED):
        if task.waits_for == event.call_id and task.status == TaskStatus.WAITING:
            set_working(tx, task)
        if event.call_id.startswith(task.call_prefix):
            show(tx, task)


@feature.background()
async def _warm_the_model(runtime: Runtime) -> None:
    if runtime.model:
        # After start-up, which it would slow down.
        await asyncio.sleep(_SETTLING_SECONDS)

        await runtime.model.warm()
