"""Jobs that erase messages which were in flight, and purge erased text from the database and index files."""

from dataclasses import replace
from datetime import timedelta

from sqlmodel import col, select, update

from core.erasure.erase import AGAIN_AFTER, blank, blank_call, emptied, repeats_origin
from core.erasure.marks import TextMatcher
from core.erasure.models import PendingErasure
from core.llm.history import drop_summaries
from core.search.finder import Search
from core.store.messages import Inbox, Message, Outbox
from core.tools import Context, Feature, Tx
from core.tools.models import Approval, CallStage, ToolCall

feature = Feature()

_LONGEST_WAIT = timedelta(minutes=30)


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
    if not (await ctx.write(_finish) and await ctx.runtime.db.scrub()):
        await ctx.write(lambda tx: tx.schedule("wipe_record", "", tx.runtime.clock.now() + AGAIN_AFTER))


@feature.job("scrub_index")
async def _scrub_index(ctx: Context, key: str) -> None:
    if not await ctx.use(Search).scrub():
        await ctx.write(lambda tx: tx.schedule("scrub_index", "", tx.runtime.clock.now() + 5 * AGAIN_AFTER))
