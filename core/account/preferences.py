"""`/settings` and `/timezone`."""

from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from pydantic import AfterValidator

from core import locale, when
from core.attention import day_setting
from core.tools import Call, Choice, Effect, Feature, Problem, Reply, Result, Tx
from core.tools.events import ZoneChanged

feature = Feature()


def _known_language(value: str) -> str:
    if value not in ("auto", *locale.LANGUAGES):
        raise ValueError(f"one of auto, {', '.join(locale.LANGUAGES)}")
    return value


_SPOKEN: dict[str, dict[str, Any]] = {
    "language_auto": {"language": "auto"},
    "language_en": {"language": "en"},
    "language_zh": {"language": "zh"},
    "order_dmy": {"date_order": "dmy"},
    "order_mdy": {"date_order": "mdy"},
    "clock_24": {"clock24": True},
    "clock_12": {"clock24": False},
}


@feature.tool(Effect.REVERSIBLE, topic="settings")
def change_settings(
    tx: Tx,
    language: Annotated[str, AfterValidator(_known_language)] | None = None,
    date_order: Literal["dmy", "mdy"] | None = None,
    clock24: bool | None = None,
) -> Result:
    """Show or change the reply language (auto, en, zh), date order and 24-hour clock."""
    person = tx.person
    if language:
        person.language = "" if language == "auto" else language
    person.date_order = date_order or person.date_order
    person.clock24 = person.clock24 if clock24 is None else clock24
    current = (
        f"language_{person.language or 'auto'}",
        f"order_{when.date_order_of(tx.frame)}",
        f"clock_{24 if person.clock24 else 12}",
    )
    rows = [
        [
            Choice(tx.t(f"account.{name}"), "setting", Call("change_settings", args))
            for name, args in _SPOKEN.items()
            if name != chosen and name.split("_")[0] == chosen.split("_")[0]
        ]
        for chosen in current
    ]
    language_name, order, clock = (tx.t(f"account.{name}") for name in current)
    text = tx.t("account.settings", language=language_name, order=order, clock=clock, zone=tx.zone.key)
    return Result(Reply(text, [rows[0], rows[1] + rows[2]]))


@feature.command("settings", "account.settings_help")
def settings_command(tx: Tx, words: str) -> Call:
    for name, args in _SPOKEN.items():
        if locale.hear(f"account.{name}_word", words) is not None:
            return Call("change_settings", args, "settings")
    if call := day_setting(words):
        return call
    if words:
        raise Problem(tx.t("account.settings_usage"))
    return Call("change_settings", intent="settings")


def hear_settings(tx: Tx, text: str) -> Call | None:
    for name, args in [("settings", {}), *_SPOKEN.items()]:
        if locale.hear(f"account.{name}", text) is not None:
            return Call("change_settings", args, "settings")
    return None


def zone_question(tx: Tx) -> Reply:
    choices = [
        Choice(tx.t("account.zone_right"), "timezone", Call("set_timezone", {"place": tx.zone.key})),
        Choice(tx.t("account.zone_change"), "timezone_change", Call("ask_timezone")),
    ]
    text = tx.t("account.zone_question", zone=tx.zone.key, time=tx.clock(tx.now))
    return Reply(text, [choices], asks=Call("set_timezone", {"place": tx.zone.key}))


@feature.tool(Effect.READ)
def show_timezone(tx: Tx) -> Result:
    return Result(zone_question(tx))


@feature.tool(Effect.READ)
def ask_timezone(tx: Tx) -> Result:
    return Result(Reply(tx.t("account.zone_ask"), asks=Call("set_timezone")))


@feature.tool(Effect.REVERSIBLE, topic="settings")
def set_timezone(tx: Tx, place: str) -> Result:
    """Set the user's time zone, from a city or an IANA name."""
    name = place if place == tx.zone.key else when.zone_named(place)
    if name is None:
        raise Problem(tx.t("account.zone_unknown", place=place))
    old = tx.zone
    tx.person.timezone, tx.person.timezone_confirmed = name, True
    undo = []
    if name != old.key:
        tx.emit(ZoneChanged(old))
        undo = [Choice(tx.t("common.undo"), "undo", Call("set_timezone", {"place": old.key}))]
    return Result(Reply(tx.t("account.zone_set", zone=name, moment=tx.moment(tx.now)), [undo]))


@feature.command("timezone", "account.timezone_help")
def timezone_command(tx: Tx, words: str) -> Call:
    return Call("set_timezone", {"place": words}, "timezone") if words else Call("show_timezone", intent="timezone")


@feature.tool(Effect.READ)
def offer_timezone(tx: Tx, zone: str) -> Result:
    change = Call("set_timezone", {"place": zone})
    text = tx.t("account.zone_offer", old=tx.zone.key, zone=zone)
    return Result(Reply(text, [[Choice(tx.t("account.zone_change"), "timezone", change)]], asks=change))


def hear_travel(tx: Tx, text: str) -> Call | None:
    heard = locale.hear("account.travelled", text) if len(text) <= 60 else None
    zone = when.zone_named(heard["place"]) if heard else None
    if zone and tx.now.astimezone(ZoneInfo(zone)).utcoffset() != tx.now.utcoffset():
        return Call("offer_timezone", {"zone": zone}, "timezone")
    return None


def hear_timezone(tx: Tx, text: str) -> Call | None:
    if (heard := locale.hear("account.timezone", text)) is not None:
        return timezone_command(tx, heard.get("place", ""))
    if len(text) > 60 or (asked := tx.asked("set_timezone")) is None:
        return None
    if asked and locale.hear("gate.yes", text) is not None:
        return timezone_command(tx, asked["place"])
    if asked and locale.hear("gate.no", text) is not None:
        return Call("ask_timezone", intent="timezone")
    place = (locale.hear("account.place", text) or {}).get("place", "")
    return timezone_command(tx, place) if when.zone_named(place) else None
