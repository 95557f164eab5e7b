"""Offered readings, what is learned from them, and messages with several requests."""

from random import Random

import pytest

from core.conversation.turn import Turn
from core.store.leases import LeaseLost
from core.tools import gate
from core.understanding import intents
from tests.conversation.test_routing import calls_in


async def kept(someone, key):
    return [each.get("text") or each.get("content") for each in (await someone.export())[key]]


async def test_an_unsure_message_gets_readings_and_the_press_teaches_that_person_alone(ann, bob):
    offer = await ann.says("call the plumber")
    assert await kept(ann, "reminders") == []
    await ann.presses(offer, next(label for label in offer.labels if label.startswith("Remind")))
    await ann.says("call the electrician")
    assert sorted(await kept(ann, "reminders")) == ["call the electrician", "call the plumber"]
    await bob.says("call the electrician")
    assert await kept(bob, "reminders") == []


async def test_an_undo_followed_by_another_reading_teaches(ann):
    await ann.presses(await ann.says("buy milk"), "Undo")
    await ann.says("remind me to buy milk")
    [learned] = (await ann.export())["learned_wording"]
    assert learned["intent"] == "reminder.errand" and "milk" not in str(learned)


async def test_a_condition_is_asked_about_and_set_only_by_the_button(ann):
    question = await ann.says("remind me at 5 to water the plants if it stays dry")
    assert "if it stays dry" in question.text and await kept(ann, "reminders") == []
    await ann.presses(question, question.labels[0])
    assert await kept(ann, "reminders") == ["water the plants if it stays dry"]


async def test_with_a_model_a_condition_goes_to_it(model, ann):
    model.script = ["I can't watch the weather."]
    assert "weather" in (await ann.says("remind me at 5 to water the plants if it stays dry")).text


@pytest.mark.parametrize("text", ["dentist tuesday 3pm", "we need milk and eggs", "明天下午三点提醒我开会"])
async def test_forwarded_text_sets_nothing(ann, text):
    await ann.sends("", forward=text)
    export = await ann.export()
    assert export["reminders"] == export["lists"] == export["memories"] == []


async def test_a_crash_between_two_requests_repeats_and_drops_neither(world, ann, monkeypatch):
    calls = []

    async def dying(ctx, call, call_id, then):
        calls.append(call.tool)
        if len(calls) == 2:
            raise LeaseLost("the process died")
        return await gate.call_for_person(ctx, call, call_id, then)

    monkeypatch.setattr(f"{Turn.__module__}.call_for_person", dying)
    await ann.sends("remind me at 4 to call sam and add milk to groceries")
    await world.restart()
    assert calls == ["set_reminder", "add_to_list", "add_to_list"]
    assert (await kept(ann, "reminders"), await kept(ann, "lists")) == (["call sam"], ["milk"])


async def test_no_jumble_of_request_words_breaks_the_routing(world, ann):
    for text in (
        "remind me every day at 9am to take my pills",
        "add milk to groceries",
        "add golf to my calendar Friday 9am",
    ):
        await ann.sends(text)
    random, examples = Random(0), [text for text, _ in intents.examples()]

    def jumbled():
        one, other = random.sample(examples, 2)
        return one[: random.randrange(len(one) + 1)] + random.choice(" ,:\n") + other[random.randrange(len(other)) :]

    calls = await calls_in(world, "new", [*(jumbled() for _ in range(150)), *random.sample(examples, 150)])
    assert sum(not call.startswith("fallback") for call in calls.values()) > 50


@pytest.mark.parametrize(
    "text",
    [
        "Check which day the mail says the parcel comes. Also, remember that my passport expires in October",
        "Dana mailed about lunch. Tell her yes and put it in my calendar",
        "小丹发邮件约午饭了，回她说好，再加到我的日历里",
        "给a@example.com写封邮件说场地订好了，另外给老王写一封说发票逾期了",
        "明天下午一点以后第一个空档，给我塞一小时健身",
    ],
)
async def test_a_message_with_a_part_that_no_reader_takes_goes_whole_to_the_model(model, ann, text):
    model.script = ["On it.", "{}"]
    assert (await ann.says(text)).text == "On it."


@pytest.mark.parametrize("text", ["push the review back an hour", "review推迟一个小时"])
async def test_an_event_moves_by_a_length_west_of_greenwich(ann, text):
    await ann.says("/timezone America/New_York")
    await ann.sends("add review to my calendar on Friday at 9am")
    assert "10:00" in (await ann.sends(text))[0].text


@pytest.mark.parametrize(
    ("text", "left"),
    [("got the butter", ["batter", "A4 paper"]), ("grabbed butter and A4 paper at the station", ["batter"])],
)
async def test_the_entries_that_are_named_are_ticked_and_not_their_near_spellings(ann, text, left):
    await ann.says("add butter and A4 paper to groceries")
    await ann.says("add batter to groceries")
    await ann.says(text)
    shown = (await ann.says("show my groceries")).text
    assert {each for each in ("butter", "batter", "A4 paper") if each in shown} == set(left)


async def test_an_alarm_moved_to_a_bare_hour_stays_in_its_half_of_the_day(ann):
    await ann.says("set an alarm for 7am")
    assert "06:15" in (await ann.says("move the alarm to 6:15")).text


async def test_a_move_to_a_written_date_is_no_new_errand(ann):
    await ann.sends("add dentist to my calendar on 2027-03-15 at 4pm")
    assert (await ann.sends("move dentist to 2027-03-16 at 3pm"))[0].text.startswith("Moved")
