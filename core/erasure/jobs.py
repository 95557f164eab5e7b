"""Jobs that erase messages which were in flight, and purge erased text from the database and index files."""

from dataclasses import replace
from datetime import datetime, timedelta

from sqlmodel import col, func, select, update

from core.erasure.erase import AGAIN_AFTER, blank, blank_call, emptied, repeats_origin
from core.erasure.marks import TextMatcher
from core.erasure.models import PendingErasure
from core.llm.history import drop_summaries
from core.search.finder import Search
from core.store.jobs import Job
from core.store.messages import Inbox, Message, Outbox
from core.tools import Context, Feature, Tx
from core.tools.models import Approval, CallStage, ToolCall

feature = Feature()

_LONGEST_WAIT = timedelta(minutes=30)
_LONGEST_WAIT_FOR_GAP = timedelta(minutes=10)
_UNNOTICED, _TIME_TO_SEND = timedelta(seconds=0.5), timedelta(seconds=3)


def _finish(tx: Tx) -> bool:
    """Erase the pending messages that have been handled or sent by now. Returns whether none remain."""
    busy = {*tx.db.exec(select(Inbox.message_id)), *tx.db.exec(select(Outbox.message_id))}
    done = True
    for row in tx.db.exec(select(PendingErasure).where(PendingErasure.person_id == tx.person.id)).all():
        answers = tx.db.exec(select(Message).where(Message.origin_id == row.message_id)).all()
        if busy & {row.message_id, *(each.id for each in answers)} and tx.now - row.since < _LONGEST_WAIT:
            done = False
            continue
        message = tx.db.get_one(Message, row.message_id)
        message.extra = replace(message.extra, steps=())
        for each in [message, *answers] if row.carries else answers:
            blank(each, None if row.carries or repeats_origin(each) else TextMatcher())
            tx.db.exec(update(Outbox).where(col(Outbox.message_id) == each.id).values(file=None))
        tx.db.exec(update(Inbox).where(col(Inbox.message_id) == row.message_id).values(steps=[]))
        calls = select(ToolCall).where(ToolCall.origin_id == row.message_id, ToolCall.stage == CallStage.FINISHED)
        for call in tx.db.exec(calls):
            blank_call(call)
        for approval in tx.db.exec(select(Approval).where(Approval.decided_by == row.message_id)):
            approval.args = emptied(approval.args)
        tx.db.delete(row)
        drop_summaries(tx)
    return done


@feature.job("wipe_record")
async def _wipe_record(ctx: Context, key: str) -> None:
    if await ctx.write(_finish):
        await scrub_database(ctx, "wipe_record", key, AGAIN_AFTER)
    else:
        await ctx.write(lambda tx: tx.schedule("wipe_record", "", tx.runtime.clock.now() + AGAIN_AFTER))


async def scrub_database(ctx: Context, kind: str, key: str, retry_after: timedelta) -> None:
    """Clear SQLite's files, or schedule the job `kind` again. Its `key` is when it first had to wait, if it has.

    Nobody can write meanwhile, so a large file waits for a gap in which nobody's reminder falls due.
    """
    db, now = ctx.runtime.db, ctx.runtime.clock.now()
    takes, since = timedelta(seconds=db.seconds_to_scrub()), datetime.fromisoformat(key) if key else now
    if takes > _UNNOTICED and now - since < _LONGEST_WAIT_FOR_GAP:
        soon = select(func.max(Job.due)).where(col(Job.kind).in_(ctx.runtime.registry.punctual), Job.due <= now + takes)
        if last := await db.read(lambda db: db.exec(soon).one()):
            await ctx.write(lambda tx: tx.schedule(kind, since.isoformat(), max(last, now) + _TIME_TO_SEND))
            return
    if not await db.scrub():
        await ctx.write(lambda tx: tx.schedule(kind, "", tx.runtime.clock.now() + retry_after))


@feature.job("scrub_index")
async def _scrub_index(ctx: Context, key: str) -> None:
    if not await ctx.use(Search).scrub():
        await ctx.write(lambda tx: tx.schedule("scrub_index", "", tx.runtime.clock.now() + 5 * AGAIN_AFTER))
