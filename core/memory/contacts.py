"""The person's contacts. Each detail is stored as a memory, so that it can be listed and forgotten."""

from dataclasses import dataclass

from sqlmodel import col, select

from core.memory import models
from core.memory.models import Memory, MemoryStatus
from core.memory.statements import CONTACT, ME
from core.tools import Tx


@dataclass
class Contact:
    name: str
    email: str = ""
    slack_id: str = ""
    phone: str = ""
    vip: bool = False


def _details(tx: Tx) -> list[Memory]:
    mine = select(Memory).where(
        Memory.person_id == tx.person.id, col(Memory.attribute).in_(CONTACT), Memory.status == MemoryStatus.ACTIVE
    )
    return [memory for memory in sorted(tx.db.exec(mine), key=lambda each: each.position) if memory.subject != ME]


def everyone(tx: Tx) -> list[Contact]:
    contacts: dict[str, Contact] = {}
    for memory in _details(tx):
        contact = contacts.setdefault(memory.subject.casefold(), Contact(memory.subject))
        setattr(contact, memory.attribute, bool(memory.value) if memory.attribute == "vip" else memory.value)
    return list(contacts.values())


def find(tx: Tx, who: str) -> list[Contact]:
    """Match by address, Slack id or full name, or else by part of a name. With several, the caller should ask."""
    wanted, contacts = who.strip().casefold(), everyone(tx)
    exact = [c for c in contacts if wanted and wanted in (c.name.casefold(), c.email.casefold(), c.slack_id.casefold())]
    return exact or [each for each in contacts if wanted in each.name.casefold().split()]


def save(tx: Tx, name: str, *, email: str = "", slack_id: str = "", vip: bool | None = None) -> None:
    """Store a contact's details. Those that are not given stay as they are."""
    given = {"email": email, "slack_id": slack_id, "vip": "yes" if vip else ""}
    for old in _details(tx):
        changed = given.get(old.attribute) or (old.attribute == "vip" and vip is False)
        if changed and old.subject.casefold() == name.casefold():
            models.drop(tx, [old])
    for attribute, value in given.items():
        if value:
            content = tx.t(f"memory.contact_{attribute}", name=name, value=value)
            models.keep(tx, models.new(tx, content, subject=name, attribute=attribute, value=value, project=""))
