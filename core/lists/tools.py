"""Tools that make, show, fill, change and delete lists."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sqlmodel import col, delete, select, update

from core.attention import rows_of
from core.lists.models import (
    TODO,
    ListChanged,
    ListItem,
    SharedWith,
    items_of,
    keep_list,
    list_named,
    list_names,
    shown_name,
)
from core.store.messages import Message
from core.tools import Call, Choice, Effect, Feature, Problem, Reply, Result, Tx

feature = Feature()

_PAGE = 20
_NAMED = 10


def _title(tx: Tx, name: str) -> str:
    title, others = shown_name(tx, name), tx.gather(SharedWith(name))
    return tx.t("lists.shared", name=title, people=_listed(tx, others)) if others else title


def _shown(tx: Tx, name: str, page: int = 0, note: str = "", undo: Call | None = None) -> Result:
    items, title = items_of(tx, name), _title(tx, name)
    last = max(len(items) - 1, 0) // _PAGE
    page = min(max(page, 0), last)
    shown = dict(enumerate(items[page * _PAGE :][:_PAGE], page * _PAGE + 1))
    heading = tx.t("lists.heading", name=title, count=len(items)) if items else tx.t("lists.empty", name=title)
    lines = [note, "", heading, *(f"{number}. {item.text}" for number, item in shown.items())]
    ticks = [
        Choice(f"✓ {number}", "done", Call.of(tick_items, ids=[item.id], page=page)) for number, item in shown.items()
    ]
    last_row = [
        Choice(tx.t(f"common.{label}"), label, Call.of(show_list, name=name, page=other))
        for label, other in (("previous", page - 1), ("next", page + 1))
        if 0 <= other <= last
    ]
    last_row += [Choice(tx.t("common.undo"), "undo", undo)] if undo else []
    about = [item.ref for item in shown.values()]
    reply = Reply("\n".join(lines).strip(), [*rows_of(ticks), last_row], about, numbered_from=page * _PAGE + 1)
    return Result(reply, untrusted=any(item.untrusted for item in shown.values()))


def _pressed_on_list(tx: Tx) -> bool:
    pressed = tx.db.get(Message, tx.editing) if tx.editing else None
    buttons = pressed.extra.buttons if pressed else []
    return any(each.call.tool == "tick_items" for each in buttons) and all(each.action != "open" for each in buttons)


def _changed(
    tx: Tx, name: str, note: str, undo: Call | None = None, items: Sequence[ListItem] = (), page: int = 0
) -> Result:
    """Confirm a change in two lines. A list whose own button was pressed is redrawn, so that ticking can go on."""
    if _pressed_on_list(tx):
        return _shown(tx, name, page, note, undo)
    count = len(items_of(tx, name))
    size = tx.t("lists.count" if count else "lists.empty", name=_title(tx, name), count=count)
    row = [Choice(tx.t("common.undo"), "undo", undo)] if undo else []
    row.append(Choice(tx.t("lists.show_button"), "open", Call.of(show_list, name=name), keep=True))
    reply = Reply(f"{note}\n{size}".strip(), [row], [item.ref for item in items])
    return Result(reply, untrusted=any(item.untrusted for item in items))


def _awaiting_items(result: Result, name: str) -> Result:
    assert result.reply
    return replace(result, reply=replace(result.reply, asks=Call.unchecked(add_to_list, name=name)))


def _listed(tx: Tx, texts: Sequence[str]) -> str:
    named = tx.t("common.list_gap").join(texts[:_NAMED])
    return tx.t("lists.and_more", items=named, count=len(texts) - _NAMED) if len(texts) > _NAMED else named


@feature.tool(Effect.READ, topic="lists")
def show_list(tx: Tx, name: str = "", *, page: int = 0, note: str = "") -> Result:
    """A to-do or shopping list; with no name, all lists."""
    sizes = dict.fromkeys(list_names(tx), 0) | Counter(item.list_name for item in items_of(tx))
    if name or len(sizes) == 1:
        name = list_named(name) if name else next(iter(sizes))
        shown = _shown(tx, name, page, note)
        return shown if sizes.get(name) else _awaiting_items(shown, name)
    if not sizes:
        return Result(Reply(f"{note}\n\n{tx.t('lists.none')}".strip()))
    lines = [tx.t("lists.size", name=shown_name(tx, each), count=count) for each, count in sizes.items()]
    opening = [Choice(shown_name(tx, each)[:30], "open", Call.of(show_list, name=each), keep=True) for each in sizes]
    return Result(Reply("\n".join([note, "", tx.t("lists.all"), *lines]).strip(), rows_of(opening[:30], 3)))


def _is_private(tx: Tx, items: list[str], name: str = TODO) -> bool:
    return not tx.gather(SharedWith(list_named(name)))


def _adding_card(tx: Tx, items: list[str], name: str = TODO) -> Reply:
    return Reply("\n".join([tx.t("lists.add_card", name=_title(tx, list_named(name))), *(f"• {it}" for it in items)]))


# An item on a shared list could tell a model to copy the person's private things onto that list.
@feature.tool(Effect.REVERSIBLE, topic="lists", guarded=True, exempt=_is_private, card=_adding_card)
def add_to_list(tx: Tx, items: list[str], name: str = TODO) -> Result:
    """Add things to a named list."""
    name, texts = list_named(name), list(dict.fromkeys(filter(None, map(str.strip, items))))
    if not texts:
        raise Problem(tx.t("lists.what"), retryable=True)
    present = {item.text.lower() for item in items_of(tx, name)}
    origin = tx.message.id if tx.message else None
    new = [
        ListItem(
            person_id=tx.person.id,
            list_name=name,
            text=text,
            untrusted=tx.untrusted,
            origin_id=origin,
            created_at=tx.now,
        )
        for text in texts
        if text.lower() not in present
    ]
    if not new:
        return _changed(tx, name, tx.t("lists.already", items=_listed(tx, texts)))
    tx.db.add_all(new)
    tx.db.flush()
    tx.emit(ListChanged(name))
    undo = Call.of(take_back_items, name=name, ids=[item.id for item in new])
    return _changed(tx, name, tx.t("lists.added", items=_listed(tx, [item.text for item in new])), undo, new)


@feature.tool(Effect.REVERSIBLE)
def take_back_items(tx: Tx, name: str, ids: list[int]) -> Result:
    tx.db.exec(delete(ListItem).where(col(ListItem.person_id) == tx.person.id, col(ListItem.id).in_(ids)))
    tx.emit(ListChanged(name))
    return _changed(tx, name, tx.t("lists.undone"))


@feature.tool(Effect.REVERSIBLE)
def tick_items(tx: Tx, ids: list[int], page: int = 0, *, done: bool = True, missing: list[str] | None = None) -> Result:
    items = [item for item in (tx.db.get(ListItem, each) for each in ids) if item and item.person_id == tx.person.id]
    if not items:
        raise Problem(tx.t("lists.gone"))
    for item in items:
        item.done, item.done_at = done, tx.now if done else None
    for name in {item.list_name for item in items}:
        tx.emit(ListChanged(name))
    notes = [tx.t("lists.ticked" if done else "lists.back", items=_listed(tx, [item.text for item in items]))]
    notes += [tx.t("lists.not_there", items=_listed(tx, missing))] if missing else []
    undo = Call.of(tick_items, ids=ids, page=page, done=False) if done else None
    return _changed(tx, items[0].list_name, "\n".join(notes), undo, items, page)


def called(items: Sequence[ListItem], words: str) -> list[ListItem]:
    """Those with exactly this text, or else the only one that holds it."""
    words = words.lower()
    partly = [item for item in items if words in item.text.lower()]
    return [item for item in partly if item.text.lower() == words] or (partly if len(partly) == 1 else [])


@feature.tool(Effect.REVERSIBLE, topic="lists", attests={"deleted"})
def tick_off(tx: Tx, items: list[str], name: str = "") -> Result:
    """Tick things off a list."""
    there = items_of(tx, list_named(name) if name else None)
    found = {words: called(there, words) for words in items}
    missing = [words for words, each in found.items() if not each]
    if len(missing) == len(found):
        return show_list(tx, name, note=tx.t("lists.not_there", items=_listed(tx, missing)))
    return tick_items(tx, [item.id for each in found.values() for item in each], missing=missing)


@feature.tool(Effect.READ)
def ask_for_items(tx: Tx, name: str = "") -> Result:
    name = name and list_named(name)
    question = tx.t("lists.what_for", name=shown_name(tx, name)) if name else tx.t("lists.what")
    return _awaiting_items(Result(Reply(question)), name)


@feature.tool(Effect.REVERSIBLE)
def create_list(tx: Tx, name: str = "", items: list[str] | None = None) -> Result:
    if not name.strip():
        question = tx.t("lists.what_name")
        return Result(Reply(question, asks=Call.of(create_list, items=items)), error=question)
    name, items = list_named(name.strip()), [each for each in items or () if each.strip()]
    if name in list_names(tx):
        shown = add_to_list(tx, items, name) if items else _shown(tx, name, note=tx.t("lists.exists"))
        return _awaiting_items(shown, name)
    keep_list(tx, name)
    if items:
        add_to_list(tx, items, name)
    undo = Call.of(take_back_list, name=name, ids=[item.id for item in items_of(tx, name)])
    if items:
        return _awaiting_items(
            _changed(tx, name, tx.t("lists.created", items=_listed(tx, items)), undo, items_of(tx, name)), name
        )
    text = tx.t("lists.created_empty", name=shown_name(tx, name))
    return _awaiting_items(Result(Reply(text, [[Choice(tx.t("common.undo"), "undo", undo)]])), name)


@feature.tool(Effect.REVERSIBLE)
def take_back_list(tx: Tx, name: str, ids: list[int]) -> Result:
    """What was added to it since then stays."""
    keep_list(tx, name, False)
    shown = take_back_items(tx, name, ids)
    return shown if items_of(tx, name) else Result(Reply(tx.t("lists.undone")))


def _existing(tx: Tx, name: str) -> str:
    name = list_named(name)
    if name not in list_names(tx):
        raise Problem(tx.t("lists.no_such", name=shown_name(tx, name)))
    return name


def _own_items(tx: Tx, ids: list[int]) -> list[ListItem]:
    items = [item for item in items_of(tx, done_too=True) if item.id in ids]
    if not items:
        raise Problem(tx.t("lists.gone"))
    return items


def _remove(tx: Tx, name: str, items: Sequence[ListItem], *, kept: bool) -> Call:
    """Gives the way back."""
    rows = [item.model_dump(mode="json", exclude={"person_id"}) for item in items]
    tx.db.exec(delete(ListItem).where(col(ListItem.id).in_([item.id for item in items])))
    for each in {name, *(row["list_name"] for row in rows)}:
        tx.emit(ListChanged(each, deleted=not kept))
    return Call.of(restore_items, name=name, rows=rows, kept=keep_list(tx, name, kept))


@feature.tool(Effect.REVERSIBLE)
def restore_items(tx: Tx, name: str, rows: list[dict[str, Any]], kept: bool) -> Result:
    present = {(item.list_name, item.text, item.done) for item in items_of(tx, done_too=True)}
    items = [ListItem.model_validate(row | {"person_id": tx.person.id}) for row in rows]
    items = [item for item in items if (item.list_name, item.text, item.done) not in present]
    # Its old id gives an item its old place, unless the database has since given that id to another.
    taken = bool(tx.db.exec(select(ListItem.id).where(col(ListItem.id).in_([item.id for item in items]))).first())
    origins = set(tx.db.exec(select(Message.id).where(col(Message.id).in_({item.origin_id for item in items}))))
    for item in items:
        item.sqlmodel_update(
            {"id": None if taken else item.id, "origin_id": item.origin_id if item.origin_id in origins else None}
        )
    tx.db.add_all(items)
    for each in {item.list_name for item in items}:
        tx.emit(ListChanged(each))
    if kept:
        keep_list(tx, name)
    return _changed(tx, name, tx.t("lists.undone"))


@feature.tool(Effect.REVERSIBLE)
def remove_items(tx: Tx, ids: list[int]) -> Result:
    items = _own_items(tx, ids)
    name, note = items[0].list_name, tx.t("lists.removed", items=_listed(tx, [item.text for item in items]))
    untrusted = any(item.untrusted for item in items)
    shown = _changed(tx, name, note, _remove(tx, name, items, kept=True))
    return replace(shown, untrusted=shown.untrusted or untrusted)


@feature.tool(Effect.REVERSIBLE)
def clear_list(tx: Tx, name: str) -> Result:
    name = _existing(tx, name)
    return _shown(tx, name, undo=_remove(tx, name, items_of(tx, name), kept=True))


@feature.tool(Effect.REVERSIBLE)
def delete_list(tx: Tx, name: str) -> Result:
    name = _existing(tx, name)
    text = tx.t("lists.deleted", name=shown_name(tx, name))
    undo = _remove(tx, name, items_of(tx, name, done_too=True), kept=False)
    return Result(Reply(text, [[Choice(tx.t("common.undo"), "undo", undo)]]))


@feature.tool(Effect.REVERSIBLE)
def rename_list(tx: Tx, name: str, new: str) -> Result:
    name, new = _existing(tx, name), new.strip() and list_named(new.strip())
    if not new:
        raise Problem(tx.t("lists.what_name"))
    if new in list_names(tx):
        raise Problem(tx.t("lists.name_taken", name=shown_name(tx, new)))
    own = update(ListItem).where(col(ListItem.person_id) == tx.person.id, col(ListItem.list_name) == name)
    tx.db.exec(own.values(list_name=new))
    keep_list(tx, name, False)
    keep_list(tx, new)
    tx.emit(ListChanged(name, new_name=new))
    return _changed(tx, new, tx.t("lists.renamed"), Call.of(rename_list, name=new, new=name))


@feature.tool(Effect.REVERSIBLE)
def rename_item(tx: Tx, id: int, text: str) -> Result:
    [item] = _own_items(tx, [id])
    if not text.strip():
        raise Problem(tx.t("lists.what_name"))
    undo, note = Call.of(rename_item, id=id, text=item.text), tx.t("lists.reworded", old=item.text, new=text.strip())
    item.text = text.strip()
    tx.emit(ListChanged(item.list_name))
    return _changed(tx, item.list_name, note, undo, [item])
