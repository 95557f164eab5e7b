"""Exports and restores reminders, and names those that a `/forget` leaves in place."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Annotated, Literal

from pydantic import AwareDatetime, BaseModel, Field, Strict, field_validator
from sqlmodel import col, select

from core import attention, locale, when
from core.attention import Priority
from core.erasure.marks import TextMatcher
from core.reminders import links
from core.reminders.models import FIXED_TIME, KIND, Again, Reminder, ReminderStatus, Sort
from core.reminders.schedule import alert_again
from core.reminders.tools.answer import plan, schedule_restored
from core.text import clip
from core.tools import Feature, Tx
from core.tools.events import Document, Restoring
from core.tools.restore import read_key

feature = Feature()

_AS_THEY_ARE: tuple[str, ...] = (
    "text",
    "rule",
    "link",
    "untrusted",
    "sort",
    "deadline",
    "paused",
    "seconds_left",
    "priority_named",
)
_AS_THEY_ARE += ("nag_seconds", "after_done", "until_done", "set_in")


def _all(tx: Tx) -> list[Reminder]:
    return list(
        tx.db.exec(select(Reminder).where(Reminder.person_id == tx.person.id).order_by(col(Reminder.created_at)))
    )


def export_reminders(tx: Tx) -> Document:
    untold, reminders = attention.undelivered(tx), _all(tx)
    places = {each.ref: f"{KIND}:{place}" for place, each in enumerate(reminders)}

    def tie(reminder: Reminder) -> Document | None:
        """Another reminder is named by its place in the list, since ids are not exported."""
        facts = {"thing": places.get(reminder.anchor, reminder.anchor), "state": reminder.anchor_state}
        return facts | {"seconds": reminder.lead_seconds, "clock": reminder.lead_clock} if reminder.anchor else None

    return {
        "reminders": [
            reminder.model_dump(include={"priority", "status", *_AS_THEY_ARE})
            | {
                "due": reminder.day.isoformat() if reminder.day else tx.iso(reminder.due),
                "snoozed_until": tx.iso(reminder.snoozed_until),
                "before": tie(reminder),
                "done_times": reminder.done_times,
                "project": reminder.project or None,
                "created": tx.iso(reminder.created_at),
                "delivery": reminder.model_dump(include={"armed", "unanswered", "alerts", "again"})
                | {
                    "again_at": tx.iso(reminder.again_at),
                    "fired_at": tx.iso(reminder.fired_at),
                    "untold_since": tx.iso(untold.get(reminder.ref)),
                },
            }
            for reminder in reminders
        ]
    }


def held_in_reminders(tx: Tx, texts: Sequence[str]) -> list[str]:
    marks = TextMatcher.of_words(*texts)
    mine = select(Reminder.text).where(Reminder.person_id == tx.person.id).order_by(col(Reminder.created_at))
    return [tx.t("reminders.held", text=clip(text, 80)) for text in tx.db.exec(mine) if marks.found_in(text)]


class _Delivery(BaseModel, defer_build=True):
    armed: bool
    unanswered: bool = False
    alerts: int = Field(default=0, ge=0, le=100)
    again: Again | Literal[""] = ""
    again_at: AwareDatetime | None = None
    fired_at: AwareDatetime | None = None
    untold_since: AwareDatetime | None = None


class _Before(BaseModel, defer_build=True):
    thing: str = Field(max_length=2000)
    state: str = Field(default="", max_length=20)
    seconds: int = Field(ge=0, lt=2**31)
    clock: str = Field(default="", pattern=r"^(([01]\d|2[0-3]):[0-5]\d)?$")

    @field_validator("thing")
    @classmethod
    def _readable(cls, thing: str) -> str:
        """A bare time serves only a follow-up in the chat where it was set."""
        return "" if thing.startswith(FIXED_TIME) else thing


class _Exported(BaseModel, defer_build=True):
    text: str
    priority: Priority
    status: ReminderStatus
    created: AwareDatetime
    due: Annotated[date, Strict()] | AwareDatetime | None = None
    snoozed_until: AwareDatetime | None = None
    project: str | None = None
    rule: str = ""
    link: str = ""
    sort: Sort = Sort.REMINDER
    untrusted: bool = Field(default=False, alias="marked")
    deadline: bool = False
    paused: bool = False
    seconds_left: int = Field(default=0, ge=0, lt=2**31)
    priority_named: bool = False
    nag_seconds: Literal[0] | Annotated[int, Field(ge=60, lt=2**31)] = 0
    after_done: str = ""
    until_done: bool = False
    set_in: str = ""
    before: _Before | None = None
    done_times: list[Annotated[int, Field(ge=0, lt=2**33)]] = []
    delivery: _Delivery | None = None
    """Release 0.1.0 wrote none."""

    @field_validator("due", mode="before")
    @classmethod
    def _a_day_is_no_midnight(cls, value: object) -> object:
        return date.fromisoformat(value) if isinstance(value, str) and "T" not in value else value

    @field_validator("set_in")
    @classmethod
    def _known_zone(cls, zone: str) -> str:
        return (zone and when.zone_named(zone)) or ""

    @field_validator("rule", "after_done")
    @classmethod
    def _readable(cls, rule: str) -> str:
        try:
            return rule and when.describe(rule, locale.DEFAULT, True) and rule
        except LookupError:
            raise ValueError("not a rule") from None


def restore_reminders(tx: Tx, event: Restoring) -> None:
    present = {(reminder.text, int(reminder.created_at.timestamp())): reminder.id for reminder in _all(tx)}
    ids, ties = list[str](), dict[str, _Before]()
    for item in read_key(tx, event, "reminders", list[_Exported]):
        if known := present.get((item.text, int(item.created.timestamp()))):
            ids.append(known)
            continue
        reminder = Reminder(
            person_id=tx.person.id,
            due=item.due if isinstance(item.due, datetime) else None,
            day=None if isinstance(item.due, datetime) else item.due,
            project=item.project or "",
            created_at=item.created,
            done_times=item.done_times,
            **item.model_dump(include={"priority", "status", *_AS_THEY_ARE}),
        )
        tx.db.add(reminder)
        ids.append(reminder.id)
        ties |= {reminder.id: item.before} if item.before else {}
        if item.delivery:
            reminder.sqlmodel_update(item.delivery.model_dump(exclude={"untold_since"}))
            schedule_restored(tx, reminder, item.delivery.untold_since)
            continue
        if reminder.status != ReminderStatus.OPEN or reminder.paused:
            continue
        start = reminder.start(tx.zone)
        if reminder.rule or start is None or start > tx.now or reminder.day == tx.now.date():
            plan(tx, reminder)
        if moment := item.snoozed_until:
            alert_again(tx, reminder, Again.SNOOZED if moment.hour or moment.minute else Again.MORNING, moment)
    _tie_again(tx, ties, ids)


def _tie_again(tx: Tx, ties: dict[str, _Before], ids: list[str]) -> None:
    places = {f"{KIND}:{place}": id for place, id in enumerate(ids)} if ties else {}
    for id, before in ties.items():
        reminder, state = tx.db.get_one(Reminder, id), before.state.removeprefix(links.UNSEEN)
        reminder.anchor, reminder.anchor_state = before.thing, state if state == links.GONE else links.UNSEEN + state
        reminder.lead_seconds, reminder.lead_clock = before.seconds, before.clock
        if before.thing in places:
            followed = tx.db.get_one(Reminder, places[before.thing])
            reminder.anchor, followed.followed = followed.ref, True
    if ties:
        links.follow_soon(tx, "")


feature.keeps(Reminder, export=export_reminders, restore=restore_reminders, holds=held_in_reminders)
