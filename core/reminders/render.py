"""Formats a reminder's title and time."""

from datetime import datetime, time, timedelta

from core import locale, when
from core.reminders import schedule
from core.reminders.anchors import anchor_of
from core.reminders.models import Again, Reminder
from core.tools import Tx
from core.when.rules import STEPS, Rule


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
    if not reminder.rule and (early := schedule.early_alert(tx, reminder)):
        text = tx.t("alerts.told_early", when=text, at=tx.clock(early))
    tie = _tie(tx, reminder)
    if tie and not reminder.rule:
        text = tx.t("alerts.tied", when=text, tie=tie)
    if reminder.rule:
        rule = when.describe(reminder.rule, tx.language, tx.person.clock24)
        if tie:
            rule = tx.t("alerts.yearly" if "FREQ=YEARLY" in reminder.rule else "alerts.each_time", tie=tie)
        if gaps := [stretch(tx, *gap) for gap in when.skipped(reminder.rule) if gap[1].date() >= tx.now.date()]:
            rule = tx.t("reminders.except", rule=rule, days=tx.t("common.list_gap").join(gaps))
        text = tx.t("reminders.repeats_paused" if reminder.paused else "reminders.repeats", rule=rule, next=text)
    if until := reminder.snoozed_until:
        shown = tx.day(until) if reminder.again == Again.MORNING else tx.moment(until)
        text = tx.t("reminders.with_snooze", when=text, until=shown)
    return _with_options(tx, reminder, text)


def _tie(tx: Tx, reminder: Reminder) -> str:
    anchor = anchor_of(tx, reminder.anchor)
    if anchor is None or not anchor.title:
        return ""
    thing = tx.t("alerts.it") if anchor.title == reminder.text else tx.t("alerts.thing", title=anchor.title)
    if not reminder.lead_seconds:
        return tx.t("alerts.at_start" if reminder.due and not reminder.lead_clock else "alerts.on_day", thing=thing)
    key = "alerts.ahead" if anchor.title == reminder.text else "alerts.before"
    return tx.t(key, lead=tx.span(timedelta(seconds=reminder.lead_seconds)), thing=thing)


def _with_options(tx: Tx, reminder: Reminder, text: str) -> str:
    if reminder.after_done:
        rule = Rule.parse(reminder.after_done)
        step = (STEPS | {"DAILY": schedule.DAY, "WEEKLY": 7 * schedule.DAY}).get(rule.frequency)
        months = rule.interval * (12 if rule.frequency == "YEARLY" else 1)
        interval = tx.span(step * rule.interval) if step else tx.t("alerts.months", count=months)
        text = tx.t("alerts.after_done", when=text, interval=interval)
    if reminder.nag_seconds:
        key = {3600: "alerts.nags_hourly", 86400: "alerts.nags_daily"}.get(reminder.nag_seconds, "alerts.nags")
        return tx.t(key, when=text, interval=tx.span(timedelta(seconds=reminder.nag_seconds)))
    return tx.t("alerts.until_done", when=text) if reminder.until_done and reminder.rule else text


def alert_text(tx: Tx, reminder: Reminder, due: datetime) -> str:
    """An alert ahead of a thing says when that is."""
    text, anchor = title(tx, reminder), anchor_of(tx, reminder.anchor)
    coming = anchor.coming(min(due, tx.now)) if anchor and anchor.title else []
    if not (anchor and coming):
        return text
    expected = due + timedelta(seconds=reminder.lead_seconds)
    this = min(coming, key=lambda each: abs((each.start or expected) - expected))
    start = next(when.occurrences(this.rule, due - schedule.DAY, tx.zone), None) if this.rule else this.start
    if start is None:
        return text
    today = start.astimezone(tx.zone).date() == tx.now.date()
    shown = tx.day(start) if not this.has_time else tx.clock(start) if today else tx.moment(start)
    key = "alerts.notice" if anchor.title in text else "alerts.notice_of"
    return tx.t(key, text=text, thing=anchor.title, when=shown)


def line(tx: Tx, reminder: Reminder) -> str:
    return f"{title(tx, reminder)} · {when_it_is(tx, reminder)}"
