"""Runs the turns in the inbox. A lane holds one person's messages in order, and lanes run concurrently."""

import asyncio
import logging
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import partial

from sqlalchemy import bindparam
from sqlmodel import Session, col, func, select, update

from core import locale
from core.conversation import inbox
from core.conversation.turn import Turn
from core.messages import LOCAL, Incoming, Outgoing
from core.people import Account, Person
from core.ports import Blocked, Rejected, Unavailable
from core.store import leases
from core.store.changes import Changes
from core.store.database import OUTAGE
from core.store.messages import Inbox, Message
from core.tools import Context, Runtime

log = logging.getLogger(__name__)

_POLL_SECONDS = 0.5
_CHANNEL_GRACE = timedelta(minutes=2)
_UNCLAIMED = select(Inbox.lane).where(col(Inbox.lane).not_in(leases.TAKEN)).distinct()
_FIRST_TWO = (
    select(Inbox, Message, Person, Account)
    .join(Message, col(Message.id) == Inbox.message_id)
    .join(Person, col(Person.id) == Message.person_id)
    .join(Account, col(Account.id) == Message.account_id)
    .where(Inbox.lane == bindparam("lane"))
    .order_by(col(Inbox.message_id))
    .limit(2)
)
_FIRST_IN_LANE = select(func.min(Inbox.message_id)).where(Inbox.lane == bindparam("its_lane")).correlate(None)
_FIRST_ATTEMPT = (
    update(Inbox)
    .where(col(Inbox.message_id) == bindparam("message"), bindparam("message") == _FIRST_IN_LANE.scalar_subquery())
    .values(attempts=1)
)


@dataclass(frozen=True)
class _Claim:
    held: leases.HeldLease
    turn: Turn
    others_wait: bool = False


class Lanes:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._running: dict[str, asyncio.Task[None]] = {}
        self._more: set[str] = set()
        self._claims: dict[str, _Claim] = {}
        """Turns that were claimed as their message was stored, and have not begun."""

    async def receive(self, incoming: Incoming) -> int | None:
        """Store the message and start its turn. Returns its id, or None if it was refused or is a duplicate."""
        database = self._runtime.db

        def store(db: Session) -> tuple[inbox.Arrival, _Claim | None]:
            arrived = inbox.store(db, self._runtime, incoming)
            # Claiming now saves a commit. On PostgreSQL it could deadlock, since the person is locked before the lease.
            if not (arrived.rows and database.sqlite) or arrived.lane in self._running:
                return arrived, None
            return arrived, self._claim_new(db, leases.HeldLease.wanted(database, arrived.lane), *arrived.rows)

        arrived, claim = await database.write(store)
        if arrived.lane:
            self._runtime.counts["messages_received"] += 1
            self._start(arrived.lane, claim)
        elif arrived.refuse:
            await self._refuse(incoming)
        return arrived.message_id

    async def recover(self) -> bool:
        """Start the lanes that a crash or another process left unclaimed. Returns whether there were any."""
        lanes = await self._runtime.db.read(lambda db: db.exec(_UNCLAIMED).all())
        for lane in lanes:
            self._start(lane)
        return bool(lanes)

    async def watch(self) -> None:
        """Poll for unclaimed lanes. This is how several workers share the turns."""
        changes = Changes(self._runtime.db, longest=2)
        while True:
            if changes.worth_a_look():
                await self.recover()
            await asyncio.sleep(_POLL_SECONDS)

    async def idle(self) -> None:
        while self._running:
            await asyncio.wait(list(self._running.values()))

    async def close(self, timeout: float) -> None:
        """Wait for running turns, then cancel the rest. They are replayed at the next start."""
        if tasks := list(self._running.values()):
            await asyncio.wait(tasks, timeout=timeout)
        for task in self._running.values():
            task.cancel()
        await self.idle()

    def _start(self, lane: str, claim: _Claim | None = None) -> None:
        if claim:
            self._claims[lane] = claim
        else:
            self._more.add(lane)
        if lane not in self._running:
            task = self._running[lane] = asyncio.create_task(self._drain(lane))
            task.add_done_callback(partial(self._ended, lane))

    def _ended(self, lane: str, task: asyncio.Task[None]) -> None:
        del self._running[lane]
        if task.cancelled():
            self._more.discard(lane)
            self._claims.pop(lane, None)
        elif lane in self._more or lane in self._claims:
            self._start(lane)

    async def _drain(self, lane: str) -> None:
        database = self._runtime.db
        while (claim := self._claims.pop(lane, None)) or lane in self._more:
            if claim is None:
                self._more.discard(lane)
            held = claim.held if claim else leases.HeldLease.wanted(database, lane)
            try:
                claim = claim or await database.write(partial(self._claim, held=held))
                if claim and (not await self._take(claim.turn, held) or claim.others_wait):
                    self._more.add(lane)
            except (asyncio.CancelledError, leases.LeaseLost, *OUTAGE) as error:
                with suppress(*OUTAGE):
                    await database.write(partial(_refund_attempt, held=held))
                if isinstance(error, asyncio.CancelledError):
                    raise
                log.warning("A turn is put off (%s)", type(error).__name__)
            except Exception:
                log.exception("A turn is put off")

    def _claim(self, db: Session, held: leases.HeldLease) -> _Claim | None:
        if not held.claim(db):
            return None
        waiting = db.exec(_FIRST_TWO, params={"lane": held.name}).all()
        if not waiting or self._belongs_elsewhere(waiting[0][1], waiting[0][3]):
            held.release(db)
            return None
        inbox, message, person, account = waiting[0]
        if len(inbox.steps) > message.extra.steps_at_claim:
            # The last attempt got further, so this message is not what ended it.
            inbox.attempts, message.extra = 0, replace(message.extra, steps_at_claim=len(inbox.steps))
        # Counted before the turn runs, so that a message that crashes the process also runs out of attempts.
        inbox.attempts += 1
        ctx = Context(self._runtime, person, account, message, held, untrusted=message.untrusted)
        return _Claim(held, Turn(ctx, message, inbox), others_wait=len(waiting) > 1)

    def _claim_new(
        self, db: Session, held: leases.HeldLease, message: Message, person: Person, account: Account
    ) -> _Claim | None:
        """As `_claim`, for a message that this transaction has stored, and only if it is alone in its lane."""
        if self._belongs_elsewhere(message, account) or not held.claim(db):
            return None
        if not db.connection().execute(_FIRST_ATTEMPT, {"message": message.id, "its_lane": held.name}).rowcount:
            held.release(db)
            return None
        ctx = Context(self._runtime, person, account, message, held, untrusted=message.untrusted)
        return _Claim(held, Turn(ctx, message, Inbox(message_id=message.id, lane=held.name, attempts=1)))

    def _belongs_elsewhere(self, message: Message, account: Account) -> bool:
        """Whether to leave the message to the process with its channel, as for attachments and terminal input."""
        if account.channel in self._runtime.channels or not (message.attachments or account.channel == LOCAL):
            return False
        return abs(self._runtime.clock.now() - message.at) < _CHANNEL_GRACE

    async def _take(self, turn: Turn, held: leases.HeldLease) -> bool:
        """Run the turn. Returns False if it failed and must be tried again."""
        database, counts, began = self._runtime.db, self._runtime.counts, time.monotonic()
        pause = 0.5
        async with leases.kept_alive(database, held):
            while True:
                try:
                    await turn.run()
                    counts["turns"] += 1
                    counts["turn_seconds"] += time.monotonic() - began
                    return True
                except OUTAGE as error:
                    log.warning("The database is not answering (%s); trying again", type(error).__name__)
                    await asyncio.sleep(pause)
                    pause = min(pause * 2, 30)
                    await self._until_writable(held)
                except leases.LeaseLost:
                    raise
                except Exception:
                    if turn.out_of_attempts:
                        raise
                    log.exception("Message %s failed, attempt %s", turn.message.id, turn.inbox.attempts)
                    await database.write(partial(_count_failure, held=held, message_id=turn.message.id))
                    return False

    async def _until_writable(self, held: leases.HeldLease) -> None:
        # Otherwise a full disk would make us ask the model again and again for an answer that cannot be stored.
        while True:
            with suppress(*OUTAGE):
                return await self._runtime.db.write(held.check)
            await asyncio.sleep(1)

    async def _refuse(self, incoming: Incoming) -> None:
        # Sent directly and only tried once: a stranger gets no row in the outbox.
        language = locale.detect(incoming.text[:200]) or inbox.app_language(incoming)
        text = locale.say(language, "conversation.stranger", account=f"{incoming.channel}:{incoming.user}")
        log.info("Refused %s:%s, who is not paired", incoming.channel, incoming.user)
        try:
            async with asyncio.timeout(2):
                refusal = Outgoing(incoming.user, incoming.chat, text, self._runtime.clock.now())
                await self._runtime.channels[incoming.channel].send(refusal)
        except (Unavailable, Blocked, Rejected, TimeoutError):
            log.info("The refusal was not delivered")


def _count_failure(db: Session, held: leases.HeldLease, message_id: int) -> None:
    if held.release(db):
        failed = update(Inbox).where(col(Inbox.message_id) == message_id)
        db.connection().execute(failed.values(failures=Inbox.failures + 1))


def _refund_attempt(db: Session, held: leases.HeldLease) -> None:
    """Take back the counted attempt: a shutdown or a database outage is not the message's fault."""
    if held.release(db):
        first = select(func.min(Inbox.message_id)).where(Inbox.lane == held.name).scalar_subquery()
        counted = update(Inbox).where(col(Inbox.message_id) == first, col(Inbox.attempts) > 0)
        db.connection().execute(counted.values(attempts=Inbox.attempts - 1))
