"""Tools that save, list, run, pause and delete routines."""

from datetime import timedelta
from typing import Annotated, Any, Literal

from pydantic import Field
from sqlmodel import col, select

from core import locale
from core import when as times
from core.attention import Priority, schedule_of
from core.reminders.tools.create import create_reminder, set_reminder
from core.routines import briefing, dates, models
from core.routines.models import Routine
from core.routines.steps import Work, latest_work
from core.tools import Call, Choice, Effect, Feature, Problem, Reply, Result, Tx, approvals, tool_name
from core.tools.models import Approval, Verdict
from core.watches.models import On, end
from core.watches.phrases import watch_command
from core.watches.tools import create_watch, start_watch

feature = Feature()

MOST = 50
_LONGEST_REQUEST = 1000
Action = Literal["run", "pause", "resume", "delete"]

_WITH_BUTTONS = 10
_KEPT = {"request", "steps", "rule", "trigger", "untrusted", "project", "account_id", "on_time"}


def watch_call(tx: Tx, words: str) -> Call | None:
    """Parse a trigger, such as "whenever mail from Dana arrives", into the call that creates its watch."""
    for heard in locale.hear_all("routines.trigger", words):
        try:
            call = watch_command(tx, heard["rule"])
        except Problem:
            continue
        if call.tool == tool_name(create_watch) and call.args["on"] != On.REPLY:
            return call
    return None


def trigger_of(tx: Tx, call: Call) -> dict[str, Any]:
    start = create_watch(tx, **call.args)
    assert isinstance(start, Call)
    rule = {"minutes": 0} | start.args["rule"]
    return {name: rule[name] for name in models.TRIGGER}


def ensure_watch(tx: Tx, routine: Routine) -> None:
    if routine.trigger and not models.watch_of(tx, routine):
        # The routine sends its own messages, so its watch reports only in the digest.
        start_watch(tx, {name: routine.trigger[name] for name in models.TRIGGER} | {"priority": Priority.P3})
        routine.trigger = routine.trigger | {"own": True}


def _step_names(tx: Tx, routine: Routine) -> list[str]:
    if routine.briefing:
        return [read.label(tx) for read in briefing.reads_of(routine)]
    known = locale.load(tx.language, "routines")["steps"]
    names = []
    for step in routine.steps:
        tool, args = step["tool"], dates.filled(step["args"], (routine.next_at or tx.now).astimezone(tx.zone).date())
        about = next((args[key] for key in ("source", "path", "name", "to") if args.get(key)), "")
        topic = found.topic if (found := tx.tool(tool)) else ""
        name = known.get(tool) or known.get(topic) or tool.replace("__", ": ").replace("_", " ").capitalize()
        names.append(" · ".join(filter(None, (name, ", ".join(about) if isinstance(about, list) else str(about)))))
    return names


def _condition(tx: Tx, routine: Routine) -> list[str]:
    condition = routine.briefing.get("only_if")
    return [tx.t("routines.only_if", condition=condition)] if condition else []


def described(tx: Tx, routine: Routine) -> str:
    lines = [tx.t("routines.saved", name=routine.name, timing=routine.timing(tx))]
    if routine.next_at:
        begins = routine.next_at if routine.ignores_holds else schedule_of(tx).end_of_hold(routine.next_at)
        held = begins.timestamp() != routine.next_at.timestamp()
        lines.append(tx.t("routines.first_held" if held else "routines.first", time=tx.moment(begins)))
    lines += [f"{number}. {name}" for number, name in enumerate(_step_names(tx, routine), 1)]
    if routine.briefing:
        return "\n".join([*lines, *_condition(tx, routine)])
    if moving := dates.shown(routine.steps, (routine.next_at or tx.now).astimezone(tx.zone).date()):
        lines.append(tx.t("routines.dates", dates=tx.t("common.list_gap").join(moving)))
    lines.append(tx.t("routines.asks" if routine.steps else "routines.by_model"))
    return "\n".join(lines)


def _work(tx: Tx) -> Work:
    if work := latest_work(tx):
        return work
    raise Problem(tx.t("routines.nothing"))


def routine_card(tx: Tx, routine: dict[str, Any], others: list[str]) -> Reply:
    draft = Routine(person_id=tx.person.id, created_at=tx.now, **routine)
    question = tx.t("routines.card", name=" ".join(draft.request.split()), timing=draft.timing(tx))
    return Reply("\n".join([question, *(f"• {name}" for name in _step_names(tx, draft)), *_condition(tx, draft)]))


@feature.tool(Effect.REVERSIBLE, topic="routines", attests={"reminded"})
def save_routine(tx: Tx, when: Annotated[str, Field(max_length=300)]) -> Call:
    """Repeat the work that was just done. `when`: the user's words, like "every Friday at 4"."""
    work, reading, watch = _work(tx), times.read(when, tx.frame), watch_call(tx, when)
    if not (reading.rule or watch):
        raise Problem(tx.t("routines.when_unread", words=when), retryable=True)
    only = work.calls[0] if len(work.calls) == 1 else Call("")
    if only.tool in (tool_name(create_reminder), tool_name(set_reminder)) and only.args.get("text") and reading.rule:
        return Call.of(create_reminder, text=only.args["text"], when=when)
    steps = [{"tool": call.tool, "args": call.args} for call in work.calls]
    routine = {
        "request": work.request[:_LONGEST_REQUEST],
        "origin_id": work.origin_id,
        "marked": work.untrusted,
        "steps": []
        if work.needs_model
        else dates.with_parameters(steps, work.at.astimezone(tx.zone).date(), work.request),
        "rule": reading.rule,
        "on_time": True,
        "trigger": trigger_of(tx, watch) if watch and not reading.rule else {},
    }
    return Call.of(keep_routine, routine=routine, others=[each.rule for each in reading.alternatives if each.rule])


@feature.tool(Effect.REVERSIBLE, guarded=True, card=routine_card, attests={"reminded"})
def keep_routine(tx: Tx, routine: dict[str, Any], others: list[str]) -> Result:
    """`others` are the rules that the person's words may also have meant."""
    kept = models.routines_of(tx)
    # So that they are listed in the order of their making, even within one tick of the clock.
    now = max([tx.now, *(each.created_at + timedelta(microseconds=1) for each in kept)])
    here = {"account_id": tx.account.id, "project": tx.project}
    new = Routine.model_validate(here | routine | {"person_id": tx.person.id, "created_at": now})
    if twin := duplicate_of(tx, new):
        raise Problem(tx.t("routines.twice", name=twin.name, timing=twin.timing(tx)))
    if len(kept) >= MOST:
        raise Problem(tx.t("routines.too_many", count=MOST))
    tx.db.add(new)
    ensure_watch(tx, new)
    models.start_afresh(tx, new)
    return saved(tx, new, others)


def duplicate_of(tx: Tx, routine: Routine) -> Routine | None:
    def essence(each: Routine) -> tuple[object, ...]:
        return each.steps or each.request, each.timing(tx)

    return next((each for each in models.routines_of(tx) if essence(each) == essence(routine)), None)


def saved(tx: Tx, routine: Routine, others: list[str], back: Call | None = None) -> Result:
    def instead(rule: str) -> Choice:
        label = tx.t("routines.instead", time=tx.moment(next(models.times_after(tx, rule, tx.now), tx.now)))
        return Choice(label, "alternative", Call.of(retime_routine, id=routine.id, rule=rule))

    undo = Choice(tx.t("common.undo"), "undo", back or Call.of(change_routine, id=routine.id, action="delete"))
    now = Choice(tx.t("routines.run"), "run", Call.of(change_routine, id=routine.id, action="run"), keep=True)
    return Result(
        Reply(described(tx, routine), [[undo, now], [*map(instead, others)]], [routine.ref]),
        untrusted=routine.untrusted,
    )


@feature.tool(Effect.REVERSIBLE)
def retime_routine(tx: Tx, id: str, rule: str) -> Result:
    routine = models.own_routine(tx, id)
    routine.rule = rule
    models.start_afresh(tx, routine)
    return saved(tx, routine, [])


def _lost_its_watch(tx: Tx, routine: Routine) -> bool:
    return bool(routine.trigger) and models.watch_of(tx, routine) is None


def _state(tx: Tx, routine: Routine) -> str:
    if routine.paused:
        return tx.t("routines.is_paused")
    if routine.waits_for:
        return tx.t("routines.is_waiting")
    if routine.trigger:
        return tx.t("routines.is_deaf") if _lost_its_watch(tx, routine) else ""
    return tx.t("routines.is_next", time=tx.moment(routine.next_at)) if routine.next_at else tx.t("routines.is_over")


def _button(tx: Tx, routine: Routine, action: Action, number: int | None = None) -> Choice:
    label = tx.t(f"routines.{action}") if number is None else tx.t(f"routines.{action}_number", number=number)
    return Choice(label, action, Call.unchecked(change_routine, id=routine.id, action=action), keep=number is not None)


@feature.tool(Effect.READ, topic="routines")
def list_routines(tx: Tx) -> Result:
    """The user's routines."""
    own, entries, rows = models.routines_of(tx), {}, []
    if not own:
        return Result(Reply(tx.t("routines.none")))
    for number, each in enumerate(own, 1):
        lines = [f"{number}. {each.name}", " · ".join(filter(None, (each.timing(tx), _state(tx, each))))]
        entries[each.id] = "\n".join(lines + ([tx.t("routines.last_fault", fault=each.fault)] if each.fault else []))
        if each.briefing:
            entries[each.id] += "\n" + " · ".join(
                [tx.t("common.list_gap").join(_step_names(tx, each)), *_condition(tx, each)]
            )
        actions: list[Action] = ["run", "resume" if each.paused or _lost_its_watch(tx, each) else "pause", "delete"]
        rows.append([_button(tx, each, action, number) for action in actions])
    text = "\n".join([tx.t("routines.list_heading"), *entries.values()])
    reply = Reply(text, rows[:_WITH_BUTTONS], [each.ref for each in own], numbered_from=1)
    return Result(reply, entries, untrusted=any(each.untrusted or each.fault for each in own))


def _delete(tx: Tx, routine: Routine) -> Choice:
    abandon(tx, routine)
    watch = models.watch_of(tx, routine) if routine.trigger.get("own") else None
    if watch and not any(each.follows(watch) for each in models.routines_of(tx) if each is not routine):
        end(tx, watch)
    tx.unschedule(models.JOB, routine.id)
    tx.db.delete(routine)
    again = Call.of(keep_routine, routine=routine.model_dump(include=_KEPT), others=[])
    return Choice(tx.t("common.undo"), "undo", again)


def _delete_card(tx: Tx, id: str, action: Action) -> Reply:
    return Reply(tx.t("routines.change_card", action=tx.t(f"routines.{action}"), name=models.own_routine(tx, id).name))


@feature.tool(Effect.REVERSIBLE, topic="routines", guarded=True, card=_delete_card, attests={"deleted"})
def change_routine(tx: Tx, id: str, action: Action) -> Result:
    """Run a routine now, or pause, resume or delete it."""
    routine, buttons = models.own_routine(tx, id), []
    if action == "delete":
        buttons = [_delete(tx, routine)]
    elif action == "pause":
        routine.paused, routine.asked, buttons = True, False, [_button(tx, routine, "resume")]
        abandon(tx, routine)
        models.plan(tx, routine)
    elif action == "resume":
        ensure_watch(tx, routine)
        if routine.paused:
            routine.paused, routine.failures, routine.news = False, 0, ""
            models.start_afresh(tx, routine)
    else:
        # A second press while it is running starts no further run.
        routine.asked = routine.as_of is None or bool(routine.waits_for)
        models.plan(tx, routine)
    lines = [tx.t(f"routines.did_{action}", name=routine.name), _state(tx, routine) if action == "resume" else ""]
    return Result(Reply("\n".join(filter(None, lines)), [buttons], [routine.ref]), untrusted=routine.untrusted)


def abandon(tx: Tx, routine: Routine) -> None:
    """End the current run, if there is one, and void its approval card."""
    routine.as_of, routine.waits_for = None, ""
    waiting = select(Approval).where(Approval.person_id == tx.person.id, Approval.verdict == Verdict.WAITING)
    for card in tx.db.exec(waiting.where(col(Approval.call_id).startswith(routine.call_prefix))).all():
        approvals.close(tx, card, Verdict.VOID, tx.t("routines.card_void"))
