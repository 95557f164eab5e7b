"""Pictures in a request. Core hands them over beside a message's text, and each API has its own form for them."""

import re
from collections.abc import Sequence

from adapters.model.forms import Json
from core.ports import PICTURES

REFUSAL = re.compile(
    r"image|vision|multi-?modal|content.{0,30}(?:must be|should be|expected) (?:a |of type )?(?:valid )?string", re.I
)
_NOT_SHOWN = "\n(The user's picture cannot be shown to you. Don't guess what it holds.)"


def split(messages: Sequence[Json]) -> tuple[list[Json], list[str]]:
    """The messages without their pictures, and the pictures."""
    plain = [{name: value for name, value in each.items() if name != PICTURES} for each in messages]
    return plain, [url for each in messages for url in each.get(PICTURES, ())]


def _request_in(items: Sequence[Json]) -> Json:
    return next(each for each in reversed(items) if each.get("role") == "user")


def add(items: Sequence[Json], urls: Sequence[str], *, responses: bool) -> None:
    request = _request_in(items)
    if responses:
        parts: list[Json] = [{"type": "input_image", "image_url": url, "detail": "auto"} for url in urls]
    else:
        parts = [{"type": "image_url", "image_url": {"url": url}} for url in urls]
    request["content"] = [{"type": "input_text" if responses else "text", "text": request["content"]}, *parts]


def say_missing(items: Sequence[Json]) -> None:
    _request_in(items)["content"] += _NOT_SHOWN


def are_in(request: Json) -> bool:
    return any(isinstance(each.get("content"), list) for each in request.get("messages") or request.get("input", ()))
