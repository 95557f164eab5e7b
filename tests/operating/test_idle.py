"""What an idle bot leaves undone, and that it takes each thing up again."""

import asyncio
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

from adapters.arq import ArqQueue
from adapters.sidecar import Sidecar
from core.store.changes import Changes
from core.store.database import Database


async def test_a_poll_looks_again_only_after_a_commit_by_any_process(tmp_path):
    with closing(Database(tmp_path / "a #1?.db")) as db:
        await db.write(lambda db: db.connection().exec_driver_sql("CREATE TABLE rows (text)"))
        changes = Changes(db, longest=3600)
        assert [changes.worth_a_look(), changes.worth_a_look()] == [True, False]
        await db.write(lambda db: db.connection().exec_driver_sql("INSERT INTO rows VALUES ('ours')"))
        assert [changes.worth_a_look(), changes.worth_a_look()] == [True, False]
        with closing(sqlite3.connect(tmp_path / "a #1?.db", isolation_level=None)) as other:
            other.execute("INSERT INTO rows VALUES ('theirs')")
        assert [changes.worth_a_look(), changes.worth_a_look()] == [True, False]
        overdue = Changes(db, longest=0)
        assert [overdue.worth_a_look(), overdue.worth_a_look()] == [True, True]


def test_a_poll_always_looks_when_changes_cannot_be_told(tmp_path):
    with closing(Database(tmp_path / "missing.db")) as db:
        changes = Changes(db, longest=3600)
        assert [changes.worth_a_look(), changes.worth_a_look()] == [True, True]
    assert not (tmp_path / "missing.db").exists()


async def test_an_empty_queue_is_not_polled_until_a_job_comes(monkeypatch):
    monkeypatch.setattr("adapters.arq._POLL_SECONDS", 0.001)
    queue, woken, polls = ArqQueue(), asyncio.Queue(), []
    poll = queue._redis.zrangebyscore
    monkeypatch.setattr(queue._redis, "zrangebyscore", lambda *args, **more: polls.append(1) or poll(*args, **more))
    working = asyncio.create_task(queue.work(woken.put))
    await asyncio.sleep(0.1)
    assert len(polls) <= 1
    for job in (7, 8):
        await queue.enqueue(job, datetime.now(UTC))
        assert await woken.get() == job
        await asyncio.sleep(0.02)
    working.cancel()
    await asyncio.wait([working])
    await queue.close()


async def test_a_child_ends_when_idle_but_never_in_the_middle_of_work():
    event = Sidecar("threading:Event", rest_after=0.01)
    waiting = asyncio.create_task(event.call("wait"))
    assert not await event.call("is_set")
    await asyncio.sleep(0.05)
    assert not event.resting
    await event.call("set")
    assert await waiting
    while not event.resting:
        await asyncio.sleep(0.01)
    assert not await event.call("is_set"), "a new child answers"
    assert not event.resting
    event.close()
