"""A `rich_message` as plain text, and the photos and recordings in it."""

from collections.abc import Iterator
from typing import Any

from adapters.markup import with_address

_ADDRESSES = ("url", "email_address", "phone_number")


def text_of(blocks: Any, gap: str = "\n\n") -> str:
    return gap.join(filter(None, map(_block, blocks or ())))


def blocks_in(blocks: Any) -> Iterator[dict[str, Any]]:
    for block in blocks or ():
        yield block
        yield from blocks_in(block.get("blocks") or block.get("items"))


def _block(block: dict[str, Any]) -> str:
    """Read by its fields and not by its type, so that a type which is added later still gives its words."""
    place = block.get("location")
    lines = [
        _inline(block.get("summary")),
        _inline(block),
        text_of(block.get("blocks"), "\n"),
        *map(_item, block.get("items", ())),
        *(" | ".join(map(_inline, row)) for row in block.get("cells", ())),
        place and f"📍 {place['latitude']}, {place['longitude']}",
        _inline(block.get("caption")),
    ]
    credits = (_inline(each.get("credit")) for each in (block, block.get("caption")) if isinstance(each, dict))
    return "\n".join(filter(None, [*lines, *(f"— {credit}" for credit in credits if credit)]))


def _item(item: dict[str, Any]) -> str:
    box = ("☑" if item.get("is_checked") else "☐") if item.get("has_checkbox") else ""
    return f"{box or item.get('label') or '•'} " + text_of(item.get("blocks"), "\n").replace("\n", "\n   ")


def _inline(text: Any) -> str:
    if isinstance(text, list):
        return "".join(map(_inline, text))
    if not isinstance(text, dict):
        return str(text or "")
    words = _inline(text.get("text") or text.get("alternative_text") or text.get("expression"))
    return next((with_address(words, text[field]) for field in _ADDRESSES if text.get(field)), words)
