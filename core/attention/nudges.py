"""How a feature other than reminders speaks first: with a kind, a reason and Mute."""

from collections.abc import Sequence
from datetime import datetime, time

from core.attention.delivery import post
from core.attention.models import Notice, Priority, stored_rows, told_since, waiting
from core.attention.tools.stats import mute_kind, notice_seen
from core.tools import Call, Choice, Tx


def mute_button(tx: Tx, kind: str, ref: str) -> Choice:
    return Choice(tx.t("attention.mute"), "mute", Call.of(mute_kind, kind=kind, ref=ref), keep=True)


def notify(
    tx: Tx,
    *,
    kind: str,
    ref: str,
    text: str,
    reason: str,
    priority: Priority = Priority.P1,
    choices: Sequence[Sequence[Choice]] = (),
    marked: bool = False,
    project: str = "",
    account_id: str = "",
    nudge: bool = False,
) -> None:
    """Tell of something that the person set up, such as a watch. It may wait, but is never suppressed.

    `kind` is the locale key of a plural name ("watches.kind" = "Watch alerts"). `ref` is `thing:ID`; a newer notice
    takes the place of one with the same ref that still waits. `reason` is a sentence that says why it was sent.
    """
    seen = Choice(tx.t("attention.seen"), "done", Call.of(notice_seen, ref=ref), keep=True)
    rows = [*choices, [mute_button(tx, kind, ref)]] if choices else [[seen, mute_button(tx, kind, ref)]]
    notice = Notice(
        person_id=tx.person.id,
        ref=ref,
        kind=kind,
        priority=priority,
        text=text,
        reason=reason,
        due=tx.runtime.clock.now(),
        nudge=nudge,
        account_id=account_id,
        project=project,
        marked=marked,
        buttons=stored_rows(rows),
    )
    post(tx, notice)


def nudge(
    tx: Tx,
    *,
    kind: str,
    ref: str,
    text: str,
    reason: str,
    asked_for: bool,
    priority: Priority = Priority.P1,
    choices: Sequence[Sequence[Choice]] = (),
    marked: bool = False,
    project: str = "",
) -> bool:
    """As `notify`, for what the agent starts by itself. False where a limit refused it.

    The limits: only on a subject that the person `asked_for`, one of a kind a day, and never during focus,
    whose closing digest then holds it.
    """
    midnight = datetime.combine(tx.now.date(), time(), tx.zone)
    if not asked_for or told_since(tx, midnight, kind) or any(each.kind == kind for each in waiting(tx)):
        return False
    notify(
        tx,
        kind=kind,
        ref=ref,
        text=text,
        reason=reason,
        priority=priority,
        choices=choices,
        marked=marked,
        project=project,
        nudge=True,
    )
    return True
