"""Formats a reminder's title and time."""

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


def when_it_is(tx: Tx, reminder: Reminder) -> str:
    text = next_time(tx, reminder)
    if reminder.deadline:
        text = tx.t("reminders.by", when=text)
    if reminder.rule:
        rule = when.describe(reminder.rule, tx.language, tx.person.clock24)
        text = tx.t("reminders.repeats_paused" if reminder.paused else "reminders.repeats", rule=rule, next=text)
    if until := reminder.snoozed_until:
        shown = tx.day(until) if reminder.again == Again.MORNING else tx.moment(until)
        text = tx.t("reminders.with_snooze", when=text, until=shown)
    return text


def line(tx: Tx, reminder: Reminder) -> str:
    return f"{title(tx, reminder)} · {when_it_is(tx, reminder)}"
