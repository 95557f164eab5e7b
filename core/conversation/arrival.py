"""Storing a message, which comes before acknowledging it."""

from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import Any

from sqlmodel import Session, select

from core import locale, when
from core.conversation.routing import split_command
from core.messages import Incoming, Kind
from core.people import Account, Person
from core.people.pairing import admit
from core.store.columns import storable
from core.store.database import after_commit
from core.store.messages import Inbox, Message, by_platform_id
from core.tools import Runtime


@dataclass(frozen=True)
class Arrival:
    message_id: int | None = None
    lane: str = ""
    refuse: bool = False


def app_language(incoming: Incoming) -> str:
    hinted = incoming.language[:2].lower()
    return hinted if hinted in locale.LANGUAGES else locale.DEFAULT


def store(db: Session, runtime: Runtime, incoming: Incoming) -> Arrival:
    now = runtime.clock.now()
    key = f"{incoming.channel}:{incoming.user}:{incoming.key}"
    if db.exec(select(Message.id).where(Message.key == key)).first():
        return Arrival()
    admission = admit(db, incoming, runtime.allowed, now)
    account = admission.account
    if account is None:
        return Arrival(refuse=admission.first_refusal)

    text = "/start" if admission.paired else storable(incoming.text).strip()
    person = db.get_one(Person, account.person_id, with_for_update={"key_share": True})
    _note_presence(db, runtime, person, account, incoming, text, new=admission.new)
    original = by_platform_id(db, account.id, incoming.platform_id) if incoming.edited else None
    quote = incoming.quote
    if quote and (known := by_platform_id(db, account.id, quote.platform_id)):
        # A message of this chat is outside text only if it was so when first stored.
        quote = replace(quote, outside=known.marked)
    extra = {
        "language": person.last_language,
        "press": storable(incoming.press),
        "quote": _storable_fields(quote) if quote else None,
        "attachments": [_storable_fields(each) for each in incoming.attachments],
    }
    message = Message(
        person_id=person.id,
        account_id=account.id,
        from_person=True,
        kind=Kind.EDIT if original else Kind.REPLY,
        text=text,
        at=min(incoming.sent_at or now, now),
        project=person.project,
        marked=bool(quote and quote.outside),
        key=key,
        platform_id=incoming.platform_id,
        edit_of=original.id if original else None,
        extra={name: value for name, value in extra.items() if value},
    )
    db.add(message)
    db.flush()
    at_once = incoming.press or _interrupts(runtime, text)
    lane = f"message:{message.id}" if at_once else f"person:{person.id}"
    db.add(Inbox(message_id=message.id, lane=lane))
    return Arrival(message.id, lane)


def _note_presence(
    db: Session, runtime: Runtime, person: Person, account: Account, incoming: Incoming, text: str, *, new: bool
) -> None:
    if new:
        person.last_language = app_language(incoming)
        person.timezone = (incoming.timezone and when.zone_named(incoming.timezone)) or ""
    person.last_language = locale.detect(text) or person.last_language
    person.last_account_id = account.id
    account.chat = incoming.chat
    if channel := runtime.channels.get(incoming.channel):
        account.command_prefix = channel.command_prefix
    if account.blocked:
        account.blocked = False
        after_commit(db, partial(runtime.on_outbox, account.channel))


def _interrupts(runtime: Runtime, text: str) -> bool:
    if command := split_command(text):
        known = runtime.registry.commands.get(command[0])
        return known is not None and known.at_once
    return any(locale.hear(key, text) is not None for key in runtime.registry.interruptions)


def _storable_fields(value: Any) -> dict[str, Any]:
    return {name: storable(item) if isinstance(item, str) else item for name, item in asdict(value).items()}
