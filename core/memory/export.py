"""Exports and restores memories."""

import re
from dataclasses import asdict
from typing import Any, Literal

from pydantic import AwareDatetime, BaseModel, Field

from core.erasure.models import PendingErasure
from core.memory import contacts, models, store
from core.memory.models import KIND, Memory, MemoryStatus, ToExtract, WhyPending
from core.memory.statements import PROFILE, Type
from core.store.columns import new_id, storable
from core.tools import Feature, Tx
from core.tools.events import Document, Erasing, Restoring
from core.tools.restore import read_key

feature = Feature()

_TIMES = ("created_at", "accessed_at", "ended_at", "reviewed_at")


class _Exported(BaseModel, defer_build=True):
    id: str = ""
    content: str = Field(min_length=1, pattern=r"[^\s\x00]")
    type: Type = "fact"
    status: MemoryStatus = MemoryStatus.ACTIVE
    project: str | None = ""
    importance: float = Field(default=0.5, ge=0, le=1)
    created_at: AwareDatetime | None = None
    accessed_at: AwareDatetime | None = None
    access_count: int = Field(default=0, ge=0, lt=2**31)
    subject: str = ""
    attribute: str = ""
    value: str = ""
    condition: str = ""
    superseded_by: str = ""
    ended_at: AwareDatetime | None = None
    doubt: WhyPending | Literal[""] = ""
    rival_id: str = ""
    unannounced: bool = False
    reviewed_at: AwareDatetime | None = None
    author: str = ""
    link: str = ""
    untrusted: bool = Field(default=False, alias="outside")


def export_memories(tx: Tx) -> Document:
    memories = tx.db.exec(models.visible(tx, everywhere=True)).all()[::-1]
    # These two keys are only for people to read. Restoring uses the memories.
    named = [each for each in memories if each.status == MemoryStatus.ACTIVE and each.attribute in PROFILE]
    return {
        "memories": [
            {field.alias or name: getattr(memory, name) for name, field in _Exported.model_fields.items()}
            | {name: tx.iso(getattr(memory, name)) for name in _TIMES}
            | {"project": memory.project or None}
            for memory in memories
        ],
        "profile": {each.attribute: each.value for each in named if each.subject.startswith("@")},
        "contacts": [asdict(contact) for contact in contacts.everyone(tx)],
    }


def restore_memories(tx: Tx, event: Restoring) -> None:
    restored: dict[str, Memory] = {}
    added = []
    for row in read_key(tx, event, "memories", list[_Exported]):
        values: dict[str, Any] = {name: storable(value) if isinstance(value, str) else value for name, value in row}
        # The person who exported it may live in this same database.
        free = re.fullmatch("[0-9a-f]{16}", row.id) and tx.db.get(Memory, row.id) is None
        values |= {
            "id": row.id if free else new_id(),
            "project": values["project"] or "",
            "created_at": row.created_at or tx.now,
        }
        memory = Memory(person_id=tx.person.id, **values)
        known = next((each for each in models.duplicates(tx, memory) if _same(each, memory, restored)), None)
        if known is None:
            models.keep(tx, known := memory)
            added.append(memory)
        restored[row.id or known.id] = known
    for memory in added:
        successor, rival = restored.get(memory.superseded_by), restored.get(memory.rival_id)
        memory.superseded_by, memory.rival_id = successor.id if successor else "", rival.id if rival else ""
    if new_projects := sorted({memory.project for memory in added} - {"", *tx.person.projects}):
        tx.person.projects = [*tx.person.projects, *new_projects]
    if any(memory.unannounced for memory in added):
        store.announce(tx)


def _same(here: Memory, memory: Memory, taken: dict[str, Memory]) -> bool:
    """Whether an exported memory is this stored one, even if since corrected or retired. A fact can also recur."""
    if here.project != memory.project:
        return False
    if here.status == memory.status == MemoryStatus.ACTIVE:
        return True
    same_time = here.created_at.replace(microsecond=0) == memory.created_at.replace(microsecond=0)
    return (same_time or here.status == memory.status) and all(here is not each for each in taken.values())


def erase_memories(tx: Tx, event: Erasing) -> None:
    ids = [ref.removeprefix(f"{KIND}:") for ref in event.refs if ref.startswith(f"{KIND}:")]
    models.drop(tx, models.owned(tx, ids))


feature.keeps(Memory, export=export_memories, restore=restore_memories, erase=erase_memories)
feature.keeps(ToExtract, PendingErasure, not_exported="Messages that wait to be read or erased.")
