"""A reminder's row."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time
from enum import StrEnum
from zoneinfo import ZoneInfo

from sqlalchemy import Index
from sqlmodel import Field, SQLModel, select

from core.store.columns import origin_key, random_key
from core.tools import Problem, Tx

KIND = "reminder"


class Status(StrEnum):
    OPEN = "open"
    DONE = "done"
    CANCELLED = "cancelled"


class Reminder(SQLModel, table=True):
    """It is for a moment (`due`), for a day (`day`), or for no time at all."""

    __table_args__ = (Index(None, "person_id", "status"),)

    id: str = random_key()
    person_id: str = Field(foreign_key="person.id", ondelete="CASCADE")
    text: str
    link: str = ""
    priority: str
    priority_named: bool = False
    """The person chose it, so a new time does not change it."""
    due: datetime | None = None
    day: date | None = None
    rule: str = ""
    status: str = Status.OPEN
    account_id: str = ""
    project: str = ""
    marked: bool = False
    origin_id: int | None = origin_key()
    created_at: datetime
    fired_at: datetime | None = None

    @property
    def ref(self) -> str:
        return f"{KIND}:{self.id}"

    def start(self, zone: ZoneInfo) -> datetime | None:
        """Its moment, or the start of its day, in UTC."""
        moment = datetime.combine(self.day, time(), zone) if self.day else self.due
        return moment.astimezone(UTC) if moment else None


def open_reminders(tx: Tx) -> Sequence[Reminder]:
    """Soonest first, and those without a time last."""
    rows = tx.db.exec(select(Reminder).where(Reminder.person_id == tx.person.id, Reminder.status == Status.OPEN))
    never = datetime.max.replace(tzinfo=UTC)
    return sorted(rows, key=lambda reminder: (reminder.start(tx.zone) or never, reminder.created_at))


def own_reminder(tx: Tx, reminder_id: str, *, must_be_open: bool = True) -> Reminder:
    reminder = tx.db.get(Reminder, reminder_id)
    if reminder is None or reminder.person_id != tx.person.id:
        raise Problem(tx.t("reminders.gone"))
    if must_be_open and reminder.status != Status.OPEN:
        raise Problem(tx.t(f"reminders.already_{reminder.status}", text=reminder.text))
    return reminder
