"""`/focus`: a stretch in which only reminders for a set time come through."""

from datetime import UTC, datetime, timedelta

from core import locale, when
from core.attention.delivery import replan
from core.attention.notices import rhythm_of
from core.attention.policy import schedule_of
from core.tools import Call, Choice, Effect, Feature, Problem, Reply, Result, Tx

feature = Feature()

_LONGEST = timedelta(days=14)
_OFFERED = ("25m", "60m", "90m")


def _end_of(tx: Tx, words: str) -> datetime | None:
    length = when.duration(f"{words} minutes" if words.isdecimal() else words)
    return tx.frame.now.astimezone(UTC) + length if length else when.read(words, tx.frame).start


def _status(tx: Tx, until: datetime) -> Reply:
    shown = tx.clock(until) if until.astimezone(tx.zone).date() == tx.now.date() else tx.moment(until)
    end = Choice(tx.t("attention.focus_end"), "undo", Call("set_focus", {"until": "off"}))
    return Reply(tx.t("attention.focus_on", until=shown), [[end]])


@feature.tool(Effect.READ)
def show_focus(tx: Tx) -> Result:
    day = schedule_of(tx)
    if day.in_focus(tx.now) and day.rhythm.focus_until:
        return Result(_status(tx, day.rhythm.focus_until))
    offers = [
        Choice(tx.span(when.duration(each) or timedelta()), "focus", Call("set_focus", {"until": each}))
        for each in _OFFERED
    ]
    return Result(Reply(tx.t("attention.focus_how_long"), [offers], asks=Call("set_focus")))


@feature.tool(Effect.REVERSIBLE, topic="settings")
def set_focus(tx: Tx, until: str) -> Result:
    """Hold notices for a while: "90m", "until 3pm" or "off"."""
    rhythm, now, focused = rhythm_of(tx), tx.runtime.clock.now(), schedule_of(tx).in_focus(tx.now)
    if locale.hear("attention.off", until) is not None:
        rhythm.focus_from = rhythm.focus_until = None
        reply = Reply(tx.t("attention.focus_ended" if focused else "attention.focus_none"))
    else:
        end = _end_of(tx, until)
        if end is None or not now < end <= now + _LONGEST:
            raise Problem(tx.t("attention.focus_unread", words=until))
        rhythm.focus_from, rhythm.focus_until = rhythm.focus_from if focused else now, end.astimezone(UTC)
        reply = _status(tx, end)
    tx.db.add(rhythm)
    replan(tx)
    return Result(reply)


@feature.command("focus", "attention.focus_help")
def focus_command(tx: Tx, words: str) -> Call:
    return Call("set_focus", {"until": words}, "focus") if words else Call("show_focus", intent="focus")


@feature.phrase(29)
def hear_focus(tx: Tx, text: str) -> Call | None:
    if locale.hear("attention.focus_cue", text) is None:
        return None
    if locale.hear("attention.focus_off", text) is not None:
        return focus_command(tx, "off")
    for heard in locale.hear_all("attention.focus", text):
        words = heard.get("until", "")
        if not words or (not when.clock_range(words) and _end_of(tx, words)):
            return focus_command(tx, words)
    return None


@feature.phrase(90)
def hear_how_long(tx: Tx, text: str) -> Call | None:
    asked = len(text) < 40 and tx.asked("set_focus") is not None
    return focus_command(tx, text) if asked and _end_of(tx, text) else None
