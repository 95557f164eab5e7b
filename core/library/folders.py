"""Folders that the owner has granted to a person: checks paths against them, and reimports changed files."""

import asyncio
import logging
from functools import partial
from pathlib import Path

from sqlmodel import col, delete, select, update

from core.library import models
from core.library.disk import Import, name_of, walk
from core.library.models import Grant, SeenFile, Source
from core.tools import Context, Problem, Tx

log = logging.getLogger(__name__)

_FILES_AT_ONCE = 100


def granted(tx: Tx) -> list[Path]:
    mine = select(Grant.path).where(Grant.person_id == tx.person.id).order_by(Grant.path)
    return [Path(path) for path in tx.db.exec(mine)]


def resolve(tx: Tx, path: str) -> Path:
    """The real path, which need not exist yet. Raises `Problem` unless it lies in a folder granted to this person.

    A relative path is looked for in each granted folder, and may begin with that folder's name.
    """
    roots = granted(tx)
    if not roots:
        raise Problem(tx.t("library.no_grants"))
    try:
        tried = [(base / path).resolve() for root in roots for base in (root, root.parent)]
        inside = [each for each in tried if any(each.is_relative_to(root) for root in roots)]
        # A grant of the home folder must not open everyone else's records.
        inside = [each for each in inside if not each.is_relative_to(tx.runtime.data.resolve())]
        if inside:
            return next((each for each in inside if each.exists()), inside[0])
    except (OSError, ValueError, RuntimeError):
        pass
    raise Problem(tx.t("library.not_granted", path=models.clip(path)))


def grant(tx: Tx, folder: Path) -> None:
    """Grant a folder. Granting it again makes all of its files be reread."""
    tx.db.merge(Grant(person_id=tx.person.id, path=folder.as_posix()))
    within = col(SeenFile.path).startswith(f"{folder.as_posix()}/", autoescape=True)
    tx.db.exec(update(SeenFile).where(col(SeenFile.person_id) == tx.person.id, within).values(stamp=""))


def revoke(tx: Tx, folder: Path) -> bool:
    """Revoke a grant and delete its sources, except those that another grant covers."""
    row = tx.db.get(Grant, (tx.person.id, folder.as_posix()))
    if row is None:
        return False
    tx.db.delete(row)
    left = granted(tx)
    _forget(tx, [path for path in _seen(tx) if not any(Path(path).is_relative_to(root) for root in left)])
    return True


def _seen(tx: Tx) -> dict[str, str]:
    return dict(tx.db.exec(select(SeenFile.path, SeenFile.stamp).where(SeenFile.person_id == tx.person.id)).all())


def _forget(tx: Tx, paths: list[str]) -> None:
    for start in range(0, len(paths), 500):
        some = paths[start : start + 500]
        held = select(Source.id).where(Source.person_id == tx.person.id, col(Source.path).in_(some))
        models.drop(tx.db, tx.db.exec(held).all())
        tx.db.exec(delete(SeenFile).where(col(SeenFile.person_id) == tx.person.id, col(SeenFile.path).in_(some)))


def _survey(roots: list[Path], data: Path, seen: dict[str, str]) -> tuple[dict[Path, str], list[str]]:
    """The files that changed, with their stamps, and those that are gone."""
    present: set[str] = set()
    changed, read = {}, []
    for root in roots:
        before = len(present)
        # A folder that was swapped for a link is no longer the one that was granted.
        for path in walk(root, data) if root.resolve() == root else ():
            try:
                status = path.stat()
            except OSError:
                continue
            present.add(name := name_of(path))
            if seen.get(name) != (stamp := f"{status.st_mtime_ns}:{status.st_size}"):
                changed[path] = stamp
        # An empty or missing folder is probably an unplugged disk, so its sources are kept.
        if len(present) > before or (root.is_dir() and any(root.iterdir())):
            read.append(f"{name_of(root).rstrip('/')}/")
    return changed, [path for path in seen if path not in present and path.startswith(tuple(read))]


async def changes(ctx: Context) -> dict[Path, str]:
    """Return the changed files, and delete the sources of files that are gone."""
    if not (roots := await ctx.read(granted)):
        return {}
    changed, gone = await asyncio.to_thread(_survey, roots, ctx.runtime.data, await ctx.read(_seen))
    for start in range(0, len(gone), _FILES_AT_ONCE):
        await ctx.write(partial(_forget, paths=gone[start : start + _FILES_AT_ONCE]))
    return changed


async def reread(run: Import, changed: dict[Path, str]) -> None:
    paths = list(changed)
    for start in range(0, len(paths), _FILES_AT_ONCE):
        await _reread_some(run, {path: changed[path] for path in paths[start : start + _FILES_AT_ONCE]})


async def _reread_some(run: Import, stamps: dict[Path, str]) -> None:
    for path in stamps:
        await run.take(path)
    await run.finish()

    def note(tx: Tx) -> None:
        for path, stamp in stamps.items():
            tx.db.merge(SeenFile(person_id=tx.person.id, path=name_of(path), stamp=stamp))

    await run.ctx.write(note)


async def refresh(ctx: Context, most: int | None = None) -> None:
    """Reimport the changed files, or only the first `most` of them."""
    if changed := await changes(ctx):
        run = Import(Context(ctx.runtime, ctx.person, ctx.account, lease=ctx.lease))
        await reread(run, dict(list(changed.items())[:most]))
        if skipped := run.counts["skipped"]:
            log.warning("%s things in granted folders could not be read. `cuecard grant FOLDER` names them.", skipped)
