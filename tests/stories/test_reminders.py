from datetime import timedelta


async def test_a_reminder_is_confirmed_arrives_on_time_and_is_done(world, ann):
    reply = await ann.says("remind me at 3pm to call the bank")
    assert reply.text == "⏰ call the bank · Wed, Mar 10 at 15:00"
    assert await world.run_until("14:59") == []
    [reminder] = await world.run_until("15:00")
    assert reminder.text == "⏰ call the bank"
    done = await ann.presses(reminder, "Done")
    assert done.edit and done.id == reminder.id and "Done: call the bank" in done.text
    assert await world.run_until(timedelta(days=3)) == []


async def test_undo_takes_a_reminder_back(world, ann):
    reply = await ann.says("remind me in 2 minutes to stretch")
    assert "Undone" in (await ann.presses(reply, "Undo")).text
    assert await world.run_until(timedelta(days=1)) == []


async def test_a_snoozed_reminder_comes_back(world, ann):
    await ann.says("remind me in 2 minutes to stretch")
    [reminder] = await world.run_until("10:20")
    assert "10:30" in (await ann.presses(reminder, "Snooze 10 min")).text
    assert await world.run_until("10:29") == []
    [again] = await world.run_until("10:30")
    assert "Thu, Mar 11 at 10:30" in (await ann.presses(again, "Tomorrow")).text


async def test_a_chinese_reminder_with_no_rush_comes_in_that_mornings_digest(world, ann):
    reply = await ann.says("提醒我明天给绿萝浇水，不急")
    assert reply.text == "⏰ 给绿萝浇水 · 3月11日 周四\n会放在 08:00 的摘要里。"
    assert await world.run_until("03-11 07:59") == []
    [digest] = await world.run_until("03-11 08:00")
    assert "给绿萝浇水" in digest.text
    assert await world.run_until("03-11 23:00") == []


async def test_the_list_cancels_by_button_and_by_number(world, ann):
    await ann.says("remind me at 4pm to buy milk")
    await ann.says("remind me at 3pm to call the bank")
    listed = await ann.says("/reminders")
    assert "1. call the bank" in listed.text and "2. buy milk" in listed.text
    assert "1. buy milk" in (await ann.presses(listed, "✕ 1")).text
    assert (await ann.says("cancel 1")).text == "Cancelled: buy milk"
    assert await world.run_until(timedelta(days=1)) == []


async def test_remind_me_about_this_takes_the_message_replied_to(world, ann):
    await ann.sends("the gate code changes on Friday")
    reply = await ann.says("remind me about this at 5pm", reply_to=ann.last_id)
    assert "⏰ the gate code changes on Friday" in reply.text
    [reminder] = await world.run_until("17:00")
    assert "the gate code changes on Friday" in reminder.text


async def test_remind_me_about_this_takes_the_message_just_forwarded(world, ann):
    await ann.sends("", forward="Can you send the invoice by Monday?")
    assert "send the invoice by Monday" in (await ann.says("remind me about this at 5pm")).text
    [reminder] = await world.run_until("17:00")
    assert "send the invoice by Monday" in reminder.text


async def test_a_past_time_gets_a_question_and_the_answer_completes_it(world, ann):
    assert "already passed" in (await ann.says("remind me today at 9am to call Mum")).text
    assert "⏰ call Mum · Wed, Mar 10 at 21:00" in (await ann.says("9pm")).text


async def test_a_missing_subject_is_asked_for(ann):
    assert (await ann.says("remind me at 4pm")).text == "What should I remind you of?"
    assert "⏰ take the bins out · Wed, Mar 10 at 16:00" in (await ann.says("take the bins out")).text


async def test_what_fell_due_while_down_arrives_once_marked_late(world, ann):
    await ann.says("remind me at 3pm to call the bank")
    await ann.says("remind me every day at 9am to take my pills")
    late = await world.restart(at="03-13 12:00")
    assert [message.text for message in late] == [
        "⏰ call the bank\nLate: this was due Wed, Mar 10 at 15:00.",
        "⏰ take my pills\nLate: this was due Sat, Mar 13 at 09:00.",
    ]


async def test_a_restart_at_night_sends_nothing_early(world, ann):
    await ann.says("remind me every day at 9am to take my pills")
    assert await world.restart(at="03-11 01:24") == []
    assert await world.run_until("08:59") == []
    assert [message.text for message in await world.run_until("09:00")] == ["⏰ take my pills"]


async def test_a_comment_that_arrives_ahead_of_its_forward_still_means_it(ann):
    await ann.says("remind me about this at 5pm")
    reply = await ann.says("", forward="Can you send the invoice?")
    assert "⏰ Can you send the invoice? · Wed, Mar 10 at 17:00" in reply.text
