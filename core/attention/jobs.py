"""Jobs that release held notices, and review how each kind of notice is received."""

from collections.abc import Sequence
from datetime import timedelta

from sqlmodel import col, delete

from core.attention import digest, models, unsent
from core.attention.delivery import LATE_AFTER, RELEASE, deliver, plan
from core.attention.models import MuteRule, Notice, Priority, Sent, name_of, sent_since, tally, waiting
from core.attention.nudges import notify, nudge
from core.attention.policy import Schedule, schedule_of
from core.attention.tools.stats import KEPT, REPORT, WEEK, mute_kind, set_mute_rule, unmute_kind
from core.store import clock_mark, jobs
from core.tools import Call, Choice, Feature, Tx

feature = Feature()

_OWN_KIND = "attention.kind_learning"
_EVIDENCE = timedelta(days=30)
_FEWEST = 5
_MOSTLY = 2 / 3
_CAUGHT_UP = "caught up"
_LOOK_AGAIN = timedelta(minutes=30)


@feature.job(models.REVIEW)
def review(tx: Tx, key: str) -> None:
    now, kind = tx.runtime.clock.now(), key.partition(" ")[2]
    if not clock_mark.doubted_until(tx.db, now):
        tx.db.exec(delete(Sent).where(col(Sent.person_id) == tx.person.id, col(Sent.at) < now - KEPT))
    rule = tx.db.get(MuteRule, (tx.person.id, kind))
    # Propose nothing for a month after the last proposal or choice.
    if kind == _OWN_KIND or (rule and (rule.digest_only or now - rule.since < _EVIDENCE)):
        return
    counts = tally(tx, (each for each in sent_since(tx, now - _EVIDENCE, kind) if each.interrupted and not each.fixed))
    judged = counts.total() - counts["open"]
    if judged < _FEWEST or counts["ignored"] < judged * _MOSTLY:
        return
    choices = [
        Choice(tx.t("attention.demote"), "demote", Call.of(mute_kind, kind=kind)),
        Choice(tx.t("attention.leave"), "keep", Call.of(unmute_kind, kind=kind)),
    ]
    text = tx.t("attention.proposal", kind=name_of(tx, kind))
    reason = tx.t("attention.proposal_reason", ignored=counts["ignored"], count=judged)
    if nudge(tx, kind=_OWN_KIND, ref=f"kind:{kind}", text=text, reason=reason, asked_for=True, choices=[choices]):
        set_mute_rule(tx, kind, digest_only=False)


def _week(tx: Tx, told: Sequence[Sent]) -> str:
    messages, answered = sum(each.interrupted for each in told), sum(each.outcome not in ("", "muted") for each in told)
    return tx.t("attention.week", messages=messages, listed=len(told) - messages, answered=answered)


@feature.job(REPORT)
def report(tx: Tx, kind: str) -> None:
    rule = tx.db.get(MuteRule, (tx.person.id, kind))
    if rule is None or not rule.digest_only:
        return
    told = sent_since(tx, rule.since - WEEK, kind)
    before, after = ([each for each in told if each.at <= rule.since], [each for each in told if each.at > rule.since])
    notify(
        tx,
        kind=_OWN_KIND,
        ref=f"kind:{kind}",
        text=tx.t("attention.report", kind=name_of(tx, kind), before=_week(tx, before), after=_week(tx, after)),
        reason=tx.t("attention.report_reason"),
        choices=[[Choice(tx.t("common.undo"), "undo", Call.of(unmute_kind, kind=kind), keep=True)]],
        nudge=True,
    )


@feature.job(RELEASE)
def release(tx: Tx, key: str) -> None:
    now, day = tx.runtime.clock.now(), schedule_of(tx)
    ready = [notice for notice in waiting(tx) if notice.release_at and notice.release_at <= now]
    for notice in ready:
        notice.late = notice.late or now - (notice.release_at or now) > LATE_AFTER
    if key != _CAUGHT_UP and ready and jobs.any_due(tx.db, tx.person.id, now):
        # Let the person's other due jobs run first, so that their notices join the same digest.
        tx.schedule(RELEASE, _CAUGHT_UP, now)
        return
    if day.holds(now):
        for notice in ready:
            notice.held, notice.release_at = True, day.end_of_hold(now)
    elif ready:
        _deliver_due(tx, ready, day)
    plan(tx)


def _for_digest(notice: Notice) -> bool:
    return notice.held or notice.whole_day or notice.priority == Priority.P3


def _deliver_due(tx: Tx, ready: Sequence[Notice], day: Schedule) -> None:
    now = tx.runtime.clock.now()
    if unsent.page_is_stuck(tx):
        # Here they can still be overtaken or cancelled, and they make one digest when the chat is back.
        for notice in (each for each in ready if _for_digest(each) or each.priority == Priority.P2):
            notice.late, notice.release_at = True, now + _LOOK_AGAIN
        ready = [each for each in ready if each.priority == Priority.P1 and not _for_digest(each)]
    if any(map(_for_digest, ready)):
        if digest.send(tx, ready):
            return
        for wish in (each for each in ready if not each.text):
            tx.db.delete(wish)
    for notice in (each for each in ready if each.priority == Priority.P1):
        # An event may have been added since it was planned.
        notice.release_at = day.next_free_slot(now)
        if notice.release_at == now:
            deliver(tx, notice)
            tx.db.delete(notice)
    if batch := [each for each in ready if each.priority == Priority.P2]:
        if len(batch) == 1:
            deliver(tx, batch[0])
            tx.db.delete(batch[0])
        else:
            digest.send_batch(tx, batch)
        day.rhythm.last_batch = now
        tx.db.add(day.rhythm)
