"""Jobs that finish removing a person, and purge deleted text from the database's files."""

from datetime import timedelta

from sqlmodel import col, select

from core.account.tools.erase import LEAVE, SCRUB, clear_copies
from core.erasure.jobs import scrub_database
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
    await scrub_database(ctx, SCRUB, key, timedelta(seconds=30))
