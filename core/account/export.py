"""`/export`. Exports and restores the person's settings and messages."""

import json
from collections import Counter
from dataclasses import asdict
from typing import Annotated, Literal

from pydantic import AfterValidator, AwareDatetime, BaseModel, Field
from sqlmodel import col, select

from core import locale, when
from core.messages import File, Kind, Quote
from core.people import Account
from core.people.pairing import Invitation
from core.search.entries import Entry
from core.store.columns import storable, storable_fields
from core.store.extra import Extra
from core.store.jobs import Job
from core.store.messages import Message, Outbox
from core.tools import Effect, Feature, Reply, Result, Tx
from core.tools.events import Document, Exporting, Restoring, ZoneChanged
from core.tools.models import Approval, ToolCall
from core.tools.restore import read_key

feature = Feature()

FORMAT = 1
_SETTINGS = {
    "name",
    "timezone",
    "language",
    "date_order",
    "clock24",
    "event_files",
    "region",
    "day_parts",
    "project",
    "projects",
}


def export_person(tx: Tx) -> Document:
    accounts = tx.db.exec(select(Account).where(Account.person_id == tx.person.id))
    return {
        "cuecard": FORMAT,
        "person": tx.person.model_dump(include=_SETTINGS),
        "accounts": [f"{account.channel}:{account.user}" for account in accounts],
    }


def export_messages(tx: Tx) -> Document:
    messages = tx.db.exec(select(Message).where(Message.person_id == tx.person.id).order_by(col(Message.id)))
    return {
        "messages": [
            {
                "from": "person" if message.from_person else "agent",
                "text": message.text,
                "at": tx.iso(message.at),
                "kind": message.kind,
                "outside": message.untrusted,
                "project": message.project or None,
                "quote": asdict(message.quote) if message.quote else None,
            }
            for message in messages
            if message.text or message.quote
        ]
    }


@feature.tool(Effect.READ)
def send_export(tx: Tx) -> Result:
    document = json.dumps(tx.emit(Exporting()).document, ensure_ascii=False, indent=1)
    file = File(f"cuecard-{tx.now:%Y-%m-%d}.json", document.encode(), "application/json")
    return Result(Reply(tx.t("account.exported"), file=file))


_Text = Annotated[str, AfterValidator(storable)]


def _zone(name: str) -> str:
    if name and when.zone_named(name) is None:
        raise ValueError("no such time zone")
    return name and (when.zone_named(name) or "")


class _Settings(BaseModel, defer_build=True):
    name: _Text = ""
    timezone: Annotated[str, AfterValidator(_zone)] = ""
    language: Annotated[str, AfterValidator(lambda value: value if value in locale.LANGUAGES else "")] = ""
    date_order: Literal["", "dmy", "mdy", "ymd"] = ""
    clock24: bool = True
    event_files: bool = True
    region: _Text = ""
    day_parts: dict[_Text, Annotated[str, Field(pattern=r"^([01]?\d|2[0-3]):[0-5]\d(:00)?$")]] = {}
    project: _Text | None = ""
    projects: list[_Text] = []


class _ExportedMessage(BaseModel, defer_build=True):
    sender: Literal["person", "agent"] = Field(alias="from")
    text: _Text = ""
    at: AwareDatetime
    kind: Kind = Kind.REPLY
    project: _Text | None = ""
    untrusted: bool = Field(default=False, alias="outside")
    quote: Quote | None = None


# Times in the export are those of its zone, so they must not be moved when the zone arrives.
def restore_person(tx: Tx, event: Restoring) -> None:
    if "person" not in event.document:
        return
    settings = read_key(tx, event, "person", _Settings)
    person, zone = tx.person, tx.zone
    for name in settings.model_fields_set - {"projects", "project"}:
        if (value := getattr(settings, name)) not in ("", {}):
            setattr(person, name, value)
    person.project = settings.project or person.project
    person.projects = list(dict.fromkeys(filter(None, [*person.projects, *settings.projects, person.project])))
    person.timezone_confirmed |= bool(settings.timezone)
    if tx.zone != zone:
        tx.emit(ZoneChanged(zone))


def restore_messages(tx: Tx, event: Restoring) -> None:
    if "messages" not in event.document:
        return
    mine = select(Message.from_person, Message.at, Message.text).where(Message.person_id == tx.person.id)
    # Counted, because a person can say the same thing twice in one second.
    here = Counter((theirs, at.replace(microsecond=0), text) for theirs, at, text in tx.db.exec(mine))
    for said in read_key(tx, event, "messages", list[_ExportedMessage]):
        same = (said.sender == "person", said.at.replace(microsecond=0), said.text)
        if here[same]:
            here[same] -= 1
            continue
        message = Message(
            person_id=tx.person.id,
            account_id=tx.account.id,
            from_person=said.sender == "person",
            kind=said.kind,
            text=said.text,
            at=said.at,
            project=said.project or "",
            untrusted=said.untrusted or bool(said.quote and said.quote.outside),
            extra=Extra(quote=said.quote and storable_fields(said.quote)),
        )
        tx.db.add(message)


feature.keeps(Account, export=export_person, restore=restore_person, first=True)
feature.keeps(Message, export=export_messages, restore=restore_messages)
feature.keeps(
    Job, Outbox, Approval, ToolCall, Invitation, not_exported="Work under way, which must not happen again elsewhere."
)
feature.keeps(Entry, not_exported="It is made again from what is restored.")
