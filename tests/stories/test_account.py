async def test_start_offers_three_things_to_try(ann):
    greeting, *_ = await ann.sends("/start")
    assert greeting.text.count("•") == 3


async def test_a_new_zone_moves_repeats_but_not_a_one_off(world, ann):
    await ann.says("remind me every day at 9am to take my pills")
    await ann.says("remind me at 8pm to call the bank")
    assert "Europe/Berlin" in (await ann.says("/timezone berlin")).text
    listed = (await ann.says("/reminders")).text
    assert "11 Mar at 09:00" in listed and "10 Mar at 13:00" in listed


async def test_the_zone_is_confirmed_by_button_or_changed_by_naming_a_city(ann):
    question = await ann.says("/timezone")
    await ann.presses(question, "Change")
    assert "America/New_York" in (await ann.says("I'm in New York")).text


async def test_settings_change_how_times_are_written(ann):
    settings = await ann.presses(await ann.says("/settings"), "12-hour")
    await ann.presses(settings, "Day/month")
    assert "Wed 10 Mar at 3:00 pm" in (await ann.says("remind me at 15:00 to call the bank")).text


async def test_replies_follow_the_language_of_the_message_unless_one_is_set(ann):
    assert "3月10日 周三" in (await ann.says("下午三点提醒我给银行打电话")).text
    assert "Wed, Mar 10" in (await ann.says("remind me at 4pm to call 李明")).text
    await ann.says("以后用中文回复")
    assert "3月10日 周三" in (await ann.says("remind me at 5pm to buy milk")).text


async def test_a_button_obeys_only_its_owner(world, ann, bob):
    reply = await ann.says("remind me at 3pm to call the bank")
    await bob.says("/help")
    assert "no longer works" in (await bob.presses(reply, "Undo")).text
    [reminder] = await world.run_until("15:00")
    assert reminder.user == "ann"


async def test_the_first_zone_sets_the_clock_and_a_later_one_keeps_the_date_order(ann):
    home = await ann.says("/timezone New York")
    assert "11:00 pm–7:00 am" in (await ann.presses(home, "11:00 pm–7:00 am")).text
    await ann.says("/timezone Berlin")
    assert "Fri, Apr 2 at 3:00 pm" in (await ann.says("remind me on 4/2 at 3pm to call the bank")).text
