"""The table of watches: rules that say what a person wants to be notified of."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any

from sqlmodel import SQLModel, col, select

from core.attention import Priority
from core.store.columns import (
    NEVER_REUSE_IDS,
    json_column,
    origin_key,
    person_key,
    random_key,
    serial_key,
    untrusted_column,
)
from core.tools import BaseContext, Tx

KIND = "watch"


class On(StrEnum):
    MAIL = "mail"
    REPLY = "reply"
    """Fires if somebody has not replied by `due`."""
    EVENT = "event"
    FILE = "file"
    WEBHOOK = "webhook"


class Watch(SQLModel, table=True):
    id: str = random_key()
    person_id: str = person_key()
    on: str
    source: str = ""
    """A sender, a path or a webhook's name. Empty for any."""
    words: str = ""
    minutes: int = 0
    """How long before an event."""
    due: datetime | None = None
    priority: str = Priority.P1
    state: dict[str, Any] = json_column()
    untrusted: bool = untrusted_column("marked")
    origin_id: int | None = origin_key()
    created_at: datetime

    @property
    def ref(self) -> str:
        return f"{KIND}:{self.id}"

    @property
    def job(self) -> str:
        return f"watch_{self.on}"

    def fits(self, text: str) -> bool:
        """Whether the text has any of the watch's comma-separated keywords. An English one must start a word."""
        wanted = [" ".join(each.split()) for each in re.split("[,，、]", self.words) if each.strip()]
        text = " ".join(text.split())
        edges = (("(?<![a-z0-9])" if each[0].isascii() else "") + re.escape(each) for each in wanted)
        return not wanted or re.search("|".join(edges), text, re.IGNORECASE) is not None

    def described(self, ctx: BaseContext) -> str:
        key = self.on + ("_from" if self.source and self.on == On.MAIL else "") + ("_about" if self.words else "")
        due, lead = ctx.moment(self.due) if self.due else "", ctx.span(timedelta(minutes=self.minutes))
        return ctx.t(f"watches.{key}", source=self.source, words=self.words, due=due, lead=lead)


def watches(tx: Tx, *kinds: On) -> Sequence[Watch]:
    own = select(Watch).where(Watch.person_id == tx.person.id).order_by(col(Watch.created_at), col(Watch.origin_id))
    return tx.db.exec(own.where(col(Watch.on).in_(kinds)) if kinds else own).all()


def end(tx: Tx, watch: Watch) -> None:
    tx.unschedule(watch.job, watch.id)
    tx.db.delete(watch)


class Tally(SQLModel, table=True):
    __tablename__ = "watch_tally"

    person_id: str = person_key(primary=True)
    counts: dict[str, Any] = json_column()


class Undecided(SQLModel, table=True):
    """A news item that waits for the model to prioritise it, and is deleted afterwards."""

    __tablename__ = "watch_undecided"
    __table_args__ = (NEVER_REUSE_IDS,)

    id: int = serial_key()
    person_id: str = person_key()
    text: str
    detail: str
