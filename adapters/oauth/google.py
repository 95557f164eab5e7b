"""Signing in to Google as a desktop app. Its flow for devices allows neither mail nor calendar scopes."""

from datetime import UTC, datetime
from typing import Any

from google.auth.exceptions import RefreshError, TransportError
from google.auth.transport.requests import Request
from google.oauth2.credentials import Credentials
from google_auth_oauthlib.flow import Flow
from oauthlib.oauth2 import OAuth2Error

from adapters.oauth import session
from adapters.oauth.api import address_for
from adapters.oauth.session import Browser, SignIn
from core.connections.oauth import Account, GrantLapsed, Token
from core.ports import SetupError, Unavailable

_TOKEN_URL = "https://oauth2.googleapis.com/token"
_AUTH = "https://www.googleapis.com/auth/"
_SCOPES = {
    "mail": ["https://mail.google.com/"],
    "calendar": [f"{_AUTH}calendar.events", f"{_AUTH}calendar.calendarlist.readonly"],
}
_LAPSED = (
    "invalid_grant",
    "invalid_client",
    "deleted_client",
    "disabled_client",
    "unauthorized_client",
    "admin_policy_enforced",
    "access_denied",
    "Reauthentication",
)
_ADVICE = {
    "access_denied": "Access was declined, or the app is in testing and this account is not one of its test users.",
    "invalid_client": "Google does not know that client id and secret.",
    "invalid_grant": "That address was already used, or is too old. Run this again.",
}


def _failed(code: str) -> SetupError:
    return SetupError(_ADVICE.get(code, f"Google refused the sign-in ({code[:60]})."))


def sign_in(account: Account, browser: Browser) -> SignIn:
    uses = account["use"].split(",")
    client = {
        "client_id": account["client_id"],
        "client_secret": account["client_secret"],
        "auth_uri": "https://accounts.google.com/o/oauth2/v2/auth",
        "token_uri": _TOKEN_URL,
    }
    scopes = ["openid", f"{_AUTH}userinfo.email", *(scope for use in uses for scope in _SCOPES[use])]
    flow = Flow.from_client_config(
        {"installed": client}, scopes, redirect_uri=browser.redirect, autogenerate_code_verifier=True
    )
    # Without the prompt, a second sign-in gives no refresh token.
    url, state = flow.authorization_url(access_type="offline", prompt="consent")
    host = "https://accounts.google.com"
    answer = browser.visit(address_for(account, host) + url.removeprefix(host))
    if "error" in answer:
        raise _failed(answer["error"])
    if answer.get("state") != state:
        raise SetupError("That address belongs to another sign-in. Run this again, and open the new link.")
    token: Any
    try:
        with session.opened(account, flow.oauth2session):
            token = flow.fetch_token(code=answer["code"])
    except OAuth2Error as error:
        raise _failed(str(error.error)) from None
    except Warning as changed:  # How oauthlib says that other scopes were granted than were asked for.
        token = vars(changed)["token"]
    if missing := [use for use in uses if not set(_SCOPES[use]) <= set(token.get("scope", scopes))]:
        raise SetupError(f"Access to {' and '.join(missing)} was not ticked. Tick every box, or see --set use=.")
    if not (token.get("refresh_token") and token.get("id_token")):
        raise SetupError("Google gave no lasting access. Check that the client's type is Desktop app.")
    return SignIn(session.claims(token["id_token"])["email"], token["refresh_token"])


def refresh(grant: Account, service: str) -> Token:
    credentials = Credentials(  # type: ignore[no-untyped-call]
        None,
        refresh_token=grant["refresh_token"],
        token_uri=_TOKEN_URL,
        client_id=grant["client_id"],
        client_secret=grant["client_secret"],
    )
    try:
        with session.opened(grant) as http:
            credentials.refresh(Request(http))  # type: ignore[no-untyped-call]
    except RefreshError as error:
        if str(error.args[0]).startswith(_LAPSED):
            raise GrantLapsed("Google has ended the sign-in.") from None
        raise Unavailable("Google gave no token.") from None
    except (TransportError, ValueError, TypeError, AttributeError):
        raise Unavailable("Google did not answer properly.") from None
    left = credentials.expiry.replace(tzinfo=UTC) - datetime.now(UTC) if credentials.expiry else None
    return Token(str(credentials.token), left.total_seconds() if left else 0, credentials.refresh_token or "")
