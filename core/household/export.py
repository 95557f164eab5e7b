"""A person's side of what they share, in export, import, `/forget`, `/erase` and `/link`."""

from collections.abc import Iterator, Sequence

from pydantic import AwareDatetime, BaseModel, Field, field_validator
from sqlmodel import select

from core import when
from core.household import lists
from core.household.handover import Kind, send
from core.household.models import (
    Handover,
    Share,
    SharedReminder,
    Status,
    live_shares,
    open_sent,
    shared_reminders,
    shares_of,
)
from core.household.people import person_at
from core.household.reminders import reminder_of
from core.lists.models import items_of, shown_name
from core.people.identity import accounts_of
from core.reminders.models import Reminder
from core.store.columns import storable
from core.tools import Feature, Tx
from core.tools.events import Document, Erasing, Restoring
from core.tools.restore import read_key

feature = Feature()


class _Exported(BaseModel, defer_build=True):
    key: str
    status: Status
    created_at: AwareDatetime

    @field_validator("*", mode="before")
    @classmethod
    def _storable(cls, value: object) -> object:
        return storable(value) if isinstance(value, str) else value


class _Share(_Exported):
    list_name: str = ""
    is_host: bool
    address: str
    peer: str
    peer_name: str
    synced: list[str] = []


class _Reminder(_Exported):
    share_key: str
    text: str = ""
    words: str = ""
    reading: str = ""
    untrusted: bool = Field(default=False, alias="marked")
    reminder_id: str = ""

    @field_validator("reading")
    @classmethod
    def _readable(cls, value: str) -> str:
        try:
            return value and when.Reading.from_json(value).to_json()
        except (TypeError, AttributeError, LookupError) as error:
            raise ValueError("not a time") from error


def _received(tx: Tx, row: SharedReminder) -> Document:
    """An import gives reminders new ids, so a received one is found again by its text and time."""
    reminder = reminder_of(tx, row)
    return {"text": reminder.text} if reminder else {}


def _restored_reminder(tx: Tx, row: _Reminder) -> str:
    alike = tx.db.exec(select(Reminder).where(Reminder.person_id == tx.person.id, Reminder.text == row.text))
    return next((it.id for it in alike if tx.iso(it.created_at) == tx.iso(row.created_at)), row.reminder_id)


def export_sharing(tx: Tx) -> Document:
    def dumped(row: Share | SharedReminder, shape: type[BaseModel]) -> Document:
        return row.model_dump(include=set(shape.model_fields)) | {"created_at": tx.iso(row.created_at)}

    return {
        "shares": [dumped(each, _Share) for each in shares_of(tx)],
        "shared_reminders": [dumped(each, _Reminder) | _received(tx, each) for each in shared_reminders(tx)],
    }


def restore_sharing(tx: Tx, event: Restoring) -> None:
    """An export restores only this side. Nothing reaches the other person unless their side still stands."""
    keys = {each.key for each in shares_of(tx)}
    for share in read_key(tx, event, "shares", list[_Share]):
        if share.key not in keys and person_at(tx, share.address) == tx.person.id:
            keys.add(share.key)
            tx.db.add(Share(person_id=tx.person.id, **dict(share)))
    present = {each.key for each in shared_reminders(tx)}
    for each in read_key(tx, event, "shared_reminders", list[_Reminder]):
        if each.key not in present and each.share_key in keys:
            present.add(each.key)
            link: Document = {"reminder_id": _restored_reminder(tx, each), "text": ""} if each.reminder_id else {}
            tx.db.add(SharedReminder(person_id=tx.person.id, **dict(each) | link))
    _separate(tx)


def _separate(tx: Tx, other_id: str = "") -> None:
    """End sharing with oneself, and keep lists that now have one name from showing each other's items."""
    first: dict[str, Share] = {}
    for share in live_shares(tx):
        if person_at(tx, share.peer) == tx.person.id:
            lists.end_share(tx, share, tell_peer=False)
        elif share.list_name and share.status == Status.ACTIVE:
            kept = first.setdefault(share.list_name, share)
            if kept is not share and not (kept.is_host and share.is_host and set(kept.synced) == set(share.synced)):
                lists.end_share(tx, share)
    for share in first.values():
        lists.keep_private(tx, share)


def held_by_others(tx: Tx, texts: Sequence[str]) -> Iterator[str]:
    def holds(words: str) -> bool:
        return any(text and text in words for text in texts)

    for share in live_shares(tx):
        if any(holds(each.text) for each in open_sent(tx, share)):
            yield tx.t("household.held_reminder", name=share.peer_name)
        shared = share.list_name and share.status == Status.ACTIVE
        if shared and any(holds(item.text) for item in items_of(tx, share.list_name)):
            yield tx.t("household.held_list", name=share.peer_name, list=shown_name(tx, share.list_name))


def erase_ended(tx: Tx, event: Erasing) -> None:
    for each in shared_reminders(tx, SharedReminder.status == Status.ENDED) if event.texts else ():
        if any(text and text in each.text for text in event.texts):
            each.text = ""


def erase_at_peers(tx: Tx) -> None:
    authors = [account.name for account in accounts_of(tx.db, tx.person.id)]
    for share in shares_of(tx):
        if share.peer not in authors:
            send(tx, share, Kind.ERASE, authors=authors)


feature.keeps(
    Share,
    SharedReminder,
    export=export_sharing,
    restore=restore_sharing,
    holds=held_by_others,
    erase=erase_ended,
    leave=erase_at_peers,
    join=_separate,
)
feature.keeps(Handover, not_exported="Changes from other people, which are applied within moments.")
