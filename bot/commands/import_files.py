"""`cuecard import` and `cuecard grant`: material from disk."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn
from sqlmodel import Session, func, select

from bot.presence import Use
from bot.settings import Settings
from bot.wiring import open_agent
from core.library import folders
from core.library.disk import Import, LeftOut, context_of, name_of, walk
from core.ports import SetupError
from core.search.entries import Entry, State
from core.search.finder import Search
from core.tools import Context, Runtime


@contextmanager
def _progress() -> Iterator[Progress]:
    columns = TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    with Progress(*columns, console=Console(stderr=True), refresh_per_second=4) as progress:
        yield progress


def _reading(ctx: Context, progress: Progress, total: int, *, by_owner: bool) -> Import:
    task = progress.add_task("Reading", total=total)

    def report(sentence: str) -> None:
        progress.console.print(
            sentence.encode(errors="replace").decode(), markup=False, highlight=False, soft_wrap=True
        )

    return Import(ctx, report, by_owner, lambda: progress.advance(task))


async def _index(runtime: Runtime, progress: Progress) -> None:
    def behind(db: Session) -> int:
        return db.exec(select(func.count()).select_from(Entry).where(Entry.state < State.COMPLETE)).one()

    total = await runtime.db.read(behind)
    task = progress.add_task("Indexing", total=total)
    work = asyncio.create_task(runtime.use(Search).catch_up(download=True))
    while not (await asyncio.wait([work], timeout=1))[0]:
        progress.update(task, completed=max(total - await runtime.db.read(behind), 0))
    work.result()
    progress.update(task, completed=total)


def _summary(run: Import) -> str:
    counts = run.counts
    parts = [f"{counts['added']} added", f"{counts['changed']} updated", f"{counts['same']} unchanged"]
    parts += [f"{counts[key]} {key}" for key in ("restored", "skipped") if counts[key]]
    return f"{', '.join(parts)}; {counts['passages']} new passages."


async def import_paths(settings: Settings, paths: list[Path], user: str | None) -> None:
    real = [path.expanduser().resolve() for path in paths]
    missing = [str(path) for path, found in zip(paths, real, strict=True) if not found.exists()]
    if len(missing) == len(paths):
        raise SetupError(f"There is no such file or folder: {', '.join(missing)}")
    left_out: LeftOut = {}
    found = [
        file
        for path in real
        if path.exists()
        for file in (walk(path, settings.data, left_out) if path.is_dir() else [path])
    ]
    async with open_agent(settings, Use.BESIDE, one_shot=True) as agent:
        ctx = await context_of(agent.runtime, user)
        with _progress() as progress:
            run = _reading(ctx, progress, len(found), by_owner=True)
            run.named = user is not None
            for path in found:
                await run.take(path)
            await run.finish()
            run.name_left_out(left_out)
            await _index(agent.runtime, progress)
    print(_summary(run), flush=True)
    if missing:
        raise SetupError(f"There is no such file or folder: {', '.join(missing)}")
    if run.counts["skipped"] and not any(run.counts[key] for key in ("added", "changed", "same", "restored")):
        raise SetupError("Nothing could be imported.")


async def grant(settings: Settings, folder: Path | None, user: str | None, revoke: bool) -> None:
    async with open_agent(settings, Use.BESIDE, one_shot=True) as agent:
        ctx = await context_of(agent.runtime, user)
        if folder is None:
            print("\n".join(map(str, await ctx.read(folders.granted))) or "No folder is granted.")
            return
        real = folder.expanduser().resolve()
        if revoke:
            if not await ctx.write(lambda tx: folders.revoke(tx, real)):
                raise SetupError(f"{real} is not granted to that person. `cuecard grant` lists what is.")
            await agent.runtime.use(Search).scrub()
            print(f"Revoked {real}. Its sources have left the library; the files are untouched.")
            return
        if not real.is_dir() or name_of(real) != real.as_posix():
            raise SetupError(f"{folder} is not a folder, or its name is not UTF-8.")
        if real.is_relative_to(settings.data.resolve()):
            raise SetupError("The data folder holds everyone's records, and cannot be granted.")

        await ctx.write(lambda tx: folders.grant(tx, real))
        left_out: LeftOut = {}
        changed = await folders.changes(ctx)
        await asyncio.to_thread(list, walk(real, settings.data, left_out))
        with _progress() as progress:
            run = _reading(ctx, progress, len(changed), by_owner=False)
            await folders.reread(run, changed)
            run.name_left_out(left_out)
            await _index(agent.runtime, progress)
        print(f"Granted {real}: {_summary(run)}")
