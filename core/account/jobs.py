"""Jobs that finish removing a person, and purge deleted text from the database's files."""

from datetime import timedelta

from sqlmodel import col, select

from core.account.tools.erase import LEAVE, SCRUB, clear_copies
from core.store.messages import Message
from core.tools import Context, Feature, Tx

feature = Feature()


@feature.job(LEAVE)
def finish_leaving(tx: Tx, last_message: str) -> None:
    later = select(Message.id).where(Message.person_id == tx.person.id, Message.id > int(last_message))
    if not (tx.person.owner or tx.db.exec(later.where(col(Message.from_person))).first()):
        clear_copies(tx, tx.person)
        tx.db.delete(tx.person)


@feature.job(SCRUB)
async def scrub(ctx: Context, key: str) -> None:
    if not await ctx.runtime.db.scrub():
        await ctx.write(lambda tx: tx.schedule(SCRUB, "", tx.runtime.clock.now() + timedelta(seconds=30)))
