"""Reminders from one person to another. The receiver gets an ordinary reminder, and the sender hears how it ended."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from sqlmodel import col

from core import attention, limits, when
from core.attention import Priority
from core.household.handover import Kind, send, tell
from core.household.models import Share, SharedReminder, Status, share_by_key, shared_reminders
from core.household.people import zone_at
from core.reminders import schedule
from core.reminders.models import Reminder, ReminderEnded, ReminderStatus, give_time, open_reminders
from core.reminders.render import when_it_is
from core.reminders.tools.answer import cancel_reminder, plan
from core.tools import Call, Choice, Feature, Tx

feature = Feature()

_HELD, _FULL = "held", "full"


def reading_for(tx: Tx, share: Share, sent: SharedReminder) -> when.Reading | None:
    """A clock time is one on the receiver's clock, counted from when it was asked for."""
    if not sent.reading:
        return None
    own, zone = when.Reading.from_json(sent.reading), zone_at(tx, share.peer)
    if zone == tx.zone or (own.relative and own.has_time):
        return own
    frame = replace(tx.frame, now=sent.created_at.astimezone(zone), date_order=when.zones.date_order_of(tx.frame))
    theirs = when.read(sent.words, frame)
    return theirs if theirs.start or theirs.problem == "past" else own


def dispatch(tx: Tx, share: Share, sent: SharedReminder) -> None:
    sent.status, reading = Status.ACTIVE, reading_for(tx, share, sent)
    send(tx, share, Kind.REMINDER, key=sent.key, text=sent.text, reading=reading.to_json() if reading else "")


def receive_reminder(tx: Tx, share: Share, body: dict[str, Any]) -> None:
    if len(open_reminders(tx)) >= limits.OPEN_REMINDERS:
        send(tx, share, Kind.OUTCOME, key=body["key"], outcome=_FULL, last=True)
        return
    reading = when.Reading.from_json(body["reading"]) if body["reading"] else when.Reading()
    at_once = reading.start is None or (reading.has_time and reading.start <= tx.now and not reading.rule)
    reminder = Reminder(
        person_id=tx.person.id,
        text=tx.t("household.from", text=body["text"], name=share.peer_name),
        # Only the receiver may choose a time that breaks their quiet hours.
        priority=Priority.P1,
        priority_named=True,
        untrusted=True,
        created_at=tx.now,
    )
    give_time(reminder, when.Reading(tx.now, True) if at_once else reading)
    tx.db.add(reminder)
    plan(tx, reminder)
    received = SharedReminder(
        person_id=tx.person.id,
        key=body["key"],
        share_key=share.key,
        status=Status.ACTIVE,
        reminder_id=reminder.id,
        created_at=tx.now,
    )
    tx.db.add(received)
    if not at_once:
        decline = Choice(tx.t("household.decline"), "cancel", Call.of(cancel_reminder, id=reminder.id))
        heading = tx.t("household.set_for_you", name=share.peer_name, text=body["text"])
        tell(tx, received.ref, heading, when_it_is(tx, reminder), [decline])
    hours = attention.schedule_of(tx)
    if reminder.due and hours.holds(reminder.due):
        until = hours.end_of_hold(reminder.due).isoformat()
        send(tx, share, Kind.OUTCOME, key=body["key"], outcome=_HELD, last=False, until=until)


def reminder_of(tx: Tx, received: SharedReminder) -> Reminder | None:
    reminder = tx.db.get(Reminder, received.reminder_id)
    return reminder if reminder and reminder.person_id == tx.person.id else None


def receive_withdrawal(tx: Tx, share: Share, body: dict[str, Any]) -> None:
    for received in shared_reminders(tx, SharedReminder.key == body["key"], SharedReminder.share_key == share.key):
        received.status, reminder = Status.ENDED, reminder_of(tx, received)
        if reminder is None or reminder.status != ReminderStatus.OPEN:
            continue
        reminder.status = ReminderStatus.CANCELLED
        schedule.disarm(tx, reminder)
        if attention.waiting_for(tx, received.ref):
            attention.withdraw(tx, received.ref)  # They never heard of it.
        else:
            tell(tx, received.ref, tx.t("household.withdrew", name=share.peer_name), reminder.text)


@feature.on(ReminderEnded)
def report_outcome(tx: Tx, event: ReminderEnded) -> None:
    for received in shared_reminders(tx, col(SharedReminder.reminder_id) == event.id):
        share, reminder = share_by_key(tx, received.share_key), reminder_of(tx, received)
        attention.withdraw(tx, received.ref)
        if share and reminder and share.status == received.status == Status.ACTIVE:
            last = reminder.status != ReminderStatus.OPEN
            send(tx, share, Kind.OUTCOME, key=received.key, outcome=event.status, last=last)


def receive_outcome(tx: Tx, share: Share, body: dict[str, Any]) -> None:
    for sent in shared_reminders(tx, SharedReminder.key == body["key"], SharedReminder.share_key == share.key):
        sent.status = Status.ENDED if body["last"] else sent.status
        until = tx.moment(datetime.fromisoformat(body["until"])) if "until" in body else ""
        text = tx.t(f"household.outcome_{body['outcome']}", name=share.peer_name, until=until)
        tell(tx, sent.ref, text, sent.text or tx.t("household.erased_text"))
