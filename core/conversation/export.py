"""Exports, restores and erases the summaries of discussions."""

from datetime import timedelta

from pydantic import AwareDatetime, BaseModel, Field
from sqlmodel import col, func, select

from core.llm import history
from core.llm.history import Discussion, discussion_of
from core.llm.prompt import SUMMARY_BYTES
from core.store.columns import storable
from core.store.messages import Message
from core.tools import Feature, Tx
from core.tools.events import Document, Erasing, Restoring
from core.tools.restore import read_key

feature = Feature()


def erase_discussions(tx: Tx, event: Erasing) -> None:
    # All of them, since a summary may hold the fact in other words.
    history.drop_summaries(tx)


class _Exported(BaseModel, defer_build=True):
    project: str | None = None
    summary: str = ""
    untrusted: bool = Field(default=False, alias="outside")
    through: AwareDatetime
    """Messages up to this time are covered by the summary, or came before a `/new`."""


def export_discussions(tx: Tx) -> Document:
    rows = select(Discussion, Message.at).join(Message, col(Message.id) == Discussion.through)
    return {
        "discussions": [
            {"project": each.project or None, "summary": each.summary, "outside": each.untrusted, "through": tx.iso(at)}
            for each, at in tx.db.exec(
                rows.where(Discussion.person_id == tx.person.id).order_by(col(Discussion.project))
            )
        ]
    }


def restore_discussions(tx: Tx, event: Restoring) -> None:
    for row in read_key(tx, event, "discussions", list[_Exported]):
        discussion = discussion_of(tx, storable(row.project or ""))
        behind = (Message.person_id == tx.person.id, col(Message.at) < row.through + timedelta(seconds=1))
        if not discussion.through:
            last = tx.db.exec(select(func.max(Message.id)).where(*behind)).one() or 0
            discussion.since = discussion.through = last
            discussion.summary = history.clipped(storable(row.summary), SUMMARY_BYTES)
            discussion.untrusted, discussion.summarised_at = row.untrusted, row.through
            tx.db.add(discussion)


feature.keeps(Discussion, export=export_discussions, restore=restore_discussions, erase=erase_discussions)
