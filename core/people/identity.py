"""The tables of people and of their accounts on each channel."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import UniqueConstraint, bindparam
from sqlmodel import Field, Session, SQLModel, col, select

from core import locale
from core.messages import LOCAL
from core.store.columns import json_column, person_key, random_key

TERMINAL_USER = "me"


class Person(SQLModel, table=True):
    id: str = random_key()
    name: str = ""
    owner: bool = False
    created_at: datetime
    timezone: str = ""
    """Empty until set: the installation's zone applies."""
    timezone_confirmed: bool = False
    language: str = ""
    """Empty: follow the language of each message."""
    last_language: str = locale.DEFAULT
    date_order: str = ""
    clock24: bool = True
    event_files: bool = Field(default=True, sa_column_kwargs={"server_default": "1"})
    """An event of the built-in calendar comes with its `.ics` file."""
    region: str = ""
    day_parts: dict[str, str] = json_column()
    project: str = ""
    projects: list[str] = json_column(list)
    """All their names, kept here so that routing a message costs no query."""
    last_account_id: str = ""


class Account(SQLModel, table=True):
    __table_args__ = (UniqueConstraint("channel", "user"),)

    id: str = random_key()
    person_id: str = person_key()
    channel: str
    user: str
    chat: str
    command_prefix: str = "/"
    listed: bool = False
    """It came in through the allow list, and is out again when taken off it."""
    listed_as: str = ""
    """The account on that list that it was linked from."""
    blocked: bool = False

    @property
    def name(self) -> str:
        return f"{self.channel}:{self.user}"


# Built once: every message runs them, and building a statement costs more than running it.
LOCKED_PERSON = select(Person).where(Person.id == bindparam("person")).with_for_update(key_share=True)
_ACCOUNT = select(Account).where(Account.channel == bindparam("channel"), Account.user == bindparam("user"))


def lock_person(db: Session, person_id: str) -> Person | None:
    """Lock the person's row. To avoid deadlocks, always lock the lease first, then the person, then their rows."""
    return db.exec(LOCKED_PERSON, params={"person": person_id}).first()


def account_of(db: Session, channel: str, user: str) -> Account | None:
    return db.exec(_ACCOUNT, params={"channel": channel, "user": user}).first()


def accounts_of(db: Session, person_id: str) -> Sequence[Account]:
    return db.exec(select(Account).where(Account.person_id == person_id).order_by(col(Account.channel))).all()


def owner_of(db: Session) -> Person | None:
    return db.exec(select(Person).where(col(Person.owner))).first()


def enrol(db: Session, account: Account, now: datetime, name: str = "") -> Person:
    """Create a person for this account. The first one on a chat platform becomes the owner."""
    owner = account.channel != LOCAL and owner_of(db) is None
    person = Person(name=name, owner=owner, created_at=now, last_account_id=account.id)
    db.add(person)
    db.flush()
    account.person_id = person.id
    db.add(account)
    db.flush()
    return person


def find_person(db: Session, name: str | None) -> Person | None:
    """Find a person by local name or as `telegram:42`. With no name, the owner, or else the terminal's user."""
    if name is None:
        return owner_of(db) or find_person(db, TERMINAL_USER)
    channel, _, user = name.partition(":")
    account = account_of(db, LOCAL, name) or account_of(db, channel, user)
    return db.get(Person, account.person_id) if account else None


def local_person(db: Session, name: str | None, now: datetime) -> Person:
    """As `find_person`, but an unknown name becomes a new local person."""
    user = name or TERMINAL_USER
    return find_person(db, name) or enrol(db, Account(person_id="", channel=LOCAL, user=user, chat=user), now, user)


def reachable(db: Session, person: Person, preferred: str = "") -> Account:
    """The account to send to: the preferred or last used one, or another if that one has blocked the bot."""
    account = db.get(Account, preferred or person.last_account_id)
    if account and not account.blocked and account.person_id == person.id:
        return account
    accounts = accounts_of(db, person.id)
    return min(accounts, key=lambda other: (other.blocked, other is not account, other.channel == LOCAL))
