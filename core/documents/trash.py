"""Changing the workspace so that nothing is lost: whatever a change displaces goes to the trash.

Each change has a bin named after its call. A change that is replayed after a crash finds its bin, and so does not
take its own work for an older file.
"""

import hashlib
import shutil
from collections.abc import Iterable, Mapping
from datetime import timedelta
from pathlib import Path
from typing import Annotated

from pydantic import Field

from core.documents.workspace import explained, feature, home, name_of, own, ready, root, walk
from core.tools import BaseContext, Call, Choice, Effect, Problem, Reply, Result, Tx

KEPT_FOR = timedelta(days=30)
MOST_BYTES = 500 * 2**20

_JOB = "empty_trash"


def bins(ctx: BaseContext) -> Path:
    return home(ctx.runtime.data, ctx.person.id) / "trash"


def bin_for(tx: Tx, names: Iterable[str]) -> Path:
    key = hashlib.sha256("\n".join([tx.call_id, *names]).encode()).hexdigest()[:16]
    tx.schedule(_JOB, key, tx.now + KEPT_FOR)
    return bins(tx) / key


def shift(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    source.replace(target)


def undo(tx: Tx, bin: Path, names: Iterable[str]) -> Choice:
    return Choice(tx.t("common.undo"), "undo", Call("put_back", {"bin": bin.name, "paths": list(names)}))


def save(tx: Tx, files: Mapping[Path, bytes]) -> tuple[bool, Choice]:
    """Whether older files were replaced, and the button that undoes it."""
    names = {name_of(tx, path): path for path in files}
    bin = bin_for(tx, [*names, *(hashlib.sha256(data).hexdigest() for data in files.values())])
    with explained(tx, next(iter(names))):
        if sum(path.stat().st_size for path in walk(ready(tx))) + sum(map(len, files.values())) > MOST_BYTES:
            raise Problem(tx.t("documents.full", megabytes=MOST_BYTES // 2**20))
        for name, path in names.items():
            if path.is_dir():
                raise Problem(tx.t("documents.no_file", path=name), retryable=True)
        draft, cleared = bin / "draft", bin / "cleared"
        bin.mkdir(parents=True, exist_ok=True)
        for name, path in names.items():
            if path.exists() and not cleared.exists():
                shift(path, bin / "old" / name)
        cleared.touch()
        for path, data in files.items():
            draft.write_bytes(data)
            shift(draft, path)
    return (bin / "old").exists(), undo(tx, bin, names)


@feature.tool(Effect.REVERSIBLE)
def put_back(tx: Tx, bin: Annotated[str, Field(pattern="^[0-9a-f]{16}$")], paths: list[str]) -> Result:
    """What stands there now goes to the trash in its turn, since it may have been changed meanwhile."""
    old, new, lines = bins(tx) / bin, bin_for(tx, paths), []
    if not old.exists():
        raise Problem(tx.t("documents.emptied", days=KEPT_FOR.days))
    for name in paths:
        path, kept = own(tx, name), old / "old" / name
        with explained(tx, name):
            if not (old / "undone").exists() and path.exists() and not (new / "old" / name).exists():
                shift(path, new / "old" / name)
            if kept.exists():
                shift(kept, path)
        lines.append(tx.t("documents.back" if path.exists() else "documents.trashed", path=name, days=KEPT_FOR.days))
    (old / "undone").touch()
    return Result(Reply("\n".join(lines)))


@feature.job(_JOB)
def _empty(tx: Tx, key: str) -> None:
    shutil.rmtree(bins(tx) / key, ignore_errors=True)


def trashed(ctx: BaseContext) -> list[tuple[str, Path]]:
    """Each file in the trash, with the name that it had."""
    olds = sorted(bins(ctx).glob("*/old"))
    return [(name_of(ctx, root(ctx) / path.relative_to(old)), path) for old in olds for path in walk(old)]
