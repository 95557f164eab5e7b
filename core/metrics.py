"""The `/healthz` and `/metrics` endpoints. They report only totals, and nothing about any person."""

import asyncio
from datetime import datetime

from sqlmodel import Session, col, func, select

from core.people import Account, Person
from core.ports import Request, Response, SetupError
from core.store.jobs import Job
from core.store.messages import Inbox, Message, Outbox
from core.store.probe import try_writing
from core.tools import Feature, Runtime

feature = Feature()

_TIMEOUT_SECONDS = 5
_COUNTERS = {
    "messages_received": "Messages and presses stored",
    "messages_refused": "Messages from strangers, or past a limit",
    "messages_set_aside": "Messages given up after three attempts",
    "turns": "Messages answered",
    "turn_seconds": "Time spent answering them",
    "jobs": "Jobs run",
    "job_lateness_seconds": "Time from when they were due until they began",
    "job_failures": "Jobs that failed and were put off",
    "sends": "Messages, or parts of them, that a platform took",
    "sends_refused": "Messages that a platform refused in every form, of which the person was told",
    "send_failures": "Sends that will be tried again",
}


@feature.route("GET", "/healthz")
async def health(runtime: Runtime, request: Request) -> Response:
    try:
        async with asyncio.timeout(_TIMEOUT_SECONDS):
            await try_writing(runtime.db)
    except TimeoutError:
        return Response(503, "The database is not answering.")
    except SetupError as fault:
        return Response(503, str(fault))
    return Response(text="ok")


@feature.route("GET", "/metrics")
async def metrics(runtime: Runtime, request: Request) -> Response:
    gauges = await runtime.db.read(lambda db: _gauges(db, runtime.clock.now()))
    rows = [(name, "gauge", about, value) for name, about, value in gauges]
    rows += [(f"{name}_total", "counter", about, runtime.counts[name]) for name, about in _COUNTERS.items()]
    rows.append(("model_calls_total", "counter", "Model calls made to answer a message", runtime.model_calls))
    return Response(
        text="".join(
            f"# HELP cuecard_{name} {about}.\n# TYPE cuecard_{name} {kind}\ncuecard_{name} {round(value, 3)}\n"
            for name, kind, about, value in rows
        )
    )


def _gauges(db: Session, now: datetime) -> list[tuple[str, str, float]]:
    def age(moment: datetime | None) -> float:
        return max((now - moment).total_seconds(), 0) if moment else 0

    count_and_oldest = select(func.count(), func.min(Message.at)).select_from(Message)
    waiting, waiting_since = db.exec(count_and_oldest.join(Inbox)).one()
    sendable = count_and_oldest.join(Outbox).join(Account, col(Account.id) == Outbox.account_id)
    unsent, unsent_since = db.exec(sendable.where(~col(Account.blocked))).one()
    due, due_since = db.exec(select(func.count(), func.min(Job.due)).where(Job.due <= now)).one()
    return [
        ("people", "People", db.exec(select(func.count()).select_from(Person)).one()),
        ("inbox_messages", "Messages that wait for their turn", waiting),
        ("inbox_oldest_seconds", "The age of the oldest of them", age(waiting_since)),
        ("outbox_messages", "Messages that wait to be sent, blocked chats aside", unsent),
        ("outbox_oldest_seconds", "The age of the oldest of them", age(unsent_since)),
        ("due_jobs", "Jobs that are due and not done", due),
        ("due_jobs_oldest_seconds", "How late the oldest of them is", age(due_since)),
    ]
