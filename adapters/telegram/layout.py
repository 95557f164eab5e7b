"""Renders an `Outgoing` for Telegram, within limits that the SDK does not check."""

from collections.abc import Sequence

from telegram import InlineKeyboardButton, InlineKeyboardMarkup, MessageEntity

from adapters.long_text import utf16_length
from adapters.markup import render
from core.messages import Button
from core.ports import Rejected

TEXT_LIMIT = 4096
_ROW_LIMIT = 8
_BUTTON_ID_BYTES = 64


def styled(markdown: str) -> tuple[str, list[MessageEntity]]:
    shown = render(markdown)
    if utf16_length(shown.text) > TEXT_LIMIT:
        return markdown, []
    return shown.text, [
        MessageEntity(
            "text_link" if span.style == "link" else span.style,
            utf16_length(shown.text[: span.start]),
            utf16_length(shown.text[span.start : span.end]),
            url=span.detail if span.style == "link" else None,
            language=span.detail if span.style == "pre" and span.detail else None,
        )
        for span in sorted(shown.spans, key=lambda span: (span.start, -span.end))
    ]


def keyboard(rows: Sequence[Sequence[Button]]) -> InlineKeyboardMarkup | None:
    if any(len(button.id.encode()) > _BUTTON_ID_BYTES for row in rows for button in row):
        raise Rejected(f"A button's id is longer than Telegram's {_BUTTON_ID_BYTES} bytes.")
    keys = [
        [InlineKeyboardButton(button.label, callback_data=button.id) for button in row[at : at + _ROW_LIMIT]]
        for row in rows
        for at in range(0, len(row), _ROW_LIMIT)
    ]
    return InlineKeyboardMarkup(keys) if keys else None
