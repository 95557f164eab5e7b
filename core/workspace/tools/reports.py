"""Makes a report: a query's rows as a table and a chart. Every figure comes from the query, none from a model."""

import asyncio
import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import Annotated, Any, Literal
from urllib.parse import quote

from pydantic import Field

from core import when
from core.material import Chart, Charts, Picture, Series, Table
from core.messages import File
from core.store.columns import storable
from core.tasks.tools import start_task
from core.tools import BaseContext, Call, Context, Effect, Feature, Outcome, Problem, Reply, Result, Tx
from core.workspace import groups, paths
from core.workspace.ports import Rows, Value, quoted
from core.workspace.tools import files
from core.workspace.tools.sql import DataSource, ask, open_source

feature = Feature()

AS_OF = "as_of"
"""In `Context.trail`: the moment that a late run of a routine stands for."""

_MOST_ROWS, _SHOWN_ROWS, _SHOWN_COLUMNS, _WIDEST = 5000, 20, 6, 24
_SHOWN_GROUPS = 5
_DAY = timedelta(days=1)
_MARKUP = re.compile(r"([\\`*_\[\]<>|#!~&])")

Kind = Literal["bar", "line", "none"]
Days = tuple[date, date]
_DAYS = ("date", "datetime")


def days_of(ctx: BaseContext, words: str) -> Days:
    """Parse a period into its first day and the day after its last."""
    as_of: datetime | None = ctx.trail.get(AS_OF)
    found = when.period(words, replace(ctx.frame, now=as_of.astimezone(ctx.zone)) if as_of else ctx.frame)
    if found is None:
        raise Problem(ctx.t("data.period_unread", words=words), retryable=True)
    return found.start.date(), (found.end - timedelta(seconds=1)).date() + _DAY


def _shown(value: Value) -> str:
    if isinstance(value, float):
        return f"{value:,.2f}".removesuffix(".00") if abs(value) >= 1 or not value else f"{value:.3g}"
    # A year or an id reads badly with a comma.
    text = f"{value:,}" if isinstance(value, int) and abs(value) >= 10_000 else "" if value is None else str(value)
    return " ".join(storable(text).split())


def _numeric(found: Rows) -> list[int]:
    columns = [[value for value in column if value is not None] for column in zip(*found.rows, strict=True)]
    return [at for at, column in enumerate(columns) if column and not any(isinstance(each, str) for each in column)]


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(each) in "WF" else 1 for each in text)


def _for_chat(found: Rows) -> str:
    def fitted(value: Value) -> str:
        text = _shown(value).replace("`", "'")
        return text if len(text) <= _WIDEST else f"{text[: _WIDEST - 1]}…"

    rows = [[fitted(value) for value in row[:_SHOWN_COLUMNS]] for row in (found.columns, *found.rows[:_SHOWN_ROWS])]
    widths, numeric = [max(map(_width, column)) for column in zip(*rows, strict=True)], _numeric(found)

    def padded(at: int, text: str) -> str:
        gap = " " * (widths[at] - _width(text))
        return gap + text if at in numeric else text + gap

    return "\n".join(["```", *("  ".join(padded(*each) for each in enumerate(row)).rstrip() for row in rows), "```"])


def _plain(text: str) -> str:
    return _MARKUP.sub(r"\\\1", text)


def _for_file(found: Rows) -> str:
    def line(row: Sequence[Value]) -> str:
        return f"| {' | '.join(_plain(_shown(value)) for value in row)} |"

    return "\n".join([line(found.columns), line(["---"] * len(found.columns)), *map(line, found.rows)])


async def _draw(ctx: Context, found: Rows, title: str, kind: Kind) -> Picture | None:
    def series(at: int) -> Series:
        values = (row[at] for row in found.rows)
        return Series(found.columns[at], [None if value is None else float(value) for value in values])

    if kind != "none":
        labels = [_shown(row[0]) for row in found.rows]
        with suppress(ValueError):
            return await ctx.use(Charts).draw(Chart(kind, title, labels, [series(at) for at in _numeric(found) if at]))
    return None


def _about_groups(ctx: BaseContext, key: str, spellings: list[list[str]]) -> list[str]:
    named = ctx.t("common.list_gap").join(" / ".join(each) for each in spellings[:_SHOWN_GROUPS])
    return [ctx.t(key, groups=named + "…" * (len(spellings) > _SHOWN_GROUPS))] if spellings else []


async def compose(
    ctx: Context, source: DataSource, sql: str, values: dict[str, Value], title: str, days: Days | None, kind: Kind
) -> Outcome:
    bounds: dict[str, Value] = {"start": days[0].isoformat(), "end": days[1].isoformat()} if days else {}
    found = await ask(ctx, source, sql, values | bounds, _MOST_ROWS)
    title, basis = " ".join(title.split()), source.name
    if days:
        first, last = ctx.day(days[0]), ctx.day(days[1] - _DAY)
        basis = ctx.t("data.basis", name=basis, days=first if first == last else f"{first} – {last}")
    head = f"**{_plain(title)}**\n{_plain(basis)}"
    if not found.rows:
        empty = "\n\n".join([head, ctx.t("data.no_rows"), *map(_plain, source.notes)])
        return Result(Reply(empty, markdown=True), untrusted=True)
    picture = await _draw(ctx, found, title, kind)
    notes = [*source.notes, *(picture.key if picture else [] if kind == "none" else [ctx.t("data.no_chart")])]
    notes += [ctx.t("data.cut", count=len(found.rows))] if found.cut else []
    notes += _about_groups(ctx, "material.split", groups.spellings(row[0] for row in found.rows))

    slug = re.sub(r"\W+", "-", title.lower()).strip("-")[:50] or "report"
    stem = f"{slug}-{days[0] if days else ctx.now.date()}"
    image = [f"![]({quote(stem)}.png)"] if picture else []
    document = "\n\n".join([f"# {_plain(title)}", _plain(basis), _for_file(found), *image, *map(_plain, notes)])
    contents = {"md": f"{document}\n".encode(), "csv": files.to_csv([found.columns, *found.rows])}
    contents |= {"png": picture.png} if picture else {}
    if len(found.rows) > _SHOWN_ROWS or len(found.columns) > _SHOWN_COLUMNS:
        notes.append(ctx.t("data.partly", rows=len(found.rows), columns=len(found.columns)))
    notes.append(ctx.t("documents.saved", path=f"reports/{stem}.md"))

    def keep(tx: Tx) -> Result:
        _, undo = files.save(tx, {paths.own_path(tx, f"reports/{stem}.{end}"): data for end, data in contents.items()})
        text = "\n".join([head, _for_chat(found), *map(_plain, notes)])
        file = File(f"{stem}.png", picture.png, "image/png") if picture else None
        data = {"shown_to_user": True, "notes": notes, "columns": found.columns, "rows": found.rows[:_SHOWN_ROWS]}
        return Result(
            Reply(text, [[undo]], markdown=True, file=file), data, untrusted=True, summary=f"{title} · {basis}"
        )

    return keep


@feature.tool(Effect.REVERSIBLE, topic="data", available=paths.is_on, timeout=180)
async def make_report(
    ctx: Context,
    source: str,
    sql: str,
    title: Annotated[str, Field(min_length=1, max_length=100)],
    period: str = "",
    chart: Kind = "bar",
    values: dict[str, Any] | None = None,
) -> Outcome:
    """Show and save a SELECT's table and chart (labels first, then numbers). `period`: words such as "last week";
    filter by `day >= :start AND day < :end`."""
    # Otherwise the report would name days that its figures have nothing to do with.
    if period and not re.search(r":(?:start|end)\b", sql):
        raise Problem(ctx.t("data.period_unused"), retryable=True)
    days = days_of(ctx, period) if period else None
    return await compose(ctx, await open_source(ctx, source), sql, values or {}, title, days, chart)


def _column(sheet: Table, words: str) -> str | None:
    return next((name for name in sheet.header if name.casefold() == words.casefold()), None)


@feature.tool(Effect.REVERSIBLE, available=paths.is_on, timeout=180)
async def report_totals(ctx: Context, source: str, of: str, by: str, period: str = "") -> Outcome:
    opened = await open_source(ctx, source)
    for sheet in opened.sheets:
        if (amount := _column(sheet, of)) and (group := _column(sheet, by)):
            break
    else:
        # The person's words for a column need not be its heading, and a model can tell which they mean.
        if ctx.runtime.model and ctx.message and ctx.message.text:
            return Call.of(start_task, goal=ctx.message.text)
        names = ctx.t("common.list_gap").join(name for sheet in opened.sheets for name in sheet.header[:30])
        raise Problem(ctx.t("data.no_columns", name=opened.name, of=of, by=by, columns=names))
    types = dict(zip(sheet.header, sheet.types, strict=True))
    if types[amount] not in ("integer", "number"):
        raise Problem("\n".join([ctx.t("data.no_numbers", column=amount), *opened.notes]))
    over_time = types[group] in _DAYS
    day = group if over_time else next((name for name in types if types[name] in _DAYS), "")
    if period and not day:
        raise Problem("\n".join([ctx.t("data.no_dates", name=opened.name), *opened.notes]))
    notes = [each.sentence(ctx.language) for each in sheet.doubts if each.column == group]
    notes += [each.sentence(ctx.language) for each in sheet.gaps if each.column == amount]
    if period and (undated := sum(row[sheet.header.index(day)] is None for row in sheet.rows)):
        notes.append(ctx.t("material.undated", column=day, rows=undated))
    sheet, spellings = await asyncio.to_thread(groups.merged, sheet, group)
    opened = DataSource(opened.name, [sheet], notes + _about_groups(ctx, "material.merged", spellings))
    label = f"date({quoted(group)})" if over_time else quoted(group)
    within = f"WHERE {quoted(day)} >= :start AND {quoted(day)} < :end" if period else ""
    sql = (
        f"SELECT {label} AS {quoted(group)}, sum({quoted(amount)}) AS {quoted(amount)} FROM {quoted(sheet.name)} "
        f"{within} GROUP BY 1 ORDER BY {'1' if over_time else '2 DESC, 1'}"
    )
    title, days = ctx.t("data.totals", of=amount, by=group), days_of(ctx, period) if period else None
    return await compose(ctx, opened, sql, {}, title[0].upper() + title[1:], days, "line" if over_time else "bar")
