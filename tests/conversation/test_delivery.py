"""The sender against platforms that fail."""

import asyncio

import pytest


@pytest.fixture(params=["telegram", "slack"])
def channel(request):
    return request.param


async def test_a_reply_survives_a_failing_platform(world, ann):
    await ann.says("/help")
    world.platform.fail_next(500, method="sendMessage" if world.channel == "telegram" else "chat.postMessage")
    news = await ann.sends("remind me at 3pm to call the bank")
    async with asyncio.timeout(30):
        while not news:
            news = await world.news()
    assert ["call the bank" in message.text for message in news] == [True]


async def test_a_blocked_bot_waits_without_retrying_and_resumes(world, ann):
    await ann.says("remind me at 3pm to call the bank")
    world.platform.block("ann")
    assert await world.run_until("15:00") == []
    sends = [call for call in world.platform.calls if "Message" in str(call)]
    assert await world.run_until("18:00") == []
    assert [call for call in world.platform.calls if "Message" in str(call)] == sends
    _, reminder = await ann.sends("/help")
    assert "call the bank\nLate: this was due Wed, Mar 10 at 15:00" in reminder.text


async def test_an_alert_whose_send_was_never_recorded_keeps_its_buttons_after_the_next_nag(world, ann, monkeypatch):
    await ann.says("remind me at 3pm to call the bank and keep at me every 10 minutes until it's done")
    world.clock.set(world.time("15:00"))
    await world.agent.settle()
    with monkeypatch.context() as patch:
        patch.setattr("core.runtime.sender._record", lambda db, **_: 1 / 0)
        [first] = await world.news()
    [nag] = await world.restart("15:11")
    assert "still open" in nag.text
    assert "Done: call the bank" in (await ann.presses(first, "Done")).text
    assert await world.run_until("16:00") == []


@pytest.mark.parametrize("channel", ["slack"])
async def test_the_remind_me_shortcut_keeps_the_link(world, ann):
    await world.platform.shortcut("ann", "remind", "Please review the budget")
    [reply] = await world.news()
    await ann.presses(reply, "In an hour")
    [reminder] = await world.run_until("11:18")
    assert "Please review the budget" in reminder.text and "https://" in reminder.text
