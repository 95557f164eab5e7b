"""The job that moves a person's tasks on, one move at a time and the most pressing task first."""

import asyncio
import logging

from core.ports import Rejected, Unavailable
from core.runtime.context import Exhausted
from core.runtime.stop import Stopped
from core.store.database import OUTAGE
from core.store.leases import LeaseLost
from core.tasks import planner, steps
from core.tasks.models import JOB, Status, Task, in_turn, set_working, tasks_of
from core.tasks.move import Move, Pause
from core.tasks.status import show
from core.tools import Context, Feature, Runtime, Tx
from core.tools.events import Decided

log = logging.getLogger(__name__)
feature = Feature()

_SETTLING_SECONDS = 3


@feature.job(JOB)
async def work_on_tasks(ctx: Context, key: str) -> None:
    """It ends once no task can go on by itself, so one that waits for the person holds no worker."""

    def next_move(tx: Tx) -> Move | None:
        working = tasks_of(tx, Status.WORKING)
        return Move(ctx, tx, min(working, key=in_turn)) if working else None

    while move := await ctx.read(next_move):
        try:
            await _make_or_pause(move)
        except Stopped:
            await move.commit(lambda tx, task: None, even_if_stopped=True)


async def _make_or_pause(move: Move) -> None:
    try:
        return await _make(move)
    except Pause as pause:
        why = pause.why
    except Exhausted:
        why = "calls"
    except (Unavailable, Rejected) as error:
        log.warning("The model did not answer: %s", error)
        why = "model" if move.ctx.runtime.model else "no_model"
    except (*OUTAGE, LeaseLost, Stopped):
        raise
    except Exception:
        log.exception("Task %s failed", move.task.id)
        why = "failed"

    def pause_it(tx: Tx, task: Task) -> None:
        task.status, task.pause = Status.PAUSED, why

    return await move.commit(pause_it)


async def _make(move: Move) -> None:
    task, step = move.task, move.step
    if move.limit:
        raise Pause(move.limit)
    if not task.stages:
        await planner.understand(move)
    elif step:
        await (steps.carry_out if step.proposed else steps.propose)(move, step)
    elif task.stage < len(task.stages):
        await planner.plan_stage(move)
    else:
        await planner.conclude(move)


@feature.on(Decided)
def _go_on_after_card(tx: Tx, event: Decided) -> None:
    for task in tasks_of(tx, Status.WAITING, Status.STOPPED):
        if task.waits_for == event.call_id and task.status == Status.WAITING:
            set_working(tx, task)
        if event.call_id.startswith(task.call_prefix):
            show(tx, task)


@feature.background()
async def _warm_the_model(runtime: Runtime) -> None:
    if runtime.model:
        # After start-up, which it would slow down.
        await asyncio.sleep(_SETTLING_SECONDS)

        await runtime.model.warm()
