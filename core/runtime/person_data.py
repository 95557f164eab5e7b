"""What a feature does with the data that it keeps about a person. Each declares it in its `export.py`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, TypedDict

from core.runtime.events import Document, Erasing, Exporting, Holding, Joined, Leaving, Restoring

if TYPE_CHECKING:
    from core.runtime.context import Tx


class PersonData(TypedDict, total=False):
    """The keywords of `Feature.keeps`. Tables need `export` and `restore`, or the reason why they have none."""

    export: Callable[[Tx], Document]  # Gives its keys of the export.
    restore: Callable[[Tx, Restoring], None]  # Takes them back. Restoring twice adds nothing.
    holds: Callable[[Tx, Sequence[str]], Iterable[str]]  # Names what holds these texts and stays after `/forget`.
    erase: Callable[[Tx, Erasing], None]  # Erases its copies of what is being forgotten.
    leave: Callable[[Tx], None]  # Erases what it keeps outside SQL, before all the person's rows are deleted.
    join: Callable[[Tx, str], None]  # Takes over what it keeps outside SQL for the linked person with that id.
    first: bool  # Other features build on it, so it is restored before them.
    not_exported: str
    not_restored: str


def listeners_for(parts: PersonData) -> Iterator[tuple[type, Callable[[Tx, Any], None]]]:
    listeners: dict[str, tuple[type, Callable[[Tx, Any], None]]] = {
        "export": (Exporting, lambda tx, event: event.document.update(parts["export"](tx))),
        "restore": (Restoring, lambda tx, event: parts["restore"](tx, event)),
        "holds": (Holding, lambda tx, query: query.answers.extend(parts["holds"](tx, query.texts))),
        "erase": (Erasing, lambda tx, event: parts["erase"](tx, event)),
        "leave": (Leaving, lambda tx, event: parts["leave"](tx)),
        "join": (Joined, lambda tx, event: parts["join"](tx, event.other_id)),
    }
    return (listeners[name] for name in parts if name in listeners)
