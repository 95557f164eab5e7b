"""Runs one step of a task: its calls are proposed, stored, run through the gate, and checked."""

from collections.abc import Sequence
from dataclasses import asdict

from sqlmodel import col, select

from core.llm import guards, rounds
from core.llm.rounds import CallResult
from core.ports import ProposedCall
from core.tasks import budget, prompts
from core.tasks.models import Step, StepStatus, Task, TaskStatus, records_of, steps_of
from core.tasks.move import TaskRun, amend_stage, stored
from core.tasks.schemas import Check, Report
from core.tasks.status import tools_done
from core.tools import Call, Effect, Tx
from core.tools.models import Approval, CallStage, ToolCall, Verdict

_CALLS_A_STEP = 3
_ATTEMPTS = 3
_PLANS_A_STAGE = 3
_IDLE_ROUNDS = 4


async def propose(run: TaskRun, step: Step) -> None:
    ctx, task = run.ctx, run.task
    talk = prompts.for_step(ctx, task, run.steps, step, await _just_read(run, step), prompts.ACT)
    completion = await ctx.ask_model(talk, prompts.schemas(ctx, task.stages[step.stage]["by"], step))

    def keep(tx: Tx, task: Task) -> None:
        budget.record_usage(tx, task, steps=1)
        row = stored(tx, step)
        row.proposed = [asdict(each) for each in completion.calls[:_CALLS_A_STEP]]
        if not completion.calls:
            # The model called no tool, so nothing happened, whatever its text says.
            check = Check(met=False, line="No tool was called.", next="go_on" if step.attempts else "retry")
            _settle(tx, task, row, check, progress=False)

    await run.commit(keep)


async def _just_read(run: TaskRun, step: Step) -> str:
    """The previous step's full results, if it is in the same stage. Its summary may lack an id that this one needs."""
    before = [each for each in run.steps if each.stage == step.stage and each.number == step.number - 1]
    ids = [call["id"] for each in before for call in each.calls if call["ok"]]
    query = select(ToolCall).where(col(ToolCall.id).in_(ids))
    records = await run.ctx.read(lambda tx: tx.db.exec(query).all()) if ids else ()
    return "\n".join(f"{each.tool} gave: {rounds.result_text(each.result, 6000 // len(records))}" for each in records)


def _earlier(tx: Tx, task: Task, but: Sequence[str]) -> list[CallResult]:
    results = {record.id: record.result for record in records_of(tx, task) if record.stage == CallStage.FINISHED}
    return [
        CallResult(call["id"], Call(call["tool"], call["args"]), results[call["id"]], call["changes"])
        for step in steps_of(tx, task)
        for call in step.calls
        if call["id"] in results and call["id"] not in but
    ]


async def carry_out(run: TaskRun, step: Step) -> None:
    """Run the step's calls and check the results. On a rerun, the gate returns the stored results."""
    ctx, task = run.ctx, run.task
    allowed = {tool.name for tools in prompts.tools_of(ctx, task.stages[step.stage]["by"]).values() for tool in tools}
    ids = [f"{task.call_prefix}{step.number:04}.{step.attempts}.{index}" for index in range(len(step.proposed))]
    earlier = await ctx.read(lambda tx: _earlier(tx, task, ids))
    made = await rounds.run_calls(ctx, [ProposedCall(**each) for each in step.proposed], ids, allowed, earlier)
    about = [ref for each in made for ref in each.result.about]
    run.record_sources(about, untrusted=any(each.result.untrusted for each in made))
    if waiting := next((each for each in made if each.result.waiting), None):
        return await run.commit(lambda tx, task: _wait(tx, task, waiting.id))

    check = await _check(run, step, made)
    seen = {each.signature for each in earlier if each.ok}

    def keep(tx: Tx, task: Task) -> None:
        row = stored(tx, step)
        row.calls = row.calls + [
            {"id": each.id, "tool": each.call.tool, "args": each.call.args, "ok": each.ok, "changes": each.changes}
            for each in made
            if each.id in ids
        ]
        _settle(tx, task, row, check, progress=any(each.ok and each.signature not in seen for each in made))

    return await run.commit(keep)


def _wait(tx: Tx, task: Task, call_id: str) -> None:
    record = tx.db.get(ToolCall, call_id)
    # The button may have been pressed already.
    if record and record.stage != CallStage.FINISHED:
        task.status, task.waits_for = TaskStatus.WAITING, call_id


async def _check(run: TaskRun, step: Step, made: list[CallResult]) -> Check:
    failed = [each for each in made if not each.ok]
    cards = select(Approval.id).where(
        col(Approval.call_id).in_([each.id for each in failed]), Approval.verdict == Verdict.REJECTED
    )
    rejected = await run.ctx.read(lambda tx: tx.db.exec(cards).all()) if failed else ()
    if rejected:
        return Check(met=False, line="The user turned it down. Do not try it in another way.")

    results = [f"{each.signature[:500]} gave: {rounds.result_text(each.result, 12_000 // len(made))}" for each in made]
    talk = prompts.for_step(run.ctx, run.task, run.steps, step, *results, prompts.CHECK)
    check = await run.ask(talk, Report if step is run.steps[-1] else Check)
    if check.met and (lack := _missing_evidence(run, step, made)):
        return check.model_copy(update={"met": False, "line": lack, "next": "go_on" if step.attempts else "retry"})
    if not check.met and failed:
        check.line = f"{check.line} ({rounds.clipped(failed[0].result.error, 200)})"
    return check


def _missing_evidence(run: TaskRun, step: Step, made: list[CallResult]) -> str:
    """Why the call records contradict the model's claim that a step is done, or "" if they do not."""
    tools = run.ctx.tools()
    for each in made:
        if not each.ok and (each.changes or not any(other.ok for other in made)):
            return f"{each.call.tool} failed: {rounds.clipped(each.result.error, 200)}"
    to_change = [name for name in step.tools if name in tools and tools[name].effect is not Effect.READ]
    changed = any(each.changes for each in made) or any(call["changes"] and call["ok"] for call in step.calls)
    return f"{to_change[0]} was never called." if to_change and not changed else ""


def _settle(tx: Tx, task: Task, step: Step, check: Check, *, progress: bool) -> None:
    done = tools_done(tx, records_of(tx, task))

    def vetted(text: str) -> str:
        return guards.drop_unsupported(text, done)[0]

    step.line, step.proposed, step.attempts = vetted(check.line), [], step.attempts + 1
    task.idle_rounds = 0 if progress else task.idle_rounds + 1
    if task.idle_rounds >= _IDLE_ROUNDS:
        task.status, task.pause = TaskStatus.PAUSED, "repeating"
    if not check.met and check.next == "retry" and step.attempts < _ATTEMPTS:
        return
    step.status = StepStatus.DONE if check.met else StepStatus.FAILED
    left = [each for each in steps_of(tx, task) if each.status == StepStatus.PLANNED]
    if not check.met and check.next != "go_on" and task.stages[task.stage]["plans"] < _PLANS_A_STAGE:
        for each in left:
            tx.db.delete(each)
    elif not left:
        if isinstance(check, Report):
            amend_stage(task, report={"findings": vetted(check.findings), "gaps": [*map(vetted, check.gaps)]})
        task.stage += 1
