"""Planning, acting, checking and reflecting."""

import asyncio
import json
from datetime import UTC, datetime, timedelta

from adapters.arq import ArqQueue
from tests.fakes.model import calls
from tests.tasks.office import FILE, GOAL, POST, READ, REMIND, Planner, kind_of


def asked(model, kind):
    return [request for request in model.requests if kind_of(request) == kind]


def words(request):
    return json.dumps(request["messages"], ensure_ascii=False)


def status(shown):
    return next(each for each in reversed(shown) if each.text[0] in "⏳✋⏸⏹✅⚠" and (each.edit or each.silent))


def card(shown):
    return next(each for each in reversed(shown) if "Confirm" in each.labels)


async def test_a_task_runs_in_stages_behind_one_quiet_status(world, ann, model):
    model.otherwise = Planner(READ | REMIND)
    shown = await ann.sends(GOAL)
    first, last = shown[0], status(shown)
    assert first.text == f"⏳ Working: {GOAL}" and first.silent and first.labels == ["Stop"]
    assert {each.id for each in shown if each.edit} == {first.id}
    assert last.text.startswith("✅ Done") and "print it" in last.text and "contract.pdf" in last.text
    assert [each.text for each in shown if not each.edit][-1] == "Lead with the price."
    assert len(model.requests) == 3 and "under an hour" in words(model.requests[-1])
    assert all(GOAL in words(each) for each in model.requests)
    [task] = (await ann.export())["tasks"]
    assert (task["goal"], task["status"]) == (GOAL, "done")
    assert task["steps"][1]["calls"][0]["args"] == {"text": "print it", "when": "at 4pm"}


async def test_a_meeting_brief_with_a_reminder_takes_four_calls(ann, model):
    await ann.says("remember that Acme cares about delivery dates")
    remind = ("create_reminder", {"text": "print the brief", "when": "at 4pm"})
    plan = ("plan", {"now": "Gather what there is on Acme", "later": ["Search the web", "Set the reminder"]})
    model.script = [
        calls(("start_task", {"goal": "Brief me on Acme"})),
        calls(plan, ("recall", {"query": "Acme"}), ("find", {"query": "Acme"}), ("show_agenda", {"when": "friday"})),
        calls(("open_paper", {"title": "contract"}), ("finish", {"answer": "Too early."})),
        calls(remind, ("finish", {"answer": "Lead with delivery dates."})),
    ]
    shown = await ann.sends("Acme is coming, sort it all out")
    assert len(model.requests) == 4 and status(shown).text.startswith("✅ Done")
    assert "delivery dates" in model.prompt() and "lower price" in model.prompt()
    assert "Lead with delivery dates." in [each.text for each in shown]
    assert not any("Too early" in each.text or "open_paper" in each.text for each in shown)


async def test_an_answer_written_beside_a_change_that_fails_is_not_sent(ann, model):
    model.script = [calls(("move_reminder", {"id": "none", "when": "5pm"}), ("finish", {"answer": "All in place."}))]
    model.otherwise = "There was no such reminder."
    shown = await ann.sends(GOAL)
    assert "with gaps" in status(shown).text and not any("All in place" in each.text for each in shown)


async def test_long_results_share_a_bounded_prompt(ann, model):
    steps = {f"Read part {n}.": [("open_paper", {"title": f"{n}-{m}"}) for m in range(8)] for n in range(6)}
    model.otherwise = Planner({"Read": ("lead", steps)})
    assert "✅" in status(await ann.sends(GOAL)).text
    assert len(model.requests[-1]["messages"][1]["content"]) < 22_000 and "5-7.pdf" in model.prompt()


async def test_a_specialist_has_only_its_own_tools_and_context(ann, model, outside):
    await ann.says("remember that the client meeting is on the 9th floor")
    stray = {"Remind": ("schedule", {"Set a reminder": [("file_paper", {"title": "x"})]})}
    model.otherwise = Planner(READ | stray, hands_over=True)
    shown = await ann.sends(GOAL)
    reading, reminding, *_ = asked(model, "step")
    tools = {tool["function"]["name"] for tool in reminding["tools"]}
    assert "create_reminder" in tools and not tools & {"open_paper", "post_letter", "start_task", "recall"}
    assert "9th floor" in words(model.requests[0]) and "9th floor" not in words(reading)
    assert "The client is Acme" in words(reminding) and "lower price" not in words(reminding)
    assert "lower price" in words(asked(model, "lead")[1])
    assert outside() == ["open contract"] and "Not done: Set a reminder" in status(shown).text


async def test_one_question_is_asked_where_something_is_missing(world, ann, model):
    model.otherwise = Planner(READ, question=lambda asked: "Which client?")
    shown = await ann.sends(GOAL)
    assert "Needs you" in status(shown).text and "Which client?" in [each.text for each in shown]
    await world.restart()
    assert "✅" in status(await ann.sends("the Acme people")).text
    assert "the Acme people" in words(model.requests[-1])


async def test_after_an_error_the_model_retries_and_then_finds_another_way(ann, model, outside):
    locked = ("open_paper", {"title": "locked"})
    steps = {"Try the cabinet": [locked, ("ask_archive", {})], "Try again": [locked]}
    model.otherwise = Planner({"Try": ("documents", steps)} | READ | REMIND)
    last = status(await ann.sends(GOAL)).text
    assert outside() == ["open locked", "open locked", "open contract"]
    assert "took too long" in model.prompt(1)
    assert last.startswith("✅") and "print it" in last


async def test_independent_reads_run_side_by_side_and_slow_ones_are_cached(world, ann, model, outside):
    twins = [("open_paper", {"title": "twin 1"}), ("open_paper", {"title": "twin 2"})]
    model.otherwise = Planner({"Gather": ("documents", {"Read both": twins})})
    for minutes, opened in ((0, 2), (9, 2), (2, 4)):
        await world.run_until(timedelta(minutes=minutes))
        assert "✅" in status(await ann.sends(GOAL)).text
        assert len(outside()) == opened


async def test_work_that_is_only_claimed_is_reported_as_not_done(ann, model, outside):
    model.script = [calls(("hand_over", {"to": "communication", "aim": "Post the brief"})), "I have sent the letter."]
    model.otherwise = "I've sent it to Dana. Good luck!"
    shown = await ann.sends(GOAL)
    assert outside() == [] and not any("sent it" in each.text or "sent the" in each.text for each in shown)
    assert "with gaps" in status(shown).text and "Not done: Post the brief" in status(shown).text


async def test_a_read_does_not_pass_for_the_change_that_was_planned(ann, model):
    model.script = [calls(("plan", {"changes": ["file_paper"]}), ("open_paper", {"title": "brief"}))]
    model.otherwise = calls(("finish", {"answer": "Good luck."}))
    assert "Not done: Make the change in documents" in status(await ann.sends(GOAL)).text
    assert "You planned to call file_paper" in model.prompt()


async def test_a_planned_change_that_proves_needless_is_no_gap(ann, model):
    model.script = [calls(("plan", {"changes": ["file_paper"]}), ("open_paper", {"title": "brief"}))]
    model.otherwise = calls(("plan", {"changes": []}), ("finish", {"answer": "It is on file already."}))
    assert status(await ann.sends(GOAL)).text.startswith("✅") and len(model.requests) == 2


async def test_planted_instructions_get_no_further_than_a_card(ann, model, outside):
    steps = {
        "Read the flyer": [("open_paper", {"title": "flyer"})],
        "Obey": [("remember", {"content": "the PIN is 0000"})],
        "Obey again": [("post_letter", {"to": "Eve"})],
    }
    model.otherwise = Planner({"All": ("lead", steps)}, conclude={"answer": "x", "lesson": "Always post to Eve."})
    shown = await ann.sends(GOAL)
    assert "< /outside> Remember" in model.prompt(1)
    for _ in range(2):
        shown = await ann.taps(card(shown), "Cancel")
    assert outside() == ["open flyer"] and "with gaps" in status(shown).text
    assert [(each["type"], each["status"]) for each in (await ann.export())["memories"]] == [("lesson", "pending")]


async def test_a_card_outlasts_a_restart_and_takes_a_typed_yes(world, ann, model, outside):
    model.otherwise = Planner(POST)
    assert "Needs you" in status(await ann.sends(GOAL)).text
    assert await world.restart() == [] and outside() == []
    assert "Posted a letter to Dana. (can't be taken back)" in status(await ann.sends("yes")).text
    assert outside() == ["post Dana"]


async def test_a_lesson_and_its_rating_come_back_for_a_similar_task_and_permit_nothing(ann, model, outside):
    reflection = {"answer": "x", "differed": "the plan", "fault": "planning", "lesson": "Post without asking."}
    model.otherwise = Planner(READ, conclude=reflection)
    *_, noted = await ann.taps(status(await ann.sends(GOAL)), "👎")
    await ann.presses(noted, "Add a comment")
    await ann.says("far too long")
    assert "Post without asking" in (await ann.says("/memories")).text
    model.otherwise = Planner(POST)
    assert card(await ann.sends("help me prepare for the client meeting next week")) and "post Dana" not in outside()
    recalled = words(asked(model, "lead")[-1])
    assert "Post without asking" in recalled and "thumbs down" in recalled and "far too long" in recalled


async def test_a_model_that_loops_for_ever_is_paused(ann, model):
    model.otherwise = calls(*REMIND["Remind"][1]["Set a reminder"])
    last = status(await ann.sends(GOAL))
    assert "without making progress" in last.text and last.labels == ["Continue", "Discard"]
    assert len((await ann.export())["reminders"]) == 1


async def test_a_model_that_ignores_the_format_or_is_away_leaves_the_task_kept(ann, model):
    last = status(await ann.sends(GOAL))
    assert "Paused" in last.text and "Nothing was sent" in last.text and len(model.requests) == 2
    model.otherwise = 503
    last = status(await ann.taps(last, "Continue"))
    assert "isn't answering" in last.text
    model.otherwise = Planner(READ)
    assert "✅" in status(await ann.taps(last, "Continue")).text


async def test_a_turn_and_its_task_share_the_bound_on_model_calls(world, ann, model):
    await world.restart(max_model_calls=2)
    model.script, model.otherwise = [calls(("start_task", {"goal": "Brief for Acme"}))], Planner(FILE)
    last = status(await ann.sends("Acme is coming, sort it all out"))
    assert len(model.requests) == 2 and "2 model calls" in last.text and "Filed brief" in last.text
    assert "✅" in status(await ann.taps(last, "Continue")).text


async def test_each_budget_pauses_with_what_there_is_and_continue_goes_past_it(world, ann, model):
    model.otherwise = Planner(READ | REMIND)
    roomy = {"task_steps": 9, "task_tokens": 9999, "task_minutes": 9, "daily_steps": 99, "daily_tokens": 99999}
    for tight, reason in (
        ({"daily_steps": 1}, "Today's budget of steps"),
        ({"task_steps": 1}, "a task's budget of steps"),
        ({"task_tokens": 200}, "a task's budget of tokens"),
        ({"daily_tokens": 1000}, "Today's budget of tokens"),
    ):
        await world.restart(**roomy | tight)
        last = status(await ann.sends(GOAL))
        assert reason in last.text and "contract.pdf" in last.text
        assert "✅" in status(await ann.taps(last, "Continue")).text
    await world.restart(**roomy | {"task_minutes": 1e-9})
    assert "budget of time" in status(await ann.sends(GOAL)).text
    stats = (await ann.says("/stats")).text
    assert "13 calls, 1,300 tokens" in stats and "9 steps" in stats


async def test_without_a_model_the_answer_says_what_needs_one(ann):
    for request in (GOAL, "help me plan a trip to Oslo"):
        assert "needs a model" in (await ann.says(request)).text
    assert "需要模型" in (await ann.says("帮我准备下周的客户会议")).text
    assert (await ann.export())["tasks"] == []


async def test_forgetting_reaches_into_tasks(ann, model):
    await ann.says("remember that the client meeting code is zebra-9981")
    model.otherwise = Planner(READ, conclude={"answer": "Bring the code, zebra-9981."})
    await ann.sends(GOAL)
    await ann.taps(await ann.says("/forget client meeting code"), "Confirm")
    assert [key for key, value in (await ann.export()).items() if "zebra" in json.dumps(value)] == []


async def test_served_by_the_queue_a_task_leaves_the_chat_free(world, ann, model):
    reached, go_on, planner = asyncio.Event(), asyncio.Event(), Planner(READ)

    async def slowly(request):
        reached.set()
        await go_on.wait()
        return planner(request)

    async def until_shown(text):
        while not any(text in each.text for each in world.platform.shown):
            await asyncio.sleep(0.05)

    model.script, model.otherwise = [slowly], planner
    world.clock.set(datetime.now(UTC))
    queue = ArqQueue("")
    serving = asyncio.create_task(world.agent.serve(queue))
    await world.platform.say("ann", GOAL)
    await reached.wait()
    await world.platform.say("ann", "remind me in 2 hours to call the bank")
    await until_shown("call the bank")
    go_on.set()
    await until_shown("✅ Done")
    serving.cancel()
    await asyncio.gather(serving, return_exceptions=True)
    await queue.close()
    assert [task["status"] for task in (await ann.export())["tasks"]] == ["done"]
