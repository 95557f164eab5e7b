"""Focus that comes back on the same days and hours each week."""

from datetime import time, timedelta

from pydantic import BaseModel, Field

from core import when
from core.attention.delivery import replan
from core.attention.models import EVERY_DAY, AttentionHours, hours_of
from core.attention.policy import Schedule
from core.tools import Call, Choice, Effect, Feature, Problem, Reply, Result, Tx
from core.understanding import holds, join, strip, words_of
from core.when.rules import Rule

feature = Feature()

_MOST = 14


class FocusRepeat(BaseModel):
    days: str = Field(pattern="^[0-6]{1,7}$")
    start: time
    end: time


def read_repeat(tx: Tx, words: str) -> FocusRepeat | None:
    """Days and a range of hours in either order, as in "weekdays 9-11" and "from 2 to 4 every Friday"."""
    text = words_of(words)
    for cut in range(1, min(len(text), 30)):
        head, tail = text.slice(0, cut), text.slice(cut)
        for days, hours in ((head, tail), (tail, head)):
            span = when.clock_range(strip(hours, "day_list_edge"))
            weekdays = _weekdays(tx, strip(days, back="day_list_edge")) if span and span[0] != span[1] else ()
            if span and weekdays:
                return FocusRepeat(days="".join(map(str, weekdays)), start=span[0], end=span[1])
    return None


def _weekdays(tx: Tx, words: str) -> tuple[int, ...]:
    reading = when.read(words, tx.frame)
    if not reading.rule and holds("working_days", words):
        reading = when.read(join("每", words), tx.frame)
    return when.weekdays_of(reading.rule) if reading.rule and not reading.has_time else ()


def described(tx: Tx, rhythm: AttentionHours) -> list[str]:
    lines = []
    for each in map(FocusRepeat.model_validate, rhythm.focus_repeats):
        weekdays = () if each.days == EVERY_DAY else tuple(map(int, each.days))
        rule = Rule(tx.now.replace(tzinfo=None), "WEEKLY" if weekdays else "DAILY", has_time=False, weekdays=weekdays)
        days = when.describe(str(rule), tx.language, tx.person.clock24)
        lines.append(tx.t("alerts.focus_repeat", days=days, start=tx.clock(each.start), end=tx.clock(each.end)))
    return lines


def stop_button(tx: Tx) -> Choice:
    return Choice(tx.t("alerts.focus_stop_repeat"), "cancel", Call.of(set_focus_repeats, repeats=[]))


def add_repeat(tx: Tx, new: FocusRepeat) -> Result:
    """It replaces those that it overlaps."""

    def overlaps(old: FocusRepeat) -> bool:
        return bool(set(old.days) & set(new.days)) and (old == new or (old.start < new.end and new.start < old.end))

    kept = [each for each in map(FocusRepeat.model_validate, hours_of(tx).focus_repeats) if not overlaps(each)]
    return set_focus_repeats(tx, [*kept, new][-_MOST:])


def check_for_a_gap(tx: Tx, rhythm: AttentionHours) -> None:
    # From beyond the longest single stretch.
    start = tx.now + timedelta(days=15)
    if rhythm.focus_repeats and Schedule(tx.zone, rhythm).end_of_hold(start) - start > timedelta(days=7):
        raise Problem(tx.t("alerts.focus_no_gap"))


@feature.tool(Effect.REVERSIBLE)
def set_focus_repeats(tx: Tx, repeats: list[FocusRepeat]) -> Result:
    rhythm = hours_of(tx)
    undo = Choice(tx.t("common.undo"), "undo", Call.unchecked(set_focus_repeats, repeats=rhythm.focus_repeats))
    rhythm.focus_repeats, rhythm.focus_paused_until = [each.model_dump(mode="json") for each in repeats], None
    check_for_a_gap(tx, rhythm)
    tx.db.add(rhythm)
    replan(tx)
    lines = [*described(tx, rhythm), tx.t("alerts.focus_repeat_note" if repeats else "alerts.focus_repeat_ended")]
    return Result(Reply("\n".join(lines), [[undo]]))
