"""Sends that a platform refuses, or that something answers in its place."""

import asyncio

import pytest
from aiohttp import web

from adapters.slack.api import Api
from adapters.telegram.errors import translated
from core.ports import Unavailable


@pytest.fixture(params=["telegram", "slack"])
def channel(request):
    return request.param


@pytest.mark.parametrize("refusals", [1, 2, 3, 4])
async def test_a_refused_reminder_is_sent_more_plainly_or_the_person_is_told(world, ann, refusals):
    await ann.says("remind me at 3pm to call the bank")
    world.platform.fail_next(400, refusals)
    news = await world.run_until("15:00")
    async with asyncio.timeout(30):
        while not news:
            news = await world.news()
    [message] = news
    assert ("call the bank" in message.text) == (refusals != 3)
    assert ("Done" in message.labels) == (refusals in (1, 4))
    assert ("refused a message of mine from Wed, Mar 10 at 15:00" in message.text) == (refusals == 3)
    assert world.agent.runtime.counts["sends_refused"] == (refusals == 3)
    assert "call the bank" in (await ann.says("/today")).text


@pytest.mark.parametrize("body", ["<html>Denied by policy</html>", '{"message": "denied"}'])
@pytest.mark.parametrize("status", [400, 403, 404, 407])
async def test_a_proxys_page_is_neither_a_refusal_nor_a_block(channel, status, body):
    from telegram import Bot

    async def deny(request):
        return web.Response(status=status, text=body, content_type="text/html" if "<" in body else "application/json")

    runner = web.ServerRunner(web.Server(deny))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    url = f"http://127.0.0.1:{runner.addresses[0][1]}"
    slack, telegram = Api("xoxb-1", url, "", 5), Bot("1:a", f"{url}/bot") if channel == "telegram" else None
    try:
        with pytest.raises(Unavailable, match=f"proxy or gateway answered {status}"), translated("1:a"):
            await (
                telegram.send_message(1, "hi") if telegram else slack.call("chat.postMessage", channel="D1", text="hi")
            )
    finally:
        await (telegram.request.shutdown() if telegram else slack.close())
        await runner.cleanup()
