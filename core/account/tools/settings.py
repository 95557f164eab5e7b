"""`/start`, `/help`, `/settings` and `/timezone`."""

from datetime import time
from typing import Annotated, Any, Literal

from pydantic import AfterValidator

from core import attention, locale, when
from core.attention.outlook import set_outlook
from core.attention.tools.hours import set_quiet_hours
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
_TWELVE_HOURS = {"US", "CA", "AU", "NZ", "IN", "PH", "PK", "BD", "MY", "EG", "SA", "PR"}
_QUIET_HOURS = ((time(22), time(8)), (time(23), time(7)), (time(21), time(6)))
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
def show_help(tx: Tx, group: str = "") -> Result:
    """A few examples, or the commands of one group. Buttons lead to the other groups."""
    commands = {command.name: command.help[tx.language] for command in tx.runtime.registry.menu()}
    grouped = {name for names in _GROUPS.values() for name in names}
    groups = _GROUPS | {"other": tuple(name for name in commands if name not in grouped)}
    if group in groups:
        shown = (f"{tx.account.command_prefix}{name} – {commands[name]}" for name in groups[group] if name in commands)
        text = "\n".join([tx.t(f"account.help_{group}"), *shown])
    else:
        text = tx.t("account.help")
    others = [
        Choice(tx.t(f"account.help_{name}"), "help", Call.of(show_help, group=name)) for name in groups if name != group
    ]
    return Result(Reply(text, attention.rows_of(others, 2)))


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
    return Result(Reply(text, [rows[0], rows[1] + rows[2], *_switches(tx)]))


def _switches(tx: Tx) -> list[list[Choice]]:
    rhythm = attention.hours_of(tx)
    calls = {
        "evening_look": Call.of(set_outlook, weekly=False, on=not rhythm.evening_look),
        "weekly_review": Call.of(set_outlook, weekly=True, on=not rhythm.weekly_review),
        "event_files": Call.of(set_event_files, on=not tx.person.event_files),
    }
    return [
        [
            Choice(
                tx.t("account.turn_on" if call.args["on"] else "account.turn_off", name=tx.t(f"account.{name}")),
                "setting",
                call,
            )
        ]
        for name, call in calls.items()
    ]


@feature.tool(Effect.REVERSIBLE)
def set_event_files(tx: Tx, on: bool) -> Result:
    undo = Choice(tx.t("common.undo"), "undo", Call.of(set_event_files, on=tx.person.event_files))
    tx.person.event_files = on
    return Result(Reply(tx.t("account.event_files_on" if on else "account.event_files_off"), [[undo]]))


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
def set_timezone(tx: Tx, place: str, *, away: bool = False) -> Result:
    """Set the user's time zone, from a city or an IANA name."""
    name = place if place == tx.zone.key else when.zone_named(place)
    if name is None:
        raise Problem(tx.t("account.zone_unknown", place=place))
    old, person = tx.zone, tx.person
    home = not (person.timezone_confirmed or away)
    if not home and name != old.key:
        # Abroad, "3/4" still means what it meant at home.
        person.date_order = when.date_order_of(tx.frame)
    person.timezone, person.timezone_confirmed = name, True
    if home and when.region_of(tx.frame) in _TWELVE_HOURS and tx.language == "en":
        person.clock24 = False
    undo = []
    if name != old.key:
        tx.emit(ZoneChanged(old))
        undo = [Choice(tx.t("common.undo"), "undo", Call.of(set_timezone, place=old.key))]
    text = tx.t("account.zone_set", zone=name, moment=tx.moment(tx.now))
    if home:
        return Result(Reply(f"{text}\n{tx.t('account.quiet_question')}", [*_quiet_choices(tx), undo]))
    return Result(Reply(text, [undo]))


def _quiet_choices(tx: Tx) -> list[list[Choice]]:
    hours = {f"{tx.clock(start)}–{tx.clock(end)}": f"{start:%H:%M}-{end:%H:%M}" for start, end in _QUIET_HOURS}
    hours[tx.t("account.no_quiet")] = "off"
    choices = [Choice(label, "quiet", Call.of(set_quiet_hours, hours=each)) for label, each in hours.items()]
    return [choices[:2], choices[2:]]


@feature.tool(Effect.READ)
def offer_timezone(tx: Tx, zone: str) -> Result:
    change = Call.of(set_timezone, place=zone, away=True)
    text = tx.t("account.zone_offer", old=tx.zone.key, zone=zone)
    return Result(Reply(text, [[Choice(tx.t("account.zone_change"), "timezone", change)]], asks=change))
