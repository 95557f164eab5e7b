"""Exports and restores tasks, and erases forgotten text from them."""

from collections.abc import Sequence
from typing import Any

from core.tasks.budget import spending_of
from core.tasks.models import FINISHED, Spending, Step, Task, TaskStatus, records_of, steps_of, tasks_of
from core.tools import Feature, Tx
from core.tools.events import Document, Erasing, Restoring
from core.tools.models import CallStage, ToolCall

feature = Feature()

_WORDED = ("goal", "request", "brief", "question", "answer", "stages", "result", "gaps", "reflection", "comment")
_EXPORTED = {*_WORDED, "status", "priority", "untrusted", "stage", "pause", "spent", "rating"}
_STEP_WORDED = ("aim", "expects", "line", "calls", "proposed")
_NOT_WORDS = ("tool", "by")
_SHORTEST_DISTINCTIVE_BYTES = 8


def export_tasks(tx: Tx) -> Document:
    return {
        "tasks": [
            task.model_dump(include=_EXPORTED)
            | {
                "project": task.project or None,
                "created": tx.iso(task.created_at),
                "steps": [step.model_dump(exclude={"task_id", "person_id"}) for step in steps_of(tx, task)],
                "records": [
                    record.model_dump(include={"id", "tool", "args", "stage", "outcome"})
                    for record in records_of(tx, task)
                    if record.stage != CallStage.WAITING
                ],
            }
            for task in sorted(tasks_of(tx), key=lambda task: (task.created_at, task.origin_id or 0))
        ]
    }


def restore_tasks(tx: Tx, event: Restoring) -> None:
    present = {(task.goal, int(task.created_at.timestamp())) for task in tasks_of(tx)}
    for item in event.document.get("tasks", ()):
        created = item.get("created") or tx.now
        own = {"person_id": tx.person.id, "project": item.get("project") or ""}
        fields = {name: value for name, value in item.items() if name in _EXPORTED}
        task = Task.model_validate(fields | own | {"created_at": created, "updated_at": created})
        if (task.goal, int(task.created_at.timestamp())) in present:
            continue
        # A restored task never resumes by itself.
        task.status = task.status if task.status in (*FINISHED, TaskStatus.PAUSED) else TaskStatus.STOPPED
        tx.db.add(task)
        tx.db.flush()
        for step in item.get("steps", ()):
            calls = [_adopted(task, call) for call in step["calls"]]
            tx.db.add(Step.model_validate(step | {"task_id": task.id, "person_id": tx.person.id, "calls": calls}))
        for record in item.get("records", ()):
            tx.db.add(ToolCall.model_validate(_adopted(task, record) | {"person_id": tx.person.id, "at": created}))


def _adopted(task: Task, call: dict[str, Any]) -> dict[str, Any]:
    return call | {"id": task.call_prefix + call["id"].partition(".")[2]}


def _without(value: Any, texts: Sequence[str]) -> Any:
    if isinstance(value, dict):
        return {key: each if key in _NOT_WORDS else _without(each, texts) for key, each in value.items()}
    if isinstance(value, list):
        return [_without(each, texts) for each in value]
    return "" if isinstance(value, str) and any(text in value.casefold() for text in texts) else value


def erase_tasks(tx: Tx, event: Erasing) -> None:
    texts = [text.casefold() for text in event.texts if len(text.encode()) >= _SHORTEST_DISTINCTIVE_BYTES]
    for task in tasks_of(tx):
        steps = steps_of(tx, task)
        for row, names in ((task, _WORDED), *((step, _STEP_WORDED) for step in steps)):
            for name in names:
                setattr(row, name, _without(getattr(row, name), texts))
        if task.origin_id in event.message_ids:
            task.request = ""
        if event.refs.intersection(task.about):
            # The model read it, and may have put it in other words.
            task.result, task.brief, task.reflection = "", {}, {}
            task.stages = [stage | {"handover": "", "report": {}} for stage in task.stages]
            for step in steps:
                step.line = ""
        task.goal = task.goal or tx.t("tasks.forgotten")


def export_spending(tx: Tx) -> Document:
    return {"spending": [day.model_dump(mode="json", exclude={"person_id"}) for day in spending_of(tx)]}


def restore_spending(tx: Tx, event: Restoring) -> None:
    for item in event.document.get("spending", ()):
        day = Spending.model_validate(item | {"person_id": tx.person.id})
        if tx.db.get(Spending, (day.person_id, day.day)) is None:
            tx.db.add(day)


feature.keeps(Spending, export=export_spending, restore=restore_spending)
feature.keeps(Task, Step, export=export_tasks, restore=restore_tasks, erase=erase_tasks)
