"""Erases forgotten text from messages, tool calls and approvals, and then from the database and index files."""

import json
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import Any

from sqlmodel import col, or_, select

from core.erasure.marks import TextMatcher
from core.erasure.models import PendingErasure
from core.llm.history import hide_from_model
from core.messages import LOCAL, Kind
from core.store.extra import Extra
from core.store.messages import Inbox, Mention, Message, Outbox
from core.tools import Feature, Tx, approvals
from core.tools.events import Erasing
from core.tools.models import Approval, CallStage, ToolCall, Verdict
from core.tools.slices import FEW, give_way

feature = Feature()

AGAIN_AFTER = timedelta(minutes=1)


def was_forgotten(tx: Tx) -> bool:
    """Whether a `/forget` ran while this message was being handled, so that nothing from it may be stored."""
    row = tx.db.get(PendingErasure, tx.message.id) if tx.message else None
    return row is not None and (row.carries or tx.meter is not None)


@dataclass
class _ReadAhead:
    """What `read_ahead` found, so that the transaction that erases need not read the history again."""

    through: int = 0
    holding: set[int] = field(default_factory=set)
    blanked: set[int] = field(default_factory=set)


def history(tx: Tx, *, after: int = 0, sliced: bool = True) -> Iterator[Sequence[Any]]:
    """The person's messages, a page at a time, oldest first."""
    rows = select(Message.id, Message.text, col(Message.extra), Message.origin_id)
    mine = rows.where(Message.person_id == tx.person.id).order_by(col(Message.id)).limit(FEW)
    while page := tx.db.exec(mine.where(Message.id > after)).all():
        yield page
        after = page[-1][0]
        if sliced and len(page) == FEW:
            give_way(tx)


def _holds(marks: TextMatcher, text: str, extra: Extra) -> bool:
    wordy = extra.words()
    return marks.found_in(text) or marks.without(wordy) != wordy


def read_ahead(tx: Tx, texts: Sequence[str], *, everything: bool) -> None:
    """Call before anything is erased: it commits in slices, and a replay must find the memories still there.

    Where `everything` is to go, the messages that are done with are blanked on the way.
    """
    marks, found = TextMatcher.exactly(texts), _ReadAhead()
    for page in history(tx):
        found.through = page[-1][0]
        if not everything:
            found.holding.update(id for id, text, extra, _ in page if _holds(marks, text, extra))
            continue
        busy = [col(Message.id).not_in(select(box.message_id)) for box in (Inbox, Outbox)]
        for message in tx.db.exec(select(Message).where(col(Message.id).in_([row[0] for row in page]), *busy)).all():
            blank(message, None if repeats_origin(message) else marks)
            found.blanked.add(message.id)
    tx.db.info[_ReadAhead] = found


def _may_carry(tx: Tx, marks: TextMatcher, ids: set[int], busy: set[int]) -> Iterator[Message]:
    """Oldest first. The caller adds to `ids` as it goes."""
    found = tx.db.info.pop(_ReadAhead, None) or _ReadAhead()
    for page in history(tx, after=found.through, sliced=False) if marks.phrases or marks.words else ():
        found.holding.update(id for id, text, extra, _ in page if _holds(marks, text, extra))
    for id, (edit_of, origin_id) in sorted(_with_descendants(tx, ids | found.holding | busy).items()):
        linked = id in ids or edit_of in ids or origin_id in ids
        if (linked or id in found.holding or id in busy) and id not in found.blanked:
            yield tx.db.get_one(Message, id)


def _with_descendants(tx: Tx, ids: set[int]) -> dict[int, tuple[int | None, int | None]]:
    """The person's messages among these, and all their answers and edits, each with what it edits and answers."""
    links = select(Message.id, Message.person_id, Message.edit_of, Message.origin_id)
    found: dict[int, tuple[int | None, int | None]] = {}
    waiting, seen = list(ids), set(ids)
    while waiting:
        some, waiting = waiting[:1000], waiting[1000:]
        # Not by person too, or SQLite goes through all of the person's.
        near = or_(*(col(each).in_(some) for each in (Message.id, Message.edit_of, Message.origin_id)))
        for id, person_id, edit_of, origin_id in tx.db.exec(links.where(near)):
            if person_id == tx.person.id:
                found[id] = edit_of, origin_id
                if id not in seen:
                    seen.add(id)
                    waiting.append(id)
    return found


def blank(message: Message, marks: TextMatcher | None) -> None:
    """Erase a message's text. Its buttons are kept only if a matcher is given and finds nothing in them."""
    extra = message.extra.without_words()
    if rows := message.extra.words().get("choices"):
        own = TextMatcher.exactly(filter(None, [message.text]))
        if marks and marks.without(rows) == rows and own.without(rows) == rows:
            extra = replace(extra, choices=message.extra.choices)
        else:
            extra = replace(extra, nonce="")
    message.text, message.extra = "", extra


def emptied(value: Any) -> Any:
    return {key: "" if isinstance(each, str) else None for key, each in value.items()}


def blank_call(call: ToolCall) -> None:
    # Keep the keys, since a resumed turn reads them.
    kept = {key: value for key, value in call.outcome.items() if isinstance(value, bool)}
    call.args, call.outcome = emptied(call.args), kept | ({"error": "Erased."} if call.outcome.get("error") else {})


@feature.on(Erasing, first=True)
def _erase_traces(tx: Tx, event: Erasing) -> None:
    marks = TextMatcher.exactly(event.texts)
    here = tx.message.id if tx.message else None
    mentioning = select(Mention.message_id).join(Message).where(Message.person_id == tx.person.id)
    ids, refs = set(event.message_ids), list(event.refs)
    for start in range(0, len(refs), 1000):
        ids.update(tx.db.exec(mentioning.where(col(Mention.ref).in_(refs[start : start + 1000]))))
    unhandled = set(tx.db.exec(select(Inbox.message_id))) - {here}
    unsent = set(tx.db.exec(select(Outbox.message_id).where(Outbox.person_id == tx.person.id)))
    late: dict[int, bool] = {}
    for message in _may_carry(tx, marks, ids, unhandled | unsent):
        # A button that offers to remember a message contains its text too.
        answers = message.origin_id in ids and repeats_origin(message)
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
            blank(message, None if answers else marks)
    for message_id, carries in late.items():
        row = tx.db.get(PendingErasure, message_id)
        row = row or PendingErasure(message_id=message_id, person_id=tx.person.id, carries=carries, since=tx.now)
        row.carries |= carries
        tx.db.add(row)
    hide_from_model(tx, [id for id, carries in late.items() if carries])
    _erase_calls(tx, marks, ids, set(refs), unhandled)
    _erase_exports(tx, marks, event.refs)
    # On a platform, the pause lets "Forgotten" go out first. A script's process may be about to end.
    due = tx.runtime.clock.now() + (timedelta() if tx.account.channel == LOCAL else AGAIN_AFTER)
    tx.schedule("wipe_record", "", due)
    tx.schedule("scrub_index", "", due)


def repeats_origin(message: Message) -> bool:
    return any(each.call.args.get(key) for each in message.extra.buttons for key in ("content", "query", "words"))


def _erase_calls(tx: Tx, marks: TextMatcher, ids: Collection[int], refs: set[str], unhandled: Collection[int]) -> None:
    for approval in tx.db.exec(select(Approval).where(Approval.person_id == tx.person.id)).all():
        holds = marks.without(approval.args) != approval.args
        if approval.verdict == Verdict.WAITING:
            if holds:
                approval.args = emptied(approval.args)
                approvals.close(tx, approval, Verdict.VOID, tx.t("memory.card_void"))
        elif (holds or approval.card_id in ids) and approval.decided_by not in unhandled:
            approval.args = emptied(approval.args)
    for call in tx.db.exec(select(ToolCall).where(ToolCall.person_id == tx.person.id)):
        if call.stage != CallStage.FINISHED:
            # The request to forget is still running, and keeps the words that it was first given.
            if call.origin_id in ids and call.outcome.get("first"):
                call.outcome = call.outcome | {"first": None}
        elif call.origin_id in ids and call.id.startswith(f"m{call.origin_id}"):
            blank_call(call)
        else:
            # The words of a search that found the text are likely to be part of it.
            found_it = not refs.isdisjoint(call.outcome.get("about") or ())
            call.args = emptied(call.args) if found_it else marks.without(call.args)
            call.outcome = marks.without(call.outcome)


def _erase_exports(tx: Tx, marks: TextMatcher, refs: Iterable[str]) -> None:
    """Delete the exports that hold the text. The terminal saves `/export` inside the data folder."""
    ids = [ref.partition(":")[2] for ref in refs]
    for path in (tx.runtime.data / "downloads").glob("cuecard-*.json"):
        with suppress(OSError, ValueError, AttributeError):
            text = path.read_text(encoding="utf-8")
            document = json.loads(text)
            mine = f"{tx.account.channel}:{tx.account.user}" in document.get("accounts", ())
            if any(id in text for id in ids) or (mine and (not marks.phrases or marks.without(document) != document)):
                path.unlink()
