"""Telling a server's refusals apart. Its words may repeat the prompt, so they stay out of the message and the log."""

import json
import re
from collections.abc import Mapping

from core.ports import NoCredit, Rejected, Throttled, Unavailable

# OpenAI says it with a 429, which no wait cures, and Anthropic and DashScope with a 400.
_NO_CREDIT = re.compile(r"insufficient[_ ](?:quota|balance|credit)|credit balance|arrearage|余额不足", re.I)
_WRONG_KEY = re.compile(r"api.?key.{0,20}(?:not valid|invalid|expired)|(?:invalid|incorrect|valid).{0,3}api.?key", re.I)
_WRONG_NAME = re.compile(
    r"model.{0,80}(?:not.found|not exist|decommissioned)|(?:invalid|unknown|not a valid|no such) model", re.I
)


class Said(Exception):
    """A failure with the server's own account of it."""

    status = 0
    body = ""

    @property
    def reason(self) -> str:
        """One printable line."""
        try:
            found = json.loads(self.body)
        except (ValueError, RecursionError):
            found = re.sub(r"(?is)<(script|style).*?</\1>|<[^>]*>", " ", self.body)
        while found and isinstance(found, dict | list):
            if isinstance(found, list):
                found = found[0]
            else:
                # OpenRouter keeps the provider's words under `metadata`.
                holder = found["metadata"] if "raw" in str(found.get("metadata")) else None
                inner = holder.get("raw") if isinstance(holder, dict) else None
                found = inner or next(filter(None, map(found.get, ("error", "message", "detail", "msg"))), "")
        return " ".join("".join(each if each.isprintable() else " " for each in str(found or "")).split())


class Refused(Said, Rejected):
    """Something in the request was not liked, and another form of it may do."""


class WrongKey(Said, Rejected):
    pass


class WrongName(Said, Rejected):
    pass


class Unpaid(Said, NoCredit):
    pass


class Limited(Said, Throttled):
    pass


class Failed(Said, Unavailable):
    pass


class Silent(Unavailable):
    """Nothing came for too long."""


def fault(status: int, body: str, headers: Mapping[str, str]) -> Said:
    body, message = body[:4000], f"the model's server answered {status}"
    error: Said
    if status == 402 or (status in (400, 403, 429) and _NO_CREDIT.search(body)):
        error = Unpaid(message)
    elif status == 401 or (status in (400, 403) and _WRONG_KEY.search(body)):
        error = WrongKey(message)
    elif status in (404, 500) and "image input" in body.lower():  # OpenRouter, Ollama and llama.cpp
        error = Refused(message)
    elif status in (400, 404) and _WRONG_NAME.search(body):
        error = WrongName(message)
    elif status == 429:
        error = Limited(message, _wait(headers))
    elif status in (408, 409) or (status >= 500 and status != 501 and "not implemented" not in body.lower()):
        error = Failed(message, _wait(headers))
    else:
        error = Refused(message)
    error.status, error.body = status, body
    return error


def fault_within(error: object) -> Said:
    """An error that came with a 200, as gateways send once a stream has begun."""
    code = error.get("code") if isinstance(error, dict) else None
    status = code if isinstance(code, int) and 400 <= code < 600 else 429 if code == "insufficient_quota" else 502
    return fault(status, json.dumps(error, ensure_ascii=False), {} if status == 429 else {"retry-after": "0.1"})


def _wait(headers: Mapping[str, str]) -> float | None:
    for header, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        if re.fullmatch(r"[0-9]{1,9}(?:\.[0-9]+)?", value := headers.get(header, "")):
            return float(value) * unit
    return None
