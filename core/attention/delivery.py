"""Delivers a notice now, or stores it until its release time."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import bindparam
from sqlmodel import col, delete, func, select

from core.attention import models
from core.attention.models import Notice, Priority, hours_of, waiting
from core.attention.policy import release_time, schedule_of
from core.messages import Kind
from core.store.messages import Lane
from core.tools import Feature, Reply, Tx
from core.tools.events import ClockSetBack, ZoneChanged

feature = Feature()

RELEASE = "release"
LATE_AFTER = timedelta(minutes=1)
_FIRST_RELEASE = select(func.min(Notice.release_at)).where(Notice.person_id == bindparam("person"))


def post(tx: Tx, notice: Notice) -> None:
    """Deliver or queue a notice that is due. It replaces any waiting notice with the same ref."""
    same = (col(Notice.person_id) == tx.person.id, col(Notice.ref) == notice.ref)
    tx.db.exec(delete(Notice).where(*same, col(Notice.text) != ""))
    if not notice.fixed and not notice.whole_day and models.kept_to_digest(tx, notice.kind):
        notice.priority = Priority.P3
    for_digest = notice.whole_day or notice.undated
    if notice.priority == Priority.P0 and not for_digest:
        notice.late |= tx.runtime.clock.now() - notice.due > LATE_AFTER
        deliver(tx, notice)
        return
    day = schedule_of(tx)
    notice.release_at = release_time(notice, day)
    notice.held = not for_digest and day.holds(notice.due)
    tx.db.add(notice)
    plan(tx)


def want_digest(tx: Tx, ref: str, after: datetime | None = None) -> None:
    """Request the next daily digest. It is sent only if it then has an item whose ref starts with `ref`."""
    same = (col(Notice.person_id) == tx.person.id, col(Notice.ref) == ref)
    tx.db.exec(delete(Notice).where(*same, col(Notice.text) == ""))
    due = after or tx.runtime.clock.now()
    wish = Notice(person_id=tx.person.id, ref=ref, kind="", priority=Priority.P3, text="", due=due, undated=True)
    wish.release_at = release_time(wish, schedule_of(tx))
    tx.db.add(wish)
    plan(tx)


def withdraw(tx: Tx, ref: str) -> None:
    tx.db.exec(delete(Notice).where(col(Notice.person_id) == tx.person.id, col(Notice.ref) == ref))


def waiting_for(tx: Tx, ref: str) -> list[dict[str, Any]]:
    """The waiting notices for a ref, as JSON, so that Undo can restore them with `put_back`."""
    rows = tx.db.exec(select(Notice).where(Notice.person_id == tx.person.id, Notice.ref == ref))
    return [row.model_dump(mode="json", exclude={"id", "person_id", "origin_id"}) for row in rows]


def put_back(tx: Tx, notices: Sequence[dict[str, Any]]) -> None:
    for stored in notices:
        tx.db.add(Notice.model_validate(stored | {"person_id": tx.person.id}))
    if notices:
        replan(tx)


def replan(tx: Tx) -> None:
    """Recompute when waiting notices are released. Call it after the person's hours or calendar change."""
    day, now = schedule_of(tx), tx.runtime.clock.now()
    for notice in waiting(tx):
        release = release_time(notice, day)
        if notice.held:
            release = day.end_of_hold(now)
        elif release <= now:
            # A digest time that has passed applies from tomorrow, except to notices that are for today.
            daily = notice.priority == Priority.P3 and not notice.whole_day
            notice.held = not daily and day.holds(now)
            release = day.next_digest(now) if daily else day.end_of_hold(now)
        notice.release_at = release
    plan(tx)


def plan(tx: Tx) -> None:
    if first := tx.db.exec(_FIRST_RELEASE, params={"person": tx.person.id}).one():
        tx.schedule(RELEASE, "", max(first, tx.runtime.clock.now()))


def deliver(tx: Tx, notice: Notice) -> None:
    lines = [notice.text, notice.reason] if notice.reason else [tx.t("attention.notice", text=notice.text)]
    if notice.late:
        lines.append(tx.t("attention.late", moment=tx.moment(notice.due)))
    tx.untrusted = notice.untrusted
    kind = Kind.NUDGE if notice.nudge else Kind.REMINDER
    reply = Reply("\n".join(lines), notice.choices, [notice.ref], kind=kind, silent=notice.priority == Priority.P2)
    message = tx.say(reply, lane=Lane.URGENT if notice.priority == Priority.P0 else Lane.REST, to=notice.account_id)
    if not notice.late:
        # For the sender, which marks it late if it cannot go out now.
        message.extra = replace(message.extra, due=notice.due.isoformat())
    if notice.kind:
        models.record(tx, notice, message.id, interrupted=True)


@feature.on(ZoneChanged)
def keep_local_hours(tx: Tx, event: ZoneChanged) -> None:
    for notice in waiting(tx):
        if notice.whole_day:
            notice.due = notice.due.astimezone(event.old).replace(tzinfo=tx.zone)
    replan(tx)


@feature.on(ClockSetBack)
def return_to_the_present(tx: Tx, event: ClockSetBack) -> None:
    now, rhythm = tx.runtime.clock.now(), hours_of(tx)
    rhythm.last_batch = None
    for notice in waiting(tx):
        notice.due = min(notice.due, now)
    replan(tx)
