"""The lead model's turn on a task. One model call plans and acts, or asks, or concludes."""

from collections.abc import Sequence
from dataclasses import asdict

from sqlmodel import col, select

from core.llm import guards
from core.llm.prompt import assemble
from core.llm.rounds import clipped, wrap_untrusted
from core.memory import store
from core.ports import Completion, ProposedCall
from core.store.messages import Mention, latest_before
from core.tasks import budget, prompts, status
from core.tasks.conclusion import changes_left, conclude
from core.tasks.models import Step, Task, TaskStatus, steps_of
from core.tasks.move import Pause, TaskRun, count_round
from core.tasks.schemas import Conclusion, HandOver, Plan, Question, find, work_in
from core.tasks.tools import ask_question
from core.tools import Tx
from core.tools.typed import parse

_CALLS_A_STEP = 8
_RECENT_MESSAGES = 6


async def lead(run: TaskRun) -> None:
    ctx, task = run.ctx, run.task
    known = "\n\n".join(filter(None, [await _background(run), await _lessons(run)]))
    tools, others = prompts.lead_tools(ctx, task, run.steps)
    correction = ""
    while True:
        talk = prompts.for_lead(ctx, task, run.steps, run.made, known, others, prompts.ACT, correction)
        completion = await ctx.ask_model(talk, tools)
        if correction or not (correction := _correction(run, completion)):
            break
    calls, conclusion = completion.calls, _conclusion(run, completion)
    if not (calls or conclusion):
        raise Pause("format")
    plan, asked, handed = find(calls, Plan), find(calls, Question), find(calls, HandOver)
    question = guards.drop_unsupported(asked.question, ())[0] if asked and not task.question else ""

    def keep(tx: Tx, task: Task) -> None:
        if plan:
            _keep_plan(task, plan)
        if question:
            task.question, task.status = question, TaskStatus.WAITING
            ask_question(tx, task)
        elif work := work_in(calls):
            # A conclusion was written for all the calls, so it cannot stand if some are left out.
            kept = calls if len(work) <= _CALLS_A_STEP else work[:_CALLS_A_STEP]
            aim = (plan and guards.drop_unsupported(plan.now, ())[0]) or status.aim_of(tx, [each.name for each in work])
            _add_step(tx, task, aim, prompts.LEAD, plan.notes if plan else "", kept)
        elif handed and prompts.tools_of(tx, handed.to):
            _add_step(tx, task, handed.aim, handed.to, handed.facts, ())
        elif conclusion:
            conclude(tx, task, conclusion)
        else:
            count_round(task, progress=False)

    await run.commit(keep)


def _conclusion(run: TaskRun, completion: Completion) -> Conclusion | None:
    """Once work has been done, plain text counts as the answer too."""
    text = completion.text.strip()
    if completion.calls or not (run.steps and text):
        return find(completion.calls, Conclusion)
    return parse(text, Conclusion) or Conclusion(answer=text)


def _correction(run: TaskRun, completion: Completion) -> str:
    """Why the model is asked once more, or "" if its answer can be used."""
    conclusion = _conclusion(run, completion)
    if not (completion.calls or conclusion):
        return prompts.USE_A_TOOL
    if conclusion and not (conclusion.gaps or work_in(completion.calls)):
        plan = find(completion.calls, Plan)
        planned = plan.changes if plan and "changes" in plan.model_fields_set else run.task.brief.get("changes", ())
        if left := changes_left(run.ctx, planned, run.steps):
            return f"You planned to call {', '.join(left)}, and have not. Do so, or finish beside a plan without it."
    return ""


def _keep_plan(task: Task, plan: Plan) -> None:
    task.brief = task.brief | plan.model_dump(
        include={"constraints", "expected", "changes", "topics"}, exclude_unset=True
    )
    later = [{"title": title, "by": prompts.LEAD} for title in plan.later]
    task.stages = [*task.stages[: task.stage], *later]


def _add_step(tx: Tx, task: Task, aim: str, by: str, notes: str, calls: Sequence[ProposedCall]) -> None:
    later = [stage for stage in task.stages[task.stage :] if stage["title"] != aim]
    task.stages = [*task.stages[: task.stage], {"title": aim, "by": by, "handover": notes}, *later]
    number = max((step.number for step in steps_of(tx, task)), default=0) + 1
    proposed = [asdict(each) for each in calls]
    tx.db.add(
        Step(task_id=task.id, number=number, person_id=task.person_id, stage=task.stage, aim=aim, proposed=proposed)
    )
    # Checked only now, so that a task which has used its last step can still give its answer.
    if (limit := budget.limit_reached(tx, task, new_step=True)).endswith("steps"):
        task.status, task.pause = TaskStatus.PAUSED, limit


async def _background(run: TaskRun) -> str:
    """The recent conversation and notes. Only the lead sees them, not the specialists."""
    if run.ctx.message is None:
        return ""
    prompt = await assemble(run.ctx, run.ctx.message)
    request = run.ctx.message

    def spoken_of(tx: Tx) -> list[str]:
        recent = [each.id for each in latest_before(tx.db, request, _RECENT_MESSAGES)]
        memories = select(Mention.ref).where(
            col(Mention.message_id).in_(recent), col(Mention.ref).startswith("memory:")
        )
        return list(tx.db.exec(memories))

    run.record_sources([*prompt.about, *await run.ctx.read(spoken_of)], untrusted=prompt.untrusted)
    *history, latest = prompt.messages[1:]
    lines = [f"{each['role']}: {clipped(each['content'], 800)}" for each in history[-_RECENT_MESSAGES:]]
    text = "\n".join([*lines, clipped(latest["content"], 6000)])
    return "The talk so far:\n" + (wrap_untrusted(text) if prompt.untrusted else text)


async def _lessons(run: TaskRun) -> str:
    found = await store.about(run.ctx, run.task.goal)
    if not found:
        return ""
    rated = select(Task).where(
        Task.person_id == run.task.person_id, col(Task.lesson_id).in_([each.id for each in found])
    )
    verdicts = {
        task.lesson_id: f" (the user gave that task a {task.rating.replace('_', ' ')}. {task.comment})"
        for task in await run.ctx.read(lambda tx: tx.db.exec(rated).all())
        if task.rating
    }
    run.record_sources([each.ref for each in found], untrusted=any(each.untrusted for each in found))
    lines = [
        f"- {wrap_untrusted(each.content) if each.untrusted else each.content}{verdicts.get(each.id, '')}"
        for each in found
    ]
    return "\n".join(["Lessons from similar tasks:", *lines])
