"""`/tasks`: the list, the order in which they run, and discarding."""

from dataclasses import replace
from typing import Literal

from sqlmodel import col, delete

from core import locale
from core.messages import Kind
from core.store.messages import by_number
from core.tasks import status
from core.tasks.stopping import void_cards
from core.tasks.task import (
    FINISHED,
    KIND,
    PRIORITIES,
    Status,
    Step,
    Task,
    feature,
    in_turn,
    own_task,
    records_of,
    tasks_of,
)
from core.tools import Call, Choice, Effect, Problem, Reply, Result, Tx, stops
from core.tools.records import Stage

_LIST = Call("list_tasks", intent="task.list")
_SHOWN_FINISHED = 5
_WITH_BUTTONS = 5


@feature.command("tasks", "tasks.tasks_help")
def _tasks_command(tx: Tx, words: str) -> Call:
    if heard := locale.hear("tasks.new", words):
        return Call("start_task", {"goal": heard["goal"]}, "task.start")
    if words and (call := _by_number(tx, words, "_short")):
        return call
    if words:
        raise Problem(tx.t("tasks.usage"))
    return _LIST


def hear_tasks(tx: Tx, text: str) -> Call | None:
    return _LIST if locale.hear("tasks.list", text) is not None else _by_number(tx, text)


def _by_number(tx: Tx, text: str, form: str = "") -> Call | None:
    for action in ("discard", *PRIORITIES):
        if heard := locale.hear(f"tasks.{action}{form}", text):
            task_id = by_number(tx.db, tx.person.id, KIND, int(heard["number"]))
            if task_id is None:
                raise Problem(tx.t("tasks.no_such_number", number=heard["number"]))
            if action == "discard":
                return Call("discard_task", {"id": task_id}, "task.discard")
            return Call("prioritise_task", {"id": task_id, "priority": action}, "task.priority")
    return None


@feature.tool(Effect.READ, topic="tasks")
def list_tasks(tx: Tx) -> Result:
    """List the multi-step tasks that you work on. Not the user's to-do list."""
    tasks = tasks_of(tx)
    unfinished = sorted((task for task in tasks if task.status not in FINISHED), key=in_turn)
    shown = [*unfinished, *[task for task in tasks if task.status in FINISHED][:_SHOWN_FINISHED]]
    if not shown:
        return Result(Reply(tx.t("tasks.none" if tx.runtime.model else "tasks.none_without_model")), data=[])
    lines = [
        f"{number}. {status.headline(tx, task)}"
        + ("" if task.priority == "normal" or task.status in FINISHED else tx.t(f"tasks.tag_{task.priority}"))
        for number, task in enumerate(shown, 1)
    ]
    rows = [
        [replace(choice, label=f"{choice.label} {number}") for choice in _choices(tx, task, len(unfinished) > 1)]
        for number, task in enumerate(unfinished[:_WITH_BUTTONS], 1)
    ]
    reply = Reply("\n".join([*lines, "", tx.t("tasks.usage")]), rows, [task.ref for task in shown], numbered_from=1)
    data = [{"id": task.id, "goal": task.goal, "status": task.status} for task in shown]
    return Result(reply, data, marked=any(task.marked for task in shown))


def _choices(tx: Tx, task: Task, several: bool) -> list[Choice]:
    first = ("stop", "stop_task") if task.status == Status.WORKING else ("continue", "continue_work")
    sooner = [status.button(tx, task, "first", "prioritise_task", priority="high")]
    return [
        status.button(tx, task, *first),
        *(sooner if several and task.priority != "high" else ()),
        status.button(tx, task, "discard", "discard_task"),
    ]


@feature.tool(Effect.REVERSIBLE, topic="tasks")
def prioritise_task(tx: Tx, id: str, priority: Literal["high", "normal", "low"]) -> Result:
    """Set the order in which waiting tasks run."""
    task = own_task(tx, id)
    undo = Choice(tx.t("common.undo"), "undo", Call("prioritise_task", {"id": id, "priority": task.priority}))
    task.priority = priority
    return Result(Reply(tx.t(f"tasks.now_{priority}", goal=status.short(task.goal)), [[undo]], [task.ref]))


def _discard_card(tx: Tx, id: str) -> Reply:
    task = own_task(tx, id)
    return Reply(tx.t("tasks.discard_card", goal=status.short(task.goal)), about=[task.ref])


@feature.tool(Effect.IRREVERSIBLE, topic="tasks", card=_discard_card)
def discard_task(tx: Tx, id: str) -> Result:
    """Delete a task's progress."""
    task = own_task(tx, id)
    void_cards(tx, task, tx.t("tasks.card_void"))
    text = tx.t("tasks.discarded", goal=status.short(task.goal))
    if task.status_id:
        tx.say(Reply(text, kind=Kind.STATUS, silent=True), replaces=task.status_id)
    for record in records_of(tx, task):
        if record.stage != Stage.STARTED:
            tx.db.delete(record)
    tx.db.exec(delete(Step).where(col(Step.task_id) == id))
    tx.db.delete(task)
    stops.announce(tx)
    return Result(Reply(text))
