"""Stopping, resuming, and the list."""

import asyncio
import json
import subprocess
import sys

import pytest

from adapters.terminal.local import LocalChannel, local_message
from bot.presence import Use
from bot.settings import Settings
from bot.wiring import open_agent
from core.people.identity import find_person
from core.tools import Context
from core.tools.events import Restoring
from tests.fakes.model import calls
from tests.tasks.office import FILE, GOAL, POST, READ, REMIND, Planner
from tests.tasks.test_tasks import card, status


def hanging(reached):
    async def answer(_):
        reached.set()
        await asyncio.Event().wait()

    return answer


@pytest.mark.parametrize("stop", ["/stop", "我暂时不想写了", "stop"])
async def test_stop_aborts_a_tasks_model_call_and_lists_what_was_done(world, ann, model, outside, stop):
    reached, planner = asyncio.Event(), Planner(READ | FILE | REMIND)
    model.script = [planner] * 2 + [hanging(reached)]
    await world.platform.say("ann", GOAL)
    working = asyncio.create_task(world.agent.settle())
    await reached.wait()
    await world.platform.say("ann", stop)
    await working
    assert "• Filed brief." in (await world.news())[-1].text and len(model.requests) == 3
    assert (await ann.export())["tasks"][0]["status"] == "stopped"

    model.otherwise = planner
    told, *_ = await ann.sends("接着上次")
    assert "阶段 3/3：Set a reminder" in told.text and "contract.pdf" in told.text and "没有缺口" in told.text
    assert outside() == ["open contract", "file brief"]
    exported = await ann.export()
    assert exported["tasks"][0]["status"] == "done" and exported["memories"] == []


@pytest.mark.parametrize("elsewhere", [False, True])
async def test_stop_aborts_a_plain_turn_in_any_process(world, ann, model, elsewhere):
    reached = asyncio.Event()
    model.script = [calls(("file_paper", {"title": "brief"})), hanging(reached)]
    await world.platform.say("ann", "think hard about the brief")
    await reached.wait()
    await world.platform.say("ann", "and about this too")
    await world.platform.say("ann", GOAL)
    if elsewhere:
        async with open_agent(Settings(_env_file=None, **world.settings), Use.BESIDE, world.clock) as other:
            other.attach(LocalChannel())
            await other.lanes.receive(local_message("ann", "/stop"))
            await other.lanes.idle()
    else:
        await world.platform.say("ann", "/stop")
    _, stopped = await world.news()
    assert "Stopped" in stopped.text and "Filed brief" in stopped.text and len(model.requests) == 2
    assert (await ann.says("hello again")).text == "Okay."


async def test_stop_voids_a_waiting_card_and_continuing_asks_afresh(ann, model, outside):
    model.otherwise = Planner(POST)
    shown = await ann.sends(GOAL)
    assert "1 waiting confirmation was cancelled" in (await ann.taps(status(shown), "Stop"))[-1].text
    assert "already decided" in (await ann.presses(card(shown), "Confirm")).text and outside() == []
    assert "✅" in status(await ann.taps(card(await ann.sends("/continue")), "Confirm")).text
    assert outside() == ["post Dana"]


async def test_continue_goes_to_the_newer_of_a_task_and_a_draft(world, ann, model):
    await ann.sends(GOAL)
    await ann.says("remember that street photography is about patience")
    await world.run_until("11:00")
    await ann.sends("/draft street photography")
    assert "patience" in (await ann.sends("/continue"))[-1].text
    assert (await ann.sends("/continue the client meeting"))[0].text.startswith(f"▶️ Continuing: {GOAL}")
    assert (await ann.sends("go on"))[0].text.startswith("▶️ Continuing")


async def test_stop_about_a_reminder_is_left_alone(world, ann):
    assert (await ann.says("/stop")).text == "Nothing is running."
    await ann.says("remind me at 3pm to call the bank")
    [rung] = await world.run_until("15:00")
    assert (await ann.says("stop", reply_to=rung.id)).text != "Nothing is running."


async def test_the_list_sets_which_task_runs_first_and_discards(world, ann, bob, model):
    for goal in ("first errand", "second errand", "third errand"):
        await ann.sends(f"/tasks new {goal}")
    listed = await ann.says("/tasks")
    assert "3. ⏸ Paused: third errand" in listed.text
    await ann.says("run task 3 first")
    asking = await ann.says("/tasks discard 2")
    assert "stays" in asking.text
    await ann.taps(asking, "Confirm")
    await world.platform.press("bob", listed.buttons[0].id)
    model.requests.clear()
    for number in (1, 3):
        await world.platform.say("ann", f"/continue {number}")
    await world.news()
    assert "third errand" in model.prompt(0)[:900] and "Goal: first errand" in model.prompt()
    assert [task["goal"] for task in (await ann.export())["tasks"]] == ["first errand", "third errand"]


async def test_a_restored_task_waits_to_be_continued_and_repeats_nothing(world, ann, bob, model, outside):
    model.otherwise = Planner(FILE | POST)
    await ann.sends(GOAL)
    await bob.says("/tasks")
    document = json.loads(json.dumps({"tasks": (await ann.export())["tasks"]}))

    def restore(db):
        person = find_person(db, "local:bob")
        for _ in range(2):
            Context.of(world.agent.runtime, db, person.id).within(db, person).emit(Restoring(document))

    await world.agent.runtime.db.write(restore)
    assert [task["status"] for task in (await bob.export())["tasks"]] == ["stopped"]
    shown = await bob.sends("/continue")
    assert "Filed brief" in shown[0].text and card(shown) and outside() == ["file brief"]


async def test_killed_at_every_boundary_each_effect_happens_once(tmp_path, model, world, servers):
    await world.stop()  # It has the same servers, and would refuse a second agent on them.
    model.otherwise = Planner(READ | REMIND | FILE | POST)
    command = [sys.executable, "-m", "tests.tasks.mortal", str(tmp_path / "mortal"), model.url, json.dumps(servers)]
    ran = await asyncio.to_thread(subprocess.run, command, capture_output=True, text=True, check=False)
    assert ran.returncode == 0, ran.stderr
    exported, deaths = map(json.loads, ran.stdout.splitlines())
    assert (tmp_path / "mortal/outside.log").read_text().splitlines() == ["open contract", "file brief", "post Dana"]
    assert [task["status"] for task in exported["tasks"]] == ["done"] and len(exported["reminders"]) == 1
    assert deaths > 12
