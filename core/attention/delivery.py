"""Telling a notice now, or holding it until its time."""

from collections.abc import Sequence
from datetime import timedelta

from sqlmodel import col, delete

from core.attention.digest import compose, notice_item
from core.attention.notices import Notice, Priority, waiting
from core.attention.policy import release_time, schedule_of
from core.messages import Kind
from core.store.messages import Lane
from core.tools import Feature, Reply, Tx
from core.tools.events import Erasing, ZoneChanged

feature = Feature()

_RELEASE = "release"
_CAUGHT_UP = "caught up"
_LATE_AFTER = timedelta(minutes=1)


def post(tx: Tx, notice: Notice) -> None:
    """Something has fallen due. A newer notice of the same thing takes the place of one that still waits."""
    withdraw(tx, notice.ref)
    day = schedule_of(tx)
    notice.release_at = release_time(notice, day)
    if notice.priority == Priority.P0 and not notice.whole_day:
        notice.late = tx.now - notice.release_at > _LATE_AFTER
        _tell(tx, notice)
        return
    notice.held = not notice.whole_day and day.is_quiet(notice.due)
    tx.db.add(notice)
    _plan(tx, waiting(tx))


def withdraw(tx: Tx, ref: str) -> None:
    tx.db.exec(delete(Notice).where(col(Notice.person_id) == tx.person.id, col(Notice.ref) == ref))


def replan(tx: Tx) -> None:
    """After the person's hours changed."""
    day, notices = schedule_of(tx), waiting(tx)
    for notice in notices:
        release = release_time(notice, day)
        notice.held = notice.held or (release <= tx.now and day.is_quiet(tx.now))
        notice.release_at = release if release > tx.now and not notice.held else day.next_free_slot(tx.now)
    _plan(tx, notices)


def _plan(tx: Tx, notices: Sequence[Notice]) -> None:
    if times := [notice.release_at for notice in notices if notice.release_at]:
        tx.schedule(_RELEASE, "", max(min(times), tx.runtime.clock.now()))


@feature.job(_RELEASE)
def release(tx: Tx, key: str) -> None:
    now, day, notices = tx.runtime.clock.now(), schedule_of(tx), waiting(tx)
    ready = [notice for notice in notices if notice.release_at and notice.release_at <= now]
    for notice in ready:
        notice.late = notice.late or now - (notice.release_at or now) > _LATE_AFTER
    if key != _CAUGHT_UP and any(notice.late for notice in ready):
        # After downtime, let all that fell due meanwhile come in first, so that it makes one digest.
        tx.schedule(_RELEASE, _CAUGHT_UP, now)
        return
    if day.is_quiet(now):
        for notice in ready:
            notice.held, notice.release_at = True, day.next_free_slot(now)
        _plan(tx, notices)
        return

    if any(notice.held or notice.whole_day or notice.priority == Priority.P3 for notice in ready):
        tx.marked = any(notice.marked for notice in ready)
        tx.say(compose(tx, ready), lane=Lane.REST)
    else:
        for notice in ready:
            if notice.priority == Priority.P1:
                _tell(tx, notice)
        if batch := [notice for notice in ready if notice.priority == Priority.P2]:
            _tell_batch(tx, batch)
            day.rhythm.last_batch = now
            tx.db.add(day.rhythm)
    for notice in ready:
        tx.db.delete(notice)
    _plan(tx, [notice for notice in notices if notice not in ready])


def _tell(tx: Tx, notice: Notice) -> None:
    text = tx.t("attention.notice", text=notice.text)
    if notice.late:
        text += "\n" + tx.t("attention.late", moment=tx.moment(notice.due))
    tx.marked = notice.marked
    reply = Reply(text, notice.choices, [notice.ref], kind=Kind.REMINDER, silent=notice.priority == Priority.P2)
    tx.say(reply, lane=Lane.URGENT if notice.priority == Priority.P0 else Lane.REST, to=notice.account_id)


def _tell_batch(tx: Tx, batch: list[Notice]) -> None:
    if len(batch) == 1:
        return _tell(tx, batch[0])
    tx.marked = any(notice.marked for notice in batch)
    lines = [tx.t("attention.batch"), *(f"• {notice_item(tx, notice).text}" for notice in batch)]
    tx.say(Reply("\n".join(lines), about=[each.ref for each in batch], kind=Kind.REMINDER, silent=True), lane=Lane.REST)
    return None


@feature.on(ZoneChanged)
def keep_local_hours(tx: Tx, event: ZoneChanged) -> None:
    replan(tx)


@feature.on(Erasing)
def erase_notices(tx: Tx, event: Erasing) -> None:
    for ref in event.refs:
        withdraw(tx, ref)
