"""Learning from one person: a pressed reading, or an Undo followed by another reading, tips their next decision."""

from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import bindparam
from sqlmodel import col, select

from core.store.messages import Message
from core.tools import Feature, Tx
from core.tools.events import Answered
from core.understanding.classifier import features
from core.understanding.models import LearnedIntent

feature = Feature()

_KEPT = 100
_ALIKE, _SAME_SUBJECT = 0.25, 0.08
_BOOST = 0.9
_RESTATED_WITHIN = timedelta(minutes=10)
_READINGS = {"reminder.create": "reminder.errand", "memory.remember": "memory.fact"}
_READINGS |= {"list.add": "list.add", "event.create": "event.create"}
"""For each way to keep something, the intent that keeps it when it is not asked for by name."""
_WAITING = select(LearnedIntent.id).where(LearnedIntent.person_id == bindparam("person"), LearnedIntent.intent == "")
_SETTLED = (
    select(LearnedIntent)
    .where(LearnedIntent.person_id == bindparam("person"), LearnedIntent.intent != "")
    .order_by(col(LearnedIntent.id).desc())
)


def of(tx: Tx) -> Sequence[LearnedIntent]:
    return tx.db.exec(_SETTLED, params={"person": tx.person.id}).all()


def _likeness(one: Sequence[int], other: Sequence[int]) -> float:
    shared = len(set(one).intersection(other))
    return shared / (len(one) + len(other) - shared)


def boosts(rows: Sequence[LearnedIntent], raw: str) -> dict[str, float]:
    """For the intent of the most alike wording that the person has settled. The latest choice wins a tie."""
    own = features(raw) if rows else []
    likeness, row = max(((_likeness(own, row.features), row) for row in rows), key=lambda it: it[0], default=(0, None))
    return {row.intent: _BOOST} if row and likeness >= _ALIKE else {}


def learn(tx: Tx, message: Message, intent: str, undone: str = "") -> None:
    for old in of(tx)[_KEPT - 1 :]:
        tx.db.delete(old)
    wording = features(message.text)
    tx.db.add(
        LearnedIntent(
            person_id=tx.person.id, intent=intent, undone=undone, features=wording, origin_id=message.id, at=tx.now
        )
    )


def _undone(tx: Tx, message: Message) -> Message | None:
    """The person's message whose effect this one undoes."""
    shown = tx.previous if (message.intent or "").endswith("undo") else None
    if message.press and tx.editing:
        shown, place = tx.db.get(Message, tx.editing), int(message.press.rpartition(".")[2])
        actions = [each.action for each in shown.extra.buttons] if shown else []
        shown = shown if actions[place : place + 1] == ["undo"] else None
    return tx.db.get(Message, shown.origin_id) if shown and shown.origin_id else None


@feature.on(Answered)
def learn_from_undo(tx: Tx, event: Answered) -> None:
    message = event.message
    if (request := _undone(tx, message)) and request.intent in _READINGS:
        learn(tx, request, "", undone=request.intent)
    elif message.intent in _READINGS and message.text:
        for id in tx.db.connection().execute(_WAITING, {"person": tx.person.id}).scalars().all():
            row = tx.db.get_one(LearnedIntent, id)
            restated = _likeness(features(message.text), row.features) >= _SAME_SUBJECT
            if restated and row.undone != message.intent and tx.now - row.at < _RESTATED_WITHIN:
                row.intent = _READINGS[message.intent]
            else:
                tx.db.delete(row)
