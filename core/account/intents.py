"""Reads a wish for the other clock, and news of a journey, however they are worded."""

from zoneinfo import ZoneInfo

from core import when
from core.account.tools import settings
from core.tools import Call, Feature, Tx
from core.understanding import Clause, Reading, find, holds, strip, words_of

feature = Feature()

_LONGEST_PLACE = 5


def _wants_24_hours(raw: str) -> bool | None:
    """By the first clock that is named: "am pm, not military time", "stop using 24 hour time"."""
    text = words_of(raw)
    named = [(start, hours == 24) for hours in (12, 24) for start, _ in find(f"clock_{hours}", text)]
    numbers = ((start, text.with_numbers[start]) for start, _ in find("clock_hours", text))
    named += [(start, number == "24") for start, number in numbers if number in ("12", "24")]
    if not named:
        return None
    start, is_24 = min(named)
    return is_24 != holds("giving_up", text.slice(0, start))


def _zone_in(raw: str) -> str | None:
    text = words_of(raw)
    for _, start in find("place_opening", text):
        for end in range(min(start + _LONGEST_PLACE, len(text)), start, -1):
            place = strip(text.slice(start, end), back="place_closing")
            if len(place) > (3 if place.isascii() else 1) and (zone := when.zone_named(place)):
                return zone
    return None


@feature.intent("topic.settings")
def read_setting(tx: Tx, clause: Clause) -> Reading | None:
    if (clock24 := _wants_24_hours(clause.text)) is not None:
        return Reading(Call.of(settings.change_settings, clock24=clock24).with_intent("settings"), evidence=0.3)
    zone = _zone_in(clause.text)
    if zone and tx.now.astimezone(ZoneInfo(zone)).utcoffset() != tx.now.utcoffset():
        return Reading(Call.of(settings.offer_timezone, zone=zone).with_intent("timezone"), evidence=0.2)
    return None
