"""`/focus`: a stretch in which only reminders for a set time come through."""

from datetime import UTC, datetime, timedelta

from core import locale, when
from core.attention.delivery import replan
from core.attention.notices import rhythm_of
from core.attention.policy import schedule_of
from core.tools import Call, Choice, Effect, Feature, Problem, Reply, Result, Tx

feature = Feature()

_DAY = timedelta(days=1)
LONGEST = 14 * _DAY
_OFFERED = ("25m", "60m", "90m")


def _between(tx: Tx, words: str) -> tuple[datetime, datetime] | None:
    """A day or a part of one, two times of day, or both: "tomorrow from 2 to 4"."""
    day = when.period(words, tx.frame, ahead=True)
    if day and not day.rest:
        return day.start, day.end
    hours = when.clock_range(words)
    named = day if hours is None else None
    hours = when.clock_range(named.rest) if named else hours
    if hours is None:
        return None
    start, end = (datetime.combine((named.start if named else tx.now).date(), each, tx.zone) for each in hours)
    end += _DAY if end <= start else timedelta()
    return (start + _DAY, end + _DAY) if end <= tx.now and not named else (start, end)


def _stretch(tx: Tx, words: str) -> tuple[datetime, datetime] | None:
    now = tx.frame.now.astimezone(UTC)
    if length := when.duration(f"{words} minutes" if words.isdecimal() else words):
        return now, now + length
    until = locale.hear("attention.until", words)
    reading = when.read(until["end"] if until else words, tx.frame)
    if reading.rule or locale.hear("attention.repeating", words) is not None:
        return None
    if until is None and (between := _between(tx, words)):
        return max(now, between[0]), between[1]
    return (now, reading.start) if reading.start else None


def _status(tx: Tx, start: datetime, until: datetime) -> Reply:
    def shown(moment: datetime, known: datetime) -> str:
        same_day = moment.astimezone(tx.zone).date() == known.astimezone(tx.zone).date()
        return tx.clock(moment) if same_day else tx.moment(moment)

    if start > tx.runtime.clock.now():
        text = tx.t("attention.focus_later", start=shown(start, tx.now), until=shown(until, start))
    else:
        text = tx.t("attention.focus_on", until=shown(until, tx.now))
    return Reply(text, [[Choice(tx.t("attention.focus_end"), "undo", Call("set_focus", {"until": "off"}))]])


@feature.tool(Effect.READ)
def show_focus(tx: Tx) -> Result:
    rhythm = rhythm_of(tx)
    if rhythm.focus_from and rhythm.focus_until and rhythm.focus_until > tx.now:
        return Result(_status(tx, rhythm.focus_from, rhythm.focus_until))
    offers = [
        Choice(tx.span(when.duration(each) or timedelta()), "focus", Call("set_focus", {"until": each}))
        for each in _OFFERED
    ]
    return Result(Reply(tx.t("attention.focus_how_long"), [offers], asks=Call("set_focus")))


@feature.tool(Effect.REVERSIBLE, topic="settings")
def set_focus(tx: Tx, until: str) -> Result:
    """Hold notices for a while: "90m", "until 3pm", "tomorrow" or "off"."""
    rhythm, now, focused = rhythm_of(tx), tx.runtime.clock.now(), schedule_of(tx).in_focus(tx.now)
    if locale.hear("attention.off", until) is not None:
        planned = rhythm.focus_until is not None and rhythm.focus_until > now
        rhythm.focus_from = rhythm.focus_until = None
        reply = Reply(tx.t("attention.focus_ended" if planned else "attention.focus_none"))
    else:
        start, end = _stretch(tx, until) or (now, now)
        if not now < end <= now + LONGEST:
            raise Problem(tx.t("attention.focus_unread", words=until))
        # The message's own time may be a little ahead of this machine's clock.
        start = now if start <= tx.frame.now else start
        if start > now or not focused:
            rhythm.focus_from = start.astimezone(UTC)
        rhythm.focus_until = end.astimezone(UTC)
        reply = _status(tx, start, end)
    tx.db.add(rhythm)
    replan(tx)
    return Result(reply)


@feature.command("focus", "attention.focus_help")
def focus_command(tx: Tx, words: str) -> Call:
    return Call("set_focus", {"until": words}, "focus") if words else Call("show_focus", intent="focus")


def hear_focus(tx: Tx, text: str) -> Call | None:
    if locale.hear("attention.focus_cue", text) is None or locale.hear("attention.quiet_after", text) is not None:
        return None
    if locale.hear("attention.focus_off", text) is not None:
        return focus_command(tx, "off")
    for heard in locale.hear_all("attention.focus", text):
        words = heard.get("until", "")
        # Hours that run through the night are the person's quiet hours. Those of the day are meant once.
        hours = when.clock_range(words) if words else None
        nightly = hours is not None and (hours[0] > hours[1] or hours[0].hour < 5)
        if not words or (not nightly and _stretch(tx, words)):
            return focus_command(tx, words)
    return None


def hear_how_long(tx: Tx, text: str) -> Call | None:
    asked = len(text) < 40 and tx.asked("set_focus") is not None
    return focus_command(tx, text) if asked and _stretch(tx, text) else None
