"""Sends mail over SMTP one command at a time, so that we know how far a failed attempt got."""

import smtplib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress

from adapters.loopback import is_loopback
from adapters.mail import servers
from core.mail.ports import Account, DeliveryUnknown
from core.ports import Rejected, SetupError

_HELLO = "[127.0.0.1]"
"""Left to itself, the client looks up this machine's name, which can take seconds, and tells it to every reader."""


@contextmanager
def _signed_in(account: Account) -> Iterator[smtplib.SMTP]:
    where = servers.server(account["smtp"], "smtp")
    try:
        client = (
            smtplib.SMTP_SSL(where.host, where.port, _HELLO, timeout=servers.SECONDS, context=servers.trust())
            if where.tls
            else smtplib.SMTP(where.host, where.port, _HELLO, servers.SECONDS)
        )
        with closing(client):
            client.ehlo_or_helo_if_needed()
            if where.needs_starttls:
                if not client.has_extn("starttls"):
                    raise SetupError(f"{where.host} offers no TLS on port {where.port}, so the password was not sent.")
                client.starttls(context=servers.trust())
                client.ehlo()
            if "token" in account:
                # A refusal first comes as a challenge, to which the answer is an empty line.
                client.auth("XOAUTH2", lambda challenge=None: servers.xoauth2(account) if challenge is None else "")
            elif client.has_extn("auth") or not is_loopback(where.host):
                client.login(account["username"], account["password"])
            yield client
            with suppress(OSError):
                client.quit()
    except (smtplib.SMTPAuthenticationError, UnicodeError):
        raise servers.refused(where, account) from None
    except OSError as error:
        raise where.away(error) from None


def check(account: Account) -> None:
    with _signed_in(account) as client:
        client.noop()


def send(account: Account, recipients: Sequence[str], data: bytes) -> None:
    with _signed_in(account) as client:
        if (code := client.mail(account["address"])[0]) != 250:
            raise Rejected(f"The server does not send for {account['address']} ({code}).")
        for address in recipients:
            if (code := client.rcpt(address)[0]) not in (250, 251):
                raise Rejected(f"The server refused {address} ({code}).")
        if (most := client.esmtp_features.get("size", "")).isdecimal() and 0 < int(most) < len(data):
            raise Rejected(f"The server takes mail of up to {int(most) / 2**20:.0f} MB, and this one is larger.")
        try:
            code = client.data(data)[0]
        except smtplib.SMTPDataError as error:
            code = error.smtp_code
        except OSError:
            raise DeliveryUnknown from None
        if code >= 400:
            raise Rejected(f"The server refused the mail ({code}).")
        if code != 250:
            raise DeliveryUnknown
