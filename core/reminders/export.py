"""Reminders in an export, back from one, and on the card of a `/forget`."""

from datetime import date, datetime

from sqlmodel import col, select

from core.attention import Priority
from core.memory.marks import Marks
from core.memory.records import clip
from core.reminders.firing import arm, tell_again
from core.reminders.reminder import Again, Reminder, Status
from core.tools import Feature, Tx
from core.tools.events import Exporting, Holding, Restoring

feature = Feature()

_AS_THEY_ARE = ("text", "rule", "link", "marked", "sort", "deadline", "paused", "priority_named")


def _all(tx: Tx) -> list[Reminder]:
    return list(
        tx.db.exec(select(Reminder).where(Reminder.person_id == tx.person.id).order_by(col(Reminder.created_at)))
    )


@feature.on(Exporting)
def export_reminders(tx: Tx, event: Exporting) -> None:
    event.document["reminders"] = [
        reminder.model_dump(include={"priority", "status", *_AS_THEY_ARE})
        | {
            "due": reminder.day.isoformat() if reminder.day else tx.iso(reminder.due),
            "snoozed_until": tx.iso(reminder.snoozed_until),
            "project": reminder.project or None,
            "created": tx.iso(reminder.created_at),
        }
        for reminder in _all(tx)
    ]


@feature.on(Holding)
def name_reminders_that_stay(tx: Tx, event: Holding) -> None:
    marks = Marks.of_words(*event.texts)
    event.names += [tx.t("reminders.held", text=clip(each.text, 80)) for each in _all(tx) if marks.found_in(each.text)]


@feature.on(Restoring)
def restore_reminders(tx: Tx, event: Restoring) -> None:
    present = {(reminder.text, int(reminder.created_at.timestamp())) for reminder in _all(tx)}
    for item in event.document.get("reminders", ()):
        due, created = item["due"], datetime.fromisoformat(item["created"])
        if (item["text"], int(created.timestamp())) in present:
            continue
        reminder = Reminder(
            person_id=tx.person.id,
            priority=Priority(item["priority"]),
            status=Status(item["status"]),
            due=datetime.fromisoformat(due) if due and "T" in due else None,
            day=date.fromisoformat(due) if due and "T" not in due else None,
            project=item["project"] or "",
            created_at=created,
            **{name: item[name] for name in _AS_THEY_ARE if name in item},
        )
        tx.db.add(reminder)
        if reminder.status != Status.OPEN or reminder.paused:
            continue
        start = reminder.start(tx.zone)
        if reminder.rule or start is None or start > tx.now or reminder.day == tx.now.date():
            arm(tx, reminder)
        if until := item.get("snoozed_until"):
            moment = datetime.fromisoformat(until)
            tell_again(tx, reminder, Again.SNOOZED if moment.hour or moment.minute else Again.MORNING, moment)
