"""Builds a task's status message. What it lists as done or read comes from call records, not from the model."""

import hashlib
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from sqlmodel import col, delete, select

from core import locale
from core.messages import Kind
from core.runtime.registry import Tool
from core.store.messages import Message, Outbox
from core.tasks.models import FINISHED, Step, StepStatus, Task, TaskStatus, records_of, steps_of
from core.tools import Call, Choice, Effect, Reply, Tx
from core.tools.models import CallStage, ToolCall

_SHOWN_READS = 6
_SHOWN_TITLES = 3


def short(text: str, width: int = 120) -> str:
    text = " ".join(text.split())
    if len(text) <= width:
        return text
    by_words = textwrap.shorten(text, width, placeholder="…")
    return by_words if len(by_words) > width // 2 else f"{text[: width - 1]}…"


def _changes(tx: Tx, record: ToolCall) -> bool:
    tool = tx.tool(record.tool)
    return tool is not None and tool.effect is not Effect.READ


def _succeeded(records: Iterable[ToolCall]) -> list[ToolCall]:
    return [record for record in records if record.stage == CallStage.FINISHED and not record.result.error]


def tools_done(tx: Tx, records: Sequence[ToolCall]) -> list[Tool]:
    return [tx.tools()[record.tool] for record in _succeeded(records) if _changes(tx, record)]


def _place(tx: Tx, name: str) -> str:
    """The person's word for where a tool works."""
    topic = tool.topic if (tool := tx.tool(name)) else ""
    places = locale.load(tx.language, "tasks")["places"]
    return str(places.get(topic) or topic.removeprefix("mcp:") or name.replace("_", " "))


def aim_of(tx: Tx, names: Sequence[str]) -> str:
    """Words for calls of these tools, where the model gave none."""
    reads = all(tool.effect is Effect.READ for name in names if (tool := tx.tool(name)))
    places = tx.t("common.list_gap").join(dict.fromkeys(_place(tx, name) for name in names))
    return tx.t("tasks.aim_read" if reads else "tasks.aim_change", places=places)


def _named(tx: Tx, record: ToolCall) -> str:
    name = _place(tx, record.tool)
    words = next((value for key, value in record.args.items() if isinstance(value, str) and key != "id"), "")
    return tx.t("tasks.looked_for", place=name, words=short(words, 50)) if words else name


def actions_taken(tx: Tx, records: Sequence[ToolCall]) -> list[str]:
    lines = []
    for record in records:
        if record.stage == CallStage.STARTED:
            lines.append(tx.t("tasks.under_way", what=_named(tx, record)))
        elif _succeeded([record]) and _changes(tx, record):
            line = short(record.result.summary) or _named(tx, record)
            tool = tx.tools()[record.tool]
            # What was saved here after a card, such as a draft, can still be deleted.
            final = tool.effect is Effect.IRREVERSIBLE and tool.is_async
            lines.append(tx.t("tasks.final", what=line) if final else line)
    return lines


def _titles(data: Any) -> Iterator[str]:
    if isinstance(data, dict):
        if title := next((data[key] for key in ("title", "source", "subject") if isinstance(data.get(key), str)), ""):
            yield short(title, 40)
        data = list(data.values())
    for each in data if isinstance(data, list) else ():
        yield from _titles(each)


def sources(tx: Tx, records: Sequence[ToolCall]) -> list[str]:
    lines = []
    for record in _succeeded(records):
        if not _changes(tx, record):
            titles = tx.t("common.list_gap").join(list(dict.fromkeys(_titles(record.result.data)))[:_SHOWN_TITLES])
            lines.append(f"{_named(tx, record)} → {titles}" if titles else _named(tx, record))
    return list(dict.fromkeys(lines))


def _not_done(tx: Tx, step: Step, records: Sequence[ToolCall]) -> list[str]:
    """The step's aim, or only its failed calls if others succeeded."""
    failed = {call["id"] for call in step.calls if not call["ok"]}
    partly = [_named(tx, each) for each in records if each.id in failed] if len(failed) < len(step.calls) else []
    return [tx.t("tasks.step_failed", aim=each) for each in partly or [short(step.aim)]]


def gaps(tx: Tx, task: Task, steps: Sequence[Step], records: Sequence[ToolCall]) -> list[str]:
    lines = [line for step in steps if step.status == StepStatus.FAILED for line in _not_done(tx, step, records)]
    # Another way around a failed change may have changed nothing at all.
    done = tools_done(tx, records)
    lines += [
        tx.t("tasks.step_failed", aim=short(step.aim))
        for step in steps
        if step.status == StepStatus.REPLACED and not done and any(call["changes"] for call in step.calls)
    ]
    lines += [short(gap) for stage in task.stages for gap in stage.get("report", {}).get("gaps", ())]
    return list(dict.fromkeys(filter(None, [*lines, *map(short, task.gaps)])))


def section(tx: Tx, key: str, lines: Sequence[str]) -> list[str]:
    return [tx.t(key), *(f"• {line}" for line in lines)] if lines else []


def progress(tx: Tx, task: Task, *, in_full: bool = False) -> list[str]:
    """The step, what was done, the sources read and the gaps. `in_full` also says where there are none."""
    steps, records = steps_of(tx, task), records_of(tx, task)
    lines = []
    if task.status not in FINISHED and task.stage < len(task.stages):
        title = short(task.stages[task.stage]["title"], 60)
        lines.append(tx.t("tasks.stage", number=task.stage + 1, total=len(task.stages), title=title))
    elif task.status not in FINISHED and (in_full or steps):
        lines.append(tx.t("tasks.after_step", count=len(steps)) if steps else tx.t("tasks.no_plan_yet"))
    read = sources(tx, records)
    if len(read) > _SHOWN_READS:
        read = [*read[:_SHOWN_READS], tx.t("tasks.and_more", count=len(read) - _SHOWN_READS)]
    unchanged = [tx.t("tasks.unchanged")] if in_full or task.status != TaskStatus.WORKING else []
    lines += section(tx, "tasks.deeds", actions_taken(tx, records)) or (
        unchanged if task.status != TaskStatus.WAITING else []
    )
    lines += section(tx, "tasks.sources", read) or ([tx.t("tasks.no_sources")] if in_full else [])
    missing = gaps(tx, task, steps, records)
    return lines + (section(tx, "tasks.gaps", missing) or ([tx.t("tasks.no_gaps")] if in_full else []))


def headline(tx: Tx, task: Task) -> str:
    return tx.t(f"tasks.is_{task.status}", goal=short(task.goal))


def button(tx: Tx, task: Task, action: str, tool: str, **args: object) -> Choice:
    return Choice(tx.t(f"tasks.{action}_button"), action, Call(tool, {"id": task.id} | args), keep=True)


def _buttons(tx: Tx, task: Task) -> list[Choice]:
    if task.status in FINISHED:
        rate = [button(tx, task, rating, "rate_task", rating=rating) for rating in ("thumbs_up", "thumbs_down")]
        return [] if task.rating else rate
    if task.status in (TaskStatus.WORKING, TaskStatus.WAITING):
        return [button(tx, task, "stop", "stop_task")]
    return [button(tx, task, "continue", "continue_work"), button(tx, task, "discard", "discard_task")]


def show(tx: Tx, task: Task) -> None:
    """Bring the task's one status message up to date."""
    lines = [headline(tx, task)]
    if task.status == TaskStatus.PAUSED:
        lines.append(tx.t(f"tasks.paused_{task.pause}", count=tx.runtime.max_model_calls))
    elif task.status == TaskStatus.WAITING:
        lines.append(tx.t("tasks.waits_for_card" if task.waits_for else "tasks.waits_for_answer"))
    reply = Reply(
        "\n".join([*lines, *progress(tx, task)]), [_buttons(tx, task)], [task.ref], kind=Kind.STATUS, silent=True
    )
    fingerprint = hashlib.sha256(repr(reply).encode()).hexdigest()[:16]
    if fingerprint != task.status_hash:
        tx.untrusted = tx.untrusted or task.untrusted
        if task.status_id:
            # Drop an unsent earlier edit: it is out of date, and would only delay the chat.
            edits = select(Message.id).where(Message.edit_of == task.status_id)
            tx.db.exec(delete(Outbox).where(col(Outbox.message_id).in_(edits)))
        message = tx.say(reply, replaces=task.status_id)
        task.status_id, task.status_hash = message.edit_of or message.id, fingerprint
