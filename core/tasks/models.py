"""The tables of tasks and their steps."""

from collections.abc import Sequence
from datetime import date, datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import BigInteger
from sqlmodel import Field, SQLModel, col, select

from core.store.columns import json_column, origin_key, person_key, random_key, untrusted_column
from core.store.messages import Inbox
from core.tools import Problem, Tx
from core.tools.models import ToolCall

KIND = "task"
JOB = "tasks"
PRIORITIES = ("high", "normal", "low")


class TaskStatus(StrEnum):
    WORKING = "working"
    WAITING = "waiting"
    """For a button or an answer."""
    PAUSED = "paused"
    STOPPED = "stopped"
    DONE = "done"
    DONE_WITH_GAPS = "done_with_gaps"


FINISHED = (TaskStatus.DONE, TaskStatus.DONE_WITH_GAPS)


class Task(SQLModel, table=True):
    id: str = random_key()
    person_id: str = person_key()
    origin_id: int | None = origin_key()
    account_id: str = ""
    project: str = ""
    goal: str
    request: str = ""
    """The person's own words, where a model worded the goal."""
    status: str = TaskStatus.WORKING
    priority: str = "normal"
    untrusted: bool = untrusted_column("marked")
    about: list[str] = json_column(list)
    """The memories and sources that its prompts drew on."""

    brief: dict[str, Any] = json_column()
    """From the plan: `constraints`, the `expected` result, the tools that must make `changes`, and wanted `topics`."""
    question: str = ""
    answer: str | None = None
    stages: list[dict[str, Any]] = json_column(list)
    """Each has a `title` and is done `by` someone. Its `handover` holds the lead's notes."""
    stage: int = 0
    waits_for: str = ""
    """The id of the call whose card is waiting."""
    pause: str = ""
    """Why it is paused."""
    idle_rounds: int = 0

    spent: dict[str, float] = json_column()
    spent_before: dict[str, float] = json_column()
    """What was spent when the person last said to go on. The budgets count from there."""
    waived_on: str = ""
    """The day on which the person said to go on past the daily budget."""

    result: str = ""
    gaps: list[str] = json_column(list)
    """What is missing from the task as a whole. Its steps and reports list their own gaps."""
    reflection: dict[str, Any] = json_column()
    lesson_id: str = ""
    rating: str = ""
    comment: str = ""

    status_id: int | None = origin_key()
    status_hash: str = ""
    created_at: datetime
    updated_at: datetime

    @property
    def ref(self) -> str:
        return f"{KIND}:{self.id}"

    @property
    def call_prefix(self) -> str:
        return f"t{self.id}."


class StepStatus(StrEnum):
    PLANNED = "planned"
    DONE = "done"
    FAILED = "failed"
    REPLACED = "replaced"
    """It failed, and the plan found another way."""


class Step(SQLModel, table=True):
    __tablename__ = "taskstep"

    task_id: str = Field(foreign_key="task.id", ondelete="CASCADE", primary_key=True)
    number: int = Field(primary_key=True)
    person_id: str = person_key()
    stage: int
    aim: str
    expects: str = ""
    tools: list[str] = json_column(list)
    """Those that the plan named for it."""
    status: str = StepStatus.PLANNED
    attempts: int = 0
    proposed: list[dict[str, Any]] = json_column(list)
    """The calls of the attempt under way. They are stored before they run, so a replay gives them the same ids."""
    calls: list[dict[str, Any]] = json_column(list)
    """Every call that was made: `id`, `tool` and `args` as the model gave them, `ok`, and whether it `changes`."""
    line: str = ""
    """Why it failed, for later prompts."""


def own_task(tx: Tx, task_id: str) -> Task:
    task = tx.db.get(Task, task_id)
    if task is None or task.person_id != tx.person.id:
        raise Problem(tx.t("tasks.gone"))
    return task


def tasks_of(tx: Tx, *statuses: TaskStatus) -> Sequence[Task]:
    """The person's tasks, most recently updated first."""
    query = select(Task).where(Task.person_id == tx.person.id)
    query = query.where(col(Task.status).in_(statuses)) if statuses else query
    return tx.db.exec(query.order_by(col(Task.updated_at).desc(), col(Task.status_id).desc().nulls_last())).all()


def unfinished(tx: Tx) -> Sequence[Task]:
    return tasks_of(tx, *(status for status in TaskStatus if status not in FINISHED))


def run_order(task: Task) -> tuple[int, datetime, int]:
    return PRIORITIES.index(task.priority), task.created_at, task.origin_id or 0


def steps_of(tx: Tx, task: Task) -> Sequence[Step]:
    return tx.db.exec(select(Step).where(Step.task_id == task.id).order_by(col(Step.number))).all()


def records_of(tx: Tx, task: Task) -> Sequence[ToolCall]:
    """The task's tool call records, in order. Only these show what really happened."""
    mine = select(ToolCall).where(ToolCall.person_id == task.person_id, col(ToolCall.id).startswith(task.call_prefix))
    return sorted(tx.db.exec(mine), key=lambda record: record.id)


def stop_requested(tx: Tx) -> bool:
    """Whether the person said stop while this message was still in the inbox."""
    waiting = tx.db.get(Inbox, tx.message.id) if tx.message else None
    return waiting is not None and waiting.stopped


def set_working(tx: Tx, task: Task) -> None:
    task.status, task.pause, task.waits_for, task.updated_at = TaskStatus.WORKING, "", "", tx.now
    tx.schedule(JOB, "", tx.now)


class Spending(SQLModel, table=True):
    """One person's usage on one day. Calls and tokens cover all model use; steps and seconds, only tasks."""

    person_id: str = person_key(primary=True)
    day: date = Field(primary_key=True)
    calls: int = 0
    tokens: int = Field(default=0, sa_type=BigInteger)
    steps: int = 0
    seconds: float = 0
