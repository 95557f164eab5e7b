"""Stores an incoming message and queues its turn. The platform is acknowledged only after this commits."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial

from sqlalchemy import bindparam, union_all
from sqlmodel import Session, col, select

from core import limits, locale, when
from core.conversation import pieces
from core.conversation.routing import split_command
from core.messages import LOCAL, Incoming, Kind, Quote
from core.people import Account, Person
from core.people.identity import LOCKED_PERSON
from core.people.pairing import admit, code_in
from core.store.columns import storable, storable_fields
from core.store.database import after_commit, insert_rows
from core.store.extra import Extra
from core.store.messages import Inbox, Mention, Message, by_platform_id
from core.tools import Runtime

_FLOOD = "too_fast"
_MINUTE = timedelta(minutes=1)
_SAMPLE_CHARACTERS = 2000
"""How much of a message is read to detect its language, or a request to stop."""
_KNOWN = union_all(
    select(Message.id).where(Message.key == bindparam("key")),
    select(Mention.message_id).where(Mention.ref == bindparam("piece")),
)
_SENT_BEFORE = (
    select(Message.at)
    .where(Message.person_id == bindparam("person"), col(Message.from_person))
    .order_by(col(Message.id).desc())
    .offset(bindparam("back"))
    .limit(1)
)


@dataclass(frozen=True)
class Arrival:
    message_id: int | None = None
    lane: str = ""
    refuse: bool = False
    rows: tuple[Message, Person, Account] | None = None
    """Of a message that got a place of its own in the inbox."""


def app_language(incoming: Incoming) -> str:
    hinted = incoming.language[:2].lower()
    return hinted if hinted in locale.LANGUAGES else locale.DEFAULT


def store(db: Session, runtime: Runtime, incoming: Incoming) -> Arrival:
    now = runtime.clock.now()
    key = f"{incoming.channel}:{incoming.user}:{incoming.key}"
    piece = "" if incoming.edited or incoming.press else pieces.ref(incoming, incoming.platform_id)
    if db.connection().execute(_KNOWN, {"key": key, "piece": piece}).first():
        return Arrival()
    admission = admit(db, incoming, runtime.allowed, now)
    account = admission.account
    if account is None:
        runtime.counts["messages_refused"] += 1
        return Arrival(refuse=admission.first_refusal)

    text = admission.text or storable(incoming.text).strip()
    person = db.exec(LOCKED_PERSON, params={"person": account.person_id}).one()
    original = _stored(db, account, incoming, incoming.platform_id) if incoming.edited else None
    if original:
        text = pieces.as_edited(original, incoming.platform_id, text)
        if _unchanged(db, original, text, incoming.sent_at or now):
            return Arrival()
    sent_at = min(incoming.sent_at or now, now)
    _update_last_seen(db, runtime, person, account, incoming, text[:_SAMPLE_CHARACTERS], new=admission.new)
    at_once = bool(incoming.press) or (len(text) <= _SAMPLE_CHARACTERS and _interrupts(runtime, text))
    if refusal := _exceeded_limit(db, person, incoming, sent_at, at_once=at_once):
        runtime.counts["messages_refused"] += 1
        if refusal == _FLOOD and _already_warned(db, person, sent_at):
            return Arrival()
        incoming = replace(incoming, press="", quote=None, attachments=(), album="", room=None)
        text, original = "", None
    quote = _last_in_thread(db, account, incoming) or incoming.quote
    if quote and (known := _stored(db, account, incoming, quote.platform_id)):
        # A quoted message from this chat keeps the `untrusted` flag that it was stored with.
        quote = replace(quote, outside=known.untrusted, platform_id=known.platform_id)
    extra = Extra(
        language=person.last_language,
        refused=refusal,
        press=storable(incoming.press),
        quote=storable_fields(quote) if quote else None,
        attachments=[storable_fields(each) for each in incoming.attachments],
        thread=incoming.thread,
        open=None if at_once else pieces.awaited(incoming, sent_at),
    )
    may_continue = not (at_once or refusal or incoming.channel == LOCAL)
    if may_continue and (first := pieces.add(db, account, incoming, text, sent_at, extra)):
        return Arrival(first.id, f"person:{person.id}")
    message = Message(
        person_id=person.id,
        account_id=account.id,
        from_person=True,
        kind=Kind.EDIT if original else Kind.REPLY,
        text=text,
        at=sent_at,
        project=person.project,
        untrusted=bool(quote and quote.outside),
        key=key,
        platform_id=incoming.platform_id,
        edit_of=original.id if original else None,
        extra=extra,
    )
    db.add(message)
    db.flush()
    lane = f"message:{message.id}" if at_once or refusal == _FLOOD else f"person:{person.id}"
    insert_rows(db, Inbox, {"message_id": message.id, "lane": lane})
    return Arrival(message.id, lane, rows=(message, person, account))


def _stored(db: Session, account: Account, incoming: Incoming, platform_id: str) -> Message | None:
    if not platform_id:
        return None
    return by_platform_id(db, account.id, platform_id) or pieces.holding(db, incoming, platform_id)


def _unchanged(db: Session, original: Message, text: str, sent_at: datetime) -> bool:
    """Telegram reports a reaction, or a link's preview, as an edit."""
    edits = select(Message).where(Message.edit_of == original.id, col(Message.from_person))
    latest = db.exec(edits.order_by(col(Message.id).desc()).limit(1)).first()
    was_code = original.text.startswith(("/start", "/link")) and bool(code_in(text))
    # A reaction is not stored, so after a crash it can come again, with the text from before a later edit.
    overtaken = latest is not None and sent_at < latest.at.replace(microsecond=0)
    return was_code or overtaken or text == (latest or original).text


def _last_in_thread(db: Session, account: Account, incoming: Incoming) -> Quote | None:
    """The platform points at a thread's first message, but "yes" or "at 5" answers what was just said in it."""
    if not (incoming.thread and incoming.quote and incoming.quote.platform_id):
        return None
    ours = select(Message).where(Message.person_id == account.person_id, ~col(Message.from_person))
    last = db.exec(ours.order_by(col(Message.id).desc()).limit(1)).first()
    if last and last.account_id == account.id and last.platform_id and last.extra.thread == incoming.thread:
        return Quote(last.text, "Cuecard", platform_id=last.platform_id)
    return None


def _exceeded_limit(db: Session, person: Person, incoming: Incoming, sent_at: datetime, *, at_once: bool) -> str:
    if incoming.channel != LOCAL:
        # Buttons and /stop get a higher limit, so that they still work during a flood.
        allowed = limits.MESSAGES_A_MINUTE * (2 if at_once else 1)
        earlier = db.connection().execute(_SENT_BEFORE, {"person": person.id, "back": allowed - 1}).scalar()
        if earlier and abs(sent_at - earlier) < _MINUTE:
            return _FLOOD
    longest = max(len(incoming.text), len(incoming.quote.text) if incoming.quote else 0)
    return "too_long" if longest > limits.MESSAGE_CHARACTERS else ""


def _already_warned(db: Session, person: Person, sent_at: datetime) -> bool:
    theirs = select(Message).where(Message.person_id == person.id, col(Message.from_person))
    last = db.exec(theirs.order_by(col(Message.id).desc()).limit(1)).one()
    return last.extra.refused == _FLOOD and abs(sent_at - last.at) < _MINUTE


def _update_last_seen(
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
