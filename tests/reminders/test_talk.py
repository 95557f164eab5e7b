import json
from datetime import timedelta

import pytest

from core.people.identity import find_person
from core.tools import Context
from core.tools.events import Restoring
from tests.fakes.model import calls

WEEK = timedelta(days=7)


def texts(messages):
    return [message.text for message in messages]


async def times(world, until):
    """When things arrive, in Shanghai."""
    seen = len(world.platform.channel.sent)
    await world.run_until(until)
    zone = world.time("03-10 00:00").tzinfo
    return [f"{each.at.astimezone(zone):%m-%d %H:%M}" for _, each in world.platform.channel.sent[seen:]]


async def test_an_alarm_rings_once_can_be_snoozed_and_never_becomes_overdue(world, ann):
    await ann.says("set a timer for 5 minutes")
    [rung] = await world.run_until("10:23")
    assert "10:33" in (await ann.presses(rung, "Snooze 10 min")).text
    assert await times(world, WEEK) == ["03-10 10:33"]
    assert "Nothing for today" in (await ann.says("/today")).text


async def test_an_alarm_with_no_time_is_asked_about(world, ann):
    assert "What time" in (await ann.says("set an alarm for Friday")).text
    assert "Fri, Mar 12 at 06:30" in (await ann.says("6:30am")).text
    assert "多久" in (await ann.says("开始计时")).text
    assert "10:38" in (await ann.says("20分钟")).text
    await ann.says("remind me at 4pm")
    assert (await ann.says("never mind")).text == "OK, nothing is set."


async def test_turning_off_a_ringing_alarm_keeps_its_repeats(world, ann):
    await ann.says("wake me up every day at 7am")
    await world.run_until("07:00")
    await ann.says("turn off the alarm")
    assert await times(world, "03-12 12:00") == ["03-12 07:00"]


@pytest.mark.parametrize(
    ("words", "arrives"),
    [
        ("make that 4pm", "03-10 16:00"),
        ("actually, move it to Friday", "03-12 15:00"),
        ("move the bank reminder to 5:30pm", "03-10 17:30"),
        ("push it back an hour", "03-10 16:00"),
        ("改到明天", "03-11 15:00"),
        ("提前半小时", "03-10 14:30"),
    ],
)
async def test_moving(world, ann, words, arrives):
    await ann.says("remind me at 3pm to call the bank")
    await ann.says(words)
    assert await times(world, arrives) == [arrives]


async def test_done_by_description_by_reply_and_bare(world, ann):
    for words in ("at 11am to call the bank", "at 11:10 to buy milk", "at 11:20 to feed the cat"):
        await ann.says(f"remind me {words}")
    await ann.says("中午提醒我给妈妈打电话")
    bank, *_ = await world.run_until("12:00")
    assert (await ann.says("搞定了")).text == "✓ 已完成：给妈妈打电话"
    assert (await ann.says("done", reply_to=bank.id)).text == "✓ Done: call the bank"
    assert (await ann.says("finished buying milk")).text == "✓ Done: buy milk"
    assert (await ann.says("done")).text == "✓ Done: feed the cat"


async def test_an_unclear_cancel_asks_which_and_a_miss_changes_nothing(world, ann):
    await ann.says("remind me at 3pm to call the bank")
    await ann.says("remind me at 4pm to call the vet")
    assert "nothing has changed" in (await ann.says("cancel my reminder about the dentist")).text
    assert "Which one?" in (await ann.says("cancel the call reminder")).text
    assert (await ann.says("2")).text == "Cancelled: call the vet"
    assert texts(await world.run_until("17:00")) == ["⏰ call the bank"]


async def test_a_typed_snooze_and_a_time_in_reply(world, ann):
    await ann.says("remind me at 11am to stretch")
    await world.run_until("11:00")
    assert "11:25" in (await ann.says("snooze 25")).text
    [again] = await world.run_until("11:25")
    assert "14:00" in (await ann.says("2pm", reply_to=again.id)).text
    await world.run_until("14:00")
    assert "15:00" in (await ann.says("一小时后再提醒我")).text


@pytest.mark.parametrize("request_", ["remind me today to pay rent", "remind me to pay rent"])
async def test_tomorrow_keeps_a_day_a_day_even_after_a_snooze_at_night(world, ann, request_):
    await ann.says(request_)
    await world.run_until("23:00")
    await ann.says("snooze pay rent for 10 minutes")
    [told] = await world.run_until("23:10")
    assert (await ann.presses(told, "Tomorrow")).text == "Snoozed until Thu, Mar 11: pay rent"
    arrivals = await times(world, "03-11 23:59")
    assert arrivals[0] == "03-11 08:00" and set(arrivals) <= {"03-11 08:00", "03-11 14:00"}


async def test_skip_pause_and_resume(world, ann):
    await ann.says("remind me every day at 9am to take my pills")
    await ann.says("skip the next one")
    assert await times(world, "03-12 12:00") == ["03-12 09:00"]
    await ann.says("pause until Monday")
    assert await times(world, "03-15 12:00") == ["03-15 09:00"]
    await ann.says("pause my pills reminder")
    assert await times(world, "03-20 12:00") == []
    await ann.says("resume my reminder")
    assert await times(world, "03-21 12:00") == ["03-21 09:00"]


async def test_done_on_yesterdays_message_does_not_cost_todays(world, ann):
    await ann.says("remind me every day at 9am to take my pills")
    [yesterday] = await world.run_until("03-12 08:00")
    await ann.presses(yesterday, "Done")
    assert await times(world, "03-12 12:00") == ["03-12 09:00"]


async def test_several_in_one_message_are_undone_together(world, ann):
    reply = await ann.says("remind me to call Bo at 3pm and remind me at 5pm to buy milk; also set a timer for 5 min")
    assert [each["text"] for each in (await ann.export())["reminders"]].count("call Bo") == 1
    assert len((await ann.export())["reminders"]) == 3
    await ann.presses(reply, "Undo")
    assert await world.run_until(WEEK) == []


async def test_an_edited_message_updates_its_reminder(world, ann):
    await ann.says("remind me in 30 minutes to call the bnak")
    original = ann.last_id
    await world.run_until("10:30")
    assert (
        "call the bank · Wed, Mar 10 at 10:48"
        in (await ann.edits(original, "remind me in 30 minutes to call the bank")).text
    )
    await ann.edits(original, "remind me at 4pm to call the bank")
    assert await times(world, "17:00") == ["03-10 16:00"]


@pytest.mark.parametrize("change", ["cancel it", "done", "make that Friday", "snooze until 9am", "make it urgent"])
async def test_undo_restores_even_what_was_held(world, ann, change):
    await ann.says("remind me at 23:00 to water the fern, no rush")
    await world.run_until("23:30")
    before = await ann.export()
    await ann.says("/reminders")
    await ann.presses(await ann.says(change), "Undo")
    assert (await ann.export())["reminders"] == before["reminders"]
    assert await times(world, WEEK) == ["03-11 08:00"]


async def test_the_priority_is_changed_by_button(world, ann):
    levels = await ann.presses(await ann.says("remind me at 23:00 to lock up"), "Change")
    assert "after them" in (await ann.presses(levels, "In the digest")).text
    assert await times(world, WEEK) == ["03-11 08:00"]


async def test_an_urgent_one_comes_three_times_at_most_and_stops_when_answered(world, ann):
    await ann.says("remind me at 11am to leave for the airport, urgent")
    assert await times(world, "14:00") == ["03-10 11:00", "03-10 11:10", "03-10 11:20"]
    await ann.says("remind me at 3pm to move the car, urgent")
    await world.run_until("15:00")
    await ann.says("ok")
    assert await times(world, "20:00") == []


async def test_a_deadline_is_announced_the_working_day_before_and_that_morning(world, ann):
    await ann.says("remind me to send the report by Monday 5pm")
    assert await times(world, "03-15 20:00") == ["03-12 08:00", "03-15 08:00", "03-15 16:30", "03-15 17:00"]


async def test_a_repeat_keeps_its_wall_time_across_a_new_zone_and_daylight_saving(world, ann):
    await ann.says("remind me every day at 9am to take my pills")
    await ann.says("/timezone America/New_York")
    assert await times(world, "03-15 00:00") == ["03-11 22:00", "03-12 22:00", "03-13 22:00", "03-14 21:00"]


async def test_a_repeat_with_a_count_runs_out(world, ann):
    await ann.says("set an alarm every 20 minutes, 3 times")
    assert len(await times(world, WEEK)) == 3
    assert "no open reminders" in (await ann.says("/reminders")).text


async def test_day_parts_can_be_set(ann):
    await ann.says("set my evening to 7:30")
    assert "19:30" in (await ann.says("remind me this evening to call Mum")).text


async def test_a_reminder_goes_to_the_active_project_and_can_be_moved(world, ann):
    await ann.says("/project Home")
    await ann.says("/project Work")
    places = await ann.presses(await ann.says("remind me tomorrow to buy paint"), "Move")
    await ann.presses(places, "Home")
    await ann.says("remind me tomorrow to file expenses")
    [digest] = await world.run_until("03-11 08:00")
    assert "📁 Home\nToday\n1. buy paint\n\n📁 Work\nToday\n2. file expenses" in digest.text


async def test_with_a_model_only_what_is_not_fully_understood_goes_there(model, ann):
    assert "⏰ call the bank · " in (await ann.says("remind me at 3pm to call the bank")).text
    assert model.requests == []
    model.script = [calls(("create_reminder", {"text": "pack", "when": "Friday at 6pm"})), ""]
    assert "pack · Fri, Mar 12 at 18:00" in (await ann.sends("remind me two hours before my flight to pack"))[0].text


async def test_in_two_minutes_is_set_at_once_while_its_subject_is_asked_for(world, ann):
    assert "What should I remind you of?" in (await ann.says("remind me in 2 minutes")).text
    assert await times(world, "10:21") == ["03-10 10:20"]
    await ann.says("done")
    await ann.says("十分钟后提醒我")
    await ann.says("关火")
    assert texts(await world.run_until("11:00")) == ["⏰ 关火"]


async def test_two_errands_share_their_day_and_a_typed_undo_takes_both_back(ann):
    reply = await ann.says("remind me tomorrow to call Mum at 3pm and call Dad at 5pm")
    assert "call Mum · Thu, Mar 11 at 15:00" in reply.text and "call Dad · Thu, Mar 11 at 17:00" in reply.text
    assert "Undone" in (await ann.says("undo")).text


async def test_an_export_restores_reminders_that_then_arrive(world, ann, bob):
    for words in ("remind me at 3pm to call the bank", "remind me tomorrow to pay rent", "wake me every day at 7am"):
        await ann.says(words)
    document = json.loads(json.dumps(await ann.export()))
    await ann.says("cancel all reminders")
    await bob.says("/help")
    runtime = world.agent.runtime
    ctx = await runtime.db.read(lambda db: Context.of(runtime, db, find_person(db, "local:bob").id))
    await ctx.write(lambda tx: tx.emit(Restoring({"reminders": document["reminders"]})))
    assert await times(world, "03-11 12:00") == ["03-10 15:00", "03-11 07:00", "03-11 08:00"]


async def test_flying_east_past_a_repeat_rings_it_late(ann):
    await ann.says("remind me every day at 11am to take my pills")
    _, passed = await ann.sends("/timezone Pacific/Auckland")
    assert "take my pills\nLate: this was due Wed 10 Mar at 11:00" in passed.text and "Done" in passed.labels
    assert "11 Mar at 11:00" in (await ann.says("/reminders")).text
