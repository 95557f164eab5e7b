"""The commands and phrases of attention: from a message to a call, without a model."""

from datetime import time

from core import locale, when
from core.attention.digest import send_digest, show_today
from core.attention.digest_pages import settle_folded
from core.attention.models import EVERY_DAY, AttentionHours, hours_of
from core.attention.tools.focus_repeats import read_repeat
from core.attention.tools.hours import (
    digest_plan,
    focus_period,
    set_digest_time,
    set_focus,
    set_quiet_hours,
    setting,
    show_focus,
    show_quiet_hours,
)
from core.attention.tools.stats import show_stats
from core.tools import Call, Feature, Tx, tool_name
from core.understanding import holds, is_a, remove, strip

feature = Feature()


@feature.command("today", "attention.today_help")
def today_command(tx: Tx, words: str) -> Call:
    return Call.of(show_today).with_intent("today")


def hear_today(tx: Tx, text: str) -> Call | None:
    if locale.hear("attention.digest", text) is not None:
        return Call.of(send_digest).with_intent("digest")
    return today_command(tx, "").with_intent("agenda") if locale.hear("attention.today", text) is not None else None


def hear_folded(tx: Tx, text: str) -> Call | None:
    if len(text) > 60 or not holds("digest_stale", text):
        return None
    words = strip(text, "digest_opening", "digest_closing")
    if is_a("digest_move", words) and (call := settle_folded(tx, "tomorrow")):
        return call.with_intent("reminder.move")
    call = settle_folded(tx, "drop") if is_a("digest_drop", words) else None
    return call.with_intent("reminder.cancel") if call else None


@feature.command("digest", "attention.digest_help")
def digest_command(tx: Tx, words: str) -> Call:
    return (
        Call.of(set_digest_time, at=words).with_intent("digest")
        if words
        else Call.of(send_digest).with_intent("digest")
    )


@feature.command("quiet", "attention.quiet_help")
def quiet_command(tx: Tx, words: str) -> Call:
    return (
        Call.of(set_quiet_hours, hours=words).with_intent("quiet")
        if words
        else Call.of(show_quiet_hours).with_intent("quiet")
    )


def _at_night(words: str) -> time | None:
    """Parse the start of quiet hours: "after 11" is 23:00. Returns None for a daytime hour."""
    start = when.clock_time(words)
    if start and 7 <= start.hour <= 12 and locale.hear("attention.by_day", words) is None:
        start = start.replace(hour=(start.hour + 12) % 24)
    return start if start and not 3 <= start.hour < 18 else None


def hear_hours(tx: Tx, text: str) -> Call | None:
    if locale.hear("attention.quiet_off", text) is not None:
        return quiet_command(tx, "off")
    heard = locale.hear("attention.quiet", text)
    if heard is not None and (not heard or when.clock_range(heard["hours"])):
        return quiet_command(tx, heard.get("hours", ""))
    if (heard := locale.hear("attention.quiet_after", text)) and (start := _at_night(heard["start"])):
        rhythm = hours_of(tx)
        end = rhythm.quiet_until if rhythm.quiet_from != rhythm.quiet_until else AttentionHours().quiet_until
        return quiet_command(tx, f"{start:%H:%M}-{end:%H:%M}")
    if locale.hear("attention.no_weekend_digest", text) is not None:
        return digest_command(tx, "weekdays")
    heard = locale.hear("attention.digest_time", text)
    return digest_command(tx, heard["at"]) if heard and digest_plan(tx, heard["at"]) else None


@feature.command("focus", "attention.focus_help")
def focus_command(tx: Tx, words: str) -> Call:
    return Call.of(set_focus, until=words).with_intent("focus") if words else Call.of(show_focus).with_intent("focus")


def _repeating_focus(tx: Tx, text: str) -> Call | None:
    if len(text) > 120 or not holds("focus_word", text):
        return None
    if is_a("focus_repeat_off", text):
        return focus_command(tx, "repeat off")
    words = strip(remove("focus_word", text), "focus_edge", "focus_edge")
    repeat = read_repeat(tx, words)
    # Every night is quiet hours.
    return focus_command(tx, words) if repeat and not (repeat.days == EVERY_DAY and repeat.start > repeat.end) else None


def hear_focus(tx: Tx, text: str) -> Call | None:
    if call := _repeating_focus(tx, text):
        return call
    if locale.hear("attention.focus_cue", text) is None or locale.hear("attention.quiet_after", text) is not None:
        return None
    if locale.hear("attention.focus_off", text) is not None:
        return focus_command(tx, "off")
    for heard in locale.hear_all("attention.focus", text):
        words = heard.get("until", "")
        # A range through the night means quiet hours, which another phrase handles. A daytime range is focus.
        hours = when.clock_range(words) if words else None
        nightly = hours is not None and (hours[0] > hours[1] or hours[0].hour < 5)
        if not words or (not nightly and focus_period(tx, words)):
            return focus_command(tx, words)
    return None


def hear_how_long(tx: Tx, text: str) -> Call | None:
    asked = len(text) < 40 and tx.asked(tool_name(set_focus)) is not None
    return focus_command(tx, text) if asked and (focus_period(tx, text) or read_repeat(tx, text)) else None


def hear_day_setting(tx: Tx, text: str) -> Call | None:
    return setting("attention.day_setting", text) if len(text) < 80 else None


@feature.command("stats", "attention.stats_help")
def stats_command(tx: Tx, words: str) -> Call:
    return Call.of(show_stats).with_intent("stats")


def hear_stats(tx: Tx, text: str) -> Call | None:
    return stats_command(tx, "") if locale.hear("attention.stats", text) is not None else None
