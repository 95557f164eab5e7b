"""How a reminder's time is written."""

from core import when
from core.reminders.reminder import Reminder
from core.tools import Tx


def when_it_is(tx: Tx, reminder: Reminder) -> str:
    if reminder.due:
        text = tx.moment(reminder.due)
    elif reminder.day:
        text = tx.day(reminder.day)
    else:
        return tx.t("reminders.no_time")
    if reminder.rule:
        return tx.t("reminders.repeats", rule=when.describe(reminder.rule, tx.language, tx.person.clock24), next=text)
    return text
