"""Tools that add to a list, show it and tick items off."""

from collections import Counter
from collections.abc import Sequence

from sqlmodel import col, delete

from core.attention import rows_of
from core.lists.models import TODO, ListItem, items_of, list_named, shown_name
from core.tools import Call, Choice, Effect, Feature, Problem, Reply, Result, Tx

feature = Feature()

_PAGE = 20


def _shown(tx: Tx, name: str, page: int = 0, note: str = "", undo: Call | None = None) -> Result:
    items, title = items_of(tx, name), shown_name(tx, name)
    last = max(len(items) - 1, 0) // _PAGE
    page = last if page < 0 else min(page, last)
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


def _listed(tx: Tx, texts: Sequence[str]) -> str:
    return tx.t("common.list_gap").join(texts)


@feature.tool(Effect.READ, topic="lists")
def show_list(tx: Tx, name: str = "", *, page: int = 0, note: str = "") -> Result:
    """A to-do or shopping list; with no name, all lists."""
    sizes = Counter(item.list_name for item in items_of(tx))
    if name or len(sizes) == 1:
        return _shown(tx, list_named(name) if name else next(iter(sizes)), page, note)
    if not sizes:
        return Result(Reply(tx.t("lists.none")))
    lines = [tx.t("lists.size", name=shown_name(tx, each), count=count) for each, count in sizes.items()]
    opening = [Choice(shown_name(tx, each)[:30], "open", Call.of(show_list, name=each), keep=True) for each in sizes]
    return Result(Reply("\n".join([note, "", tx.t("lists.all"), *lines]).strip(), rows_of(opening[:30], 3)))


@feature.tool(Effect.REVERSIBLE, topic="lists")
def add_to_list(tx: Tx, items: list[str], name: str = TODO) -> Result:
    """Add things to a named list."""
    name, texts = list_named(name), list(dict.fromkeys(filter(None, map(str.strip, items))))
    if not texts:
        raise Problem(tx.t("lists.none"), retryable=True)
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
        return _shown(tx, name, -1, tx.t("lists.already", items=_listed(tx, texts)))
    tx.db.add_all(new)
    tx.db.flush()
    undo = Call.of(take_back_items, name=name, ids=[item.id for item in new])
    return _shown(tx, name, -1, tx.t("lists.added", items=_listed(tx, [item.text for item in new])), undo)


@feature.tool(Effect.REVERSIBLE)
def take_back_items(tx: Tx, name: str, ids: list[int]) -> Result:
    tx.db.exec(delete(ListItem).where(col(ListItem.person_id) == tx.person.id, col(ListItem.id).in_(ids)))
    return _shown(tx, name, note=tx.t("lists.undone"))


@feature.tool(Effect.REVERSIBLE)
def tick_items(tx: Tx, ids: list[int], page: int = 0, *, done: bool = True, missing: list[str] | None = None) -> Result:
    items = [item for item in (tx.db.get(ListItem, each) for each in ids) if item and item.person_id == tx.person.id]
    if not items:
        raise Problem(tx.t("lists.gone"))
    for item in items:
        item.done = done
    notes = [tx.t("lists.ticked" if done else "lists.back", items=_listed(tx, [item.text for item in items]))]
    notes += [tx.t("lists.not_there", items=_listed(tx, missing))] if missing else []
    undo = Call.of(tick_items, ids=ids, page=page, done=False) if done else None
    return _shown(tx, items[0].list_name, page, "\n".join(notes), undo)


def called(items: Sequence[ListItem], words: str) -> list[ListItem]:
    """Those with exactly this text, or else the only one that holds it."""
    words = words.lower()
    partly = [item for item in items if words in item.text.lower()]
    return [item for item in partly if item.text.lower() == words] or (partly if len(partly) == 1 else [])


@feature.tool(Effect.REVERSIBLE, topic="lists")
def tick_off(tx: Tx, items: list[str], name: str = "") -> Result:
    """Tick things off a list."""
    there = items_of(tx, list_named(name) if name else None)
    found = {words: called(there, words) for words in items}
    missing = [words for words, each in found.items() if not each]
    if len(missing) == len(found):
        return show_list(tx, name, note=tx.t("lists.not_there", items=_listed(tx, missing)))
    return tick_items(tx, [item.id for each in found.values() for item in each], missing=missing)
