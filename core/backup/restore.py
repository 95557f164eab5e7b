"""Restores a backup without repeating the actions and messages that happened since it was made."""

import inspect
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, insert
from sqlmodel import Session, col, delete, func, select, update

from core.backup.rows import lock_everything, replace_rows
from core.clock import SimulatedClock
from core.messages import Kind
from core.runtime.worker import Worker
from core.search.entries import Entry, Removal, State
from core.store.jobs import Job
from core.store.messages import Inbox, Mention, Message, Outbox
from core.tools import Context, Runtime, approvals
from core.tools.models import Approval, Verdict

_UNPROMPTED = (Kind.REMINDER, Kind.NUDGE, Kind.DIGEST)

LastSent = dict[tuple[str, str], datetime]
"""When a person was last sent a notice about a ref, or last had a digest."""


@dataclass(frozen=True)
class Restored:
    voided: int
    not_repeated: int


def restore(db: Session, runtime: Runtime, clock: SimulatedClock, backup: Connection, made: datetime) -> Restored:
    """Restore in one transaction, so that a running bot sees either the old data or the new."""
    lock_everything(db.connection())
    now, told, finished = clock.now(), _sent_since(db, made), _finished_since(db, backup)
    indexed = {*db.exec(select(Entry.id)), *db.exec(select(Removal.id))}
    replace_rows(backup, db.connection())

    if stale := indexed.difference(db.exec(select(Entry.id)), db.exec(select(Removal.id))):
        db.connection().execute(insert(Removal), [{"id": id} for id in stale])
    db.exec(update(Entry).values(state=int(State.NEW)))
    voided = _void_approvals(db, runtime)
    for message_id in finished:
        db.exec(delete(Outbox).where(col(Outbox.message_id) == message_id))
        db.exec(delete(Inbox).where(col(Inbox.message_id) == message_id))
    try:
        return Restored(voided, len(finished) + _catch_up(db, runtime, clock, told, made))
    finally:
        clock.set(now)


def _sent_since(db: Session, made: datetime) -> LastSent:
    sent = (
        select(Message.person_id, Message.kind, Mention.ref, Message.at)
        .outerjoin(Mention)
        .where(col(Message.at) >= made, col(Message.kind).in_(_UNPROMPTED))
        .where(col(Message.id).not_in(select(Outbox.message_id)))
        .order_by(col(Message.at))
    )
    told: LastSent = {}
    for person_id, kind, ref, at in db.exec(sent):
        told[person_id, ref] = told[person_id, kind] = at
    return told


def _finished_since(db: Session, backup: Connection) -> list[int]:
    """The ids of messages that were queued in the backup, and have been handled or sent since."""
    finished = []
    for box in (Inbox, Outbox):
        for id, person_id, at in backup.execute(select(Message.id, Message.person_id, Message.at).join(box)):
            same = select(Message.id).where(Message.id == id, Message.person_id == person_id, Message.at == at)
            if db.exec(same).first() and db.get(box, id) is None:
                finished.append(id)
    db.expunge_all()
    return finished


def _void_approvals(db: Session, runtime: Runtime) -> int:
    """Void the open approvals, since any may have run after the backup. Their cards in the chat are not edited."""
    unfinished = (col(Approval.verdict) == Verdict.WAITING) | col(Approval.decided_by).in_(select(Inbox.message_id))
    found = db.exec(select(Approval).where(unfinished)).all()
    last = _last_message(db)
    for approval in found:
        ctx = Context.of(runtime, db, approval.person_id)
        approvals.close(ctx.within(db, ctx.person), approval, Verdict.VOID, ctx.t("gate.void"))
    db.flush()
    db.exec(delete(Message).where(col(Message.id) > last))
    return len(found)


def _catch_up(db: Session, runtime: Runtime, clock: SimulatedClock, told: LastSent, made: datetime) -> int:
    """Rerun the jobs that fell due since the backup, dropping the messages that were already sent."""
    if not told:
        return 0
    quick = [kind for kind, run in runtime.registry.jobs.items() if not inspect.iscoroutinefunction(run)]
    due = select(Job.id, Job.due).where(col(Job.due) <= max(told.values()), col(Job.kind).in_(quick))
    worker, unsaid = Worker(runtime), 0
    while found := db.exec(due.order_by(col(Job.due), col(Job.id)).limit(1)).first():
        clock.set(max(found[1], made))
        last = _last_message(db)
        worker.run_within(db, found[0])
        for row, message in db.exec(select(Outbox, Message).join(Message).where(Message.id > last)).all():
            refs = db.exec(select(Mention.ref).where(Mention.message_id == message.id)).all()
            things = [message.kind] if message.kind == Kind.DIGEST or not refs else refs
            if all((at := told.get((message.person_id, thing))) and at >= found[1] for thing in things):
                db.delete(row)
                unsaid += 1
    return unsaid


def _last_message(db: Session) -> int:
    return db.exec(select(func.max(Message.id))).one() or 0
