"""A thumbs up or down, and a comment. They are recalled with the task's lesson."""

from typing import Literal

from core.memory import lessons
from core.tasks import status
from core.tasks.task import feature, own_task
from core.tools import Call, Choice, Effect, Reply, Result, Tx

_COMMENT_CHARACTERS = 500


@feature.tool(Effect.REVERSIBLE)
def rate_task(tx: Tx, id: str, rating: Literal["thumbs_up", "thumbs_down"]) -> Result:
    task = own_task(tx, id)
    task.rating = rating
    status.show(tx, task)
    comment = Choice(tx.t("tasks.comment_button"), "comment", Call("comment_on_task", {"id": id}), keep=True)
    return Result(Reply(tx.t("tasks.rated"), [[comment]], [task.ref], silent=True))


@feature.tool(Effect.REVERSIBLE)
def comment_on_task(tx: Tx, id: str, comment: str = "") -> Result:
    task = own_task(tx, id)
    if not comment:
        return Result(Reply(tx.t("tasks.what_comment"), asks=Call("comment_on_task", {"id": id})))
    task.comment = comment[:_COMMENT_CHARACTERS]
    if not task.lesson_id:
        text = tx.t("tasks.lesson_none", goal=status.short(task.goal, 80), lesson=task.comment)
        task.lesson_id = lessons.learn(tx, text, project=task.project).id
    return Result(Reply(tx.t("tasks.commented"), about=[task.ref]))


def hear_comment(tx: Tx, text: str) -> Call | None:
    asked = tx.asked("comment_on_task") if text else None
    return Call("comment_on_task", asked | {"comment": text}, "task.comment") if asked else None
