"""Memories in `cuecard export`, and back."""

from typing import Any

from pydantic import AwareDatetime, BaseModel, Field, TypeAdapter, ValidationError
from sqlmodel import col, select

from core.memory import records
from core.memory.records import Memory, Status, Type, feature
from core.store.columns import new_id, storable
from core.tools import Problem, Tx
from core.tools.events import Exporting, Restoring


class _Exported(BaseModel):
    id: str = ""
    content: str = Field(min_length=1)
    type: Type = "fact"
    status: Status = Status.ACTIVE
    project: str | None = ""
    importance: float = Field(default=0.5, ge=0, le=1)
    created_at: AwareDatetime | None = None
    accessed_at: AwareDatetime | None = None
    access_count: int = Field(default=0, ge=0, lt=2**31)
    superseded_by: str = ""
    author: str = ""
    link: str = ""
    outside: bool = False


@feature.on(Exporting)
def _export(tx: Tx, event: Exporting) -> None:
    memories = tx.db.exec(select(Memory).where(Memory.person_id == tx.person.id).order_by(col(Memory.position)))
    event.document["memories"] = [
        {name: getattr(memory, name) for name in _Exported.model_fields}
        | {"created_at": tx.iso(memory.created_at), "accessed_at": tx.iso(memory.accessed_at)}
        for memory in memories
    ]


@feature.on(Restoring)
def _restore(tx: Tx, event: Restoring) -> None:
    try:
        rows = TypeAdapter(list[_Exported]).validate_python(event.document.get("memories", []))
    except ValidationError as error:
        place = ".".join(map(str, ("memories", *error.errors()[0]["loc"])))
        raise Problem(tx.t("memory.bad_export", place=place)) from None
    # New ids, since the person who exported them may live in this same database.
    restored: dict[str, Memory] = {}
    for row in rows:
        values: dict[str, Any] = {name: storable(value) if isinstance(value, str) else value for name, value in row}
        values |= {"id": new_id(), "project": values["project"] or "", "created_at": row.created_at or tx.now}
        memory = Memory(person_id=tx.person.id, **values)
        known = records.twin(tx.db, memory)
        if known is None or known.project != memory.project:
            records.keep(tx.db, known := memory)
        restored[row.id or known.id] = known
    for memory in restored.values():
        if successor := restored.get(memory.superseded_by):
            memory.superseded_by = successor.id
