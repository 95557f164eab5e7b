"""Applies what other people have handed over, in order, and only under an agreement that this person holds."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from sqlmodel import col, select

from core import attention
from core.household import lists, reminders
from core.household.handover import JOB, Kind, send, send_to, tell
from core.household.models import (
    Handover,
    Share,
    SharedReminder,
    Status,
    open_sent,
    share_by_key,
    shared_reminders,
    shares_of,
)
from core.household.tools import answers_to, described, offer_text, own_reminder_call
from core.lists.models import ListChanged, items_of, shown_name
from core.reminders import schedule
from core.tools import Choice, Feature, Tx
from core.tools.events import Erasing

feature = Feature()

_SHOW_OFFER = "household.offer"
_LOOK_AGAIN = timedelta(hours=1)
"""The hours may be changed meanwhile."""
_OFFERED = 3
_ON_BUTTON = 20
_WHILE_ACTIVE: dict[str, Callable[[Tx, Share, dict[str, Any]], None]] = {
    Kind.LIST: lists.receive_list,
    Kind.LIST_CHANGE: lists.receive_change,
    Kind.REMINDER: reminders.receive_reminder,
    Kind.WITHDRAW: reminders.receive_withdrawal,
    Kind.OUTCOME: reminders.receive_outcome,
}


@feature.job(JOB)
def receive(tx: Tx, key: str) -> None:
    for handover in tx.db.exec(
        select(Handover).where(Handover.person_id == tx.person.id).order_by(col(Handover.id))
    ).all():
        tx.db.delete(handover)
        _receive(tx, handover)


def _receive(tx: Tx, handover: Handover) -> None:
    kind, share = handover.kind, share_by_key(tx, handover.share_key)
    if share is None and kind == Kind.OFFER:
        _offered(tx, handover)
    elif share is None or share.peer != handover.sender:
        _refuse(tx, handover)
    elif kind == Kind.ERASE:
        _erase(tx, share, handover.body["authors"])
    elif share.status == Status.ENDED:
        _refuse(tx, handover)
    elif kind == Kind.END:
        _ended(tx, share)
    elif kind == Kind.ACCEPT and share.is_host:
        _accepted(tx, share)
    elif share.status == Status.ACTIVE and kind in _WHILE_ACTIVE:
        _WHILE_ACTIVE[kind](tx, share, handover.body)


def _refuse(tx: Tx, handover: Handover) -> None:
    """The sender believes in an agreement that has ended, as after importing an old export."""
    if handover.kind not in (Kind.END, Kind.ERASE):
        back: dict[str, Any] = {"sender": handover.receiver, "receiver": handover.sender}
        send_to(tx, Handover(person_id="", kind=Kind.END, share_key=handover.share_key, **back))


def _offered(tx: Tx, handover: Handover) -> None:
    share = Share(
        person_id=tx.person.id,
        key=handover.share_key,
        list_name=handover.body["list"],
        is_host=False,
        address=handover.receiver,
        peer=handover.sender,
        peer_name=handover.body["name"],
        created_at=tx.now,
    )
    tx.db.add(share)
    show_offer(tx, share.key)


@feature.job(_SHOW_OFFER)
def show_offer(tx: Tx, key: str) -> None:
    """A held notice becomes a line of a digest, and an offer must come whole. So it does its own waiting."""
    share, hours, now = share_by_key(tx, key), attention.schedule_of(tx), tx.runtime.clock.now()
    if share is None or share.status != Status.ASKED:
        return
    if hours.holds(now):
        tx.schedule(_SHOW_OFFER, key, min(hours.end_of_hold(now), now + _LOOK_AGAIN))
        return
    terms = tx.t("household.terms_list" if share.list_name else "household.terms_reminders")
    tell(tx, share.ref, offer_text(tx, share), terms, answers_to(tx, share), at_once=True)


def _accepted(tx: Tx, share: Share) -> None:
    share.status = Status.ACTIVE
    if share.list_name:
        lists.send_changes(tx, share, always=True)
    for sent in open_sent(tx, share):
        if sent.status == Status.ASKED:
            reminders.dispatch(tx, share, sent)
    tell(tx, share.ref, tx.t("household.agreed", name=share.peer_name), described(tx, share))


def _ended(tx: Tx, share: Share) -> None:
    unsent = [each for each in open_sent(tx, share) if each.status == Status.ASKED]
    asked = share.status == Status.ASKED
    lists.end_share(tx, share, tell_peer=False)
    if asked and not share.is_host:
        return
    lines = [described(tx, share), *(tx.t("household.not_sent", text=each.text) for each in unsent)]
    if share.list_name and not asked:
        lines.append(tx.t("household.copies_stay"))
    instead = [
        Choice(
            tx.t("household.remind_me", text=each.text[:_ON_BUTTON]),
            "remind",
            own_reminder_call(tx, share.peer_name, each.text, each.words, each.reading),
            keep=True,
        )
        for each in unsent[:_OFFERED]
    ]
    heading = tx.t("household.said_no" if asked else "household.ended_by", name=share.peer_name)
    tell(tx, share.ref, heading, "\n".join(lines), instead)


def _erase(tx: Tx, share: Share, authors: list[str]) -> None:
    """Somebody was erased or removed, and what they wrote goes with them."""
    items = [item for item in items_of(tx, done_too=True) if item.author in authors]
    refs = {item.ref for item in items}
    for item in items:
        tx.db.delete(item)
    for name in {item.list_name for item in items}:
        tx.emit(ListChanged(name))
    # The other guests of a list have copies of what a guest wrote.
    for other in shares_of(tx) if share.is_host and share.list_name and share.peer in authors else ():
        if other.is_host and other.list_name and other.peer not in authors:
            send(tx, other, Kind.ERASE, authors=authors)
    if share.peer in authors:
        refs |= _drop(tx, share)
    if refs:
        tx.emit(Erasing(frozenset(refs), frozenset(), ()))
    if share.peer in authors and share.status == Status.ACTIVE:
        detail = tx.t(
            "household.left_list" if share.list_name else "household.left_reminders",
            list=shown_name(tx, share.list_name),
        )
        tell(tx, share.ref, tx.t("household.left"), detail)


def _drop(tx: Tx, share: Share) -> set[str]:
    """Delete an agreement with its reminders. Returns their refs."""
    refs = {share.ref}
    for each in shared_reminders(tx, SharedReminder.share_key == share.key):
        if reminder := reminders.reminder_of(tx, each):
            schedule.disarm(tx, reminder)
            refs.add(reminder.ref)
            tx.db.delete(reminder)
        refs.add(each.ref)
        tx.db.delete(each)
    for ref in refs:
        attention.withdraw(tx, ref)
    tx.db.delete(share)
    return refs
