"""Tools that read, write, convert and send files. Whatever a change overwrites goes to the trash."""

import asyncio
import csv
import hashlib
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import timedelta
from pathlib import Path
from typing import Annotated

from pydantic import Field

from core.library.files import MOST_KEPT_BYTES, mime_of
from core.material import Formats, Target
from core.messages import File
from core.tools import BaseContext, Call, Choice, Context, Effect, Feature, Outcome, Problem, Reply, Result, Tx
from core.workspace.paths import file_errors, find, home, is_on, load, name_of, own_path, ready, root, walk

feature = Feature()

_PAGE_BYTES = 6000
_PLAIN = {".md", ".markdown", ".txt", ".json", ".csv", ".tsv", ".log"}
_MADE_FROM_MARKDOWN: dict[str, Target] = {".docx": "docx", ".html": "html"}
SEPARATORS = {".csv": ",", ".tsv": "\t"}

_NUMBER = re.compile(r"\s*[-+]?[\d.,]*\d(?:[eE][-+]?\d+)?%?\s*|-")
# Where a semicolon is the usual separator, a program begins a new cell after it.
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=[ \"\ufeff]*[=+\-@＝＋－＠])")
KEPT_FOR = timedelta(days=30)
MOST_BYTES = 500 * 2**20

JOB = "empty_trash"


async def fetch(ctx: Context, path: str) -> tuple[Path, bytes]:
    real = await ctx.read(lambda tx: find(tx, path))
    return real, await asyncio.to_thread(load, ctx, real)


@feature.tool(Effect.READ, topic="documents", available=is_on, timeout=120)
async def read_file(ctx: Context, path: str, start: Annotated[int, Field(ge=0)] = 0) -> Result:
    """A file's text, from the workspace or a granted folder."""
    real, data = await fetch(ctx, path)
    with file_errors(ctx, real.name):
        if real.suffix.lower() in _PLAIN:
            text = await asyncio.to_thread(ctx.use(Formats).decode, data)
        else:
            text = "\n\n".join(each.text for each in await ctx.use(Formats).read(data, real.name))
    page = text[start : start + _PAGE_BYTES].encode(errors="ignore")[:_PAGE_BYTES].decode(errors="ignore")
    more = {"next_start": start + len(page)} if start + len(page) < len(text) else {}
    return Result(data={"path": name_of(ctx, real), **more, "text": page}, untrusted=True)


def saved(tx: Tx, path: Path, data: bytes) -> Result:
    replaced, undo = save(tx, {path: data})
    text = tx.t("documents.replaced" if replaced else "documents.saved", path=name_of(tx, path))
    file = File(path.name, data, mime_of(path.name)) if 0 < len(data) <= MOST_KEPT_BYTES else None
    return Result(Reply(text, [[undo]], file=file))


@feature.tool(Effect.REVERSIBLE, topic="documents", available=is_on, timeout=120)
async def write_file(ctx: Context, path: str, content: str) -> Outcome:
    """Write a workspace file and send it to the user. For .docx and .html, give Markdown."""
    target = own_path(ctx, path)
    suffix, data = target.suffix.lower(), content.encode()
    with file_errors(ctx, target.name):
        if suffix in _MADE_FROM_MARKDOWN:
            name = "given.html" if content.lstrip().startswith("<") else "given.md"
            data = await ctx.use(Formats).convert(data, name, _MADE_FROM_MARKDOWN[suffix])
        elif suffix in SEPARATORS:
            try:
                data = escape_formulas(content, SEPARATORS[suffix])
            except csv.Error as error:
                raise Problem(ctx.t("documents.disk", path=target.name, fault=error), retryable=True) from None
        elif suffix not in _PLAIN:
            kinds = " ".join(sorted({*_PLAIN, *_MADE_FROM_MARKDOWN}))
            raise Problem(ctx.t("documents.cannot_write", kinds=kinds), retryable=True)
    return lambda tx: saved(tx, target, data)


@feature.tool(Effect.REVERSIBLE, topic="documents", available=is_on, timeout=120)
async def convert_file(ctx: Context, path: str, to: Target) -> Outcome:
    """Convert a Markdown, HTML or DOCX file, into the workspace."""
    real, data = await fetch(ctx, path)
    place = Path(name_of(ctx, real))
    target = own_path(ctx, str((Path(place.name) if place.is_absolute() else place).with_suffix(f".{to}")))
    if real.suffix.lower() == target.suffix:
        raise Problem(ctx.t("documents.already", path=real.name))
    with file_errors(ctx, real.name):
        converted = await ctx.use(Formats).convert(data, real.name, to)
    return lambda tx: saved(tx, target, converted)


@feature.tool(Effect.REVERSIBLE, topic="documents", available=is_on)
async def give_file(ctx: Context, path: str) -> Result:
    """Give the user a file, in this chat."""
    real, data = await fetch(ctx, path)
    if not 0 < len(data) <= MOST_KEPT_BYTES:
        raise Problem(ctx.t("documents.cannot_send", path=real.name, megabytes=MOST_KEPT_BYTES // 2**20))
    return Result(Reply(real.name, file=File(real.name, data, mime_of(real.name))))


def _as_text(cell: object) -> str:
    text = "" if cell is None else str(cell)
    return text if _NUMBER.fullmatch(text) else _FORMULA.sub(r"\1'", text)


def to_csv(rows: Iterable[Sequence[object]], separator: str = ",") -> bytes:
    """The rows as CSV, with the byte-order mark that Excel needs to detect UTF-8."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([_as_text(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def escape_formulas(text: str, separator: str) -> bytes:
    """Rewrite CSV text with its formulas escaped. Raises `csv.Error`."""
    return to_csv(csv.reader(io.StringIO(text, newline=""), delimiter=separator), separator)


def bins(ctx: BaseContext) -> Path:
    return home(ctx.runtime.data, ctx.person.id) / "trash"


def bin_for(tx: Tx, names: Iterable[str]) -> Path:
    key = hashlib.sha256("\n".join([tx.call_id, *names]).encode()).hexdigest()[:16]
    tx.schedule(JOB, key, tx.now + KEPT_FOR)
    return bins(tx) / key


def move_path(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    source.replace(target)


def undo(tx: Tx, bin: Path, names: Iterable[str]) -> Choice:
    return Choice(tx.t("common.undo"), "undo", Call.of(put_back, bin=bin.name, paths=list(names)))


def save(tx: Tx, files: Mapping[Path, bytes]) -> tuple[bool, Choice]:
    """Write the files. Returns whether any were replaced, and an Undo button."""
    names = {name_of(tx, path): path for path in files}
    bin = bin_for(tx, [*names, *(hashlib.sha256(data).hexdigest() for data in files.values())])
    with file_errors(tx, next(iter(names))):
        if sum(path.stat().st_size for path in walk(ready(tx))) + sum(map(len, files.values())) > MOST_BYTES:
            raise Problem(tx.t("documents.full", megabytes=MOST_BYTES // 2**20))
        for name, path in names.items():
            if path.is_dir():
                raise Problem(tx.t("documents.no_file", path=name), retryable=True)
        draft, cleared = bin / "draft", bin / "cleared"
        bin.mkdir(parents=True, exist_ok=True)
        for name, path in names.items():
            if path.exists() and not cleared.exists():
                move_path(path, bin / "old" / name)
        cleared.touch()
        for path, data in files.items():
            draft.write_bytes(data)
            move_path(draft, path)
    return (bin / "old").exists(), undo(tx, bin, names)


@feature.tool(Effect.REVERSIBLE)
def put_back(tx: Tx, bin: Annotated[str, Field(pattern="^[0-9a-f]{16}$")], paths: list[str]) -> Result:
    """Restore files from the trash. The current ones are trashed in turn, since they may have changed meanwhile."""
    old, new, lines = bins(tx) / bin, bin_for(tx, paths), []
    if not old.exists():
        raise Problem(tx.t("documents.emptied", days=KEPT_FOR.days))
    for name in paths:
        path, kept = own_path(tx, name), old / "old" / name
        with file_errors(tx, name):
            if not (old / "undone").exists() and path.exists() and not (new / "old" / name).exists():
                move_path(path, new / "old" / name)
            if kept.exists():
                move_path(kept, path)
        lines.append(tx.t("documents.back" if path.exists() else "documents.trashed", path=name, days=KEPT_FOR.days))
    (old / "undone").touch()
    return Result(Reply("\n".join(lines)))


def trashed(ctx: BaseContext) -> list[tuple[str, Path]]:
    """Each file in the trash, with its original name."""
    olds = sorted(bins(ctx).glob("*/old"))
    return [(name_of(ctx, root(ctx) / path.relative_to(old)), path) for old in olds for path in walk(old)]
