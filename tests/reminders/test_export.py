"""An export, taken to another server."""

import json

import pytest

from core.people.identity import find_person
from core.tools import Context
from core.tools.events import Restoring
from tests.world import World


@pytest.fixture
async def elsewhere(tmp_path):
    other = World(tmp_path / "other")
    await other.start(tz="UTC")
    await other.person("ann").says("/help")
    yield other
    await other.stop()


async def restore(world, document):
    runtime = world.agent.runtime
    ctx = await runtime.db.read(lambda db: Context.of(runtime, db, find_person(db, "local:ann").id))
    await ctx.write(lambda tx: tx.emit(Restoring(json.loads(json.dumps(document)))))
    return await world.news()


@pytest.mark.parametrize("released", [False, True])
@pytest.mark.parametrize("zone", ["America/New_York", "Pacific/Auckland"])
async def test_repeats_keep_their_due_times_on_a_server_in_another_zone(ann, elsewhere, zone, released):
    await ann.says(f"/timezone {zone}")
    for when in (
        "every day at 9am",
        "every Friday at 11pm",
        "every year on June 3 at 1am",
        "on the 1st of every month",
    ):
        await ann.says(f"remind me {when} to check the meter {len(when)}")
    await ann.says("/focus tomorrow 2-4pm")
    document = await ann.export()
    assert len(document["focus"]) == 1 and all(each["rule"] for each in document["reminders"])
    old = [{key: value for key, value in each.items() if key != "delivery"} for each in document["reminders"]]
    assert await restore(elsewhere, document | {"reminders": old} if released else document) == []
    after = await elsewhere.person("ann").export()
    assert sorted(after["reminders"], key=str) == sorted(document["reminders"], key=str)
    assert after["focus"] == document["focus"]


async def test_what_was_held_or_fell_due_on_the_way_still_arrives_once(world, ann, elsewhere):
    await ann.says("/timezone Asia/Shanghai")
    await ann.says("remind me at 11:00 to call the bank")
    await ann.says("remind me at 22:30 to water the fern, fyi")
    await ann.says("remind me at 23:30 to lock the door")
    await world.run_until("23:00")
    document = await ann.export()
    elsewhere.clock.set(world.time("03-11 01:00"))
    [late] = await restore(elsewhere, document)
    assert "lock the door\nLate" in late.text
    [digest] = await elsewhere.run_until("03-11 12:00")
    assert "Held for you\n1. water the fern" in digest.text and "call the bank" in digest.text
