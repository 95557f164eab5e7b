"""The commands and phrases of the account: from a message to a call, without a model."""

from zoneinfo import ZoneInfo

from sqlmodel import select

from core import locale, when
from core.account.export import send_export
from core.account.tools import settings
from core.account.tools.erase import erase_everything, removal, show_people
from core.account.tools.link import invite, offer_link, require_owner, try_link
from core.attention import day_setting
from core.attention.outlook import set_outlook
from core.people import Person, pairing
from core.people.identity import find_person
from core.people.pairing import Invitation
from core.tools import Call, Feature, Problem, Tx, tool_name
from core.understanding import holds, is_a

feature = Feature()


@feature.command("start", "account.start_help")
def start_command(tx: Tx, words: str) -> Call:
    return Call.of(settings.greet).with_intent("start")


@feature.command("help", "account.help_help")
def help_command(tx: Tx, words: str) -> Call:
    return Call.of(settings.show_help).with_intent("help")


def hear_help(tx: Tx, text: str) -> Call | None:
    if locale.hear("account.now", text) is not None:
        return Call.of(settings.tell_time).with_intent("time")
    return help_command(tx, "") if locale.hear("account.help", text) is not None else None


def hear_courtesy(tx: Tx, text: str) -> Call | None:
    kind = next((kind for kind in ("hello", "thanks", "who") if locale.hear(f"account.{kind}", text) is not None), None)
    return Call.of(settings.acknowledge, kind=kind) if kind else None


def _switch(text: str) -> Call | None:
    if len(text) > 80 or not holds("switch_name", text):
        return None
    on = not is_a("switch_off", text)
    if on and not is_a("switch_on", text):
        return None
    if holds("switch_event_files", text):
        return Call.of(settings.set_event_files, on=on).with_intent("settings")
    return Call.of(set_outlook, weekly=holds("switch_weekly", text), on=on).with_intent("settings")


@feature.command("settings", "account.settings_help")
def settings_command(tx: Tx, words: str) -> Call:
    for name, args in settings.SPOKEN.items():
        if locale.hear(f"account.{name}_word", words) is not None:
            return Call.of(settings.change_settings, **args).with_intent("settings")
    if call := _switch(words) or day_setting(words):
        return call
    if words:
        raise Problem(tx.t("account.settings_usage"))
    return Call.of(settings.change_settings).with_intent("settings")


def hear_settings(tx: Tx, text: str) -> Call | None:
    if call := _switch(text):
        return call
    for name, args in [("settings", {}), *settings.SPOKEN.items()]:
        if locale.hear(f"account.{name}", text) is not None:
            return Call.of(settings.change_settings, **args).with_intent("settings")
    return None


@feature.command("timezone", "account.timezone_help")
def timezone_command(tx: Tx, words: str) -> Call:
    return (
        Call.of(settings.set_timezone, place=words).with_intent("timezone")
        if words
        else Call.of(settings.show_timezone).with_intent("timezone")
    )


def hear_travel(tx: Tx, text: str) -> Call | None:
    heard = locale.hear("account.travelled", text) if len(text) <= 60 else None
    zone = when.zone_named(heard["place"]) if heard else None
    if zone and tx.now.astimezone(ZoneInfo(zone)).utcoffset() != tx.now.utcoffset():
        return Call.of(settings.offer_timezone, zone=zone).with_intent("timezone")
    return None


def hear_timezone(tx: Tx, text: str) -> Call | None:
    if (heard := locale.hear("account.timezone", text)) is not None:
        return timezone_command(tx, heard.get("place", ""))
    if len(text) > 60 or (asked := tx.asked(tool_name(settings.set_timezone))) is None:
        return None
    if asked and locale.hear("gate.yes", text) is not None:
        return Call.of(settings.set_timezone, **asked).with_intent("timezone")
    if asked and locale.hear("gate.no", text) is not None:
        return Call.of(settings.ask_timezone).with_intent("timezone")
    place = (locale.hear("account.place", text) or {}).get("place", "")
    return timezone_command(tx, place) if when.zone_named(place) else None


@feature.command("export", "account.export_help")
def export_command(tx: Tx, words: str) -> Call:
    return Call.of(send_export).with_intent("export")


def hear_export(tx: Tx, text: str) -> Call | None:
    return export_command(tx, "") if locale.hear("account.export", text) is not None else None


@feature.command("invite", "people.invite_help")
def invite_command(tx: Tx, words: str) -> Call:
    return link_command(tx, words) if pairing.code_in(words) and "-" in words else Call.of(invite).with_intent("invite")


@feature.command("link", "people.link_help")
def link_command(tx: Tx, words: str) -> Call:
    if not words or locale.hear("people.channel", words) is not None:
        return Call.of(offer_link).with_intent("link")
    return Call.of(try_link, code=pairing.code_in(words)).with_intent("link")


def hear_codes(tx: Tx, text: str) -> Call | None:
    if (code := pairing.code_in(text)) and tx.db.get(Invitation, code) is not None:
        return link_command(tx, text)
    if locale.hear("people.invite", text) is not None:
        return invite_command(tx, "")
    heard = locale.hear("people.link", text)
    return None if heard is None else link_command(tx, heard.get("code", ""))


@feature.command("people", "people.people_help")
def people_command(tx: Tx, words: str) -> Call:
    if not words:
        return Call.of(show_people).with_intent("people")
    require_owner(tx)
    name = (locale.hear("people.remove_word", words) or {}).get("name", words)
    named = [each for each in tx.db.exec(select(Person)) if name.casefold() in _names(each)]
    person = find_person(tx.db, name) or (named[0] if len(named) == 1 else None)
    if person is None:
        raise Problem(tx.t("people.who", name=name))
    return removal(person)


def _names(person: Person) -> list[str]:
    return [person.name.casefold(), *person.name.casefold().split()[:1]]


@feature.command("erase", "people.erase_help")
def erase_command(tx: Tx, words: str) -> Call:
    if words and locale.hear("people.everything", words) is None:
        raise Problem(tx.t("people.erase_usage"))
    return Call.of(erase_everything).with_intent("erase")


def hear_leaving(tx: Tx, text: str) -> Call | None:
    if locale.hear("people.erase", text) is not None:
        return erase_command(tx, "")
    heard = locale.hear("people.people", text)
    return None if heard is None else people_command(tx, heard.get("name", ""))
