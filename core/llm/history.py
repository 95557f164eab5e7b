"""The chat history shown to a model: one project's recent messages, and a summary of the older ones."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import BigInteger, bindparam
from sqlmodel import Field, SQLModel, col, select, update

from core import locale
from core.llm.rounds import wrap_untrusted
from core.llm.tool_choice import size
from core.messages import Kind
from core.store.columns import person_key, untrusted_column
from core.store.messages import Mention, Message
from core.tools import Tx

ASIDE = "discussion:aside"
"""Put this in a reply's `about` to hide the reply from the model."""

_SMALL_TALK_LASTS = timedelta(hours=1)
_LONGEST_BYTES = 4_000
_SPANNING_KINDS = (Kind.DIGEST, Kind.REMINDER, Kind.NUDGE)
_SPANNING_INTENTS = ("today", "digest", "reminder.list")


class Discussion(SQLModel, table=True):
    person_id: str = person_key(primary=True)
    project: str = Field(primary_key=True)
    since: int = Field(default=0, sa_type=BigInteger)
    """The message that said `/new`."""
    through: int = Field(default=0, sa_type=BigInteger)
    """The last message that the summary stands for."""
    summary: str = ""
    summarised_at: datetime | None = None
    untrusted: bool = untrusted_column("marked")
    revision: int = 0
    """Goes up when a summary that is being written must be thrown away."""


@dataclass(frozen=True)
class Line:
    message: Message
    said: dict[str, str]


_DISCUSSION = select(Discussion).where(
    Discussion.person_id == bindparam("person"), Discussion.project == bindparam("project")
)


def discussion_of(tx: Tx, project: str) -> Discussion:
    stored = tx.db.exec(_DISCUSSION, params={"person": tx.person.id, "project": project}).first()
    return stored or Discussion(person_id=tx.person.id, project=project)


def clipped(text: str, most: int) -> str:
    """Truncate the text to about `most` bytes of JSON. A Chinese character takes three."""
    text = text[:most]
    while (over := size(text) - most) > 0:
        text = text[: len(text) - max(over // 6, 1) - 1] + "…"
    return text


def content(message: Message, most: int = 10**6) -> str:
    parts = [f"(attached: {each.name})" for each in message.attachments]
    if quote := message.quote:
        quoted = clipped(quote.text, most // 2)
        parts.append(wrap_untrusted(f"{quote.author}: {quoted}") if quote.outside else f"(replying to: {quoted})")
    text = clipped(message.text, most)
    wrapped = text and message.untrusted and not message.from_person
    return "\n".join([*parts, wrap_untrusted(text) if wrapped else text]).strip()


def is_small_talk(text: str) -> bool:
    return len(text) < 60 and locale.hear("discussion.chatter", text) is not None


# The concatenation stops SQLite from using the index on `ref`, which holds every person's hidden replies.
_IS_ASIDE = select(Mention.message_id).where(Mention.message_id == Message.id, col(Mention.ref).concat("") == ASIDE)
_UNCOVERED = (
    select(Message)
    .where(Message.person_id == bindparam("person"), Message.project == bindparam("project"))
    .where(col(Message.id) > bindparam("through"), ~_IS_ASIDE.exists())
    .order_by(col(Message.id).desc())
    .limit(bindparam("most"))
)
# If this message was sent before earlier ones were answered, their answers have higher ids.
_UNCOVERED_BEFORE = _UNCOVERED.where(
    (col(Message.id) < bindparam("before")) | (col(Message.origin_id) < bindparam("before"))
)


def lines(tx: Tx, discussion: Discussion, most: int, before: int | None = None) -> list[Line]:
    """The messages that the summary does not cover, oldest first."""
    which = {"person": tx.person.id, "project": discussion.project, "through": discussion.through, "most": most}
    messages = tx.db.exec(_UNCOVERED_BEFORE if before else _UNCOVERED, params=which | {"before": before}).all()[::-1]
    now, zone = tx.now, tx.zone
    kept, day = [], now.date()
    for message in _worth_showing(tx, messages, discussion.since):
        text, said_on = content(message, _LONGEST_BYTES), message.at.astimezone(zone).date()
        if text and message.from_person and said_on != day:
            text, day = f"({said_on}) {text}", said_on
        if text:
            kept.append(Line(message, {"role": "user" if message.from_person else "assistant", "content": text}))
    return kept


def _worth_showing(tx: Tx, messages: Sequence[Message], since: int) -> Iterable[Message]:
    stale, apart = tx.now - _SMALL_TALK_LASTS, bool(tx.person.projects)
    left_out: set[int] = set()
    for message in messages:
        chatter = message.from_person and message.at < stale and is_small_talk(message.text)
        # These messages cover all projects, so they belong in no single project's history.
        spans = apart and (message.kind in _SPANNING_KINDS or message.intent in _SPANNING_INTENTS)
        answers_old = message.origin_id is not None and message.origin_id <= since
        if chatter or spans or answers_old or left_out & {message.origin_id, message.edit_of}:
            left_out.add(message.id)
        elif message.kind != Kind.STATUS and not message.updates_status:
            yield message


def newest(all_lines: Sequence[Line], room: int) -> list[Line]:
    kept: list[Line] = []
    for line in reversed(all_lines):
        room -= size(line.said) + 2
        if room < 0:
            break
        kept.append(line)
    return kept[::-1]


def hide_from_model(tx: Tx, message_ids: Iterable[int]) -> None:
    """Hide these messages from the model, and drop the summaries that may repeat them."""
    for message_id in message_ids:
        tx.db.merge(Mention(message_id=message_id, position=-1, ref=ASIDE))
    drop_summaries(tx)


def drop_summaries(tx: Tx) -> None:
    """Delete the person's summaries. They are rebuilt later from the remaining messages."""
    mine = update(Discussion).where(col(Discussion.person_id) == tx.person.id)
    tx.db.exec(mine.values(summary="", untrusted=False, through=Discussion.since, revision=Discussion.revision + 1))
