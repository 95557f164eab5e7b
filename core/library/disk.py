"""Imports files and folders from disk into a library. The files are never changed."""

import asyncio
import json
import os
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any

from sqlmodel import Session

from core.library import files
from core.library.store import Change, NewSource, store_items
from core.material import MAX_FILE_BYTES, SUFFIXES, Cause, Unreadable, is_keep_note
from core.messages import LOCAL
from core.people.identity import Account, enrol, find_person, local_person
from core.ports import SetupError
from core.tools import Context, Problem, Runtime, Tx
from core.tools.events import Restoring

_ITEMS_HELD, _BYTES_HELD = 100, 4 * 2**20
_RESTORED_AT_ONCE = 20
_NEVER_NOTES = {"node_modules", "__pycache__"}
_HIDDEN = "material.hidden"
_REFUSED_BY_NAME = (".doc", ".xls", ".ppt", ".msg")

LeftOut = dict[str, list[str]]
"""The paths that a walk passed over, by the locale key of the reason."""


def walk(folder: Path, data: Path, left_out: LeftOut | None = None) -> Iterator[Path]:
    """Yield the files worth importing, and add the others to `left_out`. Cuecard's own `data` folder is passed over."""
    data = data.resolve()

    def is_wanted(path: Path, *, is_folder: bool = False) -> bool:
        known = path.suffix.lower() in (*SUFFIXES, *files.SUFFIXES, *_REFUSED_BY_NAME)
        if path.name.startswith((".", "~$")) or path.name in _NEVER_NOTES:
            reason = _HIDDEN
        elif path.is_symlink():
            reason = "material.links"
        elif is_folder or known or files.media_kind(path.name):
            return True
        else:
            reason = "material.left_out"
        if left_out is not None:
            left_out.setdefault(reason, []).append(name_of(path.relative_to(folder)))
        return False

    def closed(error: OSError) -> None:
        if left_out is not None:
            left_out.setdefault("material.closed", []).append(name_of(Path(error.filename)))

    for parent, folders, names in os.walk(folder, onerror=closed):
        if Path(parent) == data != folder:
            folders.clear()
            continue
        folders[:] = [name for name in sorted(folders) if is_wanted(Path(parent, name), is_folder=True)]
        yield from filter(is_wanted, (Path(parent, name) for name in sorted(names)))


async def context_of(runtime: Runtime, user: str | None) -> Context:
    """The context of the named person. An unknown local name is created; an unpaired account raises `SetupError`."""

    def find(db: Session) -> Context:
        now = runtime.clock.now()
        channel, _, id = (user or "").partition(":")
        person = find_person(db, user)
        if person is None and id and channel in ("telegram", "slack"):
            if user not in runtime.allowed:
                raise SetupError(f"{user} has not been let in yet. Pair it first, or add it to CUECARD_ALLOW.")
            person = enrol(db, Account(person_id="", channel=channel, user=id, chat=id, listed=True), now)
        return Context.of(runtime, db, (person or local_person(db, user, now)).id)

    return await runtime.db.write(find)


@dataclass
class RestoringSources:
    """Restores a batch of an export's sources. One transaction for all of them would lock the database too long."""

    document: dict[str, Any]


@dataclass
class Import:
    """One import run. Call `take` for each file, then `finish`."""

    ctx: Context
    report: Callable[[str], None] = lambda sentence: None
    """Called with an error sentence for each thing that could not be read."""
    by_owner: bool = False
    """The owner runs it, so a row may name another person, and an export is restored."""
    advance: Callable[[], None] = lambda: None
    named: bool = True
    """The target person was given explicitly. If not, an export is restored to the person that it names."""
    counts: Counter[str] = field(default_factory=Counter)
    _held: list[NewSource] = field(default_factory=list)

    def name_left_out(self, left_out: LeftOut) -> None:
        for reason, names in left_out.items():
            self.counts["skipped"] += 0 if reason == _HIDDEN else len(names)
            self.report(self.ctx.t(reason, name=", ".join(names), detail=len(names)))

    async def take(self, path: Path) -> None:
        try:
            data, at = await asyncio.to_thread(_load, path)
            loaded = await self._read(path, data, at)
        except OSError as error:
            loaded = files.ReadResult(problems=[self.ctx.t("library.cannot_open", name=path, why=error.strerror)])
        except Unreadable as error:
            loaded = files.ReadResult(problems=[error.sentence(self.ctx.language, path.name)])
        except (Problem, SetupError) as problem:
            loaded = files.ReadResult(problems=[f"{path.name}: {problem}"])
        for sentence in loaded.problems:
            self.counts["skipped"] += not loaded.whole
            self.report(sentence)
        for item in loaded.items:
            item.path = name_of(path)
            item.project = ""
            # Photos in a granted folder are not copied: they are read from disk when asked for.
            item.data = item.data if self.by_owner else b""
        self._held += loaded.items
        if len(self._held) >= _ITEMS_HELD or sum(len(i.text) + len(i.data) for i in self._held) > _BYTES_HELD:
            await self.finish()
        self.advance()

    async def finish(self) -> None:
        items, self._held = self._held, []
        await self._shelve(self.ctx, items)

    async def _shelve(self, ctx: Context, items: list[NewSource]) -> None:
        await store_items(ctx, items)
        self.counts.update(item.change for item in items)
        self.counts["passages"] += sum(len(item.pieces) for item in items if item.change is not Change.SAME)

    async def _read(self, path: Path, data: bytes, at: datetime) -> files.ReadResult:
        ctx, key = self.ctx, f"file:{name_of(path)}"
        if path.suffix.lower() in files.SUFFIXES:
            return await self._history(path, data, key, at)
        if path.suffix == ".html" and await asyncio.to_thread(_repeats_keep_note, path):
            return files.ReadResult()
        if (document := await asyncio.to_thread(export_in, data)) is not None:
            if not self.by_owner:
                return files.ReadResult()
            await self._restore(document)
            return files.ReadResult()
        return await files.read(ctx, data, path.name, key, at)

    async def _restore(self, document: dict[str, Any]) -> None:
        ctx, accounts, sources = self.ctx, document.get("accounts"), document.get("sources")
        if not self.named and isinstance(accounts, list) and accounts:
            with suppress(SetupError):
                ctx = await context_of(ctx.runtime, str(accounts[0]).removeprefix(f"{LOCAL}:"))
        for start in range(0, len(sources) if isinstance(sources, list) else 0, _RESTORED_AT_ONCE):
            some = RestoringSources({"sources": document["sources"][start : start + _RESTORED_AT_ONCE]})
            await ctx.write(partial(Tx.emit, event=some))
            await asyncio.sleep(0.02)
        await ctx.write(lambda tx: tx.emit(Restoring(document)))
        self.counts["restored"] += 1

    async def _history(self, path: Path, data: bytes, key: str, at: datetime) -> files.ReadResult:
        ctx = self.ctx
        rows, problems = await files.read_history(ctx, data, path.name)
        whose: dict[str | None, list[files.HistoryRow]] = defaultdict(list)
        people: dict[str, Context] = {}
        for row in rows:
            if self.by_owner and row.user and row.user not in people:
                people[row.user] = await context_of(ctx.runtime, row.user)
            another = row.user in people and people[row.user].person.id != ctx.person.id
            whose[row.user if another else None].append(row)
        for user, theirs in whose.items():
            if user:
                items = files.threads(people[user], theirs, path.name, key, at)
                for item in items:
                    item.path, item.project = name_of(path), ""
                await self._shelve(people[user], items)
        return files.ReadResult(files.threads(ctx, whose[None], path.name, key, at), problems)


def name_of(path: Path) -> str:
    """The path as text that SQL can store, even if the file's name is not UTF-8."""
    return path.as_posix().encode(errors="backslashreplace").decode()


def _load(path: Path) -> tuple[bytes, datetime]:
    status = path.stat()
    if not path.is_file():
        raise Unreadable(Cause.UNSUPPORTED)
    if status.st_size > MAX_FILE_BYTES:
        raise Unreadable(Cause.TOO_LARGE, f"{MAX_FILE_BYTES // 2**20} MB")
    return path.read_bytes(), datetime.fromtimestamp(status.st_mtime, UTC)


def _repeats_keep_note(path: Path) -> bool:
    twin = path.with_suffix(".json")
    with suppress(OSError, Unreadable):
        return not twin.is_symlink() and is_keep_note(_load(twin)[0])
    return False


def export_in(data: bytes) -> dict[str, Any] | None:
    """The document, if these are the bytes of a Cuecard export."""
    if b"{" not in data[:16]:
        return None
    try:
        document = json.loads(data)
    except (ValueError, RecursionError):
        return None
    ours = isinstance(document, dict) and ("cuecard" in document or {"reminders", "memories"} <= document.keys())
    return document if ours else None
