"""Past a limit comes a clear refusal, and others are not held up."""

import asyncio
import json
import resource
import sys
from asyncio.subprocess import PIPE
from datetime import timedelta

import pytest

from adapters.arq import ArqQueue
from core import limits
from core.messages import File
from core.people.identity import find_person
from core.store import jobs
from core.tools import Call, Effect, Feature, Reply, Result


async def test_huge_and_awkward_messages_are_answered_under_a_cap_on_memory_and_time(cuecard):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))
        resource.setrlimit(resource.RLIMIT_CPU, (30, 30))

    most = limits.MESSAGE_CHARACTERS
    fillers = ("a ", "明天", " ", "please ", "1", "(")
    texts = [f"{start}{filler * most}"[: most - 1] + "x" for filler in fillers for start in ("o", "remind me ")]
    lines = [{"text": text} for text in ["axolotl " * 2_000_000, *texts, "remind me in 5 minutes to stretch"]]
    chat = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "bot", "chat", "--json", env=cuecard.settings, stdin=PIPE, stdout=PIPE, preexec_fn=cap
    )
    out, _ = await chat.communicate("".join(f"{json.dumps(line)}\n" for line in lines).encode())
    answers = [json.loads(line) for line in out.splitlines()]
    assert len(answers) == len(lines) and all(answer["messages"] for answer in answers)
    assert "50,000 characters" in answers[0]["messages"][0]["text"]
    assert answers[-1]["intent"] == "reminder.create"
    assert b"axolotl" not in (cuecard.folder / "data" / "cuecard.db").read_bytes()


@pytest.mark.parametrize("channel", ["telegram"])
async def test_a_flood_is_refused_once_and_a_backlog_is_no_flood(world, ann, bob, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_A_MINUTE", 4)
    for minutes in range(60, 0, -10):
        assert "Hi." in (await ann.says("hello", at=world.time(-timedelta(minutes=minutes)))).text
    answers = [each.text for _ in range(7) for each in await ann.sends("hello")]
    assert len(answers) == 5 and "the limit is 4 a minute" in answers[-1]
    assert "Hi." in (await bob.says("hello")).text
    await world.run_until(timedelta(minutes=1))
    assert "Hi." in (await ann.says("hello")).text


async def test_local_people_are_not_rate_limited(ann, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_A_MINUTE", 1)
    assert all(["Hi." in (await ann.says("hello")).text for _ in range(3)])


async def test_too_many_reminders_and_too_quick_a_repeat_are_refused(ann, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_REMINDERS", 2)
    assert "每分钟一次" in (await ann.says("每30秒提醒我眨眼")).text
    assert "once a minute" in (await ann.says("remind me every 10 seconds to blink")).text
    assert (await ann.export())["reminders"] == []
    first = await ann.says("remind me every minute to blink")
    await ann.says("remind me at 3pm to call the bank")
    assert "2 open reminders" in (await ann.says("remind me at 4pm to stretch")).text
    await ann.presses(first, "Undo")
    assert "stretch" in (await ann.says("remind me at 4pm to stretch")).text


async def test_one_persons_hundreds_of_jobs_do_not_come_before_anothers_reminder(world, ann, bob):
    feature, done = Feature(), []
    feature.job("chore")(lambda tx, key: done.append(key))

    @feature.tool(Effect.REVERSIBLE)
    def plan_chores(tx):
        for number in range(200):
            tx.schedule("chore", str(number), world.time("14:59"))
        return Result(Reply("Planned."))

    feature.command("chores", "account.help_help")(lambda tx, words: Call("plan_chores"))
    for part in ("tools", "jobs", "commands"):
        getattr(world.agent.runtime.registry, part).update(getattr(feature, part))
    world.clock.set(world.time("01-01 10:00").replace(year=2020))  # The queue goes by the real clock.
    await ann.says("/chores")
    await bob.says("remind me at 3pm to call the bank")
    world.clock.set(world.time("15:00"))
    queue, before = ArqQueue(), len(world.platform.shown)
    worker = world.agent.worker
    loops = [asyncio.create_task(each) for each in (worker.sweep(queue), queue.work(worker.take))]
    while len(world.platform.shown) == before:
        await world.agent.flush()
        await asyncio.sleep(0.005)
    assert len(done) < 150
    for loop in loops:
        loop.cancel()
    await asyncio.wait(loops)
    await worker.close(5)
    await queue.close()


async def test_a_reminder_does_not_wait_for_a_queue_that_is_behind(world, ann):
    await ann.says("remind me at 3pm to call the bank")
    world.clock.set(world.time("15:01"))
    before, keeping = len(world.platform.shown), asyncio.create_task(world.agent.worker.run_punctual())
    while len(world.platform.shown) == before:
        await world.agent.flush()
        await asyncio.sleep(0.02)
    keeping.cancel()
    assert "call the bank" in world.platform.shown[-1].text


@pytest.mark.parametrize("channel", ["telegram"])
async def test_a_reminder_passes_its_chats_backlog(world, ann):
    await ann.says("remind me at 3pm to call the bank")
    world.agent.runtime.channels["telegram"].chat_interval = 0.001
    for _ in range(8):
        await world.platform.say("ann", "hello")
    await world.agent.settle()
    world.clock.set(world.time("15:00"))
    assert (await world.news())[0].text == "⏰ call the bank"


@pytest.mark.parametrize("channel", ["telegram"])
async def test_a_shorter_edit_leaves_no_old_part_and_a_refused_file_is_reported(world, ann):
    feature = Feature()
    card = Reply("secret " * 1000)
    feature.tool(Effect.IRREVERSIBLE, card=lambda tx: card)(
        lambda tx: Result(Reply("Done.", file=File("big.bin", b"1")))
    )
    feature.command("big", "account.help_help")(lambda tx, words: Call("<lambda>"))
    world.agent.runtime.registry.tools |= feature.tools
    world.agent.runtime.registry.commands |= feature.commands
    first, last = await ann.sends("/big")
    world.platform.fail_next(400, method="sendDocument")
    blanked, outcome, sorry = await ann.taps(last, "Confirm")
    assert [(each.id, each.text) for each in (blanked, outcome)] == [(first.id, "…"), (last.id, "Done.")]
    assert "couldn't send big.bin" in sorry.text


class Death(BaseException):
    """Nothing catches it, as nothing catches a kill."""


@pytest.mark.parametrize(("end", "waits"), [(Death, [0, 0, 0, 5, 20, 80]), (asyncio.CancelledError, [0] * 6)])
async def test_a_job_that_kills_the_process_comes_ever_more_rarely(world, ann, end, waits):
    async def chore(ctx, key):
        raise end

    await ann.says("/help")
    runtime, waited = world.agent.runtime, []
    runtime.registry.jobs["chore"] = chore
    id = await runtime.db.write(
        lambda db: jobs.schedule(db, find_person(db, "local:ann").id, "chore", "", world.clock.now()).id
    )
    for _ in waits:
        with pytest.raises(end):
            await world.agent.worker.run_job(id)
        due = await runtime.db.read(lambda db: db.get(jobs.Job, id).due)
        waited.append((due - world.clock.now()).total_seconds())
        world.clock.set(due)
    assert waited == waits
