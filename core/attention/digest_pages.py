"""Renders a digest as numbered, grouped pages, and handles its Done and Tomorrow buttons."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from datetime import timedelta
from typing import Any, Literal

from sqlmodel import col, delete

from core.attention.models import Digest, choice_from
from core.compat import accepts_marked, with_stored_name
from core.store import clock_mark
from core.tools import Call, Choice, Effect, Feature, Problem, Reply, Result, Tx

feature = Feature()

_PAGE_ITEMS = 20
_PAGE_CHARACTERS = 2800
_PAGE_OWN_BUTTONS = 24
_FEW = 10
_BUTTONS_A_ROW = 5
_KEPT = timedelta(days=30)
_FIRST_SECTIONS = ("attention.held", "attention.today", "attention.overdue")
_MARKS = {"done": "✓", "tomorrow": "→"}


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


def rows_of(buttons: Sequence[Choice], size: int = _BUTTONS_A_ROW) -> list[Sequence[Choice]]:
    return [buttons[start : start + size] for start in range(0, len(buttons), size)]


def first_page(tx: Tx, title: str, items: Sequence[Item]) -> Reply:
    now = tx.runtime.clock.now()
    sections = list(dict.fromkeys([*_FIRST_SECTIONS, *(item.section for item in items)]))
    ordered = sorted(items, key=lambda item: (item.project, sections.index(item.section)))
    digest = Digest(
        person_id=tx.person.id, at=now, title=title, items=[with_stored_name(asdict(item)) for item in ordered]
    )
    if not clock_mark.doubted_until(tx.db, now):
        tx.db.exec(delete(Digest).where(col(Digest.person_id) == tx.person.id, col(Digest.at) < now - _KEPT))
    tx.db.add(digest)
    return _page(tx, digest, 0)


def _page_starts(items: Sequence[dict[str, Any]]) -> list[int]:
    starts, characters, buttons = [0], 0, 0
    for index, item in enumerate(items):
        size, own = len(item["text"]) + len(item["project"]) + 8, len(item["choices"])
        full = characters + size > _PAGE_CHARACTERS or buttons + own > _PAGE_OWN_BUTTONS
        if index - starts[-1] == _PAGE_ITEMS or (full and index > starts[-1]):
            starts, characters, buttons = [*starts, index], 0, 0
        characters, buttons = characters + size, buttons + own
    return starts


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
    edges = [*_page_starts(digest.items), len(digest.items)]
    shown = dict(enumerate(digest.items[edges[page] : edges[page + 1]], edges[page] + 1))
    lines = _lines(tx, digest, shown)
    if len(edges) > 2:
        lines += ["", tx.t("attention.page", first=min(shown), last=max(shown), count=len(digest.items))]
    left = {number: item for number, item in shown.items() if item["ref"] not in digest.settled}
    rows: list[Sequence[Choice]] = []
    for_all = []
    for how, action in (("done", "done"), ("tomorrow", "snooze")):
        if how == "done" or len(shown) <= _FEW:
            rows += rows_of(
                [
                    Choice(
                        f"{_MARKS[how]} {number}",
                        action,
                        Call.unchecked(settle_digest, id=digest.id, page=page, how=how, number=number),
                    )
                    for number, item in left.items()
                    if item[how]
                ]
            )
        if len(_for_all(digest, how)) > 1:
            for_all.append(
                Choice(
                    tx.t(f"attention.all_{how}"),
                    f"all_{how}",
                    Call.unchecked(settle_digest, id=digest.id, page=page, how=how),
                )
            )
    own = [
        replace(choice_from(each), label=f"{each['label']} {number}", keep=True)
        for number, item in left.items()
        for each in item["choices"]
    ]
    turning = [
        Choice(tx.t(f"common.{name}"), name, Call.of(turn_digest, id=digest.id, page=other))
        for name, other in (("previous", page - 1), ("next", page + 1))
        if 0 <= other < len(edges) - 1
    ]
    return Reply(
        "\n".join([*lines, "", note]).strip(),
        [*rows, *rows_of(own, 3), for_all, turning, undo],
        [item["ref"] for item in shown.values()],
        numbered_from=min(shown),
    )


def _for_all(digest: Digest, how: str) -> list[dict[str, Any]]:
    return [item for item in digest.items if item[how] and not item["upcoming"] and item["ref"] not in digest.settled]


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
def settle_digest(tx: Tx, id: str, page: int, how: Literal["done", "tomorrow"], number: int = 0) -> Result:
    """Mark one item, or all of them if `number` is 0, as done or moved to tomorrow."""
    digest = _own(tx, id)
    settled, undos, note = {}, [], ""
    for item in [digest.items[number - 1]] if number else _for_all(digest, how):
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
        if any(item["upcoming"] and item[how] for item in digest.items):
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
