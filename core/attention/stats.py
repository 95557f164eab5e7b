"""`/stats`: the week's notices by kind, and what became of them."""

from collections import Counter
from dataclasses import replace
from datetime import timedelta

from core import locale
from core.attention.feedback import name_of, tally, told_since
from core.attention.learning import muted_kinds
from core.material import Chart, Charts, Series
from core.messages import LOCAL, File
from core.tools import Call, Choice, Context, Effect, Feature, Reply, Result, Tx
from core.tools.events import Reporting
from core.tools.registry import Outcome

feature = Feature()

_WEEK = timedelta(days=7)
_OUTCOMES = ("done", "snoozed", "ignored", "muted", "cancelled", "open")
_MOST_BARS = 6


def _week(tx: Tx) -> tuple[Reply, dict[str, Counter[str]]]:
    since = tx.runtime.clock.now() - _WEEK
    told = told_since(tx, since)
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
    muted = {stance.kind: name_of(tx, stance.kind) for stance in muted_kinds(tx)}
    if muted:
        lines += ["", tx.t("attention.stats_muted", kinds=tx.t("common.list_gap").join(muted.values()))]
    unmute = [
        [Choice(tx.t("attention.unmute", kind=name), "unmute", Call("unmute_kind", {"kind": kind}), keep=True)]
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


@feature.command("stats", "attention.stats_help")
def stats_command(tx: Tx, words: str) -> Call:
    return Call("show_stats", intent="stats")


def hear_stats(tx: Tx, text: str) -> Call | None:
    return stats_command(tx, "") if locale.hear("attention.stats", text) is not None else None
