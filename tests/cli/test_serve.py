"""`cuecard serve` in real time, against the loopback servers."""

import asyncio
import os
import shutil
import time
from signal import SIGKILL, SIGTERM

import pytest
from redis.asyncio import Redis


async def arrives(server, words):
    def found():
        return [m for m in server.shown if words in m.text and "Done" in m.labels and not m.edit]

    await server.until(found, 60)
    return found()


async def healthy(cuecard):
    return (await cuecard("health")).code == 0


async def test_a_newcomer_pairs_is_reminded_and_loses_nothing_to_a_crash(cuecard, telegram):
    cuecard.use(telegram)
    cuecard.settings["CUECARD_LOG_LEVEL"] = "debug"
    first = await cuecard.start("serve")
    code = (await first.prints("Pairing code")).split()[-1]
    await telegram.say("eve", "a stranger's gossip")
    await telegram.say("ann", code)
    await telegram.say("ann", "remind me in 2 seconds to feed the axolotl")
    await arrives(telegram, "axolotl")
    assert await healthy(cuecard)
    assert "Another Cuecard" in (await cuecard("chat", "--json", "--clock", "2027-03-10T10:18")).complaint

    await telegram.say("ann", "remind me in 3 seconds to wind the metronome")
    await first.stop(SIGKILL)
    long_ago = time.time() - 60
    os.utime(cuecard.folder / "data" / "heartbeat", (long_ago, long_ago))
    assert "sign of life" in (await cuecard("health")).complaint

    forks, cuecard.forks = cuecard.forks, None  # One start that imports everything by itself.
    second = await cuecard.start()
    cuecard.forks = forks
    await arrives(telegram, "metronome")
    assert await second.stop(SIGTERM) == 0
    assert not await healthy(cuecard)
    assert [len(await arrives(telegram, each)) for each in ("axolotl", "metronome")] == [1, 1]
    assert "Pairing code" not in second.log
    for private in (telegram.token.split(":")[1], "gossip", "axolotl", "metronome", "Traceback"):
        assert private not in first.log + second.log
    assert telegram.violations == []


@pytest.fixture
async def redis(tmp_path_factory):
    if not shutil.which("redis-server"):
        pytest.skip("redis-server is not on PATH")
    path = tmp_path_factory.mktemp("redis") / "s"
    options = ["--port", "0", "--unixsocket", path, "--save", "", "--dir", path.parent, "--logfile", "log"]
    server = await asyncio.create_subprocess_exec("redis-server", *options)
    async with asyncio.timeout(30):
        while not path.exists():
            await asyncio.sleep(0.05)
    yield f"unix://{path}"
    server.terminate()
    await server.wait()


async def test_slack_is_reminded_through_a_real_redis_that_loses_its_data(cuecard, slack, redis):
    cuecard.use(slack)
    cuecard.settings |= {"CUECARD_REDIS_URL": redis, "CUECARD_LOG_LEVEL": "debug"}
    bot = await cuecard.start("serve", CUECARD_ALLOW=f"slack:{slack.account('ann')}")
    await bot.prints("Connected")
    worker = await cuecard.start("worker")
    await worker.prints("running")
    await slack.say("ann", "remind me in 4 seconds to feed the axolotl")
    async with Redis.from_url(redis) as client, asyncio.timeout(30):
        while not await client.zcard("cuecard:jobs"):
            await asyncio.sleep(0.02)
        await client.flushall()
    await arrives(slack, "axolotl")
    assert [await bot.stop(SIGTERM), await worker.stop(SIGTERM)] == [0, 0]
    assert len(await arrives(slack, "axolotl")) == 1
    for private in (slack.bot_token, slack.app_token, "axolotl", "Traceback"):
        assert private not in bot.log + worker.log
    assert slack.violations == []


@pytest.mark.parametrize(("name", "wrong"), [("TELEGRAM_BOT_TOKEN", "1:wrong"), ("SLACK_APP_TOKEN", "xapp-wrong")])
async def test_a_wrong_token_ends_serving_with_one_line(cuecard, telegram, slack, name, wrong):
    cuecard.use(telegram if "TELEGRAM" in name else slack)
    served = await cuecard("serve", **{name: wrong})
    assert name in served.complaint and wrong not in served.complaint
    assert served.out == ""


async def test_serving_says_what_it_lacks(cuecard):
    assert "cuecard setup" in (await cuecard("serve")).complaint
    assert "CUECARD_REDIS_URL" in (await cuecard("worker")).complaint
