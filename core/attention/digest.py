"""Builds the digest and `/today` from the held notices and each feature's items for the day."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from core.attention import digest_pages, models
from core.attention.digest_pages import Item
from core.attention.models import Notice, waiting
from core.messages import Kind
from core.store.messages import Lane
from core.tools import Effect, Feature, Reply, Result, Tx
from core.tools.events import ANSWERS, Query

feature = Feature()


@dataclass
class Digesting(Query[Item]):
    """Each feature adds its items for today. Items alone cause no digest: a notice or `want_digest` does."""

    items = ANSWERS
    asked: bool = False
    """The person asked to see it."""


@dataclass
class LookingAhead(Query[tuple[str, bool]]):
    """Asks what is planned for a period. Each answer is a line, and whether it is untrusted."""

    since: datetime
    until: datetime


def _item(tx: Tx, notice: Notice) -> Item:
    choices = [choice for row in notice.choices for choice in row]
    done = next((choice.call for choice in choices if choice.action == "done"), None)
    snoozes = [choice.call for choice in choices if choice.action == "snooze"]
    text = notice.text
    if notice.late and not notice.undated:
        due = tx.day(notice.due) if notice.whole_day else tx.moment(notice.due)
        text = tx.t("attention.late_item", text=text, moment=due)
    today = notice.whole_day and notice.due.astimezone(tx.zone).date() == tx.now.date()
    return Item(
        "attention.undated" if notice.undated else "attention.today" if today else "attention.held",
        notice.ref,
        f"{text}\n{notice.reason}".strip(),
        notice.project,
        done,
        tomorrow=snoozes[-1] if snoozes else None,
        choices=[choice for choice in choices if choice.action not in ("done", "snooze", "mute")],
        untrusted=notice.untrusted,
    )


def _gather(tx: Tx, notices: Sequence[Notice], *, asked: bool) -> list[Item]:
    items: dict[str, Item] = {}
    for item in [*(_item(tx, each) for each in notices if each.text), *tx.gather(Digesting(asked=asked))]:
        items.setdefault(item.ref, item)
    return list(items.values())


def _mark_delivered(tx: Tx, notices: Sequence[Notice], *, interrupted: bool = False) -> None:
    for notice in notices:
        if notice.kind:
            models.record(tx, notice, None, interrupted=interrupted)
        tx.db.delete(notice)


def _satisfied_requests(tx: Tx, items: Sequence[Item]) -> list[Notice]:
    """Today's `want_digest` requests that these items satisfy, so that no second digest is sent for them."""
    shown, today = {item.ref for item in items}, tx.now.date()
    return [
        each
        for each in waiting(tx)
        if not each.text
        and each.ref in shown
        and each.release_at
        and each.release_at.astimezone(tx.zone).date() <= today
    ]


def send(tx: Tx, notices: Sequence[Notice]) -> bool:
    """Send the digest. Returns False, and changes nothing, if no notice calls for one."""
    items = _gather(tx, notices, asked=False)
    causes = tuple(
        each.ref for each in notices if not each.text or each.priority == "P3" or each.held or each.whole_day
    )
    if not any(item.ref.startswith(causes) for item in items):
        return False
    tx.untrusted = any(item.untrusted for item in items)
    tx.say(replace(digest_pages.first_page(tx, tx.day(tx.now), items), kind=Kind.DIGEST), lane=Lane.REST)
    _mark_delivered(tx, notices)
    _mark_delivered(tx, _satisfied_requests(tx, items))
    return True


def take_early(tx: Tx) -> Reply | None:
    """For a message that stands in for a digest that is due soon: the held notices, which then count as delivered."""
    soon = tx.now + timedelta(hours=3)
    due = [each for each in waiting(tx) if each.release_at and each.release_at <= soon]
    notices = [each for each in due if not each.text or each.priority == "P3" or each.held or each.whole_day]
    items = [_item(tx, each) for each in notices if each.text]
    tx.untrusted = tx.untrusted or any(item.untrusted for item in items)
    _mark_delivered(tx, notices)
    return replace(digest_pages.first_page(tx, tx.day(tx.now), items), kind=Kind.DIGEST) if items else None


def send_batch(tx: Tx, notices: Sequence[Notice]) -> None:
    tx.untrusted = any(each.untrusted for each in notices)
    page = digest_pages.first_page(
        tx, tx.t("attention.batch"), [replace(_item(tx, each), section="") for each in notices]
    )
    tx.say(replace(page, kind=Kind.REMINDER, silent=True), lane=Lane.REST)
    _mark_delivered(tx, notices, interrupted=True)


def _shown(tx: Tx, items: Sequence[Item], kind: Kind) -> Result:
    if not items:
        return Result(Reply(tx.t("attention.nothing")))
    page = replace(digest_pages.first_page(tx, tx.day(tx.now), items), kind=kind)
    return Result(page, untrusted=any(item.untrusted for item in items))


@feature.tool(Effect.READ, topic="reminders")
def show_today(tx: Tx) -> Result:
    """What the user has today, and what is overdue."""
    return _shown(tx, _gather(tx, (), asked=True), Kind.REPLY)


@feature.tool(Effect.REVERSIBLE)
def send_digest(tx: Tx) -> Result:
    notices = [each for each in waiting(tx) if each.text]
    result = _shown(tx, _gather(tx, notices, asked=True), Kind.DIGEST)
    _mark_delivered(tx, notices)
    return result
