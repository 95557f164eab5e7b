"""A step: its calls are proposed, stored, run through the gate, and checked."""

from collections.abc import Sequence
from dataclasses import asdict

from sqlmodel import col, select

from core.llm import guards, rounds
from core.llm.rounds import Made
from core.ports import ProposedCall
from core.tasks import budget, prompts
from core.tasks.models import Status, Step, StepStatus, Task, records_of, steps_of
from core.tasks.move import Move, amend_stage, stored
from core.tasks.schemas import Check, Report
from core.tasks.status import tools_done
from core.tools import Call, Effect, Tx
from core.tools.models import Approval, Stage, ToolCall, Verdict

_CALLS_A_STEP = 3
_ATTEMPTS = 3
_PLANS_A_STAGE = 3
_IDLE_ROUNDS = 4


async def propose(move: Move, step: Step) -> None:
    ctx, task = move.ctx, move.task
    talk = prompts.for_step(ctx, task, move.steps, step, await _just_read(move, step), prompts.ACT)
    completion = await ctx.ask_model(talk, prompts.schemas(ctx, task.stages[step.stage]["by"], step))

    def keep(tx: Tx, task: Task) -> None:
        budget.book(tx, task, steps=1)
        row = stored(tx, step)
        row.proposed = [asdict(each) for each in completion.calls[:_CALLS_A_STEP]]
        if not completion.calls:
            # Whatever its prose says, nothing happened.
            check = Check(met=False, line="No tool was called.", next="go_on" if step.attempts else "retry")
            _settle(tx, task, row, check, progress=False)

    await move.commit(keep)


async def _just_read(move: Move, step: Step) -> str:
    """The step before, of the same stage, in full: its line may have left out an id that this one needs."""
    before = [each for each in move.steps if each.stage == step.stage and each.number == step.number - 1]
    ids = [call["id"] for each in before for call in each.calls if call["ok"]]
    query = select(ToolCall).where(col(ToolCall.id).in_(ids))
    records = await move.ctx.read(lambda tx: tx.db.exec(query).all()) if ids else ()
    return "\n".join(f"{each.tool} gave: {rounds.told(each.result, 6000 // len(records))}" for each in records)


def _earlier(tx: Tx, task: Task, but: Sequence[str]) -> list[Made]:
    results = {record.id: record.result for record in records_of(tx, task) if record.stage == Stage.FINISHED}
    return [
        Made(call["id"], Call(call["tool"], call["args"]), results[call["id"]], call["changes"])
        for step in steps_of(tx, task)
        for call in step.calls
        if call["id"] in results and call["id"] not in but
    ]


async def carry_out(move: Move, step: Step) -> None:
    """After a crash, a stop or a card this runs again, and the gate answers from its records."""
    ctx, task = move.ctx, move.task
    allowed = {tool.name for tools in prompts.tools_of(ctx, task.stages[step.stage]["by"]).values() for tool in tools}
    ids = [f"{task.call_prefix}{step.number:04}.{step.attempts}.{index}" for index in range(len(step.proposed))]
    earlier = await ctx.read(lambda tx: _earlier(tx, task, ids))
    made = await rounds.run_calls(ctx, [ProposedCall(**each) for each in step.proposed], ids, allowed, earlier)
    move.drew_on([ref for each in made for ref in each.result.about], marked=any(each.result.marked for each in made))
    if waiting := next((each for each in made if each.result.waiting), None):
        return await move.commit(lambda tx, task: _wait(tx, task, waiting.id))

    check = await _check(move, step, made)
    seen = {each.signature for each in earlier if each.ok}

    def keep(tx: Tx, task: Task) -> None:
        row = stored(tx, step)
        row.calls = row.calls + [
            {"id": each.id, "tool": each.call.tool, "args": each.call.args, "ok": each.ok, "changes": each.changes}
            for each in made
            if each.id in ids
        ]
        _settle(tx, task, row, check, progress=any(each.ok and each.signature not in seen for each in made))

    return await move.commit(keep)


def _wait(tx: Tx, task: Task, call_id: str) -> None:
    record = tx.db.get(ToolCall, call_id)
    # The button may have been pressed already.
    if record and record.stage != Stage.FINISHED:
        task.status, task.waits_for = Status.WAITING, call_id


async def _check(move: Move, step: Step, made: list[Made]) -> Check:
    failed = [each for each in made if not each.ok]
    cards = select(Approval.id).where(
        col(Approval.call_id).in_([each.id for each in failed]), Approval.verdict == Verdict.REJECTED
    )
    rejected = await move.ctx.read(lambda tx: tx.db.exec(cards).all()) if failed else ()
    if rejected:
        return Check(met=False, line="The user turned it down. Do not try it in another way.")

    results = [f"{each.signature[:500]} gave: {rounds.told(each.result, 12_000 // len(made))}" for each in made]
    talk = prompts.for_step(move.ctx, move.task, move.steps, step, *results, prompts.CHECK)
    check = await move.ask(talk, Report if step is move.steps[-1] else Check)
    if check.met and (lack := _lack(move, step, made)):
        return check.model_copy(update={"met": False, "line": lack, "next": "go_on" if step.attempts else "retry"})
    if not check.met and failed:
        check.line = f"{check.line} ({rounds.clipped(failed[0].result.error, 200)})"
    return check


def _lack(move: Move, step: Step, made: list[Made]) -> str:
    """What the records hold against a step that the model takes for done."""
    tools = move.ctx.tools()
    for each in made:
        if not each.ok and (each.changes or not any(other.ok for other in made)):
            return f"{each.call.tool} failed: {rounds.clipped(each.result.error, 200)}"
    to_change = [name for name in step.tools if name in tools and tools[name].effect is not Effect.READ]
    changed = any(each.changes for each in made) or any(call["changes"] and call["ok"] for call in step.calls)
    return f"{to_change[0]} was never called." if to_change and not changed else ""


def _settle(tx: Tx, task: Task, step: Step, check: Check, *, progress: bool) -> None:
    done = tools_done(tx, records_of(tx, task))

    def vetted(text: str) -> str:
        return guards.without_unfounded(text, done)[0]

    step.line, step.proposed, step.attempts = vetted(check.line), [], step.attempts + 1
    task.idle_rounds = 0 if progress else task.idle_rounds + 1
    if task.idle_rounds >= _IDLE_ROUNDS:
        task.status, task.pause = Status.PAUSED, "repeating"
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
