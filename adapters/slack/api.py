"""Calls Slack's Web API, and translates its errors into core's."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
from slack_sdk.errors import SlackApiError, SlackClientError
from slack_sdk.web.async_client import AsyncWebClient

from core.ports import Blocked, Rejected, SetupError, Unavailable

Json = dict[str, Any]

SILENT = logging.Logger("slack", logging.CRITICAL + 1)
"""For the SDK, which logs whole payloads even as warnings."""

_FILE_SECONDS = 120
_DOWNLOAD_LIMIT = 50 * 2**20
_BAD_TOKEN = {
    "account_inactive",
    "invalid_auth",
    "invalid_token",
    "missing_scope",
    "not_allowed_token_type",
    "not_authed",
    "token_expired",
    "token_revoked",
}
_PASSING = {
    "fatal_error",
    "internal_error",
    "message_limit_exceeded",
    "messages_tab_disabled",
    "rate_limited",
    "ratelimited",
    "request_timeout",
    "service_unavailable",
    "team_added_to_org",
}
_GONE = {"cannot_dm_bot", "channel_not_found", "is_archived", "not_in_channel", "user_disabled"}


class WrongToken(Unavailable):
    """Once running, a revoked token only delays messages: they go out when it is put right."""


class Api:
    def __init__(self, token: str, url: str, proxy: str, timeout: float) -> None:
        root = url.rstrip("/").removesuffix("/api") or "https://slack.com"
        if not re.match(r"https?://[^/\s]", root):
            raise SetupError("CUECARD_SLACK_URL must start with http:// or https://.")
        if proxy and not re.match(r"https?://[^/\s]", proxy):
            raise SetupError("Slack's proxy must look like http://host:port. SOCKS is not supported.")
        self._server = urlsplit(root)
        self.timeout = timeout
        # Retrying is the outbox's job.
        self.client = AsyncWebClient(token, f"{root}/api/", logger=SILENT, retry_handlers=[])
        # The SDK would take a proxy from the environment without regard to NO_PROXY.
        inherited = None if proxy_bypass(self._server.netloc) else getproxies().get(self._server.scheme)
        self.client.proxy = proxy or inherited

    def _session(self) -> aiohttp.ClientSession:
        if self.client.session is None or self.client.session.closed:
            patience = aiohttp.ClientTimeout(_FILE_SECONDS, self.timeout, sock_read=self.timeout)
            self.client.session = aiohttp.ClientSession(timeout=patience)
        return self.client.session

    async def call(self, method: str, **arguments: Any) -> Json:
        self._session()
        with _translated():
            answer = await getattr(self.client, method.replace(".", "_"))(**arguments)
        return dict(answer.data)

    async def download(self, url: str) -> bytes:
        address = urlsplit(url)
        at_slack = address.scheme == "https" and (address.hostname or "").endswith(".slack.com")
        # A file kept in another service names that service's address, which must not get the token.
        if not at_slack and address[:2] != self._server[:2]:
            raise Rejected("The file is not kept in Slack.")
        headers = {"Authorization": f"Bearer {self.client.token}"}
        with _translated():
            async with self._session().get(url, headers=headers, proxy=self.client.proxy) as answer:
                if answer.status == 429 or answer.status >= 500:
                    raise Unavailable(f"Slack answered {answer.status}.", _retry_after(answer.headers))
                # Without the right to read a file, Slack redirects to its sign-in page.
                if answer.status != 200 or (answer.history and answer.content_type == "text/html"):
                    raise Rejected("Slack did not hand over the file. It may be deleted.")
                data = bytearray()
                async for chunk in answer.content.iter_any():
                    data += chunk
                    if len(data) > _DOWNLOAD_LIMIT:
                        raise Rejected("The file is too big.")
        return bytes(data)

    async def close(self) -> None:
        if self.client.session:
            await self.client.session.close()


def _retry_after(headers: Any) -> float | None:
    value = str(headers.get("Retry-After") or headers.get("retry-after") or "")
    return float(value) if value.isdecimal() else None


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except SlackApiError as fault:
        data = getattr(fault.response, "data", None)
        code = str(data.get("error", "")) if isinstance(data, dict) else ""
        status = getattr(fault.response, "status_code", 502)
        reason = f"Slack answered {code or status}."
        if status == 413:
            raise Rejected(reason) from None
        # Slack names each of its own refusals, and sends none as a 403 or 407.
        if status not in (200, 429) and status < 500 and (not code or status not in (400, 401)):
            raise Unavailable(f"A proxy or gateway answered {status} in Slack's place.") from None
        if code in _BAD_TOKEN or status == 401:
            raise WrongToken(reason) from None
        if code in _PASSING or status == 429 or status >= 500 or (status == 200 and not code):
            raise Unavailable(reason, _retry_after(fault.response.headers)) from None
        raise (Blocked if code in _GONE else Rejected)(reason) from None
    except (aiohttp.ClientError, SlackClientError, OSError) as fault:
        raise Unavailable(f"Slack did not answer ({type(fault).__name__}).") from None
