"""Telegram Desktop's exports, of one chat or a whole account, as JSON or HTML: a document for each chat."""

import re
from collections.abc import Iterator
from typing import Any

from adapters.formats import markup
from adapters.formats.decode import clean
from adapters.formats.source import Prose, Source, stated_date, unix_date
from core.material import Cause, Document, Row, Unreadable

_SHOWN_TIME = re.compile(r"(\d\d)\.(\d\d)\.(\d{4}) ([\d:]+)(?: UTC(\S+))?")


def read_chats(export: Any) -> list[Document]:
    if not isinstance(export, dict):
        raise Unreadable(Cause.UNSUPPORTED)
    if "messages" in export and "type" in export:
        chats = [export]
    elif isinstance(export.get("chats"), dict):
        chats = [*export["chats"].get("list", ()), *export.get("left_chats", {}).get("list", ())]
    elif "messages" in export and all(isinstance(each, dict) and "date" in each for each in export["messages"]):
        chats = [export]
    else:
        raise Unreadable(Cause.UNSUPPORTED)
    documents = []
    for chat in chats:
        name = clean(chat.get("name") or ("Saved Messages" if chat.get("type") == "saved_messages" else "Telegram"))
        rows = [
            Row(
                str(message.get("id", number)),
                clean(message.get("forwarded_from") or message.get("from") or message.get("actor") or ""),
                unix_date(str(message.get("date_unixtime"))) or stated_date(message.get("date") or ""),
                text,
                name,
            )
            for number, message in enumerate(chat.get("messages") or ())
            if (text := clean("\n".join(filter(None, _contents(message)))).strip())
        ]
        documents.append(_chat(name, str(chat.get("id", name)), rows))
    return documents


def _contents(message: dict[str, Any]) -> Iterator[str]:
    yield _text(message.get("text"))
    if poll := message.get("poll"):
        yield _text(poll.get("question"))
        yield from (f"- {_text(answer.get('text'))}" for answer in poll.get("answers", ()))
    yield " ".join(str(each) for each in (message.get("contact_information") or {}).values() if each)
    if message.get("type") != "service" and message.get("media_type") not in ("sticker", "animation"):
        yield from (message.get(name, "") for name in ("performer", "title", "file_name", "place_name", "address"))


def _text(value: Any) -> str:
    """Text with any formatting is a list of strings and entities."""
    if isinstance(value, list):
        return "".join(map(_text, value))
    if isinstance(value, dict):
        return _text(value.get("text")) + (f" ({value['href']})" if value.get("href") else "")
    return "" if value is None else str(value)


def read_html(source: Source) -> list[Document]:
    tree = markup.parse(source.text)
    name = markup.words(next(iter(tree.find_class("page_header")), None))
    rows, sender = [], ""
    for message in tree.find_class("message"):
        names = [" ".join((each.text or "").split()) for each in message.find_class("from_name")]
        if names and "joined" not in message.classes:  # A run of messages names its sender once.
            sender = names[0]
        shown = _SHOWN_TIME.match(next(iter(message.xpath(".//*[contains(@class, 'date')]/@title")), ""))
        at = stated_date(shown.expand(r"\3-\2-\1T\4\5")) if shown else None
        if text := "\n".join(markup.write(each, Prose(), typed=True).text for each in message.find_class("text")):
            rows.append(Row(message.get("id", "").removeprefix("message"), (names or [sender])[-1], at, text, name))
    return [_chat(name, name, rows)]


def _chat(name: str, key: str, rows: list[Row]) -> Document:
    text = "\n".join(f"{row.speaker}: {row.text}" if row.speaker else row.text for row in rows)
    return Document(name, text, "chat", key, rows[-1].at if rows else None, rows=tuple(rows))
