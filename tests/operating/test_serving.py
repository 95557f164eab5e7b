"""Real processes: webhooks, health, stopping, and workers."""

import asyncio
import hmac
import json
import time
from signal import SIGCONT, SIGKILL, SIGSTOP, SIGTERM
from urllib.parse import urlencode

import httpx
import pytest

from tests.fakes.model import FakeModel, calls
from tests.servers import free_port

SECRET = "a-secret-of-some-length"


def shown(server, words):
    return [each for each in server.shown if words in each.text]


async def sees(server, words):
    await server.until(lambda: shown(server, words), 90)
    return shown(server, words)[-1]


def signed(body, secret=SECRET, age=0):
    stamp = str(int(time.time()) - age)
    signature = hmac.new(secret.encode(), f"v0:{stamp}:{body}".encode(), "sha256").hexdigest()
    return {"content": body, "headers": {"X-Slack-Request-Timestamp": stamp, "X-Slack-Signature": f"v0={signature}"}}


@pytest.fixture
async def slow_model(cuecard):
    model = FakeModel()
    await model.start()
    cuecard.settings |= {"CUECARD_MODEL": "scripted", "OPENAI_BASE_URL": model.url}
    yield model
    await model.stop()


async def test_webhooks_take_only_what_is_signed_and_the_server_reports_on_itself(cuecard, telegram, slack, tmp_path):
    cuecard.use(telegram)
    cuecard.use(slack)
    port = free_port()
    cuecard.settings |= {
        "SLACK_APP_TOKEN": None,
        "SLACK_SIGNING_SECRET": SECRET,
        "TELEGRAM_WEBHOOK_SECRET": SECRET,
        "CUECARD_PUBLIC_URL": f"http://127.0.0.1:{port}",
        "CUECARD_ALLOW": f"telegram:{telegram.account('ann')},slack:{slack.account('bob')}",
    }
    bot = await cuecard.start("serve", CUECARD_HTTP=str(port))
    for _ in range(2):
        await bot.prints("Connected")
    await telegram.until(lambda: telegram.webhook)
    assert (telegram.webhook["url"], telegram.webhook["secret_token"]) == (f"http://127.0.0.1:{port}/telegram", SECRET)

    async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as http:

        async def status(path, **request):
            # As Slack does, where storing took longer than it waits.
            while (code := (await http.post(path, **request)).status_code) == 503:
                await asyncio.sleep(0.1)
            return code

        for words in ("forged", "remind me in 1 second to feed the axolotl"):
            await telegram.say("ann", words, wait=False)
        forged, real = telegram.unacknowledged
        header = "X-Telegram-Bot-Api-Secret-Token"
        assert [await status("/telegram", json=forged, headers=each) for each in ({}, {header: "wrong"})] == [403, 403]
        assert await status("/telegram", content="[", headers={header: SECRET}) == 400
        assert await status("/telegram", content=bytes(2**20 + 1), headers={header: SECRET}) == 413
        assert [await status("/telegram", json=real, headers={header: SECRET}) for _ in range(2)] == [200, 200]
        await sees(telegram, "⏰ feed the axolotl")

        challenge = json.dumps({"type": "url_verification", "challenge": "abc"})
        assert (await http.post("/slack", **signed(challenge))).text == "abc"
        await slack.say("bob", "remind me in 2 hours to wind the metronome", wait=False)
        event = json.dumps(slack.unacknowledged.popitem()[1]["payload"])
        for wrong in ({"content": event}, signed(event, "another secret"), signed(event, age=600)):
            assert await status("/slack", **wrong) == 403
        assert [await status("/slack", **signed(event)) for _ in range(2)] == [200, 200]
        confirmation = await sees(slack, "metronome")
        slack.unacknowledged.clear()
        await slack.press("bob", confirmation.buttons[0].id, wait=False)
        await slack.command("bob", "help", wait=False)
        press, command = (each["payload"] for each in slack.unacknowledged.values() if "event" not in each["payload"])
        assert await status("/slack", **signed(urlencode({"payload": json.dumps(press)}))) == 200
        assert await status("/slack", **signed(urlencode(command))) == 200
        await sees(slack, "Just say what you need")
        await slack.until(lambda: any(each.edit for each in slack.shown))

        assert (await http.get("/healthz")).text == "ok"
        metrics = (await http.get("/metrics")).text
        assert "\ncuecard_messages_received_total 4\n" in metrics and "\ncuecard_people 2\n" in metrics

    second, backup = await asyncio.gather(cuecard("serve", CUECARD_HTTP=str(port)), cuecard("backup", "kept.zip"))
    assert "Another Cuecard" in second.complaint and backup.code == 0
    assert "Restored" in (await cuecard("restore", "kept.zip")).out
    assert await bot.stop(SIGTERM) == 0
    assert (len(telegram.shown), len(slack.shown), telegram.violations + slack.violations) == (2, 3, [])
    assert "getUpdates" not in telegram.calls and SECRET not in bot.log


async def test_sigterm_lets_a_running_turn_finish_and_sends_its_answer(cuecard, telegram, slow_model):
    cuecard.use(telegram)
    bot = await cuecard.start("serve", CUECARD_ALLOW=f"telegram:{telegram.account('ann')}")
    await bot.prints("Connected")
    stopping = asyncio.get_running_loop().create_future()

    async def answer(request):
        stopping.set_result(asyncio.create_task(bot.stop(SIGTERM)))
        await asyncio.sleep(0.5)
        return "Just in time."

    slow_model.script = [answer]
    await telegram.say("ann", "think about something")
    assert await (await stopping) == 0
    assert len(shown(telegram, "Just in time.")) == 1


async def test_orderly_stops_are_not_attempts(world, ann, model):
    reached = asyncio.Queue()

    async def hang(request):
        reached.put_nowait(1)
        await asyncio.Event().wait()

    model.script = [hang] * 4 + ["At last."]
    await world.platform.say("ann", "think about something")
    for _ in range(4):
        await reached.get()
        await world.stop()
        await world.start()
        await world.agent.lanes.recover()
    assert [each.text for each in await world.news()] == ["At last."]


async def test_a_running_job_is_given_time_to_end(world, ann):
    begun, ended = asyncio.Event(), []

    async def slow(ctx, key):
        begun.set()
        await asyncio.sleep(1.2)
        await ctx.write(lambda tx: ended.append(key))

    world.agent.runtime.registry.jobs["reminder"] = slow
    await ann.says("remind me at 3pm to call the bank")
    world.clock.set(world.time("15:00"))
    [job] = await world.agent.worker.next_due(world.clock.now())
    await world.agent.worker.take(job.id)
    await world.agent.worker.close(30)
    assert begun.is_set() and ended and not await world.agent.worker.next_due(world.clock.now())


async def test_workers_share_turns_in_order_and_a_frozen_server_cannot_commit(cuecard, telegram, servers, slow_model):
    if not servers:
        pytest.skip("`make test-grown` provides PostgreSQL and Redis")
    cuecard.use(telegram)
    cuecard.settings |= {f"CUECARD_{name.upper()}": value for name, value in servers.items()}
    cuecard.settings["CUECARD_ALLOW"] = f"telegram:{telegram.account('ann')}"
    # All at once on an empty database, each as if on a machine of its own.
    bot, *workers = [
        await cuecard.start(command, CUECARD_DATA=str(cuecard.folder / f"machine{number}"))
        for number, command in enumerate(["serve", "worker", "worker"])
    ]
    await asyncio.gather(bot.prints("Connected"), *(worker.prints("running") for worker in workers))
    queued, taken_over = asyncio.Event(), asyncio.Event()

    async def freeze(request):
        await queued.wait()
        bot.process.send_signal(SIGSTOP)
        return calls(("create_reminder", {"text": "stale", "when": "in 1 hour"}))

    def take_over(request):
        taken_over.set()
        return "A worker answers."

    slow_model.script = [freeze, take_over]
    await telegram.say("ann", "I wonder whether the vet deserves a reminder of some kind")
    things = ["fern", "piano", "wombat", "kettle"]
    for thing in things:
        await telegram.say("ann", f"remind me in 1 second to dust the {thing}")
    queued.set()
    await asyncio.wait_for(taken_over.wait(), 90)
    bot.process.send_signal(SIGCONT)
    await telegram.until(lambda: sum("Done" in each.labels for each in telegram.shown) == 4, 90)
    await telegram.until(lambda: len(telegram.shown) >= 9, 90)
    answers = [each.text for each in telegram.shown if "Done" not in each.labels]
    assert all(word in text for word, text in zip(["A worker", *things], answers, strict=True))
    held = json.loads((await cuecard("export")).out)
    assert sorted(each["text"] for each in held["reminders"]) == sorted(f"dust the {thing}" for thing in things)
    assert [await bot.stop(SIGTERM), await workers[0].stop(SIGTERM)] == [0, 0]
    await workers[1].stop(SIGKILL)
    assert len(telegram.shown) == 9
