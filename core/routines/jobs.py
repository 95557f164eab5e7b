"""Runs a routine. Its calls have fixed ids, so after a crash or an approval it restarts and repeats nothing."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from functools import partial
from itertools import takewhile

from sqlmodel import col, delete, select

from core import attention
from core.library.models import clip
from core.llm.rounds import wrap_untrusted
from core.people.identity import reachable
from core.routines import briefing, dates
from core.routines.models import JOB, Routine, plan, release_time, routines_of, start_afresh, times_after
from core.routines.tools import abandon, change_routine
from core.runtime.stop import Stopped
from core.tasks.models import FINISHED, Task, TaskStatus
from core.tasks.tools import start_task, void_cards
from core.tools import Call, Choice, Context, Feature, Problem, Result, Tx
from core.tools.events import ClockSetBack, Decided, Stopping, ZoneChanged
from core.tools.gate import call_for_routine
from core.tools.models import Approval, CallStage, ToolCall, Verdict
from core.watches import WatchFired
from core.workspace.tools.reports import AS_OF

feature = Feature()

MOST_FAILURES = 3
_NEWS_CHARACTERS = 2000


def _fail(tx: Tx, routine: Routine, why: str, *, tell: bool = True) -> None:
    routine.failures, routine.fault = routine.failures + 1, clip(why, 400)
    pauses = routine.failures >= MOST_FAILURES and not routine.paused
    routine.paused |= pauses
    if tell or pauses:
        action = "resume" if pauses else "run"
        again = Call.unchecked(change_routine, id=routine.id, action=action)
        key = "routines.paused_itself" if pauses else "routines.failed"
        attention.notify(
            tx,
            kind="routines.kind",
            ref=routine.ref,
            text=tx.t(key, name=routine.name, count=routine.failures, fault=routine.fault),
            reason=tx.t("routines.reason", timing=routine.timing(tx)),
            choices=[[Choice(tx.t(f"routines.{action}"), action, again, keep=True)]],
            untrusted=True,
            account_id=routine.account_id,
        )


def _close_previous_run(tx: Tx, routine: Routine) -> None:
    if routine.waits_for:
        abandon(tx, routine)
        _fail(tx, routine, tx.t("routines.unanswered"), tell=False)
    if routine.task_id and (task := tx.db.get(Task, routine.task_id)):
        if task.status in FINISHED:
            routine.failures, routine.fault = 0, ""
        elif task.status != TaskStatus.STOPPED:
            void_cards(tx, task, tx.t("routines.card_void"))
            task.status = TaskStatus.STOPPED
            _fail(tx, routine, tx.t("routines.task_unfinished"), tell=False)
    routine.task_id = ""
    finished = col(ToolCall.id).startswith(f"r{routine.id}."), col(ToolCall.stage) == CallStage.FINISHED
    tx.db.exec(delete(ToolCall).where(col(ToolCall.person_id) == tx.person.id, *finished))


def _begin(tx: Tx, id: str) -> Routine | None:
    """Start a run if one is due. Returns the routine if it has steps to run now."""
    routine = tx.db.get(Routine, id)
    if routine is None or (routine.as_of and not routine.waits_for):
        return routine
    release = release_time(tx, routine)
    due, asked = release is not None and release <= tx.now, routine.asked
    task = tx.db.get(Task, routine.task_id) if routine.task_id else None
    if (due or asked) and task and task.status == TaskStatus.WORKING:
        tx.schedule(JOB, id, tx.now + timedelta(minutes=1))
        return None
    if due or asked:
        _close_previous_run(tx, routine)
    if not (asked or (due and not routine.paused)):
        plan(tx, routine)
        return None
    as_of = tx.now
    if due and routine.next_at and routine.rule:
        # However many were missed, one run stands for the latest of them.
        missed = takewhile(lambda moment: moment <= tx.now, times_after(tx, routine.rule, routine.next_at))
        as_of = next(iter(deque(missed, 1)), routine.next_at)
    if routine.next_at and routine.next_at <= tx.now:
        routine.next_at = next(times_after(tx, routine.rule, tx.now), None) if routine.rule else None
    news, routine.news, routine.asked = routine.news, "", False
    routine.runs, routine.began_at = routine.runs + 1, tx.runtime.clock.now()
    if routine.steps:
        routine.as_of, routine.news = as_of, news if routine.briefing else ""
        return routine
    _hand_to_model(tx, routine, news)
    plan(tx, routine)
    return None


def _hand_to_model(tx: Tx, routine: Routine, news: str) -> None:
    account = reachable(tx.db, tx.person, routine.account_id)
    try:
        if tx.runtime.model is None:
            raise Problem(tx.t("routines.no_model"))
        started = start_task(replace(tx, account=account, untrusted=routine.untrusted or bool(news)), routine.request)
    except Problem as problem:
        return _fail(tx, routine, problem.text)
    task = tx.db.get_one(Task, started.data["task"])
    note = tx.t("routines.for_model", day=routine.created_at.astimezone(tx.zone).date())
    task.request = "\n".join(filter(None, (routine.request, note, news and wrap_untrusted(news))))
    task.project, routine.task_id = routine.project, task.id
    return None


def _end(tx: Tx, begun: Routine, result: Result, call_id: str) -> None:
    routine = tx.db.get(Routine, begun.id)
    if routine is None or routine.as_of is None:
        return
    if result.waiting:
        # The button may have been pressed already.
        record = tx.db.get(ToolCall, call_id)
        routine.waits_for = call_id if record and record.stage != CallStage.FINISHED else ""
    else:
        routine.as_of = None
        verdict = tx.db.exec(select(Approval.verdict).where(Approval.call_id == call_id)).first()
        if not result.error:
            routine.failures, routine.fault = 0, ""
        elif verdict != Verdict.REJECTED:
            _fail(tx, routine, result.error, tell=verdict is None)
    plan(tx, routine)


async def _brief(ctx: Context, begun: Routine) -> None:
    try:
        send = await briefing.prepare(ctx, begun)
    except Stopped:
        return

    def finish(tx: Tx) -> None:
        if (routine := tx.db.get(Routine, begun.id)) and routine.as_of:
            routine.news = routine.news.removeprefix(begun.news).strip()
            _end(tx, routine, send(tx), "")

    await ctx.write(finish)


@feature.job(JOB)
async def _run(ctx: Context, key: str) -> None:
    routine = await ctx.write(partial(_begin, id=key))
    if routine is None or routine.as_of is None:
        return

    def stopped(tx: Tx) -> bool:
        return tx.db.exec(select(Routine.as_of).where(Routine.id == key)).first() is None

    account = await ctx.read(lambda tx: reachable(tx.db, tx.person, routine.account_id))
    ctx = replace(ctx, account=account, stopped=stopped, trail={AS_OF: routine.as_of}, in_project=routine.project)
    if routine.briefing:
        await _brief(ctx, routine)
        return
    heading, day = ctx.t("routines.heading", name=routine.name), routine.as_of.astimezone(ctx.zone).date()
    result, call_id = Result(), ""
    for number, step in enumerate(routine.steps):
        call, call_id = Call(step["tool"], dates.filled(step["args"], day)), f"{routine.call_prefix}{number}"
        try:
            result = await call_for_routine(ctx, call, call_id, heading)
        except Stopped:
            return
        if result.error or result.waiting:
            break
    await ctx.write(lambda tx: _end(tx, routine, result, call_id))


@feature.on(Decided)
def _resume_after_approval(tx: Tx, event: Decided) -> None:
    routine = tx.db.get(Routine, event.call_id[1:].partition(".")[0]) if event.call_id.startswith("r") else None
    if routine and routine.waits_for == event.call_id:
        routine.waits_for = ""
        plan(tx, routine)


@feature.on(WatchFired)
def _trigger(tx: Tx, event: WatchFired) -> None:
    for routine in routines_of(tx):
        if routine.follows(event.watch) and not routine.paused:
            routine.news = f"{routine.news}\n{event.news.text}\n{event.news.detail}".strip()[:_NEWS_CHARACTERS]
            routine.next_at = routine.next_at or tx.now
            plan(tx, routine)


@feature.answers(Stopping)
def _stop(tx: Tx, query: Stopping) -> Iterator[str]:
    for routine in routines_of(tx):
        if routine.as_of or routine.asked:
            routine.asked = False
            abandon(tx, routine)
            plan(tx, routine)
            yield tx.t("routines.stopped", name=routine.name)


@feature.on(ZoneChanged)
def _on_zone_change(tx: Tx, event: ZoneChanged) -> None:
    for routine in routines_of(tx):
        if routine.rule and routine.next_at and routine.next_at > tx.now:
            start_afresh(tx, routine)


@feature.on(ClockSetBack)
def _on_clock_reset(tx: Tx, event: ClockSetBack) -> None:
    for routine in routines_of(tx):
        if routine.began_at and routine.began_at > tx.now:
            routine.began_at = tx.now
            start_afresh(tx, routine)
        else:
            plan(tx, routine)
