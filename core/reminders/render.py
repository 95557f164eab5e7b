"""Formats a reminder's title and time."""

from datetime import datetime, time, timedelta

from core import locale, when
from core.reminders.models import Again, Reminder
from core.tools import Tx


def title(tx: Tx, reminder: Reminder) -> str:
    """One that was given no subject is called "Timer" or "Alarm", in the language that the person speaks now."""
    key = f"reminders.name_{reminder.sort}"
    unnamed = any(reminder.text == locale.say(language, key) for language in locale.LANGUAGES)
    return tx.t(key) if unnamed else reminder.text


def next_time(tx: Tx, reminder: Reminder) -> str:
    if reminder.due:
        return tx.moment(reminder.due)
    return tx.day(reminder.day) if reminder.day else tx.t("reminders.no_time")


def stretch(tx: Tx, first: datetime, last: datetime) -> str:
    """From wall times."""
    whole_days = first.time() == time() and last.time() >= time(23, 59)
    show = tx.day if whole_days else tx.moment
    opens, closes = (show(each.replace(tzinfo=tx.zone)) for each in (first, last))
    return opens if opens == closes else tx.t("reminders.stretch", first=opens, last=closes)


def when_it_is(tx: Tx, reminder: Reminder) -> str:
    if reminder.frozen:
        return tx.t("reminders.frozen", left=tx.span(timedelta(seconds=reminder.seconds_left)))
    text = next_time(tx, reminder)
    if reminder.rule and reminder.again == Again.AFTERNOON and reminder.again_at and not reminder.unanswered:
        # Set on one of its own days: its row is on the day after, but today's is still to be told.
        text = tx.day(reminder.again_at)
    if reminder.deadline:
        text = tx.t("reminders.by", when=text)
    if reminder.rule:
        rule = when.describe(reminder.rule, tx.language, tx.person.clock24)
        if gaps := [stretch(tx, *gap) for gap in when.skipped(reminder.rule) if gap[1].date() >= tx.now.date()]:
            rule = tx.t("reminders.except", rule=rule, days=tx.t("common.list_gap").join(gaps))
        text = tx.t("reminders.repeats_paused" if reminder.paused else "reminders.repeats", rule=rule, next=text)
    if until := reminder.snoozed_until:
        shown = tx.day(until) if reminder.again == Again.MORNING else tx.moment(until)
        text = tx.t("reminders.with_snooze", when=text, until=shown)
    return text


def line(tx: Tx, reminder: Reminder) -> str:
    return f"{title(tx, reminder)} · {when_it_is(tx, reminder)}"
