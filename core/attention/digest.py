"""The digest and `/today`: what was held, and what each feature has for the day."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from core import locale
from core.attention.notices import Notice, waiting
from core.messages import Kind
from core.tools import Call, Choice, Effect, Feature, Reply, Result, Tx

feature = Feature()

_BUTTONS = 20
_BUTTONS_A_ROW = 5


@dataclass(frozen=True)
class Item:
    section: str
    """The key of its heading."""
    ref: str
    text: str
    project: str = ""
    done: Call | None = None


@dataclass
class Digesting:
    """Each feature adds what it has for today. These items ride along; only a notice causes a digest."""

    items: list[Item] = field(default_factory=list)


def notice_item(tx: Tx, notice: Notice) -> Item:
    done = next((choice.call for row in notice.choices for choice in row if choice.action == "done"), None)
    text = notice.text
    if notice.late:
        due = tx.day(notice.due) if notice.whole_day else tx.moment(notice.due)
        text = tx.t("attention.late_item", text=text, moment=due)
    today = notice.whole_day and notice.due.astimezone(tx.zone).date() == tx.now.date()
    return Item("attention.today" if today else "attention.held", notice.ref, text, notice.project, done)


def compose(tx: Tx, notices: Sequence[Notice]) -> Reply:
    items: dict[str, Item] = {}
    for item in [*(notice_item(tx, notice) for notice in notices), *tx.emit(Digesting()).items]:
        items.setdefault(item.ref, item)
    if not items:
        return Reply(tx.t("attention.nothing"))
    sections = dict.fromkeys(item.section for item in items.values())
    ordered = [item for section in sections for item in items.values() if item.section == section]
    lines = [tx.day(tx.now)]
    buttons: list[Choice] = []
    for number, item in enumerate(ordered, 1):
        if number == 1 or item.section != ordered[number - 2].section:
            lines += ["", tx.t(item.section)]
        lines.append(f"{number}. {item.text}")
        if item.done and len(buttons) < _BUTTONS:
            buttons.append(Choice(f"✓ {number}", "done", item.done, keep=True))
    rows = [buttons[start : start + _BUTTONS_A_ROW] for start in range(0, len(buttons), _BUTTONS_A_ROW)]
    return Reply("\n".join(lines), rows, [item.ref for item in ordered], numbered_from=1, kind=Kind.DIGEST)


@feature.tool(Effect.READ, topic="reminders")
def show_today(tx: Tx) -> Result:
    """What the user has today, and what is overdue."""
    return Result(replace(compose(tx, ()), kind=Kind.REPLY))


@feature.tool(Effect.REVERSIBLE)
def send_digest(tx: Tx) -> Result:
    notices = waiting(tx)
    reply = compose(tx, notices)
    for notice in notices:
        tx.db.delete(notice)
    return Result(reply, marked=any(notice.marked for notice in notices))


@feature.command("today", "attention.today_help")
def today_command(tx: Tx, words: str) -> Call:
    return Call("show_today", intent="today")


@feature.phrase()
def hear_today(tx: Tx, text: str) -> Call | None:
    if locale.hear("attention.digest", text) is not None:
        return Call("send_digest", intent="digest")
    return today_command(tx, "") if locale.hear("attention.today", text) is not None else None
