"""JSON exports: tells whose they are, and reads Google Keep's notes and Pocket's highlights."""

import json
from typing import Any

from adapters.formats import bookmarks, telegram
from adapters.formats.source import ATTACHED, Prose, Source, unix_date
from core.material import Cause, Document, Unreadable


def read(source: Source) -> list[Document]:
    export = json.loads(source.text, strict=False)
    entries = export if isinstance(export, list) else [export]
    if not entries or not all(isinstance(each, dict) for each in entries):
        raise Unreadable(Cause.UNSUPPORTED)
    if all(each.keys() & {"userEditedTimestampUsec", "textContent", "listContent"} for each in entries):
        kept = [each for each in entries if not each.get("isTrashed")]
        if not kept:
            raise Unreadable(Cause.TRASHED)
        return [_keep_note(each, alone=each is export) for each in kept]
    if all({"url", "highlights"} <= each.keys() for each in entries):
        return list(map(_highlights, entries))
    return telegram.read_chats(export)


def _keep_note(note: dict[str, Any], *, alone: bool) -> Document:
    def listed(name: str) -> list[dict[str, Any]]:
        return list(note.get(name) or ())

    title, prose = (note.get("title") or "").strip(), Prose()
    prose.add(note.get("textContent") or "")
    for item in listed("listContent"):
        prose.add(f"- [{'x' if item.get('isChecked') else ' '}] {item.get('text') or ''}", "\n")
    opening = prose.text.strip().partition("\n")[0].removeprefix("- [ ] ").removeprefix("- [x] ")[:60]
    for link in listed("annotations"):
        prose.add("\n".join(filter(None, (link.get(name) for name in ("title", "description", "url")))))
    for attachment in listed("attachments"):
        prose.add(f"{ATTACHED} {attachment.get('filePath', '')}", "\n")
    created = str(note.get("createdTimestampUsec"))
    return Document(
        title or opening,
        prose.text or title,
        "note",
        "" if alone else created,
        unix_date(str(note.get("userEditedTimestampUsec"))) or unix_date(created),
        tags=tuple(label["name"] for label in listed("labels") if label.get("name")),
    )


def _highlights(page: dict[str, Any]) -> Document:
    marked = page["highlights"] or [{}]
    quotes = "\n\n".join(each.get("quote") or "" for each in marked)
    return bookmarks.entry(page["url"], page.get("title") or "", quotes, [], str(marked[0].get("created_at")))
