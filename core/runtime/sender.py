"""Sends the outbox to one channel: at least once, in order for each chat, and within the rate limits."""

import asyncio
import logging
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

from sqlalchemy import bindparam
from sqlmodel import Session, col, delete, select, update

from core.messages import LOCAL, Button, File, Kind, Outgoing
from core.people.identity import Account, Person, lock_person, reachable
from core.ports import Blocked, Channel, Unavailable
from core.runtime import refusals
from core.runtime.context import Context, Runtime
from core.store.changes import Changes
from core.store.database import OUTAGE, after_commit
from core.store.leases import HeldLease, LeaseLost
from core.store.messages import Inbox, Lane, Message, Outbox

log = logging.getLogger(__name__)

_CHATS_AT_A_TIME = 8
_BURST = 4
_LATE_AFTER = timedelta(minutes=1)
_UNPROMPTED = (Kind.REMINDER, Kind.DIGEST, Kind.NUDGE)
_POLL_SECONDS = 0.25
"""For what other processes put in the outbox. This one's own messages wake the sender at once."""

# Built once: building a statement costs more than running it.
_WAITING = (
    select(Account)
    .join(Outbox, col(Outbox.account_id) == Account.id)
    .where(~col(Account.blocked))
    .order_by(col(Outbox.lane), col(Outbox.message_id))
    .limit(bindparam("room"))
)
_IN_ORDER = (
    select(Outbox, Message)
    .join(Message)
    .where(Outbox.account_id == bindparam("account"))
    .order_by(col(Outbox.message_id))
    .limit(_BURST + 1)
)
_SENT = delete(Outbox).where(col(Outbox.message_id) == bindparam("message"))


class Sender:
    def __init__(self, runtime: Runtime, channel: Channel, only_user: str | None = None) -> None:
        self._runtime = runtime
        self._channel = channel
        waiting = _WAITING.where(Outbox.channel == channel.name)
        self._waiting = waiting.where(Account.user == only_user) if only_user else waiting
        # A statement with a list in it is put together anew at each run, so this one is used only when it is needed.
        self._waiting_but = self._waiting.where(col(Account.id).not_in(bindparam("busy", expanding=True)))
        self._woken = asyncio.Event()
        self._looking = asyncio.Lock()
        self._sending: dict[str, asyncio.Task[None]] = {}
        self._ready_at: dict[str, float] = {}
        self._paced_until: dict[str, float] = {}
        self._failures: dict[str, int] = {}
        self._next_slot = 0.0
        self._lease: HeldLease | None = None

    def wake(self) -> None:
        self._woken.set()

    async def run(self, lease: HeldLease | None = None) -> None:
        self._lease = lease
        changes = Changes(self._runtime.db)
        try:
            while True:
                self._woken.clear()
                # Survive a database outage, or we would forget sends that are not yet recorded.
                with suppress(*OUTAGE):
                    if await self._start_ready():
                        continue
                await self._wait(changes)
        finally:
            with suppress(TimeoutError, LeaseLost, *OUTAGE):
                async with asyncio.timeout(1):
                    await self.flush()
            # Let running sends finish. A cancelled one would be repeated at the next start.
            if tasks := list(self._sending.values()):
                await asyncio.wait(tasks, timeout=2)
            for task in tasks:
                task.cancel()

    async def _wait(self, changes: Changes) -> None:
        """Until there may be something to send: a message of this process or another, or one whose pause is over."""
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(_POLL_SECONDS):
                    await self._woken.wait()
            if self._woken.is_set() or self._sending or self._ready_at or changes.worth_a_look():
                return

    async def flush(self) -> None:
        """Send all that can go now."""
        while await self._start_ready() or self._sending:
            if self._sending:
                await asyncio.wait(list(self._sending.values()))

    async def _start_ready(self) -> bool:
        # `run` and `flush` must not both find the same message.
        async with self._looking:
            return await self._look()

    async def _look(self) -> bool:
        now = time.monotonic()
        self._ready_at = {account: at for account, at in self._ready_at.items() if at > now}
        self._paced_until = {account: at for account, at in self._paced_until.items() if at > now}
        room = _CHATS_AT_A_TIME - len(self._sending)
        busy = [*self._sending, *self._ready_at]
        ready = await self._runtime.db.read(lambda db: self._ready(db, busy, room)) if room else []
        for row, parts in ready:
            self._sending[row.account_id] = asyncio.create_task(self._deliver(row, parts))
        return bool(ready)

    def _ready(self, db: Session, busy: list[str], room: int) -> list[tuple[Outbox, list[Outgoing]]]:
        """The next message for each of the most urgent chats, split into parts."""
        ready: list[tuple[Outbox, list[Outgoing]]] = []
        while not ready and (accounts := self._accounts(db, busy, room)):
            for account in {each.id: each for each in accounts}.values():
                busy = [*busy, account.id]
                if found := self._next_for(db, account):
                    ready.append((found[0], self._parts(db, account, *found)))
        if ready and self._lease:
            self._lease.confirm(db)
        return ready

    def _accounts(self, db: Session, busy: list[str], room: int) -> Sequence[Account]:
        return db.exec(self._waiting_but if busy else self._waiting, params={"busy": busy, "room": room}).all()

    def _next_for(self, db: Session, account: Account) -> tuple[Outbox, Message] | None:
        """The chat's oldest unsent message, unless it is already late or an urgent (P0) one is behind a backlog."""
        theirs = {"account": account.id}
        first = db.exec(_IN_ORDER, params=theirs).all()
        if not first:
            return None
        if self._is_late(*first[0]):
            # Who comes back after a block or an outage gets their answer first, and may cancel what has waited.
            recent = col(Message.at) >= self._runtime.clock.now() - _LATE_AFTER
            timely = _IN_ORDER.where(col(Message.kind).not_in(_UNPROMPTED) | recent)
            asked = select(Inbox.message_id).join(Message).where(Message.account_id == account.id, recent)
            # In this order, since a turn leaves the inbox as its reply enters the outbox.
            answering = db.exec(asked.limit(1)).first()
            first = db.exec(timely, params=theirs).all() or ([] if answering else first)
            if not first:
                return None
        if len(first) > _BURST and self._channel.chat_interval and not first[0][0].sent:
            return db.exec(_IN_ORDER.where(Outbox.lane == Lane.URGENT).limit(1), params=theirs).first() or first[0]
        return first[0]

    def _is_late(self, row: Outbox, message: Message) -> bool:
        return message.kind in _UNPROMPTED and not row.sent and self._runtime.clock.now() - message.at > _LATE_AFTER

    def _marked_late(self, db: Session, message: Message, text: str) -> str:
        ctx = Context.of(self._runtime, db, message.person_id)
        late = ctx.t("attention.late", moment=ctx.moment(datetime.fromisoformat(message.extra.due)))
        # The number of parts must not change between two attempts.
        return f"{text}\n{late}" if len(self._channel.split(f"{text}\n{late}")) == 1 else text

    def _parts(self, db: Session, account: Account, row: Outbox, message: Message) -> list[Outgoing]:
        extra = message.extra
        blank = Outgoing(
            account.user,
            account.chat,
            "",
            message.at,
            Kind(message.kind),
            silent=extra.silent,
            markdown=extra.markdown,
            thread=extra.thread,
        )
        parts = [
            replace(blank, text=text) for text in self._channel.split(message.text, blank.markdown) if text.strip()
        ]
        if parts and extra.due and self._is_late(row, message):
            parts[-1] = replace(parts[-1], text=self._marked_late(db, message, parts[-1].text))
        if parts:
            parts[-1] = replace(parts[-1], buttons=_buttons(message))
        if parts and extra.preview:
            parts[0] = replace(parts[0], replaces=extra.preview)
        if message.edit_of and parts and (shown := db.get(Message, message.edit_of)):
            # The last part carries the buttons, so a shorter text edits the last parts and blanks the earlier ones.
            ids = shown.extra.parts or [shown.platform_id]
            parts[:0] = [replace(blank, text=refusals.BLANKED)] * (len(ids) - len(parts))
            parts[: len(ids)] = [replace(part, replaces=old) for part, old in zip(parts, ids, strict=False)]
        if row.file is not None and extra.file:
            parts.append(replace(blank, file=File(data=row.file, **extra.file)))
        return parts

    async def _deliver(self, row: Outbox, parts: list[Outgoing]) -> None:
        account_id = row.account_id
        try:
            sent = list(row.sent)
            if len(sent) < len(parts):
                await self._pace(account_id)
                sent.append(await refusals.send(self._runtime, self._channel, parts[len(sent)], row))
            self._failures.pop(account_id, None)
            await self._note(partial(_record, row=row, sent=sent, parts=parts))
        except Blocked:
            log.info("A person has blocked the bot on %s; their messages wait", self._channel.name)
            await self._note(partial(self._block, row=row))
        except Exception as error:
            self._runtime.counts["send_failures"] += 1
            failures = self._failures[account_id] = self._failures.get(account_id, 0) + 1
            pause = getattr(error, "retry_after", None) or min(0.5 * 2 ** min(failures - 1, 7), 60)
            self._ready_at[account_id] = time.monotonic() + pause
            expected = isinstance(error, Unavailable)
            name, why = self._channel.name, error if expected else type(error).__name__
            log.warning("Sending on %s failed; again in %.0f s. %s", name, pause, why, exc_info=not expected)
        finally:
            del self._sending[account_id]
            self.wake()

    async def _note(self, work: partial[None]) -> None:
        # Retry until the send is recorded, or a full disk would make us send the same message again and again.
        while True:
            try:
                return await self._runtime.db.write(work)
            except OUTAGE:
                await asyncio.sleep(1)

    async def _pace(self, account_id: str) -> None:
        now, interval = time.monotonic(), self._channel.chat_interval
        slot = max(now, self._next_slot)
        self._next_slot = slot + self._channel.overall_interval
        paced = self._paced_until[account_id] = max(slot, self._paced_until.get(account_id, 0)) + interval
        self._ready_at[account_id] = paced - _BURST * interval
        if slot > now:
            await asyncio.sleep(slot - now)

    def _block(self, db: Session, row: Outbox) -> None:
        if (person := lock_person(db, row.person_id)) and (account := db.get(Account, row.account_id)):
            account.blocked = True
            reroute_blocked(db, self._runtime, person, account)


def reroute_blocked(db: Session, runtime: Runtime, person: Person, blocked: Account) -> None:
    """Move a blocked chat's unsent messages to another of the person's accounts, if they have one."""
    other = reachable(db, person)
    if other.blocked or other.channel == LOCAL:
        return
    for row, message in db.exec(select(Outbox, Message).join(Message).where(Outbox.account_id == blocked.id)):
        row.account_id, row.channel, row.sent = other.id, other.channel, []
        message.account_id, message.edit_of = other.id, None
    after_commit(db, partial(runtime.on_outbox, other.channel))


def _buttons(message: Message) -> tuple[tuple[Button, ...], ...]:
    rows, position = [], 0
    for row in message.extra.choices:
        prefix = f"{message.id}.{message.extra.nonce}"
        rows.append(
            tuple(
                Button(f"{prefix}.{position + index}", choice.label, choice.action) for index, choice in enumerate(row)
            )
        )
        position += len(row)
    return tuple(rows)


def _record(db: Session, row: Outbox, sent: list[str], parts: list[Outgoing]) -> None:
    lock_person(db, row.person_id)
    if len(sent) < len(parts):
        db.connection().execute(update(Outbox).where(col(Outbox.message_id) == row.message_id).values(sent=sent))
        return
    db.connection().execute(_SENT, {"message": row.message_id})
    texts = [platform_id for platform_id, part in zip(sent, parts, strict=False) if part.file is None]
    message = db.get(Message, row.message_id)
    shown = db.get(Message, message.edit_of) if message and message.edit_of else message
    if shown and texts:
        shown.platform_id = texts[-1]
        if len(texts) > 1 or shown.extra.parts:
            shown.extra = replace(shown.extra, parts=texts)
