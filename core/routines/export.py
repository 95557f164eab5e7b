"""Exports and restores routines, and erases forgotten text from them."""

import json
from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel, Field

from core.routines.briefing import reads_of
from core.routines.models import Routine, routines_of, start_afresh
from core.routines.tools import duplicate_of
from core.tools import Feature, Problem, Tx
from core.tools.events import Document, Erasing, Restoring
from core.tools.restore import read_key

feature = Feature()


class _Step(BaseModel, defer_build=True):
    tool: str
    args: dict[str, Any]


class _Exported(BaseModel, defer_build=True):
    request: str
    steps: list[_Step] = []
    rule: str = ""
    trigger: dict[str, Any] = {}
    project: str = ""
    untrusted: bool = Field(default=False, alias="marked")
    on_time: bool = False
    paused: bool = False
    fault: str = ""


def export_routines(tx: Tx) -> Document:
    return {"routines": [each.model_dump(include=set(_Exported.model_fields)) for each in routines_of(tx)]}


def restore_routines(tx: Tx, event: Restoring) -> None:
    for each in read_key(tx, event, "routines", list[_Exported]):
        routine = Routine(person_id=tx.person.id, created_at=tx.now, **each.model_dump())
        try:
            routine.timing(tx)
            reads_of(routine)
        except (ValueError, KeyError):
            raise Problem(tx.t("memory.bad_export", place="routines")) from None
        if not duplicate_of(tx, routine):
            tx.db.add(routine)
            start_afresh(tx, routine)


def _holds(texts: Sequence[str], *values: object) -> bool:
    held = json.dumps(values, ensure_ascii=False).casefold()
    return any(text and json.dumps(text, ensure_ascii=False)[1:-1].casefold() in held for text in texts)


def held_in_routines(tx: Tx, texts: Sequence[str]) -> list[str]:
    staying = (each for each in routines_of(tx) if _holds(texts, each.request, each.steps))
    return [tx.t("routines.holding", timing=each.timing(tx)) for each in staying]


def erase_routines(tx: Tx, event: Erasing) -> None:
    for routine in routines_of(tx):
        if _holds(event.texts, routine.fault, routine.news):
            routine.fault = routine.news = ""


feature.keeps(Routine, export=export_routines, restore=restore_routines, holds=held_in_routines, erase=erase_routines)
