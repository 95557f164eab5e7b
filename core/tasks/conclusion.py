"""Ends a task: checks the model's answer against the call records, and keeps its lesson."""

from collections.abc import Iterable, Sequence

from core.llm import guards
from core.memory import store
from core.tasks import status
from core.tasks.models import Step, Task, TaskStatus, records_of, steps_of
from core.tasks.schemas import Conclusion
from core.tools import BaseContext, Effect, Reply, Tx


def changes_left(ctx: BaseContext, planned: Iterable[str], steps: Sequence[Step]) -> list[str]:
    """The planned changes that were never tried, by that tool or another of its topic."""
    tools = ctx.tools()
    tried = {
        tools[call["tool"]].topic for step in steps for call in step.calls if call["changes"] and call["tool"] in tools
    }
    return [
        name
        for name in planned
        if name in tools and tools[name].effect is not Effect.READ and tools[name].topic not in tried
    ]


def conclude(tx: Tx, task: Task, conclusion: Conclusion) -> None:
    steps, records = steps_of(tx, task), records_of(tx, task)
    done = status.tools_done(tx, records)
    # "The meeting has been moved" may report what was read.
    subjects = guards.Subjects.ITS_THINGS if status.sources(tx, records) else guards.Subjects.ANY
    ran = [tool for each in records if not each.result.error and (tool := tx.tool(each.tool))]
    used = [*done, *(tool for tool in ran if tool.effect is Effect.READ)]
    task.result, unfounded = guards.drop_unsupported(conclusion.answer, used, task.goal, subjects)
    gaps = [guards.drop_unsupported(gap, used, subjects=guards.Subjects.ITS_THINGS)[0] for gap in conclusion.gaps]
    if not gaps and (left := changes_left(tx, task.brief.get("changes", ()), steps)):
        gaps.append(tx.t("tasks.step_failed", aim=status.aim_of(tx, left)))
    if unfounded:
        gaps.append(tx.t("tasks.gap_claimed"))
    if not (done or task.about or status.sources(tx, records)):
        gaps.append(tx.t("tasks.gap_no_calls"))
    task.gaps, task.stages = gaps, task.stages[: task.stage]
    task.status = TaskStatus.DONE_WITH_GAPS if status.gaps(tx, task, steps, records) else TaskStatus.DONE
    task.reflection = conclusion.model_dump(include={"differed", "fault"})
    if conclusion.lesson:
        # With its goal, so that a search for a similar goal finds it.
        text = tx.t(f"tasks.lesson_{conclusion.fault}", goal=status.short(task.goal, 80), lesson=conclusion.lesson)
        task.lesson_id = store.learn(tx, text, untrusted=task.untrusted, project=task.project).id
    if task.result:
        tx.say(Reply(task.result, markdown=True, about=[task.ref, *task.about]))
