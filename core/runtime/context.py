"""What a tool is given: the person, the time, the language, the model and access to the database."""

from __future__ import annotations

import asyncio
import json
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, fields
from datetime import date, datetime, time, timedelta
from functools import cached_property, partial
from pathlib import Path
from typing import Any, TypeVar
from zoneinfo import ZoneInfo

from sqlmodel import Session

from core import locale
from core.calls import Reply
from core.compat import accepts_marked
from core.locale import dates
from core.messages import Kind, Quote
from core.people.identity import Account, Person, lock_person, reachable
from core.ports import PICTURES, Channel, Clock, Completion, Model, Rejected
from core.runtime.events import DaySpent, Query, Spent
from core.runtime.registry import Registry, Tool
from core.runtime.services import Services
from core.runtime.stop import unless_stopped
from core.store import jobs
from core.store.columns import new_id, storable
from core.store.database import Database, after_commit, insert_rows
from core.store.extra import Extra
from core.store.leases import HeldLease, LeaseLost
from core.store.messages import Lane, Mention, Message, Outbox, by_platform_id, latest_before
from core.when import types, zones

T = TypeVar("T")

_QUESTION_STAYS_OPEN = timedelta(minutes=30)


class ModelCallsExhausted(Rejected):
    """A turn or task has used up its allowed number of model calls."""


class DayBudgetSpent(Rejected):
    """The person's tokens for the day are used up."""


@dataclass
class Meter:
    """Counts the model calls of one turn or task, including those that its tools make."""

    limit: int
    calls: int = 0
    tokens: int = 0
    daily: bool = True
    """Its calls end at the day's budget. A task checks that itself, and the person may let a turn go past it."""


@dataclass
class Runtime:
    """The services and settings that one process shares."""

    db: Database
    clock: Clock
    registry: Registry
    data: Path
    timezone: str = "UTC"
    allowed: frozenset[str] = frozenset()
    model: Model | None = None
    max_model_calls: int = 30
    channels: dict[str, Channel] = field(default_factory=dict)
    services: Services = field(default_factory=Services)
    model_calls: int = 0
    model_retries: int = 0
    """Requests that repeated a failed one. No budget counts them."""
    unsaved_usage: dict[str, Spent] = field(default_factory=dict)
    """Model usage by person, which is saved with their next transaction."""
    waits: dict[asyncio.Event, str] = field(default_factory=dict)
    """The events that `/stop` must set, each with its person's id."""
    counts: defaultdict[str, float] = field(default_factory=lambda: defaultdict(int))
    """For `/metrics`."""
    public_url: str = ""
    """Where the outside world reaches the HTTP server. Empty while that is off."""
    on_job: Callable[[int, datetime], None] = lambda job_id, due: None
    on_outbox: Callable[[str], None] = lambda channel: None

    def __post_init__(self) -> None:
        self.parts = self.services  # The name that release 0.1.0 documents.

    def use(self, kind: Callable[..., T]) -> T:
        return self.services.use(kind)


@accepts_marked
@dataclass
class BaseContext:
    """The common base of `Context` and `Tx`, for helpers that work with either."""

    runtime: Runtime
    person: Person
    account: Account
    """Where a reply goes."""
    message: Message | None = None
    """The message being answered; none in a job."""
    lease: HeldLease | None = None
    call_id: str = ""
    untrusted: bool = False
    """Untrusted text is in the prompt of the calling model, so `guarded` tools need approval."""
    editing: int | None = None
    """The message whose button was pressed, which the reply replaces."""
    trail: dict[str, Any] = field(default_factory=dict)
    """Scratch values that one part of a turn passes to a later part, such as an `Answered` listener."""
    in_project: str | None = None
    """Overrides the person's current project, for work that has no message, such as a routine."""
    meter: Meter | None = None
    stopped: Callable[[Tx], bool] | None = None
    """Whether the person has stopped this work. Once they have, model calls and the gate raise `Stopped`."""
    private: bool = True
    """The calling model may have been shown the person's material, beyond the message that it answers."""
    asked_topics: frozenset[str] | None = None
    """Set once a web page or a picture is in the prompt. A change outside these topics then needs approval."""

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.person.timezone or self.runtime.timezone)

    @property
    def now(self) -> datetime:
        """In the person's zone. Convert to UTC before adding or subtracting hours."""
        return self.runtime.clock.now().astimezone(self.zone)

    @property
    def frame(self) -> types.Frame:
        """The reference for parsing time phrases. "Now" is when the message was sent, not when it is handled."""
        now = self.message.at.astimezone(self.zone) if self.message else self.now
        person = self.person
        return types.Frame(now, date_order=person.date_order, region=person.region, day_parts=person.day_parts)

    @property
    def language(self) -> str:
        spoken = self.message.extra.language if self.message else None
        return self.person.language or spoken or self.person.last_language

    @property
    def project(self) -> str:
        if self.in_project is not None:
            return self.in_project
        return self.message.project if self.message else self.person.project

    def t(self, key: str, /, **values: object) -> str:
        """Translate a locale key into the person's language. `{slash}` becomes their channel's command prefix."""
        return locale.say(self.language, key, slash=self.account.command_prefix, **values)

    def day(self, value: date) -> str:
        if isinstance(value, datetime):
            value = value.astimezone(self.zone).date()
        day_first = zones.date_order_of(self.frame) == "dmy"
        return dates.day(self.language, value, today=self.now.date(), day_first=day_first)

    def clock(self, value: datetime | time) -> str:
        local = value.astimezone(self.zone) if isinstance(value, datetime) else value
        return dates.clock(self.language, local, clock24=self.person.clock24)

    def moment(self, value: datetime) -> str:
        return self.t("common.moment", day=self.day(value), time=self.clock(value))

    def span(self, value: timedelta) -> str:
        return dates.span(self.language, value)

    def iso(self, value: datetime | None) -> str | None:
        return value.astimezone(self.zone).isoformat(timespec="seconds") if value else None

    def use(self, kind: Callable[..., T]) -> T:
        return self.runtime.use(kind)

    def tools(self) -> dict[str, Tool]:
        """All tools by name: the built-in ones and this person's own, such as MCP tools."""
        registry = self.runtime.registry
        return {tool.name: tool for supply in registry.suppliers for tool in supply(self)} | registry.tools

    def tool(self, name: str) -> Tool | None:
        return self.runtime.registry.tools.get(name) or self.tools().get(name)

    def read_blocking(self, work: Callable[[Session], T]) -> T:
        """One small indexed read, for code that cannot await."""
        return self.runtime.db.read_blocking(work)

    def within(self, db: Session, person: Person) -> Tx:
        values = {each.name: getattr(self, each.name) for each in fields(BaseContext)}
        values["person"] = person
        return Tx(**values, db=db)


class Context(BaseContext):
    """The context of async code: it may wait for the network, and opens transactions."""

    @classmethod
    def of(cls, runtime: Runtime, db: Session, person_id: str) -> Context:
        person = db.get_one(Person, person_id)
        return Context(runtime, person, reachable(db, person))

    async def ask_model(
        self,
        messages: Sequence[dict[str, Any]],
        tools: Sequence[dict[str, Any]] = (),
        *,
        background: bool = False,
        on_text: Callable[[str], None] | None = None,
    ) -> Completion:
        model, meter = self.runtime.model, self.meter
        if model is None:
            raise Rejected("no model is configured")
        if meter and meter.calls >= meter.limit:
            raise ModelCallsExhausted("no model calls are left")
        if (meter is None or meter.daily) and any(await self.read(lambda tx: tx.gather(DaySpent()))):
            raise DayBudgetSpent("the day's tokens are used up")

        def retried() -> None:
            self.runtime.model_retries += not background

        async def ask() -> Completion:
            self.runtime.model_calls += not background
            self._spend(Spent(calls=1))
            completion = await model.complete(messages, tools, on_text, retried)
            # Some servers report no token count. Estimate one, so that budgets still apply.
            texts = [each | {PICTURES: []} if PICTURES in each else each for each in messages]
            tokens = completion.tokens or len(json.dumps([texts, tools, completion.text])) // 4
            self._spend(Spent(tokens=tokens))
            return completion

        return await unless_stopped(self, ask)

    def _spend(self, spent: Spent, *, metered: bool = True) -> None:
        unbooked = self.runtime.unsaved_usage.setdefault(self.person.id, Spent())
        for total in (unbooked, self.meter) if metered and self.meter else (unbooked,):
            total.calls += spent.calls
            total.tokens += spent.tokens

    async def write(self, work: Callable[[Tx], T]) -> T:
        """Run `work` in one transaction. A person's writes run one at a time, and only while the lease holds."""

        def run(db: Session) -> tuple[T, Person]:
            if self.lease:
                self.lease.check(db)
            person = lock_person(db, self.person.id)
            if person is None:
                raise LeaseLost("the person was removed, or linked to another")
            tx = self.within(db, person)
            if spent:
                tx.emit(spent)
            return work(tx), tx.person

        spent = self.runtime.unsaved_usage.pop(self.person.id, None)
        try:
            result, self.person = await self.runtime.db.write(run)
        except Exception:
            if spent:
                self._spend(spent, metered=False)
            raise
        return result

    async def read(self, work: Callable[[Tx], T]) -> T:
        """Run `work` in a read-only transaction. Raises if it changes a row."""
        return await self.runtime.db.read(lambda db: work(self.within(db, self.person)))


@accepts_marked
@dataclass(kw_only=True)
class Tx(BaseContext):
    """A context inside a transaction. It runs on a database thread, so it must never wait for the network."""

    db: Session

    def say(self, reply: Reply, *, lane: Lane = Lane.REPLY, to: str = "", replaces: int | None = None) -> Message:
        """Put a message in the outbox, to go out if this transaction commits. `to` is an account's id."""
        replaced = self.db.get(Message, replaces) if replaces else None
        account = self.account
        if to or replaced:
            account = reachable(self.db, self.person, replaced.account_id if replaced else to)
        if replaced and replaced.account_id != account.id:
            replaced = None
        extra = Extra(
            nonce=new_id()[:8] if reply.choices else "",
            choices=[row for row in reply.choices if row],
            asks=reply.asks,
            thread=self.message.extra.thread if self.message and not to else "",
            silent=reply.silent,
            status=reply.kind == Kind.STATUS,
            markdown=reply.markdown,
            file={"name": reply.file.name, "mime": reply.file.mime} if reply.file else None,
        )
        message = Message(
            person_id=self.person.id,
            account_id=account.id,
            from_person=False,
            kind=Kind.EDIT if replaced else reply.kind,
            text=storable(reply.text),
            at=self.now,
            project=self.project,
            untrusted=self.untrusted,
            origin_id=self.message.id if self.message else None,
            edit_of=replaced.id if replaced else None,
            extra=extra,
        )
        self.db.add(message)
        self.db.flush()
        this: dict[str, Any] = {"message_id": message.id}
        first = reply.numbered_from
        mentions = (
            this | {"position": position, "ref": ref, "number": None if first is None else first + position}
            for position, ref in enumerate(reply.about)
        )
        insert_rows(self.db, Mention, *mentions)
        where = {"person_id": self.person.id, "account_id": account.id, "channel": account.channel, "lane": int(lane)}
        insert_rows(self.db, Outbox, this | where | {"file": reply.file.data if reply.file else None})
        after_commit(self.db, partial(self.runtime.on_outbox, account.channel))
        return message

    def schedule(self, kind: str, key: str, due: datetime) -> None:
        """Schedule the job with this kind and key, replacing any that is already scheduled."""
        job = jobs.schedule(self.db, self.person.id, kind, key, due)
        after_commit(self.db, partial(self.runtime.on_job, job.id, due))

    def unschedule(self, kind: str, key: str) -> None:
        jobs.unschedule(self.db, self.person.id, kind, key)

    def emit(self, event: T) -> T:
        for listen in self.runtime.registry.listeners.get(type(event), ()):
            listen(self, event)
        return event

    def gather(self, query: Query[T]) -> list[T]:
        """Ask every feature the query, and collect the answers."""
        return self.emit(query).answers

    def read_blocking(self, work: Callable[[Session], T]) -> T:
        return work(self.db)

    @cached_property
    def previous(self) -> Message | None:
        """The message, the person's or the agent's, that came just before this one."""
        earlier = latest_before(self.db, self.message, 1) if self.message else ()
        if earlier and self.message and earlier[0].updates_status:
            earlier = [each for each in latest_before(self.db, self.message, 30) if not each.updates_status]
        return earlier[0] if earlier else None

    @cached_property
    def cache(self) -> dict[object, Any]:
        """For what several readers of one message would each work out. It lasts as long as the transaction."""
        return {}

    @cached_property
    def replied_to(self) -> Message | None:
        quote = self.message.quote if self.message else None
        return by_platform_id(self.db, self.account.id, quote.platform_id) if quote else None

    @cached_property
    def pointed_at(self) -> Quote | None:
        """What "this" means: the message replied to, or the one forwarded just before."""
        if self.message is None or self.message.quote:
            return self.message.quote if self.message else None
        # For a button press, "this" is the message that the button's message answered.
        shown = self.db.get(Message, self.editing) if self.editing else None
        if shown and shown.origin_id:
            last = self.db.get(Message, shown.origin_id)
        else:
            last = next((each for each in latest_before(self.db, self.message, 4) if each.from_person), None)
            last = last if last and self.message.at - last.at <= _QUESTION_STAYS_OPEN else None
        return last.quote if last and not last.text else None

    def asked(self, tool: str) -> dict[str, Any] | None:
        """If this message may answer a question that `tool` asked, the arguments that were collected so far."""
        question = self.replied_to or self.previous
        if question is None or (call := question.extra.asks) is None:
            return None
        if not self.replied_to and self.frame.now - question.at > _QUESTION_STAYS_OPEN:
            return None
        return call.args if call.tool == tool else None
