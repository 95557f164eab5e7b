"""Connecting a Google or Microsoft account by OAuth, for its mailbox and its calendars."""

import re
from datetime import UTC, datetime
from functools import partial
from importlib import import_module
from urllib.parse import urlsplit

from bot.connectors.kind import Found, Kind, Part, Question, Values
from bot.settings import Settings
from core.calendar.models import HOSTED
from core.connections.oauth import TokenRefused
from core.mail.models import MAIL
from core.mail.ports import ADDRESS
from core.ports import SetupError

_USES = ("mail", "calendar")
_SERVERS = {"google": ("imap.gmail.com", "smtp.gmail.com"), "microsoft": ("outlook.office365.com", "")}
_CLIENT_IDS = {
    "google": (r"[\w-]+\.apps\.googleusercontent\.com", "ends in .apps.googleusercontent.com"),
    "microsoft": (r"[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}", "is the app's Application (client) ID"),
}


def _validate(provider: str, values: Values) -> None:
    pattern, looks = _CLIENT_IDS[provider]
    if not re.fullmatch(pattern, values["client_id"]):
        raise SetupError(f"The client id {looks}. docs/accounts.md shows how to make one.")
    uses = set(re.split(r"[\s,]+", values["use"].lower()))
    if not uses <= set(_USES):
        raise SetupError("For use, give mail, calendar, or both with a comma between them.")
    values["use"] = ",".join(each for each in _USES if each in uses)
    if values["address"] and not re.fullmatch(ADDRESS, values["address"]):
        raise SetupError("The address must look like ann@example.com.")
    if values.get("flow", "device") not in ("device", "browser"):
        raise SetupError("For flow, give device or browser.")
    if not re.fullmatch(r"\w[\w.-]*", values.get("tenant", "common")):
        raise SetupError("For tenant, give common, consumers, or your organisation's directory id.")


async def _sign_in(provider: str, settings: Settings, values: Values) -> None:
    from adapters.threads import in_network_thread
    from bot.connectors.browser import browser

    _validate(provider, values)
    values |= {"provider": provider, "url": settings.google_url if provider == "google" else settings.microsoft_url}
    async with browser() as person:
        signed = await in_network_thread(import_module(f"adapters.oauth.{provider}").sign_in, values, person)
    values |= {"username": signed.username, "refresh_token": signed.refresh_token}


async def _with_token(values: Values, service: str) -> Values:
    from adapters import oauth

    return {"token": (await oauth.refresh(values, service)).access}


async def _mailbox(values: Values, shared: Values) -> Part:
    from adapters import mail

    # Tokens from a stand-in for the provider must not go to the real mail servers.
    imap, smtp = (usual and (urlsplit(values["url"]).hostname or usual) for usual in _SERVERS[values["provider"]])
    own = shared | {key: values[key] for key in ("username", "sender")}
    own |= {"address": values["address"] or values["username"]}
    own |= {"imap": values["imap"] or imap, "smtp": values["smtp"] or smtp}
    try:
        cursor = await mail.check(own | await _with_token(values, "imap"))
    except TokenRefused as refusal:
        raise SetupError(f"{refusal} To connect only the calendars, add --set use=calendar.") from None
    return Part(MAIL, own["address"], own, dict(cursor))


async def _calendars(values: Values, shared: Values) -> tuple[list[Part], list[str]]:
    """The chosen ones, which by default are the person's own, and the names of the others."""
    from adapters.calendar import hosted

    listed = await hosted.calendars(shared | await _with_token(values, "api"), datetime.now(UTC))
    wanted = {name.strip().casefold() for name in values["calendars"].split(",")} - {""}
    if wanted - {"all", *(each.name.casefold() for each in listed)}:
        raise SetupError(f"For calendars, give all, or some of: {', '.join(each.name for each in listed)}.")
    address, parts, others = values["address"] or values["username"], dict[str, Part](), []
    for each in sorted(listed, key=lambda each: not each.primary):
        if not (wanted & {"all", each.name.casefold()} if wanted else each.primary or each.own):
            others.append(each.name)
            continue
        name = address if each.primary else f"{' '.join(each.name.split())[:60]} ({address})"
        name += f" {len(parts) + 1}" * (name.casefold() in parts)
        role = "reader" if not each.writable else "primary" if each.primary else "writer"
        parts[name.casefold()] = Part(HOSTED, name, shared | {"calendar": each.id, "role": role})
    return list(parts.values()), others


async def _check(settings: Settings, values: Values) -> Found:
    shared = {key: values[key] for key in ("provider", "url")}
    parts, words = list[Part](), []
    if "mail" in values["use"]:
        parts.append(await _mailbox(values, shared))
        words.append("its mail answers")
    if "calendar" in values["use"]:
        chosen, others = await _calendars(values, shared)
        parts += chosen
        words.append(f"{len(chosen)} calendar{'s' * (len(chosen) != 1)}")
        words += [f"left out, unless named in --set calendars=: {', '.join(others)}"] if others else []
    return Found("; ".join(words), values["address"] or values["username"], parts=parts)


def _option(key: str, default: str = "") -> Question:
    return Question(key, key, default=lambda values: default, optional=True, asked=False)


def _kind(provider: str, about: str, *own: Question) -> Kind:
    questions = (
        Question("client_id", "Your OAuth client id (docs/accounts.md shows how to make one)"),
        Question("use", "What to connect", default=lambda values: ",".join(_USES)),
        *map(_option, ("calendars", "address", "sender", "imap", "smtp")),
        *own,
    )
    return Kind(provider, about, questions, _check, hidden=("refresh_token",), sign_in=partial(_sign_in, provider))


GOOGLE = _kind("google", "Gmail and Google Calendar, by OAuth", Question("client_secret", "Its secret", secret=True))
MICROSOFT = _kind(
    "microsoft",
    "Outlook.com or Microsoft 365 mail and calendars, by OAuth",
    _option("tenant", "common"),
    _option("flow", "device"),
)
