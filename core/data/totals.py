"""The commonest report, which needs no model: "chart amount by region from sales.csv for last week"."""

from collections.abc import Iterator

from core import locale, when
from core.data.ports import quoted
from core.data.querying import open_source
from core.data.reports import compose, days_of
from core.documents import files, workspace
from core.material import Table
from core.tools import Call, Context, Effect, Feature, Outcome, Problem, Tx

feature = Feature()

_DAYS = ("date", "datetime")


def _column(sheet: Table, words: str) -> str | None:
    return next((name for name in sheet.header if name.casefold() == words.casefold()), None)


@feature.tool(Effect.REVERSIBLE, available=workspace.is_on, timeout=180)
async def report_totals(ctx: Context, source: str, of: str, by: str, period: str = "") -> Outcome:
    opened = await open_source(ctx, source)
    for sheet in opened.sheets:
        if (amount := _column(sheet, of)) and (group := _column(sheet, by)):
            break
    else:
        # The person's words for a column need not be its heading, and a model can tell which they mean.
        if ctx.runtime.model and ctx.message and ctx.message.text:
            return Call("start_task", {"goal": ctx.message.text})
        names = ctx.t("common.list_gap").join(name for sheet in opened.sheets for name in sheet.header[:30])
        raise Problem(ctx.t("data.no_columns", name=opened.name, of=of, by=by, columns=names))
    types = dict(zip(sheet.header, sheet.types, strict=True))
    if types[amount] not in ("integer", "number"):
        raise Problem("\n".join([ctx.t("data.no_numbers", column=amount), *opened.notes]))
    over_time = types[group] in _DAYS
    day = group if over_time else next((name for name in types if types[name] in _DAYS), "")
    if period and not day:
        raise Problem("\n".join([ctx.t("data.no_dates", name=opened.name), *opened.notes]))
    label = f"date({quoted(group)})" if over_time else quoted(group)
    within = f"WHERE {quoted(day)} >= :start AND {quoted(day)} < :end" if period else ""
    sql = (
        f"SELECT {label} AS {quoted(group)}, sum({quoted(amount)}) AS {quoted(amount)} FROM {quoted(sheet.name)} "
        f"{within} GROUP BY 1 ORDER BY {'1' if over_time else '2 DESC, 1'}"
    )
    title, days = ctx.t("data.totals", of=amount, by=group), days_of(ctx, period) if period else None
    return await compose(ctx, opened, sql, {}, title[0].upper() + title[1:], days, "line" if over_time else "bar")


def _readings(tx: Tx, text: str) -> Iterator[Call]:
    for heard in locale.hear_all("data.totals", text) if "." in text and len(text) <= 400 else ():
        args = {"source": heard["source"], "of": heard["of"], "by": heard["by"], "period": heard.get("period", "")}
        found = when.period(args["period"], tx.frame) if args["period"] else None
        if args["period"] and (found is None or locale.hear("data.nothing", found.rest) is None):
            continue
        yield Call("report_totals", args, "data.report")


def hear_totals(tx: Tx, text: str) -> Call | None:
    return next((call for call in _readings(tx, text) if files.is_there(tx, call.args["source"])), None)


def guess_totals(tx: Tx, text: str) -> Call | None:
    if call := next(_readings(tx, text), None):
        workspace.require(tx)
    return call
