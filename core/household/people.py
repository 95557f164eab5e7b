"""Finds the other people on the bot. Only their names, accounts and time zones are read."""

from dataclasses import dataclass
from zoneinfo import ZoneInfo

from sqlmodel import col, select

from core.household.models import live_shares
from core.messages import LOCAL
from core.people.identity import Account, Person, account_of
from core.tools import Problem, Tx
from core.understanding import is_a, words_of

LONGEST_NAME = 40


@dataclass(frozen=True)
class Member:
    person_id: str
    name: str
    address: str


def own_name(tx: Tx) -> str:
    name = tx.account.user if tx.account.channel == LOCAL else tx.person.name
    return " ".join(name.split())[:LONGEST_NAME] or tx.account.name


def person_at(tx: Tx, address: str) -> str | None:
    channel, _, user = address.partition(":")
    account = account_of(tx.db, channel, user)
    return account.person_id if account else None


def zone_at(tx: Tx, address: str) -> ZoneInfo:
    zone = tx.db.exec(select(Person.timezone).where(Person.id == person_at(tx, address))).first()
    return ZoneInfo(zone or tx.runtime.timezone)


def named_first(tx: Tx, text: str) -> tuple[list[Member], str]:
    """The people whose name, first name or account opens the text, and the words after it. The longest name wins."""
    words, found = words_of(text), dict[int, dict[str, Member]]()
    others = select(Account, Person.name).join(Person, col(Person.id) == Account.person_id)
    for account, full in tx.db.exec(others.where(Person.id != tx.person.id).order_by(col(Account.id))):
        if account.listed and (account.listed_as or account.name) not in tx.runtime.allowed:
            continue
        full = " ".join(full.split())
        shown = account.user if account.channel == LOCAL else full or account.name
        for name in {shown, full, full.partition(" ")[0], account.name}:
            wanted = words_of(name).with_numbers
            if wanted and words.with_numbers[: len(wanted)] == wanted and not is_a("nobodys_name", name):
                member = Member(account.person_id, shown[:LONGEST_NAME], account.name)
                found.setdefault(len(wanted), {}).setdefault(account.person_id, member)
    length = max(found, default=0)
    return list(found.get(length, {}).values()), words.slice(length)


def member_named(tx: Tx, name: str) -> Member | None:
    """Of several with one name, the one that the person already shares something with."""
    members, rest = named_first(tx, name)
    if rest or not members:
        return None
    if len(members) > 1:
        known = {person_at(tx, share.peer) for share in live_shares(tx)}
        if len(members := [each for each in members if each.person_id in known]) != 1:
            raise Problem(tx.t("household.which_person", name=name), retryable=True)
    return members[0]
