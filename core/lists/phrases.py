"""The fast path for lists."""

from core import locale
from core.lists.models import KIND, TODO, items_of, list_named
from core.lists.tools import add_to_list, called, show_list, tick_items, tick_off
from core.store.messages import by_number, mentioned
from core.tools import Call, Feature, Tx

feature = Feature()

_LONGEST = 1000
_LONGEST_NAME = 40


def _pieces(words: str, name: str) -> list[str]:
    """In a shopping list "and" parts two things; in any other it is likelier part of one."""
    pieces, start = [], 0
    for gap in locale.find_all("lists.shopping_gap" if name == "shopping" else "lists.gap", words):
        pieces.append(words[start : gap.start()])
        start = max(start, gap.end())
    return [piece.strip() for piece in (*pieces, words[start:]) if piece.strip()]


def _is_list(tx: Tx, words: str, *, commanded: bool) -> bool:
    """Songs go to playlists and meetings to calendars, so the name must be a list's."""
    if len(words) > _LONGEST_NAME or locale.hear("lists.other_list", words) is not None:
        return False
    name = list_named(words)
    said = locale.hear("lists.called_list", words) is not None
    return (
        said or (commanded and " " not in name) or name in (TODO, "shopping") or bool(items_of(tx, name, done_too=True))
    )


def _order(tx: Tx, text: str, *, commanded: bool = False) -> Call | None:
    for form in ("add", "tick", "clear", "show"):
        for heard in locale.hear_all(f"lists.{form}", text):
            words = heard.get("name", "")
            if words and not _is_list(tx, words, commanded=commanded):
                continue
            name = list_named(words)
            if form == "show":
                return Call.of(show_list, name=words and name).with_intent("list.show")
            if form == "clear":
                ids = [item.id for item in items_of(tx, name)]
                return Call.of(tick_items, ids=ids).with_intent("list.clear") if ids else Call.of(show_list, name=name)
            if form == "add" and locale.hear("lists.pointer", heard["items"]) is None:
                return Call.of(add_to_list, items=_pieces(heard["items"], name), name=name).with_intent("list.add")
            if form == "tick" and (call := _tick(tx, heard["items"], words and name, sure=commanded or bool(words))):
                return call
    return None


def _tick(tx: Tx, words: str, name: str, *, sure: bool) -> Call | None:
    pieces = _pieces(words, "shopping")
    if all(piece.isdecimal() for piece in pieces):
        shown = tx.replied_to or tx.previous
        if not (sure or (shown and mentioned(tx.db, shown.id, KIND))):
            return None
        ids = [by_number(tx.db, tx.person.id, KIND, int(piece)) for piece in pieces]
        missing = [piece for piece, each in zip(pieces, ids, strict=True) if each is None]
        return Call.of(tick_items, ids=[int(each) for each in ids if each], missing=missing).with_intent("list.tick")
    there = items_of(tx, name or None)
    pieces = [words] if called(there, words) else pieces
    if sure or all(any(item.text.lower() == piece.lower() for item in there) for piece in pieces):
        return Call.of(tick_off, items=pieces, name=name).with_intent("list.tick")
    return None


@feature.command("todo", "lists.help")
def todo_command(tx: Tx, words: str) -> Call:
    if call := _order(tx, words, commanded=True) if words else Call.of(show_list).with_intent("list.show"):
        return call
    if items_of(tx, list_named(words), done_too=True):
        return Call.of(show_list, name=words).with_intent("list.show")
    heard = locale.hear("lists.after_command", words) or {}
    name = list_named(heard.get("name", ""))
    return Call.of(add_to_list, items=_pieces(heard.get("items", words), name), name=name).with_intent("list.add")


def hear_list(tx: Tx, text: str) -> Call | None:
    return _order(tx, text) if len(text) <= _LONGEST and locale.hear("lists.cue", text) is not None else None
