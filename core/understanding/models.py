"""What a person's choices have taught about their wording."""

from datetime import datetime

from sqlmodel import SQLModel

from core.store.columns import json_column, origin_key, person_key, serial_key


class LearnedIntent(SQLModel, table=True):
    id: int = serial_key()
    person_id: str = person_key()
    intent: str = ""
    """Empty after an Undo, until the next message shows what was meant."""
    undone: str = ""
    features: list[int] = json_column(list)
    """The classifier's hashes of the wording. The words themselves are not kept."""
    origin_id: int | None = origin_key()
    at: datetime
