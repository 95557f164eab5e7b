"""Jobs that deliver a reminder when it is due, repeat its alert, and announce deadlines."""

from datetime import UTC, datetime, timedelta
from typing import Any

from core import attention, when
from core.attention import Notice, Priority
from core.reminders import schedule
from core.reminders.models import Again, Reminder, ReminderStatus, Sort
from core.reminders.render import when_it_is
from core.reminders.tools.answer import complete_reminder, notice_for
from core.tools import Call, Choice, Feature, Tx

feature = Feature()

_MOST_ALERTS = 3
_RARE = timedelta(days=4)
"""A repeat that comes back sooner than this needs no digest to recall it."""


def _deliver(tx: Tx, reminder: Reminder, notice: Notice) -> None:
    now = tx.runtime.clock.now()
    notice.late = reminder.unanswered and attention.retract(tx, reminder.ref)
    reminder.fired_at, reminder.unanswered = now, True
    if reminder.urgent and not reminder.nag_seconds:
        reminder.alerts += 1
        if reminder.alerts > 1:
            notice.kind = ""
            notice.text = tx.t("reminders.urgent_again", text=notice.text, count=reminder.alerts, most=_MOST_ALERTS)
        if reminder.alerts < _MOST_ALERTS:
            schedule.alert_again(tx, reminder, Again.URGENT, now + schedule.SOON)
    if reminder.nag_seconds:
        # A reminder for a day is told in the morning, hours after this.
        told = attention.release_time(notice, attention.schedule_of(tx))
        schedule.alert_again(tx, reminder, Again.NAG, schedule.next_nag(tx, reminder, max(now, told)))
    attention.post(tx, notice)
    start = reminder.start(tx.zone)
    if reminder.sort != Sort.REMINDER:
        reminder.status = reminder.status if reminder.rule or reminder.nag_seconds else ReminderStatus.DONE
    elif reminder.priority in (Priority.P0, Priority.P1) and start and (not reminder.rule or start - now > _RARE):
        attention.want_digest(tx, reminder.ref, schedule.at(tx, tx.now.date() + schedule.DAY))


def _deliver_for_day(tx: Tx, reminder: Reminder, midnight: datetime) -> None:
    morning = schedule.digest_time(tx, midnight)
    if reminder.urgent:
        return schedule.alert_again(tx, reminder, Again.URGENT, morning)
    _deliver(tx, reminder, notice_for(tx, reminder, midnight, whole_day=True))
    afternoon = schedule.at(tx, midnight.astimezone(tx.zone).date(), schedule.AFTERNOON_BEGINS)
    if (
        reminder.priority != Priority.P3
        and not reminder.nag_seconds
        and afternoon > max(tx.runtime.clock.now(), morning)
    ):
        schedule.alert_again(tx, reminder, Again.AFTERNOON, afternoon)
    return None


def _live(tx: Tx, reminder_id: str) -> Reminder | None:
    reminder = tx.db.get(Reminder, reminder_id)
    return reminder if reminder and reminder.answerable else None


@feature.job(schedule.DUE, punctual=True)
def fall_due(tx: Tx, reminder_id: str) -> None:
    if (reminder := _live(tx, reminder_id)) is None:
        return
    now = tx.runtime.clock.now()
    due = reminder.start(tx.zone) or now
    reminder.armed = False
    schedule.cancel_alerts(tx, reminder)
    is_last = False
    if reminder.rule:
        # After downtime, only the last missed occurrence is delivered.
        for occurrence in when.occurrences(reminder.rule, due, tx.zone):
            if occurrence > now:
                break
            due = occurrence.astimezone(UTC)
        reminder.due, reminder.day = (None, due.astimezone(tx.zone).date()) if reminder.day else (due, None)
        is_last = not schedule.advance(tx, reminder, now) and not reminder.anchor
    if reminder.day:
        _deliver_for_day(tx, reminder, due)
    else:
        notice = notice_for(tx, reminder, due)
        notice.text = tx.t("alerts.last", text=notice.text) if is_last else notice.text
        _deliver(tx, reminder, notice)


def _nag(tx: Tx, reminder: Reminder, due: datetime) -> None:
    now, day = tx.runtime.clock.now(), attention.schedule_of(tx)
    if not reminder.urgent and day.holds(now):
        # Looks again meanwhile, since the person may end their focus or change their hours.
        return schedule.alert_again(tx, reminder, Again.NAG, min(day.end_of_hold(now), now + 3 * schedule.SOON))
    notice = notice_for(tx, reminder, max(due, now))
    notice.priority, notice.fixed, notice.kind = Priority.P0, True, ""
    notice.text = tx.t("alerts.nag", text=notice.text)
    return _deliver(tx, reminder, notice)


@feature.job(schedule.AGAIN, punctual=True)
def repeat_alert(tx: Tx, reminder_id: str) -> None:
    if (reminder := _live(tx, reminder_id)) is None or (due := reminder.again_at) is None:
        return None
    why, reminder.again, reminder.again_at = reminder.again, "", None
    if why == Again.NAG:
        return _nag(tx, reminder, due)
    if why == Again.MORNING:
        return _deliver_for_day(tx, reminder, due)
    notice = notice_for(tx, reminder, due, undated=why == Again.UNDATED)
    if why == Again.SNOOZED:
        # The person named this moment.
        notice.priority, notice.fixed = Priority.P0, True
    elif why == Again.AFTERNOON and reminder.unanswered:
        # After downtime, the morning's notice is itself still waiting.
        untold = any(each["text"] for each in attention.waiting_for(tx, reminder.ref))
        if untold or (not notice.fixed and attention.kept_to_digest(tx, schedule.DAY_KIND)):
            return None
    return _deliver(tx, reminder, notice)


def _done_early(tx: Tx, reminder: Reminder) -> list[list[dict[str, Any]]]:
    done = Choice(tx.t("reminders.done_button"), "done", Call.of(complete_reminder, id=reminder.id))
    return attention.stored_rows([[done]])


@feature.job(schedule.EARLY, punctual=True)
def alert_before_deadline(tx: Tx, reminder_id: str) -> None:
    reminder, now = _live(tx, reminder_id), tx.runtime.clock.now()
    if reminder and reminder.armed and reminder.due and now < reminder.due <= now + 4 * schedule.SOON:
        notice = notice_for(tx, reminder, now)
        notice.text = tx.t("alerts.early", text=notice.text, at=tx.clock(reminder.due))
        notice.buttons = _done_early(tx, reminder)
        attention.post(tx, notice)


@feature.job(schedule.HEADS_UP)
def announce_deadline(tx: Tx, reminder_id: str) -> None:
    reminder = _live(tx, reminder_id)
    if reminder is None or (start := reminder.start(tx.zone)) is None or start <= tx.now:
        return
    today = schedule.at(tx, tx.now.date())
    notice = notice_for(tx, reminder, today, whole_day=True)
    notice.text = f"{notice.text} · {when_it_is(tx, reminder)}"
    notice.buttons = _done_early(tx, reminder)
    attention.post(tx, notice)
    if following := next((each for each in schedule.heads_ups(tx, reminder) if each > today), None):
        tx.schedule(schedule.HEADS_UP, reminder.id, following)
