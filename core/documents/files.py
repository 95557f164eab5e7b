"""Reading, writing, converting and handing over a file."""

import asyncio
import csv
from pathlib import Path
from typing import Annotated

from pydantic import Field

from core import locale
from core.documents import cells, trash
from core.documents.workspace import explained, feature, find, is_on, load, name_of, own
from core.library.files import MOST_KEPT_BYTES, mime_of
from core.material import Formats, Target
from core.messages import File
from core.tools import Call, Context, Effect, Outcome, Problem, Reply, Result, Tx

_PAGE_BYTES = 6000
_PLAIN = {".md", ".markdown", ".txt", ".json", ".csv", ".tsv", ".log"}
_MADE_FROM_MARKDOWN: dict[str, Target] = {".docx": "docx", ".html": "html"}


async def fetch(ctx: Context, path: str) -> tuple[Path, bytes]:
    real = await ctx.read(lambda tx: find(tx, path))
    return real, await asyncio.to_thread(load, ctx, real)


@feature.tool(Effect.READ, topic="documents", available=is_on, timeout=120)
async def read_file(ctx: Context, path: str, start: Annotated[int, Field(ge=0)] = 0) -> Result:
    """A file's text, from the workspace or a granted folder."""
    real, data = await fetch(ctx, path)
    with explained(ctx, real.name):
        if real.suffix.lower() in _PLAIN:
            text = await asyncio.to_thread(ctx.use(Formats).decode, data)
        else:
            text = "\n\n".join(each.text for each in await ctx.use(Formats).read(data, real.name))
    page = text[start : start + _PAGE_BYTES].encode(errors="ignore")[:_PAGE_BYTES].decode(errors="ignore")
    more = {"next_start": start + len(page)} if start + len(page) < len(text) else {}
    return Result(data={"path": name_of(ctx, real), **more, "text": page}, marked=True)


def saved(tx: Tx, path: Path, data: bytes) -> Result:
    replaced, undo = trash.save(tx, {path: data})
    text = tx.t("documents.replaced" if replaced else "documents.saved", path=name_of(tx, path))
    file = File(path.name, data, mime_of(path.name)) if 0 < len(data) <= MOST_KEPT_BYTES else None
    return Result(Reply(text, [[undo]], file=file))


@feature.tool(Effect.REVERSIBLE, topic="documents", available=is_on, timeout=120)
async def write_file(ctx: Context, path: str, content: str) -> Outcome:
    """Write a workspace file and send it to the user. For .docx and .html, give Markdown."""
    target = own(ctx, path)
    suffix, data = target.suffix.lower(), content.encode()
    with explained(ctx, target.name):
        if suffix in _MADE_FROM_MARKDOWN:
            name = "given.html" if content.lstrip().startswith("<") else "given.md"
            data = await ctx.use(Formats).convert(data, name, _MADE_FROM_MARKDOWN[suffix])
        elif suffix in cells.SEPARATORS:
            try:
                data = cells.rewritten(content, cells.SEPARATORS[suffix])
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
    target = own(ctx, str((Path(place.name) if place.is_absolute() else place).with_suffix(f".{to}")))
    if real.suffix.lower() == target.suffix:
        raise Problem(ctx.t("documents.already", path=real.name))
    with explained(ctx, real.name):
        converted = await ctx.use(Formats).convert(data, real.name, to)
    return lambda tx: saved(tx, target, converted)


@feature.tool(Effect.REVERSIBLE, topic="documents", available=is_on)
async def give_file(ctx: Context, path: str) -> Result:
    """Give the user a file, in this chat."""
    real, data = await fetch(ctx, path)
    if not 0 < len(data) <= MOST_KEPT_BYTES:
        raise Problem(ctx.t("documents.cannot_send", path=real.name, megabytes=MOST_KEPT_BYTES // 2**20))
    return Result(Reply(real.name, file=File(real.name, data, mime_of(real.name))))


def is_there(tx: Tx, path: str) -> bool:
    """For phrases, which leave a message to others unless it names a real file."""
    try:
        return is_on(tx) and find(tx, path).is_file()
    except Problem:
        return False


def hear_file(tx: Tx, text: str) -> Call | None:
    if "." not in text or len(text) > 400:
        return None
    for heard in locale.hear_all("documents.convert", text):
        if is_there(tx, heard["path"]):
            to = next(name for name in ("md", "html", "docx") if heard[name])
            return Call("convert_file", {"path": heard["path"], "to": to}, "file.convert")
    for heard in locale.hear_all("documents.give", text):
        if is_there(tx, heard["path"]):
            return Call("give_file", heard, "file.give")
    return None
