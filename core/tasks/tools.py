"""Tools that start, list, stop, resume and rate tasks."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from sqlmodel import col, delete, select

from core.drafts.models import latest_unfinished
from core.drafts.tools.resume import continue_draft
from core.llm import guards
from core.memory import store
from core.messages import Kind
from core.runtime import stop
from core.search.words import query_terms, terms
from core.store.messages import Inbox, Message, by_number
from core.tasks import budget, models, status
from core.tasks.models import Step, Task, TaskStatus
from core.tasks.status import show
from core.tools import Call, Choice, Effect, Feature, Problem, Reply, Result, Tx, approvals
from core.tools.events import Stopping
from core.tools.models import Approval, CallStage, ToolCall, Verdict

feature = Feature()

_SHOWN_FINISHED = 5
_WITH_BUTTONS = 5
_GOAL_CHARACTERS = 1000
_MOST_UNFINISHED = 100
_COMMENT_CHARACTERS = 500


def open_turns(tx: Tx) -> Sequence[Inbox]:
    """The earlier messages that a model is answering, or may be about to."""
    if tx.runtime.model is None or tx.message is None:
        return ()
    earlier = select(Inbox).join(Message).where(Message.person_id == tx.person.id, col(Message.id) < tx.message.id)
    return tx.db.exec(earlier).all()


def void_cards(tx: Tx, task: Task, why: str) -> int:
    """Void the task's waiting approvals and return their number. If it resumes, it asks again."""
    waiting = select(Approval).where(Approval.person_id == task.person_id, Approval.verdict == Verdict.WAITING)
    cards = [card for card in tx.db.exec(waiting) if card.call_id.startswith(task.call_prefix)]
    task.waits_for = ""
    for card in cards:
        if record := tx.db.get(ToolCall, card.call_id):
            tx.db.delete(record)
            tx.db.flush()
        approvals.close(tx, card, Verdict.VOID, why)
    return len(cards)


def halt(tx: Tx, task: Task) -> list[str]:
    task.status, task.updated_at = TaskStatus.STOPPED, tx.now
    voided = void_cards(tx, task, tx.t("tasks.card_void"))
    stop.wake_waiters(tx)
    status.show(tx, task)
    done = status.section(tx, "tasks.already_done", status.actions_taken(tx, models.records_of(tx, task)))
    lines = [status.headline(tx, task), *(done or [tx.t("tasks.unchanged")])]
    return [*lines, tx.t("tasks.cards_void", count=voided)] if voided else lines


@feature.tool(Effect.REVERSIBLE)
def stop_task(tx: Tx, id: str) -> Result:
    task = models.own_task(tx, id)
    if task.status in models.FINISHED:
        return Result(Reply(status.headline(tx, task)))
    return Result(Reply("\n".join([*halt(tx, task), tx.t("tasks.how_to_continue")]), about=[task.ref]))


@feature.tool(Effect.REVERSIBLE)
def stop_everything(tx: Tx) -> Result:
    tasks = models.tasks_of(tx, TaskStatus.WORKING, TaskStatus.WAITING, TaskStatus.PAUSED)
    lines = [line for task in tasks for line in halt(tx, task)]
    if turns := open_turns(tx):
        for turn in turns:
            turn.stopped = True
        made = select(ToolCall).where(
            col(ToolCall.origin_id).in_([turn.message_id for turn in turns]), col(ToolCall.id).startswith("m")
        )
        done = status.section(tx, "tasks.already_done", status.actions_taken(tx, tx.db.exec(made).all()))
        lines += [tx.t("tasks.turn_stopped"), *done]
    if cards := approvals.waiting(tx):
        for card in cards:
            approvals.close(tx, card, Verdict.VOID, tx.t("tasks.card_void"))
        lines.append(tx.t("tasks.cards_void", count=len(cards)))
    lines += tx.gather(Stopping())
    stop.wake_waiters(tx)
    lines += [tx.t("tasks.how_to_continue")] if tasks else []
    return Result(Reply("\n".join(lines) or tx.t("tasks.nothing_to_stop"), about=[task.ref for task in tasks]))


@feature.tool(Effect.READ, topic="tasks")
def list_tasks(tx: Tx) -> Result:
    """List the multi-step tasks that you work on. Not the user's to-do list."""
    tasks = models.tasks_of(tx)
    unfinished = sorted((task for task in tasks if task.status not in models.FINISHED), key=models.run_order)
    shown = [*unfinished, *[task for task in tasks if task.status in models.FINISHED][:_SHOWN_FINISHED]]
    if not shown:
        return Result(Reply(tx.t("tasks.none" if tx.runtime.model else "tasks.none_without_model")), data=[])
    lines = [
        f"{number}. {status.headline(tx, task)}"
        + ("" if task.priority == "normal" or task.status in models.FINISHED else tx.t(f"tasks.tag_{task.priority}"))
        for number, task in enumerate(shown, 1)
    ]
    rows = [
        [replace(choice, label=f"{choice.label} {number}") for choice in _choices(tx, task, len(unfinished) > 1)]
        for number, task in enumerate(unfinished[:_WITH_BUTTONS], 1)
    ]
    reply = Reply("\n".join([*lines, "", tx.t("tasks.usage")]), rows, [task.ref for task in shown], numbered_from=1)
    data = [{"id": task.id, "goal": task.goal, "status": task.status} for task in shown]
    return Result(reply, data, untrusted=any(task.untrusted for task in shown))


def _choices(tx: Tx, task: Task, several: bool) -> list[Choice]:
    first = ("stop", "stop_task") if task.status == TaskStatus.WORKING else ("continue", "continue_work")
    sooner = [status.button(tx, task, "first", "prioritise_task", priority="high")]
    return [
        status.button(tx, task, *first),
        *(sooner if several and task.priority != "high" else ()),
        status.button(tx, task, "discard", "discard_task"),
    ]


@feature.tool(Effect.REVERSIBLE, topic="tasks")
def prioritise_task(tx: Tx, id: str, priority: Literal["high", "normal", "low"]) -> Result:
    """Set the order in which waiting tasks run."""
    task = models.own_task(tx, id)
    undo = Choice(tx.t("common.undo"), "undo", Call.unchecked(prioritise_task, id=id, priority=task.priority))
    task.priority = priority
    return Result(Reply(tx.t(f"tasks.now_{priority}", goal=status.short(task.goal)), [[undo]], [task.ref]))


def _discard_card(tx: Tx, id: str) -> Reply:
    task = models.own_task(tx, id)
    return Reply(tx.t("tasks.discard_card", goal=status.short(task.goal)), about=[task.ref])


@feature.tool(Effect.IRREVERSIBLE, topic="tasks", card=_discard_card, attests={"deleted"})
def discard_task(tx: Tx, id: str) -> Result:
    """Delete a task's progress."""
    task = models.own_task(tx, id)
    void_cards(tx, task, tx.t("tasks.card_void"))
    text = tx.t("tasks.discarded", goal=status.short(task.goal))
    if task.status_id:
        tx.say(Reply(text, kind=Kind.STATUS, silent=True), replaces=task.status_id)
    for record in models.records_of(tx, task):
        if record.stage != CallStage.STARTED:
            tx.db.delete(record)
    tx.db.exec(delete(Step).where(col(Step.task_id) == id))
    tx.db.delete(task)
    stop.wake_waiters(tx)
    return Result(Reply(text))


@feature.tool(Effect.REVERSIBLE, topic="tasks")
def start_task(tx: Tx, goal: str) -> Result:
    """Hand over long work. Do yourself what takes up to three rounds of calls."""
    if tx.runtime.model is None:
        raise Problem(tx.t("tasks.needs_model"))
    if models.stop_requested(tx):
        return Result()
    request = tx.message.text if tx.message else ""
    # The goal is shown in the status message, so it must not contain a false claim from the model.
    goal = (request if guards.drop_unsupported(goal, ())[1] else goal).strip()
    if not goal:
        raise Problem(tx.t("tasks.what_goal"), retryable=True)
    if len(models.unfinished(tx)) >= _MOST_UNFINISHED:
        raise Problem(tx.t("tasks.too_many", count=_MOST_UNFINISHED))
    task = Task(
        person_id=tx.person.id,
        origin_id=tx.message.id if tx.message else None,
        account_id=tx.account.id,
        project=tx.project,
        goal=goal[:_GOAL_CHARACTERS],
        request=request,
        untrusted=tx.untrusted,
        created_at=tx.now,
        updated_at=tx.now,
    )
    tx.db.add(task)
    budget.renew(tx, task)
    models.set_working(tx, task)
    show(tx, task)
    return Result(data={"task": task.id})


@feature.tool(Effect.REVERSIBLE)
def answer_task(tx: Tx, id: str, answer: str) -> Result:
    task = models.own_task(tx, id)
    if not awaits_answer(task):
        raise Problem(tx.t("tasks.answered"))
    task.answer = answer[:_GOAL_CHARACTERS]
    models.set_working(tx, task)
    show(tx, task)
    return Result()


def awaits_answer(task: Task) -> bool:
    return bool(task.question) and task.answer is None


def _meant(tx: Tx, words: str) -> Task | None:
    if words.isdecimal() and len(words) < 6 and (listed := by_number(tx.db, tx.person.id, models.KIND, int(words))):
        return models.own_task(tx, listed)
    tasks = sorted(models.unfinished(tx), key=lambda task: task.status == TaskStatus.WORKING)
    if wanted := set(query_terms(words)):
        return next((task for task in tasks if 2 * len(wanted & set(terms(task.goal))) > len(wanted)), None)
    draft = latest_unfinished(tx)
    if not tasks or (draft and draft.updated_at > tasks[0].updated_at):
        return None
    return tasks[0]


@feature.tool(Effect.REVERSIBLE, topic="tasks")
def continue_work(tx: Tx, words: str = "", *, id: str = "") -> Result | Call:
    """Resume an unfinished task or draft: the latest, or the one that `words` names."""
    if models.stop_requested(tx):
        return Result()
    task = models.own_task(tx, id) if id else _meant(tx, words)
    if task is None:
        return Call.of(continue_draft, words=words)
    if task.status in (*models.FINISHED, TaskStatus.WORKING):
        lines = [status.headline(tx, task), *status.progress(tx, task, in_full=True)]
        return Result(Reply("\n".join(lines), about=[task.ref]))

    possible = tx.runtime.model is not None
    head = tx.t("tasks.resuming", goal=status.short(task.goal)) if possible else status.headline(tx, task)
    if possible:
        void_cards(tx, task, tx.t("tasks.card_renewed"))
        budget.renew(tx, task)
        models.set_working(tx, task)
    lines = [head, *status.progress(tx, task, in_full=True), *([] if possible else [tx.t("tasks.paused_no_model")])]
    tx.untrusted = tx.untrusted or task.untrusted
    tx.say(Reply("\n".join(lines), about=[task.ref]))
    if possible and awaits_answer(task):
        task.status = TaskStatus.WAITING
        ask_question(tx, task)
    status.show(tx, task)
    return Result(data=head)


@feature.tool(Effect.REVERSIBLE)
def rate_task(tx: Tx, id: str, rating: Literal["thumbs_up", "thumbs_down"]) -> Result:
    task = models.own_task(tx, id)
    task.rating = rating
    status.show(tx, task)
    comment = Choice(tx.t("tasks.comment_button"), "comment", Call.of(comment_on_task, id=id), keep=True)
    return Result(Reply(tx.t("tasks.rated"), [[comment]], [task.ref], silent=True))


@feature.tool(Effect.REVERSIBLE)
def comment_on_task(tx: Tx, id: str, comment: str = "") -> Result:
    task = models.own_task(tx, id)
    if not comment:
        return Result(Reply(tx.t("tasks.what_comment"), asks=Call.of(comment_on_task, id=id)))
    task.comment = comment[:_COMMENT_CHARACTERS]
    if not task.lesson_id:
        text = tx.t("tasks.lesson_none", goal=status.short(task.goal, 80), lesson=task.comment)
        task.lesson_id = store.learn(tx, text, project=task.project).id
    return Result(Reply(tx.t("tasks.commented"), about=[task.ref]))


def ask_question(tx: Tx, task: Task) -> None:
    skip = status.button(tx, task, "skip", "answer_task", answer="")
    tx.say(Reply(task.question, [[skip]], [task.ref], asks=Call.unchecked(answer_task, id=task.id)))
