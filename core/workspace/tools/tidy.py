"""Tools that list, move and trash workspace files."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from core.library import folders
from core.store.columns import storable
from core.tools import Call, Choice, Effect, Feature, Problem, Reply, Result, Tx
from core.workspace import paths
from core.workspace.paths import file_errors, is_on, name_of, own_path
from core.workspace.tools import files

feature = Feature()

_LISTED = 60


def _entry(tx: Tx, path: Path) -> dict[str, Any]:
    status = path.lstat()
    if path.is_dir():
        return {"name": f"{storable(path.name)}/"}
    changed = datetime.fromtimestamp(status.st_mtime, tx.zone)
    return {"name": storable(path.name), "bytes": status.st_size, "changed": f"{changed:%Y-%m-%d}"}


@feature.tool(Effect.READ, topic="system", available=is_on)
def list_files(tx: Tx, folder: str = "") -> Result:
    """A folder's files. By default, the workspace's, and the granted folders."""
    top = paths.ready(tx)
    place, entries = paths.find(tx, folder.strip("/") and folder), []
    with file_errors(tx, folder):
        children = sorted(path for path in place.iterdir() if not path.name.startswith("."))
    for path in children[:_LISTED]:
        with suppress(OSError):
            entries.append(_entry(tx, path))
    name = tx.t("system.workspace") if place == top else name_of(tx, place)
    lines = [tx.t("system.listed" if children else "system.empty", folder=name)]
    lines += [f"• {each['name']}" for each in entries]
    lines += [tx.t("system.more", count=len(children) - _LISTED)] if children[_LISTED:] else []
    data: dict[str, Any] = {"count": len(children), "files": entries}
    if place == top and (granted := [each.as_posix() for each in folders.granted(tx)]):
        lines += ["", tx.t("system.granted"), *(f"• {each}" for each in granted)]
        data["granted_folders"] = granted
    return Result(Reply("\n".join(lines)), data, untrusted=bool(children))


def _absent(tx: Tx, path: str) -> Problem:
    paths.find(tx, path)
    return Problem(tx.t("documents.outside", path=path))


@feature.tool(Effect.REVERSIBLE, topic="system", available=is_on)
def move_file(tx: Tx, path: str, to: str) -> Result:
    """Move or rename a workspace file or folder."""
    source, target = own_path(tx, path), paths.root(tx) if to.strip() in (".", "/") else own_path(tx, to)
    mark = files.bin_for(tx, [path, to])
    with file_errors(tx, path):
        replayed = mark.exists() and not source.exists()
        if replayed:
            target = own_path(tx, (mark / "to").read_text(encoding="utf-8"))
        else:
            if not source.exists():
                raise _absent(tx, path)
            target = target / source.name if to.endswith("/") or target.is_dir() else target
            if target.exists() or target.is_relative_to(source):
                raise Problem(tx.t("system.taken", path=name_of(tx, target)), retryable=True)
            # Text that was never checked for formulas must not become a spreadsheet by its name.
            if target.suffix.lower() in files.SEPARATORS and source.suffix.lower() != target.suffix.lower():
                raise Problem(tx.t("system.keeps_kind", kind=target.suffix))
            mark.mkdir(parents=True, exist_ok=True)
            (mark / "to").write_text(name_of(tx, target), encoding="utf-8")
            files.move_path(source, target)
    old, new = name_of(tx, source), name_of(tx, target)
    undo = Choice(tx.t("common.undo"), "undo", Call.of(move_file, path=new, to=old))
    return Result(Reply(tx.t("system.moved", path=old, to=new), [[undo]]))


@feature.tool(Effect.REVERSIBLE, topic="system", available=is_on, attests={"deleted"})
def trash_file(tx: Tx, path: str) -> Result:
    """Move a workspace file or folder to the trash."""
    source = own_path(tx, path)
    name = name_of(tx, source)
    bin = files.bin_for(tx, [name])
    with file_errors(tx, name):
        if not (bin / "old" / name).exists():
            if not source.exists():
                raise _absent(tx, path)
            files.move_path(source, bin / "old" / name)
    text = tx.t("documents.trashed", path=name, days=files.KEPT_FOR.days)
    return Result(Reply(text, [[files.undo(tx, bin, [name])]]))
