"""A reminder ends only by being delivered and closed, overtaken by its own repeat, or cancelled."""

from datetime import timedelta

import pytest

from core.ports import Blocked, Unavailable


def cut_off(world, error):
    """Gives what ends it."""
    channel = world.platform.channel

    async def fail(message):
        raise error

    channel.send = fail
    return lambda: delattr(channel, "send")


@pytest.mark.parametrize("when", ["every month on the 11th", "every month on the 11th at 9am"])
async def test_an_unanswered_monthly_bill_stays_until_closed(world, ann, when):
    await ann.says(f"remind me {when} to pay the bill")
    await world.run_until("03-11 23:00")
    [digest] = await world.run_until("03-30 12:00")
    assert "Still open\n1. pay the bill · Thu, Mar 11" in digest.text
    await ann.says("remind me tomorrow to buy stamps")
    [digest] = await world.run_until("03-31 09:00")
    assert "pay the bill" in digest.text
    await ann.presses(await ann.says("/today"), "✓ 2")
    assert "pay the bill" not in (await ann.says("/today")).text
    assert "Apr 11" in (await ann.says("/reminders")).text


async def test_changing_zone_at_the_very_minute_rings(world, ann):
    await ann.says("remind me every day at 12:18 to take my pills")
    _, rung = await ann.sends("/timezone Australia/Brisbane")
    assert rung.text == "⏰ take my pills"


async def test_an_hourly_repeat_goes_on_after_flying_west(world, ann):
    await ann.says("remind me every hour to stretch")
    await ann.says("/timezone Europe/London")
    assert len(await world.run_until(timedelta(hours=3))) == 3


@pytest.mark.parametrize("error", [Blocked(), Unavailable("down", 1e-9)], ids=["blocked", "down"])
@pytest.mark.parametrize("cancels", [False, True])
async def test_an_hourly_repeat_waits_as_one_late_message_behind_the_reply(world, ann, error, cancels):
    await ann.says("remind me every hour to stretch")
    error.retry_after = 0.05
    mend = cut_off(world, error)
    assert await world.run_until(timedelta(days=2, minutes=20)) == []
    mend()
    await world.stop()
    await world.start()
    reply, *rest = await ann.sends("cancel the stretch reminder" if cancels else "/reminders")
    assert not reply.text.startswith("⏰")
    assert [each.text for each in rest] == ([] if cancels else ["⏰ stretch\nLate: this was due Fri, Mar 12 at 10:18."])
    assert sum(each["kind"] == "reminder" for each in (await ann.export())["messages"]) == (not cancels)


async def test_digests_do_not_pile_up_behind_a_block_and_drop_nothing(world, ann):
    await ann.says("remind me every day to water the fern, no rush")
    await ann.says("remind me on March 14 to buy stamps, no rush")
    mend = cut_off(world, Blocked())
    await world.run_until("03-16 12:00")
    mend()
    news = [*await ann.sends("/help"), *await world.run_until("13:00")]
    assert len(news) == 3 and "buy stamps (late" in news[-1].text


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_clock_that_jumps_a_year_and_is_put_right_costs_nothing(world, ann, caplog, restarts):
    await world.restart(retention_days=30)

    async def clock_shows(moment):
        world.clock.set(moment)
        return await (world.restart() if restarts else world.news())

    await ann.says("remind me every day at 11am to take my pills")
    await ann.says("remind me every day at 1pm for 3 days to take the antibiotic")
    await ann.says("set an alarm for 3pm")
    await ann.says("remind me tomorrow to pay rent")
    before, now = (await ann.export())["messages"], world.clock.now()
    assert await clock_shows(now + timedelta(days=365))
    assert await clock_shows(now) == []
    assert "The clock jumped" in caplog.text and "The clock went back" in caplog.text
    heard = "\n".join(each.text for each in await world.run_until("03-14 12:00"))
    names = ("take my pills", "take the antibiotic", "Alarm", "pay rent")
    assert [heard.count(f"⏰ {name}") for name in names] == [
        5,
        3,
        1,
        1,
    ]
    assert (await ann.export())["messages"][: len(before)] == before
    await world.run_until("04-12 12:00")
    assert before[0] not in (await ann.export())["messages"]


async def test_another_priority_leaves_an_unanswered_repeat_open(world, ann):
    set_up = await ann.says("remind me every month on the 11th at 9am to pay the bill")
    await world.run_until("03-11 12:00")
    levels = await ann.presses(set_up, "Change")
    await ann.presses(levels, levels.labels[2])
    assert "Still open\n1. pay the bill" in (await world.run_until("03-12 09:00"))[0].text
    assert "pay the bill" in (await world.run_until("04-11 12:00"))[-1].text


async def test_another_priority_leaves_a_repeats_snooze(world, ann):
    set_up = await ann.says("remind me every day at 11am to stretch")
    await world.run_until("03-10 11:00")
    await ann.says("snooze 30 minutes")
    levels = await ann.presses(set_up, "Change")
    await ann.presses(levels, levels.labels[2])
    assert [each.text for each in await world.run_until("03-10 11:30")] == ["⏰ stretch"]
