"""Requests to a configured HTTP API. The credential is added here, and taken out of whatever comes back."""

import asyncio
import json
from collections.abc import Mapping
from urllib.parse import quote

import httpx

from core.ports import Unavailable
from core.workspace.ports import ApiResponse, Unanswered

_SECONDS = 25
_MOST_BYTES = 64_000


def without_secret(text: str, secret: str) -> str:
    """ "Bearer abc" may come back whole, as "abc" alone, or escaped."""
    for part in filter(lambda each: len(each) > 3, (secret, secret.rpartition(" ")[2])):
        for form in (part, quote(part, safe=""), json.dumps(part)[1:-1], part.replace("/", "\\/")):
            text = text.replace(form, "[secret]")
    return text


async def call(account: Mapping[str, str], method: str, url: str, body: object = None) -> ApiResponse:
    key, header = account.get("key", ""), account["header"]
    # Not compressed, so that the cap on what is read is a cap on memory too.
    headers = {"accept": "application/json, */*;q=0.5", "accept-encoding": "identity"}
    if key:
        headers[header] = f"Bearer {key}" if header.lower() == "authorization" and " " not in key else key
    data = bytearray()
    client = await asyncio.to_thread(httpx.AsyncClient, timeout=httpx.Timeout(_SECONDS, connect=10), trust_env=False)
    try:
        async with asyncio.timeout(_SECONDS), client, client.stream(method, url, headers=headers, json=body) as answer:
            async for chunk in answer.aiter_bytes():
                data += chunk
                if len(data) > 2 * _MOST_BYTES:
                    break
    except (
        httpx.ConnectError,
        httpx.ConnectTimeout,
        httpx.InvalidURL,
        httpx.LocalProtocolError,
        UnicodeError,
    ) as error:
        raise Unavailable(f"no connection: {type(error).__name__}") from None
    except (httpx.HTTPError, TimeoutError):
        raise Unanswered from None
    text = without_secret(data.decode(answer.encoding or "utf-8", errors="replace"), key)
    return ApiResponse(
        answer.status_code, text[:_MOST_BYTES], cut=len(text) > _MOST_BYTES or len(data) > 2 * _MOST_BYTES
    )
