"""The table of messages that are still to be erased."""

from datetime import datetime

from sqlmodel import SQLModel

from core.store.columns import message_key, person_key


class PendingErasure(SQLModel, table=True):
    """A message that was in the inbox or outbox during an erasure, and is erased afterwards. It holds no text."""

    __tablename__ = "unerased"
    message_id: int = message_key()
    person_id: str = person_key()
    carries: bool
    """The message contains the text. If not, only its replies may, as their prompt was built earlier."""
    since: datetime
