"""Runs one step of a task: its stored calls go through the gate, and their records say whether it is done."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from sqlmodel import col, select

from core.llm import rounds
from core.llm.rounds import CallResult
from core.ports import ProposedCall
from core.tasks import budget, prompts
from core.tasks.conclusion import conclude
from core.tasks.models import Step, StepStatus, Task, TaskStatus, steps_of
from core.tasks.move import TaskRun, count_round, stored
from core.tasks.schemas import Conclusion, find, work_in
from core.tools import Tx
from core.tools.models import Approval, CallStage, ToolCall, Verdict

_CALLS_A_STEP = 3
_TURNED_DOWN = "The user turned it down. Do not try it in another way."


async def propose(run: TaskRun, step: Step) -> None:
    """Ask a specialist for the calls of the step that it was handed."""
    ctx, task = run.ctx, run.task
    talk = prompts.for_step(ctx, task, run.steps, run.made, step)
    who = task.stages[step.stage]["by"]
    tools = prompts.lead_tools(ctx, task, run.steps)[0] if who == prompts.LEAD else prompts.schemas(ctx, who)
    calls = work_in((await ctx.ask_model(talk, tools)).calls)

    def keep(tx: Tx, task: Task) -> None:
        row = stored(tx, step)
        row.proposed = [asdict(each) for each in calls[:_CALLS_A_STEP]]
        if not calls:
            # Nothing happened, whatever the model's text says.
            row.line = "No tool was called."
            _settle(tx, task, row, met=False, progress=False)

    await run.commit(keep)


async def carry_out(run: TaskRun, step: Step) -> None:
    """Run the step's calls. On a rerun, the gate returns the stored results."""
    ctx, task = run.ctx, run.task
    allowed = {tool.name for tools in prompts.tools_of(ctx, task.stages[step.stage]["by"]).values() for tool in tools}
    proposed = [ProposedCall(**each) for each in step.proposed]
    work = work_in(proposed)
    ids = [f"{task.call_prefix}{step.number:04}.{step.attempts}.{index}" for index in range(len(work))]
    earlier = [each for each in run.made if each.id not in ids]
    made = await rounds.run_calls(ctx, work, ids, allowed, earlier)
    about = [ref for each in made for ref in each.result.about]
    run.record_sources(about, untrusted=any(each.result.untrusted for each in made))
    if waiting := next((each for each in made if each.result.waiting), None):
        return await run.commit(lambda tx, task: _wait(tx, task, waiting.id))
    seen = {each.signature for each in earlier if each.ok}

    def keep(tx: Tx, task: Task) -> None:
        row = stored(tx, step)
        row.calls = row.calls + [
            {"id": each.id, "tool": each.call.tool, "args": each.call.args, "ok": each.ok, "changes": each.changes}
            for each in made
            if each.id in ids
        ]
        row.line = _fault(tx, made)
        progress = any(each.ok and each.signature not in seen for each in made)
        _settle(tx, task, row, met=all(each.ok for each in made), progress=progress)
        # An answer that was written before a read or a failure cannot have taken it into account.
        if all(each.ok and each.changes for each in made) and (conclusion := find(proposed, Conclusion)):
            conclude(tx, task, conclusion)

    return await run.commit(keep)


def _wait(tx: Tx, task: Task, call_id: str) -> None:
    record = tx.db.get(ToolCall, call_id)
    # The button may have been pressed already.
    if record and record.stage != CallStage.FINISHED:
        task.status, task.waits_for = TaskStatus.WAITING, call_id


def _fault(tx: Tx, made: Sequence[CallResult]) -> str:
    failed = [each for each in made if not each.ok]
    rejected = select(Approval.id).where(
        col(Approval.call_id).in_([each.id for each in failed]), Approval.verdict == Verdict.REJECTED
    )
    if failed and tx.db.exec(rejected).first():
        return _TURNED_DOWN
    return f"{failed[0].call.tool} failed: {rounds.clipped(failed[0].result.error, 200)}" if failed else ""


def _settle(tx: Tx, task: Task, step: Step, *, met: bool, progress: bool) -> None:
    budget.record_usage(tx, task, steps=1)
    step.status = StepStatus.DONE if met else StepStatus.FAILED
    step.proposed, step.attempts = [], step.attempts + 1
    count_round(task, progress=progress)
    steps = steps_of(tx, task)
    for index, each in enumerate(steps):
        if each.status == StepStatus.FAILED and _made_good(tx, each, steps[index + 1 :]):
            each.status = StepStatus.REPLACED
    if not any(each.status == StepStatus.PLANNED for each in steps):
        task.stage = step.stage + 1


def _stands_in(tx: Tx, call: dict[str, Any], failed: dict[str, Any]) -> bool:
    """The same tool stands in for a change, and any read of its topic for a read."""
    tool, wanted = tx.tool(call["tool"]), tx.tool(failed["tool"])
    if tool is None or wanted is None:
        return wanted is None
    return tool is wanted or (tool.topic == wanted.topic and not (call["changes"] or failed["changes"]))


def _made_good(tx: Tx, step: Step, later: Sequence[Step]) -> bool:
    """Whether a later call succeeded in place of each that failed."""
    succeeded = [call for each in later for call in each.calls if call["ok"]]
    failed = [call for call in step.calls if not call["ok"]]
    if not failed:
        return any(each.status == StepStatus.DONE and each.aim == step.aim for each in later)
    for call in failed:
        found = next((each for each in succeeded if _stands_in(tx, each, call)), None)
        if found is None or step.line == _TURNED_DOWN:
            return False
        if call["changes"]:
            succeeded.remove(found)
    return True
