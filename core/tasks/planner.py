"""The lead model's work on a task: understanding the goal, planning a stage, and writing the conclusion."""

from sqlmodel import col, select

from core.llm import guards
from core.llm.prompt import assemble
from core.llm.rounds import clipped, wrap_untrusted
from core.memory import store
from core.store.messages import Mention, latest_before
from core.tasks import prompts, status
from core.tasks.models import Step, StepStatus, Task, TaskStatus, records_of, steps_of
from core.tasks.move import Pause, TaskRun, amend_stage
from core.tasks.schemas import Brief, Conclusion, Plan, Stage
from core.tasks.tools import ask_question
from core.tools import Reply, Tx
from core.tools.typed import ask_typed

_MOST_STAGES = 10
_RECENT_MESSAGES = 6


async def understand(run: TaskRun) -> None:
    ctx = run.ctx
    asked = [await _background(run), await _lessons(run), prompts.team(ctx), prompts.UNDERSTAND]
    brief = await run.ask(prompts.for_lead(ctx, run.task, (), *asked), Brief)
    question = "" if run.task.question else guards.drop_unsupported(brief.question, ())[0]
    if not (question or brief.stages):
        raise Pause("format")

    def keep(tx: Tx, task: Task) -> None:
        task.brief = brief.model_dump(include={"goal", "constraints", "expected"})
        if question:
            task.question, task.status = question, TaskStatus.WAITING
            ask_question(tx, task)
        else:
            task.stages = _assigned(tx, brief.stages)

    await run.commit(keep)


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


def _assigned(tx: Tx, stages: list[Stage]) -> list[dict[str, object]]:
    """The stages as they are stored. One whose specialist has no tools available is assigned to the lead."""
    return [{"title": each.title, "by": each.by if prompts.tools_of(tx, each.by) else prompts.LEAD} for each in stages]


async def plan_stage(run: TaskRun) -> None:
    ctx, index = run.ctx, run.task.stage
    stage = run.task.stages[index]
    again = bool(stage.get("plans"))
    asked = [prompts.toolbox(ctx, stage["by"]), f"Now stage {index + 1}: {stage['title']}", prompts.PLAN]
    asked += [prompts.REPLAN, prompts.team(ctx)] if again else []
    plan = await run.ask(prompts.for_lead(ctx, run.task, run.steps, *asked), Plan)

    def keep(tx: Tx, task: Task) -> None:
        steps = steps_of(tx, task)
        for number, each in enumerate(plan.steps, len(steps) + 1):
            tx.db.add(Step(task_id=task.id, number=number, person_id=task.person_id, stage=index, **each.model_dump()))
        if again and plan.steps:
            steps[-1].status = StepStatus.REPLACED
        amend_stage(task, plans=stage.get("plans", 0) + 1, handover=plan.handover)
        # An empty list is how many models say "no change".
        if plan.later_stages:
            task.stages = [*task.stages[: index + 1], *_assigned(tx, plan.later_stages)][:_MOST_STAGES]
        if not plan.steps:
            task.stage += 1

    await run.commit(keep)


async def conclude(run: TaskRun) -> None:
    talk = prompts.for_lead(run.ctx, run.task, run.steps, prompts.CONCLUDE)
    conclusion = await ask_typed(run.ctx, talk, Conclusion)

    def finish(tx: Tx, task: Task) -> None:
        steps, records = steps_of(tx, task), records_of(tx, task)
        done = status.tools_done(tx, records)
        task.result, unfounded = guards.drop_unsupported(conclusion.answer if conclusion else "", done)
        task.gaps = [guards.drop_unsupported(gap, done)[0] for gap in conclusion.gaps] if conclusion else []
        for key, lacking in (
            ("tasks.gap_claimed", unfounded),
            ("tasks.gap_no_summary", conclusion is None),
            ("tasks.gap_no_calls", not (done or status.sources(tx, records))),
        ):
            task.gaps = [*task.gaps, tx.t(key)] if lacking else task.gaps
        task.status = TaskStatus.DONE_WITH_GAPS if status.gaps(tx, task, steps, records) else TaskStatus.DONE
        if conclusion:
            _reflect(tx, task, conclusion)
        if task.result:
            tx.say(Reply(task.result, markdown=True, about=[task.ref, *task.about]))

    await run.commit(finish)


def _reflect(tx: Tx, task: Task, conclusion: Conclusion) -> None:
    task.reflection = conclusion.model_dump(include={"differed", "fault"})
    if conclusion.lesson:
        # With its goal, so that a search for a similar goal finds it.
        text = tx.t(f"tasks.lesson_{conclusion.fault}", goal=status.short(task.goal, 80), lesson=conclusion.lesson)
        task.lesson_id = store.learn(tx, text, untrusted=task.untrusted, project=task.project).id
