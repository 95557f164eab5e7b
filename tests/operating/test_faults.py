import asyncio
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from sqlmodel import update

from adapters.arq import ArqQueue
from adapters.terminal.local import local_message
from core.conversation import inbox
from core.store.messages import Inbox


@pytest.mark.parametrize("channel", ["telegram"])
async def test_two_minutes_in_shanghai_on_a_server_in_utc(world, ann):
    await world.restart(tz="UTC")
    await ann.says("/timezone Asia/Shanghai")
    assert "10:20" in (await ann.says("remind me in 2 minutes to stir the soup")).text
    assert await world.run_until("10:19") == []
    assert [(each.user, each.text) for each in await world.run_until("10:20")] == [("ann", "⏰ stir the soup")]


@pytest.mark.parametrize("channel", ["slack"])
async def test_an_event_that_slack_delivers_twice_gets_one_reply(world):
    slack = world.platform
    message = {"user": slack.account("ann"), "channel": slack.chat("ann"), "ts": "1804645080.1", "text": "hello"}
    for _ in range(2):
        await slack.event(message, event_id="Ev1")
    assert len(await world.news()) == 1


async def test_the_queue_takes_a_job_that_is_days_late():
    queue, woken = ArqQueue(), asyncio.Queue()
    await queue.enqueue(7, datetime.now(UTC) - timedelta(days=3))
    working = asyncio.create_task(queue.work(woken.put))
    assert await woken.get() == 7
    working.cancel()
    await asyncio.wait([working])
    await queue.close()


@pytest.mark.parametrize(("deaths", "answer"), [(5, "⏰ call the bank · "), (10, "set it aside")])
async def test_a_quick_turn_outlasts_a_few_deaths_of_the_process_but_not_many(world, deaths, answer):
    def left_by_the_dead(db):
        inbox.store(db, world.agent.runtime, local_message("ann", "remind me at 3pm to call the bank"))
        db.exec(update(Inbox).values(attempts=deaths))

    await world.agent.runtime.db.write(left_by_the_dead)
    [reply] = await world.restart()
    assert answer in reply.text


async def test_a_message_waits_for_another_process_that_is_writing(world, ann):
    if not world.agent.runtime.db.sqlite:
        pytest.skip("only SQLite has one writer at a time")
    with closing(sqlite3.connect(world.folder / "cuecard.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        asyncio.get_running_loop().call_later(0.2, other.commit)
        assert "⏰ call the bank · " in (await ann.says("remind me at 3pm to call the bank")).text
