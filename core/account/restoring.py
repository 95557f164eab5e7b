"""The person's settings and messages, back from an export."""

from collections import Counter
from typing import Annotated, Literal

from pydantic import AfterValidator, AwareDatetime, BaseModel, Field
from sqlmodel import select

from core import locale, when
from core.account.export import feature
from core.messages import Kind, Quote
from core.store.columns import storable, storable_fields
from core.store.extra import Extra
from core.store.messages import Message
from core.tools import Tx
from core.tools.events import Restoring, ZoneChanged
from core.tools.restoring import read_key

_Text = Annotated[str, AfterValidator(storable)]


def _zone(name: str) -> str:
    if name and when.zone_named(name) is None:
        raise ValueError("no such time zone")
    return name and (when.zone_named(name) or "")


class _Settings(BaseModel):
    name: _Text = ""
    timezone: Annotated[str, AfterValidator(_zone)] = ""
    language: Annotated[str, AfterValidator(lambda value: value if value in locale.LANGUAGES else "")] = ""
    date_order: Literal["", "dmy", "mdy", "ymd"] = ""
    clock24: bool = True
    region: _Text = ""
    day_parts: dict[_Text, Annotated[str, Field(pattern=r"^([01]?\d|2[0-3]):[0-5]\d(:00)?$")]] = {}
    project: _Text | None = ""
    projects: list[_Text] = []


class _Said(BaseModel):
    sender: Literal["person", "agent"] = Field(alias="from")
    text: _Text = ""
    at: AwareDatetime
    kind: Kind = Kind.REPLY
    project: _Text | None = ""
    outside: bool = False
    quote: Quote | None = None


# Times in the export are those of its zone, so they must not be moved when the zone arrives.
@feature.on(Restoring, first=True)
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


@feature.on(Restoring)
def restore_messages(tx: Tx, event: Restoring) -> None:
    if "messages" not in event.document:
        return
    mine = select(Message.from_person, Message.at, Message.text).where(Message.person_id == tx.person.id)
    # Counted, because a person can say the same thing twice in one second.
    here = Counter((theirs, at.replace(microsecond=0), text) for theirs, at, text in tx.db.exec(mine))
    for said in read_key(tx, event, "messages", list[_Said]):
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
            marked=said.outside or bool(said.quote and said.quote.outside),
            extra=Extra(quote=said.quote and storable_fields(said.quote)),
        )
        tx.db.add(message)
