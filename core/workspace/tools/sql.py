"""Tools that describe and query a spreadsheet or a database. A spreadsheet sent in chat is saved to the workspace."""

import asyncio
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import PurePath
from typing import Any

from sqlmodel import col, update

from core import connections
from core.library import folders
from core.library.files import MOST_KEPT_BYTES
from core.llm.history import clipped
from core.llm.tool_choice import relevant
from core.material import Formats, Table
from core.ports import Rejected, SetupError, Unavailable
from core.store.messages import Message
from core.tools import BaseContext, Context, Effect, Feature, Note, Problem, Result, Tx
from core.workspace import paths
from core.workspace.ports import API, DATABASE, Rows, Sql, SqlTarget, Value, quoted
from core.workspace.tools import files

feature = Feature()

_ROWS_FOR_A_MODEL = 100
_SEARCHED_FILES, _NAMED_FILES = 5000, 40
_MOST_NOTED, _NOTED_FILE_BYTES, _NOTE_BYTES = 2, 500_000, 500
SHEETS = (".csv", ".tsv", ".xlsx", ".xlsm", ".ods")


@dataclass(frozen=True)
class DataSource:
    name: str
    place: SqlTarget
    notes: list[str] = field(default_factory=list)
    """What could make a figure wrong."""

    @property
    def sheets(self) -> list[Table]:
        return [] if isinstance(self.place, str) else list(self.place)


async def open_source(ctx: Context, name: str) -> DataSource:
    databases = await ctx.read(lambda tx: connections.connected(tx, DATABASE))
    for each in databases:
        if each.name.casefold() == name.strip().casefold():
            with data_errors(ctx, each.name):
                return DataSource(each.name, connections.values_of(ctx.runtime.data, each)["url"])
    path, data = await files.fetch(ctx, name)
    day_first = ctx.person.date_order == "dmy" if ctx.person.date_order in ("dmy", "mdy") else None
    with paths.file_errors(ctx, path.name):
        sheets = await ctx.use(Formats).tables(data, path.name, day_first=day_first)
    notes = [each.sentence(ctx.language) for sheet in sheets for each in sheet.doubts]
    return DataSource(path.name, sheets, notes + [gap.sentence(ctx.language) for sheet in sheets for gap in sheet.gaps])


@contextmanager
def data_errors(ctx: BaseContext, name: str) -> Iterator[None]:
    try:
        yield
    except Rejected as fault:
        raise Problem(ctx.t("data.refused", name=name, fault=str(fault)[:300]), retryable=True) from None
    except (Unavailable, SetupError) as fault:
        raise Problem(ctx.t("connections.away", name=name, fault=fault), retryable=True) from None


async def ask(ctx: Context, source: DataSource, sql: str, values: Mapping[str, Value], most: int) -> Rows:
    with data_errors(ctx, source.name):
        return await ctx.use(Sql).query(source.place, sql, values, most)


def _layout(sheets: Sequence[Table]) -> str:
    return "; ".join(f"{quoted(each.name)}({', '.join(map(quoted, each.header))})" for each in sheets)


def _is_on(ctx: BaseContext) -> bool:
    return paths.is_on(ctx) or connections.has(API)(ctx)


async def _all_sources(ctx: Context) -> dict[str, Any]:
    def look(tx: Tx) -> tuple[Any, Any]:
        return folders.granted(tx), connections.connected(tx, DATABASE, API)

    def sheets() -> list[str]:
        data = ctx.runtime.data.resolve()
        files = (path for root in (paths.root(ctx), *granted) for path in paths.walk(root, data))
        found = (path for path in islice(files, _SEARCHED_FILES) if path.suffix.lower() in SHEETS)
        return [paths.name_of(ctx, path) for path in islice(found, _NAMED_FILES)]

    granted, connected = await ctx.read(look)
    named = {kind: {c.name: c.settings["about"] for c in connected if c.kind == kind} for kind in (DATABASE, API)}
    return {"databases": named[DATABASE], "apis": named[API], "spreadsheets": await asyncio.to_thread(sheets)}


@feature.tool(Effect.READ, topic="data", available=_is_on, timeout=120)
async def describe_data(ctx: Context, source: str = "") -> Result:
    """The tables and columns of a spreadsheet or database. Without `source`, the sources and APIs that exist."""
    if not source.strip():
        everything = await _all_sources(ctx)
        return Result(data=everything, untrusted=bool(everything["spreadsheets"]))
    opened = await open_source(ctx, source)
    with data_errors(ctx, opened.name):
        tables = await ctx.use(Sql).columns(opened.place)
    dialect = "PostgreSQL" if isinstance(opened.place, str) and "://" in opened.place else "SQLite"
    data: dict[str, Any] = {"dialect": dialect, "tables": tables}
    if opened.sheets:
        data["first_rows"] = {sheet.name: sheet.rows[:2] for sheet in opened.sheets}
        data["notes"] = [*opened.notes, *(f"Left out: {note}" for sheet in opened.sheets for note in sheet.notes[:3])]
    return Result(data=data, untrusted=True)


@feature.tool(Effect.READ, topic="data", available=paths.is_on, timeout=120)
async def query_data(ctx: Context, source: str, sql: str, values: dict[str, Any] | None = None) -> Result:
    """One SELECT on a spreadsheet (by path; `data` also names its first table) or database. :name binds `values`."""
    opened = await open_source(ctx, source)
    try:
        found = await ask(ctx, opened, sql, values or {}, _ROWS_FOR_A_MODEL)
    except Problem as problem:
        if not (opened.sheets and "no such" in problem.text):
            raise
        # With the real names in the error, a wrong guess costs one call and not two.
        error = f"{problem.text}. It has {clipped(_layout(opened.sheets), _NOTE_BYTES)}"
        return Result(error=error, retryable=True, untrusted=True)
    notes = [*opened.notes, *([f"Only the first {len(found.rows)} rows."] if found.cut else [])]
    return Result(data={"notes": notes, "columns": found.columns, "rows": found.rows}, untrusted=True)


@feature.informs()
async def _columns_of_named_sheets(ctx: Context, text: str) -> list[Note]:
    """Saves the model a call to `describe_data`. A large file would delay the answer, and is left to that."""
    if not relevant(["data"], text) or not await ctx.read(paths.is_on):
        return []

    def named() -> list[str]:
        own, wanted = islice(paths.walk(paths.root(ctx)), _SEARCHED_FILES), text.casefold()
        sheets = [each for each in own if each.suffix.lower() in SHEETS and each.stem.casefold() in wanted]
        return [paths.name_of(ctx, each) for each in sheets if each.stat().st_size <= _NOTED_FILE_BYTES]

    notes = []
    for name in (await asyncio.to_thread(named))[:_MOST_NOTED]:
        with suppress(Problem):
            if sheets := (await open_source(ctx, name)).sheets:
                first = [str(cell) for row in sheets[0].rows[:1] for cell in row]
                told = f"{name} has the tables {_layout(sheets)}; {len(sheets[0].rows)} rows, the first: {first}"
                notes.append(Note(clipped(told, _NOTE_BYTES), untrusted=True))
    return notes


@feature.prepares()
async def _keep_sheets(ctx: Context, message: Message) -> None:
    sheets = [each for each in message.attachments if each.name.lower().endswith(SHEETS)]
    if not sheets or message.extra.in_workspace or not await ctx.read(paths.is_on):
        return
    fetched = {}
    for sheet in (each for each in sheets if each.size <= MOST_KEPT_BYTES):
        # If the download fails, the library has already told the person.
        with suppress(Unavailable, Rejected):
            fetched[PurePath(sheet.name).name] = await ctx.runtime.channels[ctx.account.channel].fetch(sheet)

    def keep(tx: Tx) -> None:
        for name, data in fetched.items():
            if reply := files.saved(tx, paths.own_path(tx, name), data).reply:
                tx.say(replace(reply, file=None))
        message.extra = replace(message.extra, in_workspace=True)
        tx.db.exec(update(Message).where(col(Message.id) == message.id).values(extra=message.extra))

    with suppress(Problem):
        await replace(ctx, call_id=f"m{message.id}").write(keep)
