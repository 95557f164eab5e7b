"""Finds the work that "do this every…" refers to, and decides whether it can be replayed without a model."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from sqlmodel import col, select

from core import locale
from core.conversation import routing
from core.store.messages import Message, latest_before, mentioned
from core.tasks.models import FINISHED, Task, records_of
from core.tools import Call, Effect, Problem, Tx, tool_name
from core.tools.models import ToolCall
from core.workspace.tools.scripts import list_scripts
from core.workspace.tools.sql import describe_data
from core.workspace.tools.tidy import list_files

_LOOKS_BACK = timedelta(days=2)
_SHORT_REMARK = 24
"""Characters. "Thanks, looks good" may stand between the work and "do this"."""
_NOT_WORK = {"tasks", "routines", "settings", "projects", "watches"}
_ASIDES = ("task.", "routine.")
_DISCOVERY_TOOLS = {tool_name(describe_data), tool_name(list_scripts), tool_name(list_files)}
_NAMES_A_PLACE = {"source", "sql", "path", "folder", "api", "name", "to", "cc", "chart", "period", "method", "calendar"}
_AN_ID = re.compile(r"(?:^|_)(?:id|uid|ref)s?$|[a-z]Ids?$")
_DATE = re.compile(r"\d{4}[-/]\d\d(?:[-/]\d\d)?")
# Compiled at first use, since a range of Chinese characters takes milliseconds.
_TERM = r"\d+|[^\W\d_\u3400-\u9fff]{4,}|[\u3400-\u9fff]{2}"


@dataclass(frozen=True)
class Work:
    request: str
    at: datetime
    origin_id: int | None
    calls: Sequence[Call]
    needs_model: bool = False
    untrusted: bool = False


def _terms(value: object) -> set[str]:
    text = _DATE.sub(" ", json.dumps(value, ensure_ascii=False, default=str)).casefold()
    return {*re.findall(_TERM, text), *re.findall(_TERM, text[1:])}


def _depends_on_read(call: Call, learnt: set[str]) -> bool:
    """Whether the model wrote an argument from what it had just read. A replay would then use stale data."""
    for name, value in call.args.items():
        if _AN_ID.search(name) or re.search(r"(?i)(?:^|_)(?:body|content|text|message|summary)$", name):
            return True
        # A report's title names its columns; only its figures go stale.
        terms = {each for each in _terms(value) if name != "title" or each.isdigit()}
        if name not in _NAMES_A_PLACE and terms & learnt:
            return True
    return False


def _from_records(tx: Tx, request: str, records: Sequence[ToolCall]) -> tuple[list[Call], bool]:
    tools = tx.tools()
    done = [each for each in records if not each.result.error and each.as_given.tool in tools]
    done = [each for each in done if tools[each.as_given.tool].topic not in _NOT_WORK]

    def reads(record: ToolCall) -> bool:
        return record.tool in tools and tools[record.tool].effect is Effect.READ

    # Drop reads that only prepared a change. A read that showed the person nothing needs a model to report it.
    needed = [each for each in done if each.tool not in _DISCOVERY_TOOLS] or done
    changes = [each for each in needed if not reads(each)]
    steps = [each for each in needed if not reads(each) or each.result.summary or not changes]
    needs_model = locale.hear("routines.takes_thought", request[:1000]) is not None
    needs_model |= any(reads(each) and not each.result.summary for each in steps)
    learnt: set[str] = set()
    for record in needed:
        needs_model |= bool(learnt) and record in steps and _depends_on_read(record.as_given, learnt - _terms(request))
        if reads(record) or record.result.untrusted:
            learnt |= _terms(record.result.data) | {""}
    return [each.as_given for each in steps], needs_model


def _of_task(tx: Tx, task: Task) -> Work | None:
    if task.status not in FINISHED:
        raise Problem(tx.t("routines.unfinished"))
    request = task.request or task.goal
    calls, needs_model = _from_records(tx, request, records_of(tx, task))
    request = f"{request}\n{task.question} {task.answer}" if task.answer else request
    return Work(request, task.created_at, task.origin_id, calls, needs_model or not calls, task.untrusted)


def _of_turn(tx: Tx, message: Message) -> Work | None:
    if task := tx.db.exec(select(Task).where(Task.person_id == tx.person.id, Task.origin_id == message.id)).first():
        return _of_task(tx, task)
    made = col(ToolCall.id).startswith(f"m{message.id}_", autoescape=True)
    rows = tx.db.exec(select(ToolCall).where(ToolCall.origin_id == message.id, made)).all()
    records = sorted(rows, key=lambda row: [int(each) for each in re.findall(r"\d+", row.id)])
    calls, needs_model = _from_records(tx, message.text, records)
    if not calls and message.intent and not message.intent.startswith(_ASIDES):
        calls = _typed(tx, message)
    untrusted = message.untrusted or any(each.result.untrusted for each in records)
    return Work(message.text, message.at, message.id, calls, needs_model, untrusted) if calls else None


def _typed(tx: Tx, message: Message) -> list[Call]:
    """Route the message again to get its call, since commands and phrases leave no call record."""
    try:
        call = routing.match_call(replace(tx, message=message), message)
    except Problem:
        return []
    tool = tx.tool(call.tool) if call else None
    if not (call and tool) or tool.topic in _NOT_WORK:
        return []
    repeatable = tool.topic or tool.effect is Effect.READ or call.intent in ("data.report", "reminder.create")
    return [call] if repeatable else []


def latest_work(tx: Tx) -> Work | None:
    if tx.message is None:
        return None
    if shown := tx.replied_to:
        for task_id in mentioned(tx.db, shown.id, "task"):
            if task := tx.db.get(Task, task_id):
                return _of_task(tx, task)
        asked = shown if shown.from_person else tx.db.get(Message, shown.origin_id or 0)
        if asked and not asked.press:
            return _of_turn(tx, asked)
    earlier = [each for each in latest_before(tx.db, tx.message, 60) if each.from_person and not each.press]
    for message in (tx.message, *earlier[:6]):
        if tx.now - message.at > _LOOKS_BACK:
            break
        if work := _of_turn(tx, message):
            return work
        aside = message.intent.startswith(_ASIDES) if message.intent else len(message.text) <= _SHORT_REMARK
        if not (aside or message is tx.message):
            break
    return None
