"""Making a routine of what was just done."""

from datetime import timedelta
from typing import Annotated, Any

from pydantic import Field

from core import locale
from core import when as times
from core.attention import Priority, schedule_of
from core.routines import dates
from core.routines.recalling import Work, latest_work
from core.routines.routine import (
    TRIGGER,
    Routine,
    feature,
    own_routine,
    routines_of,
    start_afresh,
    times_after,
    watch_of,
)
from core.tools import Call, Choice, Effect, Problem, Reply, Result, Tx
from core.watches import hearing, keeping
from core.watches.watch import On

MOST = 50
_LONGEST_REQUEST = 1000


def watch_call(tx: Tx, words: str) -> Call | None:
    """The watch that words such as "whenever mail from Dana arrives" describe."""
    for heard in locale.hear_all("routines.trigger", words):
        try:
            call = hearing.watch_command(tx, heard["rule"])
        except Problem:
            continue
        if call.tool == "create_watch" and call.args["on"] != On.REPLY:
            return call
    return None


def _trigger(tx: Tx, call: Call) -> dict[str, Any]:
    start = keeping.create_watch(tx, **call.args)
    assert isinstance(start, Call)
    rule = {"minutes": 0} | start.args["rule"]
    return {name: rule[name] for name in TRIGGER}


def ensure_watch(tx: Tx, routine: Routine) -> None:
    if routine.trigger and not watch_of(tx, routine):
        # The routine speaks for itself, so its watch keeps to the digest.
        keeping.start_watch(tx, {name: routine.trigger[name] for name in TRIGGER} | {"priority": Priority.P3})
        routine.trigger = routine.trigger | {"own": True}


def _step_names(tx: Tx, routine: Routine) -> list[str]:
    known = locale.load(tx.language, "routines")["steps"]
    names = []
    for step in routine.steps:
        tool, args = step["tool"], dates.filled(step["args"], (routine.next_at or tx.now).astimezone(tx.zone).date())
        about = next((args[key] for key in ("source", "path", "name", "to") if args.get(key)), "")
        topic = found.topic if (found := tx.tool(tool)) else ""
        name = known.get(tool) or known.get(topic) or tool.replace("__", ": ").replace("_", " ").capitalize()
        names.append(" · ".join(filter(None, (name, ", ".join(about) if isinstance(about, list) else str(about)))))
    return names


def described(tx: Tx, routine: Routine) -> str:
    lines = [tx.t("routines.saved", name=routine.name, timing=routine.timing(tx))]
    if routine.next_at:
        begins = schedule_of(tx).end_of_hold(routine.next_at)
        held = begins.timestamp() != routine.next_at.timestamp()
        lines.append(tx.t("routines.first_held" if held else "routines.first", time=tx.moment(begins)))
    lines += [f"{number}. {name}" for number, name in enumerate(_step_names(tx, routine), 1)]
    if moving := dates.shown(routine.steps, (routine.next_at or tx.now).astimezone(tx.zone).date()):
        lines.append(tx.t("routines.dates", dates=tx.t("common.list_gap").join(moving)))
    lines.append(tx.t("routines.asks" if routine.steps else "routines.by_model"))
    return "\n".join(lines)


def _work(tx: Tx) -> Work:
    if work := latest_work(tx):
        return work
    raise Problem(tx.t("routines.nothing"))


def _card(tx: Tx, routine: dict[str, Any], others: list[str]) -> Reply:
    draft = Routine(person_id=tx.person.id, created_at=tx.now, **routine)
    return Reply("\n".join([tx.t("routines.card", name=draft.name, timing=draft.timing(tx)), *_step_names(tx, draft)]))


@feature.tool(Effect.REVERSIBLE, topic="routines")
def save_routine(tx: Tx, when: Annotated[str, Field(max_length=300)]) -> Call:
    """Repeat the work that was just done. `when`: the user's words, like "every Friday at 4"."""
    work, reading, watch = _work(tx), times.read(when, tx.frame), watch_call(tx, when)
    if not (reading.rule or watch):
        raise Problem(tx.t("routines.when_unread", words=when), retryable=True)
    only = work.calls[0] if len(work.calls) == 1 else Call("")
    if only.tool in ("create_reminder", "set_reminder") and only.args.get("text") and reading.rule:
        return Call("create_reminder", {"text": only.args["text"], "when": when})
    steps = [{"tool": call.tool, "args": call.args} for call in work.calls]
    routine = {
        "request": work.request[:_LONGEST_REQUEST],
        "origin_id": work.origin_id,
        "marked": work.marked,
        "steps": []
        if work.needs_model
        else dates.with_parameters(steps, work.at.astimezone(tx.zone).date(), work.request),
        "rule": reading.rule,
        "trigger": _trigger(tx, watch) if watch and not reading.rule else {},
    }
    return Call(
        "keep_routine", {"routine": routine, "others": [each.rule for each in reading.alternatives if each.rule]}
    )


@feature.tool(Effect.REVERSIBLE, guarded=True, card=_card)
def keep_routine(tx: Tx, routine: dict[str, Any], others: list[str]) -> Result:
    """`others` are the rules that the person's words may also have meant."""
    kept = routines_of(tx)
    # So that they are listed in the order of their making, even within one tick of the clock.
    now = max([tx.now, *(each.created_at + timedelta(microseconds=1) for each in kept)])
    here = {"account_id": tx.account.id, "project": tx.project}
    new = Routine.model_validate(here | routine | {"person_id": tx.person.id, "created_at": now})
    if twin := twin_of(tx, new):
        raise Problem(tx.t("routines.twice", name=twin.name, timing=twin.timing(tx)))
    if len(kept) >= MOST:
        raise Problem(tx.t("routines.too_many", count=MOST))
    tx.db.add(new)
    ensure_watch(tx, new)
    start_afresh(tx, new)
    return _saved(tx, new, others)


def twin_of(tx: Tx, routine: Routine) -> Routine | None:
    def essence(each: Routine) -> tuple[object, ...]:
        return each.steps or each.request, each.timing(tx)

    return next((each for each in routines_of(tx) if essence(each) == essence(routine)), None)


def _saved(tx: Tx, routine: Routine, others: list[str]) -> Result:
    def instead(rule: str) -> Choice:
        label = tx.t("routines.instead", time=tx.moment(next(times_after(tx, rule, tx.now), tx.now)))
        return Choice(label, "alternative", Call("retime_routine", {"id": routine.id, "rule": rule}))

    undo = Choice(tx.t("common.undo"), "undo", Call("change_routine", {"id": routine.id, "action": "delete"}))
    now = Choice(tx.t("routines.run"), "run", Call("change_routine", {"id": routine.id, "action": "run"}), keep=True)
    return Result(
        Reply(described(tx, routine), [[undo, now], [*map(instead, others)]], [routine.ref]), marked=routine.marked
    )


@feature.tool(Effect.REVERSIBLE)
def retime_routine(tx: Tx, id: str, rule: str) -> Result:
    routine = own_routine(tx, id)
    routine.rule = rule
    start_afresh(tx, routine)
    return _saved(tx, routine, [])
