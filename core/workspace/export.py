"""Exports, restores, merges and erases a person's workspace."""

import base64
import shutil
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from pydantic import Base64Bytes, BaseModel

from core.store.database import after_commit
from core.tools import Feature, Tx
from core.tools.events import Document, Restoring
from core.tools.restore import read_key
from core.workspace.paths import file_errors, home, name_of, own_path, ready, root, walk
from core.workspace.tools import files

feature = Feature()

_SEARCHED_BYTES = 2**20


class _Exported(BaseModel, defer_build=True):
    path: str
    text: str | None = None
    base64: Base64Bytes = b""
    trashed: bool = False


def _all(tx: Tx) -> list[tuple[str, Path, bool]]:
    present = [(name_of(tx, path), path, False) for path in walk(root(tx))]
    return present + [(name, path, True) for name, path in files.trashed(tx)]


def _content(data: bytes) -> dict[str, str]:
    try:
        return {"text": data.decode()}
    except UnicodeDecodeError:
        return {"base64": base64.b64encode(data).decode()}


def export_workspace(tx: Tx) -> Document:
    return {
        "workspace": [
            {"path": name, "trashed": trashed, **_content(path.read_bytes())} for name, path, trashed in _all(tx)
        ]
    }


def restore_workspace(tx: Tx, event: Restoring) -> None:
    """Restore the exported files, without overwriting any that exist."""
    files = {
        own_path(tx, each.path): each for each in read_key(tx, event, "workspace", list[_Exported]) if not each.trashed
    }
    for path, each in files.items():
        with file_errors(tx, each.path):
            if ready(tx) and not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(each.base64 if each.text is None else each.text.encode(errors="replace"))


def held_in_workspace(tx: Tx, texts: Sequence[str]) -> Iterator[str]:
    for name, path, trashed in _all(tx):
        with path.open("rb") as file:
            text = file.read(_SEARCHED_BYTES).decode(errors="ignore").casefold()
        if any(each and each.casefold() in text for each in texts):
            yield tx.t("documents.holding_trashed" if trashed else "documents.holding", path=name)


def remove_workspace(tx: Tx) -> None:
    after_commit(tx.db, partial(shutil.rmtree, home(tx.runtime.data, tx.person.id), ignore_errors=True))


def take_over_workspace(tx: Tx, other_id: str) -> None:
    theirs, mine = home(tx.runtime.data, other_id), home(tx.runtime.data, tx.person.id)

    def move() -> None:
        for path in list(walk(theirs)):
            target = mine / path.relative_to(theirs)
            if target.exists() or any(parent.is_file() for parent in target.parents):
                target = mine / "files" / f"linked-{other_id}" / Path(*path.relative_to(theirs).parts[1:])
            files.move_path(path, target)
        shutil.rmtree(theirs, ignore_errors=True)

    after_commit(tx.db, move)


feature.keeps(
    export=export_workspace,
    restore=restore_workspace,
    holds=held_in_workspace,
    leave=remove_workspace,
    join=take_over_workspace,
)
