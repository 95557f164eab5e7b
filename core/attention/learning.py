"""Mute, the proposal to demote a kind that is mostly ignored, and the report a week after a change."""

from collections.abc import Sequence
from datetime import timedelta

from sqlmodel import col, delete, select, update

from core.attention import feedback
from core.attention.feedback import Stance, Told, name_of, tally, told_since
from core.attention.nudges import notify, nudge
from core.store import clock_mark
from core.tools import Call, Choice, Effect, Feature, Reply, Result, Tx
from core.tools.events import Answered

feature = Feature()

_OWN_KIND = "attention.kind_learning"
_REPORT = "attention.report"
_WEEK = timedelta(days=7)
_EVIDENCE = timedelta(days=30)
KEPT = timedelta(days=90)
_FEWEST = 5
_MOSTLY = 2 / 3


def take_stance(tx: Tx, kind: str, *, digest_only: bool) -> None:
    tx.db.merge(Stance(person_id=tx.person.id, kind=kind, digest_only=digest_only, since=tx.runtime.clock.now()))


@feature.tool(Effect.REVERSIBLE)
def mute_kind(tx: Tx, kind: str, ref: str = "") -> Result:
    if ref:
        feedback.answered(tx, ref, "muted")
    if not feedback.kept_to_digest(tx, kind):
        take_stance(tx, kind, digest_only=True)
        tx.schedule(_REPORT, kind, tx.runtime.clock.now() + _WEEK)
    undo = Choice(tx.t("common.undo"), "undo", Call("unmute_kind", {"kind": kind, "ref": ref}))
    return Result(Reply(tx.t("attention.muted", kind=name_of(tx, kind)), [[undo]]))


@feature.tool(Effect.REVERSIBLE)
def unmute_kind(tx: Tx, kind: str, ref: str = "") -> Result:
    if ref:
        feedback.answered(tx, ref, "")
    take_stance(tx, kind, digest_only=False)
    tx.unschedule(_REPORT, kind)
    return Result(Reply(tx.t("attention.unmuted", kind=name_of(tx, kind))))


@feature.tool(Effect.REVERSIBLE)
def notice_seen(tx: Tx, ref: str) -> Result:
    feedback.answered(tx, ref, "done")
    return Result(Reply(tx.t("attention.seen_reply")))


@feature.on(Answered)
def note_answer(tx: Tx, event: Answered) -> None:
    """Any button of a notice, or a reply to it, shows that it was not ignored."""
    pressed = event.message.press.partition(".")[0]
    told = int(pressed) if pressed.isdecimal() else tx.replied_to.id if tx.replied_to else None
    if told:
        unanswered = (col(Told.person_id) == tx.person.id, col(Told.message_id) == told, col(Told.outcome) == "")
        tx.db.exec(update(Told).where(*unanswered).values(outcome="done"))


@feature.job(feedback.REVIEW)
def review(tx: Tx, key: str) -> None:
    now, kind = tx.runtime.clock.now(), key.partition(" ")[2]
    if not clock_mark.doubted_until(tx.db, now):
        tx.db.exec(delete(Told).where(col(Told.person_id) == tx.person.id, col(Told.at) < now - KEPT))
    stance = tx.db.get(Stance, (tx.person.id, kind))
    # Whoever has just been asked, or has just chosen, is left in peace for a month.
    if kind == _OWN_KIND or (stance and (stance.digest_only or now - stance.since < _EVIDENCE)):
        return
    counts = tally(tx, (each for each in told_since(tx, now - _EVIDENCE, kind) if each.interrupted and not each.fixed))
    judged = counts.total() - counts["open"]
    if judged < _FEWEST or counts["ignored"] < judged * _MOSTLY:
        return
    choices = [
        Choice(tx.t("attention.demote"), "demote", Call("mute_kind", {"kind": kind})),
        Choice(tx.t("attention.leave"), "keep", Call("unmute_kind", {"kind": kind})),
    ]
    text = tx.t("attention.proposal", kind=name_of(tx, kind))
    reason = tx.t("attention.proposal_reason", ignored=counts["ignored"], count=judged)
    if nudge(tx, kind=_OWN_KIND, ref=f"kind:{kind}", text=text, reason=reason, asked_for=True, choices=[choices]):
        take_stance(tx, kind, digest_only=False)


def _week(tx: Tx, told: Sequence[Told]) -> str:
    messages, answered = sum(each.interrupted for each in told), sum(each.outcome not in ("", "muted") for each in told)
    return tx.t("attention.week", messages=messages, listed=len(told) - messages, answered=answered)


@feature.job(_REPORT)
def report(tx: Tx, kind: str) -> None:
    stance = tx.db.get(Stance, (tx.person.id, kind))
    if stance is None or not stance.digest_only:
        return
    told = told_since(tx, stance.since - _WEEK, kind)
    before, after = (
        [each for each in told if each.at <= stance.since],
        [each for each in told if each.at > stance.since],
    )
    notify(
        tx,
        kind=_OWN_KIND,
        ref=f"kind:{kind}",
        text=tx.t("attention.report", kind=name_of(tx, kind), before=_week(tx, before), after=_week(tx, after)),
        reason=tx.t("attention.report_reason"),
        choices=[[Choice(tx.t("common.undo"), "undo", Call("unmute_kind", {"kind": kind}), keep=True)]],
        nudge=True,
    )


def muted_kinds(tx: Tx) -> Sequence[Stance]:
    return tx.db.exec(select(Stance).where(Stance.person_id == tx.person.id, col(Stance.digest_only))).all()
