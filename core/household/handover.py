"""How anything gets from one person to another: as a row and a job of the receiver's.

No transaction takes a second person's lock or changes their rows, so two people who write at once cannot deadlock.
"""

from collections.abc import Sequence
from enum import StrEnum
from functools import partial
from typing import Any

from sqlmodel import select

from core import attention
from core.attention import Notice, Priority
from core.attention.delivery import deliver
from core.household.models import Handover, Share
from core.household.people import person_at
from core.people.identity import Person
from core.store import jobs
from core.store.columns import new_id
from core.store.database import after_commit
from core.tools import Choice, Tx

JOB = "household.receive"


class Kind(StrEnum):
    OFFER = "offer"
    ACCEPT = "accept"
    END = "end"
    ERASE = "erase"
    LIST = "list"
    LIST_CHANGE = "list_change"
    REMINDER = "reminder"
    WITHDRAW = "withdraw"
    OUTCOME = "outcome"


def send(tx: Tx, share: Share, kind: Kind, **body: Any) -> None:
    send_to(
        tx, Handover(person_id="", kind=kind, share_key=share.key, sender=share.address, receiver=share.peer, body=body)
    )


def send_to(tx: Tx, handover: Handover) -> None:
    """It is dropped if the receiver is no longer on the bot."""
    # FOR KEY SHARE is what the foreign key takes anyway. It waits for a deletion, and never for the person's lock.
    present = select(Person.id).where(Person.id == person_at(tx, handover.receiver))
    if (receiver := tx.db.exec(present.with_for_update(read=True, key_share=True)).first()) is None:
        return
    handover.person_id = receiver
    tx.db.add(handover)
    # A key of its own, since replacing a job would wait for a transaction of the receiver's that is running it.
    job = jobs.schedule(tx.db, receiver, JOB, new_id(), tx.runtime.clock.now())
    after_commit(tx.db, partial(tx.runtime.on_job, job.id, job.due))


def tell(tx: Tx, ref: str, text: str, detail: str, choices: Sequence[Choice] = (), *, at_once: bool = False) -> None:
    """Tell this person what another did. Unless `at_once`, it waits for the end of quiet hours and focus."""
    notice = Notice(
        person_id=tx.person.id,
        ref=ref,
        kind="household.kind",
        priority=Priority.P1,
        text=text,
        reason=detail,
        due=tx.runtime.clock.now(),
        fixed=True,
        nudge=True,
        untrusted=True,
        buttons=attention.stored_rows([choices]),
    )
    (deliver if at_once else attention.post)(tx, notice)
