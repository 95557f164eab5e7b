"""The workspace goes where its person goes: into an export, to a linked account, and away."""

import base64
import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pydantic import Base64Bytes, BaseModel

from core.documents import trash
from core.documents.workspace import explained, feature, home, name_of, own, ready, root, walk
from core.store.database import after_commit
from core.tools import Tx
from core.tools.events import Exporting, Holding, Joined, Leaving, Restoring
from core.tools.restoring import read_key

_SEARCHED_BYTES = 2**20


class _Exported(BaseModel):
    path: str
    text: str | None = None
    base64: Base64Bytes = b""
    trashed: bool = False


def _all(tx: Tx) -> list[tuple[str, Path, bool]]:
    present = [(name_of(tx, path), path, False) for path in walk(root(tx))]
    return present + [(name, path, True) for name, path in trash.trashed(tx)]


def _content(data: bytes) -> dict[str, str]:
    try:
        return {"text": data.decode()}
    except UnicodeDecodeError:
        return {"base64": base64.b64encode(data).decode()}


@feature.on(Exporting)
def _export(tx: Tx, event: Exporting) -> None:
    event.document["workspace"] = [
        {"path": name, "trashed": trashed, **_content(path.read_bytes())} for name, path, trashed in _all(tx)
    ]


@feature.on(Restoring)
def _restore(tx: Tx, event: Restoring) -> None:
    """A file that is there already stays as it is."""
    files = {own(tx, each.path): each for each in read_key(tx, event, "workspace", list[_Exported]) if not each.trashed}
    for path, each in files.items():
        with explained(tx, each.path):
            if ready(tx) and not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(each.base64 if each.text is None else each.text.encode(errors="replace"))


@feature.answers(Holding)
def _name_files_that_stay(tx: Tx, query: Holding) -> Iterator[str]:
    for name, path, trashed in _all(tx):
        with path.open("rb") as file:
            text = file.read(_SEARCHED_BYTES).decode(errors="ignore").casefold()
        if any(each and each.casefold() in text for each in query.texts):
            yield tx.t("documents.holding_trashed" if trashed else "documents.holding", path=name)


@feature.on(Leaving)
def _erase(tx: Tx, event: Leaving) -> None:
    after_commit(tx.db, partial(shutil.rmtree, home(tx.runtime.data, tx.person.id), ignore_errors=True))


@feature.on(Joined)
def _take_over(tx: Tx, event: Joined) -> None:
    theirs, mine = home(tx.runtime.data, event.other_id), home(tx.runtime.data, tx.person.id)

    def move() -> None:
        for path in list(walk(theirs)):
            target = mine / path.relative_to(theirs)
            if target.exists() or any(parent.is_file() for parent in target.parents):
                target = mine / "files" / f"linked-{event.other_id}" / Path(*path.relative_to(theirs).parts[1:])
            trash.shift(path, target)
        shutil.rmtree(theirs, ignore_errors=True)

    after_commit(tx.db, move)
