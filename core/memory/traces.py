"""Forgotten text also leaves the record of the conversation, and then the files that the record lives in."""

import json
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any

from sqlmodel import SQLModel, col, select, update

from core.conversation.history import ASIDE, drop_summaries, set_aside
from core.memory.marks import Marks
from core.memory.records import Memory, feature
from core.messages import LOCAL, Kind
from core.search.finder import Search
from core.store.columns import message_key, person_key
from core.store.extra import Extra
from core.store.messages import Inbox, Mention, Message, Outbox
from core.tools import Context, Tx, approvals
from core.tools.events import Erasing
from core.tools.records import Approval, Stage, ToolCall, Verdict
from core.tools.slices import FEW, give_way

_AGAIN_AFTER = timedelta(minutes=1)
_PATIENCE = timedelta(minutes=30)


class Unerased(SQLModel, table=True):
    """A message that was still being handled or sent when something was forgotten. It holds no text itself."""

    message_id: int = message_key()
    person_id: str = person_key()
    carries: bool
    """If not, only the answers to it may: their prompt was made before the forgetting."""
    since: datetime


def was_forgotten(tx: Tx) -> bool:
    """Whether the message in hand was overtaken by a `/forget`, so that nothing may be kept from it."""
    row = tx.db.get(Unerased, tx.message.id) if tx.message else None
    return row is not None and (row.carries or tx.meter is not None)


@dataclass
class _ReadAhead:
    """What `read_ahead` found, so that the transaction that erases need not read the history again."""

    through: int = 0
    holding: set[int] = field(default_factory=set)
    blanked: set[int] = field(default_factory=set)


def _history(tx: Tx, *, after: int = 0, sliced: bool = True) -> Iterator[Sequence[Any]]:
    """The person's messages, a page at a time, oldest first."""
    rows = select(Message.id, Message.text, col(Message.extra), Message.origin_id)
    mine = rows.where(Message.person_id == tx.person.id).order_by(col(Message.id)).limit(FEW)
    while page := tx.db.exec(mine.where(Message.id > after)).all():
        yield page
        after = page[-1][0]
        if sliced and len(page) == FEW:
            give_way(tx)


def carriers(tx: Tx, marks: Marks, memories: Sequence[Memory], known: Iterable[int] = ()) -> set[int]:
    """The messages that stated, repeated or asked for something, with the answers to them. It reads in slices."""
    refs = {memory.ref for memory in memories}
    ids = {*known, *(memory.origin_id for memory in memories if memory.origin_id)}
    mentions = select(Mention.message_id, Mention.ref).where(Mention.ref != ASIDE)
    answered = {}
    for page in _history(tx):
        about: dict[int, set[str]] = {}
        of_page = mentions.where(col(Mention.message_id).in_([row[0] for row in page]))
        for message_id, ref in tx.db.exec(of_page) if refs else ():
            about.setdefault(message_id, set()).add(ref)
        for id, text, extra, origin_id in page:
            answered[id] = origin_id
            mentioned = about.get(id, set())
            if mentioned & refs or marks.found_in(f"{text}\n{extra.quote.text if extra.quote else ''}"):
                ids.add(id)
            # A question that got nothing but these memories names their subject too. Not so for a model's
            # answer, which mentions all that was in its prompt.
            if mentioned and mentioned <= refs and origin_id and not extra.markdown:
                ids.add(origin_id)
    return ids | {id for id, origin_id in answered.items() if origin_id in ids}


def _holds(marks: Marks, text: str, extra: Extra) -> bool:
    wordy = extra.words()
    return marks.found_in(text) or marks.without(wordy) != wordy


def read_ahead(tx: Tx, texts: Sequence[str], *, everything: bool) -> None:
    """Call before anything is erased: it commits in slices, and a replay must find the memories still there.

    Where `everything` is to go, the messages that are done with are blanked on the way.
    """
    marks, found = Marks.exactly(texts), _ReadAhead()
    for page in _history(tx):
        found.through = page[-1][0]
        if not everything:
            found.holding.update(id for id, text, extra, _ in page if _holds(marks, text, extra))
            continue
        busy = [col(Message.id).not_in(select(box.message_id)) for box in (Inbox, Outbox)]
        for message in tx.db.exec(select(Message).where(col(Message.id).in_([row[0] for row in page]), *busy)).all():
            _blank(message, None if _repeats_origin(message) else marks)
            found.blanked.add(message.id)
    tx.db.info[_ReadAhead] = found


def _may_carry(tx: Tx, marks: Marks, ids: set[int], busy: set[int]) -> Iterator[Message]:
    """Oldest first. The caller adds to `ids` as it goes."""
    found = tx.db.info.pop(_ReadAhead, None) or _ReadAhead()
    for page in _history(tx, after=found.through, sliced=False) if marks.phrases or marks.words else ():
        found.holding.update(id for id, text, extra, _ in page if _holds(marks, text, extra))
    links = select(Message.id, Message.edit_of, Message.origin_id).where(Message.person_id == tx.person.id)
    for id, edit_of, origin_id in tx.db.connection().execute(links.order_by(col(Message.id))).all():
        linked = id in ids or edit_of in ids or origin_id in ids
        if (linked or id in found.holding or id in busy) and id not in found.blanked:
            yield tx.db.get_one(Message, id)


def move_talk(tx: Tx, memory: Memory, project: str) -> None:
    """What was said in the wrong project goes with the memory."""
    if memory.origin_id:
        said = (col(Message.id) == memory.origin_id) | (col(Message.origin_id) == memory.origin_id)
        tx.db.exec(update(Message).where(said).values(project=project))


def _blank(message: Message, marks: Marks | None) -> None:
    """Its buttons go on working, unless they hold the words, or there are no `marks` to tell."""
    extra = message.extra.without_words()
    if rows := message.extra.words().get("choices"):
        own = Marks.exactly(filter(None, [message.text]))
        if marks and marks.without(rows) == rows and own.without(rows) == rows:
            extra = replace(extra, choices=message.extra.choices)
        else:
            extra = replace(extra, nonce="")
    message.text, message.extra = "", extra


def _emptied(value: Any) -> Any:
    return {key: "" if isinstance(each, str) else None for key, each in value.items()}


def _blank_call(call: ToolCall) -> None:
    # Its shape stays, since a turn that is taken up again reads it.
    kept = {key: value for key, value in call.outcome.items() if isinstance(value, bool)}
    call.args, call.outcome = _emptied(call.args), kept | ({"error": "Erased."} if call.outcome.get("error") else {})


@feature.on(Erasing, first=True)
def _erase_traces(tx: Tx, event: Erasing) -> None:
    marks = Marks.exactly(event.texts)
    here = tx.message.id if tx.message else None
    mentioning = select(Mention.message_id).join(Message).where(Message.person_id == tx.person.id)
    ids, refs = set(event.message_ids), list(event.refs)
    for start in range(0, len(refs), 1000):
        ids.update(tx.db.exec(mentioning.where(col(Mention.ref).in_(refs[start : start + 1000]))))
    unhandled = set(tx.db.exec(select(Inbox.message_id))) - {here}
    unsent = set(tx.db.exec(select(Outbox.message_id).where(Outbox.person_id == tx.person.id)))
    late: dict[int, bool] = {}
    for message in _may_carry(tx, marks, ids, unhandled | unsent):
        # A button that offers to keep a message's words carries them as the message did.
        answers = message.origin_id in ids and _repeats_origin(message)
        carries = message.id in ids or message.edit_of in ids or answers or _holds(marks, message.text, message.extra)
        if carries:
            ids.add(message.id)
        if message.id in unhandled:
            if here is None or message.id < here:
                late[message.id] = carries
        elif message.id in unsent:
            # A reminder stays, and so must the message that delivers it.
            if (carries or message.extra.file) and message.kind != Kind.REMINDER:
                late[message.id] = True
        elif carries:
            _blank(message, None if answers else marks)
    for message_id, carries in late.items():
        row = tx.db.get(Unerased, message_id)
        row = row or Unerased(message_id=message_id, person_id=tx.person.id, carries=carries, since=tx.now)
        row.carries |= carries
        tx.db.add(row)
    set_aside(tx, [id for id, carries in late.items() if carries])
    _erase_calls(tx, marks, ids, unhandled)
    _erase_exports(tx, marks, event.refs)
    # On a platform, the pause lets "Forgotten" go out first. A script's process may be about to end.
    due = tx.runtime.clock.now() + (timedelta() if tx.account.channel == LOCAL else _AGAIN_AFTER)
    tx.schedule("wipe_record", "", due)
    tx.schedule("scrub_index", "", due)


def _repeats_origin(message: Message) -> bool:
    return any(each.call.args.get(key) for each in message.extra.buttons for key in ("content", "query", "words"))


def _erase_calls(tx: Tx, marks: Marks, ids: Collection[int], unhandled: Collection[int]) -> None:
    for approval in tx.db.exec(select(Approval).where(Approval.person_id == tx.person.id)).all():
        holds = marks.without(approval.args) != approval.args
        if approval.verdict == Verdict.WAITING:
            if holds:
                approval.args = _emptied(approval.args)
                approvals.close(tx, approval, Verdict.VOID, tx.t("memory.card_void"))
        elif (holds or approval.card_id in ids) and approval.decided_by not in unhandled:
            approval.args = _emptied(approval.args)
    for call in tx.db.exec(select(ToolCall).where(ToolCall.person_id == tx.person.id)):
        if call.stage != Stage.FINISHED:
            # The request to forget is still running, and keeps the words that it was first given.
            if call.origin_id in ids and call.outcome.get("first"):
                call.outcome = call.outcome | {"first": None}
        elif call.origin_id in ids and call.id.startswith(f"m{call.origin_id}"):
            _blank_call(call)
        else:
            call.args, call.outcome = marks.without(call.args), marks.without(call.outcome)


def _erase_exports(tx: Tx, marks: Marks, refs: Iterable[str]) -> None:
    """The terminal saves `/export` inside the data folder."""
    ids = [ref.partition(":")[2] for ref in refs]
    for path in (tx.runtime.data / "downloads").glob("cuecard-*.json"):
        with suppress(OSError, ValueError, AttributeError):
            text = path.read_text(encoding="utf-8")
            document = json.loads(text)
            mine = f"{tx.account.channel}:{tx.account.user}" in document.get("accounts", ())
            if any(id in text for id in ids) or (mine and (not marks.phrases or marks.without(document) != document)):
                path.unlink()


def _finish(tx: Tx) -> bool:
    """Erase what has been handled or sent since. Says whether that was all."""
    busy = {*tx.db.exec(select(Inbox.message_id)), *tx.db.exec(select(Outbox.message_id))}
    done = True
    for row in tx.db.exec(select(Unerased).where(Unerased.person_id == tx.person.id)).all():
        answers = tx.db.exec(select(Message).where(Message.origin_id == row.message_id)).all()
        if busy & {row.message_id, *(each.id for each in answers)} and tx.now - row.since < _PATIENCE:
            done = False
            continue
        message = tx.db.get_one(Message, row.message_id)
        message.extra = replace(message.extra, steps=())
        for each in [message, *answers] if row.carries else answers:
            _blank(each, None if row.carries or _repeats_origin(each) else Marks())
            tx.db.exec(update(Outbox).where(col(Outbox.message_id) == each.id).values(file=None))
        tx.db.exec(update(Inbox).where(col(Inbox.message_id) == row.message_id).values(steps=[]))
        calls = select(ToolCall).where(ToolCall.origin_id == row.message_id, ToolCall.stage == Stage.FINISHED)
        for call in tx.db.exec(calls):
            _blank_call(call)
        for approval in tx.db.exec(select(Approval).where(Approval.decided_by == row.message_id)):
            approval.args = _emptied(approval.args)
        tx.db.delete(row)
        drop_summaries(tx)
    return done


@feature.job("wipe_record")
async def _wipe_record(ctx: Context, key: str) -> None:
    if not (await ctx.write(_finish) and await ctx.runtime.db.scrub()):
        await ctx.write(lambda tx: tx.schedule("wipe_record", "", tx.runtime.clock.now() + _AGAIN_AFTER))


@feature.job("scrub_index")
async def _scrub_index(ctx: Context, key: str) -> None:
    if not await ctx.use(Search).scrub():
        await ctx.write(lambda tx: tx.schedule("scrub_index", "", tx.runtime.clock.now() + 5 * _AGAIN_AFTER))
