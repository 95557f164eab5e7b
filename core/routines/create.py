"""Tools with which a model sets up a routine from its description, or changes one."""

from typing import Annotated, Any

from pydantic import Field

from core import when as times
from core.routines import models
from core.routines.briefing import Read
from core.routines.models import Routine
from core.routines.tools import keep_routine, routine_card, saved, trigger_of, watch_call
from core.tools import Call, Effect, Feature, Problem, Reply, Result, Tx

feature = Feature()

Words = Annotated[str, Field(max_length=1000)]
_MOST_READS = 8


def _steps(tx: Tx, reads: list[Read], only_if: str) -> list[dict[str, Any]]:
    for read in reads[:_MOST_READS]:
        tool = tx.tool(read.call.tool)
        if tool is None or (tool.available and not tool.available(tx)):
            raise Problem(tx.t("routines.cannot_read", what=read.label(tx)), retryable=True)
        try:
            tool.accept(read.call.args, proposed=True)
        except ValueError:
            raise Problem(f"The {read.source} source needs `about`.", retryable=True) from None
    if len(reads) > _MOST_READS:
        raise Problem(f"A routine has at most {_MOST_READS} reads.", retryable=True)
    args = {"reads": [read.model_dump() for read in reads], "only_if": only_if}
    return [{"tool": models.BRIEFING, "args": args}] if reads else []


@feature.tool(Effect.REVERSIBLE, topic="routines", attests={"reminded"})
def create_routine(tx: Tx, when: Words, request: Words, reads: list[Read], only_if: Words = "") -> Call:
    """Set up a repeating briefing or job; don't run it now. `when`, `request`: the user's words. `reads`: what each
    briefing is written from; none for a job that changes things. `only_if`: otherwise it stays silent."""
    rule = times.read(when, tx.frame).rule
    watch = None if rule else watch_call(tx, when)
    if not (rule or watch):
        raise Problem(tx.t("routines.when_unread", words=when), retryable=True)
    if not request.strip():
        raise Problem(tx.t("tasks.what_goal"), retryable=True)
    routine = {
        "request": f"{request} ({only_if})" if only_if and not reads else request,
        "origin_id": tx.message.id if tx.message else None,
        "marked": tx.untrusted,
        "steps": _steps(tx, reads, only_if),
        "rule": rule,
        "trigger": trigger_of(tx, watch) if watch else {},
        "on_time": True,
    }
    return Call.of(confirm_routine, routine=routine, others=[])


@feature.tool(Effect.IRREVERSIBLE, card=routine_card, attests={"reminded"})
def confirm_routine(tx: Tx, routine: dict[str, Any], others: list[str]) -> Result:
    return keep_routine(tx, routine, others)


def _edited(tx: Tx, id: str, when: str, request: str, reads: list[Read] | None, only_if: str | None) -> dict[str, Any]:
    routine = models.own_routine(tx, id)
    fields = routine.model_dump(include={"request", "steps", "rule", "trigger", "on_time"})
    if when:
        rule = times.read(when, tx.frame).rule
        if not rule or routine.trigger:
            key = "routines.keeps_trigger" if routine.trigger else "routines.when_unread"
            raise Problem(tx.t(key, words=when), retryable=not routine.trigger)
        fields |= {"rule": rule, "on_time": True}
    if request or reads is not None or only_if is not None:
        kept = [Read.model_validate(each) for each in routine.briefing.get("reads", ())]
        reads = kept if reads is None else reads
        if only_if and not reads:
            raise Problem("Only a routine with `reads` can stay silent.", retryable=True)
        condition = routine.briefing.get("only_if", "") if only_if is None else only_if
        fields |= {"request": request or routine.request, "steps": _steps(tx, reads, condition)}
    return fields


def _edit_card(
    tx: Tx, id: str, when: str = "", request: str = "", reads: list[Read] | None = None, only_if: str | None = None
) -> Reply:
    return routine_card(tx, _edited(tx, id, when, request, reads, only_if), [])


@feature.tool(Effect.REVERSIBLE, topic="routines", guarded=True, card=_edit_card, attests={"reminded"})
def edit_routine(
    tx: Tx,
    id: str,
    when: Words = "",
    request: Words = "",
    reads: list[Read] | None = None,
    only_if: Words | None = None,
) -> Result:
    """Change a routine. Give only what changes, each in full: `when` like "every day at 8"."""
    return reset_routine(tx, id, _edited(tx, id, when, request, reads, only_if))


@feature.tool(Effect.REVERSIBLE)
def reset_routine(tx: Tx, id: str, fields: dict[str, Any]) -> Result:
    routine: Routine = models.own_routine(tx, id)
    undo = Call.of(reset_routine, id=id, fields=routine.model_dump(include=set(fields)))
    routine.sqlmodel_update(fields)
    routine.untrusted |= tx.untrusted
    models.start_afresh(tx, routine)
    return saved(tx, routine, [], undo)
