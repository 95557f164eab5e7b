"""Works through the inbox: one person's messages in order, different people's side by side."""

import asyncio
import logging

from sqlmodel import Session, col, select

from core import locale
from core.conversation import arrival
from core.conversation.turn import Turn
from core.messages import Incoming, Outgoing
from core.people import Account, Person
from core.ports import Blocked, Rejected, Unavailable
from core.store import leases
from core.store.database import OUTAGE
from core.store.messages import Inbox, Message
from core.tools import Context, Runtime

log = logging.getLogger(__name__)

_ATTEMPTS = 3


class Lanes:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._running: dict[str, asyncio.Task[None]] = {}
        self._more: set[str] = set()

    async def receive(self, incoming: Incoming) -> int | None:
        """Store the message and start its turn. Gives its id, unless it was refused or a repeat."""
        arrived = await self._runtime.db.write(lambda db: arrival.store(db, self._runtime, incoming))
        if arrived.lane:
            self._start(arrived.lane)
        elif arrived.refuse:
            await self._refuse(incoming)
        return arrived.message_id

    async def recover(self) -> bool:
        """Take up what a crash or another process left in the inbox. Says whether there was any."""
        lanes = await self._runtime.db.read(lambda db: db.exec(select(Inbox.lane).distinct()).all())
        for lane in lanes:
            self._start(lane)
        return bool(lanes)

    async def idle(self) -> None:
        while self._running:
            await asyncio.wait(list(self._running.values()))

    async def close(self, patience: float) -> None:
        """Let running turns end. One that takes longer is replayed at the next start."""
        if tasks := list(self._running.values()):
            await asyncio.wait(tasks, timeout=patience)
        for task in self._running.values():
            task.cancel()
        await self.idle()

    def _start(self, lane: str) -> None:
        self._more.add(lane)
        if lane not in self._running:
            self._running[lane] = asyncio.create_task(self._drain(lane))

    async def _drain(self, lane: str) -> None:
        try:
            while lane in self._more:
                self._more.discard(lane)
                claimed = await self._runtime.db.write(lambda db: self._claim(db, lane))
                if claimed is not None:
                    turn, others_wait = claimed
                    if not await self._take(turn) or others_wait:
                        self._more.add(lane)
        except leases.LeaseLost:
            log.warning("Another process took over a turn")
        except Exception:
            log.exception("A turn is put off until the next sweep")
        finally:
            del self._running[lane]

    def _claim(self, db: Session, lane: str) -> tuple[Turn, bool] | None:
        held = leases.acquire(db, lane)
        if held is None:
            return None
        waiting = db.exec(
            select(Inbox, Message, Person, Account)
            .join(Message, col(Message.id) == Inbox.message_id)
            .join(Person, col(Person.id) == Message.person_id)
            .join(Account, col(Account.id) == Message.account_id)
            .where(Inbox.lane == lane)
            .order_by(col(Inbox.message_id))
            .limit(2)
        ).all()
        if not waiting:
            held.release(db)
            return None
        inbox, message, person, account = waiting[0]
        # Counted first, so that a message that kills the process is set aside too.
        inbox.attempts += 1
        ctx = Context(self._runtime, person, account, message, held, marked=message.marked)
        return Turn(ctx, message, inbox), len(waiting) > 1

    async def _take(self, turn: Turn) -> bool:
        """Says whether the message is done with."""
        database, held = self._runtime.db, turn.ctx.lease
        assert held is not None
        async with leases.kept_alive(database, held):
            while True:
                try:
                    if turn.inbox.attempts > _ATTEMPTS:
                        await turn.end_with(turn.ctx.t("conversation.set_aside"))
                    else:
                        await turn.run()
                    return True
                except OUTAGE as error:
                    log.warning("The database is not answering (%s); trying again", type(error).__name__)
                    await asyncio.sleep(1)
                except leases.LeaseLost:
                    raise
                except Exception:
                    if turn.inbox.attempts > _ATTEMPTS:
                        raise
                    log.exception("Message %s failed, attempt %s", turn.message.id, turn.inbox.attempts)
                    await database.write(held.release)
                    return False

    async def _refuse(self, incoming: Incoming) -> None:
        # Sent directly and only tried once: a stranger gets no row in the outbox.
        language = locale.detect(incoming.text) or arrival.app_language(incoming)
        text = locale.say(language, "conversation.stranger", account=f"{incoming.channel}:{incoming.user}")
        log.info("Refused %s:%s, who is not paired", incoming.channel, incoming.user)
        try:
            async with asyncio.timeout(2):
                refusal = Outgoing(incoming.user, incoming.chat, text, self._runtime.clock.now())
                await self._runtime.channels[incoming.channel].send(refusal)
        except (Unavailable, Blocked, Rejected, TimeoutError):
            log.info("The refusal was not delivered")
