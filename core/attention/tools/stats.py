"""`/stats` and Mute: shows how the person responded to each kind of notice, and limits a kind to the digest."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from sqlmodel import col, select, update

from core.attention import models
from core.attention.models import MuteRule, Sent, name_of, sent_since, tally
from core.material import Chart, Charts, Series
from core.messages import LOCAL, File
from core.tools import Call, Choice, Context, Effect, Feature, Outcome, Reply, Result, Tx
from core.tools.events import Answered, Reporting

feature = Feature()

REPORT = "attention.report"
WEEK = timedelta(days=7)
KEPT = timedelta(days=90)
_WEEK = timedelta(days=7)
_OUTCOMES = ("done", "snoozed", "ignored", "muted", "cancelled", "open")
_MOST_BARS = 6


def set_mute_rule(tx: Tx, kind: str, *, digest_only: bool) -> None:
    tx.db.merge(MuteRule(person_id=tx.person.id, kind=kind, digest_only=digest_only, since=tx.runtime.clock.now()))


@feature.tool(Effect.REVERSIBLE)
def mute_kind(tx: Tx, kind: str, ref: str = "") -> Result:
    if ref:
        models.answered(tx, ref, "muted")
    if not models.kept_to_digest(tx, kind):
        set_mute_rule(tx, kind, digest_only=True)
        tx.schedule(REPORT, kind, tx.runtime.clock.now() + WEEK)
    undo = Choice(tx.t("common.undo"), "undo", Call.of(unmute_kind, kind=kind, ref=ref))
    return Result(Reply(tx.t("attention.muted", kind=name_of(tx, kind)), [[undo]]))


@feature.tool(Effect.REVERSIBLE)
def unmute_kind(tx: Tx, kind: str, ref: str = "") -> Result:
    if ref:
        models.answered(tx, ref, "")
    set_mute_rule(tx, kind, digest_only=False)
    tx.unschedule(REPORT, kind)
    return Result(Reply(tx.t("attention.unmuted", kind=name_of(tx, kind))))


@feature.tool(Effect.REVERSIBLE)
def notice_seen(tx: Tx, ref: str) -> Result:
    models.answered(tx, ref, "done")
    return Result(Reply(tx.t("attention.seen_reply")))


@feature.on(Answered)
def note_answer(tx: Tx, event: Answered) -> None:
    """Any button of a notice, or a reply to it, shows that it was not ignored."""
    pressed = event.message.press.partition(".")[0]
    told = int(pressed) if pressed.isdecimal() else tx.replied_to.id if tx.replied_to else None
    if told:
        unanswered = (col(Sent.person_id) == tx.person.id, col(Sent.message_id) == told, col(Sent.outcome) == "")
        tx.db.exec(update(Sent).where(*unanswered).values(outcome="done"))


def muted_kinds(tx: Tx) -> Sequence[MuteRule]:
    return tx.db.exec(select(MuteRule).where(MuteRule.person_id == tx.person.id, col(MuteRule.digest_only))).all()


def _week(tx: Tx) -> tuple[Reply, dict[str, Counter[str]]]:
    since = tx.runtime.clock.now() - _WEEK
    told = sent_since(tx, since)
    counts = {
        name_of(tx, kind): tally(tx, (each for each in told if each.kind == kind))
        for kind, _ in Counter(each.kind for each in told).most_common()
    }
    lines = [tx.t("attention.stats" if told else "attention.stats_none")]
    for name, outcomes in counts.items():
        shares = (tx.t(f"attention.count_{each}", count=outcomes[each]) for each in _OUTCOMES if outcomes[each])
        lines.append(
            tx.t("attention.stats_line", kind=name, count=outcomes.total(), shares=tx.t("common.list_gap").join(shares))
        )
    muted = {rule.kind: name_of(tx, rule.kind) for rule in muted_kinds(tx)}
    if muted:
        lines += ["", tx.t("attention.stats_muted", kinds=tx.t("common.list_gap").join(muted.values()))]
    unmute = [
        [Choice(tx.t("attention.unmute", kind=name), "unmute", Call.of(unmute_kind, kind=kind), keep=True)]
        for kind, name in muted.items()
    ]
    return Reply("\n".join([*lines, "", *tx.gather(Reporting(since))]).strip(), unmute), counts


@feature.tool(Effect.READ)
async def show_stats(ctx: Context) -> Outcome:
    reply, counts = await ctx.read(_week)
    if not counts or ctx.account.channel == LOCAL:
        return Result(reply)
    kinds = list(counts)[:_MOST_BARS]
    series = [
        Series(ctx.t(f"attention.outcome_{outcome}"), [counts[kind][outcome] for kind in kinds])
        for outcome in _OUTCOMES
        if any(counts[kind][outcome] for kind in kinds)
    ]
    picture = await ctx.use(Charts).draw(Chart("bar", ctx.t("attention.stats_chart"), kinds, series))
    text = "\n".join([reply.text, "", *picture.key]).strip()
    return Result(replace(reply, text=text, file=File("week.png", picture.png, "image/png")))
