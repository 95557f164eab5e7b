"""Parses a mail server's address, and chooses between TLS and STARTTLS."""

import ssl
from dataclasses import dataclass
from functools import cache
from urllib.parse import urlsplit

from adapters.loopback import is_loopback
from core.connections.oauth import TokenRefused
from core.mail.ports import Account
from core.ports import SetupError, Unavailable

SECONDS = 20
_PORTS = {"imaps": 993, "imap": 143, "smtps": 465, "smtp": 587}


@dataclass(frozen=True)
class Server:
    host: str
    port: int
    tls: bool
    """From the first byte. Otherwise STARTTLS is required, except on this machine."""

    @property
    def needs_starttls(self) -> bool:
        return not (self.tls or is_loopback(self.host))

    def away(self, error: Exception) -> Exception:
        if isinstance(error, ssl.SSLCertVerificationError):
            return SetupError(f"The certificate of {self.host} is not trusted ({error.verify_message}).")
        return Unavailable(f"{self.host}:{self.port} did not answer properly ({type(error).__name__}).")


def server(address: str, protocol: str) -> Server:
    """From `imaps://host:993`, or from `host` or `host:port`, whose port tells the kind."""
    try:
        parts = urlsplit(address if "://" in address else f"//{address}")
        plain = parts.port not in (None, _PORTS[f"{protocol}s"])
        scheme = parts.scheme or (protocol if plain else f"{protocol}s")
        if parts.hostname and not parts.username and scheme in (protocol, f"{protocol}s"):
            return Server(parts.hostname, parts.port or _PORTS[scheme], scheme != protocol)
    except ValueError:
        pass
    raise SetupError(f"The {protocol.upper()} server must look like {protocol}.example.com, with a port if need be.")


@cache
def trust() -> ssl.SSLContext:
    return ssl.create_default_context()


def xoauth2(account: Account) -> str:
    return f"user={account['username']}\x01auth=Bearer {account['token']}\x01\x01"


def refused(where: Server, account: Account) -> SetupError:
    if "token" in account:
        return TokenRefused(f"{where.host} refused the sign-in. Check that the mailbox has IMAP and SMTP switched on.")
    return SetupError(
        f"{where.host} refused the user name or password. Most providers need an app password, and IMAP switched on."
    )
