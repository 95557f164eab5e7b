"""Nobody is let in by default: it takes the allow list or a one-time code."""

import hashlib
import re
import secrets
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlmodel import Field, Session, SQLModel, delete, select

from core.messages import LOCAL, Incoming
from core.people.identity import Account, account_of, enrol, owner_of
from core.store.columns import storable

_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # without look-alikes
_CODE = re.compile(r"(?:/(?:start|pair)\s+)?([0-9A-Z]{4})[- ]?([0-9A-Z]{4})", re.IGNORECASE)
_GUESSES_AN_HOUR = 5


class PairingCode(SQLModel, table=True):
    code: str = Field(primary_key=True)


class Stranger(SQLModel, table=True):
    """Just enough to refuse once and to slow guessing. It holds neither their id nor their text."""

    digest: str = Field(primary_key=True)
    guesses: int = 0
    since: datetime


@dataclass(frozen=True)
class Admission:
    account: Account | None
    new: bool = False
    paired: bool = False
    first_refusal: bool = False


def pairing_code(db: Session) -> str | None:
    """The code that makes its sender the owner, for as long as there is none."""
    if owner_of(db):
        return None
    row = db.exec(select(PairingCode)).first()
    if row is None:
        row = PairingCode(code="".join(secrets.choice(_ALPHABET) for _ in range(8)))
        db.add(row)
    return f"{row.code[:4]}-{row.code[4:]}"


def admit(db: Session, incoming: Incoming, allowed: Collection[str], now: datetime) -> Admission:
    name = f"{incoming.channel}:{incoming.user}"
    account = account_of(db, incoming.channel, incoming.user)
    if account and (not account.listed or name in allowed):
        return Admission(account)
    if incoming.channel == LOCAL or name in allowed:
        return Admission(_let_in(db, incoming, now, listed=incoming.channel != LOCAL), new=True)

    digest = hashlib.sha256(name.encode()).hexdigest()
    known = db.get(Stranger, digest)
    stranger = known or Stranger(digest=digest, since=now)
    db.add(stranger)
    if account is None and _redeem(db, stranger, incoming.text, now):
        return Admission(_let_in(db, incoming, now, listed=False), new=True, paired=True)
    return Admission(None, first_refusal=known is None)


def _redeem(db: Session, stranger: Stranger, text: str, now: datetime) -> bool:
    guess = _CODE.fullmatch(text.strip())
    if guess is None:
        return False
    if now - stranger.since > timedelta(hours=1):
        stranger.guesses, stranger.since = 0, now
    stranger.guesses += 1
    if stranger.guesses > _GUESSES_AN_HOUR:
        return False
    return db.get(PairingCode, (guess[1] + guess[2]).upper(), with_for_update=True) is not None


def _let_in(db: Session, incoming: Incoming, now: datetime, *, listed: bool) -> Account:
    account = Account(person_id="", channel=incoming.channel, user=incoming.user, chat=incoming.chat, listed=listed)
    person = enrol(db, account, now, storable(incoming.name) or incoming.user)
    if person.owner:
        db.exec(delete(PairingCode))
    return account
