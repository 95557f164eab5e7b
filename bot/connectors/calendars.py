"""Connecting a calendar: CalDAV to read and write, or a subscription to read."""

from urllib.parse import urlsplit

from bot.connectors.kind import Found, Kind, Question, Values
from bot.settings import Settings
from core.ports import SetupError

_OAUTH_ONLY = ("google.com", "googleusercontent.com", "outlook.com", "office.com", "office365.com", "live.com")


async def _check_caldav(settings: Settings, values: Values) -> Found:
    from adapters.calendar import remote

    try:
        address = urlsplit(values["url"])
    except ValueError:
        raise SetupError("The address must look like https://example.com/calendar.") from None
    if address.password:
        raise SetupError("Leave the password out of the address: it is asked for apart.")
    if f".{address.hostname}".endswith(tuple(f".{site}" for site in _OAUTH_ONLY)):
        raise SetupError("Google and Microsoft calendars take only OAuth. Run `cuecard connect google` or `microsoft`.")
    calendars = await remote.discover(values | {"url": values.get("collection", values["url"])})
    chosen = [name for name in calendars if values["calendar"].casefold() in ("", name.casefold())]
    if "collection" in values:
        chosen = list(calendars)
    if len(chosen) != 1:
        names = ", ".join(calendars)
        raise SetupError(f"Name one of its calendars: {names}." if names else "That account has no calendar yet.")
    values["collection"] = calendars[chosen[0]]
    return Found(f"the calendar “{chosen[0]}” answers", chosen[0])


async def _check_subscription(settings: Settings, values: Values) -> Found:
    from adapters.calendar import remote

    copy = await remote.fetch("subscription", values)
    return Found(f"{len(copy.series) if copy else 0} events, read-only", copy.name[:60] if copy else "")


CALDAV = Kind(
    "caldav",
    "a calendar to read and write: iCloud, Fastmail, Nextcloud, Radicale and others",
    (
        Question("url", "Server address, such as https://caldav.icloud.com"),
        Question("username", "User name"),
        Question("calendar", "Calendar's name, if there are several", optional=True),
        Question("password", "Password or app password", secret=True),
    ),
    _check_caldav,
)

SUBSCRIPTION = Kind(
    "subscription",
    "a calendar to read, by its .ics address: Google, Outlook, holidays",
    (Question("url", "The https:// or webcal:// address", secret=True),),
    _check_subscription,
)
