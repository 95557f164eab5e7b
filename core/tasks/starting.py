"""Beginning a task, and answering its one question."""

from core import locale
from core.tasks import spending
from core.tasks.status import show
from core.tasks.task import Status, Task, feature, overtaken_by_stop, own_task, set_working, unfinished
from core.tools import Call, Effect, Problem, Result, Tx, claims

_GOAL_CHARACTERS = 1000
_MOST_UNFINISHED = 100


@feature.tool(Effect.REVERSIBLE, topic="tasks")
def start_task(tx: Tx, goal: str) -> Result:
    """Hand over work that needs more than two tool calls."""
    if tx.runtime.model is None:
        raise Problem(tx.t("tasks.needs_model"))
    if overtaken_by_stop(tx):
        return Result()
    request = tx.message.text if tx.message else ""
    # The goal heads the status message, where a model must not get to claim anything.
    goal = (request if claims.without_unfounded(goal, ())[1] else goal).strip()
    if not goal:
        raise Problem(tx.t("tasks.what_goal"), retryable=True)
    if len(unfinished(tx)) >= _MOST_UNFINISHED:
        raise Problem(tx.t("tasks.too_many", count=_MOST_UNFINISHED))
    task = Task(
        person_id=tx.person.id,
        origin_id=tx.message.id if tx.message else None,
        account_id=tx.account.id,
        project=tx.project,
        goal=goal[:_GOAL_CHARACTERS],
        request=request,
        marked=tx.marked,
        created_at=tx.now,
        updated_at=tx.now,
    )
    tx.db.add(task)
    spending.renew(tx, task)
    set_working(tx, task)
    show(tx, task)
    return Result(data={"task": task.id})


def hear_task(tx: Tx, text: str) -> Call | None:
    heard = locale.hear("tasks.start", text)
    return None if heard is None else Call("start_task", {"goal": heard.get("goal") or text}, "task.start")


def guess_task(tx: Tx, text: str) -> Call | None:
    if tx.runtime.model is None and locale.hear("tasks.sounds_like_one", text) is not None:
        return Call("start_task", {"goal": text})
    return None


@feature.tool(Effect.REVERSIBLE)
def answer_task(tx: Tx, id: str, answer: str) -> Result:
    task = own_task(tx, id)
    if not awaits_answer(task):
        raise Problem(tx.t("tasks.answered"))
    task.answer = answer[:_GOAL_CHARACTERS]
    set_working(tx, task)
    show(tx, task)
    return Result()


def awaits_answer(task: Task) -> bool:
    return bool(task.question) and task.answer is None


def hear_task_answer(tx: Tx, text: str) -> Call | None:
    asked = tx.asked("answer_task") if text else None
    task = tx.db.get(Task, asked["id"]) if asked else None
    if task and task.status == Status.WAITING and awaits_answer(task):
        return Call("answer_task", {"id": task.id, "answer": text}, "task.answer")
    return None
