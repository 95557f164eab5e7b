"""`/start`, `/help`, `/settings` and `/timezone`."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator

from core import locale, when
from core.messages import LOCAL
from core.people.identity import TERMINAL_USER
from core.tools import Call, Choice, Effect, Feature, Problem, Reply, Result, Tx
from core.tools.events import ZoneChanged

feature = Feature()

_GROUPS = {
    "reminders": ("remind", "reminders", "todo", "today", "agenda"),
    "attention": ("digest", "quiet", "focus", "watch", "stats"),
    "memory": ("remember", "memories", "forget", "why", "review", "project", "new"),
    "library": ("save", "find", "compare", "draft"),
    "tasks": ("tasks", "continue", "stop", "routines"),
}
"""Any other command is listed last, with the settings."""
SPOKEN: dict[str, dict[str, Any]] = {
    "language_auto": {"language": "auto"},
    "language_en": {"language": "en"},
    "language_zh": {"language": "zh"},
    "order_dmy": {"date_order": "dmy"},
    "order_mdy": {"date_order": "mdy"},
    "clock_24": {"clock24": True},
    "clock_12": {"clock24": False},
}


@feature.tool(Effect.READ)
def greet(tx: Tx) -> Result:
    greeting = Reply(tx.t("account.greeting"))
    scripted = tx.account.channel == LOCAL and tx.account.user != TERMINAL_USER
    if tx.person.timezone_confirmed or scripted:
        return Result(greeting)
    tx.say(greeting)
    return Result(zone_question(tx))


@feature.tool(Effect.READ)
def show_help(tx: Tx) -> Result:
    left = {command.name: command.help[tx.language] for command in tx.runtime.registry.menu()}
    lines = []
    for group, names in (_GROUPS | {"other": tuple(left)}).items():
        if shown := [f"{tx.account.command_prefix}{name} – {left.pop(name)}" for name in names if name in left]:
            lines += ["", tx.t(f"account.help_{group}"), *shown]
    closing = tx.t("account.help_with_model" if tx.runtime.model else "account.help_without_model")
    return Result(Reply("\n".join([tx.t("account.help"), *lines, "", closing])))


@feature.tool(Effect.READ)
def acknowledge(tx: Tx, kind: str) -> Result:
    return Result(Reply(tx.t(f"account.{kind}")))


@feature.tool(Effect.READ)
def tell_time(tx: Tx) -> Result:
    return Result(Reply(tx.t("account.now", moment=tx.moment(tx.now), zone=tx.zone.key)))


def _known_language(value: str) -> str:
    if value not in ("auto", *locale.LANGUAGES):
        raise ValueError(f"one of auto, {', '.join(locale.LANGUAGES)}")
    return value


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
            Choice(tx.t(f"account.{name}"), "setting", Call.of(change_settings, **args))
            for name, args in SPOKEN.items()
            if name != chosen and name.split("_")[0] == chosen.split("_")[0]
        ]
        for chosen in current
    ]
    language_name, order, clock = (tx.t(f"account.{name}") for name in current)
    text = tx.t("account.settings", language=language_name, order=order, clock=clock, zone=tx.zone.key)
    return Result(Reply(text, [rows[0], rows[1] + rows[2]]))


def zone_question(tx: Tx) -> Reply:
    choices = [
        Choice(tx.t("account.zone_right"), "timezone", Call.of(set_timezone, place=tx.zone.key)),
        Choice(tx.t("account.zone_change"), "timezone_change", Call.of(ask_timezone)),
    ]
    text = tx.t("account.zone_question", zone=tx.zone.key, time=tx.clock(tx.now))
    return Reply(text, [choices], asks=Call.of(set_timezone, place=tx.zone.key))


@feature.tool(Effect.READ)
def show_timezone(tx: Tx) -> Result:
    return Result(zone_question(tx))


@feature.tool(Effect.READ)
def ask_timezone(tx: Tx) -> Result:
    return Result(Reply(tx.t("account.zone_ask"), asks=Call.unchecked(set_timezone)))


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
        undo = [Choice(tx.t("common.undo"), "undo", Call.of(set_timezone, place=old.key))]
    return Result(Reply(tx.t("account.zone_set", zone=name, moment=tx.moment(tx.now)), [undo]))


@feature.tool(Effect.READ)
def offer_timezone(tx: Tx, zone: str) -> Result:
    change = Call.of(set_timezone, place=zone)
    text = tx.t("account.zone_offer", old=tx.zone.key, zone=zone)
    return Result(Reply(text, [[Choice(tx.t("account.zone_change"), "timezone", change)]], asks=change))
