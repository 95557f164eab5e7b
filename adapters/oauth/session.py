"""What both providers' sign-in libraries share: their HTTP session, and the result of a sign-in."""

import base64
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

import requests
from requests.adapters import HTTPAdapter

from adapters.oauth.api import address_for, is_direct
from core.connections.oauth import Account
from core.ports import Unavailable

_SECONDS = 15


@dataclass(frozen=True)
class Browser:
    """The person's browser, which may be on another machine."""

    redirect: str
    visit: Callable[[str], dict[str, str]]
    """Sends them to an address, and gives the query that they came back to `redirect` with."""
    show: Callable[[str], None]
    is_closed: Callable[[], bool]
    """Whether the command was interrupted, so that waiting should end."""


@dataclass(frozen=True)
class SignIn:
    username: str
    refresh_token: str


class _Transport(HTTPAdapter):
    """Gives every request a timeout and the account's own address, and turns an outage into `Unavailable`."""

    def __init__(self, account: Account) -> None:
        super().__init__()
        self._account = account

    def send(self, request: Any, *args: Any, **options: Any) -> requests.Response:
        parts = urlsplit(request.url)
        request.url = address_for(self._account, f"https://{parts.netloc}") + request.path_url
        options["timeout"] = _SECONDS
        response = super().send(request, *args, **options)
        if response.status_code == 429 or response.status_code >= 500:
            response.close()
            raise Unavailable(f"{self._account['provider'].title()} answered {response.status_code}.")
        return response


@contextmanager
def opened(account: Account, session: requests.Session | None = None) -> Iterator[requests.Session]:
    with session or requests.Session() as session:
        session.trust_env = not is_direct(account)
        session.mount("https://", _Transport(account))
        try:
            yield session
        except requests.RequestException as error:
            raise Unavailable(f"{account['provider'].title()} did not answer ({type(error).__name__}).") from None


def claims(id_token: str) -> dict[str, Any]:
    """The token came straight from the provider over TLS, so OpenID Connect asks for no check of its signature."""
    found: dict[str, Any] = json.loads(base64.urlsafe_b64decode(id_token.split(".")[1] + "=="))
    return found
