"""Renders an `Outgoing` as Slack blocks, within Slack's limits."""

import re
from collections.abc import Sequence
from typing import Any

from adapters import long_text
from adapters.slack.text import escape, mrkdwn
from core.messages import Button

Json = dict[str, Any]

_SECTION_LIMIT = 3000
_BLOCK_LIMIT = 50
_ROW_LIMIT = 25
_LABEL_LIMIT = 75
_EDIT_TEXT_BYTES = 4000
_ADDRESS = re.compile(r"https?://[\w.-]+[!#-&*-;=?-~]*(?<![.,;:!?])", re.ASCII)


def _size(text: str) -> int:
    return long_text.utf16_length(escape(text))


def split(text: str, markdown: bool = False) -> list[str]:
    return long_text.split(text, _SECTION_LIMIT, _size, markdown=markdown)


def notification(text: str, *, edit: bool) -> str:
    """The text beside the blocks, which notifications and screen readers use."""
    if edit:
        text = long_text.shorten(text, _EDIT_TEXT_BYTES, lambda part: len(escape(part).encode()))
    return escape(text)


def blocks(text: str, rows: Sequence[Sequence[Button]], *, markdown: bool) -> list[Json]:
    if markdown and long_text.utf16_length(styled := mrkdwn(text)) <= _SECTION_LIMIT:
        body: list[Json] = [_section(_mrkdwn(styled))]
    else:
        body = [_literal(part) for part in split(text) if part]
    return body + _actions(rows, _BLOCK_LIMIT - len(body))


def _plain(text: str) -> Json:
    return {"type": "plain_text", "text": text, "emoji": False}


def _mrkdwn(text: str) -> Json:
    # Verbatim, or Slack would turn "@channel" into a mention.
    return {"type": "mrkdwn", "text": text, "verbatim": True}


def _section(text: Json) -> Json:
    # Or Slack folds it behind "See more", and a card could be confirmed half read.
    return {"type": "section", "text": text, "expand": True}


def _literal(text: str) -> Json:
    """Slack promises no line breaks in plain text, and no address in it can be clicked. Rich text has both."""
    if "\n" not in text and not _ADDRESS.search(text):
        return _section(_plain(text))
    elements: list[Json] = []
    end = 0
    for found in _ADDRESS.finditer(text):
        elements.append({"type": "text", "text": text[end : found.start()]})
        elements.append({"type": "link", "url": found[0], "text": found[0]})
        end = found.end()
    elements.append({"type": "text", "text": text[end:]})
    section = {"type": "rich_text_section", "elements": [each for each in elements if each["text"]]}
    return {"type": "rich_text", "elements": [section]}


def _actions(rows: Sequence[Sequence[Button]], room: int) -> list[Json]:
    lines = [row[at : at + _ROW_LIMIT] for row in rows for at in range(0, len(row), _ROW_LIMIT)]
    if len(lines) > room:
        buttons = [button for row in rows for button in row]
        width = min(_ROW_LIMIT, -(-len(buttons) // max(room, 1)))
        lines = [buttons[at : at + width] for at in range(0, len(buttons), width)]
    return [
        {
            "type": "actions",
            "elements": [
                {
                    "type": "button",
                    "text": _plain(long_text.shorten(button.label, _LABEL_LIMIT)),
                    "action_id": f"press-{row}-{place}",
                    "value": button.id,
                    **({"style": "primary"} if button.action == "confirm" else {}),
                }
                for place, button in enumerate(line)
            ],
        }
        for row, line in enumerate(lines)
    ]
