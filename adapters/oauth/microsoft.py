"""Signing in to Microsoft as a public client: with a device code or, where that is blocked, through the browser."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import msal

from adapters.oauth import session
from adapters.oauth.api import Json, address_for
from adapters.oauth.session import Browser, SignIn
from core.connections.oauth import Account, GrantLapsed, Token
from core.ports import SetupError, Unavailable

_LOGIN = "https://login.microsoftonline.com"
_GRAPH, _OUTLOOK = "https://graph.microsoft.com/", "https://outlook.office.com/"
_LAPSED = ("invalid_grant", "interaction_required", "consent_required", "invalid_client", "unauthorized_client")
_NOT_PUBLIC = "Turn on “Allow public client flows” under the app's Authentication settings."
_NEEDS_TENANT = "The app is for one organisation. Add --set tenant= with its directory id."
_DECLINED = "Access was declined."
_ADVICE = {
    "7000218": _NOT_PUBLIC,
    "70002": _NOT_PUBLIC,
    "700016": "Microsoft does not know that client id. Give the Application (client) ID, and check the tenant.",
    "50059": _NEEDS_TENANT,
    "50194": _NEEDS_TENANT,
    "9002331": "The app is for personal accounts only. Add --set tenant=consumers.",
    "53003": "Your organisation blocks this way of signing in. Try --set flow=browser.",
    "65001": "An administrator of your organisation must consent to the app.",
    "authorization_declined": _DECLINED,
    "access_denied": _DECLINED,
    "expired_token": "The code expired before it was entered. Run this again.",
    "authorization_pending": "The code expired before it was entered. Run this again.",
}


def _scopes(account: Account, service: str) -> list[str]:
    """A token is for one resource: Outlook's mail protocols, or Graph."""
    uses, by_smtp = account["use"].split(","), bool(account.get("smtp"))
    if service == "api":
        names = ["Calendars.ReadWrite"] * ("calendar" in uses) + ["Mail.Send"] * ("mail" in uses and not by_smtp)
        return [_GRAPH + name for name in names]
    return [_OUTLOOK + name for name in ["IMAP.AccessAsUser.All", *["SMTP.Send"] * by_smtp] if "mail" in uses]


@contextmanager
def _app(account: Account) -> Iterator[Any]:
    with session.opened(account) as http:
        try:
            yield msal.PublicClientApplication(
                account["client_id"],
                authority=f"{_LOGIN}/{account['tenant']}",
                http_client=http,
                instance_discovery=False,
            )
        except (ValueError, LookupError, RuntimeError, TypeError, AttributeError):
            raise Unavailable("Microsoft's answer could not be used. Check the tenant, if you gave one.") from None


def _checked(answer: Json, needed: str) -> Json:
    if needed in answer:
        return answer
    number = re.search(r"AADSTS(\d+)", str(answer.get("error_description")))
    error = str(answer.get("error"))[:60]
    advice = _ADVICE.get(number[1] if number else "") or _ADVICE.get(error)
    raise SetupError(advice or f"Microsoft refused the sign-in ({number[0] if number else error}).")


def _consent(account: Account, browser: Browser, scopes: list[str]) -> SignIn:
    with _app(account) as app:
        if account["flow"] == "browser":
            # The library advises a form post, which could not be pasted from another machine.
            with warnings.catch_warnings(action="ignore"):
                flow = app.initiate_auth_code_flow(scopes, browser.redirect.replace("127.0.0.1", "localhost"))
            query = browser.visit(flow["auth_uri"].replace(_LOGIN, address_for(account, _LOGIN), 1))
            if query.get("state") != flow["state"]:
                raise SetupError("That address belongs to another sign-in. Run this again, and open the new link.")
            answer = app.acquire_token_by_auth_code_flow(flow, query)
        else:
            flow = _checked(app.initiate_device_flow(scopes), "user_code")
            browser.show(f"On any device, open {flow['verification_uri']} and enter the code {flow['user_code']}")
            answer = app.acquire_token_by_device_flow(flow, exit_condition=lambda _: browser.is_closed())
        token = _checked(answer, "refresh_token")
        return SignIn(session.claims(token["id_token"])["preferred_username"], token["refresh_token"])


def sign_in(account: Account, browser: Browser) -> SignIn:
    """Microsoft takes consent for one resource at a time, so mail may need a second round."""
    first, *second = (service for service in ("api", "imap") if _scopes(account, service))
    signed = _consent(account, browser, _scopes(account, first))
    if not second:
        return signed
    with suppress(GrantLapsed):
        token = refresh({**account, "refresh_token": signed.refresh_token}, "imap")
        return SignIn(signed.username, token.refresh or signed.refresh_token)
    browser.show("Reading mail needs a second consent, from the same account.")
    again = _consent(account, browser, _scopes(account, "imap"))
    if again.username.lower() != signed.username.lower():
        raise SetupError(f"Sign in as {signed.username} both times.")
    return again


def refresh(grant: Account, service: str) -> Token:
    with _app(grant) as app:
        answer = app.acquire_token_by_refresh_token(grant["refresh_token"], _scopes(grant, service))
        if "access_token" in answer:
            return Token(answer["access_token"], float(answer.get("expires_in", 0)), answer.get("refresh_token", ""))
    if answer.get("error") in _LAPSED:
        raise GrantLapsed("Microsoft has ended the sign-in.")
    raise Unavailable("Microsoft gave no token.")
