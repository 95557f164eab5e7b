"""What a person's words for the day mean: the hours of its parts, and whose holidays they keep."""

from datetime import time

from core import locale, when
from core.tools import Call, Choice, Effect, Feature, Problem, Reply, Result, Tx

feature = Feature()

_AFTER_NOON = ("afternoon", "end_of_day", "evening", "night", "bedtime")


def _named(table: str, words: str) -> str | None:
    tables = (locale.load(language, "attention")[table] for language in locale.LANGUAGES)
    return next((key for each in tables for key, names in each.items() if words.lower() in names.split("|")), None)


@feature.tool(Effect.READ)
def show_day_parts(tx: Tx) -> Result:
    hours = {**when.DAY_PARTS, **tx.person.day_parts}
    lines = [f"{_part_name(tx, part)} {tx.clock(time.fromisoformat(clock))}" for part, clock in hours.items()]
    region = when.region_of(tx.frame) or tx.t("attention.region_none")
    return Result(Reply(tx.t("attention.day_parts", parts="\n".join(lines), region=region)))


def _part_name(tx: Tx, part: str) -> str:
    return str(locale.load(tx.language, "attention")["parts"][part].split("|")[0])


@feature.tool(Effect.REVERSIBLE)
def set_day_part(tx: Tx, part: str, at: time) -> Result:
    before = tx.person.day_parts.get(part, when.DAY_PARTS[part])
    tx.person.day_parts = tx.person.day_parts | {part: f"{at:%H:%M}"}
    undo = Choice(tx.t("common.undo"), "undo", Call("set_day_part", {"part": part, "at": before}))
    return Result(Reply(tx.t("attention.part_set", part=_part_name(tx, part), time=tx.clock(at)), [[undo]]))


@feature.tool(Effect.REVERSIBLE)
def set_region(tx: Tx, region: str) -> Result:
    if region and not when.has_holidays(region):
        raise Problem(tx.t("attention.region_unknown", region=region))
    undo = Choice(tx.t("common.undo"), "undo", Call("set_region", {"region": tx.person.region}))
    tx.person.region = region
    shown = when.region_of(tx.frame) or tx.t("attention.region_none")
    return Result(Reply(tx.t("attention.region_set", region=shown), [[undo]]))


def _setting(key: str, text: str) -> Call | None:
    for heard in locale.hear_all(key, text):
        if place := heard.get("region"):
            return Call("set_region", {"region": _named("regions", place) or place.upper()}, "settings")
        if not heard:
            return Call("show_day_parts", intent="settings")
        if (part := _named("parts", heard["part"])) and (at := when.clock_time(heard["at"])):
            # An evening "at 7" is 19:00.
            at = at.replace(hour=at.hour + 12) if part in _AFTER_NOON and 1 <= at.hour < 12 else at
            return Call("set_day_part", {"part": part, "at": f"{at:%H:%M}"}, "settings")
    return None


def day_setting(words: str) -> Call | None:
    """What follows `/settings`, where it is a part of the day or a region."""
    return _setting("attention.day_setting_word", words)


def hear_day_setting(tx: Tx, text: str) -> Call | None:
    return _setting("attention.day_setting", text) if len(text) < 80 else None
