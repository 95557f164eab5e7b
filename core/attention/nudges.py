"""`notify` and `nudge`: how features send unprompted messages, each with a kind, a reason and a Mute button."""

from collections.abc import Sequence
from datetime import datetime, time

from core.attention.delivery import post
from core.attention.models import Notice, Priority, sent_since, stored_rows, waiting
from core.attention.tools.stats import mute_kind, notice_seen
from core.compat import accepts_marked
from core.tools import Call, Choice, Tx


def mute_button(tx: Tx, kind: str, ref: str) -> Choice:
    return Choice(tx.t("attention.mute"), "mute", Call.of(mute_kind, kind=kind, ref=ref), keep=True)


@accepts_marked
def notify(
    tx: Tx,
    *,
    kind: str,
    ref: str,
    text: str,
    reason: str,
    priority: Priority = Priority.P1,
    choices: Sequence[Sequence[Choice]] = (),
    untrusted: bool = False,
    project: str = "",
    account_id: str = "",
    nudge: bool = False,
) -> None:
    """Send a notice about something that the person set up, such as a watch. It may wait, but is never suppressed.

    `kind` is the locale key of a plural name ("watches.kind" = "Watch alerts"). `ref` is `thing:ID`; a newer notice
    replaces a waiting one with the same ref. `reason` is a sentence that says why it was sent.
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
        untrusted=untrusted,
        buttons=stored_rows(rows),
    )
    post(tx, notice)


@accepts_marked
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
    untrusted: bool = False,
    project: str = "",
) -> bool:
    """Like `notify`, for something that the agent raises by itself. Returns False if a limit refused it.

    The limits: only on a subject that the person `asked_for`, and one of a kind a day. During focus it is held for the
    digest at the end.
    """
    midnight = datetime.combine(tx.now.date(), time(), tx.zone)
    if not asked_for or sent_since(tx, midnight, kind) or any(each.kind == kind for each in waiting(tx)):
        return False
    notify(
        tx,
        kind=kind,
        ref=ref,
        text=text,
        reason=reason,
        priority=priority,
        choices=choices,
        untrusted=untrusted,
        project=project,
        nudge=True,
    )
    return True
