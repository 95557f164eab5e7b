"""Connecting a mailbox, by IMAP and SMTP with a password."""

import re

from bot.connectors.kind import Found, Kind, Question, Values
from bot.settings import Settings
from core.mail.ports import ADDRESS
from core.ports import SetupError

_SERVERS = {
    r"gmail\.com|googlemail\.com": ("imap.gmail.com", "smtp.gmail.com"),
    r"icloud\.com|me\.com|mac\.com": ("imap.mail.me.com", "smtp.mail.me.com:587"),
    r"yahoo\.com|ymail\.com": ("imap.mail.yahoo.com", "smtp.mail.yahoo.com"),
    r"fastmail\.\w+": ("imap.fastmail.com", "smtp.fastmail.com"),
    r"foxmail\.com": ("imap.qq.com", "smtp.qq.com"),
    r"proton\.me|protonmail\.\w+|pm\.me": ("127.0.0.1:1143", "127.0.0.1:1025"),
}
_OAUTH_ONLY = r"(?:outlook|hotmail|live|msn)\.(?:com?\.)?\w+|.*\.(?:onmicrosoft|office365|outlook)\.com"
_NO_IMAP = r"tuta(?:nota|mail)?\.\w+|hey\.com"


def _refuse_if_out_of_reach(host: str) -> None:
    if re.fullmatch(_OAUTH_ONLY, host):
        raise SetupError("Outlook.com, Hotmail and Microsoft 365 take only OAuth. Run `cuecard connect microsoft`.")
    if re.fullmatch(_NO_IMAP, host):
        raise SetupError(f"{host} has no IMAP, so Cuecard cannot reach it.")


def _servers(values: Values) -> tuple[str, str]:
    if not re.fullmatch(ADDRESS, values["address"]):
        raise SetupError("The address must look like ann@example.com.")
    domain = values["address"].rpartition("@")[2].lower()
    _refuse_if_out_of_reach(domain)
    known = (servers for domains, servers in _SERVERS.items() if re.fullmatch(domains, domain))
    return next(known, (f"imap.{domain}", f"smtp.{domain}"))


async def _check(settings: Settings, values: Values) -> Found:
    from adapters import mail
    from adapters.mail.servers import server

    _refuse_if_out_of_reach(server(values["imap"], "imap").host)
    return Found("IMAP and SMTP both answer", values["address"], dict(await mail.check(values)))


MAIL = Kind(
    "mail",
    "a mailbox, by IMAP and SMTP: Gmail, iCloud, Fastmail, QQ, 163 and others",
    (
        Question("address", "Mail address"),
        Question("imap", "IMAP server", default=lambda values: _servers(values)[0]),
        Question("smtp", "SMTP server", default=lambda values: _servers(values)[1]),
        Question("username", "User name", default=lambda values: values["address"]),
        Question("sender", "Your name, as recipients see it", optional=True),
        Question("password", "App password", secret=True),
    ),
    _check,
)
