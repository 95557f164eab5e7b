"""Taking up a task, a draft or a paused turn where it was left."""

from core import locale
from core.calls import TYPED
from core.library import drafts
from core.search.words import query_terms, terms
from core.store.messages import by_number, latest_before, mentioned
from core.tasks import spending, status
from core.tasks.planning import ask_question
from core.tasks.starting import awaits_answer
from core.tasks.stopping import void_cards
from core.tasks.task import FINISHED, KIND, Status, Task, feature, overtaken_by_stop, own_task, set_working, unfinished
from core.tools import Call, Effect, Reply, Result, Tx

_INTENT = "task.continue"


def _paused_turn(tx: Tx, within: int) -> Call | None:
    """A plain turn that waits for Continue or Try again, unless a task, a draft or an answer has come since."""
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
    return paused or Call("continue_work", {"words": words}, _INTENT)


def hear_continue(tx: Tx, text: str) -> Call | None:
    if locale.hear("tasks.continue", text) is not None:
        return _continue_command(tx, "")
    # A bare "go on" is ordinary talk, unless paused work was the last thing spoken of.
    if locale.hear("tasks.bare_continue", text) is not None and tx.previous:
        for task in unfinished(tx):
            if task.status != Status.WORKING and task.id in mentioned(tx.db, tx.previous.id, KIND):
                return Call("continue_work", {"id": task.id}, _INTENT)
        return _paused_turn(tx, within=2)
    return None


def _meant(tx: Tx, words: str) -> Task | None:
    if words.isdecimal() and len(words) < 6 and (listed := by_number(tx.db, tx.person.id, KIND, int(words))):
        return own_task(tx, listed)
    tasks = sorted(unfinished(tx), key=lambda task: task.status == Status.WORKING)
    if wanted := set(query_terms(words)):
        return next((task for task in tasks if 2 * len(wanted & set(terms(task.goal))) > len(wanted)), None)
    draft = drafts.latest_unfinished(tx)
    if not tasks or (draft and draft.updated_at > tasks[0].updated_at):
        return None
    return tasks[0]


@feature.tool(Effect.REVERSIBLE, topic="tasks")
def continue_work(tx: Tx, words: str = "", *, id: str = "") -> Result | Call:
    """Resume an unfinished task or draft: the latest, or the one that `words` names."""
    if overtaken_by_stop(tx):
        return Result()
    task = own_task(tx, id) if id else _meant(tx, words)
    if task is None:
        return Call("continue_draft", {"words": words})
    if task.status in (*FINISHED, Status.WORKING):
        lines = [status.headline(tx, task), *status.progress(tx, task, in_full=True)]
        return Result(Reply("\n".join(lines), about=[task.ref]))

    possible = tx.runtime.model is not None
    head = tx.t("tasks.resuming", goal=status.short(task.goal)) if possible else status.headline(tx, task)
    if possible:
        void_cards(tx, task, tx.t("tasks.card_renewed"))
        spending.renew(tx, task)
        set_working(tx, task)
    lines = [head, *status.progress(tx, task, in_full=True), *([] if possible else [tx.t("tasks.paused_no_model")])]
    tx.marked = tx.marked or task.marked
    tx.say(Reply("\n".join(lines), about=[task.ref]))
    if possible and awaits_answer(task):
        task.status = Status.WAITING
        ask_question(tx, task)
    status.show(tx, task)
    return Result(data=head)
