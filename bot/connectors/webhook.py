"""Connecting a webhook: an address and a token with which another program posts news."""

import secrets

from bot.connectors.kind import Found, Kind, Values
from bot.settings import Settings
from core.watches.webhooks import PATH


async def _check(settings: Settings, values: Values) -> Found:
    if not settings.http:
        return Found("it takes posts once CUECARD_HTTP is set, such as to 127.0.0.1:8080")
    return Found(f"it takes posts at {settings.public_url or f'http://{settings.http}'}")


def _issue() -> tuple[Values, str]:
    token = secrets.token_urlsafe(32)
    return {"token": token}, (
        f"POST text or JSON to {PATH} with this header, which is shown only now:\n  Authorization: Bearer {token}\n"
        "For GitHub, give the token as the webhook's secret."
    )


WEBHOOK = Kind("webhook", "an address at which another program posts news for you", (), _check, _issue)
