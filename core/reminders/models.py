"""The table of reminders."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from enum import StrEnum
from typing import Any
from zoneinfo import ZoneInfo

from sqlalchemy import JSON, Index
from sqlmodel import Field, SQLModel, select

from core import when as times
from core.attention import Priority
from core.store.columns import origin_key, random_key, untrusted_column
from core.tools import Problem, Tx

KIND = "reminder"
FIXED_TIME = "time"
"""The kind of an anchor that is only a time, named in a message."""
_DONE_TIMES_KEPT = 100


class ReminderStatus(StrEnum):
    OPEN = "open"
    DONE = "done"
    CANCELLED = "cancelled"


class Sort(StrEnum):
    REMINDER = "reminder"
    ALARM = "alarm"
    TIMER = "timer"


class Again(StrEnum):
    """Why the current occurrence will be delivered once more."""

    SNOOZED = "snoozed"
    MORNING = "morning"
    AFTERNOON = "afternoon"
    URGENT = "urgent"
    UNDATED = "undated"
    NAG = "nag"


def _added(default: str | int) -> Any:
    """A column that the rows of release 0.1.0 lack."""
    return Field(default=default, sa_column_kwargs={"server_default": default if default == "" else "0"})


class Reminder(SQLModel, table=True):
    """A reminder for a moment (`due`), for a day (`day`), or with no time."""

    __table_args__ = (Index(None, "person_id", "status"), Index("ix_reminder_anchor", "person_id", "anchor"))

    id: str = random_key()
    person_id: str = Field(foreign_key="person.id", ondelete="CASCADE")
    text: str
    link: str = ""
    sort: str = Sort.REMINDER
    priority: str
    priority_named: bool = False
    """The person chose it, so a new time does not change it."""
    due: datetime | None = None
    day: date | None = None
    rule: str = ""
    spent_rule: str = _added("")
    """The rule that it had until its last occurrence, in case the clock was wrong about that."""
    words: str = ""
    """The time as it was typed, so that an edit which leaves it alone does not move it."""
    deadline: bool = False
    status: str = ReminderStatus.OPEN
    account_id: str = ""
    project: str = ""
    untrusted: bool = untrusted_column("marked")
    origin_id: int | None = origin_key()
    created_at: datetime
    armed: bool = False
    """Its `due` or `day` is still to be told."""
    paused: bool = False
    seconds_left: int = _added(0)
    """Of a paused timer, whose `due` means nothing until it is resumed."""
    fired_at: datetime | None = None
    unanswered: bool = False
    alerts: int = 0
    again: str = ""
    again_at: datetime | None = None
    anchor: str = _added("")
    """The ref of the thing that it comes `lead_seconds` before, at `lead_clock` if it has one."""
    anchor_state: str = _added("")
    """A hash of the thing's times when they were last followed."""
    lead_seconds: int = _added(0)
    lead_clock: str = _added("")
    followed: bool = _added(False)
    """Other reminders have it as their anchor."""
    nag_seconds: int = _added(0)
    after_done: str = _added("")
    """A rule whose interval counts from each Done. In between, it is a one-off."""
    until_done: bool = _added(False)
    """Done ends the whole repeat."""
    set_in: str = _added("")
    """The person's zone when they set it."""
    done_times: list[int] = Field(default=[], sa_type=JSON, sa_column_kwargs={"server_default": "[]"})
    """When it was last marked done, as Unix times. A repeat has many."""

    @property
    def ref(self) -> str:
        return f"{KIND}:{self.id}"

    @property
    def urgent(self) -> bool:
        return self.priority_named and self.priority == "P0"

    @property
    def answerable(self) -> bool:
        """An alarm is done once it has rung, but can still be snoozed."""
        return self.status == ReminderStatus.OPEN or (self.status == ReminderStatus.DONE and self.unanswered)

    @property
    def frozen(self) -> bool:
        return self.paused and not self.rule

    @property
    def snoozed_until(self) -> datetime | None:
        return self.again_at if self.again in (Again.SNOOZED, Again.MORNING) else None

    def start(self, zone: ZoneInfo) -> datetime | None:
        """Its moment, or the start of its day, in UTC."""
        moment = datetime.combine(self.day, time(), zone) if self.day else self.due
        return moment.astimezone(UTC) if moment else None


@dataclass
class ReminderEnded:
    """The person has cancelled a reminder, or marked it done. A repeat that is done goes on."""

    id: str
    status: ReminderStatus


def open_reminders(tx: Tx) -> Sequence[Reminder]:
    """The person's open reminders, soonest first, and those without a time last."""
    rows = tx.db.exec(
        select(Reminder).where(Reminder.person_id == tx.person.id, Reminder.status == ReminderStatus.OPEN)
    )
    never = datetime.max.replace(tzinfo=UTC)
    return sorted(rows, key=lambda reminder: (reminder.start(tx.zone) or never, reminder.created_at))


def own_reminder(tx: Tx, reminder_id: str, *, must_be_open: bool = True) -> Reminder:
    reminder = tx.db.get(Reminder, reminder_id)
    if reminder is None or reminder.person_id != tx.person.id:
        raise Problem(tx.t("reminders.gone"))
    if must_be_open and not reminder.answerable:
        raise Problem(tx.t(f"reminders.already_{reminder.status}", text=reminder.text))
    return reminder


def note_done(tx: Tx, reminder: Reminder) -> None:
    reminder.done_times = [*reminder.done_times, int(tx.now.timestamp())][-_DONE_TIMES_KEPT:]


def give_time(reminder: Reminder, reading: times.Reading, words: str = "") -> None:
    assert reading.start
    reminder.due = reading.start.astimezone(UTC) if reading.has_time else None
    reminder.day = None if reading.has_time else reading.start.date()
    reminder.rule, reminder.deadline, reminder.paused = reading.rule, reading.deadline, False
    reminder.words = words or reminder.words
    if reminder.anchor.startswith(FIXED_TIME):
        reminder.anchor = ""
    if reminder.rule:
        reminder.after_done = ""
    if not reminder.priority_named:
        reminder.priority = Priority.P0 if reading.has_time else Priority.P1


def give_priority(reminder: Reminder, priority: str | None) -> None:
    """As named in a sentence, where "important" never lowers a named moment."""
    if priority == "important":
        reminder.priority = Priority.P0 if reminder.due else Priority.P1
    elif priority:
        reminder.priority, reminder.priority_named = priority, True
