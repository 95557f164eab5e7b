"""The commands and phrases of tasks: from a message to a call, without a model."""

from core import locale
from core.calls import TYPED
from core.messages import Kind
from core.store.messages import by_number, latest_before, mentioned
from core.tasks import tools
from core.tasks.models import KIND, PRIORITIES, Task, TaskStatus, tasks_of, unfinished
from core.tools import Call, Feature, Problem, Tx, tool_name

feature = Feature()

_STOP = Call.of(tools.stop_everything).with_intent("task.stop")
_LIST = Call.of(tools.list_tasks).with_intent("task.list")
_INTENT = "task.continue"
feature.interrupts("tasks.stop")
feature.interrupts("tasks.bare_stop")


@feature.command("stop", "tasks.stop_help", at_once=True)
def _stop_command(tx: Tx, words: str) -> Call:
    return _STOP


def hear_stop(tx: Tx, text: str) -> Call | None:
    if locale.hear("tasks.stop", text) is not None:
        return _STOP
    if locale.hear("tasks.bare_stop", text) is None:
        return None
    shown = tx.replied_to or tx.previous
    of_reminder = shown and (shown.kind == Kind.REMINDER or mentioned(tx.db, shown.id, "reminder"))
    if of_reminder and (
        tx.replied_to or not (tools.open_turns(tx) or tasks_of(tx, TaskStatus.WORKING, TaskStatus.WAITING))
    ):
        return None
    return _STOP


@feature.command("tasks", "tasks.tasks_help")
def _tasks_command(tx: Tx, words: str) -> Call:
    if heard := locale.hear("tasks.new", words):
        return Call.of(tools.start_task, goal=heard["goal"]).with_intent("task.start")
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
                return Call.of(tools.discard_task, id=task_id).with_intent("task.discard")
            return Call.unchecked(tools.prioritise_task, id=task_id, priority=action).with_intent("task.priority")
    return None


def hear_task(tx: Tx, text: str) -> Call | None:
    heard = locale.hear("tasks.start", text)
    return (
        None if heard is None else Call.of(tools.start_task, goal=heard.get("goal") or text).with_intent("task.start")
    )


def guess_task(tx: Tx, text: str) -> Call | None:
    if tx.runtime.model is None and locale.hear("tasks.sounds_like_one", text) is not None:
        return Call.of(tools.start_task, goal=text)
    return None


def hear_task_answer(tx: Tx, text: str) -> Call | None:
    asked = tx.asked(tool_name(tools.answer_task)) if text else None
    task = tx.db.get(Task, asked["id"]) if asked else None
    if task and task.status == TaskStatus.WAITING and tools.awaits_answer(task):
        return Call.of(tools.answer_task, id=task.id, answer=text).with_intent("task.answer")
    return None


def _paused_turn(tx: Tx, within: int) -> Call | None:
    """The call that resumes a turn waiting at Continue or Try again, unless a task, draft or answer came since."""
    if tx.message is None or tx.runtime.model is None:
        return None
    for said in latest_before(tx.db, tx.message, within):
        if (buttons := said.extra.buttons) and buttons[0].call.args.get("resumes") and not said.extra.spent:
            return Call(TYPED, {"button": f"{said.id}.{said.extra.nonce}.0"})
        if said.extra.markdown or any(mentioned(tx.db, said.id, kind) for kind in (KIND, "draft")):
            break
    return None


@feature.command("continue", "tasks.continue_help")
def _continue_command(tx: Tx, words: str) -> Call:
    paused = None if words else _paused_turn(tx, within=20)
    return paused or Call.of(tools.continue_work, words=words).with_intent(_INTENT)


def hear_continue(tx: Tx, text: str) -> Call | None:
    if locale.hear("tasks.continue", text) is not None:
        return _continue_command(tx, "")
    # A bare "go on" is ordinary talk, unless paused work was the last thing spoken of.
    if locale.hear("tasks.bare_continue", text) is not None and tx.previous:
        for task in unfinished(tx):
            if task.status != TaskStatus.WORKING and task.id in mentioned(tx.db, tx.previous.id, KIND):
                return Call.of(tools.continue_work, id=task.id).with_intent(_INTENT)
        return _paused_turn(tx, within=2)
    return None


def hear_comment(tx: Tx, text: str) -> Call | None:
    asked = tx.asked(tool_name(tools.comment_on_task)) if text else None
    return Call.of(tools.comment_on_task, **(asked | {"comment": text})).with_intent("task.comment") if asked else None
