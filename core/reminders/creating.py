"""Setting a reminder, and giving it another time."""

from datetime import UTC, datetime
from typing import Any, Literal

from core import attention
from core import when as times
from core.attention import Priority
from core.reminders.firing import arm
from core.reminders.reminder import Reminder, own_reminder
from core.reminders.wording import when_it_is
from core.tools import Call, Choice, Effect, Feature, Problem, Reply, Result, Tx

feature = Feature()

_QUOTED_CHARACTERS = 500


@feature.tool(Effect.REVERSIBLE, topic="reminders")
def create_reminder(
    tx: Tx, text: str, when: str = "", priority: Literal["P0", "P1", "P2", "P3"] | None = None
) -> Result:
    """Set a reminder. `when` is the user's own time words, if any. Give `priority` only if the user named one:
    P0 urgent, P1 important, P2 FYI, P3 no rush."""
    reading = times.read(when, tx.frame) if when else None
    if not when and (found := times.find(text, tx.frame)) and found.rest.strip():
        reading, when, text = found.reading, found.words, found.rest
    quote = (tx.message.quote if tx.message else None) if text.strip() else tx.pointed_at
    text = text.strip() or (quote.text.strip()[:_QUOTED_CHARACTERS] if quote else "")
    if reading and reading.start is None and reading.problem != "vague":
        question = tx.t(f"reminders.time_{reading.problem}", words=when)
        return Result(
            Reply(question, asks=Call("create_reminder", {"text": text, "priority": priority})), error=question
        )
    if not text:
        asks = Call("create_reminder", {"when": when, "priority": priority})
        return Result(Reply(tx.t("reminders.what"), asks=asks), error=tx.t("reminders.what"))

    reminder = Reminder(
        person_id=tx.person.id,
        text=text,
        link=quote.link if quote else "",
        priority=priority or Priority.P3,
        priority_named=priority is not None,
        account_id=tx.account.id,
        project=tx.project,
        marked=tx.marked or bool(quote and quote.outside),
        origin_id=tx.message.id if tx.message else None,
        created_at=tx.now,
    )
    tx.db.add(reminder)
    undo = Call("cancel_reminder", {"id": reminder.id, "undone": True})
    return _set(tx, reminder, reading if reading and reading.start else None, undo)


@feature.tool(Effect.REVERSIBLE, topic="reminders")
def move_reminder(tx: Tx, id: str, when: str = "", *, reading: Any = None) -> Result:
    """Give a reminder another time, in the user's own time words."""
    reminder = own_reminder(tx, id)
    if reading is None:
        start = reminder.start(tx.zone)
        base = start.astimezone(tx.zone) if start and start > tx.now else None
        new = times.read(when, tx.frame, base=base, base_has_time=reminder.due is not None)
    else:
        new = times.Reading.from_json(reading)
    if new.start is None:
        raise Problem(tx.t(f"reminders.time_{new.problem}", words=when), retryable=True)
    if new.has_time and new.start < tx.frame.now:
        raise Problem(tx.t("reminders.time_past", words=tx.moment(new.start)))
    before = reminder.model_dump(mode="json", include={"due", "day", "rule", "priority"})
    return _set(tx, reminder, new, Call("restore_reminder", {"id": id} | before))


def _set(tx: Tx, reminder: Reminder, reading: times.Reading | None, undo: Call) -> Result:
    if reading and reading.start:
        reminder.due = reading.start.astimezone(UTC) if reading.has_time else None
        reminder.day = None if reading.has_time else reading.start.date()
        reminder.rule, reminder.fired_at = reading.rule, None
        if not reminder.priority_named:
            reminder.priority = Priority.P0 if reading.has_time else Priority.P1
    notes = [tx.t(key) for key in reading.notes] if reading else []
    text = "\n".join([confirmation(tx, reminder, arm(tx, reminder)), *notes])
    undo_row = [Choice(tx.t("common.undo"), "undo", undo)]
    asks = None if reading else Call("move_reminder", {"id": reminder.id})
    reply = Reply(text, [_other_times(tx, reminder, reading), undo_row], [reminder.ref], asks=asks)
    return Result(reply, data={"id": reminder.id, "shown": text})


def _other_times(tx: Tx, reminder: Reminder, reading: times.Reading | None) -> list[Choice]:
    this = {"id": reminder.id}
    if reading is None:
        offers = (("in_an_hour", "in 1 hour"), ("tomorrow_morning", "tomorrow at 9am"), ("next_week", "next Monday"))
        return [
            Choice(tx.t(f"reminders.{name}"), "time", Call("move_reminder", this | {"when": words}))
            for name, words in offers
        ]
    return [
        Choice(
            tx.moment(other.start) if other.has_time else tx.day(other.start),
            "alternative",
            Call("move_reminder", this | {"reading": other.to_json()}),
        )
        for other in reading.alternatives
        if other.start
    ]


def confirmation(tx: Tx, reminder: Reminder, first: datetime) -> str:
    """What, when, the time left, and when it will really be delivered."""
    now, day = tx.runtime.clock.now(), attention.schedule_of(tx)
    left = tx.span((reminder.due or first) - now)
    if reminder.due == first:
        delivery = "on_time_quiet" if day.is_quiet(first) else "on_time"
    elif reminder.due and day.is_quiet(reminder.due):
        delivery = "after_quiet"
    elif reminder.due and reminder.priority == Priority.P2:
        delivery = "in_batch"
    elif first == day.next_digest(first):
        delivery = "in_digest" if reminder.priority == Priority.P3 else "in_digest_and_afternoon"
    else:
        delivery = "at"
    start = reminder.start(tx.zone)
    same_day = start is not None and start.astimezone(tx.zone).date() == first.astimezone(tx.zone).date()
    return "\n".join(
        [
            tx.t("reminders.set", text=reminder.text),
            tx.t("reminders.left", when=when_it_is(tx, reminder), left=left)
            if start
            else tx.t("reminders.no_time_yet"),
            tx.t(f"reminders.{delivery}", at=tx.clock(first) if same_day else tx.moment(first)),
        ]
    )
