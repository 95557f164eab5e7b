"""Renders a digest as numbered, grouped pages, and handles its Done and Tomorrow buttons."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta
from typing import Any, Literal

from sqlmodel import col, delete

from core.attention.models import Digest, choice_from
from core.compat import accepts_marked, with_stored_name
from core.store import clock_mark
from core.tools import Call, Choice, Effect, Feature, Problem, Reply, Result, Tx, tool_name

feature = Feature()

_PAGE_ITEMS = 12
_PAGE_CHARACTERS = 800
_MOST_BUTTONS = 12
_ITEM_BUTTONS = 7
"""The rest are for All done, All tomorrow, two other pages and Undo. A page of stale items also has Drop all."""
_FOLD_FROM = 3
_BUTTONS_A_ROW = 5
_KEPT = timedelta(days=30)
_FIRST_SECTIONS = ("attention.today", "attention.held", "attention.overdue")
_MARKS = {"done": "✓", "tomorrow": "→", "drop": "✕"}

How = Literal["done", "tomorrow", "drop"]


@accepts_marked
@dataclass(frozen=True)
class Item:
    section: str
    """The locale key of its heading."""
    ref: str
    text: str
    project: str = ""
    done: Call | None = None
    """A call to a non-async tool, as is `tomorrow`. An Undo in its reply is offered with the digest."""
    tomorrow: Call | None = None
    choices: Sequence[Choice] = ()
    """Buttons of its own. Each is shown with the item's number, and answered below the digest."""
    untrusted: bool = False
    upcoming: bool = False
    """It will come at its own time, so All done and All tomorrow leave it alone."""
    starts: datetime | None = None
    """Its time today. Such items come first, in time order, whatever their section and project."""
    stale: bool = False
    """It has been open for days. Several such items fold into one line."""
    drop: Call | None = None


def rows_of(buttons: Sequence[Choice], size: int = _BUTTONS_A_ROW) -> list[Sequence[Choice]]:
    return [buttons[start : start + size] for start in range(0, len(buttons), size)]


def _in_order(tx: Tx, items: Sequence[Item]) -> list[Item]:
    if sum(item.stale for item in items) < _FOLD_FROM:
        items = [replace(item, stale=False) for item in items]
    timed = [
        replace(item, section="attention.today", project="", text=_with_project(tx, item), starts=None)
        for item in sorted((each for each in items if each.starts), key=lambda each: each.starts or tx.now)
    ]
    sections = list(dict.fromkeys([*_FIRST_SECTIONS, *(item.section for item in items)]))
    others = (item for item in items if not item.starts)
    return [*timed, *sorted(others, key=lambda item: (item.stale, item.project, sections.index(item.section)))]


def _with_project(tx: Tx, item: Item) -> str:
    return f"{item.text} · {tx.t('attention.project', name=item.project)}" if item.project else item.text


def first_page(tx: Tx, title: str, items: Sequence[Item]) -> Reply:
    now, stored = tx.runtime.clock.now(), [with_stored_name(asdict(item)) for item in _in_order(tx, items)]
    digest = Digest(person_id=tx.person.id, at=now, title=title, items=stored)
    if not clock_mark.doubted_until(tx.db, now):
        tx.db.exec(delete(Digest).where(col(Digest.person_id) == tx.person.id, col(Digest.at) < now - _KEPT))
    tx.db.add(digest)
    return _page(tx, digest, 0)


def _page_starts(items: Sequence[dict[str, Any]]) -> list[int]:
    """Stale items begin a page of their own, even if that leaves the first page with none."""
    starts, characters, buttons, stale = [0], 0, 0, False
    for index, item in enumerate(items):
        # Seeing the day matters more than a tick for each item, but stale pages are there for their ticks.
        size, own = len(item["text"]) + len(item["project"]) + 8, len(item["choices"]) + bool(item.get("stale"))
        full = characters + size > _PAGE_CHARACTERS or buttons + own > _ITEM_BUTTONS - stale
        first_stale = bool(item.get("stale")) and not stale
        if first_stale or index - starts[-1] == _PAGE_ITEMS or (full and index > starts[-1]):
            starts, characters, buttons = [*starts, index], 0, 0
        characters, buttons, stale = characters + size, buttons + own, stale or first_stale
    return starts


def _stale_page(digest: Digest) -> int | None:
    first = next((index for index, item in enumerate(digest.items) if item.get("stale")), None)
    return None if first is None else _page_starts(digest.items).index(first, 1)


def _lines(tx: Tx, digest: Digest, shown: dict[int, dict[str, Any]]) -> list[str]:
    lines, project, section = [digest.title], "", ""
    for number, item in shown.items():
        headings = [tx.t("attention.project", name=item["project"])] if item["project"] != project else []
        if item["section"] and (headings or item["section"] != section):
            headings.append(tx.t(item["section"]))
        project, section = item["project"], item["section"]
        mark = _MARKS.get(digest.settled.get(item["ref"], ""))
        lines += [*([""] if headings else []), *headings, f"{number}. {mark + ' ' if mark else ''}{item['text']}"]
    return lines


def _page(tx: Tx, digest: Digest, page: int, note: str = "", undo: Sequence[Choice] = ()) -> Reply:
    edges, folded_at = [*_page_starts(digest.items), len(digest.items)], _stale_page(digest)
    page = min(page, len(edges) - 2)
    shown = dict(enumerate(digest.items[edges[page] : edges[page + 1]], edges[page] + 1))
    stale = folded_at is not None and page >= folded_at
    last = len(edges) - 2 if stale or folded_at is None else folded_at - 1
    lines = _lines(tx, digest, shown)
    if stale or last > 0:
        lines += ["", tx.t("attention.page", first=min(shown), last=max(shown), count=edges[last + 1])]

    def settle(label: str, action: str, how: str, **which: object) -> Choice:
        return Choice(label, action, Call.unchecked(settle_digest, id=digest.id, page=page, how=how, **which))

    turning = [
        Choice(tx.t(f"common.{name}"), name, Call.of(turn_digest, id=digest.id, page=other))
        for name, other in (("previous", page - 1), ("next", page + 1))
        if 0 <= other <= last
    ]
    if page == 0 and folded_at and (folded := _for_all(digest, "done", stale=True)):
        lines += ["", tx.t("attention.folded", count=len(folded))]
        review = Call.of(turn_digest, id=digest.id, page=folded_at)
        turning.append(Choice(tx.t("attention.go_through"), "review", review))
    for_all = [
        settle(tx.t(f"attention.all_{how}"), f"all_{how}", how, stale=stale)
        for how in _MARKS
        if len(_for_all(digest, how, stale=stale)) > 1 and (stale or how != "drop")
    ]
    left = {number: item for number, item in shown.items() if item["ref"] not in digest.settled}
    ticks, moves = (
        [settle(f"{_MARKS[how]} {number}", action, how, number=number) for number, item in left.items() if item[how]]
        for how, action in (("done", "done"), ("tomorrow", "snooze"))
    )
    own = [
        replace(choice_from(each), label=f"{each['label']} {number}", keep=True)
        for number, item in left.items()
        for each in item["choices"]
    ]
    room = max(_MOST_BUTTONS - sum(map(len, (own, for_all, turning, undo))), 0)
    ticks, moves = ticks[:room], moves if len(ticks) + len(moves) <= room else []
    return Reply(
        "\n".join([*lines, "", note]).strip(),
        [*rows_of(ticks), *rows_of(moves), *rows_of(own, 3), for_all, turning, undo],
        [item["ref"] for item in shown.values()],
        numbered_from=edges[page] + 1,
    )


def _for_all(digest: Digest, how: str, *, stale: bool) -> list[dict[str, Any]]:
    left = (item for item in digest.items if item["ref"] not in digest.settled and not item["upcoming"])
    return [item for item in left if item.get(how) and bool(item.get("stale")) == stale]


def settle_folded(tx: Tx, how: How) -> Call | None:
    """The call for "move them all" or "drop them", if it answers a digest with stale items that are still open."""
    message = tx.replied_to or tx.previous
    calls = (each.call for each in (message.extra.buttons if message else ()))
    call = next((each for each in calls if each.tool in (tool_name(turn_digest), tool_name(settle_digest))), None)
    digest = tx.db.get(Digest, call.args["id"]) if call else None
    if digest is None or not _for_all(digest, how, stale=True):
        return None
    return Call.of(settle_digest, id=digest.id, page=0, how=how, stale=True)


def _own(tx: Tx, digest_id: str) -> Digest:
    digest = tx.db.get(Digest, digest_id)
    if digest is None or digest.person_id != tx.person.id:
        raise Problem(tx.t("attention.digest_gone"))
    tx.untrusted = any(item["marked"] for item in digest.items)
    return digest


def _run(tx: Tx, call: dict[str, Any]) -> Reply:
    tool = tx.runtime.registry.tools[call["tool"]]
    result: Result = tool.run(tx, **dict(tool.arguments.model_validate(call["args"])))
    return result.reply or Reply("")


@feature.tool(Effect.READ)
def turn_digest(tx: Tx, id: str, page: int) -> Result:
    return Result(_page(tx, _own(tx, id), page))


@feature.tool(Effect.REVERSIBLE)
def settle_digest(tx: Tx, id: str, page: int, how: How, number: int = 0, stale: bool = False) -> Result:
    """Mark one item, or all of them if `number` is 0, as done, moved or dropped. `stale` means the folded ones."""
    digest = _own(tx, id)
    settled, undos, note = {}, [], ""
    for item in [digest.items[number - 1]] if number else _for_all(digest, how, stale=stale):
        try:
            reply = _run(tx, item[how])
        except Problem as problem:
            # It was dealt with elsewhere since the digest was sent.
            note = problem.text
            continue
        settled[item["ref"]], note = how, reply.text
        undos += [asdict(choice.call) for row in reply.choices for choice in row if choice.action == "undo"]
    digest.settled = digest.settled | settled
    if not number:
        note = tx.t(f"attention.settled_{how}", count=len(settled))
        if not stale and any(item["upcoming"] and item[how] for item in digest.items):
            note += "\n" + tx.t("attention.upcoming_stay")
    back = Call.of(unsettle_digest, id=id, page=page, refs=list(settled), undos=undos)
    return Result(_page(tx, digest, page, note, [Choice(tx.t("common.undo"), "undo", back)] if undos else []))


@feature.tool(Effect.REVERSIBLE)
def unsettle_digest(tx: Tx, id: str, page: int, refs: list[str], undos: list[dict[str, Any]]) -> Result:
    digest = _own(tx, id)
    for call in undos:
        _run(tx, call)
    digest.settled = {ref: how for ref, how in digest.settled.items() if ref not in refs}
    return Result(_page(tx, digest, page))
