"""Decides who may use the bot: only accounts on the allow list, or those that send a one-time code."""

import hashlib
import re
import secrets
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlmodel import Field, Session, SQLModel, col, delete, select

from core import limits
from core.messages import LOCAL, Incoming
from core.people.identity import Account, Person, account_of, enrol, owner_of
from core.store.columns import person_key, storable

_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # without look-alikes
_CODE = re.compile(r"(?:/(?:start|pair|link|invite)\s+)?([0-9A-Z]{4})[- ]?([0-9A-Z]{4})", re.IGNORECASE | re.ASCII)
_STYLE = re.compile(r"[`*_~]")
"""Slack spells out the style that a code was copied with."""


class PairingCode(SQLModel, table=True):
    code: str = Field(primary_key=True)


class Invitation(SQLModel, table=True):
    code: str = Field(primary_key=True)
    person_id: str = person_key()
    account_id: str
    """Where it was asked for."""
    links: bool
    """Whoever sends it becomes this person, and not a new one."""
    expires_at: datetime
    used_by: str = ""


class Stranger(SQLModel, table=True):
    """An unknown account, stored as a hash so that it is refused only once and its guesses are limited."""

    digest: str = Field(primary_key=True)
    guesses: int = 0
    since: datetime


@dataclass(frozen=True)
class Admission:
    account: Account | None
    new: bool = False
    text: str = ""
    """The command to run in place of the message, if that was a code."""
    first_refusal: bool = False


def new_code() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(8))


def spelt(code: str) -> str:
    return f"{code[:4]}-{code[4:]}"


def code_in(text: str) -> str:
    match = _CODE.fullmatch(_STYLE.sub("", text).strip())
    return (match[1] + match[2]).upper() if match else ""


def pairing_code(db: Session) -> str | None:
    """The code that makes its sender the owner, for as long as there is none."""
    if owner_of(db):
        return None
    row = db.exec(select(PairingCode)).first() or PairingCode(code=new_code())
    db.add(row)
    return spelt(row.code)


def invitation(db: Session, code: str, now: datetime) -> Invitation | None:
    """The invitation with this code if it is still valid, locked until the transaction ends."""
    found = db.get(Invitation, code, with_for_update=True)
    return found if found and not found.used_by and found.expires_at > now else None


def may_guess(db: Session, name: str, now: datetime) -> bool:
    """Count one try at a code by an account such as `telegram:42`. Returns whether it is within the limit."""
    guesser = db.get(Stranger, _digest(name)) or Stranger(digest=_digest(name), since=now)
    db.add(guesser)
    if now - guesser.since > timedelta(hours=1):
        guesser.guesses, guesser.since = 0, now
    guesser.guesses += 1
    return guesser.guesses <= limits.GUESSES_AN_HOUR


def forget_guesses(db: Session, name: str) -> None:
    db.exec(delete(Stranger).where(col(Stranger.digest) == _digest(name)))


def admit(db: Session, incoming: Incoming, allowed: Collection[str], now: datetime) -> Admission:
    name = f"{incoming.channel}:{incoming.user}"
    account = account_of(db, incoming.channel, incoming.user)
    if account and (not account.listed or name in allowed or account.listed_as in allowed):
        return Admission(account)
    known = db.get(Stranger, _digest(name))
    code = code_in(incoming.text)
    welcome = incoming.channel == LOCAL or name in allowed
    if code and (welcome or may_guess(db, name, now)) and (admission := _redeem(db, incoming, account, code, now)):
        forget_guesses(db, name)
        return admission
    if welcome:
        return Admission(_let_in(db, incoming, now, listed=incoming.channel != LOCAL), new=True)
    if not (known or code):
        db.add(Stranger(digest=_digest(name), since=now))
    return Admission(None, first_refusal=known is None)


def _digest(name: str) -> str:
    return hashlib.sha256(name.encode()).hexdigest()


def _redeem(db: Session, incoming: Incoming, unlisted: Account | None, code: str, now: datetime) -> Admission | None:
    first_code = db.get(PairingCode, code, with_for_update=True)
    if first_code and unlisted is None and incoming.channel != LOCAL:
        return Admission(_let_in(db, incoming, now, listed=False), new=True, text="/start")
    invited = invitation(db, code, now)
    if invited is None or (invited.links and unlisted):
        return None
    if invited.links:
        account = _link(db, incoming, db.get_one(Account, invited.account_id))
        invited.used_by = account.id
        return Admission(account, text=f"/link {spelt(code)}")
    account = unlisted or _let_in(db, incoming, now, listed=False)
    account.listed, invited.used_by = False, account.id
    return Admission(account, new=unlisted is None, text="/start")


def _let_in(db: Session, incoming: Incoming, now: datetime, *, listed: bool) -> Account:
    account = Account(person_id="", channel=incoming.channel, user=incoming.user, chat=incoming.chat, listed=listed)
    person = enrol(db, account, now, storable(incoming.name) or incoming.user)
    if person.owner:
        db.exec(delete(PairingCode))
    return account


def _link(db: Session, incoming: Incoming, first: Account) -> Account:
    account = Account(person_id=first.person_id, channel=incoming.channel, user=incoming.user, chat=incoming.chat)
    if first.listed and incoming.channel != LOCAL:
        account.listed, account.listed_as = True, first.listed_as or first.name
    db.add(account)
    if incoming.channel != LOCAL and owner_of(db) is None:
        db.get_one(Person, first.person_id).owner = True
        db.exec(delete(PairingCode))
    db.flush()
    return account
