"""Converts text to and from Slack's markup."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from adapters.markup import render, with_address

MENTION = re.compile(r"<@(\w+)>")
_CONTROL = re.compile(r"<([@#!][^<>|]+|[a-z][\w+.-]*:[^<>|\s]+)(?:\|([^<>]*))?>")
_MARKS = {"bold": "*", "italic": "_", "strikethrough": "~", "code": "`"}
# Slack sees a mark only at a word's edge, and Chinese has no spaces to make one.
_EDGE = "\u200b"


def escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def unescape(text: str) -> str:
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def link(address: str, label: str) -> str:
    return f"<{escape(address).replace('|', '%7C')}|{escape(label)}>"


def plain(text: str, names: Mapping[str, str]) -> str:
    """What the person saw as they typed. `names` gives the name behind a mentioned user id."""

    def spell(control: re.Match[str]) -> str:
        target, label = control[1], control[2] or ""
        match target[0]:
            case "@":
                return "@" + (label or escape(names.get(target[1:], "")) or target[1:])
            case "#":
                return "#" + (label or target[1:])
            case "!":
                return label if label and "^" in target else "@" + target[1:]
        return with_address(label, target)

    return unescape(_CONTROL.sub(spell, text))


def with_emoji(text: str, blocks: Any) -> str:
    """Slack writes `:tada:` in the text, and tells the character only in the blocks."""
    for emoji in _emoji(blocks):
        tone = f":skin-tone-{emoji['skin_tone']}:" if "skin_tone" in emoji else ""
        character = "".join(chr(int(point, 16)) for point in emoji["unicode"].split("-"))
        text = text.replace(f":{emoji['name']}:{tone}", character, 1)
    return text


def _emoji(elements: Any) -> Iterator[dict[str, Any]]:
    for element in elements or ():
        if element.get("type") == "emoji" and element.get("unicode"):
            yield element
        yield from _emoji(element.get("elements"))


def mrkdwn(markdown: str) -> str:
    shown = render(markdown)
    text = shown.text
    before: dict[int, str] = defaultdict(str)
    after: dict[int, str] = defaultdict(str)
    for place, span in enumerate(shown.spans):
        # A mark inside the same mark would end it.
        outer = (other for other in shown.spans[place + 1 :] if other.start <= span.start)
        if any(other.style == span.style for other in outer):
            continue
        if span.style == "blockquote":
            breaks = re.finditer("\n", text[span.start : span.end - 1])
            for start in (span.start, *(span.start + found.end() for found in breaks)):
                before[start] = "> " + before[start]
            continue
        if span.style == "link":
            opening, closing = link(span.detail, "")[:-1], ">"
        elif span.style == "pre":
            opening, closing = "```\n", "\n```"
        else:
            mark = _MARKS[span.style]
            opening = _edge(text[span.start - 1 : span.start]) + mark
            closing = mark + _edge(text[span.end : span.end + 1])
        before[span.start] = opening + before[span.start]
        after[span.end] += closing
    return "".join(before[at] + escape(character) + after[at + 1] for at, character in enumerate(text))


def _edge(neighbour: str) -> str:
    return _EDGE if neighbour.isalnum() or not neighbour.isascii() else ""
