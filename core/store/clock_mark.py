"""Stores the latest time seen, so that a jump of the clock is detected even across a restart."""

from datetime import datetime

from sqlmodel import Field, Session, SQLModel


class ClockMark(SQLModel, table=True):
    """One row, in seconds since 1970."""

    name: str = Field(primary_key=True)
    seen: float
    doubted_until: float = 0
    """After a leap ahead, nothing is deleted for its age before this."""


NAME = "clock"


def doubted_until(db: Session, now: datetime) -> datetime | None:
    mark = db.get(ClockMark, NAME)
    if mark is None or mark.doubted_until <= now.timestamp():
        return None
    return datetime.fromtimestamp(mark.doubted_until, now.tzinfo)
