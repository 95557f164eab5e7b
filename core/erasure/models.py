"""The tables of erasure."""

from datetime import datetime

from sqlmodel import SQLModel

from core.store.columns import message_key, person_key


class Unerased(SQLModel, table=True):
    """A message that was still being handled or sent when something was forgotten. It holds no text itself."""

    message_id: int = message_key()
    person_id: str = person_key()
    carries: bool
    """If not, only the answers to it may: their prompt was made before the forgetting."""
    since: datetime
