"""What was learned about a person's wording, in an export, back from one, and when a message is forgotten."""

from pydantic import AwareDatetime, BaseModel
from sqlmodel import col, delete

from core.tools import Feature, Tx
from core.tools.events import Document, Erasing, Restoring
from core.tools.restore import read_key
from core.understanding import learned
from core.understanding.models import LearnedIntent

feature = Feature()


class _Exported(BaseModel, defer_build=True):
    intent: str
    features: list[int]
    at: AwareDatetime


def export_learned(tx: Tx) -> Document:
    rows = reversed(learned.of(tx))
    return {"learned_wording": [{"intent": it.intent, "features": it.features, "at": tx.iso(it.at)} for it in rows]}


def restore_learned(tx: Tx, event: Restoring) -> None:
    present = {(row.intent, tuple(row.features)) for row in learned.of(tx)}
    for each in read_key(tx, event, "learned_wording", list[_Exported]):
        if each.features and (each.intent, tuple(each.features)) not in present:
            tx.db.add(LearnedIntent(person_id=tx.person.id, **each.model_dump()))


def erase_learned(tx: Tx, event: Erasing) -> None:
    own = col(LearnedIntent.person_id) == tx.person.id
    tx.db.exec(delete(LearnedIntent).where(own, col(LearnedIntent.origin_id).in_(event.message_ids)))


feature.keeps(LearnedIntent, export=export_learned, restore=restore_learned, erase=erase_learned)
